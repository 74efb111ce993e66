-- A room with a spent ticket and an unspent one, as format 1 wrote it. It never changes: later versions must open it as it is.
PRAGMA user_version = 1;
CREATE TABLE documents ( id TEXT PRIMARY KEY, version INTEGER NOT NULL, state TEXT NOT NULL, due_at INTEGER );
CREATE INDEX documents_by_due_at ON documents (due_at) WHERE due_at IS NOT NULL;
CREATE TABLE history ( id TEXT NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (id, position) ) WITHOUT ROWID;
CREATE TABLE counts (kind TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO documents VALUES ('room:ijafPDjQQPJ4yNN0lyRo', 8, '{"format":1,"state":{"id":"ijafPDjQQPJ4yNN0lyRo","kind":"friend","code":"XMGR9F","host":0,"party":null,"seats":[{"name":"Ann","players":["wCs026Fz_-AVYIpG5TQclL"],"ticket":{"hash":"oov59HyvHsXqIqDjZ3r3bT","expiresAt":4951880196852,"spent":false}},{"name":"Bob","players":["-u5z6L6lQdFvPpJ41U4mmi","6pvvxq8RNoF1gh1TmMtcA4"],"ticket":{"hash":"YkCwaP-MNLyW7qnk-abYt9","expiresAt":4951880196843,"spent":true}}],"departure":null,"settings":{"rules":"rps","firstTo":2,"stake":"coffee","timerSeconds":null},"proposal":null,"terms":1,"matchNumber":1,"match":{"rules":"rps","firstTo":2,"round":2,"picks":["paper",null],"score":[1,0],"ties":0,"moveCounts":[{"rock":1},{"scissors":1}],"last":{"round":1,"moves":["rock","scissors"],"winner":0},"ending":null},"rematch":[false,false],"clock":null,"tally":{"rounds":1,"wins":[1,0],"ties":0,"matches":0,"matchWins":[0,0]},"earlierRounds":0,"used":true,"activeAt":1798280196852}}', 1798885020000);
INSERT INTO documents VALUES ('code:XMGR9F', 1, '{"format":1,"state":{"kind":"room","id":"ijafPDjQQPJ4yNN0lyRo"}}', NULL);
INSERT INTO history VALUES ('room:ijafPDjQQPJ4yNN0lyRo', 0, '{"number":1,"match":1,"rules":"rps","round":1,"moves":["rock","scissors"],"winner":0}');
INSERT INTO counts VALUES ('code', 1);
INSERT INTO counts VALUES ('room', 1);
