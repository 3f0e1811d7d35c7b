"""Adds the parts of the manual that stand outside docs/: the README, the changelog, the Javadoc and a style sheet."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

HERE = Path(__file__).parent
CHECKOUT = HERE.parent.parent
PAGES = {"README.md": "index.md", "CHANGELOG.md": "changelog.md"}


def on_files(files: Files, config: MkDocsConfig) -> Files:
    for source, name in PAGES.items():
        markdown = (CHECKOUT / source).read_text(encoding="utf-8")
        files.append(File.generated(config, name, content=_with_links_from_docs(markdown)))

    javadoc = CHECKOUT / "target" / "javadoc"
    # Javadoc's licence notices are markdown, which MkDocs would take for pages.
    for path in sorted(javadoc.rglob("*")):
        if path.is_file():
            name = f"javadoc/{path.relative_to(javadoc).as_posix()}"
            files.append(
                File.generated(config, name + (".txt" if path.suffix == ".md" else ""), abs_src_path=str(path))
            )

    files.append(File.generated(config, "manual.css", abs_src_path=str(HERE / "manual.css")))
    return files


def _with_links_from_docs(markdown: str) -> str:
    markdown = markdown.replace("](docs/", "](")
    for source, name in PAGES.items():
        markdown = markdown.replace(f"]({source}", f"]({name}")
    return markdown
