package hla.rti1516e.time;

import hla.rti1516e.LogicalTimeFactory;

public interface HLAinteger64TimeFactory extends LogicalTimeFactory<HLAinteger64Time, HLAinteger64Interval> {
    HLAinteger64Time makeTime(long value);

    HLAinteger64Interval makeInterval(long value);
}
