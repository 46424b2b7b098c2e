package org.fomsmith.runtime.internal.port;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.net.URL;
import java.util.List;
import java.util.Objects;
import org.fomsmith.runtime.rti.RtiException;

/**
 * Who joins which federation, and the FOM modules that it brings.
 *
 * @param timeUnit the nanoseconds that 1 stands for in HLAinteger64Time, or zero for HLAfloat64Time
 */
public record Membership(
        String federation, String federateName, String federateType, List<URL> modules, long timeUnit) {
    /** The refusal that every back end gives to a federate that cannot read the federation's time. */
    public RtiException noTimeUnit() {
        return new RtiException("The federation \"" + federation
                + "\" runs on HLAinteger64Time. Say what its unit is, with the time policy's withIntegerTime(unit).");
    }

    /** The warning that every back end gives to a federate that wanted integer time and cannot have it. */
    public void warnOfFloatTime() {
        if (timeUnit != 0) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "\"" + federateName + "\" asks for HLAinteger64Time, but the federation \"" + federation
                            + "\" runs on HLAfloat64Time, as its creator or its RTI has decided. The federate goes on in seconds.");
        }
    }

    /** The refusal that every back end gives where there is nothing to join. */
    public RtiException noSuchFederation() {
        return new RtiException(
                RtiException.Reason.UNAVAILABLE,
                "The federation \"" + federation + "\" does not exist, and \"" + federateName
                        + "\" is set only to join one. Start the federate that creates it first, or check the name.",
                null);
    }

    /** The refusal that every back end gives to a second federate of one name. */
    public RtiException nameInUse() {
        return new RtiException(
                "The federation \"" + federation + "\" already has a federate named \"" + federateName
                        + "\". Give this one another name or, if that is its own crashed run, more joinAttempts to wait it out.");
    }

    /** The refusal that every back end gives to a synchronization point for a federate that is not there. */
    public static RtiException notJoined(String federate, String label) {
        return new RtiException("Cannot register the synchronization point \"" + label + "\" for \"" + federate
                + "\", which has not joined. Call awaitPeers first.");
    }

    public boolean isNameInUse(RtiException refusal) {
        return Objects.equals(refusal.getMessage(), nameInUse().getMessage());
    }
}
