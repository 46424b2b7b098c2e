package org.fomsmith.runtime.internal.engine;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.PeerPort;

/** Waits for other federates to join, and to regulate. */
public record PeerWaits(Federation federation, Loops loops) {
    public void awaitJoined(Duration timeout, List<String> names) {
        loops.awaitAll(timeout, "federates", names, name -> isOwn(name) || peers().hasJoined(name));
    }

    public void awaitRegulating(Duration timeout, List<String> names) {
        names.stream().filter(this::isOwn).forEach(own -> {
            throw new IllegalArgumentException("\"" + own + "\" cannot wait for itself to regulate");
        });
        loops.awaitAll(
                timeout, "regulators", names, name -> peers().regulators().contains(name));
    }

    /** Any RTI can tell whether there is one regulator, but not all can count them. */
    public void awaitRegulating(Duration timeout, int count) {
        if (count < 0) {
            throw new IllegalArgumentException("Cannot wait for " + count + " regulators");
        }
        loops.await(timeout, () -> {
            if (count <= 1) {
                return count == 0 || peers().hasRegulator() ? Optional.empty() : Optional.of("a peer to regulate");
            }
            List<String> regulators = peers().regulators();
            return regulators.size() >= count
                    ? Optional.empty()
                    : Optional.of(count + " peers to regulate, but only these do: "
                            + regulators.stream().sorted().toList());
        });
    }

    private boolean isOwn(String name) {
        return name.equals(federation.membership().federateName());
    }

    private PeerPort peers() {
        return federation.rti().peers();
    }
}
