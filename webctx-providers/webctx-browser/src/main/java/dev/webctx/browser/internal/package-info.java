/** Runs Chromium over the DevTools protocol, and answers its requests through webctx's own pipeline. */
@NullMarked
package dev.webctx.browser.internal;

import org.jspecify.annotations.NullMarked;
