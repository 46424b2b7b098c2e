package hla.rti1516e;

import java.util.Set;

public interface RegionHandleSet extends Set<RegionHandle> {}
