package org.fomsmith.codegen.internal.maven;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.parser.internal.ParserOptions;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.prune.Selection;
import org.jspecify.annotations.Nullable;

/** The parameters that say which FOM to read and how, which all goals share. */
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
abstract class FomMojo extends AbstractMojo {
    /** The Java package to generate. Its last part names the class that holds the constant FOM. */
    @Parameter(property = "fomsmith.packageName")
    @Nullable
    String packageName;

    /** The folder of FOM modules: every .xml and .fed file in it and below. By default src/main/fom, or src/test/fom for tests. */
    @Parameter(property = "fomsmith.sourceDirectory")
    @Nullable
    File sourceDirectory;

    /** Further modules inside the project's dependencies, as globs such as "fom/*.xml". */
    @Parameter(property = "fomsmith.dependencyModules")
    List<String> dependencyModules = new ArrayList<>();

    /** Patterns of the classes to generate, with their superclasses. By default all. */
    @Parameter(property = "fomsmith.includes")
    List<String> includes = new ArrayList<>();

    /** Patterns of the classes to leave out, with their subclasses. */
    @Parameter(property = "fomsmith.excludes")
    List<String> excludes = new ArrayList<>();

    /** Whether to generate the RTI's management (MOM) classes too. */
    @Parameter(property = "fomsmith.management", defaultValue = "false")
    boolean management;

    /** Types that stand for others, each as "Name = Type". */
    @Parameter(property = "fomsmith.aliases")
    List<String> aliases = new ArrayList<>();

    /** Names to use in Java, each as "FomName = JavaName". */
    @Parameter(property = "fomsmith.renames")
    List<String> renames = new ArrayList<>();

    /** Codecs of your own, each as "Type = com.example.Value" or "Type = java.util.UUID via com.example.Codecs.UUID". */
    @Parameter(property = "fomsmith.codecs")
    List<String> codecs = new ArrayList<>();

    /** Lengthless arrays that a sibling field counts, each as "Record.Array = Field", "Field + 1" or "(Field + 1)^2". */
    @Parameter(property = "fomsmith.counts")
    List<String> counts = new ArrayList<>();

    /** Where classes keep their motion, each as "Class: position = Attribute.Field; velocity = ...", "Class: Attribute" or "Class: none". */
    @Parameter(property = "fomsmith.motions")
    List<String> motions = new ArrayList<>();

    /** Whether a warning about the FOM fails the build. */
    @Parameter(property = "fomsmith.failOnWarning", defaultValue = "false")
    boolean failOnWarning;

    /** Whether to do nothing. */
    @Parameter(property = "fomsmith.skip", defaultValue = "false")
    boolean skip;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    MojoExecution execution;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped");
            return;
        }
        try (ModuleFiles files = new ModuleFiles()) {
            Diagnostics diagnostics = new Diagnostics();
            Optional<JavaModel> java = JavaModel.read(modules(files), options(), diagnostics);
            report(diagnostics);
            run(java.orElseThrow());
        } catch (IOException | UncheckedIOException e) {
            throw new MojoExecutionException("Cannot read or write a file: " + e, e);
        }
    }

    /** Does the goal's work on a FOM without errors. */
    abstract void run(JavaModel java) throws IOException, MojoFailureException;

    String defaultSourceDirectory() {
        return "src/main/fom";
    }

    /** A goal that writes no Java can do without a package. */
    boolean needsPackage() {
        return true;
    }

    final GeneratorOptions options() throws MojoFailureException {
        if (packageName == null && needsPackage()) {
            throw new MojoFailureException("Set <packageName> to the Java package to generate, such as com.example.rpr."
                    + " A goal run from the command line sees an execution's settings only as fomsmith:"
                    + execution.getGoal() + "@<id>.");
        }
        Selection selection = new Selection(given(includes), given(excludes), management);
        return GeneratorOptions.of(packageName == null ? "fom" : packageName)
                .withParser(ParserOptions.DEFAULTS
                        .withCounts(given(counts))
                        .withAliases(given(aliases))
                        .withSelection(selection))
                .withRenames(given(renames))
                .withCodecs(given(codecs))
                .withMotions(given(motions));
    }

    /** Maven gives null for an empty element. */
    static List<String> given(List<String> values) {
        return values.stream()
                .filter(value -> value != null && !value.isBlank())
                .toList();
    }

    final void report(Diagnostics diagnostics) throws MojoFailureException {
        diagnostics.warningLines().forEach(getLog()::warn);
        List<String> errors = diagnostics.errorLines();
        if (!errors.isEmpty()) {
            throw new MojoFailureException(
                    "The FOM or its settings have " + errors.size() + " error(s):\n" + String.join("\n", errors));
        }
        if (failOnWarning && !diagnostics.all().isEmpty()) {
            throw new MojoFailureException("<failOnWarning> is set, and the FOM has "
                    + diagnostics.all().size() + " warning(s):\n" + String.join("\n", diagnostics.warningLines()));
        }
    }

    private List<Path> modules(ModuleFiles files) throws IOException, MojoFailureException {
        File folder =
                sourceDirectory != null ? sourceDirectory : new File(project.getBasedir(), defaultSourceDirectory());
        List<Path> modules = new ArrayList<>(files.in(folder.toPath()));
        for (String glob : given(dependencyModules)) {
            modules.addAll(inDependencies(glob, files));
        }
        if (modules.isEmpty() || (sourceDirectory != null && !folder.exists())) {
            throw new MojoFailureException("There is no FOM module in " + folder
                    + ". Put the .xml or .fed files there, or set <sourceDirectory>.");
        }
        return modules;
    }

    private List<Path> inDependencies(String glob, ModuleFiles files) throws IOException, MojoFailureException {
        List<Path> found = new ArrayList<>();
        try {
            for (Artifact dependency : project.getArtifacts()) {
                found.addAll(files.matching(dependency.getFile().toPath(), glob));
            }
        } catch (PatternSyntaxException e) {
            throw new MojoFailureException(
                    "<dependencyModules>: \"" + glob + "\" is no glob: " + e.getDescription(), e);
        }
        if (found.isEmpty()) {
            throw new MojoFailureException("<dependencyModules>: \"" + glob + "\" matches no file in "
                    + project.getArtifacts().stream()
                            .map(Artifact::getArtifactId)
                            .toList() + ".");
        }
        return found;
    }
}
