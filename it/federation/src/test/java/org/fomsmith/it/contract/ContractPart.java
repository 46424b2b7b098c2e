package org.fomsmith.it.contract;

import java.util.function.Supplier;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.runtime.rti.RtiBackend;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A part of the contract, with a fresh exercise for each test. */
abstract class ContractPart {
    Exercise exercise;
    private final Supplier<RtiBackend> backend;

    ContractPart(Supplier<RtiBackend> backend) {
        this.backend = backend;
    }

    @BeforeEach
    void openExercise() {
        exercise = new Exercise(backend.get());
    }

    @AfterEach
    void closeExercise() {
        if (exercise != null) {
            exercise.close();
        }
    }
}
