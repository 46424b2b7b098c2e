package hla.rti1516e.exceptions;

public final class FederationExecutionAlreadyExists extends RTIexception {
    private static final long serialVersionUID = 1L;

    public FederationExecutionAlreadyExists(String message) {
        super(message);
    }
}
