package org.fomsmith.codegen.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What would have to change on disk for it to hold some generated code. Nothing is touched until the plan is applied. */
public final class OutputPlan {
    public static final String UP_TO_DATE = "up to date";

    private static final List<String> SOURCE_FOLDERS = List.of("", "objects", "interactions", "types");

    private final String header;
    private final SortedMap<Path, String> toWrite = new TreeMap<>();
    private final SortedSet<Path> toDelete = new TreeSet<>();
    private final SortedSet<Path> inTheWay = new TreeSet<>();

    private OutputPlan(String packageName) {
        this.header = GeneratedCode.header(packageName);
    }

    public static OutputPlan of(GeneratedCode code, Path sourceRoot, Path resourceRoot) throws IOException {
        OutputPlan plan = new OutputPlan(code.packageName());
        plan.compare(sourceRoot, code.sources(), sourcesOf(code.packageName(), sourceRoot));
        plan.compare(resourceRoot, code.resources(), resourcesOf(code.packageName(), resourceRoot));

        return plan;
    }

    /** The files that lie where a package's sources go, whoever wrote them. */
    public static List<Path> sourcesOf(String packageName, Path root) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String folder : SOURCE_FOLDERS) {
            files.addAll(filesIn(folderOf(packageName, root).resolve(folder)));
        }
        return files;
    }

    /** The same for its packed modules and its description. */
    public static List<Path> resourcesOf(String packageName, Path root) throws IOException {
        List<Path> files = new ArrayList<>(filesIn(folderOf(packageName, root).resolve("fom")));
        String description = folded(root.resolve(GeneratedCode.descriptionOf(packageName)));
        filesIn(root.resolve(GeneratedCode.DESCRIPTIONS)).stream()
                .filter(file -> folded(file).equals(description))
                .forEach(files::add);
        return files;
    }

    private static Path folderOf(String packageName, Path root) {
        return root.resolve(packageName.replace('.', '/'));
    }

    private void compare(Path root, Map<String, String> files, List<Path> onDisk) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = root.resolve(file.getKey());
            String present = Files.exists(path) ? read(path) : "";
            // An empty file is what a write that was cut short leaves.
            if (!present.isEmpty() && !present.contains(header)) {
                inTheWay.add(path);
            } else if (!present.equals(file.getValue())) {
                toWrite.put(path, file.getValue());
            }
        }
        for (Path path : onDisk) {
            String relative = root.relativize(path).toString().replace(File.separatorChar, '/');
            if (!files.containsKey(relative) && read(path).contains(header)) {
                toDelete.add(path);
            }
        }

        // Where the file system ignores case, a file that is renamed by case alone has to be written anew.
        Set<String> deleted = toDelete.stream().map(OutputPlan::folded).collect(Collectors.toSet());
        files.forEach((relative, text) -> {
            if (deleted.contains(folded(root.resolve(relative)))) {
                toWrite.put(root.resolve(relative), text);
            }
        });
    }

    private static String folded(Path path) {
        return path.toString().toLowerCase(Locale.ROOT);
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(path ->
                            folded(path).endsWith(".java") || folded(path).endsWith(".xml"))
                    .filter(Files::isRegularFile)
                    .toList();
        }
    }

    /** Git may have changed the line ends of checked-in files. */
    private static String read(Path path) throws IOException {
        return new String(Files.readAllBytes(path), UTF_8).replace("\r\n", "\n");
    }

    /** Files that somebody else wrote where generated ones belong. While there are any, the plan must not be applied. */
    public SortedSet<Path> inTheWay() {
        return inTheWay;
    }

    /** Each file that is not as it should be, and how. */
    public List<String> differences() {
        List<String> differences = new ArrayList<>();
        toWrite.keySet().forEach(path -> differences.add((Files.exists(path) ? "differs: " : "missing: ") + path));
        toDelete.forEach(path -> differences.add("no longer generated: " + path));
        inTheWay.forEach(path -> differences.add("not generated by Fomsmith: " + path));
        return differences;
    }

    public void apply() throws IOException {
        for (Path path : toDelete) {
            Files.delete(path);
        }
        for (Map.Entry<Path, String> file : toWrite.entrySet()) {
            Files.createDirectories(requireNonNull(file.getKey().getParent()));
            Files.writeString(file.getKey(), file.getValue());
        }
    }

    @Override
    public String toString() {
        return toWrite.isEmpty() && toDelete.isEmpty()
                ? UP_TO_DATE
                : toWrite.size() + " written, " + toDelete.size() + " deleted";
    }
}
