package org.fomsmith.codegen.internal.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Where one execution puts its code. It is remembered, so that the old files can be removed when the settings move it. */
public record Destination(String packageName, Path sourceRoot, Path resourceRoot) {
    /** A record that is damaged counts as missing, and the next run writes it anew. */
    public static Optional<Destination> read(Path record) throws IOException {
        try {
            List<String> lines = Files.exists(record) ? Files.readAllLines(record) : List.of();
            return lines.size() == 3 && lines.get(0).chars().noneMatch(Character::isISOControl)
                    ? Optional.of(new Destination(
                            lines.get(0),
                            folderOf(record).resolve(lines.get(1)).normalize(),
                            folderOf(record).resolve(lines.get(2)).normalize()))
                    : Optional.empty();
        } catch (CharacterCodingException | InvalidPathException damaged) {
            return Optional.empty();
        }
    }

    public Destination {
        sourceRoot = sourceRoot.toAbsolutePath().normalize();
        resourceRoot = resourceRoot.toAbsolutePath().normalize();
    }

    /** The roots are kept relative to the record, so that a copy of a project never deletes in the original. */
    public void write(Path record) throws IOException {
        if (!read(record).equals(Optional.of(this))) {
            Path folder = Files.createDirectories(folderOf(record));
            Files.write(record, List.of(packageName, relative(folder, sourceRoot), relative(folder, resourceRoot)));
        }
    }

    /** Deletes the files that were generated here. */
    public void clear() throws IOException {
        OutputPlan.of(new GeneratedCode(packageName, new TreeMap<>(), new TreeMap<>()), sourceRoot, resourceRoot)
                .apply();
    }

    private static String relative(Path folder, Path root) {
        return (Objects.equals(folder.getRoot(), root.getRoot()) ? folder.relativize(root) : root).toString();
    }

    private static Path folderOf(Path record) {
        return requireNonNull(record.toAbsolutePath().normalize().getParent());
    }
}
