package hla.rti;

public interface ReflectedAttributes {
    int size();

    int getAttributeHandle(int index) throws RTIexception;

    byte[] getValueReference(int index) throws RTIexception;
}
