package org.fomsmith.modules;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/** The modules in the order of their updates, and which of them may have something to do. Between steps, only those are looked at. */
final class Schedule {
    private final List<SimModule> modules;
    private final BitSet awake = new BitSet();

    Schedule(List<SimModule> modules) {
        this.modules = modules;
    }

    synchronized void wakeAll() {
        awake.set(0, modules.size());
    }

    /** An output that the modules at these places read has been set, perhaps by another thread. */
    void wake(List<Integer> places) {
        for (int i = 0; i < places.size(); i++) {
            if (modules.get(places.get(i)).reactsBetweenSteps()) {
                wake(places.get(i));
            }
        }
    }

    private synchronized void wake(int place) {
        awake.set(place);
    }

    /** Goes through them once. One that is woken after its turn waits for the next time. */
    void forEachAwake(Consumer<SimModule> action) {
        for (int place = takeNext(0); place >= 0; place = takeNext(place + 1)) {
            action.accept(modules.get(place));
        }
    }

    private synchronized int takeNext(int from) {
        int place = awake.nextSetBit(from);
        if (place >= 0) {
            awake.clear(place);
        }
        return place;
    }
}
