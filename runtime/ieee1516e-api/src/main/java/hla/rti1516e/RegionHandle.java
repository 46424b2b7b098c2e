package hla.rti1516e;

public interface RegionHandle {}
