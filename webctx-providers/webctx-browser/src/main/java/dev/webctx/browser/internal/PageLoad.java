package dev.webctx.browser.internal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import java.net.URI;
import java.time.Duration;
import java.util.function.Supplier;

/**
 * Loads one page until it has settled, and takes its HTML. For the tab's thread.
 *
 * <p>The {@code load} event is too early for an app, and a quiet network misses its timers. So the page runs on virtual
 * time, which stands still while a request is open and otherwise skips ahead. It has settled when five seconds of that have
 * passed, which takes next to no real time.
 */
final class PageLoad {
    private static final int VIRTUAL_MILLIS = 5_000;
    private static final int EXTRA_VIRTUAL_MILLIS = 1_000;
    /** Without a bound, a page whose tasks keep posting more would never see virtual time pass. */
    private static final int MAX_TASKS_PER_INSTANT = 1_000;

    private static final int MAX_FRAME_ROUNDS = 5;
    private static final Duration FRAMES_TIMEOUT = Duration.ofSeconds(2);
    private static final String FEW_FRAMES = """
            (async () => { for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame); })()""";

    private static final int MAX_DIALOGS = 20;
    private static final Duration STALL = Duration.ofSeconds(5);
    private static final int ENOUGH_TEXT = 500;
    private static final int NEXT_TO_NO_TEXT = 25;
    private static final Duration PAUSE = Duration.ofMillis(200);
    private static final int MAX_PAUSES = 15;

    private final BrowserTab tab;
    private final URI url;
    private final Call call;
    private final LoadReport report;
    private final PageRequests requests;
    private final PageNavigations navigations;
    private boolean timeIsRunning;
    private boolean needsMoreTime;
    private boolean hasWorker;
    private int dialogs;

    PageLoad(BrowserTab tab, URI url, Response shell, Call call) {
        this.tab = tab;
        this.url = url;
        this.call = call;
        this.report = new LoadReport(url);
        this.requests = new PageRequests(tab, call, report);
        this.navigations =
                new PageNavigations(shell, requests, report, call.limits().redirects());
    }

    /** Returns how to make the reading, which no longer needs the tab. */
    Supplier<Reading> run() {
        tab.open(this::onEvent);
        tab.tell(
                "Target.setAutoAttach",
                Json.object()
                        .put("autoAttach", true)
                        .put("waitForDebuggerOnStart", false)
                        .put("flatten", true));
        tab.tell("Log.enable", Json.object());
        tab.ask("Emulation.setVirtualTimePolicy", Json.object().put("policy", "pause"));
        JsonNode navigation = tab.ask("Page.navigate", Json.object().put("url", url.toString()));
        if (navigation.has("errorText")) {
            throw new WebContextException(
                    Reason.FAILED,
                    "The browser could not open the page (" + Json.text(navigation.path("errorText"))
                            + "); use another source");
        }
        advanceTime(VIRTUAL_MILLIS);
        if (settle() && awaitFrames()) {
            awaitOtherThreads();
        }
        URI redirect = navigations.redirect();
        if (redirect != null) {
            return () -> Reading.redirectTo(redirect);
        }
        PageSnapshot snapshot = PageSnapshot.take(tab, url);
        Response html = snapshot.toResponse(
                navigations.document(),
                !requests.usedUnstorableData(),
                call.limits().pageBytes());
        return () -> report.read(snapshot.url(), html, call);
    }

    /** Returns false if the page has left, reached a bound, or is still loading. */
    private boolean settle() {
        while (navigations.redirect() == null && !requests.isExhausted()) {
            if (!timeIsRunning && requests.isIdle()) {
                if (!needsMoreTime) {
                    return true;
                }
                advanceTime(EXTRA_VIRTUAL_MILLIS);
            }
            Duration left = tab.timeToLoad();
            boolean stalled = left.isNegative() || !tab.runNext(left.compareTo(STALL) < 0 ? left : STALL);
            // A server may hold a request open until it has news, and a page that has its text need not wait for that.
            if (stalled && (tab.timeToLoad().isNegative() || (!requests.isIdle() && textLength() >= ENOUGH_TEXT))) {
                report.incomplete("The page was still loading; allow more time, or use another source");
                return false;
            }
        }
        return false;
    }

