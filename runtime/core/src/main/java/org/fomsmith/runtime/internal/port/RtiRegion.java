package org.fomsmith.runtime.internal.port;

import java.util.List;
import org.fomsmith.runtime.model.Range;

/** A back end's handle on a region. */
public interface RtiRegion {
    /** Changes the ranges of some of its dimensions. */
    void move(List<Range> ranges);

    /** Deletes a region that nothing uses. */
    void delete();
}
