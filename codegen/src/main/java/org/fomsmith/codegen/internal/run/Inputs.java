package org.fomsmith.codegen.internal.run;

import static java.util.stream.Collectors.joining;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.mapping.Mapping;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Setting;

/** Finds and reads what a request names. Its jars stay open until it is closed. */
public final class Inputs implements Closeable {
    private final ModuleFiles files = new ModuleFiles();
    private final List<Path> neighbours = new ArrayList<>();
    private final Request request;
    private final Reporter reporter;

    public Inputs(Request request, Reporter reporter) {
        this.request = request;
        this.reporter = reporter;
    }

    public JavaModel fom() throws IOException, Refusal {
        Diagnostics diagnostics = new Diagnostics();
        Optional<JavaModel> java = JavaModel.read(modules(), request.options(), diagnostics);
        reporter.report(diagnostics);
        return java.orElseThrow();
    }

    /** As {@link #code()}, where the packages that a resource root holds already can be named too. */
    public GeneratedCode codeFor(Path resourceRoot) throws IOException, Refusal {
        neighbours.add(resourceRoot);
        return code();
    }

    /** The FOM's code, with its mapping if it has one. */
    public GeneratedCode code() throws IOException, Refusal {
        JavaModel java = fom();
        java.motions().all().forEach(motion -> reporter.info().accept(motion.toString()));
        Path mappingFile = request.mappingFile();
        if (mappingFile == null) {
            return Generator.generate(java);
        }
        Diagnostics diagnostics = new Diagnostics();
        Packages packages = new Packages(diagnostics);
        request.earlier().forEach(packages::add);
        for (Path entry : request.classPath()) {
            packages.addAll(files.root(entry));
        }
        for (Path root : neighbours) {
            packages.addAll(root);
        }
        Optional<GeneratedCode> code = Mapping.generate(mappingFile, java, packages::find, diagnostics);
        reporter.report(diagnostics);
        return code.orElseThrow();
    }

    public JavaModel baseline(Path place) throws IOException, Refusal {
        List<Path> modules = files.in(place);
        if (modules.isEmpty()) {
            throw Refusal.ofSetting(Setting.BASELINE + ": There is no FOM module in " + place + ".");
        }
        // The settings are written for the current FOM, and may name what the baseline does not have yet.
        Diagnostics diagnostics = Diagnostics.ignoring(Code.BAD_SETTING);
        GeneratorOptions options = request.options();
        // A jar holds packed modules, which are UTF-8 whatever their sources were.
        if (ModuleFiles.isJar(place)) {
            options = options.withParser(options.parser().withEncoding(null));
        }
        return JavaModel.read(modules, options, diagnostics)
                .orElseThrow(() ->
                        new Refusal("The baseline has errors:\n" + String.join("\n", diagnostics.errorLines()), false));
    }

    private List<Path> modules() throws IOException, Refusal {
        Map<Path, Path> modules = new LinkedHashMap<>();
        for (Path place : request.places()) {
            if (!Files.exists(place)) {
                throw noModuleIn(place.toString());
            }
            files.in(place)
                    .forEach(file -> modules.putIfAbsent(file.toAbsolutePath().normalize(), file));
        }
        for (String glob : request.dependencyModules()) {
            inDependencies(glob).forEach(file -> modules.putIfAbsent(file, file));
        }
        if (modules.isEmpty()) {
            throw noModuleIn(request.places().stream().map(Path::toString).collect(joining(" or ")));
        }
        return List.copyOf(modules.values());
    }

    private static Refusal noModuleIn(String places) {
        return Refusal.ofSetting(
                places.isEmpty()
                        ? "No FOM module is given. Set " + Setting.MODULES + "."
                        : "There is no FOM module in " + places + ". Put the .xml, .fed or .omt files there, or set "
                                + Setting.MODULES + ".");
    }

    private List<Path> inDependencies(String glob) throws IOException, Refusal {
        String rule = Setting.DEPENDENCY_MODULES + ": \"" + glob + "\"";
        List<Path> found = new ArrayList<>();
        try {
            for (Path entry : request.classPath()) {
                found.addAll(files.matching(entry, glob));
            }
        } catch (PatternSyntaxException e) {
            throw Refusal.ofSetting(rule + " is no glob: " + e.getDescription());
        }
        if (found.isEmpty()) {
            throw Refusal.ofSetting(rule + " matches no file in " + request.classPath() + ".");
        }
        return found;
    }

    @Override
    public void close() throws IOException {
        files.close();
    }
}
