package org.fomsmith.codegen.internal.path;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.form.ArrayShape;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;

/**
 * A member, or a part of its value.
 *
 * @param steps the names of records' fields and variants' alternatives, and the indexes of fixed arrays of numbers, from the outside in
 * @param type the type at the end
 */
public record ValuePath(Member member, List<String> steps, DataType type) {
    public static ValuePath of(Member member, Forms forms) {
        return new ValuePath(member, List.of(), forms.types().get(member.type()));
    }

    /** The data of one alternative of a member that is a variant. */
    public static ValuePath of(Member member, DataType.Alternative alternative, Forms forms) {
        return new ValuePath(member, List.of(alternative.name()), forms.types().get(alternative.type()));
    }

    /** Reads a path such as {@code Kinematics.Location.X}. */
    public static ValuePath parse(String text, FomClass owner, Forms forms, Code code, Location place)
            throws FaultException {
        String[] names = text.strip().split("\\.", -1);
        List<ValuePath> choices =
                owner.allMembers().stream().map(member -> of(member, forms)).toList();
        String within = owner.name();
        for (int i = 0; ; i++) {
            String name = names[i];
            Optional<ValuePath> found =
                    choices.stream().filter(each -> each.name().equals(name)).findFirst();
            if (found.isEmpty()) {
                throw new FaultException(
                        code,
                        place,
                        within + " has no part named \"" + name + "\"."
                                + Suggestion.nearest(
                                        name,
                                        choices.stream().map(ValuePath::name).toList()));
            }
            if (i == names.length - 1) {
                return found.get();
            }
            choices = found.get().children(forms);
            within = found.get().toString();
        }
    }

    /** The last step's name. */
    public String name() {
        return steps.isEmpty() ? member.name() : steps.get(steps.size() - 1);
    }

    /** The fields of a record, or the elements of a short fixed array of numbers. */
    public List<ValuePath> children(Forms forms) {
        if (forms.hasOwnCodec(type.name())) {
            return List.of();
        }
        if (type instanceof DataType.FixedRecord record) {
            return record.dataFields().stream()
                    .map(field -> child(field.name(), forms.types().get(field.type())))
                    .toList();
        }
        if (type instanceof DataType.Array array
                && array.encoding() == DataType.ArrayEncoding.FIXED
                && array.cardinality().max() <= 16
                && forms.shapeOf(array) == ArrayShape.NUMBERS) {
            return IntStream.range(0, array.cardinality().max())
                    .mapToObj(i -> child(String.valueOf(i), forms.types().get(array.element())))
                    .toList();
        }
        return List.of();
    }

    private ValuePath child(String step, DataType childType) {
        return new ValuePath(
                member, Stream.concat(steps.stream(), Stream.of(step)).toList(), childType);
    }

    /** The expression for a part of this path's value. */
    public CodeBlock read(CodeBlock value, ValuePath part, Forms forms) {
        for (ValuePath child : children(forms)) {
            if (child.leadsTo(part)) {
                return child.read(access(value, child, forms), part, forms);
            }
        }
        return value;
    }

    /** The expression for this path's value with some parts replaced. */
    public CodeBlock written(CodeBlock value, Map<ValuePath, CodeBlock> replacements, Forms forms) {
        CodeBlock replacement = replacements.get(this);
        if (replacement != null || replacements.keySet().stream().noneMatch(this::leadsTo)) {
            return replacement != null ? replacement : value;
        }
        CodeBlock parts = Snippets.arguments(children(forms).stream()
                .map(child -> child.written(access(value, child, forms), replacements, forms))
                .toList());
        return code(
                type instanceof DataType.Array ? "$T.of($>$L$<)" : "new $T($>$L$<)",
                forms.of(type.name()).javaType(),
                parts);
    }

    /** Whether another path is this one or lies inside it. */
    public boolean leadsTo(ValuePath other) {
        return member.equals(other.member)
                && other.steps.size() >= steps.size()
                && other.steps.subList(0, steps.size()).equals(steps);
    }

    private CodeBlock access(CodeBlock value, ValuePath child, Forms forms) {
        if (type instanceof DataType.FixedRecord record) {
            DataType.Field field = record.dataFields().stream()
                    .filter(each -> each.name().equals(child.name()))
                    .findFirst()
                    .orElseThrow();
            return code(
                    "$L.$L()",
                    value,
                    requireNonNull(forms.names().components(record).get(field)));
        }
        return code("$L.get($L)", value, child.name());
    }

    /** The value of a type that is all zeros. The spare bytes are for a variant's alternative. */
    public static CodeBlock blank(String typeName, Forms forms) {
        Layout layout = forms.layouts().of(typeName);
        return code(
                "$L.decode(new byte[$L])",
                forms.memberCodec(typeName),
                layout.minSize() + (layout.fixed() || layout.openEnded() ? 0 : 256));
    }

    @Override
    public String toString() {
        return Stream.concat(Stream.of(member.name()), steps.stream()).collect(joining("."));
    }
}
