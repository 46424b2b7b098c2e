package org.fomsmith.parser.internal.extend;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.ObjectModel;

/** Finds classes that are probably a library's, named under the wrong superclass. Each would become an empty class of its own. */
public final class Strays {
    private Strays() {}

    public static void check(Libraries libraries, ObjectModel whole, Diagnostics diagnostics) {
        Map<List<Object>, FomClass> known = new HashMap<>();
        libraries
                .all()
                .forEach(library -> library.whole()
                        .allClasses()
                        .forEach(each -> known.putIfAbsent(List.of(each.kind(), each.name()), each)));
        for (FomClass each : whole.allClasses()) {
            FomClass parent = each.parent();
            FomClass namesake = parent == null ? null : known.get(List.<Object>of(parent.kind(), parent.name()));
            if (parent != null
                    && namesake != null
                    && libraries.lack(parent)
                    && parent.members().isEmpty()) {
                diagnostics.warning(
                        Code.CHANGES_LIBRARY,
                        parent.declaration().location(),
                        parent.qualifiedName()
                                + " is a new class without members. If you mean the library's, write the whole path "
                                + namesake.qualifiedName() + ".");
            }
        }
    }
}
