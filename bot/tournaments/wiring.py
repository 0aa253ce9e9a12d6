"""Everything by which campaigns and tournaments attach to the tables and to the job runner."""

from functools import partial

from bot.campaigns import box_games, founding_and_closing, voiding
from bot.campaigns.hooks import CampaignHooks
from bot.tables import motions
from bot.tables.jobs import JobHandler
from bot.tables.publisher_interface import Publisher
from bot.tables.service import TableService
from bot.tournaments import organiser, scoring
from bot.tournaments.rounds import RoundRunner, ThreadTitle

HOOKS = (CampaignHooks(), scoring.TournamentHooks())


MOTIONS: motions.Kinds = {
    change.kind: change
    for change in (
        voiding.Voiding,
        founding_and_closing.Closing,
        organiser.Cancelling,
        organiser.Ruling,
        organiser.Substitution,
    )
}


def job_handlers(service: TableService, publisher: Publisher, title: ThreadTitle) -> dict[str, JobHandler]:
    """The handlers of all jobs but those that post announcements, which the chat layer brings."""
    return {
        founding_and_closing.CLOSE: partial(founding_and_closing.close_on_its_date, service),
        box_games.EXPIRE: partial(box_games.expire, service),
        motions.END: partial(motions.end, service, MOTIONS),
        scoring.RUN: RoundRunner(service, publisher, title),
    }
