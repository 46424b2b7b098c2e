package org.fomsmith.bench.soak;

import java.util.ArrayDeque;
import java.util.Queue;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.bench.ground.objects.Beacon;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Region;
import org.fomsmith.runtime.Subscription;

/** A row of beacons that creeps east, each in a region of its own, and a view that follows the newest. */
final class Patrol {
    private static final int ROW = 100;
    private static final int IN_VIEW = 10;

    private record Post(Beacon.Updater beacon, Region region) {}

    private final Ambassador owner;
    private final Ambassador viewer;
    private final Publication<Beacon.Updater> publication;
    private final Region view;
    private final Subscription<Beacon> seen;
    private final Queue<Post> posts = new ArrayDeque<>();
    private long placed;

    Patrol(Ambassador owner, Ambassador viewer) {
        this.owner = owner;
        this.viewer = viewer;
        this.publication = owner.publish(Beacon.CLASS);
        this.view = viewer.region(Ground.EAST.range(0, 1), Ground.NORTH.range(1, 2));
        this.seen = viewer.subscribe(Beacon.CLASS, view);
    }

    /** Each beacon is made to the south of the view, and then moves north. */
    void round() {
        long east = placed++ % Ground.EAST.upperBound();
        Region region = owner.region(Ground.EAST.range(east, east + 1), Ground.NORTH.range(0, 1));
        posts.add(new Post(publication.register("post " + placed, region), region));
        region.move(Ground.NORTH.range(1, 2));
        if (posts.size() > ROW) {
            Post oldest = posts.remove();
            oldest.beacon().delete();
            oldest.region().close();
        }
        view.move(Ground.EAST.range(Math.max(0, east + 1 - IN_VIEW), east + 1));
        owner.tick();
        viewer.tick();
        long inView =
                seen.stream().filter(beacon -> beacon.name().startsWith("post")).count();
        Check.that(inView == Math.min(IN_VIEW, east + 1), inView + " beacons are in view");
    }

    long moves() {
        return placed;
    }
}
