package hla.rti1516e.exceptions;

public class RTIexception extends Exception {
    private static final long serialVersionUID = 1L;

    public RTIexception(String message) {
        super(message);
    }
}
