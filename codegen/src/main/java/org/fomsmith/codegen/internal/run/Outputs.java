package org.fomsmith.codegen.internal.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.codegen.internal.output.Destination;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.internal.output.OutputPlan;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.files.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** Puts generated files on disk, and removes what an earlier run left where the code no longer goes. */
public final class Outputs {
    private Outputs() {}

    /**
     * Writes the code, and says in a line what that took.
     *
     * @param record the file that remembers the destination from run to run
     * @param earlier the resource root of each package that the same build has generated, which must stay
     */
    public static String write(
            GeneratedCode code, Destination destination, @Nullable Path record, Map<String, Path> earlier)
            throws IOException, Refusal {
        OutputPlan plan = OutputPlan.of(code, destination.sourceRoot(), destination.resourceRoot());
        if (!plan.inTheWay().isEmpty()) {
            throw new Refusal(
                    "Generating would overwrite files that Fomsmith did not write: " + plan.inTheWay()
                            + ". Move them, or choose another " + Setting.PACKAGE_NAME + ".",
                    false);
        }
        Optional<Destination> left = (record == null ? Optional.<Destination>empty() : Destination.read(record))
                .filter(old -> !old.equals(destination) && !old.resourceRoot().equals(earlier.get(old.packageName())));
        if (left.isPresent()) {
            left.get().clear();
            // Clearing may have taken files that the first plan counted on.
            plan = OutputPlan.of(code, destination.sourceRoot(), destination.resourceRoot());
        }
        plan.apply();
        if (record != null) {
            destination.write(record);
        }
        return code.sources().size() + " sources and " + code.modules().size() + " FOM module(s) for "
                + code.packageName() + ": " + plan;
    }

    public static String writePage(String html, Path page) throws IOException, Refusal {
        if (ModuleFiles.hasModulesName(page)
                && Files.exists(page)
                && !Files.readString(page, ISO_8859_1).startsWith("<!DOCTYPE html>")) {
            throw Refusal.ofSetting("The page would overwrite " + page + ". Give it a name that ends in .html.");
        }
        Files.createDirectories(page.toAbsolutePath().resolveSibling("."));
        Files.writeString(page, html);
        return "Wrote " + page;
    }
}
