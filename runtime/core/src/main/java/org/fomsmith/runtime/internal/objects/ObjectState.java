package org.fomsmith.runtime.internal.objects;

import java.util.BitSet;
import java.util.Optional;
import org.fomsmith.runtime.internal.model.ObjectClassDescriptor;
import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.internal.reckoning.Truth;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.motion.Motion;
import org.jspecify.annotations.Nullable;

/** What a proxy shows of one object, whoever owns its attributes. Generated proxies are typed views of it. */
public final class ObjectState implements Moving {
    private Instance instance;
    private final ClassTable.Entry<ObjectClass<?, ?>> entry;
    private final Values values;
    private final @Nullable Reckoner reckoner;
    private final Clocks clocks;

    private HlaObject proxy = this;
    private @Nullable Truth truth;
    private @Nullable ObjectState namesake;
    private boolean registeredHere;
    private boolean hasUpdater;
    private boolean removed;
    private boolean timedOut;

    ObjectState(
            Instance instance,
            ClassTable.Entry<ObjectClass<?, ?>> entry,
            boolean registeredHere,
            Clocks clocks,
            DeadReckoning settings) {
        this.instance = instance;
        this.entry = entry;
        this.registeredHere = registeredHere;
        this.clocks = clocks;
        this.values = Values.sparse(entry.type());
        this.reckoner = ObjectClassDescriptor.motionOf(entry.type())
                .map(binding -> new Reckoner(binding, settings))
                .orElse(null);
    }

    public Instance instance() {
        return instance;
    }

    public ClassTable.Entry<ObjectClass<?, ?>> entry() {
        return entry;
    }

    public Values values() {
        return values;
    }

    public Attribute<?, ?> attribute(int index) {
        return entry.type().members().get(index);
    }

    /** Those of some attributes that have a value. */
    public BitSet withValues(BitSet attributes) {
        BitSet present = new BitSet();
        attributes.stream().filter(index -> contains(attribute(index))).forEach(present::set);
        return present;
    }

    /** Null where the class has no motion. */
    public @Nullable Reckoner reckoner() {
        return reckoner;
    }

    /** Whether this federate has registered it, and has not given the privilege to delete it away. It is in no subscription then. */
    public boolean isRegisteredHere() {
        return registeredHere;
    }

    void disown() {
        registeredHere = false;
    }

    /** What subscriptions and look-ups give out: a read-only proxy, or the updater of an object that was registered here. */
    public HlaObject proxy() {
        return proxy;
    }

    public void setProxy(HlaObject typed) {
        proxy = typed;
    }

    /** Whether a publication of this federate has ever owned, or asked for, some of it. */
    public boolean hasUpdater() {
        return hasUpdater;
    }

    public void noteUpdater() {
        hasUpdater = true;
    }

    /** The last motion that this federate gave to {@code move}. While there is one, it is shown in place of the reckoned one. */
    public @Nullable Truth truth() {
        return truth;
    }

    public void setTruth(@Nullable Truth given) {
        truth = given;
    }

    /** The next object of the same name. */
    @Nullable
    ObjectState namesake() {
        return namesake;
    }

    void setNamesake(@Nullable ObjectState next) {
        namesake = next;
    }

    void markRemoved() {
        removed = true;
        truth = null;
        stop();
    }

    public void timeOut() {
        timedOut = true;
        stop();
    }

    public void revive() {
        timedOut = false;
    }

    private void stop() {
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
        return Snapshot.require(name(), attribute, values);
    }

    @Override
    public Optional<Motion> motion() {
        Motion motion = truth != null
                ? truth.dated().at(clocks.time())
                : reckoner == null ? null : reckoner.shown(clocks.time());
        return Optional.ofNullable(motion);
    }

    @Override
    public HlaObject snapshot() {
        return new Snapshot(name(), objectClass(), values.copy(), removed, timedOut, motion());
    }

    @Override
    public String toString() {
        return objectClass() + " \"" + name() + "\" " + values;
    }

    /** Whether a newer object has its name, so that it only waits for its removal. */
    boolean isSuperseded() {
        return !registeredHere && namesake != null;
    }

    /** All but its values, which are checked before a restore begins. */
    void save(SaveOutput out) {
        out.writeBoolean(registeredHere);
        out.writeBoolean(timedOut);
        out.writeNullable(truth, given -> given.save(out));
        if (reckoner != null) {
            reckoner.save(out);
        }
    }

    void restore(SaveInput in, Instance restored) {
        instance = restored;
        registeredHere = in.readBoolean();
        timedOut = in.readBoolean();
        truth = in.readNullable(() -> Truth.read(in));
        if (reckoner != null) {
            reckoner.restore(in);
        }
    }
}
