package org.fomsmith.rti.embedded.internal.federation;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.fomsmith.rti.embedded.internal.fom.FederationFom;
import org.fomsmith.rti.embedded.internal.mail.Network;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.rti.embedded.internal.member.Timeline;
import org.fomsmith.rti.embedded.internal.objects.MessageServices;
import org.fomsmith.rti.embedded.internal.objects.ObjectServices;
import org.fomsmith.rti.embedded.internal.saves.FederationState;
import org.fomsmith.rti.embedded.internal.saves.SaveServices;
import org.fomsmith.rti.embedded.internal.sync.SyncServices;
import org.fomsmith.runtime.internal.port.AssumedClasses;
import org.fomsmith.runtime.internal.port.Backlog;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Spinner;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;

/** A running federation: its FOM, its members and its services. Every service holds its lock. */
public final class Execution {
    /** What a test can do to a federate. */
    public enum Fault {
        NONE,
        SILENCE,
        CRASH
    }

    private final FederationFom fom = new FederationFom();
    private final List<Federate> joined = new ArrayList<>();
    private final List<Federate> federates = Collections.unmodifiableList(joined);
    private final Queue<Federate> overflowing = new ArrayDeque<>();
    private final ObjectServices objects = new ObjectServices(federates);
    private final SyncServices syncPoints = new SyncServices(federates);
    private final Network network;
    private final MessageServices messages;
    private final SaveServices saves;
    private final Timeline.Shared time;

    /** Counted under the lock, and read also without. */
    private final AtomicLong changes = new AtomicLong();

    private int sleepers;
    private boolean timeMayMove;

    Execution(Network network, long timeUnit) {
        this.network = network;
        this.messages = new MessageServices(federates, network);
        this.saves =
                new SaveServices(new FederationState(fom, federates, objects, syncPoints), network, this::noteChange);
        this.time = new Timeline.Shared(
                () -> joined.stream().map(Federate::timeline), timeUnit, network, () -> timeMayMove = true);
    }

    public FederationFom fom() {
        return fom;
    }

    public List<Federate> federates() {
        return federates;
    }

    public Network network() {
        return network;
    }

    public ObjectServices objects() {
        return objects;
    }

    public MessageServices messages() {
        return messages;
    }

    public SyncServices syncPoints() {
        return syncPoints;
    }

    public SaveServices saves() {
        return saves;
    }

    /** The caller holds the lock. */
    Federate join(Membership membership, List<HandedModule> modules) {
        saves.checkNoneIsUnderWay("\"" + membership.federateName() + "\" cannot join");
        if (find(membership.federateName()).isPresent()) {
            throw membership.nameInUse();
        }
        try {
            fom.merge(modules);
        } catch (RtiException refusal) {
            fom.merge(AssumedClasses.asScaffolding(modules).orElseThrow(() -> refusal));
        }
        Federate federate = new Federate(membership, fom.switches(), time, overflowing::add);
        joined.add(federate);
        syncPoints.announceAll(federate);
        noteChange();
        return federate;
    }

    private Optional<Federate> find(String name) {
        return joined.stream().filter(federate -> federate.name().equals(name)).findFirst();
    }

    void resign(Federate federate, ResignAction action) {
        objects.checkMayResign(federate, action);
        remove(federate, action);
    }

    private void remove(Federate federate, ResignAction action) {
        // It goes first, or it would discover anew what it gives up.
        joined.remove(federate);
        saves.closeDesk(federate);
        objects.resign(federate, action);
        // Others may remember its objects for a while, and through its mail they would keep all that it knew.
        federate.inbox().clear();
        syncPoints.resign(federate);
        grantTime();
        noteChange();
    }

    private void throwOut(Federate federate, String fault) {
        saves.fail("\"" + federate.name() + "\" is lost");
        remove(federate, federate.automaticResign());
        federate.loseConnection(fault);
    }

    /** Done once a service has ended, as that may be going through the federates and their objects. */
    void finishService() {
        if (timeMayMove) {
            timeMayMove = false;
            grantTime();
        }
        while (!overflowing.isEmpty()) {
            Federate federate = overflowing.remove();
            if (joined.contains(federate)) {
                throwOut(federate, Backlog.overflow(network.backlogLimit()));
            }
        }
    }

    public void grantTime() {
        joined.forEach(federate -> federate.timeline().advance());
        objects.deletions().completeDue();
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

    /** Waits until the count of changes is no longer the one that a federate has seen. */
    void await(long changesSeen, Duration longest) {
        if (!Spinner.soon(() -> changesSeen != changes())) {
            sleep(changesSeen, longest);
        }
    }

    private synchronized void sleep(long changesSeen, Duration longest) {
        long end = System.nanoTime() + longest.toNanos();
        sleepers++;
        try {
            for (long left = longest.toNanos(); left > 0 && changesSeen == changes(); left = end - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            sleepers--;
        }
    }

    /** Tells whether there is a federate of that name. */
    synchronized boolean inflict(String federateName, Fault fault) {
        Optional<Federate> found = find(federateName);
        found.ifPresent(federate -> {
            federate.setSilenced(fault == Fault.SILENCE);
            if (fault == Fault.CRASH) {
                throwOut(federate, "it has been crashed");
            }
        });
        return found.isPresent();
    }

    synchronized boolean isEmpty() {
        return joined.isEmpty();
    }
}
