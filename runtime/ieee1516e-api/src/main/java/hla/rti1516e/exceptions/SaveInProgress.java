package hla.rti1516e.exceptions;

public final class SaveInProgress extends RTIexception {
    private static final long serialVersionUID = 1L;

    public SaveInProgress(String message) {
        super(message);
    }
}
