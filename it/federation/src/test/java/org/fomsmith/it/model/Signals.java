package org.fomsmith.it.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.fomsmith.it.convoy.interactions.Signal;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;

/** The reliable interactions of a run: who must get each, and who has. */
final class Signals {
    private record Sent(String sender, Set<String> listeners, boolean waitsForGrant) {}

    private final Ledger ledger;
    private final Map<String, InteractionPublication<Signal>> publications = new HashMap<>();
    private final Map<String, Set<Integer>> received = new TreeMap<>();
    private final Map<Integer, Sent> sent = new TreeMap<>();

    Signals(Ledger ledger) {
        this.ledger = ledger;
    }

    void join(Ambassador federate, Runnable whenHeard) {
        Set<Integer> numbers = new HashSet<>();
        received.put(federate.name(), numbers);
        publications.put(federate.name(), federate.publish(Signal.CLASS));
        federate.subscribe(Signal.CLASS, signal -> {
            if (ledger.isInDetour()) {
                ledger.tell(federate.name() + " hears a signal in the detour");
                return;
            }
            ledger.tell(federate.name() + " hears signal " + signal.getNumber());
            ledger.check(
                    sent.containsKey(signal.getNumber()) && numbers.add(signal.getNumber()),
                    "%s hears signal %d twice, or from a detour",
                    federate.name(),
                    signal.getNumber());
            whenHeard.run();
        });
    }

    void send(String federate, boolean waitsForGrant) {
        int number = ledger.nextNumber();
        ledger.tell(federate + " sends signal " + number);
        sent.put(number, new Sent(federate, Set.copyOf(received.keySet()), waitsForGrant));
        publications.get(federate).send(Signal.builder().setNumber(number).build());
    }

    /** A restore must take it back, or it is heard with a number that nobody has sent. */
    void sendInDetour(String federate) {
        publications.get(federate).send(Signal.builder().setNumber(-1).build());
    }

    void leave(String federate) {
        received.remove(federate);
    }

    /** What was waiting for a grant may never have gone out. */
    void crash(String federate) {
        sent.replaceAll((number, signal) -> signal.sender().equals(federate) && signal.waitsForGrant()
                ? new Sent(federate, Set.of(), true)
                : signal);
    }

    /** Each has reached all others that were members when it was sent, and still are. */
    void check() {
        sent.forEach((number, signal) -> received.forEach((federate, numbers) -> {
            boolean due =
                    signal.listeners().contains(federate) && !signal.sender().equals(federate);
            ledger.check(!due || numbers.contains(number), "%s has not heard signal %d", federate, number);
        }));
    }
}
