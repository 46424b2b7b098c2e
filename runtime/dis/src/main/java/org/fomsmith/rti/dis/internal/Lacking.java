package org.fomsmith.rti.dis.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.fomsmith.runtime.internal.port.Peer;
import org.fomsmith.runtime.internal.port.PeerPort;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.port.SavePort.News;
import org.fomsmith.runtime.internal.port.SyncPort;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** The services of HLA that DIS does not have. Each is refused by name. */
final class Lacking implements TimePort, SyncPort, PeerPort, SavePort {
    static RtiException lacking(String service) {
        return new RtiException(RtiException.Reason.UNSUPPORTED, "DIS has no " + service + ".", null);
    }

    /** A tool that only wants to see timestamps has nothing to miss. */
    @Override
    public long enable(Role role) {
        if (role.isConstrained() || role.isRegulating()) {
            throw lacking("logical time. Use TimePolicy.wallClock()");
        }
        return 0;
    }

    @Override
    public long firstSafeStamp() {
        return NONE;
    }

    @Override
    public void request(long time) {
        throw lacking("logical time");
    }

    @Override
    public void requestNextMessage(long time) {
        throw lacking("logical time");
    }

    @Override
    public boolean keepsOrderOfEqualTimes() {
        return true;
    }

    @Override
    public long galt() {
        return NONE;
    }

    @Override
    public long federationTime() {
        return NONE;
    }

    @Override
    public void register(String label, Set<String> federates) {
        throw lacking("synchronization points");
    }

    @Override
    public void achieve(String label) {
        throw lacking("synchronization points");
    }

    @Override
    public List<Peer> list() {
        return List.of();
    }

    @Override
    public void checkCanList() {
        throw lacking("list of federates");
    }

    @Override
    public void requestSave(String label, Path folder) {
        throw lacking("saves");
    }

    @Override
    public void requestRestore(String label, Path folder) {
        throw lacking("saves");
    }

    @Override
    public boolean hasNews() {
        return false;
    }

    @Override
    public @Nullable News nextNews() {
        return null;
    }

    @Override
    public void poll() {
        throw lacking("saves");
    }

    @Override
    public void accept() {
        throw lacking("saves");
    }

    @Override
    public void decline(String reason) {
        throw lacking("saves");
    }

    @Override
    public long saveId() {
        throw lacking("saves");
    }
}
