package org.fomsmith.rti.ieee1516e.internal.handles;

import hla.rti1516e.LogicalTime;
import hla.rti1516e.LogicalTimeFactory;
import hla.rti1516e.LogicalTimeInterval;
import hla.rti1516e.time.HLAfloat64Time;
import hla.rti1516e.time.HLAfloat64TimeFactory;
import hla.rti1516e.time.HLAinteger64Time;
import hla.rti1516e.time.HLAinteger64TimeFactory;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Converts between nanoseconds and the federation's type of time. */
public sealed interface TimeType {
    /** The interval of a regulator that requests multiples of a step. It is asked for once, before any timestamp. */
    LogicalTimeInterval<?> lookahead(long nanos, long step);

    /** A lookahead that is positive, and too short to change a time that is read back. */
    LogicalTimeInterval<?> shortestLookahead();

    LogicalTime<?, ?> time(long nanos);

    /** As {@link #time}, for a regulator whose last request, or first grant, is given. */
    LogicalTime<?, ?> timestamp(long nanos, LogicalTime<?, ?> lastRequest);

    /** From the eight bytes of the standard encoding. */
    long decode(long bits);

    /** The time that has those eight bytes. */
    LogicalTime<?, ?> ofBits(long bits);

    static long bitsOf(LogicalTime<?, ?> time) {
        return time instanceof HLAfloat64Time seconds
                ? Double.doubleToLongBits(seconds.getValue())
                : ((HLAinteger64Time) time).getValue();
    }

    /** The type that the RTI really uses, which may not be the one that was asked for. */
    static TimeType of(LogicalTimeFactory<?, ?> factory, Membership membership) {
        if (factory instanceof HLAfloat64TimeFactory floats) {
            membership.warnOfFloatTime();
            return new Seconds(floats);
        }
        if (!(factory instanceof HLAinteger64TimeFactory integers)) {
            throw new RtiException(
                    RtiException.Reason.UNSUPPORTED,
                    "The federation \"" + membership.federation() + "\" runs on " + factory.getName()
                            + ", and not on HLAfloat64Time or HLAinteger64Time",
                    null);
        }
        if (membership.timeUnit() == 0) {
            throw membership.noTimeUnit();
        }
        return new Units(integers, membership.timeUnit());
    }

    /** A time that cannot be read, for want of a unit, is none. */
    static long toNanos(@Nullable LogicalTime<?, ?> time, long unit) {
        if (time instanceof HLAfloat64Time seconds) {
            return Nanos.of(seconds.getValue());
        }
        return time instanceof HLAinteger64Time count && unit > 0
                ? Units.toNanos(count.getValue(), unit)
                : TimePort.NONE;
    }

    /** HLAfloat64Time, in seconds. */
    final class Seconds implements TimeType {
        /** Multiples of 1/512 s are the whole numbers of nanoseconds that a double holds exactly. */
        private static final long EXACT = 1_953_125;

        private static final double MARGIN = 0.25e-9;

        private final HLAfloat64TimeFactory factory;
        private double lookahead;

        Seconds(HLAfloat64TimeFactory factory) {
            this.factory = factory;
        }

        /** In doubles 0.2 + 0.1 is beyond 0.3, so that a message for 0.3 would come after the grant of 0.3. A margin prevents it. */
        @Override
        public LogicalTimeInterval<?> lookahead(long nanos, long step) {
            boolean isExact = nanos == 0 || (nanos % EXACT == 0 && step % EXACT == 0);
            lookahead = Nanos.toSeconds(nanos) - (isExact ? 0 : MARGIN);
            return factory.makeInterval(lookahead);
        }

        @Override
        public LogicalTimeInterval<?> shortestLookahead() {
            return factory.makeInterval(MARGIN);
        }

        @Override
        public LogicalTime<?, ?> time(long nanos) {
            return factory.makeTime(Nanos.toSeconds(nanos));
        }

        @Override
        public LogicalTime<?, ?> timestamp(long nanos, LogicalTime<?, ?> lastRequest) {
            return factory.makeTime(
                    Math.max(Nanos.toSeconds(nanos), ((HLAfloat64Time) lastRequest).getValue() + lookahead));
        }

        @Override
        public long decode(long bits) {
            return Nanos.of(Double.longBitsToDouble(bits));
        }

        @Override
        public LogicalTime<?, ?> ofBits(long bits) {
            return factory.makeTime(Double.longBitsToDouble(bits));
        }
    }

    /** HLAinteger64Time, in a unit of so many nanoseconds. */
    record Units(HLAinteger64TimeFactory factory, long unit) implements TimeType {
        static long toNanos(long count, long unit) {
            return count > Long.MAX_VALUE / unit ? Long.MAX_VALUE : count * unit;
        }

        @Override
        public LogicalTimeInterval<?> lookahead(long nanos, long step) {
            return factory.makeInterval(nanos / unit);
        }

        @Override
        public LogicalTimeInterval<?> shortestLookahead() {
            return factory.makeInterval(1);
        }

        @Override
        public LogicalTime<?, ?> time(long nanos) {
            return factory.makeTime(nanos / unit);
        }

        @Override
        public LogicalTime<?, ?> timestamp(long nanos, LogicalTime<?, ?> lastRequest) {
            return time(nanos);
        }

        @Override
        public long decode(long bits) {
            return toNanos(bits, unit);
        }

        @Override
        public LogicalTime<?, ?> ofBits(long bits) {
            return factory.makeTime(bits);
        }
    }
}
