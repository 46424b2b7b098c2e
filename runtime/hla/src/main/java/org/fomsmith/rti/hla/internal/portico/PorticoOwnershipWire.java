package org.fomsmith.rti.hla.internal.portico;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.rti.hla.internal.portico.PorticoOwnershipMessage.Kind;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Takes the messages about ownership away from Portico's own handlers, sends such messages, and keeps Portico's records of the owners. */
final class PorticoOwnershipWire {
    private static final String MESSAGES = "org.portico.lrc.services.ownership.msg.";

    /** Portico's handle for itself, which owns the management objects. */
    private static final int THE_RTI = 0;

    /** Portico has no message for a bid or a denial. A request with this tag is the one. */
    private static final Bytes BID = Bytes.ofText("\0if available");

    /** A confirmed cancellation that also has this attribute is the other. Plain federates heed only those that are for them. */
    private static final Integer DENIAL = -1;

    private final Object lrc;
    private final Object state;
    private final PorticoRepository repository;
    private final @Nullable PorticoInherited inherited;
    private final PorticoClassRequests classRequests;

    /** The network's threads add to this, and the Ambassador's takes from it. */
    private final Queue<PorticoOwnershipMessage> heard = new LinkedBlockingQueue<>();

    /** Portico has room for one handler of resignations, so the departures hear of them here, before Portico does. */
    PorticoOwnershipWire(Object lrc, PorticoDepartures departures, boolean inOneJvm) {
        this.lrc = lrc;
        this.state = Reflection.call(lrc, "getState");
        this.repository = new PorticoRepository(state);
        this.inherited = inOneJvm ? new PorticoInherited(state, repository) : null;
        this.classRequests = new PorticoClassRequests(state, repository);
        // Portico handles these as they arrive, so they never reach its queue.
        Stream.of("AttributeAcquire", "AttributeRelease", "CancelAcquire")
                .forEach(name -> intercept(MESSAGES + name, null));
        intercept("org.portico.lrc.services.federation.msg.ResignFederation", departures::note);
        intercept("org.portico.lrc.services.object.msg.RequestClassUpdate", classRequests::passOn);
    }

