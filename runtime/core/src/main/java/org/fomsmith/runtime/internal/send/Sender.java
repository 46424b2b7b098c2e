package org.fomsmith.runtime.internal.send;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.function.BiConsumer;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.model.LivenessSettings;
import org.fomsmith.runtime.internal.model.MemberDescriptor;
import org.fomsmith.runtime.internal.model.PerClass;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.internal.time.Timers;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/** Sends at most one update for each object in a tick: its changes, its motion where that has strayed, and what was asked for. */
public final class Sender {
    private record Heartbeat(Outbox outbox, Holder holder) {}

    private record Announcement(Outbox outbox, BitSet attributes) {}

    private final Transmitter transmitter;
    private final MotionSender motions;
    private final LostValues lost;
    private final Clocks clocks;
    private final TimeDriver time;
    private final PerClass<LivenessSettings> liveness;
    private final Timers<Heartbeat> heartbeats =
            new Timers<>(beat -> beat.holder().hasEnded(), this::beat);

    private final Timers<Announcement> announcements =
            new Timers<>(each -> each.outbox().object().isRemoved(), each -> resend(each.outbox(), each.attributes()));

    private final Ties ties = new Ties();
    private final List<BiConsumer<String, Attribute<?, ?>>> repeatListeners = new ArrayList<>();

    /** Only these are visited in a tick, in the order of their first change. */
    private final Queue<Outbox> pending = new ArrayDeque<>();

    public Sender(
            Transmitter transmitter,
            MotionSender motions,
            LostValues lost,
            Clocks clocks,
            TimeDriver time,
            PerClass<LivenessSettings> liveness) {
        this.transmitter = transmitter;
        this.motions = motions;
        this.lost = lost;
        this.clocks = clocks;
        this.time = time;
        this.liveness = liveness;
    }

    <V> void set(Outbox outbox, Attribute<?, V> attribute, V value) {
        motions.set(outbox, attribute, value);
        enqueue(outbox);
    }

    void move(Outbox outbox, Motion truth) {
        if (motions.move(outbox, truth)) {
            enqueue(outbox);
        }
    }

    void tagNextUpdate(Outbox outbox, Bytes tag) {
        outbox.tagNextUpdate(
                transmitter.checked(FomDescriptor.Tag.UPDATE, outbox.nextTag().withBytes(tag)));
    }

    /** The object is visited in the next tick, which drops the time if it has nothing to send. */
    void stampNextUpdate(Outbox outbox, ValidityTime validity) {
        outbox.tagNextUpdate(
                transmitter.checked(FomDescriptor.Tag.UPDATE, outbox.nextTag().withValidity(validity)));
        enqueue(outbox);
    }

    /** However many peers ask before the next tick, that tick sends one answer. */
    void answer(Outbox outbox, BitSet attributes) {
        if (answers(outbox)) {
            resend(outbox, attributes);
        } else {
            outbox.succession().noteUnanswered(attributes);
        }
    }

    private boolean answers(Outbox outbox) {
        return liveness.in(outbox.object().objectClass()).answers();
    }

    /**
     * Sends the values of attributes that have just been granted, since a request for them may have reached neither owner. Where updates
     * wait for their time, the last owner's must arrive first.
     */
    void announce(Outbox outbox, BitSet granted) {
        if (answers(outbox) && time.roundTrip() > 0) {
            announcements.at(clocks.time() + time.roundTrip(), new Announcement(outbox, granted));
        } else if (answers(outbox)) {
            resend(outbox, granted);
        }
    }

    /**
     * Sends the last update of attributes that are about to be given up. The next owner may need their values, and nobody could send those
     * afterwards.
     *
     * @param unawaited those of them that nobody is known to wait for, so that a request for their values may still be on its way
     */
    void sendLast(Outbox outbox, BitSet released, BitSet unawaited) {
        BitSet wanted = answers(outbox) ? new BitSet() : outbox.succession().takeUnanswered(released);
        // With timestamps this could land after the next owner's first update.
        if (time.roundTrip() == 0) {
            wanted.or(unawaited);
        }
        if (!wanted.isEmpty()) {
            resend(outbox, wanted);
        }
        flush(outbox, released);
    }

    void resend(Outbox outbox, BitSet attributes) {
        outbox.request(attributes);
        enqueue(outbox);
    }

    /** The values go as they were set. Unlike an answer, their motion is not extrapolated. */
    void sendNow(Outbox outbox, BitSet attributes) {
        attributes.stream()
                .filter(index ->
                        index != AttributeSet.privilegeIn(outbox.object().objectClass()) && !outbox.isChanged(index))
                .forEach(index -> repeat(outbox, outbox.object().attribute(index)));
        enqueue(outbox);
        flush(outbox);
    }

    /** Does nothing unless the object's class has a heartbeat. */
    void startHeartbeat(Outbox outbox, Holder holder) {
        double period = liveness.in(outbox.object().objectClass()).heartbeat();
        if (period > 0) {
            heartbeats.at(clocks.wall() + period, new Heartbeat(outbox, holder));
        }
    }

    private void beat(Heartbeat beat) {
        if (!beat.outbox().isWithheld()) {
            resend(beat.outbox(), beat.holder().owned());
        }
        startHeartbeat(beat.outbox(), beat.holder());
    }

