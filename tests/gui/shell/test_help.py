"""The manual in the window, and the credits."""

import pytest
from PySide6.QtCore import QPoint, QUrl
from PySide6.QtWidgets import QMessageBox

from gui.shell.manual import ManualDialog


@pytest.fixture
def manual(start):
    user = start()
    user.press("F1")
    return user.dialog(ManualDialog).text


def first_line_shown(manual):
    return manual.cursorForPosition(QPoint(20, 5)).block().text()


def test_the_guides_pictures_fit_the_dialog(manual, qtbot):
    assert manual.source().fileName() == "guide.md"
    for width in (900, 560):
        manual.window().resize(width, 500)
        qtbot.waitUntil(lambda: manual.horizontalScrollBar().maximum() == 0)
        block = manual.document().find("\ufffc").block()  # the first picture
        line = block.layout().lineAt(0)
        assert 0.9 < line.naturalTextWidth() / manual.viewport().width() <= 1


def test_a_link_leads_to_its_heading_and_back_returns(manual):
    manual.anchorClicked.emit(QUrl("#cull-and-share"))
    assert first_line_shown(manual) == "Cull and share"
    manual.anchorClicked.emit(QUrl("search.md#operators-and-fields"))
    assert first_line_shown(manual) == "Operators and fields"
    manual.backward()
    assert first_line_shown(manual) == "Cull and share"


def test_about_credits_the_borders(start):
    user = start()
    user.choose("Help", "About Tagloom")
    assert "© OpenStreetMap contributors" in user.dialog(QMessageBox).informativeText()
