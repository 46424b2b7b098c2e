package hla.rti1516e.encoding;

public interface HLAvariantRecord<T extends DataElement> extends DataElement {
    void setVariant(T discriminant, DataElement value);
}
