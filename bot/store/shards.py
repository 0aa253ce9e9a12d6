"""Which servers a process looks after."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)

    def __str__(self) -> str:
        return f"{','.join(map(str, self.ids))}/{self.count}"

    def holds(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.count in self.ids

    @property
    def condition(self) -> str:
        """An SQL condition that holds for the servers of these shards, by Discord's formula."""
        return f"(guild_id >> 22) % {self.count:d} IN ({', '.join(f'{shard:d}' for shard in self.ids)})"


UNSHARDED = Shards()
