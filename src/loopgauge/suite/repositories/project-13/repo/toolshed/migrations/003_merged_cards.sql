ALTER TABLE members ADD COLUMN merged_into TEXT REFERENCES members;
