package org.fomsmith.rti.hla.internal.portico;

import static org.fomsmith.rti.hla.internal.portico.Reflection.call;
import static org.fomsmith.rti.hla.internal.portico.Reflection.invoke;
import static org.fomsmith.rti.hla.internal.portico.Reflection.method;

import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Optional;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.jspecify.annotations.Nullable;

/** Portico's own records of the other federates, as this one has heard of them. It grants time from these. */
final class PorticoFederates {
    /** The bound is {@link TimePort#NONE} unless it regulates. */
    record Heard(String name, long time, long bound) {
        boolean regulates() {
            return bound != TimePort.NONE;
        }
    }

    private final Object state;

    PorticoFederates(Object state) {
        this.state = state;
    }

    List<Heard> others() {
        List<Heard> others = new ArrayList<>();
        for (Object handle : handles()) {
            Object federate = invoke(method(state, "getKnownFederate", 1), state, handle);
            Object status = timeStatusOf(handle);
            if (federate != null && status != null && !handle.equals(call(state, "getFederateHandle"))) {
                others.add(new Heard(
                        (String) call(federate, "getFederateName"),
                        Nanos.of((Double) call(status, "getCurrentTime")),
                        (Boolean) call(status, "isRegulating")
                                ? Nanos.of((Double) call(status, "getLbts"))
                                : TimePort.NONE));
            }
        }
        return others;
    }

    /** The handle of a member, which may be this federate. */
    Optional<Integer> numberOf(String name) {
        return handles().stream()
                .map(Integer.class::cast)
                .filter(number -> nameOf(number).equals(Optional.of(name)))
                .findFirst();
    }

    Optional<String> nameOf(int number) {
        return Optional.ofNullable(invoke(method(state, "getKnownFederate", 1), state, number))
                .map(federate -> (String) call(federate, "getFederateName"));
    }

    /** A peer that had asked to regulate, and not yet heard its own request, would otherwise never count as a regulator here. */
    void admitPendingRegulators() {
        Object times = call(state, "getTimeManager");
        for (Object federate : handles()) {
            Object status = timeStatusOf(federate);
            if (status != null && (Boolean) call(status, "isRegulatingPending")) {
                invoke(
                        method(times, "enableRegulating", 3),
                        times,
                        federate,
                        call(status, "getCurrentTime"),
                        call(status, "getLookahead"));
            }
        }
    }

    private @Nullable Object timeStatusOf(Object federate) {
        Object times = call(state, "getTimeManager");
        return invoke(method(times, "getTimeStatus", 1), times, federate);
    }

    List<Object> handles() {
        while (true) {
            List<Object> handles = new ArrayList<>();
            try {
                ((Iterable<?>) call(call(state, "getFederation"), "getFederateHandles")).forEach(handles::add);
                return handles;
            } catch (ConcurrentModificationException joinedMeanwhile) {
                // Portico's network thread changes the set without a lock.
            }
        }
    }
}
