package hla.rti1516e;

public interface FederateHandleSetFactory {
    FederateHandleSet create();
}
