package dev.webctx.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.webctx.WebContext;
import dev.webctx.api.Anchor;
import dev.webctx.api.Limits;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import dev.webctx.spi.Response;
import dev.webctx.spi.Rung;
import dev.webctx.testkit.FakeReader;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDMetadata;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceDictionary;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;
import org.junit.jupiter.api.Test;

class PdfReaderTest {
    private static final String TEXT = "Rivers carry sand to the sea.";

    private static TestPdf simple() {
        return new TestPdf().lines(72, 200, TEXT);
    }

    private static WebContextException failureOf(byte[] pdf) {
        return catchThrowableOfType(WebContextException.class, () -> TestPdf.read(pdf));
    }

    private static FakeReader hosted() {
        return FakeReader.named("hosted").onRung(Rung.HOSTED).page(TestPdf.URL, "", "From the service");
    }

    @Test
    void isDiscoveredAndTakesAPdfOfAnyDeclaredTypeInOneRequest() {
        FakeWeb web = FakeWeb.create().on(TestPdf.URL, FakeReply.of("text/html", simple().bytes()));
        try (WebContext context = TestWebContext.on(web)) {
            Page page = context.read(TestPdf.URL);

            assertThat(page.reader()).isEqualTo("pdf");
            assertThat(page.markdown()).isEqualTo(TEXT);
            assertThat(page.truncated()).isFalse();
            assertThat(web.requests()).hasSize(1);
        }
    }

    @Test
    void passesOnWhatIsNoPdf() {
        FakeReader next = FakeReader.named("next").onRung(Rung.LOCAL).page(TestPdf.URL, "", "A page");
        byte[] article = "<p>A PDF starts with %PDF-1.7 and ends with %%EOF</p>".getBytes(UTF_8);

        assertThat(TestPdf.read(article, Limits.defaults(), next).reader()).isEqualTo("next");
    }

    @Test
    void readsPastStrayOutputBeforeTheHeader() {
        String file = "Warning: headers already sent\n" + new String(simple().bytes(), ISO_8859_1);

        assertThat(TestPdf.read(file.getBytes(ISO_8859_1)).markdown()).isEqualTo(TEXT);
    }

    @Test
    void givesTheDeclaredMetadata() {
        TestPdf pdf = simple();
        pdf.document.getDocumentInformation().setTitle("On\nrivers");
        pdf.document
                .getDocumentInformation()
                .getCOSObject()
                .setString(COSName.CREATION_DATE, "D:20240301003000+09'00'");
        pdf.document.getDocumentCatalog().setLanguage("en-GB");

        Page page = pdf.read();

        assertThat(page.title()).isEqualTo("On rivers");
        assertThat(page.language()).contains("en-GB");
        assertThat(page.published()).contains(LocalDate.of(2024, 3, 1));
    }

    @Test
    void findsATitleInXmp() throws IOException {
        TestPdf pdf = simple();
        String xmp =
                "<x xmlns:dc='http://purl.org/dc/elements/1.1/'><dc:title><Alt><li>On rivers</li></Alt></dc:title></x>";
        pdf.document
                .getDocumentCatalog()
                .setMetadata(new PDMetadata(pdf.document, new ByteArrayInputStream(xmp.getBytes(UTF_8))));

        assertThat(pdf.read().title()).isEqualTo("On rivers");
    }

    @Test
    void leavesOnlyAScanToAHostedReader() {
        byte[] scan = new TestPdf().scan().lines(72, 780, "Scanned by Phone").bytes();
        byte[] recognised =
                new TestPdf().scan().draw("3 Tr").lines(72, 200, TEXT).bytes();

        assertThat(failureOf(scan).reason()).isEqualTo(Reason.UNSUPPORTED);
        assertThat(failureOf(scan)).hasMessageContaining("scanned");
        assertThat(TestPdf.read(scan, Limits.defaults(), hosted()).reader()).isEqualTo("hosted");
        assertThat(TestPdf.read(recognised, Limits.defaults(), hosted()).markdown())
                .isEqualTo(TEXT);
    }

    @Test
    void marksAPartlyScannedFileAsTruncated() {
        assertThat(simple().page().scan().read().truncated()).isTrue();
        assertThat(simple().page().scan().read().truncationReason().orElseThrow())
                .contains("OCR");
    }

    @Test
    void callsABlankFileEmpty() {
        assertThat(failureOf(new TestPdf().bytes()).reason()).isEqualTo(Reason.EMPTY);
    }

    @Test
    void opensOnlyALockThatNeedsNoPassword() throws IOException {
        WebContextException failure = failureOf(locked("secret"));

        assertThat(failure.reason()).isEqualTo(Reason.UNSUPPORTED);
        assertThat(failure).hasMessageContaining("locked");
        assertThat(TestPdf.read(locked("")).markdown()).isEqualTo(TEXT);
    }

