package hla.rti1516e.exceptions;

public final class RTIinternalError extends RTIexception {
    private static final long serialVersionUID = 1L;

    public RTIinternalError(String message) {
        super(message);
    }
}
