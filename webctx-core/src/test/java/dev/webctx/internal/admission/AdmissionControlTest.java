package dev.webctx.internal.admission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Limits;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.concurrent.WorkerPool;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class AdmissionControlTest {
    private static final int CHUNK = 64 * 1024;
    private static final int MEGABYTE = 1024 * 1024;

    @AutoClose
    private final WorkerPool workers = new WorkerPool(task -> task);

    @AutoClose("shutdownNow")
    private final ExecutorService threads = Executors.newCachedThreadPool();

    /** Reads of random sizes, with second requests to any origin, deadlines and interrupts. A deadlock fails by timeout. */
    @ParameterizedTest
    @ValueSource(ints = {0, MEGABYTE, 16 * MEGABYTE})
    void underStressEveryPatientReadEndsWithinTheBoundsAndNothingLeaks(int budget) throws Exception {
        int perOrigin = 3;
        int mostChunks = 40;
        AdmissionControl admission = admission(budget, perOrigin);
        List<Gauge> open = Stream.generate(Gauge::new).limit(4).toList();
        Gauge bytes = new Gauge();
        Gauge smallConversions = new Gauge();
        Gauge largeConversions = new Gauge();
        AtomicInteger patientFailures = new AtomicInteger();
        List<Callable<Object>> readers = new ArrayList<>();
        for (int seed = 0; seed < 32; seed++) {
            Random random = new Random(seed);
            readers.add(Executors.callable(() -> {
                for (int read = 0; read < 100; read++) {
                    int kind = random.nextInt(10);
                    Deadline deadline =
                            Deadline.after(kind == 0 ? Duration.ofNanos(random.nextInt(500_000)) : Duration.ofHours(1));
                    if (kind == 1) {
                        Thread.currentThread().interrupt();
                    }
                    Gauge own = new Gauge();
                    try (AdmissionControl.Lease lease = admission.newLease()) {
                        try {
                            for (int requests = 1 + random.nextInt(2); requests > 0; requests--) {
                                int origin = random.nextInt(open.size());
                                int chunks = random.nextBoolean() ? random.nextInt(3) : random.nextInt(mostChunks);
                                try (AdmissionControl.RequestSlot slot =
                                        lease.openRequest("origin" + origin, deadline)) {
                                    open.get(origin).during(1, () -> download(slot, chunks, bytes, own));
                                }
                                int size = chunks * CHUNK + 1;
                                lease.beginConversion(size, deadline);
                                boolean large = size >= budget / 8;
                                (large ? largeConversions : smallConversions)
                                        .during(large ? 1 : size, () -> LockSupport.parkNanos(10_000));
                            }
                        } finally {
                            bytes.add(-own.now.get());
                        }
                    } catch (WebContextException gaveUp) {
                        patientFailures.addAndGet(kind > 1 ? 1 : 0);
                    }
                    Thread.interrupted();
                }
            }));
        }

        for (Future<Object> reader : threads.invokeAll(readers)) {
            reader.get();
        }

        assertThat(patientFailures).hasValue(0);
        assertThat(admission.isIdle()).isTrue();
        // Each of the two overdrawn leases may have one request beyond the limit, and two bodies beyond the budget.
        assertThat(open).allSatisfy(gauge -> assertThat(gauge.peak.get()).isBetween(2L, perOrigin + 2L));
        assertThat(bytes.peak.get()).isBetween(1L, budget + 2L * 2 * mostChunks * CHUNK);
        assertThat(smallConversions.peak.get()).isLessThanOrEqualTo(budget / 4);
        assertThat(largeConversions.peak).hasValue(1);
    }

    @Test
    void largeBodiesFromOneOriginLeaveRoomForAnothersSmallAndLargeOnes() {
        AdmissionControl admission = admission(16 * MEGABYTE, 64);
        List<Integer> held = IntStream.range(0, 20)
                .mapToObj(download -> megabytesAdmitted(admission, "slow", 40))
                .toList();

        assertThat(held.get(0)).isEqualTo(40);
        assertThat(held.stream().skip(1).mapToInt(Integer::intValue).sum()).isBetween(8, 12);
        assertThat(megabytesAdmitted(admission, "healthy", 40)).isEqualTo(40);
        assertThat(megabytesAdmitted(admission, "third", 40)).isBetween(1, 4);
    }

    @Test
    void conversionsStartOneForEachCoreUntilTheirTimeIsUp() {
        ConversionQueue queue = new ConversionQueue(MEGABYTE, 2);
        ReentrantLock lock = new ReentrantLock();
        lock.lock();
        List<Waiter> pages = Stream.generate(() -> new Waiter(lock.newCondition(), new DownloadBudget.Holding(), 10))
                .limit(4)
                .toList();
        pages.forEach(queue::enqueue);

        long untilExpiry = queue.admit(0);
        assertThat(pages).extracting(Waiter::isAdmitted).containsExactly(true, true, false, false);
        queue.remove(pages.get(0));
        queue.admit(1);
        assertThat(pages).extracting(Waiter::isAdmitted).containsExactly(true, true, true, false);
        queue.admit(untilExpiry);
        assertThat(pages).allMatch(Waiter::isAdmitted);
    }

    private AdmissionControl admission(long bytes, int perOrigin) {
        return new AdmissionControl(
                Limits.builder().bytesInFlight(bytes).requestsPerHost(perOrigin).build(), 2, workers);
    }

    /** Starts a download that never ends, and returns how much of it is admitted without a wait. */
    private static int megabytesAdmitted(AdmissionControl admission, String origin, int wanted) {
        AdmissionControl.RequestSlot slot = admission.newLease().openRequest(origin, Deadline.after(Duration.ZERO));
        for (int megabytes = 0; megabytes < wanted; megabytes++) {
            try {
                slot.reserve(MEGABYTE);
            } catch (WebContextException wouldWait) {
                return megabytes;
            }
        }
        return wanted;
    }

    private static void download(AdmissionControl.RequestSlot slot, int chunks, Gauge all, Gauge own) {
        for (int chunk = 0; chunk < chunks; chunk++) {
            slot.reserve(CHUNK);
            all.add(CHUNK);
            own.add(CHUNK);
        }
        LockSupport.parkNanos(50_000);
    }

    private static final class Gauge {
        final AtomicLong now = new AtomicLong();
        final AtomicLong peak = new AtomicLong();

        void add(long amount) {
            peak.accumulateAndGet(now.addAndGet(amount), Math::max);
        }

        void during(long amount, Runnable work) {
            add(amount);
            try {
                work.run();
            } finally {
                add(-amount);
            }
        }
    }
}
