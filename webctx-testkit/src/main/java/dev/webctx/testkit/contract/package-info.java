/** JUnit 5 tests that every provider should pass. Extend the one for your kind of provider. */
@NullMarked
package dev.webctx.testkit.contract;

import org.jspecify.annotations.NullMarked;
