/** The receiving side of objects: subscriptions, reflections, requests for values and timeouts. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.receive;

import org.jspecify.annotations.NullMarked;
