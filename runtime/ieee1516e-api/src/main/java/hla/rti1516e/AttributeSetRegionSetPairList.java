package hla.rti1516e;

import java.util.List;

public interface AttributeSetRegionSetPairList extends List<AttributeRegionAssociation> {}
