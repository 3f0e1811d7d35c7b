package dev.webctx.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.testkit.FakeReply;
import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UndeclaredCharsetTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            windows-1252 ¦ Die Fähre fährt täglich – außer an Feiertagen – für 3 € über den Fluß.
            windows-1252 ¦ El niño comió “jamón” en Cádiz.
            windows-1252 ¦ It’s a café.
            windows-1251 ¦ Паром отходит от северного причала каждый час и идёт около сорока минут.
            KOI8-R       ¦ Паром отходит от северного причала каждый час и идет около сорока минут.
            windows-1253 ¦ Το πλοίο αναχωρεί από το βόρειο λιμάνι κάθε ώρα και το ταξίδι διαρκεί σαράντα λεπτά.
            Shift_JIS    ¦ フェリーは北の桟橋から毎時出発し、所要時間はおよそ四十分です。
            EUC-JP       ¦ フェリーは北の桟橋から毎時出発し、所要時間はおよそ四十分です。
            GBK          ¦ 渡轮每小时从北码头出发，天气好的时候大约需要四十分钟才能到达对岸的小岛。
            Big5         ¦ 渡輪每小時從北碼頭出發，天氣好的時候大約需要四十分鐘才能到達對岸的小島。
            UTF-8        ¦ Plain ASCII.
            UTF-8        ¦ café
            UTF-8        ¦ 5 €
            UTF-8        ¦ It’s done ✅
            UTF-8        ¦ © 2026
            UTF-8        ¦ 渡轮
            UTF-8        ¦ Да
            """)
    void textAndHtmlKeepTheirLetters(String charset, String text) {
        Charset saved = Charset.forName(charset);

        assertThat(Conversions.read("https://example.com/a", FakeReply.of("text/html", ("<p>" + text).getBytes(saved)))
                        .markdown())
                .isEqualTo(text);
        assertThat(Conversions.read(
                                "https://example.com/a.tsv",
                                FakeReply.of("text/plain", (text + "\r\n").getBytes(saved)))
                        .markdown())
                .isEqualTo("```tsv\n" + text + "\n```");
    }
}
