package org.fomsmith.bench.federation;

import org.fomsmith.bench.ground.Ground;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.Ambassador;

/** Portico between processes, on a stack that never leaves 127.0.0.1. */
final class Loopback {
    private Loopback() {}

    /** Call it before Portico is first used. */
    static void connectOverTcp() {
        if (!String.valueOf(ClassLoader.getSystemResource("etc/jgroups-udp.xml"))
                        .contains("portico-loopback")
                || System.getenv("RTI_RID_FILE") != null) {
            throw new IllegalStateException(
                    "Portico might use multicast. Put portico-loopback first on the class path, and unset RTI_RID_FILE.");
        }

        System.setProperty("portico.connection", "jgroups");
        System.setProperty("portico.loglevel", "OFF");
    }

    static Ambassador join(String name) {
        return Ambassador.builder(Ground.FOM)
                .rti(Ieee1516eRti.find())
                .federation("Network")
                .name(name)
                .join();
    }
}
