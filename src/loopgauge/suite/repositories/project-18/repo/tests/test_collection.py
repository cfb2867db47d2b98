from pathlib import Path

import pytest


def seeds(bank, number):
    return {lot["lot"]: lot["seeds"] for lot in bank(f"lots {number}")}


def test_a_lot_holds_the_sum_of_its_movements(bank):
    bank("discard A/1 100 mould")
    assert bank("count A/1 880")["difference"] == -20
    assert seeds(bank, "A") == {"A/1": 880}


def test_either_number_finds_the_lots_of_a_merged_accession(bank):
    bank("accession B 'Beta vulgaris' shingle")
    bank("bank B 2018-09-01 base 300")
    assert bank("duplicates") == [{"species": "Beta vulgaris", "accessions": "A B"}]
    bank("merge B A")
    assert seeds(bank, "A") == seeds(bank, "B") == {"A/1": 1000, "B/1": 300}
    assert bank("holdings") == [{"genus": "Beta", "species": 1, "accessions": 1, "seeds": 1300}]


def test_a_test_gives_two_figures(bank):
    bank("sow A/1 2 50")
    result = bank("score 1 20/10/10 30/0/10")
    assert (result["germination"], result["viability"]) == (50, 75)
    assert seeds(bank, "A") == {"A/1": 900}


def test_a_lot_is_due_until_it_is_sown_and_again_years_later(bank):
    assert [row["lot"] for row in bank("due")] == ["A/1"]
    bank("sow A/1 1 50")
    bank("score 1 10")
    assert bank("due", on="2035-03-02") == []
    assert len(bank("due", on="2035-03-03")) == 1
    assert bank("regrow") == [{"accession": "A", "good_seeds": 0}]


def test_a_refused_command_changes_nothing(bank):
    before = bank("journal")
    with pytest.raises(bank.Refused):
        bank("sow A/1 4 300")
    assert bank("journal") == before


def test_the_backup_can_be_restored(empty):
    empty(f"restore '{Path(__file__).parents[1] / 'data' / 'bank.sql'}'")
    assert empty("lots 1998-014")
