package dev.webctx.github;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.WebContextException;
import dev.webctx.common.json.Json;
import dev.webctx.spi.Response;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One repository's part of the API. A {@linkplain Api#isGuarded() guarded} token is used here only once GitHub has said
 * that the repository is public. That is asked on first use, which must not be concurrent.
 */
final class Repository {
    private record Access(Api api, String path) {}

    private final Api api;
    private final String name;
    private volatile @Nullable Access access;

    Repository(Api api, String name) {
        this.api = api;
        this.name = name;
    }

    boolean hasToken() {
        return api.hasToken();
    }

    boolean mayBePrivate() {
        return api.hasToken() && !api.isGuarded();
    }

    /** Returns this repository for a request that reaches into others, of which nothing is known. */
    Repository withOthers() {
        return api.isGuarded() ? new Repository(api.anonymous(), name) : this;
    }

    JsonNode get(String path) {
        return find(path).orElseThrow(api::notFound);
    }

    /** Returns an object that must exist and have the field. */
    JsonNode get(String path, String field) {
        JsonNode object = get(path);
        if (!object.has(field)) {
            throw Api.unexpectedReply();
        }
        return object;
    }

    Optional<JsonNode> find(String path) {
        return access().api.find(access().path + path);
    }

    Optional<Response> download(String path) {
        return access().api.download(access().path + path);
    }

    Pages pages(String path) {
        return access().api.pages(access().path + path);
    }

    Pages requiredPages(String path) {
        return access().api.requiredPages(access().path + path);
    }

    Api.Reply page(String path) {
        return access().api.page(access().path + path);
    }

    WebContextException notFound() {
        return api.notFound();
    }

    private Access access() {
        Access known = access;
        if (known == null) {
            known = api.isGuarded() ? ifPublic() : new Access(api, "/repos/" + name);
            access = known;
        }
        return known;
    }

    private Access ifPublic() {
        JsonNode about = api.findToCheck("/repos/" + name).orElseThrow(api::notFound);
        if (about.path("private").asBoolean(false)) {
            throw api.notFound();
        }
        // Under its present name a renamed repository needs no redirect, and so keeps the token's higher limit.
        String present = Json.text(about.path("full_name"));
        String path = "/repos/" + (present.matches("\\w[\\w-]*/(?!\\.+$)[\\w.-]+") ? present : name);
        return new Access(about.path("private").isBoolean() ? api : api.anonymous(), path);
    }
}
