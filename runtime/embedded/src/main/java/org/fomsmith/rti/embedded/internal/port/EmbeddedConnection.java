package org.fomsmith.rti.embedded.internal.port;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import org.fomsmith.rti.embedded.internal.federation.Executions;
import org.fomsmith.rti.embedded.internal.federation.Seat;
import org.fomsmith.rti.embedded.internal.member.Declarations;
import org.fomsmith.rti.embedded.internal.member.DeclaredClass;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.rti.embedded.internal.member.Region;
import org.fomsmith.rti.embedded.internal.objects.FederationObject.View;
import org.fomsmith.rti.embedded.internal.objects.FederationObject.Wish;
import org.fomsmith.rti.embedded.internal.objects.MessageServices;
import org.fomsmith.rti.embedded.internal.objects.ObjectServices;
import org.fomsmith.rti.embedded.internal.objects.OwnershipServices;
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
public final class EmbeddedConnection implements Rti {
    private final Executions executions;
    private @Nullable Seat seat;

    public EmbeddedConnection(Executions executions) {
        this.executions = executions;
    }

    @Override
    public boolean join(Membership membership, boolean create) {
        checkNotJoined();
        Executions.Joined joined = executions.join(membership, create);
        seat = joined.seat();
        return joined.created();
    }

    @Override
    public void setAutomaticResign(ResignAction action) {
        seat().run(() -> federate().setAutomaticResign(action));
    }

    @Override
    public void resign(ResignAction action) {
        seat().resign(action);
        seat = null;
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
        return resolve(federate().objectClasses(), objectClass, name, attributes);
    }

    @Override
    public @Nullable BitSet resolveInteractionClass(int interactionClass, String name, List<String> parameters) {
        return resolve(federate().interactionClasses(), interactionClass, name, parameters);
    }

    private @Nullable BitSet resolve(Declarations classes, int number, String name, List<String> members) {
        return seat().query(() -> Optional.ofNullable(seat().execution().fom().find(name))
                        .map(type -> classes.resolve(number, type, members)))
                .orElse(null);
    }

    @Override
    public void publishObjectClass(int objectClass, @Nullable BitSet attributes) {
        seat().run(() -> objects().publish(federate(), objectClass(objectClass), attributes));
    }

    @Override
    public void subscribeObjectClass(int objectClass, @Nullable BitSet attributes, List<RtiRegion> regions) {
        seat().run(() -> objects().subscribe(federate(), objectClass(objectClass), attributes, regionsOf(regions)));
    }

    @Override
    public void publishInteractionClass(int interactionClass, boolean published) {
        DeclaredClass type = interactionClass(interactionClass);
        seat().run(() -> type.publish(published ? type.defined() : null));
    }

    @Override
    public void subscribeInteractionClass(int interactionClass, boolean subscribed, List<RtiRegion> regions) {
        DeclaredClass type = interactionClass(interactionClass);
        seat().run(() -> type.subscribe(subscribed ? type.defined() : null, regionsOf(regions)));
    }

    @Override
    public Instance register(int objectClass, @Nullable String name, @Nullable RtiRegion region) {
        return seat().call(() -> objects().register(federate(), objectClass(objectClass), name, regionOrNone(region)));
    }

    @Override
    public void update(Instance object, MemberValues values, byte[] tag, long time) {
        onObject(object, view -> messages().update(view, values, tag, time));
    }

    @Override
    public void delete(Instance object, byte[] tag, long time) {
        seat().run(() -> objects().delete((View) object, tag, time));
    }

    @Override
    public void forget(Instance object) {
        seat().run(() -> objects().forget((View) object));
    }

    @Override
    public void send(int interactionClass, MemberValues values, byte[] tag, long time, @Nullable RtiRegion region) {
        seat().run(() -> messages()
                .send(federate(), interactionClass(interactionClass), values, tag, time, regionOrNone(region)));
    }

    @Override
    public RtiRegion createRegion(List<Range> ranges) {
        Region region = new Region(seat().execution().fom());
        seat().locked(() -> region.move(ranges));
        return new RegionHandle(seat(), region);
    }

    @Override
    public boolean appliesToAttributes(RtiRegion region, int objectClass, BitSet attributes) {
        return seat().query(() -> objectClass(objectClass).members(attributes).stream()
                .anyMatch(attribute -> RegionHandle.regionOf(region).appliesTo(attribute.delivery())));
    }

    @Override
    public boolean appliesToInteraction(RtiRegion region, int interactionClass) {
        return seat().query(() -> RegionHandle.regionOf(region)
                .appliesTo(interactionClass(interactionClass).type().delivery()));
    }

