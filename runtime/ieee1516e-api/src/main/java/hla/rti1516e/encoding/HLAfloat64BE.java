package hla.rti1516e.encoding;

public interface HLAfloat64BE extends DataElement {
    double getValue();

    void setValue(double value);
}
