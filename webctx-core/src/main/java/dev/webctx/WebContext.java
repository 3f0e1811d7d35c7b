package dev.webctx;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Crawl;
import dev.webctx.api.CrawlOptions;
import dev.webctx.api.Limits;
import dev.webctx.api.MapOptions;
import dev.webctx.api.OriginHeader;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResults;
import dev.webctx.api.SiteMap;
import dev.webctx.api.WebContextException;
import dev.webctx.http.HostResolver;
import dev.webctx.http.RequestEvent;
import dev.webctx.http.Transport;
import dev.webctx.index.WebIndex;
import dev.webctx.internal.WebOperations;
import dev.webctx.internal.crawl.CrawlResults;
import dev.webctx.internal.crawl.KnownPages;
import dev.webctx.internal.guard.PrivateAddresses;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.index.ContextIndex;
import dev.webctx.internal.settings.Credentials;
import dev.webctx.internal.task.SharedSources;
import dev.webctx.internal.task.WebTask;
import dev.webctx.observe.OperationObserver;
import dev.webctx.spi.Embedder;
import dev.webctx.spi.PageStore;
import dev.webctx.spi.Provider;
import dev.webctx.tools.Budget;
import dev.webctx.tools.TaskOptions;
import dev.webctx.tools.WebTools;
import java.net.InetAddress;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Live web context: search several providers as one, read a URL as markdown, and map or crawl a site.
 *
 * <pre>{@code
 * try (WebContext web = WebContext.create()) {
 *     SearchResults results = web.search("jdk httpclient timeout");
 *     Page page = web.read("https://docs.example.com/guide");
 *     SiteMap site = web.map("https://docs.example.com");
 * }
 * }</pre>
 *
 * <p>A context is thread-safe and meant to live long: it holds the connections, the page cache and the providers'
 * state. Its methods block, return by their deadline, and end at once when the thread is interrupted, leaving it
 * interrupted. They fail with {@link WebContextException}, whose reason says why and whose message says what to do.
 */
public final class WebContext implements AutoCloseable {
    private final ContextComponents components;
    private final Scope ownScope;
    private final UrlScope scope;
    private final SharedSources sharedSources =
            new SharedSources(Runtime.getRuntime().maxMemory() / 16);
    private final WebOperations operations;

    private WebContext(Builder builder) {
        components = new ContextComponents(builder);
        operations = components.operations;
        ownScope = builder.scope;
        scope = ownScope.urlScope();
    }

    /** Returns a context with the providers on the class or module path, keys from the environment, and defaults. */
    public static WebContext create() {
        return builder().build();
    }

    /** Returns a builder that starts from what {@link #create()} uses. */
    public static Builder builder() {
        return new Builder();
    }

    /** Searches with the {@linkplain SearchOptions#defaults() default options}. */
    public SearchResults search(String query) {
        return search(query, SearchOptions.defaults());
    }

    /**
     * Asks all providers that are ready at once, and fuses their lists. No hits is an empty result.
     *
     * @throws WebContextException if no provider answered, or the query is blank or longer than 2,000 characters
     */
    public SearchResults search(String query, SearchOptions options) {
        return operations.search(query, options, scope);
    }

    /** Reads with the {@linkplain ReadOptions#defaults() default options}. */
    public Page read(String url) {
        return read(url, ReadOptions.defaults());
    }

    /**
     * Reads a URL as markdown, by the cheapest reader that can.
     *
     * @param url an http or https URL, in any form that a browser takes
     * @throws WebContextException if there is no page to give; a bot challenge or an empty shell is never content
     */
    public Page read(String url, ReadOptions options) {
        return operations.read(url, options, scope);
    }

    /** Maps with the {@linkplain MapOptions#defaults() default options}. */
    public SiteMap map(String url) {
        return map(url, MapOptions.defaults());
    }

    /**
     * Lists the pages under a URL. When a limit on count or time ends it early, the map says so.
     *
     * @throws WebContextException if nothing could be learned about the site
     */
    public SiteMap map(String url, MapOptions options) {
        return operations.map(url, options, scope);
    }

    /** Crawls with the {@linkplain CrawlOptions#defaults() default options}. */
    public Crawl crawl(String url) {
        return crawl(url, CrawlOptions.defaults());
    }

    /**
     * Starts to read every page under a URL, as robots.txt allows, and returns at once. A page that cannot be read is one
     * failure among the results. Close the crawl when done with it.
     *
     * @throws WebContextException if the URL is not valid or is out of scope
     */
    public Crawl crawl(String url, CrawlOptions options) {
        return new CrawlResults(operations.crawl(url, options, KnownPages.NONE, scope));
    }

    /**
     * Returns the index, to add sites to it or search its passages. {@link #search}, {@link #read} and the tools use it by
     * themselves.
     *
     * @throws IllegalStateException if the context was built with no index
     */
    public WebIndex index() {
        ContextIndex index = operations.index();
        if (index == null) {
            throw new IllegalStateException("This context has no index; name one with Builder.index or WEBCTX_INDEX");
        }
        return index.publicView(operations::crawl, scope);
    }

