package org.fomsmith.runtime.motion;

/**
 * A place on the WGS 84 ellipsoid. It converts to and from the geocentric frame that RPR and DIS use.
 *
 * @param latitudeDegrees north of the equator
 * @param longitudeDegrees east of Greenwich
 * @param height in metres above the ellipsoid
 */
public record Geodetic(double latitudeDegrees, double longitudeDegrees, double height) {
    private static final double RADIUS = 6_378_137;
    private static final double FLATTENING = 1 / 298.257223563;
    private static final double ECCENTRICITY_SQUARED = FLATTENING * (2 - FLATTENING);
    private static final int ITERATIONS = 8;

    /** Refuses a latitude beyond the poles, which is usually a longitude in its place. */
    public Geodetic {
        if (!(Math.abs(latitudeDegrees) <= 90)) {
            throw new IllegalArgumentException(
                    "The latitude must be from -90 to 90 degrees, but is " + latitudeDegrees);
        }
    }

    /** The place of a geocentric position. */
    public static Geodetic of(Vector3 position) {
        double fromAxis = Math.hypot(position.x(), position.y());
        double latitude = Math.atan2(position.z(), fromAxis * (1 - ECCENTRICITY_SQUARED));
        // Each step gains more than two digits, anywhere near or above the surface.
        for (int i = 0; i < ITERATIONS; i++) {
            latitude = Math.atan2(
                    position.z() + ECCENTRICITY_SQUARED * normalRadius(latitude) * Math.sin(latitude), fromAxis);
        }
        double height = fromAxis * Math.cos(latitude)
                + position.z() * Math.sin(latitude)
                - RADIUS * RADIUS / normalRadius(latitude);
        return new Geodetic(Math.toDegrees(latitude), Math.toDegrees(Math.atan2(position.y(), position.x())), height);
    }

    /** The geocentric position. */
    public Vector3 position() {
        double north = Math.toRadians(latitudeDegrees);
        double east = Math.toRadians(longitudeDegrees);
        double fromAxis = (normalRadius(north) + height) * Math.cos(north);
        return new Vector3(
                fromAxis * Math.cos(east),
                fromAxis * Math.sin(east),
                (normalRadius(north) * (1 - ECCENTRICITY_SQUARED) + height) * Math.sin(north));
    }

    /** The local frame, whose axes are north, east and down. Its {@code toWorld} and {@code toBody} convert velocities. */
    public Rotation northEastDown() {
        return Rotation.ofEuler(Math.toRadians(longitudeDegrees), -Math.toRadians(latitudeDegrees) - Math.PI / 2, 0);
    }

    /** The geocentric orientation of a body that has an attitude here. */
    public Rotation orientation(Attitude attitude) {
        return northEastDown().then(Rotation.ofEuler(attitude.heading(), attitude.pitch(), attitude.roll()));
    }

    /** The attitude here of a body that has a geocentric orientation. The heading is from -pi to pi. */
    public Attitude attitude(Rotation orientation) {
        Rotation local = northEastDown().relative(orientation);
        return new Attitude(local.psi(), local.theta(), local.phi());
    }

    private static double normalRadius(double latitude) {
        return RADIUS / Math.sqrt(1 - ECCENTRICITY_SQUARED * Math.sin(latitude) * Math.sin(latitude));
    }
}
