package dev.webctx.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.testkit.FakeReply;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;

/** Makes a test of each row of a {@linkplain HostedSearchContract#errors() table of errors}. */
final class ErrorTable {
    private static final Pattern ROW =
            Pattern.compile("(\\d{3}) *\\|(.*)\\| *([A-Z_]+) *\\| *(true|false) *\\| *(\\S.*)");

    private ErrorTable() {}

    static List<DynamicTest> tests(String table, ProviderContract<?> contract) {
        assertFalse(table.isBlank(), "the table of errors is empty");
        return table.lines()
                .map(String::strip)
                .filter(row -> !row.isEmpty())
                .map(row -> dynamicTest(row, () -> check(row, contract)))
                .toList();
    }

    private static void check(String row, ProviderContract<?> contract) {
        Matcher cells = ROW.matcher(row);
        assertTrue(cells.matches(), "a row is status | body | reason | temporary | text, but this is " + row);
        String body = cells.group(2).strip().replace("$KEY", ProviderContract.KEY);

        WebContextException failure =
                contract.failureOn(FakeReply.json(body).withStatus(Integer.parseInt(cells.group(1))));

        String message = String.valueOf(failure.getMessage());
        assertEquals(Reason.valueOf(cells.group(3)), failure.reason(), message);
        assertEquals(Boolean.parseBoolean(cells.group(4)), failure.isTemporary(), "whether it is temporary");
        assertTrue(message.contains(cells.group(5)), "the message lacks \"" + cells.group(5) + "\": " + message);
        assertFalse(message.contains(ProviderContract.KEY), "the key is in the message");
    }
}
