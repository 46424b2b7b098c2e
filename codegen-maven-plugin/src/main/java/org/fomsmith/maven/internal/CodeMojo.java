package org.fomsmith.maven.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.fomsmith.codegen.Codegen;
import org.fomsmith.codegen.CodegenException;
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
    final void run(Codegen.Builder settings) throws CodegenException, IOException, MojoFailureException {
        String name = requirePackage();
        if (mappingFile != null) {
            settings.mappingFile(mappingFile.toPath());
        }
        act(settings, name);
        executions().add(name, resourceRoot());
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
    abstract void act(Codegen.Builder settings, String name) throws CodegenException, IOException, MojoFailureException;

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
}
