-- Stores what `read_1.sql` has worked out. The triggers are made anew afterwards.
PRAGMA user_version = 2;

DROP VIEW temp.round;
UPDATE main.fair SET stock_column = (SELECT stock_column FROM temp.fair);
DROP TABLE temp.fair;
DROP TABLE temp.last_sheet;
ALTER TABLE temp.prize RENAME TO migrated;

DROP TRIGGER round_added;
DROP TRIGGER round_removed;
DROP TRIGGER round_voided;
DROP TRIGGER piece_added;
DROP TRIGGER piece_removed;
DROP TRIGGER prize_renamed;
DROP TRIGGER best_added;
DROP TRIGGER best_beaten;
DROP TABLE sheet_row;
DROP INDEX best_by_score;
CREATE INDEX best_by_score ON best (day, game, points DESC, wins DESC, moment, round);

ALTER TABLE fair ADD sheet_checksum /* A checksum of the last sheet's rows, to tell if it has changed. */ INTEGER;

ALTER TABLE prize DROP stock;
ALTER TABLE prize DROP raised;
ALTER TABLE prize ADD brought /* The pieces that came to the fair. NULL is no limit. */ INTEGER CHECK (brought >= 0);
ALTER TABLE prize ADD corrections /* What was found over or missing in the box. */ INTEGER NOT NULL DEFAULT 0;
ALTER TABLE prize ADD stock /* The sum of left and given. */ INTEGER AS (max(brought + corrections, given));
ALTER TABLE prize ADD counts /* How often the owner has counted the prize. */ INTEGER NOT NULL DEFAULT 0;
ALTER TABLE prize ADD own /* Set on the screen: 1 count + 2 listed + 4 name + 8 kind + 16 grams + 32 game. */ INTEGER NOT NULL DEFAULT 0;
ALTER TABLE prize ADD sheet_name /* The name that a sheet knows the prize by. */ TEXT;
ALTER TABLE prize ADD on_sheet /* Whether the last sheet had the prize. */ INTEGER NOT NULL DEFAULT 0;
UPDATE prize SET (brought, corrections, counts, own, sheet_name, on_sheet) = (
    SELECT brought, corrections, counts, own, sheet_name, on_sheet FROM migrated WHERE migrated.id = prize.id
);
DROP TABLE temp.migrated;

ALTER TABLE round ADD seen /* Whether the visitor saw the ticket. A 0 means that they left early. */ INTEGER NOT NULL DEFAULT 1;
ALTER TABLE round ADD plain /* Whether the game was no kiosk, so took nothing from the box. */ INTEGER NOT NULL DEFAULT 0;
UPDATE round SET seen = 0 WHERE NOT finished;

ALTER TABLE piece ADD counts /* The prize's `counts` when the ticket was last written. */ INTEGER NOT NULL DEFAULT 0;
