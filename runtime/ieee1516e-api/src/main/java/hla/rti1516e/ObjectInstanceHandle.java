package hla.rti1516e;

public interface ObjectInstanceHandle {
    int encodedLength();

    void encode(byte[] buffer, int offset);
}
