package org.fomsmith.rti.dis.internal.pairing;

import edu.nps.moves.dis.DeadReckoningParameter;
import edu.nps.moves.dis.EntityStatePdu;
import edu.nps.moves.dis.Orientation;
import edu.nps.moves.dis.Vector3Double;
import edu.nps.moves.dis.Vector3Float;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.runtime.motion.Algorithm;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;

/** An entity's motion, in its PDU and as RPR's attribute. */
final class Spatial {
    private static final int LOCATION_AT = 8;
    private static final int ORIENTATION_AT = 36;
    private static final int VECTOR = 3 * Float.BYTES;

    private Spatial() {}

    /** RPR has no position for any other algorithm, so that counts as static. */
    private static Algorithm algorithmOf(EntityStatePdu pdu) {
        return Algorithm.of(pdu.getDeadReckoningParameters().getDeadReckoningAlgorithm())
                .orElse(Algorithm.STATIC);
    }

    /** Those that the algorithm uses, in RPR's order. */
    private static List<Vector3Float> ratesOf(EntityStatePdu pdu) {
        Algorithm algorithm = algorithmOf(pdu);
        List<Vector3Float> rates = new ArrayList<>();
        if (algorithm != Algorithm.STATIC) {
            rates.add(pdu.getEntityLinearVelocity());
        }
        if (algorithm.accelerates()) {
            rates.add(pdu.getDeadReckoningParameters().getEntityLinearAcceleration());
        }
        if (algorithm.rotates()) {
            rates.add(pdu.getDeadReckoningParameters().getEntityAngularVelocity());
        }
        return rates;
    }

    /** RPR 3 ends with the other parameters, which are left empty. */
    static byte[] read(EntityStatePdu pdu, Edition edition) {
        List<Vector3Float> rates = ratesOf(pdu);
        ByteBuffer bytes =
                ByteBuffer.allocate(ORIENTATION_AT + VECTOR * (1 + rates.size()) + edition.pick(0, Integer.BYTES));
        pdu.getEntityLocation()
                .marshal(bytes.put((byte) algorithmOf(pdu).number()).position(LOCATION_AT));
        pdu.getEntityOrientation()
                .marshal(bytes.put((byte) (isFrozen(pdu) ? 1 : 0)).position(ORIENTATION_AT));
        rates.forEach(rate -> rate.marshal(bytes));
        return bytes.array();
    }

    static void write(EntityStatePdu pdu, byte[] value) {
        ByteBuffer bytes = ByteBuffer.wrap(value);
        pdu.getDeadReckoningParameters().setDeadReckoningAlgorithm(bytes.get());
        if (value.length < ORIENTATION_AT) {
            throw new IllegalArgumentException("it has no position");
        }
        pdu.getEntityLocation().unmarshal(bytes.position(LOCATION_AT));
        pdu.setEntityAppearance(pdu.getEntityAppearance() | (bytes.get() == 0 ? 0 : Appearance.FROZEN));
        pdu.getEntityOrientation().unmarshal(bytes.position(ORIENTATION_AT));
        ratesOf(pdu).forEach(rate -> rate.unmarshal(bytes));
    }

    static boolean isFrozen(EntityStatePdu pdu) {
        return (pdu.getEntityAppearance() & Appearance.FROZEN) != 0;
    }

    static boolean isFinite(EntityStatePdu pdu) {
        Vector3Double at = pdu.getEntityLocation();
        Orientation angles = pdu.getEntityOrientation();
        return Double.isFinite(
                        at.getX() + at.getY() + at.getZ() + angles.getPsi() + angles.getTheta() + angles.getPhi())
                && ratesOf(pdu).stream()
                        .allMatch(rate -> Double.isFinite(vectorOf(rate).length()));
    }

    /** Moves the entity on, as its receivers do. */
    static void advance(EntityStatePdu pdu, double seconds) {
        Algorithm algorithm = algorithmOf(pdu);
        if (seconds == 0 || algorithm == Algorithm.STATIC || isFrozen(pdu)) {
            return;
        }
        Vector3Double at = pdu.getEntityLocation();
        Orientation angles = pdu.getEntityOrientation();
        DeadReckoningParameter rates = pdu.getDeadReckoningParameters();
        Rotation turn = Rotation.ofEuler(angles.getPsi(), angles.getTheta(), angles.getPhi());
        Rotation axes = algorithm.usesBodyAxes() ? turn : Rotation.IDENTITY;
        Motion moved = Motion.of(new Vector3(at.getX(), at.getY(), at.getZ()))
                .withAlgorithm(algorithm)
                .withOrientation(turn)
                .withVelocity(axes.toWorld(vectorOf(pdu.getEntityLinearVelocity())))
                .withAcceleration(axes.toWorld(vectorOf(rates.getEntityLinearAcceleration())))
                .withAngularVelocity(vectorOf(rates.getEntityAngularVelocity()))
                .at(seconds);
        at.setX(moved.position().x());
        at.setY(moved.position().y());
        at.setZ(moved.position().z());
        if (algorithm.rotates()) {
            angles.setPsi((float) moved.orientation().psi());
            angles.setTheta((float) moved.orientation().theta());
            angles.setPhi((float) moved.orientation().phi());
        }
        if (algorithm.accelerates()) {
            Rotation newAxes = algorithm.usesBodyAxes() ? moved.orientation() : Rotation.IDENTITY;
            set(pdu.getEntityLinearVelocity(), newAxes.toBody(moved.velocity()));
            set(rates.getEntityLinearAcceleration(), newAxes.toBody(moved.acceleration()));
        }
    }

    private static Vector3 vectorOf(Vector3Float field) {
        return new Vector3(field.getX(), field.getY(), field.getZ());
    }

    private static void set(Vector3Float field, Vector3 vector) {
        field.setX((float) vector.x());
        field.setY((float) vector.y());
        field.setZ((float) vector.z());
    }
}
