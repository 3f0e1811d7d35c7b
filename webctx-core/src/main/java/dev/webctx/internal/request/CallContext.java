package dev.webctx.internal.request;

import dev.webctx.common.url.Urls;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.spi.Request;
import java.net.URI;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What all requests of one search, read or map share, whichever provider makes them. Thread-safe. */
public final class CallContext {
    private final Deadline deadline;
    private final UrlScope scope;
    private final @Nullable URI login;
    private final ByteBudget.@Nullable Lease memory;
    private final Set<URI> visited = ConcurrentHashMap.newKeySet();

    CallContext(Deadline deadline, UrlScope scope, @Nullable URI asked, ByteBudget.@Nullable Lease memory) {
        this.deadline = deadline;
        this.scope = scope;
        this.login = asked != null && Urls.hasUserInfo(asked) ? asked : null;
        this.memory = memory;
    }

    public Deadline deadline() {
        return deadline;
    }

    public UrlScope scope() {
        return scope;
    }

    /** Requires the URL to be in scope, and notes it. */
    public void visit(URI url) {
        scope.require(url);
        visited.add(url);
    }

    /** Returns the URLs that the outcome depends on. */
    public Set<URI> visited() {
        return Set.copyOf(visited);
    }

    /** Returns whether the URL that was asked for held a user name or a password. */
    public boolean hasLogin() {
        return login != null;
    }

    /** Adds the user and password of the URL that was asked for, within its origin. */
    Request authorized(Request request) {
        return Optional.ofNullable(login)
                .filter(url -> Urls.origin(url).equals(Urls.origin(request.url())))
                .flatMap(Urls::basicAuthorization)
                .map(value -> request.secretHeader("Authorization", value))
                .orElse(request);
    }

    Optional<ByteBudget.Lease> memory() {
        return Optional.ofNullable(memory);
    }
}
