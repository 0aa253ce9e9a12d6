import re

import pytest

from bot.practice.markdown import to_html
from bot.text.sanitize import escape


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**a** *b* __c__ ~~d~~", "<p><strong>a</strong> <em>b</em> <u>c</u> <s>d</s></p>"),
        ("## Title\n-# small\nplain", '<h3>Title</h3><p class="subtext">small</p><p>plain</p>'),
        ("- one\nafter", '<p class="item" data-bullet="•">one</p><p>after</p>'),
        ("> quoted\nafter", "<blockquote><p>quoted\n</p></blockquote><p>after</p>"),
        ("```\n# <b>\n```", "<pre># &lt;b&gt;\n</pre>"),
        ("<@7> `<@7>`", '<p><span class="mention" data-member="7"></span> <code>&lt;@7&gt;</code></p>'),
        ("<t:17:R>", '<p><time data-time="17" data-style="R"></time></p>'),
        ("a ||*b*||", '<p>a <span class="spoiler" tabindex="0"><em>b</em></span></p>'),
        ("https://a.example/b.", '<p><a href="https://a.example/b">https://a.example/b</a>.</p>'),
        ("[a](javascript:b) <i>&amp; a.com", "<p>[a](javascript:b) &lt;i&gt;&amp;amp; a.com</p>"),
    ],
)
def test_discords_markdown(text, html):
    assert to_html(text) == html


@pytest.mark.parametrize(
    "name", ["<img src=x>", "**a**", "# a", "> a", "<@7>", "||a||", "```a```", "[a](https://a.example)"]
)
def test_an_escaped_name_makes_no_element(name):
    assert re.findall("<[^>]*>", to_html(escape(name))) == ["<p>", "</p>"]
