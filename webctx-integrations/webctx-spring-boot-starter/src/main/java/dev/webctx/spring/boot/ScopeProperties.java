package dev.webctx.spring.boot;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.Scope;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the properties that are lists of hosts or URLs. A message gives an entry's position, since a URL may hold a key. */
final class ScopeProperties {
    private static final String HOST = "a host name such as docs.example.com";
    private static final String URL = "a URL such as https://example.com/docs/, with no password, query or wildcard";

    private ScopeProperties() {}

    /** Returns what any of the {@code webctx.scope.*} properties allows, or the public web if none is set. */
    static Scope read(PropertyReader properties) {
        return Stream.of(
                        read(properties, "scope.hosts", Scope::hosts, HOST),
                        read(properties, "scope.domains", Scope::domains, HOST),
                        read(properties, "scope.urls", Scope::urls, URL),
                        read(properties, "scope.sources", Scope::sources, "the name of a source of the index"))
                .flatMap(Optional::stream)
                .reduce(Scope::or)
                .orElseGet(Scope::publicWeb);
    }

    /** Returns the URLs that may be on private addresses, if there are any. */
    static Optional<Scope> readPrivate(PropertyReader properties) {
        return union("allow-private-addresses", properties, Scope::urls, URL);
    }

    private static Optional<Scope> read(
            PropertyReader properties, String name, Function<String, Scope> kind, String expected) {
        // An empty variable must not open the whole web.
        if (List.of().equals(properties.list(name))) {
            throw new PropertyException(name, "is empty. Give at least one entry, or leave the property out");
        }
        return union(name, properties, kind, expected);
    }

    private static Optional<Scope> union(
            String name, PropertyReader properties, Function<String, Scope> kind, String expected) {
        List<Scope> scopes = new ArrayList<>();
        for (String entry : requireNonNullElse(properties.list(name), List.<String>of())) {
            try {
                scopes.add(kind.apply(entry));
            } catch (IllegalArgumentException refused) {
                throw new PropertyException(name + "[" + scopes.size() + "]", "must be " + expected);
            }
        }
        return scopes.stream().reduce(Scope::or);
    }
}
