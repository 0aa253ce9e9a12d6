"""A tutorial's lessons: those of the present turn, and the list of all that have been taught."""

from collections.abc import Sequence

from bot.games.presenter import AnyScene, Topic
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Button, Choice, Invoke, Menu, Screen
from bot.games.shared_screens import rules
from bot.games.table_view import TableView
from bot.store.published_state import Lesson, PublishedState
from bot.store.table_data import Entry
from bot.text.i18n import Translator
from bot.text.sanitize import paginate

LESSONS_AT_ONCE = 2


def new(table_view: TableView, untold: Sequence[Entry], published: PublishedState) -> list[Lesson]:
    """The lessons that the pending decision raises. A decision that the channel has seen raises no more."""
    table = table_view.table
    if not table.tutorial or table.wait is None or published.last_entry >= table.decision:
        return []
    scene = table_view.scene(untold)
    if not _somebody_is_reading(scene, resting=table.wait.resting):
        return []
    topics, taught = _topics(table_view), published.topics_taught
    keys = [key for key in table_view.presenter.topics_now(scene) if topics[key].brief and key not in taught]
    return [Lesson(key, table.wait.turn) for key in keys[:LESSONS_AT_ONCE]]


def of_this_turn(table_view: TableView, untold: Sequence[Entry], published: PublishedState) -> list[str]:
    """The turn's newest lessons in words. They are the same before and after the board has shown them."""
    wait = table_view.table.wait
    lessons = [*published.taught, *new(table_view, untold, published)][-LESSONS_AT_ONCE:]
    keys = [each.topic for each in lessons if isinstance(each, Lesson) and wait and each.turn == wait.turn]
    return worded(table_view, keys)


def worded(table_view: TableView, keys: Sequence[str]) -> list[str]:
    return [table_view.say("lesson", text=topic.brief) for topic in _with_briefs(table_view, keys)]


def button(say: Translator) -> Button:
    return Button(say("button-lessons"), Invoke("lessons"), emoji="🎓")


def screen(table_view: TableView, published: PublishedState, page: int) -> Screen:
    """Every lesson so far with the newest first, and a menu that leads to their full rules."""
    say, topics = table_view.say, _with_briefs(table_view, published.topics_taught[::-1])
    if not topics:
        return Screen(say("lessons-none"))
    title = say("lessons-title")
    pages = paginate(
        [f"**{topic.title}**\n{topic.brief}" for topic in topics], MESSAGE_LIMIT - len(title) - 1
    )
    page %= len(pages)
    onward = Button(
        say("button-next-page", page=page + 1, pages=len(pages)), Invoke("lessons", str(page + 1))
    )
    choices = [
        Choice(topic.title, Invoke("rules", f"{table_view.table.game}:{topic.key}")) for topic in topics
    ]
    return Screen(
        f"{title}\n{pages[page]}", [[onward] if pages[1:] else [], Menu(say("lessons-rules"), choices)]
    )


def _somebody_is_reading(scene: AnyScene, *, resting: bool) -> bool:
    # A break between levels waits for a person, even in a computer's turn.
    return scene.waiting_on is not None and (resting or not scene.players[scene.waiting_on].computer)


def _topics(table_view: TableView) -> dict[str, Topic]:
    listed = rules.topics(type(table_view.presenter), table_view.snapshot.pack, table_view.say)
    return {topic.key: topic for topic in listed}


def _with_briefs(table_view: TableView, keys: Sequence[str]) -> list[Topic]:
    """The topics of these keys, without any that an earlier release taught and this one does not."""
    topics = _topics(table_view) if keys else {}
    return [topics[key] for key in keys if key in topics and topics[key].brief]
