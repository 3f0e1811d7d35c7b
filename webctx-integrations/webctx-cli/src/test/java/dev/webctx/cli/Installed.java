package dev.webctx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The packaged command, run as a process in a bare environment: an ASCII locale, no keys, and nothing on the path.
 *
 * @param home the folder of the jar or the launcher
 */
record Installed(Path home, List<String> command) {
    static final Path JAR = Path.of("target", "webctx.jar").toAbsolutePath();

    static Installed jar(Path jar) {
        return new Installed(jar.getParent(), List.of(jdkTool("java"), "-jar", jar.toString()));
    }

    static Installed launcher(Path launcher) {
        return new Installed(launcher.getParent(), List.of(launcher.toString()));
    }

    /** Unpacks the archive that the dist profile built. */
    static Installed archive(Path folder) throws IOException, InterruptedException {
        Files.createDirectories(folder);
        execute(new ProcessBuilder("tar", "-xzf", archiveFile().toString(), "-C", folder.toString()), "");
        String name = archiveFile().getFileName().toString().replace(".tar.gz", "");
        return launcher(folder.resolve(name).resolve("webctx"));
    }

    static Path archiveFile() throws IOException {
        try (Stream<Path> built = Files.list(JAR.getParent())) {
            return built.filter(file -> file.toString().endsWith(".tar.gz"))
                    .findAny()
                    .orElseThrow(() -> new IOException("There is no archive; run mvn package -Pdist first"));
        }
    }

    static String jdkTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    Run run(Path directory, Map<String, String> environment, List<String> args)
            throws IOException, InterruptedException {
        return execute(process(directory, environment, args), "");
    }

    ProcessBuilder process(Path directory, Map<String, String> environment, List<String> args) {
        ProcessBuilder process = new ProcessBuilder(
                        Stream.concat(command.stream(), args.stream()).toList())
                .directory(directory.toFile());
        process.environment().keySet().retainAll(Set.of("SystemRoot"));
        process.environment().putAll(Map.of("LC_ALL", "C", "PATH", directory.toString()));
        process.environment().putAll(environment);
        return process;
    }

    static Run execute(ProcessBuilder builder, String input) throws IOException, InterruptedException {
        Path err = Files.createTempFile("webctx", ".err");
        try {
            Process process = builder.redirectError(err.toFile()).start();
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Run(process.waitFor(), out, new String(Files.readAllBytes(err), UTF_8));
        } finally {
            Files.delete(err);
        }
    }
}
