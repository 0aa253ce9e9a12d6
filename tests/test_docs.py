"""The manual's examples run, and its lists are whole."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from discord import app_commands
from typer.testing import CliRunner

from bot import create_bot
from bot.cli.command_line import app
from bot.games.registry import PRESENTERS

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
COMMANDS = PAGES[ROOT / "docs" / "commands.md"]


@pytest.mark.parametrize(
    "page", [page for page, text in PAGES.items() if ">>>" in text], ids=lambda page: page.name
)
def test_the_python_examples_run(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize("line", re.findall(r"^starwarden (simulate .*)", COMMANDS, re.MULTILINE))
def test_the_simulate_examples_run(line):
    result = CliRunner().invoke(app, shlex.split(line))
    assert result.exit_code == 0, result.output


def test_the_example_pack_is_accepted(tmp_path):
    (example,) = re.findall(r"```toml\n(.*?)```", PAGES[ROOT / "docs" / "packs.md"], re.DOTALL)
    (file := tmp_path / "my.toml").write_text(example, encoding="utf-8")
    result = CliRunner().invoke(app, ["pack", "check", str(file)])
    assert result.exit_code == 0, result.output
    assert "money.loot" in result.output


def test_every_link_leads_somewhere():
    for page, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            path = (page.parent / target).resolve() if target else page
            assert path.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", PAGES[path], re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_every_command_option_and_setting_is_listed(tmp_path):
    rules = [presenter.rules for presenter in PRESENTERS.values()]
    for setting in (setting for game in rules for setting in (*game.settings, *game.seat_settings)):
        rows = [row for row in COMMANDS.splitlines() if f"| `{setting.key}`" in row]
        assert any(all(f"`{value}`" in row for value in setting.values) for row in rows), setting.key
    for command in create_bot(tmp_path / "unused.db").tree.walk_commands():
        if isinstance(command, app_commands.Command):
            options = [p.display_name if p.required else f"[{p.display_name}]" for p in command.parameters]
            plain = {"game new": 4, "campaign new": 5, "tournament new": 6, "orders": 0}.get(
                command.qualified_name, len(options)
            )
            assert f"`/{' '.join([command.qualified_name, *options[:plain]])}`" in COMMANDS
