"""A war's screens: its map, a front, a member's part in it, its rules, and what a result did for it."""

import msgspec

from bot.features.campaigns.store import Wars
from bot.features.campaigns.war.efforts import Receipt
from bot.features.campaigns.war.fronts import Posting
from bot.features.campaigns.war.situation import Situation, state_of
from bot.features.campaigns.war.words import Words, stars, system_name
from bot.games.prose import medal, within
from bot.games.screens import Button, Invoke, Row, Screen
from bot.render.war.pictures import war_map
from bot.store.database import Repositories
from bot.tables.lobby.matchmaking import PACES
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.game import SKILLS
from engine.war import honours
from engine.war.rules import Mission
from engine.war.state import Front
from engine.war.tally import Contribution, Tally, Way

LEADERS_LISTED = 10


def overview(situation: Situation, say: Translator, now: float, pictures: bool) -> Screen:
    """The war's public message, which `/campaign show` gives too."""
    words, war, tally, campaign = Words(situation, say), situation.war, situation.tally, situation.campaign
    lines, buttons, scene = [f"## ⚔️ {escape(campaign.name)}"], [], words.present_scene(now)
    if tally and war.chapter:
        lines += [say("war-opening")] * (war.chapter.number == 1)
        ends = f"<t:{situation.chapter_ends_at:.0f}:R>"
        lines.append(say("war-chapter-ends", chapter=scene.chapter, time=ends))
        for front in situation.fronts:
            lines += _front_lines(words, tally, front)
            for number, mission in enumerate(
                front.missions if front.system in (tally.open or tally.filled) else ()
            ):
                label = words.game(mission) if front.missions[1:] else words.starred(front)
                posting = Posting(campaign.id, war.chapter.number, front.system, number)
                buttons.append(Button(label, Invoke("war-front", posting.key), "primary"))
        if war.chapter.number < war.length:
            last = situation.last_battle
            lines.append(
                say("war-outlook", aim=last.aim, start=last.head_start, meter=last.meter, length=war.length)
            )
            lines += [say("war-last-chance")] * (war.chapter.number == war.length - 1 and not last.head_start)
        lines.append(say("war-everything-counts"))
    else:
        lines += [say(f"war-ending-{war.ending or 'called-off'}"), *honour_lines(words)]
    picture = war_map(scene, words.map_in_words(scene)) if pictures else None
    lines += [] if picture else [f"-# {escape(words.map_in_words(scene))}"]
    more = [
        Button(say("button-war-part"), Invoke("journal", campaign.id)),
        Button(say("button-war-rules"), Invoke("war-rules", campaign.id)),
    ]
    return Screen(within(lines), [buttons, more], picture)


def _front_lines(words: Words, tally: Tally, front: Front) -> list[str]:
    meter = f"{tally.filled[front.system]} / {front.meter}"
    if front.system not in tally.open:
        return [f"✅ **{words.outcome(front, True)}** · {meter}"]
    heading = " ".join(filter(None, [f"**{words.order(front)}**", stars(front), f"· **{meter}**"]))
    played = [] if front.missions[1:] else [_mission_line(words, front.missions[0])]
    return [
        f"{'🛡️' if front.aim in ('defend', 'last-stand') else '🚀'} {heading}",
        f"-# {' '.join([*played, _stakes(words, front)])}",
    ]


def _mission_line(words: Words, mission: Mission) -> str:
    say = words.say
    return say("war-mission", mission=say(f"mission-{mission.key}"), minutes=mission.minutes)


def _stakes(words: Words, front: Front) -> str:
    say = words.say
    stakes = say(f"war-stakes-{front.aim}", prize=front.prize, system=words.system(front.system))
    cut_off = (
        say("war-cuts-off", systems=say.join(map(words.system, front.cuts_off[:3]))) if front.cuts_off else ""
    )
    return f"{stakes} {cut_off}".strip()


def honour_lines(words: Words) -> list[str]:
    war = words.situation.credited
    return [
        words.say(f"honour-{honour.title}", name=words.member(honour.member), figure=honour.figure)
        for honour in (honours.honours(war) if war.ending else ())
    ]


def front_panel(
    situation: Situation, tally: Tally, posting: Posting, front: Front, user_id: int, say: Translator
) -> Screen:
    """What this person's next game at the front can give, with a button for each way to play it."""
    words, mission, member = (
        Words(situation, say),
        front.missions[posting.mission],
        situation.number_of(user_id) or 0,
    )

    def gives(way: Way) -> str:
        return "–".join(map(str, dict.fromkeys(tally.prospect(member, way))))

    lines = [
        f"### {words.starred(front)} · {tally.filled[front.system]} / {front.meter}",
        _mission_line(words, mission),
        _stakes(words, front),
    ]
    rows: list[Row]
    if mission.alone:
        lines.append(say("war-gives-alone", strength=gives("solo")))
        rows = [[Button(say("button-war-alone"), Invoke("war-play", f"{posting.key}:"), "success")]]
    else:
        computers = " · ".join(f"{say(f'skill-{skill}')} **{gives(skill)}**" for skill in SKILLS)
        lines.append(say("war-gives", people=gives("people"), computers=computers))
        rows = [
            [
                Button(say(f"pace-{p}"), Invoke("play", f"{mission.game}:{p}:{posting.key}"), "success", "👥")
                for p in PACES
            ],
            [Button(say(f"skill-{s}"), Invoke("war-play", f"{posting.key}:{s}"), emoji="🤖") for s in SKILLS],
        ]
    lines.append(say("war-gives-less", games=len(situation.war.rules.strength.best_games)))
    learn = say("button-learn", game=say.within(mission.game)("game-name"))
    return Screen("\n".join(lines), [*rows, [Button(learn, Invoke("new", f"{mission.game}:tutorial"))]])


