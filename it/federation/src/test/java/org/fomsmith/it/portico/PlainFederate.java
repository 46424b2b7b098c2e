package org.fomsmith.it.portico;

import static java.nio.charset.StandardCharsets.UTF_8;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.CallbackModel;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.NullFederateAmbassador;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.OrderType;
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.ResignAction;
import hla.rti1516e.RtiFactory;
import hla.rti1516e.TransportationTypeHandle;
import hla.rti1516e.exceptions.RTIexception;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/**
 * A federate on the standard API alone, with bytes laid out by hand. It runs with no class of Fomsmith's on its class path.
 * It joins, sends the same tank and fire over and over, and prints what it hears in hexadecimal.
 */
final class PlainFederate extends NullFederateAmbassador {
    private static final HexFormat HEX = HexFormat.of();
    /** Half past the hour, absolute, and without the terminator that some peers leave out. */
    private static final byte[] TAG = "80000001plain".getBytes(UTF_8);

    private final Map<Object, String> names = new HashMap<>();

    public static void main(String[] args) throws RTIexception, IOException {
        RTIambassador rti =
                ServiceLoader.load(RtiFactory.class).findFirst().orElseThrow().getRtiAmbassador();
        PlainFederate federate = new PlainFederate();
        rti.connect(federate, CallbackModel.HLA_EVOKED);
        rti.joinFederationExecution("plain", "plain", args[0]);
        federate.run(rti);
        rti.resignFederationExecution(ResignAction.DELETE_OBJECTS);
        rti.disconnect();
    }

    private void run(RTIambassador rti) throws RTIexception, IOException {
        ObjectClassHandle tankClass = rti.getObjectClassHandle("HLAobjectRoot.Entity.Tank");
        AttributeHandle marking = rti.getAttributeHandle(tankClass, "Marking");
        AttributeHandle parts = rti.getAttributeHandle(tankClass, "Parts");
        AttributeHandleSet attributes = rti.getAttributeHandleSetFactory().create();
        attributes.addAll(List.of(marking, parts));
        rti.publishObjectClassAttributes(tankClass, attributes);
        rti.subscribeObjectClassAttributes(tankClass, attributes);

        InteractionClassHandle fireClass = rti.getInteractionClassHandle("HLAinteractionRoot.Fire");
        ParameterHandle quantity = rti.getParameterHandle(fireClass, "Quantity");
        rti.publishInteractionClass(fireClass);
        rti.subscribeInteractionClass(fireClass);
        names.put(parts, "Parts");
        names.put(rti.getParameterHandle(fireClass, "Attacker"), "Attacker");

        ObjectInstanceHandle tank = rti.registerObjectInstance(tankClass, "Plain-1");
        while (System.in.available() == 0) {
            AttributeHandleValueMap values =
                    rti.getAttributeHandleValueMapFactory().create(2);
            values.put(marking, Arrays.copyOf("PLAIN".getBytes(UTF_8), 11));
            // A count of one, the kind Attached and its padding, station 7, then the store's type.
            values.put(parts, HEX.parseHex("00000001" + "01000000" + "0007" + "020100e101020304"));
            rti.updateAttributeValues(tank, values, TAG);
            ParameterHandleValueMap fire =
                    rti.getParameterHandleValueMapFactory().create(1);
            fire.put(quantity, HEX.parseHex("ffff"));
            rti.sendInteraction(fireClass, fire, TAG);
            rti.evokeMultipleCallbacks(0.05, 0.1);
        }
    }

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReflectInfo info) {
        print(values, tag);
    }

    @Override
    public void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReceiveInfo info) {
        print(values, tag);
    }

    private void print(Map<?, byte[]> values, byte[] tag) {
        values.forEach((handle, bytes) ->
                System.out.println(names.get(handle) + " " + HEX.formatHex(bytes) + " " + new String(tag, UTF_8)));
    }
}
