"""A tournament's screens: its announcement, its standings, and the organiser's rulings."""

from collections.abc import Mapping, Sequence

from bot.core.identity import Person
from bot.core.service import Service
from bot.core.tasks import Worker
from bot.features.results import standings_page
from bot.features.results.standings_page import Placed, member_name
from bot.features.tournaments.entries import FEWEST_ENTRANTS, is_organiser
from bot.features.tournaments.standings import TournamentStandings, table_name
from bot.features.tournaments.store import BYE, Pairing, Tournament
from bot.games.prose import within
from bot.games.screens import Button, Choice, Invoke, Menu, Screen
from bot.games.shared_screens.lobby import fixed_settings
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.game import AnyGame

TABLES_LISTED = 6


def round_name(tournament: Tournament, number: int, say: Translator) -> str:
    if number > tournament.rounds:
        return say("tournament-final")
    return say("tournament-round", round=number, rounds=tournament.rounds)


def _terms(tournament: Tournament, rules: type[AnyGame], say: Translator) -> list[str]:
    values = {
        "rounds": tournament.rounds,
        "size": tournament.table_size,
        "final": int(tournament.final_table),
    }
    settings = {rules.settings[0].key: rules.settings[0].default} if rules.settings else {}
    settings |= {key: value for key, value in tournament.table_settings.items() if key != "language"}
    terms = [say("tournament-terms", game=say("game-name"), **values), fixed_settings(settings, rules, say)]
    return [*terms, *([_starts(tournament.planned_at, say)] if tournament.planned_at else [])]


def _starts(at: float, say: Translator) -> str:
    return say("tournament-starts", time=f"<t:{at:.0f}:F>", left=f"<t:{at:.0f}:R>")


def start_time(table: TournamentStandings, say: Translator) -> Screen:
    """The reminder before a tournament's start time, or that the time is past."""
    tournament, title = table.tournament, f"🏆 **{escape(table.tournament.name)}**"
    if tournament.planned_at is None or tournament.status != "open":
        return Screen(f"{title}\n{say('tournament-start-past', status=tournament.status)}")
    lacking = FEWEST_ENTRANTS - len(table.ranked)
    lines = [
        title,
        _starts(tournament.planned_at, say),
        *[say("tournament-lacks", count=lacking)] * (lacking > 0),
    ]
    return Screen("\n".join(lines), [_entry_buttons(tournament, say)])


def _entry_buttons(tournament: Tournament, say: Translator) -> list[Button]:
    return [
        Button(say("button-join"), Invoke("join-tournament", tournament.id), "primary"),
        Button(say("button-leave"), Invoke("leave-tournament", tournament.id)),
        *[Button(say("button-start"), Invoke("start-tournament", tournament.id), "success")]
        * (not tournament.planned_at),
    ]


def announcement(tournament: Tournament, rules: type[AnyGame], say: Translator) -> Screen:
    lines = [
        f"## 🏆 {escape(tournament.name)}",
        *_terms(tournament, rules, say),
        say("tournament-how"),
        say("ties-tournament"),
    ]
    entrants = Button(say("button-entrants"), Invoke("tournament", tournament.id))
    return Screen("\n".join(lines), [[*_entry_buttons(tournament, say), entrants]])


def crowning(table: TournamentStandings, say: Translator) -> str:
    if (champion := table.champion) is None:
        return say("campaign-no-champion")
    return say(
        "campaign-champion", names=f"**{escape(champion.entry.name or say('former-player'))}**", count=1
    )


def roll_call(tournament: Tournament, say: Translator) -> Screen:
    """Asks the entrants of a live tournament whether they are there, or says that this is over."""
    name = escape(tournament.name)
    if tournament.status != "open" or tournament.starts_at is None:
        return Screen(say("tournament-roll-call-over", name=name, begun=int(tournament.status != "open")))
    ready = Button(say("button-here"), Invoke("join-tournament", tournament.id), "success")
    return Screen(say("tournament-roll-call", name=name, time=f"<t:{tournament.starts_at:.0f}:f>"), [[ready]])


def _state(
    table: TournamentStandings, channels: Mapping[int, int], viewer: int | None, say: Translator
) -> list[str]:
    """The champion, or the present round with its running tables. `channels` has their threads by number."""
    tournament = table.tournament
    if not tournament.live:
        return [say("tournament-cancelled") if tournament.status == "cancelled" else crowning(table, say)]
    playing = {number: seated for number, seated in table.tables().items() if seated[0].points is None}
    lines = [
        say(
            "tournament-playing",
            round=round_name(tournament, max(tournament.round, 1), say),
            count=len(playing),
        )
    ]
    listed = sorted(
        playing.keys() & channels.keys(), key=lambda n: (all(p.user_id != viewer for p in playing[n]), n)
    )
    lines += [
        f"- <#{channels[n]}> {escape(', '.join(table.names_at(playing[n], say)))}"
        for n in listed[:TABLES_LISTED]
    ]
    byes = [p for p in table.pairings if (p.round, p.number) == (tournament.round, BYE)]
    return [*lines, *(say("tournament-bye", name=escape(name)) for name in table.names_at(byes, say))]


