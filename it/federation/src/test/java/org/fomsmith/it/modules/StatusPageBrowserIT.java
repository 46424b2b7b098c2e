package org.fomsmith.it.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.RawPeer;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.modules.status.StatusPage;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.motion.Geodetic;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Uses the status page in headless Chromium, while the federates tick on another thread and a virtual clock. */
@Timeout(180)
class StatusPageBrowserIT {
    private static final Chromium CHROMIUM = new Chromium();
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final Exercise exercise = new Exercise(TestedRti.EMBEDDED);
    private final ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor();
    private final List<String> faults = new ArrayList<>();
    private Ambassador watched;
    private Ambassador owner;
    private Subscription<Tank> tanks;
    private StatusPage served;
    private Page page;
    private Future<?> ticking;

    private void open(boolean isHeld) {
        TimePolicy policy = isHeld ? TimePolicy.lockstep(SECOND) : TimePolicy.wallClock();
        page = CHROMIUM.open(1200);
        watched = exercise.join(Dis.FOM, builder -> builder.name("watched").timePolicy(policy));
        owner = exercise.join(Dis.FOM, builder -> builder.name("owner").timePolicy(policy));
        if (isHeld) {
            owner.pause();
        }
        tanks = watched.subscribe(Tank.CLASS);
        watched.subscribe(Fire.CLASS, fire -> {});
        served = StatusPage.serve(watched, 0);
        tickEvery(20);
        page.onPageError(faults::add);
        page.onRequest(request -> {
            if (!request.url().startsWith(served.uri().toString())) {
                faults.add("loaded " + request.url());
            }
        });
        page.navigate(served.uri().toString());
        expect("#state").hasText("live");
    }

    private void open() {
        open(false);
    }

    private void tickEvery(long millis) {
        if (ticking != null) {
            ticking.cancel(false);
        }
        ticking = ticker.scheduleAtFixedRate(exercise::tick, 0, millis, TimeUnit.MILLISECONDS);
    }

    /** On the federates' thread. */
    private void act(Runnable action) {
        CompletableFuture.runAsync(action, ticker).join();
    }

    private LocatorAssertions expect(String selector) {
        return PlaywrightAssertions.assertThat(page.locator(selector));
    }

    private void addTank(String name, Vector3 position) {
        act(() -> {
            Tank.Updater tank = owner.publish(Tank.CLASS).register(name);
            tank.setMarking("M " + name.length());
            tank.move(Motion.of(position).withVelocity(new Vector3(0, 5, 0)));
        });
    }

    @AfterEach
    void close() {
        if (page != null) {
            page.close();
            served.close();
            ticking.cancel(false);
            act(exercise::close);
        }
        ticker.shutdown();
        assertThat(faults).isEmpty();
    }

    @AfterAll
    static void closeBrowser() {
        CHROMIUM.close();
    }

    @Test
    void aStallNamesWhoHoldsTheClockForAsLongAsTheyAreThere() {
        open(true);
        act(() -> {
            Ambassador guest =
                    exercise.join(Dis.FOM, builder -> builder.name("guest").timePolicy(TimePolicy.lockstep(SECOND)));
            guest.pause();
            exercise.settle();
            exercise.run(11, watched, owner, guest);
            assertThat(exercise.takeProblems()).singleElement().asString().contains("\"guest\"", "\"owner\"");
            exercise.leave(guest);
        });
        expect("#stall").containsText("Behind: \"owner\"");
        expect("#stall").not().containsText("guest");

        act(owner::resume);
        expect("#stall").hasCount(0);
    }

    @Test
    void badBytesAreCountedWithTheirSenderAndTime() {
        open();
        act(() -> {
            try (RawPeer peer = new RawPeer(exercise)) {
                BiConsumer<byte[], byte[]> rounds = peer.register(Tank.CLASS, Tank.ROUNDS);
                IntStream.range(3, 8).forEach(size -> rounds.accept(new byte[size], new byte[0]));
                exercise.settle();
            }
            assertThat(exercise.takeProblems()).hasSize(5);
        });

        expect("#problems tr:has(td)")
                .hasText(Pattern.compile(
                        "^\\d\\d:\\d\\d:\\d\\d0.000 s5Dropped Tank.Rounds of .* from \"raw\".*First at"));
    }

    @Test
    void aTimeoutNamesTheObjectsOwnerAsSilent() {
        open();
        addTank("T", Vector3.ZERO);
        expect("#objects tr:has(button)").containsText("TTankownerlive");

        act(() -> {
            ticking.cancel(false);
            exercise.run(13, watched);
            ticking = ticker.scheduleAtFixedRate(watched::tick, 0, 20, TimeUnit.MILLISECONDS);
        });

        expect("#objects tr:has(button)").containsText("ownertimed out");
        expect("#alerts").containsText("\"owner\" has gone silent");
    }

