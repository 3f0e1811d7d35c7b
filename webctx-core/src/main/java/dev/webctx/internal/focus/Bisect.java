package dev.webctx.internal.focus;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** Binary search by a test, which the JDK offers only by a key. */
final class Bisect {
    private Bisect() {}

    /** Returns how many leading elements pass the test, in a list where all that pass come first. */
    static <T> int countWhile(List<T> list, Predicate<T> test) {
        return -1 - Collections.binarySearch(list, null, (element, unused) -> test.test(element) ? -1 : 1);
    }
}
