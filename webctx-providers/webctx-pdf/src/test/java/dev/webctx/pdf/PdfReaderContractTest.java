package dev.webctx.pdf;

import dev.webctx.spi.Reader;
import dev.webctx.spi.Request;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.contract.ReaderContract;

class PdfReaderContractTest extends ReaderContract {
    private static final byte[] PDF = new TestPdf()
            .lines(72, 200, "First page.")
            .page()
            .lines(72, 200, "The end.")
            .bytes();

    @Override
    protected Reader provider() {
        return new PdfReader();
    }

    @Override
    protected FakeReply answer(Request request) {
        return FakeReply.of("application/pdf", PDF);
    }
}
