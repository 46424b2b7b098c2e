package org.fomsmith.runtime.internal.port;

/**
 * Another member of the federation.
 *
 * @param bound the earliest timestamp that it can still send, {@link TimePort#NONE} if it does not regulate, or {@link
 *     TimePort#UNKNOWN}
 */
public record Peer(String name, long bound) {}
