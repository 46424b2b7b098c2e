package org.fomsmith.parser.internal.prune;

import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.module.StandardTypes;

/** Leaves out the RTI's management classes, and the standard data types that nothing uses. */
public final class Pruner {
    private Pruner() {}

    public static ObjectModel prune(ObjectModel whole) {
        List<FomClass> objects = selected(whole.objectClasses());
        List<FomClass> interactions = selected(whole.interactionClasses());
        Stream<String> used = Stream.concat(objects.stream(), interactions.stream())
                .flatMap(each -> each.members().stream())
                .map(Member::type);
        Stream<String> declared = whole.types().all().stream()
                .filter(type -> !type.declaration().location().equals(StandardTypes.LOCATION))
                .map(DataType::name);
        return new ObjectModel(
                objects,
                interactions,
                whole.types().reachedFrom(Stream.concat(used, declared).toList()),
                whole.timestampTags());
    }

    private static List<FomClass> selected(List<FomClass> classes) {
        return classes.stream().filter(each -> !isManagement(each)).toList();
    }

    private static boolean isManagement(FomClass candidate) {
        List<FomClass> lineage = candidate.lineage();
        return lineage.size() > 1 && lineage.get(1).name().equals("HLAmanager");
    }
}
