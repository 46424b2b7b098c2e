package org.fomsmith.rti.dis.internal.exercise;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import edu.nps.moves.dis.EntityStatePdu;
import edu.nps.moves.dis.Pdu;
import java.nio.ByteBuffer;
import java.time.InstantSource;
import org.fomsmith.rti.dis.internal.net.Settings;
import org.fomsmith.rti.dis.internal.pairing.EntityFields;
import org.fomsmith.rti.dis.internal.pairing.Family;
import org.fomsmith.rti.dis.internal.pdu.Identifiers;
import org.fomsmith.rti.dis.internal.pdu.Pdus;
import org.fomsmith.rti.dis.internal.pdu.Tally;
import org.fomsmith.runtime.value.RprTimestamp;
import org.fomsmith.runtime.value.ValidityTime;

/** Takes each PDU that arrives to the entities or the events, and counts it. */
public record Receiver(
        Settings settings, OwnEntities own, RemoteEntities remote, Events events, Tally tally, InstantSource clock) {
    public void take(ByteBuffer datagram) {
        Pdus.split(datagram, settings.exercise(), tally, this::take);
    }

    private void take(Pdu pdu) {
        ValidityTime validity = ValidityTime.of(new RprTimestamp((int) pdu.getTimestamp()), clock.instant());
        if (pdu instanceof EntityStatePdu state) {
            takeState(state, validity);
        } else {
            events.take(pdu, validity);
            tally.count(Tally.Kind.READ);
        }
    }

    private void takeState(EntityStatePdu state, ValidityTime validity) {
        Family family = Family.of(state.getEntityType()).orElse(null);
        if (family == null) {
            tally.countUnsupported(state.getPduType());
        } else if (!EntityFields.isFinite(state)) {
            tally.count(Tally.Kind.MALFORMED);
        } else if (own.has(Identifiers.of(state.getEntityID())) || remote.take(state, family, validity)) {
            // A relay may send an entity of this federate back to it.
            tally.count(Tally.Kind.READ);
        } else if (tally.count(Tally.Kind.BEYOND_LIMIT)) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "DIS has more than " + settings.mostEntities()
                            + " remote entities, and the further ones are left out. The local setting \"entities\" raises that bound.");
        }
    }
}
