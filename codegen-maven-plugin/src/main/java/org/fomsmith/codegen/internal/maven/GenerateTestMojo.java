package org.fomsmith.codegen.internal.maven;

import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** As the goal generate, for test sources. */
@Mojo(
        name = "generate-test",
        defaultPhase = LifecyclePhase.GENERATE_TEST_SOURCES,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
public final class GenerateTestMojo extends GenerateMojo {
    @Override
    boolean isForTests() {
        return true;
    }

    @Override
    String defaultSourceDirectory() {
        return "src/test/fom";
    }
}
