package dev.webctx.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLParameters;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.Protocol;

/**
 * Where a Redis server is and how to sign in. {@link java.net.URI} would refuse a host such as {@code redis_1}, and put the
 * password into its message.
 */
final class RedisUrl {
    private static final Pattern URL =
            Pattern.compile("(?i)redis(?<tls>s)?://(?:(?:(?<user>[^:@]*):)?(?<password>.*)@)?"
                    + "(?<host>[\\w.-]+|\\[[\\da-f:.]+])(?::(?<port>\\d{1,5}))?(?:/(?<database>\\d{1,5})?)?");
    private static final Pattern BARE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");
    private static final int MAX_PORT = 65_535;

    private final Matcher parts;

    RedisUrl(String url) {
        parts = URL.matcher(url.strip());
        if (!parts.matches() || address().getPort() < 1 || address().getPort() > MAX_PORT) {
            throw new IllegalArgumentException("Not a Redis URL; give one such as redis://localhost:6379 or"
                    + " rediss://user:password@cache.example.com:6380/0");
        }
    }

    HostAndPort address() {
        String port = parts.group("port");
        return new HostAndPort(parts.group("host"), port == null ? Protocol.DEFAULT_PORT : Integer.parseInt(port));
    }

    @SuppressWarnings("deprecation") // What replaces these TLS methods is missing from the Jedis of Spring Boot 3.4.
    JedisClientConfig clientConfig(int timeoutMillis) {
        DefaultJedisClientConfig.Builder config =
                DefaultJedisClientConfig.builder().timeoutMillis(timeoutMillis);
        String user = parts.group("user");
        if (user != null && !user.isEmpty()) {
            config.user(decode(user));
        }
        String password = parts.group("password");
        if (password != null && !password.isEmpty()) {
            config.password(decode(password));
        }
        if (parts.group("database") != null) {
            config.database(Integer.parseInt(parts.group("database")));
        }
        if (parts.group("tls") != null) {
            // Older versions of Jedis do not check the certificate's name unless told to.
            SSLParameters tls = new SSLParameters();
            tls.setEndpointIdentificationAlgorithm("HTTPS");
            config.ssl(true).sslParameters(tls);
        }
        return config.build();
    }

    private static String decode(String text) {
        return URLDecoder.decode(BARE_PERCENT.matcher(text).replaceAll("%25").replace("+", "%2B"), UTF_8);
    }
}
