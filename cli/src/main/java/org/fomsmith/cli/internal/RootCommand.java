package org.fomsmith.cli.internal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.fomsmith.codegen.CodegenException;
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
        description = "Turns an HLA Federation Object Model (FOM) into typed Java.",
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
            CompletionCommand.class,
            HelpCommand.class
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  fomsmith generate --fom fom --package com.example.rpr --out build/fomsmith",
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
        if (e instanceof IOException) {
            command.getErr().println("Cannot read or write a file: " + e);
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
