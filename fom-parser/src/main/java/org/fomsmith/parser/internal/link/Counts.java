package org.fomsmith.parser.internal.link;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.diagnostic.Rules;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.ArrayEncoding;
import org.fomsmith.parser.internal.model.DataType.Count;
import org.fomsmith.parser.internal.model.DataType.Field;
import org.fomsmith.parser.internal.module.MemberDefinition;
import org.fomsmith.parser.internal.module.TypeDefinition;
import org.jspecify.annotations.Nullable;

/** Which lengthless arrays a sibling field counts. A FOM says so only in prose, so these rules come from outside. */
final class Counts {
    private static final Location SETTING = Setting.COUNTS.location();
    private static final Map<String, Count> RPR = Map.of(
            "SphericalHarmonicAntennaStruct.Coefficients", new Count("Order", 1, true),
            "SilentEntityStruct.EntityAppearance", new Count("NumberOfAppearanceRecords", 0, false));
    private static final String FORM = "Record.Array = Field, Field + 1, or (Field + 1)^2";
    private static final Pattern COUNT =
            Pattern.compile("(?:\\(([^+()]+)(?:\\+(\\d{1,4}))?\\)\\^2|([^+()^]+)(?:\\+(\\d{1,4}))?)");

    private final Map<String, Count> configured = new HashMap<>();

    private Counts() {}

    static Counts parse(List<String> rules, Map<String, TypeDefinition> types, Diagnostics diagnostics) {
        Set<String> fields = new TreeSet<>();
        for (TypeDefinition type : types.values()) {
            if (type instanceof TypeDefinition.FixedRecord record) {
                record.fields().forEach(field -> fields.add(record.name() + "." + field.name()));
            }
        }
        Counts counts = new Counts();
        Rules.pairs(rules, SETTING, FORM, diagnostics).forEach((array, text) -> {
            Matcher rule = COUNT.matcher(text.replaceAll("\\s", ""));
            if (!rule.matches()) {
                diagnostics.error(
                        Code.BAD_SETTING, SETTING, "\"" + array + " = " + text + "\" is no rule. Write " + FORM + ".");
            } else if (!fields.contains(array)) {
                diagnostics.error(
                        Code.BAD_SETTING,
                        SETTING,
                        "No record has the field " + array + "." + Suggestion.nearest(array, fields));
            } else {
                boolean squared = rule.group(1) != null;
                String addend = rule.group(squared ? 2 : 4);
                counts.configured.put(
                        array,
                        new Count(rule.group(squared ? 1 : 3), addend == null ? 0 : Integer.parseInt(addend), squared));
            }
        });
        return counts;
    }

    /** The count of a field, if it has one. RPR's rules hold only where the record is still as RPR has it. */
    @Nullable
    Count of(String record, MemberDefinition field, Collection<Field> earlier, Map<String, DataType> types)
            throws FaultException {
        String key = record + "." + field.name();
        Count count = configured.getOrDefault(key, RPR.get(key));
        if (count == null) {
            return null;
        }
        boolean lengthless = types.get(field.type().value()) instanceof DataType.Array array
                && array.encoding() == ArrayEncoding.LENGTHLESS;
        boolean counterFits = earlier.stream()
                .anyMatch(each -> each.name().equals(count.field())
                        && !each.padding()
                        && types.get(each.type()) instanceof DataType.Scalar scalar
                        && scalar.primitive().isInteger());
        if (lengthless && counterFits) {
            return count;
        }
        if (configured.containsKey(key)) {
            throw new FaultException(
                    Code.BAD_SETTING,
                    field.declaration().location(),
                    Setting.COUNTS + " has a rule for " + key + ", but "
                            + (lengthless
                                    ? "no integer field named " + count.field() + " comes before it."
                                    : "that is not a lengthless array."));
        }
        return null;
    }
}
