package dev.webctx.internal.settings;

import dev.webctx.kit.url.PercentEncoding;
import java.io.File;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the machine offers a context.
 *
 * @param environment its variables
 * @param folders where to look for {@code .env.local}, in order
 * @param keychain the command that asks the macOS Keychain; empty elsewhere
 */
public record SystemEnvironment(Map<String, String> environment, List<Path> folders, List<String> keychain) {
    public static final SystemEnvironment NONE = new SystemEnvironment(Map.of(), List.of(), List.of());

    public static SystemEnvironment current() {
        return new SystemEnvironment(
                System.getenv(),
                Stream.concat(besideJar().stream(), Stream.of(Path.of(""))).toList(),
                System.getProperty("os.name", "").startsWith("Mac") ? List.of("security") : List.of());
    }

    @Override
    public String toString() {
        return "SystemEnvironment" + folders;
    }

    private static Optional<Path> besideJar() {
        return Optional.ofNullable(SystemEnvironment.class.getProtectionDomain().getCodeSource())
                .map(CodeSource::getLocation)
                .map(location -> switch (location.getProtocol()) {
                    case "file" -> PercentEncoding.decode(location.getPath());
                    // Once linked by jlink, the runtime's folder takes the jar's place.
                    case "jrt" -> System.getProperty("java.home");
                    default -> null;
                })
                .map(jar -> new File(jar).getParentFile())
                .map(File::toPath);
    }
}
