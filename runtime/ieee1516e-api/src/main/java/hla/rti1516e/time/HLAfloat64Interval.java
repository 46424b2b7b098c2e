package hla.rti1516e.time;

import hla.rti1516e.LogicalTimeInterval;

public interface HLAfloat64Interval extends LogicalTimeInterval<HLAfloat64Interval> {
    double getValue();
}
