package dev.webctx.github;

import dev.webctx.api.ReadOptions;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Rung;
import java.net.URI;

/**
 * Reads github.com URLs from GitHub's raw host and REST API: files, repositories, folders, issues, pull requests,
 * commits, comparisons, releases and gists. Any other URL is left to the next reader.
 *
 * <p>No key is needed. {@code GH_TOKEN} or {@code GITHUB_TOKEN} raises the API's rate limit, and reads private
 * repositories only if {@code WEBCTX_GITHUB_PRIVATE} is {@code true}. Thread-safe.
 */
public final class GitHubReader implements Reader {
    /** Creates the reader, which looks at its settings on each read. */
    public GitHubReader() {}

    @Override
    public String name() {
        return "GitHub";
    }

    @Override
    public Rung rung() {
        return Rung.NATIVE;
    }

    @Override
    public boolean picksByFragment(URI url) {
        return Address.of(url).filter(Address::picksByFragment).isPresent();
    }

    @Override
    public Reading read(URI url, ReadOptions options, Call call) {
        return Address.of(url).map(address -> read(address, call)).orElseGet(Reading::notMine);
    }

    private static Reading read(Address address, Call call) {
        Api api = new Api(call);
        Repository repository = new Repository(api, address.repository());
        return switch (address.kind()) {
            case FILE -> new Contents(address, repository, call).file();
            case FOLDER -> new Contents(address, repository, call).folder();
            case REPOSITORY -> new Contents(address, repository, call).readme();
            case ISSUE, PULL, PULL_FILES -> Reading.of(new Issues(address, repository, call).read());
            case COMMIT -> Reading.of(Commits.commit(address, repository));
            case COMPARISON -> Reading.of(Commits.comparison(address, repository));
            case RELEASE -> Reading.of(Releases.one(address, repository));
            case RELEASES -> Reading.of(Releases.list(address, repository));
            case GIST -> Reading.of(Gists.read(address, api));
        };
    }
}
