"""A campaign's screens: its founding, its standings and its members' journals."""

from collections.abc import Mapping, Sequence

from bot.campaigns.standings import MemberRecord, Standings, counts, league_points
from bot.games.prose import within
from bot.games.screens import Button, Invoke, Screen
from bot.games.shared_screens import standings_page
from bot.games.shared_screens.lobby import setting_line
from bot.games.shared_screens.standings_page import ROWS, Placed, member_name, spoken
from bot.render.chart import Line
from bot.render.encoding import still
from bot.render.fonts import legible
from bot.render.standings_table import Progress, Row, standings_table
from bot.store.campaigns import Campaign
from bot.store.results import GameResult
from bot.tables.common_settings import COMMON_SETTINGS
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.game import AnyGame
from engine.setup import Choices


def _name(record: MemberRecord, say: Translator) -> str:
    return member_name(record.member.name, record.member.active, say)


def crowning(table: Standings, say: Translator) -> str:
    if not table.champions:
        return say("campaign-no-champion")
    names = say.join(f"**{escape(_name(record, say))}**" for record in table.champions[:6])
    return say("campaign-champion", names=names, count=len(table.champions))


def fixed_settings(settings: Choices, rules: type[AnyGame], say: Translator) -> str:
    known = (*rules.settings, *COMMON_SETTINGS)
    return " · ".join(setting_line(s, settings[s.key], say) for s in known if s.key in settings)


def _season(campaign: Campaign, rules: type[AnyGame], say: Translator) -> list[str]:
    """The campaign's end date, how many games count, and its fixed settings, as far as it has them."""
    lines = []
    if campaign.ends_at and campaign.closed_at is None:
        lines.append(say("campaign-ends", time=f"<t:{campaign.ends_at - 60:.0f}:f>"))
    if campaign.best_of:
        lines.append(say("campaign-best-of", count=campaign.best_of))
    return [*lines, *filter(None, [fixed_settings(campaign.table_settings, rules, say)])]


def founding(campaign: Campaign, rules: type[AnyGame], say: Translator) -> Screen:
    lines = [
        say("campaign-founded", name=escape(campaign.name), game=say("game-name")),
        say("campaign-journal-about" if rules.campaign == "journal" else "campaign-league-about"),
        *_season(campaign, rules, say),
    ]
    return Screen("\n".join(lines), [_buttons(campaign, say)])


def _buttons(campaign: Campaign, say: Translator) -> list[Button]:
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
        else crowning(table, say)
    )
    return f"- **{escape(campaign.name)}** · {say('game-name')} · {state}"


def _figures(table: Standings, record: MemberRecord, solo: int, say: Translator) -> list[str]:
    total = record.tally
    if table.journal:
        carried = "–" if total.carried is None else say("score", score=total.carried)
        return [f"{total.reached}/{table.stages}", str(total.goals), carried]
    return [str(total.points), str(total.games), str(total.wins), f"{solo}/{table.stages}"]


def _axis(table: Standings, say: Translator) -> str:
    return say("progress-journal" if table.journal else "progress-league")


def standings(
    table: Standings,
    rules: type[AnyGame],
    solo: Mapping[int, int],
    page: int,
    say: Translator,
    pictures: bool,
    for_manager: bool = False,
) -> Screen:
    """One page of the standings. `solo` has the number of solo scenarios that each member has won."""
    campaign, champions = table.campaign, table.champions
    keys = ("stage", "goals", "carried") if table.journal else ("points", "games", "wins", "solo")
    headings = [say(f"column-{key}") for key in keys]
    rows = [
        Placed(
            place,
            _name(record, say),
            record.member.username,
            _figures(table, record, solo.get(record.member.user_id, 0), say),
            record.rank,
            record in champions,
            record.tally.curve,
        )
        for place, record in table.ranked[standings_page.page_range(len(table.ranked), page)]
    ]
    lines = [f"## {escape(campaign.name)}", *([] if campaign.closed_at is None else [crowning(table, say)])]
    lines += _season(campaign, rules, say)
    picture = None
    if pictures and rows:
        picture = standings_page.as_picture(
            campaign.name, say("game-name"), rows, headings, _axis(table, say)
        )
    else:
        lines += standings_page.as_lines(rows, headings) or [say("campaign-no-members")]
    lines.append(say("ties-journal" if table.journal else f"ties-league-{campaign.scoring}"))
    lines += standings_page.ties_broken(rows, keys[0], say)
    more = standings_page.next_page(len(table.ranked), page, Invoke("campaign", campaign.id), say)
    if for_manager and campaign.closed_at is None:
        label = say("button-unfeature" if campaign.featured else "button-feature")
        more.append(Button(label, Invoke("feature-campaign", f"{campaign.id}:{int(not campaign.featured)}")))
    return Screen(within(lines), [_buttons(campaign, say), more], picture)


def _journal_row(table: Standings, result: GameResult, number: int, say: Translator) -> Row:
    label = say("stage", stage=result.stage) if result.stage else say("journal-game", number=number)
    label = say("journal-box", game=label) if result.source == "box" else label
    if result.place is None or result.resigned or (table.journal and not result.played_out):
        why = say("journal-abandoned" if result.resigned else "journal-unfinished")
        return Row(label, [why, "–", "–"], muted=True)
    place, score = f"{result.place}/{result.seats}", say("score", score=result.score)
    if not table.journal:
        points = league_points(result, table.campaign)
        return Row(
            label, [place, score, "–" if points is None else f"+{points}"], highlighted=result.place == 1
        )
    goal = say("role-guest" if result.guest else "journal-met" if result.goal_met else "journal-missed")
    return Row(
        label, [place, score, goal], highlighted=result.place == 1 and counts(result), muted=result.guest
    )


def journal(
    table: Standings,
    record: MemberRecord,
    latest: Sequence[GameResult],
    channels: Sequence[int],
    say: Translator,
    pictures: bool,
) -> Screen:
    """A member's latest results, which are given oldest first, and where they are seated now."""
    campaign, total, name = table.campaign, record.tally, _name(record, say)
    lines = [say("journal-title", player=escape(name), name=escape(campaign.name))]
    if table.journal and total.reached < table.stages and campaign.closed_at is None:
        lines.append(say("journal-next", stage=say("stage", stage=total.reached + 1)))
    lines += [say("journal-seated", channel=f"<#{channel}>") for channel in channels[:3]]
    rows = [
        _journal_row(table, result, number, say)
        for number, result in enumerate(latest, total.results - len(latest) + 1)
        # A guest's journal is not at stake, so a game that they did not finish is not held against it.
        if not result.guest or (result.played_out and not result.resigned)
    ][-ROWS:]
    if not rows:
        return Screen("\n".join([*lines, say("journal-empty")]))
    headings = [
        say("column-place"),
        say("column-score"),
        say("column-goal" if table.journal else "column-points"),
    ]
    in_words = [f"{row.label}: {spoken(headings, row.cells)}" for row in rows]
    if not pictures:
        return Screen("\n".join([*lines, *in_words]))
    drawn = legible(name, record.member.username or "?")
    progress = Progress(_axis(table, say), [Line(0, drawn, [(0, 0), *total.curve])]) if total.curve else None
    image = standings_table(drawn, legible(campaign.name, say("lobby-campaign")), headings, rows, progress)
    return Screen("\n".join(lines), picture=still(image, "journal", "; ".join(in_words)))
