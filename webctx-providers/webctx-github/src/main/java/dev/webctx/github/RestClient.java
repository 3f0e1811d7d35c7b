package dev.webctx.github;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.service.ServiceErrors;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URL;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Calls the REST API during one read, with paths below one repository or below the gists. Only this class holds the
 * token, which goes to no other host.
 *
 * <p>Unless the user has opted in to private content, the token is <em>for public content only</em>. It is then used for
 * a repository only once GitHub has said that it is public, which is asked on first use, so that must not be concurrent.
 * The reader of a gist checks the reply itself. A redirect is followed without the token.
 */
final class RestClient {
    static final String URL = "WEBCTX_GITHUB_API_URL";

    private static final String PRIVATE = "WEBCTX_GITHUB_PRIVATE";
    private static final Pattern NEXT_PAGE = Pattern.compile("rel=\"?next");

    /** A reply's JSON, its size, and whether a further page follows. */
    record Reply(JsonNode json, int bytes, boolean hasNext) {}

    /** The path that all others lie below, and the token that they may be asked for with. */
    private record Access(String root, @Nullable String token) {}

    private final Call call;
    private final String repository;
    private final String tokenVariable;
    private final @Nullable String token;
    private volatile @Nullable Access access;

    /** Takes the repository's name, or the empty string for gists. */
    RestClient(Call call, String repository, boolean withToken) {
        this.call = call;
        this.repository = repository;
        this.tokenVariable = call.settings().key("GH_TOKEN").isPresent() ? "GH_TOKEN" : "GITHUB_TOKEN";
        this.token = withToken ? call.settings().key(tokenVariable).orElse(null) : null;
    }

    /** Returns a client for a request that may lead to private content unnoticed, such as that of a fork. */
    RestClient withoutPublicOnlyToken() {
        return isPublicOnly() ? new RestClient(call, repository, /* withToken= */ false) : this;
    }

    boolean hasToken() {
        return token != null;
    }

    boolean isPublicOnly() {
        return hasToken() && !call.settings().isEnabled(PRIVATE);
    }

    boolean mayBePrivate() {
        return hasToken() && !isPublicOnly();
    }

    /** Returns the object at a path that must exist. */
    JsonNode get(String path) {
        return find(path).orElseThrow(this::notFound);
    }

    /** Returns the object at a path, or nothing if there is none. */
    Optional<JsonNode> find(String path) {
        return send(request(path)).map(RestClient::json);
    }

    /** Returns a file's bytes. */
    Optional<Response> download(String path) {
        return send(request(path).header("Accept", "application/vnd.github.raw+json"));
    }

    /** Returns the pages of a list. */
    PagedList pages(String path) {
        Request request = request(path).query("per_page", "100");
        return PagedList.fetch(call.limits().pageBytes(), number -> fetchPage(request, number));
    }

    /** Like {@link #pages}, but fails without the first page, and leaves the size of a page to the path. */
    PagedList requiredPages(String path) {
        Reply first = page(path);
        return PagedList.fetch(
                call.limits().pageBytes(), number -> number == 1 ? first : fetchPage(request(path), number));
    }

    /** Returns one page of a list. */
    Reply page(String path) {
        return reply(request(path));
    }

    /** Returns the same failure for missing and for private content, so that it does not reveal which it is. */
    WebContextException notFound() {
        String advice = mayBePrivate()
                ? "check the URL and what " + tokenVariable + " may read"
                : "check the URL. A private repository needs GH_TOKEN and " + PRIVATE + "=true";
        return new WebContextException(Reason.NOT_FOUND, "GitHub has no such page, or it is private; " + advice);
    }

    /** Returns an object that must have the field. */
    static JsonNode having(String field, JsonNode object) {
        if (!object.has(field)) {
            throw unexpectedReply();
        }
        return object;
    }

    static WebContextException unexpectedReply() {
        return new ServiceErrors("GitHub", "GH_TOKEN", URL).unexpectedReply();
    }

    private Access access() {
        Access known = access;
        if (known == null) {
            known = repository.isEmpty() ? new Access("/gists", token) : accessToRepository();
            access = known;
        }
        return known;
    }

    private Access accessToRepository() {
        if (!isPublicOnly()) {
            return new Access("/repos/" + repository, token);
        }
        // This reply says whether it is public, so the token may follow a redirect.
        JsonNode about = send(request("/repos/", repository), token, /* redirectsAnonymously= */ false)
                .map(RestClient::json)
                .filter(found -> !found.path("private").asBoolean(false))
                .orElseThrow(this::notFound);
        // Under its current name a renamed repository needs no redirect, and so keeps the token's higher limit.
        String current = Json.text(about.path("full_name"));
        String root = "/repos/" + (current.matches("\\w[\\w-]*/(?!\\.+$)[\\w.-]+") ? current : repository);
        return new Access(root, about.path("private").isBoolean() ? token : null);
    }

    /** Ends before the deadline, so that a slow page leaves time to write the pages already fetched. */
    private Reply fetchPage(Request list, int number) {
        return reply(list.query("page", String.valueOf(number))
                .timeout(call.remaining().multipliedBy(4).dividedBy(5)));
    }

    private Reply reply(Request request) {
        Response response = send(request).orElseThrow(this::notFound);
        boolean hasNext = NEXT_PAGE.matcher(response.header("Link").orElse("")).find();
        return new Reply(json(response), response.body().length, hasNext);
    }

    private Request request(String path) {
        return request(access().root, path);
    }

    private Request request(String root, String path) {
        return Request.get(call.settings().endpoint(URL, "https://api.github.com") + root + path)
                .header("Accept", "application/vnd.github+json")
                .header("X-GitHub-Api-Version", "2022-11-28");
    }

    private Optional<Response> send(Request request) {
        return send(request, access().token, access().token != null && isPublicOnly());
    }

    private Optional<Response> send(Request request, @Nullable String bearer, boolean redirectsAnonymously) {
        Request signed = bearer == null ? request : request.secretHeader("Authorization", "Bearer " + bearer);
        RestErrors errors = new RestErrors(bearer == null ? null : tokenVariable);
        Response response = call.send(signed.followOnly(target -> !redirectsAnonymously), errors::check);
        if (redirectsAnonymously && response.status() / 100 == 3) {
            // An issue may have moved to a private repository.
            return send(request, null, false);
        }
        return Optional.of(response).filter(Response::isSuccess);
    }

    private static JsonNode json(Response response) {
        JsonNode json = Json.parse(response.text());
        if (!json.isContainerNode()) {
            throw unexpectedReply();
        }
        return json;
    }
}
