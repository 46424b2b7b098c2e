package org.fomsmith.codegen.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The folder of public FOMs and wire vectors, which is not part of the project. */
public final class Shared {
    private Shared() {}

    /** A path in it. Where there is no such folder, the calling test is skipped. */
    public static Path path(String relative) {
        String folder = System.getProperty("shared.folder", "");
        assumeTrue(
                !folder.isEmpty() && Files.isDirectory(Path.of(folder)),
                "No public FOMs: set the Maven property shared.dir");
        return Path.of(folder, relative);
    }

    /** The modules of a set in the corpus. */
    public static List<Path> set(String name) throws IOException {
        try (Stream<Path> files = Files.list(path("corpus/sets/" + name))) {
            return files.sorted().toList();
        }
    }
}
