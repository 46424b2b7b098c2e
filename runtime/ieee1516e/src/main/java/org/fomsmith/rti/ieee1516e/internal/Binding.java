package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.RtiFactory;
import hla.rti1516e.exceptions.ConnectionFailed;
import hla.rti1516e.exceptions.FederatesCurrentlyJoined;
import hla.rti1516e.exceptions.FederationExecutionDoesNotExist;
import hla.rti1516e.exceptions.NotConnected;
import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Peer;
import org.fomsmith.runtime.internal.port.Resignations;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.port.SyncPort;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** The port on the standard API. It names each service for the message of a failure, and hands it to the part that has it. */
public final class Binding implements Rti {

    private final Joiner joiner;

    Binding(RtiFactory factory, Connector.Connection settings) {
        try {
            this.joiner = new Joiner(factory, settings);
        } catch (RTIexception e) {
            String where =
                    settings.localSettings().isEmpty() ? "" : " with the settings \"" + settings.localSettings() + "\"";
            throw Calls.failure(
                    e instanceof ConnectionFailed ? RtiException.Reason.UNAVAILABLE : RtiException.Reason.REFUSED,
                    "connect to " + factory.rtiName() + where,
                    e);
        }
    }

    /** Connects to the named RTI, or to the only one. */
    public static Rti connect(@Nullable String rtiName, Connector.Connection settings) {
        return new Binding(Factories.find(rtiName), settings);
    }

    @Override
    public boolean join(Membership membership, boolean create) {
        boolean interrupted = Thread.currentThread().isInterrupted();
        try {
            return joiner.join(membership, create);
        } catch (RTIexception e) {
            throw Calls.failure(
                    e instanceof NotConnected || Saves.isUnderWay(e)
                            ? RtiException.Reason.UNAVAILABLE
                            : RtiException.Reason.REFUSED,
                    "join \"" + membership.federation() + "\"",
                    e);
        } finally {
            Calls.restoreInterrupt(interrupted);
        }
    }

    @Override
    public void resign(ResignAction action) {
        // An overflow ends all other services, but the peers must still hear that this federate has gone.
        link().calls().runEvenIfLost("resign with", action, () -> {
            boolean deletesItself =
                    Resignations.deletesObjects(action) && !link().vendor().deletesOnResign();
            if (deletesItself) {
                link().objects().deleteOwn();
            }
            // Each peer would delete the objects again at once, ahead of the messages that are waiting there for their
            // time.
            ResignAction rest = deletesItself && link().time().isRegulating()
                    ? ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES
                    : action;
            if (rest == ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES) {
                // The runtime relies on this action, which is refused while a request for attributes is open.
                link().attributes().cancelAllAcquisitions();
            }
            link().rti().resignFederationExecution(hla.rti1516e.ResignAction.valueOf(rest.name()));
        });
    }

    @Override
    public boolean destroy(String federation) {
        try {
            link().rti().destroyFederationExecution(federation);
            return true;
        } catch (FederatesCurrentlyJoined | FederationExecutionDoesNotExist e) {
            return false;
        } catch (RTIexception e) {
            throw Calls.failure("destroy \"" + federation + "\"", e);
        }
    }

    @Override
    public void disconnect() {
        try {
            link().vendor().disconnect();
        } catch (RTIexception e) {
            throw Calls.failure("disconnect", e);
        }
    }

    @Override
    public @Nullable BitSet resolveObjectClass(int objectClass, String name, List<String> attributes) {
        return call("look up", name, () -> link().declarations().resolveObjectClass(objectClass, name, attributes))
                .orElse(null);
    }

    @Override
    public @Nullable BitSet resolveInteractionClass(int interactionClass, String name, List<String> parameters) {
        return call(
                        "look up",
                        name,
                        () -> link().declarations().resolveInteractionClass(interactionClass, name, parameters))
                .orElse(null);
    }

    @Override
    public void publishObjectClass(int objectClass, @Nullable BitSet attributes) {
        run(
                "publish",
                objectClassName(objectClass),
                () -> link().declarations().publishObjectClass(objectClass, attributes));
    }

    @Override
    public void subscribeObjectClass(int objectClass, @Nullable BitSet attributes, List<RtiRegion> regions) {
        run("subscribe to", objectClassName(objectClass), () -> {
            if (link().vendor().discoversDeletedObjects()) {
                link().answers().take();
            }
            link().declarations().subscribeObjectClass(objectClass, attributes, regions(regions));
            ObjectClassHandle type = link().known().objectClasses.get(objectClass).handle;
            if (link().roster().watches(type)) {
                // The RTI has discovered these already, for the roster.
                Map.copyOf(link().roster().members)
                        .forEach((object, member) -> link().inbox().discover(object, type, member.instanceName, null));
            }
        });
    }

    @Override
    public void publishInteractionClass(int interactionClass, boolean published) {
        run(
                "publish",
                interactionClass(interactionClass).name,
                () -> link().declarations().publishInteractionClass(interactionClass, published));
    }

    @Override
    public void subscribeInteractionClass(int interactionClass, boolean subscribed, List<RtiRegion> regions) {
        run(
                "subscribe to",
                interactionClass(interactionClass).name,
                () -> link().declarations().subscribeInteractionClass(interactionClass, subscribed, regions(regions)));
    }

    @Override
    public Instance register(int objectClass, @Nullable String name, @Nullable RtiRegion region) {
        return call(
                "register an object of",
                objectClassName(objectClass),
                () -> link().objects().register(objectClass, name, (KnownRegion) region));
    }

