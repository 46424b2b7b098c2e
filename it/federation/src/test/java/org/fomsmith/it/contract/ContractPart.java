package org.fomsmith.it.contract;

import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.TestedRti;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A part of the contract, with a fresh exercise for each test. A test waits for what it expects, however long the RTI takes. */
abstract class ContractPart {
    final TestedRti rti;
    Exercise exercise;

    ContractPart(TestedRti rti) {
        this.rti = rti;
    }

    @BeforeEach
    void openExercise() {
        exercise = new Exercise(rti);
    }

    @AfterEach
    void closeExercise() {
        if (exercise != null) {
            exercise.close();
        }
    }
}
