package org.fomsmith.rti.hla.internal.portico;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.callbacks.Senders;
import org.jspecify.annotations.Nullable;

/** Who has sent what on Portico. It forgets the name of a federate that resigns at once, although its messages may still be waiting. */
final class PorticoDepartures implements Senders {
    private static final int MOST_NAMES = 1000;

    private final Api api;
    private final PorticoFederates federates;
    private final PorticoRepository repository;
    private final Map<Integer, String> names = new LinkedHashMap<>();

    private @Nullable Object current;

    PorticoDepartures(Api api, PorticoFederates federates, PorticoRepository repository) {
        this.api = api;
        this.repository = repository;
        this.federates = federates;
    }

    /** Portico lacks the service. */
    @Override
    public Optional<Object> handleOf(Api unused, String name) {
        return federates.numberOf(name).map(number -> Reflection.handle(api, number));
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
    public @Nullable Object registrarOf(Object object) {
        Object instance = repository.find(Reflection.numberOf(object));
        return instance != null && Reflection.call(instance, "getOwner") instanceof Integer owner && owner > 0
                ? Reflection.handle(api, owner)
                : null;
    }

    /** Portico always knows the sender, and its hasProducingFederate() is inverted. */
    @Override
    public boolean isConveyed(boolean claimed) {
        return true;
    }

    @Override
    public Optional<String> nameOf(Api unused, Object federate) {
        int number = Reflection.numberOf(federate);
        return federates.nameOf(number).or(() -> nameOfResigned(number));
    }

    private synchronized Optional<String> nameOfResigned(int federate) {
        return Optional.ofNullable(names.get(federate));
    }

    /** Takes a message that is about to be delivered. */
    void noteDelivery(Object message) {
        current = message;
    }

    /** The callbacks of HLA 1.3 name no sender. */
    @Override
    public @Nullable Object ofCurrentCallback() {
        return current == null ? null : Reflection.handle(api, PorticoMessages.source(current));
    }

    @Override
    public boolean includesRegistrar() {
        return true;
    }

    /** Portico does not free its attributes of objects that have not been discovered. */
    @Override
    public boolean hasResigned(Object federate) {
        int number = Reflection.numberOf(federate);
        return federates.nameOf(number).isEmpty() && nameOfResigned(number).isPresent();
    }
}
