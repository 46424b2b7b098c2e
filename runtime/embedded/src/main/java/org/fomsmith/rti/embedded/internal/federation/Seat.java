package org.fomsmith.rti.embedded.internal.federation;

import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.rti.embedded.internal.saves.SaveDesk;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.rti.ResignAction;

/** One federate's place in a federation. It runs the federate's calls under that federation's lock. */
public final class Seat {
    private final Execution execution;
    private final Federate federate;
    private final SaveDesk desk;

    /** The federation's count of changes when this federate last polled. */
    private long changesSeen;

    private Seat(Execution execution, Federate federate) {
        this.execution = execution;
        this.federate = federate;
        this.desk = execution.saves().openDesk(federate);
    }

    static Seat join(Execution execution, Membership membership, List<HandedModule> modules) {
        synchronized (execution) {
            return new Seat(execution, execution.join(membership, modules));
        }
    }

    public Execution execution() {
        return execution;
    }

    public Federate federate() {
        return federate;
    }

    public SaveDesk desk() {
        return desk;
    }

    /** Runs a service, and wakes whoever waits for news. */
    public <T> T call(Supplier<T> service) {
        synchronized (execution) {
            federate.checkConnected();
            execution.saves().beforeService(desk);
            execution.noteChange();
            T result = service.get();
            execution.finishService();
            return result;
        }
    }

    public void run(Runnable service) {
        call(() -> {
            service.run();
            return this;
        });
    }

    /** As {@link #call}, for a service that changes nothing for others. */
    public <T> T query(Supplier<T> service) {
        synchronized (execution) {
            federate.checkConnected();
            return service.get();
        }
    }

    public void locked(Runnable action) {
        query(() -> {
            action.run();
            return this;
        });
    }

    public void poll(Queue<Callback> queue) {
        locked(() -> {
            if (!desk.holdsCallbacks()) {
                federate.inbox().drainTo(queue);
                boolean isInstructionLate = execution.saves().instructIfDue(desk);
                // A callback that is held back comes with a later poll, so a wait for news must not sleep.
                changesSeen = federate.inbox().holdsBack() || isInstructionLate ? -1 : execution.changes();
            }
        });
    }

    public void noteChangesSeen() {
        locked(() -> changesSeen = execution.changes());
    }

    public void await(Duration longest) {
        execution.await(changesSeen, longest);
    }

    /** One that has lost its connection has left already. */
    public void resign(ResignAction action) {
        synchronized (execution) {
            if (federate.isConnected()) {
                execution.saves().fail("\"" + federate.name() + "\" has resigned");
                run(() -> execution.resign(federate, action));
            }
        }
    }
}
