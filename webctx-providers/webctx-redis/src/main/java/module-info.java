import org.jspecify.annotations.NullMarked;

/** A page cache that replicas share, in Redis. */
@NullMarked
@SuppressWarnings("requires-automatic") // Jedis has a module name, but no descriptor.
module dev.webctx.redis {
    requires transitive dev.webctx.api;
    requires org.apache.commons.pool2;
    requires redis.clients.jedis;

    exports dev.webctx.redis;
}
