package hla.rti1516e.exceptions;

public final class ObjectInstanceNotKnown extends RTIexception {
    private static final long serialVersionUID = 1L;

    public ObjectInstanceNotKnown(String message) {
        super(message);
    }
}
