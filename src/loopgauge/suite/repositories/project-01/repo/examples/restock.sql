DROP PROCEDURE IF EXISTS restock;

CREATE PROCEDURE restock(IN wanted INT)
BEGIN
  IF wanted > 0 THEN
    UPDATE bins SET stock = stock + wanted WHERE shelf = 'A';
  END  IF;
  INSERT INTO moves (amount) VALUES (wanted);
END;

CALL restock(12);

SELECT shelf, stock FROM bins;
