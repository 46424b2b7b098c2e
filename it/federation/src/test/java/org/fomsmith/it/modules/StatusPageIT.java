package org.fomsmith.it.modules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.examples.jvb.objects.Behavior;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.objects.Sensor;
import org.fomsmith.examples.jvb.types.Damage;
import org.fomsmith.examples.jvb.types.Position;
import org.fomsmith.it.anonymous.Anonymous;
import org.fomsmith.it.anonymous.objects.Boat;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.modules.status.StatusPage;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;

@Timeout(120)
class StatusPageIT {
    private static final String HOSTILE = "</script><img src=x onerror=\"alert('\u2028')\">";

    private final HttpClient client = HttpClient.newHttpClient();

    /** The federates tick meanwhile, with the clock standing still. */
    private String fetch(StatusPage page, Exercise exercise) {
        CompletableFuture<HttpResponse<String>> response = client.sendAsync(
                HttpRequest.newBuilder(page.uri().resolve("status.json")).build(),
                HttpResponse.BodyHandlers.ofString());
        Rounds.until(response::isDone, exercise::settle);
        return response.join().body();
    }

    private JsonObject status(StatusPage page, Exercise exercise) {
        return JsonParser.parseString(fetch(page, exercise)).getAsJsonObject();
    }

    private static JsonObject named(JsonObject status, String list, String name) {
        return status.getAsJsonArray(list).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(each -> each.get("name").getAsString().endsWith(name))
                .findFirst()
                .orElseThrow();
    }

    private static JsonElement json(String text) {
        return JsonParser.parseString(text);
    }

