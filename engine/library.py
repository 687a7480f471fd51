"""The one door to the engine, for the window and the commands alike. Any thread may use it."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

from engine.catalog import backups
from engine.catalog.catalog import Catalog
from engine.features.faces.model import FaceModel
from engine.features.neural.model import NeuralModel
from engine.features.ocr.model import OcrModel
from engine.media import outputs, tables
from engine.records.edits import Edit
from engine.records.events import Event
from engine.records.settings import Settings
from engine.workflows.doors import search as search_door
from engine.workflows.doors.analysis import Analysis
from engine.workflows.doors.concepts import Concepts
from engine.workflows.doors.details import Details
from engine.workflows.doors.duplicates import Duplicates
from engine.workflows.doors.exports import Exports
from engine.workflows.doors.files import Files
from engine.workflows.doors.history import History
from engine.workflows.doors.importing import Importing
from engine.workflows.doors.keywords import Keywords
from engine.workflows.doors.map import Map
from engine.workflows.doors.parts import Parts
from engine.workflows.doors.people import People
from engine.workflows.doors.photos import Photos
from engine.workflows.doors.picture_text import PictureTextDoor
from engine.workflows.doors.places import Places
from engine.workflows.doors.search import Search
from engine.workflows.doors.sharing import Sharing
from engine.workflows.doors.stacks import Stacks
from engine.workflows.doors.suggestions import Suggestions
from engine.workflows.doors.tags import Tags
from engine.workflows.doors.training import Trainer
from engine.workflows.scenes.analyser import SceneAnalyser
from engine.workflows.scheduling.scheduler import Scheduler

search_fields = search_door.search_fields
restore_backup = backups.restore
start_afresh = backups.start_afresh
neural_model = NeuralModel
face_model = FaceModel
ocr_model = OcrModel
Content = outputs.Content
check_output = outputs.check_output
write_output = outputs.write_output
format_table = tables.format_table


class Library:
    """The doors that are properties load the built-in words, which takes a moment at first."""

    def __init__(self, folder: Path, system_language: str = "en") -> None:
        """`system_language` is a locale's name, and counts while the setting says `system`."""
        self.folder = Path(os.path.abspath(folder))
        catalog = self._catalog = Catalog(self.folder, system_language)
        self.neural = NeuralModel()
        parts = self._parts = Parts(catalog, self.neural)

        self.files = Files(catalog)
        self.photos = Photos(catalog)
        self.keywords = Keywords(catalog)
        self.tags = Tags(catalog, parts)
        self.tile_tags = Tags(catalog, parts, tiles=True)
        self.details = Details(catalog)
        self.tile_details = Details(catalog, tiles=True)
        self.history = History(catalog)
        self.importing = Importing(catalog)
        self.places = Places(catalog)
        self.map = Map(catalog)
        self.exports = Exports(catalog)
        self.duplicates = Duplicates(catalog, parts)
        self.sharing = Sharing(catalog, parts)
        self.picture_text = PictureTextDoor(catalog)
        self.search = Search(catalog, parts)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._parts.close()
        self._catalog.close()

    @property
    def analysis(self) -> Analysis:
        return Analysis(self._catalog, self._parts.analysers, self.neural)

    @property
    def suggestions(self) -> Suggestions:
        return Suggestions(self._catalog, self._parts)

    @property
    def concepts(self) -> Concepts:
        return Concepts(self._catalog, self._parts.learner)

    @property
    def stacks(self) -> Stacks:
        return Stacks(self._catalog, self._parts.learner)

    @property
    def people(self) -> People:
        return People(self._catalog, self._parts.recogniser)

    @property
    def training(self) -> Trainer:
        return Trainer(self._catalog, self._parts.analysers[SceneAnalyser])

    def schedule(
        self, listen: Callable[[Event], object], deliver: Callable[[Callable[[], object]], object]
    ) -> Scheduler:
        """Start keeping the library up in the background. Close the scheduler before the library.

        `deliver` is called on any thread, with calls to make on the listener's thread.
        """
        return Scheduler(self._catalog, self.exports, self._parts, listen, deliver)

    def settings(self) -> Settings:
        """The library's settings as they are now."""
        return self._catalog.settings()

    def language(self) -> str:
        """The code of the language that the settings lead to."""
        return self._catalog.language()

    def change_settings(self, **changes: Any) -> None:
        """Takes the fields of `Settings`."""
        self._catalog.change_settings(**changes)

    def as_one_edit(self, steps: Sequence[Callable[[], object]]) -> Edit:
        """Make several edits as one step of undo. If one of them fails, none is made."""
        with self._catalog.editing() as edit:
            for step in steps:
                step()
        return edit
