package org.fomsmith.codegen.internal;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.fomsmith.codegen.internal.classes.ClassSources;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.form.OwnCodec;
import org.fomsmith.codegen.internal.names.JavaNames;
import org.fomsmith.codegen.internal.names.Renames;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.codegen.internal.types.TypeSources;
import org.fomsmith.parser.internal.FomParser;
import org.fomsmith.parser.internal.ParsedFom;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.extend.Libraries;
import org.fomsmith.parser.internal.extend.Library;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.motion.Motions;

/**
 * A FOM with its Java names and forms: what every goal starts from.
 *
 * @param options those that give this model again, from its packed modules and its libraries
 * @param libraries all that it extends, each after those that it extends itself
 */
public record JavaModel(
        GeneratorOptions options,
        ParsedFom parsed,
        List<JavaModel> libraries,
        JavaNames names,
        Forms forms,
        Motions motions) {
    /** The result is empty if, and only if, the diagnostics then hold an error. */
    public static Optional<JavaModel> read(List<Path> files, GeneratorOptions options, Diagnostics diagnostics) {
        return read(files, options, List.of(), diagnostics);
    }

    /** Reads modules that extend some libraries, and with them all that those extend. */
    public static Optional<JavaModel> read(
            List<Path> files, GeneratorOptions own, List<JavaModel> extended, Diagnostics diagnostics) {
        checkPackage(own.packageName(), diagnostics);
        Map<String, JavaModel> byPackage = new LinkedHashMap<>();
        extended.forEach(each -> Stream.concat(each.libraries.stream(), Stream.of(each))
                .forEach(library -> byPackage.putIfAbsent(library.packageName(), library)));
        List<JavaModel> libraries = List.copyOf(byPackage.values());
        GeneratorOptions options = libraries.stream().map(JavaModel::options).reduce(own, GeneratorOptions::inheriting);
        Map<String, OwnCodec> codecs =
                OwnCodec.parse(options.codecs(), options.parser().members(), diagnostics);
        return FomParser.parse(files, options.parser().withOwnCodecs(codecs.keySet()), parsed(libraries), diagnostics)
                .map(fom -> {
                    OwnCodec.check(own.codecs(), fom.whole().types(), diagnostics);
                    libraries.forEach(library -> OwnCodec.checkAgainst(
                            library.packageName(),
                            library.options.codecs(),
                            library.model().types(),
                            own.codecs(),
                            diagnostics));
                    return named(fom, options.withParser(fom.options()), libraries, codecs, diagnostics);
                })
                .filter(java -> !diagnostics.hasErrors());
    }

    private static void checkPackage(String packageName, Diagnostics diagnostics) {
        if (!SourceVersion.isName(packageName, SourceVersion.RELEASE_17)
                || !packageName.matches("(?!java\\b)[\\w.]+")) {
            diagnostics.error(
                    Code.BAD_SETTING,
                    Setting.PACKAGE_NAME.location(),
                    "\"" + packageName + "\" is not a Java package name in ASCII, such as com.example.rpr.");
        }
    }

    private static JavaModel named(
            ParsedFom fom,
            GeneratorOptions options,
            List<JavaModel> libraries,
            Map<String, OwnCodec> codecs,
            Diagnostics diagnostics) {
        JavaNames names = JavaNames.of(
                fom.whole(),
                options.packageName(),
                Renames.of(
                        options.renames(),
                        fom.whole(),
                        libraries.stream().map(JavaModel::model).toList(),
                        diagnostics),
                libraries.stream()
                        .map(each -> new JavaNames.Given(each.names, each.model()))
                        .toList());
        Forms forms = new Forms(fom.selected().types(), names.types(), codecs);
        Motions motions = Motions.find(
                fom.selected(),
                options.motions(),
                forms,
                libraries.stream().map(JavaModel::motions).toList(),
                diagnostics);
        JvmLimits.check(fom.selected(), forms, diagnostics);
        return new JavaModel(options, fom, libraries, names, forms, motions);
    }

    private static Libraries parsed(List<JavaModel> libraries) {
        return new Libraries(libraries.stream().map(JavaModel::asLibrary).toList());
    }

    public Library asLibrary() {
        return new Library(packageName(), modules(), parsed.whole(), model());
    }

    /** The libraries, as the parser knows them. */
    public Libraries below() {
        return parsed(libraries);
    }

    public String packageName() {
        return options.packageName();
    }

    /** Its own modules, without those of its libraries. */
    public List<FomModule> modules() {
        return parsed.modules();
    }

    /** The classes and types that have code, here or in a library. */
    public ObjectModel model() {
        return parsed.selected();
    }

    /** The source files of one class. A library's class has none, and neither has a root class without members. */
    public List<SourceFile> sourcesOf(FomClass fomClass) {
        return names.tree(fomClass).isGiven(fomClass) ? List.of() : ClassSources.of(fomClass, names, forms, motions);
    }

    public List<SourceFile> sourcesOf(DataType type) {
        return names.types().isGiven(type) ? List.of() : TypeSources.of(type, forms);
    }
}
