package hla.rti;

public interface SuppliedAttributes {
    void add(int handle, byte[] value);
}
