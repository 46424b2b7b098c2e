/** Running federations, their locks, and joining and leaving them. */
@NullMarked
package org.fomsmith.rti.embedded.internal.federation;

import org.jspecify.annotations.NullMarked;
