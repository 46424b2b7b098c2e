package org.fomsmith.examples.formation;

import java.util.Map;
import java.util.TreeMap;
import org.fomsmith.examples.space.interactions.Sighting;
import org.fomsmith.modules.Input;
import org.fomsmith.modules.Output;
import org.fomsmith.modules.SimModule;
import org.fomsmith.runtime.motion.Vector3;

/** Works out how the others move from successive sightings, and commands thrust towards their mean velocity. */
final class Controller extends SimModule {
    private record Fix(double time, Vector3 offset, Vector3 velocity) {}

    private final Input<String> craft = input("craft", String.class);

    /** Newtons for each m/s. Sightings are seconds old, so much more would overshoot. */
    private final Input<Double> gain = input("gain", Double.class, 40.0);

    private final Output<Vector3> command = output("command", Vector3.class);
    private final Map<String, Fix> others = new TreeMap<>();

    Controller() {
        handle(Sighting.class, this::note);
    }

    private void note(Sighting sighting) {
        if (!sighting.getObserver().equals(craft.get())) {
            return;
        }
        double time = transit().orElseThrow().generated();
        double level = StrictMath.cos(sighting.getElevation());
        Vector3 offset = new Vector3(
                        level * StrictMath.cos(sighting.getAzimuth()),
                        level * StrictMath.sin(sighting.getAzimuth()),
                        StrictMath.sin(sighting.getElevation()))
                .times(sighting.getRange());
        Fix last = others.get(sighting.getSubject());
        others.put(
                sighting.getSubject(),
                new Fix(
                        time,
                        offset,
                        last == null
                                ? Vector3.ZERO
                                : offset.minus(last.offset()).times(1 / (time - last.time()))));
        command.set(others.values().stream()
                .map(Fix::velocity)
                .reduce(Vector3.ZERO, Vector3::plus)
                .times(gain.get() / others.size()));
    }
}
