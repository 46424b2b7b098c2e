package hla.rti;

public interface SuppliedParameters {
    void add(int handle, byte[] value);
}
