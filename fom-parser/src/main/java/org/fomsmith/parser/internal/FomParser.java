package org.fomsmith.parser.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.format.Aliases;
import org.fomsmith.parser.internal.format.Document;
import org.fomsmith.parser.internal.format.Documents;
import org.fomsmith.parser.internal.format.Twins;
import org.fomsmith.parser.internal.link.Linker;
import org.fomsmith.parser.internal.merge.Dependencies;
import org.fomsmith.parser.internal.merge.MergedFom;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.module.ManagementClasses;
import org.fomsmith.parser.internal.module.ModuleReader;
import org.fomsmith.parser.internal.module.StandardTypes;
import org.fomsmith.parser.internal.prune.Pruner;
import org.fomsmith.parser.internal.xml.Element;

/** Runs the stages from files to a linked model. */
public final class FomParser {
    private FomParser() {}

    /** Reads modules, in any order. The result is empty if, and only if, the diagnostics then hold an error. */
    public static Optional<ParsedFom> parse(List<Path> files, ParserOptions options, Diagnostics diagnostics) {
        List<Document> documents = new ArrayList<>();
        for (Path file : ordered(files)) {
            try {
                documents.add(Documents.read(file, options.encoding(), diagnostics));

            } catch (FaultException e) {
                diagnostics.add(e.diagnostic());
            }
        }
        Diagnostics faults = new Diagnostics();
        ParsedFom fom = link(Twins.settle(documents), options, faults);
        // A file that could not be read may well define what is missing, and hundreds of echoes would hide it.
        boolean allRead = documents.size() == files.size();
        faults.all().stream()
                .filter(fault -> allRead || (fault.code() != Code.UNDEFINED_TYPE && fault.code() != Code.BAD_SETTING))
                .forEach(diagnostics::add);
        return diagnostics.hasErrors() ? Optional.empty() : Optional.of(fom);
    }

    private static ParsedFom link(List<Document> documents, ParserOptions options, Diagnostics diagnostics) {
        List<Element> resolved = Aliases.apply(
                documents.stream().map(Document::root).toList(),
                options.aliases(),
                StandardTypes.withLaterEditions().keySet(),
                diagnostics);
        List<FomModule> modules = IntStream.range(0, documents.size())
                .mapToObj(i -> ModuleReader.read(documents.get(i).name(), resolved.get(i), diagnostics))
                .toList();
        MergedFom merged = MergedFom.of(
                Stream.concat(modules.stream(), Stream.of(ManagementClasses.module()))
                        .toList(),
                options.members(),
                options.ownCodecs(),
                diagnostics);
        Dependencies.check(modules, diagnostics);
        Linker.Linked linked = Linker.link(merged, options.counts(), diagnostics);
        ObjectModel selected = Pruner.prune(linked.model(), options.selection(), diagnostics);
        linked.faults().report(selected.allClasses(), options.ownCodecs(), diagnostics);
        return new ParsedFom(
                modules,
                linked.model(),
                selected,
                options.withMembers(merged.memberTypes().resolved()));
    }

    private static List<Path> ordered(List<Path> files) {
        return files.stream()
                .sorted(Comparator.comparing((Path file) -> file.getFileName().toString())
                        .thenComparing(Path::toString))
                .toList();
    }
}
