package hla.rti1516e.exceptions;

public final class FederateNotExecutionMember extends RTIexception {
    private static final long serialVersionUID = 1L;

    public FederateNotExecutionMember(String message) {
        super(message);
    }
}
