package org.fomsmith.modules;

/**
 * The four times of a message on a link, in seconds.
 *
 * @param generated when it was made, by the sender's clock
 * @param transmitted when it left, by the sender's clock
 * @param received when it arrived, by the receiver's clock
 * @param processed when it is handled, by the receiver's clock
 */
public record Transit(double generated, double transmitted, double received, double processed) {}
