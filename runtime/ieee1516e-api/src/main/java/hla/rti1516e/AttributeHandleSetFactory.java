package hla.rti1516e;

public interface AttributeHandleSetFactory {
    AttributeHandleSet create();
}
