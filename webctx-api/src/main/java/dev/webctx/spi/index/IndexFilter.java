package dev.webctx.spi.index;

import java.util.Collection;
import java.util.Set;

/** The pages that one search may find: those of the given sites that lie in one of the given folders. Immutable. */
public final class IndexFilter {
    private final Set<String> sites;
    private final Set<String> folders;

    private IndexFilter(Set<String> sites, Set<String> folders) {
        this.sites = sites;
        this.folders = folders;
    }

    /** Returns a filter. If either collection is empty, it lets no page pass. */
    public static IndexFilter of(Collection<String> sites, Collection<String> folders) {
        return new IndexFilter(Set.copyOf(sites), Set.copyOf(folders));
    }

    /** Returns the sites that the caller may see. */
    public Set<String> sites() {
        return sites;
    }

    /** Returns the folders, one of which must equal one of a page's {@link IndexDocument#folders()}. */
    public Set<String> folders() {
        return folders;
    }

    @Override
    public String toString() {
        return "IndexFilter[sites " + sites + ", folders " + folders + "]";
    }
}
