package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.RtiFactory;
import hla.rti1516e.exceptions.FederatesCurrentlyJoined;
import hla.rti1516e.exceptions.FederationExecutionDoesNotExist;
import hla.rti1516e.exceptions.RTIexception;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** The port on the standard API. It words the RTI's exceptions, and repairs lost declarations around each service. */
public final class Binding implements Rti {
    private interface Action {
        void run() throws RTIexception;
    }

    private final Joiner joiner;

    Binding(RtiFactory factory, Connector.Connection settings) {
        try {
            this.joiner = new Joiner(factory, settings);
        } catch (RTIexception e) {
            String where =
                    settings.localSettings().isEmpty() ? "" : " with the settings \"" + settings.localSettings() + "\"";
            throw failure("connect to " + factory.rtiName() + where, e);
        }
    }

    /** Connects to the named RTI, or to the only one. */
    public static Rti connect(@Nullable String rtiName, Connector.Connection settings) {
        return new Binding(Factories.find(rtiName), settings);
    }

    @Override
    public boolean join(Membership membership, boolean create) {
        try {
            return joiner.join(membership, create);
        } catch (RTIexception e) {
            throw failure("join \"" + membership.federation() + "\"", e);
        }
    }

    @Override
    public void resign(ResignAction action) {
        run("resign with", action, () -> {
            if (action.deletesObjects() && !link().vendor().deletesOnResign()) {
                link().objects().deleteOwn();
            }
            link().rti().resignFederationExecution(hla.rti1516e.ResignAction.valueOf(action.name()));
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
            throw failure("destroy \"" + federation + "\"", e);
        }
    }

    @Override
    public void disconnect() {
        try {
            link().vendor().disconnect();
        } catch (RTIexception e) {
            throw failure("disconnect", e);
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
    public void subscribeObjectClass(int objectClass, @Nullable BitSet attributes) {
        run("subscribe to", objectClassName(objectClass), () -> {
            if (link().vendor().discoversDeletedObjects()) {
                link().vendor().evoke(link().declarations()::repair);
            }
            link().declarations().subscribeObjectClass(objectClass, attributes);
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
    public void subscribeInteractionClass(int interactionClass, boolean subscribed) {
        run(
                "subscribe to",
                interactionClass(interactionClass).name,
                () -> link().declarations().subscribeInteractionClass(interactionClass, subscribed));
    }

    @Override
    public Instance register(int objectClass, @Nullable String name) {
        return call(
                "register an object of",
                objectClassName(objectClass),
                () -> link().objects().register(objectClass, name));
    }

    @Override
    public void update(Instance object, MemberValues values, byte[] tag) {
        run("update", object.name(), () -> link().objects().update((KnownObject) object, values, tag));
    }

    @Override
    public void delete(Instance object, byte[] tag) {
        run("delete", object.name(), () -> link().objects().delete((KnownObject) object, tag));
    }

    @Override
    public void forget(Instance object) {
        run("forget", object.name(), () -> link().objects().forget((KnownObject) object));
    }

    @Override
    public void send(int interactionClass, MemberValues values, byte[] tag) {
        ClassHandles<InteractionClassHandle, ParameterHandle> type = interactionClass(interactionClass);
        run("send", type.name, () -> {
            ParameterHandleValueMap map =
                    link().rti().getParameterHandleValueMapFactory().create(values.size());
            link().rti().sendInteraction(type.handle, type.fill(map, values), tag);
        });
    }

    @Override
    public void poll(Queue<Callback> queue) {
        run("take", "callbacks", () -> link().vendor().evoke(link().declarations()::repair));
        run("repeat", "requests for ownership", () -> link().attributes().repeatCrossedRequests());
        link().inbox().drainTo(queue);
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
        run(
                "request values of",
                object.name(),
                () -> link().attributes().requestUpdate((KnownObject) object, attributes));
    }

    @Override
    public void acquire(Instance object, BitSet attributes) {
        run(
                "acquire attributes of",
                object.name(),
                () -> link().attributes().acquire((KnownObject) object, attributes));
    }

    @Override
    public void cancelAcquisition(Instance object, BitSet attributes) {
        run(
                "cancel an acquisition of",
                object.name(),
                () -> link().attributes().cancelAcquisition((KnownObject) object, attributes));
    }

    @Override
    public void divest(Instance object, BitSet attributes) {
        run("release attributes of", object.name(), () -> link().attributes().divest((KnownObject) object, attributes));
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

    private void run(String verb, Object subject, Action action) {
        call(verb, subject, () -> {
            action.run();
            return subject;
        });
    }

    /** Declarations can be lost between the repair and the call, so a call that fails after a loss is made again. */
    private <T> T call(String verb, Object subject, Vendor.Service<T> service) {
        try {
            link().declarations().repair();
            while (true) {
                try {
                    return service.call();
                } catch (RTIexception e) {
                    if (!link().declarations().repair()) {
                        throw e;
                    }
                }
            }
        } catch (RTIexception e) {
            throw failure(verb + " " + subject, e);
        }
    }

    private static RtiException failure(String what, RTIexception cause) {
        return new RtiException(
                "Cannot " + what + ": " + cause.getClass().getSimpleName() + ": " + cause.getMessage(), cause);
    }
}
