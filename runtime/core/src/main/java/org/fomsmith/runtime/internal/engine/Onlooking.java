package org.fomsmith.runtime.internal.engine;

import java.time.Instant;
import java.util.BitSet;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.onlook.Onlooker;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.status.StatusSource;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Member;
import org.jspecify.annotations.Nullable;

/** Passes an onlooker's calls to the parts of its federate. */
record Onlooking(
        StatusSource status,
        Federation joined,
        Clocks clocks,
        ObjectParts objects,
        Dispatcher dispatcher,
        Problems problems)
        implements Onlooker {
    @Override
    public void receiveTimestamps() {
        joined.rti().time().enable(new TimePort.Role(false, TimePort.NONE, 1, false));
    }

    @Override
    public String federation() {
        return joined.membership().federation();
    }

    @Override
    public Instant utc() {
        return clocks.utc();
    }

    @Override
    public boolean carriesBinaryTags() {
        return joined.rti().carriesBinaryTags();
    }

    @Override
    public void request(HlaObject object, BitSet attributes) {
        objects.requests().add(objects.directory().require(object, "ask for"), attributes);
    }

    @Override
    public void reportUndecodable(Member<?> member, @Nullable HlaObject object, DecodeException fault) {
        problems.reportUndecodable(member, object, dispatcher.currentMessage(), fault);
    }
}
