BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE chat (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	text TEXT NOT NULL
);
INSERT INTO "chat" VALUES(1,'friends','bo',5,'Well played ♠');
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('bots',0,0,'{"type":"opened","kind":"bots","settings":{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true},"levels":["casual","casual","casual","casual"],"clock":0,"listed":false,"hints":false},"dealer":3,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1}');
INSERT INTO "events" VALUES('bots',1,0,'{"type":"seated","seat":0,"player":"ann"}');
INSERT INTO "events" VALUES('bots',2,0,'{"type":"hosted","player":"ann"}');
INSERT INTO "events" VALUES('bots',3,0,'{"type":"started"}');
INSERT INTO "events" VALUES('bots',4,0,'{"type":"sealed","secret":"0"}');
INSERT INTO "events" VALUES('bots',5,0,'{"type":"dealt","hands":[["2S","3S","4S","5S","6S","7S","8S","9S","TS","JS","QS","KS","AS"],["2C","3C","4C","5C","6C","7C","8C","9C","TC","JC","QC","KC","AC"],["2D","3D","4D","5D","6D","7D","8D","9D","TD","JD","QD","KD","AD"],["2H","3H","4H","5H","6H","7H","8H","9H","TH","JH","QH","KH","AH"]]}');
INSERT INTO "events" VALUES('bots',6,0,'{"type":"bid","seat":0,"bid":13,"by":"ann"}');
INSERT INTO "events" VALUES('bots',7,0,'{"type":"took_back","seat":0,"moves_kept":0}');
INSERT INTO "events" VALUES('bots',8,0,'{"type":"bid","seat":0,"bid":13,"by":"ann"}');
INSERT INTO "events" VALUES('bots',9,0,'{"type":"bid","seat":1,"bid":13,"by":null}');
INSERT INTO "events" VALUES('bots',10,0,'{"type":"bid","seat":2,"bid":13,"by":null}');
INSERT INTO "events" VALUES('bots',11,0,'{"type":"bid","seat":3,"bid":13,"by":null}');
INSERT INTO "events" VALUES('bots',12,0,'{"type":"played","seat":0,"card":"2S","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',13,0,'{"type":"played","seat":1,"card":"2C","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',14,0,'{"type":"played","seat":2,"card":"2D","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',15,0,'{"type":"played","seat":3,"card":"2H","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',16,0,'{"type":"played","seat":0,"card":"3S","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',17,0,'{"type":"played","seat":1,"card":"3C","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',18,0,'{"type":"played","seat":2,"card":"3D","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',19,0,'{"type":"played","seat":3,"card":"3H","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',20,0,'{"type":"played","seat":0,"card":"4S","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',21,0,'{"type":"played","seat":1,"card":"4C","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',22,0,'{"type":"played","seat":2,"card":"4D","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',23,0,'{"type":"played","seat":3,"card":"4H","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',24,0,'{"type":"played","seat":0,"card":"5S","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',25,0,'{"type":"played","seat":1,"card":"5C","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',26,0,'{"type":"played","seat":2,"card":"5D","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',27,0,'{"type":"played","seat":3,"card":"5H","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',28,0,'{"type":"played","seat":0,"card":"6S","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',29,0,'{"type":"played","seat":1,"card":"6C","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',30,0,'{"type":"played","seat":2,"card":"6D","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',31,0,'{"type":"played","seat":3,"card":"6H","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',32,0,'{"type":"played","seat":0,"card":"7S","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',33,0,'{"type":"played","seat":1,"card":"7C","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',34,0,'{"type":"played","seat":2,"card":"7D","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',35,0,'{"type":"played","seat":3,"card":"7H","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',36,0,'{"type":"played","seat":0,"card":"8S","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',37,0,'{"type":"played","seat":1,"card":"8C","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',38,0,'{"type":"played","seat":2,"card":"8D","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',39,0,'{"type":"played","seat":3,"card":"8H","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',40,0,'{"type":"played","seat":0,"card":"9S","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',41,0,'{"type":"played","seat":1,"card":"9C","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',42,0,'{"type":"played","seat":2,"card":"9D","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',43,0,'{"type":"played","seat":3,"card":"9H","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',44,0,'{"type":"played","seat":0,"card":"TS","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',45,0,'{"type":"played","seat":1,"card":"TC","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',46,0,'{"type":"played","seat":2,"card":"TD","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',47,0,'{"type":"played","seat":3,"card":"TH","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',48,0,'{"type":"played","seat":0,"card":"JS","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',49,0,'{"type":"played","seat":1,"card":"JC","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',50,0,'{"type":"played","seat":2,"card":"JD","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',51,0,'{"type":"played","seat":3,"card":"JH","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',52,0,'{"type":"played","seat":0,"card":"QS","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',53,0,'{"type":"played","seat":1,"card":"QC","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',54,0,'{"type":"played","seat":2,"card":"QD","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',55,0,'{"type":"played","seat":3,"card":"QH","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',56,0,'{"type":"played","seat":0,"card":"KS","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',57,0,'{"type":"played","seat":1,"card":"KC","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',58,0,'{"type":"played","seat":2,"card":"KD","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',59,0,'{"type":"played","seat":3,"card":"KH","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',60,0,'{"type":"played","seat":0,"card":"AS","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',61,0,'{"type":"played","seat":1,"card":"AC","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',62,0,'{"type":"played","seat":2,"card":"AD","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',63,0,'{"type":"played","seat":3,"card":"AH","by":null,"claimed_by":0}');
INSERT INTO "events" VALUES('bots',64,0,'{"type":"sealed","secret":"1"}');
INSERT INTO "events" VALUES('bots',65,0,'{"type":"ready","seat":0}');
INSERT INTO "events" VALUES('bots',66,0,'{"type":"dealt","hands":[["2C","4D","TD","JH","TC","9S","8D","2H","QH","4C","4H","AD","8S"],["QS","AC","6S","AH","7C","5C","6D","KD","9C","3H","4S","KC","TH"],["8C","9D","7H","JD","3D","5H","7S","6C","3C","5S","AS","KS","2S"],["9H","5D","8H","JS","QD","6H","TS","7D","QC","2D","KH","3S","JC"]]}');
INSERT INTO "events" VALUES('bots',67,0,'{"type":"bid","seat":1,"bid":13,"by":null}');
INSERT INTO "events" VALUES('bots',68,0,'{"type":"bid","seat":2,"bid":13,"by":null}');
INSERT INTO "events" VALUES('bots',69,0,'{"type":"bid","seat":3,"bid":13,"by":null}');
INSERT INTO "events" VALUES('bots',70,0,'{"type":"bid","seat":0,"bid":13,"by":"ann"}');
INSERT INTO "events" VALUES('bots',71,0,'{"type":"played","seat":1,"card":"AH","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('bots',72,0,'{"type":"played","seat":2,"card":"7H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',0,0,'{"type":"opened","kind":"friends","settings":{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true},"levels":["casual","casual","casual","casual"],"clock":0,"listed":false,"hints":false},"dealer":3,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1}');
INSERT INTO "events" VALUES('friends',1,0,'{"type":"seated","seat":0,"player":"ann"}');
INSERT INTO "events" VALUES('friends',2,0,'{"type":"seated","seat":1,"player":"bo"}');
INSERT INTO "events" VALUES('friends',3,0,'{"type":"seated","seat":2,"player":"cy"}');
INSERT INTO "events" VALUES('friends',4,0,'{"type":"hosted","player":"ann"}');
INSERT INTO "events" VALUES('friends',5,0,'{"type":"sealed","secret":"0"}');
INSERT INTO "events" VALUES('friends',6,0,'{"type":"configured","settings":{"rules":{"target":500,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"carry","nil_value":100,"failed_nil":"bags","both_nil":"separate","blind_nil":"always","blind_exchange":2,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true},"levels":["casual","casual","casual","casual"],"clock":30,"listed":false,"hints":false}}');
INSERT INTO "events" VALUES('friends',7,0,'{"type":"swapped","seat":1,"other":2}');
INSERT INTO "events" VALUES('friends',8,0,'{"type":"seated","seat":1,"player":null}');
INSERT INTO "events" VALUES('friends',9,0,'{"type":"removed","player":"cy"}');
INSERT INTO "events" VALUES('friends',10,0,'{"type":"entropy","seat":0,"value":"abababababababababababababababab"}');
INSERT INTO "events" VALUES('friends',11,0,'{"type":"started"}');
INSERT INTO "events" VALUES('friends',12,3000,'{"type":"dealt","hands":[["QH","JD","TD","9H","QC","6S","7C","KC","KD","8C","5D","5C","TS"],["QS","4H","5H","9D","2H","9C","AC","7S","QD","4D","3H","7D","2D"],["AD","9S","2C","TH","JC","JH","KS","6C","8D","7H","6D","TC","AS"],["3S","2S","KH","3D","4S","AH","8H","4C","8S","JS","5S","6H","3C"]]}');
INSERT INTO "events" VALUES('friends',13,3000,'{"type":"bid","seat":0,"bid":"blind","by":"ann"}');
INSERT INTO "events" VALUES('friends',14,3000,'{"type":"looked","seat":1}');
INSERT INTO "events" VALUES('friends',15,3000,'{"type":"bid","seat":1,"bid":4,"by":null}');
INSERT INTO "events" VALUES('friends',16,3000,'{"type":"looked","seat":2}');
INSERT INTO "events" VALUES('friends',17,3000,'{"type":"bid","seat":2,"bid":3,"by":"bo"}');
INSERT INTO "events" VALUES('friends',18,3000,'{"type":"looked","seat":3}');
INSERT INTO "events" VALUES('friends',19,3000,'{"type":"bid","seat":3,"bid":3,"by":null}');
INSERT INTO "events" VALUES('friends',20,3000,'{"type":"passed","seat":0,"cards":["6S","TS"],"by":"ann"}');
INSERT INTO "events" VALUES('friends',21,3000,'{"type":"passed","seat":2,"cards":["AS","KS"],"by":"bo"}');
INSERT INTO "events" VALUES('friends',22,3000,'{"type":"played","seat":0,"card":"QH","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',23,3000,'{"type":"played","seat":1,"card":"5H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',24,3000,'{"type":"played","seat":2,"card":"JH","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',25,3000,'{"type":"played","seat":3,"card":"AH","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',26,3000,'{"type":"stood_in","seat":2,"cause":"away"}');
INSERT INTO "events" VALUES('friends',27,3000,'{"type":"returned","seat":2}');
INSERT INTO "events" VALUES('friends',28,3000,'{"type":"clock_restarted"}');
INSERT INTO "events" VALUES('friends',29,3000,'{"type":"played","seat":3,"card":"KH","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',30,3000,'{"type":"played","seat":0,"card":"9H","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',31,3000,'{"type":"played","seat":1,"card":"4H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',32,3000,'{"type":"played","seat":2,"card":"TH","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',33,3000,'{"type":"played","seat":3,"card":"8H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',34,3000,'{"type":"played","seat":0,"card":"AS","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',35,3000,'{"type":"played","seat":1,"card":"3H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',36,3000,'{"type":"played","seat":2,"card":"7H","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',37,3000,'{"type":"played","seat":0,"card":"KS","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',38,3000,'{"type":"played","seat":1,"card":"QS","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',39,3000,'{"type":"played","seat":2,"card":"TS","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',40,3000,'{"type":"played","seat":3,"card":"JS","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',41,3000,'{"type":"played","seat":0,"card":"KD","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',42,3000,'{"type":"played","seat":1,"card":"QD","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',43,3000,'{"type":"played","seat":2,"card":"AD","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',44,3000,'{"type":"played","seat":3,"card":"3D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',45,3000,'{"type":"played","seat":2,"card":"9S","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',46,3000,'{"type":"played","seat":3,"card":"8S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',47,3000,'{"type":"played","seat":0,"card":"JD","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',48,3000,'{"type":"played","seat":1,"card":"7S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',49,3000,'{"type":"played","seat":2,"card":"6S","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',50,3000,'{"type":"played","seat":3,"card":"5S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',51,3000,'{"type":"played","seat":0,"card":"TD","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',52,3000,'{"type":"played","seat":1,"card":"2H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',53,3000,'{"type":"played","seat":2,"card":"8D","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',54,3000,'{"type":"played","seat":3,"card":"4S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',55,3000,'{"type":"played","seat":0,"card":"5D","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',56,3000,'{"type":"played","seat":1,"card":"9D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',57,3000,'{"type":"played","seat":3,"card":"3S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',58,3000,'{"type":"played","seat":0,"card":"KC","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',59,3000,'{"type":"played","seat":1,"card":"7D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',60,3000,'{"type":"played","seat":2,"card":"6D","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',61,3000,'{"type":"played","seat":3,"card":"2S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',62,3000,'{"type":"played","seat":0,"card":"QC","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',63,3000,'{"type":"played","seat":1,"card":"4D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',64,3000,'{"type":"played","seat":2,"card":"JC","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',65,3000,'{"type":"played","seat":3,"card":"6H","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',66,3000,'{"type":"played","seat":0,"card":"8C","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',67,3000,'{"type":"played","seat":1,"card":"2D","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',68,3000,'{"type":"played","seat":2,"card":"TC","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',69,3000,'{"type":"played","seat":3,"card":"4C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',70,3000,'{"type":"played","seat":0,"card":"7C","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',71,3000,'{"type":"played","seat":1,"card":"AC","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',72,3000,'{"type":"played","seat":2,"card":"6C","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',73,3000,'{"type":"played","seat":1,"card":"9C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',74,3000,'{"type":"played","seat":2,"card":"2C","by":"bo","claimed_by":null}');
INSERT INTO "events" VALUES('friends',75,3000,'{"type":"played","seat":3,"card":"3C","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('friends',76,3000,'{"type":"played","seat":0,"card":"5C","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('friends',77,3000,'{"type":"rematched","table_id":"next"}');
INSERT INTO "events" VALUES('left',0,0,'{"type":"opened","kind":"bots","settings":{"rules":{"target":350,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":null,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"anytime","deck":"joker_joker_deuce","min_team_bid":4,"ten_for_200":true,"first_hand_bids_itself":true,"boston":true,"bidding":"free","partnerships":true},"levels":["casual","casual","casual","casual"],"clock":0,"listed":false,"hints":false},"dealer":3,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1}');
INSERT INTO "events" VALUES('left',1,0,'{"type":"seated","seat":0,"player":"ann"}');
INSERT INTO "events" VALUES('left',2,0,'{"type":"hosted","player":"ann"}');
INSERT INTO "events" VALUES('left',3,0,'{"type":"started"}');
INSERT INTO "events" VALUES('left',4,0,'{"type":"sealed","secret":"0"}');
INSERT INTO "events" VALUES('left',5,3000,'{"type":"dealt","hands":[["AC","9C","7C","6S","QH","9S","4C","AS","4H","JC","TD","BJ","4S"],["7H","6C","JS","TH","4D","QS","3H","2S","KC","8D","KD","AD","7S"],["JD","5C","QC","5D","QD","LJ","2D","6H","KS","9H","TS","7D","5S"],["8C","8S","TC","5H","JH","KH","6D","3C","3S","AH","8H","9D","3D"]]}');
INSERT INTO "events" VALUES('left',6,3000,'{"type":"played","seat":0,"card":"BJ","by":"ann","claimed_by":null}');
INSERT INTO "events" VALUES('left',7,3000,'{"type":"played","seat":1,"card":"2S","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('left',8,3000,'{"type":"played","seat":2,"card":"LJ","by":null,"claimed_by":null}');
INSERT INTO "events" VALUES('left',9,3000,'{"type":"abandoned"}');
CREATE TABLE guests (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('ann','Zoë');
INSERT INTO "guests" VALUES('bo','李雷');
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	seated BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, player_id)
);
INSERT INTO "members" VALUES('friends','bo',1);
INSERT INTO "members" VALUES('friends','ann',1);
INSERT INTO "members" VALUES('friends','cy',0);
INSERT INTO "members" VALUES('bots','ann',1);
INSERT INTO "members" VALUES('left','ann',1);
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
CREATE TABLE seat_links (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (table_id, player_id)
);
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
INSERT INTO "tables" VALUES('friends','friends','over',0,0,0,NULL,'ann',NULL);
INSERT INTO "tables" VALUES('bots','bots','playing',0,0,0,5000,'ann',NULL);
INSERT INTO "tables" VALUES('left','bots','abandoned',0,0,0,NULL,'ann',NULL);
CREATE INDEX ix_tables_opened_by ON tables (opened_by);
CREATE INDEX ix_tables_status ON tables (status, listed);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_opened_from ON tables (opened_from);
CREATE INDEX ix_members_player_id ON members (player_id);
CREATE INDEX ix_chat_player_id ON chat (player_id);
CREATE INDEX ix_chat_table ON chat (table_id, id);
CREATE INDEX ix_seat_links_token_hash ON seat_links (token_hash);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('chat',1);
COMMIT;
