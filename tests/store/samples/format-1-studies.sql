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
CREATE TABLE events (
	table_id TEXT NOT NULL,
	seq INTEGER NOT NULL,
	at BIGINT NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (table_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',0,1798207132365,'{"type":"opened","kind":"bots","settings":{"rules":{"target":null,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true},"levels":["casual","casual","casual","casual"],"clock":0,"listed":false,"hints":true},"dealer":0,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',1,1798207132365,'{"type":"seated","seat":2,"player":"d64b93c9f1b60eb338e5cb415d6a36bd"}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',2,1798207132365,'{"type":"hosted","player":"d64b93c9f1b60eb338e5cb415d6a36bd"}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',3,1798207132365,'{"type":"started"}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',4,1798207132365,'{"type":"sealed","secret":"9aa5431ca89afb600ac6bf4a9fd4419a0eba034ca2caa5c35042b5d74d2d5a5f"}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',5,1798207132439,'{"type":"entropy","seat":2,"value":"690e47899e5bba1ac3ee1e0fc16f4a94"}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',6,1798207132439,'{"type":"dealt","hands":[["9C","4D","JH","8D","5C","TH","2S","QC","JD","AS","JC","7D","8C"],["6C","9S","TD","9H","5S","7S","3C","6H","6S","7C","AD","KS","6D"],["5D","5H","KH","4S","9D","3H","AH","QS","3D","2C","4C","KC","2D"],["TS","AC","QD","JS","8H","QH","2H","4H","8S","TC","KD","7H","3S"]]}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',7,1798207132444,'{"type":"looked","seat":1}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',8,1798207132448,'{"type":"looked","seat":2}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',9,1798207132459,'{"type":"bid","seat":1,"bid":4,"by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',10,1798207132471,'{"type":"bid","seat":2,"bid":3,"by":"d64b93c9f1b60eb338e5cb415d6a36bd"}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',11,1798207132474,'{"type":"looked","seat":3}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',12,1798207132477,'{"type":"bid","seat":3,"bid":3,"by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',13,1798207132480,'{"type":"looked","seat":0}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',14,1798207132482,'{"type":"bid","seat":0,"bid":1,"by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',15,1798207132485,'{"type":"played","seat":1,"card":"AD","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',16,1798207132489,'{"type":"played","seat":2,"card":"9D","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',17,1798207132491,'{"type":"played","seat":3,"card":"QD","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',18,1798207132493,'{"type":"played","seat":0,"card":"4D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',19,1798207132495,'{"type":"played","seat":1,"card":"6D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',20,1798207132498,'{"type":"played","seat":2,"card":"5D","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',21,1798207132500,'{"type":"played","seat":3,"card":"KD","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',22,1798207132517,'{"type":"played","seat":0,"card":"7D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',23,1798207132526,'{"type":"played","seat":3,"card":"AC","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',24,1798207132533,'{"type":"played","seat":0,"card":"5C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',25,1798207132539,'{"type":"played","seat":1,"card":"3C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',26,1798207132545,'{"type":"played","seat":2,"card":"KC","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',27,1798207132551,'{"type":"played","seat":3,"card":"TC","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',28,1798207132556,'{"type":"played","seat":0,"card":"JC","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',29,1798207132563,'{"type":"played","seat":1,"card":"6C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',30,1798207132567,'{"type":"played","seat":2,"card":"4C","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',31,1798207132577,'{"type":"played","seat":0,"card":"JD","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',32,1798207132579,'{"type":"played","seat":1,"card":"TD","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',33,1798207132595,'{"type":"played","seat":2,"card":"3D","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',34,1798207132601,'{"type":"played","seat":3,"card":"3S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',35,1798207132609,'{"type":"played","seat":3,"card":"2H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',36,1798207132612,'{"type":"played","seat":0,"card":"TH","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',37,1798207132623,'{"type":"played","seat":1,"card":"6H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',38,1798207132627,'{"type":"played","seat":2,"card":"AH","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',39,1798207132631,'{"type":"played","seat":2,"card":"QS","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',40,1798207132637,'{"type":"played","seat":3,"card":"8S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',41,1798207132641,'{"type":"played","seat":0,"card":"AS","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',42,1798207132648,'{"type":"played","seat":1,"card":"5S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',43,1798207132651,'{"type":"played","seat":0,"card":"8C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',44,1798207132656,'{"type":"played","seat":1,"card":"7C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',45,1798207132673,'{"type":"played","seat":2,"card":"2C","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',46,1798207132679,'{"type":"played","seat":3,"card":"TS","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',47,1798207132682,'{"type":"played","seat":3,"card":"4H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',48,1798207132684,'{"type":"played","seat":0,"card":"JH","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',49,1798207132707,'{"type":"played","seat":1,"card":"9H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',50,1798207132719,'{"type":"played","seat":2,"card":"KH","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',51,1798207132727,'{"type":"played","seat":2,"card":"4S","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',52,1798207132732,'{"type":"played","seat":3,"card":"JS","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',53,1798207132743,'{"type":"played","seat":0,"card":"2S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',54,1798207132755,'{"type":"played","seat":1,"card":"6S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',55,1798207132757,'{"type":"played","seat":3,"card":"7H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',56,1798207132759,'{"type":"played","seat":0,"card":"9C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',57,1798207132761,'{"type":"played","seat":1,"card":"7S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',58,1798207132763,'{"type":"played","seat":2,"card":"5H","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',59,1798207132765,'{"type":"played","seat":1,"card":"9S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',60,1798207132767,'{"type":"played","seat":2,"card":"3H","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',61,1798207132769,'{"type":"played","seat":3,"card":"QH","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',62,1798207132771,'{"type":"played","seat":0,"card":"8D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',63,1798207132773,'{"type":"played","seat":1,"card":"KS","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',64,1798207132848,'{"type":"played","seat":2,"card":"2D","by":"d64b93c9f1b60eb338e5cb415d6a36bd","claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',65,1798207132851,'{"type":"played","seat":3,"card":"8H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('037ff803ab6db29883a1c000',66,1798207132865,'{"type":"played","seat":0,"card":"QC","by":null,"claimed_by":null}');
CREATE TABLE guests (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd','Zoë');
CREATE TABLE members (
	table_id TEXT NOT NULL,
	player_id TEXT NOT NULL,
	seated BOOLEAN NOT NULL,
	PRIMARY KEY (table_id, player_id)
);
INSERT INTO "members" VALUES('037ff803ab6db29883a1c000','d64b93c9f1b60eb338e5cb415d6a36bd',1);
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
INSERT INTO "reviews" VALUES('5080beab4e9e752c428a2ee7:0:2:1','5080beab4e9e752c428a2ee7',NULL,0,2,1,'d64b93c9f1b60eb338e5cb415d6a36bd',NULL,1798207144499,1,234.7,'{"seat":2,"decisions":[{"move":3,"seat":2,"kind":"bid","trick":null,"played":"Bid 5","verdict":"mistake","reason":"Bid 4: you take 4.4 tricks on average, and the contract is made in 85% of the deals tried, against 35% with a bid of 5.","best":"Bid 4","cost":41.7,"cost_error":7.9,"win_cost":0.099,"win_chance":0.2895,"choices":[{"label":"Bid 4","bid":4,"cards":[],"cost":0.0,"win_chance":0.3884,"close":true},{"label":"Bid 3","bid":3,"cards":[],"cost":8.4,"win_chance":0.3831,"close":true},{"label":"Bid 2","bid":2,"cards":[],"cost":17.8,"win_chance":0.3702,"close":true},{"label":"Bid 1","bid":1,"cards":[],"cost":37.1,"win_chance":0.3278,"close":false},{"label":"Bid 5","bid":5,"cards":[],"cost":41.7,"win_chance":0.2895,"close":false},{"label":"Bid 6","bid":6,"cards":[],"cost":72.6,"win_chance":0.2096,"close":false},{"label":"Bid 8","bid":8,"cards":[],"cost":96.5,"win_chance":0.1811,"close":false},{"label":"Bid nil","bid":0,"cards":[],"cost":105.5,"win_chance":0.1803,"close":false},{"label":"Bid 7","bid":7,"cards":[],"cost":90.4,"win_chance":0.1786,"close":false},{"label":"Bid 9","bid":9,"cards":[],"cost":108.5,"win_chance":0.164,"close":false},{"label":"Bid 12","bid":12,"cards":[],"cost":119.4,"win_chance":0.1633,"close":false},{"label":"Bid 10","bid":10,"cards":[],"cost":119.4,"win_chance":0.153,"close":false},{"label":"Bid 11","bid":11,"cards":[],"cost":119.6,"win_chance":0.1523,"close":false},{"label":"Bid 13","bid":13,"cards":[],"cost":152.1,"win_chance":0.1291,"close":false}]},{"move":7,"seat":2,"kind":"card","trick":1,"played":"7 of hearts","verdict":"best","reason":"The 7 of hearts came out ahead of the queen of hearts, but it is too close to call.","best":"7 of hearts","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.2909,"choices":[{"label":"7 of hearts","bid":null,"cards":["7H"],"cost":0.0,"win_chance":0.2909,"close":true},{"label":"Queen of hearts","bid":null,"cards":["QH","KH"],"cost":12.7,"win_chance":0.2574,"close":true}]},{"move":11,"seat":2,"kind":"card","trick":2,"played":"4 of diamonds","verdict":"best","reason":"Protect your partner''s nil by playing the 4 of diamonds: it is made in 70% of the deals tried, against 65% with the 10 of diamonds.","best":"4 of diamonds","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.3067,"choices":[{"label":"4 of diamonds","bid":null,"cards":["4D","5D"],"cost":0.0,"win_chance":0.3067,"close":true},{"label":"7 of diamonds","bid":null,"cards":["7D"],"cost":3.2,"win_chance":0.2986,"close":true},{"label":"10 of diamonds","bid":null,"cards":["TD"],"cost":13.8,"win_chance":0.2777,"close":false}]},{"move":13,"seat":2,"kind":"card","trick":3,"played":"10 of diamonds","verdict":"best","reason":"Protect your partner''s nil by playing the 10 of diamonds: it is made in 76% of the deals tried, against 60% with the 7 of diamonds.","best":"10 of diamonds","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.2876,"choices":[{"label":"10 of diamonds","bid":null,"cards":["TD"],"cost":0.0,"win_chance":0.2876,"close":true},{"label":"7 of diamonds","bid":null,"cards":["7D"],"cost":24.8,"win_chance":0.2632,"close":false},{"label":"5 of diamonds","bid":null,"cards":["5D"],"cost":34.8,"win_chance":0.247,"close":false}]},{"move":19,"seat":2,"kind":"card","trick":4,"played":"Queen of hearts","verdict":"equal","reason":"Your legal cards are equals: no unseen card ranks between them.","best":"Queen of hearts","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[]},{"move":21,"seat":2,"kind":"card","trick":5,"played":"Ace of clubs","verdict":"equal","reason":"Your legal cards are equals: no unseen card ranks between them.","best":"Ace of clubs","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[]},{"move":24,"seat":2,"kind":"card","trick":6,"played":"King of clubs","verdict":"best","reason":"Protect your partner''s nil by leading the king of clubs: it is made in 86% of the deals tried, against 67% with the 4 of spades.","best":"King of clubs","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.2097,"choices":[{"label":"King of clubs","bid":null,"cards":["KC"],"cost":0.0,"win_chance":0.2097,"close":true},{"label":"Big joker","bid":null,"cards":["BJ"],"cost":0.0,"win_chance":0.208,"close":true},{"label":"King of hearts","bid":null,"cards":["KH"],"cost":8.7,"win_chance":0.1999,"close":true},{"label":"4 of spades","bid":null,"cards":["4S"],"cost":37.4,"win_chance":0.1852,"close":false},{"label":"7 of spades","bid":null,"cards":["7S"],"cost":39.8,"win_chance":0.1765,"close":false},{"label":"7 of diamonds","bid":null,"cards":["7D"],"cost":37.9,"win_chance":0.1743,"close":false},{"label":"9 of spades","bid":null,"cards":["9S"],"cost":43.8,"win_chance":0.1711,"close":false},{"label":"5 of diamonds","bid":null,"cards":["5D"],"cost":52.6,"win_chance":0.1602,"close":false}]},{"move":28,"seat":2,"kind":"card","trick":7,"played":"King of hearts","verdict":"mistake","reason":"Go for the set by leading the 4 of spades: the other side is set in 23% of the deals tried, against 12% with the king of hearts.","best":"4 of spades","cost":3.1,"cost_error":4.5,"win_cost":0.0262,"win_chance":0.2373,"choices":[{"label":"4 of spades","bid":null,"cards":["4S"],"cost":0.0,"win_chance":0.2635,"close":true},{"label":"7 of spades","bid":null,"cards":["7S"],"cost":0,"win_chance":0.2635,"close":true},{"label":"9 of spades","bid":null,"cards":["9S"],"cost":4.2,"win_chance":0.2513,"close":true},{"label":"King of hearts","bid":null,"cards":["KH"],"cost":3.1,"win_chance":0.2373,"close":false},{"label":"Big joker","bid":null,"cards":["BJ"],"cost":3.1,"win_chance":0.2372,"close":false},{"label":"7 of diamonds","bid":null,"cards":["7D"],"cost":12.3,"win_chance":0.2326,"close":false},{"label":"5 of diamonds","bid":null,"cards":["5D"],"cost":26.9,"win_chance":0.2259,"close":false}]},{"move":33,"seat":2,"kind":"card","trick":8,"played":"5 of diamonds","verdict":"best","reason":"The 5 of diamonds scores a little better than the 7 of diamonds.","best":"5 of diamonds","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.2445,"choices":[{"label":"5 of diamonds","bid":null,"cards":["5D"],"cost":0.0,"win_chance":0.2445,"close":true},{"label":"7 of diamonds","bid":null,"cards":["7D"],"cost":2.6,"win_chance":0.2391,"close":true}]},{"move":37,"seat":2,"kind":"card","trick":9,"played":"Big joker","verdict":"close","reason":"Protect your partner''s nil by ducking with the 4 of spades: it is made in 99% of the deals tried, against 96% with the big joker.","best":"4 of spades","cost":8.8,"cost_error":4.1,"win_cost":0.0053,"win_chance":0.2045,"choices":[{"label":"4 of spades","bid":null,"cards":["4S"],"cost":0.0,"win_chance":0.2098,"close":true},{"label":"7 of spades","bid":null,"cards":["7S","9S"],"cost":0.1,"win_chance":0.2097,"close":true},{"label":"Big joker","bid":null,"cards":["BJ"],"cost":8.8,"win_chance":0.2045,"close":true}]},{"move":40,"seat":2,"kind":"card","trick":10,"played":"7 of diamonds","verdict":"mistake","reason":"Protect your partner''s nil by leading the 4 of spades: it is made in 99% of the deals tried, against 5% with the 7 of diamonds.","best":"4 of spades","cost":189.9,"cost_error":2.5,"win_cost":0.1577,"win_chance":0.0501,"choices":[{"label":"4 of spades","bid":null,"cards":["4S","7S","9S"],"cost":0.0,"win_chance":0.2078,"close":true},{"label":"7 of diamonds","bid":null,"cards":["7D"],"cost":189.9,"win_chance":0.0501,"close":false}]},{"move":47,"seat":2,"kind":"card","trick":11,"played":"4 of spades","verdict":"equal","reason":"Your legal cards are equals: no unseen card ranks between them.","best":"4 of spades","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[]},{"move":51,"seat":2,"kind":"card","trick":12,"played":"7 of spades","verdict":"equal","reason":"Your legal cards are equals: no unseen card ranks between them.","best":"7 of spades","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[]},{"move":52,"seat":2,"kind":"card","trick":13,"played":"9 of spades","verdict":"forced","reason":"This is your last card.","best":"9 of spades","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[]}],"points_lost":234.7,"win_before":0.3036,"win_after":0.2077}');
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
INSERT INTO "studies" VALUES('5080beab4e9e752c428a2ee7',NULL,'d64b93c9f1b60eb338e5cb415d6a36bd','{"kind":"import","at":1798207132896,"hands":1,"lineup":{"players":[null,null,null,null],"levels":[],"written":["Zoë","East","South","West"]},"warnings":["The record does not give the bags held before the hand, so none are counted."],"stamp":null,"rules":"","scores":[],"practice":false,"in_progress":false,"parts":{}}','[{"pbn":"[Event \"Spades\"]\n[West \"West\"]\n[North \"Zoë\"]\n[East \"East\"]\n[South \"South\"]\n[Dealer \"S\"]\n[Deal \"N:K2.T9843.AQ963.5 QJ85.5.KJ8.QJ96.L 974.KQ7.T754.AK.H AT63.AJ6.2.T8743\"]\n[GameCode \"Spades\"]\n[SpadesRules \"partnerships=true,deck=joker_joker_ace,bidding=free,min_team_bid=0,first_hand_bids_itself=false,nil_value=100,blind_nil=off,blind_exchange=0,failed_nil=ignored,both_nil=separate,lead_spades=anytime,set_penalty=bid,bag_limit=10,bag_overflow=reset,ten_for_200=false,target=350,hands=none,floor=none,boston=false\"]\n[ScoresBefore \"N:45 120 45 120\"]\n[BagsBefore \"N:0 0 0 0\"]\n[GameScores \"N:95 201 95 201\"]\n[Auction \"W\"]\n3 Nil 5 5\n[Play \"W\"]\nHA HT H5 H7\nD2 D3 DK D4\nS3 DA D8 DT\nH6 H4 S5 HQ\nC3 C5 C6 CA\nC4 D9 C9 CK\nHJ H9 S8 HK\nC7 D6 DJ D5\nS6 SK SJ JH\nST DQ CJ D7\nSA S2 SQ S4\nC8 H3 CQ S7\nCT H8 JL S9\n","lineup":{"players":[null,null,null,null],"levels":[],"written":["Zoë","East","South","West"]},"by_others":[]}]');
INSERT INTO "studies" VALUES('037ff803ab6db29883a1c000','037ff803ab6db29883a1c000',NULL,'{"kind":"table","at":1798207132865,"hands":1,"lineup":{"players":[null,null,"d64b93c9f1b60eb338e5cb415d6a36bd",null],"levels":["casual","casual","casual","casual"],"written":[]},"warnings":[],"stamp":[1,67],"rules":"House rules","scores":[40,72],"practice":false,"in_progress":false,"parts":{"d64b93c9f1b60eb338e5cb415d6a36bd":{"seat":2,"outcome":"lost","own_hands":[[0,2]],"counts":{"hands":1.0,"contracts":1.0,"contracts_made":1.0,"bids":1.0,"bids_within_one":1.0,"tricks_over":-1.0,"aces":1.0,"aces_expected":1.0,"aces_variance":0.7058823529411765,"spades":2.0,"spades_expected":3.25,"spades_variance":1.8639705882352942,"games":1.0}}}}','[{"pbn":"[Event \"Spades\"]\n[Date \"2026.12.25\"]\n[Board \"1\"]\n[West \"West\"]\n[North \"North\"]\n[East \"East\"]\n[South \"South\"]\n[Dealer \"N\"]\n[Deal \"N:A2.JT.J874.QJ985 K9765.96.AT6.763 Q4.AK53.9532.K42 JT83.Q8742.KQ.AT\"]\n[GameCode \"Spades\"]\n[SpadesRules \"partnerships=true,deck=ace_high,bidding=free,min_team_bid=0,first_hand_bids_itself=false,nil_value=100,blind_nil=always,blind_exchange=0,failed_nil=ignored,both_nil=separate,lead_spades=broken,set_penalty=bid,bag_limit=10,bag_overflow=reset,ten_for_200=false,target=none,hands=1,floor=none,boston=false\"]\n[ScoresBefore \"N:0 0 0 0\"]\n[BagsBefore \"N:0 0 0 0\"]\n[GameScores \"N:40 72 40 72\"]\n[Looks \"E:0 S:0 W:2 N:3\"]\n[Auction \"E\"]\n4 3 3 1\n[Play \"E\"]\nDA D9 DQ D4\nD6 D5 DK D7\nC3 CK CA C5\nC6 C4 CT CJ\nDT D3 S3 DJ\nH6 HA H2 HT\nS5 SQ S8 SA\nC7 C2 ST C8\nH9 HK H4 HJ\nS6 S4 SJ S2\nS7 H5 H7 C9\nS9 H3 HQ D8\nSK D2 H8 CQ\n","lineup":{"players":[null,null,"d64b93c9f1b60eb338e5cb415d6a36bd",null],"levels":["casual","casual","casual","casual"],"written":[]},"by_others":[]}]');
INSERT INTO "studies" VALUES('b48acb965048d8e2eeb75e8a','037ff803ab6db29883a1c000','d64b93c9f1b60eb338e5cb415d6a36bd','{"kind":"share","at":1798207136524,"hands":1,"lineup":{"players":[null,null,"d64b93c9f1b60eb338e5cb415d6a36bd",null],"levels":["casual","casual","casual","casual"],"written":[]},"warnings":[],"stamp":null,"rules":"","scores":[],"practice":false,"in_progress":false,"parts":{}}','[{"pbn":"[Event \"Spades\"]\n[Date \"2026.12.25\"]\n[Board \"1\"]\n[West \"West\"]\n[North \"North\"]\n[East \"East\"]\n[South \"South\"]\n[Dealer \"N\"]\n[Deal \"N:A2.JT.J874.QJ985 K9765.96.AT6.763 Q4.AK53.9532.K42 JT83.Q8742.KQ.AT\"]\n[GameCode \"Spades\"]\n[SpadesRules \"partnerships=true,deck=ace_high,bidding=free,min_team_bid=0,first_hand_bids_itself=false,nil_value=100,blind_nil=always,blind_exchange=0,failed_nil=ignored,both_nil=separate,lead_spades=broken,set_penalty=bid,bag_limit=10,bag_overflow=reset,ten_for_200=false,target=none,hands=1,floor=none,boston=false\"]\n[ScoresBefore \"N:0 0 0 0\"]\n[BagsBefore \"N:0 0 0 0\"]\n[GameScores \"N:40 72 40 72\"]\n[Looks \"E:0 S:0 W:2 N:3\"]\n[Auction \"E\"]\n4 3 3 1\n[Play \"E\"]\nDA D9 DQ D4\nD6 D5 DK D7\nC3 CK CA C5\nC6 C4 CT CJ\nDT D3 S3 DJ\nH6 HA H2 HT\nS5 SQ S8 SA\nC7 C2 ST C8\nH9 HK H4 HJ\nS6 S4 SJ S2\nS7 H5 H7 C9\nS9 H3 HQ D8\nSK D2 H8 CQ\n","lineup":{"players":[null,null,"d64b93c9f1b60eb338e5cb415d6a36bd",null],"levels":["casual","casual","casual","casual"],"written":[]},"by_others":[]}]');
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
INSERT INTO "tables" VALUES('037ff803ab6db29883a1c000','bots','over',0,1798207132365,1798207132365,NULL,'d64b93c9f1b60eb338e5cb415d6a36bd',NULL);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_opened_from ON tables (opened_from);
CREATE INDEX ix_tables_opened_by ON tables (opened_by);
CREATE INDEX ix_tables_status ON tables (status, listed);
CREATE INDEX ix_members_player_id ON members (player_id);
CREATE INDEX ix_chat_player_id ON chat (player_id);
CREATE INDEX ix_chat_table ON chat (table_id, id);
CREATE INDEX ix_seat_links_token_hash ON seat_links (token_hash);
CREATE INDEX ix_studies_table_id ON studies (table_id);
CREATE INDEX ix_studies_owner ON studies (owner);
CREATE INDEX ix_reviews_study_id ON reviews (study_id);
CREATE INDEX ix_reviews_turn ON reviews (turn);
CREATE INDEX ix_reviews_asked_by ON reviews (asked_by);
CREATE INDEX ix_reviews_table_id ON reviews (table_id);
DELETE FROM "sqlite_sequence";
COMMIT;
