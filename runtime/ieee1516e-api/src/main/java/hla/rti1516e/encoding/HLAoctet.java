package hla.rti1516e.encoding;

public interface HLAoctet extends DataElement {
    byte getValue();

    void setValue(byte value);
}
