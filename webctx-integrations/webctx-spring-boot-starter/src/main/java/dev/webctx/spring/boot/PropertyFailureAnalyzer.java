package dev.webctx.spring.boot;

import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Has Spring Boot report a wrong property in a few lines, in place of a stack trace. */
final class PropertyFailureAnalyzer extends AbstractFailureAnalyzer<PropertyException> {
    @Override
    protected FailureAnalysis analyze(Throwable failure, PropertyException cause) {
        return new FailureAnalysis(
                cause.getMessage(),
                "Correct the property. The page on Spring Boot in webctx's manual lists them all.",
                cause);
    }
}
