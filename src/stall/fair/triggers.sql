-- What keeps a fair's sums and rankings in step with its rounds and their pieces.

CREATE TRIGGER round_added AFTER INSERT ON round BEGIN
    UPDATE fair SET
        visitors = visitors + (new.game <> 'bonus'),
        last_ticket = max(last_ticket, coalesce(new.ticket, 0));
    INSERT INTO best
    SELECT substr(new.time, 1, 10), new.game, new.player, new.points, new.wins, new.moment, new.id
    WHERE new.ranked
    ON CONFLICT DO UPDATE SET (points, wins, moment, round) = (new.points, new.wins, new.moment, new.id)
    WHERE (new.points, new.wins, new.moment) >= (points, wins, moment);
END;

CREATE TRIGGER round_removed BEFORE DELETE ON round BEGIN
    UPDATE fair SET visitors = visitors - (old.game <> 'bonus');
    DELETE FROM piece WHERE round = old.id;
    DELETE FROM best
    WHERE (day, game, player, round) = (substr(old.time, 1, 10), old.game, old.player, old.id);
END;

-- If the owner has counted a prize since a ticket was written, that count may include the ticket's
-- piece. So voiding the ticket does not raise what is left.
CREATE TRIGGER round_voided AFTER UPDATE OF void ON round WHEN new.void <> old.void BEGIN
    UPDATE prize SET (given, corrections) = (
        SELECT
            given + (old.void - new.void) * count(*),
            corrections + (old.void - new.void) * sum(piece.counts < prize.counts AND brought NOT NULL)
        FROM piece WHERE round = new.id AND piece.prize = prize.id
    )
    WHERE id IN (SELECT prize FROM piece WHERE round = new.id);
END;

CREATE TRIGGER piece_added AFTER INSERT ON piece BEGIN
    UPDATE prize SET
        issued = issued + 1,
        given = given + (SELECT NOT void FROM round WHERE id = new.round)
    WHERE id = new.prize;
END;

CREATE TRIGGER piece_removed AFTER DELETE ON piece BEGIN
    UPDATE prize SET
        issued = issued - 1,
        given = given - (NOT void),
        corrections = corrections - (NOT void AND old.counts < counts AND brought NOT NULL)
    FROM round WHERE round.id = old.round AND prize.id = old.prize;
END;

CREATE TRIGGER prize_renamed AFTER UPDATE OF name ON prize
WHEN new.name <> old.name AND (old.place NOT NULL OR new.key <> old.key) BEGIN
    UPDATE piece SET name = new.name WHERE prize = new.id;
END;

CREATE TRIGGER best_added AFTER INSERT ON best BEGIN
    INSERT INTO score VALUES (new.day, new.game, new.points, new.wins, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER best_beaten AFTER UPDATE ON best BEGIN
    UPDATE score SET players = players - 1
    WHERE (day, game, points, wins) = (old.day, old.game, old.points, old.wins);
    INSERT INTO score VALUES (new.day, new.game, new.points, new.wins, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;

-- The player's next best round of that day takes the place.
CREATE TRIGGER best_removed AFTER DELETE ON best BEGIN
    UPDATE score SET players = players - 1
    WHERE (day, game, points, wins) = (old.day, old.game, old.points, old.wins);
    INSERT INTO best
    SELECT old.day, game, player, points, wins, moment, id FROM round INDEXED BY round_by_player
    WHERE (player, game) = (old.player, old.game) AND (points, wins) <= (old.points, old.wins)
        -- The index has the moment, which spares a look at the rounds of other weeks.
        AND abs(moment - old.moment) < 3 * 86400
        AND id <> old.round AND ranked AND substr(time, 1, 10) = old.day
    ORDER BY points DESC, wins DESC, moment DESC, id DESC LIMIT 1;
END;
