package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.SenderClock;
import org.fomsmith.runtime.message.RprTimestamp;
import org.fomsmith.runtime.model.MotionBinding;
import org.fomsmith.runtime.motion.MotionFields;

/** Hands the motion in an update to the object's model, with the time at which it held. */
final class MotionReceiver {
    /** An update whose timestamp is this much before the last one's has been overtaken. More means another clock. */
    private static final double LONGEST_OVERTAKING = 2;

    private final Session session;
    private final Map<String, SenderClock> senders = new HashMap<>();

    MotionReceiver(Session session) {
        this.session = session;
    }

    void receive(ObjectState object, BitSet carried, Message message) {
        MotionBinding binding = object.objectClass().motionBinding().orElse(null);
        if (binding == null || !binding.isIn(carried)) {
            return;
        }
        MotionFields fields = binding.read(object.values, carried);
        if (!fields.isFinite()) {
            session.dispatcher()
                    .report(
                            Problem.Kind.UNDECODABLE_VALUE,
                            "Ignored a motion of \"" + object.name() + "\" with a number that is not finite.",
                            null);
            return;
        }
        Clocks clocks = session.clocks();
        boolean whole = binding.parts().size() == 1;
        double validAt = clocks.validity(message.timestampNanos());
        RprTimestamp stamp = message.rprTimestamp().orElse(null);
        if (clocks.follows(message.timestampNanos())) {
            if (whole && message.timestampNanos() < object.lastTimestamp) {
                return;
            }
            object.lastTimestamp = message.timestampNanos();
        } else if (stamp != null) {
            double sinceLast = SenderClock.wrapped(stamp.secondsPastHour() - object.lastStamp);
            if (whole && sinceLast < 0 && sinceLast > -LONGEST_OVERTAKING) {
                return;
            }
            object.lastStamp = stamp.secondsPastHour();
            validAt -= inSimulationTime(clockOf(object, message).age(stamp, clocks.instant(), clocks.wall()));
        }
        requireNonNull(object.reckoner).accept(fields, validAt, clocks.time());
    }

    /** Wall time says nothing about a clock that is paused or takes steps. */
    private double inSimulationTime(double wallSeconds) {
        TimePolicy policy = session.timekeeper().policy();
        return session.clocks().isPaused() || policy.steps != null ? 0 : wallSeconds * policy.scale;
    }

    private SenderClock clockOf(ObjectState object, Message message) {
        if (message.sender().isPresent()) {
            return senders.computeIfAbsent(message.sender().get(), name -> new SenderClock());
        }
        if (object.senderClock == null) {
            object.senderClock = new SenderClock();
        }
        return object.senderClock;
    }
}
