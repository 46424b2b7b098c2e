package org.fomsmith.parser.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.link.Linker;
import org.fomsmith.parser.internal.merge.MergedFom;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.module.ModuleReader;
import org.fomsmith.parser.internal.prune.Pruner;
import org.fomsmith.parser.internal.xml.Element;
import org.fomsmith.parser.internal.xml.SourceText;
import org.fomsmith.parser.internal.xml.XmlReader;

/** Runs the stages from files to a linked model. */
public final class FomParser {
    private FomParser() {}

    /** Reads modules, in any order. The result is empty if, and only if, the diagnostics then hold an error. */
    public static Optional<ParsedFom> parse(List<Path> files, ParserOptions options, Diagnostics diagnostics) {
        List<FomModule> modules = new ArrayList<>();
        for (Path file : ordered(files)) {
            try {
                modules.add(ModuleReader.read(file.getFileName().toString(), document(file), diagnostics));
            } catch (FaultException e) {
                diagnostics.add(e.diagnostic());
            }
        }
        MergedFom merged = MergedFom.of(modules, diagnostics);
        Linker.Linked linked = Linker.link(merged, options.counts(), diagnostics);
        ObjectModel selected = Pruner.prune(linked.model());
        Diagnostics faults = new Diagnostics();
        linked.faults().report(selected.allClasses(), faults);
        // A file that could not be read may well define the missing types, and hundreds of echoes would hide it.
        boolean allRead = modules.size() == files.size();
        faults.all().stream()
                .filter(fault -> allRead || fault.code() != Code.UNDEFINED_TYPE)
                .forEach(diagnostics::add);
        return diagnostics.hasErrors()
                ? Optional.empty()
                : Optional.of(new ParsedFom(List.copyOf(modules), linked.model(), selected));
    }

    private static List<Path> ordered(List<Path> files) {
        return files.stream()
                .sorted(Comparator.comparing((Path file) -> file.getFileName().toString())
                        .thenComparing(Path::toString))
                .toList();
    }

    private static Element document(Path file) throws FaultException {
        Element root = XmlReader.read(SourceText.decode(file.toString(), bytes(file)));
        if (!root.name().equals("objectModel")) {
            throw new FaultException(
                    Code.NOT_A_FOM,
                    root.location(),
                    "The root element is <" + root.name() + ">, but a FOM module's is <objectModel>."
                            + " Move this file out of the FOM's folder.");
        }
        return root;
    }

    private static byte[] bytes(Path file) throws FaultException {
        Location place = Location.whole(file.toString());
        try {
            if (Files.size(file) > Limits.FILE_BYTES) {
                throw new FaultException(
                        Code.LIMIT_EXCEEDED, place, "The file is larger than " + (Limits.FILE_BYTES >> 20) + " MiB.");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new FaultException(Code.UNREADABLE_FILE, place, "The file cannot be read: " + e);
        }
    }
}
