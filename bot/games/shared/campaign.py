"""A campaign's standings and journals, as text and as pictures."""

from collections.abc import Sequence

from bot.campaigns.standings import MemberRecord, Standings, counts, league_points
from bot.games.prose import medal
from bot.games.screens import Button, Invoke, Screen
from bot.render.chart import Line
from bot.render.encoding import still
from bot.render.fonts import legible
from bot.render.palette import LOOKS
from bot.render.standings_table import Progress, Row, standings_table
from bot.store.results import GameResult
from bot.text.i18n import Translator
from bot.text.sanitize import escape

ROWS = 12
"""How many rows a picture shows legibly. A journal shows its latest entries."""


def _name(record: MemberRecord, say: Translator) -> str:
    name = record.member.name or say("former-player")
    return name if record.member.active else say("campaign-former-member", name=name)


def _drawn_name(record: MemberRecord, say: Translator) -> str:
    return legible(_name(record, say), record.member.username or "?")


def _title(table: Standings, say: Translator) -> str:
    return legible(table.campaign.name, say("lobby-campaign"))


def _crowning(table: Standings, say: Translator) -> str:
    if not table.champions:
        return say("campaign-no-champion")
    names = say.join(f"**{escape(_name(record, say))}**" for record in table.champions[:6])
    return say("campaign-champion", names=names, count=len(table.champions))


def founding(table: Standings, say: Translator) -> Screen:
    campaign = table.campaign
    lines = [
        say("campaign-founded", name=escape(campaign.name), game=say("game-name")),
        say("campaign-journal-about" if table.journal else "campaign-league-about"),
    ]
    return Screen("\n".join(lines), [_buttons(table, say)])


def _buttons(table: Standings, say: Translator) -> list[Button]:
    campaign = table.campaign
    journal = Button(say("button-journal"), Invoke("journal", campaign.id))
    if campaign.closed_at is not None:
        return [journal]
    join = Button(say("button-join-campaign"), Invoke("join-campaign", campaign.id), "primary")
    play = Button(say("button-play"), Invoke("new", f"{campaign.game}::{campaign.id}"), "success")
    return [join, play, journal]


def line(table: Standings, say: Translator) -> str:
    campaign = table.campaign
    state = (
        say("campaign-members", count=len(table.ranked))
        if campaign.closed_at is None
        else _crowning(table, say)
    )
    return f"- **{escape(campaign.name)}** · {say('game-name')} · {state}"


def _headings(table: Standings, say: Translator) -> list[str]:
    keys = ("stage", "goals", "carried") if table.journal else ("points", "games", "wins", "solo")
    return [say(f"column-{key}") for key in keys]


def _figures(table: Standings, record: MemberRecord, say: Translator) -> list[str]:
    if table.journal:
        carried = "–" if record.carried is None else say("score", score=record.carried)
        return [f"{record.reached}/{table.stages}", str(record.goals), carried]
    solo = f"{len(record.solo)}/{table.stages}"
    return [str(record.points), str(len(record.league_games)), str(record.wins), solo]


def _progress(
    table: Standings, records: Sequence[tuple[int, MemberRecord]], say: Translator
) -> Progress | None:
    lines = []
    for look, record in records:
        by_stage = [(result.stage or 0, result.score) for result in record.journal]
        points = by_stage if table.journal else list(enumerate(record.running_points, 1))
        if points:
            lines.append(Line(look, _drawn_name(record, say), [(0, 0), *points]))
    axis = say("progress-journal" if table.journal else "progress-league")
    return Progress(axis, lines) if lines else None


def _spoken(headings: Sequence[str], cells: Sequence[str]) -> str:
    return " · ".join(f"{heading} {cell}" for heading, cell in zip(headings, cells, strict=True))


def standings(table: Standings, say: Translator, pictures: bool) -> Screen:
    campaign, headings, shown = table.campaign, _headings(table, say), table.ranked[:ROWS]
    lines = [f"## {escape(campaign.name)}", *([] if campaign.closed_at is None else [_crowning(table, say)])]
    if len(table.ranked) > ROWS:
        lines.append(say("campaign-leaders-only", shown=ROWS, count=len(table.ranked)))
    spoken = [_spoken(headings, _figures(table, record, say)) for _, record in shown]
    if not pictures or not shown:
        lines += [
            f"{medal(p)} **{escape(_name(r, say))}** · {s}" for (p, r), s in zip(shown, spoken, strict=True)
        ]
        return Screen("\n".join(lines), [_buttons(table, say)])
    rows = [
        Row(
            _drawn_name(record, say),
            _figures(table, record, say),
            place,
            look=index if index < len(LOOKS) else None,
            highlighted=record in table.champions,
        )
        for index, (place, record) in enumerate(shown)
    ]
    progress = _progress(
        table, [(index, record) for index, (_, record) in enumerate(shown[: len(LOOKS)])], say
    )
    image = standings_table(_title(table, say), say("game-name"), headings, rows, progress)
    alt = "; ".join(f"{p}. {_name(r, say)}: {s}" for (p, r), s in zip(shown, spoken, strict=True))
    return Screen("\n".join(lines), [_buttons(table, say)], still(image, "standings", alt))


def _journal_row(table: Standings, result: GameResult, number: int, say: Translator) -> Row:
    label = say("stage", stage=result.stage) if result.stage else say("journal-game", number=number)
    if result.place is None or result.resigned or (table.journal and not result.played_out):
        return Row(
            label,
            [say("journal-abandoned" if result.resigned else "journal-unfinished"), "–", "–"],
            muted=True,
        )
    place, score = f"{result.place}/{result.seats}", say("score", score=result.score)
    if not table.journal:
        return Row(label, [place, score, f"+{league_points(result)}"], highlighted=result.place == 1)
    goal = say("role-guest" if result.guest else "journal-met" if result.goal_met else "journal-missed")
    return Row(
        label, [place, score, goal], highlighted=result.place == 1 and counts(result), muted=result.guest
    )


def journal(
    table: Standings, record: MemberRecord, channels: Sequence[int], say: Translator, pictures: bool
) -> Screen:
    lines = [say("journal-title", player=escape(_name(record, say)), name=escape(table.campaign.name))]
    if table.journal and record.reached < table.stages and table.campaign.closed_at is None:
        lines.append(say("journal-next", stage=say("stage", stage=record.reached + 1)))
    lines += [say("journal-seated", channel=f"<#{channel}>") for channel in channels[:3]]
    # A guest's journal is not at stake, so a game that they did not finish is not held against it.
    results = [r for r in record.results if not r.guest or (r.played_out and not r.resigned)]
    if not results:
        return Screen("\n".join([*lines, say("journal-empty")]))
    last = "column-goal" if table.journal else "column-points"
    headings = [say("column-place"), say("column-score"), say(last)]
    rows = [_journal_row(table, result, number, say) for number, result in enumerate(results, 1)][-ROWS:]
    spoken = [f"{row.label}: {_spoken(headings, row.cells)}" for row in rows]
    if not pictures:
        return Screen("\n".join([*lines, *spoken]))
    look = next(index for index, (_, other) in enumerate(table.ranked) if other == record) % len(LOOKS)
    image = standings_table(
        _drawn_name(record, say), _title(table, say), headings, rows, _progress(table, [(look, record)], say)
    )
    return Screen("\n".join(lines), picture=still(image, "journal", "; ".join(spoken)))
