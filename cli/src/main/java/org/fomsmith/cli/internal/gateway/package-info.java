/** Passes entities and events between DIS and a federation. */
@NullMarked
package org.fomsmith.cli.internal.gateway;

import org.jspecify.annotations.NullMarked;
