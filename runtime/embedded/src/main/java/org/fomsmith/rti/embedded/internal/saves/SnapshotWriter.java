package org.fomsmith.rti.embedded.internal.saves;

import static java.util.Objects.requireNonNull;

import org.fomsmith.rti.embedded.internal.member.Declarations;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.rti.embedded.internal.objects.FederationObject;
import org.fomsmith.rti.embedded.internal.objects.FederationObject.View;
import org.fomsmith.runtime.internal.port.CallbackFormat;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** Writes the state of a federation, in the order in which a restore reads it. */
final class SnapshotWriter {
    private final FederationState federation;
    private final SaveRound round;
    private final SaveOutput out = new SaveOutput();

    SnapshotWriter(FederationState federation, SaveRound round) {
        this.federation = federation;
        this.round = round;
    }

    byte[] write() {
        out.writeLong(round.id());
        out.writeAll(federation.federates(), federate -> out.writeString(federate.name()));
        out.writeAll(federation.objects().classesUsed(), type -> {
            out.writeString(type.name());
            out.writeAll(type.memberNames(), out::writeString);
        });
        out.writeAll(round.regions(), region -> region.save(out));
        for (Federate federate : federation.federates()) {
            federate.timeline().save(out);
            writeDeclarations(federate.objectClasses());
            writeDeclarations(federate.interactionClasses());
        }
        out.writeLong(federation.objects().unnamed());
        out.writeAll(federation.objects().all(), this::writeWhole);
        federation.objects().deletions().save(out, this::write, this::write);
        federation
                .federates()
                .forEach(federate -> federate.inbox()
                        .save(out, callback -> CallbackFormat.write(out, callback, view -> write((View) view))));
        federation.syncPoints().save(out);
        out.writeAll(round.views(), this::write);
        return out.toBytes();
    }

    private void writeDeclarations(Declarations classes) {
        out.writeAll(classes.all(), declared -> {
            out.writeString(declared.type().name());
            declared.save(out, round::numberOf);
        });
    }

    /** A federate that has forgotten the object may still be among those that wait. */
    private void writeWhole(FederationObject object) {
        write(object);
        out.writeAll(object.owned(), attribute -> {
            out.writeString(attribute.name());
            write(requireNonNull(object.ownerOf(attribute)));
        });
        out.writeAll(object.views(), this::write);
        out.writeAll(object.wishedFor(), attribute -> {
            out.writeString(attribute.name());
            out.writeMap(object.wishesFor(attribute), (view, wish) -> {
                write(view);
                out.writeBoolean(wish.isFirm());
                out.writeTag(wish.tag());
            });
        });
        out.writeMap(object.offers(), (attribute, offer) -> {
            out.writeString(attribute.name());
            out.writeTag(offer.tag());
            out.writeAll(object.views().stream().filter(offer.told()::contains).toList(), this::write);
        });
    }

    /** The registrar matters only for the region, and that only while it is a member. */
    private void write(FederationObject object) {
        out.writeShared(object, each -> {
            boolean hasRegistrar = federation.federates().contains(object.registrar());
            out.writeString(object.name());
            out.writeString(object.type().name());
            write(hasRegistrar ? object.registrar() : federation.federates().get(0));
            out.writeNullable(hasRegistrar ? object.region() : null, region -> out.writeInt(round.numberOf(region)));
        });
    }

    private void write(View view) {
        out.writeShared(view, each -> {
            write(view.object());
            write(view.federate());
            out.writeString(view.knownAs().type().name());
        });
    }

    private void write(Federate federate) {
        out.writeInt(federation.federates().indexOf(federate));
    }
}
