package org.fomsmith.codegen.internal.codecs;

import static org.fomsmith.codegen.internal.source.Snippets.code;
import static org.fomsmith.codegen.internal.source.Snippets.qualifier;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.form.Form;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.form.NumberForm;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.Alternative;

/** The cases of a variant in Java, and the values of the discriminant that belong to each. */
public final class VariantCases {
    private static final int LONGEST_COMPARISON = 4;

    /** The listed values of a discriminant or, if inverted, all others. */
    public record Selector(List<Long> values, boolean inverted) {
        public boolean isSingle() {
            return values.size() == 1 && !inverted;
        }

        boolean isEmpty() {
            return values.isEmpty() && !inverted;
        }
    }

    /** A nested record, with the alternative whose data it holds. */
    public record Case(ClassName type, Alternative alternative, Selector selector) {
        /** The codec's method that tells whether a discriminant selects this case. */
        public String predicate() {
            return "selects" + type.simpleName();
        }
    }

    private final DataType.Enumeration discriminant;
    private final Forms forms;
    private final List<Case> cases = new ArrayList<>();
    private final Selector noData;
    private final boolean statesLength;

    public VariantCases(DataType.Variant variant, Forms forms) {
        this.discriminant = (DataType.Enumeration) forms.types().get(variant.discriminantType());
        this.forms = forms;
        this.statesLength = variant.encoding().statesLength();
        Set<Long> withData = new TreeSet<>();
        Set<Long> notOther = null;
        for (Map.Entry<Alternative, String> entry : forms.names().cases(variant).entrySet()) {
            Alternative alternative = entry.getKey();
            Selector selector = selector(alternative.values(), alternative.other());
            if (!selector.isEmpty()) {
                cases.add(new Case(forms.names().of(variant).nestedClass(entry.getValue()), alternative, selector));
            }
            if (alternative.other()) {
                notOther = new TreeSet<>(alternative.values());
            } else {
                withData.addAll(alternative.values());
            }
        }
        this.noData = notOther == null
                ? selector(List.copyOf(withData), true)
                : selector(
                        notOther.stream()
                                .filter(value -> !withData.contains(value))
                                .toList(),
                        false);
    }

    /** A boolean has no unlisted values, so "all others" can be spelt out. */
    private Selector selector(List<Long> values, boolean inverted) {
        return discriminant.isBoolean() && inverted
                ? new Selector(
                        Stream.of(0L, 1L)
                                .filter(value -> !values.contains(value))
                                .toList(),
                        false)
                : new Selector(values, inverted);
    }

    public List<Case> withData() {
        return cases;
    }

    /** The values that select no alternative, unless there are none. */
    public Optional<Selector> noData() {
        return noData.isEmpty() ? Optional.empty() : Optional.of(noData);
    }

    /** Whether an alternative that the FOM does not list can be skipped, and so kept as bytes. */
    public boolean hasUnknown() {
        return statesLength && !noData.isEmpty();
    }

    public Form discriminantForm() {
        return forms.of(discriminant.name());
    }

    /** One value of the discriminant. */
    public CodeBlock constant(long value) {
        if (discriminant.isBoolean()) {
            return code("$L", value != 0);
        }
        CodeBlock type = qualifier(forms.names().of(discriminant));
        return forms.names().constants(discriminant).entrySet().stream()
                .filter(each -> each.getKey().values().get(0) == value)
                .findFirst()
                .map(each -> code("$L.$L", type, each.getValue()))
                .orElseGet(() -> code("$L.of($L)", type, new NumberForm(discriminant.primitive()).literal(value)));
    }

    /** Whether the variable {@code discriminant} is one value. */
    CodeBlock is(long value) {
        if (discriminant.isBoolean()) {
            return code(value == 0 ? "!discriminant" : "discriminant");
        }
        return code("discriminant.equals($L)", constant(value));
    }

    /** The body of a method that tells whether {@code discriminant} belongs to a selector. */
    CodeBlock predicate(Selector selector) {
        List<Long> values = selector.values();
        if (values.isEmpty()) {
            return code("return $L;\n", selector.inverted());
        }
        if (values.size() <= LONGEST_COMPARISON || discriminant.primitive().size() == 8) {
            Stream<CodeBlock> tests = values.stream().map(value -> code(selector.inverted() ? "!$L" : "$L", is(value)));
            return CodeBlock.builder()
                    .addStatement(
                            "return $L", tests.collect(CodeBlock.joining(selector.inverted() ? "\n&& " : "\n|| ")))
                    .build();
        }
        boolean isLong = new NumberForm(discriminant.primitive()).javaType().equals(TypeName.LONG);
        CodeBlock labels =
                values.stream().map(value -> code("$L", value.intValue())).collect(CodeBlock.joining(",$W"));
        return code(
                "return switch ($Ldiscriminant.value()) {\n$>case $L -> $L;\ndefault -> $L;\n$<};\n",
                isLong ? "(int) " : "",
                labels,
                !selector.inverted(),
                selector.inverted());
    }
}
