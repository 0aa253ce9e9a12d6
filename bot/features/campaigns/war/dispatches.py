"""The post that tells of a closed chapter: a dispatch, or after the last one the finale."""

from bot.features.campaigns.war.screens import honour_lines
from bot.features.campaigns.war.situation import Situation
from bot.features.campaigns.war.words import Words, stars
from bot.games.prose import within
from bot.games.screens import Button, Invoke, Screen
from bot.render.war.pictures import war_map, whole_war
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.war import honours
from engine.war.state import Chapter, Front, Record

NOTICEABLY_MORE = 1.1


def dispatch(situation: Situation, number: int, say: Translator, pictures: bool) -> Screen:
    words, war, campaign = Words(situation, say), situation.credited, situation.campaign
    opened = [*(record.chapter for record in war.records), *filter(None, [war.chapter])]
    if not opened[number:]:
        return _finale(words, pictures)
    record, following = war.records[number - 1], opened[number]
    lines = [
        say("dispatch-title", name=escape(campaign.name), chapter=number),
        say(
            "dispatch-summary",
            mood=_mood(record),
            people=len(situation.services[number - 1]),
            strength=sum(service.strength for service in situation.services[number - 1]),
        ),
        *(
            _front_line(words, record, front)
            for front in record.chapter.fronts
            if record.strength or front.aim == "defend"
        ),
        *[say("dispatch-might")] * (following.might >= NOTICEABLY_MORE * record.chapter.might),
        _next(words, following),
    ]
    scene = words.scene_after(number)
    button = Button(say("button-war-fronts"), Invoke("campaign", campaign.id), "primary", "⚔️")
    return Screen(within(lines), [[button]], war_map(scene, words.map_in_words(scene)) if pictures else None)


def _mood(record: Record) -> str:
    if not (won := record.freed + record.defended):
        return "none" if record.strength else "silent"
    if len(won) == len(record.chapter.fronts):
        return "all"
    return "mixed" if record.lost else "some" if record.freed else "held"


def _front_line(words: Words, record: Record, front: Front) -> str:
    short, best = front.meter - record.filled[front.system], honours.leader(record, front.system)
    outcome = words.outcome(front, short <= 0)
    if short > 0:
        how = words.say("dispatch-short", short=short, tried=int(short < front.meter))
        return f"{'🔥' if front.aim == 'defend' else '▫️'} **{outcome}**{how}"
    credit = "." if best is None else words.say("dispatch-credit", aim=front.aim, name=words.member(best))
    return f"✅ **{outcome}**{credit}"


def _next(words: Words, chapter: Chapter) -> str:
    if (first := chapter.fronts[0]).aim in ("assault", "last-stand"):
        return words.say("dispatch-last-battle", aim=first.aim, start=first.head_start, meter=first.meter)
    orders = (f"{words.order(front)}\N{NO-BREAK SPACE}{stars(front)}" for front in chapter.fronts)
    fronts = words.say("dispatch-next", fronts=", ".join(orders))
    war = words.situation.war
    if chapter.number == war.length - 1 and not any(r.prizes for r in war.records[: chapter.number - 1]):
        return f"{fronts}\n{words.say('war-last-chance')}"
    return fronts


def _finale(words: Words, pictures: bool) -> Screen:
    situation, say = words.situation, words.say
    war, last = situation.war, situation.war.records[-1]
    lines = [
        f"## {'🎆' if war.won else '🌑'} {escape(situation.campaign.name)}",
        say(f"war-ending-{war.ending}"),
    ]
    if war.ending != "overrun":
        front = last.chapter.fronts[0]
        lines.append(say("finale-battle", filled=last.filled[front.system], meter=front.meter))
    lines.append(
        say(
            "finale-figures",
            people=len(situation.strengths),
            strength=situation.strengths.total(),
            fronts=sum(len(record.freed + record.defended) for record in war.records),
        )
    )
    scenes = [words.scene_after(chapter) for chapter in range(len(war.records) + 1)]
    picture = whole_war(scenes, say("finale-alt", end=words.map_in_words(scenes[-1]))) if pictures else None
    button = Button(say("button-war-part"), Invoke("journal", situation.campaign.id))
    return Screen(within([*lines, *honour_lines(words)]), [[button]], picture)
