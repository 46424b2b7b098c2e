package org.fomsmith.runtime.rti;

/** An RTI to run on, for the builder's {@code rti(...)}. The artifacts {@code fomsmith-rti-embedded} and {@code fomsmith-rti-1516e} supply them. It is not for users to implement. */
public interface RtiBackend {}
