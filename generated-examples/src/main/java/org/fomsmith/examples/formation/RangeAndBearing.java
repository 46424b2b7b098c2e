package org.fomsmith.examples.formation;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.fomsmith.examples.space.interactions.Sighting;
import org.fomsmith.modules.Input;
import org.fomsmith.modules.Output;
import org.fomsmith.modules.SimModule;
import org.fomsmith.modules.Target;
import org.fomsmith.runtime.motion.Vector3;

/** The sensor that all craft share. Once a second it tells each where it sees every other, with noise. */
final class RangeAndBearing extends SimModule {
    private static final double RANGE_NOISE = 0.001;
    private static final double BEARING_NOISE = 1e-6;

    private final Input<Long> seed = input("seed", Long.class);
    private final Target<Beacon.Ping, Beacon.Echo> beacons = target("beacons", Beacon.Ping.class, Beacon.Echo.class);
    private final Target<Sighting, Void> sightings = target("sightings", Sighting.class);

    /** The greatest true speed of one craft relative to another. */
    private final Output<Double> spread = output("spread", Double.class);

    private final Random noise = new Random();

    @Override
    protected void start() {
        noise.setSeed(seed.get());
    }

    @Override
    protected void update(double dt) {
        // Sorted, so that each pair gets the same noise in whichever order the craft were discovered.
        List<Beacon.Echo> echoes = beacons.send(new Beacon.Ping()).stream()
                .sorted(Comparator.comparing(Beacon.Echo::craft))
                .toList();
        double fastest = 0;
        for (Beacon.Echo observer : echoes) {
            for (Beacon.Echo subject : echoes) {
                if (!observer.equals(subject)) {
                    sightings.send(measure(observer, subject));
                    fastest = Math.max(
                            fastest,
                            subject.motion()
                                    .velocity()
                                    .minus(observer.motion().velocity())
                                    .length());
                }
            }
        }
        if (!echoes.isEmpty()) {
            spread.set(fastest);
        }
    }

    private Sighting measure(Beacon.Echo observer, Beacon.Echo subject) {
        Vector3 offset = subject.motion().position().minus(observer.motion().position());
        return Sighting.builder()
                .setObserver(observer.craft())
                .setSubject(subject.craft())
                .setRange(offset.length() + RANGE_NOISE * noise.nextGaussian())
                .setAzimuth(StrictMath.atan2(offset.y(), offset.x()) + BEARING_NOISE * noise.nextGaussian())
                .setElevation(StrictMath.asin(offset.z() / offset.length()) + BEARING_NOISE * noise.nextGaussian())
                .build();
    }
}
