"""An edit's changes as bytes: compressed JSON, with the tags column by column."""

import json
import zlib
from dataclasses import replace
from typing import Any

from engine.records.edits import Edit, RowChange
from engine.records.library import Keyword, Kind

_BYTES = "$bytes"  # the only key of an object that stands for a BLOB
_FASTEST = 1


def pack(edit: Edit) -> bytes:
    changes = {
        "tags": list(zip(*edit.tags, strict=True)),
        "keywords": [list(map(vars, pair)) for pair in edit.keywords],
        "rows": [(r.table, r.key, r.before, r.after, r.photos) for r in edit.rows],
        "respelled": edit.respelled,
        "moved": edit.moved,
    }
    return zlib.compress(json.dumps(changes, default=_plain).encode(), _FASTEST)


def unpack(packed: bytes) -> Edit:
    changes = json.loads(zlib.decompress(packed), object_hook=_with_bytes)
    return Edit(
        tags=list(zip(*changes["tags"], strict=True)),
        keywords=[(_keyword(old), _keyword(new)) for old, new in changes["keywords"]],
        rows=[
            RowChange(table, key, before, after, tuple(photos))
            for table, key, before, after, photos in changes["rows"]
        ],
        respelled=changes["respelled"],
        moved=[(old, new) for old, new in changes["moved"]],
    )


def _plain(value: Any) -> object:
    if isinstance(value, bytes):
        return {_BYTES: value.hex()}
    return value.value if isinstance(value, Kind) else value.item()  # else one of NumPy's numbers


def _with_bytes(fields: dict[str, Any]) -> object:
    return bytes.fromhex(fields[_BYTES]) if _BYTES in fields else fields


def _keyword(fields: dict[str, Any]) -> Keyword:
    kind = fields["kind"] and Kind(fields["kind"])
    return replace(Keyword(**fields), kind=kind, synonyms=tuple(fields["synonyms"]))
