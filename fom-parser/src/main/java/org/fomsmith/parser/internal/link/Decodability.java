package org.fomsmith.parser.internal.link;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.layout.Layouts;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.Opaque;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.Types;

/** Makes opaque every type that a decoder could not find its way through, given the types that it is made of. */
final class Decodability {
    private final Map<String, DataType> types;
    private final Faults faults;

    private Decodability(Map<String, DataType> types, Faults faults) {
        this.types = new TreeMap<>(types);
        this.faults = faults;
    }

    static Types enforce(Map<String, DataType> linked, Faults faults) {
        Decodability check = new Decodability(linked, faults);
        Nesting.faults(new Types(linked)).forEach(check::makeOpaque);
        check.spreadOpacity();
        Layouts layouts = new Layouts(new Types(check.types));
        for (DataType type : List.copyOf(check.types.values())) {
            lengthFault(type, layouts).ifPresent(fault -> check.makeOpaque(type, fault));
        }
        check.spreadOpacity();
        return new Types(check.types);
    }

    private void makeOpaque(DataType type, Diagnostic fault) {
        faults.inType(type.name(), fault);
        types.put(type.name(), new Opaque(type.declaration()));
    }

    /** Where a part's size and boundary are unknown, so are those of the whole. The part's fault is the one reported. */
    private void spreadOpacity() {
        Map<String, List<DataType>> holders = new HashMap<>();
        Deque<String> opaque = new ArrayDeque<>();
        for (DataType type : types.values()) {
            type.parts()
                    .forEach(part -> holders.computeIfAbsent(part, name -> new ArrayList<>())
                            .add(type));
            if (type instanceof Opaque) {
                opaque.add(type.name());
            }
        }
        while (!opaque.isEmpty()) {
            for (DataType holder : holders.getOrDefault(opaque.pop(), List.of())) {
                if (!(types.put(holder.name(), new Opaque(holder.declaration())) instanceof Opaque)) {
                    opaque.add(holder.name());
                }
            }
        }
    }

    private static Optional<Diagnostic> lengthFault(DataType type, Layouts layouts) {
        if (layouts.of(type.name()).minSize() > Limits.FIXED_LENGTH) {
            return Optional.of(Diagnostic.error(
                    Code.LIMIT_EXCEEDED,
                    type.declaration().location(),
                    "Every value of " + type.name() + " would take more than " + Limits.FIXED_LENGTH + " bytes."));
        }
        if (type instanceof DataType.Array array) {
            Layout element = layouts.of(array.element());
            if (element.openEnded()
                    || (array.encoding() == DataType.ArrayEncoding.LENGTHLESS && element.minSize() == 0)) {
                return Optional.of(unknownLength(type, type.declaration(), "its elements"));
            }
        }
        if (type instanceof DataType.FixedRecord record) {
            return record.fields().stream()
                    .limit(Math.max(0, record.fields().size() - 1))
                    .filter(field ->
                            field.count() == null && layouts.of(field.type()).openEnded())
                    .findFirst()
                    .map(field -> unknownLength(type, field.declaration(), "the field " + field.name()));
        }
        return Optional.empty();
    }

    private static Diagnostic unknownLength(DataType type, Declaration place, String part) {
        return Diagnostic.warning(
                Code.UNKNOWN_LENGTH,
                place.location(),
                ("In %s nothing marks the end of %s, so its values are raw bytes."
                                + " If a field counts the lengthless array, say so in %s.")
                        .formatted(type.name(), part, Setting.COUNTS));
    }
}
