package hla.rti1516e.exceptions;

public final class InvalidFederateHandle extends RTIexception {
    private static final long serialVersionUID = 1L;

    public InvalidFederateHandle(String message) {
        super(message);
    }
}
