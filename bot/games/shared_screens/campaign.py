"""A campaign's screens: its founding, its standings and its members' journals."""

from collections.abc import Mapping, Sequence

from bot.campaigns import head_to_head
from bot.campaigns.standings import MemberRecord, Standings, add_encounters, counts, league_points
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
from bot.store.results import Encounter, GameResult
from bot.tables.common_settings import COMMON_SETTINGS
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from bot.text.shorten_markdown import shorten
from engine.game import AnyGame
from engine.setup import Choices

_LEADS_LIMIT = 800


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
        lines.append(say("campaign-best-of", count=campaign.best_of, scoring=campaign.scoring))
    return [*lines, *filter(None, [fixed_settings(campaign.table_settings, rules, say)])]


def founding(campaign: Campaign, rules: type[AnyGame], say: Translator) -> Screen:
    lines = [
        say("campaign-founded", name=escape(campaign.name), game=say("game-name")),
        *[say("campaign-journal-about")] * (rules.campaign == "journal"),
        say("campaign-leads-about"),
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


def _figures(table: Standings, record: MemberRecord, solo: int, say: Translator) -> dict[str, str]:
    """A member's cells by their columns' keys. The first is what members are ranked by."""
    total, by_leads = record.tally, table.campaign.scoring == "leads"
    leads = {"points": str(total.points), "met": str(total.met)}
    if table.journal:
        carried = "–" if total.carried is None else say("score", score=total.carried)
        stage = {"stage": f"{total.reached}/{table.stages}"}
        return (leads | stage if by_leads else stage | {"goals": str(total.goals)}) | {"carried": carried}
    first = leads if by_leads else {"points": str(total.points), "games": str(total.games)}
    return first | {"wins": str(total.wins), "solo": f"{solo}/{table.stages}"}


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
    box_games: int = 0,
) -> Screen:
    """One page of the standings. `solo` has the number of solo scenarios that each member has won.

    `box_games` is how many games from the box wait to be confirmed.
    """
    campaign, champions = table.campaign, table.champions
    keys = list(_figures(table, table.ranked[0][1], 0, say)) if table.ranked else [""]
    headings = [say(f"column-{key}") for key in keys if key]
    rows = [
        Placed(
            place,
            _name(record, say),
            record.member.username,
            list(_figures(table, record, solo.get(record.member.user_id, 0), say).values()),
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
    if campaign.scoring == "leads":
        lines.append(say("ties-leads", journal=int(table.journal), people=table.people_to_meet))
    else:
        lines.append(say("ties-journal" if table.journal else f"ties-league-{campaign.scoring}"))
    lines += standings_page.ties_broken(rows, keys[0], say)
    more = standings_page.next_page(len(table.ranked), page, Invoke("campaign", campaign.id), say)
    if box_games:
        lines.insert(1, say("campaign-box-games", count=box_games))
        more.append(Button(say("button-box-games"), Invoke("box-games", campaign.id), emoji="📦"))
    if for_manager and campaign.closed_at is None:
        label = say("button-unfeature" if campaign.featured else "button-feature")
        more.append(Button(label, Invoke("feature-campaign", f"{campaign.id}:{int(not campaign.featured)}")))
    return Screen(within(lines), [_buttons(campaign, say), more], picture)


def _journal_columns(table: Standings) -> list[str]:
    last = ["goal"] if table.journal else [] if table.campaign.scoring == "leads" else ["points"]
    return ["place", "score", *last]


def _leads(encounters: Sequence[Encounter], say: Translator) -> list[str]:
    """A member's lead over each person whom they have met, from which they can check their points."""
    names = {one.opponent: escape(one.name or say("former-player")) for one in encounters}
    add_encounters(records := dict[int, head_to_head.Record](), encounters)
    leads = [
        f"{names[opponent]} {record.ahead}–{record.behind} (**{record.lead:+}**)"
        for opponent, record in sorted(records.items(), key=lambda pair: -pair[1].lead)
    ]
    return [shorten(say("journal-leads", leads=" · ".join(leads)), _LEADS_LIMIT)] if leads else []


def _journal_row(table: Standings, result: GameResult, number: int, say: Translator) -> Row:
    label = say("stage", stage=result.stage) if result.stage else say("journal-game", number=number)
    label = say("journal-box", game=label) if result.source == "box" else label
    if result.resigned or (not result.played_out and (table.journal or result.place is None)):
        why = say("journal-abandoned" if result.resigned else "journal-unfinished")
        return Row(label, [why, *["–"] * (len(_journal_columns(table)) - 1)], muted=True)
    place = f"{result.place}/{result.seats}" if result.place else "–"
    score = say("score", score=result.score)
    if not table.journal and table.campaign.scoring == "leads":
        return Row(label, [place, score], highlighted=result.place == 1)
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
    encounters: Sequence[Encounter],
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
    lines += _leads(encounters, say)
    rows = [
        _journal_row(table, result, number, say)
        for number, result in enumerate(latest, total.results - len(latest) + 1)
        # A guest's journal is not at stake, so a game that they did not finish is not held against it.
        if not result.guest or (result.played_out and not result.resigned)
    ][-ROWS:]
    if not rows:
        return Screen("\n".join([*lines, say("journal-empty")]))
    headings = [say(f"column-{key}") for key in _journal_columns(table)]
    in_words = [f"{row.label}: {spoken(headings, row.cells)}" for row in rows]
    if not pictures:
        return Screen("\n".join([*lines, *in_words]))
    drawn = legible(name, record.member.username or "?")
    progress = Progress(_axis(table, say), [Line(0, drawn, [(0, 0), *total.curve])]) if total.curve else None
    image = standings_table(drawn, legible(campaign.name, say("lobby-campaign")), headings, rows, progress)
    return Screen("\n".join(lines), picture=still(image, "journal", "; ".join(in_words)))
