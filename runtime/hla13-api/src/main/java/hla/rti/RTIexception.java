package hla.rti;

public class RTIexception extends Exception {
    private static final long serialVersionUID = 1;

    public RTIexception(String reason) {
        super(reason);
    }
}
