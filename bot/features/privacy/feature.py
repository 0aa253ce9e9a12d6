"""What privacy hands to the bot."""

from bot.chat.feature import Feature
from bot.features.privacy import commands

PRIVACY = Feature(lambda presenters: commands.COMMANDS, commands.button_handler)
