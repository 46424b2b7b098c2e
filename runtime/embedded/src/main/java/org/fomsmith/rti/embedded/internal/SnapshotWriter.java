package org.fomsmith.rti.embedded.internal;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fomsmith.rti.embedded.internal.FederationObject.View;
import org.fomsmith.runtime.internal.port.CallbackFormat;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** Writes the state of a federation. {@link SnapshotReader} has the same order. */
final class SnapshotWriter {
    private final Execution execution;
    private final SaveRound round;
    private final SaveOutput out = new SaveOutput();

    SnapshotWriter(Execution execution, SaveRound round) {
        this.execution = execution;
        this.round = round;
    }

    byte[] write() {
        out.writeLong(round.id());
        out.writeAll(execution.federates, federate -> out.writeString(federate.name));
        out.writeAll(execution.objects.classesUsed(), type -> {
            out.writeString(type.name);
            out.writeAll(type.memberNames(), out::writeString);
        });
        out.writeAll(round.regions(), region -> {
            write(region.owner());
            region.save(out);
        });
        for (Federate federate : execution.federates) {
            federate.timeline.save(out);
            writeDeclarations(federate.objectClasses);
            writeDeclarations(federate.interactionClasses);
        }
        out.writeLong(execution.objects.unnamed());
        out.writeAll(execution.objects.all(), this::writeWhole);
        execution.objects.deletions().save(out, this::write, this::write);
        execution.federates.forEach(federate ->
                federate.inbox.save(out, callback -> CallbackFormat.write(out, callback, view -> write((View) view))));
        execution.syncPoints.save(out);
        out.writeAll(round.views(), this::write);
        return out.toBytes();
    }

    private void writeDeclarations(Map<Integer, DeclaredClass> classes) {
        out.writeAll(new TreeMap<>(classes).values(), declared -> {
            out.writeString(declared.type.name);
            out.writeNullable(declared.published, out::writeBits);
            out.writeNullable(declared.subscribed, out::writeBits);
            out.writeAll(declared.regions, region -> out.writeInt(round.numberOf(region)));
        });
    }

    /** A federate that has forgotten the object may still be among those that wait. */
    private void writeWhole(FederationObject object) {
        write(object);
        out.writeMap(object.owners, (attribute, owner) -> {
            out.writeString(attribute.name);
            write(owner);
        });
        out.writeAll(object.views, this::write);
        out.writeAll(List.copyOf(object.waiting.keySet()), attribute -> {
            out.writeString(attribute.name);
            out.writeMap(object.wishesFor(attribute), (view, wish) -> {
                write(view);
                out.writeBoolean(wish.isFirm());
                out.writeTag(wish.tag());
            });
        });
        out.writeMap(object.offers, (attribute, offer) -> {
            out.writeString(attribute.name);
            out.writeTag(offer.tag());
            out.writeAll(object.views.stream().filter(offer.told()::contains).toList(), this::write);
        });
    }

    /** The registrar matters only for the region, and that only while it is a member. */
    private void write(FederationObject object) {
        out.writeShared(object, each -> {
            boolean hasRegistrar = execution.federates.contains(object.registrar);
            out.writeString(object.name);
            out.writeString(object.type.name);
            write(hasRegistrar ? object.registrar : execution.federates.get(0));
            out.writeNullable(hasRegistrar ? object.region : null, region -> out.writeInt(round.numberOf(region)));
        });
    }

    private void write(View view) {
        out.writeShared(view, each -> {
            write(view.object);
            write(view.federate);
            out.writeString(view.knownAs.type.name);
        });
    }

    private void write(Federate federate) {
        out.writeInt(execution.federates.indexOf(federate));
    }
}
