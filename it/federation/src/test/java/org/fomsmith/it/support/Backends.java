package org.fomsmith.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import org.fomsmith.rti.hla13.Hla13Rti;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.rti.RtiBackend;

/** The back ends that tests run on. */
public final class Backends {
    private Backends() {}

    /** Portico inside this JVM. Where there is none, the calling test is skipped. */
    public static RtiBackend portico() {
        requirePortico();
        return Ieee1516eRti.find();
    }

    /** As {@link #portico}, through HLA 1.3. */
    public static RtiBackend portico13() {
        requirePortico();
        return Hla13Rti.find();
    }

    private static void requirePortico() {
        Machine.rtiJar();
        assertThat(System.getProperty("portico.connection"))
                .as("Portico must not use multicast")
                .isEqualTo("jvm");
    }
}
