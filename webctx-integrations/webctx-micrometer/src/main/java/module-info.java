import org.jspecify.annotations.NullMarked;

/** Metrics and traces of webctx, as Micrometer observations. */
@NullMarked
@SuppressWarnings("requires-transitive-automatic") // Micrometer declares no modules, and its registry is in this API.
module dev.webctx.micrometer {
    requires transitive dev.webctx.core;
    requires transitive micrometer.observation;
    requires micrometer.commons;

    exports dev.webctx.micrometer;
}
