"""The screens of a league or of journals: standings, weekly posts, a member's journal, and box games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.core.identity import Person
from bot.core.service import Service
from bot.core.tasks import Worker
from bot.core.time import DAY
from bot.core.transaction import NO_SERIES
from bot.features.campaigns import box_games, carry_over
from bot.features.campaigns.box_games import DAYS_TO_CONFIRM, is_waiting
from bot.features.campaigns.carry_over import JournalChange
from bot.features.campaigns.standings import MemberRecord, Standings, add_encounters, league_points
from bot.features.campaigns.store import BoxPlayer, Campaign
from bot.features.campaigns.weeks import Week
from bot.features.results import ranks, standings_page
from bot.features.results.screens import voided
from bot.features.results.standings_page import ROWS, Placed, member_name, spoken
from bot.features.results.store import CAMPAIGN, Encounter, GameResult, Results, counts
from bot.games.prose import medal, within
from bot.games.screens import Button, Choice, Invoke, Menu, Screen
from bot.games.shared_screens.hooks import Addition
from bot.games.shared_screens.lobby import fixed_settings
from bot.render.chart import Line
from bot.render.encoding import still
from bot.render.fonts import legible
from bot.render.standings_table import Progress, Row, standings_table
from bot.store.table_data import Table
from bot.text.i18n import Translator
from bot.text.sanitize import escape, shorten
from engine.game import AnyGame

_LEADS_LIMIT = 800
LEADERS_OF_THE_WEEK = 3


def _name(record: MemberRecord, say: Translator) -> str:
    return member_name(record.member.name, record.member.active, say)


def crowning(table: Standings, say: Translator) -> str:
    if not table.champions:
        return say("campaign-no-champion")
    names = say.join(f"**{escape(_name(record, say))}**" for record in table.champions[:6])
    return say("campaign-champion", names=names, count=len(table.champions))


def _season(campaign: Campaign, rules: type[AnyGame], say: Translator) -> list[str]:
    """The campaign's end date, how many games count, and its fixed settings, as far as it has them."""
    lines = []
    if campaign.ends_at and campaign.closed_at is None:
        lines.append(say("campaign-ends", time=f"<t:{campaign.ends_at - 60:.0f}:f>"))
    if campaign.best_of:
        lines.append(say("campaign-best-of", count=campaign.best_of, scoring=campaign.scoring))
    return [*lines, *filter(None, [fixed_settings(campaign.table_settings, rules, say)])]


def in_lobby(
    table: Table, game: AnyGame, campaigns: Sequence[Campaign], journals: Standings | None, say: Translator
) -> Addition:
    """A table's campaign or that it has none, what each journal brings to it, and the menu of campaigns."""
    added, title, current = Addition(), say("lobby-campaign"), table.series_id(CAMPAIGN)
    stage = game.stage(table.settings)
    if table.series and current:
        added.lines.append(f"**{title}:** {escape(table.series.name)}")
    elif campaigns and not (table.tutorial or table.series):
        added.lines.append(
            say("lobby-no-campaign", too_long=int(game.campaign == "journal" and stage is None))
        )
    if journals and stage:
        tickets = carry_over.tickets(journals, table, stage)
        added.seat_facts = {seat: _ticket_facts(ticket, say) for seat, ticket in enumerate(tickets)}
    front = {table.series.id: table.series.name} if table.series and table.series.part else {}
    if (campaigns or front) and not table.begun:
        names = (
            {NO_SERIES: say("none-chosen")} | front | {campaign.id: campaign.name for campaign in campaigns}
        )
        choices = [
            Choice(
                f"{title}: {name}", Invoke("set-campaign", f"0:{key}"), selected=key == (current or NO_SERIES)
            )
            for key, name in names.items()
        ]
        added.menus.append((f"**{title}:** {say('lobby-campaign-about')}", Menu(title, choices)))
    return added


def _ticket_facts(ticket: carry_over.Ticket, say: Translator) -> list[str]:
    facts = [say(f"role-{ticket.role}")] if ticket.role in ("newcomer", "guest") else []
    return facts if ticket.carried is None else [*facts, say("score", score=ticket.carried)]


def founding(table: Standings, rules: type[AnyGame], say: Translator) -> Screen:
    """The public message of a campaign that has no results yet."""
    campaign = table.campaign
    names = escape(say.join(record.member.name for _, record in table.ranked[:ROWS]))
    lines = [
        say("campaign-founded", name=escape(campaign.name), game=say("game-name")),
        *[say("campaign-journal-about")] * (rules.campaign == "journal"),
        say("campaign-leads-about"),
        *_season(campaign, rules, say),
        *[
            say(
                "campaign-first-members",
                count=len(table.ranked),
                names=names + " …" * bool(table.ranked[ROWS:]),
            )
        ]
        * bool(names),
    ]
    return Screen(within(lines), [_buttons(campaign, say)])


def _buttons(campaign: Campaign, say: Translator, is_member: bool = False) -> list[Button]:
    journal = Button(say("button-journal"), Invoke("journal", campaign.id))
    if campaign.closed_at is not None:
        return [journal]
    join = Button(say("button-join-campaign"), Invoke("join-campaign", campaign.id), "primary")
    play = Button(say("button-play"), Invoke("new", f"{campaign.game}::{campaign.id}"), "success")
    return [*[join] * (not is_member), play, journal]


def climbs(campaign: Campaign, moved: Sequence[tuple[str, int]], say: Translator) -> list[str]:
    """The line that says whom a result has moved up, given their names and new places."""
    parts = [
        say("campaign-climb", name=escape(name or say("former-player")), place=place) for name, place in moved
    ]
    return [say("campaign-climbs", name=escape(campaign.name), climbs=say.join(parts))] if parts else []


