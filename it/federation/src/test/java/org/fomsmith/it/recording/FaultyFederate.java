package org.fomsmith.it.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.CallbackModel;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.NullFederateAmbassador;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.ResignAction;
import hla.rti1516e.RtiFactory;
import hla.rti1516e.exceptions.RTIexception;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** A federate on the standard API alone, with one fault in each of its tanks but one. It runs with no class of Fomsmith's on its class path, and answers no request. */
final class FaultyFederate {
    private static final HexFormat HEX = HexFormat.of();
    private static final String ARTICULATED_PART = "00000000" + "00010000" + "3fc00000";

    private final RTIambassador rti;
    private final ObjectClassHandle tanks;
    private final InteractionClassHandle fires;
    private final Map<String, ObjectInstanceHandle> objects = new HashMap<>();

    private FaultyFederate(RTIambassador rti) throws RTIexception {
        this.rti = rti;
        this.tanks = rti.getObjectClassHandle("HLAobjectRoot.Entity.Tank");
        this.fires = rti.getInteractionClassHandle("HLAinteractionRoot.Fire");
        AttributeHandleSet attributes = rti.getAttributeHandleSetFactory().create();
        for (String name :
                List.of("Parts", "TurretAzimuth", "GunElevation", "Force", "Rounds", "Marking", "Kinematics")) {
            attributes.add(rti.getAttributeHandle(tanks, name));
        }
        rti.publishObjectClassAttributes(tanks, attributes);
        rti.publishInteractionClass(fires);
    }

    public static void main(String[] args) throws RTIexception {
        RTIambassador rti =
                ServiceLoader.load(RtiFactory.class).findFirst().orElseThrow().getRtiAmbassador();
        rti.connect(new NullFederateAmbassador(), CallbackModel.HLA_EVOKED);
        rti.joinFederationExecution("faulty", "plain", args[0]);
        FaultyFederate federate = new FaultyFederate(rti);
        federate.tank("Empty");
        for (int round = 0; round < 80; round++) {
            federate.send(round);
            rti.evokeMultipleCallbacks(0.1, 0.2);
        }
        rti.resignFederationExecution(ResignAction.DELETE_OBJECTS);
        rti.disconnect();
    }

    private void send(int round) throws RTIexception {
        update("Swapped", "Parts", "01000000" + ARTICULATED_PART, now());
        update("Wide", "TurretAzimuth", HEX.toHexDigits(Double.doubleToLongBits(0.1)), now());
        update("Counted", "Parts", "0000000c" + ARTICULATED_PART, now());
        update("Tiny", "GunElevation", "0000c03f", now());
        update("Unlisted", "Force", "09", now());
        update("Stuck", "Rounds", "0001", "12345678\0");
        // It stands still by its velocity, and is 50 m further each time.
        update(
                "Jumper",
                "Kinematics",
                HEX.toHexDigits(Double.doubleToLongBits(50.0 * round)) + "00".repeat(64) + "02" + "00".repeat(7),
                now());
        update("Sound", "Rounds", "0001", now());
        if (round == 20) {
            update("Deaf", "Marking", "41".repeat(11), now());
        }
        ParameterHandleValueMap fire = rti.getParameterHandleValueMapFactory().create(1);
        fire.put(rti.getParameterHandle(fires, "Quantity"), HEX.parseHex("0001"));
        rti.sendInteraction(fires, fire, "fire!".getBytes(UTF_8));
    }

    private static String now() {
        return "%08X\0".formatted((int) (System.currentTimeMillis() % 3_600_000 * (1L << 31) / 3_600_000) << 1);
    }

    private ObjectInstanceHandle tank(String name) throws RTIexception {
        if (!objects.containsKey(name)) {
            objects.put(name, rti.registerObjectInstance(tanks, name));
        }
        return objects.get(name);
    }

    private void update(String name, String attribute, String hex, String tag) throws RTIexception {
        AttributeHandleValueMap values = rti.getAttributeHandleValueMapFactory().create(1);
        values.put(rti.getAttributeHandle(tanks, attribute), HEX.parseHex(hex));
        rti.updateAttributeValues(tank(name), values, tag.getBytes(UTF_8));
    }
}
