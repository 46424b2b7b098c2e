package org.fomsmith.runtime.internal.interactions;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.fomsmith.runtime.internal.dispatch.UserTag;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.InteractionClass;

/** An interaction that has been checked and encoded, and the nanoseconds that it is wanted for, or {@link TimePort#NONE} for now. */
record Outgoing(InteractionOffer offer, MemberValues values, UserTag tag, long wanted) {
    void save(SaveOutput out) {
        out.writeInt(offer.entry().number());
        out.writeNullable(offer.region().orElse(null), out::writeReference);
        out.writeBoolean(offer.hasTimestamps());
        values.save(out);
        tag.save(out);
        out.writeLong(wanted);
    }

    /** The function finds the offer that stands for the saved one. */
    static Outgoing read(
            SaveInput in,
            ClassTable<InteractionClass<?>> classes,
            ClassNumbers numbers,
            UnaryOperator<InteractionOffer> offers) {
        InteractionOffer saved = new InteractionOffer(
                classes.get(numbers.readInteractionClass(in)),
                Optional.ofNullable(in.readNullable(() -> in.readReference(RegionState.class))));
        saved.setTimestamps(in.readBoolean());
        return new Outgoing(offers.apply(saved), MemberValues.read(in), UserTag.read(in), in.readLong());
    }
}
