"""Run the real digiKam on a folder without a screen, press keys in it, and read its database."""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROGRAMS = ("digikam", "exiftool", "Xvfb", "openbox", "xdotool", "dbus-run-session", "unshare")
_PATIENCE_SECONDS = 240
_QUIET_SECONDS = 6  # digiKam says nothing when it is done, but its database stops changing
_KEY_SECONDS = 2
_FIRST_SUBFOLDER = ("120", "145")  # where the album tree has it, in the window
_SETTINGS = """
[General Settings]
Version=7.9.0
Show Splash=false
Scan At Start=true
[Album Settings]
Show Tool Tips=false
[Database Settings]
Database Type=QSQLITE
Database Name={db}/
Database Name Thumbnails={db}/
Database Name Face={db}/
Database Name Similarity={db}/
[Metadata Settings]
Use XMP Sidecar For Reading=true
Metadata Writing Mode=1
Rescan File If Modified=true
Clear Metadata If Rescan={clean_up}
Save Tags=true
Save FaceTags=true
Save Rating=true
Save Color Label=true
Save EXIF Comments=true
Save Date Time=true
Save Position=true
Save Template=true
Rotate By Metadata Flag=true
Rotate Contents Lossless=false
[AlbumFolderView Sidebar]
Expansion=0,1
"""
# KDE takes the user's shortcuts from a menu file of any age.
_SHORTCUTS = """<gui name="digikam" version="1"><ActionProperties>
<Action name="image_write_metadata" shortcut="F6"/></ActionProperties></gui>"""
# It writes a creator and a copyright only if they, and the place, are those of a template.
_TEMPLATE = """<!DOCTYPE XMLTemplateList><templatelist version="2.0" client="digikam"><template>
<templatetitle value="Mine"/><authors><name value="{0}"/></authors>
<copyright><x-default value="{1}"/></copyright><locationcity value="{city}"/>
<locationprovincestate value="{provinceState}"/><locationcountry value="{country}"/>
</template></templatelist>"""
_CAPTION, _TITLE = 1, 3  # its types of comment


@dataclass(frozen=True)
class Seen:
    """What digiKam knows of a photo."""

    keywords: set[str]
    faces: dict[str, tuple[int, ...]]  # left, top, width and height in pixels of the upright photo
    rating: int
    taken: str
    orientation: int
    gps: tuple[float, float] | None
    texts: dict[int, str]  # caption, title and headline, by their types
    label: str | None
    properties: dict[str, str]  # such as the city
    rights: dict[str, str]  # such as the creator

    @property
    def words(self) -> tuple[str | None, ...]:
        """The title, caption, creator and copyright."""
        rights = map(self.rights.get, ("creator", "copyrightNotice"))
        return self.texts.get(_TITLE), self.texts.get(_CAPTION), *rights


