package hla.rti1516e.exceptions;

public final class FederateNameAlreadyInUse extends RTIexception {
    private static final long serialVersionUID = 1L;

    public FederateNameAlreadyInUse(String message) {
        super(message);
    }
}
