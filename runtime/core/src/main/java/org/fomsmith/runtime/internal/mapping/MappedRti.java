package org.fomsmith.runtime.internal.mapping;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.LongToDoubleFunction;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.model.MappedClass;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.PeerPort;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.port.SyncPort;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** The port as native classes see it, over the port of a federation with another FOM. All that is above it works unchanged. */
public final class MappedRti implements Rti {
    private final Rti rti;
    private final LongToDoubleFunction validity;
    private final Map<String, MappedClass> mappings = new HashMap<>();
    private final BiConsumer<String, RuntimeException> problems;
    private final Map<Integer, Correspondence> objectClasses = new HashMap<>();
    private final Map<Integer, Correspondence> interactionClasses = new HashMap<>();
    private final Map<Integer, BitSet> published = new HashMap<>();
    private final Map<Instance, MappedObject> objects = new HashMap<>();
    private final Queue<Callback> arrived = new ArrayDeque<>();

    /** The timestamp of the message that is being translated. */
    private long timestamp = TimePort.NONE;

    /** A value that cannot be converted outside a call of the user's goes to the problems, with a message. */
    public MappedRti(
            Rti rti,
            List<MappedClass> mappings,
            LongToDoubleFunction validity,
            BiConsumer<String, RuntimeException> problems) {
        this.validity = validity;
        this.rti = rti;
        this.problems = problems;
        mappings.forEach(mapping -> this.mappings.put(mapping.nativeClass().name(), mapping));
    }

    @Override
    public boolean join(Membership membership, boolean create) {
        return rti.join(membership, create);
    }

    @Override
    public void resign(ResignAction action) {
        rti.resign(action);
    }

    @Override
    public boolean destroy(String federation) {
        return rti.destroy(federation);
    }

    @Override
    public void disconnect() {
        rti.disconnect();
    }

    @Override
    public @Nullable BitSet resolveObjectClass(int objectClass, String name, List<String> attributes) {
        return resolve(
                name,
                objectClass,
                objectClasses,
                (type, members) -> rti.resolveObjectClass(objectClass, type, members));
    }

    @Override
    public @Nullable BitSet resolveInteractionClass(int interactionClass, String name, List<String> parameters) {
        return resolve(
                name,
                interactionClass,
                interactionClasses,
                (type, members) -> rti.resolveInteractionClass(interactionClass, type, members));
    }

    private @Nullable BitSet resolve(
            String name,
            int number,
            Map<Integer, Correspondence> table,
            BiFunction<String, List<String>, @Nullable BitSet> resolver) {
        MappedClass mapping = mappings.get(name);
        BitSet defined = mapping == null
                ? null
                : resolver.apply(
                        mapping.fomClass().name(),
                        mapping.fomClass().members().stream()
                                .<String>map(Member::name)
                                .toList());
        if (mapping == null || defined == null) {
            return null;
        }
        Correspondence members = new Correspondence(mapping);
        table.put(number, members);
        return members.coveredBy(defined);
    }

    @Override
    public void publishObjectClass(int objectClass, @Nullable BitSet attributes) {
        BitSet carriers = attributes == null ? null : membersOf(objectClass).toFom(attributes);
        published.put(objectClass, carriers == null ? new BitSet() : carriers);
        rti.publishObjectClass(objectClass, carriers);
    }

    @Override
    public void subscribeObjectClass(int objectClass, @Nullable BitSet attributes, List<RtiRegion> regions) {
        rti.subscribeObjectClass(
                objectClass, attributes == null ? null : membersOf(objectClass).toFom(attributes), regions);
    }

    @Override
    public void publishInteractionClass(int interactionClass, boolean isPublished) {
        rti.publishInteractionClass(interactionClass, isPublished);
    }

    @Override
    public void subscribeInteractionClass(int interactionClass, boolean subscribed, List<RtiRegion> regions) {
        rti.subscribeInteractionClass(interactionClass, subscribed, regions);
    }

