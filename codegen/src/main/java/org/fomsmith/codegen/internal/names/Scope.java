package org.fomsmith.codegen.internal.names;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A set of names that must differ from each other. */
public final class Scope {
    private static final Comparator<String> ALPHABET =
            String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.reverseOrder());

    private final Set<String> taken = new HashSet<>();
    private final boolean ignoresCase;

    private Scope(boolean ignoresCase) {
        this.ignoresCase = ignoresCase;
    }

    /** A scope of members or variables, in which some names are taken from the start. */
    public static Scope ofMembers(String... reserved) {
        Scope scope = new Scope(false);
        scope.taken.addAll(List.of(reserved));
        return scope;
    }

    /** A scope of names that become files, and so must differ by more than case. */
    public static Scope ofFiles() {
        return new Scope(true);
    }

    Scope copy() {
        Scope copy = new Scope(ignoresCase);
        copy.taken.addAll(taken);
        return copy;
    }

    /** The wanted name if it is free, or else that with _2, _3 and so on. */
    public String claim(String wanted) {
        String name = wanted;
        for (int number = 2; !take(name); number++) {
            name = wanted + "_" + number;
        }
        return name;
    }

    /**
     * Names several things, whatever their order. Where some want the same name, it goes to the one that the FOM spells that
     * way, or else to the first in the alphabet, where small letters come before capitals.
     */
    <T> Map<T, String> claimAll(Collection<T> things, Function<T, String> fomName, Function<T, String> wanted) {
        Map<T, String> wishes = new LinkedHashMap<>();
        things.forEach(thing -> wishes.put(thing, wanted.apply(thing)));
        List<Map.Entry<T, String>> ranked = new ArrayList<>(wishes.entrySet());
        ranked.sort(Comparator.comparing(
                        (Map.Entry<T, String> wish) -> !wish.getValue().equals(fomName.apply(wish.getKey())))
                .thenComparing(wish -> fomName.apply(wish.getKey()), ALPHABET));
        // Every name that can be had as it is goes out before any is numbered.
        ranked.removeIf(wish -> take(wish.getValue()));
        ranked.forEach(wish -> wish.setValue(claim(wish.getValue())));
        return wishes;
    }

    boolean isTaken(String name) {
        return taken.contains(key(name));
    }

    String key(String name) {
        return ignoresCase ? name.toLowerCase(Locale.ROOT) : name;
    }

    private boolean take(String name) {
        return taken.add(key(name));
    }
}
