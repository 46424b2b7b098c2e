package hla.rti1516e.exceptions;

public final class FederateAlreadyExecutionMember extends RTIexception {
    private static final long serialVersionUID = 1L;

    public FederateAlreadyExecutionMember(String message) {
        super(message);
    }
}
