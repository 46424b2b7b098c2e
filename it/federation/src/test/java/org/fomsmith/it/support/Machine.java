package org.fomsmith.it.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** What the build tells the tests about this machine. */
public final class Machine {
    private Machine() {}

    /** The real RTI's jar. Where none is set, the calling test is skipped. */
    public static Path rtiJar() {
        String jar = System.getProperty("rti.jar", "");
        assumeTrue(!jar.isEmpty(), "No RTI: set RTI_HOME or the Maven property rti.home to Portico's folder");
        assertThat(Path.of(jar)).as("the RTI's jar, from RTI_HOME or rti.home").isRegularFile();
        return Path.of(jar);
    }

    /** A path within the checkout. */
    public static Path project(String path) {
        return Path.of(System.getProperty("project.root"), path).normalize();
    }

    /** A path in the folder of public FOMs and vectors. Where there is no such folder, the calling test is skipped. */
    public static Path shared(String path) {
        String folder = System.getProperty("shared.folder", "");
        assumeTrue(
                !folder.isEmpty() && Files.isDirectory(Path.of(folder)),
                "No public FOMs: set the Maven property shared.dir");
        return Path.of(folder, path);
    }
}
