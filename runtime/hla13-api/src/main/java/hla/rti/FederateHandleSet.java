package hla.rti;

public interface FederateHandleSet {
    void add(int handle);
}
