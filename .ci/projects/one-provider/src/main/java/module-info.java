module com.example {
    requires dev.webctx.core;
}
