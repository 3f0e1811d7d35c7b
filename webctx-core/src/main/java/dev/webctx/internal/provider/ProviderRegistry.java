package dev.webctx.internal.provider;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.webctx.internal.failure.Failures;
import dev.webctx.spi.Provider;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Rung;
import dev.webctx.spi.Settings;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** A context's providers. Each kind is looked for when it is first needed, so start-up loads only what a verb uses. */
public final class ProviderRegistry implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(ProviderRegistry.class.getName());
    // A class path that cannot be read fails the same way each time it is asked.
    private static final int MAX_BROKEN = 100;

    private final List<Provider> added;
    private final boolean discover;
    private final @Nullable ClassLoader loader = Thread.currentThread().getContextClassLoader();
    private final Map<Class<?>, List<? extends Provider>> byKind = new ConcurrentHashMap<>();

    private final Queue<AutoCloseable> created = new ConcurrentLinkedQueue<>();
    private volatile boolean closed;

    public ProviderRegistry(List<Provider> added, boolean discover) {
        this.added = List.copyOf(added);
        this.discover = discover;
    }

    /** Returns the providers of a kind in their order, readers by rung. One that was added replaces a found one of its name. */
    @SuppressWarnings("unchecked") // Each kind is mapped to a list of that kind.
    public <P extends Provider> List<P> of(Class<P> kind) {
        List<P> providers = (List<P>) byKind.computeIfAbsent(kind, unused -> load(kind));
        if (closed) {
            // A call that raced with close() may just have created some.
            close();
        }
        return providers;
    }

    /** Closes the providers that were found, and so created here. Those that were added belong to the user. */
    @Override
    public void close() {
        closed = true;
        for (AutoCloseable provider = created.poll(); provider != null; provider = created.poll()) {
            try {
                provider.close();
            } catch (Exception failure) {
                if (failure instanceof InterruptedException) {
                    Thread.currentThread().interrupt();
                }
                LOG.log(
                        System.Logger.Level.WARNING,
                        "Could not close " + provider.getClass().getName(),
                        failure);
            }
        }
    }

    /** Returns what the user must do before the provider can be asked. One that cannot even say so is not ready. */
    public static Optional<String> setupNeeded(Provider provider, Settings settings) {
        try {
            return provider.setupNeeded(settings);
        } catch (RuntimeException | LinkageError broken) {
            return Optional.of(Failures.of(broken).getMessage());
        }
    }

    /** Returns, for each of the providers that is not ready, what the user must do. */
    public static String setupSteps(List<? extends Provider> providers, Settings settings) {
        return providers.stream()
                .flatMap(provider ->
                        setupNeeded(provider, settings).map(step -> "for " + provider.name() + ", " + step).stream())
                .collect(joining("; "));
    }

    private <P extends Provider> List<P> load(Class<P> kind) {
        Map<String, P> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (discover) {
            discover(kind, byName);
        }
        added.stream().filter(kind::isInstance).forEach(provider -> byName.put(provider.name(), kind.cast(provider)));
        Comparator<P> byRung = comparing(provider -> kind == Reader.class ? ((Reader) provider).rung() : Rung.NATIVE);
        return byName.values().stream()
                .sorted(byRung.thenComparingInt(Provider::order).thenComparing(provider -> !added.contains(provider)))
                .toList();
    }

    private <P extends Provider> void discover(Class<P> kind, Map<String, P> byName) {
        Iterator<P> found = ServiceLoader.load(kind, loader).iterator();
        int broken = 0;
        while (broken < MAX_BROKEN) {
            try {
                if (!found.hasNext()) {
                    return;
                }
                P provider = found.next();
                if (provider instanceof AutoCloseable closeable) {
                    created.add(closeable);
                }
                byName.putIfAbsent(provider.name(), provider);
            } catch (ServiceConfigurationError | LinkageError | RuntimeException fault) {
                LOG.log(System.Logger.Level.WARNING, "Skipped a broken {0}: {1}", kind.getSimpleName(), fault);
                broken++;
            }
        }
    }
}
