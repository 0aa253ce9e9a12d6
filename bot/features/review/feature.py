"""What the review hands to the bot."""

from bot.chat.feature import Feature
from bot.core.service import Service
from bot.core.transaction import Transaction
from bot.features.review import commands, overview_screens, reviews
from bot.features.review.store import Reviews
from bot.games.shared_screens.hooks import Addition, ScreenHooks
from bot.store.database import Repositories
from bot.store.table_data import Table
from bot.text.i18n import Translator


class ReviewHooks(ScreenHooks):
    async def add_to_ending(self, service: Service, table: Table, say: Translator, names: bool) -> Addition:
        offered = reviews.can_review(service, table.game)
        return Addition(buttons=[overview_screens.open_button(say)] if offered else [])

    async def add_to_stats(
        self, service: Service, guild_id: int, user_id: int, game: str, say: Translator
    ) -> list[str]:
        costs = await reviews.mean_costs(service, guild_id, user_id, game)
        figures = " → ".join(say("review-figure", points=round(100 * cost, 1)) for cost in costs)
        return [say("stats-reviews", games=len(costs), costs=figures)] if costs else []

    async def export_person(self, repos: Repositories, user_id: int) -> dict[str, object]:
        return {
            "reviews": await repos[Reviews].of_person(user_id),
            "review_tries": await repos[Reviews].tries_of(user_id),
        }

    async def export_server(self, repos: Repositories, guild_id: int) -> dict[str, object]:
        return {
            "reviews": await repos[Reviews].of_server(guild_id),
            "review_tries": await repos[Reviews].tries_on(guild_id),
        }

    async def erase_person(self, transaction: Transaction, user_id: int, stand_in: int) -> None:
        await transaction.repos[Reviews].erase(user_id)


REVIEW = Feature(
    lambda presenters: commands.COMMANDS,
    commands.button_handler,
    ReviewHooks(),
    jobs=lambda service, publisher, worker: {reviews.REVIEW: reviews.ReviewWorker(service, worker).run_job},
)