    @Test
    void saysThatAFileIsDamaged() {
        WebContextException failure = failureOf(Arrays.copyOf(simple().bytes(), 150));

        assertThat(failure.reason()).isEqualTo(Reason.FAILED);
        assertThat(failure).hasMessageContaining("damaged");
    }

    @Property(tries = 40, seed = "11")
    void aChangedByteGivesAPageOrAStatedReason(
            @ForAll @IntRange(min = 8, max = 100_000) int place, @ForAll byte value) {
        byte[] pdf = simple().bytes();
        pdf[8 + place % (pdf.length - 8)] = value;
        try {
            assertThat(TestPdf.read(pdf).anchors()).containsExactly(new Anchor(0, "page=1"));
        } catch (WebContextException failure) {
            assertThat(failure.getMessage())
                    .containsAnyOf("damaged", "no content")
                    .doesNotContain("Unexpected");
        }
    }

    @Test
    void cutsOrRefusesAStreamThatExpandsWithoutEnd() throws IOException {
        TestPdf alone = new TestPdf();
        alone.document.getPage(0).setContents(bomb(alone.document));
        TestPdf afterText = simple().page();
        afterText.document.getPage(1).setContents(bomb(afterText.document));

        Page page = afterText.read();

        assertThat(failureOf(alone.bytes()).reason()).isEqualTo(Reason.TOO_LARGE);
        assertThat(page.markdown()).isEqualTo(TEXT);
        assertThat(page.truncated()).isTrue();
    }

    @Test
    void cutsAnInstructionThatNeverEnds() {
        Page page = simple().draw("0 ".repeat(1_100_000)).read();

        assertThat(page.markdown()).isEqualTo(TEXT);
        assertThat(page.truncated()).isTrue();
    }

    @Test
    void readsWhatIsFilledIntoAForm() throws IOException {
        TestPdf pdf = new TestPdf().lines(72, 200, "Name:").lines(72, 240, "Signature:");
        PDAppearanceStream value = new PDAppearanceStream(pdf.document);
        value.setBBox(new PDRectangle(100, 20));
        value.setResources(pdf.document.getPage(0).getResources());
        try (OutputStream drawn = value.getContentStream().createOutputStream()) {
            drawn.write("BT /Helvetica 10 Tf 0 5 Td (Alice) Tj ET".getBytes(ISO_8859_1));
        }
        PDAnnotationWidget field = new PDAnnotationWidget();
        field.setRectangle(new PDRectangle(120, 587, 100, 20));
        field.setAppearance(new PDAppearanceDictionary());
        field.getAppearance().setNormalAppearance(value);
        pdf.document.getPage(0).setAnnotations(List.of(field));

        assertThat(pdf.markdown()).isEqualTo("Name: Alice\n\nSignature:");
    }

    @Test
    void cutsTextAtTheLimitForAPage() {
        TestPdf pdf = new TestPdf();
        for (int i = 0; i < 10; i++) {
            pdf.lines(72, 300, TEXT).page();
        }

        Page page = TestPdf.read(pdf.bytes(), Limits.builder().pageBytes(100).build());

        assertThat(page.truncated()).isTrue();
        assertThat(page.markdown()).startsWith(TEXT).hasSizeLessThan(100);
    }

    @Test
    void returnsWhatIsDoneWhenTimeRunsShort() {
        TestPdf pdf = new TestPdf();
        for (int i = 0; i < 40; i++) {
            pdf.lines(72, 300, TEXT).page();
        }
        Response response = Response.of(URI.create(TestPdf.URL), 200, Map.of(), pdf.bytes());
        AtomicLong secondsLeft = new AtomicLong(60);
        // Each look at the time takes a second of it.
        Call call = (Call) java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Call.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "page" -> response;
                    case "limits" -> Limits.defaults();
                    case "remaining" -> Duration.ofSeconds(secondsLeft.getAndDecrement());
                    default -> null;
                });

        Page page = new PdfReader()
                .read(response.url(), ReadOptions.defaults(), call)
                .page()
                .orElseThrow();

        assertThat(page.truncated()).isTrue();
        assertThat(page.anchors()).hasSizeBetween(1, 39);
        assertThat(secondsLeft).hasPositiveValue();
    }

    private static byte[] locked(String password) throws IOException {
        TestPdf pdf = simple();
        StandardProtectionPolicy policy = new StandardProtectionPolicy("owner", password, new AccessPermission());
        policy.setEncryptionKeyLength(128);
        policy.setPreferAES(true);
        pdf.document.protect(policy);
        return pdf.bytes();
    }

    /** Returns a small stream that expand to 65 MB of spaces. */
    private static PDStream bomb(PDDocument document) throws IOException {
        PDStream stream = new PDStream(document);
        byte[] megabyte = " ".repeat(1 << 20).getBytes(ISO_8859_1);
        try (OutputStream spaces = stream.createOutputStream(COSName.FLATE_DECODE)) {
            for (int i = 0; i < 65; i++) {
                spaces.write(megabyte);
            }
        }
        return stream;
    }
}
