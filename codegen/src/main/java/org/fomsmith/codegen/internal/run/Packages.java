package org.fomsmith.codegen.internal.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.Description;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Location;

/** The generated packages that a run can see, each read back from its description. */
final class Packages {
    /** The folder or jar that holds each package's resources. */
    private final Map<String, Path> roots = new TreeMap<>();

    private final Map<String, JavaModel> read = new HashMap<>();
    private final Set<String> beingRead = new HashSet<>();

    /** The packages that a folder or jar describes. */
    static List<String> in(Path root) throws IOException {
        Path folder = root.resolve(GeneratedCode.DESCRIPTIONS);
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("\\w[\\w.]*\\.xml"))
                    .map(name -> name.replaceFirst("\\.xml$", ""))
                    .toList();
        }
    }

    /** As on a class path, the first of a name counts. */
    void add(String packageName, Path root) {
        roots.putIfAbsent(packageName, root);
    }

    Set<String> names() {
        return Collections.unmodifiableSet(roots.keySet());
    }

    Optional<JavaModel> find(String packageName) throws FaultException {
        Path root = roots.get(packageName);
        if (root == null || read.containsKey(packageName)) {
            return Optional.ofNullable(read.get(packageName));
        }
        Path file = root.resolve(GeneratedCode.descriptionOf(packageName));
        if (!beingRead.add(packageName)) {
            throw unusable(packageName, "It extends itself.");
        }
        try {
            JavaModel java = read(Description.read(file), root);
            read.put(packageName, java);
            return Optional.of(java);
        } finally {
            beingRead.remove(packageName);
        }
    }

    private JavaModel read(Description description, Path root) throws FaultException {
        String packageName = description.options().packageName();
        List<JavaModel> libraries = new ArrayList<>();
        for (String name : description.libraries()) {
            libraries.add(find(name)
                    .orElseThrow(() -> unusable(
                            packageName, "It extends " + name + ", which no dependency has. Add that one too.")));
        }
        Path folder = root.resolve(packageName.replace('.', '/'));
        // A rule may name what packing has dropped, or what a newer release of a library lacks.
        Diagnostics faults = Diagnostics.ignoring(Code.BAD_SETTING);
        return JavaModel.read(
                        description.modules().stream().map(folder::resolve).toList(),
                        description.options(),
                        libraries,
                        faults)
                .orElseThrow(() -> unusable(
                        packageName,
                        "Generate it again. Its first fault is "
                                + faults.errorLines().get(0)));
    }

    private static FaultException unusable(String packageName, String reason) {
        return new FaultException(
                Code.BAD_LIBRARY, Location.whole(packageName), "This library cannot be used. " + reason);
    }
}
