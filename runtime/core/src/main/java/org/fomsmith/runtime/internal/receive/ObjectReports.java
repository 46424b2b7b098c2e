package org.fomsmith.runtime.internal.receive;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.objects.Directory;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.support.motion.MotionField;

/** Says for the status page which objects there are, whose they are, and what they lack. */
public record ObjectReports(Directory directory, Interests interests) {
    /** The silent owners are those whose objects have all timed out. */
    public record Report(int count, int timedOutCount, List<String> silentOwners, List<Status.Known> objects) {}

    /** Copies up to so many objects, the timed-out ones first. For none, it does not visit any. */
    public Report report(int most) {
        Map<Boolean, List<ObjectState>> byTimeout = (most == 0 ? Stream.<ObjectState>empty() : directory.all().stream())
                .collect(Collectors.partitioningBy(ObjectState::isTimedOut));
        List<ObjectState> timedOut = byTimeout.getOrDefault(true, List.of());
        List<ObjectState> live = byTimeout.getOrDefault(false, List.of());
        Set<String> silent = new TreeSet<>();
        timedOut.forEach(object -> silent.addAll(ownersOf(object)));
        // An object without values cannot time out, and so says nothing of its owner.
        live.stream()
                .takeWhile(object -> !silent.isEmpty())
                .filter(object -> !object.withValues(object.entry().defined()).isEmpty())
                .forEach(object -> ownersOf(object).forEach(silent::remove));
        return new Report(
                directory.size(),
                timedOut.size(),
                List.copyOf(silent),
                Stream.concat(timedOut.stream(), live.stream())
                        .limit(most)
                        .map(this::describe)
                        .toList());
    }

    private Status.Known describe(ObjectState object) {
        Reckoner reckoner = object.reckoner();
        return new Status.Known(
                object.proxy().snapshot(),
                object.isRegisteredHere(),
                ownersOf(object),
                lacking(object),
                reckoner != null && reckoner.binding().carries(MotionField.ORIENTATION_X));
    }

    private static List<String> ownersOf(ObjectState object) {
        ReflectedObject reflected = ReflectedObject.of(object.instance());
        return reflected == null ? List.of() : reflected.owners();
    }

    private List<String> lacking(ObjectState object) {
        Interest interest = object.isRegisteredHere() ? null : interests.in(object);
        BitSet required = interest == null ? new BitSet() : interest.required();
        required.andNot(object.withValues(required));
        return required.stream()
                .mapToObj(index -> object.attribute(index).name())
                .toList();
    }
}
