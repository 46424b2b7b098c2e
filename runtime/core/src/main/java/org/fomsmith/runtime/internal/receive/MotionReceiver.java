package org.fomsmith.runtime.internal.receive;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.model.MotionBinding;
import org.fomsmith.runtime.internal.model.MotionNumbers;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.SenderClock;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.value.RprTimestamp;

/** Hands the motion in an update to the object's model, with the time at which it held. */
public final class MotionReceiver {
    /** An update whose timestamp is up to so many seconds before the last one's has been overtaken. More means another clock. */
    private static final double LONGEST_OVERTAKING = 2;

    /** An update from an unnamed sender that seems later than this many seconds may be a new owner's, with another clock. */
    private static final double DOUBTFUL_AGE = 0.25;

    /** Federates come and go under ever new names, so the oldest clocks are forgotten. */
    private static final int MOST_SENDERS = 1000;

    private final Clocks clocks;
    private final TimeDriver time;
    private final Requests requests;
    private final Problems problems;
    private final Map<String, SenderClock> senders = new LinkedHashMap<>();
    private final MotionNumbers numbers = new MotionNumbers();

    /** The last message from a known sender, the wall time at which it came, and its age then. A tick's updates mostly share one. */
    private MessageHeader aged = MessageHeader.NONE;

    private double agedAt;
    private double age;

    public MotionReceiver(Clocks clocks, TimeDriver time, Requests requests, Problems problems) {
        this.requests = requests;
        this.clocks = clocks;
        this.time = time;
        this.problems = problems;
    }

    void receive(ReflectedObject reflected, BitSet carried, MessageHeader message) {
        ObjectState object = reflected.object();
        Reckoner reckoner = object.reckoner();
        if (reckoner == null || !reckoner.binding().isIn(carried)) {
            return;
        }
        boolean whole = reckoner.isOneAttribute();
        reckoner.binding().readInto(numbers, object.values(), carried);
        if (!numbers.isFinite()) {
            problems.report(
                    Problem.Kind.UNDECODABLE_VALUE,
                    "Ignored a motion of \"" + object.name() + "\" with a number that is not finite.",
                    null);
            if (whole) {
                return;
            }
        }
        double validAt = clocks.validity(message.timestamp());
        RprTimestamp stamp = message.rprTimestamp();
        if (clocks.follows(message.timestamp())) {
            if (whole && message.timestamp() < reflected.lastTimestamp()) {
                return;
            }
            reflected.setLastTimestamp(message.timestamp());
        } else if (stamp != null) {
            if (whole && isOvertaken(reflected, reckoner.binding(), message, stamp)) {
                doubtClock(reflected, carried, message);
                return;
            }
            reflected.setLastRprTime(stamp.secondsPastHour());
            double seconds = ageOf(reflected, message, stamp);
            validAt -= time.simulatedIn(seconds);
            if (seconds > DOUBTFUL_AGE + clocks.tickLength() && !stamp.isAbsolute()) {
                doubtClock(reflected, carried, message);
            }
        }
        reckoner.accept(numbers, object.values(), validAt, clocks.time());
    }

    /** The timestamps of two senders cannot be compared, as each has its own clock. */
    private static boolean isOvertaken(
            ReflectedObject reflected, MotionBinding binding, MessageHeader message, RprTimestamp stamp) {
        double sinceLast = SenderClock.wrapped(stamp.secondsPastHour() - reflected.lastRprTime());
        return sinceLast < 0
                && sinceLast > -LONGEST_OVERTAKING
                && Objects.equals(
                        message.sender(),
                        reflected.lastSenderOf(binding.position().index()));
    }

    /** Where the RTI does not name senders, a new owner's slow clock looks like a delay. A fresh answer is right in both cases. */
    private void doubtClock(ReflectedObject reflected, BitSet carried, MessageHeader message) {
        if (message.sender() == null) {
            reflected.forgetSenderClock();
            requests.refresh(reflected.object(), carried);
        }
    }

    @SuppressWarnings(
            "ReferenceEquality") // Equal headers are mostly one, and comparing them would cost what this saves.
    private double ageOf(ReflectedObject reflected, MessageHeader message, RprTimestamp stamp) {
        String sender = message.sender();
        if (sender == null) {
            return reflected.senderClock().age(stamp, clocks.utc(), clocks.wall());
        }
        if (message != aged || agedAt != clocks.wall()) {
            aged = message;
            agedAt = clocks.wall();
            age = senders.computeIfAbsent(sender, name -> new SenderClock()).age(stamp, clocks.utc(), agedAt);
            if (senders.size() > MOST_SENDERS) {
                senders.remove(senders.keySet().iterator().next());
            }
        }
        return age;
    }
}
