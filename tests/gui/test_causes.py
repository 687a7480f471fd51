import ast
import errno
import os

from gui.look.causes import Causes, EnglishCauses, translated
from tests.helpers import ROOT


def texts_in(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Constant):
            yield node.value
        elif isinstance(node, ast.JoinedStr):
            yield "".join(
                getattr(p, "value", "") if isinstance(p, ast.Constant) else "{}"
                for p in node.values
            )


def test_each_listed_message_is_one_that_the_engine_has():
    known = {text for file in (ROOT / "engine").rglob("*.py") for text in texts_in(file)}
    known.update(map(os.strerror, (errno.EACCES, errno.EROFS, errno.ENOSPC)))
    assert [text for text in EnglishCauses().texts() if text not in known] == []


def test_causes_are_translated_and_names_are_not(monkeypatch):
    monkeypatch.setattr(Causes, "tr", lambda _, text: text.upper(), raising=False)
    message = "/a: b/{x}.jpg: the folder cannot be read: Permission denied"
    assert translated(message) == "/a: b/{x}.jpg: THE FOLDER CANNOT BE READ: PERMISSION DENIED"
    assert translated("a.zip cannot be written: odd.") == "a.zip CANNOT BE WRITTEN: odd."
