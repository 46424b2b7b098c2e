package org.fomsmith.codegen.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.fomsmith.codegen.internal.classes.FomSource;
import org.fomsmith.codegen.internal.names.Scope;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.pack.Packer;

/** Turns a FOM into Java sources and packed modules. The result is the same on every machine. */
public final class Generator {
    private Generator() {}

    /** The result is empty if, and only if, the diagnostics then hold an error. */
    public static Optional<GeneratedCode> generate(
            List<Path> files, GeneratorOptions options, Diagnostics diagnostics) {
        return JavaModel.read(files, options, diagnostics).map(Generator::generate);
    }

    public static GeneratedCode generate(JavaModel java) {
        String packageName = java.packageName();
        String header = GeneratedCode.header(packageName);
        Map<String, String> modules = pack(java, header);

        List<SourceFile> files = new ArrayList<>();
        java.model().allClasses().forEach(each -> files.addAll(java.sourcesOf(each)));
        java.model().types().all().forEach(type -> files.addAll(java.sourcesOf(type)));
        files.add(FomSource.source(
                java.model(),
                java.names(),
                java.libraries().stream().map(each -> each.names().fom()).toList(),
                modules.keySet()));

        SortedMap<String, String> sources = new TreeMap<>();
        files.forEach(file -> sources.put(file.path(), file.render(header)));
        SortedMap<String, String> resources = new TreeMap<>();
        modules.forEach((path, text) -> resources.put(packageName.replace('.', '/') + "/" + path, text));
        resources.put(
                GeneratedCode.descriptionOf(packageName),
                new Description(
                                        java.options(),
                                        java.libraries().stream()
                                                .map(JavaModel::packageName)
                                                .toList(),
                                        List.copyOf(modules.keySet()))
                                .toXml()
                        + "<!-- " + header + " -->\n");
        return new GeneratedCode(packageName, sources, resources);
    }

    private static Map<String, String> pack(JavaModel java, String header) {
        Scope scope = Scope.ofFiles();
        Map<String, String> packed = new LinkedHashMap<>();
        for (Packer.Packed module : Packer.pack(java.below().modules(), java.modules())) {
            packed.put("fom/" + scope.claim(module.plainName()) + ".xml", module.signed(header));
        }
        return packed;
    }
}
