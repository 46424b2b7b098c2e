package hla.rti1516e.exceptions;

public final class FederatesCurrentlyJoined extends RTIexception {
    private static final long serialVersionUID = 1L;

    public FederatesCurrentlyJoined(String message) {
        super(message);
    }
}
