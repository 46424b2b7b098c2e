/** Makes complete entities and embedded systems, and finds entities by their identifiers. */
@NullMarked
package org.fomsmith.rpr.internal.entities;

import org.jspecify.annotations.NullMarked;
