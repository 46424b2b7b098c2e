package org.fomsmith.maven.internal;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.fomsmith.codegen.Codegen;
import org.fomsmith.codegen.CodegenException;

/** Generates Java from a FOM, packs the FOM as resources, and adds both to the build. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public class GenerateMojo extends CodeMojo {
    @Override
    final void act(Codegen.Builder settings, String name) throws CodegenException, IOException, MojoFailureException {
        executions().claim(execution, name, sourceRoot(), resourceRoot());
        Path state = Path.of(
                project.getBuild().getDirectory(),
                "fomsmith-state",
                execution.getGoal() + "-" + execution.getExecutionId().replaceAll("[^\\w.-]", "_"));
        settings.stateFile(state).build().generate(sourceRoot(), resourceRoot());
    }
}
