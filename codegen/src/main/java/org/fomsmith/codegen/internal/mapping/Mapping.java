package org.fomsmith.codegen.internal.mapping;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.xml.Element;
import org.fomsmith.parser.internal.xml.SourceText;
import org.fomsmith.parser.internal.xml.Undecoded;
import org.fomsmith.parser.internal.xml.XmlReader;

/** Reads a mapping file, which says how a FOM carries a federate's native classes, and generates its conversions. */
public final class Mapping {
    /** Finds the model that a Java package was generated from. */
    public interface Packages {
        Optional<JavaModel> find(String packageName) throws FaultException;
    }

    private Mapping() {}

    /** A FOM's code with the mapping's class added. The result is empty if, and only if, the diagnostics then hold an error. */
    public static Optional<GeneratedCode> generate(
            Path file, JavaModel fom, Packages packages, Diagnostics diagnostics) {
        try {
            SourceText source = SourceText.read(file, fom.options().parser().encoding());
            Element root = XmlReader.read(source);
            Undecoded.report(source, root, diagnostics);
            MappingSyntax.check(root, diagnostics);
            if (diagnostics.hasErrors()) {
                return Optional.empty();
            }
            String nativePackage = MemberMatcher.attribute(root, "nativePackage");
            JavaModel natives = packages.find(nativePackage)
                    .orElseThrow(() -> new FaultException(
                            Code.BAD_MAPPING,
                            root.location(),
                            "The native package " + nativePackage
                                    + " is in no dependency, and has not been generated before this one."));
            List<MappedClass> classes = new ClassMatcher(natives, fom, diagnostics).match(root);
            return diagnostics.hasErrors()
                    ? Optional.empty()
                    : Optional.of(with(Generator.generate(fom), new MappingSource(natives, fom).source(classes)));
        } catch (FaultException e) {
            diagnostics.add(e.diagnostic());
        }
        return Optional.empty();
    }

    private static GeneratedCode with(GeneratedCode code, SourceFile mapping) {
        SortedMap<String, String> sources = new TreeMap<>(code.sources());
        sources.put(mapping.path(), mapping.render(GeneratedCode.header(code.packageName())));
        return new GeneratedCode(code.packageName(), sources, code.resources());
    }
}
