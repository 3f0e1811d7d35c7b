package dev.webctx.internal.door;

import dev.webctx.api.Limits;
import dev.webctx.internal.settings.Redactor;
import dev.webctx.internal.time.Workers;
import dev.webctx.spi.Settings;
import java.time.Clock;

/** What every part of one context works with. */
public record Surroundings(Settings settings, Limits limits, Clock clock, Redactor redactor, Workers workers) {}