    private void enqueue(Outbox outbox) {
        if (!outbox.isPending()) {
            outbox.markPending();
            pending.add(outbox);
        }
    }

    void withhold(Outbox outbox, boolean withheld) {
        outbox.setWithheld(withheld);
        enqueue(outbox);
    }

    public void beforeRepeating(BiConsumer<String, Attribute<?, ?>> listener) {
        repeatListeners.add(listener);
    }

    /** If the RTI fails in a way that may pass, such as a timeout, that update stays pending with those behind it. */
    public void sendPending() {
        heartbeats.runDue(clocks.wall());
        announcements.runDue(clocks.time());
        if (!time.canStamp()) {
            pending.stream().filter(outbox -> !outbox.wantsTimestamp()).toList().forEach(this::visit);
            pending.removeIf(outbox -> !outbox.isPending());
            return;
        }
        ties.resendBefore(time.stamp(), this::resend);
        for (Outbox outbox = pending.peek(); outbox != null; outbox = pending.peek()) {
            visit(outbox);
            // A problem listener may have closed the Ambassador, which has sent the rest.
            pending.poll();
        }
    }

    private void visit(Outbox outbox) {
        if (!outbox.isWithheld()) {
            flush(outbox);
            return;
        }
        MemberValues answer = new MemberValues(1);
        outbox.takeRequestsForUnchanged().stream()
                .forEach(index -> addTo(answer, outbox.object(), outbox.object().attribute(index)));
        if (answer.size() > 0) {
            transmitter.update(outbox, answer, outbox.stamp(time));
        }
    }

    private <V> void addTo(MemberValues answer, ObjectState object, Attribute<?, V> attribute) {
        try {
            answer.add(attribute.index(), MemberDescriptor.encode(attribute, object.value(attribute)));
        } catch (IllegalArgumentException e) {
            lost.report(object, attribute, e);
        }
    }

    /** Sends an object's changes. That is done ahead of the tick if the object is about to go. */
    void flush(Outbox outbox) {
        flush(outbox, null);
    }

    /** The leaving attributes count as owned, as a grant that is given back at once belongs to no publication. */
    private void flush(Outbox outbox, @Nullable BitSet leaving) {
        if (!outbox.isPending()) {
            return;
        }
        long stamp = outbox.stamp(time);
        double validAt = outbox.validAt(clocks.validity(stamp));
        boolean strayed = motions.hasStrayed(outbox, validAt);
        if (strayed
                || outbox.isRequested()
                || (outbox.update() != null && (outbox.sendsAll() || motions.mayAddTo(outbox)))) {
            complete(outbox, leaving, strayed, validAt);
        }

        MemberValues update = outbox.update();
        if (update != null) {
            transmitter.update(outbox, update, stamp);
            if (stamp != TimePort.NONE && time.mayShuffleEqualStamps()) {
                ties.note(outbox, update, stamp);
            }
            outbox.reckon(validAt, clocks.time());
        }
        BitSet overtaking = stamp == TimePort.NONE && update != null && !time.canStamp() && outbox.wantsTimestamp()
                ? outbox.due()
                : null;
        outbox.clear();
        if (overtaking != null) {
            // It could not wait for a grant, and an earlier update with a timestamp may still arrive after it.
            resend(outbox, overtaking);
        }
    }

    /** Adds to the changes what else the update must carry. */
    private void complete(Outbox outbox, @Nullable BitSet leaving, boolean strayed, double validAt) {
        BitSet owned = outbox.owned();
        if (leaving != null) {
            owned.or(leaving);
        }
        BitSet carried = outbox.due();
        for (Holder holder : outbox.holders()) {
            if (holder.offer().sendsAll() && (strayed || carried.intersects(holder.owned()))) {
                carried.or(holder.owned());
            }
        }
        carried.and(owned);
        carried.clear(AttributeSet.privilegeIn(outbox.object().objectClass()));
        motions.bringUpToDate(outbox, strayed, owned, carried, validAt);
        for (int index = carried.nextSetBit(0); index >= 0; index = carried.nextSetBit(index + 1)) {
            Attribute<?, ?> attribute = outbox.object().attribute(index);
            if (!outbox.isChanged(index)) {
                repeatListeners.forEach(
                        listener -> listener.accept(outbox.object().name(), attribute));
                repeat(outbox, attribute);
            }
        }
    }

    /** A value that came from another owner may be one that the decoder accepts and the encoder refuses. */
    private void repeat(Outbox outbox, Attribute<?, ?> attribute) {
        try {
            outbox.repeat(attribute);
        } catch (IllegalArgumentException e) {
            lost.report(outbox.object(), attribute, e);
        }
    }

    /** The outboxes must have been written. Heartbeats go by the wall clock, and are not saved. */
    void save(SaveOutput out) {
        out.writeAll(
                pending.stream()
                        .filter(Outbox::isPending)
                        .filter(outbox -> !outbox.object().isRemoved())
                        .toList(),
                out::writeReference);
        announcements.save(out, each -> {
            out.writeReference(each.outbox());
            out.writeBits(each.attributes());
        });
        ties.save(out);
    }

    void restore(SaveInput in) {
        pending.clear();
        pending.addAll(in.readAll(() -> in.readReference(Outbox.class)));
        announcements.restore(in, () -> new Announcement(in.readReference(Outbox.class), in.readBits()));
        ties.restore(in);
    }
}
