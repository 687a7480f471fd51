"""What tests need of the operating system."""

import os
import shutil
import sys

import pytest

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")
needs_byte_names = pytest.mark.skipif(sys.platform != "linux", reason="names must be Unicode")

_IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
# Put before a command, so that files' modes hold for it.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if _IS_ROOT else []
needs_modes = pytest.mark.skipif(
    sys.platform == "win32" or (_IS_ROOT and not shutil.which("setpriv")),
    reason="a folder cannot be closed to this user",
)
