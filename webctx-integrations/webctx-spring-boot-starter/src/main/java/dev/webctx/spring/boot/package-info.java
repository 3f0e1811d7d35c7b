/** webctx for Spring Boot 3.5 and 4. See {@link dev.webctx.spring.boot.WebContextAutoConfiguration}. */
@NullMarked
package dev.webctx.spring.boot;

import org.jspecify.annotations.NullMarked;
