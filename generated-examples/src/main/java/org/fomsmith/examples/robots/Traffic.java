package org.fomsmith.examples.robots;

import java.io.DataInput;
import java.io.DataOutput;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.types.Damage;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;

/** Platforms that drive in wide circles, and take no orders. */
public final class Traffic implements Model {
    public static final int PLATFORMS = 200;
    private static final double RADIUS = 200;
    private static final double SPEED = 5;

    private final Ambassador ambassador;
    private final Publication<Platform.Updater> publication;
    private List<Platform.Updater> platforms = new ArrayList<>();

    Traffic(Ambassador ambassador) {
        this.ambassador = ambassador;
        this.publication = ambassador.publish(Platform.CLASS);
    }

    @Override
    public void start() {
        for (int i = 0; i < PLATFORMS; i++) {
            Platform.Updater platform = publication.register("V-" + i);
            platform.setDamage(Damage.INTACT);
            platform.move(motionOf(i));
            platforms.add(platform);
        }
    }

    @Override
    public void step(double dt) {
        for (int i = 0; i < PLATFORMS; i++) {
            platforms.get(i).move(motionOf(i));
        }
    }

    /** Its motion follows from the time. */
    @Override
    public void write(DataOutput out) {}

    @Override
    public void read(DataInput in) {
        platforms = publication.updaters();
    }

    private Motion motionOf(int platform) {
        int row = platform / 20;
        Vector3 centre = new Vector3(600 + 100.0 * (platform % 20), 600 + 100.0 * row, 0);
        double angle = platform + ambassador.time() * SPEED / RADIUS;
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        return Motion.of(centre.plus(new Vector3(cos, sin, 0).times(RADIUS)))
                .withVelocity(new Vector3(-sin, cos, 0).times(SPEED));
    }

    @Override
    public String summary() {
        return "Traffic drove %d platforms for %s s.".formatted(platforms.size(), ambassador.time());
    }
}
