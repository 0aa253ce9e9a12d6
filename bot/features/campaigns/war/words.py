"""The words and the map's scenes that a war's screens share."""

from dataclasses import dataclass
from math import ceil

from msgspec.structs import replace

from bot.core.time import DAY
from bot.features.campaigns.war.situation import Situation
from bot.render.fonts import legible
from bot.render.war.scene import Change, FrontCard, Legend, Scene
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.war import honours
from engine.war.galaxy import HOME, RIFT, Galaxy
from engine.war.rules import Mission
from engine.war.state import Front, Record, War

_CHANGES: tuple[Change, ...] = ("freed", "defended", "lost")


def system_name(galaxy: Galaxy, system: int, say: Translator) -> str:
    return (
        say("war-home")
        if system == HOME
        else say("war-rift")
        if system == RIFT
        else galaxy.systems[system].name
    )


def stars(front: Front) -> str:
    return "★" * front.stars


@dataclass(frozen=True)
class Words:
    situation: Situation
    say: Translator

    def system(self, system: int) -> str:
        return system_name(self.situation.war.galaxy, system, self.say)

    def member(self, number: int) -> str:
        return f"**{escape(self.situation.members[number].name or self.say('former-player'))}**"

    def order(self, front: Front) -> str:
        """What is to be done at a front, such as “Free Vesper”."""
        return self.say(f"war-order-{front.aim}", system=self.system(front.system))

    def starred(self, front: Front) -> str:
        """A front's order, with its stars if it has any."""
        return f"{self.order(front)} {stars(front)}".strip()

    def outcome(self, front: Front, won: bool) -> str:
        """What has come of a front, such as “Vesper is free”."""
        return self.say(f"war-outcome-{front.aim}", system=self.system(front.system), won=int(won))

    def game(self, mission: Mission) -> str:
        return self.say("war-alone") if mission.alone else self.say.within(mission.game)("game-name")

    def present_scene(self, now: float) -> Scene:
        situation, say = self.situation, self.say
        war, tally = situation.credited, situation.tally
        if tally is None or war.chapter is None:
            status = say(f"war-status-{war.ending or 'called-off'}")
            return self._scene(war, min(len(war.records) + (war.ending is None), war.length), status)
        cards = [
            FrontCard(
                front.system,
                self.order(front) if front.system in tally.open else self.outcome(front, True),
                tally.filled[front.system],
                front.meter,
                [say("war-any-game")]
                if front.missions[1:]
                else [self.game(front.missions[0]), say("war-minutes", minutes=front.missions[0].minutes)],
                front.stars,
                say("war-prize", prize=front.prize) if front.prize else "",
            )
            for front in situation.fronts
        ]
        last = situation.last_battle
        footer = say("war-map-prizes", start=last.head_start, meter=last.meter) * (
            war.chapter.number < war.length
        )
        status = say("war-days-left", days=max(ceil((situation.chapter_ends_at - now) / DAY), 1))
        return self._scene(war, war.chapter.number, status, cards, footer=footer)

    def scene_after(self, chapter: int) -> Scene:
        """The map as this chapter left it. Chapter 0 is the war's beginning."""
        whole, say = self.situation.credited, self.say
        war = replace(whole, records=whole.records[:chapter])
        if not chapter:
            return self._scene(war, 1, say("war-status-begins"))
        record = war.records[-1]
        changes = {system: (c, say(f"war-change-{c}")) for c in _CHANGES for system in getattr(record, c)}
        ending = whole.ending if chapter == len(whole.records) else None
        cards = [self._closed_card(record, front) for front in record.chapter.fronts]
        return self._scene(war, chapter, say(f"war-status-{ending or 'dispatch'}"), cards, changes=changes)

    def _closed_card(self, record: Record, front: Front) -> FrontCard:
        filled, best = record.filled[front.system], honours.leader(record, front.system)
        led = [] if best is None else [self.say("war-led-by"), self._lettered(best)]
        return FrontCard(front.system, self.outcome(front, filled >= front.meter), filled, front.meter, led)

    def _lettered(self, number: int) -> str:
        member = self.situation.members[number]
        return legible(member.name or self.say("former-player"), member.username or "?")

    def _scene(
        self,
        war: War,
        chapter: int,
        status: str,
        cards: list[FrontCard] | None = None,
        *,
        changes: dict[int, tuple[Change, str]] | None = None,
        footer: str = "",
    ) -> Scene:
        say = self.say
        return Scene(
            war.galaxy,
            war.held,
            Legend(*(say(f"war-legend-{word}") for word in ("home", "rift", "ours", "theirs", "governor"))),
            legible(self.situation.campaign.name, say("war-name")),
            say("war-chapter", chapter=chapter, length=war.length),
            status,
            cards or [],
            {system: self._lettered(number) for system, number in honours.governors(war).items()},
            changes or {},
            changes is not None,
            footer,
        )

    def map_in_words(self, scene: Scene) -> str:
        """Who holds what, for a picture's alt text and for those who get no picture."""
        ours = [
            f"{self.system(system)} ({scene.governors[system]})"
            if system in scene.governors
            else self.system(system)
            for system in scene.held
        ]
        theirs = [self.system(system) for system in scene.galaxy.others(scene.held)]
        return self.say("war-map-in-words", ours=", ".join(ours) or "–", theirs=", ".join(theirs) or "–")
