package hla.rti1516e.encoding;

public interface DataElement {
    byte[] toByteArray();

    void decode(byte[] bytes) throws DecoderException;
}
