package org.fomsmith.codegen.internal.classes;

import java.util.List;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.names.JavaNames;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.motion.Motions;

/** The source files of an object or interaction class. */
public final class ClassSources {
    private ClassSources() {}

    public static List<SourceFile> of(FomClass fomClass, JavaNames names, Forms forms, Motions motions) {
        if (!fomClass.hasCode()) {
            return List.of();
        }
        return fomClass.kind() == ClassKind.OBJECT
                ? ObjectClassSource.sources(fomClass, names.objects(), forms, motions)
                : List.of(InteractionSource.source(fomClass, names.interactions(), forms));
    }
}