def weekly(week: Week, say: Translator) -> Screen:
    """Who leads and who has climbed furthest, or in the last week how much time is left."""
    table, campaign, places = week.standings, week.standings.campaign, week.standings.places
    lines = [say("week-last" if week.is_last_call else "week-title", name=escape(campaign.name))]
    if week.is_last_call and campaign.ends_at:
        lines.append(say("campaign-ends", time=f"<t:{campaign.ends_at - 60:.0f}:f>"))
    lines.append(say("week-games", games=week.games))
    scorers = [(place, record) for place, record in table.ranked if record.member.user_id in places]
    for place, record in scorers[:LEADERS_OF_THE_WEEK]:
        key, figure = next(iter(_figures(table, record, 0, say).items()))
        lines.append(f"{medal(place)} **{escape(_name(record, say))}** · {say(f'column-{key}')} {figure}")
    gains = {
        user_id: week.earlier_places[user_id] - place
        for user_id, place in places.items()
        if user_id in week.earlier_places
    }
    if (climber := table.record_of(max(gains, key=gains.__getitem__, default=None))) and gains[
        climber.member.user_id
    ] > 0:
        user_id = climber.member.user_id
        name = escape(_name(climber, say))
        lines.append(
            say("week-climber", name=name, before=week.earlier_places[user_id], place=places[user_id])
        )
    if week.is_last_call and campaign.scoring == "leads":
        lines.append(say("week-must-meet", people=table.people_to_meet))
    show = Button(say("button-campaign"), Invoke("campaign", campaign.id))
    return Screen(within(lines), [[*_buttons(campaign, say, is_member=True)[:1], show]])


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
    viewer: Person | None = None,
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
        lines += standings_page.as_lines([replace(row, cells=row.cells[:2]) for row in rows], headings[:2])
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
    if viewer and viewer.manager and campaign.closed_at is None:
        label = say("button-unfeature" if campaign.featured else "button-feature")
        more.append(Button(label, Invoke("feature-campaign", f"{campaign.id}:{int(not campaign.featured)}")))
    own = table.record_of(viewer.id) if viewer else None
    return Screen(within(lines), [_buttons(campaign, say, bool(own and own.member.active)), more], picture)


def _journal_columns(table: Standings) -> list[str]:
    last = ["goal"] if table.journal else [] if table.campaign.scoring == "leads" else ["points"]
    return ["place", "score", *last]


def _leads(encounters: Sequence[Encounter], say: Translator) -> list[str]:
    """A member's lead over each person whom they have met, from which they can check their points."""
    names = {one.opponent: escape(one.name or say("former-player")) for one in encounters}
    add_encounters(records := dict[int, ranks.Record](), encounters)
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


def box_game(
    players: Sequence[BoxPlayer],
    results: Sequence[GameResult],
    campaign: str,
    say: Translator,
    changed: Sequence[str] = (),
) -> Screen:
    """A box game as it stands. After its week there are no `players`, and only its results are left."""
    if results and results[0].voided_at:
        return voided(results, say)
    rows: Sequence[BoxPlayer | GameResult] = players or results
    if not rows:
        return Screen(say("box-lapsed"))
    stage, counted = rows[0].stage, {result.user_id for result in results}
    lines = [
        say(
            "box-title",
            name=escape(campaign),
            played=say("stage", stage=stage) if stage else say("game-name"),
        )
    ]
    for row in sorted(rows, key=lambda row: row.place or 0):
        name = (
            f"**{escape(row.name)}**"
            if row.name
            else f"<@{row.user_id}>"
            if players
            else say("former-player")
        )
        facts = [f"{medal(row.place or 0)} {name}", say("score", score=row.score)]
        facts += [say("box-goal", met=int(row.goal_met))] if stage else []
        answer = row.answer if isinstance(row, BoxPlayer) else "confirmed"
        lines.append(" · ".join([*facts, say("box-answer", answer=answer or "none")]))
    waiting = is_waiting(players)
    lines += [say("box-counts", everybody=int(len(counted) == len(rows))), *changed] if counted else []
    if not waiting:
        return Screen("\n".join(lines if counted else [*lines, say("box-does-not-count")]))
    lines.append(say("box-waiting", time=f"<t:{players[0].recorded_at + DAYS_TO_CONFIRM * DAY:.0f}:R>"))
    buttons = [
        Button(say("button-confirm-box"), Invoke("confirm-box", players[0].game_id), "success"),
        Button(say("button-reject-box"), Invoke("reject-box", players[0].game_id)),
    ]
    return Screen("\n".join(lines), [buttons])


def journal_change(change: JournalChange, stages: int, say: Translator) -> str:
    name, after = escape(change.name or say("former-player")), change.after
    if change.later_entries:
        return say("void-keeps-later", name=name, count=change.later_entries)
    carried = say("void-starting-value") if after.carried is None else say("score", score=after.carried)
    return say(
        "void-goes-back", name=name, stage=say("stage", stage=min(after.reached + 1, stages)), carried=carried
    )


async def campaign_page(
    service: Service,
    render_pool: Worker,
    table: Standings,
    say: Translator,
    pictures: bool,
    page: int = 0,
    viewer: Person | None = None,
) -> Screen:
    guild_id, game = table.campaign.guild_id, table.campaign.game
    shown = [
        record.member.user_id
        for _, record in table.ranked[standings_page.page_range(len(table.ranked), page)]
    ]
    solo = Counter(user_id for user_id, _ in await service.read[Results].solo_wins(guild_id, game, shown))
    waiting = len(await box_games.waiting_in(service.read, table.campaign))
    return await render_pool(
        standings, table, service.games[game], solo, page, say, pictures, viewer, waiting
    )
