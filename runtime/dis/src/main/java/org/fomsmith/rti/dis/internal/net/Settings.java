package org.fomsmith.rti.dis.internal.net;

import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/**
 * A federate's local settings.
 *
 * @param listen null for a federate that only sends
 * @param network the interface for multicast, or null where no address is one
 * @param application the site and the application of identifiers that have to be made up
 */
public record Settings(
        @Nullable InetSocketAddress listen,
        List<InetSocketAddress> send,
        @Nullable NetworkInterface network,
        int hops,
        int exercise,
        int version,
        EntityId application,
        Duration heartbeat,
        Duration timeout,
        int mostEntities) {
    private static final List<String> KEYS = List.of(
            "listen",
            "send",
            "interface",
            "ttl",
            "exercise",
            "version",
            "site",
            "application",
            "heartbeat",
            "timeout",
            "entities");
    private static final Pattern ADDRESS = Pattern.compile("(.+):(\\d{1,5})");
    private static final int LAST_NUMBER = EntityId.ANY - 1;

    /** The text is pairs such as exercise=1, with spaces, commas or semicolons between them. */
    public static Settings parse(String text) {
        Map<String, String> given = new HashMap<>();
        List<InetSocketAddress> send = new ArrayList<>();
        for (String pair : Pattern.compile("[\\s,;]+")
                .splitAsStream(text.replaceAll("\\s*=\\s*", "="))
                .filter(each -> !each.isEmpty())
                .toList()) {
            String[] parts = pair.split("=", 2);
            if (parts.length < 2 || !KEYS.contains(parts[0])) {
                throw wrong(pair, "a setting is one of " + KEYS + ", an equals sign and a value");
            } else if (parts[0].equals("send")) {
                send.add(address("send", parts[1]));
            } else if (given.put(parts[0], parts[1]) != null) {
                throw wrong(pair, parts[0] + " is given twice");
            }
        }
        InetSocketAddress listen = given.containsKey("listen") ? address("listen", given.get("listen")) : null;
        if (listen == null && send.isEmpty()) {
            throw new RtiException(
                    "DIS has no default address. Give local settings such as \"listen=127.0.0.1:3000 send=127.0.0.1:3001\".");
        }
        boolean hasGroup = Stream.concat(Stream.ofNullable(listen), send.stream())
                .anyMatch(each -> each.getAddress().isMulticastAddress());
        return new Settings(
                listen,
                send.stream().distinct().toList(),
                hasGroup ? network(given.get("interface")) : null,
                number(given, "ttl", 1, 0, 255),
                number(given, "exercise", 1, 1, 255),
                number(given, "version", 6, 6, 7),
                new EntityId(
                        number(given, "site", 1, 1, LAST_NUMBER),
                        number(
                                given,
                                "application",
                                ThreadLocalRandom.current().nextInt(10_000, LAST_NUMBER),
                                1,
                                LAST_NUMBER),
                        0),
                seconds(given, "heartbeat", "5"),
                seconds(given, "timeout", "12"),
                number(given, "entities", 20_000, 1, 1_000_000));
    }

    @SuppressWarnings("AddressSelection") // The user names one address.
    private static InetSocketAddress address(String key, String value) {
        Matcher parts = ADDRESS.matcher(value);
        int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (port < 1 || port > 0xFFFF) {
            throw wrong(key + "=" + value, "an address is a host, a colon and a port from 1 to 65535");
        }
        InetSocketAddress address = new InetSocketAddress(parts.group(1), port);
        if (!(address.getAddress() instanceof Inet4Address)) {
            throw wrong(key + "=" + value, "the host has no address of IPv4");
        }
        return address;
    }

    private static NetworkInterface network(@Nullable String name) {
        if (name == null) {
            throw new RtiException("A multicast address of DIS needs the network's name too, such as interface=eth0.");
        }
        try {
            return Optional.ofNullable(NetworkInterface.getByName(name))
                    .orElseThrow(() -> wrong("interface=" + name, "this machine has no such interface"));
        } catch (SocketException e) {
            throw new RtiException("Cannot look for the interface " + name + ": " + e.getMessage(), e);
        }
    }

    private static int number(Map<String, String> given, String key, int usual, int least, int most) {
        String value = given.getOrDefault(key, String.valueOf(usual));
        int number = value.matches("\\d{1,9}") ? Integer.parseInt(value) : -1;
        if (number < least || number > most) {
            throw wrong(key + "=" + value, "it is a number from " + least + " to " + most);
        }
        return number;
    }

    private static Duration seconds(Map<String, String> given, String key, String usual) {
        String value = given.getOrDefault(key, usual);
        Duration time = value.matches("\\d{1,6}(\\.\\d{1,3})?") ? Duration.parse("PT" + value + "S") : Duration.ZERO;
        if (time.isZero()) {
            throw wrong(
                    key + "=" + value, "it is a positive number of seconds, with up to six digits and three decimals");
        }
        return time;
    }

    private static RtiException wrong(String pair, String rule) {
        return new RtiException("Cannot use \"" + pair + "\" in the local settings of DIS: " + rule + ".");
    }
}
