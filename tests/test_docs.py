"""Links between the docs, and the docs' paths that other files name, lead somewhere."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def parse(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def links(page):
    for block in parse(page):
        for token in (block, *(block.children or ())):
            if token.type.startswith("html"):
                yield from re.findall('(?:src|href)="(.*?)"', token.content)
            elif target := token.attrGet("href") or token.attrGet("src"):
                yield target


def anchors(page):
    """As GitHub makes them from headings."""
    tokens = parse(page)
    headings = [tokens[at + 1].content for at, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def local_links(page):
    """Each as the file that it names and its anchor."""
    for link in map(urlsplit, links(page)):
        if not link.scheme:
            yield (page.parent / unquote(link.path)).resolve() if link.path else page, unquote(link.fragment)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    for target, anchor in local_links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    listed = {target for target, _ in local_links(ROOT / "README.md")}
    assert {page.resolve() for page in PAGES if page.name != "README.md"} <= listed


def test_the_pages_that_source_and_scripts_name_exist():
    files = [ROOT / ".env.example", ROOT / "Dockerfile", *filter(Path.is_file, ROOT.glob("scripts/*"))]
    for folder in ("benchmarks", "bot", "cogs", "render", "rules"):
        files += (ROOT / folder).rglob("*.py")
    named = {path for file in files for path in re.findall(r"docs/[\w./-]+\.md", file.read_text("utf-8"))}
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []


@pytest.mark.parametrize("page", ["CONTRIBUTING.md", "docs/architecture.md"])
def test_the_source_paths_that_guide_a_contributor_exist(page):
    text = (ROOT / page).read_text("utf-8")
    named = re.findall(r"`((?:bot|cogs|render|rules|scripts|tests)/[\w./-]*)`", text)
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []
