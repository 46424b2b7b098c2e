package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class PorticoContractIT extends Contract {
    @Override
    TestedRti rti() {
        return TestedRti.PORTICO;
    }

    /** Portico's own service sleeps, for a second between processes, while it listens for rival requests. */
    @Test
    void askingForAttributesNeverPutsTheThreadToSleep() {
        try (Exercise exercise = new Exercise(rti())) {
            Publication<Unit.Updater> fuel = exercise.join(Convoy.FOM).publish(Unit.CLASS, Unit.FUEL);
            IntStream.range(0, 20).forEach(i -> fuel.register());
            Ambassador asker = exercise.join(Convoy.FOM);
            Subscription<Unit> units = asker.subscribe(Unit.CLASS);
            Publication<Unit.Updater> loads = asker.publish(Unit.CLASS, Unit.LOAD);
            exercise.await(() -> units.size() == 20);
            long before = sleepsOfThisThread();

            List<Unit.Updater> asked = units.stream().map(loads::acquire).toList();

            assertThat(sleepsOfThisThread()).isEqualTo(before);
            exercise.await(() -> asked.stream().allMatch(unit -> unit.owns(Unit.LOAD)));
        }
    }

    private static long sleepsOfThisThread() {
        return ManagementFactory.getThreadMXBean()
                .getThreadInfo(Thread.currentThread().getId())
                .getWaitedCount();
    }

    @Nested
    class Regions extends UnfilteredRegionContract {
        Regions() {
            super(rti());
        }
    }
}
