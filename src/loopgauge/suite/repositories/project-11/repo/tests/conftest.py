from importlib.util import find_spec

import pytest

NEED_ODS = (
    "test_ods_",
    "test_auto_format_detect",
    "test_book_export_no_exceptions",
    "test_datetime_append",
    "test_separator_append",
    "test_unicode_append",
    "test_unknown_format",
)


def pytest_runtest_setup(item):
    if item.name.startswith(NEED_ODS) and not find_spec("odf"):
        pytest.skip("odfpy is not installed")
