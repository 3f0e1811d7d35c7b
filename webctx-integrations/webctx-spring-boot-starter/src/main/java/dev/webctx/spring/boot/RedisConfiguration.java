package dev.webctx.spring.boot;

import static java.util.Objects.requireNonNull;

import dev.webctx.redis.RedisPageStore;
import dev.webctx.spi.PageStore;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;

/** The shared cache, for an application that has webctx-redis. It is a bean so that it closes after the context. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(RedisPageStore.class)
final class RedisConfiguration {
    @Bean
    @Conditional(PropertyIsSet.RedisUrl.class)
    @ConditionalOnMissingBean(PageStore.class)
    RedisPageStore webctxPageStore(StarterProperties properties) {
        return PropertyReader.convert(
                StarterProperties.REDIS_URL, () -> RedisPageStore.create(requireNonNull(properties.redisUrl())));
    }
}
