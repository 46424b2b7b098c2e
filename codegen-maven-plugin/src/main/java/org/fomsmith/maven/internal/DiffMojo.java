package org.fomsmith.maven.internal;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.fomsmith.codegen.Changes;
import org.fomsmith.codegen.Codegen;
import org.fomsmith.codegen.CodegenException;

/** Compares the FOM with a baseline, and fails on changes that break the wire or the generated API. */
@Mojo(name = "diff", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
public final class DiffMojo extends FomMojo {
    /** The earlier FOM: a folder of modules, one module, or a jar that holds them. */
    @Parameter(property = "fomsmith.baseline", required = true)
    File baseline;

    @Override
    void run(Codegen.Builder settings) throws CodegenException, IOException, MojoFailureException {
        Changes changes = settings.build().diff(baseline.toPath());
        changes.compatible().forEach(getLog()::info);
        List<String> breaking = changes.breaking();
        if (!breaking.isEmpty()) {
            throw new MojoFailureException("The FOM has " + breaking.size() + " breaking change(s) against " + baseline
                    + ":\n" + String.join("\n", breaking) + "\nIf they are meant, make the current FOM the baseline.");
        }
        getLog().info("Nothing breaks against " + baseline);
    }
}
