package hla.rti1516e.time;

import hla.rti1516e.LogicalTimeFactory;

public interface HLAfloat64TimeFactory extends LogicalTimeFactory<HLAfloat64Time, HLAfloat64Interval> {
    HLAfloat64Time makeTime(double value);

    HLAfloat64Interval makeInterval(double value);
}
