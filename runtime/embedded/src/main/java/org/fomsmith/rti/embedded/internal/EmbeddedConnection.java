package org.fomsmith.rti.embedded.internal;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import org.fomsmith.rti.embedded.internal.FederationObject.View;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Peer;
import org.fomsmith.runtime.internal.port.PeerPort;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.port.SyncPort;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** The port on the embedded RTI. It finds the caller's federate and takes the federation's lock for each service. */
final class EmbeddedConnection implements Rti {
    private final Executions executions;
    private @Nullable Federate member;

    EmbeddedConnection(Executions executions) {
        this.executions = executions;
    }

    @Override
    public boolean join(Membership membership, boolean create) {
        checkNotJoined();
        Executions.Joined joined = executions.join(membership, create);
        member = joined.federate();
        return joined.created();
    }

    @Override
    public void setAutomaticResign(ResignAction action) {
        run(federate -> federate.setAutomaticResign(action));
    }

    @Override
    public void resign(ResignAction action) {
        if (member == null || member.fault == null) {
            Federate leaver = joined();
            synchronized (leaver.execution) {
                leaver.execution.saves().fail("\"" + leaver.name + "\" has resigned");
                run(federate -> federate.execution.resign(federate, action));
            }
        }
        member = null;
    }

    @Override
    public boolean destroy(String federation) {
        return executions.destroy(federation);
    }

    @Override
    public void disconnect() {
        checkNotJoined();
    }

    @Override
    public @Nullable BitSet resolveObjectClass(int objectClass, String name, List<String> attributes) {
        Federate federate = joined();
        return federate.query(() -> federate.resolve(federate.objectClasses, objectClass, name, attributes))
                .orElse(null);
    }

    @Override
    public @Nullable BitSet resolveInteractionClass(int interactionClass, String name, List<String> parameters) {
        Federate federate = joined();
        return federate.query(() -> federate.resolve(federate.interactionClasses, interactionClass, name, parameters))
                .orElse(null);
    }

    @Override
    public void publishObjectClass(int objectClass, @Nullable BitSet attributes) {
        run(federate -> {
            DeclaredClass type = declared(federate.objectClasses, objectClass);
            BitSet withdrawn = type.checked(type.published);
            if (withdrawn != null) {
                withdrawn.andNot(attributes == null ? new BitSet() : attributes);
                federate.execution.objects.unpublish(federate, type, withdrawn, attributes == null);
            }
            type.publish(federate, attributes);
            federate.execution.objects.tellOffers();
        });
    }

    @Override
    public void subscribeObjectClass(int objectClass, @Nullable BitSet attributes, List<RtiRegion> regions) {
        run(federate -> {
            DeclaredClass type = declared(federate.objectClasses, objectClass);
            type.subscribed = type.checked(attributes);
            type.regions = regions(regions);
            federate.execution.objects.reviewAll(federate);
        });
    }

    @Override
    public void publishInteractionClass(int interactionClass, boolean published) {
        run(federate -> {
            DeclaredClass type = declared(federate.interactionClasses, interactionClass);
            type.published = published ? type.defined() : null;
        });
    }

    @Override
    public void subscribeInteractionClass(int interactionClass, boolean subscribed, List<RtiRegion> regions) {
        run(federate -> {
            DeclaredClass type = declared(federate.interactionClasses, interactionClass);
            type.subscribed = subscribed ? type.defined() : null;
            type.regions = regions(regions);
        });
    }

    @Override
    public Instance register(int objectClass, @Nullable String name, @Nullable RtiRegion region) {
        Federate federate = joined();
        return federate.call(() -> federate.execution.objects.register(
                federate, declared(federate.objectClasses, objectClass), name, (EmbeddedRegion) region));
    }

    @Override
    public void update(Instance object, MemberValues values, byte[] tag, long time) {
        onObject(object, view -> view.federate.execution.objects.update(view, values, tag, time));
    }

    @Override
    public void delete(Instance object, byte[] tag, long time) {
        run(federate -> federate.execution.objects.delete((View) object, tag, time));
    }

    @Override
    public void forget(Instance object) {
        run(federate -> federate.execution.objects.forget((View) object));
    }

    @Override
    public void send(int interactionClass, MemberValues values, byte[] tag, long time, @Nullable RtiRegion region) {
        run(federate -> federate.execution.send(
                federate, declared(federate.interactionClasses, interactionClass), values, tag, time, (EmbeddedRegion)
                        region));
    }

    @Override
    public RtiRegion createRegion(List<Range> ranges) {
        Federate federate = joined();
        return federate.query(() -> new EmbeddedRegion(federate, ranges));
    }

