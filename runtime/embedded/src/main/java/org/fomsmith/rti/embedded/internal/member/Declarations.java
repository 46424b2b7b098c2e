package org.fomsmith.rti.embedded.internal.member;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.fomsmith.rti.embedded.internal.fom.FomClass;
import org.jspecify.annotations.Nullable;

/** The object classes, or the interaction classes, that one federate has resolved. */
public final class Declarations {
    private final Map<Integer, DeclaredClass> byNumber = new HashMap<>();
    private final Map<FomClass, DeclaredClass> byType = new HashMap<>();

    /** The result is those of the members that the federation has. */
    public BitSet resolve(int number, FomClass type, List<String> members) {
        DeclaredClass declared = new DeclaredClass(number, type, members);
        byNumber.put(number, declared);
        byType.put(type, declared);
        return declared.defined();
    }

    public DeclaredClass get(int number) {
        return requireNonNull(byNumber.get(number), "The class has not been resolved");
    }

    public DeclaredClass get(FomClass type) {
        return requireNonNull(byType.get(type), "The class has not been resolved");
    }

    /** In the order of their numbers. */
    public List<DeclaredClass> all() {
        return List.copyOf(new TreeMap<>(byNumber).values());
    }

    public boolean isSubscribedIn(Region region) {
        return byNumber.values().stream().anyMatch(type -> type.regions().contains(region));
    }

    /** The nearest class, going up from the given one, that is subscribed to and passes a test. */
    public @Nullable DeclaredClass promote(FomClass type, Predicate<DeclaredClass> reached) {
        for (FomClass each = type; each != null; each = each.parent()) {
            DeclaredClass declared = byType.get(each);
            if (declared != null && declared.isSubscribed() && reached.test(declared)) {
                return declared;
            }
        }
        return null;
    }
}
