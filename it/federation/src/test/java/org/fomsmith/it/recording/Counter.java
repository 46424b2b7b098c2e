package org.fomsmith.it.recording;

import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Pace;

/** Sends numbered interactions, and prints each number with the milliseconds at which it has gone. Its arguments are the federation and how many bytes of filler each has. */
final class Counter {
    private Counter() {}

    public static void main(String[] args) {
        try (Ambassador ambassador = Ambassador.builder(Dis.FOM)
                .rti(Ieee1516eRti.find())
                .federation(args[0])
                .name("counter")
                .join()) {
            InteractionPublication<Fire> fires = ambassador.publish(Fire.CLASS);
            String filler = "x".repeat(Integer.parseInt(args[1]));
            int[] number = {0};
            ambassador.onStep(dt -> {
                fires.send(Fire.builder()
                        .setQuantity(++number[0])
                        .setTargetName(filler)
                        .build());
                System.out.println("sent " + number[0] + " " + System.currentTimeMillis());
            });
            ambassador.run(Pace.REAL_TIME, () -> true);
        }
    }
}
