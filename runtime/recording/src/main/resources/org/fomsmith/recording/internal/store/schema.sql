CREATE TABLE recording (
  federation TEXT NOT NULL,
  started TEXT NOT NULL,
  length_ns INTEGER NOT NULL,
  time_unit_ns INTEGER NOT NULL,
  binary_tags INTEGER NOT NULL,
  finished INTEGER NOT NULL
);
CREATE TABLE module (id INTEGER PRIMARY KEY, name TEXT NOT NULL, xml TEXT NOT NULL);
CREATE TABLE rule (id INTEGER PRIMARY KEY, setting TEXT NOT NULL, rule TEXT NOT NULL);
CREATE TABLE class (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE member (id INTEGER PRIMARY KEY, class_id INTEGER NOT NULL REFERENCES class, name TEXT NOT NULL);
CREATE TABLE object (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE event (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  arrival_ns INTEGER NOT NULL,
  class_id INTEGER NOT NULL REFERENCES class,
  object_id INTEGER REFERENCES object,
  sender TEXT,
  tag BLOB NOT NULL,
  timestamp_ns INTEGER,
  order_ns INTEGER NOT NULL
);
CREATE INDEX event_order ON event (order_ns);
CREATE TABLE value (
  event_id INTEGER NOT NULL REFERENCES event,
  member_id INTEGER NOT NULL REFERENCES member,
  bytes BLOB NOT NULL,
  PRIMARY KEY (event_id, member_id)
) WITHOUT ROWID;
