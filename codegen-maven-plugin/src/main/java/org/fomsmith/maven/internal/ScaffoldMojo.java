package org.fomsmith.maven.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.fomsmith.codegen.Codegen;
import org.fomsmith.codegen.CodegenException;
import org.jspecify.annotations.Nullable;

/** Writes a runnable federate and its unit test for some classes. It never overwrites a file. */
@Mojo(name = "scaffold", threadSafe = true)
public final class ScaffoldMojo extends FomMojo {
    /** Patterns of the object and interaction classes that the federate publishes and subscribes to. */
    @Parameter(property = "fomsmith.classes", required = true)
    List<String> classes = new ArrayList<>();

    /** The qualified name of the class to write. By default, for the package com.example.rpr, it is com.example.RprFederate. */
    @Parameter(property = "fomsmith.federateClass")
    @Nullable
    String federateClass;

    @Override
    void run(Codegen.Builder settings) throws CodegenException, IOException, MojoFailureException {
        ClassPath forTests = classPath(true);
        settings.packageName(requirePackage())
                .classPath(forTests.entries())
                .build()
                .scaffold(
                        given(classes),
                        federateClass,
                        Path.of(project.getBuild().getSourceDirectory()),
                        Path.of(project.getBuild().getTestSourceDirectory()));
        if (!forTests.has("junit-jupiter-api")) {
            getLog().warn("The test needs the dependency org.junit.jupiter:junit-jupiter, with Surefire 3.");
        }
        if (!forTests.has("fomsmith-rti-embedded")) {
            getLog().warn("The test needs the dependency org.fomsmith:fomsmith-rti-embedded.");
        }
    }
}
