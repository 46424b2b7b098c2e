package hla.rti;

public interface AttributeHandleSet {
    void add(int handle) throws RTIexception;

    HandleIterator handles();

    int size();
}
