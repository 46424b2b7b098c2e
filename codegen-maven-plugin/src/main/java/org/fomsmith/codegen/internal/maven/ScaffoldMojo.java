package org.fomsmith.codegen.internal.maven;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.classes.ClassSources;
import org.fomsmith.codegen.internal.scaffold.Scaffold;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.prune.ClassPattern;
import org.jspecify.annotations.Nullable;

/** Writes a runnable federate and its unit test for some classes. It never overwrites a file. */
@Mojo(name = "scaffold", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
public final class ScaffoldMojo extends FomMojo {
    /** Patterns of the object and interaction classes that the federate publishes and subscribes to. */
    @Parameter(property = "fomsmith.classes", required = true)
    List<String> classes = new ArrayList<>();

    /** The qualified name of the class to write. By default, for the package com.example.rpr, it is com.example.RprFederate. */
    @Parameter(property = "fomsmith.federateClass")
    @Nullable
    String federateClass;

    @Override
    void run(JavaModel java) throws IOException, MojoFailureException {
        List<FomClass> generated = java.model().allClasses().stream()
                .filter(ClassSources::isGenerated)
                .toList();
        Diagnostics diagnostics = new Diagnostics();
        List<FomClass> chosen = given(classes).stream()
                .flatMap(each -> new ClassPattern(each).select(generated, "<classes>", diagnostics).stream())
                .distinct()
                .toList();
        report(diagnostics);

        Scaffold scaffold = new Scaffold(java, name(java.names().fom()), chosen);
        create(project.getBuild().getSourceDirectory(), scaffold.federate());
        create(project.getBuild().getTestSourceDirectory(), scaffold.test());
        remindOf("junit-jupiter-api", "org.junit.jupiter:junit-jupiter, with Surefire 3");
        remindOf("fomsmith-rti-embedded", "org.fomsmith:fomsmith-rti-embedded");
    }

    private ClassName name(ClassName fom) throws MojoFailureException {
        String outer = fom.packageName().replaceFirst("\\.[^.]*$", "");
        String name = federateClass != null ? federateClass : outer + "." + fom.simpleName() + "Federate";
        int dot = name.lastIndexOf('.');
        if (dot < 0 || !SourceVersion.isName(name)) {
            throw new MojoFailureException(
                    "<federateClass> must be a class with its package, such as com.example.Viewer, but is \"" + name
                            + "\".");
        }
        return ClassName.get(name.substring(0, dot), name.substring(dot + 1));
    }

    private void create(String root, SourceFile source) throws IOException {
        Path file = Path.of(root, source.path());
        Files.createDirectories(requireNonNull(file.getParent()));
        try {
            Files.writeString(file, source.render(""), StandardOpenOption.CREATE_NEW);
            getLog().info("Wrote " + file);
        } catch (FileAlreadyExistsException e) {
            getLog().warn(file + " exists, and is left as it is. Set <federateClass> for another name.");
        }
    }

    private void remindOf(String artifactId, String dependency) {
        if (project.getArtifacts().stream()
                .noneMatch(each -> each.getArtifactId().equals(artifactId))) {
            getLog().warn("The test needs the dependency " + dependency + ".");
        }
    }
}
