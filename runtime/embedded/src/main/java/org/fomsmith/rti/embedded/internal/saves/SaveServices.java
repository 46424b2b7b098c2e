package org.fomsmith.rti.embedded.internal.saves;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.fomsmith.rti.embedded.internal.mail.Network;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.store.SaveException;
import org.fomsmith.runtime.internal.store.SaveFile;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Saves and restores one federation. Its own state is written, or replaced, at the moment at which the last federate accepts. */
public final class SaveServices {
    private static final String FILE = "embedded.rti";

    private final FederationState federation;
    private final Network network;
    private final Runnable onChange;
    private final Map<Federate, SaveDesk> desks = new HashMap<>();
    private @Nullable SaveRound round;
    /** The snapshot of the restore that is under way, once it has been checked. */
    private @Nullable SnapshotReader snapshot;

    public SaveServices(FederationState federation, Network network, Runnable onChange) {
        this.federation = federation;
        this.network = network;
        this.onChange = onChange;
    }

    public SaveDesk openDesk(Federate newcomer) {
        return desks.computeIfAbsent(newcomer, SaveDesk::new);
    }

    public void closeDesk(Federate leaver) {
        desks.remove(leaver);
    }

    /** After a federate's poll. The result is whether it has yet to be told of a round that has begun. */
    public boolean instructIfDue(SaveDesk desk) {
        return round != null && desk.instructIfDue(round, network.unkindness());
    }

    /** A federate that acts between the instruction and its answer has changed the state that it is to save. */
    public void beforeService(SaveDesk desk) {
        if (round != null && desk.isToldOf(round)) {
            String name = desk.federate().name();
            if (round.hasAccepted(desk.federate())) {
                checkNoneIsUnderWay("\"" + name + "\" cannot use the RTI");
            }
            fail("\"" + name + "\" was in the middle of a call");
        }
    }

    public void decline(SaveDesk desk, String reason) {
        if (desk.told().equals(round)) {
            fail(reason);
        }
    }

    public void checkNoneIsUnderWay(String refused) {
        if (round != null) {
            throw new RtiException(
                    RtiException.Reason.UNAVAILABLE, refused + " while a save or a restore is under way", null);
        }
    }

    /** The result is why it is refused, if it is. */
    public Optional<String> request(boolean isRestore, String label, Path folder) {
        if (round != null) {
            return Optional.of("another federate's request, for \"" + round.label() + "\", is under way");
        }
        SaveFile file = new SaveFile(folder.resolve(FILE));
        try {
            snapshot = isRestore ? new SnapshotReader(federation, file) : null;
        } catch (SaveException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
        round = new SaveRound(
                isRestore,
                label,
                file,
                snapshot != null ? snapshot.id() : UUID.randomUUID().getLeastSignificantBits());
        onChange.run();
        return Optional.empty();
    }

    public void accept(SaveDesk desk) {
        SaveRound answered = desk.told();
        if (!answered.equals(round) || answered.noteAccepted(desk.federate()) < desks.size()) {
            return;
        }
        try {
            if (snapshot != null) {
                snapshot.restore(answered);
            } else {
                answered.file().prepare(new SnapshotWriter(federation, answered).write());
                answered.file().commit();
            }
            end(answered, answered.isRestore() ? SavePort.Kind.RESTORED : SavePort.Kind.SAVED, "");
        } catch (SaveException e) {
            fail("the RTI " + e.getMessage());
        }
    }

    /** Makes the one that is under way fail, if there is one. */
    public void fail(String reason) {
        if (round != null) {
            end(round, round.isRestore() ? SavePort.Kind.NOT_RESTORED : SavePort.Kind.NOT_SAVED, reason);
        }
    }

    private void end(SaveRound ended, SavePort.Kind kind, String reason) {
        round = null;
        snapshot = null;
        desks.values().forEach(desk -> desk.tell(new SavePort.News(kind, ended.label(), reason)));
        onChange.run();
    }
}
