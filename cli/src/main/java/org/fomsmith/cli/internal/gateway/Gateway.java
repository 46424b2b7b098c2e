package org.fomsmith.cli.internal.gateway;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.recording.internal.play.Resender;
import org.fomsmith.recording.internal.watch.Tap;

/** Two federates that pass on what each hears. Neither hears itself, so nothing comes back. */
public final class Gateway {
    /** RPR's own classes that have a PDU. Their extensions arrive as these. */
    private static final Pattern CARRIED = Pattern.compile(
            "HLAobjectRoot.BaseEntity.PhysicalEntity.(Munition|Lifeform(.Human|.NonHuman)?|Platform"
                    + "(.(Aircraft|AmphibiousVehicle|GroundVehicle|MultiDomainPlatform|Spacecraft|SubmersibleVessel|SurfaceVessel))?)"
                    + "|HLAinteractionRoot.((Fire.)?WeaponFire|(Detonation.)?MunitionDetonation|Collision|StartResume|StopFreeze|Acknowledge)");

    private final Lane toHla;
    private final Lane toDis;

    /** Each tap's Ambassador must then be ticked. */
    public Gateway(Tap hla, Tap dis, Consumer<String> warnings) {
        Set<EventClass> classes = hla.origin().catalog().select(List.of()).stream()
                .filter(type -> CARRIED.matcher(type.name()).matches())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Aliases ofDis = new Aliases();
        Aliases ofHla = new Aliases();
        toHla = new Lane(dis, publisher(hla, classes, warnings), ofDis, ofHla);
        toDis = new Lane(hla, publisher(dis, classes, warnings), ofHla, ofDis);
        hla.start(classes, toDis::pass);
        dis.start(classes, toHla::pass);
    }

    private static Resender publisher(Tap side, Set<EventClass> classes, Consumer<String> warnings) {
        Resender resender = new Resender(side.ambassador(), side.classes(), warnings);
        classes.forEach(resender::publish);
        return resender;
    }

    public String summary() {
        return "Passed " + toHla.passed() + " messages to the federation, and " + toDis.passed() + " to DIS.";
    }
}
