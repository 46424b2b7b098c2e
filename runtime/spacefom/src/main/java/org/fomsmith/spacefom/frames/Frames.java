package org.fomsmith.spacefom.frames;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.spacefom.internal.wire.Members;
import org.jspecify.annotations.Nullable;

/**
 * The reference frames of a federation: this federate's own, and those that it has heard of. Like its Ambassador, it belongs to one thread.
 *
 * @since 1.1
 */
public final class Frames {
    private final Ambassador ambassador;
    private final ObjectClass<?, ?> type;
    private final Attribute<?, ?> name;
    private final Attribute<?, ?> parent;
    private final Attribute<?, ?> state;
    private final Map<String, HlaObject> byName = new HashMap<>();
    private @Nullable Publication<?> publication;

    private Frames(Ambassador ambassador, Fom fom) {
        this.ambassador = ambassador;
        this.type = Members.objectClass(fom, "ReferenceFrame");
        this.name = Members.member(type, "name");
        this.parent = Members.member(type, "parent_name");
        this.state = Members.member(type, "state");
        Subscription<?> frames = ambassador.subscribe(type);
        frames.onUpdate((frame, carried) -> {
            if (Stream.of(name, parent, state).allMatch(frame::contains)) {
                byName.putIfAbsent(Members.unicode(Members.read(frame, name)), frame);
            }
        });
        frames.onRemove(frame -> byName.values().remove(frame));
    }

    /** Subscribes to the frames, for a federate that takes no part in the execution control. A {@code SpaceFederate} has its own. */
    public static Frames of(Ambassador ambassador, Fom fom) {
        return new Frames(ambassador, fom);
    }

    /**
     * Publishes a frame, or sends the new state of one that this federate has published. Its object has the same name.
     *
     * @param parentName empty for the root
     * @throws IllegalArgumentException if the frame is another federate's, would be its own ancestor or a second root, or has a number that is not finite
     */
    public void put(String frameName, String parentName, FrameState inParent) {
        ByteBuffer bytes = StateFormat.write(inParent);
        if (!StateFormat.isFinite(bytes)) {
            throw new IllegalArgumentException(
                    "The state of the frame \"" + frameName + "\" has a number that is not finite");
        }
        if (!byName.containsKey(frameName) || !parentOf(frameName).equals(parentName)) {
            checkPlace(frameName, parentName);
        }
        if (!(byName.computeIfAbsent(frameName, this::register) instanceof ObjectUpdater frame)) {
            throw new IllegalArgumentException("The frame \"" + frameName + "\" is another federate's");
        }
        Members.write(frame, name, Members.unicode(frameName));
        Members.write(frame, parent, Members.unicode(parentName));
        Members.write(frame, state, bytes);
    }

    private void checkPlace(String frameName, String parentName) {
        if (ancestry(parentName).contains(frameName)) {
            throw new IllegalArgumentException(
                    "The frame \"" + frameName + "\" would be its own ancestor, through " + ancestry(parentName));
        }
        if (parentName.isEmpty() && root().isPresent()) {
            throw new IllegalArgumentException(
                    "The frame \"" + frameName + "\" needs a parent, as \"" + root().get() + "\" is the root");
        }
    }

    private ObjectUpdater register(String frameName) {
        if (publication == null) {
            publication = ambassador.publish(type).alwaysSendAllAttributes();
        }
        return publication.register(frameName);
    }

    /** The names of the frames that have a state, sorted. */
    public SortedSet<String> names() {
        return Collections.unmodifiableSortedSet(new TreeSet<>(byName.keySet()));
    }

    /** The name of the frame without a parent. If there are several, it is the first. */
    public Optional<String> root() {
        return names().stream().filter(frame -> parentOf(frame).isEmpty()).findFirst();
    }

    /**
     * A state in one frame, as it is in another. The frames between are extrapolated to its time.
     *
     * @throws NoSuchElementException if a frame on the way is not known, or the two are not in one tree
     */
    public FrameState transform(FrameState inFrom, String from, String to) {
        List<String> up = ancestry(from);
        List<String> down = ancestry(to);
        String common = up.stream()
                .filter(down::contains)
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException("No frames link \"" + from + "\" and \"" + to
                        + "\". Their ancestors are " + up + " and " + down + ", and the known frames " + names()));
        FrameState result = inFrom;
        for (String frame : up.subList(0, up.indexOf(common))) {
            result = stateOf(frame, inFrom.time()).outward(result);
        }
        for (int level = down.indexOf(common) - 1; level >= 0; level--) {
            result = stateOf(down.get(level), inFrom.time()).inward(result);
        }
        return result;
    }

    /** A frame and those above it. The last is the root, or one that is not known, or one whose parent would close a loop. */
    private List<String> ancestry(String frame) {
        Set<String> chain = new LinkedHashSet<>();
        String next = frame;
        while (!next.isEmpty() && chain.add(next) && byName.containsKey(next)) {
            next = parentOf(next);
        }
        return List.copyOf(chain);
    }

    private String parentOf(String frame) {
        return Members.unicode(Members.read(Objects.requireNonNull(byName.get(frame)), parent));
    }

    private FrameState stateOf(String frame, double time) {
        return StateFormat.read(Members.read(Objects.requireNonNull(byName.get(frame)), state))
                .at(time);
    }
}
