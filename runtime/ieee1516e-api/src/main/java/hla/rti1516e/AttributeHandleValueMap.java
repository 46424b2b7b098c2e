package hla.rti1516e;

import java.util.Map;

public interface AttributeHandleValueMap extends Map<AttributeHandle, byte[]> {}
