package dev.webctx.guard;

import static dev.webctx.stubs.Stubs.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Reason;
import dev.webctx.http.Transport;
import dev.webctx.stubs.StubWeb;
import java.net.http.HttpClient;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** All over a transport and a resolver in memory: nothing here is contacted or looked up. */
class AddressGuardTest {
    private final StubWeb net = new StubWeb();
    private final WebContext web = net.context().build();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "127.0.0.1",
                "127.1",
                "127.0.1",
                "2130706433",
                "0x7f000001",
                "0x7F.1",
                "0177.0.0.1",
                "017700000001",
                "127.0.0.1.",
                "１２７.０.０.１",
                "127。0。0。1",
                "%31%32%37.0.0.1",
                "0",
                "0.0.0.0",
                "10.1.2.3",
                "172.16.0.1",
                "172.31.255.255",
                "192.168.1.1",
                "169.254.169.254",
                "0xa9fea9fe",
                "100.64.0.1",
                "100.127.255.255",
                "192.0.0.192",
                "198.18.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "[::1]",
                "[::]",
                "[0:0:0:0:0:0:0:1]",
                "[::ffff:127.0.0.1]",
                "[::ffff:a00:1]",
                "[::127.0.0.1]",
                "[::ffff:0:10.0.0.1]",
                "[64:ff9b::7f00:1]",
                "[64:ff9b:1::1]",
                "[2002:a9fe:a9fe::]",
                "[2001:0:1::1]",
                "[fc00::1]",
                "[fd00:ec2::254]",
                "[fe80::1]",
                "[fe80::1%25eth0]",
                "[fec0::1]",
                "[ff02::1]",
                "localhost",
                "LOCALHOST.",
                "app.localhost",
                "example.com@127.0.0.1",
                "example.com:443@10.0.0.1",
                "127.0.0.1\\@example.com",
                "127.0.0.1#@example.com",
                "127.0.0.1?@example.com"
            })
    void refusesAPrivateHostInAnySpellingAlsoAfterARedirect(String host) {
        String url = "http://" + host + "/";
        net.redirect(
                "https://example.com/", url.replaceAll("[^ -~]+", "\0").contains("\0") ? "http://127.0.0.1/" : url);

        assertThat(failureOf(() -> web.read(url)).reason()).isEqualTo(Reason.REFUSED);
        assertThat(failureOf(() -> web.read("https://example.com/")).reason()).isEqualTo(Reason.REFUSED);
        assertThat(net.urls()).containsExactly("https://example.com/");
        assertThat(net.lookups).containsExactly("example.com");
    }

    @ParameterizedTest
    @CsvSource({
        "203.0.113.9, 203.0.113.9",
        "0xcb007109, 203.0.113.9",
        "172.32.0.1, 172.32.0.1",
        "100.128.0.1, 100.128.0.1",
        "[2001:db8::1], [2001:db8::1]",
        "[64:ff9b::cb00:7109], [64:ff9b::cb00:7109]",
        "Bücher.example., xn--bcher-kva.example"
    })
    void contactsAPublicHostInTheSpellingThatWasChecked(String host, String contacted) {
        net.page("http://" + contacted + "/", "text");

        assertThat(web.read("http://" + host).markdown()).isEqualTo("text");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "file:///etc/passwd",
                "ftp://example.com/",
                "javascript:alert(1)",
                "http://",
                "http://a b/",
                "example.com",
                ""
            })
    void refusesWhatIsNotAnHttpUrl(String url) {
        assertThat(failureOf(() -> web.read(url)).reason()).isEqualTo(Reason.REFUSED);
        assertThat(net.requests).isEmpty();
    }

    @Test
    void onePrivateAddressAmongANamesAddressesRefusesIt() {
        net.addresses.put("mixed.example.com", List.of("203.0.113.9", "::ffff:10.0.0.1"));

        assertThat(failureOf(() -> web.read("https://mixed.example.com/")).reason())
                .isEqualTo(Reason.REFUSED);
        assertThat(net.requests).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "docs.example.com, true, NOT_FOUND",
        "docs.example.com, false, FAILED",
        "db.internal, true, REFUSED",
        "printer.local, true, REFUSED",
        "intranet, true, REFUSED",
        "a.test, true, REFUSED"
    })
    void aNameThatDoesNotResolvePassesOnlyBehindAProxyAndIfItLooksPublic(String host, boolean proxied, Reason reason) {
        net.addresses.put(host, List.of());
        net.proxied = proxied;

        assertThat(failureOf(() -> web.read("https://" + host + "/")).reason()).isEqualTo(reason);
    }

    @Test
    void privateAddressesCanBeAllowedForNamedOriginsOnly() {
        net.page("http://10.0.0.5:8080/", "wiki").redirect("http://10.0.0.5:8080/out", "http://10.0.0.5:9090/");
        WebContext intranet = net.context()
                .allowPrivateAddresses(Scope.origins("http://10.0.0.5:8080"))
                .build();

        assertThat(intranet.read("http://10.0.0.5:8080/").markdown()).isEqualTo("wiki");
        assertThat(failureOf(() -> intranet.read("http://10.0.0.5:8080/out")).reason())
                .isEqualTo(Reason.REFUSED);
    }

    @Test
    void aClientThatFollowsRedirectsIsRefused() {
        HttpClient following = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();

        assertThatIllegalArgumentException().isThrownBy(() -> Transport.of(following));
    }
}
