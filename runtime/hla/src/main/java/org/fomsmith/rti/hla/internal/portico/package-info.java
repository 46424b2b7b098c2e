/** All that names Portico or reaches into it. The manual's page on Portico describes each fault that is absorbed here. It is not API. */
@NullMarked
package org.fomsmith.rti.hla.internal.portico;

import org.jspecify.annotations.NullMarked;
