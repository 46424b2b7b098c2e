package org.fomsmith.runtime.internal.time;

/** Watches the ages of one sender's messages. A network's delays come and go, while those that a slow clock feigns only grow. */
final class DelayWindow {
    private static final int FEWEST_TICKS = 8;
    private static final double SHORTEST = 0.25;

    /** The seconds of age beyond a tick's length that need no explanation. */
    private static final double SLACK = 0.05;

    private int ticks;
    private double start;
    private double lastWall = Double.NaN;
    private double lastAge;
    private double largestFall;
    private boolean cameQuickly;
    private double leastAge = Double.POSITIVE_INFINITY;

    /** Takes the next message. It tells whether a window has ended in which all were late, by more than their ages have ever fallen back. */
    boolean showsLastingRise(double age, double wall, double tickLength) {
        start = ticks == 0 ? wall : start;
        ticks += wall == lastWall ? 0 : 1;
        largestFall = Math.max(largestFall, lastAge - age);
        leastAge = Math.min(leastAge, age);
        cameQuickly |= age <= tickLength + SLACK;
        lastWall = wall;
        lastAge = age;
        if (ticks < FEWEST_TICKS || wall - start < SHORTEST) {
            return false;
        }
        boolean rose = !cameQuickly && leastAge > 2 * largestFall;
        ticks = 0;
        largestFall = 0;
        cameQuickly = false;
        leastAge = Double.POSITIVE_INFINITY;
        return rose;
    }
}
