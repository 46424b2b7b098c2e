package hla.rti1516e.exceptions;

public final class FederateHasNotBegunSave extends RTIexception {
    private static final long serialVersionUID = 1L;

    public FederateHasNotBegunSave(String message) {
        super(message);
    }
}
