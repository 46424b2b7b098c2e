package hla.rti1516e.encoding;

public interface HLAfloat32BE extends DataElement {
    float getValue();

    void setValue(float value);
}
