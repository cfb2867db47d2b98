ALTER TABLE kinds ADD COLUMN induction INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tools ADD COLUMN kit TEXT;
CREATE TABLE inductions (
    card TEXT REFERENCES members,
    kind TEXT REFERENCES kinds,
    day TEXT NOT NULL,
    PRIMARY KEY (card, kind)
);
