package org.fomsmith.maven.internal;

import java.io.File;
import java.io.IOException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.fomsmith.codegen.Codegen;
import org.fomsmith.codegen.CodegenException;

/** Writes a searchable HTML reference of the FOM, as one file. */
@Mojo(name = "docs", defaultPhase = LifecyclePhase.PREPARE_PACKAGE, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
public final class DocsMojo extends FomMojo {
    /** The page to write. */
    @Parameter(property = "fomsmith.docsFile", defaultValue = "${project.build.directory}/fom-docs/index.html")
    File docsFile;

    /** The page's title. */
    @Parameter(property = "fomsmith.docsTitle", defaultValue = "${project.name}")
    String docsTitle;

    @Override
    void run(Codegen.Builder settings) throws CodegenException, IOException {
        settings.build().docs(docsFile.toPath(), docsTitle);
    }
}
