package org.fomsmith.cli.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.cli.internal.common.Failure;
import org.fomsmith.cli.internal.live.AuditCommand;
import org.fomsmith.cli.internal.live.ExportCommand;
import org.fomsmith.cli.internal.live.GatewayCommand;
import org.fomsmith.cli.internal.live.RecordCommand;
import org.fomsmith.cli.internal.live.ReplayCommand;
import org.fomsmith.cli.internal.live.SpyCommand;
import org.fomsmith.cli.internal.values.DecodeCommand;
import org.fomsmith.cli.internal.values.EncodeCommand;
import org.fomsmith.codegen.CodegenException;
import org.fomsmith.dynamic.internal.tree.ToJson;
import org.fomsmith.runtime.rti.RtiException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The command {@code fomsmith} itself: its subcommands, and how a failure becomes an exit status. */
@Command(
        name = "fomsmith",
        description = "Turns an HLA Federation Object Model (FOM) into typed Java, and shows what a federation sends.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = RootCommand.Version.class,
        usageHelpWidth = 100,
        sortOptions = false,
        abbreviateSynopsis = true,
        subcommands = {
            GenerateCommand.class,
            LintCommand.class,
            DiffCommand.class,
            DocsCommand.class,
            ScaffoldCommand.class,
            DecodeCommand.class,
            EncodeCommand.class,
            SpyCommand.class,
            AuditCommand.class,
            RecordCommand.class,
            ReplayCommand.class,
            GatewayCommand.class,
            ExportCommand.class,
            CompletionCommand.class,
            HelpCommand.class
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  fomsmith generate --fom fom --package com.example.rpr --out build/fomsmith",
            "  fomsmith spy --fom fom --federation Exercise",
            "  fomsmith help generate",
            "",
            "The exit status is 0, or 1 for faults found, or 2 for a wrong call."
        })
public final class RootCommand {
    private RootCommand() {}

    public static CommandLine commandLine() {
        return new CommandLine(new RootCommand())
                .setExpandAtFiles(false)
                .registerConverter(Path.class, RootCommand::path)
                .registerConverter(Charset.class, RootCommand::charset)
                .registerConverter(Duration.class, Durations::parse)
                .setParameterExceptionHandler((e, arguments) -> wrongCall(e))
                .setExecutionExceptionHandler((e, command, parsed) -> failure(e, command));
    }

    /** An unset variable of a shell would otherwise mean the current folder. */
    private static Path path(String text) {
        if (text.isEmpty()) {
            throw new TypeConversionException("the path is empty");
        }
        return Path.of(text);
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException("Java knows no encoding " + name + ". Name one such as windows-1252.");
        }
    }

    /** The whole usage would scroll the cause out of sight. */
    private static int wrongCall(ParameterException e) {
        CommandLine command = e.getCommandLine();
        command.getErr().println(e.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(e, command.getErr());
        command.getErr().println("See \"" + command.getCommandSpec().qualifiedName() + " --help\".");
        return Exit.WRONG_CALL;
    }

    private static int failure(Exception e, CommandLine command) throws Exception {
        if (e instanceof CodegenException faults) {
            command.getErr().println(faults.getMessage());
            return faults.isBadSetting() ? Exit.WRONG_CALL : Exit.FAULTS;
        }
        if (e instanceof Failure || e instanceof RtiException || e.getClass() == IOException.class) {
            String.valueOf(e.getMessage()).lines().map(ToJson::printable).forEach(command.getErr()::println);
            return e instanceof Failure failure ? failure.status() : Exit.FAULTS;
        }
        if (e instanceof IOException || e instanceof UncheckedIOException) {
            command.getErr().println(e instanceof IOException ? "Cannot read or write a file: " + e : e.getMessage());
            return Exit.FAULTS;
        }
        throw e;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"fomsmith " + Version.class.getPackage().getImplementationVersion()};
        }
    }
}
