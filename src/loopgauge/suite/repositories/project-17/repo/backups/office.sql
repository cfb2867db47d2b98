BEGIN TRANSACTION;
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
INSERT INTO "bookings" VALUES(1,'dairy',103,0,1,1,0,750,2706,50,'booked');
INSERT INTO "bookings" VALUES(2,'dairy',114,0,1,1,0,750,2706,80,'booked');
INSERT INTO "bookings" VALUES(3,'tours',101,0,1,14,3,0,17825,1360,'booked');
INSERT INTO "bookings" VALUES(4,'tours',102,0,1,14,3,0,11160,850,'booked');
INSERT INTO "bookings" VALUES(5,'tours',113,0,1,14,3,0,11160,680,'booked');
INSERT INTO "bookings" VALUES(6,'tours',115,0,1,14,3,0,17825,850,'booked');
INSERT INTO "bookings" VALUES(7,'wool',104,0,1,2,0,0,864,80,'booked');
INSERT INTO "bookings" VALUES(8,'builders',105,0,1,2,0,620,5240,160,'booked');
INSERT INTO "bookings" VALUES(9,'builders',106,0,1,2,0,620,3100,100,'booked');
INSERT INTO "bookings" VALUES(10,'birders',110,0,1,3,0,0,630,120,'cancelled');
INSERT INTO "bookings" VALUES(11,'hostel',109,0,2,2,0,0,1272,0,'cancelled');
INSERT INTO "bookings" VALUES(12,'school',108,0,2,2,9,0,6201,0,'booked');
INSERT INTO "bookings" VALUES(13,'dairy',203,0,1,1,0,750,2706,50,'booked');
INSERT INTO "bookings" VALUES(14,'dairy',214,0,1,1,0,750,2706,80,'booked');
INSERT INTO "bookings" VALUES(15,'builders',301,0,1,2,0,1180,7340,160,'booked');
INSERT INTO "bookings" VALUES(16,'builders',307,0,1,2,0,1180,5040,100,'booked');
INSERT INTO "bookings" VALUES(17,'wool',307,0,1,1,0,940,2232,50,'booked');
INSERT INTO "bookings" VALUES(18,'hostel',307,1,2,1,0,460,948,40,'booked');
INSERT INTO "bookings" VALUES(19,'birders',310,0,1,10,0,0,2100,400,'booked');
INSERT INTO "bookings" VALUES(20,'tours',405,0,1,28,0,0,35000,2240,'booked');
INSERT INTO "bookings" VALUES(21,'tours',407,0,2,28,0,0,29680,1400,'booked');
CREATE TABLE calls (
        sailing INTEGER NOT NULL REFERENCES sailings,
        seq INTEGER NOT NULL,
        port TEXT NOT NULL REFERENCES ports,
        arrives TEXT,
        departs TEXT,
        PRIMARY KEY (sailing, seq)
    );
