package org.fomsmith.codegen.internal.form;

import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Optional;

/** A user's type inside another. It goes through the generated form, which finds where it ends and checks the user's bytes. */
record OwnCodecForm(OwnCodec own, Form generated) implements Form {
    @Override
    public TypeName javaType() {
        return own.javaType();
    }

    @Override
    public CodeBlock codec() {
        return own.codec();
    }

    @Override
    public Optional<CodeBlock> check(CodeBlock value, CodeBlock name) {
        return Optional.of(code("$L.checked($L, $L)", codec(), value, name));
    }

    @Override
    public boolean checkReplaces() {
        return true;
    }

    @Override
    public CodeBlock write(CodeBlock value, CodeBlock at) {
        return generated.write(toGenerated(value), at);
    }

    @Override
    public CodeBlock end(CodeBlock value, CodeBlock at) {
        return generated.end(toGenerated(value), at);
    }

    @Override
    public CodeBlock readAt(CodeBlock at) {
        return fromGenerated(generated.readAt(at));
    }

    @Override
    public CodeBlock read() {
        return fromGenerated(generated.read());
    }

    private CodeBlock toGenerated(CodeBlock value) {
        return code("$L.decode($L.encode($L))", generated.codec(), codec(), value);
    }

    private CodeBlock fromGenerated(CodeBlock value) {
        return code("$L.decode($L.encode($L))", codec(), generated.codec(), value);
    }
}
