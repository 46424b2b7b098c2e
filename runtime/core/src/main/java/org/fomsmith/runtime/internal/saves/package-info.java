/** Takes part in the federation's saves and restores. */
@NullMarked
package org.fomsmith.runtime.internal.saves;

import org.jspecify.annotations.NullMarked;
