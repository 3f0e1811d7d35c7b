package dev.webctx.pdf.extract;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;

/**
 * Keeps PDFBox from scanning the system's fonts and writing a cache to the user's home, which only drawing needs.
 *
 * <p>PDFBox has one font mapper for the whole JVM. This one answers with PDFBox's bundled font on a thread that is
 * extracting text, and leaves every other thread to the mapper that was there before.
 */
final class StandInFonts implements FontMapper {
    private static final ThreadLocal<Boolean> EXTRACTING = new ThreadLocal<>();

    private final FontMapper previous;

    private StandInFonts(FontMapper previous) {
        this.previous = previous;
    }

    /** Applies to this thread until {@link #leave()}. */
    static void enter() {
        FontMapper current = FontMappers.instance();
        if (!(current instanceof StandInFonts)) {
            FontMappers.set(new StandInFonts(current));
        }
        EXTRACTING.set(true);
    }

    static void leave() {
        EXTRACTING.remove();
    }

    @Override
    public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
        return EXTRACTING.get() == null
                ? previous.getTrueTypeFont(name, descriptor)
                : new FontMapping<>(Bundled.FONT, false);
    }

    @Override
    public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
        return EXTRACTING.get() == null
                ? previous.getFontBoxFont(name, descriptor)
                : new FontMapping<>(Bundled.FONT, false);
    }

    @Override
    public CIDFontMapping getCIDFont(String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
        return EXTRACTING.get() == null
                ? previous.getCIDFont(name, descriptor, system)
                : new CIDFontMapping(null, Bundled.FONT, false);
    }

    private static final class Bundled {
        static final TrueTypeFont FONT = load();

        private static TrueTypeFont load() {
            try (InputStream font = FontMapper.class.getResourceAsStream(
                    "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
                return new TTFParser().parse(new RandomAccessReadBuffer(font));
            } catch (IOException missing) {
                throw new UncheckedIOException(missing);
            }
        }
    }
}
