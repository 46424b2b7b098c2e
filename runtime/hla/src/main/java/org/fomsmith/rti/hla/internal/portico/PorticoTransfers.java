package org.fomsmith.rti.hla.internal.portico;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Callbacks;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Service;
import org.fomsmith.rti.hla.internal.api.Transfers;
import org.fomsmith.rti.hla.internal.portico.PorticoOwnershipMessage.Kind;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Transfers of ownership on Portico, in place of its own. Those keep one request for each attribute, so that of two askers one starves or
 * both own, and they sleep in the caller's thread. These send the same messages, so plain federates take part.
 */
final class PorticoTransfers implements Transfers {
    private static final int FIRST_SWEEP = 1024;

    private record Key(int object, int attribute) {}

    private final Api api;
    private final PorticoOwnershipWire wire;
    private Callbacks.@Nullable Notices callbacks;
    private final BooleanSupplier queueIsEmpty;
    private final long claimWindow;

    /** The attributes that are not at rest. */
    private final Map<Key, PorticoAttribute> attributes = new HashMap<>();

    /** Those of them that may have a step to take. */
    private final Set<Key> active = new LinkedHashSet<>();

    /** Messages about objects whose registration Portico has not taken from its queue yet. */
    private final List<PorticoOwnershipMessage> early = new ArrayList<>();

    private int sweepAt = FIRST_SWEEP;

    /** The window is in nanoseconds: see {@link PorticoAttribute#act}. */
    PorticoTransfers(Api api, PorticoOwnershipWire wire, BooleanSupplier queueIsEmpty, long claimWindow) {

        this.api = api;
        this.wire = wire;
        this.queueIsEmpty = queueIsEmpty;
        this.claimWindow = claimWindow;
    }

    @Override
    public void acquire(Object object, Set<Object> handles, byte[] tag) throws Refusal {
        serve(object, handles, (attribute, actions) -> attribute.acquire(true, Bytes.copyOf(tag), actions));
    }

    @Override
    public void acquireIfAvailable(Object object, Set<Object> handles) throws Refusal {
        serve(object, handles, (attribute, actions) -> attribute.acquire(false, Bytes.EMPTY, actions));
    }

    @Override
    public void offer(Object object, Set<Object> handles, byte[] tag) throws Refusal {
        serve(object, handles, (attribute, actions) -> attribute.offer(Bytes.copyOf(tag), actions));
    }

    @Override
    public void cancelOffer(Object object, Set<Object> handles) throws Refusal {
        serve(object, handles, PorticoAttribute::cancelOffer);
    }

    /** Portico's release has no tag. The taker has the offer's, which is the same. */
    @Override
    public Set<Object> confirmOffer(Object object, Set<Object> handles, byte[] tag) throws Refusal {
        serve(object, handles, PorticoAttribute::confirmOffer);
        return gone(object, handles);
    }

    @Override
    public Set<Object> divestIfWanted(Object object, Set<Object> handles) throws Refusal {
        serve(object, handles, PorticoAttribute::divestIfWanted);
        return gone(object, handles);
    }

    private Set<Object> gone(Object object, Set<Object> handles) {
        return handles.stream()
                .filter(handle -> wire.ownerOf(Reflection.numberOf(object), Reflection.numberOf(handle))
                                .orElse(wire.self())
                        != wire.self())
                .collect(toSet());
    }

    @Override
    public void denyRelease(Object object, Set<Object> handles) throws Refusal {
        serve(object, handles, PorticoAttribute::deny);
    }

    /** The answer comes at once. An attribute that is released to this federate later all the same is passed on. */
    @Override
    public void cancelAcquisition(Object object, Set<Object> handles) throws Refusal {
        serve(object, handles, PorticoAttribute::cancel);
    }

    @Override
    public void divest(Object object, Set<Object> handles) throws Refusal {
        serve(object, handles, PorticoAttribute::divest);
    }

    private void serve(
            Object object, Set<Object> handles, BiConsumer<PorticoAttribute, PorticoAttribute.Actions> service)
            throws Refusal {
        PorticoSteps steps = new PorticoSteps();
        hearAll(steps);
        for (Object handle : handles) {
            Key key = new Key(Reflection.numberOf(object), Reflection.numberOf(handle));
            PorticoAttribute attribute = find(key);
            if (attribute != null) {
                attribute.keepOnly(wire::isMember);
                service.accept(attribute, steps.of(key.object(), key.attribute()));
                wire.recordOwner(key.object(), key.attribute(), attribute.recordedOwner());
            }
        }
        steps.take(wire, api, requireNonNull(callbacks));
    }

