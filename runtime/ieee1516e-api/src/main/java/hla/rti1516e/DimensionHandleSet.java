package hla.rti1516e;

import java.util.Set;

public interface DimensionHandleSet extends Set<DimensionHandle> {}
