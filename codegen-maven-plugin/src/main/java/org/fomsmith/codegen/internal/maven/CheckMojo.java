package org.fomsmith.codegen.internal.maven;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.internal.output.OutputPlan;

/** Fails if checked-in generated code is not what the FOM gives now. Otherwise it adds that code to the build. */
@Mojo(
        name = "check",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public final class CheckMojo extends CodeMojo {
    private static final int LISTED = 20;

    @Override
    void act(GeneratedCode code, OutputPlan plan) throws MojoFailureException {
        List<String> differences = plan.differences();
        if (differences.isEmpty()) {
            getLog().info("The generated code for " + code.packageName() + " is up to date");
            return;
        }
        String id = execution.getSource() == MojoExecution.Source.CLI
                        && execution.getExecutionId().equals("default-cli")
                ? ""
                : "@" + execution.getExecutionId();
        throw new MojoFailureException("The generated code for " + code.packageName() + " is stale:\n"
                + differences.stream()
                        .limit(LISTED)
                        .map(each -> "  " + each + "\n")
                        .collect(joining())
                + (differences.size() > LISTED ? "  and " + (differences.size() - LISTED) + " more\n" : "")
                + "To refresh it, run \"mvn fomsmith:generate" + id + "\" in " + project.getBasedir()
                + " and commit the result.");
    }
}
