package hla.rti1516e.exceptions;

public final class FederateOwnsAttributes extends RTIexception {
    private static final long serialVersionUID = 1L;

    public FederateOwnsAttributes(String message) {
        super(message);
    }
}
