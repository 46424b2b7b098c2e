package org.fomsmith.runtime.internal.send;

import org.fomsmith.runtime.internal.membership.Federation;

/** The parts that publications and their updaters call. */
public record SendingSide(
        Federation federation,
        Offers offers,
        Publisher publisher,
        Sender sender,
        HandOvers handOvers,
        SavedShares shares) {}
