"""Discord's markdown as HTML. Whatever is not markup is escaped.

Discord's blocks end with their line, unlike CommonMark's, so only the text within them goes to markdown-it.
Mentions and timestamps become empty elements, which the page fills in for its reader.
"""

import re
from functools import lru_cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_BLOCK = re.compile(
    r"```(?:\w*\n)?(?P<code>(?s:.+?))```\n?"
    r"|^>>> (?P<long_quote>(?s:.+))"
    r"|(?P<quote>(?:^> .*\n?)+)"
    r"|^(?P<mark>#{1,3}|-#| *[-*]| *\d{1,3}\.) +(?P<line>\S.*)\n?",
    re.MULTILINE,
)
_INLINE = re.compile(
    r"<@!?(?P<member>\d+)>"
    r"|<#(?P<channel>\d+)>"
    r"|<t:(?P<time>-?\d{1,12})(?::(?P<style>[tTdDfFR]))?>"
    r"|</(?P<command>[\w -]+):\d+>"
    r"|\|\|(?P<spoiler>.+?)\|\|"
)


@lru_cache(maxsize=4096)
def to_html(text: str) -> str:
    parts, position = [], 0
    for block in _BLOCK.finditer(text):
        parts += [_paragraph(text[position : block.start()]), _block(block)]
        position = block.end()
    return "".join([*parts, _paragraph(text[position:])])


def _paragraph(text: str) -> str:
    return f"<p>{_PARSER.renderInline(text)}</p>" if text else ""


def _block(block: re.Match[str]) -> str:
    if block["code"]:
        return f"<pre>{escape(block['code'])}</pre>"
    if quoted := block["long_quote"] or block["quote"]:
        # Quotes do not nest, so a second mark is text.
        lines = re.sub("(?m)^> ", "", quoted) if block["quote"] else quoted
        return "<blockquote>" + to_html(re.sub("(?m)^>", r"\\>", lines)) + "</blockquote>"
    mark, line = block["mark"], _PARSER.renderInline(block["line"])
    if mark == "-#":
        return f'<p class="subtext">{line}</p>'
    if mark.startswith("#"):
        return f"<h{len(mark) + 1}>{line}</h{len(mark) + 1}>"
    bullet = mark.strip() if mark.endswith(".") else "•"
    return f'<p class="item{" nested" * mark.startswith(" ")}" data-bullet="{bullet}">{line}</p>'


def _discord_markup(state: StateInline, silent: bool) -> bool:
    if not (found := _INLINE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = _element(found)
    state.pos = found.end()
    return True


def _element(found: re.Match[str]) -> str:
    if found["member"]:
        return f'<span class="mention" data-member="{found["member"]}"></span>'
    if found["channel"]:
        return f'<a class="mention" data-channel="{found["channel"]}"></a>'
    if found["time"]:
        return f'<time data-time="{found["time"]}" data-style="{found["style"] or "f"}"></time>'
    if found["command"]:
        return f'<span class="mention">/{found["command"]}</span>'
    return f'<span class="spoiler" tabindex="0">{_PARSER.renderInline(found["spoiler"])}</span>'


def _strong_or_underlined(_renderer: Any, tokens: Any, index: int, *_: Any) -> str:
    token = tokens[index]
    return f"<{'/' * (token.nesting < 0)}{'u' if token.markup == '__' else 'strong'}>"


class _Parser(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("zero", {"linkify": True})
        self.enable(["escape", "backticks", "emphasis", "strikethrough", "link", "autolink", "linkify"])
        self.inline.add_terminator_char("|")
        self.inline.ruler.before("autolink", "discord", _discord_markup)
        self.add_render_rule("strong_open", _strong_or_underlined)
        self.add_render_rule("strong_close", _strong_or_underlined)

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.startswith(("https://", "http://"))


_PARSER = _Parser()
assert _PARSER.linkify
_PARSER.linkify.set({"fuzzy_link": False, "fuzzy_email": False})
