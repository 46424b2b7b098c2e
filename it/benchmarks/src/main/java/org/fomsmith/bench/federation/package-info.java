/** Updates, grants, idle ticks and memory, through proxies and through a plain federate. */
@NullMarked
package org.fomsmith.bench.federation;

import org.jspecify.annotations.NullMarked;
