package org.fomsmith.modules.status.internal;

import java.util.Locale;

/** What can be said of a federate from the copies that it has made. */
enum State {
    LIVE,
    NOT_TICKING,
    CLOSED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
