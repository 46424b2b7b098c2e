package hla.rti1516e.time;

import hla.rti1516e.LogicalTime;

public interface HLAinteger64Time extends LogicalTime<HLAinteger64Time, HLAinteger64Interval> {
    long getValue();
}
