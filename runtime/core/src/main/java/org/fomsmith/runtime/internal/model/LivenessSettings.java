package org.fomsmith.runtime.internal.model;

/** What a {@code Liveness} says. Each time is in seconds, and is zero where its behaviour is off. */
public record LivenessSettings(double retryInterval, boolean answers, double heartbeat, double timeout) {
    public boolean requests() {
        return retryInterval > 0;
    }
}
