package hla.rti1516e;

public final class AttributeRegionAssociation {
    public final AttributeHandleSet ahset;
    public final RegionHandleSet rhset;

    public AttributeRegionAssociation(AttributeHandleSet attributes, RegionHandleSet regions) {
        this.ahset = attributes;
        this.rhset = regions;
    }
}
