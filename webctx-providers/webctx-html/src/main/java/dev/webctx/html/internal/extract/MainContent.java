package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.Box;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.html.internal.tree.Region;
import java.util.BitSet;

/** Chooses the boxes that make a page's main content. */
public final class MainContent {
    private MainContent() {}

    /** Returns the indexes of the chosen boxes. */
    public static BitSet choose(PageTree tree) {
        int frame = Region.NAVIGATION.bit() | Region.ASIDE.bit() | Region.FOOTER.bit() | Region.DIALOG.bit();
        BitSet outsideFrame = new BitSet();
        BitSet inMain = new BitSet();
        for (int at = 0; at < tree.size(); at++) {
            Box box = tree.box(at);
            if (box.end() == at + 1 && !box.isInAny(frame)) {
                outsideFrame.set(at, !box.isIn(Region.HEADER) || box.isIn(Region.HEADING));
                inMain.set(at, box.isIn(Region.MAIN));
            }
        }
        return inMain.isEmpty() ? outsideFrame : inMain;
    }
}
