package org.fomsmith.it.rpr;

import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.CallbackModel;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.NullFederateAmbassador;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.OrderType;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.ResignAction;
import hla.rti1516e.RtiFactory;
import hla.rti1516e.TransportationTypeHandle;
import hla.rti1516e.exceptions.RTIexception;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** A federate on the standard API alone, which keeps the last bytes of each member that it has subscribed to. */
final class PlainListener extends NullFederateAmbassador implements AutoCloseable {
    private final RTIambassador rti;
    private final Map<Object, String> names = new HashMap<>();
    private final Map<String, String> heard = new TreeMap<>();

    PlainListener(String federation) throws RTIexception {
        rti = ServiceLoader.load(RtiFactory.class).findFirst().orElseThrow().getRtiAmbassador();
        rti.connect(this, CallbackModel.HLA_EVOKED);
        rti.joinFederationExecution("plain", "plain", federation);
    }

    void subscribeToObjects(String className, Collection<String> attributes) throws RTIexception {
        ObjectClassHandle type = rti.getObjectClassHandle(className);
        AttributeHandleSet handles = rti.getAttributeHandleSetFactory().create();
        for (String name : attributes) {
            handles.add(rti.getAttributeHandle(type, name));
            names.put(rti.getAttributeHandle(type, name), name);
        }
        rti.subscribeObjectClassAttributes(type, handles);
    }

    void subscribeToInteractions(String className, Collection<String> parameters) throws RTIexception {
        InteractionClassHandle type = rti.getInteractionClassHandle(className);
        for (String name : parameters) {
            names.put(rti.getParameterHandle(type, name), name);
        }
        rti.subscribeInteractionClass(type);
    }

    /** What has come so far, in hexadecimal. */
    Map<String, String> heard() {
        try {
            rti.evokeMultipleCallbacks(0, 0.1);
        } catch (RTIexception e) {
            throw new IllegalStateException(e);
        }
        return heard;
    }

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReflectInfo info) {
        keep(values);
    }

    @Override
    public void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReceiveInfo info) {
        keep(values);
    }

    private void keep(Map<?, byte[]> values) {
        values.forEach((handle, bytes) -> heard.put(
                names.getOrDefault(handle, "unexpected " + handle),
                HexFormat.of().formatHex(bytes)));
    }

    @Override
    public void close() throws RTIexception {
        rti.resignFederationExecution(ResignAction.NO_ACTION);
        rti.disconnect();
    }
}
