package org.fomsmith.runtime.internal.send;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.ownership.Ownership;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.store.SaveException;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.ObjectClass;

/** Saves and restores what the publications hold of objects. A publication is found again by its class and attributes, and then by its age. */
public final class SavedShares {
    private final ClassTable<ObjectClass<?, ?>> classes;
    private final Offers offers;
    private final Outboxes outboxes;
    private final Sender sender;
    private final Ownership ownership;
    /** Each open publication, with what gives its holder of an object. */
    private final Map<Offer<?>, Function<Outbox, Holder>> publications = new LinkedHashMap<>();

    public SavedShares(
            ClassTable<ObjectClass<?, ?>> classes,
            Offers offers,
            Outboxes outboxes,
            Sender sender,
            Ownership ownership) {
        this.classes = classes;
        this.offers = offers;
        this.outboxes = outboxes;
        this.sender = sender;
        this.ownership = ownership;
    }

    void add(Offer<?> offer, Function<Outbox, Holder> holders) {
        publications.put(offer, holders);
    }

    void remove(Offer<?> offer) {
        publications.remove(offer);
    }

    /** The name of an object that this federate owns some of. */
    public Optional<String> anyOwned() {
        return outboxes.all().stream()
                .filter(outbox -> !outbox.owned().isEmpty())
                .map(outbox -> outbox.object().name())
                .findFirst();
    }

    /** Writes the publications, and whether each must be there for a restore. */
    public void saveOffers(SaveOutput out) {
        Set<Offer<?>> holding = outboxes.all().stream()
                .flatMap(outbox -> outbox.holders().stream())
                .map(Holder::offer)
                .collect(Collectors.toSet());
        out.writeAll(publications.keySet(), offer -> {
            out.writeInt(offer.entry().number());
            out.writeBits(offer.attributes());
            out.writeBoolean(holding.contains(offer));
        });
    }

    /** The present publication for each saved one. One that held nothing may be missing. */
    public List<Optional<Offer<?>>> matchOffers(SaveInput in, ClassNumbers numbers) {
        List<Offer<?>> unmatched = new ArrayList<>(publications.keySet());
        return in.readAll(() -> {
            ObjectClass<?, ?> type = classes.get(numbers.readObjectClass(in)).type();
            BitSet attributes = in.readBits();
            Optional<Offer<?>> match = unmatched.stream()
                    .filter(offer -> offer.objectClass().equals(type)
                            && offer.attributes().equals(attributes))
                    .findFirst();
            if (in.readBoolean() && match.isEmpty()) {
                throw new SaveException("it has objects of a publication of " + type + " with "
                        + new AttributeSet(type, attributes) + ". Open such a publication before the restore");
            }
            match.ifPresent(unmatched::remove);
            return match;
        });
    }

    /** The objects and regions must have been written. */
    public void save(SaveOutput out) {
        List<Offer<?>> open = List.copyOf(publications.keySet());
        open.forEach(offer -> out.writeBoolean(offers.follows(offer)));
        out.writeAll(outboxes.all(), outbox -> {
            out.writeReference(outbox.object());
            out.writeShared(outbox, each -> each.save(out));
            out.writeAll(
                    outbox.holders(),
                    holder -> out.writeShared(holder, each -> out.writeInt(open.indexOf(each.offer()))));
            outbox.ownership().save(out, outbox.holders());
        });
        sender.save(out);
        offers.saveClosing(out);
    }

    /** An updater whose object and publication are in the save lives on. */
    public void restore(SaveInput in, ClassNumbers numbers, List<Optional<Offer<?>>> matched) {
        for (Optional<Offer<?>> offer : matched) {
            if (in.readBoolean()) {
                offer.ifPresent(offers::follow);
            }
        }
        Map<ObjectState, Outbox> unmatched = new LinkedHashMap<>();
        outboxes.all().forEach(outbox -> unmatched.put(outbox.object(), outbox));
        List<Outbox> restored = in.readAll(() -> {
            ObjectState object = in.readReference(ObjectState.class);
            Outbox outbox = in.readShared(
                    Outbox.class,
                    () -> Objects.requireNonNullElseGet(unmatched.remove(object), () -> new Outbox(object, null)));
            outbox.restore(in);
            restoreHolders(in, outbox, matched);
            return outbox;
        });
        unmatched.values().forEach(Outbox::end);
        outboxes.replaceAll(restored);
        sender.restore(in);
        offers.restoreClosing(
                in, numbers, restored.stream().map(Outbox::ownership).toList());
    }

    private void restoreHolders(SaveInput in, Outbox outbox, List<Optional<Offer<?>>> matched) {
        List<Holder> holders = in.readAll(() -> in.readShared(
                Holder.class,
                () -> requireNonNull(publications.get(matched.get(in.readInt()).orElseThrow()))
                        .apply(outbox)));
        for (Holder holder : outbox.holders()) {
            if (!holders.contains(holder)) {
                outbox.ownership().end(holder);
                outbox.removeHolder(holder);
            }
        }
        ownership.restore(in, outbox.ownership(), holders);
        ObjectState object = outbox.object();
        object.noteUpdater();
        if (object.isRegisteredHere() && !holders.isEmpty()) {
            object.setProxy(holders.get(0).updater());
        }
    }
}
