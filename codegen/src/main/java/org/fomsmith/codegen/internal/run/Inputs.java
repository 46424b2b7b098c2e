package org.fomsmith.codegen.internal.run;

import static java.util.stream.Collectors.joining;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.form.OwnCodec;
import org.fomsmith.codegen.internal.mapping.Mapping;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.parser.internal.FomParser;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.files.ModuleFiles;

/** Finds and reads what a request names. Its jars stay open until it is closed. */
public final class Inputs implements Closeable {
    private final ModuleFiles files = new ModuleFiles();
    private final Packages packages = new Packages();
    private final List<Path> classPath = new ArrayList<>();
    private final List<Path> missing = new ArrayList<>();
    private final Request request;
    private final Reporter reporter;
    /** The packages of the dependencies, which alone are extended without being named. */
    private final Set<String> candidates = new TreeSet<>();

    public Inputs(Request request, Reporter reporter) {
        this.request = request;
        this.reporter = reporter;
    }

    public JavaModel fom() throws IOException, Refusal {
        return fom(List.of());
    }

    private JavaModel fom(List<Path> neighbours) throws IOException, Refusal {
        openClassPath();
        findPackages(neighbours);
        List<Path> modules = new ArrayList<>(modules());
        // The output may lie in the FOM's folder.
        for (Path root : neighbours) {
            Path packed = root.resolve(request.options().packageName().replaceAll("\\W", "/") + "/fom")
                    .toAbsolutePath()
                    .normalize();
            modules.removeIf(file -> file.toAbsolutePath().normalize().startsWith(packed));
        }
        Diagnostics diagnostics = new Diagnostics();
        List<JavaModel> libraries = libraries(modules, diagnostics);
        reporter.report(diagnostics);
        libraries.stream()
                .flatMap(library -> Stream.concat(library.libraries().stream(), Stream.of(library)))
                .map(JavaModel::packageName)
                .distinct()
                .forEach(name -> reporter.info().accept("Extending the library " + name));
        Optional<JavaModel> java = JavaModel.read(modules, request.options(), libraries, diagnostics);
        reporter.report(diagnostics);
        return java.orElseThrow();
    }

    /** Most dependencies have nothing to do with a FOM, and javac reads some jars that Java's file system for zips refuses. */
    private void openClassPath() {
        for (Path entry : request.classPath()) {
            try {
                if (Files.isDirectory(files.root(entry))) {
                    classPath.add(entry);
                } else if (ModuleFiles.hasJarsName(entry)) {
                    missing.add(entry);
                }
            } catch (IOException e) {
                reporter.info().accept("Passed over: " + e.getMessage());
            }
        }
    }

    private void findPackages(List<Path> neighbours) throws IOException {
        Map<String, Path> roots = new HashMap<>(request.earlier());
        for (Path entry : classPath) {
            Path root = files.root(entry);
            for (String name : Packages.in(root)) {
                roots.putIfAbsent(name, root);
                candidates.add(name);
            }
        }
        for (Path root : neighbours) {
            Packages.in(root).forEach(name -> roots.putIfAbsent(name, root));
        }
        // What this package was in an earlier build is no library of its own.
        roots.remove(request.options().packageName());
        roots.forEach(packages::add);
    }

    private List<JavaModel> libraries(List<Path> modules, Diagnostics diagnostics) {
        LibraryChoice choice = new LibraryChoice(packages, reporter, diagnostics);
        if (!request.libraries().isEmpty() || (packages.names().isEmpty() && missing.isEmpty())) {
            return choice.named(request.libraries());
        }
        GeneratorOptions options = request.options();
        Set<String> encoded = OwnCodec.parse(options.codecs(), options.parser().members(), new Diagnostics())
                .keySet();
        return choice.needed(
                candidates, missing, FomParser.needs(modules, options.parser().withOwnCodecs(encoded)));
    }

    /**
     * The FOM's code, with its mapping if it has one.
     *
     * @param neighbours resource roots whose packages can be named, besides those of the request
     */
    public GeneratedCode code(List<Path> neighbours) throws IOException, Refusal {
        Path mappingFile = request.mappingFile();
        if (mappingFile != null && !Files.isRegularFile(mappingFile)) {
            throw Refusal.ofSetting(Setting.MAPPING_FILE + ": There is no file " + mappingFile + ".");
        }
        JavaModel java = fom(neighbours);
        java.motions().all().forEach(motion -> reporter.info().accept(motion.toString()));
        if (mappingFile == null) {
            return Generator.generate(java);
        }
        Diagnostics diagnostics = new Diagnostics();
        Optional<GeneratedCode> code = Mapping.generate(mappingFile, java, packages::find, diagnostics);
        reporter.report(diagnostics);
        return code.orElseThrow();
    }

    /** An earlier version of a FOM, which is read with the same settings and libraries. */
    public JavaModel baseline(Path place, JavaModel current) throws IOException, Refusal {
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
        return JavaModel.read(modules, options, current.libraries(), diagnostics)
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
        if (modules.isEmpty() && !LibraryChoice.namesAny(request.libraries())) {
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
        Map<String, Path> found = new LinkedHashMap<>();
        try {
            for (Path entry : classPath) {
                Path root = files.root(entry);
                // The folders of one dependency can hold a file twice, as a resource and as its compiled copy.
                files.matching(entry, glob)
                        .forEach(file -> found.putIfAbsent(
                                (ModuleFiles.isJar(entry) ? entry + "!" : "") + root.relativize(file), file));
            }
        } catch (PatternSyntaxException e) {
            throw Refusal.ofSetting(rule + " is no glob: " + e.getDescription());
        }
        if (found.isEmpty()) {
            throw Refusal.ofSetting(rule + " matches no file in " + request.classPath() + ".");
        }
        return List.copyOf(found.values());
    }

    @Override
    public void close() throws IOException {
        files.close();
    }
}
