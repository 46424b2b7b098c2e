package org.fomsmith.bench.federation;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.CallbackModel;
import hla.rti1516e.LogicalTime;
import hla.rti1516e.NullFederateAmbassador;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.OrderType;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.RtiFactory;
import hla.rti1516e.TransportationTypeHandle;
import hla.rti1516e.exceptions.LogicalTimeAlreadyPassed;
import hla.rti1516e.exceptions.RTIexception;
import hla.rti1516e.time.HLAfloat64Time;
import hla.rti1516e.time.HLAfloat64TimeFactory;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.BooleanSupplier;
import org.fomsmith.bench.codec.Floor;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.bench.ground.objects.GroundVehicle;
import org.fomsmith.bench.ground.types.SpatialVariantStruct;
import org.fomsmith.runtime.model.Attribute;
import org.jspecify.annotations.Nullable;

/** What a careful engineer writes on the standard API: cached handles, one map of values, the floor codec, and a table of entities. */
final class PlainFederate extends NullFederateAmbassador {
    private static final String FEDERATION = "Plain";

    private static final class Entity {
        @Nullable
        SpatialVariantStruct spatial;
    }

    private final RTIambassador rti;
    private final ObjectClassHandle vehicle;
    private final AttributeHandle spatial;
    private final AttributeHandleSet attributes;
    private final AttributeHandleValueMap values;
    private final HLAfloat64TimeFactory times;
    private final Map<ObjectInstanceHandle, Entity> entities = new HashMap<>();
    private long received;
    private double time;
    private boolean answered;

    PlainFederate(String name, boolean creates) throws RTIexception {
        rti = ServiceLoader.load(RtiFactory.class).findFirst().orElseThrow().getRtiAmbassador();
        rti.connect(this, CallbackModel.HLA_EVOKED);
        if (creates) {
            rti.createFederationExecution(FEDERATION, Ground.FOM.modules().toArray(URL[]::new));
        }
        rti.joinFederationExecution(name, name, FEDERATION);
        vehicle = rti.getObjectClassHandle("HLAobjectRoot.GroundVehicle");
        spatial = rti.getAttributeHandle(vehicle, "Spatial");
        attributes = rti.getAttributeHandleSetFactory().create();
        for (Attribute<?, ?> attribute : GroundVehicle.CLASS.members()) {
            attributes.add(rti.getAttributeHandle(vehicle, attribute.name()));
        }
        values = rti.getAttributeHandleValueMapFactory().create(1);
        times = (HLAfloat64TimeFactory) rti.getTimeFactory();
    }

    List<ObjectInstanceHandle> register(int count) throws RTIexception {
        rti.publishObjectClassAttributes(vehicle, attributes);
        List<ObjectInstanceHandle> objects = new ArrayList<>();
        while (objects.size() < count) {
            objects.add(rti.registerObjectInstance(vehicle));
        }
        return objects;
    }

    void subscribe() throws RTIexception {
        rti.subscribeObjectClassAttributes(vehicle, attributes);
    }

    void update(ObjectInstanceHandle object, SpatialVariantStruct value, byte[] tag) throws RTIexception {
        values.put(spatial, Floor.encodeSpatial(value));
        rti.updateAttributeValues(object, values, tag);
    }

    /** Takes what has arrived, and gives the number of updates so far. */
    long poll() throws RTIexception {
        rti.evokeMultipleCallbacks(0, 0.1);
        return received;
    }

    /** As {@link #poll}, but sleeps until something has arrived. */
    long awaitUpdates() throws RTIexception {
        rti.evokeCallback(1);
        return poll();
    }

    void enableTime() throws RTIexception {
        rti.enableTimeConstrained();
        awaitAnswer(false, () -> true);
        rti.enableTimeRegulation(times.makeInterval(1));
        awaitAnswer(false, () -> true);
    }

    /** Asks for the next second, or for the next message up to then, and either spins or sleeps until it is granted. */
    void advance(boolean byEvents, boolean spinning, BooleanSupplier running) throws RTIexception {
        if (byEvents) {
            requestNextMessage();
        } else {
            rti.timeAdvanceRequest(times.makeTime(++time));
        }
        awaitAnswer(spinning, running);
    }

    /** Portico takes a peer's grant in its queue for a message, and refuses that time. */
    private void requestNextMessage() throws RTIexception {
        while (true) {
            try {
                rti.nextMessageRequest(times.makeTime(time + 1));
                return;
            } catch (LogicalTimeAlreadyPassed peersGrant) {
                poll();
            }
        }
    }

    private void awaitAnswer(boolean spinning, BooleanSupplier running) throws RTIexception {
        while (!answered && running.getAsBoolean()) {
            if (spinning) {
                rti.evokeMultipleCallbacks(0, 0.1);
            } else {
                rti.evokeCallback(1);
            }
        }
        answered = false;
    }

    @Override
    public void discoverObjectInstance(ObjectInstanceHandle object, ObjectClassHandle type, String name) {
        entities.put(object, new Entity());
    }

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap reflected,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReflectInfo info) {
        Entity entity = entities.get(object);
        byte[] bytes = reflected.get(spatial);
        if (entity != null && bytes != null) {
            entity.spatial = Floor.decodeSpatial(bytes);
            received += entity.spatial.discriminant().isListed() ? 1 : 0;
        }
    }

    @Override
    public void timeConstrainedEnabled(LogicalTime<?, ?> at) {
        reach(at);
    }

    @Override
    public void timeRegulationEnabled(LogicalTime<?, ?> at) {
        reach(at);
    }

    @Override
    public void timeAdvanceGrant(LogicalTime<?, ?> at) {
        reach(at);
    }

    private void reach(LogicalTime<?, ?> at) {
        time = ((HLAfloat64Time) at).getValue();
        answered = true;
    }
}
