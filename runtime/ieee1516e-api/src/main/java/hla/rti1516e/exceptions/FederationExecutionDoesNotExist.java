package hla.rti1516e.exceptions;

public final class FederationExecutionDoesNotExist extends RTIexception {
    private static final long serialVersionUID = 1L;

    public FederationExecutionDoesNotExist(String message) {
        super(message);
    }
}
