/** webctx for Spring AI 1.1 and 2.0. Start with {@link dev.webctx.spring.ai.WebToolAdvisor}. */
@NullMarked
package dev.webctx.spring.ai;

import org.jspecify.annotations.NullMarked;
