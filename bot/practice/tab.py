"""One browser tab: whom it plays, where it looks, and what it can ask for."""

from typing import Annotated, Literal

import msgspec
import simcord

from bot.practice.forms import Answers, Choice, Form, Forms
from bot.practice.saved import Json
from bot.practice.server import PracticeServer
from bot.practice.views import View
from bot.text.i18n import Translator, language_of

_SECONDS = {"hour": 3600, "day": 24 * 3600, "week": 7 * 24 * 3600}
_LOCALES = {"en": "en-US"}


class _Request(msgspec.Struct, tag=str.lower):
    pass


class Look(_Request):
    """Opens a channel as a member. The first of either stands in for one that does not exist."""

    member: int | None = None
    channel: int | None = None
    message: int | None = None
    count: Annotated[int, msgspec.Meta(gt=0)] = 40
    visible: bool = True


class Speak(_Request):
    language: str


class Wait(_Request):
    span: Literal["hour", "day", "week"]


class Dismiss(_Request):
    message: int


class Commands(_Request):
    pass


class Write(_Request):
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=2000)]


class Run(_Request):
    command: str
    answers: Answers = {}


class Suggest(_Request):
    command: str
    option: str
    typed: str
    answers: Answers = {}


class Press(_Request):
    """Presses a button or, with values, chooses from a menu."""

    message: int
    control: str
    values: list[str] | None = None


class Submit(_Request):
    answers: Answers


Action = Write | Run | Suggest | Press | Submit
Request = Look | Speak | Wait | Dismiss | Commands | Action


class Tab:
    def __init__(self, server: PracticeServer, browser_locale: str) -> None:
        self._server = server
        self._simulator = server.simulator
        self._browser_language = language_of(browser_locale)
        self._modal: tuple[simcord.InteractionResult, Form] | None = None
        self._look(Look(visible=False))

    def close(self) -> None:
        self._server.played_as.pop(self, None)

    def show(self) -> Json:
        """The whole page. What it holds counts as read, unless the tab is hidden."""
        if self._where.visible:
            self._server.mark_read(self._member.id, self._channel.id)
        return self._view().whole(self._where.count, self._where.message)

    async def answer(self, request: Request) -> Json:
        view = self._view()
        match request:
            case Look():
                self._look(request)
            case Speak():
                self._server.reader(self._member.id).language = language_of(request.language)
                self._server.mark_changed()
            case Wait():
                await self._server.let_pass(_SECONDS[request.span])
            case Dismiss():
                self._dismiss(request.message)
            case Commands():
                return {"commands": list(self._commands(view).values())}
            case _:
                # The view was taken first, since the tab may look elsewhere while this waits for its turn.
                async with self._server.turn():
                    self._simulator.locale = _LOCALES.get(view.say.language, view.say.language)
                    try:
                        return await self._act(request, view)
                    except (simcord.SetupError, simcord.BackendError, ValueError) as error:
                        if isinstance(request, Press):
                            return {"error": view.say("practice-control-gone")}
                        return {"error": view.say("practice-not-sent", reason=str(error))}
        return {}

    def _look(self, where: Look) -> None:
        simulator, self._where = self._simulator, where
        self._member = simulator.members.get(where.member or 0) or simulator.members[simulator.guild.owner.id]
        self._server.played_as[self] = self._member.id
        channels = {channel.id: channel for channel in simulator.channels()}
        channels |= {channel.id: simulator.direct[self._member.id] for channel in simulator.direct.values()}
        self._channel = channels.get(where.channel or 0, simulator.first_channel)

    def _dismiss(self, message_id: int) -> None:
        is_seen = message_id in self._simulator.history(self._channel.id, self._member.id)
        if is_seen and self._simulator.message(self._channel.id, message_id).is_private:
            self._simulator.dismiss(message_id)
            self._server.mark_changed()

    def _view(self) -> View:
        language = self._server.reader(self._member.id).language or self._browser_language
        return View(self._server, self._member, self._channel, Translator(language))

    def _commands(self, view: View) -> dict[str, Form]:
        offered = self._simulator.commands(view.channel.id, view.member.id)
        return {form.name: form for form in Forms(self._simulator, view.say).commands(offered)}

    async def _act(self, action: Action, view: View) -> Json:
        member, channel, forms = view.member, view.channel, Forms(self._simulator, view.say)
        match action:
            case Write():
                await (member.send(channel, action.text) if channel.guild else member.send_dm(action.text))
                return {}
            case Run() | Suggest():
                if not (form := self._commands(view).get(action.command)):
                    return {"error": view.say("practice-no-command")}
                options = forms.read(form.fields, action.answers)
                if isinstance(action, Suggest):
                    found = await member.autocomplete(
                        channel, form.name, action.option, action.typed, **options
                    )
                    return {"choices": [Choice(str(choice["value"]), choice["name"]) for choice in found]}
                result = await member.slash(channel, form.name, **options)
            case Press():
                result = await self._press(action, view, forms)
            case Submit():
                if self._modal is None:
                    return {"error": view.say("practice-control-gone")}
                shown, form = self._modal
                result = await _actor(view).submit_modal(shown, forms.read(form.fields, action.answers))
        if result.modal:
            self._modal = result, forms.modal(result.modal)
            return {"modal": self._modal[1]}
        return {} if result.acknowledged else {"error": view.say("practice-no-answer")}

    async def _press(self, press: Press, view: View, forms: Forms) -> simcord.InteractionResult:
        message = self._simulator.clickable(view.channel.id, press.message)
        result: simcord.InteractionResult
        if press.values is None:
            result = await _actor(view).click(message, custom_id=press.control)
        else:
            controls = (control for row in message.components for control in row["components"])
            (menu,) = (forms.control(c, {}) for c in controls if c.get("custom_id") == press.control)
            values = forms.read([menu], {menu.name: press.values}).get(menu.name, [])
            result = await _actor(view).select(message, values, custom_id=press.control)
        return result


def _actor(view: View) -> simcord.MemberActor | simcord.UserHandle:
    return view.member if view.channel.guild else view.member.user
