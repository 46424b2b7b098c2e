package org.fomsmith.rti.ieee1516e.internal.portico;

import hla.rti1516e.FederateHandle;
import hla.rti1516e.RTIambassador;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Senders;
import org.jspecify.annotations.Nullable;

/** The names of federates that have resigned. Portico forgets each at once, although its messages may still be waiting. */
final class PorticoDepartures implements Senders {
    private static final int MOST_NAMES = 1000;

    private final PorticoFederates federates;
    private final Map<Integer, String> names = new LinkedHashMap<>();

    PorticoDepartures(PorticoFederates federates) {
        this.federates = federates;
    }

    /** Portico lacks the service. */
    @Override
    public Optional<FederateHandle> handleOf(RTIambassador rti, String name) {
        return federates.numberOf(name).map(number -> Reflection.handle(rti, FederateHandle.class, number));
    }

    /** Takes a resignation that has just arrived, on any thread. */
    synchronized void note(Object resignation) {
        if (Reflection.call(resignation, "getSourceFederate") instanceof Integer federate
                && Reflection.call(resignation, "getFederateName") instanceof String name) {
            names.put(federate, name);
        }
        if (names.size() > MOST_NAMES) {
            names.remove(names.keySet().iterator().next());
        }
    }

    /** Portico always knows the sender, and its hasProducingFederate() is inverted. */
    @Override
    public boolean isConveyed(boolean claimed) {
        return true;
    }

    @Override
    public synchronized @Nullable String nameOfResigned(FederateHandle federate) {
        return names.get(Reflection.numberOf(federate));
    }

    @Override
    public boolean includesRegistrar() {
        return true;
    }
}