    @Override
    public boolean appliesToAttributes(RtiRegion region, int objectClass, BitSet attributes) {
        Federate federate = joined();
        return federate.query(() -> declared(federate.objectClasses, objectClass).members(attributes).stream()
                .anyMatch(attribute -> ((EmbeddedRegion) region).appliesTo(attribute.delivery)));
    }

    @Override
    public boolean appliesToInteraction(RtiRegion region, int interactionClass) {
        Federate federate = joined();
        return federate.query(() -> ((EmbeddedRegion) region)
                .appliesTo(declared(federate.interactionClasses, interactionClass).type.delivery));
    }

    @Override
    public TimePort time() {
        return joined().timeline;
    }

    @Override
    public SyncPort syncPoints() {
        return joined().execution.syncPoints.portOf(joined());
    }

    @Override
    public PeerPort peers() {
        Federate federate = joined();
        return () -> federate.query(() -> federate.execution.federates.stream()
                .filter(other -> !other.equals(federate))
                .map(other -> new Peer(other.name, other.timeline.bound()))
                .toList());
    }

    @Override
    public void await(Duration longest) {
        joined().execution.await(joined(), longest);
    }

    @Override
    public void poll(Queue<Callback> queue) {
        Federate federate = joined();
        federate.query(() -> {
            federate.deliver(queue);
            return queue;
        });
    }

    @Override
    public void requestUpdate(Instance object, BitSet attributes) {
        onObject(object, view -> view.federate.execution.objects.requestUpdate(view, attributes));
    }

    @Override
    public void requestClassUpdate(int objectClass, BitSet attributes) {
        run(federate -> federate.execution.objects.requestClassUpdate(
                federate, declared(federate.objectClasses, objectClass), attributes));
    }

    @Override
    public void acquire(Instance object, BitSet attributes, Bytes tag) {
        onObject(object, view -> OwnershipServices.acquire(view, attributes, new FederationObject.Wish(true, tag)));
    }

    @Override
    public void acquireIfAvailable(Instance object, BitSet attributes) {
        onObject(
                object,
                view -> OwnershipServices.acquire(view, attributes, new FederationObject.Wish(false, Bytes.EMPTY)));
    }

    @Override
    public void offer(Instance object, BitSet attributes, Bytes tag) {
        onObject(object, view -> OwnershipServices.offer(view, attributes, tag));
    }

    @Override
    public void cancelOffer(Instance object, BitSet attributes) {
        onObject(object, view -> OwnershipServices.cancelOffer(view, attributes));
    }

    @Override
    public BitSet confirmOffer(Instance object, BitSet attributes, Bytes tag) {
        BitSet taken = new BitSet();
        onObject(object, view -> taken.or(OwnershipServices.confirmOffer(view, attributes, tag)));
        return taken;
    }

    @Override
    public void denyRelease(Instance object, BitSet attributes) {
        onObject(object, view -> OwnershipServices.denyRelease(view, attributes));
    }

    @Override
    public Optional<String> ownerOf(Instance object, int attribute) {
        View view = (View) object;
        return joined().query(() -> Optional.ofNullable(view.object.owners.get(view.knownAs.member(attribute)))
                .filter(owner -> view.object.views.contains(view))
                .map(owner -> owner.name));
    }

    @Override
    public void cancelAcquisition(Instance object, BitSet attributes) {
        onObject(object, view -> OwnershipServices.cancel(view, attributes));
    }

    @Override
    public void divest(Instance object, BitSet attributes) {
        onObject(object, view -> OwnershipServices.divest(view, attributes));
    }

    /** A federate cannot know that an object has been deleted, or has left its regions, until it has been told. */
    @Override
    public SavePort saves() {
        return joined().saves();
    }

    @Override
    public SavedHandles savedHandles() {
        return joined().saves();
    }

    @Override
    public BitSet divestIfWanted(Instance object, BitSet attributes) {
        BitSet taken = new BitSet();
        onObject(object, view -> taken.or(OwnershipServices.divestIfWanted(view, attributes)));
        return taken;
    }

    private void onObject(Instance object, Consumer<View> service) {
        View view = (View) object;
        run(federate -> {
            if (view.object.views.contains(view)) {
                service.accept(view);
            }
        });
    }

    private void run(Consumer<Federate> service) {
        Federate federate = joined();
        federate.run(() -> service.accept(federate));
    }

    private Federate joined() {
        if (member == null) {
            throw new RtiException("This federate is not a member of a federation");
        }

        return member;
    }

    private void checkNotJoined() {
        if (member != null) {
            throw new RtiException("\"" + member.name + "\" is still a member of a federation");
        }
    }

    private static DeclaredClass declared(Map<Integer, DeclaredClass> table, int number) {
        return requireNonNull(table.get(number), "The class has not been resolved");
    }

    private static List<EmbeddedRegion> regions(List<RtiRegion> regions) {
        return regions.stream().map(EmbeddedRegion.class::cast).toList();
    }
}
