package org.fomsmith.codegen.internal.form;

import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.codegen.internal.names.TypeNames;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;

/** Turns the default that a FOM states in words into a Java expression. Where the words name no one value of the type, there is none. */
public final class Defaults {
    /** Keeps an expression readable, and ends a recursive type. */
    private static final int MOST_PARTS = 64;

    private static final Set<String> ZERO = Set.of("0", "zero", "false", "allzeros", "000", "empty");
    /** As in "Inactive (1)". */
    private static final Pattern NUMBER_BEHIND = Pattern.compile("\\((\\d{1,18})\\)$");
    /** As in "0" and "100% complete". Every numeric type holds these. */
    private static final Pattern SMALL_NUMBER = Pattern.compile("(1[01]\\d|[1-9]?\\d)(%.*)?");

    private final Forms forms;
    private int parts;

    private Defaults(Forms forms) {
        this.forms = forms;
    }

    /** The member that stands in for an absent one, as in "BaseEntity.EntityType". */
    public static Optional<Member> standIn(FomClass owner, Member member) {
        return owner.lineage().stream()
                .flatMap(each -> each.members().stream()
                        .filter(other -> member.presence().statedDefault().equals(each.name() + "." + other.name())))
                .filter(other -> other.type().equals(member.type()) && !other.equals(member))
                .findFirst();
    }

    public static Optional<CodeBlock> valueOf(Member member, Forms forms) {
        String words = member.presence().statedDefault();
        return words.isEmpty() || forms.hasOwnCodec(member.type())
                ? Optional.empty()
                : new Defaults(forms).of(forms.types().get(member.type()), words);
    }

    public static boolean exists(FomClass owner, Member member, Forms forms) {
        return standIn(owner, member).isPresent() || valueOf(member, forms).isPresent();
    }

    private Optional<CodeBlock> of(DataType type, String words) {
        if (type instanceof DataType.Enumeration enumeration) {
            return numberOf(enumeration, words).map(value -> enumerator(enumeration, value));
        }
        Matcher number = SMALL_NUMBER.matcher(words);
        if (type instanceof DataType.Scalar && forms.of(type.name()) instanceof NumberForm && number.matches()) {
            return Optional.of(code("$L", number.group(1)));
        }
        // RPR's minefields state the default of each element, and leave the length to other members.
        boolean isForElements = type instanceof DataType.Array array
                && forms.shapeOf(array) != ArrayShape.TEXT
                && !plain(words).equals("empty");
        return ZERO.contains(plain(words)) && !isForElements ? zero(type.name()) : Optional.empty();
    }

    private static Optional<Long> numberOf(DataType.Enumeration type, String words) {
        Matcher behind = NUMBER_BEHIND.matcher(words);
        Optional<Long> number = behind.find()
                ? Optional.of(Long.parseLong(behind.group(1)))
                : Optional.of(0L).filter(zero -> ZERO.contains(plain(words)));
        return type.enumerators().stream()
                .filter(each -> plain(each.declaration().name()).equals(plain(words)))
                .flatMap(each -> each.values().stream())
                .findFirst()
                .or(() -> number.filter(value -> type.enumerators().stream()
                        .anyMatch(each -> each.values().contains(value))));
    }

    private static String plain(String words) {
        return words.replaceAll("[\\s_{},]", "").toLowerCase(Locale.ROOT);
    }

    private CodeBlock enumerator(DataType.Enumeration type, long value) {
        if (type.isBoolean()) {
            return code("$L", value != 0);
        }
        CodeBlock owner = Snippets.qualifier(forms.names().of(type));
        return forms.names().constants(type).entrySet().stream()
                .filter(each -> each.getKey().values().contains(value))
                .findFirst()
                .map(each -> code("$L.$L", owner, each.getValue()))
                .orElse(code("$L.of($L)", owner, value));
    }

    private Optional<CodeBlock> zero(String typeName) {
        DataType type = forms.types().get(typeName);
        if (++parts > MOST_PARTS || forms.hasOwnCodec(typeName)) {
            return Optional.empty();
        }
        if (type instanceof DataType.Enumeration enumeration) {
            return Optional.of(enumerator(enumeration, 0));
        }
        if (type instanceof DataType.FixedRecord record) {
            List<CodeBlock> fields = record.dataFields().stream()
                    .filter(field -> field.count() == null)
                    .flatMap(field -> zero(field.type()).stream())
                    .toList();
            return Optional.of(code("new $T($Z$L)", forms.names().of(type), CodeBlock.join(fields, ",$W")))
                    .filter(whole -> fields.size() == record.dataFields().size());
        }
        if (type instanceof DataType.Variant variant) {
            boolean hasData = variant.alternatives().stream()
                    .anyMatch(each -> each.values().contains(0L) != each.other());
            return hasData
                    ? Optional.empty()
                    : zero(variant.discriminantType())
                            .map(kind ->
                                    code("new $T($L)", forms.names().of(type).nestedClass(TypeNames.NO_DATA), kind));
        }
        if (type instanceof DataType.Array array) {
            return blank(array);
        }
        return Optional.of(code("0"))
                .filter(number -> type instanceof DataType.Scalar && forms.of(typeName) instanceof NumberForm);
    }

    private Optional<CodeBlock> blank(DataType.Array array) {
        int length = array.encoding() == DataType.ArrayEncoding.FIXED
                ? array.cardinality().min()
                : 0;
        return switch (forms.shapeOf(array)) {
            case TEXT -> Optional.of(code("$S", ""));
            case OCTETS ->
                Optional.of(
                        length == 0 ? code("$T.EMPTY", Api.BYTES) : code("$T.ofText($S, $L)", Api.BYTES, "", length));
            case NUMBERS ->
                Optional.of(code("$T.of()", forms.of(array.name()).javaType())).filter(empty -> length == 0);
            case LIST -> Optional.of(code("$T.of()", List.class)).filter(empty -> length == 0);
        };
    }
}
