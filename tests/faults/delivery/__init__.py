import pytest

pytest.register_assert_rewrite("faults.delivery.checks", "faults.delivery.world")
