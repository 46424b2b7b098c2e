package hla.rti;

public interface LogicalTime {
    void encode(byte[] buffer, int offset);

    int encodedLength();

    boolean isFinal();
}
