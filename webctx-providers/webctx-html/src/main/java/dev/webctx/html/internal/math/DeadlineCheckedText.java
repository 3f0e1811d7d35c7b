package dev.webctx.html.internal.math;

/** Text that checks the deadline while a regular expression searches it. */
public final class DeadlineCheckedText implements CharSequence {
    private static final int READS_PER_CHECK = 1 << 16;

    private final String text;
    private final Runnable checkDeadline;
    private int reads;

    public DeadlineCheckedText(String text, Runnable checkDeadline) {
        this.text = text;
        this.checkDeadline = checkDeadline;
    }

    @Override
    public char charAt(int index) {
        if (++reads % READS_PER_CHECK == 0) {
            checkDeadline.run();
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
