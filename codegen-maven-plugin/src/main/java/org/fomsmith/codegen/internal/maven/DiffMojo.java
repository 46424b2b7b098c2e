package org.fomsmith.codegen.internal.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.diff.Change;
import org.fomsmith.codegen.internal.diff.FomDiff;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;

/** Compares the FOM with a baseline, and fails on changes that break the wire or the generated API. */
@Mojo(
        name = "diff",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
public final class DiffMojo extends FomMojo {
    /** The earlier FOM: a folder of modules, one module, or a jar that holds them. */
    @Parameter(property = "fomsmith.baseline", required = true)
    File baseline;

    @Override
    boolean needsPackage() {
        return false;
    }

    @Override
    void run(JavaModel java) throws IOException, MojoFailureException {
        List<Change> changes = FomDiff.between(readBaseline(), java);
        changes.stream().filter(change -> !change.breaks()).forEach(change -> getLog().info(change.toString()));
        List<String> breaking =
                changes.stream().filter(Change::breaks).map(Change::toString).toList();
        if (!breaking.isEmpty()) {
            throw new MojoFailureException("The FOM has " + breaking.size() + " breaking change(s) against " + baseline
                    + ":\n" + String.join("\n", breaking) + "\nIf they are meant, make the current FOM the baseline.");
        }
        getLog().info("Nothing breaks against " + baseline);
    }

    private JavaModel readBaseline() throws IOException, MojoFailureException {
        try (ModuleFiles files = new ModuleFiles()) {
            List<Path> modules = files.in(baseline.toPath());
            if (modules.isEmpty()) {
                throw new MojoFailureException("There is no FOM module in the baseline " + baseline + ".");
            }
            // The settings are written for the current FOM, and may name what the baseline does not have yet.
            Diagnostics diagnostics = Diagnostics.ignoring(Code.BAD_SETTING);
            return JavaModel.read(modules, options(), diagnostics)
                    .orElseThrow(() -> new MojoFailureException(
                            "The baseline has errors:\n" + String.join("\n", diagnostics.errorLines())));
        }
    }
}
