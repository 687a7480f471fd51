"""Where the PyInstaller bundle starts."""

import multiprocessing
import os
import sys

from main import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # libraries start their helpers by running this again
    if sys.platform == "linux":  # a viewer that we start must not load the bundle's libraries
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    sys.exit(main())
