/** The back end for RTIs with the Java API of HLA 1.3. */
@NullMarked
package org.fomsmith.rti.hla13;

import org.jspecify.annotations.NullMarked;