    @Override
    public Instance register(int objectClass, @Nullable String name, @Nullable RtiRegion region) {
        Instance object = rti.register(objectClass, name, region);
        BitSet owned = (BitSet) requireNonNull(published.get(objectClass)).clone();
        owned.set(AttributeSet.privilegeIn(membersOf(objectClass).mapping().fomClass()));
        objects.put(object, mapped(objectClass, owned));
        return object;
    }

    @Override
    public void update(Instance object, MemberValues values, byte[] tag, long time) {
        timestamp = time;
        MappedObject mapped = objects.get(object);
        MemberValues update =
                mapped == null ? new MemberValues(0) : mapped.translator().toFom(values, reporter(object.name()));
        if (update.size() > 0) {
            rti.update(object, update, tag, time);
        }
    }

    @Override
    public void delete(Instance object, byte[] tag, long time) {
        rti.delete(object, tag, time);
        objects.remove(object);
    }

    @Override
    public void forget(Instance object) {
        rti.forget(object);
        objects.remove(object);
    }

    @Override
    public void requestUpdate(Instance object, BitSet attributes) {
        known(object).ifPresent(mapped -> rti.requestUpdate(object, mapped.carriersOf(attributes)));
    }

    @Override
    public void requestClassUpdate(int objectClass, BitSet attributes) {
        rti.requestClassUpdate(objectClass, membersOf(objectClass).toFom(attributes));
    }

    @Override
    public void acquire(Instance object, BitSet attributes, Bytes tag) {
        known(object).ifPresent(mapped -> mapped.acquire(attributes, carriers -> rti.acquire(object, carriers, tag)));
    }

    @Override
    public void acquireIfAvailable(Instance object, BitSet attributes) {
        known(object)
                .ifPresent(mapped -> mapped.acquire(attributes, carriers -> rti.acquireIfAvailable(object, carriers)));
    }

    @Override
    public void offer(Instance object, BitSet attributes, Bytes tag) {
        known(object).ifPresent(mapped -> rti.offer(object, mapped.wholeCarriersOf(attributes), tag));
    }

    @Override
    public void cancelOffer(Instance object, BitSet attributes) {
        known(object).ifPresent(mapped -> rti.cancelOffer(object, mapped.wholeCarriersOf(attributes)));
    }

    @Override
    public BitSet confirmOffer(Instance object, BitSet attributes, Bytes tag) {
        return known(object)
                .map(mapped -> mapped.confirmOffer(rti, object, attributes, tag))
                .orElseGet(BitSet::new);
    }

    @Override
    public void denyRelease(Instance object, BitSet attributes) {
        known(object).ifPresent(mapped -> rti.denyRelease(object, mapped.carriersOf(attributes)));
    }

    /** The first carrier stands for all. */
    @Override
    public Optional<String> ownerOf(Instance object, int attribute) {
        BitSet one = new BitSet();
        one.set(attribute);
        return known(object)
                .flatMap(mapped -> rti.ownerOf(object, mapped.carriersOf(one).nextSetBit(0)));
    }

    @Override
    public void cancelAcquisition(Instance object, BitSet attributes) {
        known(object).ifPresent(mapped -> mapped.cancelAcquisition(rti, object, attributes));
    }

    @Override
    public void divest(Instance object, BitSet attributes) {
        known(object).ifPresent(mapped -> mapped.divest(rti, object, attributes));
    }

    @Override
    public BitSet divestIfWanted(Instance object, BitSet attributes) {
        return known(object)
                .map(mapped -> mapped.divestIfWanted(rti, object, attributes))
                .orElseGet(BitSet::new);
    }

    private Optional<MappedObject> known(Instance object) {
        return Optional.ofNullable(objects.get(object));
    }

    private MappedObject mapped(int objectClass, BitSet owned) {
        return new MappedObject(new Translator(membersOf(objectClass), this::validAt), owned);
    }

