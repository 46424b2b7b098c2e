package org.fomsmith.bench.soak;

import org.fomsmith.bench.ground.objects.Beacon;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.jspecify.annotations.Nullable;

/** Two federates that take a baton from each other, whole, and count on it. After ten hand-overs its holder deletes it and makes a new one. */
final class Relay {
    private static final int HAND_OVERS_PER_BATON = 10;
    private static final int MOST_ROUNDS = 20;

    private record Runner(Ambassador federate, Publication<Beacon.Updater> batons, Subscription<Beacon> seen) {
        Runner(Ambassador federate) {
            this(
                    federate,
                    federate.publish(Beacon.CLASS).releaseOnRequest(),
                    federate.subscribe(Beacon.CLASS).require(Beacon.SERIAL));
        }
    }

    private Runner holder;
    private Runner other;
    private Beacon.Updater baton;
    private Beacon.@Nullable Updater wanted;
    private long handOvers;
    private int rounds;

    Relay(Ambassador first, Ambassador second) {
        holder = new Runner(first);
        other = new Runner(second);
        baton = newBaton();
    }

    private Beacon.Updater newBaton() {
        Beacon.Updater made = holder.batons().register("baton " + handOvers);
        made.setSerial(handOvers);
        return made;
    }

    void round() {
        Check.that(++rounds < MOST_ROUNDS, "A hand-over is stuck");
        if (wanted == null) {
            wanted = other.seen()
                    .find(baton.name())
                    .map(other.batons()::takeOver)
                    .orElse(null);
        } else if (wanted.owns(Beacon.SERIAL) && wanted.owns(Publication.PRIVILEGE_TO_DELETE)) {
            pass(wanted);
        }
        holder.federate().tick();
        other.federate().tick();
    }

    private void pass(Beacon.Updater taken) {
        Check.that(!baton.owns(Beacon.SERIAL), "The baton has two owners");
        Check.that(taken.getSerial() == handOvers, "The baton's count was lost");
        Runner last = holder;
        holder = other;
        other = last;
        wanted = null;
        rounds = 0;
        baton = taken;
        baton.setSerial(++handOvers);
        if (handOvers % HAND_OVERS_PER_BATON == 0) {
            baton.delete();
            baton = newBaton();
        }
    }

    long handOvers() {
        return handOvers;
    }
}
