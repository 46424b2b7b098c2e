package org.fomsmith.runtime.internal.receive;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.model.LivenessSettings;
import org.fomsmith.runtime.internal.model.PerClass;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.model.ObjectClass;

/** Gathers a tick's requests for values. Where nearly all objects of a class are asked the same, the class is asked in one request. */
public final class Requests {
    private static final int FEWEST_FOR_CLASS = 8;

    /** Every object answers a request for its class, so nearly all must be in doubt. */
    private static final double SHARE_FOR_CLASS = 0.9;

    private final Federation federation;
    private final Clocks clocks;
    private final Interests interests;
    private final OwnShares own;
    private final Problems problems;
    private final PerClass<LivenessSettings> liveness;
    private Map<ObjectState, BitSet> wanted = new LinkedHashMap<>();
    private final Map<ObjectClass<?, ?>, Integer> populations = new HashMap<>();

    private record Question(int objectClass, BitSet attributes) {}

    public Requests(
            Federation federation,
            Clocks clocks,
            Interests interests,
            OwnShares own,
            Problems problems,
            PerClass<LivenessSettings> liveness) {
        this.problems = problems;
        this.federation = federation;
        this.clocks = clocks;
        this.interests = interests;
        this.own = own;
        this.liveness = liveness;
    }

    /** Counts a discovered object in with 1, and out with -1. */
    void count(ObjectState object, int change) {
        populations.merge(object.objectClass(), change, Integer::sum);
    }

    /** The attributes of an object that are subscribed to, and that other federates could send. */
    BitSet obtainable(ObjectState object) {
        Interest interest = interests.in(object);
        BitSet attributes = interest == null ? new BitSet() : interest.attributes();
        attributes.andNot(own.owned(object));
        return attributes;
    }

    /** Asks for all values of an object whose changes may have been missed, unless requests are off. */
    public void refresh(ObjectState object) {
        refresh(object, obtainable(object));
    }

    /** As {@link #refresh(ObjectState)}, for some attributes. */
    void refresh(ObjectState object, BitSet attributes) {
        if (liveness.in(object.objectClass()).requests()) {
            add(object, AttributeSet.common(attributes, obtainable(object)));
        }
    }

    /** Two owners' updates may overtake each other, unless timestamps order them. So an attribute is asked for when its sender changes. */
    void refreshIfHandedOver(ReflectedObject reflected, BitSet carried, MessageHeader message) {
        String sender = message.sender();
        BitSet handedOver = sender == null ? null : reflected.noteSender(sender, carried);
        if (handedOver != null && !clocks.follows(message.timestamp())) {
            refresh(reflected.object(), handedOver);
        }
    }

    /** Subscribes and asks at once for the values that a new owner would lack, so that the present one sends them before it lets go. */
    public void askBeforeAcquiring(ObjectState object, BitSet attributes) {
        interests.declareEarly(type -> type.isA(object.objectClass()));
        BitSet lacking = AttributeSet.common(attributes, obtainable(object));
        BitSet current = object.withValues(lacking);
        current.andNot(interests.unasked(object));
        lacking.andNot(current);
        if (!lacking.isEmpty()) {
            sendNow(object, lacking);
        }
    }

    public void add(ObjectState object, BitSet attributes) {
        if (!attributes.isEmpty()) {
            wanted.computeIfAbsent(object, key -> new BitSet()).or(attributes);
        }
    }

    public void send() {
        if (wanted.isEmpty()) {
            return;
        }
        Map<Question, List<ObjectState>> asked = new LinkedHashMap<>();
        wanted.forEach((object, attributes) -> {
            if (!object.isRemoved()) {
                asked.computeIfAbsent(new Question(object.entry().number(), attributes), key -> new ArrayList<>())
                        .add(object);
            }
        });
        asked.forEach((question, objects) -> {
            if (areNearlyAll(objects)) {
                problems.attempt(
                        () -> "Could not ask for values",
                        () -> federation.rti().requestClassUpdate(question.objectClass(), question.attributes()));
            } else {
                objects.forEach(object -> sendNow(object, question.attributes()));
            }
        });
        // A cleared map would keep the table that it has grown to.
        wanted = new LinkedHashMap<>();
    }

    /** Within regions there is no telling how many more objects would answer. */
    private boolean areNearlyAll(List<ObjectState> ofOneClass) {
        ObjectState first = ofOneClass.get(0);
        Interest interest = interests.in(first);
        int population = populations.entrySet().stream()
                .filter(each -> each.getKey().isA(first.objectClass()))
                .mapToInt(Map.Entry::getValue)
                .sum();
        return interest != null
                && interest.regions().isEmpty()
                && ofOneClass.size() >= Math.max(FEWEST_FOR_CLASS, SHARE_FOR_CLASS * population);
    }

    private void sendNow(ObjectState object, BitSet attributes) {
        problems.attempt(
                () -> "Could not ask for the values of \"" + object.name() + "\"",
                () -> federation.rti().requestUpdate(object.instance(), attributes));
    }

    void save(SaveOutput out) {
        out.writeAll(
                wanted.keySet().stream().filter(object -> !object.isRemoved()).toList(), object -> {
                    out.writeReference(object);
                    out.writeBits(requireNonNull(wanted.get(object)));
                });
    }

    /** The objects have to be counted anew. */
    void restore(SaveInput in) {
        populations.clear();
        wanted.clear();
        in.readEach(() -> wanted.put(in.readReference(ObjectState.class), in.readBits()));
    }
}
