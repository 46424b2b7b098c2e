/** Runs the benchmarks, and turns their scores into ratios. */
@NullMarked
package org.fomsmith.bench;

import org.jspecify.annotations.NullMarked;
