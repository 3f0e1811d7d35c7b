package dev.webctx.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedisUrlTest {
    @ParameterizedTest
    @CsvSource({
        "redis://localhost, localhost:6379",
        "' REDIS://127.0.0.1:7000/ ', 127.0.0.1:7000",
        "rediss://app:s3cret@localhost:6380/2, localhost:6380",
        "redis://s3cret@[::1]:7000, [::1]:7000"
    })
    void takesAUrlWithoutConnectingAndShowsNoPassword(String url, String address) {
        try (RedisPageStore store = RedisPageStore.create(url)) {
            assertThat(store).hasToString("Redis at " + address);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "localhost:6379",
                "http://:s3cret@localhost",
                "redis://:s3cret@",
                "redis://:s3cret@localhost:99999",
                "redis://:s3cret@localhost/cache"
            })
    void refusesAnotherFormWithoutRepeatingIt(String url) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RedisPageStore.create(url))
                .withMessageContaining("Not a Redis URL")
                .withMessageNotContaining("s3cret");
    }
}
