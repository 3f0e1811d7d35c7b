package dev.webctx.github;

import dev.webctx.api.ReadOptions;
import dev.webctx.kit.format.SourceLanguages;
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
        return GitHubUrl.parse(url).filter(GitHubReader::picksByFragment).isPresent();
    }

    private static boolean picksByFragment(GitHubUrl target) {
        String fragment = target.fragment();
        return switch (target.kind()) {
            case FILE ->
                LineRange.parse(fragment).isPresent()
                        || (SourceLanguages.isMarkdown(target.path()) && MarkdownSections.mayPick(fragment));
            case REPOSITORY, FOLDER -> MarkdownSections.mayPick(fragment);
            case ISSUE, PULL, PULL_FILES -> IssueReader.picks(fragment);
            case COMMIT -> target.commentId(CommitReader.COMMENT).isPresent() || DiffWriter.picks(fragment);
            case COMPARISON -> DiffWriter.picks(fragment);
            case GIST -> GistReader.picks(target);
            case RELEASE, RELEASES -> false;
        };
    }

    @Override
    public Reading read(URI url, ReadOptions options, Call call) {
        return GitHubUrl.parse(url).map(target -> read(target, call)).orElseGet(Reading::notMine);
    }

    private static Reading read(GitHubUrl target, Call call) {
        RestClient api = new RestClient(call, target.repository(), /* withToken= */ true);
        return switch (target.kind()) {
            case FILE -> new ContentsReader(target, api, call).file();
            case FOLDER -> new ContentsReader(target, api, call).folder();
            case REPOSITORY -> new ContentsReader(target, api, call).readme();
            case ISSUE, PULL, PULL_FILES -> Reading.of(new IssueReader(target, api, call).read());
            case COMMIT -> Reading.of(CommitReader.commit(target, api));
            case COMPARISON -> Reading.of(CommitReader.comparison(target, api));
            case RELEASE -> Reading.of(ReleaseReader.one(target, api));
            case RELEASES -> Reading.of(ReleaseReader.list(target, api));
            case GIST -> Reading.of(GistReader.read(target, api));
        };
    }
}
