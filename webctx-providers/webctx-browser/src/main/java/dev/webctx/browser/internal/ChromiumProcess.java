package dev.webctx.browser.internal;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.webctx.api.Limits;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One running Chromium with its temporary folder. Thread-safe. */
record ChromiumProcess(Path program, Process launcher, Path folder, DevToolsConnection connection) {
    private static final System.Logger LOG = System.getLogger(ChromiumProcess.class.getName());
    private static final Path SHELL = Path.of("/bin/sh");
    private static final Duration EXIT_TIMEOUT = Duration.ofSeconds(3);

    /**
     * Chromium speaks on descriptors 3 and 4, which Java cannot pass, and exits when that pipe closes. So it ends with the
     * JVM however that ends, and this shell, which outlasts a Ctrl-C, then removes the folder. The limit of 1.5 GB for each
     * process also bounds the buffers that lie outside a script's heap.
     */
    private static final String LAUNCHER = """
            trap : HUP INT TERM
            ulimit -c 0
            ulimit -d 1572864 2>/dev/null
            "$@" 3<&0 4>&1 </dev/null >/dev/null
            rm -rf "$0" 2>/dev/null || { sleep 1; rm -rf "$0"; }
            """;

    /** Interception misses WebSockets, WebRTC and speculative loads, which these leave with no way to connect. */
    private static final List<String> NO_NETWORK = List.of(
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--no-proxy-server",
            // The headless shell and the whole browser each honour only one of these two.
            "--webrtc-ip-handling-policy=disable_non_proxied_udp",
            "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync");

    private static final List<String> FLAGS = List.of(
            "--headless",
            "--remote-debugging-pipe",
            "--no-first-run",
            "--disable-gpu",
            "--disable-extensions",
            "--disable-breakpad",
            "--disable-dev-shm-usage",
            "--password-store=basic",
            "--use-mock-keychain",
            "--block-new-web-contents",
            "--blink-settings=imagesEnabled=false",
            "--js-flags=--max-old-space-size=512",
            // At a narrow width, many apps leave their navigation out. Many load a section only once it is in view.
            "--window-size=1440,10000");

    /** The rest of the environment may hold keys, which a page that takes its process over must not find. */
    private static final Set<String> INHERITED =
            Set.of("PATH", "LANG", "LC_ALL", "TZ", "LD_LIBRARY_PATH", "CHROME_DEVEL_SANDBOX");

    /** Chromium puts a socket 46 characters below its folder, and macOS allows a socket's path 103. */
    private static final int LONGEST_TEMPORARY_PATH = 20;

    /** Returns the programs to try, the best first. */
    static List<Path> programs(BrowserSettings settings) {
        if (!Files.isExecutable(SHELL)) {
            throw new WebContextException(
                    Reason.NEEDS_JAVASCRIPT, "The browser runs only on Linux and macOS; use WSL or a container");
        }
        return ChromiumLocator.find(settings.executable(), requireNonNullElse(System.getenv("PATH"), ""));
    }

    /** Starts the browser, and does not wait for it. */
    static ChromiumProcess start(Path program, BrowserSettings settings, Limits limits) {

        Path folder = null;
        Process launcher = null;
        try {
            folder = Files.createTempDirectory(shortTemporaryPath(), "webctx-browser-");
            launcher = command(program, folder, settings).start();
            // JSON's escapes make a text up to three times as long as its UTF-8.
            long maxMessageBytes = 3L * limits.pageBytes() + (1 << 20);
            return new ChromiumProcess(program, launcher, folder, new DevToolsConnection(launcher, maxMessageBytes));
        } catch (IOException failure) {
            throw new WebContextException(
                    Reason.FAILED, "The browser could not be started; check the temporary folder: " + failure, failure);
        } finally {
            if (launcher == null && folder != null) {
                delete(folder);
            }
        }
    }

    /** Asks the browser to exit, kills what is left of it after a moment, and removes its folder. */
    void stop() {
        // Once the browser has exited, its children can no longer be found.
        List<ProcessHandle> children = launcher.descendants().toList();
        connection.close();
        try {
            launcher.waitFor(EXIT_TIMEOUT.toNanos(), NANOSECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        kill();
        children.forEach(ProcessHandle::destroyForcibly);
        delete(folder);
    }

    /** Ends a browser that does not answer. The launcher stays to remove the folder. */
    void kill() {
        connection.close();
        launcher.descendants().toList().forEach(ProcessHandle::destroyForcibly);
    }

    private static ProcessBuilder command(Path program, Path folder, BrowserSettings settings) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(SHELL.toString(), "-c", LAUNCHER, folder.toString(), program.toString()));
        command.addAll(FLAGS);
        command.addAll(NO_NETWORK);
        command.add("--user-data-dir=" + folder.resolve("profile"));
        boolean root = Files.getAttribute(folder, "unix:uid").equals(0);
        if (root && !settings.allowNoSandbox()) {
            throw new WebContextException(
                    Reason.NEEDS_JAVASCRIPT,
                    "As root, Chromium has no sandbox; run as another user. To accept the risk, pass"
                            + " --browser-no-sandbox (WEBCTX_BROWSER_NO_SANDBOX=true, or allowNoSandbox in Java)");
        }
        if (root) {
            command.add("--no-sandbox");
        }
        command.add("about:blank");
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().retainAll(INHERITED);
        builder.environment().put("HOME", folder.toString());
        builder.environment().put("TMPDIR", folder.toString());
        return builder;
    }

    private static Path shortTemporaryPath() {
        Path usual = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
        Path shorter = Path.of("/tmp");
        return usual.toString().length() > LONGEST_TEMPORARY_PATH && Files.isWritable(shorter) ? shorter : usual;
    }

    private static void delete(Path folder) {
        if (!Files.exists(folder)) {
            return;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException | UncheckedIOException failure) {
            LOG.log(System.Logger.Level.DEBUG, "Left the removal of " + folder + " to the launcher", failure);
        }
    }
}
