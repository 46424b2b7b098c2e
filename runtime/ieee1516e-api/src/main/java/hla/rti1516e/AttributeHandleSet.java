package hla.rti1516e;

import java.util.Set;

public interface AttributeHandleSet extends Set<AttributeHandle> {}
