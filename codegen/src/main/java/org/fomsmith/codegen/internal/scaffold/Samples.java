package org.fomsmith.codegen.internal.scaffold;

import static org.fomsmith.codegen.internal.source.Snippets.code;
import static org.fomsmith.codegen.internal.source.Snippets.qualifier;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.fomsmith.codegen.internal.form.ArrayShape;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.parser.internal.model.DataType;

/** Expressions for valid values of data types, where a short one exists. */
final class Samples {
    private static final int DEEPEST = 3;
    private static final int LONGEST_ARRAY = 4;

    private final Forms forms;

    Samples(Forms forms) {
        this.forms = forms;
    }

    Optional<CodeBlock> of(String typeName) {
        return of(typeName, 0);
    }

    private Optional<CodeBlock> of(String typeName, int depth) {
        DataType type = forms.types().get(typeName);
        if (depth > DEEPEST || forms.hasOwnCodec(typeName)) {
            return Optional.empty();
        }
        if (type instanceof DataType.Scalar scalar) {
            return switch (scalar.primitive().kind()) {
                case CHARACTER -> Optional.of(code("'A'"));
                case RAW -> Optional.empty();
                case SIGNED, UNSIGNED, FLOAT -> Optional.of(code("1"));
            };
        }
        if (type instanceof DataType.Enumeration enumeration) {
            return enumeration.isBoolean()
                    ? Optional.of(code("true"))
                    : forms.names().constants(enumeration).values().stream()
                            .findFirst()
                            .map(name -> code("$L.$L", qualifier(forms.names().of(type)), name));
        }
        if (type instanceof DataType.FixedRecord record) {
            List<CodeBlock> fields = record.dataFields().stream()
                    .filter(field -> field.count() == null)
                    .flatMap(field -> of(field.type(), depth + 1).stream())
                    .toList();
            return fields.size() == record.dataFields().size()
                    ? Optional.of(code("new $T($L)", forms.names().of(type), CodeBlock.join(fields, ",$W")))
                    : Optional.empty();
        }
        if (type instanceof DataType.Array array) {
            return array(array, depth);
        }
        return type instanceof DataType.Opaque ? Optional.of(code("$T.of(1)", Api.BYTES)) : Optional.empty();
    }

    private Optional<CodeBlock> array(DataType.Array array, int depth) {
        int length = Math.min(
                Math.max(1, array.cardinality().min()), array.cardinality().max());
        ArrayShape shape = forms.shapeOf(array);
        if (array.encoding().padsTo() > 0 || length == 0) {
            return Optional.empty();
        }
        if (shape == ArrayShape.OCTETS && array.encoding() == DataType.ArrayEncoding.FIXED) {
            return Optional.of(code("$T.ofText($S, $L)", Api.BYTES, "A", length));
        }
        if (shape == ArrayShape.TEXT) {
            return Optional.of(code("$S", "A".repeat(array.encoding() == DataType.ArrayEncoding.FIXED ? 1 : length)));
        }
        TypeName holder = shape == ArrayShape.LIST
                ? ClassName.get(List.class)
                : forms.of(array.name()).javaType();
        return length > LONGEST_ARRAY
                        || (shape == ArrayShape.LIST && forms.types().get(array.element()) instanceof DataType.Scalar)
                ? Optional.empty()
                : of(array.element(), depth + 1)
                        .map(element ->
                                code("$T.of($L)", holder, CodeBlock.join(Collections.nCopies(length, element), ",$W")));
    }
}
