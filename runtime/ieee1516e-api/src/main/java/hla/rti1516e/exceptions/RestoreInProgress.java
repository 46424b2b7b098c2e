package hla.rti1516e.exceptions;

public final class RestoreInProgress extends RTIexception {
    private static final long serialVersionUID = 1L;

    public RestoreInProgress(String message) {
        super(message);
    }
}
