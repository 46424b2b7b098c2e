package org.fomsmith.it.raw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.NullFederateAmbassador;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import hla.rti1516e.time.HLAfloat64TimeFactory;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.types.Position;
import org.fomsmith.examples.queues.Queues;
import org.fomsmith.examples.queues.interactions.Arrival;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.ForAnyRti;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.rti.ieee1516e.RawRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.Subscription;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The way out to the standard API, on the real RTI of this run. */
@ForAnyRti
class RawRtiIT {
    private static final Position HERE = new Position(1, 2, 3);

    private final Exercise exercise = new Exercise(TestedRti.realInThisRun());

    @AfterEach
    void close() {
        exercise.close();
    }

    @Test
    void anOldPartSubscribesAndHearsBesideTheRuntime() throws RTIexception {
        Ambassador pilot = exercise.join(Jvb.FOM);
        RawRti raw = RawRti.of(exercise.join(Jvb.FOM));
        OldViewer old = new OldViewer();
        raw.onCallback(old);
        AttributeHandle position = raw.handleOf(Platform.CLASS, Platform.POSITION);
        AttributeHandleSet wanted =
                raw.rtiAmbassador().getAttributeHandleSetFactory().create();
        wanted.add(position);
        raw.rtiAmbassador().subscribeObjectClassAttributes(raw.handleOf(Platform.CLASS), wanted);
        exercise.settle();

        pilot.publish(Platform.CLASS).register("P").setPosition(HERE);

        exercise.eventually(() -> assertThat(old.valuesOf(position))
                .map(Platform.POSITION.codec()::decode)
                .containsExactly(HERE));
        assertThat(old.discovered()).containsExactly("P");
    }

    @Test
    void whatIsSentWithOurHandlesReachesASubscription() throws RTIexception {
        Ambassador mill = exercise.join(Queues.FOM);
        RawRti raw = RawRti.of(exercise.join(Queues.FOM));
        List<Integer> jobs = new ArrayList<>();
        mill.subscribe(Arrival.CLASS, arrival -> jobs.add(arrival.getJob()));
        exercise.settle();
        RTIambassador rti = raw.rtiAmbassador();
        ParameterHandleValueMap values = rti.getParameterHandleValueMapFactory().create(1);
        values.put(raw.handleOf(Arrival.CLASS, Arrival.JOB), new byte[] {0, 0, 1, 2});

        rti.publishInteractionClass(raw.handleOf(Arrival.CLASS));
        rti.sendInteraction(raw.handleOf(Arrival.CLASS), values, new byte[0]);

        exercise.eventually(() -> assertThat(jobs).containsExactly(258));
    }

    @Test
    void anObjectAndItsHandleLeadToEachOther() throws RTIexception {
        Ambassador pilot = exercise.join(Jvb.FOM);
        RawRti raw = RawRti.of(pilot);
        Platform.Updater plane = pilot.publish(Platform.CLASS).register("P");

        ObjectInstanceHandle handle = raw.handleOf(plane);

        assertThat(raw.rtiAmbassador().getObjectInstanceName(handle)).isEqualTo("P");
        assertThat(raw.find(handle)).containsSame(plane);
    }

    @Test
    void aDeletedObjectHasNoHandle() {
        Ambassador pilot = exercise.join(Jvb.FOM);
        Platform.Updater plane = pilot.publish(Platform.CLASS).register("P");
        plane.delete();

        assertThatThrownBy(() -> RawRti.of(pilot).handleOf(plane))
                .hasMessage("\"P\" has been removed, and has no handle");
    }

    @Test
    void anOldPartCanKeepItsTimeManagementUnderTheWallClock() throws RTIexception {
        RawRti raw = RawRti.of(exercise.join(Jvb.FOM));
        OldViewer old = new OldViewer();
        raw.onCallback(old);
        RTIambassador rti = raw.rtiAmbassador();

        rti.enableTimeConstrained();
        exercise.await(old::isConstrained);
        rti.timeAdvanceRequest(((HLAfloat64TimeFactory) rti.getTimeFactory()).makeTime(5));

        exercise.eventually(() -> assertThat(old.grants()).isOne());
    }

    @Test
    void aListenerThatThrowsCostsOnlyItself() {
        Ambassador pilot = exercise.join(Jvb.FOM);
        Ambassador viewer = exercise.join(Jvb.FOM);
        Subscription<Platform> seen = viewer.subscribe(Platform.CLASS);
        RawRti.of(viewer).onCallback(new NullFederateAmbassador() {
            @Override
            public void announceSynchronizationPoint(String label, byte[] tag) {
                throw new ArithmeticException(label);
            }
        });

        pilot.addSyncPoint("go").register();
        pilot.publish(Platform.CLASS).register("P");

        assertThat(exercise.awaitProblems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("announceSynchronizationPoint threw java.lang.ArithmeticException: go");
        exercise.await(() -> seen.size() == 1);
    }

    @Test
    void aClosedListenerHearsNoMore() {
        Ambassador pilot = exercise.join(Jvb.FOM);
        Ambassador viewer = exercise.join(Jvb.FOM);
        Subscription<Platform> seen = viewer.subscribe(Platform.CLASS);
        OldViewer old = new OldViewer();
        RawRti.of(viewer).onCallback(old).close();

        pilot.publish(Platform.CLASS).register("P");

        exercise.await(() -> seen.size() == 1);
        assertThat(old.discovered()).isEmpty();
    }

    @Test
    void theEmbeddedRtiIsRefusedByName() {
        try (Exercise embedded = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador tanks = embedded.join("tanks");

            assertThatThrownBy(() -> RawRti.of(tanks))
                    .hasMessage("\"tanks\" does not run on the back end 1516e, so it has no RTIambassador.");
        }
    }
}
