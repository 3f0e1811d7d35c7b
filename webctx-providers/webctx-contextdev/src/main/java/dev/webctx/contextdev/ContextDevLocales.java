package dev.webctx.contextdev;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Context.dev's closed lists of countries and languages. It refuses a request that names any other. */
final class ContextDevLocales {
    private static final Set<String> COUNTRIES = Set.of("""
            ad ae af ag ai al am an ao aq ar as at au aw az ba bb bd be bf bg bh bi bj bm bn bo br bs bt bv bw by bz
            ca cc cd cf cg ch ci ck cl cm cn co cr cu cv cx cy cz de dj dk dm do dz ec ee eg eh er es et fi fj fk fm
            fo fr ga gb gd ge gf gh gi gl gm gn gp gq gr gs gt gu gw gy hk hm hn hr ht hu id ie il in io iq ir is it
            jm jo jp ke kg kh ki km kn kp kr kw ky kz la lb lc li lk lr ls lt lu lv ly ma mc md mg mh mk ml mm mn mo
            mp mq mr ms mt mu mv mw mx my mz na nc ne nf ng ni nl no np nr nu nz om pa pe pf pg ph pk pl pm pn pr ps
            pt pw py qa re ro rs ru rw sa sb sc sd se sg sh si sj sk sl sm sn so sr st sv sy sz tc td tf tg th tj tk
            tl tm tn to tr tt tv tw tz ua ug um us uy uz va vc ve vg vi vn vu wf ws ye yt za zm zw
            """.split("\\s+"));
    private static final Set<String> LANGUAGES = Set.of("""
            am ar az be bg bn ca ceb cs cy da de el en es et eu fa fi fr gu ha haw he hi hr hu hy id is it ja ka kk kn
            ko ku ky lo lt lv mk ml mn mr ms ne nl no or pa pl ps pt ro ru sk sl so sq sr sv sw ta te th tl tr uk ur
            uz vi yo zh
            """.split("\\s+"));

    private ContextDevLocales() {}

    static Optional<String> country(String code) {
        return Optional.of(code.toLowerCase(Locale.ROOT)).filter(COUNTRIES::contains);
    }

    static Optional<String> language(Locale locale) {
        return switch (locale.getLanguage()) {
            case "nb", "nn" -> Optional.of("no");
            case "fil" -> Optional.of("tl");
            default -> Optional.of(locale.getLanguage()).filter(LANGUAGES::contains);
        };
    }
}
