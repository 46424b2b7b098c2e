package org.fomsmith.codegen.internal.classes;

import java.util.ArrayList;
import java.util.List;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.names.JavaNames;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.ObjectModel;

/** The source files of a FOM's object and interaction classes. */
public final class ClassSources {
    private ClassSources() {}

    public static List<SourceFile> of(ObjectModel model, JavaNames names, Forms forms) {
        List<SourceFile> files = new ArrayList<>();
        model.objectClasses().stream()
                .filter(Members::isGenerated)
                .forEach(each -> files.addAll(ObjectClassSource.sources(each, names.objects(), forms)));
        model.interactionClasses().stream()
                .filter(Members::isGenerated)
                .forEach(each -> files.add(InteractionSource.source(each, names.interactions(), forms)));
        return files;
    }
}
