"""ExifTool, as one process for many photos, since starting it takes longer than a write."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeAlias

from engine.common.errors import TagloomError, cause
from engine.media.fields import RECORDS
from engine.media.xmp.packet import NAMESPACES

Assignment: TypeAlias = tuple[str, str]  # a tag and its value, which is empty to remove it

# A program that the Finder starts does not have these on its PATH.
_MAC_FOLDERS = ("/usr/local/bin", "/opt/homebrew/bin")
_HOW_TO_GET = {
    "darwin": "Run `brew install exiftool`, or install it from https://exiftool.org",
    "win32": "Get it from https://exiftool.org, and put it on the PATH as exiftool.exe",
    "linux": "On Debian or Ubuntu, run `sudo apt install libimage-exiftool-perl`; "
    "otherwise see https://exiftool.org",
}
# Without a number, -q would silence the reply.
_EXECUTE, _READY = "-execute1", b"{ready1}"
_STOP_SECONDS = 5
# In Perl, which ExifTool is written in.
_CONFIG = """
%Image::ExifTool::UserDefined = ('Image::ExifTool::XMP::Main' => {
    tagloom => { SubDirectory => { TagTable => 'Image::ExifTool::UserDefined::tagloom' } },
    darktable => { SubDirectory => { TagTable => 'Image::ExifTool::UserDefined::darktable' } },
});
%Image::ExifTool::UserDefined::tagloom = (
    GROUPS => { 0 => 'XMP', 1 => 'XMP-tagloom', 2 => 'Image' },
    NAMESPACE => { tagloom => '<namespace>' },
    WRITABLE => 'string',
    Date => { },
    map { $_ => { List => 'Bag' } } qw(<lists>),
);
%Image::ExifTool::UserDefined::darktable = (
    GROUPS => { 0 => 'XMP', 1 => 'XMP-darktable', 2 => 'Image' },
    NAMESPACE => { darktable => 'http://darktable.sf.net/' },
    WRITABLE => 'string',
    colorlabels => { List => 'Seq' },
);
# At the end of its input ExifTool waits for more, so it would outlive a Tagloom that is killed.
if ($^O ne 'MSWin32') {
    require POSIX;
    my $parent = getppid;
    my $check = POSIX::SigAction->new(sub { getppid == $parent ? alarm 1 : exit });
    $check->flags(POSIX::SA_RESTART());
    $check->safe(1);
    POSIX::sigaction(POSIX::SIGALRM(), $check);
    alarm 1;
}
1;
"""


def find() -> str | None:
    return shutil.which("exiftool") or (
        shutil.which("exiftool", path=os.pathsep.join(_MAC_FOLDERS))
        if sys.platform == "darwin"
        else None
    )


def why_unavailable() -> str | None:
    how = _HOW_TO_GET.get(sys.platform, _HOW_TO_GET["linux"])
    return None if find() else f"Writing into photos needs ExifTool, which is missing. {how}."


class ExifTool:
    """It works on copies in a folder of its own, and never learns where a photo is."""

    def __init__(self) -> None:
        if problem := why_unavailable():
            raise TagloomError(problem)
        self._process: subprocess.Popen[bytes] | None = None
        try:
            self._folder = tempfile.TemporaryDirectory(prefix="tagloom-")
        except OSError as error:
            raise TagloomError(f"There is no room for ExifTool's work: {cause(error)}.") from error
        self.folder = Path(self._folder.name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self._folder.cleanup()

    def assigning(self, assignments: Iterable[Assignment]) -> list[str]:
        """The arguments for `run`. A value that is more than a line of text goes by a file."""
        arguments = []
        for number, (tag, value) in enumerate(assignments):
            if ":XP" in tag:  # ExifTool would cut a character beyond U+FFFF to 16 bits
                value = re.sub("[\U00010000-\U0010ffff]", _as_surrogates, value)
            if re.search("[\r\n\ud800-\udfff]", value):
                (self.folder / f"value{number}").write_bytes(value.encode(errors="surrogatepass"))
                arguments.append(f"-{tag}<=value{number}")
            else:
                arguments.append(f"-{tag}={value}")
        return arguments

    def run(self, *arguments: str) -> str:
        """What it printed, errors too. Raises OSError if it died; the next call restarts it."""
        assert not any("\n" in argument or "\r" in argument for argument in arguments)
        process = self._process = self._process or self._start()
        assert process.stdin and process.stdout
        with suppress(OSError):
            process.stdin.write("\n".join([*arguments, _EXECUTE, ""]).encode())
            process.stdin.flush()
        printed = b""
        for line in process.stdout:
            printed += line
            if printed.rstrip().endswith(_READY):
                return printed.rstrip().removesuffix(_READY).decode(errors="replace")
        self._stop()
        raise OSError(f"ExifTool stopped unexpectedly {printed.decode(errors='replace')[-200:]}")

    def _start(self) -> subprocess.Popen[bytes]:
        lists = " ".join(name.partition(":")[2] for name in RECORDS)
        config = _CONFIG.replace("<namespace>", NAMESPACES["tagloom"]).replace("<lists>", lists)
        (self.folder / "config").write_text(config)
        return subprocess.Popen(
            [os.path.abspath(find() or ""), "-config", "config", "-stay_open", "True", "-@", "-"],
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            try:
                process.communicate(b"-stay_open\nFalse\n", _STOP_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                process.communicate()


def _as_surrogates(found: re.Match[str]) -> str:
    units = found[0].encode("utf-16-be")
    return "".join(chr(int.from_bytes(unit)) for unit in (units[:2], units[2:]))
