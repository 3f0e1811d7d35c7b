package dev.webctx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times a cold {@code read-link} on loopback. It needs the jar and the archive of {@code mvn package -Pdist}. */
class StartupBenchmark {
    private static final int ROUNDS = 15;
    private static final double MEGABYTE = 1 << 20;

    @Test
    void theLauncherTakesAtMost70PercentOfTheJarsTime(@TempDir Path folder) throws Exception {
        Installed launcher = Installed.archive(folder);
        Installed jar = Installed.jar(Installed.JAR);
        double[] launcherTimes = new double[ROUNDS];
        double[] jarTimes = new double[ROUNDS];
        try (LoopbackSite site = LoopbackSite.plain()) {
            for (int round = 0; round < ROUNDS; round++) {
                launcherTimes[round] = millis(launcher, site, folder);
                jarTimes[round] = millis(jar, site, folder);
            }
        }

        double ratio = median(launcherTimes) / median(jarTimes);
        System.out.printf(
                "read-link, median of %d: launcher %.0f ms, jar %.0f ms, ratio %.2f%n",
                ROUNDS, median(launcherTimes), median(jarTimes), ratio);
        System.out.printf(
                "archive %.1f MB, unpacked %.1f MB, jar %.1f MB%n",
                megabytes(Installed.archiveFile()), megabytes(launcher.home()), megabytes(Installed.JAR));
        assertThat(ratio).isLessThanOrEqualTo(0.7);
    }

    private static double millis(Installed webctx, LoopbackSite site, Path folder) throws Exception {
        long start = System.nanoTime();
        Run run = webctx.run(folder, Map.of(), site.only("read-link", site.origin() + "/guide"));
        long nanos = System.nanoTime() - start;
        assertThat(run.out()).contains(LoopbackSite.QUOTE);
        return nanos / 1e6;
    }

    private static double median(double[] times) {
        return Arrays.stream(times).sorted().toArray()[times.length / 2];
    }

    private static double megabytes(Path path) throws IOException {
        try (Stream<Path> files = Files.walk(path)) {
            return files.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                            .mapToLong(file -> file.toFile().length())
                            .sum()
                    / MEGABYTE;
        }
    }
}
