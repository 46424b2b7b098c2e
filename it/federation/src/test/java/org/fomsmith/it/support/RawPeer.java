package org.fomsmith.it.support;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiConsumer;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.rti.ResignAction;

/** A member of an exercise that sends and takes bytes as they are, with none of the runtime's codecs, tags or clocks. It uses one class of each kind. */
public final class RawPeer implements AutoCloseable {
    private final Rti rti;
    private final Queue<Callback> callbacks = new ArrayDeque<>();

    /** The exercise must have a member already. */
    public RawPeer(Exercise exercise) {
        rti = ((Connector) exercise.backend()).connect(new Connector.Connection("", Duration.ofSeconds(30)));
        rti.join(new Membership(exercise.name(), "raw", "raw", List.of(), 0), false);
    }

    public void declare(InteractionClass<?> type) {
        rti.resolveInteractionClass(0, type.name(), List.of());
        rti.publishInteractionClass(0, true);
        rti.subscribeInteractionClass(0, true, List.of());
    }

    public void send(byte[] tag, long nanos) {
        rti.send(0, new MemberValues(0), tag, nanos, null);
    }

    public void send(byte[] tag) {
        send(tag, TimePort.NONE);
    }

    /** The tag of the first interaction that has come, in hexadecimal. */
    public Optional<String> receivedTag() {
        rti.poll(callbacks);
        return callbacks.stream()
                .filter(Callback.Received.class::isInstance)
                .map(each -> HexFormat.of()
                        .formatHex(((Callback.Received) each).envelope().tag().toArray()))
                .findFirst();
    }

    /** Registers an object, and gives what updates one attribute of it with a value and a tag. */
    public BiConsumer<byte[], byte[]> register(ObjectClass<?, ?> type, Attribute<?, ?> attribute) {
        rti.publishObjectClass(0, rti.resolveObjectClass(0, type.name(), List.of(attribute.name())));
        Instance object = rti.register(0, null, null);
        return (value, tag) -> {
            MemberValues values = new MemberValues(1);
            values.add(0, value);
            rti.update(object, values, tag, TimePort.NONE);
        };
    }

    /** Starts to regulate, without being constrained, and gives the nanoseconds at which the RTI has put it. */
    public long regulate(Duration lookahead) {
        return rti.time().enable(new TimePort.Role(false, lookahead.toNanos(), lookahead.toNanos(), false));
    }

    @Override
    public void close() {
        rti.resign(ResignAction.CANCEL_THEN_DELETE_THEN_DIVEST);
        rti.disconnect();
    }
}
