package org.fomsmith.codegen.internal.codecs;

import static java.util.Objects.requireNonNull;
import static org.fomsmith.codegen.internal.source.Snippets.at;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.codegen.internal.form.Form;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.names.Scope;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Javadoc;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.layout.Placement;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.Field;

/** Writes the codec of a fixed record. */
public final class RecordCodec {
    private final DataType.FixedRecord record;
    private final Forms forms;
    private final CodecClass codec;
    private final List<Placement> placements;
    private final Map<Field, String> components;

    private RecordCodec(DataType.FixedRecord record, Forms forms) {
        this.record = record;
        this.forms = forms;
        this.codec = new CodecClass(record, forms);
        this.placements = forms.layouts().placements(record);
        this.components = forms.names().components(record);
    }

    public static SourceFile source(DataType.FixedRecord record, Forms forms) {
        return new RecordCodec(record, forms).source();
    }

    /** The length that a sibling field gives an array, from the variables that hold the fields. */
    public static CodeBlock count(DataType.Count count, Map<Field, String> variables) {
        String counter = variables.entrySet().stream()
                .filter(each -> each.getKey().name().equals(count.field()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow();
        CodeBlock sum = count.addend() == 0 ? code("$L", counter) : code("$L + $LL", counter, count.addend());
        return count.squared() ? code("$T.squared($L)", Api.WIRE, sum) : sum;
    }

    private SourceFile source() {
        if (codec.layout().fixed()) {
            codec.addWrite(walk(true));
            addReadAt();
            addTruncated();
        } else {
            codec.addEnd(walk(false));
            codec.addWrite(walk(true));
            addRead();
        }
        return codec.build(Javadoc.saying("The codec of %s. %s", record.name(), codec.layoutInWords()));
    }

    /** Passes over the fields, moving {@code at} only where an offset cannot be known in advance. */
    private CodeBlock walk(boolean writing) {
        CodeBlock.Builder body = CodeBlock.builder();
        int end = 0;
        for (Placement placement : placements) {
            int offset = placement.offset();
            if (placement.realigned()) {
                body.addStatement(
                        "at = $L",
                        CodecClass.aligned(at(offset), placement.layout().boundary()));
                offset = 0;
            }
            Field field = placement.field();
            CodeBlock value = code("value.$L()", components.getOrDefault(field, ""));
            Form form = forms.of(field.type());
            String moveOn = placement.equals(last()) ? "return $L" : "at = $L";
            if (padsTo(field) > 0) {
                body.addStatement(moveOn, CodecClass.aligned(at(offset), padsTo(field)));
            } else if (!placement.layout().fixed()) {
                body.addStatement(moveOn, writing ? form.write(value, at(offset)) : form.end(value, at(offset)));
            } else if (writing && !field.padding()) {
                body.addStatement(form.write(value, at(offset)));
            }
            end = placement.layout().fixed() ? offset + placement.layout().minSize() : 0;
        }
        if (!codec.layout().fixed() && last().layout().fixed()) {
            body.addStatement("return $L", at(end));
        }
        return body.build();
    }

    private Placement last() {
        return placements.get(placements.size() - 1);
    }

    private int padsTo(Field field) {
        return forms.types().get(field.type()) instanceof DataType.Array array
                ? array.encoding().padsTo()
                : 0;
    }

    private void addReadAt() {
        List<CodeBlock> values = placements.stream()
                .filter(placement -> !placement.field().padding())
                .map(placement -> forms.of(placement.field().type()).readAt(at(placement.offset())))
                .toList();
        codec.addReadAt(CodeBlock.builder()
                .addStatement("return new $T($L)", codec.javaType(), Snippets.arguments(values))
                .build());
    }

    /** Reading checks the whole size once. Only when that fails is the field looked for. */
    private void addTruncated() {
        List<Placement> sized =
                placements.stream().filter(each -> each.layout().minSize() > 0).toList();
        if (sized.isEmpty()) {
            return;
        }
        MethodSpec.Builder method = CodecClass.helper("truncated", Api.DECODE_EXCEPTION)
                .addParameter(int.class, "at")
                .addParameter(int.class, "end");
        for (Placement placement : sized.subList(0, sized.size() - 1)) {
            method.beginControlFlow(
                            "if (end < $L)",
                            at(placement.offset() + (long) placement.layout().minSize()))
                    .addStatement("return $L", truncation(placement))
                    .endControlFlow();
        }
        codec.add(method.addStatement("return $L", truncation(sized.get(sized.size() - 1))));
    }

    private CodeBlock truncation(Placement placement) {
        DataType type = forms.types().get(placement.field().type());
        CodeBlock fault = type instanceof DataType.FixedRecord
                ? code("$T.truncated($L, end)", forms.names().codec(type), at(placement.offset()))
                : code(
                        "$T.truncated($L, $L, end)",
                        Api.DECODE_EXCEPTION,
                        at(placement.offset()),
                        placement.layout().minSize());
        return code("$L.in($S)", fault, placement.field().name());
    }

    private void addRead() {
        Scope scope = Scope.ofMembers("in", "bytes", "field", "e");
        Map<Field, String> variables = new LinkedHashMap<>();
        components.forEach((field, name) -> variables.put(field, scope.claim(name)));
        CodeBlock.Builder reading = CodeBlock.builder();
        for (int i = 0; i < placements.size(); i++) {
            Placement placement = placements.get(i);
            if (i > 0 && padsTo(placement.field()) == 0) {
                reading.addStatement("field = $S", placement.field().name());
            }
            reading.addStatement(read(placement, variables));
        }
        List<CodeBlock> values =
                variables.values().stream().map(name -> code("$L", name)).toList();
        reading.addStatement("return new $T($L)", codec.javaType(), Snippets.arguments(values));

        CodeBlock.Builder body = CodeBlock.builder();
        if (codec.layout().boundary() > placements.get(0).layout().boundary()) {
            body.addStatement("in.skipPadding($L)", codec.layout().boundary());
        }
        body.addStatement(
                "$T field = $S", String.class, placements.get(0).field().name());
        codec.add(codec.reader(body.add(CodecClass.locatingFaults(reading.build(), code("in(field)"), false))
                .build()));
    }

    private CodeBlock read(Placement placement, Map<Field, String> variables) {
        Field field = placement.field();
        if (field.padding()) {
            return padsTo(field) > 0
                    ? code("in.skipPadding($L)", padsTo(field))
                    : code("in.take(1, $L)", placement.layout().minSize());
        }
        Form form = forms.of(field.type());
        DataType.Count count = field.count();
        CodeBlock value = count == null
                ? form.read()
                : code(
                        "$T.read(in, $L)",
                        forms.names().codec(forms.types().get(field.type())),
                        count(count, variables));
        return code("$T $L = $L", form.javaType(), requireNonNull(variables.get(field)), value);
    }
}
