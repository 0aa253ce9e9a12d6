"""The one list of features. Their hooks run in this order."""

from bot.features.archive.feature import ARCHIVE
from bot.features.campaigns.feature import CAMPAIGNS
from bot.features.daily.feature import DAILY
from bot.features.privacy.feature import PRIVACY
from bot.features.results.feature import RESULTS
from bot.features.review.feature import REVIEW
from bot.features.tournaments.feature import TOURNAMENTS

FEATURES = (RESULTS, CAMPAIGNS, TOURNAMENTS, DAILY, REVIEW, ARCHIVE, PRIVACY)
