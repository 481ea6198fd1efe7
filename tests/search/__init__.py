import pytest

pytest.register_assert_rewrite("tests.search.audit", "tests.search.worlds")
