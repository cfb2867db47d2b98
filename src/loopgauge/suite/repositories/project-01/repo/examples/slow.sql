SELECT id, total FROM orders WHERE town = 'Fernhill' AND total > 250;

SELECT amount FROM moves WHERE src = 'C' OR dst = 'C';

SELECT o.id FROM orders o JOIN refunds r ON r.order_id = o.id
WHERE o.customer = 4417 AND r.customer = 4417;

UPDATE orders SET note = 'leave at gate' WHERE id IN (71, 72, 90);