    @ParameterizedTest
    @OnEachRti
    void itShowsTimeTrafficObjectsAStallAndWhoCameAndWent(TestedRti rti) {
        rti.require(Ability.MANAGEMENT_OBJECTS);
        TimePolicy policy = TimePolicy.lockstep(Duration.ofSeconds(1), Duration.ofSeconds(1), Duration.ofSeconds(1));
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador watched =
                    exercise.join(Jvb.FOM, builder -> builder.name("watched").timePolicy(policy));
            Ambassador owner = exercise.join(
                    Jvb.FOM, builder -> builder.name("owner").timePolicy(policy).liveness(Liveness.OFF));
            watched.subscribe(Platform.CLASS);
            watched.tick();
            owner.pause();
            try (StatusPage page = StatusPage.serve(watched, 0)) {
                status(page, exercise);
                Platform.Updater platform = owner.publish(Platform.CLASS).register("P");
                platform.setDamage(Damage.INTACT);
                platform.move(Motion.of(new Vector3(1, 2, 0)).withVelocity(new Vector3(1, 0, 0)));
                watched.publish(Move.CLASS).send(Move.builder().setSpeed(1).build());
                owner.resume();
                Rounds.untilTime(3, owner, watched);
                owner.pause();
                Ambassador guest = exercise.join(Jvb.FOM, builder -> builder.name("guest"));
                Rounds.until(
                        () -> status(page, exercise).getAsJsonArray("peers").size() == 2, exercise::tick);
                exercise.leave(guest);
                exercise.run(11, watched, owner);
                JsonObject status = status(page, exercise);

                assertThat(status.get("state").getAsString()).isEqualTo("live");
                assertThat(status.get("peers")).isEqualTo(json("['owner']"));
                JsonObject clock = status.getAsJsonObject("clock");
                assertThat(clock.remove("stall").getAsString()).contains("Behind: \"owner\"");
                assertThat(clock)
                        .isEqualTo(json("{policy: lockstep, time: 3, paused: false, granted: 3, requested: 4}"));
                assertThat(named(status, "classes", "Platform").get("total"))
                        .isEqualTo(json("{sent: 0, sentBytes: 0, received: 1, receivedBytes: 52}"));
                assertThat(named(status, "classes", "Move").get("total"))
                        .isEqualTo(json("{sent: 1, sentBytes: 8, received: 0, receivedBytes: 0}"));
                assertThat(Stream.of("published", "subscribed")
                                .map(named(status, "classes", "Move")::get)
                                .map(JsonElement::getAsBoolean))
                        .containsExactly(true, false);
                assertThat(named(status, "objects", "P")
                                .getAsJsonObject("attributes")
                                .get("Damage")
                                .getAsString())
                        .isEqualTo("Intact");
                assertThat(named(status, "objects", "P").get("position")).isEqualTo(json("{x: 4, y: 2, z: 0}"));
                assertThat(status.getAsJsonArray("history").asList())
                        .map(JsonElement::getAsJsonObject)
                        .map(event -> event.get("federate").getAsString() + " "
                                + event.get("event").getAsString())
                        .containsExactly("guest left", "guest joined", "owner was there");
            }
            assertThat(exercise.takeProblems()).extracting(Problem::kind).containsExactly(Problem.Kind.STALL);
        }
    }

    @Test
    void itShowsDecodeErrorsTimeoutsRatesAndALostConnection() {
        EmbeddedRti rti = EmbeddedRti.create();
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador watched =
                    exercise.join(Jvb.FOM, builder -> builder.name("watched").rti(rti));
            watched.subscribe(Sensor.CLASS);
            exercise.settle();
            Rti vandal = ((Connector) rti).connect(new Connector.Connection("", Duration.ofSeconds(1)));
            vandal.join(new Membership(exercise.name(), "vandal", "vandal", List.of(), 0), false);
            vandal.publishObjectClass(
                    0, vandal.resolveObjectClass(0, Sensor.CLASS.name(), List.of("Contacts", "Reach")));
            MemberValues values = new MemberValues(2);
            values.add(0, new byte[4]);
            values.add(1, new byte[3]);
            try (StatusPage page = StatusPage.serve(watched, 0)) {
                status(page, exercise);
                vandal.update(vandal.register(0, "S", null), values, new byte[0], TimePort.NONE);
                exercise.run(13, watched);
                JsonObject status = status(page, exercise);
                assertThat(List.of(
                                status.get("decodeErrors").getAsInt(),
                                status.get("timedOutCount").getAsInt()))
                        .containsExactly(1, 1);
                assertThat(status.getAsJsonArray("problems").get(0).getAsString())
                        .startsWith("Dropped Sensor.Reach of S from \"vandal\"");
                assertThat(named(status, "objects", "S").get("timedOut").getAsBoolean())
                        .isTrue();
                assertThat(named(status, "classes", "Sensor")
                                .getAsJsonObject("perSecond")
                                .keySet())
                        .containsExactly("sent", "sentBytes", "received", "receivedBytes");

                rti.crash("watched");
                exercise.settle();
                assertThat(fetch(page, exercise)).contains("\"connected\":false", "lost its connection");
            }
            assertThat(exercise.takeProblems()).hasSize(2);
        }
    }

    @Test
    void anObjectHasNoOwnerWhereTheRtiDoesNotNameSenders() {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador watched = exercise.join(Anonymous.FOM);
            watched.subscribe(Boat.CLASS);
            exercise.join(Anonymous.FOM).publish(Boat.CLASS).register("B").move(Motion.of(Vector3.ZERO));
            exercise.settle();
            try (StatusPage page = StatusPage.serve(watched, 0)) {
                assertThat(named(status(page, exercise), "objects", "B").get("owners"))
                        .isEqualTo(json("[]"));
            }
        }
    }

    @Test
    void textFromPeersStaysTextAndNumbersStayJson() throws Exception {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador watched = exercise.join(Jvb.FOM);
            watched.subscribe(Behavior.CLASS);
            watched.publish(Platform.CLASS).register("own").setPosition(new Position(Double.NaN, 0, 0));
            exercise.join(Jvb.FOM, builder -> builder.name(HOSTILE))
                    .publish(Behavior.CLASS)
                    .register(HOSTILE)
                    .setHost(HOSTILE);
            exercise.settle();
            try (StatusPage page = StatusPage.serve(watched, 0)) {
                String text = fetch(page, exercise);
                assertThat(text).doesNotContain("<", ">", "\u2028", ":NaN");
                assertThat(named(json(text).getAsJsonObject(), "objects", HOSTILE)
                                .getAsJsonObject("attributes")
                                .get("Host")
                                .getAsString())
                        .isEqualTo(HOSTILE);
                assertThat(request(page, "GET /", "127.0.0.1"))
                        .containsIgnoringCase("content-security-policy: default-src 'self'")
                        .doesNotContain("alert(", "http:", "https:");
                assertThat(request(page, "GET /dom.js", "localhost"))
                        .contains("200 OK")
                        .doesNotContain("innerHTML", "outerHTML", "insertAdjacentHTML", "document.write");
            }
        }
    }

    @Test
    void itIsReadOnlyAndForThisMachineAloneAndWaitsForNobody() throws Exception {
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED);
                StatusPage page = StatusPage.serve(exercise.join(Jvb.FOM), 0);
                Socket stuck = new Socket(page.uri().getHost(), page.uri().getPort())) {
            assertThat(request(page, "POST /status.json", "localhost")).startsWith("HTTP/1.1 405");
            assertThat(request(page, "GET /status.json", "elsewhere.example")).startsWith("HTTP/1.1 403");
            assertThat(request(page, "GET http://elsewhere.example/status.json", "localhost"))
                    .startsWith("HTTP/1.1 403");
            assertThat(request(page, "GET /three/LICENSE", "localhost")).contains("The MIT License");
            assertThat(request(page, "GET /../pom.xml", "localhost")).startsWith("HTTP/1.1 404");
            assertThat(request(page, "GET /status.json", "localhost")).contains("\"state\":\"not ticking\"");

            // A federate that ticks more rarely than the page waits still gets to show a copy.
            for (int tick = 0; tick < 2; tick++) {
                exercise.settle();
                request(page, "GET /status.json", "localhost");
            }
            assertThat(request(page, "GET /status.json", "localhost"))
                    .contains("\"state\":\"live\"", "\"objectCount\":0");

            stuck.getOutputStream().write("GET /status.json HTTP/1.1\r\nHo".getBytes(UTF_8));
            assertThat(status(page, exercise).get("state").getAsString()).isEqualTo("live");
        }
    }

    private static String request(StatusPage page, String line, String host) throws IOException {
        try (Socket socket = new Socket(page.uri().getHost(), page.uri().getPort())) {
            socket.getOutputStream()
                    .write((line + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
