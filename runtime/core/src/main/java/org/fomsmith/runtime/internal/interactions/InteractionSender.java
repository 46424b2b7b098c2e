package org.fomsmith.runtime.internal.interactions;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.dispatch.Tags;
import org.fomsmith.runtime.internal.dispatch.UserTag;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.model.MemberDescriptor;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.objects.RequiredMembers;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.internal.status.RecentInteractions;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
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

    private final Federation federation;
    private final ClassTable<InteractionClass<?>> classes;
    private final Tags tags;
    private final Clocks clocks;
    private final TimeDriver time;
    private final Problems problems;
    private final RecentInteractions recent;
    private final RequiredMembers required;
    private final List<InteractionOffer> offers = new ArrayList<>();

    /** What has been sent while the clock could not stamp it, or during a save. */
    private final Queue<Outgoing> heldBack = new ArrayDeque<>();

    private final Queue<InteractionOffer> closedMeanwhile = new ArrayDeque<>();
    private final Agenda<Outgoing> kept = new Agenda<>();

    public InteractionSender(
            Federation federation,
            ClassTable<InteractionClass<?>> classes,
            Tags tags,
            Clocks clocks,
            TimeDriver time,
            Problems problems,
            RecentInteractions recent,
            RequiredMembers required) {
        this.required = required;
        this.recent = recent;
        this.federation = federation;
        this.classes = classes;
        this.tags = tags;
        this.clocks = clocks;
        this.time = time;
        this.problems = problems;
    }

    public InteractionOffer publish(InteractionClass<?> type, Optional<RegionState> region) {
        federation.awaitEndOfSave();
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

    /** The class stays published until what has been held back has gone out. */
    public void close(InteractionOffer offer) {
        federation.awaitEndOfSave();
        offer.close();
        closedMeanwhile.add(offer);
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

    /** Sends for a time in seconds. */
    public void sendAt(InteractionOffer offer, Interaction interaction, UserTag tag, double seconds) {
        if (!(Math.abs(seconds) < LATEST_TIME)) {
            throw new IllegalArgumentException("Cannot send " + offer.entry().type() + " for the time " + seconds
                    + ": it must be a number within 9e9 seconds of zero");
        }
        send(offer, interaction, tag, Nanos.of(seconds));
    }

    /**
     * Sends for some nanoseconds, or with {@link TimePort#NONE} as soon as may be. All that can be wrong with the interaction fails here, also
     * if it is kept for later.
     */
    public void send(InteractionOffer offer, Interaction interaction, UserTag tag, long wanted) {
        InteractionClass<?> type = offer.entry().type();
        if (offer.isClosed()) {
            throw new IllegalStateException("This publication of " + type + " is closed");
        }

        federation.checkJoined();
        Outgoing outgoing = new Outgoing(
                offer, encode(offer.entry(), interaction), tags.checked(FomDescriptor.Tag.INTERACTION, tag), wanted);
        required.check(offer.entry(), interaction);
        if (!federation.isHeld() && (offer.hasTimestamps() ? time.canStamp() : time.isStarted())) {
            catchUp();
            sendOrKeep(outgoing);
        } else {
            heldBack.add(outgoing);
        }
        recent.note(interaction, true, null);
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

    /** Once the clock can stamp, does what had to wait for that. */
    private void catchUp() {
        while (time.canStamp() && federation.isJoined() && !heldBack.isEmpty()) {
            sendLate(heldBack.remove(), this::sendOrKeep);
        }
        while (time.canStamp() && !closedMeanwhile.isEmpty()) {
            withdraw(closedMeanwhile.remove());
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
            if (wanted != TimePort.NONE && stampOf(outgoing) == TimePort.NONE && time.roundedUp(wanted) < time.now()) {
                reportMoved(outgoing, "at " + clocks.time() + " s, as that time has passed");
            }
        } else {
            kept.add(time.roundedUp(wanted), outgoing);
        }
    }

    private long stampOf(Outgoing outgoing) {
        return outgoing.offer().hasTimestamps() ? time.stamp(Math.max(0, outgoing.wanted())) : TimePort.NONE;
    }

    private void reportMoved(Outgoing outgoing, String instead) {
        problems.report(
                Problem.Kind.LATE_MESSAGE,
                "\"%s\" cannot send a %s for %s. It is sent %s."
                        .formatted(
                                federation.membership().federateName(),
                                outgoing.offer().entry().type(),
                                Nanos.inWords(outgoing.wanted()),
                                instead),
                null);
    }

    private void transmit(Outgoing outgoing) {
        InteractionOffer offer = outgoing.offer();
        long stamp = stampOf(outgoing);
        federation
                .rti()
                .send(
                        offer.entry().number(),
                        outgoing.values(),
                        tags.write(FomDescriptor.Tag.INTERACTION, outgoing.tag(), clocks.liveInstant()),
                        stamp,
                        offer.region().map(RegionState::handle).orElse(null));
        offer.entry().meter().countSent(outgoing.values());
        if (outgoing.wanted() != TimePort.NONE && stamp > time.roundedUp(outgoing.wanted())) {
            reportMoved(
                    outgoing, "for " + Nanos.inWords(stamp) + ", the earliest that its clock and its lookahead allow");
        }
    }

    /** The classes of the interactions that are kept for later. They can be restored only into an open publication. */
    public List<Integer> keptClasses() {
        return kept.items().stream()
                .map(Outgoing::offer)
                .filter(offer -> !offer.isClosed())
                .map(offer -> offer.entry().number())
                .distinct()
                .toList();
    }

    public void save(SaveOutput out) {
        out.writeAll(heldBack, outgoing -> outgoing.save(out));
        kept.save(
                out,
                outgoing -> out.writeNullable(outgoing.offer().isClosed() ? null : outgoing, each -> each.save(out)));
    }

    /** Takes the saved interactions in place of the waiting ones, and declares the present publications to the restored RTI. */
    public void restore(SaveInput in, ClassNumbers numbers) {
        Supplier<Outgoing> reader = () -> Outgoing.read(in, classes, numbers, this::offerLike);
        heldBack.clear();
        heldBack.addAll(in.readAll(reader));
        kept.clear();
        in.readEach(() -> {
            long due = in.readLong();
            Optional.ofNullable(in.readNullable(reader)).ifPresent(outgoing -> kept.add(due, outgoing));
        });
        classes.all().forEach(entry -> federation.rti().publishInteractionClass(entry.number(), isPublished(entry)));
    }

    /** An open offer of the same class, in the same region if there is one. Without any, the saved one stays until it has sent. */
    private InteractionOffer offerLike(InteractionOffer saved) {
        List<InteractionOffer> open = offers.stream()
                .filter(offer -> !offer.isClosed()
                        && offer.entry().number() == saved.entry().number())
                .toList();
        if (open.isEmpty()) {
            saved.region().ifPresent(RegionState::retain);
            saved.close();
            offers.add(saved);
            closedMeanwhile.add(saved);
            return saved;
        }
        return open.stream()
                .filter(offer ->
                        offer.region().equals(saved.region()) && offer.hasTimestamps() == saved.hasTimestamps())
                .findFirst()
                .orElse(open.get(0));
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
