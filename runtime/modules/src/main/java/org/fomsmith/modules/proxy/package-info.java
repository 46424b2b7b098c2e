/** Modules that stand for the federation's objects and interactions. */
@NullMarked
package org.fomsmith.modules.proxy;

import org.jspecify.annotations.NullMarked;
