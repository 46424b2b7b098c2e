package org.fomsmith.codegen.internal.form;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.diagnostic.Rules;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Types;

/**
 * A user's Java type for a data type, with the constant that holds its codec.
 *
 * @param owner the class that has the constant
 */
public record OwnCodec(ClassName javaType, ClassName owner, String constant) {
    private static final Location SETTING = Setting.CODECS.location();

    private static final String CLASS = "(?:[a-z_]\\w*\\.)+[A-Z]\\w*(?:\\.[A-Z]\\w*)*";
    private static final Pattern RULE = Pattern.compile("(" + CLASS + ")(?:\\s+via\\s+(" + CLASS + ")\\.(\\w+))?");
    private static final String FORM = "Type = com.example.Value, where that class has a constant CODEC,"
            + " or Type = java.time.Instant via com.example.Codecs.INSTANT";

    /**
     * Reads the user's rules, by data type. Where a member's rule names a codec, that text stands as the name of its type.
     *
     * @param members rules of which the parser reads and checks the rest
     */
    public static Map<String, OwnCodec> parse(List<String> rules, List<String> members, Diagnostics diagnostics) {
        Map<String, OwnCodec> codecs = new TreeMap<>();
        Rules.pairs(rules, SETTING, FORM, diagnostics)
                .forEach((type, text) -> named(text)
                        .ifPresentOrElse(
                                codec -> codecs.put(type, codec),
                                () -> diagnostics.error(
                                        Code.BAD_SETTING,
                                        SETTING,
                                        "\"" + text + "\" names no class. Write " + FORM + ".")));
        Rules.wellFormed(members).values().forEach(text -> named(text).ifPresent(codec -> codecs.put(text, codec)));
        return codecs;
    }

    private static Optional<OwnCodec> named(String text) {
        Matcher rule = RULE.matcher(text);
        if (!rule.matches() || !SourceVersion.isName(text.replaceFirst("\\s+via\\s+", "."))) {
            return Optional.empty();
        }
        ClassName javaType = className(rule.group(1));
        if (rule.group(2) != null) {
            return Optional.of(new OwnCodec(javaType, className(rule.group(2)), rule.group(3)));
        }
        return Optional.of(
                text.equals("java.util.UUID")
                        ? new OwnCodec(javaType, Api.CODECS, "UUID")
                        : new OwnCodec(javaType, javaType, "CODEC"));
    }

    private static ClassName className(String name) {
        String[] halves = name.split("\\.(?=[A-Z])", 2);
        String[] classes = halves[1].split("\\.", -1);
        return ClassName.get(halves[0], classes[0], Arrays.copyOfRange(classes, 1, classes.length));
    }

    /** Reports the rules whose type is not there, or is one whose values generated code has to understand. */
    public static void check(List<String> rules, Types types, Diagnostics diagnostics) {
        for (String name : Rules.wellFormed(rules).keySet()) {
            if (types.find(name).isEmpty()) {
                diagnostics.error(
                        Code.BAD_SETTING,
                        SETTING,
                        "No module defines or uses the type " + name + "."
                                + Suggestion.nearest(
                                        name,
                                        types.all().stream().map(DataType::name).toList()));
            }
            types.all().stream()
                    .filter(holder -> steers(name, holder))
                    .findFirst()
                    .ifPresent(holder -> diagnostics.error(
                            Code.BAD_SETTING,
                            SETTING,
                            name + " decides how " + holder.name() + " is read, so it cannot have a codec of your own."
                                    + " Give " + holder.name() + " one instead."));
        }
    }

    /** Reports the rules for types to which a library has given another Java type already. */
    public static void checkAgainst(
            String library, List<String> itsRules, Types itsTypes, List<String> rules, Diagnostics diagnostics) {
        Set<String> shared = Rules.wellFormed(itsRules).keySet();
        Rules.wellFormed(rules).keySet().stream()
                .filter(name -> !shared.contains(name) && itsTypes.find(name).isPresent())
                .forEach(name -> diagnostics.error(
                        Code.BAD_SETTING,
                        SETTING,
                        "The library " + library + " has generated " + name
                                + " without that codec. Move the rule to the library, or give your own members the codec in "
                                + Setting.MEMBERS + "."));
    }

    private static boolean steers(String name, DataType holder) {
        if (holder instanceof DataType.FixedRecord record) {
            Set<String> counters = record.fields().stream()
                    .map(DataType.Field::count)
                    .filter(Objects::nonNull)
                    .map(count -> requireNonNull(count).field())
                    .collect(Collectors.toSet());
            return record.fields().stream()
                    .anyMatch(field ->
                            field.type().equals(name) && (field.count() != null || counters.contains(field.name())));
        }
        if (holder instanceof DataType.Array array) {
            return array.encoding() == DataType.ArrayEncoding.NULL_TERMINATED
                    && array.element().equals(name);
        }
        return holder instanceof DataType.Variant variant
                && variant.discriminantType().equals(name);
    }

    CodeBlock codec() {
        return CodeBlock.of("$L.$L", Snippets.qualifier(owner), constant);
    }
}
