package hla.rti1516e.exceptions;

public final class NameNotFound extends RTIexception {
    private static final long serialVersionUID = 1L;

    public NameNotFound(String message) {
        super(message);
    }
}
