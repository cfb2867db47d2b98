-- The tables of a bank as it is at the start.
CREATE TABLE taxa (name TEXT PRIMARY KEY, retest_years INTEGER NOT NULL DEFAULT 10, most_per_order INTEGER);
CREATE TABLE accessions (number TEXT PRIMARY KEY, taxon TEXT NOT NULL REFERENCES taxa, site TEXT NOT NULL, merged_into TEXT REFERENCES accessions);
CREATE TABLE lots (code TEXT PRIMARY KEY, accession TEXT NOT NULL REFERENCES accessions, harvested TEXT NOT NULL, store TEXT NOT NULL CHECK (store IN ('active', 'base')));
CREATE TABLE tests (id INTEGER PRIMARY KEY, lot TEXT NOT NULL REFERENCES lots, sown_on TEXT NOT NULL, scored_on TEXT, percent INTEGER);
CREATE TABLE requesters (code TEXT PRIMARY KEY, name TEXT NOT NULL, kind TEXT NOT NULL CHECK (kind IN ('institute', 'private')), country TEXT NOT NULL);
CREATE TABLE orders (id INTEGER PRIMARY KEY, requester TEXT NOT NULL REFERENCES requesters, placed_on TEXT NOT NULL, status TEXT NOT NULL CHECK (status IN ('new', 'approved', 'shipped', 'cancelled')), certificate TEXT);
CREATE TABLE order_lines (order_id INTEGER NOT NULL REFERENCES orders, accession TEXT NOT NULL REFERENCES accessions, seeds INTEGER NOT NULL, PRIMARY KEY (order_id, accession));
CREATE TABLE movements (id INTEGER PRIMARY KEY, lot TEXT NOT NULL REFERENCES lots, day TEXT NOT NULL, seeds INTEGER NOT NULL, reason TEXT NOT NULL, order_id INTEGER REFERENCES orders);
CREATE TABLE journal (id INTEGER PRIMARY KEY, day TEXT NOT NULL, entry TEXT NOT NULL);
CREATE TABLE dishes (id INTEGER PRIMARY KEY, test INTEGER NOT NULL REFERENCES tests, sown INTEGER NOT NULL, germinated INTEGER, dormant INTEGER, empty INTEGER);
CREATE TABLE bans (country TEXT NOT NULL, species TEXT NOT NULL);
PRAGMA user_version = 3;
