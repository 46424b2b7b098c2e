package org.fomsmith.runtime.internal.time;

/**
 * What a time policy says. All times are in nanoseconds.
 *
 * @param integerUnit zero for floating-point time
 * @param exchangeInterval zero where every tick exchanges data with the RTI
 */
public record TimeSettings(ClockKind clock, long integerUnit, long exchangeInterval, long stallTimeout) {}
