package org.fomsmith.spacefom.internal.control;

import java.util.Optional;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Parameter;
import org.fomsmith.spacefom.control.Mode;
import org.fomsmith.spacefom.internal.wire.Members;
import org.jspecify.annotations.Nullable;

/** The requests for a change of mode. Others send them, and the Master keeps the latest until it can act. */
final class Requests<T extends Interaction> {
    private final InteractionClass<T> type;
    private final Parameter<?, ?> parameter;
    private final @Nullable InteractionPublication<T> publication;
    private @Nullable Mode wanted;

    Requests(Ambassador ambassador, InteractionClass<T> type, boolean isMaster) {
        this.type = type;
        this.parameter = Members.member(type, "execution_mode");
        this.publication = isMaster ? null : ambassador.publish(type).disableTimestamps();
        if (isMaster) {
            wanted = Mode.RUNNING;
            ambassador.subscribe(type, request -> {
                if (request.contains(parameter)) {
                    note(Exco.modeOf(Members.read(request, parameter)));
                }
            });
        }
    }

    /** Sends a joiner's request. Before there is a Master, nobody would hear it. */
    void sendToMaster() {
        if (publication != null) {
            take().ifPresent(mode -> publication.send(Members.interaction(type, parameter, Exco.bytesOf(mode))));
        }
    }

    /** Nothing takes back a request to shut down. */
    void note(Mode mode) {
        wanted = wanted == Mode.SHUTDOWN || mode == Mode.INITIALIZING ? wanted : mode;
    }

    boolean wantsShutdown() {
        return publication == null && wanted == Mode.SHUTDOWN;
    }

    Optional<Mode> take() {
        Optional<Mode> taken = Optional.ofNullable(wanted);
        wanted = null;
        return taken;
    }
}