    /**
     * Animation frames and the observers of visibility and size follow the real clock, so virtual time skips past them.
     * Lets frames pass until they bring no more text, and returns whether the page has settled.
     */
    private boolean awaitFrames() {
        int length = textLength();
        for (int round = 0; round < MAX_FRAME_ROUNDS; round++) {
            int requestsBefore = requests.count();
            tab.runTasksUntil(FEW_FRAMES, FRAMES_TIMEOUT);
            advanceTime(EXTRA_VIRTUAL_MILLIS);
            if (!settle()) {
                return false;
            }
            int before = length;
            length = textLength();
            if (length == before && requests.count() == requestsBefore) {
                break;
            }
        }
        return true;
    }

    /** Workers, WebAssembly's compiler and storage run in real time, so a page that may wait for them is given some. */
    private void awaitOtherThreads() {
        int before = textLength();
        if (before >= (hasWorker ? ENOUGH_TEXT : NEXT_TO_NO_TEXT)) {
            return;
        }
        for (int pauses = 0; pauses < MAX_PAUSES && tab.timeToLoad().compareTo(PAUSE) > 0; pauses++) {
            tab.runTasksFor(PAUSE);
            advanceTime(EXTRA_VIRTUAL_MILLIS);
            if (!settle() || textLength() != before) {
                return;
            }
        }
    }

    private int textLength() {
        return tab.evaluate("document.body.innerText.length").asInt();
    }

    private void advanceTime(int virtualMillis) {
        timeIsRunning = true;
        needsMoreTime = false;
        tab.tell(
                "Emulation.setVirtualTimePolicy",
                Json.object()
                        .put("policy", "pauseIfNetworkFetchesPending")
                        .put("budget", virtualMillis)
                        .put("maxVirtualTimeTaskStarvationCount", MAX_TASKS_PER_INSTANT));
    }

    private void onEvent(String name, JsonNode event) {
        switch (name) {
            case "Fetch.requestPaused" -> onRequest(new PausedRequest(event));
            case "Emulation.virtualTimeBudgetExpired" -> {
                timeIsRunning = false;
                // Virtual time does not wait for a worker's request or for a navigation.
                needsMoreTime = !requests.isIdle();
            }
            case "Target.attachedToTarget" ->
                hasWorker |= Json.firstText(event, "/targetInfo/type").equals("worker");
            case "Page.javascriptDialogOpening" -> dismissDialog(Json.text(event.path("type")));
            case "Page.windowOpen" ->
                report.note("The page tried to open a pop-up"
                        + Urls.parse(Json.text(event.path("url")))
                                .map(target -> " of " + LoadReport.shown(target) + "; read that URL")
                                .orElse("; use another source"));
            case "Page.downloadWillBegin" ->
                report.note("The page started a download, which was not saved; use another source");
            case "Log.entryAdded" -> {
                if (Json.firstText(event, "/entry/text").startsWith("WebSocket connection")) {
                    report.note("The page tried to open a WebSocket, which is never connected; use another source");
                }
            }
            default -> {}
        }
    }

    private void onRequest(PausedRequest paused) {
        if (paused.isDocument() && paused.isFrom(tab.frame())) {
            navigations.answer(paused);
        } else {
            requests.answerResource(paused);
        }
    }

    /** Nothing is confirmed for the user, but a page that asks before it moves on may do so. */
    private void dismissDialog(String type) {
        if (++dialogs > MAX_DIALOGS) {
            throw new WebContextException(Reason.FAILED, "The page opens one dialog after another; use another source");
        }
        report.note("The page opened a dialog, which was dismissed; use another source if it needs an answer");
        tab.tell("Page.handleJavaScriptDialog", Json.object().put("accept", type.equals("beforeunload")));
    }
}
