package hla.rti1516e;

public interface AttributeSetRegionSetPairListFactory {
    AttributeSetRegionSetPairList create(int capacity);
}
