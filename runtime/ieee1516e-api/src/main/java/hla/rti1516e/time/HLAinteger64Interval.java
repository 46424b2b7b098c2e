package hla.rti1516e.time;

import hla.rti1516e.LogicalTimeInterval;

public interface HLAinteger64Interval extends LogicalTimeInterval<HLAinteger64Interval> {
    long getValue();
}
