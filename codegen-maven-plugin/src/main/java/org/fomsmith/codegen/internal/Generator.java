package org.fomsmith.codegen.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;
import org.fomsmith.codegen.internal.classes.ClassSources;
import org.fomsmith.codegen.internal.classes.FomSource;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.names.JavaNames;
import org.fomsmith.codegen.internal.names.Scope;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.codegen.internal.types.TypeSources;
import org.fomsmith.parser.internal.FomParser;
import org.fomsmith.parser.internal.ParsedFom;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.pack.Packer;

/** Turns FOM files into Java sources and packed modules. The result is the same on every machine. */
public final class Generator {
    private Generator() {}

    /** The result is empty if, and only if, the diagnostics then hold an error. */
    public static Optional<GeneratedCode> generate(
            List<Path> files, GeneratorOptions options, Diagnostics diagnostics) {
        String packageName = options.packageName();
        if (!SourceVersion.isName(packageName, SourceVersion.RELEASE_17) || !packageName.matches("[\\w.]+")) {
            diagnostics.error(
                    Code.BAD_SETTING,
                    Location.whole("<packageName>"),
                    "\"" + packageName + "\" is not a Java package name in ASCII, such as com.example.rpr.");
        }
        return FomParser.parse(files, options.parser(), diagnostics)
                .flatMap(fom -> generate(fom, packageName, diagnostics));
    }

    private static Optional<GeneratedCode> generate(ParsedFom fom, String packageName, Diagnostics diagnostics) {
        ObjectModel model = fom.selected();
        JavaNames names = JavaNames.of(fom.whole(), packageName);
        Forms forms = new Forms(model.types(), names.types());
        JvmLimits.check(model, forms, diagnostics);
        if (diagnostics.hasErrors()) {
            return Optional.empty();
        }
        String header = GeneratedCode.header(packageName);
        Map<String, String> modules = pack(fom.modules(), header);

        List<SourceFile> files = new ArrayList<>(ClassSources.of(model, names, forms));
        model.types().all().forEach(type -> files.addAll(TypeSources.of(type, forms)));
        files.add(FomSource.source(model, names.fom(), modules.keySet()));

        SortedMap<String, String> sources = new TreeMap<>();
        files.forEach(file -> sources.put(file.path(), file.render(header)));
        SortedMap<String, String> resources = new TreeMap<>();
        modules.forEach((path, text) -> resources.put(packageName.replace('.', '/') + "/" + path, text));
        return Optional.of(new GeneratedCode(packageName, sources, resources));
    }

    /** Names are kept plain, because RTIs get them in URLs. The header goes last, where Portico does not look. */
    private static Map<String, String> pack(List<FomModule> modules, String header) {
        Scope scope = Scope.ofFiles();
        Map<String, String> packed = new LinkedHashMap<>();
        for (FomModule module : modules) {
            String name = module.name().replaceFirst("\\.[^.]*$", "").replaceAll("[^\\w.-]", "_");
            packed.put("fom/" + scope.claim(name) + ".xml", Packer.pack(module) + "<!-- " + header + " -->\n");
        }
        return packed;
    }
}