    @Test
    void aNormalCloseSaysSoAndShowsNoRates() {
        open();
        act(() -> exercise.leave(watched));
        served.close();

        page.waitForTimeout(1500);
        expect("#state").hasText("closed");
        expect("#classes tr:has-text('Tank')").hasText("Tanksubscribed" + "\u2013".repeat(4));
    }

    @Test
    void aProcessThatIsSuspendedDoesNotStayLive() {
        open();
        page.route("**/status.json*", neverAnswered -> {});

        expect("#state").hasText("no answer");
    }

    @Test
    void aFederateThatStopsTickingIsShownSo() {
        open();
        ticking.cancel(false);

        expect("#state").hasText("not ticking");
        expect("#age").containsText("s ago");
    }

    @Test
    void aFederateWithStepsOfASecondStaysLive() {
        open();
        tickEvery(1000);
        page.evaluate(
                "window.states = new Set(); setInterval(() => states.add(document.getElementById('state').textContent), 50)");
        page.waitForTimeout(5000);

        assertThat(page.evaluate("[...states]")).isEqualTo(List.of("live"));
    }

    @Test
    void anObjectThatRequireHoldsBackIsMarked() {
        open();
        act(() -> tanks.require(Tank.ROUNDS));
        addTank("T", Vector3.ZERO);

        expect("#objects .held").hasText("held back for Rounds");
    }

    @Test
    void searchFindsAValueBeyondTheFirstTwoThousandObjects() {
        open();
        act(() -> {
            Publication<Tank.Updater> publication = owner.publish(Tank.CLASS);
            IntStream.range(0, 2500)
                    .forEach(i -> publication.register("T" + i).setMarking(i == 2499 ? "NEEDLE" : "HAY"));
        });
        page.fill("#filter", "live mark=needle");

        expect("#objects button").hasText(new String[] {"T2499"});
    }

    @Test
    void byKeyboardAnObjectIsSelectedFollowedAndShownAsATree() {
        open();
        addTank("Far", new Geodetic(48.2, 11.6, 500).position());
        addTank("Near", new Geodetic(48.1, -11.5, 500).position());
        expect("#objects button").hasCount(2);
        page.focus("#filter");
        List.of("Tab", "Tab", "Enter").forEach(page.keyboard()::press);

        expect("#selected").containsText("Now at 48.100000\u00b0 N, 11.500000\u00b0 W, 500.0 m");
        expect("#selected").containsText("Marking: M 4");
        expect("#selected").containsText("Y: 5.0 meters per second");
        expect("#objects button:focus").hasText("Near");
        for (String view : List.of("#plan", "#space")) {
            expect(view + "-label").hasText("Near");
            assertThat(page.locator(view + "-label").boundingBox().y)
                    .isCloseTo(
                            page.locator(view).boundingBox().y
                                    + page.locator(view).boundingBox().height / 2,
                            within(15.0));
        }
    }

    @Test
    void bothViewsDrawTheObjectsAndAScale() {
        open();
        addTank("A", Vector3.ZERO);
        addTank("B", new Vector3(1000, 0, 100));

        expect("#plan-scale").hasText("200 m");
        expect("#space-scale").hasText("Each square is 100 m.");
        for (String view : List.of("plan", "space")) {
            page.waitForFunction("""
                    id => {
                      const copy = new OffscreenCanvas(600, 340).getContext('2d');
                      copy.drawImage(document.getElementById(id), 0, 0);
                      return copy.getImageData(0, 0, 600, 340).data.some((red, i, all) => i % 4 === 0 && all[i + 2] > red + 80);
                    }""", view);
        }
    }

    @Test
    void selectedTextSurvivesRefreshes() {
        open();
        addTank("T", Vector3.ZERO);
        expect("#objects button").hasCount(1);
        page.evaluate("getSelection().selectAllChildren(document.querySelector('#figures dd'))");

        act(() -> exercise.run(1, watched, owner));
        addTank("U", Vector3.ZERO);
        expect("#objects button").hasCount(2);

        assertThat(page.evaluate("getSelection().toString()")).isEqualTo("0.000 s");
    }

    @Test
    void anInteractionShowsItsSenderAndParametersAsText() {
        open();
        act(() -> owner.publish(Fire.CLASS)
                .send(Fire.builder().setTargetName("<img src=x onerror=fail()>").build()));

        expect("#interactions summary").containsText("Fire from owner TargetName: <img src=x onerror=fail()>");
    }

    @Test
    void itFitsAPhone() {
        open();
        page.setViewportSize(390, 800);
        addTank("Long".repeat(40), Vector3.ZERO);
        page.click("#objects button");
        expect("#selected").containsText("Kinematics");

        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
    }

    @Test
    void aGarbledPositionIsLeftOutOfTheViews() {
        open();
        addTank("A", Vector3.ZERO);
        addTank("B", new Vector3(1000, 0, 0));
        addTank("Garbled", new Vector3(3e105, 0, 0));

        expect("#frame").containsText("left out: 1");
        expect("#plan-scale").hasText("200 m");
    }
}
