"""The pages under docs/, which are installed with the program."""

import re
from collections.abc import Iterator

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QWidget

import resources
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.look.layouts import GAP, MARGIN, column
from gui.look.theme import colours

GUIDE = resources.FOLDER.parent / "docs" / "guide.md"
_CELL_PADDING = 5


class ManualDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, self.tr("Tagloom's Manual"))
        self.text = _Pages()
        self.text.setAccessibleName(self.tr("Manual"))
        back = self.add_action(self.tr("Back"), self.text.backward)
        back.setEnabled(False)
        self.text.backwardAvailable.connect(back.setEnabled)
        self.text.setSource(QUrl.fromLocalFile(str(GUIDE)))
        column(self.text, self.buttons, on=self, margin=MARGIN)
        self.resize(900, min(760, parent.height()))


class _Pages(QTextBrowser):
    """Qt reads Markdown, but gives headings no anchors and pictures no limit."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # for a steady width
        self.document().setDocumentMargin(MARGIN)
        self.anchorClicked.connect(self._follow)
        self.sourceChanged.connect(self._set_out)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_pictures()

    def _follow(self, link: QUrl) -> None:
        target = self.source().resolved(link)
        if target.isLocalFile() and target.fileName().endswith(".md"):
            self.setSource(target)
        else:
            QDesktopServices.openUrl(target)

    def _set_out(self, source: QUrl) -> None:
        for block in self._blocks():
            if block.blockFormat().headingLevel():
                _mark_heading(block)
            elif (style := block.blockFormat()).nonBreakableLines():  # a line of code
                style.setNonBreakableLines(False)
                QTextCursor(block).setBlockFormat(style)
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                look = table.format()
                look.setTopMargin(GAP)
                look.setCellPadding(_CELL_PADDING)
                look.setBorderBrush(colours().line)
                table.setFormat(look)
        self._fit_pictures()
        self.scrollToAnchor(source.fragment())

    def _fit_pictures(self) -> None:
        document, density = self.document(), self.devicePixelRatioF()
        room = self.viewport().width() - 2 * MARGIN
        for style in filter(lambda one: one.isImageFormat(), document.allFormats()):
            address = document.baseUrl().resolved(QUrl(style.toImageFormat().name()))
            picture = QImage(address.toLocalFile())
            if room > 0 and not picture.isNull():
                width = round(min(room, picture.width()) * density)
                fitted = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
                fitted.setDevicePixelRatio(density)
                document.addResource(QTextDocument.ResourceType.ImageResource, address, fitted)
        document.markContentsDirty(0, document.characterCount())

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))


def _mark_heading(block: QTextBlock) -> None:
    """With room above it, and the anchor that links on GitHub use."""
    cursor, style, anchor = QTextCursor(block), block.blockFormat(), QTextCharFormat()
    style.setTopMargin(MARGIN + 4 if block.blockNumber() else 0)
    cursor.setBlockFormat(style)
    anchor.setAnchor(True)
    anchor.setAnchorNames([re.sub(r"[^\w -]", "", block.text()).lower().replace(" ", "-")])
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    cursor.mergeCharFormat(anchor)
