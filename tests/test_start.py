import os
import subprocess
import sys

from tests.helpers import ROOT

_THREADS_AFTER_A_COMMAND = """
import main, threadpoolctl
main.main()
pools = threadpoolctl.threadpool_info()
print(max((one["num_threads"] for one in pools if one["internal_api"] == "openblas"), default=1))
"""


def test_blas_has_one_thread(tmp_path):
    unset = {name: value for name, value in os.environ.items() if "NUM_THREADS" not in name}
    command = [sys.executable, "-c", _THREADS_AFTER_A_COMMAND, "folders", "--library", tmp_path]
    assert subprocess.check_output(command, cwd=ROOT, env=unset).split()[-1] == b"1"
