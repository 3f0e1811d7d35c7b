package dev.webctx.internal.transport;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.guard.PrivateHosts;
import dev.webctx.kit.url.Hosts;
import dev.webctx.kit.url.Urls;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the JVM's proxy, else the one in HTTPS_PROXY or HTTP_PROXY unless NO_PROXY says no; none for loopback.
 *
 * <p>java.net.http has no setting for a request's address, so a {@link #PINNED} one is named as its proxy. The server then
 * gets the URL in absolute form, which RFC 9112 obliges it to accept.
 */
final class EnvironmentProxySelector extends ProxySelector {
    /** Where this thread's request must go. The client asks for the proxy on the thread that sends. */
    static final ThreadLocal<InetSocketAddress> PINNED = new ThreadLocal<>();

    private final Map<String, String> environment;

    EnvironmentProxySelector(Map<String, String> environment) {
        this.environment = environment;
    }

    static boolean leadsToProxy(@Nullable ProxySelector selector, URI url) {
        return selector != null && selector.select(url).stream().anyMatch(proxy -> proxy.type() == Proxy.Type.HTTP);
    }

    @Override
    public List<Proxy> select(URI url) {
        InetSocketAddress pinned = PINNED.get();
        if (pinned != null) {
            return List.of(new Proxy(Proxy.Type.HTTP, pinned));
        }
        if (!PrivateHosts.isLoopback(Urls.host(url)) && jvmDecides(url)) {
            return ProxySelector.getDefault().select(url);
        }
        return List.of(fromEnvironment(url)
                .map(proxy -> new Proxy(
                        Proxy.Type.HTTP, InetSocketAddress.createUnresolved(Urls.host(proxy), Urls.port(proxy))))
                .orElse(Proxy.NO_PROXY));
    }

    @Override
    public void connectFailed(URI url, SocketAddress proxy, IOException failure) {
        // There is no second proxy to prefer next time.
    }

    /** Returns the header value for a proxy whose variable holds a user and a password. */
    Optional<String> authorization(URI url) {
        return jvmDecides(url) ? Optional.empty() : fromEnvironment(url).flatMap(Urls::basicAuthorization);
    }

    private static boolean jvmDecides(URI url) {
        ProxySelector jvm = ProxySelector.getDefault();
        return jvm != null && (System.getProperty(url.getScheme() + ".proxyHost") != null || leadsToProxy(jvm, url));
    }

    private Optional<URI> fromEnvironment(URI url) {
        String name = url.getScheme() + "_proxy";
        return variable(name)
                .filter(value -> !PrivateHosts.isLoopback(Urls.host(url)) && !isExempt(url))
                .map(value -> Urls.parse(value.contains("://") ? value : "http://" + value)
                        .orElseThrow(() -> new WebContextException(
                                Reason.FAILED,
                                "Set " + name.toUpperCase(Locale.ROOT)
                                        + " to an HTTP proxy, such as http://proxy:3128")));
    }

    private boolean isExempt(URI url) {
        String host = Urls.host(url);
        return Stream.of(
                        variable("no_proxy").orElse("").toLowerCase(Locale.ROOT).split("[,\\s]+"))
                .map(entry -> entry.replaceFirst("^\\*?\\.", "").replaceFirst(":" + Urls.port(url) + "$", ""))
                .anyMatch(entry -> entry.equals("*") || Hosts.isWithin(host, entry));
    }

    private Optional<String> variable(String lowerCaseName) {
        return Stream.of(lowerCaseName.toUpperCase(Locale.ROOT), lowerCaseName)
                .map(name -> environment.getOrDefault(name, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }
}
