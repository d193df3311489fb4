import pytest

from render.text.markup import plain
from sandbox.markdown import parse
from tests.sandbox.client import words


def outline(nodes):
    def one(node):
        value = f"={node['value']}" if node.get("value") else ""
        return f"{node['tag']}{value}({outline(node.get('children', ()))})"

    return "".join(node if isinstance(node, str) else one(node) for node in nodes)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**a** *b* __c__ ~~d~~ ||e|| `**f**`", "p(strong(a) em(b) u(c) s(d) spoiler(e) code(**f**))"),
        ("***a*** and **b *c***", "p(strong(em(a)) and strong(b em(c)))"),
        ("**「再戦」**を押す", "p(strong(「再戦」)を押す)"),
        ("2 * 3 * 4, new_persons_x, **open", "p(2 * 3 * 4, new_persons_x, **open)"),
        ("a\n\nb\n-# small\nc", "p(a\n\nb)small(small)p(c)"),
        ("## Title\n- a\n- b\nafter", "h2(Title)ul(li(a)li(b))p(after)"),
        ("2. a\n3. b\n> said", "ol=2(li(a)li(b))blockquote(said)"),
        ("```py\n**a**\n```\nb", "pre(**a**)p(b)"),
        (
            "<@12> <#34> </game board:5> <t:60:R>",
            "p(person=12() channel=34() command=game board() time=60:R())",
        ),
        ("See https://discord.com/channels/1/2/3.", "p(See channel=2().)"),
        ("[here](https://example.org/a)", "p(a=https://example.org/a(here))"),
        ("[here](/socket) ![b](data:image/png;x)", "p(span(here) !span(b))"),
        ("<b>a</b> &amp; [b](javascript:c)", "p(<b>a</b> &amp; [b](javascript:c))"),
    ],
)
def test_it_is_read_as_discord_reads_it(text, shown):
    assert outline(parse(text)) == shown


@pytest.mark.parametrize("name", ["**a**", "-# a", "<@1>", "||a||", "[a](https://example.org)", "`a`", "a\\"])
def test_what_the_bot_has_escaped_stays_text(name):
    [paragraph] = parse(f"**{plain(name)}**")
    [bold] = paragraph["children"]
    assert all(isinstance(node, str) for node in bold["children"])
    assert words([bold]).replace("\N{ZERO WIDTH SPACE}", "") == name


@pytest.mark.parametrize("mark", ["*", "_", "|", "[", "`", "**a ", "[*", "\\", "\n", " "])
def test_the_longest_message_of_marks_keeps_its_words(mark):
    assert "middle" in outline(parse(f"{mark * (990 // len(mark))}middle{mark * (990 // len(mark))}"))
