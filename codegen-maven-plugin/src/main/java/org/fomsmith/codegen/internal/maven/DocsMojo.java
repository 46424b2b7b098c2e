package org.fomsmith.codegen.internal.maven;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.docs.ReferencePage;

/** Writes a searchable HTML reference of the FOM, as one file. */
@Mojo(
        name = "docs",
        defaultPhase = LifecyclePhase.PREPARE_PACKAGE,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
public final class DocsMojo extends FomMojo {
    /** The page to write. */
    @Parameter(property = "fomsmith.docsFile", defaultValue = "${project.build.directory}/fom-docs/index.html")
    File docsFile;

    /** The page's title. */
    @Parameter(property = "fomsmith.docsTitle", defaultValue = "${project.name}")
    String docsTitle;

    @Override
    boolean needsPackage() {
        return false;
    }

    @Override
    void run(JavaModel java) throws IOException {
        Path page = docsFile.toPath().toAbsolutePath();
        Files.createDirectories(requireNonNull(page.getParent()));
        Files.writeString(page, ReferencePage.render(java, docsTitle));
        getLog().info("Wrote " + page);
    }
}
