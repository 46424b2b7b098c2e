package hla.rti1516e.exceptions;

public final class ObjectInstanceNameInUse extends RTIexception {
    private static final long serialVersionUID = 1L;

    public ObjectInstanceNameInUse(String message) {
        super(message);
    }
}
