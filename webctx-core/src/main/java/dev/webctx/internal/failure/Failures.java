package dev.webctx.internal.failure;

import static java.util.stream.Collectors.joining;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;

/** Makes the one exception that callers know. */
public final class Failures {
    private Failures() {}

    /** Returns the failure that stands for whatever a provider threw. */
    public static WebContextException of(Throwable fault) {
        if (fault instanceof WebContextException failure) {
            return failure;
        }
        if (fault instanceof CompletionException && fault.getCause() != null) {
            return of(fault.getCause());
        }
        if (fault instanceof OutOfMemoryError) {
            return new WebContextException(
                    Reason.TOO_LARGE, "The content does not fit in memory; give the JVM a larger heap", fault);
        }
        return new WebContextException(Reason.FAILED, "Unexpected " + fault, fault);
    }

    /**
     * Returns the failure for a fault on another thread, with that thread's frames and then the current thread's. It is a
     * copy, since several callers may share the fault.
     */
    public static WebContextException withCurrentFrames(Throwable fault) {
        WebContextException failure = of(fault);
        WebContextException copy = failure.getCause() == null
                ? failure.summingUp(failure.getMessage(), failure.attempts())
                : new WebContextException(failure.reason(), failure.getMessage(), failure.getCause());
        copy.setStackTrace(Stream.concat(Stream.of(failure.getStackTrace()), Stream.of(copy.getStackTrace()))
                .toArray(StackTraceElement[]::new));
        for (Throwable suppressed : failure.getSuppressed()) {
            copy.addSuppressed(suppressed);
        }
        return copy;
    }

    /** Returns each provider's failure after its name, on one line. */
    public static String list(Map<String, WebContextException> failures) {
        return failures.entrySet().stream()
                .map(entry -> "%s (%s): %s"
                        .formatted(
                                entry.getKey(),
                                entry.getValue().reason().code(),
                                entry.getValue().getMessage().replaceFirst("\\.$", "")))
                .collect(joining(". "));
    }

    /** Returns the last attempt's kind of failure, with a message that tells of all attempts and ends in the advice. */
    public static WebContextException ofLast(Map<String, WebContextException> attempts, String advice) {
        WebContextException last = List.copyOf(attempts.values()).get(attempts.size() - 1);
        return attempts.size() == 1 && advice.isEmpty() ? last : last.summingUp(list(attempts) + advice, attempts);
    }

    public static WebContextException noReaderFor(String mediaType, byte[] body) {
        String advice = UnreadFormats.advice(mediaType, body);
        String content = mediaType.isEmpty() ? "this content" : "this " + Texts.abbreviate(mediaType, 80) + " content";
        return new WebContextException(Reason.UNSUPPORTED, "No reader takes " + content + "; " + advice);
    }

    public static WebContextException tooManyRedirects(int limit) {
        return new WebContextException(
                Reason.FAILED,
                "More than " + limit + " redirects, so the page may need a login or cookies; use another source");
    }
}
