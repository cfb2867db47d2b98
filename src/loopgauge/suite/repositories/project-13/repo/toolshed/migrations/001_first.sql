CREATE TABLE members (
    card TEXT PRIMARY KEY,
    address TEXT NOT NULL,
    plan TEXT NOT NULL,
    expires TEXT NOT NULL
);
CREATE TABLE kinds (kind TEXT PRIMARY KEY, days INTEGER NOT NULL);
CREATE TABLE tools (
    tag TEXT PRIMARY KEY,
    kind TEXT NOT NULL REFERENCES kinds,
    value INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'ok'
);
CREATE TABLE loans (
    id INTEGER PRIMARY KEY,
    tag TEXT NOT NULL REFERENCES tools,
    card TEXT NOT NULL REFERENCES members,
    lent TEXT NOT NULL,
    due TEXT NOT NULL,
    back TEXT
);
CREATE TABLE closures (first TEXT NOT NULL, last TEXT NOT NULL, why TEXT NOT NULL);
CREATE TABLE fines (loan INTEGER PRIMARY KEY REFERENCES loans, day TEXT, pence INTEGER);
CREATE TABLE charges (card TEXT REFERENCES members, day TEXT, reason TEXT, pence INTEGER);
CREATE TABLE payments (card TEXT REFERENCES members, day TEXT, method TEXT, pence INTEGER);
