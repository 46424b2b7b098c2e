package org.fomsmith.runtime.internal.send;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.ownership.Ownership;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.receive.OwnShares;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.jspecify.annotations.Nullable;

/** The outbox of each object that has an updater. What the RTI and the receiving side have to say of such an object comes here. */
public final class Outboxes implements OwnShares {
    private final Sender sender;
    private final Ownership ownership;
    private final Map<Instance, Outbox> byInstance = new LinkedHashMap<>();

    public Outboxes(Sender sender, Ownership ownership) {
        this.sender = sender;
        this.ownership = ownership;
    }

    /** The object's outbox, which is made if it has none. */
    Outbox open(ObjectState object, @Nullable RegionState region) {
        object.noteUpdater();
        return byInstance.computeIfAbsent(object.instance(), instance -> new Outbox(object, region));
    }

    List<Outbox> all() {
        return List.copyOf(byInstance.values());
    }

    /** After a restore, in which each object has got a new handle. */
    void replaceAll(List<Outbox> restored) {
        byInstance.clear();
        restored.forEach(outbox -> byInstance.put(outbox.object().instance(), outbox));
    }

    List<Outbox> deletable() {
        return byInstance.values().stream().filter(Outbox::mayDelete).toList();
    }

    public void withhold(ObjectState object, boolean withheld) {
        sender.withhold(requireNonNull(byInstance.get(object.instance())), withheld);
    }

    public void onNotice(Callback.Notice notice) {
        Outbox outbox = byInstance.get(notice.object());
        if (outbox != null) {
            switch (notice.kind()) {
                case UPDATE_REQUESTED -> sender.answer(outbox, notice.attributes());
                case ACQUIRED -> {
                    inherit(outbox, notice.attributes());
                    ownership.onNotice(outbox.ownership(), notice);
                }
                default -> ownership.onNotice(outbox.ownership(), notice);
            }
        }
    }

    private void inherit(Outbox outbox, BitSet attributes) {
        outbox.succession().inherit(attributes);
        sender.announce(outbox, attributes);
        BitSet unwanted = outbox.ownership().unawaited(attributes);
        unwanted.andNot(outbox.owned());
        if (!unwanted.isEmpty()) {
            sender.sendLast(outbox, unwanted, unwanted);
        }
    }

    @Override
    public @Nullable ObjectState find(Instance instance) {
        Outbox outbox = byInstance.get(instance);
        return outbox == null ? null : outbox.object();
    }

    @Override
    public BitSet owned(ObjectState object) {
        Outbox outbox = object.hasUpdater() ? byInstance.get(object.instance()) : null;
        return outbox == null ? new BitSet() : outbox.owned();
    }

    @Override
    public boolean overrule(ObjectState object, int attribute) {
        Outbox outbox = byInstance.get(object.instance());
        if (outbox == null || !outbox.overrules(attribute)) {
            return false;
        }
        BitSet one = new BitSet();
        one.set(attribute);
        sender.resend(outbox, one);
        return true;
    }

    @Override
    public void onChanged(ObjectState object, BitSet attributes, MessageHeader message) {
        Outbox outbox = byInstance.get(object.instance());
        if (outbox != null) {
            // The last owner's update has come after the grant, so what has been announced is out of date.
            BitSet inherited = AttributeSet.common(attributes, outbox.owned());
            if (!inherited.isEmpty()) {
                sender.resend(outbox, inherited);
            }
            outbox.holders().forEach(holder -> holder.onChanged(attributes, message));
        }
    }

    @Override
    public void onRemoved(ObjectState object) {
        Optional.ofNullable(byInstance.remove(object.instance())).ifPresent(Outbox::end);
    }
}
