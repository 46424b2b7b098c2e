package org.fomsmith.towage;

import com.example.port.Port;
import com.example.port.interactions.Signal;
import com.example.port.objects.Vessel;
import com.example.port.types.Point;
import com.example.port.types.State;
import com.example.tugs.Tugs;
import com.example.tugs.interactions.CastOff;
import com.example.tugs.objects.Tug;
import com.example.tugs.types.Line;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.SaveRequest;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;

/**
 * A skipper, and a pilot who sets the state of the skipper's tug. At 3 s they have something of each kind that a save
 * holds: values, motion, an acquired attribute, regions, an open point, a message for later, and the program's state.
 */
public final class Towage {
    private static final Line LINE = new Line(State.TOWING, new Point(1, 2, 3), 40);
    private static final String LABEL = "midway";

    private final TestFederation federation;
    private final Ambassador skipper;
    private final Ambassador pilot;
    private final Publication<Tug.Updater> ownTugs;
    private final Publication<Tug.Updater> states;
    private final InteractionPublication<CastOff> castOffs;
    private final Subscription<Tug> tugs;
    private final List<String> log = new ArrayList<>();

    /** Joins and declares, and sends nothing yet. */
    public Towage(TestFederation federation, Path saveFolder) {
        this.federation = federation;
        skipper = join("skipper", saveFolder);
        pilot = join("pilot", saveFolder);
        ownTugs = skipper.publish(Tug.CLASS, Vessel.POSITION, Vessel.VELOCITY, Vessel.CALL_SIGN, Tug.LINE);
        castOffs = skipper.publish(CastOff.CLASS, skipper.region(Port.BASIN.range(2, 3)));
        skipper.saves().keep("nothing", out -> {}, in -> {});

        states = pilot.publish(Tug.CLASS, Vessel.STATE);
        tugs = pilot.subscribe(Tug.CLASS).require(Vessel.CALL_SIGN);
        pilot.subscribe(
                Signal.CLASS, pilot.region(Port.BASIN.range(0, 5)), signal -> note(signal.getBlasts() + " blasts"));
        pilot.saves()
                .keep(
                        "log",
                        out -> out.writeUTF(String.join("\n", log)),
                        in -> log.addAll(in.readUTF().lines().toList()));
    }

    private Ambassador join(String name, Path saveFolder) {
        return federation.join(Ambassador.builder(Tugs.FOM)
                .name(name)
                .syncPoints("berthed")
                .timePolicy(TimePolicy.lockstep(Duration.ofSeconds(1)))
                .saveFolder(saveFolder));
    }

    /** Runs up to 3 s. */
    public void begin() {
        tugs.onDiscover(tug -> {
            log.add(tug.getCallSign() + " " + tug.getStateOrDefault());
            states.acquire(tug);
        });
        states.onAcquire((tug, granted) -> tug.setState(State.TOWING));

        Tug.Updater tug = ownTugs.register("Tug-1");
        tug.setCallSign("ODA");
        tug.setLine(LINE);
        tug.move(Motion.of(Vector3.ZERO).withVelocity(new Vector3(2, 0, 0)));
        castOffs.sendAt(5, CastOff.builder().setBlasts(3).setLine(LINE).build());
        skipper.syncPoint("berthed").register().achieve();
        tickUntil(() -> pilot.time() >= 3);
    }

    public void save() {
        await(skipper.saves().requestSave(LABEL));
    }

    /** In place of {@link #begin()}. */
    public void restore() {
        await(skipper.saves().requestRestore(LABEL));
    }

    /** Runs up to 6 s, and gives the pilot's log. */
    public List<String> end() {
        pilot.syncPoint("berthed").achieve();
        tickUntil(() -> pilot.time() >= 6 && pilot.syncPoint("berthed").isSynchronized());
        Tug tug = tugs.find("Tug-1").orElseThrow();
        note(tug.getLine() + " at "
                + Math.round(tug.motion().orElseThrow().position().x()));
        note("the pilot owns " + states.find("Tug-1").orElseThrow().ownedAttributes());
        return List.copyOf(log);
    }

    private void note(String text) {
        log.add(pilot.time() + " " + text);
    }

    private void await(SaveRequest request) {
        tickUntil(request::isDone);
        request.await(Duration.ofSeconds(1));
    }

    private void tickUntil(BooleanSupplier condition) {
        for (int ticks = 0; !condition.getAsBoolean(); ticks++) {
            if (ticks == 1000) {
                throw new IllegalStateException("The towage is stuck at " + pilot.time() + " s, after " + log);
            }
            federation.run(Duration.ofMillis(20));
        }
    }
}
