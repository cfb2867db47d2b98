"""What the curator looks at. Each report is a list of dicts."""

from collections import defaultdict

from seedbank import accessions, germination, lots, names

REGROW_BELOW = 75  # percent viability
FEWEST_SEEDS = 500


def lots_of(db, number):
    rows = []
    for lot in lots.of_accession(db, number):
        test = germination.latest(db, lot["code"])
        rows.append(
            {
                "lot": lot["code"],
                "harvested": lot["harvested"],
                "store": lot["store"],
                "seeds": lots.seeds(db, lot["code"]),
                "tested": test.scored_on if test else None,
                "germination": test.germination if test else None,
                "viability": test.viability if test else None,
            }
        )
    return rows


def _years_after(day, years):
    return f"{int(day[:4]) + years}{day[4:]}"


def due(db, day):
    """The lots that need a test."""
    rows = []
    for accession in accessions.unmerged(db):
        for lot in lots_of(db, accession["number"]):
            last = lot["tested"]
            is_recent = last and day < _years_after(last, accession["retest_years"])
            if lot["seeds"] and not is_recent and not germination.is_running(db, lot["lot"]):
                rows.append({"lot": lot["lot"], "taxon": accession["taxon"], "tested": last})
    return rows


def regrow(db):
    """The accessions that are running out of good seed."""
    rows = []
    for accession in accessions.unmerged(db):
        good = sum(
            lot["seeds"]
            for lot in lots_of(db, accession["number"])
            if lot["viability"] is None or lot["viability"] >= REGROW_BELOW
        )
        if good < FEWEST_SEEDS:
            rows.append({"accession": accession["number"], "good_seeds": good})
    return rows


def holdings(db):
    """For each genus, how many species, accessions and seeds we have."""
    by_genus = defaultdict(list)
    for accession in accessions.unmerged(db):
        by_genus[names.genus(accession["taxon"])].append(accession)
    return [
        {
            "genus": genus,
            "species": len({names.species(each["taxon"]) for each in held}),
            "accessions": len(held),
            "seeds": sum(lot["seeds"] for each in held for lot in lots_of(db, each["number"])),
        }
        for genus, held in sorted(by_genus.items())
    ]


def duplicates(db):
    """Accessions of one species from one site, which may be worth merging."""
    groups = defaultdict(list)
    for accession in accessions.unmerged(db):
        key = names.species(accession["taxon"]), accession["site"].casefold()
        groups[key].append(accession["number"])
    return [
        {"species": species, "accessions": " ".join(numbers)}
        for (species, _), numbers in sorted(groups.items())
        if len(numbers) > 1
    ]


def sent_in(db, year):
    """What went to each country, for the annual report."""
    query = """
        SELECT country, COUNT(DISTINCT order_id) AS orders, -SUM(seeds) AS seeds
        FROM movements
        JOIN orders ON orders.id = order_id
        JOIN requesters ON code = requester
        WHERE day LIKE ? GROUP BY country ORDER BY country
    """
    return [dict(row) for row in db.execute(query, (f"{year}-%",))]
