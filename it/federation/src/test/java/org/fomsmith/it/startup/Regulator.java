package org.fomsmith.it.startup;

import java.time.Duration;
import java.util.Arrays;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.it.support.Policy;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Pace;

/** A federate for tests with several processes. It meets the named peers, and prints its peers in each step. */
public final class Regulator {
    private Regulator() {}

    public static void main(String[] args) {
        try (Ambassador ambassador = Ambassador.builder(Jvb.FOM)
                .rti(Ieee1516eRti.find())
                .federation(args[0])
                .name(args[1])
                .timePolicy(Policy.valueOf(args[2]).of(1000, 1000, 1000))
                .syncPoints("ready")
                .join()) {
            System.out.println("joined");
            ambassador.awaitPeers(Duration.ofSeconds(90), Arrays.copyOfRange(args, 3, args.length));
            ambassador.syncPoint("ready").register().achieve().await(Duration.ofSeconds(90));
            ambassador.onStep(dt -> System.out.println("with " + ambassador.peers() + " at " + ambassador.time()));
            ambassador.run(Pace.times(20), () -> ambassador.time() < 3600);
        }
    }
}
