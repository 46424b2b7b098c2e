package org.fomsmith.runtime.internal.receive;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.model.MotionNumbers;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.SenderClock;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.motion.Vector3;
import org.fomsmith.runtime.support.motion.MotionField;
import org.fomsmith.runtime.value.RprTimestamp;

/** Finds from RPR's timestamps how old a motion is, as far as they can be trusted. */
final class TagTimes {
    /** The result for an update that a newer one has overtaken. */
    static final double OVERTAKEN = -1;

    /** An update whose timestamp is up to so many seconds before the last one's has been overtaken. More means another clock. */
    private static final double LONGEST_OVERTAKING = 2;

    /** An update from an unnamed sender that seems later than this many seconds may be a new owner's, with another clock. */
    private static final double DOUBTFUL_AGE = 0.25;

    /** An update that seems so many seconds later than the object's last one is checked against the object's motion. */
    private static final double NOTABLE_DELAY = 0.01;

    /** Federates come and go under ever new names, so the oldest clocks are forgotten. */
    private static final int MOST_SENDERS = 1000;

    private final Clocks clocks;
    private final TimeDriver time;
    private final Requests requests;
    private final Map<String, SenderClock> senders = new LinkedHashMap<>();

    /** The last message from a known sender, the wall time at which it came, and its age then. A tick's updates mostly share one. */
    private MessageHeader aged = MessageHeader.NONE;

    private double agedAt;
    private double age;

    TagTimes(Clocks clocks, TimeDriver time, Requests requests) {
        this.clocks = clocks;
        this.time = time;
        this.requests = requests;
    }

    /** The wall seconds since the motion in an update held, or {@link #OVERTAKEN}. */
    double ageOf(
            ReflectedObject reflected,
            BitSet carried,
            MotionNumbers motion,
            MessageHeader message,
            RprTimestamp stamp) {
        Reckoner reckoner = requireNonNull(reflected.object().reckoner());
        double lag = SenderClock.lag(stamp, clocks.wall());
        // The timestamps of two senders cannot be compared, as each has its own clock.
        boolean sameSender = Objects.equals(
                message.sender(),
                reflected.lastSenderOf(reckoner.binding().position().index()));
        double sinceLast =
                sameSender ? SenderClock.wrapped(stamp.secondsPastHour() - reflected.lastRprTime()) : Double.NaN;
        double delay = SenderClock.wrapped(lag - reflected.lastLag());
        if (message.sender() == null && -delay > NOTABLE_DELAY + clocks.tickLength()) {
            reflected.senderClock().noteCatchUp(clocks.wall());
        }
        if (delay > NOTABLE_DELAY && (sinceLast == 0 || contradicts(motion, reckoner, sinceLast, delay))) {
            clockOf(reflected, message).noteFault(stamp, clocks.wall());
            aged = MessageHeader.NONE;
        } else if (reckoner.isOneAttribute()
                && sinceLast < 0
                && sinceLast > -LONGEST_OVERTAKING
                && clockOf(reflected, message).isTrusted(clocks.wall())) {
            doubtClock(reflected, carried, message);
            return OVERTAKEN;
        }
        reflected.noteRprTime(stamp.secondsPastHour(), lag);
        double seconds = readAge(reflected, message, stamp);
        if (seconds > DOUBTFUL_AGE + clocks.tickLength() && !stamp.isAbsolute()) {
            doubtClock(reflected, carried, message);
        }
        return seconds;
    }

    /** Whether the object is where the time between the two arrivals would take it, and clearly not where that between the timestamps would. */
    private boolean contradicts(MotionNumbers motion, Reckoner reckoner, double sinceLast, double delay) {
        if (Double.isNaN(sinceLast) || !motion.contains(MotionField.POSITION_X)) {
            return false;
        }
        Vector3 position = new Vector3(
                motion.get(MotionField.POSITION_X),
                motion.get(MotionField.POSITION_Y),
                motion.get(MotionField.POSITION_Z));
        double missByStamps = reckoner.distanceAfter(time.simulatedIn(sinceLast), position);
        double threshold = reckoner.settings().positionThreshold();
        return missByStamps > threshold
                && missByStamps > threshold + 2 * reckoner.distanceAfter(time.simulatedIn(sinceLast + delay), position);
    }

    /**
     * Where the RTI does not name senders, a new owner's slow clock looks like a delay. A fresh answer is right in both cases, unless the
     * network would delay that too.
     */
    private void doubtClock(ReflectedObject reflected, BitSet carried, MessageHeader message) {
        if (message.sender() == null && !reflected.senderClock().delaysVary(clocks.wall())) {
            reflected.forgetSenderClock();
            requests.refresh(reflected.object(), carried);
        }
    }

    @SuppressWarnings(
            "ReferenceEquality") // Equal headers are mostly one, and comparing them would cost what this saves.
    private double readAge(ReflectedObject reflected, MessageHeader message, RprTimestamp stamp) {
        if (message.sender() == null || message != aged || agedAt != clocks.wall()) {
            aged = message;
            agedAt = clocks.wall();
            age = clockOf(reflected, message).age(stamp, clocks);
        }
        return age;
    }

    private SenderClock clockOf(ReflectedObject reflected, MessageHeader message) {
        String sender = message.sender();
        if (sender == null) {
            return reflected.senderClock();
        }
        SenderClock clock = senders.computeIfAbsent(sender, name -> new SenderClock());
        if (senders.size() > MOST_SENDERS) {
            senders.remove(senders.keySet().iterator().next());
        }
        return clock;
    }
}
