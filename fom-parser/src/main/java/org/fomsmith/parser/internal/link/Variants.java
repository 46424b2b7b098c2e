package org.fomsmith.parser.internal.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.Alternative;
import org.fomsmith.parser.internal.model.DataType.Enumeration;
import org.fomsmith.parser.internal.model.DataType.VariantEncoding;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.module.Text;
import org.fomsmith.parser.internal.module.TypeDefinition;
import org.fomsmith.parser.internal.module.TypeDefinition.AlternativeDefinition;
import org.jspecify.annotations.Nullable;

/** Links a variant: works out which values of the discriminant select each alternative. */
final class Variants {
    private static final String OTHER = "HLAother";
    private static final Pattern RANGE = Pattern.compile("\\[?\\s*(.+?)\\s*\\.\\.\\s*(.+?)\\s*]?");

    private final TypeDefinition.Variant variant;
    private final Enumeration discriminant;
    private final List<String> enumeratorNames;
    private final Map<Long, AlternativeDefinition> selected = new TreeMap<>();
    private @Nullable AlternativeDefinition other;

    private Variants(TypeDefinition.Variant variant, Enumeration discriminant) {
        this.variant = variant;
        this.discriminant = discriminant;
        this.enumeratorNames = discriminant.enumerators().stream()
                .map(each -> each.declaration().name())
                .toList();
    }

    static DataType link(TypeDefinition.Variant variant, VariantEncoding encoding, Map<String, DataType> linked)
            throws FaultException {
        DataType discriminant = linked.get(variant.discriminantType().value());
        if (discriminant instanceof DataType.Opaque) {
            return new DataType.Opaque(variant.declaration());
        }
        if (!(discriminant instanceof Enumeration enumeration)) {
            throw new FaultException(
                    Code.INVALID_TYPE,
                    variant.discriminantType().location(),
                    "The discriminant of %s is of type %s. Name an enumerated type."
                            .formatted(variant.name(), variant.discriminantType()));
        }
        return new DataType.Variant(
                variant.declaration(),
                variant.discriminantName().isAbsent()
                        ? "discriminant"
                        : variant.discriminantName().value(),
                enumeration.name(),
                encoding,
                new Variants(variant, enumeration).alternatives());
    }

    private List<Alternative> alternatives() throws FaultException {
        for (AlternativeDefinition alternative : variant.alternatives()) {
            for (String selector : alternative.enumerators().value().split(",", -1)) {
                select(selector.strip(), alternative);
            }
        }
        List<Alternative> alternatives = new ArrayList<>();
        for (AlternativeDefinition each : variant.alternatives()) {
            boolean isOther = each.equals(other);
            List<Long> values = selected.entrySet().stream()
                    .filter(entry -> entry.getValue().equals(each) != isOther)
                    .map(Map.Entry::getKey)
                    .toList();
            if (!each.type().isAbsent() && (isOther || !values.isEmpty())) {
                alternatives.add(new Alternative(named(each), each.type().value(), values, isOther));
            }
        }
        return List.copyOf(alternatives);
    }

    /** An alternative without a name goes by its enumerators. */
    private static Declaration named(AlternativeDefinition alternative) {
        Declaration declaration = alternative.declaration();
        return new Text(declaration.name(), declaration.location()).isAbsent()
                ? new Declaration(alternative.enumerators().value(), declaration.semantics(), declaration.location())
                : declaration;
    }

    private void select(String selector, AlternativeDefinition alternative) throws FaultException {
        if (selector.equals(OTHER)) {
            checkFree(OTHER, other, alternative);
            other = alternative;
            return;
        }
        Matcher range = RANGE.matcher(selector);
        boolean isRange = !enumeratorNames.contains(selector) && range.matches();
        int from = indexOf(isRange ? range.group(1) : selector, alternative);
        int to = isRange ? indexOf(range.group(2), alternative) : from;
        for (int i = Math.min(from, to); i <= Math.max(from, to); i++) {
            for (long value : discriminant.enumerators().get(i).values()) {
                checkFree(enumeratorNames.get(i), selected.putIfAbsent(value, alternative), alternative);
            }
        }
    }

    private void checkFree(String enumerator, @Nullable AlternativeDefinition earlier, AlternativeDefinition next)
            throws FaultException {
        if (earlier != null && !earlier.equals(next)) {
            throw new FaultException(
                    Code.CONFLICTING_DEFINITION,
                    next.enumerators().location(),
                    "In %s, %s selects this alternative and also the one at %s. Remove it from one."
                            .formatted(
                                    variant.name(),
                                    enumerator,
                                    earlier.declaration().location()));
        }
    }

    private int indexOf(String enumerator, AlternativeDefinition alternative) throws FaultException {
        int index = enumeratorNames.indexOf(enumerator);
        if (index < 0) {
            throw new FaultException(
                    Code.INVALID_TYPE,
                    alternative.enumerators().location(),
                    "An alternative of %s is selected by \"%s\", which is no enumerator of %s.%s"
                            .formatted(
                                    variant.name(),
                                    enumerator,
                                    discriminant.name(),
                                    Suggestion.nearest(enumerator, enumeratorNames)));
        }
        return index;
    }
}
