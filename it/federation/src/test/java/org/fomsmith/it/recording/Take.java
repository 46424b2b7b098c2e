package org.fomsmith.it.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import org.fomsmith.dynamic.DynamicFom;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.support.Machine;
import org.fomsmith.recording.Recorder;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.fomsmith.runtime.value.Bytes;

/** Records a short exercise on the DIS-like FOM, on a virtual clock. */
final class Take {
    private Take() {}

    /** The script gets the federation, and a federate named "owner". */
    static Path of(Path file, BiConsumer<TestFederation, Ambassador> script) throws IOException {
        Fom fom = DynamicFom.builder(Machine.project("foms/dis-like"))
                .motions(List.of("Entity: Kinematics"))
                .read()
                .fom();
        try (TestFederation federation = new TestFederation()) {
            Ambassador owner = federation.join(Dis.FOM, "owner");
            try (Recorder recorder = Recorder.start(fom, file, federation::join)) {
                script.accept(federation, owner);
                federation.tick();
                assertThat(recorder.isRecording()).isTrue();
            }
        }
        return file;
    }

    /** Ten seconds: "T" drives along x at 10 m/s and fires at 4 s and 8 s, and "Gone" is deleted at 2 s. */
    static Path patrol(Path file) throws IOException {
        return of(file, (federation, owner) -> {
            Publication<Tank.Updater> tanks = owner.publish(Tank.CLASS);
            InteractionPublication<Fire> fires = owner.publish(Fire.CLASS);
            Tank.Updater tank = tanks.register("T");
            tank.setMarking("ALPHA");
            tank.setRounds(2);
            tank.move(Motion.of(Vector3.ZERO).withVelocity(new Vector3(10, 0, 0)));
            Tank.Updater gone = tanks.register("Gone");
            gone.setRounds(0);
            owner.at(2, gone::delete);
            for (int shot : List.of(1, 2)) {
                owner.at(4 * shot, () -> {
                    fires.send(Fire.builder().setQuantity(shot).build(), Bytes.ofText("shot " + shot));
                    tank.setRounds(2 - shot);
                });
            }
            federation.run(Duration.ofSeconds(10));
        });
    }
}
