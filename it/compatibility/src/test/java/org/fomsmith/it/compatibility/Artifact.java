package org.fomsmith.it.compatibility;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The artifacts that users' programs are compiled against. */
enum Artifact {
    RUNTIME("core", "fomsmith-runtime", "org.fomsmith.runtime"),
    EMBEDDED("embedded", "fomsmith-rti-embedded", "org.fomsmith.rti.embedded"),
    IEEE1516E("ieee1516e", "fomsmith-rti-1516e", "org.fomsmith.rti.ieee1516e"),
    MODULES("modules", "fomsmith-modules", "org.fomsmith.modules");

    static final Path ROOT = Path.of(System.getProperty("project.root"));

    final String id;
    final String topPackage;
    private final String folder;

    Artifact(String folder, String id, String topPackage) {
        this.folder = folder;
        this.id = id;
        this.topPackage = topPackage;
    }

    Path sourceRoot() {
        return ROOT.resolve("runtime").resolve(folder).resolve("src/main/java");
    }

    /** The files of its top-level types outside the packages named internal. */
    List<Path> apiSources() throws IOException {
        try (Stream<Path> files = Files.walk(sourceRoot())) {
            return files.filter(file -> file.getFileName().toString().matches("\\w+\\.java"))
                    .filter(file -> !nameOf(file).contains(".internal."))
                    .sorted()
                    .toList();
        }
    }

    String nameOf(Path source) {
        return sourceRoot()
                .relativize(source)
                .toString()
                .replaceFirst("\\.java$", "")
                .replaceAll("[/\\\\]", ".");
    }
}
