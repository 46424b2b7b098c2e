package org.fomsmith.rti.ieee1516e.internal.portico;

import hla.rti1516e.FederateHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.RTIambassador;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Senders;
import org.jspecify.annotations.Nullable;

/** Who has sent what on Portico. It forgets the name of a federate that resigns at once, although its messages may still be waiting. */
final class PorticoDepartures implements Senders {
    private static final int MOST_NAMES = 1000;

    private final PorticoFederates federates;
    private final PorticoRepository repository;
    private final Map<Integer, String> names = new LinkedHashMap<>();

    PorticoDepartures(PorticoFederates federates, PorticoRepository repository) {
        this.repository = repository;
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

    /** The holder of the privilege to delete stands for it. */
    @Override
    public @Nullable FederateHandle registrarOf(ObjectInstanceHandle object) {
        Object instance = repository.find(Reflection.numberOf(object));
        return instance != null && Reflection.call(instance, "getOwner") instanceof Integer owner && owner > 0
                ? Reflection.handle(object, FederateHandle.class, owner)
                : null;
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
