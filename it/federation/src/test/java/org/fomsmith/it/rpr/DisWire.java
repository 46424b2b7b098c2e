package org.fomsmith.it.rpr;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fomsmith.rpr.RprFederate;
import org.fomsmith.rti.dis.DisCounts;
import org.fomsmith.rti.dis.DisRti;
import org.fomsmith.rti.embedded.VirtualClock;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;

/** One federate on DIS and a virtual clock, and a plain socket as its peer. Both are on 127.0.0.1. */
final class DisWire implements AutoCloseable {
    static final InetAddress HERE = InetAddress.getLoopbackAddress();

    final VirtualClock clock = new VirtualClock(Instant.parse("2030-01-01T00:10:00Z"));
    final List<Problem> problems = new ArrayList<>();
    final Edition edition;
    final Ambassador federate;
    final RprFederate rpr;
    private final DatagramSocket peer = new DatagramSocket(0, HERE);
    private final int port = freePort();

    DisWire(Edition edition, String settings) throws IOException {
        this.edition = edition;
        peer.setSoTimeout(20);
        federate = Ambassador.builder(edition.fom())
                .rti(DisRti.create())
                .wallClock(clock)
                .onProblem(problems::add)
                .localSettings(
                        settings(port, peer.getLocalPort()) + " " + settings.replace("SELF", "127.0.0.1:" + port))
                .join();
        rpr = RprFederate.of(federate, 5, 6);
    }

    static int freePort() throws IOException {
        try (DatagramSocket socket = new DatagramSocket(0, HERE)) {
            return socket.getLocalPort();
        }
    }

    static String settings(int listen, int send) {
        return "listen=127.0.0.1:" + listen + " send=127.0.0.1:" + send;
    }

    static void send(int port, byte[] datagram) throws IOException {
        try (DatagramSocket socket = new DatagramSocket(0, HERE)) {
            socket.send(new DatagramPacket(datagram, datagram.length, HERE, port));
        }
    }

    /** On loopback a datagram has arrived when its sending returns. */
    void give(byte[] datagram) throws IOException {
        send(port, datagram);
        federate.tick();
    }

    /** What the federate has sent since the last call, or sends in this tick. */
    List<byte[]> take() throws IOException {
        federate.tick();
        List<byte[]> datagrams = new ArrayList<>();
        try {
            while (true) {
                DatagramPacket packet = new DatagramPacket(new byte[8192], 8192);
                peer.receive(packet);
                datagrams.add(Arrays.copyOf(packet.getData(), packet.getLength()));
            }
        } catch (SocketTimeoutException noMore) {
            return datagrams;
        }
    }

    void run(double seconds) {
        for (long tenth = 0; tenth < Math.round(10 * seconds); tenth++) {
            federate.tick();
            clock.advance(Duration.ofMillis(100));
        }
        federate.tick();
    }

    Subscription<Moving> view() {
        Subscription<Moving> seen = rpr.subscribe(edition.entityClass("PhysicalEntity"));
        federate.tick();
        return seen;
    }

    MovingUpdater tank() {
        return rpr.create(edition.entityClass("GroundVehicle"), "A-1", Field.TANK, Field.EASTWARD);
    }

    DisCounts counts() {
        return DisRti.counts(federate);
    }

    @Override
    public void close() {
        federate.close();
        peer.close();
    }
}
