package org.fomsmith.bench;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Writes ratios.tsv, and scores.tsv with the times behind it, into the working directory. */
public final class Ratios {
    private Ratios() {}

    public static void main(String[] args) throws Exception {
        setClassPathOfForks();
        Scores scores = new Scores();
        Rows rows = new Rows(
                scores,
                !property("rti.jar").isEmpty(),
                !property("bench.encoderFactory").isEmpty());
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, Callable<Double>> row : rows.byName().entrySet()) {
            if (row.getKey().matches(System.getProperty("bench.rows", ".*"))) {
                BigDecimal figure = BigDecimal.valueOf(row.getValue().call()).setScale(2, RoundingMode.HALF_UP);
                lines.add(row.getKey() + "\t" + figure.stripTrailingZeros().toPlainString());
            }
        }
        Files.write(Path.of("ratios.tsv"), lines);
        Files.write(Path.of("scores.tsv"), scores.lines());
        lines.forEach(System.out::println);
    }

    /** JMH starts each fork with this class path. Its first folder keeps Portico on loopback. */
    private static void setClassPathOfForks() {
        Path loopback = Path.of(property("project.root"), "generated-examples", "portico-loopback");
        System.setProperty(
                "java.class.path",
                Stream.of(
                                loopback.toString(),
                                property("java.class.path"),
                                property("rti.jar"),
                                property("bench.classpath"))
                        .filter(entry -> !entry.isEmpty())
                        .collect(joining(File.pathSeparator)));
    }

    private static String property(String name) {
        return System.getProperty(name, "");
    }
}
