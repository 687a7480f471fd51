"""The side of the window, which either tags the selection or describes it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

_LOWEST_WITH_TABS = 480  # below it the suggestions need the room, and the menu leads to the rest


class Side(QTabWidget):
    def __init__(self, tagging: QWidget, describing: QWidget) -> None:
        super().__init__(documentMode=True)
        self.tabBar().setAccessibleName(self.tr("What the side panel shows"))
        self.tabBar().setExpanding(True)
        self.addTab(tagging, self.tr("Keywords"))
        self.addTab(describing, self.tr("Describe"))
        self.currentChanged.connect(self._fit)

    @property
    def is_describing(self) -> bool:
        return self.currentIndex() == 1

    def set_describing(self, describing: bool) -> None:
        self.setCurrentIndex(describing)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        self.tabBar().setVisible(self.is_describing or self.height() >= _LOWEST_WITH_TABS)
