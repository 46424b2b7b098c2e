package org.fomsmith.runtime.internal.receive;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.dispatch.Problems;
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

    /** Federates come and go under ever new names, so the oldest clocks are forgotten. */
    private static final int MOST_SENDERS = 1000;

    private final Clocks clocks;
    private final TimeDriver time;
    private final Problems problems;
    private final Map<String, SenderClock> senders = new LinkedHashMap<>();
    private final MotionNumbers numbers = new MotionNumbers();

    /** The last message from a known sender, the wall time at which it came, and its age then. A tick's updates mostly share one. */
    private MessageHeader aged = MessageHeader.NONE;

    private double agedAt;
    private double age;

    public MotionReceiver(Clocks clocks, TimeDriver time, Problems problems) {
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
        reckoner.binding().readInto(numbers, object.values(), carried);
        if (!numbers.isFinite()) {
            problems.report(
                    Problem.Kind.UNDECODABLE_VALUE,
                    "Ignored a motion of \"" + object.name() + "\" with a number that is not finite.",
                    null);
            return;
        }
        boolean whole = reckoner.isOneAttribute();
        double validAt = clocks.validity(message.timestamp());
        RprTimestamp stamp = message.rprTimestamp();
        if (clocks.follows(message.timestamp())) {
            if (whole && message.timestamp() < reflected.lastTimestamp()) {
                return;
            }
            reflected.setLastTimestamp(message.timestamp());
        } else if (stamp != null) {
            double sinceLast = SenderClock.wrapped(stamp.secondsPastHour() - reflected.lastRprTime());
            if (whole && sinceLast < 0 && sinceLast > -LONGEST_OVERTAKING) {
                return;
            }
            reflected.setLastRprTime(stamp.secondsPastHour());
            validAt -= time.simulatedIn(ageOf(reflected, message, stamp));
        }
        reckoner.accept(numbers, object.values(), validAt, clocks.time());
    }

    @SuppressWarnings(
            "ReferenceEquality") // Equal headers are mostly one, and comparing them would cost what this saves.
    private double ageOf(ReflectedObject reflected, MessageHeader message, RprTimestamp stamp) {
        String sender = message.sender();
        if (sender == null) {
            return reflected.senderClock().age(stamp, clocks.instant(), clocks.wall());
        }
        if (message != aged || agedAt != clocks.wall()) {
            aged = message;
            agedAt = clocks.wall();
            age = senders.computeIfAbsent(sender, name -> new SenderClock()).age(stamp, clocks.instant(), agedAt);
            if (senders.size() > MOST_SENDERS) {
                senders.remove(senders.keySet().iterator().next());
            }
        }
        return age;
    }
}
