package org.fomsmith.recording.internal.event;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.fomsmith.dynamic.internal.classes.LoadedFom;
import org.fomsmith.dynamic.internal.classes.Lookup;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.prune.ClassPattern;

/** The classes of a FOM that can be watched. The root classes are not among them, as the RTI's own objects would be discovered as those. */
public final class Catalog {
    private final LoadedFom fom;
    private final Map<String, EventClass> classes = new LinkedHashMap<>();

    public Catalog(LoadedFom fom) {
        this.fom = fom;
        fom.classes().stream()
                .filter(each -> each.parent() != null)
                .forEach(each -> classes.put(each.qualifiedName(), new EventClass(each, fom.trees())));
    }

    public LoadedFom fom() {
        return fom;
    }

    public Optional<EventClass> find(String qualifiedName) {
        return Optional.ofNullable(classes.get(qualifiedName));
    }

    /** The one class whose qualified name ends so. None or several are an IllegalArgumentException. */
    public EventClass named(String name) {
        return Objects.requireNonNull(classes.get(Lookup.oneClass(
                        classes.values().stream().map(EventClass::definition).toList(), name)
                .qualifiedName()));
    }

    /** The classes that match any pattern, with their subclasses, or all if there is none. A pattern without a match is an IllegalArgumentException. */
    public Set<EventClass> select(List<String> patterns) {
        List<EventClass> matching =
                patterns.stream().flatMap(pattern -> matching(pattern).stream()).toList();
        return classes.values().stream()
                .filter(each -> patterns.isEmpty() || matching.stream().anyMatch(each::isA))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private List<EventClass> matching(String text) {
        ClassPattern pattern = new ClassPattern(text);
        List<EventClass> matching = classes.values().stream()
                .filter(each -> pattern.matches(each.definition()))
                .toList();
        if (matching.isEmpty()) {
            throw new IllegalArgumentException("The pattern \"" + text + "\" matches no class."
                    + Suggestion.nearest(
                            text,
                            classes.values().stream().map(EventClass::toString).toList()));
        }
        return matching;
    }
}
