/** What a library that keeps a standard's rules for a federate needs beyond the public API. */
@NullMarked
package org.fomsmith.runtime.internal.hooks;

import org.jspecify.annotations.NullMarked;