    /** Messages are heard before the callbacks are taken, and acted on after. So a grant never overtakes the last owner's updates. */
    @Override
    public void poll(Service<?> takeCallbacks) throws Refusal {
        wire.repairInherited();
        if (active.isEmpty() && early.isEmpty() && wire.waiting() == 0) {
            takeCallbacks.call();
            return;
        }
        long now = System.nanoTime();
        PorticoSteps steps = new PorticoSteps();
        hearAll(steps);
        takeCallbacks.call();
        hearEarly(steps);
        if (queueIsEmpty.getAsBoolean()) {
            // No registration is left to come, so these objects have been deleted.
            early.clear();
        }
        for (Key key : List.copyOf(active)) {
            act(key, now, steps);
        }
        steps.take(wire, api, requireNonNull(callbacks));
    }

    private void act(Key key, long now, PorticoSteps steps) {
        PorticoAttribute attribute = requireNonNull(attributes.get(key));
        boolean exists = wire.ownerOf(key.object(), key.attribute()).isPresent();
        if (exists) {
            attribute.keepOnly(wire::isMember);
            attribute.act(now, claimWindow, steps.of(key.object(), key.attribute()));
            wire.recordOwner(key.object(), key.attribute(), attribute.recordedOwner());
        }
        if (!exists || !attribute.isClaiming()) {
            active.remove(key);
        }
        if (!exists || attribute.isAtRest()) {
            attributes.remove(key);
        }
    }

    private void hearAll(PorticoSteps steps) {
        hearEarly(steps);
        for (PorticoOwnershipMessage message = wire.poll(); message != null; message = wire.poll()) {
            hear(message, steps);
        }
        // Looking at them all drops those of deleted objects.
        if (attributes.size() >= sweepAt) {
            active.addAll(attributes.keySet());
            sweepAt = 2 * attributes.size();
        }
    }

    private void hearEarly(PorticoSteps steps) {
        List<PorticoOwnershipMessage> messages = List.copyOf(early);
        early.clear();
        messages.forEach(message -> hear(message, steps));
    }

    private void hear(PorticoOwnershipMessage message, PorticoSteps steps) {
        if (message.kind() == Kind.LEFT) {
            active.addAll(attributes.keySet());
        }
        for (int number : message.attributes()) {
            PorticoAttribute attribute = find(new Key(message.object(), number));
            if (attribute == null) {
                early.add(message);
                return;
            }
            attribute.hear(message, steps.of(message.object(), number));
        }
    }

    /** The attribute, now marked as active. It is null where Portico has no such object. */
    private @Nullable PorticoAttribute find(Key key) {
        if (!attributes.containsKey(key)) {
            wire.ownerOf(key.object(), key.attribute())
                    .ifPresent(owner -> attributes.put(key, new PorticoAttribute(wire.self(), owner)));
        }
        PorticoAttribute attribute = attributes.get(key);
        if (attribute != null) {
            active.add(key);
        }
        return attribute;
    }

    @Override
    public boolean areTheRtisOwn() {
        return false;
    }

    void answerThrough(Callbacks.Notices notices) {
        callbacks = notices;
    }

    /** Portico's own save has the owners, but none of the requests that these keep in its place. */
    void save(SaveOutput out) {
        out.writeMap(attributes, (key, attribute) -> {
            out.writeInt(key.object());
            out.writeInt(key.attribute());
            attribute.save(out);
        });
        out.writeAll(Stream.concat(early.stream(), wire.unheard().stream()).toList(), message -> message.save(out));
    }

    void restore(SaveInput in) {
        attributes.clear();
        in.readEach(() -> attributes.put(new Key(in.readInt(), in.readInt()), PorticoAttribute.read(in)));
        active.clear();
        active.addAll(attributes.keySet());
        wire.dropUnheard();
        early.clear();
        early.addAll(in.readAll(() -> PorticoOwnershipMessage.read(in)));
    }
}
