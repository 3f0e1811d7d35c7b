package dev.webctx.github;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.json.Json;
import dev.webctx.common.markdown.MarkdownText;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads files, folders and READMEs: from the raw host where it can serve, and else from the API. */
final class Contents {
    /** The API lists no more of a folder, and does not say when it stops. */
    private static final int MAX_ENTRIES = 1_000;

    private static final Pattern README = Pattern.compile("(?i)readme(?:\\.\\w+)?");
    /** The raw host serves a symbolic link as the path that it points to. */
    private static final Pattern LINK_TARGET = Pattern.compile("(?i)[\\w./@-]{1,200}\\.(?:md|markdown|rst|txt)");

    private final Address address;
    private final Repository repository;
    private final RawHost raw;
    private final Blobs blobs;
    private boolean rawHostIsLimited;

    Contents(Address address, Repository repository, Call call) {
        this.address = address;
        this.repository = repository;
        this.raw = new RawHost(call);
        this.blobs = new Blobs(address, raw, call.limits());
    }

    Reading file() {
        Place place = Place.guess(address);
        Optional<Response> file = fromRawHost(place);
        if (file.isPresent()) {
            return blobs.read(place, file.get());
        }
        if (repository.mayBePrivate() && Languages.isPdf(place.name())) {
            throw new WebContextException(
                    Reason.UNSUPPORTED,
                    "The PDF is missing or private, and only public ones can be read; check the URL");
        }
        // READMEs link to folders as if they were files. A name with an extension is not worth quota to find out.
        boolean mayBeFolder =
                place.name().lastIndexOf('.') <= 0 || address.url().getRawPath().endsWith("/");
        if (mayBeFolder || rawHostIsLimited || repository.mayBePrivate()) {
            return folder();
        }
        throw repository.notFound();
    }

    /** Reads whatever the API has at the address, which may turn out to be a file. */
    Reading folder() {
        Place guess = Place.guess(address);
        return at(guess).or(() -> onLongerRef(guess).flatMap(this::at)).orElseThrow(repository::notFound);
    }

    Reading readme() {
        Place root = new Place(address.repository(), "HEAD", "");
        Place usual = root.child("README.md");
        Optional<Page> readme = fromRawHost(usual)
                .filter(file -> !LINK_TARGET.matcher(file.text()).matches())
                .map(file -> FilePages.readme(address.page(), usual, file.text()))
                .or(() -> repository.find("/readme").flatMap(entry -> {
                    Place place = root.child(Json.text(entry.path("path")));
                    return bytes(place, entry).map(file -> FilePages.readme(address.page(), place, file.text()));
                }))
                .filter(page -> !page.markdown().isBlank());
        return readme.map(page -> Reading.of(Sections.pick(page, address).orElse(page)))
                .or(() -> at(root))
                .orElseThrow(repository::notFound);
    }

    /** With a token the API has quota to spare, so the raw host's rate limit need not end the read. */
    private Optional<Response> fromRawHost(Place place) {
        try {
            return raw.download(raw.file(place));
        } catch (WebContextException failure) {
            rawHostIsLimited = failure.reason() == Reason.RATE_LIMITED && repository.hasToken();
            if (rawHostIsLimited) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    private Optional<Reading> at(Place place) {
        return repository.find(place.contentsPath()).map(found -> {
            if (found.isArray()) {
                return Reading.of(listing(place, found));
            }
            if (!found.has("type")) {
                throw Api.unexpectedReply();
            }
            return Json.text(found.path("type")).equals("file")
                    ? blobs.read(place, bytes(place, found).orElseThrow(repository::notFound))
                    : Reading.of(reference(place, found));
        });
    }

    /** Nothing in a URL marks where a branch with slashes ends, so ask which ones start with the first segment. */
    private Optional<Place> onLongerRef(Place guess) {
        if (guess.path().isEmpty()) {
            return Optional.empty();
        }
        return among("heads", guess).or(() -> among("tags", guess));
    }

    private Optional<Place> among(String kind, Place guess) {
        return repository.find("/git/matching-refs/" + kind + "/" + Address.encodePath(guess.shortRef())).stream()
                .flatMap(Json::stream)
                .map(ref -> Json.text(ref.path("ref")).replaceFirst("^refs/" + kind + "/", ""))
                .flatMap(ref -> guess.splitAfter(ref).stream())
                .findFirst();
    }

    /** An entry holds its content only up to 1 MB. */
    private Optional<Response> bytes(Place place, JsonNode entry) {
        if (!Json.text(entry.path("encoding")).equals("base64")) {
            return repository.download(place.contentsPath());
        }
        byte[] content = Base64.getMimeDecoder().decode(Json.text(entry.path("content")));
        return Optional.of(Response.of(address.page(), 200, Map.of(), content));
    }

    private Page reference(Place place, JsonNode entry) {
        Document document = new Document(place.title());
        document.facts(
                "Type: " + Json.text(entry.path("type")),
                "Leads to: " + Json.firstText(entry, "/submodule_git_url", "/target"));
        return document.toPage(address.page());
    }

    private Page listing(Place folder, JsonNode entries) {
        Document document = new Document(folder.title());
        document.list(Json.stream(entries)
                .sorted(comparing(entry -> !isFolder(entry)))
                .map(entry -> {
                    String name = Json.text(entry.path("name"));
                    return isFolder(entry)
                            ? MarkdownText.link(name + "/", folder.child(name).onGitHub("tree"))
                            : MarkdownText.link(name, folder.child(name).onGitHub("blob"));
                })
                .toList());
        if (entries.size() >= MAX_ENTRIES) {
            document.omit("entries", "GitHub lists only the first 1,000");
        }
        Optional<Page> readme = Json.stream(entries)
                .filter(entry -> !isFolder(entry))
                .map(entry -> Json.text(entry.path("name")))
                .filter(README.asMatchPredicate())
                .min(comparing(name -> !Languages.isMarkdown(name)))
                .flatMap(name -> readmeAt(folder.child(name)));
        return readme.flatMap(page -> Sections.pick(page, address)).orElseGet(() -> {
            readme.ifPresent(document::endWith);
            return document.toPage(address.page());
        });
    }

    private Optional<Page> readmeAt(Place place) {
        return fromRawHost(place)
                .or(() -> repository.download(place.contentsPath()))
                .map(file -> FilePages.readme(address.page(), place, file.text()));
    }

    private static boolean isFolder(JsonNode entry) {
        return Json.text(entry.path("type")).equals("dir");
    }
}
