"""SciPy and scikit-learn take longer to import than most commands take to run."""

import importlib
import threading
from typing import Any

_IMPORTING = threading.RLock()  # their modules import each other, which two threads cannot do


class _LatePackage:
    """Each of its modules is imported when it is first used, as in `scipy.linalg.eigh(...)`."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, module: str) -> Any:
        if module.startswith("_"):
            raise AttributeError(module)
        with _IMPORTING:
            return vars(self).setdefault(module, importlib.import_module(f"{self._name}.{module}"))


scipy, sklearn = _LatePackage("scipy"), _LatePackage("sklearn")
