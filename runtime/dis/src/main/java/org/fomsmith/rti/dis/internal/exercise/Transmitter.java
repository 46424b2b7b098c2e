package org.fomsmith.rti.dis.internal.exercise;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import edu.nps.moves.dis.Pdu;
import java.util.HashSet;
import java.util.Set;
import org.fomsmith.rti.dis.internal.net.Settings;
import org.fomsmith.rti.dis.internal.net.Sockets;
import org.fomsmith.rti.dis.internal.pdu.Pdus;
import org.fomsmith.rti.dis.internal.pdu.Tally;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.ValidityTime;

/** Puts the header on a PDU and sends it. */
public final class Transmitter {
    private final Settings settings;
    private final Sockets sockets;
    private final Tally tally;
    private final Set<String> leftOut = new HashSet<>();

    public Transmitter(Settings settings, Sockets sockets, Tally tally) {
        this.settings = settings;
        this.sockets = sockets;
        this.tally = tally;
    }

    void send(Pdu pdu, ValidityTime time) {
        if (settings.send().isEmpty()) {
            throw new RtiException(
                    RtiException.Reason.UNSUPPORTED,
                    "This federate only listens to DIS. Add send=HOST:PORT to its local settings.",
                    null);
        }
        pdu.setProtocolVersion((short) settings.version());
        pdu.setExerciseID((short) settings.exercise());
        pdu.setTimestamp(time.toRprTimestamp().bits());
        sockets.send(Pdus.write(pdu));
        tally.count(Tally.Kind.SENT);
    }

    /** Warns once of each member. */
    void leaveOut(DeclaredClass type, String member) {
        String name = type.name().substring(type.name().lastIndexOf('.') + 1) + "." + member;
        if (leftOut.add(name)) {
            LOG.log(System.Logger.Level.WARNING, "DIS has no place for " + name + ", so its values are not sent.");
        }
    }
}
