package org.fomsmith.codegen.internal.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.Description;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;

/** The generated packages that a run can see, each read back from its description. */
final class Packages {
    /** The folder or jar that holds each package's resources. */
    private final Map<String, Path> roots = new HashMap<>();

    private final Diagnostics diagnostics;

    Packages(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    /** Adds the packages below a resource root. As on a class path, the first of a name counts. */
    void addAll(Path root) throws IOException {
        Path folder = root.resolve(GeneratedCode.DESCRIPTIONS);
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.map(file -> file.getFileName().toString())
                        .filter(name -> name.matches("\\w[\\w.]*\\.xml"))
                        .forEach(name -> add(name.replaceFirst("\\.xml$", ""), root));
            }
        }
    }

    void add(String packageName, Path root) {
        roots.putIfAbsent(packageName, root);
    }

    Optional<JavaModel> find(String packageName) {
        Path root = roots.get(packageName);
        if (root == null) {
            return Optional.empty();
        }
        try {
            Description description = Description.read(root.resolve(GeneratedCode.descriptionOf(packageName)));
            Path folder = root.resolve(packageName.replace('.', '/'));
            Diagnostics faults = new Diagnostics();
            Optional<JavaModel> java = JavaModel.read(
                    description.modules().stream().map(folder::resolve).toList(), description.options(), faults);
            faults.all().stream().filter(Diagnostic::isError).forEach(diagnostics::add);
            return java;
        } catch (FaultException e) {
            diagnostics.add(e.diagnostic());
            return Optional.empty();
        }
    }
}
