"""Which camera took each photo and which folder holds it, as arrays over the whole library."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.catalog.database import Database
from engine.catalog.photo_index import PhotoIndex
from engine.catalog.saved_arrays import Arrays
from engine.common.arrays import Ints

_COLUMNS = {"cameras": "ifnull(camera, '')", "lenses": "ifnull(lens, '')", "folders": "folder"}


@dataclass(frozen=True)
class Coded:
    codes: Ints  # for each photo of the photo index
    texts: list[str]  # by code; empty where it is not known

    def of(self, index: int) -> str:
        return self.texts[int(self.codes[index])]


@dataclass(frozen=True)
class OriginIndex:
    cameras: Coded
    lenses: Coded
    folders: Coded

    @staticmethod
    def read(database: Database) -> Arrays:
        """For `of`: each text, and the ids of the photos that have it."""
        arrays: Arrays = {}
        for name, column in _COLUMNS.items():
            rows = database.rows(
                f"SELECT {column}, count(*), group_concat(id) FROM photos GROUP BY 1"
            )
            arrays[name] = np.array(json.dumps([os.fsdecode(row[0]) for row in rows]))
            arrays[f"{name} counts"] = np.array([row[1] for row in rows], np.int64)
            arrays[f"{name} ids"] = np.fromstring(",".join(r[2] for r in rows), np.int64, sep=",")
        return arrays

    @classmethod
    def of(cls, arrays: Arrays, photos: PhotoIndex) -> "OriginIndex":
        def coded(name: str) -> Coded:
            texts, indices = json.loads(arrays[name].item()), photos.indices(arrays[f"{name} ids"])
            codes = np.full(len(photos), len(texts))  # of a photo that has just left the library
            given = np.arange(len(texts)).repeat(arrays[f"{name} counts"])
            codes[indices[indices >= 0]] = given[indices >= 0]
            return Coded(codes, [*texts, ""])

        return cls(*map(coded, _COLUMNS))

    def folder_name(self, index: int) -> str:
        return Path(self.folders.of(index)).name
