package hla.rti1516e.exceptions;

public final class AttributeAlreadyOwned extends RTIexception {
    private static final long serialVersionUID = 1L;

    public AttributeAlreadyOwned(String message) {
        super(message);
    }
}
