package hla.rti1516e.time;

import hla.rti1516e.LogicalTime;

public interface HLAfloat64Time extends LogicalTime<HLAfloat64Time, HLAfloat64Interval> {
    double getValue();
}
