package org.fomsmith.it.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.types.Damage;
import org.fomsmith.it.modules.Models.Gain;
import org.fomsmith.modules.Output;
import org.fomsmith.modules.SetupException;
import org.fomsmith.modules.SimModule;
import org.fomsmith.modules.Simulation;
import org.fomsmith.modules.proxy.ObjectReader;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** An edit checks only what it touches, and between steps only the modules that a change has reached are looked at. */
class EditsIT {
    private final TestFederation federation = new TestFederation();
    private final Ambassador ambassador = federation.join(Jvb.FOM, "model");
    private final Simulation simulation = new Simulation(ambassador);

    @AfterEach
    void close() {
        simulation.close();
        federation.close();
    }

    private void addChain() {
        simulation.edit(setup -> setup.add("C", new Gain())
                .add("B", new Gain())
                .add("A", new Gain())
                .add("B|Inner", new Gain())
                .set("A:offset", 2.0)
                .set("B:factor", 3.0)
                .connect("A:out", "B:in")
                .connect("B:out", "C:in"));
    }

    private Optional<Double> afterAStep(String path) {
        federation.run(Duration.ofMillis(20));
        return simulation.value(path, Double.class);
    }

    @Test
    void anEditWithAMistakeLeavesEveryModuleWireAndValueAsItWas() {
        addChain();

        assertThatThrownBy(() -> simulation.edit(setup -> setup.set("A:offset", 5.0)
                        .disconnect("C:in")
                        .swap("A", new Gain())
                        .remove("B")
                        .add("B", new Gain())
                        .add("D", new Gain())
                        .set("Nobody:in", 1.0)))
                .isInstanceOf(SetupException.class);
        simulation.edit(setup -> {});

        assertThat(simulation.modules()).containsExactly("A", "B", "C", "B|Inner");
        assertThat(afterAStep("C:out")).contains(6.0);
    }

    @Test
    void aWireThatClosesACycleOfEarlierEditsIsRefused() {
        addChain();

        assertThatThrownBy(() -> simulation.edit(setup -> setup.connect("C:out", "A:in")))
                .hasMessageContainingAll("form a cycle", "A:out -> B:in", "B:out -> C:in", "C:out -> A:in");
    }

    @Test
    void aSwapThatTurnsAnIntegratedOutputIntoACycleIsRefused() {
        class Lever extends SimModule {
            Lever() {
                input("force", Double.class);
                output("position", Double.class);
            }
        }
        simulation.edit(setup -> setup.add("Mass", new Models.Mass())
                .add("Spring", new Models.Spring())
                .set("Spring:stiffness", 1.0)
                .connect("Mass:position", "Spring:stretch")
                .connect("Spring:force", "Mass:force"));

        assertThatThrownBy(() -> simulation.edit(setup -> setup.swap("Mass", new Lever())))
                .hasMessageContaining("form a cycle");
    }

    @Test
    void removingTheSourceOfARequiredInputIsRefused() {
        addChain();
        simulation.edit(setup -> setup.add("Spring", new Models.Spring())
                .set("Spring:stiffness", 1.0)
                .connect("B|Inner:out", "Spring:stretch"));

        assertThatThrownBy(() -> simulation.edit(setup -> setup.remove("B")))
                .hasMessageContaining("Spring:stretch has no value");
    }

    @Test
    void itContainsAModuleAsSoonAsTheEditHasReturned() {
        addChain();
        simulation.edit(setup -> setup.remove("B"));

        assertThat(Stream.of("A", "B", "B|Inner", "C").filter(simulation::contains))
                .containsExactly("A", "C");
    }

    @Test
    void aTickDoesNotWaitForAnotherThreadsEdit() {
        addChain();

        simulation.edit(setup -> assertThat(
                        CompletableFuture.supplyAsync(() -> afterAStep("C:out"), task -> new Thread(task).start()))
                .succeedsWithin(Duration.ofSeconds(30))
                .isEqualTo(Optional.of(6.0)));
    }

    @Test
    void aChangeBetweenStepsRunsDownAChainOfModulesThatReact() {
        class Switch extends SimModule {
            final Output<Double> out = output("out", Double.class);

            void flip() {
                out.set(4.0);
                propagate();
            }
        }
        Switch source = new Switch();
        Gain bystander = new Gain().onlyOnChange();
        simulation.edit(setup -> setup.add("Second", new Gain().onlyOnChange())
                .add("First", new Gain().onlyOnChange())
                .add("Switch", source)
                .add("Bystander", bystander)
                .connect("Switch:out", "First:in")
                .connect("First:out", "Second:in"));
        federation.tick();

        source.flip();

        assertThat(simulation.value("Second:out", Double.class)).contains(4.0);
        assertThat(bystander.updates).isOne();
    }

    @Test
    void aReaderGoesOnReadingWhenAnotherOfItsClassIsRemoved() {
        Platform.Updater platform =
                federation.join(Jvb.FOM, "owner").publish(Platform.CLASS).register("P");
        simulation.edit(setup -> Stream.of("Gone", "Staying")
                .forEach(name ->
                        setup.add(name, new ObjectReader<>(Platform.CLASS)).set(name + ":instanceName", "P")));
        federation.tick();
        simulation.edit(setup -> setup.remove("Gone"));

        platform.setDamage(Damage.INTACT);
        federation.run(Duration.ofMillis(100));

        assertThat(simulation.value("Staying:Damage", Damage.class)).contains(Damage.INTACT);
    }

    @Test
    void theLastReaderOfAClassEndsItsSubscription() {
        federation.join(Jvb.FOM, "owner").publish(Platform.CLASS).register("P");
        simulation.edit(
                setup -> setup.add("Reader", new ObjectReader<>(Platform.CLASS)).set("Reader:instanceName", "P"));
        federation.run(Duration.ofMillis(100));
        assertThat(ambassador.find("P")).isPresent();

        simulation.edit(setup -> setup.remove("Reader"));
        federation.tick();

        assertThat(ambassador.find("P")).isEmpty();
    }
}
