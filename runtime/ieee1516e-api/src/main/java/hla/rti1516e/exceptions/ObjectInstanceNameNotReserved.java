package hla.rti1516e.exceptions;

public final class ObjectInstanceNameNotReserved extends RTIexception {
    private static final long serialVersionUID = 1L;

    public ObjectInstanceNameNotReserved(String message) {
        super(message);
    }
}
