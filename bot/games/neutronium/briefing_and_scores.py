"""The messages that stay in the channel: a level's opening card, its accounts, and the game's result."""

from collections.abc import Sequence
from typing import get_args

from bot.games.neutronium.board_picture import lettered
from bot.games.neutronium.names import Names, Scene, signed
from bot.games.neutronium.rule_values import figures
from bot.games.prose import MESSAGE_LIMIT, medal, within
from bot.games.screens import Screen
from bot.render.encoding import still
from bot.render.neutronium.mega_structure import with_mega_structure
from bot.render.scoresheet import Column, Source, score_sheet
from engine.neutronium import ownership, scoring, state
from engine.neutronium.events import GameEnded, LevelBegan, LevelEnded
from engine.neutronium.levels import LAST_LEVEL, NEW_AT
from engine.neutronium.mega_structure import has_shortcuts
from engine.neutronium.state import Statement


def opening(scene: Scene, began: LevelBegan) -> Screen | None:
    if began.replay:
        return None
    say, names, universe = scene.say, Names.for_text(scene), scene.view.universe
    values = figures(names.pack, universe.options)
    lines = [f"## {names.level(began.level)}", f"🎯 **{names.goal_line(universe.options, began.level)}**"]
    races_matter = ownership.races_matter(names.pack, universe)
    new = [mechanic for mechanic in NEW_AT[began.level] if mechanic != "races" or races_matter]
    if began.level == universe.options.first_level and universe.options.richest_wins:
        lines += [say("house-evening", **values), say("new-evening", **values)]
        # An evening is most people's first game, so it also explains the level that it leaves out.
        new = [*NEW_AT[1], *new]
    elif began.level == universe.options.first_level:
        lines.append(say("new-how-to-win", last=universe.options.last_level))
        if began.level > 1:
            lines.append(say("new-all-before", level=began.level))
    lines += [f"- {say(f'new-{mechanic}', **values)}" for mechanic in new]
    # Without a gap, what follows would hang from the list's last point.
    lines.append("")
    if "races" in new or began.level == universe.options.first_level == LAST_LEVEL:
        races = (f"{names.player(seat)}: {names.race(p.race)}" for seat, p in enumerate(universe.players))
        lines.append(say("new-who-is-who", races=" · ".join(races)))
    if began.level == LAST_LEVEL:
        lines.append(house_victory(names, universe.options, len(universe.players)))
    return Screen(within(lines).strip(), gist=f"**{names.level(began.level)}**")


def house_victory(names: Names, options: state.Options, players: int) -> str:
    values = figures(names.pack, options)
    shortcuts = ["house-shortcuts"] if has_shortcuts(names.pack, players) and not options.book_victory else []
    return " ".join(names.say(key, **values) for key in ("house-victory", *shortcuts, "house-overtime"))


def accounts(scene: Scene, ended: LevelEnded) -> Screen:
    """The sheet that lists every Nn of a level by its source: first the gains, then the costs.

    The last level's sheet is in seat order and has no places, since the table decides those of a game.
    """
    say, names, statements = scene.say, Names.for_text(scene), ended.statements
    options = scene.view.universe.options
    ranking, prize = ended.level < options.last_level, scoring.goal_prize(names.pack, options, ended.level)
    order = sorted(range(len(statements)), key=lambda seat: statements[seat].place if ranking else seat)
    sources = [source for source in get_args(state.Source) if any(s.sources.get(source) for s in statements)]
    sources.sort(key=lambda source: all(s.sources.get(source, 0) <= 0 for s in statements))
    heads = [_account(names, seat, statements[seat], ranking) for seat in order]
    details = [
        " · ".join(
            f"{say(f'source-{source}')} {signed(nn)}" for source in sources if (nn := paid.get(source))
        )
        for paid in (statements[seat].sources for seat in order)
    ]
    title = say("summary-title", level=ended.level)
    lines = [f"## {title}\n{say('summary-ranking', prize=prize)}" if ranking else f"## {title}"]
    for head, detail in zip(heads, details, strict=True):
        lines += [head, f"-# {detail}"] if detail else [head]
    if len("\n".join(lines)) > MESSAGE_LIMIT:
        lines = [lines[0], *heads, *(_by_source(names, source, order, statements) for source in sources)]
    text, gist = within(lines), _level_in_brief(names, ended, ranking)
    if not scene.pictures:
        return Screen(text, gist=gist)

    ranked = [statements[seat] for seat in order]
    starts = [statement.start for statement in ranked]
    rows = [Source(say("summary-start"), starts)] if any(starts) else []
    rows += [
        Source(say(f"source-{key}"), [s.sources.get(key, 0) for s in ranked], signed=True) for key in sources
    ]
    # Without its prize, the sheet could crown a lower total.
    prizes = [prize * statement.goal_met * ranking for statement in ranked]
    if any(prizes):
        purses = Source(say("result-purse"), [statement.end for statement in ranked])
        rows += [purses, Source(say("result-prizes"), prizes, signed=True)]
    drawn = lettered(scene)
    columns = [
        Column(seat, drawn.player(seat), statement.end + won, ranking and statement.place == 1)
        for seat, statement, won in zip(order, ranked, prizes, strict=True)
    ]
    image = score_sheet(title, drawn.goal_line(options, ended.level), columns, rows, say("summary-total"))
    return Screen(text, picture=still(image, "scores", say("summary-alt", title=title)), gist=gist)


