package hla.rti1516e.exceptions;

public final class RestoreNotRequested extends RTIexception {
    private static final long serialVersionUID = 1L;

    public RestoreNotRequested(String message) {
        super(message);
    }
}
