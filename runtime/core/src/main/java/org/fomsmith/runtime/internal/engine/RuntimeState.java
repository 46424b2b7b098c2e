package org.fomsmith.runtime.internal.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fomsmith.runtime.internal.interactions.InteractionReceiver;
import org.fomsmith.runtime.internal.interactions.InteractionSender;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.objects.SavedObject;
import org.fomsmith.runtime.internal.port.CallbackFormat;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.saves.Restorable;
import org.fomsmith.runtime.internal.send.SavedShares;
import org.fomsmith.runtime.internal.store.SaveException;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.internal.sync.SyncPoints;
import org.fomsmith.runtime.internal.time.TimeSettings;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectClass;

/** The runtime's part of a federate's save: first a summary that a restore checks, and then the state of each part. */
record RuntimeState(
        TimeSettings policy,
        Exchange exchange,
        ClassTable<InteractionClass<?>> interactionClasses,
        InteractionSender interactionSender,
        InteractionReceiver interactionReceiver,
        SyncPoints syncPoints)
        implements Restorable {
    @Override
    public Optional<String> anyOwned() {
        return shares().anyOwned();
    }

    @Override
    public void save(SaveOutput out) {
        if (exchange.syncCalls().hasDeferred()) {
            throw new SaveException("its clock has not started, and a synchronization point waits for that");
        }
        // What the RTI has delivered is in no state of its own.
        exchange.router().poll();
        SavedHandles handles = handles();
        saveSummary(out, handles);
        handles.writeState(out);
        exchange.timekeeper().save(out);
        syncPoints.save(out);
        exchange.router()
                .save(out, callback -> CallbackFormat.write(out, callback, object -> handles.writeObject(out, object)));
        exchange.regions().save(out, handles);
        interactionSender.save(out);
        exchange.objects().save(out, handles);
    }

    private void saveSummary(SaveOutput out, SavedHandles handles) {
        out.writeAll(policy.identity(), out::writeString);
        out.writeAll(handles.identity(), out::writeString);
        exchange.objects().classes().save(out);
        interactionClasses.save(out);
        out.writeAll(exchange.regions().handles(), region -> out.writeLong(handles.tokenOf(region)));
        out.writeAll(interactionSender.keptClasses(), out::writeInt);
        shares().saveOffers(out);
        out.writeAll(exchange.objects().directory().all(), object -> SavedObject.write(out, object));
    }

    @Override
    public Runnable check(SaveInput in) {
        SavedHandles handles = handles();
        require(in.<String>readAll(in::readString).equals(policy.identity()), "it was made under another time policy");
        require(
                in.<String>readAll(in::readString).equals(handles.identity()),
                "it was made with another mapping between FOMs");
        ClassTable<ObjectClass<?, ?>> objectClasses = exchange.objects().classes();
        ClassNumbers numbers = new ClassNumbers(objectClasses.match(in), interactionClasses.match(in));
        in.readEach(() -> require(
                handles.canRestoreRegion(in.readLong()),
                "it has regions, whose handles HLA gives only to the process that made them"));
        in.readEach(() -> {
            ClassTable.Entry<InteractionClass<?>> entry = interactionClasses.get(numbers.readInteractionClass(in));
            require(
                    interactionSender.isPublished(entry),
                    "it has a " + entry.type() + " that is still to be sent. Publish that class before the restore");
        });
        SaveSummary saved = new SaveSummary(
                numbers,
                shares().matchOffers(in, numbers),
                in.readAll(() -> SavedObject.read(in, objectClasses, numbers)));
        return () -> restore(in, saved);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new SaveException(otherwise);
        }
    }

    private void restore(SaveInput in, SaveSummary saved) {
        SavedHandles handles = handles();
        ClassNumbers numbers = saved.numbers();
        handles.readState(in, numbers);
        exchange.timekeeper().restore(in);
        exchange.syncCalls().dropDeferred();
        syncPoints.restore(in);
        exchange.router().restore(in, () -> CallbackFormat.read(in, numbers, () -> handles.readObject(in, numbers)));
        List<Runnable> notices = new ArrayList<>();
        exchange.regions().restore(in, handles, () -> {
            interactionSender.restore(in, numbers);
            notices.addAll(exchange.objects().restore(in, handles, saved));
        });
        interactionReceiver.declareAll();
        notices.forEach(Runnable::run);
    }

    @Override
    public void cancelTasks() {
        exchange.timekeeper().cancelAllTasks();
    }

    private SavedShares shares() {
        return exchange.objects().sending().shares();
    }

    private SavedHandles handles() {
        return exchange.federation().rti().savedHandles();
    }
}
