package org.fomsmith.runtime.internal.receive;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.internal.time.SenderClock;
import org.jspecify.annotations.Nullable;

/** The receiving side's state of one object. */
final class ReflectedObject {
    private final ObjectState object;
    private @Nullable Interest admittedBy;
    private double lastHeard;
    private boolean timestamped;
    private boolean retrying;
    private double lastRprTime = Double.NaN;
    /** A float is exact enough within an hour, and takes no room that the object would not waste. */
    private float lastLag;

    private long lastTimestamp = TimePort.NONE;
    private @Nullable SenderClock senderClock;

    /** Until the first update, this stands for who has registered it. A field of its own would make each object larger. */
    private @Nullable String lastSender;

    private boolean hasHadSender;

    private @Nullable Senders senders;

    private ReflectedObject(ObjectState object) {
        this.object = object;
    }

    static ReflectedObject attachTo(ObjectState object) {
        ReflectedObject reflected = new ReflectedObject(object);
        object.instance().attach(reflected);
        return reflected;
    }

    /** Null for an object that has been removed, and for an own one until another federate updates it. */
    static @Nullable ReflectedObject of(Instance instance) {
        return instance.attachment(ReflectedObject.class);
    }

    ObjectState object() {
        return object;
    }

    boolean isRemoved() {
        return object.isRemoved();
    }

    /** Whether it is known to be in all subscriptions of an interest. That spares each update a look-up in each of them. */
    boolean isInAllOf(Interest interest) {
        return interest.equals(admittedBy);
    }

    void setInAllOf(@Nullable Interest interest) {
        admittedBy = interest;
    }

    /** When its silence began, on the running clock. */
    double lastHeard() {
        return lastHeard;
    }

    void setLastHeard(double running) {
        lastHeard = running;
    }

    /** Whether its last update had a timestamp that this federate's clock follows. */
    boolean isTimestamped() {
        return timestamped;
    }

    void setTimestamped(boolean isTimestamped) {
        timestamped = isTimestamped;
    }

    /** Whether a timer is running to ask for what it lacks. */
    boolean isRetrying() {
        return retrying;
    }

    void setRetrying(boolean isRetrying) {
        retrying = isRetrying;
    }

    /** The RPR timestamp of its last motion, in seconds past the hour. */
    double lastRprTime() {
        return lastRprTime;
    }

    /** How far the wall clock was ahead of that timestamp when it came. */
    double lastLag() {
        return lastLag;
    }

    void noteRprTime(double secondsPastHour, double lag) {
        lastRprTime = secondsPastHour;
        lastLag = (float) lag;
    }

    /** The logical timestamp of its last motion. */
    long lastTimestamp() {
        return lastTimestamp;
    }

    void setLastTimestamp(long timestamp) {
        lastTimestamp = timestamp;
    }

    /** Who has sent an attribute last, where that is known. */
    @Nullable
    String lastSenderOf(int attribute) {
        return senders != null ? senders.of(attribute) : hasHadSender ? lastSender : null;
    }

    void setRegistrar(@Nullable String federate) {
        lastSender = federate;
    }

    /** Those who have last sent its attributes or else who has registered it, as far as the RTI has told. */
    List<String> owners() {
        return senders != null ? senders.all() : Stream.ofNullable(lastSender).toList();
    }

    /** Forgets what the timestamps so far have told of its sender's clock. */
    void forgetSenderClock() {
        senderClock = senderClock().successor();
        lastRprTime = Double.NaN;
    }

    /** Notes who has sent an update. The result is those of its attributes that came from another federate before, or null for none. */
    @Nullable
    BitSet noteSender(String sender, BitSet carried) {
        if (senders == null && hasHadSender && lastSender != null && !lastSender.equals(sender)) {
            senders = new Senders(lastSender, object.withValues(object.entry().defined()));
        }
        lastSender = sender;
        hasHadSender = true;
        BitSet handedOver = senders == null ? null : senders.note(sender, carried);
        return handedOver == null || handedOver.isEmpty() ? null : handedOver;
    }

    /** The clock of its sender, for an RTI that does not tell who that is. */
    SenderClock senderClock() {
        if (senderClock == null) {
            senderClock = new SenderClock();
        }
        return senderClock;
    }

    /** What goes by a wall clock is not saved, and starts afresh. */
    void save(SaveOutput out) {
        out.writeBoolean(timestamped);
        out.writeLong(lastTimestamp);
        out.writeNullable(hasHadSender ? lastSender : null, out::writeString);
        out.writeNullable(senders, each -> each.save(out));
    }

    static ReflectedObject read(SaveInput in, ObjectState object) {
        ReflectedObject read = attachTo(object);
        read.timestamped = in.readBoolean();
        read.lastTimestamp = in.readLong();
        read.lastSender = in.readNullable(in::readString);
        read.hasHadSender = read.lastSender != null;
        read.senders = in.readNullable(() -> Senders.read(in));
        return read;
    }
}
