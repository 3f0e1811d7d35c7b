package dev.webctx.internal.task;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.text.Texts;
import dev.webctx.tools.ToolStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Rewords the library's messages for a model. They read "cause; advice", and the advice is for an application: a model can
 * neither allow more time nor set a key, and cannot try again once its budget is spent.
 */
final class ModelAdvice {
    private static final int MAX_LENGTH = 500;
    private static final Pattern CLAUSES = Pattern.compile("(?<=[;.]) ");
    private static final Pattern REPLACED_BY_BUDGET = Pattern.compile(
            "(?i)(for more, )?(try (again|another)|use another|read another|check the URL|allow\\b.*\\btime|raise\\b).*");
    private static final Pattern FOR_THE_APPLICATION = Pattern.compile(
            "(?i)(to [^,]+, )?(set|add|install|turn|pass|configure|check|allow|give the JVM|use webctx)\\b.*");

    private ModelAdvice() {}

    /** Returns the cause of a failure, and what the model can do with what is left of its budget. */
    static ToolFailure of(WebContextException failure, ToolStatus status, TaskBudget budget, BudgetCounter counter) {
        if (failure.reason() == Reason.REFUSED) {
            return new ToolFailure(ToolStatus.OUTSIDE_SOURCE_SCOPE, null, failure.getMessage());
        }
        String step = counter == budget.searches ? "read a URL that you have, or map the site" : "use another source";
        if (failure.reason() == Reason.NOT_FOUND) {
            step = "check the URL, or " + step;
        } else if (failure.isTemporary()) {
            step = "try once more, or " + step;
        }
        String advice = withoutAdvice(failure.getMessage()) + "; " + budget.nextStep(counter, step);
        return failure.reason() == Reason.EMPTY
                ? new ToolFailure(ToolStatus.EMPTY, null, advice)
                : new ToolFailure(status, failure.reason(), advice);
    }

    /** Drops what only fits a caller with no budget, and marks what only the application can do. */
    static String withoutAdvice(String message) {
        List<String> kept = new ArrayList<>();
        for (String clause : CLAUSES.split(Texts.oneLine(message))) {
            String text = clause.replaceFirst("[;.]$", "");
            if (kept.isEmpty()) {
                kept.add(text);
            } else if (!REPLACED_BY_BUDGET.matcher(text).matches()) {
                kept.add(FOR_THE_APPLICATION.matcher(text).matches() ? "for the application's owner: " + text : text);
            }
        }
        return Texts.abbreviate(String.join("; ", kept), MAX_LENGTH);
    }
}
