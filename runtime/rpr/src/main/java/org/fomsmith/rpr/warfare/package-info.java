/** Fire and detonation. None of the interfaces is for users to implement. */
@NullMarked
package org.fomsmith.rpr.warfare;

import org.jspecify.annotations.NullMarked;
