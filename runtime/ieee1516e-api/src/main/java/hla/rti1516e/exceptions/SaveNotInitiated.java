package hla.rti1516e.exceptions;

public final class SaveNotInitiated extends RTIexception {
    private static final long serialVersionUID = 1L;

    public SaveNotInitiated(String message) {
        super(message);
    }
}
