package org.fomsmith.spacefom.control;

/**
 * The mode of a federation execution, as the ExCO has it.
 *
 * @since 1.1
 */
public enum Mode {
    /** The federates meet, and exchange their first data. Logical time does not move. */
    INITIALIZING,
    /** Logical time moves. */
    RUNNING,
    /** Logical time stands still, and messages without a timestamp still travel. */
    FREEZE,
    /** The execution has ended. */
    SHUTDOWN
}
