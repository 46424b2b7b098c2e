package org.fomsmith.examples.formation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A Monte Carlo study of the formation. Its arguments are the numbers of craft and of runs and the first seed: by default 5, 200 and 1. */
public final class Demo {
    /** Held here, as the level of a logger that nobody holds is lost. */
    private static final Logger LOG = Logger.getLogger("org.fomsmith");

    private Demo() {}

    public static void main(String[] args) throws IOException {
        int craft = args.length > 0 ? Integer.parseInt(args[0]) : 5;
        int runs = args.length > 1 ? Integer.parseInt(args[1]) : 200;
        long seed = args.length > 2 ? Long.parseLong(args[2]) : 1;
        LOG.setLevel(Level.WARNING);

        MonteCarlo study = new MonteCarlo(craft, runs, seed, ended -> {
            if (ended * 10L / runs > (ended - 1) * 10L / runs) {
                System.out.println(ended + " of " + runs + " runs");
            }
        });
        Path csv = Files.write(Path.of("formation.csv"), study.csv());
        Path histogram = Files.write(Path.of("formation-histogram.txt"), study.histogram());
        System.out.println("The time that " + craft + " craft took to come to rest:");
        study.histogram().forEach(System.out::println);
        System.out.println("Wrote " + csv.toAbsolutePath() + " and " + histogram);
    }
}
