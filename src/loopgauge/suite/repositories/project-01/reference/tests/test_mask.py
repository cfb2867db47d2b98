import pytest
import sqlparse
from sqlparse.exceptions import SQLParseError


def masked(sql):
    return sqlparse.format(sql, mask_literals=True)


def test_strings_and_numbers_are_masked():
    assert (
        masked("select a1 from b where c = 'x' or d < 2.5")
        == "select a1 from b where c = ? or d < ?"
    )


def test_subtraction_keeps_its_operator():
    assert masked("select a-1") == "select a-?"


def test_invalid_option():
    with pytest.raises(SQLParseError):
        sqlparse.format("select 1", mask_literals="yes")
