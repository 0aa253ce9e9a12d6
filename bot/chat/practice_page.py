"""Makes simcord's preview, which is built to show a still moment, fit for a game that runs in real time.

simcord has no public way to do this, so the product's every use of its private names is here.
"""

import asyncio
import re
from collections import deque
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from simcord.preview import Preview

REVISIONS_KEPT = 32

_COUNTDOWN = re.compile(r"<t:(\d+):R>")


class _Revision(NamedTuple):
    """The controls of each message, by its id, as one revision of a page showed them."""

    page_id: str
    number: int
    controls: dict[str, Any]


class LivePage:
    def __init__(self, preview: Preview, catch_up: Callable[[], None]) -> None:
        self.busy = asyncio.Lock()
        """Held during a click or a refresh. The page would freeze on a click that meets a refresh."""

        self._preview: Any = preview
        self._catch_up = catch_up
        self._revisions: deque[_Revision] = deque(maxlen=REVISIONS_KEPT)
        self._shown_countdowns: dict[str, list[int]] = {}
        self._act, self._publish = preview._action, preview._publish
        vars(preview).update(_action=self._on_action, _publish=self._on_publish)

    def countdown_is_behind(self) -> bool:
        """Whether a time such as "in 2 minutes" should read otherwise by now."""
        return self._countdowns() != self._shown_countdowns

    async def _on_action(self, page_id: str | None, action: Any) -> Any:
        async with self.busy:
            self._catch_up()
            # simcord drops whatever was sent from an older revision, though a ping is all that has changed.
            if isinstance(action, Mapping) and self._means_the_same_now(page_id, action):
                action = {**action, "published_revision": self._preview._get_page(page_id).revision}
            return await self._act(page_id, action)

    def _means_the_same_now(self, page_id: str | None, action: Mapping[str, Any]) -> bool:
        """Whether an action names no control, or one that is unchanged. A click names it by its position."""
        if action.get("kind") not in ("click", "select"):
            return True
        target, sent_from = str(action.get("target_id")), (page_id, action.get("published_revision"))
        return any(
            (seen.page_id, seen.number) == sent_from
            and seen.controls.get(target) == self._controls().get(target)
            for seen in self._revisions
        )

    def _on_publish(self, page: Any, **details: Any) -> None:
        self._preview._advance_presentation_time()
        self._publish(page, **details)
        self._revisions.append(_Revision(page.id, page.revision, deepcopy(self._controls())))
        self._shown_countdowns = self._countdowns()
        # The page draws a message again only if something in it has changed.
        for message_id, message in page.snapshot["messages"].items():
            if message_id in self._shown_countdowns:
                message["countdowns"] = self._shown_countdowns[message_id]

    def _messages(self) -> Mapping[int, Any]:
        messages: Mapping[int, Any] = self._preview.env.backend.messages.get(self._preview.channel.id, {})
        return messages

    def _controls(self) -> dict[str, Any]:
        return {
            str(key): message.components for key, message in self._messages().items() if message.components
        }

    def _countdowns(self) -> dict[str, list[int]]:
        """For each message with relative times, how far off they are, roughly."""
        now = self._preview.env.now().timestamp()
        return {
            str(key): [_rounded(int(time) - now) for time in times]
            for key, message in self._messages().items()
            if (times := _COUNTDOWN.findall(message.content))
        }


def _rounded(seconds: float) -> int:
    step = 10 if 0 <= seconds < 60 else 60 if abs(seconds) < 3600 else 3600
    return round(seconds / step) * step
