-- A place has a tag and a last day while a tool is put aside for it.
CREATE TABLE places (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    card TEXT NOT NULL REFERENCES members,
    kind TEXT NOT NULL REFERENCES kinds,
    tag TEXT UNIQUE REFERENCES tools,
    last_day TEXT,
    UNIQUE (card, kind)
);