class DigiKam:
    """A digiKam of its own, whose one collection is `photos`."""

    def __init__(self, folder: Path) -> None:
        self.photos, self._home = folder / "photos", folder / "home"
        self._database = folder / "db" / "digikam4.db"
        self._environment = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(self._home),
            "XDG_RUNTIME_DIR": str(folder / "run"),
            "QTWEBENGINE_DISABLE_SANDBOX": "1",
            "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu",
        }
        for made in (self.photos, self._home / ".config", self._database.parent, folder / "run"):
            made.mkdir(0o700, parents=True)
        self._database.touch()
        with self._started(clean_up=True):  # the first start only makes the tables
            _wait_for(lambda: self._query("SELECT 1 FROM Settings WHERE keyword = 'Locale'"))
        self._query(
            "INSERT INTO AlbumRoots (label, status, type, identifier, specificPath)"
            " VALUES ('photos', 0, 1, ?, '/')",
            f"volumeid:?path={self.photos}",
        )

    @staticmethod
    def missing_programs() -> list[str]:
        return [program for program in PROGRAMS if not shutil.which(program)]

    @contextmanager
    def running(self, *, clean_up: bool = True) -> Iterator[None]:
        """Starts digiKam, lets it scan, and quits it after the block."""
        with self._started(clean_up) as process:
            _wait_for(self._dismiss_dialogs)
            self.settle()
            yield
            self.press("ctrl+q")
            process.wait(_PATIENCE_SECONDS)

    def open_first_subfolder(self) -> None:
        self._xdotool(
            "getactivewindow", "mousemove", "--window", "%1", *_FIRST_SUBFOLDER, "click", "1"
        )
        time.sleep(2 * _KEY_SECONDS)

    def give_shortcut(self, keyword: str, keys: str) -> None:
        """From the next start on, the keys put a known keyword on the selection, or take it off."""
        (tag,) = (tag for tag, path in self._tag_paths().items() if path == keyword)
        self._query("INSERT INTO TagProperties VALUES (?, 'tagKeyboardShortcut', ?)", tag, keys)

    def enter(
        self, name: str, words: tuple[str, ...], taken: str, gps: tuple[float, float]
    ) -> None:
        """Put in its database what its sidebars would, as in `Seen`. F6 then has it written out."""
        ((photo,),) = self._query("SELECT id FROM Images WHERE name = ? AND status = 1", name)
        sql = "UPDATE ImageComments SET comment = ? WHERE imageid = ? AND type = ?"
        for text, kind in zip(words, (_TITLE, _CAPTION), strict=False):
            self._query(sql, text, photo, kind)
        sql = "UPDATE ImageCopyright SET value = ? WHERE imageid = ? AND property = ?"
        for text, kind in zip(words[2:], ("creator", "copyrightNotice"), strict=True):
            self._query(sql, text, photo, kind)
        templates = self._home / ".local/share/digikam/template.xml"
        templates.parent.mkdir(exist_ok=True)
        templates.write_text(_TEMPLATE.format(*words[2:], **self.seen(name).properties))
        self._query("UPDATE ImageInformation SET creationDate = ? WHERE imageid = ?", taken, photo)
        self._query(
            """UPDATE ImagePositions SET latitudeNumber = ?1, longitudeNumber = ?2,
                   latitude = ?3, longitude = ?4 WHERE imageid = ?5""",
            *gps,
            *(
                f"{one // 1:.0f},{one % 1 * 60:.6f}{side}"
                for one, side in zip(gps, "NE", strict=True)
            ),
            photo,
        )

    def press(self, *keys: str) -> None:
        for key in keys:
            self._xdotool("key", key)
            time.sleep(_KEY_SECONDS)

    def seen(self, name: str) -> Seen:
        ((photo,),) = self._query("SELECT id FROM Images WHERE name = ? AND status = 1", name)

        def rows(columns: str, table: str) -> list[Any]:
            return self._query(f"SELECT {columns} FROM {table} WHERE imageid = ?", photo)

        paths = self._tag_paths()
        sql = "SELECT id, substr(name, 13) FROM Tags WHERE name LIKE 'Color Label %'"
        labels = {tag: name for tag, name in self._query(sql) if name != "None"}
        ((rating, taken, turn),) = rows("rating, creationDate, orientation", "ImageInformation")
        positions = rows("round(latitudeNumber, 4), round(longitudeNumber, 4)", "ImagePositions")
        return Seen(
            keywords={paths[tag] for (tag,) in rows("tagid", "ImageTags") if tag in paths},
            faces={
                paths[tag].rpartition("|")[2]: tuple(map(int, re.findall(r"-?\d+", box)))
                for tag, kind, box in rows("tagid, property, value", "ImageTagProperties")
                if kind == "tagRegion"
            },
            rating=max(rating, 0),
            taken=taken[:19],
            orientation=max(turn, 1),
            gps=next(iter(positions), None),
            texts=dict(rows("type, comment", "ImageComments")),
            label=next(
                (labels[tag] for (tag,) in rows("tagid", "ImageTags") if tag in labels), None
            ),
            properties=dict(rows("property, value", "ImageProperties")),
            rights={
                name: value for name, value in rows("property, value", "ImageCopyright") if value
            },
        )

    def _tag_paths(self) -> dict[int, str]:
        return dict(self._query("""
            WITH RECURSIVE paths (id, path) AS (
                SELECT id, name FROM Tags WHERE pid = 0 AND name NOT LIKE '%Internal_Tags%'
                UNION SELECT Tags.id, path || '|' || name FROM Tags JOIN paths ON pid = paths.id
            ) SELECT * FROM paths"""))  # fmt: skip

    def _query(self, sql: str, *values: object) -> list[Any]:
        with closing(sqlite3.connect(self._database, timeout=30)) as connection, connection:
            return connection.execute(sql, values).fetchall()

    @contextmanager
    def _started(self, clean_up: bool) -> Iterator[subprocess.Popen[bytes]]:
        settings = _SETTINGS.format(db=self._database.parent, clean_up=str(clean_up).lower())
        (self._home / ".config" / "digikamrc").write_text(settings)
        menus = self._home / ".local/share/kxmlgui5/digikam/digikamui5.rc"
        menus.parent.mkdir(parents=True, exist_ok=True)
        menus.write_text(_SHORTCUTS)
        with ExitStack() as stack:
            screen = stack.enter_context(self._process("Xvfb", "-displayfd", "1"))
            self._environment["DISPLAY"] = f":{int(screen.stdout.readline())}"
            stack.enter_context(self._process("openbox"))
            offline = ["unshare", "--net", *(["--map-current-user"] if os.getuid() else [])]
            yield stack.enter_context(self._process(*offline, "dbus-run-session", "digikam"))

    @contextmanager
    def _process(self, *command: str) -> Iterator[subprocess.Popen[bytes]]:
        with subprocess.Popen(
            command,
            env=self._environment,
            stdout=subprocess.PIPE if command[0] == "Xvfb" else subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        ) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)

    def _dismiss_dialogs(self) -> bool:
        """Whether the main window is up, after the offer to download models was declined."""
        if "Download required" not in self._xdotool("getactivewindow", "getwindowname"):
            return False
        self.press("Escape")
        return True

    def settle(self) -> None:
        _wait_for(lambda: "digiKam" in self._xdotool("getactivewindow", "getwindowname"))
        self._database.touch()
        _wait_for(lambda: time.time() - self._database.stat().st_mtime > _QUIET_SECONDS)

    def _xdotool(self, *words: str) -> str:
        command = ["xdotool", *words]
        return subprocess.run(
            command, env=self._environment, capture_output=True, text=True, check=False
        ).stdout


def _wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(sqlite3.OperationalError):  # a table is not there yet
            if condition():
                return
        time.sleep(1)
    raise TimeoutError("digiKam did not get on.")
