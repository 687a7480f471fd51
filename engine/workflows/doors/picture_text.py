"""`library.picture_text`: the words that were read in pictures."""

from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.picture_text import PictureTexts
from engine.common.progress import Task
from engine.features.ocr.model import OcrModel
from engine.records.picture_text import PictureText, as_text
from engine.workflows.search.lighting import matches_in


class PictureTextDoor:
    """The setting `ocr` has them read."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    @property
    def bytes_to_download(self) -> int:
        return OcrModel().bytes_to_download

    def get_model(self, source: Path | None = None) -> Task[None]:
        """`source` is a folder that stands in for the hub."""
        return OcrModel().ensure(source)

    def of(self, photo: int, query: str = "") -> PictureText:
        """With the places of the words that a query asks for."""
        identities = [one.identity for one in self._catalog.photos.get([photo]) if one.identity]
        lines = next(iter(PictureTexts(self._catalog).lines(identities).values()), [])
        matches = matches_in(lines, query, self._catalog.language()) if lines else []
        return PictureText(as_text(lines), matches)