    /** Starts a task with the {@linkplain TaskOptions#defaults() default options}. */
    public WebTools newTask(Scope scope, Budget budget) {
        return newTask(scope, budget, TaskOptions.defaults());
    }

    /**
     * Starts a task: the three verbs as tools for a model, for one user question. Its deadline runs from now. A task is
     * cheap and needs no closing.
     *
     * @param scope what the model may touch, as far as this context's own scope allows
     */
    public WebTools newTask(Scope scope, Budget budget, TaskOptions options) {
        return new WebTask(
                operations.withHeaders(options.headers()), ownScope.narrowedTo(scope), budget, options, sharedSources);
    }

    /**
     * Ends the calls under way and all later ones with {@link Reason#FAILED}, and frees threads and connections. It closes
     * the {@link AutoCloseable} providers that it found by itself, but none that was added in the builder.
     */
    @Override
    public void close() {
        components.close();
    }

    /** Builds a {@link WebContext}. Not thread-safe. Later changes do not reach a context that is already built. */
    public static final class Builder {
        final List<Provider> providers = new ArrayList<>();
        final Map<String, String> credentials = new HashMap<>();
        final Map<String, String> settings = new HashMap<>();
        final Map<String, Double> weights = new HashMap<>();
        final List<OperationObserver> observers = new ArrayList<>();
        final List<Consumer<RequestEvent>> listeners = new ArrayList<>();
        final List<Function<Credentials, OriginHeader>> headers = new ArrayList<>();
        boolean discoverProviders = true;
        boolean useEnvironment = true;
        Scope scope = Scope.publicWeb();
        Limits limits = Limits.defaults();
        UrlScope privateAllowed = UrlScope.NONE;
        Clock clock = Clock.systemUTC();
        Predicate<InetAddress> isPrivateAddress = PrivateAddresses::contains;
        HostResolver resolver = host -> List.of(InetAddress.getAllByName(host));

        @Nullable
        Transport transport;

        @Nullable
        String index;

        @Nullable
        Embedder embedder;

        @Nullable
        Boolean browserOn;

        BrowserOptions browser = BrowserOptions.builder().build();

        @Nullable
        PageStore pageStore;

        String userAgent = "webctx/" + Version.current();

        private Builder() {}

        /** Adds a search provider, a reader or a mapper. It replaces any other of its kind and name. */
        public Builder provider(Provider provider) {
            providers.add(requireNonNull(provider, "provider"));
            return this;
        }

        /** Sets whether providers are also found by {@link ServiceLoader}; true by default. */
        public Builder discoverProviders(boolean discover) {
            discoverProviders = discover;
            return this;
        }

        /**
         * Sets what a search provider's points are multiplied by; 1 by default.
         *
         * @throws IllegalArgumentException if the weight is not a positive number
         */
        public Builder weight(String provider, double weight) {
            if (!Double.isFinite(weight) || weight <= 0) {
                throw new IllegalArgumentException("A weight must be a positive number, but is " + weight);
            }
            weights.put(requireNonNull(provider, "provider"), weight);
            return this;
        }

        /** Sets a key by its variable's name, such as {@code BRAVE_API_KEY}. It goes before every other source. */
        public Builder credential(String variable, String key) {
            credentials.put(requireNonNull(variable, "variable"), requireNonNull(key, variable));
            return this;
        }

        /** Sets an endpoint or an opt-in by its variable's name, such as {@code WEBCTX_SEARXNG_URL}. */
        public Builder setting(String variable, String value) {
            settings.put(requireNonNull(variable, "variable"), requireNonNull(value, variable));
            return this;
        }

        /**
         * Adds a header to every request to one origin, such as the token for an intranet. It follows no redirect to
         * another origin, and the origin's pages never go to a hosted reader.
         *
         * <pre>{@code
         * builder.header("https://wiki.example.com", "Authorization", "Bearer ${WIKI_TOKEN}")
         * }</pre>
         *
         * @param value in which {@link #build()} replaces each {@code ${NAME}} by the {@linkplain #credential key} of that name
         * @throws IllegalArgumentException as {@link OriginHeader#of(String, String, String)} does
         */
        public Builder header(String origin, String name, String value) {
            OriginHeader written = OriginHeader.of(origin, name, value);
            headers.add(keys -> OriginHeader.of(origin, name, keys.expand(value, "the header " + written)));
            return this;
        }

        /**
         * Adds a header whose value comes from a {@linkplain OriginHeader#of(String, String, Supplier) supplier}, so that a
         * token can be renewed. All its values must stand for the same party. For each user's own token, add a header to a
         * read or a task.
         *
         * @throws IllegalArgumentException if the origin or the name is not valid
         */
        public Builder header(String origin, String name, Supplier<String> value) {
            OriginHeader header = OriginHeader.of(origin, name, value);
            headers.add(keys -> header);
            return this;
        }

        /** Sets whether environment variables, {@code .env.local} and the macOS Keychain count; true by default. */
        public Builder useEnvironment(boolean use) {
            useEnvironment = use;
            return this;
        }

