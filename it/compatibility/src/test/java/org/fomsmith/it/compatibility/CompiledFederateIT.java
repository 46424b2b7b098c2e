package org.fomsmith.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.it.compatibility.Artifact.FROZEN;
import static org.fomsmith.it.compatibility.Artifact.ROOT;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.junit.jupiter.api.Test;

/** Source can still compile where a class file no longer links, as when a method moves or returns a subtype. */
class CompiledFederateIT {
    @Test
    void classesThatWereCompiledAgainstRelease1RunOnTodaysJars() throws Exception {
        URL[] jars = {
            ROOT.resolve("it/compatibility/compiled/haulier-1.0.0.jar").toUri().toURL(),
            jarOf(Ambassador.class),
            jarOf(TestFederation.class)
        };

        try (URLClassLoader loader = new URLClassLoader(jars, ClassLoader.getPlatformClassLoader())) {
            Object seen = loader.loadClass("org.fomsmith.frozen.Haulier")
                    .getMethod("run")
                    .invoke(null);

            assertThat(seen).isEqualTo(Files.readAllLines(FROZEN.resolve("expected.txt")));
        }
    }

    private static URL jarOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }
}
