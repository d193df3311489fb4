"""Discord's markdown as a tree. The page makes elements of it, so no text is ever read as HTML."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

#: Text, or a `tag` with `children`, a `value` or both.
Node = str | dict[str, Any]

#: Discord pairs marks whatever stands beside them. CommonMark would leave **「this」**を as it is.
_PAIRS = {
    "strong": r"\*\*((?:\\.|[^\\])+?)\*\*(?!\*)",
    "u": r"__((?:\\.|[^\\])+?)__(?!_)",
    "s": r"~~((?:\\.|[^\\])+?)~~",
    "spoiler": r"\|\|((?:\\.|[^\\])+?)\|\|",
    "em": r"\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)|(?<!\w)_((?:\\.|[^\\_])+?)_(?!\w)",
}
_REFERENCES = {
    "person": r"<@!?([0-9]{1,20})>",
    "role": r"<@&([0-9]{1,20})>",
    "channel": r"<#([0-9]{1,20})>",
    "command": r"</([-\w ]+):[0-9]+>",
    "time": r"<t:([0-9]{1,12}(?::[tTdDfFR])?)>",
}
#: Discord's blocks are single lines, where CommonMark's run on into the next.
_LINE = re.compile(
    r"(?:(?P<h>#{1,3})|(?P<small>-#)|(?P<blockquote>>)| *(?P<ul>[-*])| *(?P<ol>[0-9]{1,9})\.) (.*)"
)
_FENCE = re.compile(r"(?<!\\)```(?:\w*\n)?(.+?)\n?```\n?", re.DOTALL)
_ADDRESS = re.compile(r"(https?://[!#-;=?-~]*[A-Za-z0-9/])")
_IN_DISCORD = re.compile(r"https://discord\.com/channels/(?:@me|[0-9]+)/([0-9]{1,20})(?:/([0-9]{1,20}))?")


def _rule(tag: str, pattern: str) -> Callable[[StateInline, bool], bool]:
    compiled = re.compile(pattern, re.DOTALL)

    def rule(state: StateInline, silent: bool) -> bool:
        found = compiled.match(state.src, state.pos, state.posMax)
        if found is None:
            return False
        if not silent and tag in _REFERENCES:
            state.push(tag, tag, 0).content = found[1]
        elif not silent:
            end, (state.pos, state.posMax) = state.posMax, found.span(found.lastindex or 1)
            state.push(f"{tag}_open", tag, 1)
            state.md.inline.tokenize(state)
            state.push(f"{tag}_close", tag, -1)
            state.posMax = end
        state.pos = found.end()
        return True

    return rule


def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero").enable(["escape", "backticks", "link"])
    parser.inline.add_terminator_char("|")
    for tag, pattern in (_PAIRS | _REFERENCES).items():
        parser.inline.ruler.push(f"discord_{tag}", _rule(tag, pattern))
    return parser


_PARSER = _parser()


@lru_cache(maxsize=2048)
def parse(text: str) -> Sequence[Node]:
    nodes: list[Node] = []
    for number, part in enumerate(_FENCE.split(text)):
        if number % 2:
            nodes.append({"tag": "pre", "children": [part]})
        elif part:
            nodes += _blocks(part)
    return nodes


def link(address: str, children: list[Node]) -> Node:
    """An address in Discord leads to the sandbox's own channel or message."""
    if place := _IN_DISCORD.fullmatch(address):
        return {"tag": "channel", "value": place[1], "message": place[2], "children": children}
    if _ADDRESS.match(address):
        return {"tag": "a", "value": address, "children": children or [address]}
    return {"tag": "span", "children": children}


def _blocks(text: str) -> list[Node]:
    def kind(line: str) -> str:
        found = _LINE.fullmatch(line)
        return next(name for name, mark in found.groupdict().items() if mark) if found else "p"

    nodes: list[Node] = []
    for tag, run in groupby(text.split("\n"), kind):
        lines = list(run)
        marked = [found for line in lines if (found := _LINE.fullmatch(line))]
        if tag == "p":
            nodes.append({"tag": tag, "children": _inline("\n".join(lines))})
        elif tag in ("ul", "ol"):
            items = [{"tag": "li", "children": _inline(found[6])} for found in marked]
            nodes.append({"tag": tag, "value": marked[0]["ol"], "children": items})
        else:
            nodes += ({"tag": f"{tag}{len(f['h'] or '') or ''}", "children": _inline(f[6])} for f in marked)
    return nodes


def _inline(text: str) -> list[Node]:
    return _nodes(SyntaxTreeNode(_PARSER.parseInline(text)).children[0])


def _nodes(parent: SyntaxTreeNode) -> list[Node]:
    nodes: list[Node] = []
    for node in parent.children:
        if node.type == "text":
            parts = enumerate(_ADDRESS.split(node.content))
            nodes += (link(part, []) if number % 2 else part for number, part in parts if part)
        elif node.type == "code_inline":
            nodes.append({"tag": "code", "children": [node.content]})
        elif node.type == "link":
            nodes.append(link(str(node.attrs["href"]), _nodes(node)))
        elif node.type in _REFERENCES:
            nodes.append({"tag": node.type, "value": node.content})
        elif node.type == "hardbreak":
            nodes.append("\\\n")
        else:
            nodes.append({"tag": node.type, "children": _nodes(node)})
    return nodes
