package org.fomsmith.runtime.internal.port;

import java.net.URL;
import java.util.List;
import org.fomsmith.runtime.rti.RtiException;

/** Who joins which federation, and the FOM modules that it brings. */
public record Membership(String federation, String federateName, String federateType, List<URL> modules) {
    /** The refusal that every back end gives where there is nothing to join. */
    public RtiException noSuchFederation() {
        return new RtiException("The federation \"" + federation + "\" does not exist, and \"" + federateName
                + "\" is set only to join one. Start the federate that creates it first, or check the name.");
    }

    /** The refusal that every back end gives to a second federate of one name. */
    public RtiException nameInUse() {
        return new RtiException("The federation \"" + federation + "\" already has a federate named \"" + federateName
                + "\". Give this one another name.");
    }
}
