"""Nobody judges their own case: a change that costs others a result or a title needs their consent.

Manage Server needs none, and what it does is announced.
"""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import ClassVar, Literal

import msgspec

from bot.core import calls
from bot.core.allowances import require_share
from bot.core.identity import Person, new_id
from bot.core.service import Service
from bot.core.time import DAY, HOUR
from bot.core.transaction import Transaction
from bot.store import quotas
from bot.store.jobs import Job
from bot.store.motions import Consent, Motion
from bot.text.i18n import Translator
from engine.moves import Refused

SHOW, END = "show-motion", "end-motion"
DAYS_TO_ANSWER = 7


class Change(msgspec.Struct):
    """What a motion would do. Each kind is a subclass, whose fields are stored with the motion."""

    kind: ClassVar[str]

    silence_consents: ClassVar[bool] = False
    """Whether it is made at the end of the week if nobody has refused."""

    @abstractmethod
    async def make(self, transaction: Transaction, motion: Motion) -> None:
        """Makes the change. If it has become impossible, this raises `Refused` before it changes anything."""

    @abstractmethod
    async def in_words(self, service: Service, say: Translator) -> str:
        """The change as a phrase in Markdown, such as "to void …"."""


Kinds = Mapping[str, type[Change]]


def post_key(motion_id: str) -> str:
    return f"motion {motion_id}"


def change_of(motion: Motion, kinds: Kinds) -> Change:
    return msgspec.json.decode(motion.subject, type=kinds[motion.kind])


async def propose(
    transaction: Transaction,
    guild_id: int,
    channel_id: int,
    change: Change,
    by: Person,
    losers: Collection[int],
    invited: Collection[int] = (),
) -> bool:
    """Makes the change or else asks for consent, and returns whether it was made.

    The `invited` are people whom it would sign up for something, which not even Manage Server can do.
    """
    motions, ends_at = transaction.repos.motions, transaction.now + DAYS_TO_ANSWER * DAY
    motion = Motion(
        new_id(), guild_id, change.kind, msgspec.json.encode(change).decode(), by.id, channel_id, ends_at
    )
    asked = {user_id for user_id in (*(() if by.manager else losers), *invited) if 0 < user_id != by.id}
    if not asked:
        await change.make(transaction, motion)
        return True
    others = [other for other in await motions.of_server(guild_id) if other.status in ("open", "refused")]
    if same := [other for other in others if (other.kind, other.subject) == (motion.kind, motion.subject)]:
        raise Refused(
            "motion-open" if same[0].status == "open" else "motion-was-refused", days=DAYS_TO_ANSWER
        )
    own = sum(other.proposer_id == by.id for other in others)
    require_share("motions", quotas.OPEN_MOTIONS, len(others), own, by)
    await motions.save(motion)
    for user_id in sorted(asked):
        await motions.save_consent(Consent(motion.id, guild_id, user_id))
    await _show(transaction, motion)
    await calls.call(
        transaction, guild_id, asked, "motion", post=post_key(motion.id), channel_id=channel_id, by=by
    )
    await transaction.schedule(Job(guild_id, END, motion.id, ends_at))
    return False


async def answer(
    service: Service, kinds: Kinds, guild_id: int, motion_id: str, by: Person, agrees: bool
) -> Motion:
    """Records an answer. One refusal ends a motion, and so can its proposer or Manage Server."""
    async with service.write() as transaction:
        motions = transaction.repos.motions
        if (motion := await motions.get(motion_id)) is None or (motion.guild_id, motion.status) != (
            guild_id,
            "open",
        ):
            raise Refused("motion-closed")
        consents = await motions.consents(motion.id)
        own = next((consent for consent in consents if consent.user_id == by.id), None)
        if own is None and (agrees or not (by.manager or by.id == motion.proposer_id)):
            raise Refused("motion-not-yours")
        if own and agrees:
            own.given = True
            await motions.save_consent(own)
            await transaction.repos.posts.drop_calls(guild_id, post_key(motion.id), [by.id])
        if not agrees or all(consent.given for consent in consents):
            await _close(transaction, motion, change_of(motion, kinds) if agrees else None, "refused")
            await calls.call(
                transaction,
                guild_id,
                [motion.proposer_id],
                "motion-answered",
                post=post_key(motion.id),
                channel_id=motion.channel_id,
                by=by,
            )
        await _show(transaction, motion)
    return motion


async def end(service: Service, kinds: Kinds, job: Job) -> float | None:
    """The job at the end of a motion's week. The motion is deleted once its post can have been corrected."""
    async with service.write() as transaction:
        if (motion := await transaction.repos.motions.get(job.subject)) is None:
            return None
        if motion.status != "open":
            await transaction.repos.motions.drop(motion.id)
            return None
        change = change_of(motion, kinds)
        await _close(transaction, motion, change if change.silence_consents else None, "lapsed")
        await _show(transaction, motion)
    return service.now() + HOUR


async def withdraw_all(transaction: Transaction, user_id: int, guild_id: int | None = None) -> None:
    """Deletes the motions that involve a person, on one server or on all."""
    for motion in await transaction.repos.motions.involving(user_id):
        if guild_id is None or (guild_id, user_id) == (motion.guild_id, motion.proposer_id):
            await transaction.repos.motions.drop(motion.id)
            await transaction.repos.posts.drop_calls(motion.guild_id, post_key(motion.id))
            if motion.status == "open":
                await _show(transaction, motion)


async def _close(
    transaction: Transaction, motion: Motion, change: Change | None, otherwise: Literal["refused", "lapsed"]
) -> None:
    motion.status = "lapsed" if change else otherwise
    with suppress(Refused):
        if change:
            await change.make(transaction, motion)
            motion.status = "carried"
    await transaction.repos.motions.save(motion)
    await transaction.repos.posts.drop_calls(motion.guild_id, post_key(motion.id))


async def _show(transaction: Transaction, motion: Motion) -> None:
    await transaction.schedule(Job(motion.guild_id, SHOW, motion.id, transaction.now))
