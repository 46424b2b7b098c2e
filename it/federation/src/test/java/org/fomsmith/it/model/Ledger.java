package org.fomsmith.it.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.fomsmith.runtime.Region;
import org.fomsmith.runtime.model.ObjectClass;

/** What the federates of a run have done and heard, as the test has recorded it. */
final class Ledger {
    /** An object that exists, with the region that it is sent within, if any. */
    record Registration(String registrar, ObjectClass<?, ?> type, Optional<Region> region) {}

    private final Map<String, Registration> objects = new TreeMap<>();
    private final Set<String> contested = new HashSet<>();
    private final Set<String> followers = new HashSet<>();
    private final Set<String> usedNames = new HashSet<>();
    private final Set<String> moved = new HashSet<>();
    private final Set<String> doubtful = new HashSet<>();
    private final List<String> story = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private int lastNumber;
    private boolean inDetour;

    /** Each value that is set or sent is a new one, so that an old one cannot pass for it. */
    int nextNumber() {
        return ++lastNumber;
    }

    Map<String, Registration> objects() {
        return objects;
    }

    /** The names of the objects of which some attribute has been asked for or given up. */
    Set<String> contested() {
        return contested;
    }

    /** The federates that have asked for or given up an attribute, and so have subscribed without a region. */
    Set<String> followers() {
        return followers;
    }

    /** The names of the objects whose privilege to delete has been let go of. */
    Set<String> moved() {
        return moved;
    }

    /** The names of the objects whose fate is left open, as the privilege to delete them had no certain owner when a federate joined or left. */
    Set<String> doubtful() {
        return doubtful;
    }

    /** Whether what happens now will be undone by a restore, so that it must not be recorded or acted on. */
    boolean isInDetour() {
        return inDetour;
    }

    void setInDetour(boolean isInDetour) {
        inDetour = isInDetour;
    }

    Set<String> usedNames() {
        return usedNames;
    }

    void tell(String event) {
        story.add(event);
    }

    List<String> story() {
        return story;
    }

    /** A listener cannot fail a test by throwing, so all faults are gathered here. */
    @SuppressWarnings("AnnotateFormatMethod") // The project does not depend on that annotation.
    void check(boolean holds, String fault, Object... details) {
        if (!holds) {
            faults.add(fault.formatted(details));
        }
    }

    List<String> faults() {
        return faults;
    }
}
