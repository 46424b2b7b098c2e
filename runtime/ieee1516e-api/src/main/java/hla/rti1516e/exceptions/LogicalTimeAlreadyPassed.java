package hla.rti1516e.exceptions;

public final class LogicalTimeAlreadyPassed extends RTIexception {
    private static final long serialVersionUID = 1L;

    public LogicalTimeAlreadyPassed(String message) {
        super(message);
    }
}
