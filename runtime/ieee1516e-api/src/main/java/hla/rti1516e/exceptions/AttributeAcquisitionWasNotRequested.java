package hla.rti1516e.exceptions;

public final class AttributeAcquisitionWasNotRequested extends RTIexception {
    private static final long serialVersionUID = 1L;

    public AttributeAcquisitionWasNotRequested(String message) {
        super(message);
    }
}
