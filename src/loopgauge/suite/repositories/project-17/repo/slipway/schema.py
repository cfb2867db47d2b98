"""The database's tables. A file's `user_version` is the number of migrations that it has had."""

MIGRATIONS = [
    """
    CREATE TABLE ports (
        code TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        check_in INTEGER NOT NULL,
        dues INTEGER NOT NULL
    );
    CREATE TABLE vessels (
        name TEXT PRIMARY KEY,
        seats INTEGER NOT NULL,
        deck INTEGER NOT NULL
    );
    CREATE TABLE sailings (
        id INTEGER PRIMARY KEY,
        vessel TEXT NOT NULL REFERENCES vessels,
        status TEXT NOT NULL DEFAULT 'running'
    );
    CREATE TABLE calls (
        sailing INTEGER NOT NULL REFERENCES sailings,
        seq INTEGER NOT NULL,
        port TEXT NOT NULL REFERENCES ports,
        arrives TEXT,
        departs TEXT,
        PRIMARY KEY (sailing, seq)
    );
    CREATE TABLE fares (
        one TEXT NOT NULL REFERENCES ports,
        other TEXT NOT NULL REFERENCES ports,
        since TEXT NOT NULL,
        adult INTEGER NOT NULL,
        child INTEGER NOT NULL,
        metre INTEGER NOT NULL,
        PRIMARY KEY (one, other, since)
    );
    CREATE TABLE customers (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        home TEXT REFERENCES ports
    );
    CREATE TABLE bookings (
        id INTEGER PRIMARY KEY,
        customer TEXT NOT NULL REFERENCES customers,
        sailing INTEGER NOT NULL REFERENCES sailings,
        board INTEGER NOT NULL,
        leave INTEGER NOT NULL,
        adults INTEGER NOT NULL,
        children INTEGER NOT NULL,
        vehicle INTEGER NOT NULL,
        fare INTEGER NOT NULL,
        dues INTEGER NOT NULL,
        status TEXT NOT NULL DEFAULT 'booked'
    );
    CREATE TABLE charges (
        id INTEGER PRIMARY KEY,
        customer TEXT NOT NULL REFERENCES customers,
        day TEXT NOT NULL,
        text TEXT NOT NULL,
        pence INTEGER NOT NULL
    );
    CREATE TABLE payments (
        id INTEGER PRIMARY KEY,
        customer TEXT NOT NULL REFERENCES customers,
        day TEXT NOT NULL,
        pence INTEGER NOT NULL
    );
    """,
    """
    ALTER TABLE ports ADD COLUMN vehicle_check_in INTEGER;
    UPDATE ports SET vehicle_check_in = check_in;
    CREATE TABLE pier_sales (
        id INTEGER PRIMARY KEY,
        sailing INTEGER NOT NULL REFERENCES sailings,
        board INTEGER NOT NULL,
        leave INTEGER NOT NULL,
        adults INTEGER NOT NULL,
        children INTEGER NOT NULL,
        fare INTEGER NOT NULL,
        dues INTEGER NOT NULL
    );
    """,
    """
    ALTER TABLE sailings ADD COLUMN delay INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE customers ADD COLUMN card_until TEXT;
    ALTER TABLE customers ADD COLUMN credit_limit INTEGER;
    """,
]

# The book-keeper's spreadsheet reads these too.
VIEWS = """
    CREATE VIEW IF NOT EXISTS carried AS
        SELECT t.*, calls.port, substr(calls.departs, 1, 7) AS month
        FROM (
            SELECT sailing, board, leave, adults, children, vehicle, dues
            FROM bookings WHERE status = 'booked'
            UNION SELECT sailing, board, leave, adults, children, 0, dues FROM pier_sales
        ) AS t
        JOIN calls ON calls.sailing = t.sailing AND calls.seq = t.board
        JOIN sailings ON sailings.id = t.sailing AND sailings.status = 'running';
    CREATE VIEW IF NOT EXISTS entries AS
        SELECT customer, day, text, pence FROM charges
        UNION SELECT customer, day, 'Payment', -pence FROM payments;
"""
