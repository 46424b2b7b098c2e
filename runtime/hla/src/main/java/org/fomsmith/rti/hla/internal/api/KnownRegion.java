package org.fomsmith.rti.hla.internal.api;

import java.util.List;
import org.fomsmith.runtime.model.Range;

/** A region that this federate has made. It has identity. */
public interface KnownRegion {
    void move(List<Range> ranges) throws Refusal;

    void delete() throws Refusal;

    /** Whether an interaction class has all its dimensions. */
    boolean appliesTo(Object interactionClass) throws Refusal;

    boolean appliesTo(Object objectClass, Object attribute) throws Refusal;
}
