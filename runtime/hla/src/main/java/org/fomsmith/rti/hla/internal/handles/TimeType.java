package org.fomsmith.rti.hla.internal.handles;

import org.fomsmith.rti.hla.internal.api.TimeApi;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.RtiException;

/** Converts between nanoseconds and the federation's type of time. */
public sealed interface TimeType {
    /** The interval of a regulator that requests multiples of a step. It is asked for once, before any timestamp. */
    Number lookahead(long nanos, long step);

    /** A lookahead that is positive, and too short to change a time that is read back. */
    Number shortestLookahead();

    Number time(long nanos);

    /** As {@link #time}, for a regulator whose last request, or first grant, is given. */
    Number timestamp(long nanos, Number lastRequest);

    /** From the eight bytes of the standard encoding. */
    long decode(long bits);

    /** The time that has those eight bytes. */
    Number ofBits(long bits);

    static long bitsOf(Number time) {
        return time instanceof Double seconds ? Double.doubleToLongBits(seconds) : time.longValue();
    }

    /** The type that the RTI really uses, which may not be the one that was asked for. */
    static TimeType of(String name, Membership membership) {
        if (name.equals(TimeApi.FLOAT_TIME)) {
            membership.warnOfFloatTime();
            return new Seconds();
        }
        if (!name.equals(TimeApi.INTEGER_TIME)) {
            throw new RtiException(
                    RtiException.Reason.UNSUPPORTED,
                    "The federation \"" + membership.federation() + "\" runs on " + name
                            + ", and not on HLAfloat64Time or HLAinteger64Time",
                    null);
        }
        if (membership.timeUnit() == 0) {
            throw membership.noTimeUnit();
        }
        return new Units(membership.timeUnit());
    }

    /** A time that cannot be read, for want of a unit, is none. */
    static long toNanos(Number time, long unit) {
        if (time instanceof Double seconds) {
            return Nanos.of(seconds);
        }
        return unit > 0 ? Units.toNanos(time.longValue(), unit) : TimePort.NONE;
    }

    /** HLAfloat64Time, in seconds. */
    final class Seconds implements TimeType {
        /** Multiples of 1/512 s are the whole numbers of nanoseconds that a double holds exactly. */
        private static final long EXACT = 1_953_125;

        private static final double MARGIN = 0.25e-9;

        private double lookahead;

        /** In doubles 0.2 + 0.1 is beyond 0.3, so that a message for 0.3 would come after the grant of 0.3. A margin prevents it. */
        @Override
        public Number lookahead(long nanos, long step) {
            boolean isExact = nanos == 0 || (nanos % EXACT == 0 && step % EXACT == 0);
            lookahead = Nanos.toSeconds(nanos) - (isExact ? 0 : MARGIN);
            return lookahead;
        }

        @Override
        public Number shortestLookahead() {
            return MARGIN;
        }

        @Override
        public Number time(long nanos) {
            return Nanos.toSeconds(nanos);
        }

        @Override
        public Number timestamp(long nanos, Number lastRequest) {
            return Math.max(Nanos.toSeconds(nanos), lastRequest.doubleValue() + lookahead);
        }

        @Override
        public long decode(long bits) {
            return Nanos.of(Double.longBitsToDouble(bits));
        }

        @Override
        public Number ofBits(long bits) {
            return Double.longBitsToDouble(bits);
        }
    }

    /** HLAinteger64Time, in a unit of so many nanoseconds. */
    record Units(long unit) implements TimeType {
        static long toNanos(long count, long unit) {
            return count > Long.MAX_VALUE / unit ? Long.MAX_VALUE : count * unit;
        }

        @Override
        public Number lookahead(long nanos, long step) {
            return nanos / unit;
        }

        @Override
        public Number shortestLookahead() {
            return 1L;
        }

        @Override
        public Number time(long nanos) {
            return nanos / unit;
        }

        @Override
        public Number timestamp(long nanos, Number lastRequest) {
            return time(nanos);
        }

        @Override
        public long decode(long bits) {
            return toNanos(bits, unit);
        }

        @Override
        public Number ofBits(long bits) {
            return bits;
        }
    }
}
