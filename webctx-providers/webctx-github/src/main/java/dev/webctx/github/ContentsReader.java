package dev.webctx.github;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.format.SourceLanguages;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.markdown.MarkdownText;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads files, folders and READMEs: from the raw host where it can serve, and else from the API. */
final class ContentsReader {
    /** The API lists no more of a folder, and does not say when it stops. */
    private static final int MAX_ENTRIES = 1_000;

    private static final Pattern README = Pattern.compile("(?i)readme(?:\\.\\w+)?");
    /** The raw host serves a symbolic link as the path that it points to. */
    private static final Pattern LINK_TARGET = Pattern.compile("(?i)[\\w./@-]{1,200}\\.(?:md|markdown|rst|txt)");

    private final GitHubUrl target;
    private final RestClient api;
    private final RawFileClient raw;
    private final BlobReader blobs;
    private boolean rawHostIsLimited;

    ContentsReader(GitHubUrl target, RestClient api, Call call) {
        this.target = target;
        this.api = api;
        this.raw = new RawFileClient(call);
        this.blobs = new BlobReader(target, raw, call.limits());
    }

    Reading file() {
        RepositoryPath location = RepositoryPath.guess(target);
        Optional<Response> file = fromRawHost(location);
        if (file.isPresent()) {
            return blobs.read(location, file.get());
        }
        if (api.mayBePrivate() && location.extension().equals("pdf")) {
            throw new WebContextException(
                    Reason.UNSUPPORTED,
                    "The PDF is missing or private, and only public ones can be read; check the URL");
        }
        // READMEs link to folders as if they were files. A name with an extension is not worth quota to find out.
        boolean mayBeFolder = location.name().lastIndexOf('.') <= 0
                || target.url().getRawPath().endsWith("/");
        if (mayBeFolder || rawHostIsLimited || api.mayBePrivate()) {
            return folder();
        }
        throw api.notFound();
    }

    /** Reads whatever the API has at the URL, which may turn out to be a file. */
    Reading folder() {
        RepositoryPath guess = RepositoryPath.guess(target);
        return fromApi(guess)
                .or(() -> withLongerRef(guess).flatMap(this::fromApi))
                .orElseThrow(api::notFound);
    }

    Reading readme() {
        RepositoryPath root = new RepositoryPath(target.repository(), "HEAD", "");
        RepositoryPath usual = root.child("README.md");
        return fromRawHost(usual)
                .map(BlobReader::text)
                .filter(text -> !LINK_TARGET.matcher(text).matches())
                .map(text -> blobs.readme(usual, text))
                .or(() -> api.find("/readme").flatMap(entry -> readmeOf(root, entry)))
                .filter(page -> !page.markdown().isBlank())
                .map(page -> Reading.of(MarkdownSections.pick(page, target).orElse(page)))
                .or(() -> fromApi(root))
                .orElseThrow(api::notFound);
    }

    private Optional<Page> readmeOf(RepositoryPath root, JsonNode entry) {
        RepositoryPath location = root.child(Json.text(entry.path("path")));
        return bytes(location, entry).map(file -> blobs.readme(location, BlobReader.text(file)));
    }

    /** With a token the API has quota to spare, so the raw host's rate limit need not end the read. */
    private Optional<Response> fromRawHost(RepositoryPath location) {
        try {
            return raw.download(raw.file(location));
        } catch (WebContextException failure) {
            rawHostIsLimited = failure.reason() == Reason.RATE_LIMITED && api.hasToken();
            if (rawHostIsLimited) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    private Optional<Reading> fromApi(RepositoryPath location) {
        return api.find(location.contentsPath()).map(found -> {
            if (found.isArray()) {
                return Reading.of(listing(location, found));
            }
            return Json.text(RestClient.having("type", found).path("type")).equals("file")
                    ? blobs.read(location, bytes(location, found).orElseThrow(api::notFound))
                    : Reading.of(linkOrSubmodule(location, found));
        });
    }

    /** Nothing in a URL marks where a branch with slashes ends, so ask which ones start with the first segment. */
    private Optional<RepositoryPath> withLongerRef(RepositoryPath guess) {
        if (guess.path().isEmpty()) {
            return Optional.empty();
        }
        return matchingRef("heads", guess).or(() -> matchingRef("tags", guess));
    }

    private Optional<RepositoryPath> matchingRef(String kind, RepositoryPath guess) {
        return api.find("/git/matching-refs/" + kind + "/" + GitHubUrl.encodePath(guess.shortRef())).stream()
                .flatMap(Json::stream)
                .map(ref -> Json.text(ref.path("ref")).replaceFirst("^refs/" + kind + "/", ""))
                .flatMap(ref -> guess.splitAfter(ref).stream())
                .findFirst();
    }

    /** An entry holds its content only up to 1 MB. */
    private Optional<Response> bytes(RepositoryPath location, JsonNode entry) {
        if (!Json.text(entry.path("encoding")).equals("base64")) {
            return api.download(location.contentsPath());
        }
        byte[] content = Base64.getMimeDecoder().decode(Json.text(entry.path("content")));
        return Optional.of(Response.of(target.withoutFragment(), 200, Map.of(), content));
    }

    private Page linkOrSubmodule(RepositoryPath location, JsonNode entry) {
        PageWriter writer = new PageWriter(location.title());
        writer.facts(
                "Type: " + Json.text(entry.path("type")),
                "Leads to: " + Json.firstText(entry, "/submodule_git_url", "/target"));
        return writer.toPage(target.withoutFragment());
    }

    private Page listing(RepositoryPath folder, JsonNode entries) {
        PageWriter writer = new PageWriter(folder.title());
        writer.list(Json.stream(entries)
                .sorted(comparing(entry -> !isFolder(entry)))
                .map(entry -> link(folder, entry))
                .toList());
        if (entries.size() >= MAX_ENTRIES) {
            writer.omit("entries", "GitHub lists only the first 1,000");
        }
        Optional<Page> readme = Json.stream(entries)
                .filter(entry -> !isFolder(entry))
                .map(entry -> Json.text(entry.path("name")))
                .filter(README.asMatchPredicate())
                .min(comparing(name -> !SourceLanguages.isMarkdown(name)))
                .flatMap(name -> readmeAt(folder.child(name)));
        if (readme.isPresent()) {
            Optional<Page> section = MarkdownSections.pick(readme.get(), target);
            if (section.isPresent()) {
                return section.get();
            }
            writer.endWith(readme.get());
        }
        return writer.toPage(target.withoutFragment());
    }

    private Optional<Page> readmeAt(RepositoryPath location) {
        return fromRawHost(location)
                .or(() -> api.download(location.contentsPath()))
                .map(file -> blobs.readme(location, BlobReader.text(file)));
    }

    private static String link(RepositoryPath folder, JsonNode entry) {
        String name = Json.text(entry.path("name"));
        return isFolder(entry)
                ? MarkdownText.link(name + "/", folder.child(name).onGitHub("tree"))
                : MarkdownText.link(name, folder.child(name).onGitHub("blob"));
    }

    private static boolean isFolder(JsonNode entry) {
        return Json.text(entry.path("type")).equals("dir");
    }
}
