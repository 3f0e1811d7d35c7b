package dev.webctx.opensearch;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;

/**
 * A site's write lock: a document that names its owner, and the time until which it holds. Thread-safe.
 *
 * <p>Only scripts on the server change it. They are atomic, and read the server's clock, so the writers' clocks do not
 * matter. A background thread extends the time, so the lock of a process that died expires. A writer that stalls for that
 * long has lost the lock only if another took it meanwhile; it learns so from {@link #renew}, before its next batch.
 */
final class SiteLock implements AutoCloseable {
    private static final Duration LEASE = Duration.ofSeconds(15);
    private static final Duration RENEWAL_INTERVAL = Duration.ofSeconds(4);
    private static final System.Logger LOG = System.getLogger(SiteLock.class.getName());

    // A released lock has no owner, so a renewal that arrives late cannot take it again.
    private static final String SCRIPT = """
            def lock = ctx._source;
            boolean free = lock.owner == null || lock.expires < ctx._now;
            if (lock.owner == params.owner || (params.action == 'acquire' && free)) {
              lock.owner = params.action == 'release' ? null : params.owner;
              lock.expires = ctx._now + params.lease;
            } else {
              ctx.op = 'none';
            }
            """;

    private final IndexClient client;
    private final String site;
    private final String owner = UUID.randomUUID().toString();
    private final Thread renewer = new Thread(this::keepRenewing, "webctx-opensearch-lock");

    /** Takes the lock, or fails at once if another writer has it. The index must exist. */
    SiteLock(IndexClient client, String site) {
        this.client = client;
        this.site = site;
        if (!update("acquire")) {
            throw WebContextException.temporary(
                    Reason.FAILED,
                    ("Another writer is changing %s in the index at %s; try again when it is done, or %d seconds after"
                                    + " it was killed. Searches still work")
                            .formatted(site, client.location(), LEASE.toSeconds()));
        }
        renewer.setDaemon(true);
        renewer.start();
    }

    /** Extends the lock, and fails if this writer no longer has it. */
    void renew() {
        // Any write would create a deleted index again, without its mappings.
        if (IndexSchema.check(client) == null) {
            throw new WebContextException(
                    Reason.FAILED,
                    "The index at " + client.location() + " was deleted during the run; add its sites again");
        }
        if (!update("renew")) {
            throw WebContextException.temporary(
                    Reason.FAILED,
                    "Another writer took over %s in the index at %s while this one stalled. What was stored is kept"
                            .formatted(site, client.location()));
        }
    }

    @Override
    public void close() {
        renewer.interrupt();
        boolean interrupted = Thread.interrupted();
        try {
            if (IndexSchema.check(client) != null) {
                update("release");
            }
        } catch (WebContextException failure) {
            LOG.log(System.Logger.Level.DEBUG, "The lock is left to expire: {0}", failure.getMessage());
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void keepRenewing() {
        while (true) {
            try {
                Thread.sleep(RENEWAL_INTERVAL.toMillis());
                renew();
            } catch (InterruptedException closed) {
                return;
            } catch (WebContextException failure) {
                // If the fault lasts, the writer meets it itself.
                LOG.log(System.Logger.Level.DEBUG, "The lock was not renewed: {0}", failure.getMessage());
            }
        }
    }

    /** Returns whether the script changed the lock. */
    private boolean update(String action) {
        ObjectNode request = Json.object().put("scripted_upsert", true);
        request.putObject("upsert").put(Documents.KIND, "lock");
        request.putObject("script")
                .put("source", SCRIPT)
                .putObject("params")
                .put("action", action)
                .put("owner", owner)
                .put("lease", LEASE.toMillis());
        Reply reply = client.send(
                "POST", "/_update/" + Documents.lockId(site), Map.of("retry_on_conflict", "5"), request.toString());
        return !client.require(reply).path("result").asText().equals("noop");
    }
}
