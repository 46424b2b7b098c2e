package org.fomsmith.runtime.internal.ownership;

import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A wish for an attribute.
 *
 * @param share null for the other federates. The RTI knows which they are
 * @param isFirm false where it is only for an attribute that is free or offered
 */
public record Request(@Nullable Share share, boolean isFirm, Bytes tag) {
    boolean isOfPeers() {
        return share == null;
    }

    boolean isOf(Share other) {
        return other.equals(share);
    }

    void save(SaveOutput out) {
        out.writeNullable(share, out::writeReference);
        out.writeBoolean(isFirm);
        out.writeTag(tag);
    }

    static Request read(SaveInput in) {
        return new Request(in.readNullable(() -> in.readReference(Share.class)), in.readBoolean(), in.readTag());
    }
}