INSERT INTO "calls" VALUES(101,0,'THR',NULL,'2025-05-31 07:00');
INSERT INTO "calls" VALUES(101,1,'CAM','2025-05-31 08:10',NULL);
INSERT INTO "calls" VALUES(102,0,'CAM',NULL,'2025-05-31 08:25');
INSERT INTO "calls" VALUES(102,1,'YAR','2025-05-31 09:10',NULL);
INSERT INTO "calls" VALUES(103,0,'CAM',NULL,'2025-05-31 08:30');
INSERT INTO "calls" VALUES(103,1,'THR','2025-05-31 09:40',NULL);
INSERT INTO "calls" VALUES(104,0,'YAR',NULL,'2025-05-31 09:30');
INSERT INTO "calls" VALUES(104,1,'CAM','2025-05-31 10:15',NULL);
INSERT INTO "calls" VALUES(105,0,'THR',NULL,'2025-05-31 10:15');
INSERT INTO "calls" VALUES(105,1,'CAM','2025-05-31 11:25',NULL);
INSERT INTO "calls" VALUES(106,0,'CAM',NULL,'2025-05-31 11:30');
INSERT INTO "calls" VALUES(106,1,'SOR','2025-05-31 12:10',NULL);
INSERT INTO "calls" VALUES(107,0,'CAM',NULL,'2025-05-31 12:30');
INSERT INTO "calls" VALUES(107,1,'YAR','2025-05-31 13:15','2025-05-31 13:25');
INSERT INTO "calls" VALUES(107,2,'BRA','2025-05-31 14:00',NULL);
INSERT INTO "calls" VALUES(108,0,'SOR',NULL,'2025-05-31 13:00');
INSERT INTO "calls" VALUES(108,1,'CAM','2025-05-31 13:40','2025-05-31 14:00');
INSERT INTO "calls" VALUES(108,2,'THR','2025-05-31 15:10',NULL);
INSERT INTO "calls" VALUES(109,0,'BRA',NULL,'2025-05-31 14:20');
INSERT INTO "calls" VALUES(109,1,'YAR','2025-05-31 14:55','2025-05-31 15:05');
INSERT INTO "calls" VALUES(109,2,'CAM','2025-05-31 15:50',NULL);
INSERT INTO "calls" VALUES(110,0,'YAR',NULL,'2025-05-31 14:30');
INSERT INTO "calls" VALUES(110,1,'VET','2025-05-31 14:55',NULL);
INSERT INTO "calls" VALUES(111,0,'VET',NULL,'2025-05-31 15:30');
INSERT INTO "calls" VALUES(111,1,'YAR','2025-05-31 15:55',NULL);
INSERT INTO "calls" VALUES(112,0,'CAM',NULL,'2025-05-31 16:30');
INSERT INTO "calls" VALUES(112,1,'YAR','2025-05-31 17:15',NULL);
INSERT INTO "calls" VALUES(113,0,'YAR',NULL,'2025-05-31 17:30');
INSERT INTO "calls" VALUES(113,1,'CAM','2025-05-31 18:15',NULL);
INSERT INTO "calls" VALUES(114,0,'THR',NULL,'2025-05-31 17:30');
INSERT INTO "calls" VALUES(114,1,'CAM','2025-05-31 18:40',NULL);
INSERT INTO "calls" VALUES(115,0,'CAM',NULL,'2025-05-31 19:00');
INSERT INTO "calls" VALUES(115,1,'THR','2025-05-31 20:10',NULL);
INSERT INTO "calls" VALUES(201,0,'THR',NULL,'2025-06-02 07:00');
INSERT INTO "calls" VALUES(201,1,'CAM','2025-06-02 08:10',NULL);
INSERT INTO "calls" VALUES(202,0,'CAM',NULL,'2025-06-02 08:25');
INSERT INTO "calls" VALUES(202,1,'YAR','2025-06-02 09:10',NULL);
INSERT INTO "calls" VALUES(203,0,'CAM',NULL,'2025-06-02 08:30');
INSERT INTO "calls" VALUES(203,1,'THR','2025-06-02 09:40',NULL);
INSERT INTO "calls" VALUES(204,0,'YAR',NULL,'2025-06-02 09:30');
INSERT INTO "calls" VALUES(204,1,'CAM','2025-06-02 10:15',NULL);
INSERT INTO "calls" VALUES(205,0,'THR',NULL,'2025-06-02 10:15');
INSERT INTO "calls" VALUES(205,1,'CAM','2025-06-02 11:25',NULL);
INSERT INTO "calls" VALUES(206,0,'CAM',NULL,'2025-06-02 11:30');
INSERT INTO "calls" VALUES(206,1,'SOR','2025-06-02 12:10',NULL);
INSERT INTO "calls" VALUES(207,0,'CAM',NULL,'2025-06-02 12:30');
INSERT INTO "calls" VALUES(207,1,'YAR','2025-06-02 13:15','2025-06-02 13:25');
INSERT INTO "calls" VALUES(207,2,'BRA','2025-06-02 14:00',NULL);
INSERT INTO "calls" VALUES(208,0,'SOR',NULL,'2025-06-02 13:00');
INSERT INTO "calls" VALUES(208,1,'CAM','2025-06-02 13:40','2025-06-02 14:00');
INSERT INTO "calls" VALUES(208,2,'THR','2025-06-02 15:10',NULL);
INSERT INTO "calls" VALUES(209,0,'BRA',NULL,'2025-06-02 14:20');
INSERT INTO "calls" VALUES(209,1,'YAR','2025-06-02 14:55','2025-06-02 15:05');
INSERT INTO "calls" VALUES(209,2,'CAM','2025-06-02 15:50',NULL);
INSERT INTO "calls" VALUES(210,0,'YAR',NULL,'2025-06-02 14:30');
INSERT INTO "calls" VALUES(210,1,'VET','2025-06-02 14:55',NULL);
INSERT INTO "calls" VALUES(211,0,'VET',NULL,'2025-06-02 15:30');
INSERT INTO "calls" VALUES(211,1,'YAR','2025-06-02 15:55',NULL);
INSERT INTO "calls" VALUES(212,0,'CAM',NULL,'2025-06-02 16:30');
INSERT INTO "calls" VALUES(212,1,'YAR','2025-06-02 17:15',NULL);
INSERT INTO "calls" VALUES(213,0,'YAR',NULL,'2025-06-02 17:30');
INSERT INTO "calls" VALUES(213,1,'CAM','2025-06-02 18:15',NULL);
INSERT INTO "calls" VALUES(214,0,'THR',NULL,'2025-06-02 17:30');
INSERT INTO "calls" VALUES(214,1,'CAM','2025-06-02 18:40',NULL);
INSERT INTO "calls" VALUES(215,0,'CAM',NULL,'2025-06-02 19:00');
INSERT INTO "calls" VALUES(215,1,'THR','2025-06-02 20:10',NULL);
INSERT INTO "calls" VALUES(301,0,'THR',NULL,'2025-06-03 07:00');
INSERT INTO "calls" VALUES(301,1,'CAM','2025-06-03 08:10',NULL);
INSERT INTO "calls" VALUES(302,0,'CAM',NULL,'2025-06-03 08:25');
INSERT INTO "calls" VALUES(302,1,'YAR','2025-06-03 09:10',NULL);
INSERT INTO "calls" VALUES(303,0,'CAM',NULL,'2025-06-03 08:30');
INSERT INTO "calls" VALUES(303,1,'THR','2025-06-03 09:40',NULL);
INSERT INTO "calls" VALUES(304,0,'YAR',NULL,'2025-06-03 09:30');
INSERT INTO "calls" VALUES(304,1,'CAM','2025-06-03 10:15',NULL);
INSERT INTO "calls" VALUES(305,0,'THR',NULL,'2025-06-03 10:15');
INSERT INTO "calls" VALUES(305,1,'CAM','2025-06-03 11:25',NULL);
INSERT INTO "calls" VALUES(306,0,'CAM',NULL,'2025-06-03 11:30');
INSERT INTO "calls" VALUES(306,1,'SOR','2025-06-03 12:10',NULL);
INSERT INTO "calls" VALUES(307,0,'CAM',NULL,'2025-06-03 12:30');
INSERT INTO "calls" VALUES(307,1,'YAR','2025-06-03 13:15','2025-06-03 13:25');
INSERT INTO "calls" VALUES(307,2,'BRA','2025-06-03 14:00',NULL);
INSERT INTO "calls" VALUES(308,0,'SOR',NULL,'2025-06-03 13:00');
INSERT INTO "calls" VALUES(308,1,'CAM','2025-06-03 13:40','2025-06-03 14:00');
INSERT INTO "calls" VALUES(308,2,'THR','2025-06-03 15:10',NULL);
INSERT INTO "calls" VALUES(309,0,'BRA',NULL,'2025-06-03 14:20');
INSERT INTO "calls" VALUES(309,1,'YAR','2025-06-03 14:55','2025-06-03 15:05');
INSERT INTO "calls" VALUES(309,2,'CAM','2025-06-03 15:50',NULL);
INSERT INTO "calls" VALUES(310,0,'YAR',NULL,'2025-06-03 14:30');
INSERT INTO "calls" VALUES(310,1,'VET','2025-06-03 14:55',NULL);
INSERT INTO "calls" VALUES(311,0,'VET',NULL,'2025-06-03 15:30');
INSERT INTO "calls" VALUES(311,1,'YAR','2025-06-03 15:55',NULL);
INSERT INTO "calls" VALUES(312,0,'CAM',NULL,'2025-06-03 16:30');
INSERT INTO "calls" VALUES(312,1,'YAR','2025-06-03 17:15',NULL);
INSERT INTO "calls" VALUES(313,0,'YAR',NULL,'2025-06-03 17:30');
INSERT INTO "calls" VALUES(313,1,'CAM','2025-06-03 18:15',NULL);
INSERT INTO "calls" VALUES(314,0,'THR',NULL,'2025-06-03 17:30');
INSERT INTO "calls" VALUES(314,1,'CAM','2025-06-03 18:40',NULL);
INSERT INTO "calls" VALUES(315,0,'CAM',NULL,'2025-06-03 19:00');
INSERT INTO "calls" VALUES(315,1,'THR','2025-06-03 20:10',NULL);
INSERT INTO "calls" VALUES(401,0,'THR',NULL,'2025-06-04 07:00');
INSERT INTO "calls" VALUES(401,1,'CAM','2025-06-04 08:10',NULL);
INSERT INTO "calls" VALUES(402,0,'CAM',NULL,'2025-06-04 08:25');
INSERT INTO "calls" VALUES(402,1,'YAR','2025-06-04 09:10',NULL);
INSERT INTO "calls" VALUES(403,0,'CAM',NULL,'2025-06-04 08:30');
INSERT INTO "calls" VALUES(403,1,'THR','2025-06-04 09:40',NULL);
INSERT INTO "calls" VALUES(404,0,'YAR',NULL,'2025-06-04 09:30');
INSERT INTO "calls" VALUES(404,1,'CAM','2025-06-04 10:15',NULL);
INSERT INTO "calls" VALUES(405,0,'THR',NULL,'2025-06-04 10:15');
INSERT INTO "calls" VALUES(405,1,'CAM','2025-06-04 11:25',NULL);
INSERT INTO "calls" VALUES(406,0,'CAM',NULL,'2025-06-04 11:30');
INSERT INTO "calls" VALUES(406,1,'SOR','2025-06-04 12:10',NULL);
INSERT INTO "calls" VALUES(407,0,'CAM',NULL,'2025-06-04 12:30');
INSERT INTO "calls" VALUES(407,1,'YAR','2025-06-04 13:15','2025-06-04 13:25');
INSERT INTO "calls" VALUES(407,2,'BRA','2025-06-04 14:00',NULL);
INSERT INTO "calls" VALUES(408,0,'SOR',NULL,'2025-06-04 13:00');
INSERT INTO "calls" VALUES(408,1,'CAM','2025-06-04 13:40','2025-06-04 14:00');
INSERT INTO "calls" VALUES(408,2,'THR','2025-06-04 15:10',NULL);
INSERT INTO "calls" VALUES(409,0,'BRA',NULL,'2025-06-04 14:20');
INSERT INTO "calls" VALUES(409,1,'YAR','2025-06-04 14:55','2025-06-04 15:05');
INSERT INTO "calls" VALUES(409,2,'CAM','2025-06-04 15:50',NULL);
INSERT INTO "calls" VALUES(410,0,'YAR',NULL,'2025-06-04 14:30');
INSERT INTO "calls" VALUES(410,1,'VET','2025-06-04 14:55',NULL);
INSERT INTO "calls" VALUES(411,0,'VET',NULL,'2025-06-04 15:30');
INSERT INTO "calls" VALUES(411,1,'YAR','2025-06-04 15:55',NULL);
INSERT INTO "calls" VALUES(412,0,'CAM',NULL,'2025-06-04 16:30');
INSERT INTO "calls" VALUES(412,1,'YAR','2025-06-04 17:15',NULL);
INSERT INTO "calls" VALUES(413,0,'YAR',NULL,'2025-06-04 17:30');
INSERT INTO "calls" VALUES(413,1,'CAM','2025-06-04 18:15',NULL);
INSERT INTO "calls" VALUES(414,0,'THR',NULL,'2025-06-04 17:30');
INSERT INTO "calls" VALUES(414,1,'CAM','2025-06-04 18:40',NULL);
INSERT INTO "calls" VALUES(415,0,'CAM',NULL,'2025-06-04 19:00');
INSERT INTO "calls" VALUES(415,1,'THR','2025-06-04 20:10',NULL);
CREATE TABLE charges (
        id INTEGER PRIMARY KEY,
        customer TEXT NOT NULL REFERENCES customers,
        day TEXT NOT NULL,
        text TEXT NOT NULL,
        pence INTEGER NOT NULL
    );
