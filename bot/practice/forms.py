"""Slash commands, modals and menus as forms for the page, and a filled form as simcord's arguments."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import msgspec
from discord import AppCommandOptionType as OptionType
from discord import ComponentType, TextStyle

from bot.practice.saved import Json
from bot.practice.simulator import Simulator
from bot.text.i18n import Translator


class Upload(msgspec.Struct):
    name: str
    data: bytes


Answers = dict[str, list[str] | Upload]
"""What was entered in each field. A field that takes one value has a list of one."""

Kind = Literal["text", "paragraph", "integer", "number", "boolean", "choice", "member", "channel", "file"]


class Choice(msgspec.Struct, omit_defaults=True):
    value: str
    label: str
    about: str | None = None
    emoji: str | None = None


class Field(msgspec.Struct, omit_defaults=True):
    name: str
    label: str
    kind: Kind
    about: str | None = None
    placeholder: str | None = None
    required: bool = False
    suggests: bool = False
    choices: list[Choice] | None = None
    values: list[str] = []
    takes_list: bool = False
    least: float | None = None
    most: float | None = None
    """The bounds of a text's length, of a number, or of how many choices are taken."""


class Form(msgspec.Struct):
    name: str
    title: str
    about: str
    fields: list[Field]


_OPTION_KINDS: dict[int, Kind] = {
    OptionType.integer.value: "integer",
    OptionType.number.value: "number",
    OptionType.boolean.value: "boolean",
    OptionType.user.value: "member",
    OptionType.mentionable.value: "member",
    OptionType.channel.value: "channel",
    OptionType.attachment.value: "file",
}
_COMPONENT_KINDS: dict[int, Kind] = {
    ComponentType.checkbox.value: "boolean",
    ComponentType.user_select.value: "member",
    ComponentType.mentionable_select.value: "member",
    ComponentType.channel_select.value: "channel",
    ComponentType.file_upload.value: "file",
}
_NESTING = (OptionType.subcommand.value, OptionType.subcommand_group.value)


@dataclass(frozen=True)
class Forms:
    """Makes and reads forms in one language."""

    simulator: Simulator
    say: Translator

    def commands(self, entries: Sequence[Json], name: str = "", title: str = "") -> Iterator[Form]:
        """A form for each command that can be run. The name and title are those of the entries' group."""
        for entry in entries:
            path, shown = f"{name} {entry['name']}".strip(), f"{title} {self._word(entry, 'name')}".strip()
            options = entry.get("options") or []
            if any(option["type"] in _NESTING for option in options):
                yield from self.commands(options, path, shown)
            else:
                yield Form(path, shown, self._word(entry, "description"), list(map(self._option, options)))

    def modal(self, modal: Json) -> Form:
        fields, notes = [], []
        for part in modal["components"]:
            if part["type"] == ComponentType.text_display.value:
                notes.append(part["content"])
            else:
                fields += [self.control(c, part) for c in part.get("components") or [part["component"]]]
        return Form(modal["custom_id"], modal["title"], "\n".join(notes), fields)

    def control(self, control: Json, label: Json) -> Field:
        """A menu, or any input of a modal. `label` is the component that holds it."""
        field = Field(
            control["custom_id"],
            label.get("label") or control.get("label") or "",
            _COMPONENT_KINDS.get(control["type"], "choice"),
            about=label.get("description"),
            placeholder=control.get("placeholder"),
            required=control.get("required", True),
        )
        if control["type"] == ComponentType.text_input.value:
            field.kind = "paragraph" if control["style"] == TextStyle.paragraph.value else "text"
            field.values = [control.get("value") or ""]
            field.least, field.most = control.get("min_length"), control.get("max_length")
        elif field.kind == "boolean":
            field.choices, field.values = (
                self._choices(field.kind, control),
                [str(bool(control.get("default")))],
            )
        elif field.kind != "file":
            options = control.get("options", [])
            field.choices = self._choices(field.kind, control) or [
                Choice(o["value"], o["label"], o.get("description"), emoji_of(o)) for o in options
            ]
            field.values = [option["value"] for option in options if option.get("default")]
            field.takes_list = control["type"] != ComponentType.radio_group.value
            most = len(options) if control["type"] == ComponentType.checkbox_group.value else 1
            field.least = 1 if control.get("min_values") is None else control["min_values"]
            field.most = control.get("max_values") or most
        return field

    def read(self, fields: Sequence[Field], answers: Answers) -> dict[str, Any]:
        """The given answers, each of the type that simcord expects. Raises ValueError for one that is not."""
        arguments: dict[str, Any] = {}
        for field in fields:
            if isinstance(answer := answers.get(field.name), Upload):
                arguments[field.name] = answer.name, answer.data
            elif answer:
                values = [self._value(field.kind, text) for text in answer]
                arguments[field.name] = values if field.takes_list else values[0]
        return arguments

    def _value(self, kind: Kind, text: str) -> Any:
        match kind:
            case "integer":
                return int(text)
            case "number":
                return float(text)
            case "boolean":
                return text == "True"
            case "member" | "channel":
                handles = self.simulator.members.values() if kind == "member" else self.simulator.channels()
                (found,) = (handle for handle in handles if str(handle.id) == text)
                return found
        return text

    def _option(self, option: Json) -> Field:
        kind = _OPTION_KINDS.get(option["type"], "text")
        listed = [Choice(str(c["value"]), self._word(c, "name")) for c in option.get("choices") or []]
        return Field(
            option["name"],
            self._word(option, "name"),
            kind,
            about=self._word(option, "description"),
            required=bool(option.get("required")),
            suggests=bool(option.get("autocomplete")),
            choices=listed or self._choices(kind, option),
            least=option.get("min_value", option.get("min_length")),
            most=option.get("max_value", option.get("max_length")),
        )

    def _choices(self, kind: Kind, source: Json) -> list[Choice] | None:
        """The choices that come with a kind of field."""
        simulator = self.simulator
        if kind == "boolean":
            return [Choice("True", self.say("practice-yes")), Choice("False", self.say("practice-no"))]
        if kind == "member":
            return [Choice(str(member.id), member.name) for member in simulator.members.values()]
        if kind == "channel":
            types = source.get("channel_types")
            channels = [c for c in simulator.channels() if not types or simulator.type_of(c).value in types]
            return [Choice(str(channel.id), f"#{channel.name}") for channel in channels]
        return None

    def _word(self, entry: Json, key: str) -> str:
        return str((entry.get(f"{key}_localizations") or {}).get(self.say.language) or entry[key])


def emoji_of(component: Mapping[str, Any]) -> str | None:
    return (component.get("emoji") or {}).get("name")
