package org.fomsmith.codegen.internal.path;

import static java.util.Objects.requireNonNull;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.CodeBlock;
import java.util.Map;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.path.ValuePath;

/** Writes the expressions that read and replace parts of a value. */
public final class PathCode {
    private PathCode() {}

    /** The expression for a part of a path's value. */
    public static CodeBlock read(ValuePath path, CodeBlock value, ValuePath part, Forms forms) {
        for (ValuePath child : path.children(forms)) {
            if (child.leadsTo(part)) {
                return read(child, access(path, value, child, forms), part, forms);
            }
        }
        return value;
    }

    /** The expression for a path's value with some parts replaced. */
    public static CodeBlock written(
            ValuePath path, CodeBlock value, Map<ValuePath, CodeBlock> replacements, Forms forms) {
        CodeBlock replacement = replacements.get(path);
        if (replacement != null || replacements.keySet().stream().noneMatch(path::leadsTo)) {
            return replacement != null ? replacement : value;
        }
        CodeBlock parts = Snippets.arguments(path.children(forms).stream()
                .map(child -> written(child, access(path, value, child, forms), replacements, forms))
                .toList());
        return code(
                path.type() instanceof DataType.Array ? "$T.of($>$L$<)" : "new $T($>$L$<)",
                forms.of(path.type().name()).javaType(),
                parts);
    }

    private static CodeBlock access(ValuePath path, CodeBlock value, ValuePath child, Forms forms) {
        if (path.type() instanceof DataType.FixedRecord record) {
            DataType.Field field = record.dataFields().stream()
                    .filter(each -> each.name().equals(child.name()))
                    .findFirst()
                    .orElseThrow();
            return code(
                    "$L.$L()",
                    value,
                    requireNonNull(forms.names().components(record).get(field)));
        }
        return code("$L.get($L)", value, child.name());
    }

    /** The value of a type that is all zeros. The spare bytes are for a variant's alternative. */
    public static CodeBlock blank(String typeName, Forms forms) {
        Layout layout = forms.layouts().of(typeName);
        return code(
                "$L.decode(new byte[$L])",
                forms.memberCodec(typeName),
                layout.minSize() + (layout.fixed() || layout.openEnded() ? 0 : 256));
    }
}
