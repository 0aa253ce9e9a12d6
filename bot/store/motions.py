"""Changes of a result or a title that wait for the consent of those who would lose by them."""

from typing import Literal

import msgspec

from bot.store.repository import Repository


class Motion(msgspec.Struct):
    id: str
    guild_id: int
    kind: str
    subject: str
    """What it would change, as JSON of its kind's type."""

    proposer_id: int
    channel_id: int
    ends_at: float
    status: Literal["open", "carried", "refused", "lapsed"] = "open"


class Consent(msgspec.Struct):
    motion_id: str
    guild_id: int
    user_id: int
    given: bool = False


class Motions(Repository):
    async def get(self, motion_id: str) -> Motion | None:
        return await self._first(Motion, "motions WHERE id = ?", motion_id)

    async def of_server(self, guild_id: int) -> list[Motion]:
        return await self._select(Motion, "motions WHERE guild_id = ? ORDER BY rowid", guild_id)

    async def involving(self, user_id: int) -> list[Motion]:
        return await self._select(
            Motion,
            "motions WHERE proposer_id = ?1 OR id IN (SELECT motion_id FROM consents WHERE user_id = ?1) "
            "OR ?1 IN (SELECT value FROM json_each(subject) WHERE key LIKE '%id')",
            user_id,
        )

    async def save(self, motion: Motion) -> None:
        await self._put("motions", motion)

    async def consents(self, motion_id: str) -> list[Consent]:
        return await self._select(Consent, "consents WHERE motion_id = ? ORDER BY rowid", motion_id)

    async def save_consent(self, consent: Consent) -> None:
        await self._put("consents", consent)

    async def drop(self, motion_id: str) -> None:
        await self._run("DELETE FROM motions WHERE id = ?", motion_id)
