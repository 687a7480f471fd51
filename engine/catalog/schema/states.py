"""The states that photos and tags are stored in, and SQL conditions on them."""

from enum import IntEnum


class Presence(IntEnum):
    """Only the first three are shown. A photo's keywords are kept whatever its presence."""

    HERE = 0
    OFFLINE = 1  # its folder is missing or empty
    MISSING = 2  # its file is gone, and it has work
    GONE = 3  # deleted without work, or its folder was taken out of the library
    MOVED = 4  # it turned out to be another row's photo, which has its work now
    DISMISSED = 5  # it was missing, and the user let it go


SHOWN = "presence <= 2"
APPLIES = "state IN (1, 3)"
UNSAVED = "saved != (CASE state WHEN 2 THEN 0 ELSE state END)"

# Values of tags.saved besides those of Tag.
UNSURE = -1  # an export did not finish, or only some of the fields have the keyword
RESPELLED = -2  # the files have the keyword in another letter case