def part(situation: Situation, user_id: int, name: str, say: Translator) -> Screen:
    """What one member has given, and who has given most."""
    words, own = Words(situation, say), situation.number_of(user_id)
    lines = [say("journal-title", player=escape(name), name=escape(situation.campaign.name))]
    if own and situation.strengths[own]:
        given = (sum(s.strength for s in services if s.member == own) for services in situation.services)
        lines.append(say("war-part", strength=situation.strengths[own], chapters=" · ".join(map(str, given))))
    else:
        lines.append(say("war-part-none"))
    if governed := [
        words.system(s) for s, number in honours.governors(situation.credited).items() if number == own
    ]:
        lines.append(say("war-part-governs", systems=say.join(governed)))
    leaders = [pair for pair in situation.strengths.most_common() if situation.members[pair[0]].active]
    figures = [strength for _, strength in leaders]
    lines += [say("war-leaders")] * bool(leaders)
    lines += [
        f"{medal(figures.index(strength) + 1)} {words.member(number)} · {strength}"
        for number, strength in leaders[:LEADERS_LISTED]
    ]
    return Screen(within(lines), [[war_button(situation.campaign.id, say)]])


def war_button(campaign_id: str, say: Translator) -> Button:
    return Button(say("button-war"), Invoke("campaign", campaign_id), emoji="⚔️")


def rules(situation: Situation, say: Translator) -> Screen:
    war = situation.war
    strength = war.rules.strength
    text = say(
        "war-rules",
        length=war.length,
        played=strength.played,
        most=strength.beat_several,
        computer=max(strength.computer_won.values()),
        solo=strength.solo_won,
        box=strength.box,
        puzzle=strength.puzzle,
        puzzles=strength.most_puzzles,
        shares=say.join(f"{percent}%" for percent in strength.best_games),
    )
    return Screen(text, [[war_button(situation.campaign.id, say)]])


def in_list(situation: Situation, say: Translator) -> str:
    war = situation.war
    if situation.tally and war.chapter:
        state = say("war-chapter", chapter=war.chapter.number, length=war.length)
    else:
        state = say(f"war-status-{war.ending or 'called-off'}")
    return f"- **{escape(situation.campaign.name)}** · {say('war-name')} · {state}"


async def effort_line(
    repos: Repositories, guild_id: int, source: str, say: Translator, names: bool = True
) -> list[str]:
    """What a game or an exercise did for the war, if one was on."""
    if (effort := await repos[Wars].effort(guild_id, source)) is None:
        return []
    receipt = msgspec.json.decode(effort.receipt, type=Receipt)
    if not (gifts := [gift for gift in receipt.gifts if gift.strength]):
        return [
            say("war-effort-none", why=_why_nothing(msgspec.json.decode(effort.played, type=Contribution)))
        ]
    war, members = (
        state_of(await repos[Wars].get(effort.campaign_id)),
        await repos[Wars].members(effort.campaign_id),
    )
    chapter = war.records[effort.chapter - 1].chapter if war.records[effort.chapter - 1 :] else war.chapter
    parts = []
    for front in chapter.fronts if chapter else ():
        if here := [gift for gift in gifts if gift.system == front.system]:
            system = system_name(war.galaxy, front.system, say)
            shares = [
                f"{escape(members[gift.member].name or say('former-player'))} +{gift.strength}"
                for gift in here
            ]
            parts.append(
                say(
                    "war-effort",
                    strength=sum(gift.strength for gift in here),
                    shares=f" ({', '.join(shares)})" if names and receipt.gifts[1:] else "",
                    system=system,
                    meter=f"{receipt.filled[front.system]} / {front.meter}",
                )
            )
            if any(gift.filled for gift in here):
                parts.append(f"**{say(f'war-outcome-{front.aim}', system=system, won=1)}!**")
    return [f"⚔️ {' '.join(parts)}"]


def _why_nothing(played: Contribution) -> str:
    if played.kind == "puzzle":
        return "puzzle"
    if played.kind == "table" and not played.members[1:] and not (played.computer and played.members):
        return "unopposed" if played.played_out else "unfinished"
    return "easy" if played.computer == "easy" and not played.winners else "spent"
