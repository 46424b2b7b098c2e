package org.fomsmith.codegen.internal.maven;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.fomsmith.codegen.internal.output.Destination;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.internal.output.OutputPlan;

/** Generates Java from a FOM, packs the FOM as resources, and adds both to the build. */
@Mojo(
        name = "generate",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public class GenerateMojo extends CodeMojo {
    @Override
    final void act(GeneratedCode code, OutputPlan plan) throws IOException, MojoFailureException {
        if (!plan.inTheWay().isEmpty()) {
            throw new MojoFailureException("Generating would overwrite files that Fomsmith did not write: "
                    + plan.inTheWay() + ". Move them, or choose another <packageName>.");
        }
        Destination destination = new Destination(code.packageName(), sourceRoot(), resourceRoot());
        claim(destination);
        Path record = Path.of(
                project.getBuild().getDirectory(),
                "fomsmith-state",
                execution.getGoal() + "-" + execution.getExecutionId().replaceAll("[^\\w.-]", "_"));
        Optional<Destination> earlier = Destination.read(record);
        if (earlier.isPresent() && !getPluginContext().containsKey(key(earlier.get()))) {
            earlier.get().clear();
        }
        // Clearing may have taken files that the first plan counted on.
        OutputPlan remaining =
                earlier.equals(Optional.of(destination)) ? plan : OutputPlan.of(code, sourceRoot(), resourceRoot());
        remaining.apply();
        destination.write(record);
        getLog().info(code.sources().size() + " sources and " + code.resources().size() + " FOM module(s) for "
                + code.packageName() + ": " + remaining);
    }

    /** Two executions in one package would each delete the other's files as stale. */
    @SuppressWarnings("unchecked") // Maven's context is a raw map.
    private void claim(Destination destination) throws MojoFailureException {
        Object holder =
                ((Map<Object, Object>) getPluginContext()).putIfAbsent(key(destination), execution.getExecutionId());
        if (holder != null
                && !holder.equals(execution.getExecutionId())
                && execution.getSource() != MojoExecution.Source.CLI
                && !holder.equals("default-cli")) {
            throw new MojoFailureException("The executions " + holder + " and " + execution.getExecutionId()
                    + " both generate " + destination.packageName() + ". Give each its own <packageName>.");
        }
    }

    private static String key(Destination destination) {
        return destination.toString();
    }
}
