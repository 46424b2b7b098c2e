package org.fomsmith.it.compatibility;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The artifacts that users' programs are compiled against. */
enum Artifact {
    RUNTIME("runtime/core", "fomsmith-runtime"),
    EMBEDDED("runtime/embedded", "fomsmith-rti-embedded"),
    IEEE1516E("runtime/ieee1516e", "fomsmith-rti-1516e"),
    HLA13("runtime/hla13", "fomsmith-rti-hla13"),
    DIS("runtime/dis", "fomsmith-rti-dis"),
    MODULES("runtime/modules", "fomsmith-modules"),
    DYNAMIC("runtime/dynamic", "fomsmith-dynamic"),
    RECORDING("runtime/recording", "fomsmith-recording"),
    RPR("runtime/rpr", "fomsmith-rpr"),
    SPACEFOM("runtime/spacefom", "fomsmith-spacefom"),
    CODEGEN("codegen", "fomsmith-codegen");

    static final Path ROOT = Path.of(System.getProperty("project.root"));
    static final Path FROZEN = ROOT.resolve("it/compatibility/frozen");
    static final Path FROZEN_1_1 = ROOT.resolve("it/compatibility/frozen-1.1");

    final String id;
    private final String folder;

    Artifact(String folder, String id) {
        this.folder = folder;
        this.id = id;
    }

    Path sourceRoot() {
        return ROOT.resolve(folder).resolve("src/main/java");
    }

    List<Path> apiSources() throws IOException {
        return sourcesIn(sourceRoot());
    }

    /** The files of top-level types outside the packages named internal. */
    static List<Path> sourcesIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.getFileName().toString().matches("\\w+\\.java"))
                    .filter(file -> !nameOf(root, file).contains(".internal."))
                    .sorted()
                    .toList();
        }
    }

    static String nameOf(Path root, Path source) {
        return root.relativize(source).toString().replaceFirst("\\.java$", "").replaceAll("[/\\\\]", ".");
    }
}