def _level_in_brief(names: Names, ended: LevelEnded, ranking: bool) -> str:
    """Who has won a level, unless it was the game's last, and who has met its goal."""
    accounts = {names.player(seat): account for seat, account in enumerate(ended.statements)}
    winners = [player for player, account in accounts.items() if ranking and account.place == 1]
    met = [player for player, account in accounts.items() if account.goal_met]
    return names.say(
        "summary-gist",
        level=ended.level,
        winners=len(winners),
        winner=names.say.join(winners),
        met=len(met),
        players=names.say.join(met),
    )


def _account(names: Names, seat: int, statement: Statement, ranking: bool) -> str:
    line = names.say(
        "summary-player",
        player=names.player(seat),
        end=statement.end,
        change=signed(statement.end - statement.start),
        met=int(statement.goal_met),
    )
    return f"{medal(statement.place)} {line}" if ranking else line


def _by_source(
    names: Names, source: state.Source, order: Sequence[int], statements: Sequence[Statement]
) -> str:
    """One source's amounts for all players on one line, which is shorter than a line for each player."""
    amounts = (
        f"{names.players[s].marker}{signed(nn)}" for s in order if (nn := statements[s].sources.get(source))
    )
    return f"{names.say(f'source-{source}')} {' '.join(amounts)}"


def result(scene: Scene, ended: GameEnded) -> Screen | None:
    """The figures that decide a game, in seat order. The ranking is left to the table's last message."""
    say, names, universe = scene.say, Names.for_text(scene), scene.view.universe
    players, final = universe.players, universe.allows("mega-structure")
    # The accounts of a single level hold all of its figures already.
    if universe.ending is None or (len(universe.journal) == 1 and not final):
        return None
    seats = range(len(players))
    goals = [sum(level[seat].goal_met for level in universe.journal) for seat in seats]
    gains = [universe.journal[-1][seat].end - universe.journal[0][seat].start for seat in seats]
    records = zip(*universe.journal, strict=True)
    prizes = [scoring.prizes(names.pack, universe, record) for record in records]
    how = ended.ending if final else "goals"
    builder = ended.winners[0] if how == "mega-structure" else None

    def headline(speaker: Names) -> str:
        return say("result-title", how=how, player="" if builder is None else speaker.player(builder))

    lines = [f"## {headline(names)}"]
    for seat, player in enumerate(players):
        if final:
            record = f"{names.mega_structure(player.mega)}, {say('nn', nn=player.nn)}"
        elif universe.options.richest_wins:
            record = say("result-richest", nn=player.nn, prizes=prizes[seat], total=player.nn + prizes[seat])
        else:
            record = say("result-goals", goals=goals[seat], gain=signed(gains[seat]))
        lines.append(f"{names.player(seat)}: {record}")
    if not scene.pictures:
        return Screen(within(lines))

    if final:
        rows = [
            Source(say("result-stations"), [len(player.mega.stations) for player in players]),
            Source(say("result-sectors"), [len(player.mega.sectors) for player in players]),
            Source(say("result-payments"), [player.mega.payments for player in players]),
        ]
    elif universe.options.richest_wins:
        purses = [player.nn for player in players]
        rows = [Source(say("result-purse"), purses), Source(say("result-prizes"), prizes, signed=True)]
    else:
        rows = [Source(say("result-goals-met"), goals), Source(say("result-gained"), gains, signed=True)]
    drawn = lettered(scene)
    columns = [
        Column(seat, drawn.player(seat), player.nn + prizes[seat]) for seat, player in enumerate(players)
    ]
    image = score_sheet(headline(drawn), "", columns, rows, say("summary-total"))
    if builder is not None:
        image = with_mega_structure(image, builder)
    alt = say("summary-alt", title=headline(Names.for_labels(scene)))
    return Screen(within(lines), picture=still(image, "result", alt))
