package dev.webctx.brave;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Brave's closed lists of countries and languages. It refuses a request that names any other. */
final class BraveLocales {
    private static final Set<String> COUNTRIES = Set.of(
            "AR AU AT BE BR CA CL DK FI FR DE HK IN ID IT JP KR MY MX NL NZ NO CN PL PT PH RU SA ZA ES SE CH TW TR GB US"
                    .split(" "));
    private static final Set<String> LANGUAGES = Set.of(
            "ar eu bn bg ca hr cs da nl et fi fr gl de gu he hi hu is it kn ko lv lt ms ml mr nb pl pa ro ru sr sk sl es sv ta te th tr uk vi"
                    .split(" "));

    private BraveLocales() {}

    static Optional<String> country(String code) {
        return Optional.of(code).filter(COUNTRIES::contains);
    }

    static Optional<String> language(Locale locale) {
        return switch (locale.getLanguage()) {
            case "en" -> Optional.of(locale.getCountry().equals("GB") ? "en-gb" : "en");
            case "ja" -> Optional.of("jp");
            case "no", "nn" -> Optional.of("nb");
            case "pt" -> Optional.of(locale.getCountry().equals("PT") ? "pt-pt" : "pt-br");
            case "zh" -> Optional.of(isTraditional(locale) ? "zh-hant" : "zh-hans");
            default -> Optional.of(locale.getLanguage()).filter(LANGUAGES::contains);
        };
    }

    private static boolean isTraditional(Locale chinese) {
        return chinese.getScript().isEmpty()
                ? Set.of("TW", "HK", "MO").contains(chinese.getCountry())
                : chinese.getScript().equals("Hant");
    }
}
