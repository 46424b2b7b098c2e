package org.fomsmith.rti.dis.internal;

import org.fomsmith.rti.dis.internal.net.Settings;
import org.fomsmith.rti.dis.internal.pairing.Edition;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Rti;

/** The back end "dis". */
public final class DisConnector implements Connector {
    /** For the service loader. */
    public DisConnector() {}

    @Override
    public String name() {
        return "dis";
    }

    @Override
    public boolean namesFederations() {
        return false;
    }

    @Override
    public Rti connect(Connection settings) {
        return new DisConnection(
                Settings.parse(settings.localSettings()),
                Edition.of(settings.fom().get()),
                settings.clock());
    }
}
