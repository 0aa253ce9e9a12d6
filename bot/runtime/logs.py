"""Sets up logging for the bot and its workers, with every token redacted."""

import logging
import re

_TOKENS = re.compile(
    r"(?P<kept>/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+"
    r"|aW50ZXJhY3Rpb246[\w-]+"  # An interaction's token begins with `interaction:` in Base64.
    r"|(?<![\w-])[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}"
)

# The bot has no voice, and the other warning is about a client that simcord builds to look at.
_FALSE_ALARMS = re.compile("voice will NOT be supported|Guilds intent seems to be disabled")


class Redacting(logging.Formatter):
    """Removes tokens from the formatted text, since a library's error may quote a URL with one."""

    def __init__(self, token: str = "") -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _TOKENS.sub(r"\g<kept>[token]", super().format(record))
        return text.replace(self._token, "[token]") if self._token else text


def start(level: str, token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    handler.addFilter(lambda record: not _FALSE_ALARMS.search(str(record.msg)))
    # Below warnings, libraries log whole messages and rows: players' hands and the dice's seeds.
    logging.basicConfig(level=max(logging.WARNING, logging.getLevelNamesMapping()[level]), handlers=[handler])
    logging.getLogger("bot").setLevel(level)
    logging.captureWarnings(True)