    @Override
    public void send(int interactionClass, MemberValues values, byte[] tag, long time, @Nullable RtiRegion region) {
        MemberValues converted = new Translator(requireNonNull(interactionClasses.get(interactionClass)), this::validAt)
                .toFom(values, (member, fault) -> {
                    throw new IllegalArgumentException(
                            "Cannot send " + member + " in this FOM: " + fault.getMessage(), fault);
                });
        rti.send(interactionClass, converted, tag, time, region);
    }

    @Override
    public void checkTag(Bytes tag) {
        rti.checkTag(tag);
    }

    @Override
    public RtiRegion createRegion(List<Range> ranges) {
        return rti.createRegion(ranges);
    }

    @Override
    public boolean appliesToAttributes(RtiRegion region, int objectClass, BitSet attributes) {
        return rti.appliesToAttributes(
                region, objectClass, membersOf(objectClass).toFom(attributes));
    }

    @Override
    public boolean appliesToInteraction(RtiRegion region, int interactionClass) {
        return rti.appliesToInteraction(region, interactionClass);
    }

    @Override
    public TimePort time() {
        return rti.time();
    }

    @Override
    public SyncPort syncPoints() {
        return rti.syncPoints();
    }

    @Override
    public PeerPort peers() {
        return rti.peers();
    }

    @Override
    public void setAutomaticResign(ResignAction action) {
        rti.setAutomaticResign(action);
    }

    @Override
    public boolean carriesBinaryTags() {
        return rti.carriesBinaryTags();
    }

    @Override
    public void await(Duration longest) {
        rti.await(longest);
    }

    @Override
    public void poll(Queue<Callback> queue) {
        rti.poll(arrived);
        for (Callback callback = arrived.poll(); callback != null; callback = arrived.poll()) {
            if (callback instanceof Callback.Notice notice) {
                known(notice.object()).ifPresent(mapped -> mapped.translate(rti, notice, queue));
            } else {
                translate(callback).ifPresent(queue::add);
            }
        }
    }

    private Optional<Callback> translate(Callback callback) {
        if (callback instanceof Callback.Received received) {
            Translator translator =
                    new Translator(requireNonNull(interactionClasses.get(received.interactionClass())), this::validAt);
            return Optional.of(new Callback.Received(
                    received.interactionClass(),
                    translator.toNative(received.values(), reporter("an interaction")),
                    received.envelope()));
        }
        if (callback instanceof Callback.Discovered discovery) {
            objects.put(discovery.object(), mapped(discovery.objectClass(), new BitSet()));
        } else if (callback instanceof Callback.Removed removal) {
            objects.remove(removal.object());
        } else if (callback instanceof Callback.Reflected update) {
            timestamp = update.envelope().time();
            return known(update.object())
                    .map(mapped -> new Callback.Reflected(
                            update.object(),
                            mapped.translator()
                                    .toNative(
                                            update.values(),
                                            reporter(update.object().name())),
                            update.envelope()));
        }
        return Optional.of(callback);
    }

    private BiConsumer<Member<?>, RuntimeException> reporter(String owner) {
        return (member, fault) -> problems.accept(
                "Dropped " + member + " of " + owner + " in the mapping between FOMs. " + fault.getMessage(), fault);
    }

    private Correspondence membersOf(int objectClass) {
        return requireNonNull(objectClasses.get(objectClass));
    }

    private double validAt() {
        return validity.applyAsDouble(timestamp);
    }

    @Override
    public Rti unmapped() {
        return rti;
    }

    @Override
    public SavePort saves() {
        return rti.saves();
    }

    @Override
    public SavedHandles savedHandles() {
        List<String> targets = mappings.values().stream()
                .flatMap(mapping -> mapping.fomClass().members().stream()
                        .map(member -> mapping.fomClass().name() + " " + member.name() + " " + member.codec()))
                .sorted()
                .toList();
        return new MappedHandles(
                rti.savedHandles(), objects, objectClasses, objectClass -> mapped(objectClass, new BitSet()), targets);
    }
}
