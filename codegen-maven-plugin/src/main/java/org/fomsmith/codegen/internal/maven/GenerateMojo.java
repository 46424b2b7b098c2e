package org.fomsmith.codegen.internal.maven;

import java.io.IOException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.internal.output.OutputPlan;

/** Generates Java from a FOM, packs the FOM as resources, and adds both to the build. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class GenerateMojo extends CodeMojo {
    @Override
    void act(GeneratedCode code, OutputPlan plan) throws IOException, MojoFailureException {
        if (!plan.inTheWay().isEmpty()) {
            throw new MojoFailureException("Generating would overwrite files that Fomsmith did not write: "
                    + plan.inTheWay() + ". Move them, or choose another <packageName>.");
        }
        plan.apply();
        getLog().info(code.sources().size() + " sources and " + code.resources().size() + " FOM module(s) for "
                + code.packageName() + ": " + plan);
    }
}
