-- The file of a fair. These numbers stand in its header: "CRNV", and the version of this schema.
PRAGMA application_id = 0x43524e56;
PRAGMA user_version = 2;

CREATE TABLE fair ( -- The fair has one row.
    id INTEGER PRIMARY KEY CHECK (id = 1),
    chosen INTEGER NOT NULL DEFAULT 0, -- Whether the owner has chosen the prizes.
    sheet TEXT, -- The last sheet's path, which is relative if it is in this file's folder.
    worksheet TEXT, -- The worksheet that the owner chose, if there was a choice.
    name_column INTEGER, -- The column of names, from 0, if the owner pointed at the columns.
    stock_column INTEGER, -- That of the stock: NULL for none, or the names' if each row is one piece.
    has_header INTEGER, -- Whether the columns that the owner pointed at have headings.
    headings TEXT, -- The headings of all the columns when the owner pointed at them.
    last_ticket INTEGER NOT NULL DEFAULT 0, -- No number up to this one is given again.
    visitors INTEGER NOT NULL DEFAULT 0, -- The count of all but bonus rounds, kept by triggers.
    old_file_bytes INTEGER NOT NULL DEFAULT 0, -- The length of the score file that was taken over.
    sheet_checksum INTEGER -- A checksum of the last sheet's rows, to tell if it has changed.
) STRICT;
INSERT INTO fair (id) VALUES (1);

CREATE TABLE writer ( -- The last change that each run of the program made, so an older copy shows.
    id INTEGER PRIMARY KEY, -- A random number that stands for the run.
    revision INTEGER NOT NULL -- The change's number, which counts up through the fair.
) STRICT;

CREATE TABLE settings ( -- The settings have one row, once the owner has set anything.
    id INTEGER PRIMARY KEY CHECK (id = 1),
    take INTEGER CHECK (take > 0), -- How many prizes a visitor may take, or NULL for all.
    visitors INTEGER CHECK (visitors >= 0), -- The visitors expected: 0 for off, NULL if unasked.
    easy INTEGER NOT NULL CHECK (easy IN (0, 1)),
    games TEXT -- The one game on offer, or NULL for both.
) STRICT;

CREATE TABLE prize (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE, -- The name in capitals, without its spaces.
    name TEXT NOT NULL,
    place INTEGER, -- The prize's row on the list, from 0, or NULL once it has left the list.
    kind TEXT NOT NULL DEFAULT '',
    grams INTEGER NOT NULL DEFAULT 10 CHECK (grams >= 0),
    game TEXT NOT NULL DEFAULT '', -- The prize's game as on the sheet, or blank for both.
    issued INTEGER NOT NULL DEFAULT 0, -- The prize's pieces on tickets, kept by triggers.
    given INTEGER NOT NULL DEFAULT 0 CHECK (given BETWEEN 0 AND issued), -- The pieces not voided.
    brought INTEGER CHECK (brought >= 0), -- The pieces that came to the fair. NULL is no limit.
    corrections INTEGER NOT NULL DEFAULT 0, -- What was found over or missing in the box.
    stock INTEGER AS (max(brought + corrections, given)), -- The sum of left and given.
    counts INTEGER NOT NULL DEFAULT 0, -- How often the owner has counted the prize.
    -- What was set on the screen: 1 count + 2 listed + 4 name + 8 kind + 16 grams + 32 game.
    own INTEGER NOT NULL DEFAULT 0,
    sheet_name TEXT, -- The name that a sheet knows the prize by.
    on_sheet INTEGER NOT NULL DEFAULT 0 -- Whether the last sheet had the prize.
) STRICT;

CREATE TABLE round (
    id INTEGER PRIMARY KEY,
    token INTEGER, -- A random number by which a kiosk finds its round again, even in another copy.
    time TEXT NOT NULL, -- When the round's last move was made, in local time with the offset.
    moment INTEGER NOT NULL, -- When the last move was made, in seconds since 1970.
    game TEXT NOT NULL, -- The game's word: balloon, bonus or hop.
    name TEXT NOT NULL,
    player TEXT NOT NULL, -- The name in capitals, as rankings compare it.
    points INTEGER NOT NULL,
    won TEXT NOT NULL, -- The names of all that was won, as a JSON array.
    wins INTEGER NOT NULL, -- How many prizes were won.
    finished INTEGER NOT NULL CHECK (finished IN (0, 1)), -- A 0 means that it was cut short.
    ticket INTEGER CHECK (ticket > 0),
    void INTEGER NOT NULL DEFAULT 0 CHECK (void IN (0, 1)),
    superseded INTEGER NOT NULL DEFAULT 0, -- Whether an old score file reused the ticket number.
    ranked INTEGER AS (finished AND (points > 0 OR wins > 0)),
    seen INTEGER NOT NULL DEFAULT 1, -- Whether the visitor saw the ticket. A 0 means that they left early.
    plain INTEGER NOT NULL DEFAULT 0 -- Whether the game was no kiosk, so took nothing from the box.
) STRICT;
CREATE UNIQUE INDEX round_by_ticket ON round (ticket) WHERE ticket NOT NULL AND NOT superseded;
CREATE UNIQUE INDEX round_by_token ON round (token) WHERE token NOT NULL;
CREATE INDEX round_by_player ON round (player, game, points, wins, moment);
CREATE INDEX round_by_score ON round (game, points DESC, wins DESC, moment) WHERE ranked;

CREATE TABLE piece ( -- One prize that went home from a round.
    round INTEGER NOT NULL REFERENCES round,
    place INTEGER NOT NULL, -- The piece's place in the order won, from 0.
    prize INTEGER NOT NULL REFERENCES prize,
    name TEXT NOT NULL, -- The prize's name as the ticket spells it.
    counts INTEGER NOT NULL DEFAULT 0, -- The prize's `counts` when the ticket was last written.
    PRIMARY KEY (round, place)
) STRICT, WITHOUT ROWID;

CREATE TABLE name ( -- The owner's last word on a visitor's name.
    player TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    hidden INTEGER NOT NULL CHECK (hidden IN (0, 1))
) STRICT, WITHOUT ROWID;

CREATE TABLE export ( -- The files that the owner's "save" has written, and may replace.
    checksum INTEGER PRIMARY KEY
) STRICT;

-- All below is derived from the rounds by triggers, so that the ten thousandth visitor waits no
-- longer than the first. Only the best round of `Guest` is here, and the others are queried.

CREATE TABLE best ( -- Each player's best round of a day, and of equals the later.
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    player TEXT NOT NULL,
    points INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    round INTEGER NOT NULL,
    PRIMARY KEY (day, game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX best_by_score ON best (day, game, points DESC, wins DESC, moment, round);

CREATE TABLE score ( -- How many players have each score as their best of a day.
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    points INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (day, game, points, wins)
) STRICT, WITHOUT ROWID;
