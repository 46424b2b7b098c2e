package org.fomsmith.runtime;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.model.MotionNumbers;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.SenderClock;
import org.fomsmith.runtime.value.RprTimestamp;

/** Hands the motion in an update to the object's model, with the time at which it held. */
final class MotionReceiver {
    /** An update whose timestamp is this much before the last one's has been overtaken. More means another clock. */
    private static final double LONGEST_OVERTAKING = 2;

    /** Federates come and go under ever new names, so the oldest clocks are forgotten. */
    private static final int MOST_SENDERS = 1000;

    private final Session session;
    private final Map<String, SenderClock> senders = new LinkedHashMap<>();
    private final MotionNumbers fields = new MotionNumbers();

    /** The last message from a known sender, with the tick in which it came and its age then. */
    private MessageHeader aged = MessageHeader.NONE;

    private double agedAt;
    private double age;

    MotionReceiver(Session session) {
        this.session = session;
    }

    void receive(ObjectState object, BitSet carried, MessageHeader message) {
        Reckoner reckoner = object.reckoner;
        if (reckoner == null || !reckoner.binding().isIn(carried)) {
            return;
        }
        reckoner.binding().readInto(fields, object.values, carried);
        if (!fields.isFinite()) {
            session.problems()
                    .report(
                            Problem.Kind.UNDECODABLE_VALUE,
                            "Ignored a motion of \"" + object.name() + "\" with a number that is not finite.",
                            null);
            return;
        }
        Clocks clocks = session.clocks();
        boolean whole = reckoner.isOneAttribute();
        double validAt = clocks.validity(message.timestamp());
        RprTimestamp stamp = message.rprTimestamp();
        if (clocks.follows(message.timestamp())) {
            if (whole && message.timestamp() < object.lastTimestamp) {
                return;
            }
            object.lastTimestamp = message.timestamp();
        } else if (stamp != null) {
            double sinceLast = SenderClock.wrapped(stamp.secondsPastHour() - object.lastStamp);
            if (whole && sinceLast < 0 && sinceLast > -LONGEST_OVERTAKING) {
                return;
            }
            object.lastStamp = stamp.secondsPastHour();
            validAt -= session.time().simulatedIn(ageOf(object, message, stamp));
        }
        reckoner.accept(fields, object.values, validAt, clocks.time());
    }

    private double ageOf(ObjectState object, MessageHeader message, RprTimestamp stamp) {
        Clocks clocks = session.clocks();
        if (message.sender() == null) {
            object.senderClock = object.senderClock == null ? new SenderClock() : object.senderClock;
            return object.senderClock.age(stamp, clocks.instant(), clocks.wall());
        }
        if (!message.equals(aged) || agedAt != clocks.wall()) {
            aged = message;
            agedAt = clocks.wall();
            age = senders.computeIfAbsent(message.sender(), name -> new SenderClock())
                    .age(stamp, clocks.instant(), agedAt);
            if (senders.size() > MOST_SENDERS) {
                senders.remove(senders.keySet().iterator().next());
            }
        }
        return age;
    }
}
