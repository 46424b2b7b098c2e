package org.fomsmith.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.codegen.CodegenException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code fomsmith docs}. */
@Command(
        name = "docs",
        description = "Writes a searchable HTML reference of a FOM, as one file.",
        footer = {"  fomsmith docs --fom fom --out reference.html --title 'RPR FOM 2.0'"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class DocsCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private FomOptions fom;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The page to write.")
    private Path page;

    @Option(names = "--title", paramLabel = "TEXT", description = "The page's title. By default the file's name.")
    private @Nullable String title;

    @Override
    public Integer call() throws CodegenException, IOException {
        String fileName = String.valueOf(page.getFileName()).replaceFirst("\\.html?$", "");
        fom.settings(command).build().docs(page, title == null ? fileName : title);
        return Exit.DONE;
    }
}
