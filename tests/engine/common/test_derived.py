import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from engine.common.derived import Memo


def test_a_value_is_kept_while_what_it_is_made_from_is_the_same():
    memo, source = Memo(), object()
    first = memo.get("a", (source, np.arange(3), "x"), object)
    assert memo.get("a", (source, np.arange(3), "x"), object) is first
    for other in ((object(), np.arange(3), "x"), (source, np.arange(4), "x"), (source,), None):
        assert Memo(memo.kept()).get("a", other, object) is not first


def test_a_second_thread_waits_for_the_first():
    memo, started, gate = Memo(), threading.Event(), threading.Event()
    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(memo.get, "a", 1, lambda: started.set() or (gate.wait(5) and "first"))
        started.wait(5)
        second = pool.submit(memo.get, "a", 1, lambda: "second")
        assert memo.get("b", 1, lambda: "other") == "other"
        gate.set()
        assert first.result() == second.result() == "first"
