package dev.webctx.internal.guard;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.http.HostResolver;
import dev.webctx.kit.url.Hosts;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.kit.url.Urls;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps URLs from callers, models and pages off private networks. It takes URLs from {@link Urls}. */
public final class AddressGuard {

    private final HostResolver resolver;
    private final Predicate<InetAddress> isPrivate;
    private final Predicate<URI> proxied;
    private final UrlScope privateAllowed;

    public AddressGuard(
            HostResolver resolver, Predicate<InetAddress> isPrivate, Predicate<URI> proxied, UrlScope privateAllowed) {
        this.resolver = resolver;
        this.isPrivate = isPrivate;
        this.proxied = proxied;
        this.privateAllowed = privateAllowed;
    }

    /**
     * Lets webctx itself contact the URL, or throws.
     *
     * @return the address that the request must go to, if the verdict rests on a lookup
     */
    public @Nullable InetAddress check(URI url) {
        return privateAllowed.allows(url) ? null : requirePublic(url);
    }

    /** Checks a file such as robots.txt, which may be private wherever a path of its origin may. */
    public @Nullable InetAddress checkSiteFile(URI url) {
        return privateAllowed.allowsOrigin(url) ? null : requirePublic(url);
    }

    /** Returns whether the application lets webctx contact the URL even at a private address. */
    public boolean allowsPrivate(URI url) {
        return privateAllowed.allows(url);
    }

    /** Returns whether the URL passes {@link #check} even where no private address is allowed. */
    public boolean isPublic(URI url) {
        try {
            requirePublic(url);
            return true;
        } catch (WebContextException privateOrUnknown) {
            return false;
        }
    }

    /** Returns whether the URL passes {@link #check} only because private addresses are allowed. */
    public boolean reachesAsPrivate(URI url) {
        return allowsPrivate(url) && !isPublic(url);
    }

    /** Returns whether a hosted service may see the URL. No setting widens this. */
    public boolean mayShare(URI url) {
        return !UrlCredentials.holds(url) && !PrivateHosts.looksPrivate(Urls.host(url)) && isPublic(url);
    }

    public static WebContextException unknownHost(String host) {
        return new WebContextException(Reason.FAILED, "Unknown host " + host + "; check the URL and the network");
    }

    private @Nullable InetAddress requirePublic(URI url) {
        String host = Urls.host(url);
        boolean needsLookup = !Hosts.isAddress(host) && !PrivateHosts.isLoopback(host);
        List<InetAddress> addresses = needsLookup ? lookUp(host) : List.of();
        // Sandboxes often have a proxy and no outside DNS.
        if (needsLookup && addresses.isEmpty() && !proxied.test(url)) {
            throw unknownHost(host);
        }
        // A host with no address is judged by how it is written.
        if (addresses.isEmpty()
                ? !PrivateHosts.couldBePublic(host)
                : addresses.stream().anyMatch(isPrivate)) {
            throw new WebContextException(
                    Reason.REFUSED,
                    host + " is not a public address; to reach it, allow private addresses"
                            + " (--allow-private, or allowPrivateAddresses in Java)");
        }
        return addresses.isEmpty() ? null : addresses.get(0);
    }

    private List<InetAddress> lookUp(String host) {
        try {
            return resolver.resolve(host);
        } catch (UnknownHostException unknown) {
            return List.of();
        }
    }
}
