package org.fomsmith.rti.dis.internal.exercise;

import static java.util.Objects.requireNonNull;
import static org.fomsmith.runtime.internal.port.Logging.LOG;

import edu.nps.moves.dis.Pdu;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.regex.Pattern;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.rti.dis.internal.pairing.Edition;
import org.fomsmith.rti.dis.internal.pairing.EventFields;
import org.fomsmith.rti.dis.internal.pairing.EventKind;
import org.fomsmith.rti.dis.internal.pdu.Identifiers;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.ValidityTime;

/** Sends and receives interactions. */
public final class Events {
    /** Subclasses that stand for PDUs of other types. */
    private static final Pattern OTHER_PDUS =
            Pattern.compile("\\.(StartResumeR|StopFreezeR|AcknowledgeR|CollisionElastic)\\b");

    private final Edition edition;
    private final OwnEntities own;
    private final Declarations classes;
    private final Transmitter transmitter;
    private final Queue<Callback> callbacks;
    private final Map<Class<?>, EventKind<?>> kinds = new HashMap<>();
    private final Queue<Runnable> waiting = new ArrayDeque<>();

    public Events(
            Edition edition,
            OwnEntities own,
            Declarations classes,
            Transmitter transmitter,
            Queue<Callback> callbacks) {
        this.edition = edition;
        this.own = own;
        this.classes = classes;
        this.transmitter = transmitter;
        this.callbacks = callbacks;
        new EventFields(edition, own)
                .kinds()
                .forEach(kind -> kinds.put(kind.maker().get().getClass(), kind));
    }

    /** Whether a class can be sent, or is above one that can. */
    public boolean carries(String className) {
        return kindOf(className).isPresent()
                || kinds.values().stream().anyMatch(kind -> kind.className().startsWith(className + "."));
    }

    private Optional<EventKind<?>> kindOf(String className) {
        return kinds.values().stream()
                .filter(kind -> (className + ".").startsWith(kind.className() + ".")
                        && !OTHER_PDUS.matcher(className).find())
                .findFirst();
    }

    /** It may name an entity that has just been registered, and then waits until that has been sent, at the end of the tick. */
    public void send(DeclaredClass type, MemberValues values, ValidityTime time) {
        EventKind<?> kind = kindOf(type.name())
                .orElseThrow(() -> new RtiException(
                        RtiException.Reason.UNSUPPORTED,
                        "DIS has no PDU for " + type.name() + ". Send a subclass of it.",
                        null));
        Pdu pdu = pduOf(kind, type, values);
        if (own.hasUnsent() || !waiting.isEmpty()) {
            waiting.add(() -> transmitter.send(pduOf(kind, type, values), time));
        } else {
            transmitter.send(pdu, time);
        }
    }

    public void sendWaiting() {
        while (!waiting.isEmpty()) {
            try {
                waiting.remove().run();
            } catch (RtiException e) {
                LOG.log(System.Logger.Level.WARNING, "An interaction is lost. " + e.getMessage());
            }
        }
    }

    private <P extends Pdu> P pduOf(EventKind<P> kind, DeclaredClass type, MemberValues values) {
        P pdu = kind.maker().get();
        values.forEach((member, bytes) -> {
            String name = type.members().get(member);
            Optional.ofNullable(kind.fields().get(name))
                    .ifPresentOrElse(field -> field.write(pdu, bytes), () -> transmitter.leaveOut(type, name));
        });
        return pdu;
    }

    void take(Pdu pdu, ValidityTime validity) {
        take(requireNonNull(kinds.get(pdu.getClass())), pdu, validity);
    }

    @SuppressWarnings("unchecked") // The kind was found by the PDU's class.
    private <P extends Pdu> void take(EventKind<P> kind, Pdu pdu, ValidityTime validity) {
        P event = (P) pdu;
        EntityId origin = Identifiers.of(kind.origin().apply(event));
        classes.receiverOf(kind.className())
                .ifPresent(type -> callbacks.add(new Callback.Received(
                        type.number(),
                        type.read(event, kind.fields(), type.all()),
                        new Envelope(
                                edition.tagOf(validity),
                                origin.equals(Identifiers.NONE) ? null : Identifiers.applicationOf(origin),
                                TimePort.NONE))));
    }
}
