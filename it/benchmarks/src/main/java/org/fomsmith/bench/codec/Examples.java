package org.fomsmith.bench.codec;

import org.fomsmith.bench.ground.types.AccelerationVectorStruct;
import org.fomsmith.bench.ground.types.AngularVelocityVectorStruct;
import org.fomsmith.bench.ground.types.EntityTypeStruct;
import org.fomsmith.bench.ground.types.OrientationStruct;
import org.fomsmith.bench.ground.types.SpatialRVStruct;
import org.fomsmith.bench.ground.types.SpatialVariantStruct;
import org.fomsmith.bench.ground.types.VelocityVectorStruct;
import org.fomsmith.bench.ground.types.WorldLocationStruct;
import org.fomsmith.runtime.value.Doubles;

/** The values that are encoded and sent. */
public final class Examples {
    public static final EntityTypeStruct TYPE = new EntityTypeStruct(1, 1, 225, 1, 1, 3, 0);
    static final Doubles DOUBLES = Doubles.generate(1000, Math::sqrt);
    static final String TEXT = "Thirty-two characters, \u00fcber alle";

    private Examples() {}

    /** A vehicle that moves and turns. Each number gives another position. */
    public static SpatialVariantStruct spatial(int number) {
        return new SpatialVariantStruct.SpatialRVW(new SpatialRVStruct(
                new WorldLocationStruct(3_900_000.5 + number, 300_000.25, 5_000_000.125),
                false,
                new OrientationStruct(0.1f, 0.2f, 0.3f),
                new VelocityVectorStruct(10, 11, 12),
                new AccelerationVectorStruct(0.4f, 0.5f, 0.6f),
                new AngularVelocityVectorStruct(0.01f, 0.02f, 0.03f)));
    }
}
