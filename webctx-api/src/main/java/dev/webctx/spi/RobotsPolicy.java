package dev.webctx.spi;

import dev.webctx.api.ReadOptions;
import java.net.URI;

/** Answers for a site's robots.txt, for reads that {@linkplain ReadOptions#obeyRobots() obey it}. Must be thread-safe. */
public interface RobotsPolicy extends Provider {
    /** Returns whether webctx may request the URL. It is asked about every redirect too. */
    boolean allows(URI url, Call call);
}
