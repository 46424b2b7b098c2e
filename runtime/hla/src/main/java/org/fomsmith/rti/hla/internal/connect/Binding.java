package org.fomsmith.rti.hla.internal.connect;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Service;
import org.fomsmith.rti.hla.internal.handles.ClassHandles;
import org.fomsmith.rti.hla.internal.handles.KnownObject;
import org.fomsmith.rti.hla.internal.services.Calls;
import org.fomsmith.rti.hla.internal.services.RegionServices;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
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

/** The port on an RTI of any edition. It names each service for the message of a failure, and hands it to the part that has it. */
public final class Binding implements Rti {

    private final Joiner joiner;

    /** Connects. Each call of the service must give a new ambassador. */
    public Binding(String rtiName, Service<Api> ambassadors, Connector.Connection settings) {
        try {
            this.joiner = new Joiner(ambassadors, settings);
        } catch (Refusal e) {
            String where =
                    settings.localSettings().isEmpty() ? "" : " with the settings \"" + settings.localSettings() + "\"";
            throw e.toFailure(
                    e.is(Refusal.Kind.CONNECTION_FAILED)
                            ? RtiException.Reason.UNAVAILABLE
                            : RtiException.Reason.REFUSED,
                    "connect to " + rtiName + where);
        }
    }

    @Override
    public boolean join(Membership membership, boolean create) {
        boolean interrupted = Thread.currentThread().isInterrupted();
        try {
            return joiner.join(membership, create);
        } catch (Refusal e) {
            throw e.toFailure(
                    e.is(Refusal.Kind.NOT_CONNECTED, Refusal.Kind.SAVE_UNDER_WAY)
                            ? RtiException.Reason.UNAVAILABLE
                            : RtiException.Reason.REFUSED,
                    "join \"" + membership.federation() + "\"");
        } finally {
            Calls.restoreInterrupt(interrupted);
        }
    }

    @Override
    public void resign(ResignAction action) {
        // An overflow ends all other services, but the peers must still hear that this federate has gone.
        link().calls().runEvenIfLost("resign with", action, () -> link().resign(action));
    }

    @Override
    public void setAutomaticResign(ResignAction action) {
        run(
                "set the automatic resign action",
                action,
                () -> link().vendor().joining().setAutomaticResign(action));
    }

    @Override
    public boolean destroy(String federation) {
        try {
            link().api().federation().destroy(federation);
            return true;
        } catch (Refusal e) {
            if (e.is(Refusal.Kind.FEDERATION_HAS_MEMBERS, Refusal.Kind.NO_SUCH_FEDERATION)) {
                return false;
            }
            throw e.toFailure("destroy \"" + federation + "\"");
        }
    }

