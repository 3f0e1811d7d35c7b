/** Brings core and every provider. */
module dev.webctx.all {
    requires transitive dev.webctx.core;
}
