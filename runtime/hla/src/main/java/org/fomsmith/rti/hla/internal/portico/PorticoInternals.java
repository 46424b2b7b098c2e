package org.fomsmith.rti.hla.internal.portico;

import static java.util.Objects.requireNonNull;
import static org.fomsmith.rti.hla.internal.portico.Reflection.call;
import static org.fomsmith.rti.hla.internal.portico.Reflection.invoke;
import static org.fomsmith.rti.hla.internal.portico.Reflection.method;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/**
 * The few things in Portico that the standard API cannot reach.
 */
final class PorticoInternals {
    private final Object lrc;
    private final Object state;
    private final Method getFom;
    private final Method getTimeManager;
    private final Method getLbts;

    PorticoInternals(Object ambassador) {
        this.lrc = call(call(ambassador, "getHelper"), "getLrc");
        this.state = call(lrc, "getState");
        this.getFom = method(state, "getFOM", 0);
        getFom.setAccessible(true);
        this.getTimeManager = method(state, "getTimeManager", 0);
        this.getLbts = Reflection.methodOf(getTimeManager.getReturnType(), "getLBTS", 0);
    }

    Object connection() {
        return call(lrc, "getConnection");
    }

    boolean isJvmConnection() {
        return connection().getClass().getSimpleName().equals("JVMConnection");
    }

    /** Null before joining and after resigning. */
    @Nullable
    Object objectModel() {
        return invoke(getFom, state);
    }

    /**
     * In one JVM a late joiner is handed the owners' own records of their objects, and notes in them the class that it has
     * discovered them as. Copies, made as the network connection makes them, keep late joiners from undoing each other.
     */
    void copySharedInstances() {
        Object repository = call(state, "getRepository");
        Object[] shared = ((Collection<?>) call(repository, "getAllUndiscoveredInstances"))
                .stream()
                        .filter(instance ->
                                !call(instance, "getName").toString().startsWith("MOM."))
                        .toArray();
        if (shared.length > 0) {
            Method add = method(repository, "addUndiscoveredInstance", 1);
            for (Object copy : deepCopy(shared)) {
                invoke(add, repository, copy);
            }
            // Joining has cleared the class in the owners' records, and they would no longer answer requests for that
            // class.
            for (Object original : shared) {
                invoke(method(original, "setDiscoveredType", 1), original, call(original, "getRegisteredType"));
            }
        }
    }

    /** Points the known objects at the classes of a model that has replaced theirs, under which the new declarations are kept. */
    void rebindInstances() {
        Object model = requireNonNull(objectModel());
        Map<Object, Object> classes = new HashMap<>();
        ((Collection<?>) call(model, "getAllObjectClasses"))
                .forEach(type -> classes.put(call(type, "getHandle"), type));
        for (Object instance : (Collection<?>) call(call(state, "getRepository"), "getAllInstances")) {
            Object type = classes.get(call(instance, "getDiscoveredClassHandle"));
            if (type != null) {
                invoke(method(instance, "setDiscoveredType", 1), instance, type);
            }
        }
    }

    PorticoRepository repository() {
        return new PorticoRepository(state);
    }

    PorticoFederates federates() {
        return new PorticoFederates(state);
    }

    /** The least bound of the regulators as this federate has heard them, or the largest double where there is none. */
    double lowestBound() {
        return (Double) requireNonNull(invoke(getLbts, requireNonNull(invoke(getTimeManager, state))));
    }

    int federateHandle() {
        return (Integer) call(state, "getFederateHandle");
    }

    Object timeStatus() {
        return call(state, "getTimeStatus");
    }

    PorticoOwnershipWire ownershipWire(PorticoDepartures departures) {
        return new PorticoOwnershipWire(lrc, departures, isJvmConnection());
    }

    PorticoQueue queue(PorticoOwnershipWire ownership, PorticoDepartures departures) {
        return new PorticoQueue(call(state, "getQueue"), ownership, departures::noteDelivery);
    }

    /** How long Portico waits for a peer's word between processes. */
    Duration responseTimeout() {
        Class<?> configuration = Reflection.load(lrc, "org.portico.bindings.jgroups.Configuration");
        return Duration.ofMillis((Long)
                requireNonNull(invoke(Reflection.methodOf(configuration, "getResponseTimeout", 0), configuration)));
    }

    /** Lets a constrained federate have each message as soon as the regulators have reached its time. No peer is told. */
    void receiveWithoutRequests() {
        Object status = timeStatus();
        invoke(method(status, "setRequestedTime", 1), status, Double.MAX_VALUE);
    }

    Path saveFile(String label) {
        Class<?> constants = Reflection.load(state, "org.portico.lrc.PorticoConstants");
        return Path.of(String.valueOf(invoke(
                Reflection.methodOf(constants, "getSaveLocation", 2),
                constants,
                label,
                call(state, "getFederateName"))));
    }

    /** Portico's own list of the parts that it saves. */
    @SuppressWarnings("unchecked") // Its elements are of an interface that is not there at compile time.
    List<Object> savedParts() {
        return (List<Object>) Reflection.read(call(state, "getManifest"), "targets");
    }

    void stop() {
        invoke(method(lrc, "stopLrc", 0), lrc);
    }

    private static Object[] deepCopy(Object[] originals) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(originals);
            }
            return (Object[]) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new RtiException("Cannot copy Portico's records of the existing objects", e);
        }
    }

    /** Whether management objects are on, and the federation's are not those of HLA 1.3. */
    boolean managesAnotherEdition() {
        return (Boolean) Reflection.read(call(state, "getMomManager"), "enabled")
                && !call(requireNonNull(objectModel()), "getHlaVersion")
                        .toString()
                        .equals("HLA13");
    }
}
