package dev.webctx.pdf.internal.extract;

import static java.util.Comparator.comparingDouble;

import dev.webctx.pdf.internal.table.DrawnRun;
import dev.webctx.pdf.internal.text.ScriptMarks;
import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts superscripts and subscripts that were drawn apart from their lines, as browsers do, in their places. */
final class DetachedScripts {
    private static final int LONGEST_SCRIPT = 12;

    /** How many runs on each side, by height, may be a script's base. */
    private static final int NEIGHBOURS = 40;

    private DetachedScripts() {}

    /** Returns the runs in the same order, without the scripts that went into others. */
    static List<DrawnRun> attach(List<DrawnRun> drawn) {
        List<DrawnRun> runs = new ArrayList<>(drawn);
        int[] byHeight = IntStream.range(0, runs.size())
                .boxed()
                .sorted(comparingDouble(i -> drawn.get(i).run().baseline()))
                .mapToInt(i -> i)
                .toArray();
        BitSet attached = new BitSet();
        for (int i = 0; i < byHeight.length; i++) {
            TextRun script = runs.get(byHeight[i]).run();
            int end = script.text().length() > LONGEST_SCRIPT ? 0 : Math.min(byHeight.length, i + NEIGHBOURS);
            for (int j = Math.max(0, i - NEIGHBOURS); j < end; j++) {
                DrawnRun base = runs.get(byHeight[j]);
                boolean possible = base.run().size() > script.size() && !attached.get(byHeight[j]);
                DrawnRun joined = possible ? withScript(base, script) : null;
                if (joined != null) {
                    runs.set(byHeight[j], joined);
                    attached.set(byHeight[i]);
                    break;
                }
            }
        }
        return IntStream.range(0, runs.size())
                .filter(i -> !attached.get(i))
                .mapToObj(runs::get)
                .toList();
    }

    /** Returns the base with the script at its end or in one of its gaps, or null if the script stands elsewhere. */
    private static @Nullable DrawnRun withScript(DrawnRun base, TextRun script) {
        TextRun run = base.run();
        float rise = run.baseline() - script.baseline();
        char mark = ScriptMarks.of(script.size(), rise, run.size());
        if (mark == ScriptMarks.NONE || rise > 0.7f * run.size() || rise < -0.45f * run.size()) {
            return null;
        }
        String marked = ScriptMarks.mark(script.text(), mark);
        float slack = 0.2f * run.size();
        if (Math.abs(script.left() - run.right()) < slack) {
            return base.replace(run.text().length(), run.text().length(), marked, run.left(), script.right());
        }
        for (DrawnRun.Gap gap : base.gaps()) {
            if (Math.abs(script.left() - gap.left()) < slack && script.right() < gap.right() + slack) {
                String space = gap.right() - script.right() > 0.13f * run.size() ? " " : "";
                return base.replace(gap.start(), gap.end(), marked + space, run.left(), run.right());
            }
        }
        return null;
    }
}
