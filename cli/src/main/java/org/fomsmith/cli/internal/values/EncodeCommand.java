package org.fomsmith.cli.internal.values;

import java.io.IOException;
import java.util.HexFormat;
import java.util.concurrent.Callable;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.cli.internal.common.Failure;
import org.fomsmith.cli.internal.common.ModuleOptions;
import org.fomsmith.dynamic.internal.classes.LoadedFom;
import org.fomsmith.dynamic.internal.classes.Lookup;
import org.fomsmith.dynamic.internal.tree.FromJson;
import org.fomsmith.dynamic.internal.tree.TreeCodec;
import org.fomsmith.parser.internal.model.DataType;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fomsmith encode}. */
@Command(
        name = "encode",
        description = "Prints a value that is given as JSON in hexadecimal.",
        footer = {
            "  fomsmith encode --fom fom FederateIdentifierStruct '{\"SiteID\": 1, \"ApplicationID\": 2}'",
            "  fomsmith encode --fom fom PhysicalEntity.DamageState '\"Destroyed\"'"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class EncodeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private ModuleOptions fom;

    @Parameters(index = "0", paramLabel = "TYPE", description = "Class.Member, or the name of a data type.")
    private String name;

    @Parameters(
            index = "1",
            paramLabel = "JSON",
            description = "The value as decode prints it, or - for standard input.")
    private String json;

    @Override
    public Integer call() throws IOException {
        LoadedFom loaded = fom.read(command);
        DataType type = Failure.onArgument(() -> Lookup.type(loaded, name));
        try {
            Object tree = FromJson.parse(loaded.trees(), type, Input.of(json));
            command.commandLine()
                    .getOut()
                    .println(HexFormat.of().formatHex(new TreeCodec(loaded.trees(), type).encode(tree)));
            return Exit.DONE;
        } catch (IllegalArgumentException e) {
            throw new Failure(String.valueOf(e.getMessage()), Exit.FAULTS);
        }
    }
}
