"""Where the PyInstaller bundle starts."""

import multiprocessing
import os
import sys
from pathlib import Path

from main import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # libraries start their helpers by running this again
    if sys.platform == "linux":  # a viewer that we start must not load the bundle's libraries
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    own_exiftool = Path(__file__).with_name("exiftool")
    os.environ["PATH"] = os.pathsep.join([str(own_exiftool), os.environ.get("PATH", os.defpath)])
    sys.exit(main())
