package org.fomsmith.rti.embedded.internal;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** A joined federate as the RTI sees it. Its execution's lock guards it. */
final class Federate {
    /** How one message travels. */
    enum Way {
        RELIABLE,
        IMPAIRED,
        IN_TIME_ORDER
    }

    final Execution execution;
    final Timeline timeline;
    final String name;
    /** What is the same in every message that it sends: its name, where the FOM lets the RTI tell that. */
    private final @Nullable String conveyedName;

    final Map<Integer, DeclaredClass> objectClasses = new HashMap<>();
    final Map<Integer, DeclaredClass> interactionClasses = new HashMap<>();
    final Mailbox inbox;

    boolean silenced;

    /** Why it has been thrown out, once it has. */
    volatile @Nullable String fault;

    /** The federation's count of changes when this federate last polled. */
    long changesSeen;

    private final SaveDesk saves = new SaveDesk(this);
    private ResignAction automaticResign;

    private Envelope lastEnvelope = Envelope.BLANK;
    private byte @Nullable [] lastTag;
    private final Map<FomClass, DeclaredClass> byType = new HashMap<>();

    /** Objects that it may know although they are outside its regions. */
    private final Set<FederationObject> doubted = new HashSet<>();

    Federate(Execution execution, Membership membership, Switches switches) {
        this.automaticResign = switches.automaticResign();
        this.execution = execution;
        this.name = membership.federateName();
        this.conveyedName = switches.conveysSender() ? name : null;
        this.inbox = new Mailbox(this, name);
        this.timeline = new Timeline(this, membership);
    }

    SaveDesk saves() {
        return saves;
    }

    DeclaredClass declared(FomClass type) {
        return requireNonNull(byType.get(type), "The class has not been resolved");
    }

    void doubtScopeOf(FederationObject object) {
        doubted.add(object);
    }

    void forgetDoubtOf(FederationObject object) {
        doubted.remove(object);
    }

    List<FederationObject> takeDoubted() {
        List<FederationObject> taken = List.copyOf(doubted);
        doubted.clear();
        return taken;
    }

    /** What becomes of its objects if it crashes. */
    ResignAction automaticResign() {
        return automaticResign;
    }

    void setAutomaticResign(ResignAction action) {
        automaticResign = action;
    }

    /** Runs a service under the federation's lock, and wakes whoever waits for news. */
    <T> T call(Supplier<T> service) {
        synchronized (execution) {
            checkConnected();
            saves.beforeService();
            execution.noteChange();
            T result = service.get();
            execution.finishService();
            return result;
        }
    }

    void run(Runnable service) {
        call(() -> {
            service.run();
            return this;
        });
    }

    /** As {@link #call}, for a service that changes nothing for others. */
    <T> T query(Supplier<T> service) {
        synchronized (execution) {
            checkConnected();
            return service.get();
        }
    }

    private void checkConnected() {
        if (fault != null) {
            throw new RtiException(
                    RtiException.Reason.CONNECTION_LOST, "The connection of \"" + name + "\" is lost: " + fault, null);
        }
    }

    Optional<BitSet> resolve(Map<Integer, DeclaredClass> table, int number, String className, List<String> members) {
        FomClass type = execution.fom.find(className);
        if (type == null) {
            return Optional.empty();
        }
        DeclaredClass declared = new DeclaredClass(number, type, members);
        table.put(number, declared);
        byType.put(type, declared);
        return Optional.of(declared.defined());
    }

    /** The nearest class, going up from the given one, that this federate subscribes to. */
    @Nullable
    DeclaredClass promote(FomClass type) {
        return promote(type, declared -> true);
    }

    @Nullable
    DeclaredClass promote(FomClass type, Predicate<DeclaredClass> reached) {
        for (FomClass each = type; each != null; each = each.parent) {
            DeclaredClass declared = byType.get(each);
            if (declared != null && declared.subscribed != null && reached.test(declared)) {
                return declared;
            }
        }
        return null;
    }

    Envelope envelope(byte[] tag, long time) {
        timeline.checkStamp(time);
        if (time != lastEnvelope.time() || !Arrays.equals(tag, lastTag)) {
            lastEnvelope = new Envelope(Bytes.copyOf(tag, 0, tag.length), conveyedName, time);
            lastTag = tag;
        }
        return lastEnvelope;
    }

    Way wayOf(Delivery delivery, Envelope envelope) {
        if (delivery.timestampOrder() && timeline.orders(envelope.time())) {
            return Way.IN_TIME_ORDER;
        }
        return delivery.bestEffort() && execution.network.isImpaired() ? Way.IMPAIRED : Way.RELIABLE;
    }

    void receive(Federate sender, Way way, Envelope envelope, Callback message) {
        if (way == Way.IMPAIRED) {
            execution.network.sendBestEffort(sender, this, message);
        } else if (way == Way.IN_TIME_ORDER && timeline.isConstrained()) {
            inbox.addInTimeOrder(envelope.time(), sender.name, message);
            if (timeline.awaitsMessage()) {
                execution.noteTimeMayMove();
            }
        } else {
            inbox.add(sender, message);
        }
    }

    void deliver(Queue<Callback> queue) {
        if (saves.holdsCallbacks()) {
            return;
        }
        inbox.drainTo(queue);
        boolean isInstructionLate = saves.instructIfDue();
        // A callback that is held back comes with a later poll, so a wait for news must not sleep.
        changesSeen = inbox.holdsBack() || isInstructionLate ? -1 : execution.changes();
    }

    void noteChangesSeen() {
        changesSeen = execution.changes();
    }
}
