"""All that is set aside, as one document, and a watch over each command that keeps it true."""

import contextlib
import json
import math
from collections import Counter

from seedbank import germination, journal, lots, orders
from seedbank.errors import Refusal

POLICY = {
    "figure": INTENT["figure"],
    "untested": INTENT["untested"],
    "base": INTENT["base_store"],
    "splitting": INTENT["splitting"],
    "shortage": INTENT["shortage"],
    "lowest": 60,
}
RANKS = {"in_turn": 0, "last_resort": 1, "never": 2}


class Plan:
    """Claims in the order in which they were made. Those of an order that is over mean nothing."""

    def __init__(self, db):
        self.db = db
        row = db.execute("SELECT body FROM documents WHERE name = 'plan'").fetchone()
        claims = json.loads(row["body"]) if row else []
        self.claims = [c for c in claims if orders.get(db, c["order"])["status"] == "approved"]

    def save(self):
        self.db.execute("REPLACE INTO documents VALUES ('plan', ?)", (json.dumps(self.claims),))

    def free(self, code):
        return lots.seeds(self.db, code) - sum(c["lots"].get(code, 0) for c in self.claims)

    def picks(self, order_id):
        orders.get(self.db, order_id)
        own = (Counter(c["lots"]) for c in self.claims if c["order"] == order_id)
        return list(sum(own, Counter()).items())

    def percent(self, code):
        test = germination.latest(self.db, code)
        return test and test._asdict()[POLICY["figure"]]

    def rank(self, lot):
        percent = self.percent(lot["code"])
        if percent is not None and percent < POLICY["lowest"]:
            return RANKS["never"]
        untested = RANKS[POLICY["untested"]] * (percent is None)
        return max(untested, RANKS[POLICY["base"]] * (lot["store"] == "base"))

    def fill(self, claim):
        """Whether it could be filled."""
        claim["lots"], missing = {}, claim["asked"] * 100
        jars = lots.of_accession(self.db, claim["accession"])
        ranked = sorted((self.rank(lot), lot["harvested"], lot["code"]) for lot in jars)
        rates = {code: 100 for rank, _, code in ranked if rank < 2}
        whole = [code for code, rate in rates.items() if self.free(code) * rate >= missing]
        for code in whole[:1] if whole and POLICY["splitting"] == "one_lot" else rates:
            seeds = min(self.free(code), math.ceil(missing / rates[code]))
            if seeds > 0:
                missing -= seeds * rates[code]
                claim["lots"][code] = seeds
        if missing > 0 and POLICY["shortage"] != "what_there_is":
            claim["lots"] = {}
        return missing <= 0

    def reserve(self, day, order_id):
        orders.get(self.db, order_id, "approved")
        self.claims = [claim for claim in self.claims if claim["order"] != order_id]
        for number, asked in orders.lines(self.db, order_id):
            self.claims.append({"order": order_id, "accession": number, "asked": asked})
            if not self.fill(self.claims[-1]) and POLICY["shortage"] == "refused":
                raise Refusal(f"Not enough of {number}.")
        journal.note(self.db, day, f"Reserved for order {order_id}.")
        self.save()

    def state(self):
        codes = {code for claim in self.claims for code in claim["lots"]}
        return {code: (self.free(code), self.percent(code)) for code in sorted(codes)}


@contextlib.contextmanager
def watching(db, day, may_lose):
    """Refuses whatever takes seed that is set aside, unless it only finds it gone."""
    before = Plan(db).state()
    yield
    plan = Plan(db)
    for code, (free, percent) in plan.state().items():
        was_free, _ = before.get(code, (free, percent))
        if free < min(was_free, 0) and not may_lose:
            raise Refusal(f"That seed of {code} is set aside.")
