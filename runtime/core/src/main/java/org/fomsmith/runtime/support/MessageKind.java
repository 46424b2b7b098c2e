package org.fomsmith.runtime.support;

/** The kinds of message for which a FOM declares a tag. */
public enum MessageKind {
    /** New values of an object's attributes. */
    UPDATE,
    /** An interaction of any class. */
    INTERACTION,
    /** The deletion of an object. */
    DELETE
}
