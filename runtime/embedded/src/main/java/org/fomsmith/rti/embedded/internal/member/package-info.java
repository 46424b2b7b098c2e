/** A joined federate: its declarations, its regions and its logical time. */
@NullMarked
package org.fomsmith.rti.embedded.internal.member;

import org.jspecify.annotations.NullMarked;
