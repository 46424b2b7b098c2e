package org.fomsmith.rti.embedded.internal.saves;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.rti.embedded.internal.member.Region;
import org.fomsmith.rti.embedded.internal.objects.FederationObject;
import org.fomsmith.runtime.internal.store.SaveFile;

/** One save or restore, from its request until each federate has heard of its end. */
public final class SaveRound {
    private final boolean isRestore;
    private final String label;
    private final SaveFile file;
    private final long id;
    private final Set<Federate> accepted = new HashSet<>();
    /** What the federates' own files refer to, by number. */
    private final Map<FederationObject.View, Integer> viewNumbers = new HashMap<>();

    private final List<FederationObject.View> views = new ArrayList<>();
    private final Map<Region, Integer> regionNumbers = new HashMap<>();
    private final List<Region> regions = new ArrayList<>();

    SaveRound(boolean isRestore, String label, SaveFile file, long id) {
        this.isRestore = isRestore;
        this.label = label;
        this.file = file;
        this.id = id;
    }

    boolean isRestore() {
        return isRestore;
    }

    String label() {
        return label;
    }

    SaveFile file() {
        return file;
    }

    public long id() {
        return id;
    }

    /** The result is the number of federates that have accepted. */
    int noteAccepted(Federate federate) {
        accepted.add(federate);
        return accepted.size();
    }

    boolean hasAccepted(Federate federate) {
        return accepted.contains(federate);
    }

    public int numberOf(FederationObject.View view) {
        return numberOf(view, viewNumbers, views);
    }

    public int numberOf(Region region) {
        return numberOf(region, regionNumbers, regions);
    }

    private static <T> int numberOf(T thing, Map<T, Integer> numbers, List<T> inOrder) {
        return numbers.computeIfAbsent(thing, first -> {
            inOrder.add(thing);
            return inOrder.size() - 1;
        });
    }

    public List<FederationObject.View> views() {
        return Collections.unmodifiableList(views);
    }

    public List<Region> regions() {
        return Collections.unmodifiableList(regions);
    }
}
