package org.fomsmith.rti.dis.internal.net;

import static java.util.Objects.requireNonNull;
import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** A federate's two sockets. It sends from a port of its own, by which it knows its datagrams when a broadcast brings them back. */
public final class Sockets implements AutoCloseable {
    /** Bounds a poll, however many keep arriving. */
    private static final int MOST_IN_POLL = 20_000;

    private static final int BUFFER_BYTES = 8 << 20;

    private final Settings settings;
    private final List<Closeable> open = new ArrayList<>();
    private final Selector selector;
    private final @Nullable DatagramChannel in;
    private final @Nullable DatagramChannel out;
    private final ByteBuffer datagram = ByteBuffer.allocate(0xFFFF);

    public Sockets(Settings settings) {
        this.settings = settings;
        try {
            selector = Selector.open();
            open.add(selector);
            in = settings.listen() == null ? null : listen(settings.listen());
            out = settings.send().isEmpty() ? null : openSender();
        } catch (IOException e) {
            close();
            throw new RtiException(
                    "Cannot open the sockets of DIS"
                            + (settings.listen() == null ? "" : " on " + textOf(settings.listen())) + ": "
                            + e.getMessage() + ". To hear broadcasts, or to share a port, listen on 0.0.0.0.",
                    e);
        }
    }

    private static String textOf(InetSocketAddress address) {
        return address.getHostString() + ":" + address.getPort();
    }

    private DatagramChannel channel() throws IOException {
        DatagramChannel channel = DatagramChannel.open(StandardProtocolFamily.INET);
        open.add(channel);
        // A channel that blocks is closed by an interrupt, after which the entities could not be deactivated.
        channel.configureBlocking(false);
        return channel;
    }

    /** A unicast port is not shared, as only one of its listeners would hear anything. */
    private DatagramChannel listen(InetSocketAddress address) throws IOException {
        InetAddress host = address.getAddress();
        DatagramChannel channel = channel()
                .setOption(StandardSocketOptions.SO_REUSEADDR, host.isAnyLocalAddress() || host.isMulticastAddress())
                .setOption(StandardSocketOptions.SO_RCVBUF, BUFFER_BYTES)
                .bind(host.isMulticastAddress() ? new InetSocketAddress(address.getPort()) : address);
        if (host.isMulticastAddress()) {
            channel.join(host, requireNonNull(settings.network()));
        }
        channel.register(requireNonNull(selector), SelectionKey.OP_READ);
        return channel;
    }

    private DatagramChannel openSender() throws IOException {
        boolean staysHere =
                settings.send().stream().allMatch(each -> each.getAddress().isLoopbackAddress());
        DatagramChannel channel = channel()
                .setOption(StandardSocketOptions.SO_BROADCAST, true)
                .setOption(StandardSocketOptions.SO_SNDBUF, BUFFER_BYTES)
                .bind(staysHere ? new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0) : null);
        return settings.network() == null
                ? channel
                : channel.setOption(StandardSocketOptions.IP_MULTICAST_IF, settings.network())
                        .setOption(StandardSocketOptions.IP_MULTICAST_TTL, settings.hops());
    }

    /** An address that fails does not cost the others their datagram. */
    public void send(byte[] bytes) {
        RtiException failure = null;
        for (InetSocketAddress address : settings.send()) {
            try {
                if (requireNonNull(out).send(ByteBuffer.wrap(bytes), address) == 0) {
                    throw new IOException("the socket's buffer is full");
                }
            } catch (IOException e) {
                failure = failure("send to " + textOf(address), e);
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Passes on the datagrams that wait, except this federate's own. The buffer is used again. */
    public void receive(Consumer<ByteBuffer> reader) {
        try {
            for (int count = 0;
                    in != null
                            && count < MOST_IN_POLL
                            && in.receive(datagram.clear()) instanceof InetSocketAddress source;
                    count++) {
                if (!isOwn(source)) {
                    reader.accept(datagram.flip());
                }
            }
        } catch (IOException e) {
            throw failure("receive", e);
        }
    }

    private boolean isOwn(InetSocketAddress source) throws IOException {
        return out != null
                && source.getPort() == out.socket().getLocalPort()
                && NetworkInterface.getByInetAddress(source.getAddress()) != null;
    }

    public void await(Duration longest) {
        try {
            selector.select(key -> {}, Math.max(1, longest.toMillis()));
        } catch (IOException e) {
            throw failure("wait", e);
        }
    }

    private static RtiException failure(String what, IOException cause) {
        return new RtiException(
                cause instanceof ClosedChannelException
                        ? RtiException.Reason.CONNECTION_LOST
                        : RtiException.Reason.REFUSED,
                "DIS cannot " + what + ": " + cause,
                cause);
    }

    @Override
    public void close() {
        for (Closeable each : open) {
            try {
                each.close();
            } catch (IOException e) {
                LOG.log(System.Logger.Level.WARNING, "A socket of DIS has not closed: " + e);
            }
        }
    }
}
