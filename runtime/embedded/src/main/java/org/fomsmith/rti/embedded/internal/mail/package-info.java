/** What waits for each federate, and what happens to it on its way. */
@NullMarked
package org.fomsmith.rti.embedded.internal.mail;

import org.jspecify.annotations.NullMarked;
