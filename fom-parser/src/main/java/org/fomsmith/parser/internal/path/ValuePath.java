package org.fomsmith.parser.internal.path;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.Primitive;

/**
 * A member, or a part of its value.
 *
 * @param steps the names of records' fields and variants' alternatives, and the indexes of fixed arrays of numbers, from the outside in
 * @param type the type at the end
 */
public record ValuePath(Member member, List<String> steps, DataType type) {
    public static ValuePath of(Member member, Shapes shapes) {
        return new ValuePath(member, List.of(), shapes.types().get(member.type()));
    }

    /** The data of one alternative of a member that is a variant. */
    public static ValuePath of(Member member, DataType.Alternative alternative, Shapes shapes) {
        return new ValuePath(member, List.of(alternative.name()), shapes.types().get(alternative.type()));
    }

    /** Reads a path such as {@code Kinematics.Location.X}. */
    public static ValuePath parse(String text, FomClass owner, Shapes shapes, Code code, Location place)
            throws FaultException {
        String[] names = text.strip().split("\\.", -1);
        List<ValuePath> choices =
                owner.allMembers().stream().map(member -> of(member, shapes)).toList();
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
            choices = found.get().children(shapes);
            within = found.get().toString();
        }
    }

    /** The last step's name. */
    public String name() {
        return steps.isEmpty() ? member.name() : steps.get(steps.size() - 1);
    }

    /** The fields of a record, or the elements of a short fixed array of numbers. */
    public List<ValuePath> children(Shapes shapes) {
        if (shapes.hasOwnCodec(type.name())) {
            return List.of();
        }
        if (type instanceof DataType.FixedRecord record) {
            return record.dataFields().stream()
                    .map(field -> child(field.name(), shapes.types().get(field.type())))
                    .toList();
        }
        if (type instanceof DataType.Array array
                && array.encoding() == DataType.ArrayEncoding.FIXED
                && array.cardinality().max() <= 16
                && holdsNumbers(array, shapes)) {
            return IntStream.range(0, array.cardinality().max())
                    .mapToObj(i -> child(String.valueOf(i), shapes.types().get(array.element())))
                    .toList();
        }
        return List.of();
    }

    private static boolean holdsNumbers(DataType.Array array, Shapes shapes) {
        return !shapes.hasOwnCodec(array.element())
                && shapes.types().get(array.element()) instanceof DataType.Scalar scalar
                && (scalar.primitive().isInteger()
                        ? !scalar.primitive().isOctet()
                        : scalar.primitive().kind() == Primitive.Kind.FLOAT);
    }

    private ValuePath child(String step, DataType childType) {
        return new ValuePath(
                member, Stream.concat(steps.stream(), Stream.of(step)).toList(), childType);
    }

    /** Whether another path is this one or lies inside it. */
    public boolean leadsTo(ValuePath other) {
        return member.equals(other.member)
                && other.steps.size() >= steps.size()
                && other.steps.subList(0, steps.size()).equals(steps);
    }

    @Override
    public String toString() {
        return Stream.concat(Stream.of(member.name()), steps.stream()).collect(joining("."));
    }
}