INSERT INTO "charges" VALUES(1,'dairy','2025-05-27','Booking B1',2756);
INSERT INTO "charges" VALUES(2,'dairy','2025-05-27','Booking B2',2786);
INSERT INTO "charges" VALUES(3,'tours','2025-05-27','Booking B3',19185);
INSERT INTO "charges" VALUES(4,'tours','2025-05-27','Booking B4',12010);
INSERT INTO "charges" VALUES(5,'tours','2025-05-27','Booking B5',11840);
INSERT INTO "charges" VALUES(6,'tours','2025-05-27','Booking B6',18675);
INSERT INTO "charges" VALUES(7,'wool','2025-05-27','Booking B7',944);
INSERT INTO "charges" VALUES(8,'builders','2025-05-27','Booking B8',5400);
INSERT INTO "charges" VALUES(9,'builders','2025-05-27','Booking B9',3200);
INSERT INTO "charges" VALUES(10,'birders','2025-05-27','Booking B10',750);
INSERT INTO "charges" VALUES(11,'hostel','2025-05-27','Booking B11',1272);
INSERT INTO "charges" VALUES(12,'school','2025-05-27','Booking B12',6201);
INSERT INTO "charges" VALUES(13,'hostel','2025-05-30','Refund B11',-636);
INSERT INTO "charges" VALUES(14,'birders','2025-05-31','Refund B10',-750);
INSERT INTO "charges" VALUES(15,'dairy','2025-06-01','Booking B13',2756);
INSERT INTO "charges" VALUES(16,'dairy','2025-06-01','Booking B14',2786);
INSERT INTO "charges" VALUES(17,'builders','2025-06-01','Booking B15',7500);
INSERT INTO "charges" VALUES(18,'builders','2025-06-01','Booking B16',5140);
INSERT INTO "charges" VALUES(19,'wool','2025-06-01','Booking B17',2282);
INSERT INTO "charges" VALUES(20,'hostel','2025-06-01','Booking B18',988);
INSERT INTO "charges" VALUES(21,'birders','2025-06-01','Booking B19',2500);
INSERT INTO "charges" VALUES(22,'tours','2025-06-01','Booking B20',37240);
INSERT INTO "charges" VALUES(23,'tours','2025-06-01','Booking B21',31080);
CREATE TABLE customers (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        home TEXT REFERENCES ports
    , card_until TEXT, credit_limit INTEGER);
