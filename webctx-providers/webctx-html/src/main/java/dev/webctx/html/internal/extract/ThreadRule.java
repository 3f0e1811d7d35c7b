package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.block.ContentBlock;
import dev.webctx.html.internal.extract.block.MarkupTerms;
import dev.webctx.html.internal.extract.block.PrefixSums;
import dev.webctx.html.internal.extract.block.TermSet;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps every post of a thread with its author. The reply that solves a problem is often too short for the model. */
final class ThreadRule {
    private static final TermSet POST = new TermSet("post message comment reply answer suggestedanswer comtr");
    private static final TermSet ANSWER = new TermSet("answer");
    private static final TermSet AUTHOR = new TermSet("username author creator poster hnuser nickname");
    private static final int MAX_AUTHOR_WORDS = 12;
    private static final double SHARE_IN_POSTS = 0.7;

    private final KeptBlocks kept;
    private final BlockLayout layout;
    private final PrefixSums keptWords;
    private final MarkupTerms terms = new MarkupTerms();
    private final List<PageNode> posts = new ArrayList<>();
    private final Set<Integer> bodyPaths = new HashSet<>();
    private boolean answered;

    ThreadRule(KeptBlocks kept) {
        this.kept = kept;
        this.layout = kept.layout;
        this.keptWords = kept.words();
    }

    /** Returns whether the page is a thread: whether its main content lies in posts, rather than above them. */
    boolean keepIfThread() {
        findPosts();
        double inPosts =
                posts.stream().mapToDouble(post -> layout.sum(keptWords, post)).sum();
        if (posts.isEmpty() || (inPosts < SHARE_IN_POSTS * keptWords.all() && !answered)) {
            return false;
        }
        posts.forEach(this::recordBodyPaths);
        posts.forEach(this::keep);
        return true;
    }

    private void findPosts() {
        layout.forEachOutermost(layout.tree().root(), this::isPost, post -> {
            posts.add(post);
            answered |= names(post, ANSWER);
        });
    }

    private boolean isPost(PageNode node) {
        return layout.count(node) > 1
                && layout.repeats(node) > 1
                && !node.isInAny(KeptBlocks.FRAME)
                && names(node, POST);
    }

    /** Notes the path of each element that holds a post's kept prose. */
    private void recordBodyPaths(PageNode post) {
        for (int index = layout.from(post); index < layout.to(post); index++) {
            ContentBlock block = layout.block(index);
            boolean paragraph = block.line().info().tag().equals("p");
            PageNode body = paragraph ? block.line().parentOrSelf() : block.line();
            if ((kept.has(index) || (answered && paragraph)) && block.isText() && post.contains(body)) {
                bodyPaths.add(bodyPath(body));
            }
        }
    }

    /** A nested reply has another path than its parent, so a body with a class is known at any depth. */
    private int bodyPath(PageNode body) {
        return body.info().classes().isEmpty() ? layout.path(body) : BlockLayout.localPath(body);
    }

    private void keep(PageNode post) {
        boolean credited = false;
        int author = -1;
        boolean hasBody = false;
        int at = post.index();
        while (at < post.end()) {
            PageNode node = layout.tree().node(at);
            boolean body = node.kind().isBlock() && layout.count(node) > 0 && bodyPaths.contains(bodyPath(node));
            if (body) {
                kept.add(node);
                hasBody = true;
                if (author >= 0) {
                    kept.add(author);
                    credited = true;
                    author = -1;
                }
            } else if (author < 0 && node.words() > 0 && node.words() <= MAX_AUTHOR_WORDS && names(node, AUTHOR)) {
                author = layout.blockAt(node);
            }
            at = body ? node.end() : at + 1;
        }
        // The name may also follow the text.
        if (hasBody && !credited && author >= 0) {
            kept.add(author);
        }
    }

    private boolean names(PageNode node, TermSet words) {
        if (node.kind() == NodeKind.TEXT) {
            return false;
        }
        terms.read(node.info());
        return words.matches(terms);
    }
}
