package org.fomsmith.codegen.internal.form;

import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.parser.internal.model.Primitive;

/** An integer or a floating-point number, as the narrowest of int, long, float and double that holds it. */
public final class NumberForm extends FixedForm {
    public NumberForm(Primitive primitive) {
        super(primitive);
    }

    @Override
    public TypeName javaType() {
        if (primitive().kind() == Primitive.Kind.FLOAT) {
            return primitive().size() == 4 ? TypeName.FLOAT : TypeName.DOUBLE;
        }
        return primitive().size() == 8 || isUnsigned32() ? TypeName.LONG : TypeName.INT;
    }

    /** The runtime's immutable array of such numbers. */
    public ClassName arrayType() {
        return Map.of(TypeName.INT, Api.INTS, TypeName.LONG, Api.LONGS, TypeName.FLOAT, Api.FLOATS)
                .getOrDefault(javaType(), Api.DOUBLES);
    }

    public CodeBlock literal(long value) {
        return code(javaType().equals(TypeName.LONG) ? "$LL" : "$L", Long.toString(value));
    }

    @Override
    public CodeBlock codec() {
        return code(
                "$T.$L",
                Api.CODECS,
                wireName(true).replaceFirst("[BL]E$", "_$0").toUpperCase(Locale.ROOT));
    }

    @Override
    public Optional<CodeBlock> check(CodeBlock value, CodeBlock name) {
        if (primitive().size() >= 4 && !isUnsigned32()) {
            return Optional.empty();
        }
        long span = 1L << (8 * primitive().size());
        long min = primitive().kind() == Primitive.Kind.SIGNED ? -span / 2 : 0;
        return Optional.of(
                code("$T.range($L, $L, $L, $L)", Api.CHECKS, value, literal(min), literal(min + span - 1), name));
    }

    @Override
    public CodeBlock write(CodeBlock value, CodeBlock at) {
        return code("$T.put$L($L, bytes, $L)", Api.WIRE, wireName(isUnsigned32()), value, at);
    }

    @Override
    public CodeBlock readAt(CodeBlock at) {
        return code("$T.get$L(bytes, $L)", Api.WIRE, wireName(true), at);
    }

    private boolean isUnsigned32() {
        return primitive().kind() == Primitive.Kind.UNSIGNED && primitive().size() == 4;
    }

    /** Such as Uint16BE. Unsigned 64-bit numbers are their bits, so they go as signed ones. */
    private String wireName(boolean signMatters) {
        boolean unsigned = signMatters
                && primitive().kind() == Primitive.Kind.UNSIGNED
                && primitive().size() < 8;
        String kind = primitive().kind() == Primitive.Kind.FLOAT ? "Float" : unsigned ? "Uint" : "Int";
        return kind
                + 8 * primitive().size()
                + (primitive().size() == 1 ? "" : primitive().littleEndian() ? "LE" : "BE");
    }
}
