package hla.rti1516e.exceptions;

public final class ConnectionFailed extends RTIexception {
    private static final long serialVersionUID = 1L;

    public ConnectionFailed(String message) {
        super(message);
    }
}
