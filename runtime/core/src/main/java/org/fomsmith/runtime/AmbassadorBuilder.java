package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.dispatch.ProblemLog;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.engine.Engine;
import org.fomsmith.runtime.internal.engine.FederateSettings;
import org.fomsmith.runtime.internal.membership.Backends;
import org.fomsmith.runtime.internal.membership.JoinAttempts;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.model.LivenessSettings;
import org.fomsmith.runtime.internal.model.PerClass;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.status.RecentProblems;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.WallClock;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiBackend;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** The settings with which a federate joins. Only {@link #federation} must be given. */
public final class AmbassadorBuilder {
    private final FomDescriptor fom;
    private @Nullable String federation;
    private @Nullable String name;
    private @Nullable String type;
    private @Nullable Connector backend;
    private @Nullable List<URL> modules;
    private String localSettings = System.getProperty("fomsmith.settings", "");
    private boolean joinOnly;
    private Path saveFolder = Path.of("fomsmith-saves");
    private ResignAction resignAction = ResignAction.CANCEL_THEN_DELETE_THEN_DIVEST;
    private Duration timeout = Duration.ofSeconds(30);
    private @Nullable InstantSource wallClock;
    private TimePolicy timePolicy = TimePolicy.wallClock();
    private JoinAttempts joinAttempts = JoinAttempts.DEFAULT;
    private Set<String> syncPoints = Set.of();
    private boolean allowsUnfilteredRegions;
    private boolean enforcesRequiredMembers;
    private PerClass<DeadReckoning> deadReckoning = PerClass.of(DeadReckoning.DEFAULT);
    private PerClass<LivenessSettings> liveness = PerClass.of(Liveness.DEFAULT.settings());
    private @Nullable Consumer<? super Problem> problemListener;

    AmbassadorBuilder(Fom fom) {
        this.fom = FomDescriptor.of(requireNonNull(fom, "fom"));
    }

    /** The name of the federation to join. */
    public AmbassadorBuilder federation(String federationName) {
        federation = notBlank(federationName, "The federation's name");
        return this;
    }

    /** This federate's name, which must be unique in the federation. By default a random one is made up. */
    public AmbassadorBuilder name(String federateName) {
        name = notBlank(federateName, "The federate's name");
        return this;
    }

    /** This federate's type, which the RTI shows to others. By default it is the federate's name. */
    public AmbassadorBuilder type(String federateType) {
        type = notBlank(federateType, "The federate's type");
        return this;
    }

    /**
     * The RTI to run on. By default it is the one that the system property {@code fomsmith.rti} names ({@code embedded} or
     * {@code 1516e}), or else the only one on the class path.
     */
    public AmbassadorBuilder rti(RtiBackend rti) {
        if (!(requireNonNull(rti, "rti") instanceof Connector connector)) {
            throw new IllegalArgumentException(rti.getClass().getName() + " is not one of Fomsmith's back ends");
        }
        backend = connector;
        return this;
    }

    /** The RTI's local settings designator, such as Pitch's {@code crcAddress=host:8989}. Each RTI has its own syntax. By default the system property {@code fomsmith.settings}. */
    public AmbassadorBuilder localSettings(String designator) {
        localSettings = requireNonNull(designator, "designator");
        return this;
    }

    /** Neither creates nor destroys the federation. Joining fails if it does not exist. */
    public AmbassadorBuilder joinOnly() {
        joinOnly = true;
        return this;
    }

    /**
     * The FOM modules to create and join with, in place of {@link Fom#modules()}. With none, the federate uses the running
     * federation's FOM as it is, and cannot create one: that implies {@link #joinOnly()}.
     */
    public AmbassadorBuilder fomModules(List<URL> urls) {
        modules = List.copyOf(urls);
        return this;
    }

    /** What becomes of this federate's objects when it closes or crashes. By default they are deleted. */
    public AmbassadorBuilder resignAction(ResignAction action) {
        resignAction = requireNonNull(action, "action");
        return this;
    }

    /**
     * Where this federate's part of each {@link Saves save} is kept. The default is {@code fomsmith-saves} in the working directory.
     *
     * @since 1.1
     */
    public AmbassadorBuilder saveFolder(Path folder) {
        saveFolder = requireNonNull(folder, "folder");
        return this;
    }

    /** The longest that a call waits for the RTI's answer, such as the reservation of a name. By default 30 seconds. */
    public AmbassadorBuilder rtiTimeout(Duration longestWait) {
        if (longestWait.isNegative() || longestWait.isZero()) {
            throw new IllegalArgumentException("The timeout must be positive, but is " + longestWait);
        }
        timeout = longestWait;
        return this;
    }

    /** How often a join is tried, with a pause between, while the RTI or the federation is not there, or the federate's name is
     * still held, as it is for a while after a crash. By default 3 times, 0.5 s apart. */
    public AmbassadorBuilder joinAttempts(int attempts, Duration pause) {
        joinAttempts = new JoinAttempts(attempts, pause);
        return this;
    }

    /** How simulation time moves. By default it is the wall time since joining. */
    public AmbassadorBuilder timePolicy(TimePolicy policy) {
        timePolicy = requireNonNull(policy, "policy");
        return this;
    }

    /** The synchronization points that this federate achieves itself, or never. All others are achieved as soon as they are announced. */
    public AmbassadorBuilder syncPoints(String... labels) {
        syncPoints = Stream.of(labels)
                .map(label -> notBlank(label, "A synchronization point's label"))
                .collect(toSet());
        return this;
    }

    /** On an RTI without regions, such as Portico, lets regions be made that filter nothing. By default they are refused there. */
    public AmbassadorBuilder allowUnfilteredRegions() {
        allowsUnfilteredRegions = true;
        return this;
    }

    /**
     * Fails where something lacks a member that {@linkplain Member#isRequired() is required}. Sending such an interaction throws, and such an object
     * is a {@link Problem.Kind#INCOMPLETE_OBJECT}. By default both are sent, with one warning for each class.
     *
     * @since 1.1
     */
    public AmbassadorBuilder enforceRequiredMembers() {
        enforcesRequiredMembers = true;
        return this;
    }

    /** The dead reckoning of all classes that have no setting of their own. */
    public AmbassadorBuilder deadReckoning(DeadReckoning settings) {
        deadReckoning = deadReckoning.with(settings);
        return this;
    }

    /** The dead reckoning of a class and its subclasses. A discovered object goes by the class that it is known as. */
    public AmbassadorBuilder deadReckoning(ObjectClass<?, ?> objectClass, DeadReckoning settings) {
        deadReckoning = deadReckoning.with(objectClass, settings);
        return this;
    }

    /** The requests, answers, heartbeat and timeout of all classes that have no setting of their own. */
    public AmbassadorBuilder liveness(Liveness settings) {
        liveness = liveness.with(requireNonNull(settings, "settings").settings());
        return this;
    }

    /** The requests, answers, heartbeat and timeout of a class and its subclasses. */
    public AmbassadorBuilder liveness(ObjectClass<?, ?> objectClass, Liveness settings) {
        liveness = liveness.with(objectClass, settings.settings());
        return this;
    }

    /** The clock for RPR's timestamps, retries, heartbeats and timeouts. By default it is the system's, or an embedded RTI's own. */
    public AmbassadorBuilder wallClock(InstantSource clock) {
        wallClock = requireNonNull(clock, "clock");
        return this;
    }

    /** Who hears of values that cannot be decoded, listeners that throw and the like. By default they are logged, up to a few a minute. */
    public AmbassadorBuilder onProblem(Consumer<? super Problem> listener) {
        problemListener = requireNonNull(listener, "listener");
        return this;
    }

    /**
     * Connects, creates the federation unless it exists, joins it, and enables the time policy.
     *
     * @throws RtiException if there is no RTI, or it refuses; nothing is left connected then
     */
    public Ambassador join() {
        Connector connector = backend != null ? backend : Backends.fromClassPath();
        if (federation == null && connector.namesFederations()) {
            throw new IllegalStateException("Name the federation to join, with federation(...)");
        }
        String federateName =
                name != null ? name : "federate-" + UUID.randomUUID().toString().substring(0, 8);
        Membership membership = new Membership(
                federation != null ? federation : connector.name(),
                federateName,
                type != null ? type : federateName,
                modules != null ? modules : fom.modules(),
                timePolicy.settings().integerUnit());
        return new Ambassador(joinAttempts.run(membership, () -> open(connector, membership)));
    }

    private Engine open(Connector connector, Membership membership) {
        WallClock wall = WallClock.of(wallClock != null ? wallClock : connector.wallClock());
        Clocks clocks = new Clocks(wall);

        return Engine.join(
                new FederateSettings(
                        fom,
                        timePolicy.settings(),
                        deadReckoning,
                        liveness,
                        syncPoints,
                        allowsUnfilteredRegions,
                        enforcesRequiredMembers,
                        resignAction,
                        timeout,
                        saveFolder),
                connector.connect(new Connector.Connection(localSettings, timeout, wall.steady(), fom::modules)),
                membership,
                !joinOnly && !membership.modules().isEmpty(),
                clocks,
                new Problems(problemRouter(), new RecentProblems(clocks::utc, clocks::time)));
    }

    /** A late message is only logged, unless the time policy says otherwise. */
    private Problems.Listener problemRouter() {
        ProblemLog log = new ProblemLog();
        Consumer<? super Problem> listener = problemListener != null ? problemListener : log;
        boolean logsLateness = !timePolicy.settings().lateMessagesAreProblems();
        return (kind, message, cause) -> {
            Problem problem = new Problem(kind, message, cause);
            if (kind == Problem.Kind.LATE_MESSAGE && logsLateness) {
                log.accept(problem);
            } else {
                listener.accept(problem);
            }
        };
    }

    private static String notBlank(String value, String what) {
        if (requireNonNull(value, what).isBlank()) {
            throw new IllegalArgumentException(what + " must not be blank");
        }
        return value;
    }
}
