/** Builds, sends and hears interactions of classes that are known only by their names. */
@NullMarked
package org.fomsmith.rpr.internal.message;

import org.jspecify.annotations.NullMarked;
