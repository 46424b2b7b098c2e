package org.fomsmith.codegen.internal.maven;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.internal.output.OutputPlan;
import org.fomsmith.parser.internal.ParserOptions;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;

/** The parameters and steps that the goals on generated code share. */
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
abstract class CodeMojo extends AbstractMojo {
    /** The Java package to generate. Its last part names the class that holds the constant FOM. */
    @Parameter(property = "fomsmith.packageName", required = true)
    String packageName;

    /** The folder of FOM modules. Every XML file in it and below it is one. */
    @Parameter(property = "fomsmith.sourceDirectory", defaultValue = "${project.basedir}/src/main/fom")
    File sourceDirectory;

    /** The source root for generated Java. */
    @Parameter(
            property = "fomsmith.outputDirectory",
            defaultValue = "${project.build.directory}/generated-sources/fomsmith")
    File outputDirectory;

    /** The resource root for the packed FOM. */
    @Parameter(
            property = "fomsmith.resourceOutputDirectory",
            defaultValue = "${project.build.directory}/generated-resources/fomsmith")
    File resourceOutputDirectory;

    /** Lengthless arrays that a sibling field counts, each as "Record.Array = Field", "Field + 1" or "(Field + 1)^2". */
    @Parameter(property = "fomsmith.counts")
    List<String> counts = List.of();

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    MojoExecution execution;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            GeneratedCode code = generate();
            act(code, OutputPlan.of(code, outputDirectory.toPath(), resourceOutputDirectory.toPath()));
        } catch (IOException | UncheckedIOException e) {
            throw new MojoExecutionException("Cannot read or write a file: " + e, e);
        }
        project.addCompileSourceRoot(outputDirectory.getPath());
        if (project.getResources().stream()
                .noneMatch(each -> resourceOutputDirectory.getPath().equals(each.getDirectory()))) {
            Resource resource = new Resource();
            resource.setDirectory(resourceOutputDirectory.getPath());
            project.addResource(resource);
        }
    }

    /** Deals with the difference between the generated code and the disk. */
    abstract void act(GeneratedCode code, OutputPlan plan) throws IOException, MojoFailureException;

    private GeneratedCode generate() throws IOException, MojoFailureException {
        Diagnostics diagnostics = new Diagnostics();
        Optional<GeneratedCode> code = Generator.generate(
                modules(), new GeneratorOptions(packageName, new ParserOptions(counts)), diagnostics);
        diagnostics.all().stream().filter(each -> !each.isError()).forEach(each -> getLog().warn(each.toString()));
        List<String> errors = diagnostics.all().stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::toString)
                .toList();
        return code.orElseThrow(() ->
                new MojoFailureException("The FOM has " + errors.size() + " error(s):\n" + String.join("\n", errors)));
    }

    private List<Path> modules() throws IOException, MojoFailureException {
        List<Path> modules = List.of();
        if (sourceDirectory.isDirectory()) {
            try (Stream<Path> files = Files.walk(sourceDirectory.toPath(), FileVisitOption.FOLLOW_LINKS)) {
                modules = files.filter(Files::isRegularFile)
                        .filter(file -> file.getFileName().toString().matches("(?i)[^.].*\\.xml"))
                        .toList();
            }
        }
        if (modules.isEmpty()) {
            throw new MojoFailureException("There is no FOM module in " + sourceDirectory
                    + ". Put the XML files there, or set <sourceDirectory>.");
        }
        return modules;
    }
}