    @Override
    public void disconnect() {
        try {
            link().vendor().joining().disconnect();
        } catch (Refusal e) {
            throw e.toFailure("disconnect");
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
            if (link().vendor().declaring().discoversDeletedObjects()) {
                link().answers().take();
            }
            ClassHandles type = link().handles().objectClasses().get(objectClass);
            Set<KnownRegion> before = type.within().keySet();
            link().declarations().subscribeObjectClass(objectClass, attributes, regions(regions));
            link().scopes().onSubscribed(type, before);
            link().inbox().discoverFederates(type.handle());
        });
    }

    @Override
    public void publishInteractionClass(int interactionClass, boolean published) {
        run(
                "publish",
                interactionClass(interactionClass).name(),
                () -> link().declarations().publishInteractionClass(interactionClass, published));
    }

    @Override
    public void subscribeInteractionClass(int interactionClass, boolean subscribed, List<RtiRegion> regions) {
        run(
                "subscribe to",
                interactionClass(interactionClass).name(),
                () -> link().declarations().subscribeInteractionClass(interactionClass, subscribed, regions(regions)));
    }

    @Override
    public Instance register(int objectClass, @Nullable String name, @Nullable RtiRegion region) {
        return call(
                "register an object of",
                objectClassName(objectClass),
                () -> link().objects().register(objectClass, name, handlesOf(region)));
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
        run("delete", object.name(), () -> link().delete((KnownObject) object, tag, time));
    }

    @Override
    public void forget(Instance object) {
        run("forget", object.name(), () -> link().objects().forget((KnownObject) object));
    }

    @Override
    public void send(int interactionClass, MemberValues values, byte[] tag, long time, @Nullable RtiRegion region) {
        ClassHandles type = interactionClass(interactionClass);
        run(
                "send",
                type.name(),
                () -> link().api()
                        .objects()
                        .send(
                                type.handle(),
                                values,
                                type::member,
                                link().time().tag(tag, time),
                                link().time().timestamp(time),
                                handlesOf(region)));
    }

    @Override
    public void checkTag(Bytes tag) {
        link().vendor().tagging().check(tag);
    }

    @Override
    public boolean carriesBinaryTags() {
        return link().vendor().tagging().carriesBinary();
    }

    @Override
    public RtiRegion createRegion(List<Range> ranges) {
        link().vendor().declaring().checkHasRegions(ranges);
        return call(
                "make the region",
                ranges,
                () -> new RegionServices(
                        link().api().declarations().createRegion(ranges), link().calls(), link().scopes()));
    }

    @Override
    public boolean appliesToAttributes(RtiRegion region, int objectClass, BitSet attributes) {
        ClassHandles type = link().handles().objectClasses().get(objectClass);
        return !call(
                        "look up the dimensions of",
                        type.name(),
                        () -> type.applying(RegionServices.unwrap(region), attributes))
                .isEmpty();
    }

    @Override
    public boolean appliesToInteraction(RtiRegion region, int interactionClass) {
        ClassHandles type = interactionClass(interactionClass);
        return call(
                "look up the dimensions of",
                type.name(),
                () -> RegionServices.unwrap(region).appliesTo(type.handle()));
    }

    @Override
    public TimePort time() {
        return link().time();
    }

    @Override
    public SyncPort syncPoints() {
        return link().syncPoints();
    }

    @Override
    public PeerPort peers() {
        return link().peers();
    }

    @Override
    public void await(Duration longest) {
        if (!link().saves().hasNews()
                && (link().arrivals().isEmpty() || link().answers().saves().isUnderWay())) {
            run("wait for", "callbacks", () -> link().answers().await(longest));
        }
    }

    @Override
    public void poll(Queue<Callback> queue) {
        run("take", "callbacks", () -> link().poll(queue));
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
    public void acquire(Instance object, BitSet attributes, Bytes tag) {
        runOn(
                object,
                "acquire attributes of",
                () -> link().attributes().acquire((KnownObject) object, attributes, tag));
    }

    @Override
    public void acquireIfAvailable(Instance object, BitSet attributes) {
        runOn(
                object,
                "acquire attributes of",
                () -> link().attributes().acquireIfAvailable((KnownObject) object, attributes));
    }

    @Override
    public void offer(Instance object, BitSet attributes, Bytes tag) {
        runOn(object, "offer attributes of", () -> link().attributes().offer((KnownObject) object, attributes, tag));
    }

    @Override
    public void cancelOffer(Instance object, BitSet attributes) {
        runOn(object, "withdraw an offer of", () -> link().attributes().cancelOffer((KnownObject) object, attributes));
    }

    @Override
    public BitSet confirmOffer(Instance object, BitSet attributes, Bytes tag) {
        BitSet taken = new BitSet();
        runOn(
                object,
                "hand over attributes of",
                () -> taken.or(link().attributes().confirmOffer((KnownObject) object, attributes, tag)));
        return taken;
    }

    @Override
    public void denyRelease(Instance object, BitSet attributes) {
        runOn(object, "refuse a request for", () -> link().attributes().denyRelease((KnownObject) object, attributes));
    }

    @Override
    public Optional<String> ownerOf(Instance object, int attribute) {
        List<String> owner = new ArrayList<>(1);
        runOn(
                object,
                "ask who owns",
                () -> link().attributes()
                        .ownerOf((KnownObject) object, attribute)
                        .ifPresent(owner::add));
        return owner.stream().findFirst();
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

    @Override
    public SavePort saves() {
        return link().saves();
    }

    @Override
    public SavedHandles savedHandles() {
        return link().savedHandles();
    }

    @Override
    public BitSet divestIfWanted(Instance object, BitSet attributes) {
        BitSet taken = new BitSet();
        runOn(
                object,
                "hand over attributes of",
                () -> taken.or(link().attributes().divestIfWanted((KnownObject) object, attributes)));
        return taken;
    }

    public Api api() {
        return link().api();
    }

    /** The name of an object that the runtime knows. */
    public Optional<String> nameOf(Object handle) {
        return Optional.ofNullable(link().handles().find(handle)).map(KnownObject::name);
    }

    private Link link() {
        return joiner.link();
    }

    private String objectClassName(int number) {
        return link().handles().objectClasses().get(number).name();
    }

    private ClassHandles interactionClass(int number) {
        return link().handles().interactionClasses().get(number);
    }

    private static List<KnownRegion> regions(List<RtiRegion> regions) {
        return regions.stream().map(RegionServices::unwrap).toList();
    }

    private static @Nullable KnownRegion handlesOf(@Nullable RtiRegion region) {
        return region == null ? null : RegionServices.unwrap(region);
    }

    private void run(String verb, Object subject, Calls.Action action) {
        link().calls().run(verb, subject, action);
    }

    private void runOn(Instance object, String verb, Calls.Action action) {
        link().calls().runOn((KnownObject) object, verb, action);
    }

    private <T> T call(String verb, Object subject, Service<T> service) {
        return link().calls().call(verb, subject, service);
    }
}