INSERT INTO "customers" VALUES('dairy','Campion Dairy','CAM',NULL,150000);
INSERT INTO "customers" VALUES('tours','Seal Spotter Tours',NULL,NULL,NULL);
INSERT INTO "customers" VALUES('hostel','Bracken Hostel','BRA','2025-06-03',20000);
INSERT INTO "customers" VALUES('wool','Yarrow Wool Shed','YAR','2026-03-31',50000);
INSERT INTO "customers" VALUES('builders','Dry Stone Builders',NULL,NULL,60000);
INSERT INTO "customers" VALUES('birders','Vetch Bird Observatory','VET','2025-12-31',NULL);
INSERT INTO "customers" VALUES('school','Sorrel Primary School','SOR',NULL,NULL);
CREATE TABLE fares (
        one TEXT NOT NULL REFERENCES ports,
        other TEXT NOT NULL REFERENCES ports,
        since TEXT NOT NULL,
        adult INTEGER NOT NULL,
        child INTEGER NOT NULL,
        metre INTEGER NOT NULL,
        PRIMARY KEY (one, other, since)
    );
INSERT INTO "fares" VALUES('CAM','THR','2024-10-21',1150,575,420);
INSERT INTO "fares" VALUES('CAM','THR','2025-06-04',1250,625,450);
INSERT INTO "fares" VALUES('CAM','SOR','2024-10-21',640,320,260);
INSERT INTO "fares" VALUES('SOR','THR','2024-10-21',1590,795,610);
INSERT INTO "fares" VALUES('SOR','THR','2025-06-04',1690,845,640);
INSERT INTO "fares" VALUES('CAM','YAR','2024-10-21',720,360,300);
INSERT INTO "fares" VALUES('BRA','YAR','2024-10-21',480,240,220);
INSERT INTO "fares" VALUES('BRA','CAM','2024-10-21',1060,530,460);
INSERT INTO "fares" VALUES('VET','YAR','2024-10-21',350,175,0);
CREATE TABLE payments (
        id INTEGER PRIMARY KEY,
        customer TEXT NOT NULL REFERENCES customers,
        day TEXT NOT NULL,
        pence INTEGER NOT NULL
    );
