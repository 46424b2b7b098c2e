package org.fomsmith.runtime.internal.engine;

import java.util.List;
import java.util.Optional;
import org.fomsmith.runtime.internal.objects.SavedObject;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.send.Offer;

/**
 * The part of a save that has been checked against the federate, before anything is restored.
 *
 * @param offers the present publication for each saved one
 */
record SaveSummary(ClassNumbers numbers, List<Optional<Offer<?>>> offers, List<SavedObject> objects) {}
