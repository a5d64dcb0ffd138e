-- Written by commit 29006da, and never to be edited. format-1-whole.json is what it showed.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE chat (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	text TEXT NOT NULL
);
INSERT INTO "chat" VALUES(1,'4efe86057a257af1dd54ea58','f01b57226261ae3756b93936e1c4e6b8',1798226564550,'Good luck ♠');
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',0,1798226563762,'{"type":"opened","kind":"bots","settings":{"rules":{"target":250,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":false},"levels":["casual","casual","casual","casual"],"clock":0,"listed":false,"hints":true},"dealer":3,"scores":[0,0,0,0],"bags":[0,0,0,0],"hand_number":1,"practice":false,"version":1}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',1,1798226563762,'{"type":"seated","seat":2,"player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',2,1798226563762,'{"type":"hosted","player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',3,1798226563762,'{"type":"started"}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',4,1798226563762,'{"type":"sealed","secret":"23b145ce4b86488b2b638097e8c40f0773bc2d355de4e4c830748762faea2f64"}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',5,1798226563816,'{"type":"entropy","seat":2,"value":"079f0db4774f0e79ddccabc9e45136b3"}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',6,1798226563816,'{"type":"dealt","hands":[["5C","AH","KH","5H","AC","TC","8C","7D","KS","AS","5D","QH","6H"],["TS","2D","6D","AD","6S","9C","3C","2S","JC","4S","9S","KD","KC"],["4H","TD","5S","8D","JH","2C","JD","3D","9H","6C","3S","QS","7C"],["4C","7H","QD","JS","4D","9D","8H","TH","QC","2H","8S","3H","7S"]]}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',7,1798226563824,'{"type":"looked","seat":0}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',8,1798226563829,'{"type":"looked","seat":2}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',9,1798226563849,'{"type":"bid","seat":0,"bid":4,"by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',10,1798226563864,'{"type":"looked","seat":1}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',11,1798226563876,'{"type":"bid","seat":1,"bid":5,"by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',12,1798226563883,'{"type":"bid","seat":2,"bid":3,"by":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',13,1798226563887,'{"type":"looked","seat":3}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',14,1798226563891,'{"type":"bid","seat":3,"bid":1,"by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',15,1798226563894,'{"type":"played","seat":0,"card":"AC","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',16,1798226563899,'{"type":"played","seat":1,"card":"3C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',17,1798226563902,'{"type":"played","seat":2,"card":"7C","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',18,1798226563907,'{"type":"played","seat":3,"card":"4C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',19,1798226563919,'{"type":"played","seat":0,"card":"QH","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',20,1798226563923,'{"type":"played","seat":1,"card":"2S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',21,1798226563931,'{"type":"played","seat":2,"card":"JH","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',22,1798226563935,'{"type":"played","seat":3,"card":"2H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',23,1798226563941,'{"type":"played","seat":1,"card":"KD","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',24,1798226563950,'{"type":"played","seat":2,"card":"JD","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',25,1798226563961,'{"type":"played","seat":3,"card":"4D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',26,1798226563968,'{"type":"played","seat":0,"card":"5D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',27,1798226563973,'{"type":"played","seat":1,"card":"KC","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',28,1798226563978,'{"type":"played","seat":2,"card":"6C","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',29,1798226563981,'{"type":"played","seat":3,"card":"QC","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',30,1798226563997,'{"type":"played","seat":0,"card":"5C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',31,1798226564005,'{"type":"played","seat":1,"card":"AD","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',32,1798226564009,'{"type":"played","seat":2,"card":"TD","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',33,1798226564013,'{"type":"played","seat":3,"card":"9D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',34,1798226564016,'{"type":"played","seat":0,"card":"7D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',35,1798226564031,'{"type":"played","seat":1,"card":"JC","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',36,1798226564040,'{"type":"played","seat":2,"card":"2C","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',37,1798226564048,'{"type":"played","seat":3,"card":"7S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',38,1798226564055,'{"type":"played","seat":0,"card":"8C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',39,1798226564064,'{"type":"played","seat":3,"card":"QD","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',40,1798226564078,'{"type":"played","seat":0,"card":"KS","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',41,1798226564086,'{"type":"played","seat":1,"card":"2D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',42,1798226564099,'{"type":"played","seat":2,"card":"8D","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',43,1798226564117,'{"type":"played","seat":0,"card":"TC","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',44,1798226564136,'{"type":"played","seat":1,"card":"9C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',45,1798226564157,'{"type":"played","seat":2,"card":"QS","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',46,1798226564178,'{"type":"played","seat":3,"card":"3H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',47,1798226564188,'{"type":"played","seat":2,"card":"5S","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',48,1798226564199,'{"type":"played","seat":3,"card":"JS","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',49,1798226564206,'{"type":"played","seat":0,"card":"AS","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',50,1798226564225,'{"type":"played","seat":1,"card":"4S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',51,1798226564235,'{"type":"played","seat":0,"card":"5H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',52,1798226564244,'{"type":"played","seat":1,"card":"6S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',53,1798226564254,'{"type":"played","seat":2,"card":"9H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',54,1798226564264,'{"type":"played","seat":3,"card":"7H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',55,1798226564268,'{"type":"played","seat":1,"card":"9S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',56,1798226564274,'{"type":"played","seat":2,"card":"3S","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',57,1798226564277,'{"type":"played","seat":3,"card":"8S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',58,1798226564292,'{"type":"played","seat":0,"card":"6H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',59,1798226564295,'{"type":"played","seat":1,"card":"6D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',60,1798226564302,'{"type":"played","seat":2,"card":"3D","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',61,1798226564317,'{"type":"played","seat":3,"card":"8H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',62,1798226564325,'{"type":"played","seat":0,"card":"KH","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',63,1798226564335,'{"type":"played","seat":1,"card":"TS","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',64,1798226564350,'{"type":"played","seat":2,"card":"4H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',65,1798226564359,'{"type":"played","seat":3,"card":"TH","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('3aa30089a497a9b875a62ca1',66,1798226564373,'{"type":"played","seat":0,"card":"AH","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',0,1798226564467,'{"type":"opened","kind":"friends","settings":{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true},"levels":["expert","expert","expert","expert"],"clock":0,"listed":false,"hints":false},"dealer":3,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',1,1798226564467,'{"type":"seated","seat":2,"player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',2,1798226564467,'{"type":"hosted","player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',3,1798226564467,'{"type":"sealed","secret":"4530b44cf8359ee641f8faf8a8cd376e868203bf7631314597117b7520405089"}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',4,1798226564539,'{"type":"seated","seat":3,"player":"f01b57226261ae3756b93936e1c4e6b8"}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',5,1798226564560,'{"type":"started"}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',6,1798226564584,'{"type":"entropy","seat":2,"value":"13496cda7b3ed4931de3407387b5e8ff"}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',7,1798226564596,'{"type":"entropy","seat":3,"value":"f4316bd36661c877e6f22b40efbe339c"}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',8,1798226564596,'{"type":"dealt","hands":[["6S","KD","JC","QS","KH","7S","9C","AH","3S","QD","7D","2C","KC"],["2S","6D","8D","4C","5C","QH","5H","8C","7H","9D","AD","TS","KS"],["6C","6H","4H","2D","7C","TD","JS","8S","9H","8H","JH","AC","5D"],["5S","3C","4S","TH","3H","4D","JD","AS","TC","3D","QC","9S","2H"]]}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',9,1798226564608,'{"type":"looked","seat":0}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',10,1798226564621,'{"type":"looked","seat":2}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',11,1798226564633,'{"type":"bid","seat":0,"bid":5,"by":null}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',12,1798226564655,'{"type":"looked","seat":3}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',13,1798226564688,'{"type":"looked","seat":1}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',14,1798226564723,'{"type":"bid","seat":1,"bid":2,"by":null}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',15,1798226564732,'{"type":"bid","seat":2,"bid":3,"by":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',16,1798226564737,'{"type":"bid","seat":3,"bid":3,"by":"f01b57226261ae3756b93936e1c4e6b8"}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',17,1798226564742,'{"type":"played","seat":0,"card":"KH","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('4efe86057a257af1dd54ea58',18,1798226564748,'{"type":"played","seat":1,"card":"5H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',0,1798226564402,'{"type":"opened","kind":"bots","settings":{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"carry","nil_value":100,"failed_nil":"bags","both_nil":"separate","blind_nil":"behind","blind_exchange":2,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true},"levels":["expert","casual","casual","casual"],"clock":0,"listed":false,"hints":true},"dealer":2,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',1,1798226564402,'{"type":"seated","seat":2,"player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',2,1798226564402,'{"type":"hosted","player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',3,1798226564402,'{"type":"started"}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',4,1798226564402,'{"type":"sealed","secret":"8d3b6a31852682bd6cc5af423916a21e90becdfca6a60c250bc0eff1819a8b87"}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',5,1798226564431,'{"type":"entropy","seat":2,"value":"f9b68f3e53fdd15cfe9708af4bc24ed0"}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',6,1798226564431,'{"type":"dealt","hands":[["AD","6D","4D","3S","8S","4H","5H","5S","6S","AC","QS","3C","6H"],["9C","9D","JD","2S","QH","TH","AS","7D","8D","7S","KH","5D","3D"],["8H","3H","TD","JH","4C","6C","AH","JC","9H","2H","9S","5C","KC"],["JS","TC","2D","QD","2C","7C","KS","TS","QC","8C","KD","7H","4S"]]}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',7,1798226564437,'{"type":"bid","seat":3,"bid":4,"by":null}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',8,1798226564440,'{"type":"bid","seat":0,"bid":4,"by":null}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',9,1798226564443,'{"type":"bid","seat":1,"bid":2,"by":null}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',10,1798226564447,'{"type":"bid","seat":2,"bid":3,"by":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',11,1798226564450,'{"type":"played","seat":3,"card":"QD","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',12,1798226564453,'{"type":"played","seat":0,"card":"AD","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('c436d41b9d9456f636cdb3d8',13,1798226564456,'{"type":"played","seat":1,"card":"3D","by":null,"claimed_by":null}');
CREATE TABLE guests (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('66d34fba71f8f450f7e45598853e53bf','Zoë');
INSERT INTO "guests" VALUES('f01b57226261ae3756b93936e1c4e6b8','Guest 503');
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	seated BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, player_id)
);
INSERT INTO "members" VALUES('3aa30089a497a9b875a62ca1','66d34fba71f8f450f7e45598853e53bf',1);
INSERT INTO "members" VALUES('c436d41b9d9456f636cdb3d8','66d34fba71f8f450f7e45598853e53bf',1);
INSERT INTO "members" VALUES('4efe86057a257af1dd54ea58','66d34fba71f8f450f7e45598853e53bf',1);
INSERT INTO "members" VALUES('4efe86057a257af1dd54ea58','f01b57226261ae3756b93936e1c4e6b8',1);
CREATE TABLE presence (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	process_id TEXT NOT NULL, 
	PRIMARY KEY (table_id, player_id, process_id)
);
CREATE TABLE processes (
	id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('6e0b0bb6ead19101',1798226580741);
CREATE TABLE reviews (
	id TEXT NOT NULL, 
	study_id TEXT NOT NULL, 
	table_id TEXT, 
	hand INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	asked_by TEXT NOT NULL, 
	turn BIGINT, 
	leased_until BIGINT NOT NULL, 
	attempts INTEGER NOT NULL, 
	points_lost FLOAT, 
	body TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "reviews" VALUES('3aa30089a497a9b875a62ca1:0:2:1','3aa30089a497a9b875a62ca1','3aa30089a497a9b875a62ca1',0,2,1,'66d34fba71f8f450f7e45598853e53bf',NULL,1798226579505,1,0.0,'{"seat":2,"decisions":[{"move":5,"seat":2,"kind":"bid","trick":null,"played":"Bid 3","verdict":"mistake","reason":"At this score nil is better for winning the game: your chance is about 34%, against 1% with a bid of 3.","best":"Bid nil","cost":0,"cost_error":9.5,"win_cost":0.3348,"win_chance":0.0039,"choices":[{"label":"Bid nil","bid":0,"cards":[],"cost":0.0,"win_chance":0.3387,"close":true},{"label":"Bid 2","bid":2,"cards":[],"cost":0,"win_chance":0.0119,"close":false},{"label":"Bid 3","bid":3,"cards":[],"cost":0,"win_chance":0.0039,"close":false},{"label":"Bid 1","bid":1,"cards":[],"cost":0,"win_chance":0.0003,"close":false},{"label":"Bid 4","bid":4,"cards":[],"cost":7.4,"win_chance":0.0,"close":false},{"label":"Bid 5","bid":5,"cards":[],"cost":18.0,"win_chance":0.0,"close":false},{"label":"Bid 6","bid":6,"cards":[],"cost":28.5,"win_chance":0.0,"close":false},{"label":"Bid 7","bid":7,"cards":[],"cost":40.8,"win_chance":0.0,"close":false},{"label":"Bid 8","bid":8,"cards":[],"cost":49.6,"win_chance":0.0,"close":false},{"label":"Bid 9","bid":9,"cards":[],"cost":59.5,"win_chance":0.0,"close":false},{"label":"Bid 10","bid":10,"cards":[],"cost":69.4,"win_chance":0.0,"close":false},{"label":"Bid 11","bid":11,"cards":[],"cost":79.1,"win_chance":0.0,"close":false},{"label":"Bid 12","bid":12,"cards":[],"cost":90.4,"win_chance":0.0,"close":false},{"label":"Bid 13","bid":13,"cards":[],"cost":99.9,"win_chance":0.0,"close":false}]},{"move":10,"seat":2,"kind":"card","trick":1,"played":"7 of clubs","verdict":"close","reason":"The 2 of clubs came out ahead of the 7 of clubs, but it is too close to call.","best":"2 of clubs","cost":3.7,"cost_error":1.9,"win_cost":0.0,"win_chance":0.0055,"choices":[{"label":"2 of clubs","bid":null,"cards":["2C"],"cost":0.0,"win_chance":0.0055,"close":true},{"label":"6 of clubs","bid":null,"cards":["6C","7C"],"cost":3.7,"win_chance":0.0055,"close":true}]},{"move":14,"seat":2,"kind":"card","trick":2,"played":"Jack of hearts","verdict":"best","reason":"The jack of hearts came out ahead of the 9 of hearts, but it is too close to call.","best":"Jack of hearts","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"Jack of hearts","bid":null,"cards":["JH"],"cost":0.0,"win_chance":0.0,"close":true},{"label":"9 of hearts","bid":null,"cards":["9H"],"cost":1.7,"win_chance":0.0,"close":true},{"label":"4 of hearts","bid":null,"cards":["4H"],"cost":2.3,"win_chance":0.0,"close":true}]},{"move":17,"seat":2,"kind":"card","trick":3,"played":"Jack of diamonds","verdict":"close","reason":"Go for your contract by playing the 3 of diamonds: it is made in 11% of the deals tried, against 6% with the jack of diamonds.","best":"3 of diamonds","cost":3.7,"cost_error":1.7,"win_cost":0.0,"win_chance":0.0071,"choices":[{"label":"3 of diamonds","bid":null,"cards":["3D"],"cost":0.0,"win_chance":0.0071,"close":true},{"label":"8 of diamonds","bid":null,"cards":["8D"],"cost":1.6,"win_chance":0.0071,"close":true},{"label":"10 of diamonds","bid":null,"cards":["TD","JD"],"cost":3.7,"win_chance":0.0071,"close":true}]},{"move":21,"seat":2,"kind":"card","trick":4,"played":"6 of clubs","verdict":"close","reason":"The 2 of clubs came out ahead of the 6 of clubs, but it is too close to call.","best":"2 of clubs","cost":0.8,"cost_error":0.7,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"2 of clubs","bid":null,"cards":["2C"],"cost":0.0,"win_chance":0.0,"close":true},{"label":"6 of clubs","bid":null,"cards":["6C"],"cost":0.8,"win_chance":0.0,"close":true}]},{"move":25,"seat":2,"kind":"card","trick":5,"played":"10 of diamonds","verdict":"close","reason":"The 8 of diamonds came out ahead of the 10 of diamonds, but it is too close to call.","best":"8 of diamonds","cost":0.4,"cost_error":1.1,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"8 of diamonds","bid":null,"cards":["8D"],"cost":0.0,"win_chance":0.0,"close":true},{"label":"10 of diamonds","bid":null,"cards":["TD"],"cost":0.4,"win_chance":0.0,"close":true},{"label":"3 of diamonds","bid":null,"cards":["3D"],"cost":0.9,"win_chance":0.0,"close":true}]},{"move":29,"seat":2,"kind":"card","trick":6,"played":"2 of clubs","verdict":"forced","reason":"This is your only legal card.","best":"2 of clubs","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[]},{"move":35,"seat":2,"kind":"card","trick":7,"played":"8 of diamonds","verdict":"best","reason":"Go for the set by playing the 8 of diamonds: the player opposite is set in 77% of the deals tried, against 69% with the 3 of diamonds.","best":"8 of diamonds","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"8 of diamonds","bid":null,"cards":["8D"],"cost":0.0,"win_chance":0.0,"close":true},{"label":"3 of diamonds","bid":null,"cards":["3D"],"cost":2.5,"win_chance":0.0,"close":true}]},{"move":38,"seat":2,"kind":"card","trick":8,"played":"Queen of spades","verdict":"close","reason":"Go for the set by cutting with the 5 of spades: the player opposite is set in 78% of the deals tried, against 64% with the queen of spades.","best":"5 of spades","cost":4.0,"cost_error":0.5,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"5 of spades","bid":null,"cards":["5S"],"cost":0.0,"win_chance":0.0,"close":true},{"label":"3 of spades","bid":null,"cards":["3S"],"cost":0.3,"win_chance":0.0,"close":true},{"label":"3 of diamonds","bid":null,"cards":["3D"],"cost":2.6,"win_chance":0.0,"close":true},{"label":"4 of hearts","bid":null,"cards":["4H"],"cost":3.6,"win_chance":0.0,"close":true},{"label":"9 of hearts","bid":null,"cards":["9H"],"cost":3.6,"win_chance":0.0,"close":true},{"label":"Queen of spades","bid":null,"cards":["QS"],"cost":4.0,"win_chance":0.0,"close":true}]},{"move":40,"seat":2,"kind":"card","trick":9,"played":"5 of spades","verdict":"close","reason":"Go for the set by leading the 4 of hearts: the player opposite is set in 82% of the deals tried, against 73% with the 5 of spades.","best":"4 of hearts","cost":2.8,"cost_error":0.9,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"4 of hearts","bid":null,"cards":["4H"],"cost":0.0,"win_chance":0.0,"close":true},{"label":"9 of hearts","bid":null,"cards":["9H"],"cost":0.4,"win_chance":0.0,"close":true},{"label":"3 of spades","bid":null,"cards":["3S"],"cost":2.3,"win_chance":0.0,"close":true},{"label":"5 of spades","bid":null,"cards":["5S"],"cost":2.8,"win_chance":0.0,"close":true},{"label":"3 of diamonds","bid":null,"cards":["3D"],"cost":3.6,"win_chance":0.0,"close":true}]},{"move":46,"seat":2,"kind":"card","trick":10,"played":"9 of hearts","verdict":"close","reason":"The 4 of hearts came out ahead of the 9 of hearts, but it is too close to call.","best":"4 of hearts","cost":1.5,"cost_error":1.1,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"4 of hearts","bid":null,"cards":["4H"],"cost":0.0,"win_chance":0.0,"close":true},{"label":"9 of hearts","bid":null,"cards":["9H"],"cost":1.5,"win_chance":0.0,"close":true}]},{"move":49,"seat":2,"kind":"card","trick":11,"played":"3 of spades","verdict":"forced","reason":"This is your only legal card.","best":"3 of spades","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[]},{"move":53,"seat":2,"kind":"card","trick":12,"played":"3 of diamonds","verdict":"forced","reason":"This is your only legal card.","best":"3 of diamonds","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[]},{"move":57,"seat":2,"kind":"card","trick":13,"played":"4 of hearts","verdict":"forced","reason":"This is your last card.","best":"4 of hearts","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[]}],"points_lost":0.0,"win_before":0.25,"win_after":0.0}');
CREATE TABLE seat_links (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (table_id, player_id)
);
CREATE TABLE studies (
	id TEXT NOT NULL, 
	table_id TEXT, 
	owner TEXT, 
	summary TEXT NOT NULL, 
	hands TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "studies" VALUES('0bcb678ccd693100d9032da7',NULL,'66d34fba71f8f450f7e45598853e53bf','{"kind":"import","at":1798226564895,"hands":1,"lineup":{"players":[null,null,null,null],"levels":[],"written":["Al \"Ace\"","李雷","[Cy]","Di"]},"warnings":["Hand 1 breaks off after 6 of its 52 cards, so it is not scored."],"stamp":null,"rules":"","scores":[],"practice":false,"in_progress":false,"parts":{}}','[{"pbn":"[Event \"Spades\"]\n[Board \"1\"]\n[West \"Di\"]\n[North \"Al \\\"Ace\\\"\"]\n[East \"李雷\"]\n[South \"[Cy]\"]\n[Dealer \"N\"]\n[Deal \"N:A852.T9763.4.943 QT64.KQJ.QJ853..L K73.A8.A762.AKT6 J9.54.KT9.QJ875.H\"]\n[GameCode \"Spades\"]\n[SpadesRules \"partnerships=true,deck=joker_joker_deuce_deuce,bidding=free,min_team_bid=0,first_hand_bids_itself=false,nil_value=100,blind_nil=always,blind_exchange=2,failed_nil=ignored,both_nil=separate,lead_spades=broken,set_penalty=bid,bag_limit=10,bag_overflow=reset,ten_for_200=false,target=500,hands=none,floor=none,boston=false\"]\n[ScoresBefore \"N:-56 55 -56 55\"]\n[BagsBefore \"N:0 2 0 2\"]\n[GameScores \"N:-56 55 -56 55\"]\n[Looks \"S:1 W:1 N:3\"]\n[Passes \"E:D5,ST W:CJ,ST\"]\n[Auction \"E\"]\nBlind Nil 6 5 10\n[Play \"E\"]\nCJ C6 CQ C3\n- - C5 C4\n*\n","lineup":{"players":[null,null,null,null],"levels":[],"written":["Al \"Ace\"","李雷","[Cy]","Di"]},"by_others":[]}]');
INSERT INTO "studies" VALUES('3aa30089a497a9b875a62ca1','3aa30089a497a9b875a62ca1',NULL,'{"kind":"table","at":1798226564373,"hands":1,"lineup":{"players":[null,null,"66d34fba71f8f450f7e45598853e53bf",null],"levels":["casual","casual","casual","casual"],"written":[]},"warnings":[],"stamp":[1,67],"rules":"House rules","scores":[-40,53,-30,10],"practice":false,"in_progress":false,"parts":{"66d34fba71f8f450f7e45598853e53bf":{"seat":2,"outcome":"lost","own_hands":[[0,2]],"counts":{"hands":1.0,"contracts":1.0,"bids":1.0,"tricks_over":-2.0,"aces_expected":1.0,"aces_variance":0.7058823529411765,"spades":3.0,"spades_expected":3.25,"spades_variance":1.8639705882352942,"games":1.0}}}}','[{"pbn":"[Event \"Spades\"]\n[Date \"2026.12.25\"]\n[Board \"1\"]\n[West \"West\"]\n[North \"North\"]\n[East \"East\"]\n[South \"South\"]\n[Dealer \"W\"]\n[Deal \"N:AK.AKQ65.75.AT85 T9642..AK62.KJ93 Q53.J94.JT83.762 J87.T8732.Q94.Q4\"]\n[GameCode \"Spades\"]\n[SpadesRules \"partnerships=false,deck=ace_high,bidding=free,min_team_bid=0,first_hand_bids_itself=false,nil_value=100,blind_nil=always,blind_exchange=0,failed_nil=ignored,both_nil=separate,lead_spades=broken,set_penalty=bid,bag_limit=10,bag_overflow=reset,ten_for_200=false,target=250,hands=1,floor=none,boston=false\"]\n[ScoresBefore \"N:0 0 0 0\"]\n[BagsBefore \"N:0 0 0 0\"]\n[GameScores \"N:-40 53 -30 10\"]\n[Looks \"N:0 S:0 E:1 W:3\"]\n[Auction \"N\"]\n4 5 3 1\n[Play \"N\"]\nCA C3 C7 C4\nHQ S2 HJ H2\nD5 DK DJ D4\nC5 CK C6 CQ\nD7 DA DT D9\nC8 CJ C2 S7\nSK D2 D8 DQ\nCT C9 SQ H3\nSA S4 S5 SJ\nH5 S6 H9 H7\nH6 S9 S3 S8\nHK D6 D3 H8\nHA ST H4 HT\n","lineup":{"players":[null,null,"66d34fba71f8f450f7e45598853e53bf",null],"levels":["casual","casual","casual","casual"],"written":[]},"by_others":[]}]');
INSERT INTO "studies" VALUES('542857578d4f117d5fbec0d2','3aa30089a497a9b875a62ca1','66d34fba71f8f450f7e45598853e53bf','{"kind":"share","at":1798226564925,"hands":1,"lineup":{"players":[null,null,"66d34fba71f8f450f7e45598853e53bf",null],"levels":["casual","casual","casual","casual"],"written":[]},"warnings":[],"stamp":null,"rules":"","scores":[],"practice":false,"in_progress":false,"parts":{}}','[{"pbn":"[Event \"Spades\"]\n[Date \"2026.12.25\"]\n[Board \"1\"]\n[West \"West\"]\n[North \"North\"]\n[East \"East\"]\n[South \"South\"]\n[Dealer \"W\"]\n[Deal \"N:AK.AKQ65.75.AT85 T9642..AK62.KJ93 Q53.J94.JT83.762 J87.T8732.Q94.Q4\"]\n[GameCode \"Spades\"]\n[SpadesRules \"partnerships=false,deck=ace_high,bidding=free,min_team_bid=0,first_hand_bids_itself=false,nil_value=100,blind_nil=always,blind_exchange=0,failed_nil=ignored,both_nil=separate,lead_spades=broken,set_penalty=bid,bag_limit=10,bag_overflow=reset,ten_for_200=false,target=250,hands=1,floor=none,boston=false\"]\n[ScoresBefore \"N:0 0 0 0\"]\n[BagsBefore \"N:0 0 0 0\"]\n[GameScores \"N:-40 53 -30 10\"]\n[Looks \"N:0 S:0 E:1 W:3\"]\n[Auction \"N\"]\n4 5 3 1\n[Play \"N\"]\nCA C3 C7 C4\nHQ S2 HJ H2\nD5 DK DJ D4\nC5 CK C6 CQ\nD7 DA DT D9\nC8 CJ C2 S7\nSK D2 D8 DQ\nCT C9 SQ H3\nSA S4 S5 SJ\nH5 S6 H9 H7\nH6 S9 S3 S8\nHK D6 D3 H8\nHA ST H4 HT\n","lineup":{"players":[null,null,"66d34fba71f8f450f7e45598853e53bf",null],"levels":["casual","casual","casual","casual"],"written":[]},"by_others":[]}]');
INSERT INTO "studies" VALUES('4efe86057a257af1dd54ea58','4efe86057a257af1dd54ea58',NULL,'{"kind":"table","at":1798226564467,"hands":0,"lineup":{"players":[null,null,null,null],"levels":[],"written":[]},"warnings":[],"stamp":[1,19],"rules":"Standard","scores":[0,0],"practice":false,"in_progress":true,"parts":{}}','[]');
INSERT INTO "studies" VALUES('c436d41b9d9456f636cdb3d8','c436d41b9d9456f636cdb3d8',NULL,'{"kind":"table","at":1798226564402,"hands":0,"lineup":{"players":[null,null,null,null],"levels":[],"written":[]},"warnings":[],"stamp":[1,14],"rules":"Classic","scores":[0,0],"practice":false,"in_progress":true,"parts":{}}','[]');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	status TEXT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	opened_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	due_at BIGINT, 
	opened_by TEXT, 
	opened_from TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('3aa30089a497a9b875a62ca1','bots','over',0,1798226563762,1798226563762,NULL,'66d34fba71f8f450f7e45598853e53bf',NULL);
INSERT INTO "tables" VALUES('c436d41b9d9456f636cdb3d8','bots','playing',0,1798226564402,1798226564402,NULL,'66d34fba71f8f450f7e45598853e53bf',NULL);
INSERT INTO "tables" VALUES('4efe86057a257af1dd54ea58','friends','playing',0,1798226564467,1798226564467,NULL,'66d34fba71f8f450f7e45598853e53bf',NULL);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_opened_by ON tables (opened_by);
CREATE INDEX ix_tables_status ON tables (status, listed);
CREATE INDEX ix_tables_opened_from ON tables (opened_from);
CREATE INDEX ix_members_player_id ON members (player_id);
CREATE INDEX ix_chat_player_id ON chat (player_id);
CREATE INDEX ix_chat_table ON chat (table_id, id);
CREATE INDEX ix_seat_links_token_hash ON seat_links (token_hash);
CREATE INDEX ix_studies_table_id ON studies (table_id);
CREATE INDEX ix_studies_owner ON studies (owner);
CREATE INDEX ix_reviews_table_id ON reviews (table_id);
CREATE INDEX ix_reviews_asked_by ON reviews (asked_by);
CREATE INDEX ix_reviews_study_id ON reviews (study_id);
CREATE INDEX ix_reviews_turn ON reviews (turn);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('chat',1);
COMMIT;
