package org.fomsmith.it.recording;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectClass;

/** Notes all that the robots' federation sends, through generated code. As a program it prints that, until its input ends. */
final class RobotViewer {
    private final Ambassador ambassador;
    private final List<String> lines = new ArrayList<>();
    private final Subscription<Platform> platforms;

    RobotViewer(Ambassador ambassador) {
        this.ambassador = ambassador;
        for (HlaClass<?> type : Jvb.FOM.classes()) {
            if (type instanceof ObjectClass<?, ?> objects) {
                ambassador.subscribe(objects).onUpdate((object, carried) -> {
                    if (object.objectClass().equals(type)) {
                        note(object.name() + " "
                                + carried.stream()
                                        .map(each -> each.name() + "=" + object.value(each))
                                        .toList());
                    }
                });
            } else {
                ambassador.subscribe((InteractionClass<?>) type, interaction -> {
                    if (interaction.interactionClass().equals(type)) {
                        note(interaction.toString());
                    }
                });
            }
        }
        platforms = ambassador.subscribe(Platform.CLASS);
        ambassador.tick();
    }

    static AmbassadorBuilder settings() {
        return Ambassador.builder(Jvb.FOM).name("viewer").liveness(Liveness.OFF);
    }

    public static void main(String[] args) throws IOException {
        try (Ambassador ambassador =
                settings().rti(Ieee1516eRti.find()).federation(args[0]).join()) {
            RobotViewer viewer = new RobotViewer(ambassador);
            System.out.println("watching");
            ambassador.run(Pace.REAL_TIME, () -> !viewer.hasSeenTheEnd());
            viewer.lines.forEach(line -> System.out.println("> " + line));
        }
    }

    private void note(String line) {
        Optional<Duration> timestamp = ambassador.currentMessage().exactTimestamp();
        lines.add(line + (timestamp.isPresent() ? " at " + timestamp.get() : ""));
    }

    boolean hasSeenTheEnd() {
        return lines.size() > 1000 && platforms.size() == 0;
    }

    List<String> lines() {
        return lines;
    }

    static List<String> untimed(List<String> lines) {
        return lines.stream().map(line -> line.replaceFirst(" at PT[^ ]*$", "")).toList();
    }

    /** No RTI promises an order between senders, or between one's interactions for different times. */
    static Map<String, List<String>> bySource(List<String> lines) {
        return lines.stream().collect(Collectors.groupingBy(line -> line.split("[-\\[ ]", 2)[0]));
    }
}
