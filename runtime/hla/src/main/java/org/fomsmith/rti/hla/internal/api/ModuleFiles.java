package org.fomsmith.rti.hla.internal.api;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.rti.RtiException;

/** FOM modules as plain files, for the time of a join. The standard does not say that an RTI can read one inside a jar, and some cannot. */
public final class ModuleFiles implements AutoCloseable {
    private final List<URL> urls = new ArrayList<>();

    /** The latest first, so that a file goes before its folder. */
    private final Deque<Path> made = new ArrayDeque<>();

    /** The ending is that of a copy's name, by which some RTIs tell its format. */
    public ModuleFiles(List<HandedModule> modules, String ending) {
        for (HandedModule module : modules) {
            try {
                urls.add(
                        !module.isEdited() && module.source().getProtocol().equals("file")
                                ? module.source()
                                : copy(module, ending));
            } catch (IOException e) {
                close();
                throw new RtiException(
                        "Cannot copy the FOM module " + module.source() + " to a temporary file: " + e, e);
            }
        }
    }

    /** It keeps its name, by which the RTI speaks of it. */
    private URL copy(HandedModule module, String ending) throws IOException {
        Path folder = Files.createTempDirectory("fomsmith-fom");
        made.push(folder);
        String path = module.source().getPath();
        String name = path.substring(path.lastIndexOf('/') + 1).replaceAll("[^\\w.-]", "_");
        Path file = folder.resolve((name.matches("\\.*") ? "module" : name.replaceFirst("\\.\\w+$", "")) + ending);
        made.push(file);
        try (InputStream in = module.open()) {
            Files.copy(in, file);
        }
        return file.toUri().toURL();
    }

    public URL[] urls() {
        return urls.toArray(URL[]::new);
    }

    @Override
    public void close() {
        for (Path path : made) {
            if (!path.toFile().delete()) {
                path.toFile().deleteOnExit();
            }
        }
    }
}
