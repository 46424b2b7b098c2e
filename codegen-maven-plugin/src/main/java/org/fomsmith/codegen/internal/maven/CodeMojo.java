package org.fomsmith.codegen.internal.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.mapping.Mapping;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.internal.output.OutputPlan;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.jspecify.annotations.Nullable;

/** Where generated code lies, and how it joins the build. */
abstract class CodeMojo extends FomMojo {
    /** The source root for generated Java. By default target/generated-sources/fomsmith, or generated-test-sources for tests. */
    @Parameter(property = "fomsmith.outputDirectory")
    @Nullable
    File outputDirectory;

    /** The resource root for the packed FOM. By default target/generated-resources/fomsmith, or generated-test-resources for tests. */
    @Parameter(property = "fomsmith.resourceOutputDirectory")
    @Nullable
    File resourceOutputDirectory;

    /** A file that maps native classes, which an earlier execution has generated, onto this FOM. */
    @Parameter(property = "fomsmith.mappingFile")
    @Nullable
    File mappingFile;

    @Override
    final void run(JavaModel java) throws IOException, MojoFailureException {
        java.motions().all().forEach(motion -> getLog().info(motion.toString()));
        GeneratedCode code = generate(java);
        act(code, OutputPlan.of(code, sourceRoot(), resourceRoot()));
        if (isForTests()) {
            project.addTestCompileSourceRoot(sourceRoot().toString());
        } else {
            project.addCompileSourceRoot(sourceRoot().toString());
        }
        List<Resource> resources = isForTests() ? project.getTestResources() : project.getResources();
        if (resources.stream().noneMatch(each -> resourceRoot().toString().equals(each.getDirectory()))) {
            Resource resource = new Resource();
            resource.setDirectory(resourceRoot().toString());
            resources.add(resource);
        }
    }

    /** Deals with the difference between the generated code and the disk. */
    abstract void act(GeneratedCode code, OutputPlan plan) throws IOException, MojoFailureException;

    boolean isForTests() {
        return false;
    }

    final Path sourceRoot() {
        return outputDirectory != null ? outputDirectory.toPath() : defaultRoot("sources");
    }

    final Path resourceRoot() {
        return resourceOutputDirectory != null ? resourceOutputDirectory.toPath() : defaultRoot("resources");
    }

    private Path defaultRoot(String kind) {
        return Path.of(
                project.getBuild().getDirectory(),
                (isForTests() ? "generated-test-" : "generated-") + kind,
                "fomsmith");
    }

    /** Each execution leaves its model in the plugin's context, where a later one's mapping finds it by package. */
    @SuppressWarnings("unchecked") // Maven's context is a raw map.
    private GeneratedCode generate(JavaModel java) throws MojoFailureException {
        Map<Object, Object> context = (Map<Object, Object>) getPluginContext();
        Diagnostics diagnostics = new Diagnostics();
        Optional<GeneratedCode> code = mappingFile == null
                ? Optional.of(Generator.generate(java))
                : Mapping.generate(
                        mappingFile.toPath(),
                        java,
                        name -> Optional.ofNullable((JavaModel) context.get("model of " + name)),
                        diagnostics);
        report(diagnostics);
        context.put("model of " + java.names().fom().packageName(), java);
        return code.orElseThrow();
    }
}
