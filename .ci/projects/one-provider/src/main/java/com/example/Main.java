package com.example;

import dev.webctx.WebContext;
import dev.webctx.api.WebContextException;

/** Searches with no key, so that the provider says which one it needs and nothing is sent. */
public final class Main {
    public static void main(String[] args) {
        try (WebContext web = WebContext.builder().useEnvironment(false).build()) {
            web.search("retries");
        } catch (WebContextException failure) {
            System.out.println(failure.getMessage());
        }
    }
}
