"""The menus of the sidebar's lines."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from engine.common.records import Keyword, Kind
from gui.folders.actions import FolderActions
from gui.folders.desktop import open_on_desktop
from gui.look.menus import add, add_choice
from gui.sidebar.entries import Entry, Role
from gui.sidebar.keyword_actions import KeywordActions
from gui.sidebar.searches import SavedSearches


class SidebarMenus(QObject):
    def __init__(
        self,
        window: QWidget,
        keywords: KeywordActions,
        folders: FolderActions,
        searches: SavedSearches,
    ) -> None:
        super().__init__(window)
        self._window, self._keywords = window, keywords
        self._folders, self._searches = folders, searches

    def show_for(self, entries: Sequence[Entry], position: QPoint) -> None:
        """The entries all have one role."""
        menu, values = QMenu(self._window), [entry.value for entry in entries]
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        role = entries[0].role if entries else None
        if role is Role.KEYWORD and (
            known := list(filter(None, map(self._keywords.known, values)))
        ):
            self._fill_for_keywords(menu, known)
        elif role is Role.FOLDER:
            self._fill_for_folder(menu, values[0])
        elif role is Role.SEARCH:
            add(menu, self.tr("Forget This Search"), partial(self._searches.forget, values))
        else:
            add(menu, self.tr("New Keyword…"), self._keywords.create)
            add(menu, self.tr("Add Folder…"), self._folders.add)
        menu.popup(position)

    def _fill_for_folder(self, menu: QMenu, folder: str) -> None:
        add(menu, self.tr("Show in File Manager"), partial(open_on_desktop, Path(folder)))
        add(menu, self.tr("Rescan"), self._folders.watch.rescan)
        add(menu, self.tr("It Has Moved…"), partial(self._folders.relocate, folder))
        add(menu, self.tr("Remove from Library…"), partial(self._folders.remove, folder))

    def _fill_for_keywords(self, menu: QMenu, chosen: list[Keyword]) -> None:
        actions, paths = self._keywords, [keyword.path for keyword in chosen]
        if len(chosen) == 1:
            add(menu, self.tr("Review Candidates"), partial(actions.review_asked.emit, paths[0]))
            menu.addSeparator()
            add(menu, self.tr("New Keyword Inside…"), partial(actions.create, paths[0]))
            add(menu, self.tr("Rename…"), partial(actions.rename, paths[0]))
            add(menu, self.tr("Synonyms…"), partial(actions.edit_synonyms, chosen[0]))
        add(menu, self.tr("Move Under…"), partial(actions.choose_parent, paths))
        add(menu, self.tr("Merge Into…"), partial(actions.choose_merge, paths))
        menu.addSeparator()
        self._fill_kinds(menu.addMenu(self.tr("Kind")), chosen)
        blocked = all(keyword.never_suggest for keyword in chosen)
        title = self.tr("Suggest Again") if blocked else self.tr("Never Suggest This")
        add(menu, title, partial(actions.set_never_suggest, paths, not blocked))
        menu.addSeparator()
        add(menu, self.tr("Delete…"), partial(actions.delete, paths))

    def _fill_kinds(self, menu: QMenu, chosen: list[Keyword]) -> None:
        paths, kinds = [keyword.path for keyword in chosen], {keyword.kind for keyword in chosen}
        for kind, name in (
            (None, self.tr("Let Tagloom Decide")),
            (Kind.THING, self.tr("A Thing: Suggested by Its Look")),
            (Kind.PERSON, self.tr("A Person: Suggested by Their Face")),
            (Kind.PLACE, self.tr("A Place: Suggested by Position")),
            (Kind.EVENT, self.tr("An Event: Suggested by Date")),
            (Kind.NOTE, self.tr("A Note: Never Suggested")),
        ):
            add_choice(menu, name, partial(self._keywords.set_kind, paths, kind), kinds == {kind})
