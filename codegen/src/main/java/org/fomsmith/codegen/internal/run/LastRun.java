package org.fomsmith.codegen.internal.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.output.Destination;
import org.fomsmith.codegen.internal.output.OutputPlan;
import org.fomsmith.parser.internal.FomParser;
import org.fomsmith.parser.internal.files.ModuleFiles;

/**
 * What the last run read, wrote and said. While all that it read and wrote is the same, another run would change nothing, and need only say the
 * same. The file is a cache: one that is missing, damaged or of another version just makes the generator run.
 */
final class LastRun {
    private static final String VERSION = "Fomsmith last run 1";
    private static final String WARNING = "W";
    private static final String INFO = "I";

    private final Path file;
    private final Destination destination;
    private final String inputs;
    private final List<String> said = new ArrayList<>();

    /** The inputs are looked at now, so that one which changes during the run is noticed by the next. */
    LastRun(Path file, Request request, boolean failOnWarning, Destination destination) throws IOException {
        this.file = file;
        this.destination = destination;
        Fingerprint fingerprint =
                new Fingerprint().addText(request).addText(failOnWarning).addText(destination);
        for (Class<?> tool : List.of(LastRun.class, FomParser.class)) {
            fingerprint.addStamps(placeOf(tool));
        }
        this.inputs = addInputs(fingerprint, request).toString();
    }

    private static Path placeOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    private Fingerprint addInputs(Fingerprint fingerprint, Request request) throws IOException {
        List<Path> resourceRoots = new ArrayList<>(request.earlier().values());
        // Only a setting can name a package that lies beside this one.
        if (request.mappingFile() != null || !request.libraries().isEmpty()) {
            resourceRoots.add(destination.resourceRoot());
        }
        try (ModuleFiles modules = new ModuleFiles()) {
            for (Path place : request.places()) {
                fingerprint
                        .addText(Files.exists(place))
                        .addContents(ModuleFiles.isJar(place) ? List.of(place) : modules.in(place));
            }
            for (Path entry : request.classPath()) {
                if (!Files.isDirectory(entry)) {
                    fingerprint.addStamps(entry);
                } else if (request.dependencyModules().isEmpty()) {
                    resourceRoots.add(entry);
                } else {
                    fingerprint.addContents(modules.matching(entry, "**"));
                }
            }
        }
        for (Path root : resourceRoots) {
            for (String name : new TreeSet<>(Packages.in(root))) {
                if (!name.equals(destination.packageName())) {
                    fingerprint.addContents(OutputPlan.resourcesOf(name, root));
                }
            }
        }
        return fingerprint.addContents(Stream.ofNullable(request.mappingFile())
                .filter(Files::isRegularFile)
                .toList());
    }

    /** If nothing has changed, says again what the last run said. */
    boolean repeat(Reporter reporter) throws IOException {
        List<String> lines = Files.exists(file) ? Files.readAllLines(file, ISO_8859_1) : List.of();
        if (lines.size() < 3
                || !lines.subList(0, 2).equals(List.of(VERSION, inputs))
                || !lines.get(2).equals(outputs(lines.subList(3, lines.size())))) {
            return false;
        }
        for (String line : lines.subList(3, lines.size())) {
            (line.startsWith(WARNING) ? reporter.warnings() : reporter.info())
                    .accept(URLDecoder.decode(line.substring(1), UTF_8));
        }
        return true;
    }

    /** A reporter that also notes what is said. */
    Reporter listeningTo(Reporter reporter) {
        return new Reporter(
                reporter.info().andThen(line -> note(INFO, line)),
                reporter.warnings().andThen(line -> note(WARNING, line)),
                reporter.failOnWarning());
    }

    private void note(String kind, String line) {
        said.add(kind + URLEncoder.encode(line, UTF_8));
    }

    /** After a run that has succeeded, with the line that a run without changes ends on. */
    void save(String lastLine) throws IOException {
        note(INFO, lastLine);
        Files.write(
                file,
                Stream.concat(Stream.of(VERSION, inputs, outputs(said)), said.stream())
                        .toList());
    }

    private String outputs(List<String> lines) throws IOException {
        return new Fingerprint()
                .addText(lines)
                .addContents(OutputPlan.sourcesOf(destination.packageName(), destination.sourceRoot()))
                .addContents(OutputPlan.resourcesOf(destination.packageName(), destination.resourceRoot()))
                .toString();
    }
}
