package hla.rti1516e.exceptions;

public final class NotConnected extends RTIexception {
    private static final long serialVersionUID = 1L;

    public NotConnected(String message) {
        super(message);
    }
}