    @Override
    public void update(Instance object, MemberValues values, byte[] tag, long time) {
        runOn(
                object,
                "update",
                () -> link().objects()
                        .update(
                                (KnownObject) object,
                                values,
                                link().time().tag(tag, time),
                                link().time().timestamp(time)));
    }

    @Override
    public void delete(Instance object, byte[] tag, long time) {
        run(
                "delete",
                object.name(),
                () -> link().objects()
                        .delete(
                                (KnownObject) object,
                                link().time().tag(tag, time),
                                link().time().timestamp(time)));
    }

    @Override
    public void forget(Instance object) {
        run("forget", object.name(), () -> link().objects().forget((KnownObject) object));
    }

    @Override
    public void send(int interactionClass, MemberValues values, byte[] tag, long time, @Nullable RtiRegion region) {
        ClassHandles<InteractionClassHandle, ParameterHandle> type = interactionClass(interactionClass);
        run(
                "send",
                type.name,
                () -> InteractionServices.send(
                        link().rti(),
                        type,
                        values,
                        link().time().tag(tag, time),
                        link().time().timestamp(time),
                        (KnownRegion) region));
    }

    @Override
    public void checkTag(Bytes tag) {
        link().vendor().checkTag(tag);
    }

    @Override
    public RtiRegion createRegion(List<Range> ranges) {
        if (!link().vendor().hasRegions()) {
            throw new RtiException(
                    RtiException.Reason.UNSUPPORTED,
                    "Cannot make the region " + ranges + ": Portico ignores the services for regions.",
                    null);
        }
        return call("make the region", ranges, () -> new KnownRegion(link().rti(), link().calls(), ranges));
    }

    @Override
    public boolean appliesToAttributes(RtiRegion region, int objectClass, BitSet attributes) {
        ClassHandles<ObjectClassHandle, AttributeHandle> type =
                link().known().objectClasses.get(objectClass);
        return !call("look up the dimensions of", type.name, () -> ((KnownRegion) region).applying(type, attributes))
                .isEmpty();
    }

    @Override
    public boolean appliesToInteraction(RtiRegion region, int interactionClass) {
        ClassHandles<InteractionClassHandle, ParameterHandle> type = interactionClass(interactionClass);
        return call("look up the dimensions of", type.name, () -> ((KnownRegion) region).appliesTo(type.handle));
    }

    @Override
    public TimePort time() {
        return link().time();
    }

    @Override
    public SyncPort syncPoints() {
        return new SyncServices(link().rti(), link().calls());
    }

    @Override
    public List<Peer> peers() {
        return call("list", "the federates", link().roster()::peers);
    }

    @Override
    public void askPeers() {
        run("ask", "the federates for their times", link().roster()::ask);
    }

    @Override
    public void await(Duration longest) {
        if (link().inbox().arrivals.isEmpty()) {
            run("wait for", "callbacks", () -> link().vendor().await(longest));
        }
    }

    @Override
    public void poll(Queue<Callback> queue) {
        Link link = link();
        run("take", "callbacks", () -> {
            // What has come on another thread must not overtake the messages that were queued before it.
            int fromOtherThreads = link.inbox().arrivals.countFromOtherThreads();
            link.transfers().poll(link.answers().taking());
            if (link.inbox().arrivals.countFromOtherThreads() > fromOtherThreads) {
                fromOtherThreads = link.inbox().arrivals.countFromOtherThreads();
                link.answers().take();
            }
            link.inbox().arrivals.takeFromOtherThreads(fromOtherThreads);
            link.inbox().arrivals.drainTo(queue);
            link.objects().forgetOutOfScope(queue);
        });
    }

    @Override
    public void requestClassUpdate(int objectClass, BitSet attributes) {
        run(
                "request values of",
                objectClassName(objectClass),
                () -> link().attributes().requestClassUpdate(objectClass, attributes));
    }

    @Override
    public void requestUpdate(Instance object, BitSet attributes) {
        runOn(object, "request values of", () -> link().attributes().requestUpdate((KnownObject) object, attributes));
    }

    @Override
    public void acquire(Instance object, BitSet attributes) {
        runOn(object, "acquire attributes of", () -> link().attributes().acquire((KnownObject) object, attributes));
    }

    @Override
    public void cancelAcquisition(Instance object, BitSet attributes) {
        runOn(
                object,
                "cancel an acquisition of",
                () -> link().attributes().cancelAcquisition((KnownObject) object, attributes));
    }

    @Override
    public void divest(Instance object, BitSet attributes) {
        runOn(object, "release attributes of", () -> link().attributes().divest((KnownObject) object, attributes));
    }

    private Link link() {
        return joiner.link();
    }

    private String objectClassName(int number) {
        return link().known().objectClasses.get(number).name;
    }

    private ClassHandles<InteractionClassHandle, ParameterHandle> interactionClass(int number) {
        return link().known().interactionClasses.get(number);
    }

    private static List<KnownRegion> regions(List<RtiRegion> regions) {
        return regions.stream().map(KnownRegion.class::cast).toList();
    }

    private void run(String verb, Object subject, Calls.Action action) {
        link().calls().run(verb, subject, action);
    }

    private void runOn(Instance object, String verb, Calls.Action action) {
        link().calls().runOn((KnownObject) object, verb, action);
    }

    private <T> T call(String verb, Object subject, Vendor.Service<T> service) {
        return link().calls().call(verb, subject, service);
    }
}