INSERT INTO "payments" VALUES(1,'tours','2025-05-30',40000);
INSERT INTO "payments" VALUES(2,'dairy','2025-05-30',4300);
INSERT INTO "payments" VALUES(3,'builders','2025-05-30',8000);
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
INSERT INTO "pier_sales" VALUES(1,101,0,1,2,0,2300,160);
INSERT INTO "pier_sales" VALUES(2,101,0,1,1,0,1150,80);
INSERT INTO "pier_sales" VALUES(3,103,0,1,1,0,1150,50);
INSERT INTO "pier_sales" VALUES(4,104,0,1,2,0,1440,80);
INSERT INTO "pier_sales" VALUES(5,105,0,1,2,2,3450,320);
INSERT INTO "pier_sales" VALUES(6,105,0,1,2,0,2300,160);
INSERT INTO "pier_sales" VALUES(7,105,0,1,3,0,3450,240);
INSERT INTO "pier_sales" VALUES(8,105,0,1,2,0,2300,160);
INSERT INTO "pier_sales" VALUES(9,107,0,2,1,0,1060,50);
INSERT INTO "pier_sales" VALUES(10,108,1,2,4,0,4600,200);
INSERT INTO "pier_sales" VALUES(11,114,0,1,1,0,1150,80);
INSERT INTO "pier_sales" VALUES(12,115,0,1,2,1,2875,150);
INSERT INTO "pier_sales" VALUES(13,114,0,1,1,0,1150,80);
CREATE TABLE ports (
        code TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        check_in INTEGER NOT NULL,
        dues INTEGER NOT NULL
    , vehicle_check_in INTEGER);
