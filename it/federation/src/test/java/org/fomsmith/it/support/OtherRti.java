package org.fomsmith.it.support;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Rti;

/** The RTI of any make that the properties other.rti.* describe. It gives each connection their local settings. */
final class OtherRti implements Connector {
    private static final Duration START_UP = Duration.ofSeconds(30);
    private static OtherRti instance;

    private final Connector standard = (Connector) Ieee1516eRti.find();

    private OtherRti() {}

    /** Whether this run of the tests is the one for that RTI. */
    static boolean isUnderTest() {
        return Boolean.getBoolean("other.rti");
    }

    static Set<Ability> lacks() {
        return Pattern.compile("[,\\s]+")
                .splitAsStream(System.getProperty("other.rti.lacks", ""))
                .filter(name -> !name.isEmpty())
                .map(Ability::named)
                .collect(toSet());
    }

    /** The first call starts its server, if one is named. */
    static synchronized OtherRti get() {
        if (instance == null) {
            instance = new OtherRti();
            String server = System.getProperty("other.rti.server", "");
            if (!server.isEmpty()) {
                instance.start(server);
            }
        }
        return instance;
    }

    private void start(String mainClass) {
        try {
            JavaProcess server = JavaProcess.start(Path.of(""), System.getProperty("java.class.path"), mainClass);
            Runtime.getRuntime().addShutdownHook(new Thread(server::kill));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Ambassador.builder(Convoy.FOM)
                .rti(this)
                .federation("Start-up-" + UUID.randomUUID())
                .joinAttempts((int) START_UP.toSeconds() * 5, Duration.ofMillis(200))
                .join()
                .close();
    }

    @Override
    public String name() {
        return "other";
    }

    /** A test subscribes in one federate and then sends in another. A question to the RTI lets the subscription arrive first. */
    @Override
    public Rti connect(Connection settings) {
        Rti rti = standard.connect(new Connection(System.getProperty("other.rti.settings", ""), settings.timeout()));
        return Ports.around(rti, (method, arguments) -> {}, method -> {
            if (method.equals("subscribeInteractionClass")) {
                rti.peers().hasJoined("nobody");
            }
        });
    }
}
