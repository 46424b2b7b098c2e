package org.fomsmith.codegen.internal.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

    /** Generates the code and writes it. With a record, which remembers the destination from run to run, nothing is done if nothing has changed. */
    public static void generate(Request request, Reporter reporter, Destination destination, @Nullable Path record)
            throws IOException, Refusal {
        LastRun last = record == null
                ? null
                : new LastRun(
                        record.resolveSibling(record.getFileName() + ".last"),
                        request,
                        reporter.failOnWarning(),
                        destination);
        // A record that names another destination means that there are old files to remove.
        if (last != null
                && Destination.read(requireNonNull(record)).equals(Optional.of(destination))
                && last.repeat(reporter)) {
            return;
        }
        try (Inputs inputs = new Inputs(request, last == null ? reporter : last.listeningTo(reporter))) {
            GeneratedCode code = inputs.code(List.of(destination.resourceRoot()));
            String subject = code.sources().size() + " sources and "
                    + code.modules().size() + " FOM module(s) for " + code.packageName() + ": ";
            reporter.info().accept(subject + write(code, destination, record, request.earlier()));
            if (last != null) {
                last.save(subject + OutputPlan.UP_TO_DATE);
            }
        }
    }

    /** The earlier packages are those that the same build has generated, and must stay. */
    private static OutputPlan write(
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
        return plan;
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
