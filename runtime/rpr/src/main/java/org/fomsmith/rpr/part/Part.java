package org.fomsmith.rpr.part;

/**
 * An articulated part, by its number in SISO-REF-010. For one without a constant here, take the number from the generated enumeration.
 *
 * @param number a multiple of 32
 * @since 1.1
 */
public record Part(long number) {
    private static final int STEP = 32;

    /** An aircraft's or a ship's rudder. */
    public static final Part RUDDER = new Part(1024);

    /** A helicopter's main rotor. */
    public static final Part MAIN_ROTOR = new Part(1184);

    /** A helicopter's tail rotor. */
    public static final Part TAIL_ROTOR = new Part(1216);

    /** A periscope. */
    public static final Part PERISCOPE = new Part(2048);

    /** The landing gear. */
    public static final Part LANDING_GEAR = new Part(3072);

    /** A hatch. */
    public static final Part HATCH = new Part(3232);

    /** The first primary turret. */
    public static final Part PRIMARY_TURRET = new Part(4096);

    /** The first primary gun. */
    public static final Part PRIMARY_GUN = new Part(4416);

    /** The first primary launcher. */
    public static final Part PRIMARY_LAUNCHER = new Part(4736);

    /** The first primary radar. */
    public static final Part PRIMARY_RADAR = new Part(5376);

    /** The first secondary turret. */
    public static final Part SECONDARY_TURRET = new Part(5696);

    /** The first secondary gun. */
    public static final Part SECONDARY_GUN = new Part(6016);

    /** Refuses a number that has a metric added to it, as in DIS. */
    public Part {
        if (number < 0 || number > 0xFFFF_FFFFL || number % STEP != 0) {
            throw new IllegalArgumentException("A part's number is an unsigned 32-bit multiple of " + STEP
                    + ", without the metric that DIS adds, but this is " + number);
        }
    }
}
