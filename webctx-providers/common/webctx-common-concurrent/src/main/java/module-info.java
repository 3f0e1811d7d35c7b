import org.jspecify.annotations.NullMarked;

/** Lets concurrent callers share one load. Internal to webctx, and outside its compatibility promise. */
@NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled after it.
module dev.webctx.common.concurrent {
    requires transitive dev.webctx.api;

    exports dev.webctx.common.concurrent to
            dev.webctx.core,
            dev.webctx.site;
}