        /** Sets the scope of every call; the public web by default. A task's own scope can only narrow it. */
        public Builder scope(Scope scope) {
            this.scope = requireNonNull(scope, "scope");
            return this;
        }

        /**
         * Keeps an {@linkplain WebContext#index() index} in a folder that is new, empty or already an index. It needs
         * webctx-lucene. By default the variable {@code WEBCTX_INDEX} names the index, if it is set.
         */
        public Builder index(Path folder) {
            return index((folder.startsWith("~") ? folder : folder.toAbsolutePath()).toString());
        }

        /**
         * Keeps an {@linkplain WebContext#index() index} at a location: a folder, or a URL such as {@code
         * https://search.example.com:9200/docs}, which needs webctx-opensearch.
         *
         * @throws IllegalArgumentException if it is blank
         */
        public Builder index(String location) {
            if (location.isBlank()) {
                throw new IllegalArgumentException("The index's location is blank; give a folder or a URL");
            }
            index = location.strip();
            return this;
        }

        /** Lets the index rank by meaning as well as by words. By default it ranks by words alone. */
        public Builder embedder(Embedder embedder) {
            this.embedder = requireNonNull(embedder, "embedder");
            return this;
        }

        /**
         * Sets whether a page that needs JavaScript is rendered in an installed Chromium, which runs the page's scripts.
         * It needs webctx-browser. By default it is off unless the variable {@code WEBCTX_BROWSER} is set.
         */
        public Builder browser(boolean on) {
            browserOn = on;
            return this;
        }

        /** Turns the {@linkplain #browser(boolean) browser} on, with options. */
        public Builder browser(BrowserOptions options) {
            browser = requireNonNull(options, "options");
            return browser(true);
        }

        /** Sets whether an installed Tesseract reads scans and pictures; by default, whether {@code WEBCTX_OCR} is true. */
        public Builder ocr(boolean on) {
            return setting("WEBCTX_OCR", Boolean.toString(on));
        }

        /** Turns {@linkplain #ocr(boolean) OCR} on for Tesseract's languages of these names, such as {@code deu}. */
        public Builder ocr(String... languages) {
            return setting("WEBCTX_OCR_LANGUAGES", String.join("+", languages)).ocr(true);
        }

        /**
         * Shares cached pages with other contexts through a store, such as that of webctx-redis. By default they are kept in
         * this context's memory alone, which is always asked first. Reads go on without a store that fails or is slow. The
         * context does not close the store.
         */
        public Builder sharedCache(PageStore store) {
            pageStore = requireNonNull(store, "store");
            return this;
        }

        /** Sets the bounds on time, size and concurrency. */
        public Builder limits(Limits limits) {
            this.limits = requireNonNull(limits, "limits");
            return this;
        }

        /**
         * Turns the address guard off within a scope, such as {@code Scope.origins("http://localhost:8080")}, or
         * everywhere with {@link Scope#publicWeb()}. Hosted services still get only public URLs.
         */
        public Builder allowPrivateAddresses(Scope where) {
            privateAllowed = where.urlScope();
            return this;
        }

        /** Turns the address guard off everywhere, or on again. Hosted services still get only public URLs. */
        public Builder allowPrivateAddresses(boolean allow) {
            privateAllowed = allow ? Scope.publicWeb().urlScope() : UrlScope.NONE;
            return this;
        }

        /** Sets the clock for retrieval times, cache ages, a failing service's rest and a task's deadline. */
        public Builder clock(Clock clock) {
            this.clock = requireNonNull(clock, "clock");
            return this;
        }

        /** Adds a listener that is told of each request when it ends, on webctx's threads. It should be quick. */
        public Builder listener(Consumer<RequestEvent> listener) {
            listeners.add(requireNonNull(listener, "listener"));
            return this;
        }

        /** Adds an observer of each verb, tool call, cache hit, paid call and request, such as webctx-micrometer's. */
        public Builder observer(OperationObserver observer) {
            observers.add(requireNonNull(observer, "observer"));
            return this;
        }

        /** Replaces the transport. To bring an {@link HttpClient}, see {@link Transport#of}. */
        public Builder transport(Transport transport) {
            this.transport = requireNonNull(transport, "transport");
            return this;
        }

        /** Replaces the lookup that the address guard makes. A request over plain http goes to the first address. */
        public Builder resolver(HostResolver resolver) {
            this.resolver = requireNonNull(resolver, "resolver");
            return this;
        }

        /**
         * Replaces the {@code User-Agent}, which by default names webctx and its version.
         *
         * @throws IllegalArgumentException if it is not one line of printable ASCII
         */
        public Builder userAgent(String userAgent) {
            if (!userAgent.matches("[!-~][ -~]*")) {
                throw new IllegalArgumentException("A User-Agent must be one line of printable ASCII");
            }
            this.userAgent = userAgent;
            return this;
        }

        /**
         * Returns the context. Nothing is loaded or contacted before its first call.
         *
         * @throws IllegalArgumentException if a {@linkplain #header(String, String, String) header} names a key that is not set
         */
        public WebContext build() {
            return new WebContext(this);
        }
    }
}
