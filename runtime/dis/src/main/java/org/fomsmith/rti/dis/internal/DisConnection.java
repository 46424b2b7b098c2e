package org.fomsmith.rti.dis.internal;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.fomsmith.rti.dis.internal.exercise.Declarations;
import org.fomsmith.rti.dis.internal.exercise.Events;
import org.fomsmith.rti.dis.internal.exercise.OwnEntities;
import org.fomsmith.rti.dis.internal.exercise.Receiver;
import org.fomsmith.rti.dis.internal.exercise.RemoteEntities;
import org.fomsmith.rti.dis.internal.exercise.Transmitter;
import org.fomsmith.rti.dis.internal.net.Settings;
import org.fomsmith.rti.dis.internal.net.Sockets;
import org.fomsmith.rti.dis.internal.pairing.Edition;
import org.fomsmith.rti.dis.internal.pairing.EntityFields;
import org.fomsmith.rti.dis.internal.pairing.Family;
import org.fomsmith.rti.dis.internal.pdu.Tally;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.PeerPort;
import org.fomsmith.runtime.internal.port.Resignations;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.port.SyncPort;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** One federate on DIS. It has no thread: heartbeats go and datagrams are read when the runtime polls. */
public final class DisConnection implements Rti, WithoutOwnership {
    private static final Lacking LACKING = new Lacking();

    private final Edition edition;
    private final InstantSource clock;
    private final Sockets sockets;
    private final Tally tally = new Tally();
    private final Declarations objectClasses = new Declarations();
    private final Declarations interactionClasses = new Declarations();
    private final Queue<Callback> callbacks = new ArrayDeque<>();
    private final OwnEntities own;
    private final RemoteEntities remote;
    private final Events events;
    private final Receiver receiver;
    private String name = "";
    /** Discoveries wait for the next poll, as a subclass may be subscribed to next. */
    private boolean hasNewSubscription;

    DisConnection(Settings settings, Edition edition, InstantSource clock) {
        this.edition = edition;
        this.clock = clock;
        sockets = new Sockets(settings);
        EntityFields fields = new EntityFields(edition);
        Transmitter transmitter = new Transmitter(settings, sockets, tally);
        own = new OwnEntities(settings, fields, transmitter, clock);
        remote = new RemoteEntities(settings, edition, fields, objectClasses, callbacks, clock);
        events = new Events(edition, own, interactionClasses, transmitter, callbacks);
        receiver = new Receiver(settings, own, remote, events, tally, clock);
    }

    public Tally tally() {
        return tally;
    }

    @Override
    public boolean join(Membership membership, boolean create) {
        name = membership.federateName();
        return false;
    }

    @Override
    public void setAutomaticResign(ResignAction action) {
        // The entities of a federate that has crashed fall silent, and time out.
    }

    @Override
    public void resign(ResignAction action) {
        events.sendWaiting();
        if (Resignations.deletesObjects(action)) {
            own.deleteAll();
        }
        tally.losses()
                .ifPresent(
                        losses -> LOG.log(System.Logger.Level.INFO, "\"" + name + "\" has left out PDUs: " + losses));
    }

    @Override
    public boolean destroy(String federation) {
        return false;
    }

    @Override
    public void disconnect() {
        sockets.close();
    }

    @Override
    public @Nullable BitSet resolveObjectClass(int objectClass, String className, List<String> attributes) {
        return Family.ofClass(className).isPresent() ? objectClasses.define(objectClass, className, attributes) : null;
    }

    @Override
    public @Nullable BitSet resolveInteractionClass(int interactionClass, String className, List<String> parameters) {
        return events.carries(className) ? interactionClasses.define(interactionClass, className, parameters) : null;
    }

    @Override
    public String adviceOnLackingClass() {
        return "DIS carries platforms, life forms, munitions, WeaponFire, MunitionDetonation, Collision, StartResume, StopFreeze and Acknowledge. Keep to those";
    }

    @Override
    public void publishObjectClass(int objectClass, @Nullable BitSet attributes) {
        // DIS declares nothing.
    }

    @Override
    public void subscribeObjectClass(int objectClass, @Nullable BitSet attributes, List<RtiRegion> regions) {
        objectClasses.subscribe(objectClass, attributes);
        hasNewSubscription = true;
    }

    @Override
    public void publishInteractionClass(int interactionClass, boolean published) {
        // DIS declares nothing.
    }

    @Override
    public void subscribeInteractionClass(int interactionClass, boolean subscribed, List<RtiRegion> regions) {
        interactionClasses.subscribe(interactionClass, subscribed ? new BitSet() : null);
    }

    @Override
    public Instance register(int objectClass, @Nullable String objectName, @Nullable RtiRegion region) {
        return own.register(objectClasses.get(objectClass), objectName);
    }

    @Override
    public void update(Instance object, MemberValues values, byte[] tag, long time) {
        own.update(object, values, edition.timeIn(tag, clock.instant()));
    }

    @Override
    public void delete(Instance object, byte[] tag, long time) {
        events.sendWaiting();
        own.delete(object);
    }

    @Override
    public void forget(Instance object) {
        remote.forget(object);
        hasNewSubscription = true;
    }

    @Override
    public void requestUpdate(Instance object, BitSet attributes) {
        remote.answer(object, attributes);
    }

    @Override
    public void requestClassUpdate(int objectClass, BitSet attributes) {
        remote.answerAll(objectClasses.get(objectClass), attributes);
    }

    @Override
    public void send(int interactionClass, MemberValues values, byte[] tag, long time, @Nullable RtiRegion region) {
        events.send(interactionClasses.get(interactionClass), values, edition.timeIn(tag, clock.instant()));
    }

    @Override
    public void checkTag(Bytes tag) {
        throw Lacking.lacking("place for a user's tag");
    }

    @Override
    public RtiRegion createRegion(List<Range> ranges) {
        throw Lacking.lacking("regions");
    }

    @Override
    public boolean appliesToAttributes(RtiRegion region, int objectClass, BitSet attributes) {
        throw Lacking.lacking("regions");
    }

    @Override
    public boolean appliesToInteraction(RtiRegion region, int interactionClass) {
        throw Lacking.lacking("regions");
    }

    @Override
    public Optional<String> ownerOf(Instance object, int attribute) {
        return RemoteEntities.senderOf(object).or(() -> Optional.of(name));
    }

    @Override
    public TimePort time() {
        return LACKING;
    }

    @Override
    public SyncPort syncPoints() {
        return LACKING;
    }

    @Override
    public PeerPort peers() {
        return LACKING;
    }

    @Override
    public SavePort saves() {
        return LACKING;
    }

    @Override
    public SavedHandles savedHandles() {
        throw Lacking.lacking("saves");
    }

    @Override
    public void await(Duration longest) {
        if (callbacks.isEmpty()) {
            Duration untilHeartbeat = own.nextHeartbeat()
                    .map(due -> Duration.between(clock.instant(), due))
                    .orElse(longest);
            sockets.await(Collections.min(List.of(longest, untilHeartbeat)));
        }
    }

    @Override
    public void poll(Queue<Callback> queue) {
        events.sendWaiting();
        own.sendHeartbeats();
        if (hasNewSubscription) {
            hasNewSubscription = false;
            remote.discoverAll();
        }
        sockets.receive(receiver::take);
        remote.removeSilent();
        queue.addAll(callbacks);
        callbacks.clear();
    }
}
