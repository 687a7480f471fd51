"""The menus of the sidebar's lines."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from engine.records.library import Keyword, Kind
from engine.text.albums import is_album
from gui.base.entries import REJECTED_PHOTOS, Entry, Role
from gui.base.session import Session
from gui.folders.actions import FolderActions
from gui.look.menus import add, add_choice
from gui.look.text import button_text
from gui.sharing.programs import OtherPrograms
from gui.sidebar.albums import Albums
from gui.sidebar.keyword_actions import KeywordActions
from gui.sidebar.meanings import Meanings, word_label
from gui.sidebar.searches import SavedSearches


class SidebarMenus(QObject):
    def __init__(
        self,
        window: QWidget,
        session: Session,
        keywords: KeywordActions,
        meanings: Meanings,
        folders: FolderActions,
        searches: SavedSearches,
        albums: Albums,
        programs: OtherPrograms,
    ) -> None:
        super().__init__(window)
        self._window, self._keywords, self._meanings = window, keywords, meanings
        self._folders, self._searches = folders, searches
        self._library, self._albums, self._programs = session.library, albums, programs

    def show_for(self, entries: Sequence[Entry], position: QPoint) -> None:
        """The entries all have one role."""
        menu, values = QMenu(self._window), [entry.value for entry in entries]
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        role = entries[0].role if entries else None
        if role is Role.KEYWORD and all(map(is_album, values)):
            self._fill_for_albums(menu, values)
        elif role is Role.KEYWORD and (
            known := list(filter(None, map(self._keywords.known, values)))
        ):
            self._fill_for_keywords(menu, known)
        elif role is Role.FOLDER:
            self._fill_for_folder(menu, values[0])
        elif role is Role.SEARCH:
            add(menu, self.tr("Forget This Search"), partial(self._searches.forget, values))
        elif list(entries) == [REJECTED_PHOTOS]:
            self._fill_for_rejected(menu)
        else:
            add(menu, self.tr("New Keyword…"), self._keywords.create)
            add(menu, self.tr("New Album…"), self._albums.create)
            add(menu, self.tr("Add Folder…"), self._folders.add)
        menu.popup(position)

    def _fill_for_albums(self, menu: QMenu, albums: list[str]) -> None:
        if len(albums) == 1:
            make_current = partial(self._albums.make_current, albums[0])
            add(menu, self.tr("Make It the Current Album"), make_current)
            add(menu, self.tr("Rename…"), partial(self._keywords.rename, albums[0]))
        add(menu, self.tr("New Album…"), self._albums.create)
        menu.addSeparator()
        add(menu, self.tr("Delete…"), partial(self._keywords.delete, albums))

    def _fill_for_rejected(self, menu: QMenu) -> None:
        """Tagloom deletes no photo, but helps a user who wants to."""
        programs, rejected = self._programs, self._library.photos.rejected
        add(menu, self.tr("Show in File Manager"), partial(programs.show_files, rejected))
        add(menu, self.tr("Copy Their Paths"), partial(programs.copy_paths, rejected))
        add(menu, self.tr("Save a List of Them…"), partial(programs.save_paths, rejected))

    def _fill_for_folder(self, menu: QMenu, folder: str) -> None:
        add(menu, self.tr("Show in File Manager"), partial(self._programs.show_folder, folder))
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
        if all(self._meanings.of(keyword).kind is Kind.THING for keyword in chosen):
            self._fill_words(menu.addMenu(self.tr("Built-in Word")), chosen)
        blocked = all(keyword.never_suggest for keyword in chosen)
        title = self.tr("Suggest Again") if blocked else self.tr("Never Suggest This")
        add(menu, title, partial(actions.set_never_suggest, paths, not blocked))
        menu.addSeparator()
        add(menu, self.tr("Delete…"), partial(actions.delete, paths))

    def _fill_kinds(self, menu: QMenu, chosen: list[Keyword]) -> None:
        """The present kind is ticked, whether the user or Tagloom chose it."""
        set_kind = partial(self._keywords.set_kind, [keyword.path for keyword in chosen])
        kinds = {self._meanings.of(keyword).kind for keyword in chosen}
        for kind in Kind:
            add_choice(
                menu, self._meanings.describe(kind), partial(set_kind, kind), kinds == {kind}
            )
        menu.addSeparator()
        inferring = add(menu, self.tr("Let Tagloom Decide"), partial(set_kind, None))
        inferring.setEnabled(any(keyword.kind for keyword in chosen))

    def _fill_words(self, menu: QMenu, chosen: list[Keyword]) -> None:
        paths = [keyword.path for keyword in chosen]
        link = partial(self._keywords.set_built_in_word, paths)
        words = {self._meanings.of(keyword).word for keyword in chosen}
        if len(words) == 1 and (word := next(iter(words))):
            add_choice(menu, button_text(word_label(word)), partial(link, word.id), True)
        add_choice(menu, self.tr("None"), partial(link, ""), words == {None})
        add(menu, self.tr("Choose…"), partial(self._keywords.choose_built_in_word, paths))
        menu.addSeparator()
        inferring = add(menu, self.tr("Let Tagloom Decide"), partial(link, None))
        inferring.setEnabled(any(keyword.concept is not None for keyword in chosen))
