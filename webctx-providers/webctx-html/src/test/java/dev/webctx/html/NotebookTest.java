package dev.webctx.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Page;
import dev.webctx.testkit.FakeReply;
import org.junit.jupiter.api.Test;

class NotebookTest {
    @Test
    void readsCellsAndTheOutputsThatAreText() {
        Page page = read("download", """
                {"nbformat": 4, "metadata": {"kernelspec": {"language": "R"}}, "cells": [
                 {"cell_type": "markdown", "source": "# Catch\\n![map](attachment:m.png) [data](d.csv)\\n```\\nopen",
                  "attachments": {"m.png": {"image/png": "AAAA"}}},
                 {"cell_type": "code", "source": ["x <- 1\\n", "plot(x)"], "outputs": [
                  {"output_type": "stream", "text": ["10%\\r", "\\u001b[32m100%\\u001b[0m\\n"]},
                  {"output_type": "display_data", "data": {"image/png": "AAAA", "text/plain": "<Figure>"}},
                  {"output_type": "display_data", "data": {"text/html": "<b>12</b> cod<script>x()</script>"}},
                  {"output_type": "error", "ename": "Error", "evalue": "no y", "traceback": []}]}]}""");

        assertThat(page.title()).isEqualTo("Catch");
        assertThat(page.markdown()).isEqualTo("""
                # Catch
                *Image left out: map.* [data](https://example.com/d.csv)
                ```
                open
                ```

                ```R
                x <- 1
                plot(x)
                ```

                Output:

                ```
                100%
                ```

                *Output: an image, which is left out.*

                Output:

                ```
                12 cod
                ```

                Output:

                ```
                Error: no y
                ```""");
    }

    @Test
    void readsFormatThree() {
        assertThat(read("old.ipynb", """
                        {"worksheets": [{"cells": [{"cell_type": "heading", "level": 2, "source": ["Sum"]},
                         {"cell_type": "code", "language": "python", "input": ["1 + 1"], "outputs": [{"text": ["2"]}]}]}]}""").markdown())
                .isEqualTo("## Sum\n\n```python\n1 + 1\n```\n\nOutput:\n\n```\n2\n```");
    }

    @Test
    void otherJsonStaysJson() {
        assertThat(read("a.ipynb", "{\"nbformat\": 4}").markdown()).isEqualTo("```json\n{\"nbformat\": 4}\n```");
    }

    private static Page read(String name, String json) {
        return Conversions.read("https://example.com/" + name, FakeReply.of("application/octet-stream", json));
    }
}
