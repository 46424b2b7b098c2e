package org.fomsmith.codegen.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import org.fomsmith.codegen.internal.classes.ClassSources;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.form.OwnCodec;
import org.fomsmith.codegen.internal.motion.Motions;
import org.fomsmith.codegen.internal.names.JavaNames;
import org.fomsmith.codegen.internal.names.Renames;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.codegen.internal.types.TypeSources;
import org.fomsmith.parser.internal.FomParser;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.module.FomModule;

/** A FOM with its Java names and forms: what every goal starts from. */
public record JavaModel(
        GeneratorOptions options,
        List<FomModule> modules,
        ObjectModel model,
        JavaNames names,
        Forms forms,
        Motions motions) {
    /** The result is empty if, and only if, the diagnostics then hold an error. */
    public static Optional<JavaModel> read(List<Path> files, GeneratorOptions options, Diagnostics diagnostics) {
        String packageName = options.packageName();
        if (!SourceVersion.isName(packageName, SourceVersion.RELEASE_17)
                || !packageName.matches("(?!java\\b)[\\w.]+")) {
            diagnostics.error(
                    Code.BAD_SETTING,
                    Setting.PACKAGE_NAME.location(),
                    "\"" + packageName + "\" is not a Java package name in ASCII, such as com.example.rpr.");
        }
        Map<String, OwnCodec> codecs =
                OwnCodec.parse(options.codecs(), options.parser().members(), diagnostics);
        return FomParser.parse(files, options.parser().withOwnCodecs(codecs.keySet()), diagnostics)
                .flatMap(fom -> {
                    OwnCodec.check(options.codecs(), fom.whole().types(), diagnostics);
                    JavaNames names = JavaNames.of(
                            fom.whole(), packageName, Renames.of(options.renames(), fom.whole(), diagnostics));
                    Forms forms = new Forms(fom.selected().types(), names.types(), codecs);
                    Motions motions = Motions.find(fom.selected(), options.motions(), forms, diagnostics);
                    JvmLimits.check(fom.selected(), forms, diagnostics);
                    return diagnostics.hasErrors()
                            ? Optional.empty()
                            : Optional.of(new JavaModel(
                                    options.withParser(fom.options()),
                                    fom.modules(),
                                    fom.selected(),
                                    names,
                                    forms,
                                    motions));
                });
    }

    /** The source files of one class, which a root class without members does not have. */
    public List<SourceFile> sourcesOf(FomClass fomClass) {
        return ClassSources.of(fomClass, names, forms, motions);
    }

    public List<SourceFile> sourcesOf(DataType type) {
        return TypeSources.of(type, forms);
    }
}
