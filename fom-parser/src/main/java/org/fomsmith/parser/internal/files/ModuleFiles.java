package org.fomsmith.parser.internal.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** Collects FOM modules from folders and jars. Jars stay open until this is closed. */
public final class ModuleFiles implements Closeable {
    private static final Pattern META_INF = Pattern.compile("(^|[/\\\\])META-INF[/\\\\]");

    private final Map<Path, FileSystem> jars = new HashMap<>();

    /** Every module in a folder or jar, or the file itself if it is neither. */
    public List<Path> in(Path place) throws IOException {
        if (Files.isRegularFile(place) && !isJar(place)) {
            return List.of(place);
        }
        return filesIn(
                place,
                (root, file) -> hasModulesName(file)
                        && !META_INF.matcher(root.relativize(file).toString()).find());
    }

    /** The files in a folder or jar whose path within it matches a glob. */
    public List<Path> matching(Path place, String glob) throws IOException {
        return filesIn(place, (root, file) -> {
            PathMatcher matcher =
                    root.getFileSystem().getPathMatcher("glob:" + glob.strip().replaceFirst("^/", ""));
            return matcher.matches(root.relativize(file));
        });
    }

    private List<Path> filesIn(Path place, BiPredicate<Path, Path> wanted) throws IOException {
        Path root = root(place);
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> wanted.test(root, file))
                    .toList();
        }
    }

    public static boolean hasModulesName(Path file) {
        return String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.(xml|fed|omt|omd)");
    }

    public static boolean isJar(Path place) {
        return Files.isRegularFile(place) && hasJarsName(place);
    }

    public static boolean hasJarsName(Path place) {
        return place.toString().matches("(?i).*\\.(jar|zip)");
    }

    /** A folder itself, or the top of a jar. */
    public Path root(Path place) throws IOException {
        if (!isJar(place)) {
            return place;
        }
        FileSystem jar = jars.get(place);
        if (jar == null) {
            try {
                jar = FileSystems.newFileSystem(place);
            } catch (ZipException e) {
                throw new IOException(place + " is no readable jar: " + e.getMessage(), e);
            }
            jars.put(place, jar);
        }
        return jar.getPath("/");
    }

    @Override
    public void close() throws IOException {
        for (FileSystem jar : jars.values()) {
            jar.close();
        }
    }
}
