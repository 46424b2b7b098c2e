/** Simulations of many modules. */
@NullMarked
package org.fomsmith.bench.modules;

import org.jspecify.annotations.NullMarked;
