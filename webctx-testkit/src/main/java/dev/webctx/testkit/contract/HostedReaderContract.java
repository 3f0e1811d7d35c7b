package dev.webctx.testkit.contract;

import dev.webctx.spi.Reader;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The tests for a {@link Reader}, and those for one that calls a service with documented errors. */
public abstract class HostedReaderContract extends ReaderContract {
    /** For JUnit. */
    protected HostedReaderContract() {}

    /** Returns the service's errors, in the form of {@link HostedSearchContract#errors()}. */
    protected abstract String errors();

    /** Each of the service's errors becomes the right failure, with advice and without the key. */
    @TestFactory
    public List<DynamicTest> explainsEachError() {
        return ErrorTable.tests(errors(), this);
    }
}
