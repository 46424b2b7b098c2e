package hla.rti1516e.exceptions;

public final class AttributeDivestitureWasNotRequested extends RTIexception {
    private static final long serialVersionUID = 1L;

    public AttributeDivestitureWasNotRequested(String message) {
        super(message);
    }
}
