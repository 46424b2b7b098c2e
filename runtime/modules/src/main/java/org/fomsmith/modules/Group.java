package org.fomsmith.modules;

/** A module that does nothing but hold others. */
public final class Group extends SimModule {
    /** An empty group. */
    public Group() {}
}
