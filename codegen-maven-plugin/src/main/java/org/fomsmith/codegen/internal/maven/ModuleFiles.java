package org.fomsmith.codegen.internal.maven;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** Collects FOM modules from folders and jars. Jars stay open until this is closed. */
final class ModuleFiles implements Closeable {
    private final List<FileSystem> jars = new ArrayList<>();

    /** Every module in a folder or jar, or the file itself if it is neither. */
    List<Path> in(Path place) throws IOException {
        if (Files.isRegularFile(place) && !isJar(place)) {
            return List.of(place);
        }
        return filesIn(
                place,
                (root, file) -> file.getFileName().toString().matches("(?i)[^.].*\\.(xml|fed)")
                        && !root.relativize(file).startsWith("META-INF"));
    }

    /** The files in a folder or jar whose path within it matches a glob. */
    List<Path> matching(Path place, String glob) throws IOException {
        return filesIn(place, (root, file) -> {
            PathMatcher matcher =
                    root.getFileSystem().getPathMatcher("glob:" + glob.strip().replaceFirst("^/", ""));
            return matcher.matches(root.relativize(file));
        });
    }

    private List<Path> filesIn(Path place, BiPredicate<Path, Path> wanted) throws IOException {
        Path root = isJar(place) ? open(place) : place;
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> wanted.test(root, file))
                    .toList();
        }
    }

    private static boolean isJar(Path place) {
        return Files.isRegularFile(place) && place.toString().matches("(?i).*\\.(jar|zip)");
    }

    private Path open(Path jar) throws IOException {
        FileSystem opened = FileSystems.newFileSystem(jar);
        jars.add(opened);
        return opened.getPath("/");
    }

    @Override
    public void close() throws IOException {
        for (FileSystem jar : jars) {
            jar.close();
        }
    }
}
