package org.fomsmith.runtime.internal.interactions;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.dispatch.Tags;
import org.fomsmith.runtime.internal.dispatch.UserTag;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.model.MemberDescriptor;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.internal.time.Agenda;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Parameter;

/** Publishes interaction classes and sends interactions: at once, or when the clock has started or reached their time. */
public final class InteractionSender {
    /** The seconds that a long can hold as nanoseconds. */
    private static final double LATEST_TIME = 9e9;

    /** An interaction that has been checked and encoded, and the nanoseconds that it is wanted for. */
    private record Outgoing(InteractionOffer offer, MemberValues values, UserTag tag, long wanted) {}

    private final Federation federation;
    private final ClassTable<InteractionClass<?>> classes;
    private final Tags tags;
    private final Clocks clocks;
    private final TimeDriver time;
    private final Problems problems;
    private final List<InteractionOffer> offers = new ArrayList<>();
    private final Queue<Outgoing> sentBeforeStart = new ArrayDeque<>();
    private final Queue<InteractionOffer> closedBeforeStart = new ArrayDeque<>();
    private final Agenda<Outgoing> kept = new Agenda<>();

    public InteractionSender(
            Federation federation,
            ClassTable<InteractionClass<?>> classes,
            Tags tags,
            Clocks clocks,
            TimeDriver time,
            Problems problems) {
        this.federation = federation;
        this.classes = classes;
        this.tags = tags;
        this.clocks = clocks;
        this.time = time;
        this.problems = problems;
    }

    public InteractionOffer publish(InteractionClass<?> type, Optional<RegionState> region) {
        ClassTable.Entry<InteractionClass<?>> entry = classes.requireWhole(type);
        region.ifPresent(each -> each.checkAppliesTo(federation, entry));
        if (!isPublished(entry)) {
            federation.rti().publishInteractionClass(entry.number(), true);
        }
        InteractionOffer offer = new InteractionOffer(entry, region);
        offers.add(offer);
        region.ifPresent(RegionState::retain);
        return offer;
    }

    public boolean isPublished(ClassTable.Entry<InteractionClass<?>> entry) {
        return offers.stream().anyMatch(each -> each.entry().number() == entry.number());
    }

    /** The class stays published until what was sent before the clock started has gone out. */
    public void close(InteractionOffer offer) {
        offer.close();
        closedBeforeStart.add(offer);
        catchUp();
    }

    private void withdraw(InteractionOffer offer) {
        if (offers.remove(offer)) {
            offer.region().ifPresent(RegionState::release);
            if (!isPublished(offer.entry()) && federation.isJoined()) {
                federation.rti().publishInteractionClass(offer.entry().number(), false);
            }
        }
    }

    /** Sends for a time in seconds. All that can be wrong with the interaction fails here, also if it is kept for later. */
    public void send(InteractionOffer offer, Interaction interaction, UserTag tag, double wanted) {
        InteractionClass<?> type = offer.entry().type();
        if (offer.isClosed()) {
            throw new IllegalStateException("This publication of " + type + " is closed");
        }
        if (!(Math.abs(wanted) < LATEST_TIME)) {
            throw new IllegalArgumentException("Cannot send " + type + " for the time " + wanted
                    + ": it must be a number within 9e9 seconds of zero");
        }
        federation.checkJoined();
        Outgoing outgoing = new Outgoing(
                offer,
                encode(offer.entry(), interaction),
                tags.checked(FomDescriptor.Tag.INTERACTION, tag),
                Nanos.of(wanted));
        if (time.isStarted()) {
            catchUp();
            sendOrKeep(outgoing);
        } else {
            sentBeforeStart.add(outgoing);
        }
    }

    /** The position on the agenda of the first interaction that is kept for later. */
    public long nextSend() {
        return kept.next();
    }

    public void sendDue() {
        catchUp();
        for (Outgoing due = kept.pollDue(time.now()); due != null; due = kept.pollDue(time.now())) {
            if (!due.offer().isClosed()) {
                sendLate(due, this::transmit);
            }
        }
    }

    /** Once the clock has started, does what had to wait for that. */
    private void catchUp() {
        while (time.isStarted() && federation.isJoined() && !sentBeforeStart.isEmpty()) {
            sendLate(sentBeforeStart.remove(), this::sendOrKeep);
        }
        while (time.isStarted() && !closedBeforeStart.isEmpty()) {
            withdraw(closedBeforeStart.remove());
        }
    }

    /** The call that gave the interaction has returned, so a refusal can only be reported. */
    private void sendLate(Outgoing outgoing, Consumer<Outgoing> send) {
        problems.attempt(() -> "Dropped a " + outgoing.offer().entry().type(), () -> send.accept(outgoing));
    }

    private void sendOrKeep(Outgoing outgoing) {
        long wanted = outgoing.wanted();
        if (wanted <= 0
                || time.roundedUp(wanted) <= time.now()
                || (time.isRegulating() && outgoing.offer().hasTimestamps())) {
            transmit(outgoing);
        } else {
            kept.add(time.roundedUp(wanted), outgoing);
        }
    }

    private void transmit(Outgoing outgoing) {
        InteractionOffer offer = outgoing.offer();
        federation
                .rti()
                .send(
                        offer.entry().number(),
                        outgoing.values(),
                        tags.write(FomDescriptor.Tag.INTERACTION, outgoing.tag(), clocks.liveInstant()),
                        offer.hasTimestamps() ? time.stamp(outgoing.wanted()) : TimePort.NONE,
                        offer.region().map(RegionState::handle).orElse(null));
        offer.entry().meter().countSent(outgoing.values());
    }

    private MemberValues encode(ClassTable.Entry<InteractionClass<?>> entry, Interaction interaction) {
        if (!interaction.interactionClass().equals(entry.type())) {
            throw new IllegalArgumentException("A publication of " + entry.type() + " cannot send a "
                    + interaction.interactionClass() + ". Publish that class itself.");
        }
        MemberValues values = new MemberValues(entry.type().members().size());
        for (Parameter<?, ?> parameter : entry.type().members()) {
            if (interaction.contains(parameter)) {
                classes.checkDefined(entry, parameter);
                values.add(parameter.index(), encode(interaction, parameter));
            }
        }
        return values;
    }

    private static <V> byte[] encode(Interaction interaction, Parameter<?, V> parameter) {
        return MemberDescriptor.encode(parameter, interaction.value(parameter));
    }
}
