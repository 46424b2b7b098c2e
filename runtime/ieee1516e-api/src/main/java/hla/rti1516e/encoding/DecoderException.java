package hla.rti1516e.encoding;

public final class DecoderException extends Exception {
    private static final long serialVersionUID = 1L;

    public DecoderException(String message) {
        super(message);
    }
}
