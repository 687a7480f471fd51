"""The states that a photo can be in, as SQL conditions."""

from engine.catalog.schema.states import APPLIES, UNSAVED, Presence
from engine.catalog.unsaved import UNSAVED_PHOTOS
from engine.records.library import Tag

TAG_STATES = {
    "tagged": APPLIES,
    "unsaved": UNSAVED,
    "automatic": f"state = {Tag.AUTOMATIC:d}",
    "rejected": f"state = {Tag.REJECTED:d}",
    "changed": "removed_elsewhere",
}
FILE_STATES = {
    "offline": f"presence = {Presence.OFFLINE:d}",
    "missing": f"presence = {Presence.MISSING:d}",
    "unreadable": "error NOT NULL",
    "problem": """coalesce(error, sidecar_error, export_error) NOT NULL
        OR id IN (SELECT photo FROM notices WHERE NOT seen)""",
}
STATES = {
    "untagged": f"id NOT IN (SELECT photo FROM tags WHERE {APPLIES})",
    **{name: f"id IN (SELECT photo FROM tags WHERE {sql})" for name, sql in TAG_STATES.items()},
    **FILE_STATES,
    "unsaved": f"id IN {UNSAVED_PHOTOS}",
    "video": "media = 'video'",
    "undated": "taken IS NULL",
}
STATES["problem"] += f" OR {STATES['changed']}"
