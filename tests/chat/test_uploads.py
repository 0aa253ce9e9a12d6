import gc
import weakref

from bot.chat.components import Upload


def test_a_sent_picture_leaves_memory_without_a_collection():
    gc.disable()
    try:
        upload = Upload(b"a board", "board.webp")
        buffer = weakref.ref(upload.fp)
        upload.close()
        del upload
        assert buffer() is None
    finally:
        gc.enable()


def test_a_picture_can_be_sent_again_after_a_failure():
    upload = Upload(b"a board", "board.webp")
    upload.fp.read()
    upload.close()
    upload.reset()
    assert upload.fp.read() == b"a board"
