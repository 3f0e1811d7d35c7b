package dev.webctx.kit.url;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UrlCredentialsTest {
    private static final String SITE = "https://example.com";

    @ParameterizedTest
    @CsvSource({
        "/a?access_token=abc, /a, /a?access_token=REDACTED",
        "/a?access_key=abc&x=1, /a?x=1, /a?access_key=REDACTED&x=1",
        "/a?x=1&authkey=a/b&y=2#top, /a?x=1&y=2#top, /a?x=1&authkey=REDACTED&y=2#top",
        "/a?token=a&X-Amz-Signature=b&x, /a?x, /a?token=REDACTED&X-Amz-Signature=REDACTED&x",
        "/a;jsessionid=0A1B.node1/b?x=1, /a/b?x=1, /a;jsessionid=REDACTED/b?x=1",
        "/a?PHPSESSID=abc;x=1, /a?x=1, /a?PHPSESSID=REDACTED;x=1",
        "/a?sid=9f86d081884c7d65, /a, /a?sid=REDACTED",
        "/a?ticket=ST-1856339-aA5Yuvrxzpv8Tau1cYQ7, /a, /a?ticket=REDACTED",
        "/a?key=AIzaSyDaGmWKaJsXZHjGwISLnnamBGewQe, /a, /a?key=REDACTED",
        "/a?user%5Bpassword%5D=abc, /a, /a?user%5Bpassword%5D=REDACTED",
        "/a?t=eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln, /a, /a?t=REDACTED",
        "/a?next=%2Fb%3Faccess_token%3Dabc, /a, /a?next=REDACTED",
        "/a#access_token=abc&state=x, /a#state=x, /a#access_token=REDACTED&state=x",
        "/(S(lit3py55t21z5v55vlm25s55))/a.aspx, /a.aspx, /(S(REDACTED))/a.aspx"
    })
    void findsStripsAndRedacts(String path, String stripped, String redacted) {
        URI url = URI.create(SITE + path);

        assertThat(UrlCredentials.holds(url)).isTrue();
        assertThat(UrlCredentials.strip(url)).hasToString(SITE + stripped);
        assertThat(UrlCredentials.redact(url)).hasToString(SITE + redacted);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/story?sid=12",
                "/desk?ticket=4711",
                "/desk?ticket=HELP-104711",
                "/space?key=DOC&code=404",
                "/api?key=ArrayIndexOutOfBoundsException",
                "/talks?session=opening-keynote-2026",
                "/list?pageToken=9f86d081884c7d65",
                "/commit?id=9f86d081884c7d659a2feaa0c55ad015",
                "/search?q=access_token&token=",
                "/@scope/name#setPassword(char%5B%5D)"
            })
    void leavesAPageAlone(String path) {
        URI url = URI.create(SITE + path);

        assertThat(UrlCredentials.holds(url)).isFalse();
        assertThat(UrlCredentials.redact(url)).isEqualTo(url);
    }

    @Test
    void userInfoIsACredential() {
        URI url = URI.create("https://me:pw@example.com/a");

        assertThat(UrlCredentials.holds(url)).isTrue();
        assertThat(UrlCredentials.redact(url)).hasToString(SITE + "/a");
    }

    @Test
    void aLinkLosesItsSessionIdAndKeepsWhatOpensThePage() {
        assertThat(UrlCredentials.withoutSessionIds(URI.create(SITE + "/a;jsessionid=1?CFID=2&token=3")))
                .hasToString(SITE + "/a?token=3");
    }

    @Test
    void redactsTheUrlsInAMessage() {
        assertThat(UrlCredentials.redact("No page at \"" + SITE + "/?api_key=a$1\" or " + SITE + "/?q=$2"))
                .isEqualTo("No page at \"" + SITE + "/?api_key=REDACTED\" or " + SITE + "/?q=$2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"passphrase=open", "api.key=open", "authorisation=open", "pat=a1b2c3d4e5f6g7h8"})
    void knowsRarerNamesOfSecrets(String parameter) {
        assertThat(UrlCredentials.redact("https://example.com/?" + parameter)).endsWith("=REDACTED");
    }

    @Test
    void keepsTheHostOfAUrlWithNoPathAndAnAtSignInItsQuery() {
        URI url = URI.create("https://ada:secret@example.com?to=bo@example.org");

        assertThat(UrlCredentials.strip(url)).hasToString("https://example.com?to=bo@example.org");
    }
}
