/** Support for JUnit 5 tests of federates. JUnit is needed only by those who use this package. */
@NullMarked
package org.fomsmith.rti.embedded.junit;

import org.jspecify.annotations.NullMarked;
