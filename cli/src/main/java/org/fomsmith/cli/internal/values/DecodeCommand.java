package org.fomsmith.cli.internal.values;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Callable;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.cli.internal.common.Failure;
import org.fomsmith.cli.internal.common.ModuleOptions;
import org.fomsmith.dynamic.internal.classes.LoadedFom;
import org.fomsmith.dynamic.internal.classes.Lookup;
import org.fomsmith.dynamic.internal.tree.Explanation;
import org.fomsmith.dynamic.internal.tree.LikelyCause;
import org.fomsmith.dynamic.internal.tree.ToJson;
import org.fomsmith.dynamic.internal.tree.TreeCodec;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.runtime.codec.DecodeException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fomsmith decode}. */
@Command(
        name = "decode",
        description = "Prints some bytes as JSON, with the FOM's own names.",
        footer = {
            "  fomsmith decode --fom fom BaseEntity.EntityType 010100e101010300",
            "  fomsmith decode --fom fom --explain EntityTypeStruct '01 01 00 e1 01 01 03 00'"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class DecodeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private ModuleOptions fom;

    @Option(names = "--explain", description = "Show each field's offset and bytes, and where decoding stops.")
    private boolean explains;

    @Parameters(index = "0", paramLabel = "TYPE", description = "Class.Member, or the name of a data type.")
    private String name;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "HEX",
            description =
                    "The bytes in hexadecimal, or - for standard input. Spaces, colons, commas and 0x are ignored.")
    private List<String> digits;

    @Override
    public Integer call() throws IOException {
        byte[] bytes = parse(Input.of(String.join(" ", digits)));
        LoadedFom loaded = fom.read(command);
        Trees trees = loaded.trees();
        DataType type = Failure.onArgument(() -> Lookup.type(loaded, name));
        PrintWriter out = command.commandLine().getOut();
        if (explains) {
            Explanation.of(trees, type, bytes).lines().map(ToJson::printable).forEach(out::println);
        }
        try {
            Object tree = new TreeCodec(trees, type).decode(bytes);
            if (!explains) {
                out.println(ToJson.text(ToJson.of(trees, type, tree)));
            }
            return Exit.DONE;
        } catch (DecodeException e) {
            if (explains) {
                return Exit.FAULTS;
            }
            throw new Failure(
                    e.getMessage()
                            + LikelyCause.of(trees, type, bytes)
                                    .map(cause -> "\nLikely cause: " + cause)
                                    .orElse(""),
                    Exit.FAULTS);
        }
    }

    /** Each group has whole bytes, as "1 2" could be one byte or two. */
    private static byte[] parse(String text) {
        StringBuilder all = new StringBuilder();
        for (String group : text.split("[\\s:,]+", -1)) {
            String digits = group.replaceFirst("^0[xX]", "");
            if (!digits.chars().allMatch(HexFormat::isHexDigit) || digits.length() % 2 != 0) {
                throw new Failure(
                        "The bytes must be hexadecimal, with two digits each. At byte " + all.length() / 2
                                + " stands \"" + group.substring(0, Math.min(group.length(), 60)) + "\".",
                        Exit.WRONG_CALL);
            }
            all.append(digits);
        }
        return HexFormat.of().parseHex(all);
    }
}
