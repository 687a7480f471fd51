from tests.engine.workflows.kinds.conftest import album

__all__ = ["album"]
