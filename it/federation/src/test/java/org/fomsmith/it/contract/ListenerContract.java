package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.Subscription;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

abstract class ListenerContract extends ContractPart {
    private static final Fire FIRE = Fire.builder().build();

    private Ambassador sender;
    private Ambassador receiver;
    private InteractionPublication<Fire> fires;
    private final List<String> heard = new ArrayList<>();

    ListenerContract(TestedRti rti) {
        super(rti);
    }

    @BeforeEach
    void joinTwoFederates() {
        sender = exercise.join("sender");
        receiver = exercise.join("receiver");
        fires = sender.publish(Fire.CLASS);
    }

    @Test
    void aListenerThatThrowsCostsOnlyThatCall() {
        RuntimeException failure = new IllegalStateException("boom");
        receiver.subscribe(Fire.CLASS, fire -> {
            throw failure;
        });
        receiver.subscribe(Fire.CLASS, fire -> heard.add("fire"));

        fires.send(FIRE);

        exercise.eventually(() -> assertThat(heard).containsExactly("fire"));
        assertThat(exercise.awaitProblems()).singleElement().satisfies(problem -> {
            assertThat(problem.kind()).isEqualTo(Problem.Kind.LISTENER_FAILED);
            assertThat(problem.cause()).containsSame(failure);
            assertThat(problem.message()).contains("Fire");
        });
    }

    @Test
    void aListenerMayCallTheRti() {
        sender.subscribe(Tank.CLASS).onChange((tank, changed) -> heard.add(tank.name() + " " + tank.getRounds()));
        receiver.subscribe(
                Fire.CLASS,
                fire -> receiver.publish(Tank.CLASS).register("Answer").setRounds(4));
        exercise.settle();

        fires.send(FIRE);

        exercise.eventually(() -> assertThat(heard).containsExactly("Answer 4"));
    }

    @Test
    void aListenerThatIsClosedDuringAnEventIsNotCalledForIt() {
        Subscription<Tank> tanks = receiver.subscribe(Tank.CLASS);
        List<ListenerRegistration> later = new ArrayList<>();
        tanks.onDiscover(tank -> later.forEach(ListenerRegistration::close));
        later.add(tanks.onDiscover(tank -> heard.add("closed")));
        tanks.onDiscover(tank -> heard.add("open"));

        sender.publish(Tank.CLASS).register();

        exercise.eventually(() -> assertThat(heard).containsExactly("open"));
    }

    @Test
    void aListenerMayCloseTheAmbassadorAndNothingIsHeardAfterThat() {
        receiver.subscribe(Fire.CLASS, fire -> {
            heard.add("fire");
            exercise.leave(receiver);
        });
        receiver.subscribe(Fire.CLASS, fire -> heard.add("too late"));

        fires.send(FIRE);
        fires.send(FIRE);
        exercise.eventually(() -> assertThat(heard).containsExactly("fire"));
    }

    @Test
    void aTickInsideATickIsRefused() {
        receiver.subscribe(Fire.CLASS, fire -> receiver.tick());

        fires.send(FIRE);

        assertThat(exercise.awaitProblems())
                .singleElement()
                .asString()
                .contains("tick() cannot be called from a listener");
        assertThatThrownBy(receiver::currentMessage).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void anotherThreadsTaskRunsInTheNextTick() throws InterruptedException {
        Thread other = new Thread(
                () -> sender.execute(() -> heard.add(Thread.currentThread().getName())));
        other.start();
        other.join();
        assertThat(heard).isEmpty();

        sender.tick();

        assertThat(heard).containsExactly(Thread.currentThread().getName());
        exercise.leave(sender);
        assertThatThrownBy(() -> sender.execute(heard::clear)).isInstanceOf(RejectedExecutionException.class);
    }
}
