package hla.rti1516e;

import java.util.Map;

public interface ParameterHandleValueMap extends Map<ParameterHandle, byte[]> {}
