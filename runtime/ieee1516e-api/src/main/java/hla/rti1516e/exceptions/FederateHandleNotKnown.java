package hla.rti1516e.exceptions;

public final class FederateHandleNotKnown extends RTIexception {
    private static final long serialVersionUID = 1L;

    public FederateHandleNotKnown(String message) {
        super(message);
    }
}
