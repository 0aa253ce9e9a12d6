"""Results in words: the lines of `/stats`, a solo game's comparison, and a void."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.features.results import voiding
from bot.features.results.records import SoloBests, Verdict
from bot.features.results.store import GameResult
from bot.games.screens import Screen
from bot.store.table_data import Table
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.game import Skill


def against_computers(record: Mapping[Skill, Counter[Verdict]], say: Translator) -> list[str]:
    lines = [
        "- "
        + say(
            "stats-against-skill",
            skill=say(f"skill-{skill}"),
            won=games["won"],
            drawn=games["drawn"],
            lost=games["lost"],
        )
        for skill, games in record.items()
    ]
    # Without the empty line, what follows would be drawn as part of the last item.
    return [say("stats-against"), *lines, ""] if lines else []


def solo_win(own: GameResult, bests: SoloBests | None, say: Translator) -> str:
    """A person's best win in a scenario, with the server's best of its kind."""
    facts = [f"{say('stage', stage=own.stage)}: {say('score', score=own.score)}"]
    if bests and bests.alike:
        best, alike = bests.alike[0], int(bests.unlike is not None)
        key = "stats-solo-record" if best.table_id == own.table_id else "stats-solo-best"
        facts.append(say(key, score=say("score", score=best.score), alike=alike))
    return "- " + " · ".join(facts)


def solo_lines(table: Table, bests: SoloBests | None, say: Translator) -> list[str]:
    """How a solo game compares with the server's best wins in its scenario."""
    if bests is None or table.voided:
        return []

    def win(result: GameResult) -> str:
        score = say("score", score=result.score)
        return say("solo-win", score=score, name=escape(result.name), named=int(bool(result.name)))

    scenario = say("solo-scenario", stage=say("stage", stage=bests.stage), alike=int(bool(bests.unlike)))
    match bests.alike:
        case []:
            line = say("solo-unwon", scenario=scenario)
        case [only] if only.table_id == table.id:
            line = say("solo-first", scenario=scenario)
        case [best, second] if best.table_id == table.id:
            line = say("solo-record", scenario=scenario, win=win(second))
        case _:
            line = say("solo-best", scenario=scenario, win=win(bests.alike[0]))
    return [line, say("solo-unlike", win=win(bests.unlike))] if bests.unlike else [line]


def voided(results: Sequence[GameResult], say: Translator, by: int | None = None) -> Screen:
    asker = f" {say('asked-by', mention=f'<@{by}>')}" if by else ""
    return Screen(say("voided", game=escape(voiding.summary(results, say))) + asker)
