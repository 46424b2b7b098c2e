package org.fomsmith.bench.soak;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import org.fomsmith.bench.codec.Examples;
import org.fomsmith.bench.codec.Floor;
import org.fomsmith.bench.ground.objects.GroundVehicle;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.port.TimePort;

/** A federate that sends bytes which do not decode. Proxies cannot, so it uses the port. */
final class Vandal {
    private final Rti rti;
    private final Instance object;
    private final Queue<Callback> ignored = new ArrayDeque<>();
    private final Random random = new Random(6);

    Vandal(EmbeddedRti embedded, String federation) {
        rti = ((Connector) embedded).connect(new Connector.Connection("", Duration.ofSeconds(1)));
        rti.join(new Membership(federation, "vandal", "vandal", List.of(), 0), false);
        rti.publishObjectClass(
                0, rti.resolveObjectClass(0, GroundVehicle.CLASS.name(), List.of(GroundVehicle.SPATIAL.name())));
        object = rti.register(0, "wreck", null);
    }

    /** A Spatial that is cut short. */
    void strike() {
        MemberValues values = new MemberValues(1);
        values.add(0, Arrays.copyOf(Floor.encodeSpatial(Examples.spatial(0)), random.nextInt(84)));
        rti.update(object, values, new byte[0], TimePort.NONE);
        rti.poll(ignored);
        ignored.clear();
    }
}
