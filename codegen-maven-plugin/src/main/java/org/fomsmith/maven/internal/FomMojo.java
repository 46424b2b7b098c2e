package org.fomsmith.maven.internal;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.fomsmith.codegen.Codegen;
import org.fomsmith.codegen.CodegenException;
import org.jspecify.annotations.Nullable;

/** The parameters that say which FOM to read and how, which all goals share. */
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
abstract class FomMojo extends AbstractMojo {
    /** The Java package to generate. Its last part names the class that holds the constant FOM. */
    @Parameter(property = "fomsmith.packageName")
    @Nullable
    String packageName;

    /** The folder of FOM modules: every .xml, .fed, .omt and .omd file in it and below. By default src/main/fom, or src/test/fom for tests. */
    @Parameter(property = "fomsmith.sourceDirectory")
    @Nullable
    File sourceDirectory;

    /** Further modules inside the project's dependencies, as globs such as "fom/*.xml". */
    @Parameter(property = "fomsmith.dependencyModules")
    List<String> dependencyModules = new ArrayList<>();

    /** The generated packages to extend, or "none". By default, those of the dependencies that the modules need. */
    @Parameter(property = "fomsmith.libraries")
    List<String> libraries = new ArrayList<>();

    /** The encoding of the modules and the mapping file. By default the byte-order mark or XML's declaration gives it, or else it is UTF-8. */
    @Parameter(property = "fomsmith.encoding")
    @Nullable
    String encoding;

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

    /** Codecs of your own, each as "Type = com.example.Value" or "Type = java.time.Instant via com.example.Codecs.INSTANT". */
    @Parameter(property = "fomsmith.codecs")
    List<String> codecs = new ArrayList<>();

    /** Lengthless arrays that a sibling field counts, each as "Record.Array = Field", "Field + 1" or "(Field + 1)^2". */
    @Parameter(property = "fomsmith.counts")
    List<String> counts = new ArrayList<>();

    /** Types or codecs for single attributes and parameters, each as "Class.Member = Type" or "Class.Member = com.example.Value". */
    @Parameter(property = "fomsmith.members")
    List<String> members = new ArrayList<>();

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

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    @Inject
    private ProjectDependenciesResolver resolver;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped");
            return;
        }
        try {
            run(settings());
        } catch (CodegenException e) {
            throw new MojoFailureException(e.getMessage());
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot read or write a file: " + e, e);
        }
    }

    /** Does the goal's work. */
    abstract void run(Codegen.Builder settings) throws CodegenException, IOException, MojoFailureException;

    /** Whether the FOM belongs to the tests. */
    boolean isForTests() {
        return false;
    }

    final String requirePackage() throws MojoFailureException {
        if (packageName == null) {
            throw new MojoFailureException("Set <packageName> to the Java package to generate, such as com.example.rpr."
                    + " A goal run from the command line sees an execution's settings only as fomsmith:"
                    + execution.getGoal() + "@<id>.");
        }
        return packageName;
    }

    final ClassPath classPath(boolean forTests) {
        return new ClassPath(session, project, resolver, forTests, getLog());
    }

    final Executions executions() {
        return Executions.of(getPluginContext());
    }

    private Codegen.Builder settings() throws MojoFailureException {
        Codegen.Builder settings = Codegen.builder()
                .modules(places())
                .classPath(classPath(isForTests()).entries())
                .dependencyModules(given(dependencyModules))
                .libraries(given(libraries))
                .includes(given(includes))
                .excludes(given(excludes))
                .management(management)
                .aliases(given(aliases))
                .renames(given(renames))
                .codecs(given(codecs))
                .counts(given(counts))
                .members(given(members))
                .motions(given(motions))
                .failOnWarning(failOnWarning)
                .settingNames(name -> "<" + (name.equals("modules") ? "sourceDirectory" : name) + ">")
                .onInfo(getLog()::info)
                .onWarning(getLog()::warn);
        if (packageName != null) {
            settings.packageName(packageName);
        }
        if (encoding != null) {
            settings.encoding(charset(encoding));
        }
        executions().tell(settings);
        return settings;
    }

    private static Charset charset(String name) throws MojoFailureException {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new MojoFailureException(
                    "<encoding>: Java knows no encoding \"" + name + "\". Name one such as windows-1252.", e);
        }
    }

    /** The default folder may be absent where the modules come from dependencies. */
    private List<Path> places() {
        if (sourceDirectory != null) {
            return List.of(sourceDirectory.toPath());
        }
        File folder = new File(project.getBasedir(), isForTests() ? "src/test/fom" : "src/main/fom");
        return folder.exists()
                        || (given(dependencyModules).isEmpty()
                                && given(libraries).isEmpty())
                ? List.of(folder.toPath())
                : List.of();
    }

    /** Maven gives null for an empty element. */
    static List<String> given(List<String> values) {
        return values.stream()
                .filter(value -> value != null && !value.isBlank())
                .toList();
    }
}
