package org.fomsmith.runtime.rti;

/** What becomes of a federate's objects and attributes when it resigns. These are the standard's six actions. */
public enum ResignAction {
    /** Its objects stay in the federation, and nobody owns its attributes. */
    UNCONDITIONALLY_DIVEST_ATTRIBUTES,
    /** Its objects are deleted. It must own no attribute of any other object. */
    DELETE_OBJECTS,
    /** It withdraws its requests for attributes. It must own none. */
    CANCEL_PENDING_OWNERSHIP_ACQUISITIONS,
    /** Its objects are deleted, and its other attributes are given up. */
    DELETE_OBJECTS_THEN_DIVEST,
    /** Its requests are withdrawn, its objects deleted and its other attributes given up. This never fails. */
    CANCEL_THEN_DELETE_THEN_DIVEST,
    /** Nothing is done. It must own no attribute. */
    NO_ACTION
}
