package org.fomsmith.cli.internal.common;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fomsmith.codegen.Codegen;
import org.fomsmith.dynamic.internal.classes.FomSettings;
import org.fomsmith.dynamic.internal.classes.LoadedFom;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options that say which modules to read and how their values lie on the wire, which all commands share. */
public final class ModuleOptions {
    @Option(names = "--fom", paramLabel = "PATH", description = "A module, or a folder or jar of modules. Repeats.")
    private List<Path> places = new ArrayList<>();

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of the files, whatever they say themselves.")
    private @Nullable Charset encoding;

    @Option(
            names = "--alias",
            paramLabel = "RULE",
            description = "A type that stands for another: 'Name = Type'. Repeats.")
    private List<String> aliases = new ArrayList<>();

    @Option(
            names = "--count",
            paramLabel = "RULE",
            description = "The field that counts a lengthless array: 'Record.Array = Field'. Repeats.")
    private List<String> counts = new ArrayList<>();

    @Option(
            names = "--member",
            paramLabel = "RULE",
            description = "A type for one member, or a codec in generated code: 'Class.Member = Type'. Repeats.")
    private List<String> members = new ArrayList<>();

    @Option(
            names = "--motion",
            paramLabel = "RULE",
            description = "Where a class keeps its motion: 'Class: position = Path; velocity = Path'. Repeats.")
    private List<String> motions = new ArrayList<>();

    public boolean isGiven() {
        return !places.isEmpty()
                || encoding != null
                || Stream.of(aliases, counts, members, motions).anyMatch(rules -> !rules.isEmpty());
    }

    public Codegen.Builder addTo(Codegen.Builder settings) {
        settings.modules(places)
                .aliases(aliases)
                .counts(counts)
                .members(members)
                .motions(motions);
        return encoding == null ? settings : settings.encoding(encoding);
    }

    /** Reads the FOM for use at run time. Its warnings are only mentioned, as they would bury the result. */
    public LoadedFom read(CommandSpec command) throws IOException {
        Diagnostics diagnostics = new Diagnostics();
        Optional<LoadedFom> fom =
                LoadedFom.read(places, new FomSettings(aliases, counts, members, motions, encoding), diagnostics);
        if (fom.isEmpty()) {
            String message = new Wording(Flags::of).of(String.join("\n", diagnostics.errorLines()));
            throw new Failure(
                    has(diagnostics, Code.UNDEFINED_TYPE)
                            ? message + "\nIf these modules extend a library, give its jar with another --fom."
                            : message,
                    has(diagnostics, Code.BAD_SETTING) ? Exit.WRONG_CALL : Exit.FAULTS);
        }

        if (!diagnostics.warningLines().isEmpty()) {
            command.commandLine().getErr().println("The FOM has warnings, which \"fomsmith lint\" lists.");
        }
        return fom.get();
    }

    private static boolean has(Diagnostics diagnostics, Code code) {
        return diagnostics.all().stream().anyMatch(each -> each.code() == code);
    }
}
