package hla.rti1516e;

public interface DimensionHandleSetFactory {
    DimensionHandleSet create();
}
