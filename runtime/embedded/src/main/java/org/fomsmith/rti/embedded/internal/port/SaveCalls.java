package org.fomsmith.rti.embedded.internal.port;

import java.nio.file.Path;
import org.fomsmith.rti.embedded.internal.federation.Seat;
import org.fomsmith.rti.embedded.internal.objects.FederationObject.View;
import org.fomsmith.rti.embedded.internal.saves.SaveRound;
import org.fomsmith.rti.embedded.internal.saves.SaveServices;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.jspecify.annotations.Nullable;

/** One federate's side of saves and restores. */
record SaveCalls(Seat seat) implements SavePort, SavedHandles {
    private SaveServices services() {
        return seat.execution().saves();
    }

    private SaveRound round() {
        return seat.desk().told();
    }

    @Override
    public void requestSave(String label, Path folder) {
        request(false, label, folder);
    }

    @Override
    public void requestRestore(String label, Path folder) {
        request(true, label, folder);
    }

    private void request(boolean isRestore, String label, Path folder) {
        seat.query(() -> services().request(isRestore, label, folder))
                .ifPresent(reason -> seat.desk().tell(new News(Kind.REFUSED, label, reason)));
    }

    @Override
    public boolean hasNews() {
        return seat.desk().hasNews();
    }

    @Override
    public @Nullable News nextNews() {
        News next = seat.desk().takeNews();
        if (next != null && next.kind().isEnd()) {
            seat.locked(seat.desk()::noteEndRead);
        }
        return next;
    }

    @Override
    public void poll() {
        seat.noteChangesSeen();
    }

    @Override
    public void accept() {
        seat.locked(() -> services().accept(seat.desk()));
    }

    @Override
    public void decline(String reason) {
        seat.locked(() -> services().decline(seat.desk(), reason));
    }

    @Override
    public long saveId() {
        return round().id();
    }

    /** The RTI's own file has it all. */
    @Override
    public void writeState(SaveOutput out) {}

    @Override
    public void readState(SaveInput in, ClassNumbers numbers) {}

    @Override
    public void writeObject(SaveOutput out, Instance object) {
        out.writeInt(seat.query(() -> round().numberOf((View) object)));
    }

    @Override
    public Instance readObject(SaveInput in, ClassNumbers numbers) {
        return round().views().get(in.readInt());
    }

    @Override
    public long tokenOf(RtiRegion region) {
        return seat.query(() -> round().numberOf(RegionHandle.regionOf(region)));
    }

    @Override
    public boolean canRestoreRegion(long token) {
        return true;
    }

    @Override
    public RtiRegion restoredRegion(long token) {
        return new RegionHandle(seat, round().regions().get((int) token));
    }
}
