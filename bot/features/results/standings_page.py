"""One page of a campaign's or a tournament's standings, as a picture or as text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.features.results import ranks
from bot.games.prose import medal
from bot.games.screens import Button, Invoke
from bot.render.chart import Line
from bot.render.encoding import still
from bot.render.fonts import legible
from bot.render.palette import LOOKS
from bot.render.picture import Picture
from bot.render.standings_table import Progress, Row, standings_table
from bot.text.i18n import Translator
from bot.text.sanitize import escape

ROWS = 12
"""How many rows a picture shows legibly."""

TIES_EXPLAINED = 4


@dataclass(frozen=True)
class Placed:
    """One person's row."""

    place: int
    name: str
    username: str
    cells: Sequence[str]
    rank: ranks.Rank
    champion: bool = False
    curve: Sequence[tuple[int, int]] = ()


def page_range(count: int, page: int) -> slice:
    """The rows on a page. The page after the last is the first again."""
    first = page % max(-(-count // ROWS), 1) * ROWS
    return slice(first, first + ROWS)


def next_page(count: int, page: int, then: Invoke, say: Translator) -> list[Button]:
    pages = -(-count // ROWS)
    if pages < 2:
        return []
    label = say("button-next-page", page=page % pages + 1, pages=pages)
    return [Button(label, replace(then, page=(page + 1) % pages))]


def member_name(name: str, active: bool, say: Translator) -> str:
    return say("campaign-former-member", name=name) if name and not active else name or say("former-player")


def spoken(headings: Sequence[str], cells: Sequence[str]) -> str:
    return " · ".join(f"{heading} {cell}" for heading, cell in zip(headings, cells, strict=True))


def as_lines(rows: Sequence[Placed], headings: Sequence[str]) -> list[str]:
    return [f"{_place(row)} **{escape(row.name)}** · {spoken(headings, row.cells)}" for row in rows]


def _place(row: Placed) -> str:
    """A medal takes points, or else everybody who has yet to score would share one."""
    return medal(row.place) if row.champion or row.rank.get("points", 1) else f"{row.place}\\."


def as_picture(
    title: str, subtitle: str, rows: Sequence[Placed], headings: Sequence[str], axis: str = ""
) -> Picture:
    """The rows, and beneath them a chart of the first ones' curves, if they have any."""
    names = [legible(row.name, row.username or "?") for row in rows]
    lines = [Line(n, names[n], [(0, 0), *row.curve]) for n, row in enumerate(rows[: len(LOOKS)]) if row.curve]
    charted = {n for n, row in enumerate(rows[: len(LOOKS)]) if row.curve}
    drawn = [
        Row(names[n], row.cells, row.place, n if n in charted else None, row.champion)
        for n, row in enumerate(rows)
    ]
    image = standings_table(
        legible(title, subtitle), subtitle, headings, drawn, Progress(axis, lines) if lines else None
    )
    return still(
        image, "standings", "; ".join(f"{r.place}. {r.name}: {spoken(headings, r.cells)}" for r in rows)
    )


def ties_broken(rows: Sequence[Placed], main: str, say: Translator, *, at_zero: bool = False) -> list[str]:
    """Small print on the first ties among these rows, which says what put one person ahead of the next."""
    broken = [
        (higher, lower, ranks.broken_by(higher.rank, lower.rank, main)) for higher, lower in pairwise(rows)
    ]
    return [
        say(
            "tie-between",
            higher=escape(higher.name),
            lower=escape(lower.name),
            criterion=say(f"tie-{criterion}"),
        )
        for higher, lower, criterion in broken
        if criterion and (at_zero or higher.rank[main])
    ][:TIES_EXPLAINED]
