package org.fomsmith.codegen.internal;

import com.palantir.javapoet.TypeName;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.ObjectModel;

/** Refuses, with its place in the FOM, what no class file could hold. Otherwise javac would, about generated code. */
final class JvmLimits {
    /** A method has 255 slots for parameters, of which one is {@code this}. */
    private static final int RECORD_SLOTS = 254;

    private static final int ENUMERATOR_VALUES = 15_000;
    private static final int MEMBERS = 2_000;
    private static final int ALTERNATIVES = 1_000;

    private JvmLimits() {}

    static void check(ObjectModel model, Forms forms, Diagnostics diagnostics) {
        for (DataType type : model.types().all()) {
            if (type instanceof DataType.FixedRecord record) {
                int slots = record.dataFields().stream()
                        .map(field -> forms.of(field.type()).javaType())
                        .mapToInt(
                                javaType -> javaType.equals(TypeName.LONG) || javaType.equals(TypeName.DOUBLE) ? 2 : 1)
                        .sum();
                limit(type.declaration(), slots, RECORD_SLOTS, "fields, counting a long or double as two", diagnostics);
            } else if (type instanceof DataType.Enumeration enumeration) {
                int values = enumeration.valueCount();
                limit(type.declaration(), values, ENUMERATOR_VALUES, "values", diagnostics);
            } else if (type instanceof DataType.Variant variant) {
                limit(type.declaration(), variant.alternatives().size(), ALTERNATIVES, "alternatives", diagnostics);
            }
        }
        if (!model.dimensions().isEmpty()) {
            limit(
                    model.dimensions().get(0).declaration(),
                    model.dimensions().size(),
                    MEMBERS,
                    "dimensions in its FOM",
                    diagnostics);
        }
        model.allClasses()
                .forEach(each -> limit(each.declaration(), each.members().size(), MEMBERS, "members", diagnostics));
    }

    private static void limit(Declaration declaration, int count, int limit, String what, Diagnostics diagnostics) {
        if (count > limit) {
            diagnostics.error(
                    Code.LIMIT_EXCEEDED,
                    declaration.location(),
                    declaration.name() + " has " + count + " " + what + ", and a Java class can hold " + limit + ".");
        }
    }
}
