ALTER TABLE loans ADD COLUMN renewals INTEGER NOT NULL DEFAULT 0;
ALTER TABLE loans ADD COLUMN continues INTEGER REFERENCES loans;
UPDATE loans SET continues = (
    SELECT max(earlier.id) FROM loans AS earlier
    WHERE earlier.id < loans.id AND earlier.tag = loans.tag
        AND earlier.card = loans.card AND earlier.back = loans.lent
);
