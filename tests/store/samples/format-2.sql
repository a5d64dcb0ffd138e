-- Written by the second release, and never to be edited. format-2.json is what it showed.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE blocks (
	player_id TEXT NOT NULL, 
	blocked_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, blocked_id)
);
INSERT INTO "blocks" VALUES('f01b57226261ae3756b93936e1c4e6b8','66d34fba71f8f450f7e45598853e53bf');
CREATE TABLE board_cards (
	"key" TEXT NOT NULL, 
	set_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "board_cards" VALUES('09f8828221e72b9eca84755d','6909c799834d5c65c7d85acf',1);
INSERT INTO "board_cards" VALUES('784c276c82740d4d374539c0','6909c799834d5c65c7d85acf',2);
INSERT INTO "board_cards" VALUES('efae6bac896c2bd169a7d639','6909c799834d5c65c7d85acf',3);
INSERT INTO "board_cards" VALUES('9b90aae6453d643e7d81a008','6909c799834d5c65c7d85acf',4);
INSERT INTO "board_cards" VALUES('a586edbf7154f213913f156a','6909c799834d5c65c7d85acf',5);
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
INSERT INTO "board_entries" VALUES('6909c799834d5c65c7d85acf','66d34fba71f8f450f7e45598853e53bf',1,1798578768800,'-110,9999,9999,9999,9999');
INSERT INTO "board_entries" VALUES('6909c799834d5c65c7d85acf','beginner',1,1798578773216,'-100,9999,9999,9999,9999');
INSERT INTO "board_entries" VALUES('6909c799834d5c65c7d85acf','casual',1,1798578772389,'-30,9999,9999,9999,9999');
INSERT INTO "board_entries" VALUES('6909c799834d5c65c7d85acf','expert',1,1798578770669,'-30,9999,9999,9999,9999');
INSERT INTO "board_entries" VALUES('6909c799834d5c65c7d85acf','strong',1,1798578771469,'-30,9999,9999,9999,9999');
CREATE TABLE board_moves (
	position TEXT NOT NULL, 
	move TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (position)
)
 WITHOUT ROWID

;
INSERT INTO "board_moves" VALUES('0028d6b8498902e272975452','7D ',1798578770904);
INSERT INTO "board_moves" VALUES('06a16f39a723d51f13bdd5eb','AC ',1798578772531);
INSERT INTO "board_moves" VALUES('0ac144ee2006dd7bdc656014','9D ',1798578773209);
INSERT INTO "board_moves" VALUES('0ae0a92ec85e97c24c4662a4','7C ',1798578769712);
INSERT INTO "board_moves" VALUES('0c611612d321893a267f1025','9H ',1798578773027);
INSERT INTO "board_moves" VALUES('0f4dccb1f2104463ac17decc','AH ',1798578772780);
INSERT INTO "board_moves" VALUES('1289198f3bc8cac6b9678ce8','QC ',1798578772836);
INSERT INTO "board_moves" VALUES('16047370fb0d5d2234ae4849','7S ',1798578770588);
INSERT INTO "board_moves" VALUES('16bde8dc28fcc1fa70a6ab4c','7H ',1798578773007);
INSERT INTO "board_moves" VALUES('18d1c9d323282fc85fe93fc1','7S ',1798578772901);
INSERT INTO "board_moves" VALUES('193f24d127d384823fa158e7','2C ',1798578772556);
INSERT INTO "board_moves" VALUES('194f759efdcc1956a3c3607d','4 ',1798578772496);
INSERT INTO "board_moves" VALUES('1aec6c7fefb753bad0d9e614','JD ',1798578770764);
INSERT INTO "board_moves" VALUES('1b18b51f59a3596dd5805c28','QH ',1798578769965);
INSERT INTO "board_moves" VALUES('1c45e236e8bf6d6d4cc7b5f9','5C ',1798578770185);
INSERT INTO "board_moves" VALUES('23c57e0a531b6046df6e33d8','7H ',1798578771283);
INSERT INTO "board_moves" VALUES('23d81853911886f5dd80611a','AD ',1798578769292);
INSERT INTO "board_moves" VALUES('24ec3e1b5ce23445b538d5fe','3H ',1798578769996);
INSERT INTO "board_moves" VALUES('2594fa9c6f630b15c7a374aa','8H ',1798578773051);
INSERT INTO "board_moves" VALUES('266b4e5995eac391be233f71','1 ',1798578771648);
INSERT INTO "board_moves" VALUES('285ec99a1ac9a29b242466af','KS ',1798578773089);
INSERT INTO "board_moves" VALUES('2a6f21dc92f2626cf5f9597b','JH ',1798578772755);
INSERT INTO "board_moves" VALUES('2a94ff81e756708a7d533dcb','8H ',1798578771268);
INSERT INTO "board_moves" VALUES('2ac92e0085d751f4a42eb49a','2H ',1798578769612);
INSERT INTO "board_moves" VALUES('2b8af253be8f4ab04af7b5c3','TD ',1798578771119);
INSERT INTO "board_moves" VALUES('2bafa26e3fcf95e300a4c91b','5S ',1798578772332);
INSERT INTO "board_moves" VALUES('2bdf5277a6a004d4e208d540','AS ',1798578770610);
INSERT INTO "board_moves" VALUES('31bd53a6e9dec088a7bd0b8a','4D ',1798578769818);
INSERT INTO "board_moves" VALUES('32455304cb651bbcaa12ba75','2S ',1798578770144);
INSERT INTO "board_moves" VALUES('347047cce52441ddad51f816','6H ',1798578772975);
INSERT INTO "board_moves" VALUES('3478a95f76fc9834bbcd6192','9S ',1798578770369);
INSERT INTO "board_moves" VALUES('34f6c2ebce1cee7c05c5bab8','4S ',1798578771319);
INSERT INTO "board_moves" VALUES('39eb82dd8e9e6349971629a3','3H ',1798578772219);
INSERT INTO "board_moves" VALUES('3cf8b6c7df094b629f481454','3H ',1798578771164);
INSERT INTO "board_moves" VALUES('3ffacb643a159ffd9223b577','TS ',1798578771312);
INSERT INTO "board_moves" VALUES('42ee96c1fc4a0754c6777e5e','5S ',1798578773186);
INSERT INTO "board_moves" VALUES('44c1d179c6461443aa9ba62d','9S ',1798578771208);
INSERT INTO "board_moves" VALUES('44e34b5e1fa9f0152ca5c67e','6C ',1798578769410);
INSERT INTO "board_moves" VALUES('49e30bd0db5bf8bafbaffae7','6H ',1798578770111);
INSERT INTO "board_moves" VALUES('4f01bdf0443e1921d3e5c5ae','4C ',1798578769780);
INSERT INTO "board_moves" VALUES('53938786f1d3d08c6efcdd4c','TS ',1798578773067);
INSERT INTO "board_moves" VALUES('54475b5739f4334596fa2c01','4H ',1798578770508);
INSERT INTO "board_moves" VALUES('58bf37ad87e61368759841b1','6H ',1798578771224);
INSERT INTO "board_moves" VALUES('58ecfca14b97695de794f8d5','8H ',1798578770419);
INSERT INTO "board_moves" VALUES('5e1d2d5c3ca2d7fb5563203d','AD ',1798578772649);
INSERT INTO "board_moves" VALUES('6014f8cf6f6d29f54801836e','8C ',1798578770386);
INSERT INTO "board_moves" VALUES('60f455a52539beb7d85cd9f5','3C ',1798578769333);
INSERT INTO "board_moves" VALUES('66f97c05f63a408c22f2fb62','QC ',1798578770280);
INSERT INTO "board_moves" VALUES('67799ef2c2fddef5dcc34e65','AC ',1798578769238);
INSERT INTO "board_moves" VALUES('67f047b2a653f166b769e2fe','2 ',1798578769124);
INSERT INTO "board_moves" VALUES('690f301729e2060f93cfe49e','3D ',1798578772969);
INSERT INTO "board_moves" VALUES('6959ec3cecc935253d0c3655','8S ',1798578770209);
INSERT INTO "board_moves" VALUES('6cd2e84b9bc505e92b3822df','2H ',1798578771030);
INSERT INTO "board_moves" VALUES('70158f76dff2979f9bf9c6e3','8C ',1798578769848);
INSERT INTO "board_moves" VALUES('70654dee874235acec433b04','2S ',1798578772981);
INSERT INTO "board_moves" VALUES('720e5182ed8ab8ef9f6a71c3','KC ',1798578770045);
INSERT INTO "board_moves" VALUES('73c3c220f3bbe58f3d801b60','7H ',1798578770242);
INSERT INTO "board_moves" VALUES('75040605bc4fcada9bbcfec6','5C ',1798578769738);
INSERT INTO "board_moves" VALUES('757f061e8fba11d3857986f8','2H ',1798578772766);
INSERT INTO "board_moves" VALUES('77034b3c6883fce548090330','4C ',1798578772824);
INSERT INTO "board_moves" VALUES('7bfa1a2942073b1d53ea2ec1','4C ',1798578772184);
INSERT INTO "board_moves" VALUES('7c216123282b644e6ef39fb1','AC ',1798578769164);
INSERT INTO "board_moves" VALUES('7eb96edc65f8338ee794543a','KS ',1798578771347);
INSERT INTO "board_moves" VALUES('8262b5725891bd848bbf16c8','6D ',1798578769391);
INSERT INTO "board_moves" VALUES('8355d80a538eb9a14fd8632a','4 ',1798578769093);
INSERT INTO "board_moves" VALUES('83ee06021d11fbcec79f17a6','8S ',1798578772999);
INSERT INTO "board_moves" VALUES('84bb721dbee2fc419eb2c442','3D ',1798578770072);
INSERT INTO "board_moves" VALUES('850d94db51422daa51b6dc36','JH ',1798578769865);
INSERT INTO "board_moves" VALUES('853c9ac001c7a80630902ab3','TS ',1798578770447);
INSERT INTO "board_moves" VALUES('855243979fdf4115984a20ca','5H ',1798578772990);
INSERT INTO "board_moves" VALUES('869a06347ad90919aa1a2cf5','4D ',1798578769537);
INSERT INTO "board_moves" VALUES('89968499b44e96554ecc6475','JD ',1798578772958);
INSERT INTO "board_moves" VALUES('8ad0ab091ce2fff43fe7fac9','2C ',1798578771697);
INSERT INTO "board_moves" VALUES('8b8c2f1e336ed4f82a1085d7','JC ',1798578773156);
INSERT INTO "board_moves" VALUES('8ba349abad0347762640c675','7H ',1798578772262);
INSERT INTO "board_moves" VALUES('8df8deb484e4a68918d2ab96','3C ',1798578769221);
INSERT INTO "board_moves" VALUES('8e4c78d36e332c441267de95','AH ',1798578769948);
INSERT INTO "board_moves" VALUES('8fc61584bcf0f713d1ac0be0','5H ',1798578770173);
INSERT INTO "board_moves" VALUES('904e228f6c90dc1c7807e0ea','JC ',1798578770532);
INSERT INTO "board_moves" VALUES('9178ac4bfe637a9e84e28b68','KD ',1798578769682);
INSERT INTO "board_moves" VALUES('933a0d196b7e9d511af91ec0','2 ',1798578772514);
INSERT INTO "board_moves" VALUES('93cc5a434f8a865450b6ff7d','AS ',1798578770852);
INSERT INTO "board_moves" VALUES('9413c934d70cc7481fa9d9be','9D ',1798578770648);
INSERT INTO "board_moves" VALUES('94ae02ba553f927520f9b3d3','KD ',1798578769492);
INSERT INTO "board_moves" VALUES('956cb7703516a673e5e72849','2C ',1798578770851);
INSERT INTO "board_moves" VALUES('95df6727f919fd12239bc55f','QH ',1798578772932);
INSERT INTO "board_moves" VALUES('97dc868c11d0fa8a8522a2ed','AS ',1798578773200);
INSERT INTO "board_moves" VALUES('99a4761952dce4af78da7ba5','7C ',1798578772798);
INSERT INTO "board_moves" VALUES('9c17de4759631ce05da56936','4S ',1798578772288);
INSERT INTO "board_moves" VALUES('a250b6cb4befe836449b3fc8','4D ',1798578772744);
INSERT INTO "board_moves" VALUES('a54c327699862bce89f482bf','TD ',1798578773018);
INSERT INTO "board_moves" VALUES('a5a28daba7605de36907321b','2D ',1798578769438);
INSERT INTO "board_moves" VALUES('a7765e21a4ac403bf20862cb','AH ',1798578769648);
INSERT INTO "board_moves" VALUES('a7a7b73ff0fae1a1f9fbbce9','7D ',1798578769339);
INSERT INTO "board_moves" VALUES('ac223e89f109b7d9f969bc73','3D ',1798578770815);
INSERT INTO "board_moves" VALUES('aea3e8ba5926b5ac313b3ddb','4 ',1798578769072);
INSERT INTO "board_moves" VALUES('b4c9a715425b5ef9c629ad88','7C ',1798578770125);
INSERT INTO "board_moves" VALUES('b4efd80e39dec21e5db686cc','7D ',1798578771766);
INSERT INTO "board_moves" VALUES('b6cec416f62e23a5c145b4f1','2 ',1798578772474);
INSERT INTO "board_moves" VALUES('b7ed52bb5781a1579f86d862','5H ',1798578770931);
INSERT INTO "board_moves" VALUES('b89089e46e1aa11b1c54ed01','2C ',1798578769196);
INSERT INTO "board_moves" VALUES('bd64fb1f555ae92c681ea461','4C ',1798578771103);
INSERT INTO "board_moves" VALUES('c26f1025b0c35a56ebfce15b','KD ',1798578772736);
INSERT INTO "board_moves" VALUES('c2718801da648d13eaef9490','4 ',1798578768971);
INSERT INTO "board_moves" VALUES('c30e8b55406212c292af5e85','KC ',1798578769681);
INSERT INTO "board_moves" VALUES('c419aa03868b274a54cbe758','TD ',1798578770297);
INSERT INTO "board_moves" VALUES('c460400818b36cc73ecc318c','8C ',1798578772855);
INSERT INTO "board_moves" VALUES('c5f6b6d2dd4f7254b532ccc3','4S ',1798578773111);
INSERT INTO "board_moves" VALUES('c7700d22b6d6fbcb6efb1f40','1 ',1798578770817);
INSERT INTO "board_moves" VALUES('c8737e2c9429d5d4d4e2f16a','4H ',1798578772868);
INSERT INTO "board_moves" VALUES('c9402caa44e35ba7d4c6ead4','2H ',1798578772156);
INSERT INTO "board_moves" VALUES('cb09cabe70b9bf95f4bd99b6','QC ',1798578769812);
INSERT INTO "board_moves" VALUES('cb102f764b1d9242d910c937','AD ',1798578769470);
INSERT INTO "board_moves" VALUES('cc478c8aea54c5181fe40cf4','2D ',1798578769632);
INSERT INTO "board_moves" VALUES('cfb17f3713c7a3f8dbc33efd','2D ',1798578772721);
INSERT INTO "board_moves" VALUES('d0ff8b5174a0d674301088d4','5C ',1798578772815);
INSERT INTO "board_moves" VALUES('d4a53b0fa492b73b20ebd47c','KS ',1798578770494);
INSERT INTO "board_moves" VALUES('d63c34ec6100f9217fc87963','4H ',1798578769884);
INSERT INTO "board_moves" VALUES('d78e8e72d9fc61482403b9f7','3H ',1798578772950);
INSERT INTO "board_moves" VALUES('d833928f344685d061854490','6D ',1798578772700);
INSERT INTO "board_moves" VALUES('d88417537e8c7c06e6bd127d','7D ',1798578772683);
INSERT INTO "board_moves" VALUES('d8b1c53c2283a95e46459166','KC ',1798578772787);
INSERT INTO "board_moves" VALUES('d961ad4297bd7774bc4503c3','4S ',1798578770332);
INSERT INTO "board_moves" VALUES('d9f822eb2e1611fc0824540b','JD ',1798578770033);
INSERT INTO "board_moves" VALUES('dce9ee50fa00a78bd3c45635','1 ',1798578769026);
INSERT INTO "board_moves" VALUES('e26fd2e1749fbc6a4d03b189','6S ',1798578771461);
INSERT INTO "board_moves" VALUES('e3a46617840c61f24af162d2','6H ',1798578772241);
INSERT INTO "board_moves" VALUES('e9fff042c19e5e69ed328937','7S ',1798578769917);
INSERT INTO "board_moves" VALUES('eaa786067d6ed4fa51114734','JH ',1798578769585);
INSERT INTO "board_moves" VALUES('eb5f49a073597fa1e714e6a9','6D ',1798578769559);
INSERT INTO "board_moves" VALUES('f0e860a0e3775e4a453c3595','2 ',1798578769168);
INSERT INTO "board_moves" VALUES('f460cc6dcf4d3975153f7029','6C ',1798578769264);
INSERT INTO "board_moves" VALUES('f5b5feb92dd58f4566c4f5dd','5S ',1798578771388);
INSERT INTO "board_moves" VALUES('f5ea48328768052b8622a9e3','3S ',1798578773038);
INSERT INTO "board_moves" VALUES('fa3dd4243a3e61fce336df71','3S ',1798578771556);
INSERT INTO "board_moves" VALUES('fb53ae5ddfd7b49625c25c52','3C ',1798578772576);
INSERT INTO "board_moves" VALUES('fc7fc6fbda818eeb5d5fcfdc','5S ',1798578770581);
INSERT INTO "board_moves" VALUES('fddbe5d4d946d449beb980a4','8S ',1798578771012);
INSERT INTO "board_moves" VALUES('ff115cfafe7ee94d77002fc5','QH ',1798578770656);
INSERT INTO "board_moves" VALUES('ffa27bbb37f7f1bc6cb7a446','6C ',1798578772593);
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
INSERT INTO "board_results" VALUES('6909c799834d5c65c7d85acf','66d34fba71f8f450f7e45598853e53bf',1,1,'5cda3f9cd4287c5259b16f08',-110,3,'[[2,4,3,4],[3,4,0,6]]');
INSERT INTO "board_results" VALUES('6909c799834d5c65c7d85acf','beginner',1,1,'924ee398fa5c13abfcce793c',-100,2,'[[2,4,2,4],[3,4,0,6]]');
INSERT INTO "board_results" VALUES('6909c799834d5c65c7d85acf','casual',1,1,'43f5fd8bd725f914a9058289',-30,1,'[[2,4,1,4],[3,4,0,6]]');
INSERT INTO "board_results" VALUES('6909c799834d5c65c7d85acf','expert',1,1,'993638ed7a8f37a699713c4f',-30,1,'[[2,4,1,4],[3,4,0,6]]');
INSERT INTO "board_results" VALUES('6909c799834d5c65c7d85acf','strong',1,1,'e804a58c21d1bf0f025885aa',-30,1,'[[2,4,1,4],[3,4,0,6]]');
CREATE TABLE board_sets (
	id TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	opened_at BIGINT NOT NULL, 
	closes_at BIGINT, 
	owner TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "board_sets" VALUES('6909c799834d5c65c7d85acf','bff7fbaafc7ad50895b31b069317b77860b639a2169dcc8873b9e52d8cbe261b',1798578768751,NULL,'66d34fba71f8f450f7e45598853e53bf');
CREATE TABLE chat (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	text TEXT NOT NULL
);
INSERT INTO "chat" VALUES(1,'d572021b86eb4d93a81d6793','f01b57226261ae3756b93936e1c4e6b8',1798578768219,'Good luck ♠');
CREATE TABLE device_links (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	used BOOLEAN NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "device_links" VALUES('351846f8245cc68518f95795d9f5c267687a64474073a7fe3c08689ad6a3f3f8','66d34fba71f8f450f7e45598853e53bf',1798579665470,1);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	player_id TEXT, 
	label TEXT NOT NULL, 
	added_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	changed_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "devices" VALUES('66d34fba71f8f450f7e45598853e53bf','66d34fba71f8f450f7e45598853e53bf','A browser',1798578765488,1798578765488,NULL);
INSERT INTO "devices" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684','66d34fba71f8f450f7e45598853e53bf','A browser',1798578765659,1798578765659,1798578765659);
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',0,1798578767630,'{"type":"opened","kind":"bots","settings":{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"levels":["casual","casual","casual","casual"],"clock":0,"listed":false,"hints":false,"full_effort":true,"rated":true,"strangers":false,"board":null,"engines":[]},"dealer":3,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1,"sets":[0,0]}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',1,1798578767630,'{"type":"seated","seat":2,"player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',2,1798578767630,'{"type":"hosted","player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',3,1798578767630,'{"type":"started"}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',4,1798578767630,'{"type":"sealed","secret":"67b858c52abaf5d12acb83aaf99485dbeac8a75e83d7970feab7abfa6dbcc408"}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',5,1798578767699,'{"type":"entropy","seat":2,"value":"be5a618a4f6e73c4183ab8226eb52fd5"}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',6,1798578767699,'{"type":"dealt","hands":[["4C","6C","4D","3H","8S","JS","9D","TD","QC","7C","KS","6D","2H"],["KD","6H","QH","7S","4S","3S","5D","5C","JH","KH","8C","KC","3D"],["4H","TH","TS","9C","5H","9H","AS","QD","8D","JD","5S","2D","9S"],["3C","7D","TC","6S","2C","QS","8H","2S","AH","AC","AD","JC","7H"]],"stock":[]}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',7,1798578767717,'{"type":"looked","seat":0}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',8,1798578767737,'{"type":"looked","seat":2}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',9,1798578767755,'{"type":"bid","seat":0,"bid":1,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',10,1798578767772,'{"type":"looked","seat":1}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',11,1798578767794,'{"type":"bid","seat":1,"bid":2,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',12,1798578767817,'{"type":"bid","seat":2,"bid":3,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',13,1798578767828,'{"type":"looked","seat":3}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',14,1798578767849,'{"type":"bid","seat":3,"bid":4,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',15,1798578767864,'{"type":"played","seat":0,"card":"2H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',16,1798578767884,'{"type":"played","seat":1,"card":"6H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('41e5c34595f180a370366cdb',17,1798578767905,'{"type":"left","seat":2,"player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',0,1798578768849,'{"type":"opened","kind":"bots","settings":{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"levels":["expert","expert","expert","expert"],"clock":0,"listed":false,"hints":false,"full_effort":true,"rated":false,"strangers":false,"board":{"set_id":"6909c799834d5c65c7d85acf","number":1},"engines":[]},"dealer":0,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1,"sets":[0,0]}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',1,1798578768849,'{"type":"seated","seat":2,"player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',2,1798578768849,'{"type":"hosted","player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',3,1798578768849,'{"type":"started"}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',4,1798578768849,'{"type":"dealt","hands":[["6C","7C","9C","2D","4D","9D","TD","JD","TH","7S","8S","TS","QS"],["5C","8C","JC","AC","3D","5D","KD","AD","JH","QH","KH","6S","KS"],["2C","4C","TC","7D","QD","2H","3H","6H","7H","9H","4S","5S","JS"],["3C","QC","KC","6D","8D","4H","5H","8H","AH","2S","3S","9S","AS"]],"stock":[]}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',5,1798578769028,'{"type":"bid","seat":1,"bid":4,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',6,1798578769063,'{"type":"bid","seat":2,"bid":3,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',7,1798578769128,'{"type":"bid","seat":3,"bid":4,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',8,1798578769198,'{"type":"bid","seat":0,"bid":2,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',9,1798578769267,'{"type":"played","seat":1,"card":"AC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',10,1798578769300,'{"type":"played","seat":2,"card":"TC","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',11,1798578769360,'{"type":"played","seat":3,"card":"3C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',12,1798578769437,'{"type":"played","seat":0,"card":"6C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',13,1798578769501,'{"type":"played","seat":1,"card":"AD","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',14,1798578769535,'{"type":"played","seat":2,"card":"QD","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',15,1798578769589,'{"type":"played","seat":3,"card":"6D","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',16,1798578769651,'{"type":"played","seat":0,"card":"2D","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',17,1798578769718,'{"type":"played","seat":1,"card":"KD","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',18,1798578769748,'{"type":"played","seat":2,"card":"7D","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',19,1798578769772,'{"type":"played","seat":3,"card":"8D","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',20,1798578769840,'{"type":"played","seat":0,"card":"4D","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',21,1798578769892,'{"type":"played","seat":1,"card":"JH","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',22,1798578769916,'{"type":"played","seat":2,"card":"9H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',23,1798578769971,'{"type":"played","seat":3,"card":"AH","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',24,1798578769989,'{"type":"played","seat":0,"card":"TH","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',25,1798578770073,'{"type":"played","seat":3,"card":"KC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',26,1798578770151,'{"type":"played","seat":0,"card":"7C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',27,1798578770211,'{"type":"played","seat":1,"card":"5C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',28,1798578770239,'{"type":"played","seat":2,"card":"4C","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',29,1798578770303,'{"type":"played","seat":3,"card":"QC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',30,1798578770326,'{"type":"played","seat":0,"card":"9C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',31,1798578770424,'{"type":"played","seat":1,"card":"8C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',32,1798578770458,'{"type":"played","seat":2,"card":"2C","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',33,1798578770540,'{"type":"played","seat":3,"card":"4H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',34,1798578770609,'{"type":"played","seat":0,"card":"7S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',35,1798578770716,'{"type":"played","seat":1,"card":"QH","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',36,1798578770734,'{"type":"played","seat":2,"card":"7H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',37,1798578770780,'{"type":"played","seat":0,"card":"JD","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',38,1798578770825,'{"type":"played","seat":1,"card":"3D","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',39,1798578770841,'{"type":"played","seat":2,"card":"JS","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',40,1798578770890,'{"type":"played","seat":3,"card":"AS","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',41,1798578770963,'{"type":"played","seat":3,"card":"5H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',42,1798578771035,'{"type":"played","seat":0,"card":"8S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',43,1798578771055,'{"type":"played","seat":1,"card":"KH","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',44,1798578771088,'{"type":"played","seat":2,"card":"6H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',45,1798578771133,'{"type":"played","seat":0,"card":"TD","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',46,1798578771144,'{"type":"played","seat":1,"card":"5D","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',47,1798578771171,'{"type":"played","seat":2,"card":"5S","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',48,1798578771228,'{"type":"played","seat":3,"card":"9S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',49,1798578771288,'{"type":"played","seat":3,"card":"8H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',50,1798578771328,'{"type":"played","seat":0,"card":"TS","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',51,1798578771373,'{"type":"played","seat":1,"card":"KS","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',52,1798578771404,'{"type":"played","seat":2,"card":"3H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',53,1798578771497,'{"type":"played","seat":1,"card":"6S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',54,1798578771519,'{"type":"played","seat":2,"card":"4S","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',55,1798578771588,'{"type":"played","seat":3,"card":"3S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',56,1798578771640,'{"type":"played","seat":0,"card":"QS","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',57,1798578771672,'{"type":"played","seat":0,"card":"9D","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',58,1798578771700,'{"type":"played","seat":1,"card":"JC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',59,1798578771728,'{"type":"played","seat":2,"card":"2H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('5cda3f9cd4287c5259b16f08',60,1798578771748,'{"type":"played","seat":3,"card":"2S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',0,1798578767255,'{"type":"opened","kind":"bots","settings":{"rules":{"target":300,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":false,"players":3,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"levels":["casual","casual","casual"],"clock":0,"listed":false,"hints":true,"full_effort":false,"rated":false,"strangers":false,"board":null,"engines":[]},"dealer":1,"scores":[0,0,0],"bags":[0,0,0],"hand_number":1,"practice":false,"version":1,"sets":[0,0,0]}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',1,1798578767255,'{"type":"seated","seat":1,"player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',2,1798578767255,'{"type":"hosted","player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',3,1798578767255,'{"type":"started"}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',4,1798578767255,'{"type":"sealed","secret":"0dfc08ba0c2a7f15d08f4a987db6b0d069759e4bf4c53bb6077378f313798f5b"}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',5,1798578767340,'{"type":"entropy","seat":1,"value":"c77591d2b50fd221b70be852f7d6692e"}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',6,1798578767340,'{"type":"dealt","hands":[["7D","3S","TH","9H","3H","6C","AH","8D","JH","2D","JC","2H","4D","5D","5H","7C","5C"],["8C","6H","9C","4S","6D","8H","TS","7S","5S","8S","QS","KC","KD","2S","QC","3C","TD"],["JS","AD","QH","9D","9S","KS","3D","6S","KH","7H","4H","QD","4C","AS","AC","TC","JD"]],"stock":[]}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',7,1798578767354,'{"type":"looked","seat":2}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',8,1798578767381,'{"type":"looked","seat":1}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',9,1798578767411,'{"type":"bid","seat":2,"bid":8,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',10,1798578767432,'{"type":"looked","seat":0}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',11,1798578767453,'{"type":"bid","seat":0,"bid":2,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',12,1798578767477,'{"type":"bid","seat":1,"bid":3,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',13,1798578767496,'{"type":"played","seat":2,"card":"AC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',14,1798578767516,'{"type":"played","seat":0,"card":"5C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',15,1798578767539,'{"type":"played","seat":1,"card":"KC","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',16,1798578767552,'{"type":"played","seat":2,"card":"AD","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',17,1798578767572,'{"type":"played","seat":0,"card":"2D","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('abb5ae3d0f27168fe41531d9',18,1798578767592,'{"type":"took_back","seat":1,"moves_kept":8}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',0,1798578765891,'{"type":"opened","kind":"bots","settings":{"rules":{"target":300,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":false,"players":2,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"levels":["casual","casual"],"clock":0,"listed":false,"hints":true,"full_effort":false,"rated":false,"strangers":false,"board":null,"engines":[]},"dealer":0,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1,"sets":[0,0]}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',1,1798578765891,'{"type":"seated","seat":1,"player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',2,1798578765891,'{"type":"hosted","player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',3,1798578765891,'{"type":"started"}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',4,1798578765891,'{"type":"sealed","secret":"96f1828e75f6b3db68baceb16d35349726dceec149d8eb435e498594429b2753"}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',5,1798578766015,'{"type":"entropy","seat":1,"value":"7161722d83c49d0939444d9bab37be4e"}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',6,1798578766015,'{"type":"dealt","hands":[[],[]],"stock":["2H","5S","9C","TH","7H","JD","2D","QD","6D","4S","QC","KS","AD","9D","JH","KH","7S","3S","9S","5C","TS","8C","3H","5H","AC","4C","2S","QS","3C","6S","3D","TC","8D","TD","7D","6C","2C","KD","KC","JS","4D","4H","JC","8H","AH","5D","6H","7C","AS","9H","8S","QH"]}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',7,1798578766063,'{"type":"drew","seat":1,"keep":false,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',8,1798578766081,'{"type":"drew","seat":0,"keep":false,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',9,1798578766107,'{"type":"drew","seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',10,1798578766121,'{"type":"drew","seat":0,"keep":false,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',11,1798578766156,'{"type":"drew","seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',12,1798578766177,'{"type":"drew","seat":0,"keep":false,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',13,1798578766211,'{"type":"drew","seat":1,"keep":false,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',14,1798578766229,'{"type":"drew","seat":0,"keep":false,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',15,1798578766245,'{"type":"drew","seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',16,1798578766257,'{"type":"drew","seat":0,"keep":true,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',17,1798578766280,'{"type":"drew","seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',18,1798578766293,'{"type":"drew","seat":0,"keep":false,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',19,1798578766319,'{"type":"drew","seat":1,"keep":false,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',20,1798578766331,'{"type":"drew","seat":0,"keep":true,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',21,1798578766353,'{"type":"drew","seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',22,1798578766373,'{"type":"drew","seat":0,"keep":false,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',23,1798578766392,'{"type":"drew","seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',24,1798578766413,'{"type":"drew","seat":0,"keep":false,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',25,1798578766439,'{"type":"drew","seat":1,"keep":false,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',26,1798578766448,'{"type":"drew","seat":0,"keep":true,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',27,1798578766473,'{"type":"drew","seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',28,1798578766488,'{"type":"drew","seat":0,"keep":true,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',29,1798578766509,'{"type":"drew","seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',30,1798578766521,'{"type":"drew","seat":0,"keep":false,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',31,1798578766545,'{"type":"drew","seat":1,"keep":false,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',32,1798578766560,'{"type":"drew","seat":0,"keep":true,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',33,1798578766585,'{"type":"bid","seat":1,"bid":3,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',34,1798578766601,'{"type":"bid","seat":0,"bid":4,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',35,1798578766627,'{"type":"played","seat":1,"card":"AH","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',36,1798578766646,'{"type":"played","seat":0,"card":"5H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',37,1798578766671,'{"type":"played","seat":1,"card":"9H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',38,1798578766685,'{"type":"played","seat":0,"card":"KH","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',39,1798578766709,'{"type":"played","seat":0,"card":"TH","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',40,1798578766735,'{"type":"played","seat":1,"card":"7H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',41,1798578766749,'{"type":"played","seat":0,"card":"TC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',42,1798578766774,'{"type":"played","seat":1,"card":"4C","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',43,1798578766789,'{"type":"played","seat":0,"card":"6C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',44,1798578766810,'{"type":"played","seat":1,"card":"3C","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',45,1798578766829,'{"type":"played","seat":0,"card":"7C","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',46,1798578766855,'{"type":"played","seat":1,"card":"TS","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',47,1798578766871,'{"type":"played","seat":1,"card":"7S","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',48,1798578766895,'{"type":"played","seat":0,"card":"2S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',49,1798578766923,'{"type":"played","seat":1,"card":"5S","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',50,1798578766941,'{"type":"played","seat":0,"card":"KS","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',51,1798578766961,'{"type":"played","seat":0,"card":"JC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',52,1798578766987,'{"type":"played","seat":1,"card":"KD","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',53,1798578767001,'{"type":"played","seat":0,"card":"KC","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',54,1798578767027,'{"type":"played","seat":1,"card":"9D","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',55,1798578767039,'{"type":"played","seat":0,"card":"8S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',56,1798578767064,'{"type":"played","seat":1,"card":"8D","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',57,1798578767077,'{"type":"played","seat":0,"card":"9S","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',58,1798578767102,'{"type":"played","seat":1,"card":"6D","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',59,1798578767112,'{"type":"played","seat":0,"card":"QD","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('bbea4058f1cb34baa2b1dd46',60,1798578767131,'{"type":"played","seat":1,"card":"4D","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',0,1798578768068,'{"type":"opened","kind":"friends","settings":{"rules":{"target":350,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":null,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"joker_joker_deuce_deuce","min_team_bid":4,"ten_for_200":true,"first_hand_bids_itself":false,"boston":true,"bidding":"free","partnerships":true,"players":4,"bag_points":0,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":2,"blind_contract":6,"bid_order":"by_side","table_total":"any","misdeal":"no_spades","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"levels":["casual","casual","casual","casual"],"clock":0,"listed":false,"hints":false,"full_effort":false,"rated":false,"strangers":false,"board":null,"engines":[]},"dealer":2,"scores":[0,0],"bags":[0,0],"hand_number":1,"practice":false,"version":1,"sets":[0,0]}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',1,1798578768068,'{"type":"seated","seat":2,"player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',2,1798578768068,'{"type":"hosted","player":"66d34fba71f8f450f7e45598853e53bf"}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',3,1798578768068,'{"type":"sealed","secret":"3b65789fef0c475b20a7ad03d19b4f77ae00d4a8a53ec9e78f56b720f557667f"}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',4,1798578768171,'{"type":"seated","seat":0,"player":"f01b57226261ae3756b93936e1c4e6b8"}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',5,1798578768195,'{"type":"started"}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',6,1798578768236,'{"type":"entropy","seat":2,"value":"efa56dff12dc9e4212d6c90d07687fa9"}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',7,1798578768256,'{"type":"entropy","seat":0,"value":"3a1019512825de1ee7f96dee178866a1"}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',8,1798578768256,'{"type":"dealt","hands":[["AH","2S","4D","6H","JC","TH","8C","6S","6C","KC","9D","3C","JD"],["TD","2D","3D","7D","9H","4S","BJ","5H","KD","9S","KS","8D","8S"],["LJ","7S","QS","5C","AD","AS","QH","7H","KH","3H","JH","AC","3S"],["9C","6D","5D","TC","TS","QD","7C","8H","QC","5S","4H","JS","4C"]],"stock":[]}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',9,1798578768276,'{"type":"bid","seat":3,"bid":1,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',10,1798578768297,'{"type":"bid","seat":1,"bid":6,"by":null,"weaker":null}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',11,1798578768350,'{"type":"bid","seat":0,"bid":3,"by":"f01b57226261ae3756b93936e1c4e6b8","weaker":null}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',12,1798578768377,'{"type":"bid","seat":2,"bid":3,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',13,1798578768389,'{"type":"played","seat":3,"card":"4H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',14,1798578768423,'{"type":"played","seat":0,"card":"AH","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',15,1798578768436,'{"type":"played","seat":1,"card":"5H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',16,1798578768479,'{"type":"played","seat":2,"card":"KH","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',17,1798578768500,'{"type":"played","seat":0,"card":"TH","by":"f01b57226261ae3756b93936e1c4e6b8","claimed_by":null,"weaker":null,"remark":null}');
INSERT INTO "events" VALUES('d572021b86eb4d93a81d6793',18,1798578768515,'{"type":"played","seat":1,"card":"9H","by":null,"claimed_by":null,"weaker":null,"remark":null}');
CREATE TABLE guests (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, face TEXT, banned_at BIGINT, checked_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "guests" VALUES('66d34fba71f8f450f7e45598853e53bf','Zoë','owl',NULL,NULL);
INSERT INTO "guests" VALUES('f01b57226261ae3756b93936e1c4e6b8','Bo',NULL,NULL,NULL);
CREATE TABLE "histories" (
	id TEXT NOT NULL, 
	table_id TEXT, 
	owner TEXT, 
	summary TEXT NOT NULL, 
	hands TEXT NOT NULL, unclaimed_since BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "histories" VALUES('993638ed7a8f37a699713c4f',NULL,NULL,'{"kind":"share","at":1798578770669,"hands":1,"lineup":{"players":[null,null,null,null],"levels":["expert","expert","expert","expert"],"written":["Robin","Wren","Expert","Finch"],"engines":[]},"warnings":[],"stamp":null,"rules":"","scores":[],"practice":false,"in_progress":false,"parts":{},"board":{"set_id":"6909c799834d5c65c7d85acf","number":1},"bids":[]}','[{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"dealer":0,"hand_number":1,"scores":[0,0],"bags":[0,0],"deal":[["6C","7C","9C","2D","4D","9D","TD","JD","TH","7S","8S","TS","QS"],["5C","8C","JC","AC","3D","5D","KD","AD","JH","QH","KH","6S","KS"],["2C","4C","TC","7D","QD","2H","3H","6H","7H","9H","4S","5S","JS"],["3C","QC","KC","6D","8D","4H","5H","8H","AH","2S","3S","9S","AS"]],"moves":[[1,"bid",4],[2,"bid",1],[3,"bid",4],[0,"bid",2],[1,"play","AC"],[2,"play","2C"],[3,"play","3C"],[0,"play","6C"],[1,"play","AD"],[2,"play","7D"],[3,"play","6D"],[0,"play","2D"],[1,"play","KD"],[2,"play","QD"],[3,"play","8D"],[0,"play","4D"],[1,"play","JH"],[2,"play","2H"],[3,"play","AH"],[0,"play","TH"],[3,"play","KC"],[0,"play","7C"],[1,"play","5C"],[2,"play","4C"],[3,"play","QC"],[0,"play","9C"],[1,"play","8C"],[2,"play","TC"],[3,"play","4H"],[0,"play","7S"],[1,"play","QH"],[2,"play","3H"],[0,"play","JD"],[1,"play","3D"],[2,"play","6H"],[3,"play","2S"],[3,"play","5H"],[0,"play","8S"],[1,"play","KH"],[2,"play","7H"],[0,"play","TD"],[1,"play","5D"],[2,"play","4S"],[3,"play","9S"],[3,"play","8H"],[0,"play","TS"],[1,"play","KS"],[2,"play","9H"],[1,"play","JC"],[2,"play","5S"],[3,"play","AS"],[0,"play","9D"],[3,"play","3S"],[0,"play","QS"],[1,"play","6S"],[2,"play","JS"]],"lineup":{"players":[null,null,null,null],"levels":["expert","expert","expert","expert"],"written":["Robin","Wren","Expert","Finch"],"engines":[]},"by_others":[],"day":"2026-12-29","claimed_from":null,"copied":0,"sets":[0,0],"stock":[],"weaker":[]}]',NULL);
INSERT INTO "histories" VALUES('e804a58c21d1bf0f025885aa',NULL,NULL,'{"kind":"share","at":1798578771469,"hands":1,"lineup":{"players":[null,null,null,null],"levels":["expert","expert","strong","expert"],"written":["Robin","Wren","Strong","Finch"],"engines":[]},"warnings":[],"stamp":null,"rules":"","scores":[],"practice":false,"in_progress":false,"parts":{},"board":{"set_id":"6909c799834d5c65c7d85acf","number":1},"bids":[]}','[{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"dealer":0,"hand_number":1,"scores":[0,0],"bags":[0,0],"deal":[["6C","7C","9C","2D","4D","9D","TD","JD","TH","7S","8S","TS","QS"],["5C","8C","JC","AC","3D","5D","KD","AD","JH","QH","KH","6S","KS"],["2C","4C","TC","7D","QD","2H","3H","6H","7H","9H","4S","5S","JS"],["3C","QC","KC","6D","8D","4H","5H","8H","AH","2S","3S","9S","AS"]],"moves":[[1,"bid",4],[2,"bid",1],[3,"bid",4],[0,"bid",2],[1,"play","AC"],[2,"play","2C"],[3,"play","3C"],[0,"play","6C"],[1,"play","AD"],[2,"play","7D"],[3,"play","6D"],[0,"play","2D"],[1,"play","KD"],[2,"play","QD"],[3,"play","8D"],[0,"play","4D"],[1,"play","JH"],[2,"play","2H"],[3,"play","AH"],[0,"play","TH"],[3,"play","KC"],[0,"play","7C"],[1,"play","5C"],[2,"play","4C"],[3,"play","QC"],[0,"play","9C"],[1,"play","8C"],[2,"play","TC"],[3,"play","4H"],[0,"play","7S"],[1,"play","QH"],[2,"play","3H"],[0,"play","JD"],[1,"play","3D"],[2,"play","6H"],[3,"play","2S"],[3,"play","5H"],[0,"play","8S"],[1,"play","KH"],[2,"play","7H"],[0,"play","TD"],[1,"play","5D"],[2,"play","4S"],[3,"play","9S"],[3,"play","8H"],[0,"play","TS"],[1,"play","KS"],[2,"play","9H"],[1,"play","JC"],[2,"play","5S"],[3,"play","AS"],[0,"play","9D"],[3,"play","3S"],[0,"play","QS"],[1,"play","6S"],[2,"play","JS"]],"lineup":{"players":[null,null,null,null],"levels":["expert","expert","strong","expert"],"written":["Robin","Wren","Strong","Finch"],"engines":[]},"by_others":[],"day":"2026-12-29","claimed_from":null,"copied":0,"sets":[0,0],"stock":[],"weaker":[]}]',NULL);
INSERT INTO "histories" VALUES('43f5fd8bd725f914a9058289',NULL,NULL,'{"kind":"share","at":1798578772389,"hands":1,"lineup":{"players":[null,null,null,null],"levels":["expert","expert","casual","expert"],"written":["Robin","Wren","Casual","Finch"],"engines":[]},"warnings":[],"stamp":null,"rules":"","scores":[],"practice":false,"in_progress":false,"parts":{},"board":{"set_id":"6909c799834d5c65c7d85acf","number":1},"bids":[]}','[{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"dealer":0,"hand_number":1,"scores":[0,0],"bags":[0,0],"deal":[["6C","7C","9C","2D","4D","9D","TD","JD","TH","7S","8S","TS","QS"],["5C","8C","JC","AC","3D","5D","KD","AD","JH","QH","KH","6S","KS"],["2C","4C","TC","7D","QD","2H","3H","6H","7H","9H","4S","5S","JS"],["3C","QC","KC","6D","8D","4H","5H","8H","AH","2S","3S","9S","AS"]],"moves":[[1,"bid",4],[2,"bid",1],[3,"bid",4],[0,"bid",2],[1,"play","AC"],[2,"play","2C"],[3,"play","3C"],[0,"play","6C"],[1,"play","AD"],[2,"play","7D"],[3,"play","6D"],[0,"play","2D"],[1,"play","KD"],[2,"play","QD"],[3,"play","8D"],[0,"play","4D"],[1,"play","JH"],[2,"play","2H"],[3,"play","AH"],[0,"play","TH"],[3,"play","KC"],[0,"play","7C"],[1,"play","5C"],[2,"play","4C"],[3,"play","QC"],[0,"play","9C"],[1,"play","8C"],[2,"play","TC"],[3,"play","4H"],[0,"play","7S"],[1,"play","QH"],[2,"play","3H"],[0,"play","JD"],[1,"play","3D"],[2,"play","6H"],[3,"play","2S"],[3,"play","5H"],[0,"play","8S"],[1,"play","KH"],[2,"play","7H"],[0,"play","TD"],[1,"play","5D"],[2,"play","4S"],[3,"play","9S"],[3,"play","8H"],[0,"play","TS"],[1,"play","KS"],[2,"play","9H"],[1,"play","JC"],[2,"play","5S"],[3,"play","AS"],[0,"play","9D"],[3,"play","3S"],[0,"play","QS"],[1,"play","6S"],[2,"play","JS"]],"lineup":{"players":[null,null,null,null],"levels":["expert","expert","casual","expert"],"written":["Robin","Wren","Casual","Finch"],"engines":[]},"by_others":[],"day":"2026-12-29","claimed_from":null,"copied":0,"sets":[0,0],"stock":[],"weaker":[]}]',NULL);
INSERT INTO "histories" VALUES('924ee398fa5c13abfcce793c',NULL,NULL,'{"kind":"share","at":1798578773216,"hands":1,"lineup":{"players":[null,null,null,null],"levels":["expert","expert","beginner","expert"],"written":["Robin","Wren","Beginner","Finch"],"engines":[]},"warnings":[],"stamp":null,"rules":"","scores":[],"practice":false,"in_progress":false,"parts":{},"board":{"set_id":"6909c799834d5c65c7d85acf","number":1},"bids":[]}','[{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"dealer":0,"hand_number":1,"scores":[0,0],"bags":[0,0],"deal":[["6C","7C","9C","2D","4D","9D","TD","JD","TH","7S","8S","TS","QS"],["5C","8C","JC","AC","3D","5D","KD","AD","JH","QH","KH","6S","KS"],["2C","4C","TC","7D","QD","2H","3H","6H","7H","9H","4S","5S","JS"],["3C","QC","KC","6D","8D","4H","5H","8H","AH","2S","3S","9S","AS"]],"moves":[[1,"bid",4],[2,"bid",2],[3,"bid",4],[0,"bid",2],[1,"play","AC"],[2,"play","2C"],[3,"play","3C"],[0,"play","6C"],[1,"play","AD"],[2,"play","7D"],[3,"play","6D"],[0,"play","2D"],[1,"play","KD"],[2,"play","QD"],[3,"play","8D"],[0,"play","4D"],[1,"play","JH"],[2,"play","2H"],[3,"play","AH"],[0,"play","TH"],[3,"play","KC"],[0,"play","7C"],[1,"play","5C"],[2,"play","4C"],[3,"play","QC"],[0,"play","9C"],[1,"play","8C"],[2,"play","TC"],[3,"play","4H"],[0,"play","7S"],[1,"play","QH"],[2,"play","3H"],[0,"play","JD"],[1,"play","3D"],[2,"play","6H"],[3,"play","2S"],[3,"play","5H"],[0,"play","8S"],[1,"play","KH"],[2,"play","7H"],[0,"play","TD"],[1,"play","5D"],[2,"play","9H"],[3,"play","3S"],[3,"play","8H"],[0,"play","TS"],[1,"play","KS"],[2,"play","4S"],[1,"play","JC"],[2,"play","5S"],[3,"play","AS"],[0,"play","9D"],[3,"play","9S"],[0,"play","QS"],[1,"play","6S"],[2,"play","JS"]],"lineup":{"players":[null,null,null,null],"levels":["expert","expert","beginner","expert"],"written":["Robin","Wren","Beginner","Finch"],"engines":[]},"by_others":[],"day":"2026-12-29","claimed_from":null,"copied":0,"sets":[0,0],"stock":[],"weaker":[]}]',NULL);
INSERT INTO "histories" VALUES('bbea4058f1cb34baa2b1dd46','bbea4058f1cb34baa2b1dd46',NULL,'{"kind":"table","at":1798578767131,"hands":1,"lineup":{"players":[null,"66d34fba71f8f450f7e45598853e53bf"],"levels":["casual","casual"],"written":[],"engines":[]},"warnings":[],"stamp":[200129097,61],"rules":"House rules","scores":[46,30],"practice":false,"in_progress":false,"parts":{"66d34fba71f8f450f7e45598853e53bf":{"seat":1,"outcome":"lost","own_hands":[[0,1]],"counts":{"hands":1.0,"contracts":1.0,"contracts_made":1.0,"bids":1.0,"bids_exact":1.0,"bids_within_one":1.0,"hands_drawn":1.0,"games":1.0}}},"board":null,"bids":[]}','[{"rules":{"target":300,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":false,"players":2,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"dealer":0,"hand_number":1,"scores":[0,0],"bags":[0,0],"deal":[[],[]],"moves":[[1,"discard"],[0,"discard"],[1,"keep"],[0,"discard"],[1,"keep"],[0,"discard"],[1,"discard"],[0,"discard"],[1,"keep"],[0,"keep"],[1,"keep"],[0,"discard"],[1,"discard"],[0,"keep"],[1,"keep"],[0,"discard"],[1,"keep"],[0,"discard"],[1,"discard"],[0,"keep"],[1,"keep"],[0,"keep"],[1,"keep"],[0,"discard"],[1,"discard"],[0,"keep"],[1,"bid",3],[0,"bid",4],[1,"play","AH"],[0,"play","5H"],[1,"play","9H"],[0,"play","KH"],[0,"play","TH"],[1,"play","7H"],[0,"play","TC"],[1,"play","4C"],[0,"play","6C"],[1,"play","3C"],[0,"play","7C"],[1,"play","TS"],[1,"play","7S"],[0,"play","2S"],[1,"play","5S"],[0,"play","KS"],[0,"play","JC"],[1,"play","KD"],[0,"play","KC"],[1,"play","9D"],[0,"play","8S"],[1,"play","8D"],[0,"play","9S"],[1,"play","6D"],[0,"play","QD"],[1,"play","4D"]],"lineup":{"players":[null,"66d34fba71f8f450f7e45598853e53bf"],"levels":["casual","casual"],"written":[],"engines":[]},"by_others":[],"day":"2026-12-29","claimed_from":null,"copied":0,"sets":[0,0],"stock":["2H","5S","9C","TH","7H","JD","2D","QD","6D","4S","QC","KS","AD","9D","JH","KH","7S","3S","9S","5C","TS","8C","3H","5H","AC","4C","2S","QS","3C","6S","3D","TC","8D","TD","7D","6C","2C","KD","KC","JS","4D","4H","JC","8H","AH","5D","6H","7C","AS","9H","8S","QH"],"weaker":[]}]',NULL);
INSERT INTO "histories" VALUES('ce0b43f67a5dfac3f405f4d47e6fb4c3318f','bbea4058f1cb34baa2b1dd46','66d34fba71f8f450f7e45598853e53bf','{"kind":"share","at":1798578773628,"hands":1,"lineup":{"players":[null,"66d34fba71f8f450f7e45598853e53bf"],"levels":["casual","casual"],"written":[],"engines":[]},"warnings":[],"stamp":null,"rules":"House rules","scores":[46,30],"practice":false,"in_progress":false,"parts":{},"board":null,"bids":["3","4"]}','[{"rules":{"target":300,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":false,"players":2,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"dealer":0,"hand_number":1,"scores":[0,0],"bags":[0,0],"deal":[[],[]],"moves":[[1,"discard"],[0,"discard"],[1,"keep"],[0,"discard"],[1,"keep"],[0,"discard"],[1,"discard"],[0,"discard"],[1,"keep"],[0,"keep"],[1,"keep"],[0,"discard"],[1,"discard"],[0,"keep"],[1,"keep"],[0,"discard"],[1,"keep"],[0,"discard"],[1,"discard"],[0,"keep"],[1,"keep"],[0,"keep"],[1,"keep"],[0,"discard"],[1,"discard"],[0,"keep"],[1,"bid",3],[0,"bid",4],[1,"play","AH"],[0,"play","5H"],[1,"play","9H"],[0,"play","KH"],[0,"play","TH"],[1,"play","7H"],[0,"play","TC"],[1,"play","4C"],[0,"play","6C"],[1,"play","3C"],[0,"play","7C"],[1,"play","TS"],[1,"play","7S"],[0,"play","2S"],[1,"play","5S"],[0,"play","KS"],[0,"play","JC"],[1,"play","KD"],[0,"play","KC"],[1,"play","9D"],[0,"play","8S"],[1,"play","8D"],[0,"play","9S"],[1,"play","6D"],[0,"play","QD"],[1,"play","4D"]],"lineup":{"players":[null,"66d34fba71f8f450f7e45598853e53bf"],"levels":["casual","casual"],"written":[],"engines":[]},"by_others":[],"day":"2026-12-29","claimed_from":null,"copied":0,"sets":[0,0],"stock":["2H","5S","9C","TH","7H","JD","2D","QD","6D","4S","QC","KS","AD","9D","JH","KH","7S","3S","9S","5C","TS","8C","3H","5H","AC","4C","2S","QS","3C","6S","3D","TC","8D","TD","7D","6C","2C","KD","KC","JS","4D","4H","JC","8H","AH","5D","6H","7C","AS","9H","8S","QH"],"weaker":[]}]',NULL);
INSERT INTO "histories" VALUES('d572021b86eb4d93a81d6793','d572021b86eb4d93a81d6793',NULL,'{"kind":"table","at":1798578768068,"hands":0,"lineup":{"players":[null,null,null,null],"levels":[],"written":[],"engines":[]},"warnings":[],"stamp":[200129097,19],"rules":"Cookout","scores":[0,0],"practice":false,"in_progress":true,"parts":{},"board":null,"bids":[]}','[]',NULL);
INSERT INTO "histories" VALUES('41e5c34595f180a370366cdb','41e5c34595f180a370366cdb',NULL,'{"kind":"table","at":1798578767630,"hands":0,"lineup":{"players":[null,null,null,null],"levels":[],"written":[],"engines":[]},"warnings":[],"stamp":[200129097,18],"rules":"Standard","scores":[0,0],"practice":false,"in_progress":false,"parts":{},"board":null,"bids":[]}','[]',NULL);
INSERT INTO "histories" VALUES('abb5ae3d0f27168fe41531d9','abb5ae3d0f27168fe41531d9',NULL,'{"kind":"table","at":1798578767255,"hands":0,"lineup":{"players":[null,null,null],"levels":[],"written":[],"engines":[]},"warnings":[],"stamp":[200129097,19],"rules":"Three players","scores":[0,0,0],"practice":true,"in_progress":true,"parts":{},"board":null,"bids":[]}','[]',NULL);
CREATE TABLE match_queue (
	player_id TEXT NOT NULL, 
	party TEXT, 
	joined_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	game_id TEXT, 
	PRIMARY KEY (player_id)
);
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	seated BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, player_id)
);
INSERT INTO "members" VALUES('bbea4058f1cb34baa2b1dd46','66d34fba71f8f450f7e45598853e53bf',1);
INSERT INTO "members" VALUES('abb5ae3d0f27168fe41531d9','66d34fba71f8f450f7e45598853e53bf',1);
INSERT INTO "members" VALUES('41e5c34595f180a370366cdb','66d34fba71f8f450f7e45598853e53bf',1);
INSERT INTO "members" VALUES('d572021b86eb4d93a81d6793','66d34fba71f8f450f7e45598853e53bf',1);
INSERT INTO "members" VALUES('d572021b86eb4d93a81d6793','f01b57226261ae3756b93936e1c4e6b8',1);
INSERT INTO "members" VALUES('5cda3f9cd4287c5259b16f08','66d34fba71f8f450f7e45598853e53bf',1);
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
INSERT INTO "open_chats" VALUES('d572021b86eb4d93a81d6793','66d34fba71f8f450f7e45598853e53bf');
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
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	mu FLOAT NOT NULL, 
	sigma FLOAT NOT NULL, 
	games INTEGER NOT NULL, 
	provisional BOOLEAN NOT NULL, 
	listed BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "ratings" VALUES('66d34fba71f8f450f7e45598853e53bf',1.37580251238665778143e+03,3.27298004990152207943e+02,1,1,1);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	code_hash TEXT NOT NULL, 
	added_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "recovery_codes" VALUES('66d34fba71f8f450f7e45598853e53bf','e98e5ed954aa0512850876b9d2ccb9a1994cc396c217b759c0c2499917b27a33',1798578765856);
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
INSERT INTO "reports" VALUES('f01b57226261ae3756b93936e1c4e6b8','66d34fba71f8f450f7e45598853e53bf','d572021b86eb4d93a81d6793',1798578768692,'chat','A note','Zoë');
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
INSERT INTO "results" VALUES('66d34fba71f8f450f7e45598853e53bf','41e5c34595f180a370366cdb',1798578767905,'quit',1500,1376,1,0);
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
INSERT INTO "reviews" VALUES('bbea4058f1cb34baa2b1dd46:0:1:202086762','bbea4058f1cb34baa2b1dd46','bbea4058f1cb34baa2b1dd46',0,1,202086762,'66d34fba71f8f450f7e45598853e53bf',NULL,1798578792892,1,44.9,'{"seat":1,"decisions":[{"move":0,"seat":1,"kind":"draw","trick":null,"played":"Discard the 2 of hearts","verdict":"best","reason":"Discard the 2 of hearts: you go on to take 6.5 tricks on average, against 6.2 by keeping the 2 of hearts.","best":"Discard the 2 of hearts","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.5167,"choices":[{"label":"Discard the 2 of hearts","bid":null,"cards":[],"cost":0.0,"win_chance":0.5167,"close":true,"remark":"best"},{"label":"Keep the 2 of hearts","bid":null,"cards":[],"cost":3.0,"win_chance":0.4556,"close":false,"remark":"−6.1% to win"}],"theme":null},{"move":2,"seat":1,"kind":"draw","trick":null,"played":"Keep the 7 of hearts","verdict":"mistake","reason":"Discard the 7 of hearts: you go on to take 6.2 tricks on average, against 6.1 by keeping the 7 of hearts.","best":"Discard the 7 of hearts","cost":4.5,"cost_error":1.2,"win_cost":0.04,"win_chance":0.4017,"choices":[{"label":"Discard the 7 of hearts","bid":null,"cards":[],"cost":0.0,"win_chance":0.4417,"close":true,"remark":"best"},{"label":"Keep the 7 of hearts","bid":null,"cards":[],"cost":4.5,"win_chance":0.4017,"close":false,"remark":"−4 pts"}],"theme":null},{"move":4,"seat":1,"kind":"draw","trick":null,"played":"Keep the 6 of diamonds","verdict":"mistake","reason":"Discard the 6 of diamonds: you go on to take 6.0 tricks on average, against 5.7 by keeping the 6 of diamonds.","best":"Discard the 6 of diamonds","cost":3.2,"cost_error":1.1,"win_cost":0.0467,"win_chance":0.3167,"choices":[{"label":"Discard the 6 of diamonds","bid":null,"cards":[],"cost":0.0,"win_chance":0.3633,"close":true,"remark":"best"},{"label":"Keep the 6 of diamonds","bid":null,"cards":[],"cost":3.2,"win_chance":0.3167,"close":false,"remark":"−3 pts"}],"theme":null},{"move":6,"seat":1,"kind":"draw","trick":null,"played":"Discard the ace of diamonds","verdict":"mistake","reason":"Keep the ace of diamonds: you go on to take 5.9 tricks on average, against 5.7 by discarding the ace of diamonds.","best":"Keep the ace of diamonds","cost":3.9,"cost_error":1.2,"win_cost":0.05,"win_chance":0.3183,"choices":[{"label":"Keep the ace of diamonds","bid":null,"cards":[],"cost":0.0,"win_chance":0.3683,"close":true,"remark":"best"},{"label":"Discard the ace of diamonds","bid":null,"cards":[],"cost":3.9,"win_chance":0.3183,"close":false,"remark":"−4 pts"}],"theme":null},{"move":8,"seat":1,"kind":"draw","trick":null,"played":"Keep the 7 of spades","verdict":"best","reason":"Keeping the 7 of spades came out ahead of discarding the 7 of spades by 1.7% in chance of winning, which may be luck of the deals.","best":"Keep the 7 of spades","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.35,"choices":[{"label":"Keep the 7 of spades","bid":null,"cards":[],"cost":0.0,"win_chance":0.35,"close":true,"remark":"best"},{"label":"Discard the 7 of spades","bid":null,"cards":[],"cost":2.4,"win_chance":0.3333,"close":false,"remark":"maybe −1.7% to win"}],"theme":null},{"move":10,"seat":1,"kind":"draw","trick":null,"played":"Keep the 10 of spades","verdict":"best","reason":"Keep the 10 of spades: you go on to take 6.0 tricks on average, against 5.8 by discarding the 10 of spades.","best":"Keep the 10 of spades","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.4167,"choices":[{"label":"Keep the 10 of spades","bid":null,"cards":[],"cost":0.0,"win_chance":0.4167,"close":true,"remark":"best"},{"label":"Discard the 10 of spades","bid":null,"cards":[],"cost":2.9,"win_chance":0.3611,"close":false,"remark":"−5.6% to win"}],"theme":null},{"move":12,"seat":1,"kind":"draw","trick":null,"played":"Discard the ace of clubs","verdict":"mistake","reason":"Keep the ace of clubs: you go on to take 6.3 tricks on average, against 6.1 by discarding the ace of clubs.","best":"Keep the ace of clubs","cost":4.4,"cost_error":1.2,"win_cost":0.065,"win_chance":0.4083,"choices":[{"label":"Keep the ace of clubs","bid":null,"cards":[],"cost":0.0,"win_chance":0.4733,"close":true,"remark":"best"},{"label":"Discard the ace of clubs","bid":null,"cards":[],"cost":4.4,"win_chance":0.4083,"close":false,"remark":"−4 pts"}],"theme":null},{"move":14,"seat":1,"kind":"draw","trick":null,"played":"Keep the 3 of clubs","verdict":"mistake","reason":"At this score discarding the 3 of clubs is better for winning the game: your chance is about 25%, against 17% with keeping the 3 of clubs.","best":"Discard the 3 of clubs","cost":0.0,"cost_error":1.1,"win_cost":0.08,"win_chance":0.1683,"choices":[{"label":"Discard the 3 of clubs","bid":null,"cards":[],"cost":0.0,"win_chance":0.2483,"close":true,"remark":"best"},{"label":"Keep the 3 of clubs","bid":null,"cards":[],"cost":0.0,"win_chance":0.1683,"close":false,"remark":"−8.0% to win"}],"theme":null},{"move":16,"seat":1,"kind":"draw","trick":null,"played":"Keep the 8 of diamonds","verdict":"close","reason":"Discarding the 8 of diamonds scores better than keeping the 8 of diamonds.","best":"Discard the 8 of diamonds","cost":4.6,"cost_error":1.1,"win_cost":0.0167,"win_chance":0.1117,"choices":[{"label":"Discard the 8 of diamonds","bid":null,"cards":[],"cost":0.0,"win_chance":0.1283,"close":true,"remark":"best"},{"label":"Keep the 8 of diamonds","bid":null,"cards":[],"cost":4.6,"win_chance":0.1117,"close":false,"remark":"−5 pts"}],"theme":null},{"move":18,"seat":1,"kind":"draw","trick":null,"played":"Discard the 2 of clubs","verdict":"best","reason":"Discarding the 2 of clubs came out ahead of keeping the 2 of clubs by 1.7% in chance of winning, which may be luck of the deals.","best":"Discard the 2 of clubs","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.0611,"choices":[{"label":"Discard the 2 of clubs","bid":null,"cards":[],"cost":0.0,"win_chance":0.0611,"close":true,"remark":"best"},{"label":"Keep the 2 of clubs","bid":null,"cards":[],"cost":0.0,"win_chance":0.0444,"close":false,"remark":"maybe −1.7% to win"}],"theme":null},{"move":20,"seat":1,"kind":"draw","trick":null,"played":"Keep the 4 of diamonds","verdict":"mistake","reason":"Discard the 4 of diamonds: you go on to take 4.2 tricks on average, against 4.0 by keeping the 4 of diamonds.","best":"Discard the 4 of diamonds","cost":4.1,"cost_error":1.1,"win_cost":0.04,"win_chance":0.0283,"choices":[{"label":"Discard the 4 of diamonds","bid":null,"cards":[],"cost":0.0,"win_chance":0.0683,"close":true,"remark":"best"},{"label":"Keep the 4 of diamonds","bid":null,"cards":[],"cost":4.1,"win_chance":0.0283,"close":false,"remark":"−4 pts"}],"theme":null},{"move":22,"seat":1,"kind":"draw","trick":null,"played":"Keep the ace of hearts","verdict":"best","reason":"Keep the ace of hearts: you go on to take 4.1 tricks on average, against 3.6 by discarding the ace of hearts.","best":"Keep the ace of hearts","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.0111,"choices":[{"label":"Keep the ace of hearts","bid":null,"cards":[],"cost":0.0,"win_chance":0.0111,"close":true,"remark":"best"},{"label":"Discard the ace of hearts","bid":null,"cards":[],"cost":4.4,"win_chance":0.0056,"close":false,"remark":"−4 pts"}],"theme":null},{"move":24,"seat":1,"kind":"draw","trick":null,"played":"Discard the ace of spades","verdict":"mistake","reason":"Keep the ace of spades: you go on to take 5.2 tricks on average, against 3.9 by discarding the ace of spades.","best":"Keep the ace of spades","cost":6.6,"cost_error":1.2,"win_cost":0.0283,"win_chance":0.0167,"choices":[{"label":"Keep the ace of spades","bid":null,"cards":[],"cost":0.0,"win_chance":0.045,"close":true,"remark":"best"},{"label":"Discard the ace of spades","bid":null,"cards":[],"cost":6.6,"win_chance":0.0167,"close":false,"remark":"−7 pts"}],"theme":null},{"move":26,"seat":1,"kind":"bid","trick":null,"played":"Bid 3","verdict":"mistake","reason":"At this score a bid of 6 is better for winning the game: your chance is about 13%, against 0% with a bid of 3.","best":"Bid 6","cost":0.0,"cost_error":3.2,"win_cost":0.1307,"win_chance":0.0,"choices":[{"label":"Bid 6","bid":6,"cards":[],"cost":0.0,"win_chance":0.1307,"close":true,"remark":"best"},{"label":"Bid 5","bid":5,"cards":[],"cost":0.0,"win_chance":0.0966,"close":false,"remark":"maybe −3.4% to win"},{"label":"Bid 7","bid":7,"cards":[],"cost":11.2,"win_chance":0.0114,"close":false,"remark":"−11 pts"},{"label":"Bid 3","bid":3,"cards":[],"cost":0.0,"win_chance":0.0,"close":false,"remark":"−13.1% to win"},{"label":"Bid 2","bid":2,"cards":[],"cost":0.0,"win_chance":0.0,"close":false,"remark":"−13.1% to win"},{"label":"Bid 4","bid":4,"cards":[],"cost":0.0,"win_chance":0.0,"close":false,"remark":"−13.1% to win"},{"label":"Bid 1","bid":1,"cards":[],"cost":0.0,"win_chance":0.0,"close":false,"remark":"−13.1% to win"},{"label":"Bid 8","bid":8,"cards":[],"cost":17.1,"win_chance":0.0,"close":false,"remark":"−17 pts"},{"label":"Bid 9","bid":9,"cards":[],"cost":29.6,"win_chance":0.0,"close":false,"remark":"−30 pts"},{"label":"Bid 10","bid":10,"cards":[],"cost":40.3,"win_chance":0.0,"close":false,"remark":"−40 pts"},{"label":"Bid 11","bid":11,"cards":[],"cost":60.4,"win_chance":0.0,"close":false,"remark":"−60 pts"},{"label":"Bid nil","bid":0,"cards":[],"cost":69.8,"win_chance":0.0,"close":false,"remark":"−70 pts"},{"label":"Bid 12","bid":12,"cards":[],"cost":75.8,"win_chance":0.0,"close":false,"remark":"−76 pts"},{"label":"Bid 13","bid":13,"cards":[],"cost":82.4,"win_chance":0.0,"close":false,"remark":"−82 pts"}],"theme":"bid-realistically"},{"move":28,"seat":1,"kind":"card","trick":1,"played":"Ace of hearts","verdict":"close","reason":"The king of diamonds came out ahead of the ace of hearts, but it is too close to call.","best":"King of diamonds","cost":0.3,"cost_error":3.1,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"King of diamonds","bid":null,"cards":["KD"],"cost":0.0,"win_chance":0.0,"close":true,"remark":"best"},{"label":"Ace of hearts","bid":null,"cards":["AH"],"cost":0.3,"win_chance":0.0,"close":true,"remark":"close call"},{"label":"9 of hearts","bid":null,"cards":["9H"],"cost":3.4,"win_chance":0.0,"close":true,"remark":"close call"},{"label":"7 of hearts","bid":null,"cards":["7H"],"cost":5.4,"win_chance":0.0,"close":false,"remark":"maybe −5 pts"},{"label":"8 of diamonds","bid":null,"cards":["8D","9D"],"cost":12.0,"win_chance":0.0,"close":false,"remark":"−12 pts"},{"label":"4 of diamonds","bid":null,"cards":["4D","6D"],"cost":20.9,"win_chance":0.0,"close":false,"remark":"−21 pts"},{"label":"3 of clubs","bid":null,"cards":["3C","4C"],"cost":22.2,"win_chance":0.0,"close":false,"remark":"−22 pts"}],"theme":null},{"move":30,"seat":1,"kind":"card","trick":2,"played":"9 of hearts","verdict":"close","reason":"The 7 of hearts came out ahead of the 9 of hearts, but it is too close to call.","best":"7 of hearts","cost":0.4,"cost_error":0.3,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"7 of hearts","bid":null,"cards":["7H"],"cost":0.0,"win_chance":0.0,"close":true,"remark":"best"},{"label":"9 of hearts","bid":null,"cards":["9H"],"cost":0.4,"win_chance":0.0,"close":true,"remark":"close call"},{"label":"4 of diamonds","bid":null,"cards":["4D","6D"],"cost":13.7,"win_chance":0.0,"close":false,"remark":"−14 pts"},{"label":"8 of diamonds","bid":null,"cards":["8D","9D"],"cost":16.0,"win_chance":0.0,"close":false,"remark":"−16 pts"},{"label":"King of diamonds","bid":null,"cards":["KD"],"cost":23.4,"win_chance":0.0,"close":false,"remark":"−23 pts"},{"label":"3 of clubs","bid":null,"cards":["3C","4C"],"cost":27.0,"win_chance":0.0,"close":false,"remark":"−27 pts"}],"theme":null},{"move":33,"seat":1,"kind":"card","trick":3,"played":"7 of hearts","verdict":"forced","reason":"This is your only legal card.","best":"7 of hearts","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[],"theme":null},{"move":35,"seat":1,"kind":"card","trick":4,"played":"4 of clubs","verdict":"equal","reason":"Your legal cards are equals: no unseen card ranks between them.","best":"4 of clubs","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[],"theme":null},{"move":37,"seat":1,"kind":"card","trick":5,"played":"3 of clubs","verdict":"forced","reason":"This is your only legal card.","best":"3 of clubs","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[],"theme":null},{"move":39,"seat":1,"kind":"card","trick":6,"played":"10 of spades","verdict":"mistake","reason":"Leave the bags to the player opposite by throwing away the king of diamonds: they take 1.0 on average, against 0.0 with the 10 of spades.","best":"King of diamonds","cost":18.2,"cost_error":0.1,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"King of diamonds","bid":null,"cards":["KD"],"cost":0.0,"win_chance":0.0,"close":true,"remark":"best"},{"label":"4 of diamonds","bid":null,"cards":["4D","6D"],"cost":0.2,"win_chance":0.0,"close":true,"remark":"close call"},{"label":"8 of diamonds","bid":null,"cards":["8D","9D"],"cost":0.2,"win_chance":0.0,"close":true,"remark":"close call"},{"label":"5 of spades","bid":null,"cards":["5S","7S"],"cost":18.0,"win_chance":0.0,"close":false,"remark":"−18 pts"},{"label":"10 of spades","bid":null,"cards":["TS"],"cost":18.2,"win_chance":0.0,"close":false,"remark":"−18 pts"}],"theme":"dodge-bags"},{"move":40,"seat":1,"kind":"card","trick":7,"played":"7 of spades","verdict":"best","reason":"Leave the bags to the player opposite by leading the 7 of spades: they take 0.7 on average, against 0.2 with the 4 of diamonds.","best":"7 of spades","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"5 of spades","bid":null,"cards":["5S","7S"],"cost":0.0,"win_chance":0.0,"close":true,"remark":"best"},{"label":"4 of diamonds","bid":null,"cards":["4D","6D"],"cost":8.4,"win_chance":0.0,"close":false,"remark":"−8 pts"},{"label":"8 of diamonds","bid":null,"cards":["8D","9D"],"cost":8.7,"win_chance":0.0,"close":false,"remark":"−9 pts"},{"label":"King of diamonds","bid":null,"cards":["KD"],"cost":9.1,"win_chance":0.0,"close":false,"remark":"−9 pts"}],"theme":null},{"move":42,"seat":1,"kind":"card","trick":8,"played":"5 of spades","verdict":"best","reason":"Leave the bags to the player opposite by leading the 5 of spades: they take 0.9 on average, against 0.2 with the king of diamonds.","best":"5 of spades","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"5 of spades","bid":null,"cards":["5S"],"cost":0.0,"win_chance":0.0,"close":true,"remark":"best"},{"label":"4 of diamonds","bid":null,"cards":["4D","6D"],"cost":1.0,"win_chance":0.0,"close":true,"remark":"close call"},{"label":"King of diamonds","bid":null,"cards":["KD"],"cost":12.5,"win_chance":0.0,"close":false,"remark":"−12 pts"},{"label":"8 of diamonds","bid":null,"cards":["8D","9D"],"cost":12.5,"win_chance":0.0,"close":false,"remark":"−12 pts"}],"theme":null},{"move":45,"seat":1,"kind":"card","trick":9,"played":"King of diamonds","verdict":"best","reason":"It makes no difference: every choice came to the same in the deals tried.","best":"King of diamonds","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"4 of diamonds","bid":null,"cards":["4D","6D"],"cost":0.0,"win_chance":0.0,"close":true,"remark":"best"},{"label":"8 of diamonds","bid":null,"cards":["8D","9D"],"cost":0.0,"win_chance":0.0,"close":true,"remark":"the same"},{"label":"King of diamonds","bid":null,"cards":["KD"],"cost":0.0,"win_chance":0.0,"close":true,"remark":"the same"}],"theme":null},{"move":47,"seat":1,"kind":"card","trick":10,"played":"9 of diamonds","verdict":"close","reason":"The 4 of diamonds is certain to do as well as the 9 of diamonds with best play, and on some deals it does better.","best":"4 of diamonds","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"4 of diamonds","bid":null,"cards":["4D","6D"],"cost":0.0,"win_chance":0.0,"close":true,"remark":"best"},{"label":"8 of diamonds","bid":null,"cards":["8D","9D"],"cost":0.0,"win_chance":0.0,"close":false,"remark":"ruled out"}],"theme":null},{"move":49,"seat":1,"kind":"card","trick":11,"played":"8 of diamonds","verdict":"close","reason":"The 4 of diamonds is certain to do as well as the 8 of diamonds with best play, and on some deals it does better.","best":"4 of diamonds","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":0.0,"choices":[{"label":"4 of diamonds","bid":null,"cards":["4D","6D"],"cost":0.0,"win_chance":0.0,"close":true,"remark":"best"},{"label":"8 of diamonds","bid":null,"cards":["8D"],"cost":0.0,"win_chance":0.0,"close":false,"remark":"ruled out"}],"theme":null},{"move":51,"seat":1,"kind":"card","trick":12,"played":"6 of diamonds","verdict":"equal","reason":"Your legal cards are equals: no unseen card ranks between them.","best":"6 of diamonds","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[],"theme":null},{"move":53,"seat":1,"kind":"card","trick":13,"played":"4 of diamonds","verdict":"forced","reason":"This is your last card.","best":"4 of diamonds","cost":0.0,"cost_error":0.0,"win_cost":0.0,"win_chance":null,"choices":[],"theme":null}],"points_lost":44.9,"win_before":0.5,"win_after":0.0}');
CREATE TABLE scorepads (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "scorepads" VALUES('c930a987fbeb344154c1bc8c','66d34fba71f8f450f7e45598853e53bf',2,'playing',1798578773529,'{"rules":{"target":100,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"always","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"names":["A","B","C","D"],"first_dealer":0,"hands":[{"bids":[3,3,3,3],"tricks":[7,6,0,0],"reneges":[]}],"corrections":[{"after_hand":1,"side":0,"points":-10,"bags":0,"note":""}]}');
CREATE TABLE snapshots (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "snapshots" VALUES('bbea4058f1cb34baa2b1dd46',111107841,'{"id":"bbea4058f1cb34baa2b1dd46","kind":"bots","settings":{"rules":{"target":300,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":false,"players":2,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"levels":["casual","casual"],"clock":0,"listed":false,"hints":true,"full_effort":false,"rated":false,"strangers":false,"board":null,"engines":[]},"game":{"rules":{"target":300,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":false,"players":2,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"dealer":0,"scores":[46,30],"bags":[6,0],"sets":[0,0],"hand_number":1,"in_play":false,"draws_left":0,"declined_blind":[],"bids":[4,3],"passes_made":0,"club_leader":null,"tricks":[{"leader":1,"cards":["AH","5H"],"winner":1,"players":2},{"leader":1,"cards":["9H","KH"],"winner":0,"players":2},{"leader":0,"cards":["TH","7H"],"winner":0,"players":2},{"leader":0,"cards":["TC","4C"],"winner":0,"players":2},{"leader":0,"cards":["6C","3C"],"winner":0,"players":2},{"leader":0,"cards":["7C","TS"],"winner":1,"players":2},{"leader":1,"cards":["7S","2S"],"winner":1,"players":2},{"leader":1,"cards":["5S","KS"],"winner":0,"players":2},{"leader":0,"cards":["JC","KD"],"winner":0,"players":2},{"leader":0,"cards":["KC","9D"],"winner":0,"players":2},{"leader":0,"cards":["8S","8D"],"winner":0,"players":2},{"leader":0,"cards":["9S","6D"],"winner":0,"players":2},{"leader":0,"cards":["QD","4D"],"winner":0,"players":2}],"winner":0,"misdeal":null,"deal":{"hands":[[],[]],"stock":["2H","5S","9C","TH","7H","JD","2D","QD","6D","4S","QC","KS","AD","9D","JH","KH","7S","3S","9S","5C","TS","8C","3H","5H","AC","4C","2S","QS","3C","6S","3D","TC","8D","TD","7D","6C","2C","KD","KC","JS","4D","4H","JC","8H","AH","5D","6H","7C","AS","9H","8S","QH"]},"held":[[],[]],"moves":[{"seat":1,"kind":"discard"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"discard"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"keep"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"discard"},{"seat":0,"kind":"keep"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"discard"},{"seat":0,"kind":"keep"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"keep"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"discard"},{"seat":0,"kind":"keep"},{"seat":1,"bid":3},{"seat":0,"bid":4},{"seat":1,"card":"AH"},{"seat":0,"card":"5H"},{"seat":1,"card":"9H"},{"seat":0,"card":"KH"},{"seat":0,"card":"TH"},{"seat":1,"card":"7H"},{"seat":0,"card":"TC"},{"seat":1,"card":"4C"},{"seat":0,"card":"6C"},{"seat":1,"card":"3C"},{"seat":0,"card":"7C"},{"seat":1,"card":"TS"},{"seat":1,"card":"7S"},{"seat":0,"card":"2S"},{"seat":1,"card":"5S"},{"seat":0,"card":"KS"},{"seat":0,"card":"JC"},{"seat":1,"card":"KD"},{"seat":0,"card":"KC"},{"seat":1,"card":"9D"},{"seat":0,"card":"8S"},{"seat":1,"card":"8D"},{"seat":0,"card":"9S"},{"seat":1,"card":"6D"},{"seat":0,"card":"QD"},{"seat":1,"card":"4D"}],"history":[{"before":{"rules":{"target":300,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":false,"players":2,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"dealer":0,"scores":[0,0],"bags":[0,0],"sets":[0,0],"hand_number":1,"in_play":false,"draws_left":0,"declined_blind":[],"bids":[null,null],"passes_made":0,"club_leader":null,"tricks":[],"winner":null,"misdeal":null},"deal":{"hands":[[],[]],"stock":["2H","5S","9C","TH","7H","JD","2D","QD","6D","4S","QC","KS","AD","9D","JH","KH","7S","3S","9S","5C","TS","8C","3H","5H","AC","4C","2S","QS","3C","6S","3D","TC","8D","TD","7D","6C","2C","KD","KC","JS","4D","4H","JC","8H","AH","5D","6H","7C","AS","9H","8S","QH"]},"moves":[{"seat":1,"kind":"discard"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"discard"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"keep"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"discard"},{"seat":0,"kind":"keep"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"discard"},{"seat":0,"kind":"keep"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"keep"},{"seat":1,"kind":"keep"},{"seat":0,"kind":"discard"},{"seat":1,"kind":"discard"},{"seat":0,"kind":"keep"},{"seat":1,"bid":3},{"seat":0,"bid":4},{"seat":1,"card":"AH"},{"seat":0,"card":"5H"},{"seat":1,"card":"9H"},{"seat":0,"card":"KH"},{"seat":0,"card":"TH"},{"seat":1,"card":"7H"},{"seat":0,"card":"TC"},{"seat":1,"card":"4C"},{"seat":0,"card":"6C"},{"seat":1,"card":"3C"},{"seat":0,"card":"7C"},{"seat":1,"card":"TS"},{"seat":1,"card":"7S"},{"seat":0,"card":"2S"},{"seat":1,"card":"5S"},{"seat":0,"card":"KS"},{"seat":0,"card":"JC"},{"seat":1,"card":"KD"},{"seat":0,"card":"KC"},{"seat":1,"card":"9D"},{"seat":0,"card":"8S"},{"seat":1,"card":"8D"},{"seat":0,"card":"9S"},{"seat":1,"card":"6D"},{"seat":0,"card":"QD"},{"seat":1,"card":"4D"}],"claimed_from":null,"after":{"rules":{"target":300,"hands":1,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":false,"players":2,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"dealer":0,"scores":[46,30],"bags":[6,0],"sets":[0,0],"hand_number":1,"in_play":false,"draws_left":0,"declined_blind":[],"bids":[4,3],"passes_made":0,"club_leader":null,"tricks":[{"leader":1,"cards":["AH","5H"],"winner":1,"players":2},{"leader":1,"cards":["9H","KH"],"winner":0,"players":2},{"leader":0,"cards":["TH","7H"],"winner":0,"players":2},{"leader":0,"cards":["TC","4C"],"winner":0,"players":2},{"leader":0,"cards":["6C","3C"],"winner":0,"players":2},{"leader":0,"cards":["7C","TS"],"winner":1,"players":2},{"leader":1,"cards":["7S","2S"],"winner":1,"players":2},{"leader":1,"cards":["5S","KS"],"winner":0,"players":2},{"leader":0,"cards":["JC","KD"],"winner":0,"players":2},{"leader":0,"cards":["KC","9D"],"winner":0,"players":2},{"leader":0,"cards":["8S","8D"],"winner":0,"players":2},{"leader":0,"cards":["9S","6D"],"winner":0,"players":2},{"leader":0,"cards":["QD","4D"],"winner":0,"players":2}],"winner":0,"misdeal":null},"sides":[{"bags":6,"contract":4,"tricks":10,"contract_points":40,"nil_points":[],"new_bags":6,"bag_penalty":0,"bag_points":6,"bags_charged":0,"blind":false},{"bags":0,"contract":3,"tricks":3,"contract_points":30,"nil_points":[],"new_bags":0,"bag_penalty":0,"bag_points":0,"bags_charged":0,"blind":false}]}]},"opened_at":1798578765891,"updated_at":1798578767131,"players":[null,"66d34fba71f8f450f7e45598853e53bf"],"seq":61,"practice":false,"started":true,"abandoned":false,"closed":false,"rematch":null,"host":"66d34fba71f8f450f7e45598853e53bf","opener":"66d34fba71f8f450f7e45598853e53bf","entrants":[null,"66d34fba71f8f450f7e45598853e53bf"],"arrivals":["66d34fba71f8f450f7e45598853e53bf"],"gave_up":[],"stand_ins":{},"seats_held":{"66d34fba71f8f450f7e45598853e53bf":1},"removed":[],"hands_played":1,"redeals":0,"results":[{"number":1,"players":[null,"66d34fba71f8f450f7e45598853e53bf"],"bids":[4,3],"tricks":[10,3],"sides":[{"bags":6,"contract":4,"tricks":10,"contract_points":40,"nil_points":[],"new_bags":6,"bag_penalty":0,"bag_points":6,"bags_charged":0,"blind":false},{"bags":0,"contract":3,"tricks":3,"contract_points":30,"nil_points":[],"new_bags":0,"bag_penalty":0,"bag_points":0,"bags_charged":0,"blind":false}],"scores":[46,30]}],"decision":54,"answers":[{"seat":1,"keep":false,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":false,"by":null,"weaker":null},{"seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":false,"by":null,"weaker":null},{"seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":false,"by":null,"weaker":null},{"seat":1,"keep":false,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":false,"by":null,"weaker":null},{"seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":true,"by":null,"weaker":null},{"seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":false,"by":null,"weaker":null},{"seat":1,"keep":false,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":true,"by":null,"weaker":null},{"seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":false,"by":null,"weaker":null},{"seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":false,"by":null,"weaker":null},{"seat":1,"keep":false,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":true,"by":null,"weaker":null},{"seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":true,"by":null,"weaker":null},{"seat":1,"keep":true,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":false,"by":null,"weaker":null},{"seat":1,"keep":false,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"keep":true,"by":null,"weaker":null},{"seat":1,"bid":3,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":0,"bid":4,"by":null,"weaker":null},{"seat":1,"card":"AH","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"5H","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"9H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"KH","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"TH","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"7H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"TC","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"4C","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"6C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"3C","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"7C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"TS","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"7S","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"2S","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"5S","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"KS","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"JC","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"KD","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"KC","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"9D","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"8S","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"8D","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"9S","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"6D","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"QD","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"4D","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null}],"casual_stood_in":[],"hurried":[],"remarks":[],"turn_began":1798578767131,"ready":[],"deal_by":null,"next_seal":null,"current_seal":null,"revealed_seal":{"secret":"96f1828e75f6b3db68baceb16d35349726dceec149d8eb435e498594429b2753","entropy":["","7161722d83c49d0939444d9bab37be4e"]},"revealed_deal":{"number":1,"hand_number":1,"cards":{"hands":[[],[]],"stock":["2H","5S","9C","TH","7H","JD","2D","QD","6D","4S","QC","KS","AD","9D","JH","KH","7S","3S","9S","5C","TS","8C","3H","5H","AC","4C","2S","QS","3C","6S","3D","TC","8D","TD","7D","6C","2C","KD","KC","JS","4D","4H","JC","8H","AH","5D","6H","7C","AS","9H","8S","QH"]}}}');
INSERT INTO "snapshots" VALUES('5cda3f9cd4287c5259b16f08',111107841,'{"id":"5cda3f9cd4287c5259b16f08","kind":"bots","settings":{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"levels":["expert","expert","expert","expert"],"clock":0,"listed":false,"hints":false,"full_effort":true,"rated":false,"strangers":false,"board":{"set_id":"6909c799834d5c65c7d85acf","number":1},"engines":[]},"game":{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"dealer":0,"scores":[-50,82],"bags":[0,2],"sets":[0,0],"hand_number":1,"in_play":false,"draws_left":0,"declined_blind":[],"bids":[2,4,3,4],"passes_made":0,"club_leader":null,"tricks":[{"leader":1,"cards":["AC","TC","3C","6C"],"winner":1,"players":4},{"leader":1,"cards":["AD","QD","6D","2D"],"winner":1,"players":4},{"leader":1,"cards":["KD","7D","8D","4D"],"winner":1,"players":4},{"leader":1,"cards":["JH","9H","AH","TH"],"winner":3,"players":4},{"leader":3,"cards":["KC","7C","5C","4C"],"winner":3,"players":4},{"leader":3,"cards":["QC","9C","8C","2C"],"winner":3,"players":4},{"leader":3,"cards":["4H","7S","QH","7H"],"winner":0,"players":4},{"leader":0,"cards":["JD","3D","JS","AS"],"winner":3,"players":4},{"leader":3,"cards":["5H","8S","KH","6H"],"winner":0,"players":4},{"leader":0,"cards":["TD","5D","5S","9S"],"winner":3,"players":4},{"leader":3,"cards":["8H","TS","KS","3H"],"winner":1,"players":4},{"leader":1,"cards":["6S","4S","3S","QS"],"winner":0,"players":4},{"leader":0,"cards":["9D","JC","2H","2S"],"winner":3,"players":4}],"winner":null,"misdeal":null,"deal":{"hands":[["6C","7C","9C","2D","4D","9D","TD","JD","TH","7S","8S","TS","QS"],["5C","8C","JC","AC","3D","5D","KD","AD","JH","QH","KH","6S","KS"],["2C","4C","TC","7D","QD","2H","3H","6H","7H","9H","4S","5S","JS"],["3C","QC","KC","6D","8D","4H","5H","8H","AH","2S","3S","9S","AS"]],"stock":[]},"held":[[],[],[],[]],"moves":[{"seat":1,"bid":4},{"seat":2,"bid":3},{"seat":3,"bid":4},{"seat":0,"bid":2},{"seat":1,"card":"AC"},{"seat":2,"card":"TC"},{"seat":3,"card":"3C"},{"seat":0,"card":"6C"},{"seat":1,"card":"AD"},{"seat":2,"card":"QD"},{"seat":3,"card":"6D"},{"seat":0,"card":"2D"},{"seat":1,"card":"KD"},{"seat":2,"card":"7D"},{"seat":3,"card":"8D"},{"seat":0,"card":"4D"},{"seat":1,"card":"JH"},{"seat":2,"card":"9H"},{"seat":3,"card":"AH"},{"seat":0,"card":"TH"},{"seat":3,"card":"KC"},{"seat":0,"card":"7C"},{"seat":1,"card":"5C"},{"seat":2,"card":"4C"},{"seat":3,"card":"QC"},{"seat":0,"card":"9C"},{"seat":1,"card":"8C"},{"seat":2,"card":"2C"},{"seat":3,"card":"4H"},{"seat":0,"card":"7S"},{"seat":1,"card":"QH"},{"seat":2,"card":"7H"},{"seat":0,"card":"JD"},{"seat":1,"card":"3D"},{"seat":2,"card":"JS"},{"seat":3,"card":"AS"},{"seat":3,"card":"5H"},{"seat":0,"card":"8S"},{"seat":1,"card":"KH"},{"seat":2,"card":"6H"},{"seat":0,"card":"TD"},{"seat":1,"card":"5D"},{"seat":2,"card":"5S"},{"seat":3,"card":"9S"},{"seat":3,"card":"8H"},{"seat":0,"card":"TS"},{"seat":1,"card":"KS"},{"seat":2,"card":"3H"},{"seat":1,"card":"6S"},{"seat":2,"card":"4S"},{"seat":3,"card":"3S"},{"seat":0,"card":"QS"},{"seat":0,"card":"9D"},{"seat":1,"card":"JC"},{"seat":2,"card":"2H"},{"seat":3,"card":"2S"}],"history":[{"before":{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"dealer":0,"scores":[0,0],"bags":[0,0],"sets":[0,0],"hand_number":1,"in_play":false,"draws_left":0,"declined_blind":[],"bids":[null,null,null,null],"passes_made":0,"club_leader":null,"tricks":[],"winner":null,"misdeal":null},"deal":{"hands":[["6C","7C","9C","2D","4D","9D","TD","JD","TH","7S","8S","TS","QS"],["5C","8C","JC","AC","3D","5D","KD","AD","JH","QH","KH","6S","KS"],["2C","4C","TC","7D","QD","2H","3H","6H","7H","9H","4S","5S","JS"],["3C","QC","KC","6D","8D","4H","5H","8H","AH","2S","3S","9S","AS"]],"stock":[]},"moves":[{"seat":1,"bid":4},{"seat":2,"bid":3},{"seat":3,"bid":4},{"seat":0,"bid":2},{"seat":1,"card":"AC"},{"seat":2,"card":"TC"},{"seat":3,"card":"3C"},{"seat":0,"card":"6C"},{"seat":1,"card":"AD"},{"seat":2,"card":"QD"},{"seat":3,"card":"6D"},{"seat":0,"card":"2D"},{"seat":1,"card":"KD"},{"seat":2,"card":"7D"},{"seat":3,"card":"8D"},{"seat":0,"card":"4D"},{"seat":1,"card":"JH"},{"seat":2,"card":"9H"},{"seat":3,"card":"AH"},{"seat":0,"card":"TH"},{"seat":3,"card":"KC"},{"seat":0,"card":"7C"},{"seat":1,"card":"5C"},{"seat":2,"card":"4C"},{"seat":3,"card":"QC"},{"seat":0,"card":"9C"},{"seat":1,"card":"8C"},{"seat":2,"card":"2C"},{"seat":3,"card":"4H"},{"seat":0,"card":"7S"},{"seat":1,"card":"QH"},{"seat":2,"card":"7H"},{"seat":0,"card":"JD"},{"seat":1,"card":"3D"},{"seat":2,"card":"JS"},{"seat":3,"card":"AS"},{"seat":3,"card":"5H"},{"seat":0,"card":"8S"},{"seat":1,"card":"KH"},{"seat":2,"card":"6H"},{"seat":0,"card":"TD"},{"seat":1,"card":"5D"},{"seat":2,"card":"5S"},{"seat":3,"card":"9S"},{"seat":3,"card":"8H"},{"seat":0,"card":"TS"},{"seat":1,"card":"KS"},{"seat":2,"card":"3H"},{"seat":1,"card":"6S"},{"seat":2,"card":"4S"},{"seat":3,"card":"3S"},{"seat":0,"card":"QS"},{"seat":0,"card":"9D"},{"seat":1,"card":"JC"},{"seat":2,"card":"2H"},{"seat":3,"card":"2S"}],"claimed_from":null,"after":{"rules":{"target":500,"hands":null,"floor":null,"set_penalty":"bid","bag_limit":10,"bag_overflow":"reset","nil_value":100,"failed_nil":"ignored","both_nil":"separate","blind_nil":"off","blind_exchange":0,"lead_spades":"broken","deck":"ace_high","min_team_bid":0,"ten_for_200":false,"first_hand_bids_itself":false,"boston":false,"bidding":"free","partnerships":true,"players":4,"bag_points":1,"bag_penalty":null,"ten_costs_200":false,"sets_to_lose":null,"blind_contract":null,"bid_order":"round","table_total":"any","misdeal":"never","nil_exchange":0,"first_trick":"free","jokers_replace":"2C_2H"},"dealer":0,"scores":[-50,82],"bags":[0,2],"sets":[0,0],"hand_number":1,"in_play":false,"draws_left":0,"declined_blind":[],"bids":[2,4,3,4],"passes_made":0,"club_leader":null,"tricks":[{"leader":1,"cards":["AC","TC","3C","6C"],"winner":1,"players":4},{"leader":1,"cards":["AD","QD","6D","2D"],"winner":1,"players":4},{"leader":1,"cards":["KD","7D","8D","4D"],"winner":1,"players":4},{"leader":1,"cards":["JH","9H","AH","TH"],"winner":3,"players":4},{"leader":3,"cards":["KC","7C","5C","4C"],"winner":3,"players":4},{"leader":3,"cards":["QC","9C","8C","2C"],"winner":3,"players":4},{"leader":3,"cards":["4H","7S","QH","7H"],"winner":0,"players":4},{"leader":0,"cards":["JD","3D","JS","AS"],"winner":3,"players":4},{"leader":3,"cards":["5H","8S","KH","6H"],"winner":0,"players":4},{"leader":0,"cards":["TD","5D","5S","9S"],"winner":3,"players":4},{"leader":3,"cards":["8H","TS","KS","3H"],"winner":1,"players":4},{"leader":1,"cards":["6S","4S","3S","QS"],"winner":0,"players":4},{"leader":0,"cards":["9D","JC","2H","2S"],"winner":3,"players":4}],"winner":null,"misdeal":null},"sides":[{"bags":0,"contract":5,"tricks":3,"contract_points":-50,"nil_points":[],"new_bags":0,"bag_penalty":0,"bag_points":0,"bags_charged":0,"blind":false},{"bags":2,"contract":8,"tricks":10,"contract_points":80,"nil_points":[],"new_bags":2,"bag_penalty":0,"bag_points":2,"bags_charged":0,"blind":false}]}]},"opened_at":1798578768849,"updated_at":1798578771748,"players":[null,null,"66d34fba71f8f450f7e45598853e53bf",null],"seq":61,"practice":false,"started":true,"abandoned":false,"closed":false,"rematch":null,"host":"66d34fba71f8f450f7e45598853e53bf","opener":"66d34fba71f8f450f7e45598853e53bf","entrants":[null,null,"66d34fba71f8f450f7e45598853e53bf",null],"arrivals":["66d34fba71f8f450f7e45598853e53bf"],"gave_up":[],"stand_ins":{},"seats_held":{"66d34fba71f8f450f7e45598853e53bf":2},"removed":[],"hands_played":1,"redeals":0,"results":[{"number":1,"players":[null,null,"66d34fba71f8f450f7e45598853e53bf",null],"bids":[2,4,3,4],"tricks":[3,4,0,6],"sides":[{"bags":0,"contract":5,"tricks":3,"contract_points":-50,"nil_points":[],"new_bags":0,"bag_penalty":0,"bag_points":0,"bags_charged":0,"blind":false},{"bags":2,"contract":8,"tricks":10,"contract_points":80,"nil_points":[],"new_bags":2,"bag_penalty":0,"bag_points":2,"bags_charged":0,"blind":false}],"scores":[-50,82]}],"decision":56,"answers":[{"seat":1,"bid":4,"by":null,"weaker":null},{"seat":2,"bid":3,"by":"66d34fba71f8f450f7e45598853e53bf","weaker":null},{"seat":3,"bid":4,"by":null,"weaker":null},{"seat":0,"bid":2,"by":null,"weaker":null},{"seat":1,"card":"AC","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"TC","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"3C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"6C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"AD","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"QD","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"6D","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"2D","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"KD","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"7D","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"8D","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"4D","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"JH","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"9H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"AH","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"TH","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"KC","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"7C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"5C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"4C","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"QC","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"9C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"8C","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"2C","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"4H","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"7S","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"QH","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"7H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"JD","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"3D","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"JS","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"AS","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"5H","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"8S","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"KH","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"6H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"TD","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"5D","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"5S","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"9S","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"8H","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"TS","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"KS","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"3H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"6S","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"4S","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"3S","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"QS","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":0,"card":"9D","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":1,"card":"JC","by":null,"claimed_by":null,"weaker":null,"remark":null},{"seat":2,"card":"2H","by":"66d34fba71f8f450f7e45598853e53bf","claimed_by":null,"weaker":null,"remark":null},{"seat":3,"card":"2S","by":null,"claimed_by":null,"weaker":null,"remark":null}],"casual_stood_in":[],"hurried":[],"remarks":[],"turn_began":1798578771748,"ready":[],"deal_by":null,"next_seal":null,"current_seal":null,"revealed_seal":null,"revealed_deal":{"number":1,"hand_number":1,"cards":{"hands":[["6C","7C","9C","2D","4D","9D","TD","JD","TH","7S","8S","TS","QS"],["5C","8C","JC","AC","3D","5D","KD","AD","JH","QH","KH","6S","KS"],["2C","4C","TC","7D","QD","2H","3H","6H","7H","9H","4S","5S","JS"],["3C","QC","KC","6D","8D","4H","5H","8H","AH","2S","3S","9S","AS"]],"stock":[]}}}');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	status TEXT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	opened_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	due_at BIGINT, 
	opened_by TEXT, 
	opened_from TEXT, to_rate BOOLEAN, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('bbea4058f1cb34baa2b1dd46','bots','over',0,1798578765891,1798578765891,NULL,'66d34fba71f8f450f7e45598853e53bf','127.0.0.1',NULL);
INSERT INTO "tables" VALUES('abb5ae3d0f27168fe41531d9','bots','playing',0,1798578767255,1798578767255,NULL,'66d34fba71f8f450f7e45598853e53bf','127.0.0.1',NULL);
INSERT INTO "tables" VALUES('41e5c34595f180a370366cdb','bots','abandoned',0,1798578767630,1798578767630,NULL,'66d34fba71f8f450f7e45598853e53bf','127.0.0.1',NULL);
INSERT INTO "tables" VALUES('d572021b86eb4d93a81d6793','friends','playing',0,1798578768068,1798578768068,NULL,'66d34fba71f8f450f7e45598853e53bf','127.0.0.1',NULL);
INSERT INTO "tables" VALUES('5cda3f9cd4287c5259b16f08','board','over',0,1798578768849,1798578768849,NULL,'66d34fba71f8f450f7e45598853e53bf','127.0.0.1',NULL);
CREATE INDEX ix_tables_opened_by ON tables (opened_by);
CREATE INDEX ix_tables_opened_from ON tables (opened_from);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_members_player_id ON members (player_id);
CREATE INDEX ix_chat_table ON chat (table_id, id);
CREATE INDEX ix_chat_player_id ON chat (player_id);
CREATE INDEX ix_reviews_table_id ON reviews (table_id);
CREATE INDEX ix_reviews_asked_by ON reviews (asked_by);
CREATE INDEX ix_reviews_turn ON reviews (turn);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('chat',1);
COMMIT;
