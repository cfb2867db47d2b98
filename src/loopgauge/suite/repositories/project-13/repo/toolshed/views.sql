-- Everything on a member's account. What they owe is positive.
CREATE TEMP VIEW entries AS
    SELECT loans.card, fines.day, 'late fee' AS what, fines.pence
    FROM fines JOIN loans ON loans.id = fines.loan
    UNION
    SELECT card, day, reason, pence FROM charges
    UNION
    SELECT card, day, 'paid by ' || method, -pence FROM payments;

CREATE TEMP VIEW balances AS
    SELECT members.card, members.address, coalesce(sum(entries.pence), 0) AS pence
    FROM members LEFT JOIN entries USING (card)
    GROUP BY members.card;

CREATE TEMP VIEW open_loans AS
    SELECT loans.*, tools.kind, tools.value, members.address, members.plan
    FROM loans JOIN tools USING (tag) JOIN members USING (card)
    WHERE loans.back IS NULL;
