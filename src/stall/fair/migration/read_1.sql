-- A fair of version 1 as version 2 has it. These tables are in memory, and hide the file's own.

CREATE TEMP TABLE IF NOT EXISTS fair AS SELECT *, NULL AS sheet_checksum FROM main.fair;

-- A sheet that gave a stock without a column for it had one piece on each row.
UPDATE temp.fair SET stock_column = name_column
WHERE stock_column IS NULL AND EXISTS (SELECT 1 FROM sheet_row WHERE place NOT NULL AND stock NOT NULL);

CREATE TEMP VIEW IF NOT EXISTS round AS SELECT *, finished AS seen, 0 AS plain FROM main.round;

-- Version 1 kept a copy of the last sheet. A field that differs from it was set on the screen, and
-- a stock that differs may have come from counting the box.
CREATE TEMP TABLE IF NOT EXISTS prize AS
SELECT p.id, p.key, p.name, p.place, p.kind, p.grams, p.game, p.issued, p.given,
    iif(p.stock IS NULL, NULL, coalesce(s.stock, p.stock)) AS brought,
    coalesce(p.stock - s.stock, 0) AS corrections,
    p.stock IS NOT s.stock AS counts,
    (p.stock IS NOT s.stock)
        + 2 * CASE
            WHEN s.prize NOT NULL THEN (p.place IS NULL) <> (s.place IS NULL)
            -- A prize that only an old score file's rounds name was never on the list.
            ELSE p.place NOT NULL OR p.stock NOT NULL OR p.issued = 0
        END
        + 4 * (p.name <> coalesce(s.name, p.name))
        + 8 * (p.kind <> coalesce(s.kind, ''))
        + 16 * (p.grams <> coalesce(s.grams, 10))
        + 32 * (p.game <> coalesce(s.game, '')) AS own,
    -- A name that a sheet has dropped may have gone to another prize since.
    iif(s.place NOT NULL OR NOT EXISTS (
        SELECT 1 FROM sheet_row AS other WHERE other.place NOT NULL AND other.name = s.name COLLATE NOCASE
    ), s.name, NULL) AS sheet_name,
    s.place NOT NULL AS on_sheet
FROM main.prize AS p LEFT JOIN sheet_row AS s ON s.prize = p.id;

-- The text that a sheet's checksum is made of.
CREATE TEMP TABLE IF NOT EXISTS last_sheet AS
SELECT coalesce(group_concat(format('%s,%s,%d,%s,%s', name, kind, grams, stock, game) || char(10), '' ORDER BY place), '') AS rows
FROM sheet_row WHERE place NOT NULL;
