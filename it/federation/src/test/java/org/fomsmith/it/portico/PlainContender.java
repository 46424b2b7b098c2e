package org.fomsmith.it.portico;

import static java.nio.charset.StandardCharsets.UTF_8;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.CallbackModel;
import hla.rti1516e.NullFederateAmbassador;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.OrderType;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.RtiFactory;
import hla.rti1516e.TransportationTypeHandle;
import hla.rti1516e.exceptions.RTIexception;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;

/**
 * A federate on the standard API alone that owns the fuel of the unit "U" now and then. It adds one at each grant and lets go when asked.
 * Each line of its input is a command.
 */
final class PlainContender extends NullFederateAmbassador {
    private final Queue<String> commands = new ConcurrentLinkedQueue<>();
    private ObjectInstanceHandle unit;
    private int count;
    private boolean counted;
    private boolean asked;

    public static void main(String[] args) throws RTIexception {
        RTIambassador rti =
                ServiceLoader.load(RtiFactory.class).findFirst().orElseThrow().getRtiAmbassador();
        PlainContender federate = new PlainContender();
        rti.connect(federate, CallbackModel.HLA_EVOKED);
        rti.joinFederationExecution("plain", "plain", args[0]);
        Thread input = new Thread(() -> new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .forEach(federate.commands::add));
        input.setDaemon(true);
        input.start();
        federate.run(rti, input::isAlive);
    }

    private void run(RTIambassador rti, BooleanSupplier running) throws RTIexception {
        ObjectClassHandle unitClass = rti.getObjectClassHandle("HLAobjectRoot.Unit");
        AttributeHandle fuel = rti.getAttributeHandle(unitClass, "Fuel");
        AttributeHandleSet attributes = rti.getAttributeHandleSetFactory().create();
        attributes.add(fuel);
        rti.publishObjectClassAttributes(unitClass, attributes);
        rti.subscribeObjectClassAttributes(unitClass, attributes);
        while (running.getAsBoolean()) {
            rti.evokeMultipleCallbacks(0.02, 0.05);
            for (String command = commands.poll(); command != null; command = commands.poll()) {
                if (command.equals("ask")) {
                    rti.attributeOwnershipAcquisition(unit, attributes, new byte[0]);
                } else {
                    AttributeHandleValueMap values =
                            rti.getAttributeHandleValueMapFactory().create(1);
                    values.put(
                            fuel,
                            ByteBuffer.allocate(Integer.BYTES).putInt(++count).array());
                    rti.updateAttributeValues(unit, values, new byte[0]);
                    System.out.println("count " + count);
                    counted = true;
                }
            }
            // Portico can tell of a request for an attribute before it tells of the grant.
            if (counted && asked) {
                counted = false;
                asked = false;
                rti.unconditionalAttributeOwnershipDivestiture(unit, attributes);
            }
        }
    }

    @Override
    public void discoverObjectInstance(ObjectInstanceHandle object, ObjectClassHandle type, String name) {
        unit = object;
        System.out.println("discovered");
    }

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReflectInfo info) {
        values.values().forEach(bytes -> count = ByteBuffer.wrap(bytes).getInt());
    }

    @Override
    public void attributeOwnershipAcquisitionNotification(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        commands.add("count");
    }

    @Override
    public void requestAttributeOwnershipRelease(
            ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) {
        asked = true;
    }
}
