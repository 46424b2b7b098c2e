package org.fomsmith.rti.embedded.internal;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.fomsmith.runtime.internal.port.AssumedClasses;
import org.fomsmith.runtime.internal.port.Backlog;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Spinner;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** A running federation: its FOM, its members and its objects. Every service holds its lock. */
final class Execution {
    final FederationFom fom = new FederationFom();
    final List<Federate> federates = new ArrayList<>();
    final Queue<Federate> overflowing = new ArrayDeque<>();
    final Network network;
    final ObjectServices objects;
    final SyncServices syncPoints = new SyncServices(federates);

    /** The creator's unit of integer time, or zero. */
    final long timeUnit;

    /** Counted under the lock, and read also without. */
    private final AtomicLong changes = new AtomicLong();

    private final SaveServices saves = new SaveServices(this);
    private int sleepers;
    private boolean timeMayMove;

    Execution(Network network, long timeUnit) {
        this.timeUnit = timeUnit;
        this.network = network;
        this.objects = new ObjectServices(federates, network);
    }

    synchronized Federate join(Membership membership, List<HandedModule> modules) {
        saves.checkNoneIsUnderWay("\"" + membership.federateName() + "\" cannot join");
        if (federates.stream().anyMatch(federate -> federate.name.equals(membership.federateName()))) {
            throw membership.nameInUse();
        }
        try {
            merge(modules);
        } catch (RtiException refusal) {
            merge(AssumedClasses.asScaffolding(modules).orElseThrow(() -> refusal));
        }
        Federate federate = new Federate(this, membership, fom.switches());
        federates.add(federate);
        syncPoints.announceAll(federate);
        noteChange();
        return federate;
    }

    SaveServices saves() {
        return saves;
    }

    private void merge(List<HandedModule> modules) {
        fom.merge(modules.stream().map(FomModuleReader::read).toList());
    }

    void resign(Federate federate, ResignAction action) {
        objects.checkMayResign(federate, action);
        remove(federate, action);
    }

    private void remove(Federate federate, ResignAction action) {
        // It goes first, or it would discover anew what it gives up.
        federates.remove(federate);
        objects.resign(federate, action);
        // Others may remember its objects for a while, and through its mail they would keep all that it knew.
        federate.inbox.clear();
        syncPoints.resign(federate);
        grantTime();
        noteChange();
    }

    private void throwOut(Federate federate, String fault) {
        saves.fail("\"" + federate.name + "\" is lost");
        remove(federate, federate.automaticResign());
        federate.fault = fault;
    }

    /** A message has come for a federate that has asked for the next one. */
    void noteTimeMayMove() {
        timeMayMove = true;
    }

    /** Done once a service has ended, as that may be going through the federates and their objects. */
    void finishService() {
        if (timeMayMove) {
            timeMayMove = false;
            grantTime();
        }
        while (!overflowing.isEmpty()) {
            Federate federate = overflowing.remove();
            if (federates.contains(federate)) {
                throwOut(federate, Backlog.overflow(network.backlogLimit));
            }
        }
    }

    void grantTime() {
        federates.forEach(federate -> federate.timeline.advance());
        objects.completeDeletions();
    }

    long changes() {
        return changes.get();
    }

    /** The caller holds the lock. */
    void noteChange() {
        changes.setRelease(changes.getPlain() + 1);
        if (sleepers > 0) {
            notifyAll();
        }
    }

    /** Waits until the federation has changed since a federate's last poll. */
    void await(Federate federate, Duration longest) {
        if (!Spinner.soon(() -> federate.changesSeen != changes())) {
            sleep(federate, longest);
        }
    }

    private synchronized void sleep(Federate federate, Duration longest) {
        long end = System.nanoTime() + longest.toNanos();
        sleepers++;
        try {
            for (long left = longest.toNanos();
                    left > 0 && federate.changesSeen == changes();
                    left = end - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            sleepers--;
        }
    }

    /** Tells whether there is a federate of that name. */
    synchronized boolean inflict(String federateName, Executions.Fault fault) {
        Optional<Federate> found = federates.stream()
                .filter(federate -> federate.name.equals(federateName))
                .findFirst();
        found.ifPresent(federate -> {
            federate.silenced = fault == Executions.Fault.SILENCE;
            if (fault == Executions.Fault.CRASH) {
                throwOut(federate, "it has been crashed");
            }
        });
        return found.isPresent();
    }

    synchronized boolean isEmpty() {
        return federates.isEmpty();
    }

    void send(
            Federate sender,
            DeclaredClass sentAs,
            MemberValues values,
            byte[] tag,
            long time,
            @Nullable EmbeddedRegion region) {
        if (sentAs.published == null) {
            throw new RtiException("\"" + sender.name + "\" does not publish " + sentAs.type.name);
        }
        Envelope envelope = sender.envelope(tag, time);
        Delivery delivery = sentAs.type.delivery;
        for (Federate receiver : federates) {
            DeclaredClass receivedAs = receiver.equals(sender) || sender.silenced
                    ? null
                    : receiver.promote(sentAs.type, each -> EmbeddedRegion.reaches(region, each.regions, delivery));
            if (receivedAs != null) {
                Callback message =
                        new Callback.Received(receivedAs.number, receivedAs.receive(sentAs, values), envelope);
                receiver.receive(sender, sender.wayOf(delivery, envelope), envelope, message);
            }
        }
    }
}
