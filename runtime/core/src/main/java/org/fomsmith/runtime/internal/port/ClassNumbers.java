package org.fomsmith.runtime.internal.port;

import java.util.List;
import org.fomsmith.runtime.internal.store.SaveInput;

/** The present numbers of classes, by those that they had in a save. A federate may have declared them in another order since. */
public record ClassNumbers(List<Integer> objectClasses, List<Integer> interactionClasses) {
    public int readObjectClass(SaveInput in) {
        return objectClasses.get(in.readInt());
    }

    public int readInteractionClass(SaveInput in) {
        return interactionClasses.get(in.readInt());
    }
}
