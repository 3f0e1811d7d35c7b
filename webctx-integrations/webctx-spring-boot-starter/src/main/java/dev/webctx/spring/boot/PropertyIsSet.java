package dev.webctx.spring.boot;

import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.core.type.AnnotatedTypeMetadata;

/** Holds if a property has a value. Spring Boot's own condition would take a blank one for a value. */
abstract class PropertyIsSet implements Condition {
    private final String name;

    private PropertyIsSet(String name) {
        this.name = name;
    }

    @Override
    public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
        return new PropertyReader(context.getEnvironment()).get(name, String.class) != null;
    }

    static final class IndexLocation extends PropertyIsSet {
        IndexLocation() {
            super(IndexProperties.LOCATION);
        }
    }

    static final class RedisUrl extends PropertyIsSet {
        RedisUrl() {
            super(StarterProperties.REDIS_URL);
        }
    }
}
