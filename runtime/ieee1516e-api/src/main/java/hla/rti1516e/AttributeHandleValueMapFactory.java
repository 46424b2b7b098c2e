package hla.rti1516e;

public interface AttributeHandleValueMapFactory {
    AttributeHandleValueMap create(int capacity);
}
