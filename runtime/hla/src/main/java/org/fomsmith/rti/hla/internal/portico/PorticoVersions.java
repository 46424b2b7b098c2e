package org.fomsmith.rti.hla.internal.portico;

import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.runtime.rti.RtiException;

/**
 * Refuses the versions of Portico that the binding cannot work with. They are told apart by their classes, as Portico takes its number from
 * the property build.version, which the user's program may set too.
 */
final class PorticoVersions {
    static final String ADVICE = "Use Portico 2.1.3, 2.1.4 or 2.2.";

    /** Before this came, the management objects and the privilege to delete had names of HLA 1.3. */
    private static final String SINCE_2_1_3 = "/org/portico/lrc/services/mom/data/IMomVariable.class";

    /** With this came a central server, and other internals. */
    private static final String SINCE_3_0 = "/org/portico2/rti/RTI.class";

    private PorticoVersions() {}

    static void checkSupported(Api api) {
        if (api.ambassador().getClass().getResource(SINCE_3_0) != null) {
            throw refusal(api, "its internals are not those of version 2");
        }
        if (api.ambassador().getClass().getResource(SINCE_2_1_3) == null) {
            throw refusal(api, "it lacks the standard's names for the privilege to delete and the management objects");
        }
    }

    private static RtiException refusal(Api api, String reason) {
        return new RtiException(
                RtiException.Reason.UNSUPPORTED,
                "Portico " + api.rtiVersion() + " is not supported: " + reason + ". " + ADVICE,
                null);
    }
}
