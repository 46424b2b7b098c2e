package hla.rti1516e;

public interface RegionHandleSetFactory {
    RegionHandleSet create();
}