INSERT INTO "ports" VALUES('THR','Thrift Quay',10,80,30);
INSERT INTO "ports" VALUES('CAM','Campion',10,50,20);
INSERT INTO "ports" VALUES('SOR','Sorrel',5,0,15);
INSERT INTO "ports" VALUES('YAR','Yarrow',10,40,25);
INSERT INTO "ports" VALUES('BRA','Bracken',5,0,15);
INSERT INTO "ports" VALUES('VET','Vetch',5,0,NULL);
CREATE TABLE sailings (
        id INTEGER PRIMARY KEY,
        vessel TEXT NOT NULL REFERENCES vessels,
        status TEXT NOT NULL DEFAULT 'running'
    , delay INTEGER NOT NULL DEFAULT 0);
INSERT INTO "sailings" VALUES(101,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(102,'Puffin','running',0);
INSERT INTO "sailings" VALUES(103,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(104,'Puffin','running',0);
INSERT INTO "sailings" VALUES(105,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(106,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(107,'Puffin','running',25);
INSERT INTO "sailings" VALUES(108,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(109,'Puffin','running',0);
INSERT INTO "sailings" VALUES(110,'Tern','off',0);
INSERT INTO "sailings" VALUES(111,'Tern','off',0);
INSERT INTO "sailings" VALUES(112,'Puffin','running',0);
INSERT INTO "sailings" VALUES(113,'Puffin','running',0);
INSERT INTO "sailings" VALUES(114,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(115,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(201,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(202,'Puffin','running',0);
INSERT INTO "sailings" VALUES(203,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(204,'Puffin','running',0);
INSERT INTO "sailings" VALUES(205,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(206,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(207,'Puffin','running',0);
INSERT INTO "sailings" VALUES(208,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(209,'Puffin','running',0);
INSERT INTO "sailings" VALUES(210,'Tern','off',0);
INSERT INTO "sailings" VALUES(211,'Tern','off',0);
INSERT INTO "sailings" VALUES(212,'Puffin','running',0);
INSERT INTO "sailings" VALUES(213,'Puffin','running',0);
INSERT INTO "sailings" VALUES(214,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(215,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(301,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(302,'Puffin','running',0);
INSERT INTO "sailings" VALUES(303,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(304,'Puffin','running',0);
INSERT INTO "sailings" VALUES(305,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(306,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(307,'Puffin','running',0);
INSERT INTO "sailings" VALUES(308,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(309,'Puffin','running',0);
INSERT INTO "sailings" VALUES(310,'Tern','running',0);
INSERT INTO "sailings" VALUES(311,'Tern','running',0);
INSERT INTO "sailings" VALUES(312,'Puffin','running',0);
INSERT INTO "sailings" VALUES(313,'Puffin','running',0);
INSERT INTO "sailings" VALUES(314,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(315,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(401,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(402,'Puffin','running',0);
INSERT INTO "sailings" VALUES(403,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(404,'Puffin','running',0);
INSERT INTO "sailings" VALUES(405,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(406,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(407,'Puffin','running',0);
INSERT INTO "sailings" VALUES(408,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(409,'Puffin','running',0);
INSERT INTO "sailings" VALUES(410,'Tern','running',0);
INSERT INTO "sailings" VALUES(411,'Tern','running',0);
INSERT INTO "sailings" VALUES(412,'Guillemot','running',0);
INSERT INTO "sailings" VALUES(413,'Puffin','running',0);
INSERT INTO "sailings" VALUES(414,'Kittiwake','running',0);
INSERT INTO "sailings" VALUES(415,'Kittiwake','running',0);
CREATE TABLE vessels (
        name TEXT PRIMARY KEY,
        seats INTEGER NOT NULL,
        deck INTEGER NOT NULL
    );
INSERT INTO "vessels" VALUES('Kittiwake',120,9000);
INSERT INTO "vessels" VALUES('Puffin',48,2400);
INSERT INTO "vessels" VALUES('Tern',12,0);
INSERT INTO "vessels" VALUES('Guillemot',30,1200);
CREATE VIEW carried AS
        SELECT t.*, calls.port, substr(calls.departs, 1, 7) AS month
        FROM (
            SELECT sailing, board, leave, adults, children, vehicle, dues
            FROM bookings WHERE status = 'booked'
            UNION SELECT sailing, board, leave, adults, children, 0, dues FROM pier_sales
        ) AS t
        JOIN calls ON calls.sailing = t.sailing AND calls.seq = t.board
        JOIN sailings ON sailings.id = t.sailing AND sailings.status = 'running';
CREATE VIEW entries AS
        SELECT customer, day, text, pence FROM charges
        UNION SELECT customer, day, 'Payment', -pence FROM payments;
COMMIT;
PRAGMA user_version = 3;