    @Override
    public TimePort time() {
        return new TimeCalls(seat());
    }

    @Override
    public SyncPort syncPoints() {
        return new SyncCalls(seat());
    }

    @Override
    public SavePort saves() {
        return new SaveCalls(seat());
    }

    @Override
    public SavedHandles savedHandles() {
        return new SaveCalls(seat());
    }

    @Override
    public PeerPort peers() {
        Seat own = seat();
        return () -> own.query(() -> own.execution().federates().stream()
                .filter(other -> !other.equals(own.federate()))
                .map(other -> new Peer(other.name(), other.timeline().bound()))
                .toList());
    }

    @Override
    public void await(Duration longest) {
        seat().await(longest);
    }

    @Override
    public void poll(Queue<Callback> queue) {
        seat().poll(queue);
    }

    @Override
    public void requestUpdate(Instance object, BitSet attributes) {
        onObject(
                object,
                view -> messages()
                        .requestUpdate(
                                federate(),
                                List.of(view.object()),
                                view.knownAs().members(attributes)));
    }

    @Override
    public void requestClassUpdate(int objectClass, BitSet attributes) {
        DeclaredClass type = objectClass(objectClass);
        seat().run(() -> messages().requestUpdate(federate(), objects().allOf(type.type()), type.members(attributes)));
    }

    @Override
    public void acquire(Instance object, BitSet attributes, Bytes tag) {
        onObject(object, view -> ownership().acquire(view, attributes, new Wish(true, tag)));
    }

    @Override
    public void acquireIfAvailable(Instance object, BitSet attributes) {
        onObject(object, view -> ownership().acquire(view, attributes, new Wish(false, Bytes.EMPTY)));
    }

    @Override
    public void offer(Instance object, BitSet attributes, Bytes tag) {
        onObject(object, view -> ownership().offer(view, attributes, tag));
    }

    @Override
    public void cancelOffer(Instance object, BitSet attributes) {
        onObject(object, view -> ownership().cancelOffer(view, attributes));
    }

    @Override
    public BitSet confirmOffer(Instance object, BitSet attributes, Bytes tag) {
        BitSet taken = new BitSet();
        onObject(object, view -> taken.or(ownership().confirmOffer(view, attributes, tag)));
        return taken;
    }

    @Override
    public void denyRelease(Instance object, BitSet attributes) {
        onObject(object, view -> ownership().denyRelease(view, attributes));
    }

    @Override
    public Optional<String> ownerOf(Instance object, int attribute) {
        View view = (View) object;
        return seat().query(() -> Optional.ofNullable(
                        view.object().ownerOf(view.knownAs().member(attribute)))
                .filter(owner -> !view.hasEnded())
                .map(Federate::name));
    }

    @Override
    public void cancelAcquisition(Instance object, BitSet attributes) {
        onObject(object, view -> ownership().cancel(view, attributes));
    }

    @Override
    public void divest(Instance object, BitSet attributes) {
        onObject(object, view -> ownership().divest(view, attributes));
    }

    @Override
    public BitSet divestIfWanted(Instance object, BitSet attributes) {
        BitSet taken = new BitSet();
        onObject(object, view -> taken.or(ownership().divestIfWanted(view, attributes)));
        return taken;
    }

    /** A federate cannot know that an object has been deleted, or has left its regions, until it has been told. */
    private void onObject(Instance object, Consumer<View> service) {
        View view = (View) object;
        seat().run(() -> {
            if (!view.hasEnded()) {
                service.accept(view);
            }
        });
    }

    private Seat seat() {
        if (seat == null) {
            throw new RtiException("This federate is not a member of a federation");
        }
        return seat;
    }

    private void checkNotJoined() {
        if (seat != null) {
            throw new RtiException("\"" + seat.federate().name() + "\" is still a member of a federation");
        }
    }

    private Federate federate() {
        return seat().federate();
    }

    private ObjectServices objects() {
        return seat().execution().objects();
    }

    private OwnershipServices ownership() {
        return objects().ownership();
    }

    private MessageServices messages() {
        return seat().execution().messages();
    }

    private DeclaredClass objectClass(int number) {
        return federate().objectClasses().get(number);
    }

    private DeclaredClass interactionClass(int number) {
        return federate().interactionClasses().get(number);
    }

    private static @Nullable Region regionOrNone(@Nullable RtiRegion handle) {
        return handle == null ? null : RegionHandle.regionOf(handle);
    }

    private static List<Region> regionsOf(List<RtiRegion> handles) {
        return handles.stream().map(RegionHandle::regionOf).toList();
    }
}
