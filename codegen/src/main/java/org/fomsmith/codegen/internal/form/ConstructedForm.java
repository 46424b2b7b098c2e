package org.fomsmith.codegen.internal.form;

import static org.fomsmith.codegen.internal.source.Snippets.code;
import static org.fomsmith.codegen.internal.source.Snippets.qualifier;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Optional;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.DataType;

/** An array, a record or a variant, whose work is done by the static methods of its codec class. */
public record ConstructedForm(DataType type, Layout layout, TypeName javaType, ClassName codecClass) implements Form {
    @Override
    public CodeBlock codec() {
        return type instanceof DataType.Array
                ? code("$T.CODEC", codecClass)
                : code("$L.CODEC", qualifier((ClassName) javaType));
    }

    @Override
    public Optional<CodeBlock> check(CodeBlock value, CodeBlock name) {
        return Optional.of(
                type instanceof DataType.Array
                        ? code("$T.check($L, $L)", codecClass, value, name)
                        : code("$T.present($L, $L)", Api.CHECKS, value, name));
    }

    @Override
    public boolean checkReplaces() {
        return type instanceof DataType.Array;
    }

    @Override
    public CodeBlock write(CodeBlock value, CodeBlock at) {
        return code("$T.write($L, bytes, $L)", codecClass, value, at);
    }

    @Override
    public CodeBlock end(CodeBlock value, CodeBlock at) {
        return layout.fixed() ? code("$L + $L", at, layout.minSize()) : code("$T.end($L, $L)", codecClass, value, at);
    }

    @Override
    public CodeBlock readAt(CodeBlock at) {
        return code("$T.read(bytes, $L)", codecClass, at);
    }

    @Override
    public CodeBlock read() {
        if (!layout.fixed()) {
            return code("$T.read(in)", codecClass);
        }
        return readAt(take(type, layout, codecClass));
    }

    /** Passes over a value of fixed size in the reader, and gives its offset. */
    public static CodeBlock take(DataType type, Layout layout, ClassName codecClass) {
        return type instanceof DataType.FixedRecord && layout.minSize() > 0
                ? code("in.take($L, $L, $T::truncated)", layout.boundary(), layout.minSize(), codecClass)
                : code("in.take($L, $L)", layout.boundary(), layout.minSize());
    }
}
