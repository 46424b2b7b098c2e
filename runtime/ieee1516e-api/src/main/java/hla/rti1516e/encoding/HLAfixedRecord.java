package hla.rti1516e.encoding;

public interface HLAfixedRecord extends DataElement {
    void add(DataElement field);
}
