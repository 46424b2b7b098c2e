package org.fomsmith.runtime.internal.receive;

import java.util.BitSet;
import java.util.Optional;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.model.MotionNumbers;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.value.RprTimestamp;

/** Hands the motion in an update to the object's model, with the time at which it held. */
public final class MotionReceiver {
    private final Clocks clocks;
    private final TimeDriver time;
    private final TagTimes tagTimes;
    private final Requests requests;
    private final Problems problems;
    private final MotionNumbers numbers = new MotionNumbers();

    public MotionReceiver(Clocks clocks, TimeDriver time, Requests requests, Problems problems) {
        this.tagTimes = new TagTimes(clocks, time, requests);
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
        } else if (stamp != null && reckoner.settings().usesTagTimestamps()) {
            double age = tagTimes.ageOf(reflected, carried, numbers, message, stamp);
            if (age == TagTimes.OVERTAKEN) {
                return;
            }
            validAt -= time.simulatedIn(age);
        }
        if (!clocks.isInLogicalTime()) {
            reflected.setLastTimestamp(message.timestamp());
        }
        reckoner.accept(numbers, object.values(), validAt, clocks.time());
    }

    /** Dates a motion from before the clock's start by its timestamp. One without counts as of now, until its owner has answered. */
    public void redate(ObjectState object) {
        ReflectedObject reflected = ReflectedObject.of(object.instance());
        long timestamp = reflected == null ? TimePort.NONE : reflected.lastTimestamp();
        Reckoner reckoner = object.reckoner();
        if (reckoner != null) {
            reckoner.redate(clocks.validity(timestamp));
            Optional.ofNullable(object.truth()).ifPresent(truth -> truth.redate(clocks.time()));
            if (reflected != null && timestamp == TimePort.NONE) {
                requests.refresh(object);
            }
        }
    }
}
