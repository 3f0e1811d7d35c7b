package dev.webctx.opensearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import javax.net.ssl.SSLContext;
import org.apache.hc.core5.ssl.SSLContexts;
import org.jspecify.annotations.Nullable;

/** How the client signs in, and which servers it trusts. Immutable. */
final class ConnectionSettings {
    static final String USER = "WEBCTX_OPENSEARCH_USER";
    static final String PASSWORD = "WEBCTX_OPENSEARCH_PASSWORD";
    static final String CA_FILE = "WEBCTX_OPENSEARCH_CA_FILE";

    private final String password;
    private final String token;
    private final String caFile;

    private ConnectionSettings(String user, String password, String caFile) {
        this.password = password;
        this.token = Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
        this.caFile = caFile;
    }

    static ConnectionSettings of(Settings settings) {
        // The name is no secret, but it may stand beside the password in a file, where only keys are looked for.
        String user = settings.option(USER).or(() -> settings.key(USER)).orElse("");
        String password = settings.key(PASSWORD).orElse("");
        if (user.isEmpty() != password.isEmpty()) {
            throw new WebContextException(
                    Reason.MISSING_CREDENTIALS,
                    "Set " + (user.isEmpty() ? USER : PASSWORD) + " too, to sign in to OpenSearch");
        }
        return new ConnectionSettings(user, password, settings.option(CA_FILE).orElse(""));
    }

    /** Returns the value of the Authorization header, or null if no user is set. */
    @Nullable
    String authorization() {
        return password.isEmpty() ? null : "Basic " + token;
    }

    /** Removes the password from a server's text, both as it was set and as it was sent. */
    String redact(String text) {
        return password.isEmpty() ? text : text.replace(token, "[redacted]").replace(password, "[redacted]");
    }

    /** Returns a context that trusts only the certificates of the CA file or, with none, those that the JVM trusts. */
    SSLContext sslContext() {
        if (caFile.isEmpty()) {
            return SSLContexts.createSystemDefault();
        }
        try (InputStream file = Files.newInputStream(Path.of(caFile))) {
            KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
            trusted.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(file)) {
                trusted.setCertificateEntry("ca-" + trusted.size(), certificate);
            }
            if (trusted.size() == 0) {
                throw new CertificateException("the file is empty");
            }
            return SSLContexts.custom().loadTrustMaterial(trusted, null).build();
        } catch (IOException | GeneralSecurityException | InvalidPathException unreadable) {
            throw new WebContextException(
                    Reason.REFUSED, "Set " + CA_FILE + " to a file of PEM certificates (" + unreadable + ")");
        }
    }
}