def standings(
    table: TournamentStandings,
    rules: type[AnyGame],
    channels: Mapping[int, int],
    page: int,
    say: Translator,
    pictures: bool,
    viewer: int | None = None,
    for_organiser: bool = False,
) -> Screen:
    tournament, title = table.tournament, f"## 🏆 {escape(table.tournament.name)}"
    if tournament.status == "open":
        names = escape(
            ", ".join(sorted((standing.entry.name for standing in table.ranked), key=str.casefold)[:30])
        )
        entered = say(
            "tournament-entrants", count=len(table.ranked), names=names + " …" * (len(table.ranked) > 30)
        )
        lines = [title, *_terms(tournament, rules, say), say("ties-tournament"), entered]
        return Screen(within(lines), [_entry_buttons(tournament, say)])
    has_final = any(standing.final_place for standing in table.ranked)
    headings = [say(f"column-{key}") for key in (*["final"] * has_final, "points", "wins", "opponents")]
    rows = [
        Placed(
            place,
            member_name(standing.entry.name, standing.entry.active, say),
            standing.entry.username,
            [
                *[f"{standing.final_place}." if standing.final_place else "–"] * has_final,
                *map(str, (standing.points, standing.wins, standing.opponents)),
            ],
            standing.rank,
            standing is table.champion,
        )
        for place, standing in enumerate(table.ranked, 1)
    ][standings_page.page_range(len(table.ranked), page)]
    lines, picture = [title, *_state(table, channels, viewer, say)], None
    if any(pairing.points is not None and pairing.number != BYE for pairing in table.pairings):
        if pictures:
            picture = standings_page.as_picture(tournament.name, say("game-name"), rows, headings)
        else:
            lines += standings_page.as_lines(rows, headings)
        lines += [say("ties-final")] * table.in_final + standings_page.ties_broken(
            rows, "points", say, at_zero=True
        )
    lines.append(say("ties-tournament"))
    show = Invoke("tournament", tournament.id)
    buttons = standings_page.next_page(len(table.ranked), page, show, say)
    if viewer is None and tournament.live:
        buttons.append(Button(say("button-my-table"), show, "primary"))
    if for_organiser and tournament.live and table.pairings:
        buttons.append(Button(say("button-rule"), Invoke("tournament-tables", tournament.id)))
    return Screen(within(lines), [buttons], picture)


def tables_to_rule_on(table: TournamentStandings, say: Translator) -> Screen:
    """A menu of all tables: the running ones first, and then the latest."""
    tournament = table.tournament
    tables = [seated for number in range(tournament.round, 0, -1) for seated in table.tables(number).values()]
    choices = [
        Choice(
            table_name(tournament, seated[0].round, seated[0].number, say),
            Invoke("tournament-table", f"{tournament.id}:{seated[0].round}:{seated[0].number}"),
            ", ".join(table.names_at(seated, say)),
            "⏳" if seated[0].points is None else "✅",
        )
        for seated in sorted(tables, key=lambda seated: seated[0].points is not None)
    ]
    return Screen(say("rule-which"), [Menu(say("button-rule"), choices)])


def verdicts(table: TournamentStandings, seated: Sequence[Pairing], say: Translator) -> dict[str, str]:
    """What the organiser can rule for a table, in words, by the verdict's key."""
    wins = {
        str(one.seat): say("rule-winner", name=name)
        for one, name in zip(seated, table.names_at(seated, say), strict=True)
    }
    return {
        **({"scores": say("rule-scores")} if seated[0].table_id else {}),
        **wins,
        "nobody": say("rule-nobody"),
    }


def ruling(
    table: TournamentStandings, seated: Sequence[Pairing], say: Translator, by: int | None = None
) -> Screen:
    asker = f" {say('asked-by', mention=f'<@{by}>')}" if by else ""
    return Screen(say("rule-made", **table.describe(seated, say)) + asker)


async def tournament_page(
    service: Service,
    render_pool: Worker,
    table: TournamentStandings,
    say: Translator,
    pictures: bool,
    page: int = 0,
    viewer: Person | None = None,
) -> Screen:
    running = {seated[0].table_id: n for n, seated in table.tables().items() if seated[0].points is None}
    found = await service.read.tables.channels_of([table_id for table_id in running if table_id])
    channels = {running[table_id]: channel_id for table_id, channel_id in found.items()}
    rules, organiser = (
        service.games[table.tournament.game],
        bool(viewer and is_organiser(table.tournament, viewer)),
    )
    return await render_pool(
        standings,
        table,
        rules,
        channels,
        page,
        say,
        pictures,
        viewer.id if viewer else None,
        organiser,
    )
