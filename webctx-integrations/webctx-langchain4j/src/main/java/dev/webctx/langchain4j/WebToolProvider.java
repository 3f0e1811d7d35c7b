package dev.webctx.langchain4j;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.invocation.InvocationParameters;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.internal.adapter.ConversationStore;
import dev.webctx.kit.json.Json;
import dev.webctx.tools.Budget;
import dev.webctx.tools.TaskOptions;
import dev.webctx.tools.ToolDefinition;
import dev.webctx.tools.WebTools;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.WeakHashMap;

/**
 * Gives an AI service {@code search}, {@code read} and {@code map}, with a task and a budget for each invocation.
 *
 * <pre>{@code
 * WebToolProvider tools = WebToolProvider.create(web, Scope.hosts("docs.example.com"));
 * Assistant assistant = tools.addTo(AiServices.builder(Assistant.class))
 *         .chatModel(model)
 *         .outputGuardrails(CitationGuardrail.create())
 *         .build();
 * }</pre>
 *
 * <p>With chat memory, an invocation {@linkplain WebTools#followUp follows up} on the one before it, so the sources that
 * the model remembers can still be cited. If this provider no longer holds that conversation, they must be read again;
 * an id in the memory is never given to another page.
 *
 * <p>Thread-safe: one provider serves any number of users and services. Its tools never throw.
 */
public final class WebToolProvider implements ToolProvider {
    private static final String INVOCATION_METADATA = "webctx.invocation";

    private final ConversationStore conversations;
    private final WebTools sample;
    private final List<ToolSpecification> specifications;

    // All that a model gets of an invocation is its request, so each invocation has specifications of its own.
    private final Map<ToolSpecification, WeakReference<Invocation>> invocations =
            Collections.synchronizedMap(new WeakHashMap<>());

    private WebToolProvider(Builder builder) {
        conversations = new ConversationStore(
                builder.conversations, builder.web, builder.scope, builder.budget, builder.options);
        sample = builder.web.newTask(builder.scope, builder.budget, builder.options);
        specifications = sample.definitions().stream()
                .map(WebToolProvider::toSpecification)
                .toList();
    }

    /** Returns a provider for a scope, with the defaults that each of the builder's setters names. */
    public static WebToolProvider create(WebContext web, Scope scope) {
        return builder(web, scope).build();
    }

    /** Returns a builder. The context stays the caller's to close. */
    public static Builder builder(WebContext web, Scope scope) {
        return new Builder(web, scope);
    }

    /**
     * Returns the task of the latest invocation that was given these parameters, with its sources and its spending.
     *
     * @throws IllegalStateException if none was
     */
    public static WebTools task(InvocationParameters parameters) {
        return Invocation.in(parameters)
                .map(Invocation::task)
                .orElseThrow(() -> new IllegalStateException(
                        "These parameters hold no task: pass them to an AI service that has a WebToolProvider"));
    }

    /** Returns the system message that says how to use the tools, and in what form to answer. */
    public String instructions() {
        return sample.instructions();
    }

    /**
     * Gives a service these tools, and adds their {@linkplain #instructions() instructions} to its system message. A call
     * of a tool that does not exist then gets the status {@code invalid_arguments}, and does not end the invocation.
     * This sets the service's system message transformer and its strategy for hallucinated tool names.
     */
    public <T> AiServices<T> addTo(AiServices<T> service) {
        return service.toolProvider(this)
                .systemMessageTransformer(own -> own == null ? instructions() : own + "\n\n" + instructions())
                .hallucinatedToolNameStrategy(
                        call -> ToolExecutionResultMessage.from(call, sample.call("unknown", null)));
    }

    @Override
    public ToolProviderResult provideTools(ToolProviderRequest request) {
        // A dynamic provider that wraps this one asks before each model call, and must not renew the budget.
        Invocation invocation =
                Invocation.of(request.invocationContext()).orElseGet(() -> Invocation.begin(request, conversations));
        ToolProviderResult.Builder tools = ToolProviderResult.builder();
        String id = UUID.randomUUID().toString();
        for (ToolSpecification shared : specifications) {
            ToolSpecification own =
                    shared.toBuilder().metadata(Map.of(INVOCATION_METADATA, id)).build();
            invocations.put(own, new WeakReference<>(invocation));
            tools.add(own, invocation);
        }
        return tools.build();
    }

    /** Returns the invocation for which a model is asked, if the request has these tools. */
    Optional<Invocation> invocationOf(ChatRequest request) {
        return request.toolSpecifications().stream()
                .map(invocations::get)
                .filter(Objects::nonNull)
                .map(WeakReference::get)
                .filter(Objects::nonNull)
                .findFirst();
    }

    private static ToolSpecification toSpecification(ToolDefinition tool) {
        return ToolSpecification.fromJson(Json.object()
                .put("name", tool.name())
                .put("description", tool.description())
                .set("parameters", Json.parse(tool.inputSchema()))
                .toString());
    }

    /** Builds a {@link WebToolProvider}. Not thread-safe. Later changes do not reach one that is already built. */
    public static final class Builder {
        private final WebContext web;
        private final Scope scope;
        private Budget budget = Budget.defaults();
        private TaskOptions options = TaskOptions.defaults();
        private int conversations = ConversationStore.DEFAULT_CAPACITY;

        private Builder(WebContext web, Scope scope) {
            this.web = requireNonNull(web, "web");
            this.scope = requireNonNull(scope, "scope");
        }

        /** Sets what each invocation may spend; {@link Budget#defaults()} by default. */
        public Builder budget(Budget budget) {
            this.budget = requireNonNull(budget, "budget");
            return this;
        }

        /**
         * Sets each task's options; {@link TaskOptions#defaults()} by default. The question is always the user's message.
         *
         * @throws IllegalArgumentException if they are for a long-lived task
         */
        public Builder options(TaskOptions options) {
            if (options.longLived()) {
                throw new IllegalArgumentException("A task lasts for one invocation here: leave longLived unset");
            }
            this.options = options;
            return this;
        }

        /**
         * Sets of how many conversations the sources are held; the 1,000 most recently active by default.
         *
         * @throws IllegalArgumentException if it is negative
         */
        public Builder conversations(int conversations) {
            if (conversations < 0) {
                throw new IllegalArgumentException("conversations must not be negative, but is " + conversations);
            }
            this.conversations = conversations;
            return this;
        }

        /** Returns the provider. */
        public WebToolProvider build() {
            return new WebToolProvider(this);
        }
    }
}
