"""What a feature hands to the bot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.chat.interaction_context import App, ButtonHandler
from bot.chat.slash import Command, Option
from bot.core.jobs import JobHandler
from bot.core.motions import Change
from bot.core.service import Service
from bot.core.tasks import Worker
from bot.core.transaction import Hooks
from bot.games.presenter import AnyPresenter
from bot.tables.delivery.publisher import Publisher

Jobs = Mapping[str, JobHandler]


@dataclass(frozen=True)
class Feature:
    commands: Callable[[Mapping[str, AnyPresenter]], Sequence[Command]]
    buttons: Mapping[str, ButtonHandler] = field(default_factory=dict)
    hooks: Hooks = field(default_factory=Hooks)
    """How it takes part in tables and screens, and how its data is exported, erased and moved."""

    jobs: Callable[[Service, Publisher, Worker], Jobs] = lambda service, publisher, worker: {}
    """Its jobs that need no more of Discord than a table does. The worker has a low priority."""

    news: Callable[[App], Jobs] = lambda app: {}
    """Its jobs that post."""

    changes: Sequence[type[Change]] = ()
    """What its motions can ask for."""

    series_option: Option | None = None
    """The option of `/game new` that names what a table counts for."""
