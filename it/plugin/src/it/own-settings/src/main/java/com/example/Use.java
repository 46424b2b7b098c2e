package com.example;

import fleet.objects.HLAfederate;
import fleet.objects.Vessel;
import java.time.Duration;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.codec.Codecs;

public final class Use {
    public static final Codec<Duration> SECONDS =
            Codecs.INT64_BE.map("Knots", Duration::ofSeconds, Duration::toSeconds);

    private Use() {}

    static String describe(Vessel vessel, HLAfederate owner) {
        return vessel.getSpeed().toMinutes() + owner.getHLAfederateName();
    }
}
