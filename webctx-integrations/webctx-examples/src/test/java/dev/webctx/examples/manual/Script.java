package dev.webctx.examples.manual;

import dev.webctx.WebContext;

/** The statements of a page, once compiled. */
public abstract class Script {
    protected WebContext web;

    public abstract void run() throws Exception;
}
