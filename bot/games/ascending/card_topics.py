"""A topic for every building, card and scenario of the pack."""

from collections.abc import Iterator

from bot.games.ascending.briefing_and_scores import scenario_lines
from bot.games.ascending.names import EMOJI, Names
from bot.games.presenter import Topic
from bot.games.prose import capitalised, within
from engine.ascending.pack import Blueprint, Ruleset, Section

_TEXT_LIMIT = 1700


class CardTopics:
    def __init__(self, names: Names) -> None:
        self.names, self.pack, self.say = names, names.pack, names.say
        self.titles = Names(names.pack, names.say, markdown=False)

    def solo(self) -> Iterator[Topic]:
        names, say = self.names, self.say
        for number, scenario in self.pack.scenarios.items():
            _, *lines = scenario_lines(names, number)
            deck = ", ".join(f"{copies}× {names.invasion(card)}" for card, copies in scenario.deck.items())
            title = f"{say('stage', stage=int(number))}: {self.titles.scenario(number)}"
            yield self._entry(
                f"scenario-{number}", "solo", title, scenario, *lines, say("card-deck", deck=deck)
            )
        for key, card in self.pack.invasions.items():
            title = say("card-invasion", name=self.titles.invasion(key))
            yield self._entry(f"invasion-{key}", "solo", title, card, f"{names.invasion_text(key)}.")

    def module_cards(self) -> Iterator[Topic]:
        say, titles, effects = self.say, self.titles, self.names.effects
        for key, library in self.pack.libraries.items():
            lines = say("card-library", place=library.place.upper()), f"{effects(library.effects)}."
            yield self._entry(f"library-{key}", "modules", titles.library(key), library, *lines)
        for key, plan in self.pack.megastructures.items():
            lines = say("card-megastructure", ships=plan.ships, vp=plan.vp), f"{effects(plan.effects)}."
            yield self._entry(f"mega-{key}", "modules", titles.megastructure(key), plan, *lines)
        for key, empire in self.pack.empires.items():
            text = f"{effects(empire.effects)}."
            yield self._entry(f"empire-{key}", "empires", titles.empire(key), empire, text)

    def buildings(self) -> Iterator[Topic]:
        for mode, rules in self.pack.rules.items():
            for key, plan in rules.buildings.items():
                title = f"{self.names.building(key)} ({self.say(f'setting-mode-{mode}')})"
                lines = _blueprint(self.names, rules, plan)
                yield self._entry(f"building-{mode}-{key}", "buildings", title, plan, *lines)

    def technologies(self) -> Iterator[Topic]:
        names, say = self.names, self.say
        for mode, rules in self.pack.rules.items():
            chapter = f"technologies-{mode}"
            two_sided = any(card.side == "b" for card in rules.technologies.values())
            for key, card in rules.technologies.items():
                colour = f"{EMOJI[card.colour]} {names.colour(card.colour)}"
                side = card.side.upper() if two_sided else "none"
                rank = say("card-technology", colour=colour, level=card.level, side=side)
                title, text = self.titles.technology(key), names.technology_text(key)
                yield self._entry(f"tech-{mode}-{key}", chapter, title, card, rank, text and f"{text}.")
            for level, bonus in rules.row_bonuses.items():
                title, text = say("card-row", level=int(level)), f"{names.effects(bonus.effects)}."
                yield self._entry(f"row-{mode}-{level}", chapter, title, bonus, text)

    def cards(self) -> Iterator[Topic]:
        names, say, titles = self.names, self.say, self.titles
        for key, hull in self.pack.hulls.items():
            yield self._entry(f"hull-{key}", "ships", titles.hull(key), hull, f"{names.hull_text(key)}.")
        for key, tile in self.pack.tiles.items():
            module = say(f"setting-modules-{tile.module}") if tile.module else "none"
            about = say("card-tile", kind=tile.kind, copies=tile.copies, module=module)
            text = f"{names.effects(tile.effects)}."
            yield self._entry(f"tile-{key}", "tiles", titles.tile(key), tile, about, text)
        for key, mission in self.pack.missions.items():
            text = f"{names.mission_text(key)}."
            only = say("card-short-mission") if mission.short else ""
            yield self._entry(f"mission-{key}", "missions", titles.mission(key), mission, text, only)

    def _entry(self, key: str, chapter: str, title: str, entry: Section, *lines: str) -> Topic:
        marked = [*map(capitalised, filter(None, lines)), *[self.say("house")] * (entry.source == "house")]
        return Topic(key, self.say(f"chapter-{chapter}"), title, within(marked, _TEXT_LIMIT))


def _blueprint(names: Names, rules: Ruleset, plan: Blueprint) -> Iterator[str]:
    say = names.say
    price = [say(f"count-{what}", n=n) for what, n in (("troops", plan.troops), ("ships", plan.ships)) if n]
    price += [say("a-building", building=plan.replaces)] if plan.replaces else []
    yield say("plan-figures", price=say.join(price), defence=plan.defence, count=plan.count)
    if plan.ships:
        yield say("plan-orbital")
    if plan.deploys:
        yield say("plan-deploys")
    if plan.research:
        yield say("plan-develops" if rules.labs_develop else "plan-research")
    if plan.per_planet:
        yield say("plan-limit", limit=plan.per_planet, doubled=plan.doubled_planets)
    if plan.unlocks:
        unit = plan.unlocks[0] if len(plan.unlocks) == 1 else "either"
        yield say("plan-unlocks", unit=unit) + (f" {say('plan-locks')}" if plan.locks else "")
    if any(plan.symbols):
        yield say("plan-symbols", symbols=" / ".join(map(str, plan.symbols)))
