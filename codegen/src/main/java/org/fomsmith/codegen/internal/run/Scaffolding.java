package org.fomsmith.codegen.internal.run;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.scaffold.Scaffold;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.prune.ClassPattern;
import org.jspecify.annotations.Nullable;

/** Writes a federate and its test for the classes that a user names. It never overwrites a file. */
public final class Scaffolding {
    private final Scaffold scaffold;
    private final Reporter reporter;

    public Scaffolding(JavaModel java, List<String> patterns, @Nullable String federateClass, Reporter reporter)
            throws Refusal {
        if (patterns.isEmpty()) {
            throw Refusal.ofSetting("Name the federate's object and interaction classes in " + Setting.CLASSES + ".");
        }
        List<FomClass> generated =
                java.model().allClasses().stream().filter(FomClass::hasCode).toList();
        Diagnostics diagnostics = new Diagnostics();
        List<FomClass> chosen = patterns.stream()
                .flatMap(each -> new ClassPattern(each).select(generated, Setting.CLASSES, diagnostics).stream())
                .distinct()
                .toList();
        reporter.report(diagnostics);
        this.scaffold = new Scaffold(java, name(java.names().fom(), federateClass), chosen);
        this.reporter = reporter;
    }

    private static ClassName name(ClassName fom, @Nullable String given) throws Refusal {
        String outer = fom.packageName().replaceFirst("\\.[^.]*$", "");
        String name = given != null ? given : outer + "." + fom.simpleName() + "Federate";
        int dot = name.lastIndexOf('.');
        if (dot < 0 || !SourceVersion.isName(name)) {
            throw Refusal.ofSetting(Setting.FEDERATE_CLASS
                    + " must be a class with its package, such as com.example.Viewer, but is \"" + name + "\".");
        }
        if (name.equals(fom.canonicalName())) {
            throw Refusal.ofSetting(
                    Setting.FEDERATE_CLASS + ": " + name + " is the generated class with the constant FOM.");
        }
        return ClassName.get(name.substring(0, dot), name.substring(dot + 1));
    }

    public void write(Path mainRoot, Path testRoot) throws IOException {
        create(mainRoot, scaffold.federate());
        create(testRoot, scaffold.test());
    }

    private void create(Path root, SourceFile source) throws IOException {
        Path file = root.resolve(source.path());
        Files.createDirectories(requireNonNull(file.getParent()));
        try {
            Files.writeString(file, source.render(""), StandardOpenOption.CREATE_NEW);
            reporter.info().accept("Wrote " + file);
        } catch (FileAlreadyExistsException e) {
            reporter.warnings()
                    .accept(file + " exists, and is left as it is. Set " + Setting.FEDERATE_CLASS
                            + " for another name.");
        }
    }
}