    /** Only a message that has an observer goes on to Portico's own handler. */
    private void intercept(String messageClass, @Nullable Consumer<Object> observer) {
        Object sink = Reflection.call(lrc, "getIncomingSink");
        Class<?> type = Reflection.load(lrc, messageClass);
        Method remove = Reflection.method(sink, "removeHandler", 1);
        Object original = requireNonNull(Reflection.invoke(remove, sink, type));
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (!method.getName().equals("process")) {
                return method.invoke(original, arguments);
            }
            try {
                if (observer == null) {
                    return Reflection.invoke(Reflection.method(arguments[0], "success", 0), arguments[0]);
                }
                observer.accept(Reflection.call(arguments[0], "getRequest"));
                return method.invoke(original, arguments);
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            } finally {
                takes(Reflection.call(arguments[0], "getRequest"));
            }
        };
        Class<?> handlerType = remove.getReturnType();
        Object replacement =
                Proxy.newProxyInstance(handlerType.getClassLoader(), new Class<?>[] {handlerType}, handler);
        Reflection.invoke(Reflection.method(sink, "registerHandler", 2), sink, replacement, type);
    }

    /** Takes a message that has just arrived, on any thread. The result is false if it is not about ownership. */
    boolean takes(Object message) {
        String type = message.getClass().getSimpleName();
        Kind kind = switch (type) {
            case "AttributeAcquire" ->
                isSet(message, "isIfAvailable") ? Kind.CLAIM : tagOf(message).equals(BID) ? Kind.BID : Kind.REQUEST;
            case "OwnershipAcquired" -> isSet(message, "isIfAvailable") ? Kind.CLAIMED : Kind.TAKEN;

            case "AttributeDivest" -> isSet(message, "isUnconditional") ? Kind.DIVEST : Kind.OFFER;
            case "AttributeRelease" -> Kind.RELEASE;
            case "CancelAcquire" -> Kind.CANCEL;
            case "CancelConfirmation" ->
                ((Collection<?>) Reflection.call(message, "getAttributes")).contains(DENIAL)
                        ? Kind.DENY
                        : Kind.CONFIRM_CANCEL;
            case "ResignFederation" -> Kind.LEFT;
            default -> null;
        };
        if (kind != null && kind != Kind.CONFIRM_CANCEL) {
            hear(read(kind, message));
        }
        return kind != null;
    }

    private static boolean isSet(Object message, String flag) {
        return (Boolean) Reflection.call(message, flag);
    }

    private static Bytes tagOf(Object message) {
        return Reflection.invoke(Reflection.method(message, "getTag", 0), message) instanceof byte[] tag
                ? Bytes.copyOf(tag)
                : Bytes.EMPTY;
    }

    private static PorticoOwnershipMessage read(Kind kind, Object message) {
        int source = (Integer) Reflection.call(message, "getSourceFederate");
        if (kind == Kind.LEFT) {
            return new PorticoOwnershipMessage(
                    kind, source, source, PorticoOwnershipMessage.NOBODY, List.of(), Bytes.EMPTY);
        }
        Object attributes = Reflection.call(
                message, kind == Kind.TAKEN || kind == Kind.CLAIMED ? "getAttributeHandles" : "getAttributes");
        return new PorticoOwnershipMessage(
                kind,
                source,
                (Integer) Reflection.call(message, "getTargetFederate"),
                (Integer) Reflection.call(message, "getObjectHandle"),
                ((Collection<?>) attributes)
                        .stream()
                                .map(Integer.class::cast)
                                .filter(number -> !number.equals(DENIAL))
                                .toList(),
                kind == Kind.REQUEST || kind == Kind.OFFER ? tagOf(message) : Bytes.EMPTY);
    }

    /**
     * A joiner copies Portico's records from a federate that may not have ticked for long, so they follow each message at once. Of this
     * federate's own messages only a claim counts when it comes back, as its place among the others decides.
     */
    private void hear(PorticoOwnershipMessage message) {
        int self = self();
        if (message.source() == self && message.kind() != Kind.CLAIM) {
            return;
        }
        for (int attribute : message.attributes()) {
            ownerOf(message.object(), attribute).ifPresent(before -> {
                int after = message.ownerAfter(before);
                if (before != after && before != self && after != self) {
                    recordOwner(message.object(), attribute, after);
                }
            });
        }
        heard.add(message);
    }

    @Nullable
    PorticoOwnershipMessage poll() {
        return heard.poll();
    }

    List<PorticoOwnershipMessage> unheard() {
        return List.copyOf(heard);
    }

    void dropUnheard() {
        heard.clear();
    }

    int waiting() {
        return heard.size();
    }

    void send(PorticoOwnershipMessage message) {
        int object = message.object();
        Set<Integer> attributes = new HashSet<>(message.attributes());
        if (message.kind() == Kind.DENY) {
            attributes.add(DENIAL);
        }
        Object sent = switch (message.kind()) {
            case REQUEST ->
                create("AttributeAcquire", object, attributes, message.tag().toArray());
            case BID -> create("AttributeAcquire", object, attributes, BID.toArray());
            case OFFER ->
                create("AttributeDivest", object, attributes, message.tag().toArray());
            case CLAIM -> create("AttributeAcquire", object, attributes, true);
            case CANCEL -> create("CancelAcquire", object, attributes);
            case CONFIRM_CANCEL, DENY -> create("CancelConfirmation", object, attributes);
            case RELEASE -> create("AttributeRelease", object, attributes);
            case DIVEST -> create("AttributeDivest", object, attributes, true);
            case TAKEN, CLAIMED -> create("OwnershipAcquired", object, attributes, message.kind() == Kind.CLAIMED);
            case LEFT -> throw new IllegalArgumentException("Portico itself sends the resignation");
        };
        Reflection.invoke(Reflection.method(sent, "setTargetFederate", 1), sent, message.target());
        broadcast(sent);
        if (message.kind() == Kind.TAKEN) {
            announceIfInherited(object, attributes);
        }
    }

    /** A joiner hears of an object from the federate that may delete it, so it has missed one that was between two such. */
    private void announceIfInherited(int object, Set<Integer> taken) {
        Object instance = repository.find(object);
        if (instance != null
                && taken.stream().anyMatch(this::isPrivilege)
                && Reflection.call(instance, "getOwner").equals(self())) {
            broadcast(Reflection.create(
                    Reflection.load(lrc, "org.portico.lrc.services.object.msg.DiscoverObject"), instance));
        }
    }

    private boolean isPrivilege(int attribute) {
        return Reflection.call(Reflection.call(state, "getFOM"), "getPrivilegeToDelete")
                .equals(attribute);
    }

    void repairInherited() {
        if (inherited != null) {
            inherited.repair();
        }
    }

    private void broadcast(Object sent) {
        Reflection.invoke(Reflection.method(sent, "setSourceFederate", 1), sent, self());
        Object connection = Reflection.call(lrc, "getConnection");
        Reflection.invoke(Reflection.method(connection, "broadcast", 1), connection, sent);
    }

    private Object create(String messageClass, Object... arguments) {
        return Reflection.create(Reflection.load(lrc, MESSAGES + messageClass), arguments);
    }

    /** Empty if Portico has no such object: it has been deleted, or its registration is still in the queue. */
    OptionalInt ownerOf(int object, int attribute) {
        Object record = recordOf(object, attribute);
        return record == null ? OptionalInt.empty() : OptionalInt.of((Integer) Reflection.call(record, "getOwner"));
    }

    void recordOwner(int object, int attribute, int owner) {
        Object record = recordOf(object, attribute);
        if (record == null) {
            return;
        }
        Reflection.invoke(Reflection.method(record, "setOwner", 1), record, owner);
        // The standard ends an attribute's tie to a region with its ownership, and Portico would keep it.
        Reflection.invoke(Reflection.method(record, "setRegion", 1), record, new Object[] {null});
        if (owner == self()) {
            Object instance = requireNonNull(repository.find(object));
            classRequests.noteAcquired(instance);
            if (inherited != null && isPrivilege(attribute)) {
                inherited.note(instance);
            }
        }
    }

    private @Nullable Object recordOf(int object, int attribute) {
        Object instance = repository.find(object);
        return instance == null
                ? null
                : Reflection.invoke(Reflection.method(instance, "getAttribute", 1), instance, attribute);
    }

    int self() {
        return (Integer) Reflection.call(state, "getFederateHandle");
    }

    boolean isMember(int federate) {
        return federate == THE_RTI
                || Reflection.invoke(Reflection.method(state, "getKnownFederate", 1), state, federate) != null;
    }
}
