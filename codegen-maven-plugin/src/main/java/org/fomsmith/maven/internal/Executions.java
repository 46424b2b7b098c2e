package org.fomsmith.maven.internal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.fomsmith.codegen.Codegen;

/** What the plugin's executions in one project have generated so far in this build. */
final class Executions {
    private record Target(String packageName, Path sourceRoot, Path resourceRoot) {}

    private final Map<String, Path> resourceRoots = new HashMap<>();
    private final Map<Target, String> writers = new HashMap<>();

    private Executions() {}

    @SuppressWarnings("unchecked") // Maven's context is a raw map.
    static Executions of(Map<?, ?> pluginContext) {
        return (Executions)
                ((Map<Object, Object>) pluginContext).computeIfAbsent(Executions.class, key -> new Executions());
    }

    void add(String packageName, Path resourceRoot) {
        resourceRoots.put(packageName, resourceRoot);
    }

    void tell(Codegen.Builder settings) {
        resourceRoots.forEach(settings::generatedEarlier);
    }

    /** Two executions in one package would each delete the other's files as stale. */
    void claim(MojoExecution execution, String packageName, Path sourceRoot, Path resourceRoot)
            throws MojoFailureException {
        String writer = writers.putIfAbsent(
                new Target(packageName, sourceRoot.normalize(), resourceRoot.normalize()), execution.getExecutionId());
        if (writer != null
                && !writer.equals(execution.getExecutionId())
                && execution.getSource() != MojoExecution.Source.CLI
                && !writer.equals("default-cli")) {
            throw new MojoFailureException("The executions " + writer + " and " + execution.getExecutionId()
                    + " both generate " + packageName + ". Give each its own <packageName>.");
        }
    }
}
