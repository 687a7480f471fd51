"""ExifTool, as one process for many photos, since starting it takes longer than a write."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Self

from engine.common.errors import TagloomError, cause
from engine.media.fields import RECORDS
from engine.media.xmp.packet import NAMESPACES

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
});
%Image::ExifTool::UserDefined::tagloom = (
    GROUPS => { 0 => 'XMP', 1 => 'XMP-tagloom', 2 => 'Image' },
    NAMESPACE => { tagloom => '<namespace>' },
    WRITABLE => 'string',
    map { $_ => { List => 'Bag' } } qw(<lists>),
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
