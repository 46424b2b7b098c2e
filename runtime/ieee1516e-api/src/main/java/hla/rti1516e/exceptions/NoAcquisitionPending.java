package hla.rti1516e.exceptions;

public final class NoAcquisitionPending extends RTIexception {
    private static final long serialVersionUID = 1L;

    public NoAcquisitionPending(String message) {
        super(message);
    }
}
