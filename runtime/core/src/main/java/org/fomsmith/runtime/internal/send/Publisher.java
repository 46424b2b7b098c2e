package org.fomsmith.runtime.internal.send;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import org.fomsmith.runtime.internal.dispatch.UserTag;
import org.fomsmith.runtime.internal.membership.Failures;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.objects.Directory;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.receive.Discoveries;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Registers and deletes this federate's objects. */
public final class Publisher {
    private final Federation federation;
    private final Directory directory;
    private final Offers offers;
    private final Outboxes outboxes;
    private final Sender sender;
    private final Transmitter transmitter;
    private final Discoveries discoveries;

    public Publisher(
            Federation federation,
            Directory directory,
            Offers offers,
            Outboxes outboxes,
            Sender sender,
            Transmitter transmitter,
            Discoveries discoveries) {
        this.discoveries = discoveries;
        this.federation = federation;
        this.directory = directory;
        this.offers = offers;
        this.outboxes = outboxes;
        this.sender = sender;
        this.transmitter = transmitter;
    }

    /** Registers an object, under a name that the RTI chooses if none is given. */
    Outbox register(Offer<?> offer, @Nullable String name, @Nullable RegionState region) {
        if (region != null) {
            region.checkAppliesTo(federation, offer.entry(), offer.attributes());
        }
        Instance instance =
                federation.rti().register(offer.entry().number(), name, region == null ? null : region.handle());
        // The RTI gives a new object all that the federate publishes, which includes other publications' attributes.
        BitSet others = requireNonNull(offers.union(offer.entry()));
        others.andNot(offer.attributes());
        if (!others.isEmpty()) {
            divestOrDelete(instance, others);
        }
        return outboxes.open(directory.addRegistered(instance, offer.entry()), region);
    }

    /** A registration that fails must leave no object behind. */
    private void divestOrDelete(Instance instance, BitSet attributes) {
        try {
            federation.rti().divest(instance, attributes);
        } catch (RtiException e) {
            new Failures(e).attempt(() -> federation.rti().delete(instance, new byte[0], TimePort.NONE));
            throw e;
        }
    }

    /** The outbox of an object that an offer wants to acquire attributes of. */
    Outbox outboxFor(Offer<?> offer, HlaObject proxy) {
        ObjectState object = directory.require(proxy, "acquire attributes of");
        if (!object.objectClass().equals(offer.objectClass())) {
            throw new IllegalArgumentException("\"" + object.name() + "\" is known here as a " + object.objectClass()
                    + ", and HLA lets only a publication of that very class acquire its attributes, not one of "
                    + offer.objectClass());
        }
        return outboxes.open(object, null);
    }

    void delete(Outbox outbox, Bytes bytes) {
        UserTag tag = transmitter.checked(FomDescriptor.Tag.DELETE, new UserTag(bytes, null));
        sender.flush(outbox);
        transmitter.delete(outbox, tag);
        discoveries.onDeletedHere(outbox.object());
    }

    List<ObjectState> named(String name) {
        return directory.named(name);
    }

    /** Resigning would delete the objects at once, and peers would lose the updates that are still waiting for their time. */
    public void deleteAllInTimeOrder() {
        outboxes.deletable().forEach(outbox -> transmitter.delete(outbox, UserTag.NONE));
    }
}
