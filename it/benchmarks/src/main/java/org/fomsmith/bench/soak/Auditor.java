package org.fomsmith.bench.soak;

import java.util.HashMap;
import java.util.Map;
import org.fomsmith.bench.ground.interactions.Report;
import org.fomsmith.bench.ground.objects.GroundVehicle;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;

/** A viewer that counts what it gets and notices any gap or repeat. One of its listeners keeps throwing. */
final class Auditor {
    long updates;
    long reports;
    long removals;
    long faults;

    private final Map<String, Long> serials = new HashMap<>();

    Auditor(Ambassador viewer) {
        Subscription<GroundVehicle> vehicles = viewer.subscribe(GroundVehicle.CLASS);
        vehicles.onUpdate((vehicle, carried) -> {
            if (updates % 100 == 0) {
                throw new IllegalStateException("This listener is broken");
            }
        });
        // An answer to a request repeats a value, and is no change.
        vehicles.onChange((vehicle, changed) -> {
            if (changed.contains(GroundVehicle.SERIAL)) {
                updates++;
                expect(vehicle.getSerial() == serials.merge(vehicle.name(), 1L, Long::sum));
            }
        });
        vehicles.onRemove(vehicle -> {
            removals += serials.remove(vehicle.name()) == null ? 0 : 1;
        });
        viewer.subscribe(Report.CLASS, report -> expect(report.getSerial() == ++reports));
    }

    private void expect(boolean inOrder) {
        faults += inOrder ? 0 : 1;
    }
}
