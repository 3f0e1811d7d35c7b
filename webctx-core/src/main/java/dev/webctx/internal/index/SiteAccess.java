package dev.webctx.internal.index;

import dev.webctx.api.OriginHeader;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.concurrent.RecentMap;
import dev.webctx.internal.guard.AddressGuard;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.index.state.Audience;
import dev.webctx.internal.index.state.PageState;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.internal.request.Identity;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.kit.text.Digests;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a page only to a caller that could have fetched it: one that is allowed its address, and has the headers that it
 * came with or has been given the same page by the site. Thread-safe.
 */
final class SiteAccess {
    private static final int MAX_PROOFS = 20_000;
    static final Duration PROOF_LIFETIME = Duration.ofMinutes(10);

    /** The caller is empty for the context itself, whatever its headers' values are at the time. */
    private record Proof(String caller, URI url, String digest) {}

    private final AddressGuard guard;
    private final RequestPipeline pipeline;
    // The accounts that the context's headers have matched. They stay its own when a supplier renews a token.
    private final Set<String> ownAccounts = ConcurrentHashMap.newKeySet();
    private final Map<Proof, Instant> proofs = RecentMap.create(MAX_PROOFS);

    SiteAccess(AddressGuard guard, RequestPipeline pipeline) {
        this.guard = guard;
        this.pipeline = pipeline;
    }

    /** Returns the context as a caller, or a task of it that has these headers of its own. */
    Caller caller(List<OriginHeader> taskHeaders) {
        return new Caller(taskHeaders);
    }

    /** Whom one search, read or refresh acts for. It asks each header's supplier at most once. Thread-safe. */
    final class Caller {
        private final List<OriginHeader> taskHeaders;
        private final Identity identity;

        private Caller(List<OriginHeader> taskHeaders) {
            this.taskHeaders = taskHeaders;
            this.identity = pipeline.newCallContext(deadline(), UrlScope.NONE, null, taskHeaders)
                    .identity();
        }

        List<OriginHeader> taskHeaders() {
            return taskHeaders;
        }

        /** Returns why the caller may see nothing of the site, or null if it may. */
        @Nullable
        WebContextException refusal(SiteState site) {
            for (Audience.Origin origin : site.audience().origins()) {
                if (origin.isPrivate() && !guard.allowsPrivate(origin.folder())) {
                    return new WebContextException(
                            Reason.REFUSED,
                            "The indexed site came from a private address; to use it, allow that address"
                                    + " (--allow-private, or allowPrivateAddresses in Java)");
                }
                if (origin.withHeaders() && !hasHeaders(site, origin.folder())) {
                    return new WebContextException(
                            Reason.REFUSED,
                            "The indexed site was fetched with headers; to use it, give the context headers for its origin");
                }
            }
            return null;
        }

        /** Returns whether the caller may see every page of a site that it is not {@linkplain #refusal refused}. */
        boolean seesAll(SiteState site) {
            return !site.outdated()
                    && !site.audience().withholds()
                    && site.audience().accounts().stream().allMatch(account -> owns(site, account));
        }

        /** Returns whether the caller may have a page without asking the site. */
        boolean sees(StoredCopy copy) {
            if (copy.state().withheld()) {
                return false;
            }
            if (owns(copy.site(), copy.state().retrieval().account())) {
                return true;
            }
            Instant now = pipeline.services().clock().instant();
            return proofs.getOrDefault(proof(copy), Instant.MIN)
                    .plus(PROOF_LIFETIME)
                    .isAfter(now);
        }

        /** Notes that the site has given the caller the same page. */
        void proved(StoredCopy copy, Instant at) {
            proofs.put(proof(copy), at);
        }

        boolean owns(SiteState site, String account) {
            if (account.equals(PageState.ANYONE) || site.audience().accounts().isEmpty()) {
                return true;
            }
            boolean isContext = isContext(site);
            if (isContext && ownAccounts.contains(account)) {
                return true;
            }
            boolean matches =
                    site.audience().folders().stream().anyMatch(folder -> isAccountFor(account, site, folder));
            if (matches && isContext) {
                ownAccounts.add(account);
            }
            return matches;
        }

        /** Returns how the caller reaches a page that it has just fetched. It may look a site's host up. */
        Audience.Origin originOf(SiteState site, URI page) {
            return new Audience.Origin(
                    page, site.source().isWeb() && guard.reachesAsPrivate(page), hasHeaders(site, page));
        }

        /** Returns the account to record for a page that the context has just fetched. */
        String accountFor(SiteState site, URI page) {
            if (!hasHeaders(site, page)) {
                return PageState.ANYONE;
            }
            String account = site.audience().accounts().stream()
                    .filter(known -> isAccountFor(known, site, page))
                    .findFirst()
                    .orElseGet(() -> account(UUID.randomUUID().toString(), site, page));
            ownAccounts.add(account);
            return account;
        }

        /** Headers for the start count too, since it may lead to another origin with a cookie that they earned. */
        private boolean hasHeaders(SiteState site, URI page) {
            return site.source().isWeb() && (identity.hasHeadersFor(page) || identity.hasHeadersFor(site.url()));
        }

        private boolean isAccountFor(String account, SiteState site, URI page) {
            return account.equals(account(account.split(":", 2)[0], site, page));
        }

        private String account(String salt, SiteState site, URI page) {
            return salt + ":" + Digests.sha256(salt + identity.keyFor(List.of(site.url(), page), deadline()));
        }

        private Proof proof(StoredCopy copy) {
            String caller = isContext(copy.site()) ? "" : account("", copy.site(), copy.url());
            return new Proof(caller, copy.url(), copy.state().digest());
        }

        private boolean isContext(SiteState site) {
            List<String> origins = Stream.concat(Stream.of(site.url()), site.audience().folders().stream())
                    .map(Urls::origin)
                    .toList();
            return taskHeaders.stream()
                    .noneMatch(header -> origins.contains(Urls.origin(Urls.require(header.origin()))));
        }

        private Deadline deadline() {
            return Deadline.after(pipeline.services().limits().timeout());
        }
    }
}
