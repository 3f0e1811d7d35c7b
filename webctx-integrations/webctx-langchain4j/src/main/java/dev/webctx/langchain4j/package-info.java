/** webctx for LangChain4j. Start with {@link dev.webctx.langchain4j.WebToolProvider}. */
@NullMarked
package dev.webctx.langchain4j;

import org.jspecify.annotations.NullMarked;
