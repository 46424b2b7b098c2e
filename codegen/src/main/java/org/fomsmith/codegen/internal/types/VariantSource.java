package org.fomsmith.codegen.internal.types;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.SEALED;
import static javax.lang.model.element.Modifier.STATIC;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import org.fomsmith.codegen.internal.codecs.VariantCases;
import org.fomsmith.codegen.internal.codecs.VariantCases.Case;
import org.fomsmith.codegen.internal.codecs.VariantCodec;
import org.fomsmith.codegen.internal.form.Form;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.names.TypeNames;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Javadoc;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.DataType;

/** Writes a variant record as a sealed interface, with a record for each case. */
final class VariantSource {
    private final DataType.Variant variant;
    private final Forms forms;
    private final ClassName name;
    private final VariantCases cases;
    private final TypeName discriminant;

    private VariantSource(DataType.Variant variant, Forms forms) {
        this.variant = variant;
        this.forms = forms;
        this.name = forms.names().of(variant);
        this.cases = new VariantCases(variant, forms);
        this.discriminant = cases.discriminantForm().javaType();
    }

    static SourceFile source(DataType.Variant variant, Forms forms) {
        return new VariantSource(variant, forms).source();
    }

    private SourceFile source() {
        TypeSpec.Builder type = TypeSpec.interfaceBuilder(name)
                .addModifiers(PUBLIC, SEALED)
                .addJavadoc(Javadoc.of(variant.declaration(), "The variant record %s.")
                        .build())
                .addField(TypeSources.codecConstant(
                        name, code("$T.CODEC", forms.names().codec(variant))))
                .addMethod(MethodSpec.methodBuilder("discriminant")
                        .addJavadoc(
                                Javadoc.saying("The value of %s, which selects the case.", variant.discriminantName())
                                        .build())
                        .addModifiers(PUBLIC, ABSTRACT)
                        .returns(discriminant)
                        .build());
        cases.withData().forEach(each -> type.addType(withData(each)));
        if (cases.noData().isPresent()) {
            type.addType(noData());
        }
        if (cases.hasUnknown()) {
            type.addType(unknown());
        }
        return new SourceFile(name, type.build());
    }

    private TypeSpec withData(Case each) {
        DataType.Alternative alternative = each.alternative();
        Form form = forms.of(alternative.type());
        TypeSpec.Builder record = caseRecord(each.type().simpleName());
        Javadoc javadoc = Javadoc.of(alternative.declaration(), "The alternative %s.");
        MethodSpec.Builder header = MethodSpec.constructorBuilder();
        MethodSpec.Builder checks = MethodSpec.compactConstructorBuilder().addModifiers(PUBLIC);
        if (each.selector().isSingle()) {
            record.addMethod(Snippets.override("discriminant", PUBLIC, discriminant)
                    .addStatement(
                            "return $L", cases.constant(each.selector().values().get(0)))
                    .build());
        } else {
            addDiscriminant(
                    header, checks, javadoc, each.predicate(), each.type().simpleName());
        }
        header.addParameter(form.javaType(), "value");
        javadoc.tag(
                "@param value What the alternative %s holds. %s", alternative.name(), forms.remark(alternative.type()));
        TypeSources.addCheck(checks, form, "value", variant.name() + "." + alternative.name());
        return finish(record, javadoc, header, checks);
    }

    private TypeSpec noData() {
        Javadoc javadoc = Javadoc.saying("A discriminant that selects no data.");
        MethodSpec.Builder header = MethodSpec.constructorBuilder();
        MethodSpec.Builder checks = MethodSpec.compactConstructorBuilder().addModifiers(PUBLIC);
        addDiscriminant(header, checks, javadoc, VariantCodec.SELECTS_NO_DATA, TypeNames.NO_DATA);
        return finish(caseRecord(TypeNames.NO_DATA), javadoc, header, checks);
    }

    private TypeSpec unknown() {
        Javadoc javadoc =
                Javadoc.saying("An alternative that this FOM does not list, kept so that it can be passed on.");
        MethodSpec.Builder header = MethodSpec.constructorBuilder();
        MethodSpec.Builder checks = MethodSpec.compactConstructorBuilder().addModifiers(PUBLIC);
        addDiscriminant(header, checks, javadoc, VariantCodec.SELECTS_NO_DATA, TypeNames.UNKNOWN_ALTERNATIVE);
        header.addParameter(Api.BYTES, "bytes");
        javadoc.tag("@param bytes The alternative as it was sent, at least one byte.");
        String fomName = variant.name() + "." + TypeNames.UNKNOWN_ALTERNATIVE;
        checks.addStatement("$1T.atLeast($1T.present(bytes, $2S).size(), 1,$W$2S)", Api.CHECKS, fomName);
        return finish(caseRecord(TypeNames.UNKNOWN_ALTERNATIVE), javadoc, header, checks);
    }

    private void addDiscriminant(
            MethodSpec.Builder header, MethodSpec.Builder checks, Javadoc javadoc, String predicate, String caseName) {
        header.addParameter(discriminant, "discriminant");
        javadoc.tag("@param discriminant One of the values that select this case.");
        TypeSources.addCheck(
                checks, cases.discriminantForm(), "discriminant", variant.name() + "." + variant.discriminantName());
        checks.addStatement(
                "$T.selects($T.$L(discriminant), discriminant,$W$S)",
                Api.CHECKS,
                forms.names().codec(variant),
                predicate,
                variant.name() + "." + caseName);
    }

    private TypeSpec.Builder caseRecord(String simpleName) {
        return TypeSpec.recordBuilder(simpleName).addModifiers(PUBLIC, STATIC).addSuperinterface(name);
    }

    private static TypeSpec finish(
            TypeSpec.Builder record, Javadoc javadoc, MethodSpec.Builder header, MethodSpec.Builder checks) {
        if (!checks.build().code().isEmpty()) {
            record.addMethod(
                    checks.addJavadoc("Checks the value against the FOM.\n").build());
        }
        return record.addJavadoc(javadoc.build())
                .recordConstructor(header.build())
                .build();
    }
}
