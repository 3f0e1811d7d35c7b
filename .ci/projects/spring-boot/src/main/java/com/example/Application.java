package com.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.webctx.spring.ai.CitationAdvisor;
import dev.webctx.spring.ai.WebToolAdvisor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;

/** Indexes a site on loopback at its start, and prints the answer to a question about it. */
@SpringBootApplication
public class Application {
    private static final Map<String, String> SITE = Map.of(
            "/", "<!doctype html><title>Home</title><h1>Home</h1><p>See the <a href=/retries>next page</a>.",
            "/retries", "<!doctype html><title>Retries</title><h1>Retries</h1><p>A call is tried three times.");

    public static void main(String[] args) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", Application::respond);
        server.start();
        ConfigurableApplicationContext application;
        try {
            System.setProperty("site", "http://localhost:" + server.getAddress().getPort() + "/");
            application = SpringApplication.run(Application.class, args);
        } finally {
            // From here on, only the index has the pages.
            server.stop(0);
        }
        try (application) {
            ChatClient chat = application.getBean(ChatClient.class);
            System.out.println("answer: "
                    + chat.prompt("How often is a call tried?").call().content());
        }
    }

    @Bean
    ChatClient chat(WebToolAdvisor tools, CitationAdvisor citations) {
        return ChatClient.builder(new ScriptedModel())
                .defaultAdvisors(tools, citations)
                .build();
    }

    private static void respond(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(SITE.containsKey(path) ? 200 : 404, 0);
            exchange.getResponseBody().write(SITE.getOrDefault(path, "").getBytes(UTF_8));
        }
    }
}
