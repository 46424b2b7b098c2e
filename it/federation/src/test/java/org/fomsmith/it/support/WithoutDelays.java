package org.fomsmith.it.support;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs a parameterized test on the RTIs that deliver at once and in order, for what rests on that or measures what a delay adds to. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@EnumSource(
        value = TestedRti.class,
        names = {"EMBEDDED", "PORTICO"})
public @interface WithoutDelays {}
