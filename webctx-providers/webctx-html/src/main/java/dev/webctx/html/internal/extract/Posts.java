package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.Box;
import dev.webctx.html.internal.tree.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Keeps every post of a thread with its author. The reply that solves a problem is often too short for the model. */
final class Posts {
    private static final NameSet POST = new NameSet("post message comment reply answer suggestedanswer comtr");
    private static final NameSet ANSWER = new NameSet("answer");
    private static final NameSet AUTHOR = new NameSet("username author creator poster hnuser nickname");
    private static final int MAX_AUTHOR_WORDS = 12;
    private static final double SHARE_IN_POSTS = 0.7;

    private final Choice choice;
    private final Layout layout;
    private final Totals kept;
    private final Terms terms = new Terms();
    private final List<Box> posts = new ArrayList<>();
    private final BitSet bodyPaths = new BitSet();
    private boolean answered;

    private Posts(Choice choice) {
        this.choice = choice;
        this.layout = choice.layout;
        this.kept = choice.words();
    }

    /** Returns whether the page is a thread: whether its main content lies in posts, rather than above them. */
    static boolean keepIfThread(Choice choice) {
        Posts thread = new Posts(choice);
        thread.findPosts();
        double inPosts = thread.posts.stream()
                .mapToDouble(post -> choice.layout.sum(thread.kept, post))
                .sum();
        if (thread.posts.isEmpty() || (inPosts < SHARE_IN_POSTS * thread.kept.all() && !thread.answered)) {
            return false;
        }
        thread.posts.forEach(thread::learnBody);
        thread.posts.forEach(thread::keep);
        return true;
    }

    private void findPosts() {
        int at = 0;
        while (at < layout.tree.size()) {
            Box box = layout.tree.box(at);
            boolean repeated = box.kind().isBlock() && layout.count(box) > 1 && layout.repeats(box) > 1;
            boolean post = repeated && !box.isInAny(Choice.FRAME) && names(box, POST);
            if (post) {
                posts.add(box);
                answered |= ANSWER.matches(terms);
            }
            at = post ? box.end() : at + 1;
        }
    }

    /** Notes the path of each element that holds a post's kept prose. */
    private void learnBody(Box post) {
        for (int index = layout.from(post); index < layout.to(post); index++) {
            Block block = layout.block(index);
            boolean paragraph = block.line.markup().tag().equals("p");
            Box body = paragraph ? block.line.up() : block.line;
            if ((choice.has(index) || (answered && paragraph))
                    && block.prose() > block.linkWords
                    && post.contains(body)) {
                bodyPaths.set(layout.path(body));
            }
        }
    }

    private void keep(Box post) {
        int author = -1;
        boolean hasBody = false;
        int at = post.index();
        while (at < post.end()) {
            Box box = layout.tree.box(at);
            boolean body = box.kind().isBlock() && layout.count(box) > 0 && bodyPaths.get(layout.path(box));
            if (body) {
                choice.add(layout.from(box), layout.to(box));
                hasBody = true;
            } else if (author < 0 && box.words() > 0 && box.words() <= MAX_AUTHOR_WORDS && names(box, AUTHOR)) {
                // An inline name may begin in the middle of its block.
                author = layout.count(box) > 0 ? layout.from(box) : layout.from(box) - 1;
            }
            at = body ? box.end() : at + 1;
        }
        if (hasBody && author >= 0) {
            choice.add(author);
        }
    }

    private boolean names(Box box, NameSet words) {
        if (box.kind() == Kind.TEXT) {
            return false;
        }
        terms.read(box.markup());
        return words.matches(terms);
    }
}
