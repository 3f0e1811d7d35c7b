package dev.webctx.spring.boot;

/** A property that stops the start. It has no cause, since the messages of Spring's exceptions hold the value. */
final class PropertyException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes the name without its prefix, and the rest of a sentence that begins with the name. */
    PropertyException(String name, String problem) {
        super("The property webctx." + name + " " + problem);
    }
}
