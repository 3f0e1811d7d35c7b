/** Metrics and traces of webctx, as Micrometer observations. Start at {@link dev.webctx.micrometer.MicrometerObserver}. */
@NullMarked
package dev.webctx.micrometer;

import org.jspecify.annotations.NullMarked;
