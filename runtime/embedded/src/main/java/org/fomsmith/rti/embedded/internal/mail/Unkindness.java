package org.fomsmith.rti.embedded.internal.mail;

/** The setting of an RTI that delays callbacks: by up to so many polls of their receiver, chosen from a seed. */
public record Unkindness(int mostPolls, long seed) {}
