/** The entities and events of the exercise. */
@NullMarked
package org.fomsmith.rti.dis.internal.exercise;

import org.jspecify.annotations.NullMarked;
