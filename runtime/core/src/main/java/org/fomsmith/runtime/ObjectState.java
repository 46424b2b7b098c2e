package org.fomsmith.runtime;

import java.util.NoSuchElementException;
import java.util.Optional;
import org.fomsmith.runtime.internal.model.ObjectClassDescriptor;
import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.SenderClock;
import org.fomsmith.runtime.internal.time.Timers;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.motion.Motion;
import org.jspecify.annotations.Nullable;

/** All that this federate knows of one object, whoever owns its attributes. Generated proxies are typed views of it. */
final class ObjectState implements Moving, Timers.Subject {
    final Instance instance;
    final ClassTable.Entry<ObjectClass<?, ?>> entry;
    final Values values;
    /** Null where the class has no motion. */
    final @Nullable Reckoner reckoner;
    /** What subscriptions and look-ups give out: a read-only proxy, or for a registered object its updater. */
    HlaObject proxy = this;
    /** Null until this federate owns, or wants to own, some of it. */
    @Nullable
    Outbox outbox;

    /** The region that this federate registered it in. */
    @Nullable
    RegionState region;

    /** The next object of the same name. */
    @Nullable
    ObjectState namesake;

    /** The interest whose subscriptions it is known to be in, all of them. */
    Interests.@Nullable Interest admittedBy;

    boolean retrying;
    boolean registeredHere;
    boolean removed;
    boolean timedOut;

    /** Whether its last update was on this federate's logical time line. */
    boolean timestamped;
    /** When the last update came, on the running clock. */
    double lastHeard;
    /** The RPR timestamp of the last motion, in seconds past the hour. */
    double lastStamp = Double.NaN;
    /** The logical timestamp of the last motion. */
    long lastTimestamp = TimePort.NONE;

    /** The sender's clock, where the RTI does not tell who that is. */
    @Nullable
    SenderClock senderClock;

    private final Clocks clocks;

    ObjectState(Instance instance, ClassTable.Entry<ObjectClass<?, ?>> entry, Session session) {
        this.instance = instance;
        this.entry = entry;
        this.clocks = session.clocks();
        this.values = new Values(entry.type());
        this.reckoner = ObjectClassDescriptor.motionOf(entry.type())
                .map(binding -> new Reckoner(binding, session.deadReckoning().in(entry.type())))
                .orElse(null);
    }

    @Override
    public boolean hasEnded() {
        return removed;
    }

    boolean owns(int attribute) {
        return outbox != null && outbox.holderOf(attribute) != null;
    }

    /** Keeps the object from moving on. */
    void stop() {
        if (reckoner != null) {
            reckoner.stop(clocks.time());
        }
    }

    @Override
    public String name() {
        return instance.name();
    }

    @Override
    public ObjectClass<?, ?> objectClass() {
        return entry.type();
    }

    @Override
    public boolean isRemoved() {
        return removed;
    }

    @Override
    public boolean isTimedOut() {
        return timedOut;
    }

    @Override
    public boolean contains(Attribute<?, ?> attribute) {
        return values.find(attribute) != null;
    }

    @Override
    public <V> V value(Attribute<?, V> attribute) {
        return require(name(), attribute, values);
    }

    static <V> V require(String name, Attribute<?, V> attribute, Values values) {
        V value = values.find(attribute);
        if (value == null) {
            throw new NoSuchElementException("\"" + name + "\" has no value for " + attribute
                    + ". Ask has...() first, give a fallback, or have the subscription require(...) it.");
        }
        return value;
    }

    @Override
    public Optional<Motion> motion() {
        Motion truth = outbox == null ? null : outbox.truth;
        if (truth != null) {
            return Optional.of(truth.at(clocks.time()));
        }
        return reckoner == null ? Optional.empty() : reckoner.shown(clocks.time());
    }

    @Override
    public HlaObject snapshot() {
        return new Snapshot(name(), objectClass(), values.copy(), removed, timedOut, motion());
    }

    @Override
    public String toString() {
        return objectClass() + " \"" + name() + "\" " + values;
    }
}
