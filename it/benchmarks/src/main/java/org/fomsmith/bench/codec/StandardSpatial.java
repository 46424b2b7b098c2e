package org.fomsmith.bench.codec;

import hla.rti1516e.encoding.DataElement;
import hla.rti1516e.encoding.DecoderException;
import hla.rti1516e.encoding.EncoderFactory;
import hla.rti1516e.encoding.HLAfixedRecord;
import hla.rti1516e.encoding.HLAfloat32BE;
import hla.rti1516e.encoding.HLAfloat64BE;
import hla.rti1516e.encoding.HLAoctet;
import hla.rti1516e.encoding.HLAvariantRecord;
import java.util.Arrays;
import java.util.List;
import org.fomsmith.bench.ground.types.AccelerationVectorStruct;
import org.fomsmith.bench.ground.types.AngularVelocityVectorStruct;
import org.fomsmith.bench.ground.types.OrientationStruct;
import org.fomsmith.bench.ground.types.SpatialRVStruct;
import org.fomsmith.bench.ground.types.SpatialVariantStruct;
import org.fomsmith.bench.ground.types.VelocityVectorStruct;
import org.fomsmith.bench.ground.types.WorldLocationStruct;

/** Spatial with the standard's encoders, used at their best: one tree of elements that is built once. */
final class StandardSpatial {
    private final HLAfloat64BE[] location = new HLAfloat64BE[3];
    private final HLAfloat32BE[] reals = new HLAfloat32BE[12];
    private final HLAoctet frozen;
    private final HLAvariantRecord<HLAoctet> variant;

    StandardSpatial(EncoderFactory factory) {
        Arrays.setAll(location, i -> factory.createHLAfloat64BE());
        Arrays.setAll(reals, i -> factory.createHLAfloat32BE());
        frozen = factory.createHLAoctet((byte) 0);
        HLAfixedRecord whole = record(factory, record(factory, location), frozen);
        for (int first = 0; first < reals.length; first += 3) {
            whole.add(record(factory, Arrays.copyOfRange(reals, first, first + 3)));
        }
        variant = factory.createHLAvariantRecord(factory.createHLAoctet((byte) 4));
        variant.setVariant(factory.createHLAoctet((byte) 4), whole);
    }

    private static HLAfixedRecord record(EncoderFactory factory, DataElement... fields) {
        HLAfixedRecord record = factory.createHLAfixedRecord();
        List.of(fields).forEach(record::add);
        return record;
    }

    byte[] encode(SpatialVariantStruct spatial) {
        SpatialRVStruct value = ((SpatialVariantStruct.SpatialRVW) spatial).value();
        location[0].setValue(value.worldLocation().x());
        location[1].setValue(value.worldLocation().y());
        location[2].setValue(value.worldLocation().z());
        frozen.setValue((byte) (value.isFrozen() ? 1 : 0));
        OrientationStruct angles = value.orientation();
        set(0, angles.psi(), angles.theta(), angles.phi());
        VelocityVectorStruct v = value.velocityVector();
        set(3, v.xVelocity(), v.yVelocity(), v.zVelocity());
        AccelerationVectorStruct a = value.accelerationVector();
        set(6, a.xAcceleration(), a.yAcceleration(), a.zAcceleration());
        AngularVelocityVectorStruct w = value.angularVelocity();
        set(9, w.xAngularVelocity(), w.yAngularVelocity(), w.zAngularVelocity());
        return variant.toByteArray();
    }

    private void set(int first, float x, float y, float z) {
        reals[first].setValue(x);
        reals[first + 1].setValue(y);
        reals[first + 2].setValue(z);
    }

    SpatialVariantStruct decode(byte[] bytes) throws DecoderException {
        variant.decode(bytes);
        return new SpatialVariantStruct.SpatialRVW(new SpatialRVStruct(
                new WorldLocationStruct(location[0].getValue(), location[1].getValue(), location[2].getValue()),
                frozen.getValue() != 0,
                new OrientationStruct(get(0), get(1), get(2)),
                new VelocityVectorStruct(get(3), get(4), get(5)),
                new AccelerationVectorStruct(get(6), get(7), get(8)),
                new AngularVelocityVectorStruct(get(9), get(10), get(11))));
    }

    private float get(int index) {
        return reals[index].getValue();
    }
}
