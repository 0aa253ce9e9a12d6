"""The lines of `/stats` about computer opponents and solo scenarios."""

from collections import Counter
from collections.abc import Mapping

from bot.campaigns.against_computers import Verdict
from bot.campaigns.solo_bests import SoloBests
from bot.store.results import GameResult
from bot.text.i18n import Translator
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
