package hla.rti1516e;

public interface ParameterHandleValueMapFactory {
    ParameterHandleValueMap create(int capacity);
}
