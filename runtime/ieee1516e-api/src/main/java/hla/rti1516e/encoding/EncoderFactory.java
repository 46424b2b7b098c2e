package hla.rti1516e.encoding;

public interface EncoderFactory {
    HLAoctet createHLAoctet(byte value);

    HLAfloat32BE createHLAfloat32BE();

    HLAfloat64BE createHLAfloat64BE();

    HLAfixedRecord createHLAfixedRecord();

    <T extends DataElement> HLAvariantRecord<T> createHLAvariantRecord(T discriminant);
}
