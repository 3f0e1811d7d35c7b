"""Publishes the manual for agents too: each page as markdown beside its HTML, and an llms.txt that lists them."""

import html
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

_sections: list[Section] = []


def on_nav(nav: Navigation, **_: object) -> None:
    _sections[:] = [item for item in nav.items if isinstance(item, Section)]


def on_post_page(output: str, page: Page, **_: object) -> str:
    twin = html.escape(PurePosixPath(page.file.src_uri).name)
    return output.replace("</head>", f'<link rel="alternate" type="text/markdown" href="{twin}"></head>', 1)


def on_post_build(config: MkDocsConfig) -> None:
    site = Path(config.site_dir)
    lines = [f"# {config.site_name}", "", f"> {config.site_description}"]
    for section in _sections:
        lines += ["", f"## {section.title}", ""]
        for page in _pages(section):
            (site / page.file.src_uri).write_text(page.file.content_string, encoding="utf-8")
            lines.append(f"- [{page.title}]({page.file.src_uri}): {_first_sentence(page)}")
    lines += ["", "## Optional", "", "- [Javadoc](javadoc/index.html): Every public class and method."]
    (site / "llms.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _pages(item: StructureItem) -> Iterator[Page]:
    if isinstance(item, Page) and item.file.is_documentation_page():
        yield item
    elif isinstance(item, Section):
        for child in item.children:
            yield from _pages(child)


def _first_sentence(page: Page) -> str:
    paragraph = re.search(r"<p>(.*?)</p>", page.content or "", re.DOTALL)
    text = html.unescape(re.sub(r"<[^>]*>", "", paragraph[1])) if paragraph else ""
    return re.split(r"(?<=\.) ", " ".join(text.split()))[0]
