package org.fomsmith.parser.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Rules;
import org.fomsmith.parser.internal.extend.Alterations;
import org.fomsmith.parser.internal.extend.Libraries;
import org.fomsmith.parser.internal.extend.Needs;
import org.fomsmith.parser.internal.extend.Strays;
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
import org.fomsmith.parser.internal.pack.SwitchTable;
import org.fomsmith.parser.internal.prune.Pruner;

/** Runs the stages from files to a linked model. */
public final class FomParser {
    private FomParser() {}

    /** Reads modules, in any order. The result is empty if, and only if, the diagnostics then hold an error. */
    public static Optional<ParsedFom> parse(List<Path> files, ParserOptions options, Diagnostics diagnostics) {
        return parse(files, options, Libraries.NONE, diagnostics);
    }

    /** Reads modules that extend libraries. The options must include the libraries' rules. */
    public static Optional<ParsedFom> parse(
            List<Path> files, ParserOptions options, Libraries libraries, Diagnostics diagnostics) {
        List<Document> documents = read(files, options, diagnostics);
        // A file that could not be read may well define what is missing, and hundreds of echoes would hide it.
        boolean allRead = documents.size() == files.size();
        Diagnostics faults = new Diagnostics();
        ParsedFom fom = link(documents, options, libraries, faults);
        faults.all().stream()
                .filter(fault -> allRead || (fault.code() != Code.UNDEFINED_TYPE && fault.code() != Code.BAD_SETTING))
                // A library's warnings were for its own build.
                .filter(fault -> fault.isError() || !libraries.hold(fault.location()))
                .forEach(diagnostics::add);
        return diagnostics.hasErrors() ? Optional.empty() : Optional.of(fom);
    }

    /** What modules leave for a library to define. Their faults are left for {@link #parse} to report. */
    public static Needs needs(List<Path> files, ParserOptions options) {
        Diagnostics ignored = new Diagnostics();
        List<FomModule> modules = read(files, options, ignored).stream()
                .map(each -> ModuleReader.read(each.name(), each.root(), ignored))
                .toList();
        Map<String, String> aliases = Rules.wellFormed(options.aliases());
        return new Needs(
                modules,
                Stream.concat(aliases.values().stream(), Rules.wellFormed(options.members()).values().stream())
                        .toList(),
                Stream.concat(aliases.keySet().stream(), options.ownCodecs().stream())
                        .toList());
    }

    private static List<Document> read(List<Path> files, ParserOptions options, Diagnostics diagnostics) {
        List<Document> documents = new ArrayList<>();
        for (Path file : ordered(files)) {
            try {
                documents.add(Documents.read(file, options.encoding(), diagnostics));
            } catch (FaultException e) {
                diagnostics.add(e.diagnostic());
            }
        }
        return documents;
    }

    private static ParsedFom link(
            List<Document> own, ParserOptions options, Libraries libraries, Diagnostics diagnostics) {
        List<Document> given = libraries.modules().stream()
                .map(each -> new Document(each.name(), each.document(), false))
                .toList();
        List<Document> documents =
                Twins.settle(Stream.concat(given.stream(), own.stream()).toList());
        Aliases aliases = Aliases.of(
                documents.stream().map(Document::root).toList(),
                options.aliases(),
                StandardTypes.withLaterEditions().keySet(),
                diagnostics);
        List<FomModule> ofLibraries = documents.stream()
                .limit(given.size())
                .map(each -> ModuleReader.read(each.name(), each.root(), diagnostics))
                .toList();
        List<FomModule> modules = documents.stream()
                .skip(given.size())
                .map(each -> ModuleReader.read(each.name(), aliases.rewrite(each.root()), diagnostics))
                .toList();
        Dependencies.check(ofLibraries, modules, diagnostics);
        SwitchTable.checkAgainst(ofLibraries, modules, diagnostics);

        MergedFom merged = MergedFom.of(
                Stream.of(ofLibraries, modules, List.of(ManagementClasses.module()))
                        .flatMap(List::stream)
                        .toList(),
                options.members(),
                options.ownCodecs(),
                diagnostics);
        Linker.Linked linked = Linker.link(merged, options.counts(), diagnostics);
        Alterations.check(libraries, linked.model(), diagnostics);
        Alterations.checkAliases(libraries, options.aliases(), diagnostics);
        Strays.check(libraries, linked.model(), diagnostics);
        ObjectModel selected = Pruner.prune(linked.model(), options.selection(), libraries, diagnostics);
        linked.faults().report(selected.allClasses(), options.ownCodecs(), diagnostics);
        return new ParsedFom(
                modules,
                linked.model(),
                selected,
                options.withAliases(aliases.resolved())
                        .withMembers(merged.memberTypes().resolved(linked.model())));
    }

    private static List<Path> ordered(List<Path> files) {
        return files.stream()
                .sorted(Comparator.comparing((Path file) -> file.getFileName().toString())
                        .thenComparing(Path::toString))
                .toList();
    }
}
