package org.fomsmith.maven.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.fomsmith.codegen.Codegen;
import org.fomsmith.codegen.CodegenException;

/** Fails if checked-in generated code is not what the FOM gives now. Otherwise it adds that code to the build. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class CheckMojo extends CodeMojo {
    private static final int LISTED = 20;

    @Override
    void act(Codegen.Builder settings, String name) throws CodegenException, IOException, MojoFailureException {
        List<String> differences = settings.build().check(sourceRoot(), resourceRoot());
        if (differences.isEmpty()) {
            getLog().info("The generated code for " + name + " is up to date");
            return;
        }
        String id = execution.getSource() == MojoExecution.Source.CLI
                        && execution.getExecutionId().equals("default-cli")
                ? ""
                : "@" + execution.getExecutionId();
        throw new MojoFailureException("The generated code for " + name + " is stale:\n"
                + differences.stream()
                        .limit(LISTED)
                        .map(each -> "  " + each + "\n")
                        .collect(joining())
                + (differences.size() > LISTED ? "  and " + (differences.size() - LISTED) + " more\n" : "")
                + "To refresh it, run \"mvn fomsmith:generate" + id + "\" in " + project.getBasedir()
                + " and commit the result.");
    }
}
