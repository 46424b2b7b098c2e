/** What a federate says about its RTI, and what it hears when that fails. */
@NullMarked
package org.fomsmith.runtime.rti;

import org.jspecify.annotations.NullMarked;
