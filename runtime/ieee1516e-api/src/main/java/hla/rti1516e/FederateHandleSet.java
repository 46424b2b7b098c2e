package hla.rti1516e;

import java.util.Set;

public interface FederateHandleSet extends Set<FederateHandle> {}
