-- Written by the third release, and never to be edited. Its keys were made for this file alone.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0012');
CREATE TABLE blocks (
	player_id TEXT NOT NULL, 
	blocked_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, blocked_id)
);
INSERT INTO "blocks" VALUES('9fb93e93b2f42ab1d60660300c454df7','f01b57226261ae3756b93936e1c4e6b8');
CREATE TABLE board_cards (
	"key" TEXT NOT NULL, 
	set_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE board_entries (
	set_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	began_at BIGINT NOT NULL, 
	scores TEXT NOT NULL, 
	PRIMARY KEY (set_id, player_id)
)
 WITHOUT ROWID

;
CREATE TABLE board_moves (
	position TEXT NOT NULL, 
	move TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (position)
)
 WITHOUT ROWID

;
CREATE TABLE board_results (
	set_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	history_id TEXT NOT NULL, 
	score INTEGER, 
	bid INTEGER, 
	outcome TEXT, 
	PRIMARY KEY (set_id, player_id, number)
)
 WITHOUT ROWID

;
CREATE TABLE board_sets (
	id TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	opened_at BIGINT NOT NULL, 
	closes_at BIGINT, 
	owner TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE chat (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	text TEXT NOT NULL
, "key" TEXT);
INSERT INTO "chat" VALUES(1,'adffb21a4f2960db0b4eb67c','ecfa7eb5cf455f7f9cc7c491c3f9a563',1798757988098,'Good luck, Bo',NULL);
CREATE TABLE choices (
	player_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	choice TEXT NOT NULL, 
	PRIMARY KEY (player_id, other_id, choice)
);
INSERT INTO "choices" VALUES('ecfa7eb5cf455f7f9cc7c491c3f9a563','0c49d89230696ff3c031ca5a128a4e12','asked');
INSERT INTO "choices" VALUES('0c49d89230696ff3c031ca5a128a4e12','ecfa7eb5cf455f7f9cc7c491c3f9a563','asked');
CREATE TABLE club_members (
	club_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	joined_at BIGINT NOT NULL, 
	PRIMARY KEY (club_id, player_id)
);
INSERT INTO "club_members" VALUES('4a332af4df5ed8fb','ecfa7eb5cf455f7f9cc7c491c3f9a563','owner',1798757987983);
INSERT INTO "club_members" VALUES('4a332af4df5ed8fb','f01b57226261ae3756b93936e1c4e6b8','member',1798757987998);
INSERT INTO "club_members" VALUES('4a332af4df5ed8fb','0c49d89230696ff3c031ca5a128a4e12','member',1798757988011);
INSERT INTO "club_members" VALUES('4a332af4df5ed8fb','9fb93e93b2f42ab1d60660300c454df7','removed',1798757988022);
CREATE TABLE club_nights (
	id TEXT NOT NULL, 
	club_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	starts TEXT NOT NULL, 
	zone TEXT NOT NULL, 
	ends_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "club_nights" VALUES('737a5f2f8a611dd99944d590','4a332af4df5ed8fb','Fridays','2027-01-08T19:30','America/Chicago',NULL);
CREATE TABLE club_results (
	game_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	club_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	won BOOLEAN NOT NULL, 
	margin INTEGER NOT NULL, 
	PRIMARY KEY (game_id, player_id)
);
INSERT INTO "club_results" VALUES('adffb21a4f2960db0b4eb67c','ecfa7eb5cf455f7f9cc7c491c3f9a563','4a332af4df5ed8fb',1798757988548,0,-215);
INSERT INTO "club_results" VALUES('adffb21a4f2960db0b4eb67c','f01b57226261ae3756b93936e1c4e6b8','4a332af4df5ed8fb',1798757988548,0,-215);
CREATE TABLE club_seasons (
	club_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (club_id, number)
);
INSERT INTO "club_seasons" VALUES('4a332af4df5ed8fb',1,'Season 1',1798757987978);
INSERT INTO "club_seasons" VALUES('4a332af4df5ed8fb',2,'Spring',1798757988578);
CREATE TABLE club_tables (
	table_id TEXT NOT NULL, 
	club_id TEXT NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "club_tables" VALUES('7599aa63c4639c48733b203d','4a332af4df5ed8fb');
CREATE TABLE clubs (
	id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	tables_opened INTEGER NOT NULL, 
	used_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('4a332af4df5ed8fb','4ce7b0d7c5041e29','Family','standard,blind_contract=6,blind_set_doubled=true,table_minimum=10,renege=set,ten_for_200=true,ten_value=250,hands=1,sets_running_to_lose=2,first_hand_minimum=3',2,1798758013189);
CREATE TABLE codes (
	code TEXT NOT NULL, 
	path TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "codes" VALUES('308627567','/tournaments/db966f4f9cf6df93369b4081',1801349988762);
INSERT INTO "codes" VALUES('024816226','/t/f9ee2b95c9afc77d9c52afaa',1798765189878);
CREATE TABLE device_links (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	used BOOLEAN NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "device_links" VALUES('8a434d864bfb77864fe412b7c19bc2147528a0b41b076f36e30fa0f92f96be1b','ecfa7eb5cf455f7f9cc7c491c3f9a563',1798758887796,1);
INSERT INTO "device_links" VALUES('220e06a03da7e0264170c0760aa3fa43133da3006cdc007e55371e7ee181afc5','ecfa7eb5cf455f7f9cc7c491c3f9a563',1798758887905,0);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	player_id TEXT, 
	label TEXT NOT NULL, 
	added_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	changed_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "devices" VALUES('ecfa7eb5cf455f7f9cc7c491c3f9a563','ecfa7eb5cf455f7f9cc7c491c3f9a563','A browser',1798757987774,1798757987774,NULL);
INSERT INTO "devices" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684','ecfa7eb5cf455f7f9cc7c491c3f9a563','A browser',1798757987822,1798757987822,1798757987822);
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',0,1798757990222,'{"type":"opened","kind":"bots","settings":{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":true,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":6,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":10,"first_hand_minimum":3,"ten_value":250,"blind_set_doubled":true,"sets_running_to_lose":2,"renege":"set"},"levels":["casual","casual","casual","casual"],"clock":0,"listed":false,"hints":true,"full_effort":false,"take_backs":true,"late_joining":true,"hosted":true,"reserved":false,"one_hand":false,"origin":null,"engines":[]},"dealer":0,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1,"sets":[0,0],"sets_running":[0,0]}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',1,1798757990222,'{"type":"seated","seat":2,"player":"ecfa7eb5cf455f7f9cc7c491c3f9a563"}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',2,1798757990222,'{"type":"hosted","player":"ecfa7eb5cf455f7f9cc7c491c3f9a563"}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',3,1798757990222,'{"type":"started"}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',4,1798757990222,'{"type":"sealed","secret":"7a688d660e522260e190844dbd486878da728e196d46770cbf6ad66ecad3c10e"}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',5,1798757990253,'{"type":"entropy","seat":2,"value":"5e0260a20125431c15ab80c2154a4382"}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',6,1798757990253,'{"type":"dealt","hands":[["2H","9S","TS","AD","7C","QD","4D","8S","9H","JH","AS","QH","7H"],["6S","8H","KC","9C","5D","6H","2S","8D","AC","3S","4C","JD","9D"],["JC","AH","5H","3H","7S","TC","7D","5C","8C","6D","QC","KH","KD"],["KS","3C","6C","3D","5S","2C","4H","TH","2D","TD","4S","JS","QS"]],"stock":[]}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',7,1798757990257,'{"type":"looked","seat":1}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',8,1798757990263,'{"type":"bid","seat":1,"bid":2,"by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',9,1798757990269,'{"type":"looked","seat":2}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',10,1798757990283,'{"type":"bid","seat":2,"bid":4,"by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","weaker":null,"remark":null}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',11,1798757990289,'{"type":"looked","seat":3}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',12,1798757990296,'{"type":"bid","seat":3,"bid":4,"by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',13,1798757990305,'{"type":"looked","seat":0}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',14,1798757990308,'{"type":"bid","seat":0,"bid":4,"by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('41ed858be9656d557d2fb62f',15,1798757990322,'{"type":"played","seat":1,"card":"AC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('7599aa63c4639c48733b203d',0,1798758013188,'{"type":"opened","kind":"friends","settings":{"rules":{"target":500,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":true,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":6,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":10,"first_hand_minimum":3,"ten_value":250,"blind_set_doubled":true,"sets_running_to_lose":2,"renege":"set"},"levels":["expert","expert","expert","expert"],"clock":0,"listed":false,"hints":false,"full_effort":false,"take_backs":true,"late_joining":true,"hosted":true,"reserved":false,"one_hand":false,"origin":{"kind":"club","id":"4a332af4df5ed8fb","number":0,"of":0},"engines":[]},"dealer":3,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1,"sets":[0,0],"sets_running":[0,0]}');
INSERT INTO "events" VALUES('7599aa63c4639c48733b203d',1,1798758013188,'{"type":"seated","seat":2,"player":"f01b57226261ae3756b93936e1c4e6b8"}');
INSERT INTO "events" VALUES('7599aa63c4639c48733b203d',2,1798758013188,'{"type":"hosted","player":"f01b57226261ae3756b93936e1c4e6b8"}');
INSERT INTO "events" VALUES('7599aa63c4639c48733b203d',3,1798758013188,'{"type":"sealed","secret":"c58207522cc6356ead161fa11797bff722954cbd9febf9df3dda70408c158f58"}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',0,1798757988051,'{"type":"opened","kind":"friends","settings":{"rules":{"target":500,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":true,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":6,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":10,"first_hand_minimum":3,"ten_value":250,"blind_set_doubled":true,"sets_running_to_lose":2,"renege":"set"},"levels":["expert","expert","expert","expert"],"clock":0,"listed":false,"hints":false,"full_effort":false,"take_backs":true,"late_joining":true,"hosted":true,"reserved":false,"one_hand":false,"origin":{"kind":"club","id":"4a332af4df5ed8fb","number":0,"of":0},"engines":[]},"dealer":2,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1,"sets":[0,0],"sets_running":[0,0]}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',1,1798757988051,'{"type":"seated","seat":2,"player":"ecfa7eb5cf455f7f9cc7c491c3f9a563"}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',2,1798757988051,'{"type":"hosted","player":"ecfa7eb5cf455f7f9cc7c491c3f9a563"}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',3,1798757988051,'{"type":"sealed","secret":"ad2b37ec235c7c003eb72c60dcc3eb0a41443ac70e20e4fa38d8af01e4fa6d17"}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',4,1798757988074,'{"type":"seated","seat":0,"player":"f01b57226261ae3756b93936e1c4e6b8"}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',5,1798757988101,'{"type":"started"}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',6,1798757988107,'{"type":"entropy","seat":2,"value":"d379bed0e8a48faf96cb909079b5d14a"}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',7,1798757988111,'{"type":"entropy","seat":0,"value":"3733aa29b958ce66c975a531fb6b5db4"}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',8,1798757988111,'{"type":"dealt","hands":[["9D","KS","5H","AD","JC","8D","6D","QD","TH","QS","4S","7D","TS"],["6H","TD","3D","2H","7H","7S","AH","2C","JH","AC","2D","9C","3H"],["5D","6S","4H","5C","KH","AS","4D","JD","6C","8S","8C","KD","5S"],["3S","8H","QH","QC","KC","3C","4C","9H","9S","7C","JS","2S","TC"]],"stock":[]}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',9,1798757988123,'{"type":"looked","seat":3}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',10,1798757988133,'{"type":"bid","seat":3,"bid":3,"by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',11,1798757988135,'{"type":"looked","seat":2}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',12,1798757988138,'{"type":"looked","seat":0}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',13,1798757988150,'{"type":"bid","seat":0,"bid":4,"by":"f01b57226261ae3756b93936e1c4e6b8","weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',14,1798757988155,'{"type":"looked","seat":1}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',15,1798757988167,'{"type":"bid","seat":1,"bid":0,"by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',16,1798757988181,'{"type":"bid","seat":2,"bid":4,"by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',17,1798757988186,'{"type":"played","seat":3,"card":"QC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',18,1798757988198,'{"type":"played","seat":0,"card":"JC","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',19,1798757988201,'{"type":"played","seat":1,"card":"9C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',20,1798757988211,'{"type":"played","seat":2,"card":"8C","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',21,1798757988214,'{"type":"played","seat":3,"card":"7C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',22,1798757988226,'{"type":"played","seat":0,"card":"KS","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',23,1798757988229,'{"type":"played","seat":1,"card":"AC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',24,1798757988239,'{"type":"played","seat":2,"card":"6C","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',25,1798757988241,'{"type":"played","seat":0,"card":"QS","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',26,1798757988245,'{"type":"played","seat":1,"card":"7S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',27,1798757988256,'{"type":"played","seat":2,"card":"AS","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',28,1798757988260,'{"type":"played","seat":3,"card":"2S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',29,1798757988276,'{"type":"played","seat":2,"card":"8S","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',30,1798757988279,'{"type":"played","seat":3,"card":"JS","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',31,1798757988290,'{"type":"played","seat":0,"card":"TS","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',32,1798757988294,'{"type":"played","seat":1,"card":"TD","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',33,1798757988297,'{"type":"played","seat":3,"card":"KC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',34,1798757988304,'{"type":"played","seat":0,"card":"4S","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',35,1798757988307,'{"type":"played","seat":1,"card":"2C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',36,1798757988318,'{"type":"played","seat":2,"card":"5C","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',37,1798757988322,'{"type":"played","seat":0,"card":"TH","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',38,1798757988326,'{"type":"played","seat":1,"card":"7H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',39,1798757988336,'{"type":"played","seat":2,"card":"KH","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',40,1798757988339,'{"type":"played","seat":3,"card":"8H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',41,1798757988351,'{"type":"played","seat":2,"card":"6S","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',42,1798757988358,'{"type":"played","seat":3,"card":"9S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',43,1798757988369,'{"type":"played","seat":0,"card":"5H","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',44,1798757988372,'{"type":"played","seat":1,"card":"JH","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',45,1798757988375,'{"type":"played","seat":3,"card":"TC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',46,1798757988382,'{"type":"played","seat":0,"card":"AD","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',47,1798757988384,'{"type":"played","seat":1,"card":"AH","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',48,1798757988394,'{"type":"played","seat":2,"card":"5S","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',49,1798757988405,'{"type":"played","seat":2,"card":"4H","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',50,1798757988409,'{"type":"played","seat":3,"card":"QH","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',51,1798757988423,'{"type":"played","seat":0,"card":"QD","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',52,1798757988425,'{"type":"played","seat":1,"card":"6H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',53,1798757988430,'{"type":"played","seat":3,"card":"3S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',54,1798757988435,'{"type":"played","seat":0,"card":"9D","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',55,1798757988439,'{"type":"played","seat":1,"card":"2D","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',56,1798757988448,'{"type":"played","seat":2,"card":"KD","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',57,1798757988453,'{"type":"played","seat":3,"card":"4C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',58,1798757988465,'{"type":"played","seat":0,"card":"8D","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',59,1798757988469,'{"type":"played","seat":1,"card":"3D","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',60,1798757988484,'{"type":"played","seat":2,"card":"JD","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',61,1798757988487,'{"type":"played","seat":3,"card":"3C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',62,1798757988500,'{"type":"played","seat":0,"card":"7D","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',63,1798757988505,'{"type":"played","seat":1,"card":"2H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',64,1798757988516,'{"type":"played","seat":2,"card":"5D","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',65,1798757988521,'{"type":"played","seat":3,"card":"9H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',66,1798757988532,'{"type":"played","seat":0,"card":"6D","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',67,1798757988537,'{"type":"played","seat":1,"card":"3H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('adffb21a4f2960db0b4eb67c',68,1798757988548,'{"type":"played","seat":2,"card":"4D","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('f9ee2b95c9afc77d9c52afaa',0,1798757989822,'{"type":"opened","kind":"friends","settings":{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":true,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":6,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":10,"first_hand_minimum":3,"ten_value":250,"blind_set_doubled":true,"sets_running_to_lose":2,"renege":"set"},"levels":["expert","expert","expert","expert"],"clock":0,"listed":false,"hints":false,"full_effort":false,"take_backs":true,"late_joining":true,"hosted":true,"reserved":false,"one_hand":false,"origin":null,"engines":[]},"dealer":1,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1,"sets":[0,0],"sets_running":[0,0]}');
INSERT INTO "events" VALUES('f9ee2b95c9afc77d9c52afaa',1,1798757989822,'{"type":"seated","seat":2,"player":"ecfa7eb5cf455f7f9cc7c491c3f9a563"}');
INSERT INTO "events" VALUES('f9ee2b95c9afc77d9c52afaa',2,1798757989822,'{"type":"hosted","player":"ecfa7eb5cf455f7f9cc7c491c3f9a563"}');
INSERT INTO "events" VALUES('f9ee2b95c9afc77d9c52afaa',3,1798757989822,'{"type":"sealed","secret":"e8b14a94d61cf31a9207c015a80a6943147b3f74d7b5be6e9bdf8777ce525be2"}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',0,1798757988865,'{"type":"opened","kind":"friends","settings":{"rules":{"target":null,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":null,"first_hand_minimum":null,"ten_value":200,"blind_set_doubled":false,"sets_running_to_lose":null,"renege":"three_tricks"},"levels":["strong","strong","strong","strong"],"clock":45,"listed":false,"hints":false,"full_effort":true,"take_backs":false,"late_joining":false,"hosted":false,"reserved":true,"one_hand":false,"origin":{"kind":"tournament","id":"202471fcf91402c3a891142e","number":2,"of":0},"engines":[]},"dealer":1,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1,"sets":[],"sets_running":[]}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',1,1798757988865,'{"type":"seated","seat":0,"player":"ecfa7eb5cf455f7f9cc7c491c3f9a563"}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',2,1798757988865,'{"type":"seated","seat":1,"player":"0c49d89230696ff3c031ca5a128a4e12"}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',3,1798757988865,'{"type":"seated","seat":2,"player":"f01b57226261ae3756b93936e1c4e6b8"}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',4,1798757988865,'{"type":"seated","seat":3,"player":"9fb93e93b2f42ab1d60660300c454df7"}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',5,1798757988865,'{"type":"sealed","secret":"be32e9505ce119eb372ceeb92675603ba70d65e5c3c04d065d267ae05742f346"}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',6,1798757988889,'{"type":"started"}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',7,1798757988905,'{"type":"entropy","seat":0,"value":"99e339cd799c6ad2e5c2ad37e7582887"}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',8,1798757988909,'{"type":"entropy","seat":2,"value":"9f2743c1b5d4498e4eeb3604f8f8d88c"}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',9,1798757988913,'{"type":"entropy","seat":1,"value":"04743e7f0020456a3df751eee5397390"}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',10,1798757988917,'{"type":"entropy","seat":3,"value":"d1acbcbcaa4370a17944026f24dc4e51"}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',11,1798757988917,'{"type":"dealt","hands":[["JH","9C","8H","2S","JD","2H","6C","AH","5C","9D","QC","6S","TH"],["2D","8S","7D","7S","3S","QS","8D","4H","7C","KC","9H","7H","3H"],["JS","3C","9S","KS","5S","QH","KH","6H","TC","TS","AD","QD","5H"],["KD","4C","TD","AS","4S","AC","2C","5D","4D","3D","JC","8C","6D"]],"stock":[]}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',12,1798757988932,'{"type":"looked","seat":0}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',13,1798757988937,'{"type":"looked","seat":2}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',14,1798757988941,'{"type":"looked","seat":1}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',15,1798757988945,'{"type":"looked","seat":3}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',16,1798757988958,'{"type":"bid","seat":2,"bid":4,"by":"f01b57226261ae3756b93936e1c4e6b8","weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',17,1798757988961,'{"type":"bid","seat":3,"bid":4,"by":"9fb93e93b2f42ab1d60660300c454df7","weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',18,1798757988975,'{"type":"bid","seat":0,"bid":4,"by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',19,1798757988978,'{"type":"bid","seat":1,"bid":4,"by":"0c49d89230696ff3c031ca5a128a4e12","weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',20,1798757988991,'{"type":"played","seat":2,"card":"KH","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',21,1798757988997,'{"type":"played","seat":3,"card":"AS","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',22,1798757989011,'{"type":"played","seat":0,"card":"AH","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',23,1798757989014,'{"type":"played","seat":1,"card":"9H","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',24,1798757989018,'{"type":"played","seat":3,"card":"4S","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',25,1798757989030,'{"type":"played","seat":0,"card":"6S","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',26,1798757989031,'{"type":"played","seat":1,"card":"QS","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',27,1798757989047,'{"type":"played","seat":2,"card":"KS","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',28,1798757989063,'{"type":"played","seat":2,"card":"JS","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',29,1798757989069,'{"type":"played","seat":3,"card":"KD","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',30,1798757989083,'{"type":"played","seat":0,"card":"2S","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',31,1798757989089,'{"type":"played","seat":1,"card":"8S","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',32,1798757989103,'{"type":"played","seat":2,"card":"TS","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',33,1798757989109,'{"type":"played","seat":3,"card":"TD","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',34,1798757989123,'{"type":"played","seat":0,"card":"JH","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',35,1798757989125,'{"type":"played","seat":1,"card":"7S","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',36,1798757989139,'{"type":"played","seat":2,"card":"9S","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',37,1798757989142,'{"type":"played","seat":3,"card":"6D","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',38,1798757989155,'{"type":"played","seat":0,"card":"TH","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',39,1798757989159,'{"type":"played","seat":1,"card":"3S","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',40,1798757989175,'{"type":"played","seat":2,"card":"5S","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',41,1798757989181,'{"type":"played","seat":3,"card":"5D","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',42,1798757989195,'{"type":"played","seat":0,"card":"8H","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',43,1798757989198,'{"type":"played","seat":1,"card":"7H","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',44,1798757989211,'{"type":"played","seat":2,"card":"QH","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',45,1798757989217,'{"type":"played","seat":3,"card":"4D","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',46,1798757989231,'{"type":"played","seat":0,"card":"2H","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',47,1798757989237,'{"type":"played","seat":1,"card":"4H","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',48,1798757989251,'{"type":"played","seat":2,"card":"6H","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',49,1798757989257,'{"type":"played","seat":3,"card":"3D","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',50,1798757989271,'{"type":"played","seat":0,"card":"JD","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',51,1798757989277,'{"type":"played","seat":1,"card":"3H","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',52,1798757989291,'{"type":"played","seat":2,"card":"5H","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',53,1798757989297,'{"type":"played","seat":3,"card":"AC","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',54,1798757989309,'{"type":"played","seat":0,"card":"9D","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',55,1798757989317,'{"type":"played","seat":1,"card":"8D","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',56,1798757989329,'{"type":"played","seat":2,"card":"AD","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',57,1798757989333,'{"type":"played","seat":3,"card":"JC","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',58,1798757989344,'{"type":"played","seat":0,"card":"QC","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',59,1798757989351,'{"type":"played","seat":1,"card":"7D","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',60,1798757989367,'{"type":"played","seat":2,"card":"QD","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',61,1798757989369,'{"type":"played","seat":3,"card":"8C","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',62,1798757989381,'{"type":"played","seat":0,"card":"9C","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',63,1798757989385,'{"type":"played","seat":1,"card":"2D","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',64,1798757989398,'{"type":"played","seat":2,"card":"TC","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',65,1798757989401,'{"type":"played","seat":3,"card":"4C","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',66,1798757989415,'{"type":"played","seat":0,"card":"6C","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',67,1798757989421,'{"type":"played","seat":1,"card":"KC","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',68,1798757989435,'{"type":"played","seat":1,"card":"7C","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',69,1798757989451,'{"type":"played","seat":2,"card":"3C","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',70,1798757989455,'{"type":"played","seat":3,"card":"2C","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('fad270b3ee46b6631556e53b',71,1798757989471,'{"type":"played","seat":0,"card":"5C","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}');
CREATE TABLE guests (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, face TEXT, banned_at BIGINT, checked_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('ecfa7eb5cf455f7f9cc7c491c3f9a563','Zoë','owl',NULL,NULL);
INSERT INTO "guests" VALUES('f01b57226261ae3756b93936e1c4e6b8','Bo',NULL,NULL,NULL);
INSERT INTO "guests" VALUES('0c49d89230696ff3c031ca5a128a4e12','Cy',NULL,NULL,NULL);
INSERT INTO "guests" VALUES('9fb93e93b2f42ab1d60660300c454df7','Di',NULL,NULL,NULL);
CREATE TABLE hiding (
	player_id TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "hiding" VALUES('0c49d89230696ff3c031ca5a128a4e12');
CREATE TABLE "histories" (
	id TEXT NOT NULL, 
	table_id TEXT, 
	owner TEXT, 
	summary TEXT NOT NULL, 
	hands TEXT NOT NULL, unclaimed_since BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "histories" VALUES('335a9c16eb0240d7de6cc4db',NULL,'ecfa7eb5cf455f7f9cc7c491c3f9a563','{"kind":"import","at":1798757990178,"hands":1,"lineup":{"players":[null,null,null,null],"levels":[],"written":["Zoë","East","South","West"],"engines":[]},"warnings":["The record does not give bags, so they are read from the last digit of each score."],"stamp":[205483488,0],"rules":"House rules","scores":[95,201],"practice":false,"in_progress":false,"parts":{},"origin":null,"bids":["3","nil","5","5"],"hand_keys":["388c2ddf15647501eafcaa3e"]}','[{"rules":{"target":350,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"anytime","deck":"joker_joker_ace","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":null,"first_hand_minimum":null,"ten_value":200,"blind_set_doubled":false,"sets_running_to_lose":null,"renege":"three_tricks"},"dealer":2,"hand_number":0,"scores":[45,120],"bags":[5,0],"deal":[["5C","3D","6D","9D","QD","AD","3H","4H","8H","9H","TH","2S","KS"],["6C","9C","JC","QC","8D","JD","KD","5H","5S","8S","JS","QS","LJ"],["KC","AC","4D","5D","7D","TD","7H","QH","KH","4S","7S","9S","BJ"],["3C","4C","7C","8C","TC","2D","6H","JH","AH","3S","6S","TS","AS"]],"moves":[[3,"bid",3],[0,"bid",0],[1,"bid",5],[2,"bid",5],[3,"play","AH"],[0,"play","TH"],[1,"play","5H"],[2,"play","7H"],[3,"play","2D"],[0,"play","3D"],[1,"play","KD"],[2,"play","4D"],[1,"play","8D"],[2,"play","TD"],[3,"play","3S"],[0,"play","AD"],[3,"play","6H"],[0,"play","4H"],[1,"play","5S"],[2,"play","QH"],[1,"play","6C"],[2,"play","AC"],[3,"play","3C"],[0,"play","5C"],[2,"play","KC"],[3,"play","4C"],[0,"play","9D"],[1,"play","9C"],[2,"play","KH"],[3,"play","JH"],[0,"play","9H"],[1,"play","8S"],[1,"play","JD"],[2,"play","5D"],[3,"play","7C"],[0,"play","6D"],[1,"play","JS"],[2,"play","BJ"],[3,"play","6S"],[0,"play","KS"],[2,"play","7D"],[3,"play","TS"],[0,"play","QD"],[1,"play","JC"],[3,"play","AS"],[0,"play","2S"],[1,"play","QS"],[2,"play","4S"],[3,"play","8C"],[0,"play","3H"],[1,"play","QC"],[2,"play","7S"],[2,"play","9S"],[3,"play","TC"],[0,"play","8H"],[1,"play","LJ"]],"lineup":{"players":[null,null,null,null],"levels":[],"written":["Zoë","East","South","West"],"engines":[]},"by_others":[],"day":"2026-03-14","claimed_from":null,"copied":0,"sets":[0,0],"stock":[],"weaker":[],"sets_running":[0,0]}]',NULL);
INSERT INTO "histories" VALUES('adffb21a4f2960db0b4eb67c','adffb21a4f2960db0b4eb67c',NULL,'{"kind":"table","at":1798757988548,"hands":1,"lineup":{"players":["f01b57226261ae3756b93936e1c4e6b8",null,"ecfa7eb5cf455f7f9cc7c491c3f9a563",null],"levels":["expert","expert","expert","expert"],"written":[],"engines":[]},"warnings":[],"stamp":[205483488,69],"rules":"House rules","scores":[-80,135],"practice":false,"in_progress":false,"parts":{"f01b57226261ae3756b93936e1c4e6b8":{"seat":0,"outcome":"lost","own_hands":[[0,0]],"counts":{"hands":1.0,"contracts":1.0,"bids":1.0,"tricks_over":-2.0,"aces":1.0,"aces_expected":1.0,"aces_variance":0.7058823529411765,"spades":4.0,"spades_expected":3.25,"spades_variance":1.8639705882352942,"games":1.0}},"ecfa7eb5cf455f7f9cc7c491c3f9a563":{"seat":2,"outcome":"lost","own_hands":[[0,2]],"counts":{"hands":1.0,"contracts":1.0,"bids":1.0,"bids_within_one":1.0,"tricks_over":-1.0,"aces":1.0,"aces_expected":1.0,"aces_variance":0.7058823529411765,"spades":4.0,"spades_expected":3.25,"spades_variance":1.8639705882352942,"games":1.0}}},"origin":{"kind":"club","id":"4a332af4df5ed8fb","number":0,"of":0},"bids":[],"hand_keys":["c0e9e40cdf52266375f158b6"]}','[{"rules":{"target":500,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":true,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":6,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":10,"first_hand_minimum":3,"ten_value":250,"blind_set_doubled":true,"sets_running_to_lose":2,"renege":"set"},"dealer":2,"hand_number":1,"scores":[0,0],"bags":[0,0],"deal":[["JC","6D","7D","8D","9D","QD","AD","5H","TH","4S","TS","QS","KS"],["2C","9C","AC","2D","3D","TD","2H","3H","6H","7H","JH","AH","7S"],["5C","6C","8C","4D","5D","JD","KD","4H","KH","5S","6S","8S","AS"],["3C","4C","7C","TC","QC","KC","8H","9H","QH","2S","3S","9S","JS"]],"moves":[[3,"look"],[3,"bid",3],[2,"look"],[0,"look"],[0,"bid",4],[1,"look"],[1,"bid",0],[2,"bid",4],[3,"play","QC"],[0,"play","JC"],[1,"play","9C"],[2,"play","8C"],[3,"play","7C"],[0,"play","KS"],[1,"play","AC"],[2,"play","6C"],[0,"play","QS"],[1,"play","7S"],[2,"play","AS"],[3,"play","2S"],[2,"play","8S"],[3,"play","JS"],[0,"play","TS"],[1,"play","TD"],[3,"play","KC"],[0,"play","4S"],[1,"play","2C"],[2,"play","5C"],[0,"play","TH"],[1,"play","7H"],[2,"play","KH"],[3,"play","8H"],[2,"play","6S"],[3,"play","9S"],[0,"play","5H"],[1,"play","JH"],[3,"play","TC"],[0,"play","AD"],[1,"play","AH"],[2,"play","5S"],[2,"play","4H"],[3,"play","QH"],[0,"play","QD"],[1,"play","6H"],[3,"play","3S"],[0,"play","9D"],[1,"play","2D"],[2,"play","KD"],[3,"play","4C"],[0,"play","8D"],[1,"play","3D"],[2,"play","JD"],[3,"play","3C"],[0,"play","7D"],[1,"play","2H"],[2,"play","5D"],[3,"play","9H"],[0,"play","6D"],[1,"play","3H"],[2,"play","4D"]],"lineup":{"players":["f01b57226261ae3756b93936e1c4e6b8",null,"ecfa7eb5cf455f7f9cc7c491c3f9a563",null],"levels":["expert","expert","expert","expert"],"written":[],"engines":[]},"by_others":[],"day":"2026-12-31","claimed_from":null,"copied":0,"sets":[0,0],"stock":[],"weaker":[],"sets_running":[0,0]}]',NULL);
INSERT INTO "histories" VALUES('fad270b3ee46b6631556e53b','fad270b3ee46b6631556e53b',NULL,'{"kind":"table","at":1798757989471,"hands":1,"lineup":{"players":["ecfa7eb5cf455f7f9cc7c491c3f9a563","0c49d89230696ff3c031ca5a128a4e12","f01b57226261ae3756b93936e1c4e6b8","9fb93e93b2f42ab1d60660300c454df7"],"levels":["strong","strong","strong","strong"],"written":[],"engines":[]},"warnings":[],"stamp":[205483488,72],"rules":"Tournament","scores":[82,-80],"practice":false,"in_progress":false,"parts":{"9fb93e93b2f42ab1d60660300c454df7":{"seat":3,"outcome":"lost","own_hands":[[0,3]],"counts":{"hands":1.0,"contracts":1.0,"bids":1.0,"tricks_over":-3.0,"aces":2.0,"aces_expected":1.0,"aces_variance":0.7058823529411765,"spades":2.0,"spades_expected":3.25,"spades_variance":1.8639705882352942,"games":1.0}},"0c49d89230696ff3c031ca5a128a4e12":{"seat":1,"outcome":"lost","own_hands":[[0,1]],"counts":{"hands":1.0,"contracts":1.0,"bids":1.0,"tricks_over":-2.0,"aces_expected":1.0,"aces_variance":0.7058823529411765,"spades":4.0,"spades_expected":3.25,"spades_variance":1.8639705882352942,"games":1.0}},"ecfa7eb5cf455f7f9cc7c491c3f9a563":{"seat":0,"outcome":"won","own_hands":[[0,0]],"counts":{"hands":1.0,"bags":2.0,"contracts":1.0,"contracts_made":1.0,"bids":1.0,"tricks_over":-4.0,"aces":1.0,"aces_expected":1.0,"aces_variance":0.7058823529411765,"spades":2.0,"spades_expected":3.25,"spades_variance":1.8639705882352942,"games":1.0,"wins":1.0}},"f01b57226261ae3756b93936e1c4e6b8":{"seat":2,"outcome":"won","own_hands":[[0,2]],"counts":{"hands":1.0,"bags":2.0,"contracts":1.0,"contracts_made":1.0,"bids":1.0,"tricks_over":6.0,"aces":1.0,"aces_expected":1.0,"aces_variance":0.7058823529411765,"spades":5.0,"spades_expected":3.25,"spades_variance":1.8639705882352942,"games":1.0,"wins":1.0}}},"origin":{"kind":"tournament","id":"202471fcf91402c3a891142e","number":2,"of":0},"bids":[],"hand_keys":["6f8f0ad52126713b97e6c75c"]}','[{"rules":{"target":null,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":null,"first_hand_minimum":null,"ten_value":200,"blind_set_doubled":false,"sets_running_to_lose":null,"renege":"three_tricks"},"dealer":1,"hand_number":1,"scores":[0,0],"bags":[0,0],"deal":[["5C","6C","9C","QC","9D","JD","2H","8H","TH","JH","AH","2S","6S"],["7C","KC","2D","7D","8D","3H","4H","7H","9H","3S","7S","8S","QS"],["3C","TC","QD","AD","5H","6H","QH","KH","5S","9S","TS","JS","KS"],["2C","4C","8C","JC","AC","3D","4D","5D","6D","TD","KD","4S","AS"]],"moves":[[0,"look"],[2,"look"],[1,"look"],[3,"look"],[2,"bid",4],[3,"bid",4],[0,"bid",4],[1,"bid",4],[2,"play","KH"],[3,"play","AS"],[0,"play","AH"],[1,"play","9H"],[3,"play","4S"],[0,"play","6S"],[1,"play","QS"],[2,"play","KS"],[2,"play","JS"],[3,"play","KD"],[0,"play","2S"],[1,"play","8S"],[2,"play","TS"],[3,"play","TD"],[0,"play","JH"],[1,"play","7S"],[2,"play","9S"],[3,"play","6D"],[0,"play","TH"],[1,"play","3S"],[2,"play","5S"],[3,"play","5D"],[0,"play","8H"],[1,"play","7H"],[2,"play","QH"],[3,"play","4D"],[0,"play","2H"],[1,"play","4H"],[2,"play","6H"],[3,"play","3D"],[0,"play","JD"],[1,"play","3H"],[2,"play","5H"],[3,"play","AC"],[0,"play","9D"],[1,"play","8D"],[2,"play","AD"],[3,"play","JC"],[0,"play","QC"],[1,"play","7D"],[2,"play","QD"],[3,"play","8C"],[0,"play","9C"],[1,"play","2D"],[2,"play","TC"],[3,"play","4C"],[0,"play","6C"],[1,"play","KC"],[1,"play","7C"],[2,"play","3C"],[3,"play","2C"],[0,"play","5C"]],"lineup":{"players":["ecfa7eb5cf455f7f9cc7c491c3f9a563","0c49d89230696ff3c031ca5a128a4e12","f01b57226261ae3756b93936e1c4e6b8","9fb93e93b2f42ab1d60660300c454df7"],"levels":["strong","strong","strong","strong"],"written":[],"engines":[]},"by_others":[],"day":"2026-12-31","claimed_from":null,"copied":0,"sets":[0,0],"stock":[],"weaker":[],"sets_running":[0,0]}]',NULL);
INSERT INTO "histories" VALUES('41ed858be9656d557d2fb62f','41ed858be9656d557d2fb62f',NULL,'{"kind":"table","at":1798757990222,"hands":0,"lineup":{"players":[null,null,null,null],"levels":[],"written":[],"engines":[]},"warnings":[],"stamp":[205483488,16],"rules":"House rules","scores":[0,0],"practice":false,"in_progress":true,"parts":{},"origin":null,"bids":[],"hand_keys":[]}','[]',NULL);
CREATE TABLE instance (
	cookie TEXT NOT NULL, 
	local_name TEXT NOT NULL, 
	PRIMARY KEY (cookie)
);
INSERT INTO "instance" VALUES('spades_guest_8cb0e40f','localhost');
CREATE TABLE invitations (
	id TEXT NOT NULL, 
	sender_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	place TEXT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "invitations" VALUES('01060d75109b2a4806864796','ecfa7eb5cf455f7f9cc7c491c3f9a563','f01b57226261ae3756b93936e1c4e6b8',1798757990037,'table','f9ee2b95c9afc77d9c52afaa','open');
CREATE TABLE match_queue (
	player_id TEXT NOT NULL, 
	party TEXT, 
	joined_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	game_id TEXT, 
	PRIMARY KEY (player_id)
);
CREATE TABLE meetings (
	player_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	last_at BIGINT NOT NULL, 
	as_friends INTEGER NOT NULL, 
	won_with INTEGER NOT NULL, 
	lost_with INTEGER NOT NULL, 
	won_against INTEGER NOT NULL, 
	lost_against INTEGER NOT NULL, 
	PRIMARY KEY (player_id, other_id, table_id)
)
 WITHOUT ROWID

;
INSERT INTO "meetings" VALUES('0c49d89230696ff3c031ca5a128a4e12','9fb93e93b2f42ab1d60660300c454df7','',1798757989471,0,0,1,0,0);
INSERT INTO "meetings" VALUES('0c49d89230696ff3c031ca5a128a4e12','ecfa7eb5cf455f7f9cc7c491c3f9a563','',1798757989471,0,0,0,0,1);
INSERT INTO "meetings" VALUES('0c49d89230696ff3c031ca5a128a4e12','f01b57226261ae3756b93936e1c4e6b8','',1798757989471,0,0,0,0,1);
INSERT INTO "meetings" VALUES('9fb93e93b2f42ab1d60660300c454df7','0c49d89230696ff3c031ca5a128a4e12','',1798757989471,0,0,1,0,0);
INSERT INTO "meetings" VALUES('9fb93e93b2f42ab1d60660300c454df7','ecfa7eb5cf455f7f9cc7c491c3f9a563','',1798757989471,0,0,0,0,1);
INSERT INTO "meetings" VALUES('9fb93e93b2f42ab1d60660300c454df7','f01b57226261ae3756b93936e1c4e6b8','',1798757989471,0,0,0,0,1);
INSERT INTO "meetings" VALUES('ecfa7eb5cf455f7f9cc7c491c3f9a563','0c49d89230696ff3c031ca5a128a4e12','',1798757989471,0,0,0,1,0);
INSERT INTO "meetings" VALUES('ecfa7eb5cf455f7f9cc7c491c3f9a563','9fb93e93b2f42ab1d60660300c454df7','',1798757989471,0,0,0,1,0);
INSERT INTO "meetings" VALUES('ecfa7eb5cf455f7f9cc7c491c3f9a563','f01b57226261ae3756b93936e1c4e6b8','',1798757989471,1,1,1,0,0);
INSERT INTO "meetings" VALUES('f01b57226261ae3756b93936e1c4e6b8','0c49d89230696ff3c031ca5a128a4e12','',1798757989471,0,0,0,1,0);
INSERT INTO "meetings" VALUES('f01b57226261ae3756b93936e1c4e6b8','9fb93e93b2f42ab1d60660300c454df7','',1798757989471,0,0,0,1,0);
INSERT INTO "meetings" VALUES('f01b57226261ae3756b93936e1c4e6b8','ecfa7eb5cf455f7f9cc7c491c3f9a563','',1798757989471,1,1,1,0,0);
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	seated BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, player_id)
);
INSERT INTO "members" VALUES('adffb21a4f2960db0b4eb67c','ecfa7eb5cf455f7f9cc7c491c3f9a563',1);
INSERT INTO "members" VALUES('adffb21a4f2960db0b4eb67c','f01b57226261ae3756b93936e1c4e6b8',1);
INSERT INTO "members" VALUES('fad270b3ee46b6631556e53b','9fb93e93b2f42ab1d60660300c454df7',1);
INSERT INTO "members" VALUES('fad270b3ee46b6631556e53b','0c49d89230696ff3c031ca5a128a4e12',1);
INSERT INTO "members" VALUES('fad270b3ee46b6631556e53b','ecfa7eb5cf455f7f9cc7c491c3f9a563',1);
INSERT INTO "members" VALUES('fad270b3ee46b6631556e53b','f01b57226261ae3756b93936e1c4e6b8',1);
INSERT INTO "members" VALUES('f9ee2b95c9afc77d9c52afaa','ecfa7eb5cf455f7f9cc7c491c3f9a563',1);
INSERT INTO "members" VALUES('41ed858be9656d557d2fb62f','ecfa7eb5cf455f7f9cc7c491c3f9a563',1);
INSERT INTO "members" VALUES('7599aa63c4639c48733b203d','f01b57226261ae3756b93936e1c4e6b8',1);
CREATE TABLE merges (
	old_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (old_id)
);
CREATE TABLE open_chats (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (table_id, player_id)
);
INSERT INTO "open_chats" VALUES('fad270b3ee46b6631556e53b','9fb93e93b2f42ab1d60660300c454df7');
CREATE TABLE passkey_challenges (
	device_id TEXT NOT NULL, 
	challenge_hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (device_id)
);
CREATE TABLE passkeys (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	sign_count BIGINT NOT NULL, 
	label TEXT NOT NULL, 
	added_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "passkeys" VALUES('9pQoBlFS44IIDp1iQS6NdOpgO-Ivr7V9GYIriI5HO_I','ecfa7eb5cf455f7f9cc7c491c3f9a563','pAEBAycgBiFYIPaUKAZRUuOCCA6dYkEujXTqYDviL6-1fRmCK4iORzvy',0,'A browser',1798757987772);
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
CREATE TABLE progress (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	notes TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "progress" VALUES('a09ed9519302bc4acc0e505c','ecfa7eb5cf455f7f9cc7c491c3f9a563','{"spades.lessons": "{\"finished\":[\"tricks\",\"bags\"]}", "spades.houses": "{\"houses\":[{\"name\":\"Zoë’s\",\"text\":\"standard,table_minimum=10,first_hand_minimum=3,ten_for_200=true,ten_value=250,blind_contract=6,blind_set_doubled=true,sets_running_to_lose=2,renege=set\",\"at\":1798757987138}],\"forgotten\":[]}"}');
CREATE TABLE push_keys (
	public_key TEXT NOT NULL, 
	private_key TEXT NOT NULL, 
	PRIMARY KEY (public_key)
);
INSERT INTO "push_keys" VALUES('BMG3yg6Xrv_OxSGljNXrk9HCCo_96ZsMLh_5WBiKvvank-5_azeycXMY7rkzBFT0ok0ZJY3UeikfvBZSPgo8Hic','-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQg4dlBe+DMjuFiijZC
a3wb6oW+4z4dVqnzJTCPqomo1zehRANCAATBt8oOl67/zsUhpYzV65PRwgqP/emb
DC4f+VgYir72p5Puf2s3snFzGO65MwRU9KJNGSWN1HopH7wWUj4KPB4n
-----END PRIVATE KEY-----
');
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	mu FLOAT NOT NULL, 
	sigma FLOAT NOT NULL, 
	games INTEGER NOT NULL, 
	provisional BOOLEAN NOT NULL, 
	listed BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE readings (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	seq INTEGER, 
	PRIMARY KEY (table_id, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "readings" VALUES('fad270b3ee46b6631556e53b','0c49d89230696ff3c031ca5a128a4e12',NULL);
INSERT INTO "readings" VALUES('fad270b3ee46b6631556e53b','9fb93e93b2f42ab1d60660300c454df7',NULL);
INSERT INTO "readings" VALUES('41ed858be9656d557d2fb62f','ecfa7eb5cf455f7f9cc7c491c3f9a563',NULL);
INSERT INTO "readings" VALUES('adffb21a4f2960db0b4eb67c','ecfa7eb5cf455f7f9cc7c491c3f9a563',NULL);
INSERT INTO "readings" VALUES('fad270b3ee46b6631556e53b','ecfa7eb5cf455f7f9cc7c491c3f9a563',NULL);
INSERT INTO "readings" VALUES('f9ee2b95c9afc77d9c52afaa','ecfa7eb5cf455f7f9cc7c491c3f9a563',4);
INSERT INTO "readings" VALUES('adffb21a4f2960db0b4eb67c','f01b57226261ae3756b93936e1c4e6b8',NULL);
INSERT INTO "readings" VALUES('fad270b3ee46b6631556e53b','f01b57226261ae3756b93936e1c4e6b8',NULL);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	code_hash TEXT NOT NULL, 
	added_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "recovery_codes" VALUES('ecfa7eb5cf455f7f9cc7c491c3f9a563','0542e47a423fcb973889acc55779e65c0a97370379cf92ed8825ef9d4d646f5a',1798757987787);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reported_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	note TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (player_id, reported_id, game_id)
);
INSERT INTO "reports" VALUES('9fb93e93b2f42ab1d60660300c454df7','f01b57226261ae3756b93936e1c4e6b8','fad270b3ee46b6631556e53b',1798758013281,'name','Rude','Bo');
CREATE TABLE results (
	player_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	outcome TEXT NOT NULL, 
	"before" INTEGER NOT NULL, 
	"after" INTEGER NOT NULL, 
	provisional BOOLEAN NOT NULL, 
	superseded BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id, game_id)
);
CREATE TABLE reviews (
	id TEXT NOT NULL, 
	history_id TEXT NOT NULL, 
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
CREATE TABLE scorepads (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	body TEXT NOT NULL, summary TEXT, "key" TEXT, fixture TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "scorepads" VALUES('4e59b73f8501537b0e54b575','ecfa7eb5cf455f7f9cc7c491c3f9a563',3,'playing',1798757987973,'{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":true,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":6,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":10,"first_hand_minimum":3,"ten_value":250,"blind_set_doubled":true,"sets_running_to_lose":2,"renege":"set"},"names":["Zoë","Bo","Cy","Di"],"first_dealer":0,"hands":[{"bids":[5,1,5,2],"tricks":[10,3,0,0],"reneges":[]},{"bids":[3,3,3,3],"tricks":[6,7,0,0],"reneges":[{"by":1,"to":0}]}],"corrections":[{"after_hand":2,"side":0,"points":-10,"bags":0,"note":"Table talk"}]}','206559845 {"id":"4e59b73f8501537b0e54b575","rules":"standard,blind_contract=6,blind_set_doubled=true,table_minimum=10,renege=set,ten_for_200=true,ten_value=250,sets_running_to_lose=2,first_hand_minimum=3","names":["Zoë","Bo","Cy","Di"],"sides":["Zoë & Cy","Bo & Di"],"scores":[300,-30],"hand_number":3,"winner":null,"played_at":1798757987973}','6e584d0301fa531ff73e3832',NULL);
INSERT INTO "scorepads" VALUES('079187f3eac465f1557ae792','079187f3eac465f1557ae792',1,'playing',1798757988757,'{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":null,"first_hand_minimum":null,"ten_value":200,"blind_set_doubled":false,"sets_running_to_lose":null,"renege":"three_tricks"},"names":["North","East","South","West"],"first_dealer":0,"hands":[{"bids":[3,3,3,3],"tricks":[7,6,0,0],"reneges":[]}],"corrections":[]}','206559845 {"id":"079187f3eac465f1557ae792","rules":"standard","names":["North","East","South","West"],"sides":["North & South","East & West"],"scores":[61,60],"hand_number":2,"winner":null,"played_at":1798757988757}','02f0e4fc5cd3ea62f9fad46f','db966f4f9cf6df93369b4081-5');
CREATE TABLE snapshots (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "snapshots" VALUES('adffb21a4f2960db0b4eb67c',1,'{"id":"adffb21a4f2960db0b4eb67c","kind":"friends","settings":{"rules":{"target":500,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":true,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":6,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":10,"first_hand_minimum":3,"ten_value":250,"blind_set_doubled":true,"sets_running_to_lose":2,"renege":"set"},"levels":["expert","expert","expert","expert"],"clock":0,"listed":false,"hints":false,"full_effort":false,"take_backs":true,"late_joining":true,"hosted":true,"reserved":false,"one_hand":false,"origin":{"kind":"club","id":"4a332af4df5ed8fb","number":0,"of":0},"engines":[]},"game":{"rules":{"target":500,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":true,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":6,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":10,"first_hand_minimum":3,"ten_value":250,"blind_set_doubled":true,"sets_running_to_lose":2,"renege":"set"},"dealer":2,"scores":[-80,135],"bags":[0,5],"sets":[0,0],"sets_running":[1,0],"hand_number":1,"in_play":false,"draws_left":0,"declined_blind":[],"bids":[4,0,4,3],"passes_made":0,"club_leader":null,"tricks":[{"leader":3,"cards":["QC","JC","9C","8C"],"winner":3,"players":4},{"leader":3,"cards":["7C","KS","AC","6C"],"winner":0,"players":4},{"leader":0,"cards":["QS","7S","AS","2S"],"winner":2,"players":4},{"leader":2,"cards":["8S","JS","TS","TD"],"winner":3,"players":4},{"leader":3,"cards":["KC","4S","2C","5C"],"winner":0,"players":4},{"leader":0,"cards":["TH","7H","KH","8H"],"winner":2,"players":4},{"leader":2,"cards":["6S","9S","5H","JH"],"winner":3,"players":4},{"leader":3,"cards":["TC","AD","AH","5S"],"winner":2,"players":4},{"leader":2,"cards":["4H","QH","QD","6H"],"winner":3,"players":4},{"leader":3,"cards":["3S","9D","2D","KD"],"winner":3,"players":4},{"leader":3,"cards":["4C","8D","3D","JD"],"winner":3,"players":4},{"leader":3,"cards":["3C","7D","2H","5D"],"winner":3,"players":4},{"leader":3,"cards":["9H","6D","3H","4D"],"winner":3,"players":4}],"winner":1,"misdeal":null,"deal":{"hands":[["JC","6D","7D","8D","9D","QD","AD","5H","TH","4S","TS","QS","KS"],["2C","9C","AC","2D","3D","TD","2H","3H","6H","7H","JH","AH","7S"],["5C","6C","8C","4D","5D","JD","KD","4H","KH","5S","6S","8S","AS"],["3C","4C","7C","TC","QC","KC","8H","9H","QH","2S","3S","9S","JS"]],"stock":[]},"held":[[],[],[],[]],"moves":[{"seat":3},{"seat":3,"bid":3},{"seat":2},{"seat":0},{"seat":0,"bid":4},{"seat":1},{"seat":1,"bid":0},{"seat":2,"bid":4},{"seat":3,"card":"QC"},{"seat":0,"card":"JC"},{"seat":1,"card":"9C"},{"seat":2,"card":"8C"},{"seat":3,"card":"7C"},{"seat":0,"card":"KS"},{"seat":1,"card":"AC"},{"seat":2,"card":"6C"},{"seat":0,"card":"QS"},{"seat":1,"card":"7S"},{"seat":2,"card":"AS"},{"seat":3,"card":"2S"},{"seat":2,"card":"8S"},{"seat":3,"card":"JS"},{"seat":0,"card":"TS"},{"seat":1,"card":"TD"},{"seat":3,"card":"KC"},{"seat":0,"card":"4S"},{"seat":1,"card":"2C"},{"seat":2,"card":"5C"},{"seat":0,"card":"TH"},{"seat":1,"card":"7H"},{"seat":2,"card":"KH"},{"seat":3,"card":"8H"},{"seat":2,"card":"6S"},{"seat":3,"card":"9S"},{"seat":0,"card":"5H"},{"seat":1,"card":"JH"},{"seat":3,"card":"TC"},{"seat":0,"card":"AD"},{"seat":1,"card":"AH"},{"seat":2,"card":"5S"},{"seat":2,"card":"4H"},{"seat":3,"card":"QH"},{"seat":0,"card":"QD"},{"seat":1,"card":"6H"},{"seat":3,"card":"3S"},{"seat":0,"card":"9D"},{"seat":1,"card":"2D"},{"seat":2,"card":"KD"},{"seat":3,"card":"4C"},{"seat":0,"card":"8D"},{"seat":1,"card":"3D"},{"seat":2,"card":"JD"},{"seat":3,"card":"3C"},{"seat":0,"card":"7D"},{"seat":1,"card":"2H"},{"seat":2,"card":"5D"},{"seat":3,"card":"9H"},{"seat":0,"card":"6D"},{"seat":1,"card":"3H"},{"seat":2,"card":"4D"}],"history":[{"before":{"rules":{"target":500,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":true,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":6,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":10,"first_hand_minimum":3,"ten_value":250,"blind_set_doubled":true,"sets_running_to_lose":2,"renege":"set"},"dealer":2,"scores":[0,0],"bags":[0,0],"sets":[0,0],"sets_running":[0,0],"hand_number":1,"in_play":false,"draws_left":0,"declined_blind":[],"bids":[null,null,null,null],"passes_made":0,"club_leader":null,"tricks":[],"winner":null,"misdeal":null},"deal":{"hands":[["JC","6D","7D","8D","9D","QD","AD","5H","TH","4S","TS","QS","KS"],["2C","9C","AC","2D","3D","TD","2H","3H","6H","7H","JH","AH","7S"],["5C","6C","8C","4D","5D","JD","KD","4H","KH","5S","6S","8S","AS"],["3C","4C","7C","TC","QC","KC","8H","9H","QH","2S","3S","9S","JS"]],"stock":[]},"moves":[{"seat":3},{"seat":3,"bid":3},{"seat":2},{"seat":0},{"seat":0,"bid":4},{"seat":1},{"seat":1,"bid":0},{"seat":2,"bid":4},{"seat":3,"card":"QC"},{"seat":0,"card":"JC"},{"seat":1,"card":"9C"},{"seat":2,"card":"8C"},{"seat":3,"card":"7C"},{"seat":0,"card":"KS"},{"seat":1,"card":"AC"},{"seat":2,"card":"6C"},{"seat":0,"card":"QS"},{"seat":1,"card":"7S"},{"seat":2,"card":"AS"},{"seat":3,"card":"2S"},{"seat":2,"card":"8S"},{"seat":3,"card":"JS"},{"seat":0,"card":"TS"},{"seat":1,"card":"TD"},{"seat":3,"card":"KC"},{"seat":0,"card":"4S"},{"seat":1,"card":"2C"},{"seat":2,"card":"5C"},{"seat":0,"card":"TH"},{"seat":1,"card":"7H"},{"seat":2,"card":"KH"},{"seat":3,"card":"8H"},{"seat":2,"card":"6S"},{"seat":3,"card":"9S"},{"seat":0,"card":"5H"},{"seat":1,"card":"JH"},{"seat":3,"card":"TC"},{"seat":0,"card":"AD"},{"seat":1,"card":"AH"},{"seat":2,"card":"5S"},{"seat":2,"card":"4H"},{"seat":3,"card":"QH"},{"seat":0,"card":"QD"},{"seat":1,"card":"6H"},{"seat":3,"card":"3S"},{"seat":0,"card":"9D"},{"seat":1,"card":"2D"},{"seat":2,"card":"KD"},{"seat":3,"card":"4C"},{"seat":0,"card":"8D"},{"seat":1,"card":"3D"},{"seat":2,"card":"JD"},{"seat":3,"card":"3C"},{"seat":0,"card":"7D"},{"seat":1,"card":"2H"},{"seat":2,"card":"5D"},{"seat":3,"card":"9H"},{"seat":0,"card":"6D"},{"seat":1,"card":"3H"},{"seat":2,"card":"4D"}],"claimed_from":null,"after":{"rules":{"target":500,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":true,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":6,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":10,"first_hand_minimum":3,"ten_value":250,"blind_set_doubled":true,"sets_running_to_lose":2,"renege":"set"},"dealer":2,"scores":[-80,135],"bags":[0,5],"sets":[0,0],"sets_running":[1,0],"hand_number":1,"in_play":false,"draws_left":0,"declined_blind":[],"bids":[4,0,4,3],"passes_made":0,"club_leader":null,"tricks":[{"leader":3,"cards":["QC","JC","9C","8C"],"winner":3,"players":4},{"leader":3,"cards":["7C","KS","AC","6C"],"winner":0,"players":4},{"leader":0,"cards":["QS","7S","AS","2S"],"winner":2,"players":4},{"leader":2,"cards":["8S","JS","TS","TD"],"winner":3,"players":4},{"leader":3,"cards":["KC","4S","2C","5C"],"winner":0,"players":4},{"leader":0,"cards":["TH","7H","KH","8H"],"winner":2,"players":4},{"leader":2,"cards":["6S","9S","5H","JH"],"winner":3,"players":4},{"leader":3,"cards":["TC","AD","AH","5S"],"winner":2,"players":4},{"leader":2,"cards":["4H","QH","QD","6H"],"winner":3,"players":4},{"leader":3,"cards":["3S","9D","2D","KD"],"winner":3,"players":4},{"leader":3,"cards":["4C","8D","3D","JD"],"winner":3,"players":4},{"leader":3,"cards":["3C","7D","2H","5D"],"winner":3,"players":4},{"leader":3,"cards":["9H","6D","3H","4D"],"winner":3,"players":4}],"winner":1,"misdeal":null},"sides":[{"bags":0,"contract":8,"tricks":5,"contract_points":-80,"nil_points":[],"new_bags":0,"bag_penalty":0,"bag_points":0,"bags_charged":0,"blind":false},{"bags":5,"contract":3,"tricks":8,"contract_points":30,"nil_points":[[1,100]],"new_bags":5,"bag_penalty":0,"bag_points":5,"bags_charged":0,"blind":false}]}]},"opened_at":1798757988051,"updated_at":1798757988548,"players":["f01b57226261ae3756b93936e1c4e6b8",null,"ecfa7eb5cf455f7f9cc7c491c3f9a563",null],"seq":69,"practice":false,"started":true,"abandoned":false,"closed":false,"rematch":null,"series":{"players":[],"wins":[]},"host":"ecfa7eb5cf455f7f9cc7c491c3f9a563","opener":"ecfa7eb5cf455f7f9cc7c491c3f9a563","entrants":["f01b57226261ae3756b93936e1c4e6b8",null,"ecfa7eb5cf455f7f9cc7c491c3f9a563",null],"arrivals":["ecfa7eb5cf455f7f9cc7c491c3f9a563","f01b57226261ae3756b93936e1c4e6b8"],"gave_up":[],"stand_ins":{},"seats_held":{"f01b57226261ae3756b93936e1c4e6b8":0,"ecfa7eb5cf455f7f9cc7c491c3f9a563":2},"removed":[],"listed_at":null,"latecomers":{},"requests":[],"hands_played":1,"redeals":0,"results":[{"number":1,"players":["f01b57226261ae3756b93936e1c4e6b8",null,"ecfa7eb5cf455f7f9cc7c491c3f9a563",null],"bids":[4,0,4,3],"tricks":[2,0,3,8],"sides":[{"bags":0,"contract":8,"tricks":5,"contract_points":-80,"nil_points":[],"new_bags":0,"bag_penalty":0,"bag_points":0,"bags_charged":0,"blind":false},{"bags":5,"contract":3,"tricks":8,"contract_points":30,"nil_points":[[1,100]],"new_bags":5,"bag_penalty":0,"bag_points":5,"bags_charged":0,"blind":false}],"scores":[-80,135]}],"decision":56,"answers":[{"seat":3,"bid":3,"by":null,"weaker":null,"remark":null},{"seat":0,"bid":4,"by":"f01b57226261ae3756b93936e1c4e6b8","weaker":null,"remark":null},{"seat":1,"bid":0,"by":null,"weaker":null,"remark":null},{"seat":2,"bid":4,"by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","weaker":null,"remark":null},{"seat":3,"card":"QC","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"JC","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"9C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"8C","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"7C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"KS","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"AC","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"6C","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"QS","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"7S","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"AS","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"2S","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"8S","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"JS","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"TS","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"TD","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"KC","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"4S","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"2C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"5C","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"TH","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"7H","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"KH","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"8H","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"6S","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"9S","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"5H","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"JH","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"TC","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"AD","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"AH","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"5S","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"4H","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"QH","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"QD","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"6H","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"3S","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"9D","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"2D","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"KD","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"4C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"8D","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"3D","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"JD","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"3C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"7D","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"2H","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"5D","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"9H","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"6D","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"3H","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"4D","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}],"casual_stood_in":[],"hurried":[],"remarks":[],"turn_began":1798757988548,"ready":[],"deal_by":null,"next_seal":null,"current_seal":null,"revealed_seal":{"secret":"ad2b37ec235c7c003eb72c60dcc3eb0a41443ac70e20e4fa38d8af01e4fa6d17","entropy":["3733aa29b958ce66c975a531fb6b5db4","","d379bed0e8a48faf96cb909079b5d14a",""]},"revealed_deal":{"number":1,"hand_number":1,"cards":{"hands":[["JC","6D","7D","8D","9D","QD","AD","5H","TH","4S","TS","QS","KS"],["2C","9C","AC","2D","3D","TD","2H","3H","6H","7H","JH","AH","7S"],["5C","6C","8C","4D","5D","JD","KD","4H","KH","5S","6S","8S","AS"],["3C","4C","7C","TC","QC","KC","8H","9H","QH","2S","3S","9S","JS"]],"stock":[]}}}');
INSERT INTO "snapshots" VALUES('fad270b3ee46b6631556e53b',1,'{"id":"fad270b3ee46b6631556e53b","kind":"friends","settings":{"rules":{"target":null,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":null,"first_hand_minimum":null,"ten_value":200,"blind_set_doubled":false,"sets_running_to_lose":null,"renege":"three_tricks"},"levels":["strong","strong","strong","strong"],"clock":45,"listed":false,"hints":false,"full_effort":true,"take_backs":false,"late_joining":false,"hosted":false,"reserved":true,"one_hand":false,"origin":{"kind":"tournament","id":"202471fcf91402c3a891142e","number":2,"of":0},"engines":[]},"game":{"rules":{"target":null,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":null,"first_hand_minimum":null,"ten_value":200,"blind_set_doubled":false,"sets_running_to_lose":null,"renege":"three_tricks"},"dealer":1,"scores":[82,-80],"bags":[2,0],"sets":[0,0],"sets_running":[0,0],"hand_number":1,"in_play":false,"draws_left":0,"declined_blind":[],"bids":[4,4,4,4],"passes_made":0,"club_leader":null,"tricks":[{"leader":2,"cards":["KH","AS","AH","9H"],"winner":3,"players":4},{"leader":3,"cards":["4S","6S","QS","KS"],"winner":2,"players":4},{"leader":2,"cards":["JS","KD","2S","8S"],"winner":2,"players":4},{"leader":2,"cards":["TS","TD","JH","7S"],"winner":2,"players":4},{"leader":2,"cards":["9S","6D","TH","3S"],"winner":2,"players":4},{"leader":2,"cards":["5S","5D","8H","7H"],"winner":2,"players":4},{"leader":2,"cards":["QH","4D","2H","4H"],"winner":2,"players":4},{"leader":2,"cards":["6H","3D","JD","3H"],"winner":2,"players":4},{"leader":2,"cards":["5H","AC","9D","8D"],"winner":2,"players":4},{"leader":2,"cards":["AD","JC","QC","7D"],"winner":2,"players":4},{"leader":2,"cards":["QD","8C","9C","2D"],"winner":2,"players":4},{"leader":2,"cards":["TC","4C","6C","KC"],"winner":1,"players":4},{"leader":1,"cards":["7C","3C","2C","5C"],"winner":1,"players":4}],"winner":0,"misdeal":null,"deal":{"hands":[["5C","6C","9C","QC","9D","JD","2H","8H","TH","JH","AH","2S","6S"],["7C","KC","2D","7D","8D","3H","4H","7H","9H","3S","7S","8S","QS"],["3C","TC","QD","AD","5H","6H","QH","KH","5S","9S","TS","JS","KS"],["2C","4C","8C","JC","AC","3D","4D","5D","6D","TD","KD","4S","AS"]],"stock":[]},"held":[[],[],[],[]],"moves":[{"seat":0},{"seat":2},{"seat":1},{"seat":3},{"seat":2,"bid":4},{"seat":3,"bid":4},{"seat":0,"bid":4},{"seat":1,"bid":4},{"seat":2,"card":"KH"},{"seat":3,"card":"AS"},{"seat":0,"card":"AH"},{"seat":1,"card":"9H"},{"seat":3,"card":"4S"},{"seat":0,"card":"6S"},{"seat":1,"card":"QS"},{"seat":2,"card":"KS"},{"seat":2,"card":"JS"},{"seat":3,"card":"KD"},{"seat":0,"card":"2S"},{"seat":1,"card":"8S"},{"seat":2,"card":"TS"},{"seat":3,"card":"TD"},{"seat":0,"card":"JH"},{"seat":1,"card":"7S"},{"seat":2,"card":"9S"},{"seat":3,"card":"6D"},{"seat":0,"card":"TH"},{"seat":1,"card":"3S"},{"seat":2,"card":"5S"},{"seat":3,"card":"5D"},{"seat":0,"card":"8H"},{"seat":1,"card":"7H"},{"seat":2,"card":"QH"},{"seat":3,"card":"4D"},{"seat":0,"card":"2H"},{"seat":1,"card":"4H"},{"seat":2,"card":"6H"},{"seat":3,"card":"3D"},{"seat":0,"card":"JD"},{"seat":1,"card":"3H"},{"seat":2,"card":"5H"},{"seat":3,"card":"AC"},{"seat":0,"card":"9D"},{"seat":1,"card":"8D"},{"seat":2,"card":"AD"},{"seat":3,"card":"JC"},{"seat":0,"card":"QC"},{"seat":1,"card":"7D"},{"seat":2,"card":"QD"},{"seat":3,"card":"8C"},{"seat":0,"card":"9C"},{"seat":1,"card":"2D"},{"seat":2,"card":"TC"},{"seat":3,"card":"4C"},{"seat":0,"card":"6C"},{"seat":1,"card":"KC"},{"seat":1,"card":"7C"},{"seat":2,"card":"3C"},{"seat":3,"card":"2C"},{"seat":0,"card":"5C"}],"history":[{"before":{"rules":{"target":null,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":null,"first_hand_minimum":null,"ten_value":200,"blind_set_doubled":false,"sets_running_to_lose":null,"renege":"three_tricks"},"dealer":1,"scores":[0,0],"bags":[0,0],"sets":[0,0],"sets_running":[0,0],"hand_number":1,"in_play":false,"draws_left":0,"declined_blind":[],"bids":[null,null,null,null],"passes_made":0,"club_leader":null,"tricks":[],"winner":null,"misdeal":null},"deal":{"hands":[["5C","6C","9C","QC","9D","JD","2H","8H","TH","JH","AH","2S","6S"],["7C","KC","2D","7D","8D","3H","4H","7H","9H","3S","7S","8S","QS"],["3C","TC","QD","AD","5H","6H","QH","KH","5S","9S","TS","JS","KS"],["2C","4C","8C","JC","AC","3D","4D","5D","6D","TD","KD","4S","AS"]],"stock":[]},"moves":[{"seat":0},{"seat":2},{"seat":1},{"seat":3},{"seat":2,"bid":4},{"seat":3,"bid":4},{"seat":0,"bid":4},{"seat":1,"bid":4},{"seat":2,"card":"KH"},{"seat":3,"card":"AS"},{"seat":0,"card":"AH"},{"seat":1,"card":"9H"},{"seat":3,"card":"4S"},{"seat":0,"card":"6S"},{"seat":1,"card":"QS"},{"seat":2,"card":"KS"},{"seat":2,"card":"JS"},{"seat":3,"card":"KD"},{"seat":0,"card":"2S"},{"seat":1,"card":"8S"},{"seat":2,"card":"TS"},{"seat":3,"card":"TD"},{"seat":0,"card":"JH"},{"seat":1,"card":"7S"},{"seat":2,"card":"9S"},{"seat":3,"card":"6D"},{"seat":0,"card":"TH"},{"seat":1,"card":"3S"},{"seat":2,"card":"5S"},{"seat":3,"card":"5D"},{"seat":0,"card":"8H"},{"seat":1,"card":"7H"},{"seat":2,"card":"QH"},{"seat":3,"card":"4D"},{"seat":0,"card":"2H"},{"seat":1,"card":"4H"},{"seat":2,"card":"6H"},{"seat":3,"card":"3D"},{"seat":0,"card":"JD"},{"seat":1,"card":"3H"},{"seat":2,"card":"5H"},{"seat":3,"card":"AC"},{"seat":0,"card":"9D"},{"seat":1,"card":"8D"},{"seat":2,"card":"AD"},{"seat":3,"card":"JC"},{"seat":0,"card":"QC"},{"seat":1,"card":"7D"},{"seat":2,"card":"QD"},{"seat":3,"card":"8C"},{"seat":0,"card":"9C"},{"seat":1,"card":"2D"},{"seat":2,"card":"TC"},{"seat":3,"card":"4C"},{"seat":0,"card":"6C"},{"seat":1,"card":"KC"},{"seat":1,"card":"7C"},{"seat":2,"card":"3C"},{"seat":3,"card":"2C"},{"seat":0,"card":"5C"}],"claimed_from":null,"after":{"rules":{"target":null,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":null,"first_hand_minimum":null,"ten_value":200,"blind_set_doubled":false,"sets_running_to_lose":null,"renege":"three_tricks"},"dealer":1,"scores":[82,-80],"bags":[2,0],"sets":[0,0],"sets_running":[0,0],"hand_number":1,"in_play":false,"draws_left":0,"declined_blind":[],"bids":[4,4,4,4],"passes_made":0,"club_leader":null,"tricks":[{"leader":2,"cards":["KH","AS","AH","9H"],"winner":3,"players":4},{"leader":3,"cards":["4S","6S","QS","KS"],"winner":2,"players":4},{"leader":2,"cards":["JS","KD","2S","8S"],"winner":2,"players":4},{"leader":2,"cards":["TS","TD","JH","7S"],"winner":2,"players":4},{"leader":2,"cards":["9S","6D","TH","3S"],"winner":2,"players":4},{"leader":2,"cards":["5S","5D","8H","7H"],"winner":2,"players":4},{"leader":2,"cards":["QH","4D","2H","4H"],"winner":2,"players":4},{"leader":2,"cards":["6H","3D","JD","3H"],"winner":2,"players":4},{"leader":2,"cards":["5H","AC","9D","8D"],"winner":2,"players":4},{"leader":2,"cards":["AD","JC","QC","7D"],"winner":2,"players":4},{"leader":2,"cards":["QD","8C","9C","2D"],"winner":2,"players":4},{"leader":2,"cards":["TC","4C","6C","KC"],"winner":1,"players":4},{"leader":1,"cards":["7C","3C","2C","5C"],"winner":1,"players":4}],"winner":0,"misdeal":null},"sides":[{"bags":2,"contract":8,"tricks":10,"contract_points":80,"nil_points":[],"new_bags":2,"bag_penalty":0,"bag_points":2,"bags_charged":0,"blind":false},{"bags":0,"contract":8,"tricks":3,"contract_points":-80,"nil_points":[],"new_bags":0,"bag_penalty":0,"bag_points":0,"bags_charged":0,"blind":false}]}]},"opened_at":1798757988865,"updated_at":1798757989471,"players":["ecfa7eb5cf455f7f9cc7c491c3f9a563","0c49d89230696ff3c031ca5a128a4e12","f01b57226261ae3756b93936e1c4e6b8","9fb93e93b2f42ab1d60660300c454df7"],"seq":72,"practice":false,"started":true,"abandoned":false,"closed":false,"rematch":null,"series":{"players":[],"wins":[]},"host":null,"opener":null,"entrants":["ecfa7eb5cf455f7f9cc7c491c3f9a563","0c49d89230696ff3c031ca5a128a4e12","f01b57226261ae3756b93936e1c4e6b8","9fb93e93b2f42ab1d60660300c454df7"],"arrivals":["ecfa7eb5cf455f7f9cc7c491c3f9a563","0c49d89230696ff3c031ca5a128a4e12","f01b57226261ae3756b93936e1c4e6b8","9fb93e93b2f42ab1d60660300c454df7"],"gave_up":[],"stand_ins":{},"seats_held":{"ecfa7eb5cf455f7f9cc7c491c3f9a563":0,"0c49d89230696ff3c031ca5a128a4e12":1,"f01b57226261ae3756b93936e1c4e6b8":2,"9fb93e93b2f42ab1d60660300c454df7":3},"removed":[],"listed_at":null,"latecomers":{},"requests":[],"hands_played":1,"redeals":0,"results":[{"number":1,"players":["ecfa7eb5cf455f7f9cc7c491c3f9a563","0c49d89230696ff3c031ca5a128a4e12","f01b57226261ae3756b93936e1c4e6b8","9fb93e93b2f42ab1d60660300c454df7"],"bids":[4,4,4,4],"tricks":[0,2,10,1],"sides":[{"bags":2,"contract":8,"tricks":10,"contract_points":80,"nil_points":[],"new_bags":2,"bag_penalty":0,"bag_points":2,"bags_charged":0,"blind":false},{"bags":0,"contract":8,"tricks":3,"contract_points":-80,"nil_points":[],"new_bags":0,"bag_penalty":0,"bag_points":0,"bags_charged":0,"blind":false}],"scores":[82,-80]}],"decision":56,"answers":[{"seat":2,"bid":4,"by":"f01b57226261ae3756b93936e1c4e6b8","weaker":null,"remark":null},{"seat":3,"bid":4,"by":"9fb93e93b2f42ab1d60660300c454df7","weaker":null,"remark":null},{"seat":0,"bid":4,"by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","weaker":null,"remark":null},{"seat":1,"bid":4,"by":"0c49d89230696ff3c031ca5a128a4e12","weaker":null,"remark":null},{"seat":2,"card":"KH","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"AS","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"AH","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"9H","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"4S","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"6S","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"QS","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"KS","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"JS","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"KD","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"2S","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"8S","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"TS","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"TD","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"JH","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"7S","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"9S","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"6D","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"TH","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"3S","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"5S","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"5D","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"8H","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"7H","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"QH","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"4D","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"2H","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"4H","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"6H","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"3D","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"JD","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"3H","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"5H","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"AC","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"9D","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"8D","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"AD","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"JC","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"QC","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"7D","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"QD","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"8C","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"9C","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"2D","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"TC","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"4C","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"6C","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"KC","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"7C","by":"0c49d89230696ff3c031ca5a128a4e12","claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"3C","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"2C","by":"9fb93e93b2f42ab1d60660300c454df7","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"5C","by":"ecfa7eb5cf455f7f9cc7c491c3f9a563","claimed_by":null,"weaker":null,"remark":null}],"casual_stood_in":[],"hurried":[],"remarks":[],"turn_began":1798757989471,"ready":[],"deal_by":null,"next_seal":null,"current_seal":null,"revealed_seal":{"secret":"be32e9505ce119eb372ceeb92675603ba70d65e5c3c04d065d267ae05742f346","entropy":["99e339cd799c6ad2e5c2ad37e7582887","04743e7f0020456a3df751eee5397390","9f2743c1b5d4498e4eeb3604f8f8d88c","d1acbcbcaa4370a17944026f24dc4e51"]},"revealed_deal":{"number":1,"hand_number":1,"cards":{"hands":[["5C","6C","9C","QC","9D","JD","2H","8H","TH","JH","AH","2S","6S"],["7C","KC","2D","7D","8D","3H","4H","7H","9H","3S","7S","8S","QS"],["3C","TC","QD","AD","5H","6H","QH","KH","5S","9S","TS","JS","KS"],["2C","4C","8C","JC","AC","3D","4D","5D","6D","TD","KD","4S","AS"]],"stock":[]}}}');
CREATE TABLE subscriptions (
	device_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	used_at BIGINT NOT NULL, 
	PRIMARY KEY (device_id)
);
INSERT INTO "subscriptions" VALUES('ecfa7eb5cf455f7f9cc7c491c3f9a563','ecfa7eb5cf455f7f9cc7c491c3f9a563','https://fcm.googleapis.com/fcm/send/sample','BKLQEgt_gkSE6EGBA2iiqiADgNpqBiAna2VyK4UllEaXQRe6AJ7PLAamoooycoGrV1cd5syjxKaySd8Kc0X1aTE','g2uz8uiO9XkP5cjZ7sjtSQ',1798757990356);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	status TEXT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	opened_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	due_at BIGINT, 
	opened_by TEXT, 
	opened_from TEXT, to_rate BOOLEAN, review_id TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('adffb21a4f2960db0b4eb67c','friends','over',0,1798757988051,1798757988051,NULL,'ecfa7eb5cf455f7f9cc7c491c3f9a563','127.0.0.1',NULL,'b1cccd43dca687066e631e14');
INSERT INTO "tables" VALUES('fad270b3ee46b6631556e53b','friends','over',0,1798757988865,1798757988865,NULL,NULL,NULL,NULL,'0789a613cd4899c896263e6d');
INSERT INTO "tables" VALUES('f9ee2b95c9afc77d9c52afaa','friends','waiting',0,1798757989822,1798757989822,NULL,'ecfa7eb5cf455f7f9cc7c491c3f9a563','127.0.0.1',NULL,'f70e66b7662a5b577f74c405');
INSERT INTO "tables" VALUES('41ed858be9656d557d2fb62f','bots','playing',0,1798757990222,1798757990222,NULL,'ecfa7eb5cf455f7f9cc7c491c3f9a563','127.0.0.1',NULL,'06ebc7c97cff564942e8f3f0');
INSERT INTO "tables" VALUES('7599aa63c4639c48733b203d','friends','waiting',0,1798758013188,1798758013188,NULL,'f01b57226261ae3756b93936e1c4e6b8','127.0.0.1',NULL,'d0c3a9a64110908a8b260b29');
CREATE TABLE tournament_events (
	tournament_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	person INTEGER, 
	"key" TEXT, 
	body TEXT NOT NULL, 
	PRIMARY KEY (tournament_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "tournament_events" VALUES('202471fcf91402c3a891142e',0,1798757988778,1,NULL,'{"type":"Planned","plan":{"venue":"online","partners":"changing","rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":null,"first_hand_minimum":null,"ten_value":200,"blind_set_doubled":false,"sets_running_to_lose":null,"renege":"three_tricks"},"absence":"stand_in","open":true,"stages":[]}}');
INSERT INTO "tournament_events" VALUES('202471fcf91402c3a891142e',1,1798757988778,1,NULL,'{"type":"Appointed","person":1}');
INSERT INTO "tournament_events" VALUES('202471fcf91402c3a891142e',2,1798757988796,1,'bd7735227d632e8beabd2ce5','{"type":"Planned","plan":{"venue":"online","partners":"changing","rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":null,"first_hand_minimum":null,"ten_value":200,"blind_set_doubled":false,"sets_running_to_lose":null,"renege":"three_tricks"},"absence":"stand_in","open":true,"stages":[{"format":"swiss","length":{"target":null,"hands":1,"minutes":null},"rounds":2,"top":null,"final":null}]}}');
INSERT INTO "tournament_events" VALUES('202471fcf91402c3a891142e',3,1798757988812,2,'39db99791d0864ae85289862','{"type":"Entered","members":[2],"lot":111800462780532}');
INSERT INTO "tournament_events" VALUES('202471fcf91402c3a891142e',4,1798757988824,3,'e6863ea4deffd1718d678029','{"type":"Entered","members":[3],"lot":24960318248189}');
INSERT INTO "tournament_events" VALUES('202471fcf91402c3a891142e',5,1798757988836,1,'ac2fafe6aa7ab479c4e086cc','{"type":"Entered","members":[4],"lot":211629312178797}');
INSERT INTO "tournament_events" VALUES('202471fcf91402c3a891142e',6,1798757988847,5,'b11af067fe79aa09045c645f','{"type":"Entered","members":[5],"lot":259766837738217}');
INSERT INTO "tournament_events" VALUES('202471fcf91402c3a891142e',7,1798757988857,1,'ad233b497881d60eb5b2ab98','{"type":"RoundDrawn","id":1,"stage":0,"length":{"target":null,"hands":1,"minutes":null},"games":[{"id":2,"table":1,"kind":"online","sides":[[2,3],[4,5]],"match":""}]}');
INSERT INTO "tournament_events" VALUES('202471fcf91402c3a891142e',8,1798757988872,NULL,NULL,'{"type":"TableMoved","game":2,"status":"waiting"}');
INSERT INTO "tournament_events" VALUES('202471fcf91402c3a891142e',9,1798757988891,NULL,NULL,'{"type":"TableMoved","game":2,"status":"playing"}');
INSERT INTO "tournament_events" VALUES('202471fcf91402c3a891142e',10,1798757989477,NULL,NULL,'{"type":"Settled","game":2,"result":{"scores":[82,-80],"winner":0}}');
INSERT INTO "tournament_events" VALUES('202471fcf91402c3a891142e',11,1798757989477,NULL,NULL,'{"type":"TableMoved","game":2,"status":"closed"}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',0,1798757988587,1,NULL,'{"type":"Planned","plan":{"venue":"cards","partners":"fixed","rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":null,"first_hand_minimum":null,"ten_value":200,"blind_set_doubled":false,"sets_running_to_lose":null,"renege":"three_tricks"},"absence":"stand_in","open":true,"stages":[]}}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',1,1798757988587,1,NULL,'{"type":"Appointed","person":1}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',2,1798757988638,1,'4b46d5d20e7694eaa30c50a4','{"type":"Planned","plan":{"venue":"cards","partners":"fixed","rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H","table_minimum":null,"first_hand_minimum":null,"ten_value":200,"blind_set_doubled":false,"sets_running_to_lose":null,"renege":"three_tricks"},"absence":"stand_in","open":true,"stages":[{"format":"swiss","length":{"target":300,"hands":null,"minutes":35},"rounds":1,"top":null,"final":null},{"format":"knockout","length":{"target":null,"hands":null,"minutes":null},"rounds":null,"top":2,"final":null}]}}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',3,1798757988660,2,'af335d20653ea55974e70ce7','{"type":"Entered","members":[2,3],"lot":8180453159728}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',4,1798757988676,4,'da380777318f533a8293ebcc','{"type":"Entered","members":[4,5],"lot":100396050765048}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',5,1798757988686,1,'3dd643a9ad683031e1baf76a','{"type":"Entered","members":[6,7],"lot":7598859679540}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',6,1798757988686,1,'3dd643a9ad683031e1baf76a','{"type":"Entered","members":[8,9],"lot":121754363337076}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',7,1798757988694,1,'f44722737ca7817e5be93ed6','{"type":"RoundDrawn","id":1,"stage":0,"length":{"target":300,"hands":null,"minutes":35},"games":[{"id":2,"table":1,"kind":"cards","sides":[[2],[6]],"match":""},{"id":3,"table":2,"kind":"cards","sides":[[4],[8]],"match":""}]}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',8,1798757988719,1,'463841a273301d5ac605afb2','{"type":"Settled","game":2,"result":{"scores":[120,310],"winner":1}}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',9,1798757988726,1,'f8e738bc87975add8e8eae46','{"type":"Settled","game":2,"result":{"scores":[310,120],"winner":0}}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',10,1798757988734,1,'225685126719cf01a129c104','{"type":"Settled","game":3,"result":{"scores":[310,210],"winner":0}}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',11,1798757988742,1,'1273b0ba79443f0175c11fe7','{"type":"Seeded","seeds":[2,4]}');
INSERT INTO "tournament_events" VALUES('db966f4f9cf6df93369b4081',12,1798757988742,1,'1273b0ba79443f0175c11fe7','{"type":"RoundDrawn","id":4,"stage":1,"length":{"target":null,"hands":null,"minutes":null},"games":[{"id":5,"table":1,"kind":"cards","sides":[[2],[4]],"match":"winners 1.0"}]}');
CREATE TABLE tournament_people (
	tournament_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	player_id TEXT, 
	team TEXT NOT NULL, 
	PRIMARY KEY (tournament_id, number)
);
INSERT INTO "tournament_people" VALUES('db966f4f9cf6df93369b4081',1,'Zoë','ecfa7eb5cf455f7f9cc7c491c3f9a563','');
INSERT INTO "tournament_people" VALUES('db966f4f9cf6df93369b4081',2,'Bo','f01b57226261ae3756b93936e1c4e6b8','Aces');
INSERT INTO "tournament_people" VALUES('db966f4f9cf6df93369b4081',3,'Uncle Joe',NULL,'');
INSERT INTO "tournament_people" VALUES('db966f4f9cf6df93369b4081',4,'Cy','0c49d89230696ff3c031ca5a128a4e12','');
INSERT INTO "tournament_people" VALUES('db966f4f9cf6df93369b4081',5,'Flo',NULL,'');
INSERT INTO "tournament_people" VALUES('db966f4f9cf6df93369b4081',6,'Gus',NULL,'');
INSERT INTO "tournament_people" VALUES('db966f4f9cf6df93369b4081',7,'Hal',NULL,'');
INSERT INTO "tournament_people" VALUES('db966f4f9cf6df93369b4081',8,'Ida',NULL,'');
INSERT INTO "tournament_people" VALUES('db966f4f9cf6df93369b4081',9,'Jo',NULL,'');
INSERT INTO "tournament_people" VALUES('202471fcf91402c3a891142e',1,'Cy','0c49d89230696ff3c031ca5a128a4e12','');
INSERT INTO "tournament_people" VALUES('202471fcf91402c3a891142e',2,'Zoë','ecfa7eb5cf455f7f9cc7c491c3f9a563','');
INSERT INTO "tournament_people" VALUES('202471fcf91402c3a891142e',3,'Bo','f01b57226261ae3756b93936e1c4e6b8','');
INSERT INTO "tournament_people" VALUES('202471fcf91402c3a891142e',4,'Cy','0c49d89230696ff3c031ca5a128a4e12','');
INSERT INTO "tournament_people" VALUES('202471fcf91402c3a891142e',5,'Di','9fb93e93b2f42ab1d60660300c454df7','');
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	club_id TEXT, 
	version INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	status TEXT NOT NULL, 
	line TEXT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	due_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('db966f4f9cf6df93369b4081','4216555add3833aeedcb29db','4a332af4df5ed8fb',10,'Winter Cup','playing','Final',1798757988742,NULL);
INSERT INTO "tournaments" VALUES('202471fcf91402c3a891142e','343ddf31a621dabe9e78fe93',NULL,10,'Online night','playing','Round 1 of 2',1798757989477,NULL);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_opened_from ON tables (opened_from);
CREATE INDEX ix_tables_opened_by ON tables (opened_by);
CREATE INDEX ix_members_player_id ON members (player_id);
CREATE INDEX ix_chat_table ON chat (table_id, id);
CREATE INDEX ix_chat_player_id ON chat (player_id);
CREATE INDEX ix_reviews_turn ON reviews (turn);
CREATE INDEX ix_reviews_table_id ON reviews (table_id);
CREATE INDEX ix_reviews_asked_by ON reviews (asked_by);
CREATE INDEX ix_reviews_history_id ON reviews (history_id);
CREATE INDEX ix_histories_table_id ON histories (table_id);
CREATE INDEX ix_histories_owner ON histories (owner);
CREATE INDEX ix_board_sets_owner ON board_sets (owner);
CREATE INDEX ix_board_moves_at ON board_moves (at);
CREATE INDEX ix_board_entries_player_id ON board_entries (player_id);
CREATE INDEX ix_board_results_player_id ON board_results (player_id);
CREATE INDEX ix_board_results_history_id ON board_results (history_id);
CREATE INDEX ix_board_results_score ON board_results (set_id, number, ranked, score, bid, player_id);
CREATE INDEX ix_tables_to_rate ON tables (to_rate);
CREATE INDEX ix_devices_changed_at ON devices (changed_at);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX ix_device_links_player_id ON device_links (player_id);
CREATE INDEX ix_recovery_codes_code_hash ON recovery_codes (code_hash);
CREATE INDEX ix_passkeys_player_id ON passkeys (player_id);
CREATE INDEX ix_ratings_leaders ON ratings (listed, provisional, mu);
CREATE INDEX ix_match_queue_game_id ON match_queue (game_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_reports_reported_id ON reports (reported_id);
CREATE INDEX ix_open_chats_player_id ON open_chats (player_id);
CREATE INDEX ix_guests_checked_at ON guests (checked_at);
CREATE INDEX ix_histories_unclaimed_since ON histories (unclaimed_since);
CREATE INDEX ix_chat_at ON chat (at);
CREATE INDEX ix_tables_opened_at ON tables (opened_at);
CREATE INDEX ix_tables_waiting ON tables (id) WHERE status = 'waiting';
CREATE INDEX ix_tables_listed ON tables (id) WHERE listed = true;
CREATE INDEX ix_scorepads_updated_at ON scorepads (updated_at);
CREATE INDEX ix_scorepads_player_id ON scorepads (player_id);
CREATE INDEX ix_scorepads_status ON scorepads (status);
CREATE INDEX ix_tables_review_id ON tables (review_id);
CREATE INDEX ix_guests_banned_at ON guests (banned_at);
CREATE UNIQUE INDEX ix_chat_key ON chat ("key");
CREATE INDEX ix_progress_player_id ON progress (player_id);
CREATE INDEX ix_readings_player ON readings (player_id, seq);
CREATE INDEX ix_meetings_other_id ON meetings (other_id);
CREATE INDEX ix_meetings_table_id ON meetings (table_id);
CREATE INDEX ix_meetings_last_at ON meetings (last_at);
CREATE INDEX ix_choices_other_id ON choices (other_id);
CREATE INDEX ix_invitations_at ON invitations (at);
CREATE INDEX ix_invitations_player_id ON invitations (player_id);
CREATE INDEX ix_invitations_sender_id ON invitations (sender_id);
CREATE INDEX ix_subscriptions_player_id ON subscriptions (player_id);
CREATE INDEX ix_subscriptions_used_at ON subscriptions (used_at);
CREATE INDEX ix_tournaments_due_at ON tournaments (due_at);
CREATE INDEX ix_tournaments_updated_at ON tournaments (updated_at);
CREATE INDEX ix_tournaments_club_id ON tournaments (club_id);
CREATE INDEX ix_tournament_events_key ON tournament_events ("key");
CREATE INDEX ix_tournament_people_player_id ON tournament_people (player_id);
CREATE INDEX ix_scorepads_fixture ON scorepads (fixture);
CREATE INDEX ix_codes_expires_at ON codes (expires_at);
CREATE UNIQUE INDEX ix_codes_path ON codes (path);
CREATE INDEX ix_clubs_used_at ON clubs (used_at);
CREATE INDEX ix_club_members_player_id ON club_members (player_id);
CREATE INDEX ix_club_tables_club_id ON club_tables (club_id);
CREATE INDEX ix_club_results_club ON club_results (club_id, at);
CREATE INDEX ix_club_results_player_id ON club_results (player_id);
CREATE INDEX ix_club_nights_club_id ON club_nights (club_id);
CREATE INDEX ix_club_nights_ends_at ON club_nights (ends_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('chat',1);
COMMIT;
