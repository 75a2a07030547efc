### The words of fairwatch, in English. The syntax is Fluent's: https://projectfluent.org
### A message is a whole sentence or a whole label. An argument that is absent selects [none].

## Conventions

# As its own speakers call it.
language-name = English
# How numbers are written. A number has groups only with NUMBER($n, useGrouping: "true").
# With a decimal comma, CSV files have semicolons between their columns.
format-decimal = .
format-group = ,
# What DATE($day) and TIME($instant) give, as patterns of strftime. Papers give instants in UTC.
format-date = %Y-%m-%d
format-time = %H:%M
# The letters or figurines of king, queen, rook, bishop and knight.
format-pieces = K Q R B N
# An argument that is a list is joined with these.
list-more = { $list }, { $next }
list-end = { $list } and { $next }
# Words that are not fairwatch's own.
verbatim = { $text }
unknown-language = fairwatch has no language "{ $tag }"; it has { $known }
unnamed-event = Unnamed event
# Heads every paper that is not in English.
translation-note = This translation is model-made, and the English text governs.

## Levels and signals

level =
    { $level ->
        [amber] amber
        [orange] orange
        [red] red
       *[none] none
    }
# The one name of each signal.
signal =
    { $name ->
        [roi] ROI
        [evidence] the move-by-move evidence
        [absences] the moves after noted absences
       *[other] { $name }
    }
# How much better the moves fit help than unaided play, or the other way round.
ratio =
    { $favours_help ->
        [true] { ratio-times } : 1
       *[false] 1 : { ratio-times }
    }
ratio-times =
    { $times ->
        [none] over a million
       *[other] { NUMBER($times, useGrouping: "true") }
    }
reason-figures =
    { $name ->
        [roi]
            { $held ->
                [true] ROI reached { $threshold } earlier, and has not fallen clearly below it since.
               *[false] ROI is { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }, which counts as { NUMBER($counted, minimumFractionDigits: 1, maximumFractionDigits: 1) }, and this level begins at { $threshold }.
            }
        [evidence]
            { $held ->
                [true] The move-by-move evidence reached { $threshold } earlier, and has not fallen clearly below it since.
               *[false] The move-by-move evidence is { $counted }, and this level begins at { $threshold }.
            }
       *[absences]
            { $held ->
                [true] The moves after noted absences reached a z of { $threshold } earlier, and have not fallen clearly below it since.
               *[false] The moves after noted absences have a z of { NUMBER($counted, minimumFractionDigits: 1, maximumFractionDigits: 1) }, and this level begins at { $threshold }.
            }
    }
reason-player =
    { $rating ->
        [none] a player of this rating
       *[other] a player rated { $rating }
    }
reason-moves =
    { $moves ->
        [one] 1 move
       *[other] { NUMBER($moves, useGrouping: "true") } moves
    }
reason-absences = The moves after this player’s noted absences are more like an engine’s than their other moves.
reason-absences-and-play = { reason-absences } The play as a whole stands out for { reason-player } too.
reason-evidence = Over { reason-moves }, the choices made are more like an engine’s, or a far stronger player’s, than is plausible for { reason-player }.
reason-roi =
    { $level ->
        [red] Over { reason-moves }, play is far closer to the engine’s than is usual for { reason-player }.
        [orange] Over { reason-moves }, play is much closer to the engine’s than is usual for { reason-player }.
       *[amber] Over { reason-moves }, play is closer to the engine’s than is usual for { reason-player }.
    }
reason-roi-and-evidence = { reason-roi } The move-by-move test points the same way.
reason-other = Over { reason-moves }, this test stands out for { reason-player }: { $triggers }.

## What was wrong in the text of a game

repair-too-many-bytes = skipped: the game has more than { $most } bytes
repair-too-many-plies = skipped: the game has more than { $most } half-moves
repair-name-too-long = skipped: the game has a name of more than { $most } characters
repair-not-pgn = skipped: the text is not a game in PGN
repair-bye = not a played game: { $name } has no opponent
repair-placeholder = not a played game: it has no players and no moves
repair-no-opponent = skipped: the opponent of { $name } is not named; fill in the White and Black tags
repair-no-players = skipped: the game names no players; fill in the White and Black tags
repair-bad-position = skipped: the FEN "{ $fen }" is no legal position ({ $cause })
repair-variant = { $name } is shown but not scored: the model is for standard chess
repair-impossible-rating =
    { $side ->
        [White] White's rating "{ $rating }" cannot be right and is ignored
       *[Black] Black's rating "{ $rating }" cannot be right and is ignored
    }
repair-estimated-rating =
    { $side ->
        [White] White's rating "{ $rating }" is an estimate and is ignored
       *[Black] Black's rating "{ $rating }" is an estimate and is ignored
    }
# $written is the move with its number.
repair-bad-move =
    { $is_move ->
        [true] { $written } is illegal or ambiguous
       *[false] { $written } cannot be read as a move
    }
repair-illegal-move =
    { $lost ->
        [one] { repair-bad-move }; the game is read up to there, and { $lost } of its { $plies } half-moves is left out
       *[other] { repair-bad-move }; the game is read up to there, and { $lost } of its { $plies } half-moves are left out
    }
repair-illegible-move = { $written } is illegible
repair-two-readings = { $written } is one move in { $first } letters, and another in { $second } letters
repair-doubtful-letters = { repair-two-readings }; the game is read up to there
# The languages whose piece letters are read. Danish, Norwegian and Swedish have the German ones.
notation-name =
    { $tag ->
        [bg] Bulgarian
        [cs] Czech
        [de] German
        [el] Greek
        [es] Spanish or Italian
        [et] Estonian
        [fi] Finnish
        [fr] French
        [hu] Hungarian
        [is] Icelandic
        [nl] Dutch
        [pl] Polish
        [pt] Portuguese
        [ro] Romanian
        [ru] Russian
        [sr] Serbian
        [tr] Turkish
        [uk] Ukrainian
       *[en] English
    }
repair-phantom-moves = left out { $written } at the end: kings are set in the centre to signal the result
repair-mate-against-result = the game ends in mate but is scored { $result }; the moves are scored all the same
repair-two-results = the tag says { $tagged } but the moves end in { $closing }; the moves are scored all the same
repair-other-result = the result is neither a win nor a draw; the moves are scored all the same
repair-unfinished = the text ends inside a tag, comment or variation; any moves after its start are lost
repair-no-closing-result = no result follows the moves, so the text may be cut short; it is read as far as it goes
repair-hours-or-minutes = the clocks are not read: a time such as 1:30 may be hours and minutes, or minutes and seconds; give a TimeControl tag or the time_control setting
repair-times-are-no-clocks = the times in the comments are not read, since they do not run like clocks; write the time left as [%clk 1:30:00]
repair-readings-ignored =
    { $count ->
        [one] one reading, at move { $from }, is ignored
       *[other] { $count } readings, from move { $from } on, are ignored
    }
repair-zero-clocks = the clock shows zero; { repair-readings-ignored }
repair-impossible-clocks = the clock shows more than three hours; { repair-readings-ignored }
repair-frozen-clocks = the clock stands still; { repair-readings-ignored }
repair-rising-clocks = the clock keeps rising, as if it held time used and not time left; { repair-readings-ignored }
repair-collapsed-clocks = the clock drops to almost nothing and then only gains its increment; { repair-readings-ignored }
repair-clock-jump = the clock jumps up by more than the time control explains; { repair-readings-ignored }
repair-unequal-clocks = Black starts with { $lacking } min less than White, as in Armageddon or after a late arrival; each side is judged by its own time
repair-clocks-against-tag = the TimeControl tag says "{ $stated }" but the clocks look like { $base } min + { $increment } s; the clocks are believed
repair-clocks-against-setting = the time_control setting says "{ $stated }" but the clocks look like { $base } min + { $increment } s; the setting is believed

## The Laws of Chess. $after and $moves name positions by the move that led to each.

law-title =
    { $kind ->
        [checkmate] Checkmate
        [stalemate] Stalemate
        [insufficient_material] Insufficient material
        [fivefold] Fivefold repetition
        [seventy_five_moves] 75 moves
        [flag_fallen] A flag seems to have fallen
        [illegal_move] Illegal move
        [threefold] Threefold repetition
        [fifty_moves] 50 moves
        [threefold_by_move] Threefold with one move
        [fifty_moves_by_move] 50 moves with one move
        [wrong_result] Result against the position
        [early_draw] Early draw
        [twofold] Second repetition
        [forty_five_moves] 45 moves
       *[low_time] Little time
    }
law-start = the start
law-side =
    { $side ->
        [white] White
       *[black] Black
    }
law-over =
    { $kind ->
        [checkmate]
            { $winner ->
                [white] White has won by mate, with { $after }.
               *[black] Black has won by mate, with { $after }.
            }
        [stalemate] The game is drawn by stalemate after { $after }.
        [insufficient_material] The game is drawn, since neither side can mate after { $after }.
        [fivefold] The game is drawn, since the same position stood after { $moves }.
       *[seventy_five_moves] The game is drawn, since { $after } completed 75 moves without a capture or a pawn move.
    }{ $since ->
        [0] { "" }
        [one] { " " }{ $since } further half-move does not count.
       *[other] { " " }{ $since } further half-moves do not count.
    }
law-threefold = { law-side } may claim a draw as the position stands. It stood after { $moves }.
law-twofold = The position has stood twice, after { $moves }.
law-threefold-by-move =
    { $count ->
        [one] { law-side } may claim a draw by writing down and announcing { $ways }.
       *[other] { law-side } may claim a draw by writing down and announcing one of { $ways }.
    }
law-repeating-move = { $written } (the position stood after { $moves })
law-no-progress =
    { $kind ->
        [fifty_moves] { law-side } may claim a draw as the position stands. Each player has made { $count } moves without a capture or a pawn move since { $after }.
        [fifty_moves_by_move] { law-side } may claim a draw by writing down and announcing any move but a capture or a pawn move. It completes 50 such moves by each player since { $after }.
       *[forty_five_moves] Each player has made { $count } moves without a capture or a pawn move since { $after }.
    }
law-illegal-move = The feed gives { $written }, which is illegal or ambiguous. The board may also have misread a move.
law-flag =
    { $is_zero ->
        [true] { law-side }’s clock reads zero.
       *[false] { law-side }’s time has run out with no move. The clock may also have been stopped, or the game may be over.
    }{ $is_draw ->
        [true] { " " }The opponent cannot mate, so a fallen flag makes a draw.
       *[false] { "" }
    }
law-low-time =
    { $control ->
        [none] { law-side } has less than { $limit } on the clock.
       *[other] { law-side } has less than { $limit } for the moves up to move { $control }.
    }
law-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
law-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
law-wrong-result = The result is given as { $result }. { $ending }
law-cannot-mate = The result is given as { $result }, but { law-side } has too little material to mate.
law-early-draw = The game was drawn after { $after }, with no claim to be made. The event allows agreement only after move { $allowed }.

## Problems of files, games and players

problem-not-pgn-empty = it is empty
problem-not-pgn-markup = it is a web page or XML, not PGN; look for the page's PGN download
problem-not-pgn-binary = it is an archive or another binary file, not PGN; unpack it, or export the games as PGN
problem-not-pgn-other = it is not PGN: it starts with "{ $start }" and has no tag such as [White "…"]; export the games as PGN
problem-not-pgn-unmarked-utf16 = it looks like UTF-16 without a byte-order mark; save it as UTF-8
problem-encoding =
    { $guess ->
        [UTF-8] { $file } mixes UTF-8 with another encoding, whose letters are lost. That may garble names; save all of it as UTF-8
       *[other] { $file } is not in UTF-8, and its encoding can only be guessed. It was read as { $guess }, which may garble names; save it as UTF-8
    }
problem-game-paired =
    { $round ->
        [none] { $white } – { $black }
       *[other] round { $round }, { $white } – { $black }
    }
problem-game-unread = { $place }
problem-repaired = { $repair }
problem-reported = { $message }
problem-too-many-games = more than { $most } games: further ones are skipped; use a data folder for each competition
problem-game-shortened = { $source } now shows less of this game than before, and the fuller version counts. If that is wrong, enter the scoresheet or exclude the moves
problem-tags-reused = the source gave another finished game under these tags before, and both count. If one of the two was never played, exclude its moves
problem-duplicate-game = the game is given more than once; the fullest copy counts
problem-past-scoresheet =
    { $plies ->
        [one] { $source } goes on for { $plies } half-move after the scoresheet; it does not count
       *[other] { $source } goes on for { $plies } half-moves after the scoresheet; they do not count
    }
problem-other-names = { $source } has it as { $white } – { $black }; it counts once, as { $believed } has it
problem-other-moves = { $source } differs from move { $from }; the moves of { $believed } count
problem-no-moves = it has a result but no moves, so there is nothing to score
problem-same-player = not scored: both sides have the same name; give FIDE ids to tell them apart
problem-no-result = it has had no move for a long time, and has no result. It may still be in play, so reports leave it out and its moves' figures stay hidden. If it is over, say so on its page
problem-odd-date = its date, { $date }, is a year or more from that of the neighbouring rounds, so the games are taken in the order of their rounds
problem-analysis-failed =
    { $cause ->
        [none] half-moves left unscored for lack of analysis: { $count }, the first at move { $from } (analysis does not fit the position)
       *[other] half-moves left unscored for lack of analysis: { $count }, the first at move { $from } ({ $cause })
    }
problem-ambiguous-name = { $name } could be more than one of the other players, and is kept apart; merge the names if you know which
problem-several-entries = { $name } fits several entries of the player list, such as { $first } and { $second }; give the FIDE id or the full name
problem-contested-entry = { $name } could be the list's { $entrant }, but so could the player { $rival }, so the entry is not used; give the FIDE id or the full name
problem-two-opponents = { $name } has two opponents in round { $round }. If these are two people, their moves are being counted together: have the feed give FIDE ids, or exclude the other's games
problem-namesake = FIDE's list has a { $namesake } whose rating is far from what the entry list gives { $name }, so that entry is not used; settle it under Set-up
problem-wrong-fide-id = the feed gives { $name } the FIDE id { $fide_id }, but the id and the name disagree: { $owner } has it. The id is ignored
problem-rating-changed = the newest player list rates { $name } { $new }; games begun before it are still judged at { $old }. Correct the rating if that was wrong
problem-other-competition =
    { $title ->
        [none] its games, of "an unnamed event", look like another competition than the "{ $name }" of this data folder
       *[other] its games, of "{ $title }", look like another competition than the "{ $name }" of this data folder
    }

## Player lists

list-in-file = { $file }: { $fault }
list-at-line = line { $line }: { $fault }
list-in-sheet = sheet "{ $sheet }", row { $row }: { $fault }
list-unreadable = cannot read the player list: { $cause }
list-bad-zip = cannot unpack the player list: { $cause }
list-bad-workbook = it is no XLSX workbook, or a damaged one; save it again as XLSX or CSV
list-bad-xml = { $cause }
list-workbook-too-large = the workbook unpacks to more than { $megabytes } MB
list-several-files = the archive must hold one list and nothing else; unpack it, or save the list as XLSX or CSV
list-old-excel = this is an old Excel file, or one with a password; save it as XLSX or CSV
list-unmarked-utf16 = it looks like UTF-16 without a byte-order mark; save it as UTF-8
list-empty = it is empty
list-too-large = larger than { $megabytes } MB, and not a FIDE list as FIDE publishes it
list-fide-list-too-large = larger than { $gigabytes } GB
list-no-heading = no row has a heading such as "Name"; a player list is TRF, a FIDE list, Swiss-Manager XML, or a CSV or XLSX table with headings such as "Name,Rating,FideID"
list-no-players = the list has no players
list-too-many-players = the list has more than { $most } players
list-name-too-long = a name has more than { $most } characters
list-row-too-long = longer than { $kilobytes } kB, which no row of a table is
list-line-too-long = longer than { $bytes } bytes
list-pairings = two players to a row: these are pairings; export the starting list instead
list-open-quote = the quote before "{ $cell }" is not closed
list-extra-cells = the row has more cells than the heading, from "{ $cell }" on; put quotes round text that holds the separator
list-not-trf-columns = the fields are not in TRF's columns (name 15-47, rating 49-52, FIDE id 58-68); export the file again
list-header-without-rating = the header names no rating, such as SRtng or JAN26
list-endless-player = no player ends within { $megabytes } MB
list-cut-short = the file is cut short; download or export it again
list-other-xml = this is a web page, or XML other than FIDE's <playerslist> and Swiss-Manager's <Players>; export the list as XLSX or CSV
list-nested-too-deeply = the elements are nested more deeply than in any player list
list-nameless = the row has no name and is left out
list-without-fide-id = a player without a FIDE id is left out
list-misaligned = the line does not fit the header's columns, and is left out
list-estimate = { $name }'s rating "{ $cell }" is marked as an estimate, and is ignored
list-bad-cell =
    { $column ->
        [fide] "{ $cell }" is not a FIDE id or rating, and is ignored for { $name }
        [fide_id] "{ $cell }" is not a FIDE id, and is ignored for { $name }
        [birth] "{ $cell }" is not a date with a four-digit year, and is ignored for { $name }
       *[rating] "{ $cell }" is not a rating, and is ignored for { $name }
    }
list-shared-id = { $count } entrants have the FIDE id { $id }, such as { $first } and { $other }; it is ignored
list-names-guessed = no heading is known, so the column "{ $heading }" is taken for the names
list-unread-column =
    { $looks_like ->
        [birth] the column "{ $heading }" is not read, though it looks like birth dates; to have it read, say so under Set-up, or give it a heading such as "Born"
        [fide_id] the column "{ $heading }" is not read, though it looks like FIDE ids; to have it read, say so under Set-up, or give it a heading such as "FIDE ID"
       *[standard] the column "{ $heading }" is not read, though it looks like ratings; to have it read, say so under Set-up, or give it a heading such as "FIDE rating"
    }
list-unread-years-or-ratings = the column "{ $heading }" is not read, though it looks like birth years or ratings; to have it read, say so under Set-up, or give it a heading such as "Born"
list-no-ratings = no column has a heading such as "Rating" or "Elo", so the list gives no ratings
list-more-warnings =
    { $count ->
        [one] and { $count } more warning
       *[other] and { $count } more warnings
    }
# What a column holds.
list-column =
    { $column ->
        [name] names
        [family_name] family names
        [given_name] given names
        [fide_id] FIDE ids
        [fide] FIDE ids or ratings
        [standard] ratings
        [rating] ratings
        [rapid] rapid ratings
        [blitz] blitz ratings
        [national] national ratings
        [dwz] DWZ ratings
        [ecf] ECF ratings
        [us_chess] US Chess ratings
        [rating_kind] kinds of rating
        [birth] birth dates
        [title] titles
        [team] teams
        [club] teams
        [section] sections
        [aliases] other names
       *[unused] nothing
    }

## Why an action is not done

refusal-no-such-player = there is no such player
refusal-no-such-game = there is no such game
refusal-no-such-entry = the log has no such entry
refusal-no-such-alert = there is no such alert
refusal-no-such-complaint = there is no such complaint
refusal-no-reason = give a reason: it goes into the log
refusal-reason-too-long = a reason may have at most { $most } characters
refusal-bad-label =
    { $label ->
        [witness] give the witness's name, in at most { $most } characters
        [section] give the section's name, in at most { $most } characters
        [officers] give the officers' names, in at most { $most } characters
        [complainant] give the complainant's name, in at most { $most } characters
        [contact] give a way to reach the complainant, in at most { $most } characters
       *[event] give the event's name, in at most { $most } characters
    }
refusal-bad-round = a round's number lies between 1 and { $most }
refusal-bad-rating = a rating lies between { $least } and { $most }
refusal-future-time = that time is still to come
refusal-before-event = that time is more than a week before this event began
refusal-unknown-language = { unknown-language }
refusal-unknown-time-zone = there is no time zone of that name; write it as in Europe/Madrid
refusal-note-without-player = such a note needs a player
refusal-games-in-play = games are still in play: { $games }
refusal-not-silent = only a game that has fallen silent without a result can be ended
refusal-notice-gone = this notice no longer stands, since the game has gone on or has ended
refusal-ticked-off-already = { $by } has ticked this notice off already
refusal-no-claim = only a claim of a draw can be upheld or rejected
refusal-bad-move = a move's number is between 1 and { $most }
refusal-belongs-to-set-up = sources and player lists are added on the set-up page
refusal-has-own-route = that has a route of its own
refusal-not-in-game = that player is not in this game
refusal-move-not-reached = this game has only reached move { $last }
refusal-moves-reversed = the first move comes after the last
refusal-same-player = these are one player already
refusal-opponents = they cannot be one player: they played each other ({ $game })
refusal-two-boards = they cannot be one player: their FIDE ids are { $first } and { $second }, and they sat at two boards at once ({ $game })
refusal-played-at-once = they cannot be one player: they played different games in one round ({ $game }). If a Round tag is wrong, correct it in the feed first
refusal-absence-noted = this absence is noted already, before move { $number }
refusal-no-player-list = { $name } does not look like a player list: it has none of the event's players, and no column is headed "Name". If it is one, give its names that heading
refusal-not-listed = no list in use has that entry, or has it just once
refusal-entry-taken = that entry is { $holder }'s; if the two are one player, merge them
refusal-not-a-spelling = the feeds do not write this player's name so
refusal-only-spelling = the feeds write this player's name in one way only; exclude the games that are somebody else's
refusal-already-undone = that entry is already undone
refusal-add-source-again = add the source again instead
refusal-cannot-be-undone = that entry cannot be undone
refusal-no-grounds = give the grounds of the complaint
refusal-too-many-games = a complaint may name at most { $most } games
refusal-out-of-turn = this complaint is { log-complaint-state }. A complaint is received, examined, then unfounded or referred, and last answered and forwarded
refusal-already-forwarded = this complaint is forwarded already
refusal-later-steps = later steps of complaint { $number } rest on this one. Undo those first, beginning with the last
refusal-alert-has-risen = this alert has meanwhile risen from { $seen } to { $now }; close this form and look at it again
refusal-no-second-judge = there is no deeper judge to ask, and no second engine is configured
refusal-unread-scoresheet = { $repair }
refusal-erasure = { $cause }
refusal-illegal-move = { repair-bad-move }; correct it, and enter the scoresheet again
refusal-still-in-play = this game is still in play, and a scoresheet would end its screening. If it is over, put the result after the moves; if not, exclude the moves that are wrong
refusal-several-scoresheets = that is more than one game; enter them one at a time, or drop the file on the dashboard
refusal-no-moves = the scoresheet has no moves
refusal-other-round = the scoresheet is of { $entered }, and the game that is open is { $open }
refusal-colours-swapped = the scoresheet has the colours of { $game } the other way round; correct its tags. If it is the feed that is wrong, enter the scoresheet without opening the game
refusal-other-game = neither the names nor the moves are those of { $game }
refusal-several-games = these players have several games; open the one that the scoresheet replaces
refusal-doubtful-letters = { $repair }
refusal-moves-of-another = these moves are those of { $game }; if the scoresheet is right all the same, confirm it
refusal-other-moves = these moves differ from the game's record from move { $from }, and look like another game's; if the scoresheet is right all the same, confirm it
refusal-paired-otherwise = { $name } already has a game in this round ({ $game }); if the scoresheet is right all the same, confirm it
refusal-no-question = there is no question about that source
refusal-not-followed = that source is not followed
refusal-no-such-column = no list in use has that column
refusal-unsaved = this is done, and need not be entered again. It will show once it is saved, and is lost if fairwatch stops before then: { $cause }
refusal-stopped = the monitor has stopped

## The log. Each entry says what somebody did, and stands beside their name.

log-acknowledge = acknowledged the { level } alert for { $player }
log-observe-hall = noted something about the hall
log-observe =
    { $what ->
        [scan] noted a scan for { $player }
        [absence] noted an absence for { $player }
        [untested] noted an absence that is not tested for { $player }
        [complaint] noted a complaint for { $player }
       *[other] noted an observation for { $player }
    }
log-observe-in-game =
    { $what ->
        [scan] noted a scan for { $player } in { $game }
        [absence] noted an absence for { $player } in { $game }
        [untested] noted an absence that is not tested for { $player } in { $game }
        [complaint] noted a complaint for { $player } in { $game }
       *[other] noted an observation for { $player } in { $game }
    }
log-scan = recorded a scan of { $player } in round { $round }: { $outcome }
log-scan-outcome =
    { $outcome ->
        [device_found] a device was found
        [refused] the player refused
        [not_playing] the player was not playing
       *[nothing_found] nothing was found
    }
log-complain = received complaint { $number } about { $player }
log-advance = marked complaint { $number } as { log-complaint-state }
log-complaint-state =
    { $state ->
        [examined] examined
        [unfounded] unfounded
        [referred] referred
        [answered] answered
        [forwarded] forwarded
       *[received] received
    }
log-watch =
    { $on ->
        [true] put { $player } on the watch list
       *[false] took { $player } off the watch list
    }
log-set-rating =
    { $rating ->
        [none] went back to the supplied rating of { $player }
       *[other] set the rating of { $player } to { $rating }
    }
log-merge = merged { $player } into { $other }
log-split = split { $name } from { $other }
log-match = matched { $player } to the entry { $name }
log-match-none = said that { $player } is in no player list
log-exclude =
    { $from ->
        [none]
            { $to ->
                [none] excluded all moves in { $game }
               *[other] excluded the moves up to { $to } in { $game }
            }
       *[other]
            { $to ->
                [none] excluded the moves from { $from } on in { $game }
               *[other] excluded moves { $from } to { $to } in { $game }
            }
    }
log-exclude-player =
    { $from ->
        [none]
            { $to ->
                [none] excluded all moves of { $player } in { $game }
               *[other] excluded the moves up to { $to } of { $player } in { $game }
            }
       *[other]
            { $to ->
                [none] excluded the moves from { $from } on of { $player } in { $game }
               *[other] excluded moves { $from } to { $to } of { $player } in { $game }
            }
    }
log-scoresheet = entered the scoresheet of { $game }
log-end-game = said that { $game } is over
log-admit = took the games of { $source } into this competition
log-second-opinion = asked for a second opinion on { $player }
log-undo =
    { $stays_tested ->
        [true] undid entry { $number } ({ $undone }); its moves have figures by now, so they stay in the test
       *[false] undid entry { $number } ({ $undone })
    }
log-name-event = named the event { $name }
log-set-language = set the language of the papers to { $name }
log-set-time-zone = set the hall's time zone to { $name }
log-set-rounds =
    { $section ->
        [none] said that round { $rounds } is the last of the event
       *[other] said that round { $rounds } is the last of { $section }
    }
log-close = closed the event
log-tick-off =
    { $ruling ->
        [upheld] upheld a claim in { $game }: { $law }
        [rejected] rejected a claim in { $game }: { $law }
       *[none] ticked off a notice in { $game }: { $law }
    }
log-limit-draws =
    { $after_move ->
        [none] said that a draw may be agreed at any move
       *[other] said that a draw may be agreed only after move { $after_move }
    }
log-add-source = added the source { $name }
log-remove-source =
    { $with_games ->
        [true] removed the source { $name }, with its games
       *[false] removed the source { $name }, and kept its games
    }
log-add-players = added the player list { $name }
log-replaced-lists = added the player list { $name } in place of { $replaced }
log-chose-column = had the column "{ $heading }" of { $name } read as { $column }
log-hand-over = handed the event over
log-change-people = changed who has access
log-gave-access =
    { $role ->
        [arbiter] added { $name } with the role arbiter
        [viewer] added { $name } with the role viewer
        [steward] added { $name } with the role steward
       *[other] added { $name } with the role { $role }
    }
log-ended-access = ended the access of { $name }
log-change-set-up = changed the set-up
log-new-method = worked all figures out anew by a newer method, with the model { $model }; the alerts until now rest on the earlier one
log-added-receiver =
    { $names ->
        [true] added the receiver { $name }, which gets names
       *[false] added the receiver { $name }, which gets no names
    }
log-removed-receiver = removed the receiver { $name }
log-chose-judge =
    { $judge ->
        [fast] chose the fast judge
       *[thorough] chose the thorough judge
    }
log-started-backups =
    ordered a backup every { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
log-stopped-backups = stopped the automatic backups
log-remove-name = took a person's name out
log-erased = erased a person
log-pseudonymised = gave a person a pseudonym
log-former-entrant = an entrant of a withdrawn list ({ $id })
log-unread-game = a game that can no longer be read

## Models

model-malformed = not a model written by `fairwatch calibrate`: { $cause }
model-newer = the model has format { $format }, and this fairwatch reads { $known }; use a newer fairwatch
model-older = the model has format { $format }, whose features are not those of this fairwatch; fit it again with `fairwatch calibrate`
model-damaged = the model is damaged: { $damage }
model-damage-missing-part = a part is missing
model-damage-wrong-size = a table of weights has the wrong size
model-damage-no-skill = stronger players do not play better in it
model-damage-no-spread = a spread is not above zero
# The depths are the values of a setting, which stay as they are.
model-stands-in = there is no model for { $engine } with the { $depth } judge, so that of { $fitted_engine } with the { $fitted_depth } judge stands in: the figures may be off, and the measured error rates do not hold. `fairwatch calibrate` fits one

## Seasons

season-reason =
    { $reason ->
        [leaning] the evidence leans toward help
        [recent_alert] reached { level } in a recent event
        [jump] the latest event is far above their own past
       *[listed] listed for the evidence across events
    }
season-pseudonym-namesake = another player of the event has the same name, and the two cannot be told apart in its text
season-pseudonym-pattern = the name cannot be searched for: { $cause }
season-pseudonym-harm = the name cannot be taken out without harm to the event: { $cause }
season-event-doubt =
    { $kind ->
        [shared_game] { $one } and { $other } have a game in common, which counts in each. Join them, or remove it from one
        [other_names] games of { $one } and of { $other } have the same moves, day and round under other names, and count twice
        [undated] two events without dates are called { $one }, and are kept apart because players have the same rounds twice
        [continued] the rounds of { $other } go on where those of { $one } stop, with many of its players, but the two are kept apart
       *[rounds_twice] in { $one }, players have the same rounds twice, so it may be two events
    }

## Sources

feed-not-a-file = { $file } is a folder: name the PGN files in it
feed-file-passed-over = { $file } is passed over, since its name does not end in .pgn, .pgn.zst, .gz or .zip
feed-file-missing = { $file } does not exist: check the path
feed-file-too-large = { $file } is larger than the limit of { $mebibytes } MiB: split it
feed-file-cut-short = { $file } is cut short: copy it again
feed-file-unreadable = cannot read { $file }: { $cause }
feed-file-without-games = { $file } holds no game: { $cause }
feed-file-of-too-many-games = { $file } has over { $most } games: split it
feed-folder-too-full = it holds over { $most } files: name the event's own folder
feed-folder-too-deep = { $folder } is over { $most } folders down, and is not read
feed-too-many-games = the source has over { $most } games; further games are left out
feed-too-many-rounds = the tournament has over { $most } rounds
feed-too-many-boards = { $path } has over { $most } boards
feed-still-loading = still loading after { $seconds } s
feed-refused = the server refuses access (HTTP { $status })
feed-not-found = not found (HTTP 404): check the link
feed-throttled = too many requests (HTTP 429): waiting { $seconds } s
feed-status = the server answers HTTP { $status }
feed-connection = the connection failed: { $cause }
feed-silent = the server has been silent for { $seconds } s
feed-answer-too-large = the answer is larger than the limit of { $mebibytes } MiB
feed-answer-not-json = the answer is not the JSON expected: { $cause }
feed-answer-without-games = the answer holds no game: { $cause }
feed-answer-cut-short = the download was cut short
feed-stream-closed = the server closed the stream
feed-endless-game = a game in the stream has no end, or is larger than the limit of { $mebibytes } MiB
feed-no-web-socket = no WebSocket answers there (HTTP { $status })
feed-socket-closed = the server closed the connection
feed-message-too-large = a message is larger than the limit of { $mebibytes } MiB
feed-streams-used-up = all the streams that Lichess allows are in use: a token gives more
feed-rounds-unlisted = Lichess does not list this broadcast's rounds, so only the round or tournament of the link itself is followed. Enter a Lichess token under Set-up
feed-empty-group = the group's stream has brought no game. It leaves out private rounds, whatever the token: for those, add the link of each tournament
feed-round-left-out = round { $round } is left out: { $cause }
feed-not-live-chess = a message is not in LiveChess's format, and was skipped
feed-board-error = LiveChess reports: { $cause }
feed-board-not-followed = board { $serial } is not followed: LiveChess gives moves only from a position that is known. Its export folder has whole games
feed-board-not-paired = board { $serial } has a game, and { $file } has no new row for it
feed-message-version = the feed speaks version { $found } of the format, and this fairwatch only version { $known }: update fairwatch
feed-message-malformed = a message is not in fairwatch's feed format, and was skipped
feed-lichess-private = { $cause }: the broadcast is private or needs a token; enter one under Set-up, or set lichess_token_file under [feeds]
feed-lichess-token-refused = { $cause }: check that the token is valid, has the scope study:read and may see the broadcast
feed-lichess-throttled = { $cause }; a Lichess token raises the limits
feed-not-a-broadcast = this Lichess link is no broadcast: paste the address of a tournament or round, such as { $home }/broadcast/spring-open/AbCd1234
feed-not-a-tournament = this LiveChessCloud link names no tournament: paste the whole address, in quotes, with the part after #
fault-at = { $place }: { $cause }
feed-needs-pairings = LiveChess's WebSocket names no players: add #pairings=FILE.csv to its address, or watch the folder that LiveChess exports
feed-is-livechess-running = { $cause } (is LiveChess running?)
pairings-file = in the pairings { $file }
pairings-line = line { $line }
pairings-extra-cells = there are more cells than headings: put a name with a comma in quotes
pairings-empty-cell = the cell for { $name } is empty
pairings-twice = board { $serial } has a second pairing for round { $round }
pairings-too-many-rounds = board { $serial } has too many rounds
pairings-headings = the first line must name the columns { $columns }
pairings-unknown-column = the column "{ $column }" is unknown; see docs/feeds.md
feed-check-link = { $cause }: check the link
feed-check-link-password = { $cause }: check the link, and its password if it has one
feed-check-address = { $cause }: check the address, and its password if it has one
feed-empty = give a link, a file or a folder
feed-no-such-path = { $path } is no file or folder: give a PGN file, a folder, or a link that starts with https:// or ws://
feed-invalid-link = a source is not a valid link
feed-foreign-file = a file:// link names no file on this computer
reach-no-folder = only an officer can name a file or folder of this computer, since no folder is permitted to others. A link that starts with https:// will do. If the source came with the event, an officer confirms it by adding it again
reach-outside = { $path } is not within a permitted folder ({ $folders }), so only an officer can add it
reach-closed = { $path } belongs to an event or to the season’s archive, so only an officer can add it
reach-holds-closed = { $path } holds events or the season’s archive, so choose a folder within it
reach-private = { $host } is on this computer or a private network, so only an officer can add it
set-up-unreadable = cannot read { $file }, which holds what was chosen under Set-up
set-up-not-kept = cannot keep this choice in the data folder
set-up-of-an-officer = an officer set this up, so only an officer can change it
set-up-receiver-file = { $key } is for the configuration file only; give the value itself
set-up-receiver-unreadable = these are not the settings of a receiver
set-up-receiver-start-code = start_code is text, and only for a Telegram receiver
set-up-receiver-exists = there is a receiver named { $name } already. Give this one another name
set-up-too-many-receivers = no more than { $most } receivers can be added. Remove one first
set-up-receiver-not-added = no receiver of that name was added under Set-up
set-up-no-such-receiver = there is no receiver of that name
set-up-judge-has-begun = moves have been analysed, so this event keeps its judge
set-up-judge-of-model = the model that the configuration names decides the judge
set-up-engine-named = the settings name an engine, or ask for none, so none is downloaded
backup-bad-interval = give from { $least } to { $most } minutes between backups
backup-partial-path = give the folder’s whole path, such as E:\backups or /media/stick/backups
backup-in-data-folder = a backup in the event’s own folder would be lost with it. Choose another folder
backup-no-folder = { $folder } is not there. If it is on a stick or a share, connect that again
backup-unwritable = cannot write a backup into { $folder }
awake-no-systemd = it does not run systemd
awake-refused = the system refused
feed-unknown-scheme = cannot follow a { $scheme }:// link: use http, https, ws or wss
feed-bad-token = the Lichess token must be one word, such as lip_…

## Engines and their queue

engine-no-release = there is no release of { $engine } for this system and processor; build it from source
engine-cannot-download = cannot download { $file }
engine-wrong-download = the download of { $file } is not the makers' file: its SHA-256 is { $sum }
engine-not-fetched = { $engine } is not installed and could not be fetched ({ $cause }). Bring its archive from another machine, and run `fairwatch engine FILE`
engine-absent = this event's analysis or model is that of { $engine }, which was not found: give its path with --engine
engine-unusable = cannot start the engine { $path }: { $cause }. Without --engine, fairwatch brings its own
engine-blocked = the engine { $path } does not start: { $cause }. The system or a virus scanner may be holding it back; the manual's page on installing says what to do
engine-wrong-engine = the analysis so far is by { $wanted }, but the engine { $path } is { $found }, and the scores of two engines cannot be mixed. Give the path of { $wanted } with --engine, or start afresh without the earlier analysis
engine-not-uci = it does not speak UCI as needed ({ $cause })
engine-no-folder = this user has no folder to keep it in
engine-obsolete = { $engine } is older than Stockfish { $first }, and its scores have another scale
nats-settings = { $fault }
nats-unreachable = cannot reach NATS at { $address }: { $cause }. Check the address, or start a server with `nats-server -js`
nats-refused = NATS at { $address } refused the login. Check the user and password, the token or the credentials_file, under [nats] in the configuration
nats-tls = no secure connection to NATS at { $address }: { $cause }. Check the host name, and ca_file, cert_file and key_file under [nats] in the configuration
nats-no-jet-stream = NATS at { $address } runs without JetStream. Start it with `nats-server -js`
nats-setup = cannot set up the job queue on NATS at { $address }: { $cause }. Check the server's log, this login's permissions, and that `replicas` under [nats] is no more than the servers running
nats-lost = lost NATS at { $address }; the jobs wait for it
nats-other-engine = this event is judged by { $wanted }, but the pool's workers run { $found }; start one with `fairwatch worker --nats { $address } --engine PATH`
nats-no-worker = no worker has joined the pool; start one with `fairwatch worker --nats { $address }`

## Warnings on the dashboard. Each has a title, and advice.

warning-both = { $first } { $next }
source-nothing-arrives = nothing is arriving
warning-monitor-silent = The monitor is not responding
warning-monitor-silent-advice = Nothing here is current. If this lasts, restart fairwatch.
warning-store = The data folder cannot be written
warning-store-advice = { $cause }. No move is scored until it can.
warning-analysis = Moves are not being analysed
warning-analysis-advice = { $cause }.
warning-no-workers =
    { $pending ->
        [0] No engine for new moves
       *[other] No engine is analysing the moves
    }
warning-no-workers-advice = Start a worker, or restart with --workers 1 or more.
warning-backlog = Analysis is { $minutes } min behind
warning-backlog-advice = Alerts will come late, but no move is lost. More workers would catch up.
warning-no-source = No games are being followed
warning-no-source-advice = Add a broadcast link or a folder under Set-up.
warning-handed-over = This event was handed over
warning-handed-over-advice = Nothing more can be entered here. To go on here after all, undo the handover under Reports.
warning-report = Reports cannot be written
warning-report-advice = { $cause }. It is tried again every half minute.
warning-backup = Backups are failing
warning-backup-advice = { $cause }. It is tried again every minute.
warning-empty-feed = A feed has no games
warning-empty-feed-advice = { $name } can be read, and has no game yet.
warning-unread-file =
    { $count ->
        [one] 1 file cannot be read
       *[other] { $count } files cannot be read
    }
warning-unread-file-advice = { $cause }.
warning-other-competition = This may be a new competition
warning-other-competition-advice = { $name }: { $question }, so they are not being screened. If they are part of this competition, say so under Set-up. If not, they need a new event: make one on the first page, or give watch a new data folder.
warning-dead-feed = A feed is down
warning-dead-feed-advice = { $name }: { $cause }.
warning-feed-retrying = A feed is out of reach
warning-feed-retrying-advice = { $name }: { $cause }.
warning-quiet-feed = No move for { $minutes } minutes
warning-quiet-feed-advice = { $name } has { $boards } boards in play. Unless play is paused, see whether its relay has stopped.
warning-receiver = Notifications are not getting through
warning-receiver-advice = { $name }: { $cause }.
warning-stalled-board =
    { $count ->
        [one] 1 stalled board
       *[other] { $count } stalled boards
    }
warning-stalled-board-advice = No move has come for a long time. See whether the board is still transmitting.
warning-watched-without-board =
    { $count ->
        [one] 1 watched player without a live board
       *[other] { $count } watched players without a live board
    }
warning-watched-without-board-advice = Their game in this round is not screened. Move it to a live board, or enter the scoresheet afterwards.
warning-unrated-players =
    { $count ->
        [one] 1 player without a rating
       *[other] { $count } players without a rating
    }
warning-unrated-players-advice = They can raise no alert. Add a player list under Set-up, or give each a rating.
warning-uncalibrated = The engine is not calibrated
warning-uncalibrated-advice = { $cause }.

## Answers of the dashboard

web-missing =
    { $what ->
        [player] there is no such player
        [game] there is no such game
        [document] there is no such document
        [season] there is no such person, event or document
        [file] there is no such file
       *[page] there is no such page
    }
web-no-token = sign in, or send a token as `Authorization: Bearer TOKEN`
web-unprepared = the answer could not be prepared
web-too-many-pages = too many pages are open
web-needs-origin = a change made with a cookie needs an Origin header
web-needs-role = this needs the role { $needed }, and your token has { $role }
web-foreign-host = without tokens the dashboard answers only to localhost or a loopback address; to use another name, set public_url in [web]
web-through-proxy = this request came through a proxy, and the dashboard has no tokens; set public_url in [web] and sign in
web-foreign-page = requests from other sites' pages are refused; behind a proxy, set public_url in [web]
web-nobody-can-be-added = only this computer can open the dashboard, so nobody can be added
web-bad-name = give a name of at most { $most } characters
web-too-many-people = at most { $most } people can be added
web-not-added-here = only those who were added here can be removed here
web-name-taken = two tokens are named "{ $name }"
web-long-request-id = a request_id has at most { $most } bytes
web-not-at-the-machine = only whoever runs fairwatch can do this, and only on the computer on which it runs. Where the settings open it to a network, they decide
web-role-elsewhere =
    { $role ->
        [officer] an officer has all events, and is added under the Set-up of the first page
       *[other] a person with the role { $role } has one event, and is added under that event’s Set-up
    }
web-phones-no-network = this computer is on no network. Join the hall’s Wi-Fi, and phones are let in by themselves
web-phones-cannot-listen = cannot listen for phones on { $address }, port { $port }
web-phones-other-address = this computer does not have the address { $address }

## A home of many events

home-demo-name = Demo Open
home-event-failed =
    { $cause ->
        [none] this event has stopped, and is being started again
       *[other] this event has stopped, and is being started again. The cause: { $cause }
    }
home-in-event = { $event }: { $cause }
home-too-many-events = a home holds at most { NUMBER($most, useGrouping: "true") } events, of which { $running } may be running. Close or delete one first
home-has-case-files = nothing was deleted, since this event has case files. It is to be kept until { DATE($until) }
home-not-in-season = nothing was deleted, since the season does not have this event as it now stands. Try again once it is in the season
home-damaged-left = What could not be read was moved to { $folder }, and is not changed.
home-nothing-there = cannot open { $path }
home-no-data-folder = { $path } holds neither an event nor an archive. An event’s folder has the file fairwatch.db, and an archive’s has season.db
home-season-in-use = nothing was changed, since this home’s season has games or decisions of its own, and two archives cannot be joined. Take the archive into a new home, and then this home’s events
home-still-erasing = an earlier erasure has yet to reach all events. The first page says why, if it does not end by itself
web-no-scoresheets = the file has no games: { $cause }
web-too-many-scoresheets = the file has more than { $most } games; follow it as a source instead
web-unknown-letters = the piece letters of the language "{ $tag }" are not known
web-scan-not-awaited = that scan is recorded already, or is on no open list. Tell the officer if it is wrong
web-only-tick-off = this route only ticks off notices under the Laws
web-handed-over = this event was handed over, so nothing was recorded. Use the new computer, whose officer gives you a new sign-in code
web-list-rates-nobody = { $name } rates nobody, so it replaces no earlier list
web-list-lacks-column = { $name } is in use, but has no column "{ $heading }", which was chosen in the list that it replaces
web-list-leaves-unrated =
    { $count ->
        [one] { $name } is in use, and leaves { $count } player without the rating that they had. It can be undone
       *[other] { $name } is in use, and leaves { $count } players without the rating that they had. It can be undone
    }
web-list-updates-and-adds = a list is either for later games or an addition: give update or add, not both
web-name-without-letters = give a name with a letter or a digit in it
web-person-exists = { $name } can sign in already. Give the new person another name
web-no-archive = fairwatch was started without --archive
web-too-large = at most { $mebibytes } MiB can be sent here
web-unknown-action = there is no such action, or one of its fields is missing or wrong

## The running monitor

source-unreachable = it cannot be reached
source-frozen = no move on any of its { $boards } boards for { $minutes } minutes
source-followed-already = { $name } is already being followed
source-too-many = at most { $most } sources can be followed
source-token-not-kept = cannot keep the token
source-fide-list-lost = new players cannot be looked up in the FIDE list; add it again under Set-up ({ $cause })
source-fide-list-not-fetched = cannot fetch FIDE's list; download it from ratings.fide.com, and give it as a player list
source-copy-not-kept = cannot keep a copy in { $folder }
source-list-unreadable = { $name }: cannot read the player list

## Databases

store-in-use =
    { $kind ->
        [event] another fairwatch is already using { $folder }: stop it, or choose another folder with --data
       *[other] another fairwatch is changing { $folder }; try again when it has finished
    }
store-missing =
    { $kind ->
        [archive] { $folder } holds no archive; `fairwatch season add` makes one
       *[event] { $folder } holds no competition: give --data the folder that `watch` used
    }
store-occupied = { $folder } already holds a competition or an archive: choose a new folder
store-newer = the database is from a newer fairwatch (format { $found }; this one reads up to { $known }), and was left as it is: upgrade fairwatch
store-foreign = the database file belongs to another program, and was left as it is: choose another folder
store-busy = the database is busy: try again
store-full = the disk is full or cannot be written ({ $cause }): free some space. What was stored is safe
store-damaged = the database is damaged ({ $cause }): put a backup in its place, or start a new folder
store-damaged-analysis = the stored analysis is damaged ({ $cause }): start `fairwatch watch` on the folder, which searches those positions again
store-damaged-line = { $file }, line { $line }, is damaged: put a backup of that file in its place
store-system = { $cause }
store-backup-failed = cannot back { $folder } up
store-backup-note =
    This is a backup of fairwatch, and it is confidential. Give it to "Open a bundle or data folder"
    on the first page of fairwatch. Or, to make its folder again, run:
    fairwatch restore THIS-FILE --out NEW-FOLDER
store-backup-lacks-case = case file { $number } is in the register but not in the folder, so the backup lacks it too
store-restore-failed = cannot restore { $file }

# Causes of damage.
store-file-empty = { $file } is empty
store-file-missing = { $file } is missing from a folder that has been used
store-row-changed = row { $row } of { $table } is not as it was written
store-row-missing = a row is missing
store-search-garbled = a position's analysis is garbled

## Bundles and the handover

store-bundle-unreadable = this is no bundle of fairwatch, or it is damaged
store-bundle-of-archive = this is the backup of a whole archive, which `fairwatch restore` opens
store-bundle-too-many-files = the bundle has over { $most } files
store-bundle-too-large = the bundle unpacks to over { $gibibytes } GiB

# Each of the two lists has a handover-item on each line.
handover-note =
    Handover of { $event }

    This file is confidential. To take the event over, start fairwatch, and give this file to
    "Open a bundle or data folder". With watch and a new data folder, choose it under Set-up.

    Open matters
    { $open_matters }
    Left out
    { $left_out }
handover-item = - { $item }.
handover-new-codes = No sign-in comes with the event. Give the stewards and everybody else a new code under Set-up
handover-open-alerts = Open alerts: { $count }
handover-new-alerts = Alerts that nobody has acknowledged: { $count }
handover-watched = Players on the watch list: { $count }
handover-incidents = Refused scans or found devices without a note: { $count }
handover-complaints = Complaints that are open: { $count }
handover-games = Games in play: { $count }
handover-local-source = { $name } is on the first computer. If yours has the games elsewhere, first add that place, and then remove this one
handover-secret-link = The link of { $name }, which may hold a key. Add it again
handover-tokens = The sign-in tokens of all people, and their sessions
handover-certificate = The TLS certificate and its key
handover-lichess-token = The Lichess token
handover-configuration = The configuration file, with its thresholds, its receivers and their secrets
handover-set-up = The receivers and the regular backups that were chosen under Set-up

## The archive

archive-unusable = cannot use the archive { $folder }
archive-no-salt = the archive is damaged: it has no salt
archive-no-settings = the archive has no settings
archive-copy-damaged = the archive's copy of { $file } is damaged
archive-not-purged = the deletion is stored, but its text may remain on the disk until the next command that changes the archive, or this one again
archive-is-read = another program is reading the archive
archive-interrupted = interrupted; the same command carries on from here
archive-nothing-read =
    { $count ->
        [0] no file with games could be read
       *[other] no file with games could be read: { $causes }
    }
archive-files-taken = files that are new or changed: { $new }; known already: { $known }
archive-games-corrected =
    { $count ->
        [one] corrected { $count } game
       *[other] corrected { $count } games
    }
archive-in-games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
archive-from-files =
    { $files ->
        [one] from one file
       *[other] joined from { $files } files
    }
archive-event-added = added { $event }: { archive-in-games }, { archive-from-files }
archive-event-grown = changed { $event }: { archive-in-games } where it had { $had }, { archive-from-files }
archive-events-joined = joined { $count } events into { $event }: { archive-in-games }
archive-totals =
    the archive has { $events ->
        [one] { $events } event
       *[other] { $events } events
    }, { archive-in-games } and { $people ->
        [one] { $people } person
       *[other] { $people } people
    }
archive-games-kept =
    { $count ->
        [one] { $file } no longer has one of its games, or has it cut short. It stays until an officer removes it
       *[other] { $file } no longer has { $count } of its games, or has them cut short. They stay until an officer removes them
    }
archive-older-copy = { $file } is passed over, since the archive has a later state of the same data folder from { $later }
archive-erased-but-held = it is passed over, since { $name } was erased from it and is under a hold here. Add it again once the hold has ended
archive-other-engine = { $file }: its analysis is by { $theirs } and the archive's by { $ours }, so it is not used
archive-stays-erased = { $file } names somebody whose name was taken out, and who is stored as { $name } again
archive-may-be-erased = { $file } has { $name }, who may be somebody whose name was taken out. If so, erase them too
archive-notices-wait = a receiver has not taken a notice, which the next run sends again
archive-event-changed = an event has changed since it was judged; run `season add` again
archive-person-without-event = the person has no event
archive-no-such-person = there is no such person
archive-no-such-player = that event has no such player
archive-played-in-one-event = these two played each other, or in the same round of one event, so they are two people
archive-one-person = these two are one person already
archive-nothing-to-undo = there is no such decision, or it cannot be undone
archive-no-such-event = there is no such event
archive-no-such-game = that event has no such game
archive-event-without-moves = that event has no moves to know it by
archive-nothing-to-split = that would leave one of the two events without a game
archive-not-a-request = that is logged when it is done
archive-nobody = nobody in the archive has the id, FIDE id or name "{ $wanted }"
archive-several-people = "{ $wanted }" fits several people; give one of these ids: { $ids }
archive-candidate =
    { $fide_id ->
        [none] { $id } (no FIDE id)
       *[other] { $id } (FIDE id { $fide_id })
    }

# The archive's log.
decision-somebody = somebody who is gone
decision-joined = Joined two people, who are now { $person }
decision-same = Said that { $person } and { $other } are one person
decision-different = Said that { $person } and { $other } are two people
decision-apart = Split { $event } off from { $person }
decision-hold =
    { $on ->
        [true] Put { $person } under a hold
       *[false] Ended the hold on { $person }
    }
decision-examined = Examined { $person }, and found nothing
decision-made-case = Made case file { $number } about { $person }
decision-join-events = Said that { $first } and { $second } are one event
decision-keep-events = Said that { $first } and { $second } are two events
decision-split-event = Split { $games } off from { $event }
decision-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
decision-rename-event = Renamed { $event } to { $name }
decision-remove-game = Removed { $game } from { $event }
decision-game =
    { $round ->
        [none] a game
       *[other]
            { $board ->
                [none] a game of round { $round }
               *[other] the game on board { $board } of round { $round }
            }
    }
decision-undo =
    { $summary ->
        [none] Undid a decision
       *[other] Undid: { $summary }
    }
decision-erased = Erased a person
decision-pseudonymised = Gave a person a pseudonym
decision-expired =
    { $count ->
        [one] Deleted { $count } expired event
       *[other] Deleted { $count } expired events
    }

## Personal data

# Who acted and why, in a log.
privacy-command-line = the command line
privacy-retention-over = the retention period is over

privacy-no-such-player = there is no such player
privacy-under-hold = nothing was changed, since this person is under a hold for an open case
privacy-case-open = nothing was changed, since case file { $number } names this person, and its case is open
privacy-complaint-open = nothing was changed, since a complaint about this player is still open: it is not answered, or is referred and not forwarded
privacy-own-complaint-open = nothing was changed, since a complaint of this person's is still open: it is not answered, or is referred and not forwarded
privacy-closing-needed = nothing was changed, since the closing's archive would have to go, and a complaint is still open
privacy-sealed-files =
    { $is_on_page ->
        [true] nothing was changed, since these sealed files name the person: { $files }. Once their cases are over, tick the box to delete them too
       *[false] nothing was changed, since these sealed files name the person: { $files }. Once their cases are over, have them deleted too (--with-sealed-files)
    }
privacy-case-file =
    { $name ->
        [none] case file { $number }
       *[other] case file { $number } ({ $name })
    }
privacy-closing-archive = the closing's archive
privacy-name-remains = nothing was changed, since the name could not be taken out of every game of { $event }
privacy-other-would-change = nothing was changed, since the name or the figures of { $name } would change too
privacy-cannot-delete = cannot delete { $file }
privacy-done = Done. Their games now bear the name { $name }, also when they are added again. This remains:
privacy-may-be-same = { $name } ({ $id }) may be the same person, and is not included.
privacy-in-this-event = The running event, { $event }, has them too. Erase them from its data folder when its monitor has stopped.
privacy-elsewhere = Backups, copies, notices that were sent and the files that the games came from are not changed.
privacy-export-files =
    { $count ->
        [one] One file of the folder has their name too. It is listed under files.
       *[other] { $count } files of the folder have their name too. They are listed under files.
    }
privacy-export-elsewhere = Other data folders, archives and backups are not included.
privacy-file-left = { $file } was left as it is, and has their name.

privacy-kept-until = { $event } is to be kept until { DATE($expiry) }.
privacy-not-expired = nothing was deleted, since the event is to be kept until { DATE($expiry) }
privacy-complaints-open = nothing was deleted, since a complaint is still open: it is not answered, or is referred and not forwarded
privacy-case-needed = nothing was deleted, since case file { $number } is about somebody whose case is open
privacy-event-deleted = The event is deleted.
privacy-events-deleted = Events deleted: { $count }.
privacy-expired = Events that are past their time, and under no hold: { $count }.
privacy-expired-event = { $event }, { DATE($day) }

# For the entry form. Whoever uses it fills in what stands in brackets.
privacy-notice-title = Fair-play screening: what is done with your data
privacy-notice-purpose = The games of this event are screened for outside help, in order to keep the competition fair. Responsible for your data: { $controller }. The legal basis is { $basis }.
privacy-notice-officer = The data protection officer is { $officer }.
privacy-notice-data = A program compares your moves with a chess engine's. It uses your name, FIDE id, rating, year of birth, team, moves and clock times, and what arbiters note, such as scans, absences from the board and complaints. These come from your entry, the rating lists, the boards and the scoresheets, and you cannot take part without them. Your games from other events may be screened together with these. The figures only help officers to decide whom to watch. They prove nothing, and nobody is penalised by a program.
privacy-notice-recipients = The event's arbiters and fair-play staff see the figures, and so may the federation's fair-play officers. Stewards see no figure. A complaint or a case goes to the national federation, or to FIDE's commissions. If a case is brought, you are shown your file.
privacy-notice-services = Alerts with your name, rating and board reach the officers through { $services }.
privacy-notice-service =
    { $kind ->
        [slack] Slack
        [discord] Discord
        [telegram] Telegram
        [ntfy] an ntfy server
        [alertmanager] an Alertmanager server
       *[webhook] a server of the organiser's choice
    }
privacy-notice-transfers = Transfers to countries outside the European Union: { $transfers }.
privacy-notice-retention =
    The data are kept for { $months ->
        [one] { $months } month
       *[other] { $months } months
    } after the event, and longer only while a case is open.
privacy-notice-rights = You may ask for a copy of your data, also in a form that programs read, and for their correction, erasure or restriction. You may object to their use, withdraw any consent that you have given, and complain to your data protection authority.
privacy-notice-blank =
    { $part ->
        [controller] { "[" }the organiser or federation, and how to reach them]
        [officer] { "[" }their name and address, if there is one]
        [basis] { "[" }for example, the legitimate interest in fair competition, under Article 6(1)(f) of the GDPR]
       *[transfers] { "[" }none, or the countries and the safeguard; consider FIDE's seat and any messaging service]
    }
privacy-notice-too-long = each part of the notice may have up to { $most } characters

## Papers: what several share. From here to the figures, a message is HTML, and its arguments are escaped.

paper-page = Page { $page } of { $pages }
paper-for-arbiters = Confidential: for the chief arbiter and the fair-play officer
paper-alert-change =
    { $kind ->
        [raised] raised
        [escalated] escalated
        [lowered] lowered
        [cleared] cleared
       *[retracted] retracted after a correction
    }
paper-log-undone = (undone)
paper-log-witness = witnessed by { $witness }
paper-log-move = at move { $move }
paper-log-seen = seen at { $time }
paper-agreement =
    { $agrees ->
        [true] agrees
        [false] does not agree
       *[none] not finished
    }
paper-term-scored-moves = <dt>Scored moves</dt> <dd>are moves 9 to 60 in which the player had a real choice: opening theory, repetitions, forced moves and positions in which one side is far ahead are left out. No level is given on fewer than { $moves }.</dd>
paper-term-rating = <dt>Rating</dt> <dd>is the one at which the games were judged. It differs from the listed one where an arbiter corrected it, or where a rating from before March 2024 was put on today's scale. A national rating that stands in for FIDE's is marked, and is judged with wider doubt.</dd>
paper-term-roi = <dt>ROI</dt> <dd>(raw outlier index) compares agreement with the engine, and the size of the mistakes, with what is usual for the rating. 50 is usual, and 40 to 60 is ordinary. For a level, ROI counts only as far as the positions, the other players’ games and a rating that lags do not explain it. Of what counts, amber starts at { $amber }, orange at { $orange } and red at { $red }.</dd>
paper-term-evidence = <dt>Evidence</dt> <dd>is a move-by-move measure of how much better the moves fit play with help, from an engine or a far stronger player, than unaided play at any strength that is plausible for this rating and age. 1 : 5 favours unaided play five times over. It is not the odds that the player had help. Amber starts at { $amber }, orange at { $orange } and red at { $red }.</dd>
paper-term-level = <dt>Level</dt> <dd>is the highest of what ROI, the evidence and the test of absences give. ROI counts for less where the rating may well lag, as a junior's does. Once reached, it holds until the figure is clearly below its threshold.</dd>
paper-term-ipr = <dt>IPR</dt> <dd>(intrinsic performance rating) is the rating that the moves alone suggest, allowing for time trouble, with its 95% interval in brackets.</dd>
paper-scan-outcome =
    { $outcome ->
        [nothing_found] nothing found
        [device_found] a device was found
        [refused] the player refused
       *[not_playing] not playing
    }
paper-ground =
    { $ground ->
        [above_rating] Play above the rating
        [engine_moves] Moves that match an engine's
        [absences] Absences from the board
        [device] A device
        [accomplice] Contact with another person
       *[other] Something else
    }
paper-signer =
    { $signer ->
        [officer] Fair-play officer: name
        [chief_arbiter] Chief arbiter: name
        [arbiter] Arbiter: name
        [complainant] Complainant: name
        [player] The player: name
       *[committee] For the committee: name
    }
paper-place-and-date = Place and date
paper-signature = Signature
paper-scans-drawn = Players drawn for a scan: { $drawn }. Done: { $done }. Refused: { $refused }. Not playing: { $not_playing }. Missed: { $missed }.
paper-scans-open = Still to do: { $open }.
paper-scans-further = Further scans: { $further }. Devices found: { $devices_found }.

## Papers: the round report

paper-round-title =
    { $round ->
        [none] { $event }: event report
       *[other] { $event }: round { $round }
    }
paper-round-heading =
    { $round ->
        [none] { $event }: event report
       *[other] { $event }: report of round { $round }
    }
paper-round-last-game = Last game played { $day }.
paper-round-covers =
    { $round ->
        [none]
            Figures cover all { $games } finished { $games ->
                [one] game
               *[other] games
            }.
       *[other]
            Figures cover all { $games } finished { $games ->
                [one] game
               *[other] games
            } up to the end of round { $round }.
    }
paper-scan-incidents = Scans that were refused or found a device
paper-round-incomplete = This report is incomplete.
paper-round-unfinished = Games without an end, which are not counted: { $games }.
paper-round-pending = Moves that are not yet analysed: { $moves }.
paper-round-flagged =
    { $flagged } of the { $players } { $players ->
        [one] player
       *[other] players
    } with enough moves to judge { $flagged ->
        [one] is
       *[other] are
    } at amber or above.
paper-round-none-flagged =
    None of the { $players } { $players ->
        [one] player
       *[other] players
    } with enough moves to judge is at amber or above.
paper-round-ever-flagged =
    { $expected ->
        [none]
            { $players } { $players ->
                [one] player
               *[other] players
            } reached amber at some time.
       *[other]
            { $players } { $players ->
                [one] player
               *[other] players
            } reached amber at some time; if everyone is honest, chance alone gives { $expected } on average.
    }
paper-round-nobody-judged =
    <b>Nobody can be judged yet.</b> That needs a rating and { $moves } scored { $moves ->
        [one] move
       *[other] moves
    }. It does not mean that all is well.
paper-round-caution = A level is a reason to watch quietly, never to accuse or penalise.
paper-disclaimer = Screening is not proof. These figures are fairwatch's own: they are not FIDE's or Professor Kenneth Regan's, and they have no official standing.
paper-round-to-watch =
    { $round ->
        [none] Players who are flagged or watched
       *[other] Whom to watch in the next round
    }
paper-round-rated =
    { $rating ->
        [none] unrated
       *[other] rated { $rating }
    }
paper-round-watched = An arbiter put this player on the watch list.
paper-round-figures =
    ROI { $roi } and evidence of { $evidence }, over { $moves } scored { $moves ->
        [one] move
       *[other] moves
    }.
paper-round-flagged-by = Flagged by { $signals }.
paper-unremarkable-rating = This ROI would be within the ordinary range for a player rated { $rating }.
paper-round-absences =
    The { $moves } { $moves ->
        [one] move after noted absences differs
       *[other] moves after noted absences differ
    } from the others by z = { $z }.
paper-round-opinion =
    { $is_first ->
        [true] The second opinion ({ $agreement }) has ROI { $roi }; it is the same moves again, not further evidence.
       *[false] A further opinion ({ $agreement }) has ROI { $roi }; it is the same moves again, not further evidence.
    }
paper-round-nobody-to-watch = Nobody is flagged or on the watch list.
paper-round-watched-without-games = On the watch list, with no finished game in a feed: { $names }.
paper-round-use-scan-list = Scanning only flagged players would mark them in public. Use the scan list for round { $round } (<code>{ $file }</code>), which mixes them with players drawn by lot and may be handed to the staff.
paper-round-field = The field against chance
paper-round-other-thresholds = The thresholds were changed for this event. The expected numbers hold only for the usual ones.
paper-plot-field-caption = Bars count the players. The curve is what as many honest players would give.
paper-plot-strengths-caption = On the line, a player's moves match their rating. Squares are flagged players. With few moves the scatter is wide.
paper-round-matches = Matches
paper-round-alerts = Alerts, and what was done about them
paper-round-alert = alert { $id }
paper-round-see-last-alert = What was done stands under this player's last alert.
paper-round-no-action = No action has been recorded.
paper-round-no-alert =
    { $round ->
        [none] No alert was issued.
       *[other] No alert was open during this round.
    }
paper-round-other-actions = Other corrections and observations
paper-round-scan-remarks = Scans with a remark
paper-round-routine-actions =
    The log also holds { $scans } { $scans ->
        [one] scan
       *[other] scans
    } and { $absences } routine { $absences ->
        [one] absence
       *[other] absences
    } of other players.
paper-round-unseen = Players whose moves were not seen
paper-round-overperformers = These players have too few moves on record to judge, and score far above their rating. That alone is common, and a win by forfeit may be among the results. Consider giving them a live board, or entering their scoresheets.
paper-round-no-overperformer = Among the results on record, no unseen player scores far above their rating.
paper-round-results-from-list = The results of those in no feed are known only from a TRF player list.
paper-round-in-no-feed = Entrants who are in no feed ({ $count }):
paper-round-problems = What could not be scored
paper-round-unrated = Without a rating there is no ROI and no alert. Unrated ({ $count }):
paper-round-no-problem =
    { $round ->
        [none] Every game was read without trouble.
       *[other] Every game of this round was read without trouble.
    }
paper-round-ranking = Ranking
paper-round-ranking-order = By level, then by ROI. Someone has to come first: a high place means nothing by itself.
paper-not-judged =
    { $why ->
        [unrated] unrated
        [awaits_analysis] awaits analysis
       *[too_few_moves] too few moves
    }
paper-round-plays-like = plays like a { $rating }
paper-round-was = was { level }
paper-round-terms = How to read the figures
paper-round-model = Model { $model }.
paper-round-engine =
    { $judge ->
        [fast] Engine { $engine }, fast judge.
        [thorough] Engine { $engine }, thorough judge.
       *[none] Engine { $engine }.
    }

## Papers: scans

paper-scan-list-title = Routine checks, round { $round }
paper-scan-list-advice = A list like this is made for every round. Being on it says nothing about a player. Check everyone on it in the same way, in private, and never in time trouble. Strike out anyone who is not playing.
paper-scan-same-gender = Whoever inspects a player must be of the same gender as the player (Laws of Chess, Article 11.3.3).
# What the dashboard logs for a scan that has no remark.
paper-scan-without-remark =
    { $outcome ->
        [nothing_found] { ui-scan-outcome.nothing_found }
        [device_found] { ui-scan-outcome.device_found }
        [refused] { ui-scan-outcome.refused }
       *[not_playing] { ui-scan-outcome.not_playing }
    }
paper-scan-record-title = Record of scans
paper-scan-record-heading = { $event }: record of scans
paper-scan-record-incidents = Refusals and devices found
paper-round = Round { $round }
paper-scan-record-not-done =
    { $is_open ->
        [true] still to do
       *[false] missed
    }
paper-scan-record-further = Scans beyond the lists
paper-scan-record-notes = Scans that were written down as notes

## Papers: a game's sheet

paper-in-round = round { $round }
paper-on-board = board { $board }
paper-sheet-marks = ► is the first move after a noted absence, and † a move that is tested as following one. “s” is the seconds of thought.
paper-sheet-engine =
    { $has_ended ->
        [true] { "*" } is the engine's choice, which honest players often find too. “%” is how many in 100 players of that strength play the move. One game is too short to judge by itself.
       *[false] The engine's view is not shown until the game has ended.
    }
paper-sheet-absences = Absences
paper-sheet-no-absence = None was noted in this game.
paper-sheet-absences-without-game = These absences of the two players were noted without a game, and may belong to this one:
paper-sheet-without-restricted = This copy has no restricted note. An arbiter's copy has every absence that was noted.
paper-sheet-with-restricted = This sheet has a restricted note. Do not pass it to the player's side.

## Papers: complaints

paper-complaint-title =
    { $number ->
        [none] Fair-play complaint
       *[other] Fair-play complaint { $number }
    }
paper-complaint-complainant = Complainant
paper-complaint-contact = How to reach them
paper-complaint-player = Player concerned
paper-complaint-games = Games and moves
paper-complaint-from-move = from move { $move }
paper-complaint-to-move = to move { $move }
paper-complaint-received = Received
paper-complaint-received-by = { $time }, by { $who }
paper-complaint-grounds = Grounds
paper-complaint-rules = Under FIDE's rules, a complaint that rests only on play above the rating is manifestly unfounded. If yours is about matching moves, it helps to state the engine, its settings and the range of moves.
paper-complaint-fide-form = <b>At a FIDE-rated event, also fill in FIDE's In-Tournament Complaint form</b> (Annex A of the Fair Play Regulations). This sheet is the event's own record. FIDE admits a complaint only on its form, and only from somebody with a FIDE id.
paper-complaint-own-fide-id = Their FIDE id
paper-complaint-player-with-id =
    { $id ->
        [none] { $name }
       *[other] { $name } (FIDE id { $id })
    }
paper-complaint-penalty = <b>Warning.</b> For a manifestly unfounded complaint, FIDE's Fair Play Commission may warn you. In a severe or repeated case, it may refer you to the Ethics and Disciplinary Commission (Fair Play Regulations, 5.2 and 5.3).
paper-findings-title = Findings on complaint { $number }
paper-for-commissions = Confidential: for FIDE's Fair Play Commission and Arbiters' Commission
paper-findings-step =
    { $state ->
        [examined] Examined on { $time }, by { $who }
        [unfounded] Found unfounded on { $time }, by { $who }
        [referred] Referred on { $time }, by { $who }
        [answered] Answered on { $time }, by { $who }
        [forwarded] Forwarded on { $time }, by { $who }
       *[received] Received on { $time }, by { $who }
    }
paper-findings-enclose = This report goes with the complaint on FIDE's form, and with any case file (Fair Play Regulations, 3.2.6).
paper-complaint-text = What was seen, when, and by whom
paper-complaint-good-faith = I make this complaint in good faith, and will keep it confidential.
paper-answer-title = Answer to complaint { $number }
paper-for-complainant = Confidential: for the complainant
paper-answer-greeting = Dear { $name },
paper-answer-received = Your complaint was received on { $time }.
paper-answer-outcome =
    { $outcome ->
        [unfounded] It has been examined, and no grounds for further action were found.
        [referred] It has been examined, and passed to the body that decides such matters. That is no finding against anybody.
       *[none] It is being examined, and you will be told when that is done.
    }
paper-answer-rating-alone = It rested only on play above a rating, which FIDE's rules do not accept as grounds.
paper-answer-may-complain-again = If the event is FIDE-rated, your complaint goes to FIDE's Fair Play Commission all the same, and you may still file a Post-Tournament Complaint with it about the same incident.
paper-answer-confidential = The details of an examination are confidential, to protect all who are concerned. Please keep your complaint and this answer to yourself.

## Papers: the closing

paper-closing-title = Closing report
paper-for-federation = Confidential: for the chief arbiter and the federation
paper-closing-heading = { $event }: closing report on fair play
paper-closing-time = The event was closed on { $time }.
paper-closing-officers = Officers
paper-closing-outcome =
    { $outcome ->
        [unfounded] unfounded
        [referred] referred
       *[none] not yet decided
    }
paper-closing-answered =
    { $state ->
        [answered] yes
       *[other] no
    }
paper-closing-forwarded =
    { $is_forwarded ->
        [true] yes
       *[false] no
    }
paper-closing-unfinished = Left undone at the closing
paper-closing-out-of-date = <b>This report is out of date, and is not to be signed.</b> It lacks { $changes }. Close the event again under Reports.
closing-rounds-missing =
    { $section ->
        [none] Rounds played: { $played } of { $rounds }.
       *[other] Rounds played in { $section }: { $played } of { $rounds }.
    }
closing-incidents =
    { $count ->
        [one] One refused scan or found device has no note of what was done.
       *[other] { $count } refused scans or found devices have no note of what was done.
    }
closing-not-answered =
    { $count ->
        [one] Complaint { $numbers } is not answered.
       *[other] Complaints { $numbers } are not answered.
    }
closing-not-forwarded =
    { $count ->
        [one] Complaint { $numbers } is
       *[other] Complaints { $numbers } are
    } not forwarded to FIDE's Fair Play Commission, which gets every complaint of a FIDE-rated event.
closing-later-entries =
    { $count ->
        [one] one later entry of the log
       *[other] { $count } later entries of the log
    }
closing-later-games =
    { $count ->
        [one] later moves in one game
       *[other] later moves in { $count } games
    }
closing-later-alerts =
    { $count ->
        [one] a later change of one alert
       *[other] later changes of { $count } alerts
    }
closing-later-cases =
    { $count ->
        [one] one later case file
       *[other] { $count } later case files
    }
paper-closing-case = Case file { $number } is about { $name }, and has the seal { $seal }.
paper-closing-screening = Screening
paper-closing-flagged =
    { $expected ->
        [none] Players who reached amber at some time: { $players }.
       *[other] Players who reached amber at some time: { $players }. If everyone is honest, chance alone gives { $expected } on average.
    }
paper-closing-player =
    { $level ->
        [none] { $name } reached { $peak }, and ended without an alert.
       *[other] { $name } reached { $peak }, and ended at { level }.
    }
paper-closing-remarks = Remarks
paper-closing-seal = The archive of this event has the seal { $seal }, which is the SHA-256 of its file.
paper-organiser-title = Fair play at { $event }
paper-for-organiser = For the organiser. It names nobody.
paper-closing-measures = Measures
paper-closing-screened =
    { $games } { $games ->
        [one] game
       *[other] games
    } in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } { $games ->
        [one] was
       *[other] were
    } screened, with moves by { $seen } of { $players } { $players ->
        [one] player
       *[other] players
    }.
paper-closing-pending =
    The analysis of { $positions } { $positions ->
        [one] position
       *[other] positions
    } was not finished.
paper-closing-measure =
    { $measure ->
        [broadcast_delay] The broadcast was delayed.
        [entrance_scans] Players were scanned at the entrance.
        [devices_locked_away] Devices were locked away.
        [spectators_apart] Spectators were kept apart from the players.
        [rest_areas_watched] The rest areas were watched.
       *[signal_detectors] Signal detectors were used.
    }
paper-closing-scans = Scans
paper-closing-complaints = Complaints and cases
paper-closing-complaint-counts = Complaints received: { $received }. Unfounded: { $unfounded }. Referred: { $referred }. Not yet decided: { $undecided }. Case files made: { $cases }. Neither a referral nor a case file is a finding against anybody.

## Papers: the case file

paper-case-allegation = 1. The allegation
paper-case-no-allegation = No allegation was entered with this file.
paper-case-some-disputed = Some games are disputed, and are marked in the list of games.
paper-case-disputed-rounds =
    { $count ->
        [one] The play in round { $rounds } is disputed.
       *[other] The play in rounds { $rounds } is disputed.
    }
paper-verdict-no-games = <b>No game of this player is on record, so the moves show nothing either way.</b> This file rests on what was seen in the hall.
paper-case-state-allegation = The officer may state it here:
paper-case-hall = 2. What was seen in the hall
paper-case-not-live = These games were screened afterwards, so this file holds nothing from the hall.
paper-case-nothing-seen = No scan, absence or other observation is on record for this player.
paper-case-scan = A scan in round { $round }: { $outcome }.
paper-case-recorded-by =
    { $has_witness ->
        [true] Recorded by { $who }, witnessed by { $witness }.
       *[false] Recorded by { $who }.
    }
paper-case-clear-scans =
    Nothing was found in { $scans } { $scans ->
        [one] scan
       *[other] scans
    }.
paper-case-no-scan = No scan of this player is on record.
paper-case-absences-noted =
    Arbiters noted { $absences } { $absences ->
        [one] absence
       *[other] absences
    } from the board. Honest players leave the board too.
paper-case-note = { $who } noted: “{ $note }”
paper-case-see-record = The full record, with times and moves, is on a later page.
paper-case-moves-show = 3. What the moves show, and what they do not
paper-verdict-not-judged =
    <b>These games cannot be judged, so the moves show nothing either way.</b> They have only { $moves } scored { $moves ->
        [one] move
       *[other] moves
    } played with a rating.
paper-verdict-no-sign =
    { $has_flagged_event ->
        [true] Taken together, the moves give no sign of outside help.
       *[false] The moves give no sign of outside help.
    }
paper-verdict-ordinary =
    Over { $games } { $games ->
        [one] game
       *[other] games
    }, the play is within what honest players rated { $rating } do.
paper-verdict-no-sign-limit = They do not show that there was no help: help with only a few moves is seldom seen.
paper-verdict-season =
    { $has_lapsed ->
        [true]
            Across { $events } { $events ->
                [one] event
               *[other] events
            }, the moves were for a time unusual enough to call for an inquiry. They do not prove help.
       *[false]
            Across { $events } { $events ->
                [one] event
               *[other] events
            }, the moves are unusual enough to call for an inquiry. They do not prove help.
    }
paper-verdict-season-choices = The choices are more like a chess engine's than an honest player's strength and style easily explain.
paper-verdict-season-rate = Of honest players with this rating, speed and number of moves, { $share } stands out like this at some time, or fewer.
paper-verdict-season-limit = Help is rare too, so many of those who stand out are honest, and the moves alone cannot say whether this player is. They do not show that a device or an accomplice was used, and no decision should rest on them alone.
paper-verdict-unusual =
    { $verdict ->
        [inquiry] The moves are very unusual, and call for an inquiry. They do not prove help.
       *[weak_grounds] The moves are unusual, but by themselves they are weak grounds for suspecting help.
    }
paper-verdict-absences =
    Over { $games } { $games ->
        [one] game
       *[other] games
    }, the moves after absences are closer to a chess engine's than the player's other moves.
paper-verdict-play =
    { $has_lapsed ->
        [true]
            Over { $games } { $games ->
                [one] game
               *[other] games
            }, the play was for a time closer to a chess engine's than is usual for a rating of { $rating }. Later games brought it back to the ordinary.
       *[false]
            Over { $games } { $games ->
                [one] game
               *[other] games
            }, the play is closer to a chess engine's than is usual for a rating of { $rating }.
    }
paper-verdict-crowd = Picture { $players } players with as many games, and suppose that { $helped } of them have help, which is only an estimate.
paper-verdict-crowd-flagged =
    { $verdict ->
        [inquiry] About <b>{ $helped } with help</b> would stand out as far as this, and so would up to <b>{ $honest } honest players</b>. The moves alone cannot say in which group this player is.
       *[weak_grounds] About <b>{ $helped } with help</b> would stand out as far as this, and so would about <b>{ $honest } honest players</b>. So nearly all who stand out like this are honest.
    }
paper-verdict-no-odds = No error rates have been measured for this rating, speed and number of moves with these settings, so no odds can be given.
paper-rates-rest-on = The rates come from events that were simulated from the games of { $players } real players of about this rating, at this speed.
paper-verdict-unusual-limit = A rating that is far out of date, or deep preparation, would make an honest player stand out more often than that. The moves do not show that a device or an accomplice was used, and no decision should rest on them alone.
paper-verdict-events = Judged alone, { $events }. Among many events, that happens to honest players too.
paper-case-title = Case file { $number }
paper-for-committee = Confidential: for the committee and the player's side
paper-case-heading = Case file { $number }: { $name }
paper-case-events =
    { $round ->
        [none] { $events }.
       *[other] { $events }, up to round { $round }.
    }
paper-case-fide-id = FIDE ID { $id }.
paper-case-made = Made and frozen on { $time }.
paper-case-incomplete =
    <b>This file is incomplete.</b> It rests on { $moves } { $moves ->
        [one] move
       *[other] moves
    }. Another { $waiting } of the player's { $waiting ->
        [one] is
       *[other] are
    } not analysed yet, and could change the result.
paper-case-figures = The figures behind the first page
paper-case-level =
    { $level ->
        [none] Taken together, these games raise no alert.
       *[other] These games reach the level { $badge }, on the scale none, amber, orange, red.
    }
paper-case-season-level = Each event was judged alone. The level rests on the evidence across them, which is { $evidence }. Across events, amber starts at { $amber }, orange at { $orange } and red at { $red }.
paper-method-season = The level of this file rests on the evidence across events alone, where amber starts at { $amber }, orange at { $orange } and red at { $red }. The thresholds below are those of one event, and hold for the level that each event reached by itself.
paper-case-rests-on = The level rests on { $signals }.
paper-case-peak = At an earlier point they reached { level }.
paper-case-roi =
    Over { $moves } scored { $moves ->
        [one] move
       *[other] moves
    } in { $games } { $games ->
        [one] game
       *[other] games
    }, ROI is { $roi }, where 50 is usual for a rating of { $rating } and 40 to 60 is ordinary. The terms are explained in the annex.
paper-odds-three-figures = Three figures appear in this file. They answer three different questions, and only the last is about honesty.
paper-odds-evidence = How far do the moves lean toward help, if our model of honest play is exact? No model is, so this figure only sets the level, and is not used as odds.
paper-odds-false-alarms =
    How many honest players reach { level } within { $moves } { $moves ->
        [one] move
       *[other] moves
    }? This is <i>not</i> the chance that this player is honest.
paper-odds-honest = Of all who reach { level }, how many are honest? Help is rare, so even rare false alarms make up a large part.
paper-odds-base-rate = The last answer depends on how common help is, which nobody knows exactly:
paper-odds-limits = No count of real players could confirm the rarer ones. They assume that the rating is about right, and take no account of anything seen in the hall.
paper-case-absences = The moves after absences
paper-case-absences-compared =
    Arbiters noted absences from the board before any figure for the following moves could be seen. The three moves after each were compared with the player's other moves: { $moves } scored { $moves ->
        [one] move
       *[other] moves
    } against { $others }.
paper-case-absences-too-few = That is too few to compare.
paper-case-absences-z = The difference is z = { $z }, where above zero means more like an engine after an absence, and −2 to 2 is ordinary.
paper-case-absences-amber =
    { $share ->
        [none] Amber starts at { $amber }.
       *[other] Amber starts at { $amber }, which { $share } honest players would reach (simulated from { $real } real players).
    }
paper-case-other-ratings = If the rating is wrong
paper-case-other-ratings-method = Play is measured against the rating. Here the same moves are judged as if the player were weaker or stronger than rated.
paper-case-as-rated = as rated
paper-case-other-ages = If the age is wrong
paper-case-other-ages-method = A young player’s rating often lags, and fairwatch allows for that. Here the same moves are judged as if the player had been of another age.
paper-column-age = Age
paper-case-age =
    { $age ->
        [none] not known
       *[other] { $age }
    }
paper-case-own-model = These figures rest on a model that is not built into this version of fairwatch. They and their rates of error are only as good as the word of whoever made it.
paper-assumed = What was assumed
paper-assumed-age =
    { $is_one ->
        [true] The player was judged as aged { $least }, by the year of birth that was given.
       *[false] The player was judged as aged { $least } to { $most }, by the year of birth that was given.
    }
paper-assumed-no-age =
    { $is_all ->
        [true] No year of birth was known, so the player was taken to be a junior or an adult, with chances that depend on the rating.
       *[false] The age was not known for { $games } of the games. For those, the player was taken to be a junior or an adult, with chances that depend on the rating.
    }
paper-assumed-pace =
    { $games ->
        [one] One game was
       *[other] { $games } games were
    } judged as { $speed ->
        [blitz] blitz
        [rapid] rapid
       *[classical] classical
    } chess, with { $minutes } minutes for 60 moves.
paper-assumed-no-pace =
    { $games ->
        [one] For one game no time control was known, so it was
       *[other] For { $games } games no time control was known, so they were
    } judged as classical chess with ample time.
paper-assumed-whole-event =
    { $round ->
        [none] Nobody chose the games: they are all that the event has on record for this player.
       *[other] The games are all that the event has on record for this player up to round { $round }. Whoever made this file chose that round.
    }
paper-assumed-archive = The games are all that the federation’s archive has for this player. Games that were never added to it are missing.
paper-assumed-no-field = The figures are not corrected for how well the other players played. With their games, the level could be another.
paper-assumed-chosen =
    { $said ->
        [none] Whoever made this file handed the games in, and did not say how they were chosen.
       *[other] Whoever made this file handed the games in, and says of their choice: “{ $said }”
    }
paper-assumed-chosen-limit = The rates in this file hold only if the games were not chosen for how well they were played. The best games of an honest player stand out far more often.
paper-assumed-rounds =
    { $count ->
        [0] { $event }: every round up to round { $last } has a game here.
        [one] { $event }: of the { $last } rounds on record, round { $missing } has no game here.
       *[other] { $event }: of the { $last } rounds on record, rounds { $missing } have no game here.
    }
paper-assumed-round-range = { $from } to { $to }
paper-assumed-no-rounds = { $event }: the rounds are not numbered, so nobody can tell from this file whether games are missing.
paper-assumed-model =
    { $is_built_in ->
        [true] The model, { $model }, is built into fairwatch.
       *[false] The model, { $model }, is not built into this version of fairwatch.
    }
paper-assumed-no-known-cheat = No game of a known cheat has been tested. How often help is found was measured with engines’ moves that were put into real games.
paper-test = The full test
paper-test-method = For each position, the model projects how a player of this rating, with this much time left, would choose. z is the distance from that projection in standard deviations; above zero is better play than projected, and −2 to 2 is ordinary.
paper-test-t1 = The engine's first choice (T1)
paper-test-ev = A move of equal value to it (EV)
paper-test-asd = Average scaled loss a move (ASD); less is better
paper-test-combined = All three combined
paper-test-weighted = Combined, with hard positions counting more
paper-test-fit =
    { $is_exact ->
        [true] Fitted sensitivity s = { NUMBER($s, maximumFractionDigits: 4) } and consistency c = { $c }, which on the reference positions is a strength of { $strength }.
       *[false] Fitted sensitivity s = { NUMBER($s, maximumFractionDigits: 4) } and consistency c = { $c } (the nearest in reach, not an exact fit), which on the reference positions is a strength of { $strength }.
    }
paper-test-ipr = Without allowing for the clock, IPR is { $ipr }.
paper-test-results =
    The results were { $score } points from { $games } { $games ->
        [one] game
       *[other] games
    } against rated opponents, where the rating expects { $expected }: a performance of { $performance }.
paper-plot-course-caption = ROI over all the moves so far. The grey band is the ordinary range, and upright lines part the games. The move-by-move evidence, which is not shown, can give a level too.
paper-case-opinion = Second opinion: { $agreement }
paper-case-opinion-model =
    { $is_first ->
        [true] First: { $model }
       *[false] Second: { $model }
    }
paper-case-opinion-limit = A second analysis, deeper or by another engine, looked at the same moves. It checks the first, and is never independent evidence. It is given as the monitor reported it; verifying this file does not recompute it.
paper-case-periods = The disputed games beside the others
paper-case-period =
    { $period ->
        [earlier_play] Earlier play
        [disputed] Disputed
       *[later_or_undated] Later or undated
    }
paper-case-periods-limit = A period that was picked because it looked unusual will look unusual here too. The odds above are for all the games together.
paper-case-by-event = Event by event
paper-case-combined = Combined
paper-favour = What speaks for the player
paper-favour-ordinary-roi = ROI is { $roi }, which is not above the ordinary range.
paper-favour-human-pattern = The pattern of the moves fits unaided play better than play with help ({ $evidence }).
paper-favour-ordinary-z = The full test, which allows for how easy the positions were, gives z = { $z }, which is not above the ordinary range.
paper-favour-within-margin = The interval of the IPR reaches down to { $ipr_low }, so the moves do not show a strength above the rating.
paper-favour-higher-rating = If the player is { $offset } points stronger than rated, these games raise no alert.
paper-favour-junior = The player is about { $age } years old, and young players are often far stronger than their rating.
paper-favour-national-rating = The player has no FIDE rating, and was judged by a national one{ $scale ->
        [national] {""}
       *[other] {" "}({ ui-rating-scale })
    }. The figures allow for a further doubt of { $doubt } rating points, which is an assumption. The error rates were measured on FIDE-rated players.
paper-favour-few-moves =
    There { $moves ->
        [one] is only { $moves } scored move
       *[other] are only { $moves } scored moves
    }, and short runs of good form are common.
paper-favour-one-game = Without the best game (number { $game }), the games raise no alert and ROI is { $roi }.
paper-favour-ordinary-games =
    In { $games } of { $of } { $of ->
        [one] game
       *[other] games
    }, the play was no better than is usual for the rating.
paper-favour-mistakes =
    The player made { $moves } { $moves ->
        [one] move
       *[other] moves
    } that lost a pawn's worth or more; the worst was { $worst } in game { $game }.
paper-favour-human-timing = The player thought longer where there were more plausible moves, as unaided players do (correlation { $correlation }).
paper-favour-second-opinion = The second opinion raises no alert.
paper-favour-unseen = Statistics cannot see preparation beyond known theory, real improvement, or an opponent who made the game easy. Each raises the figures honestly.
paper-games = Every game considered
paper-games-against =
    { $color ->
        [white] White against { $opponent }
       *[black] Black against { $opponent }
    }
paper-games-disputed = disputed
paper-games-outcome =
    { $outcome ->
        [won] won
        [lost] lost
        [drew] drew
       *[none] –
    }
paper-games-listed = listed { $rating }
paper-games-omitted =
    { $why ->
        [it_is_outside_the_rounds_asked_for] The whole game: it is outside the rounds asked for.
        [no_moves_are_on_record] The whole game: no moves are on record.
        [it_has_not_ended] The whole game: it has not ended.
       *[it_cannot_be_scored] The whole game: it cannot be scored.
    }
paper-left-out =
    { $why ->
        [game_not_scored] game not scored
        [before_move_9] before move 9
        [after_move_60] after move 60
        [opening_theory] opening theory
        [repetition] repetition
        [only_legal_move] only legal move
        [one_side_far_ahead] one side far ahead
        [analysis_does_not_fit_the_position] analysis does not fit the position
        [analysis_missing] analysis missing
        [excluded_by_an_arbiter] excluded by an arbiter
       *[other] { $why }
    }
paper-games-limit = One game is too short to judge by itself. Every move, with its figures or the reason why it does not count, is in <code>games.pgn</code> and <code>moves.csv</code>.
paper-moves = The moves that weigh most, either way
paper-moves-same = the same
paper-moves-limit = Every player has moves at both ends of such a list. No single move shows anything.
paper-moves-after-absence = † marks a move after a noted absence.
paper-case-alerts = Alerts as they were issued
paper-case-alert = Alert { $id }
paper-case-no-alert =
    { $was_live ->
        [true] No alert was issued for this player.
       *[false] These games were screened afterwards, so there were no live alerts.
    }
paper-case-alerts-limit = These are the figures of the moment. Later moves and corrections change them.
paper-case-log = Corrections and observations by arbiters
paper-case-no-log = None was recorded for this player.
paper-method = Annex A: the method
paper-method-engine = Engine
paper-method-engine-used = { $engine }, on one thread, with its hash emptied for each position
paper-method-depth = Depth and lines
paper-method-depth-used =
    { $judge ->
        [thorough] Every legal move to depth 6, the best six to depth 8, and one line to depth 13; then one line to depth 18, which gives the engine's choice
       *[fast] Every legal move to depth 6, the best six to depth 8, and one line to depth 13, which gives the engine's choice
    }
paper-method-hash = Hash
paper-method-hash-used =
    { $judge ->
        [thorough] { $standard } MB, and { $deep } MB for depth 18
       *[fast] { $standard } MB
    }
paper-method-moves = Moves counted
paper-method-moves-used =
    { $moves }, from moves 9 to 60 of { $games } { $games ->
        [one] game
       *[other] games
    }
paper-method-program = Program and model
paper-method-program-used = fairwatch { $version }, { $model }
paper-method-not-regan = <b>The z in this file is not Professor Regan's.</b> FIDE approves only his method, and its thresholds for z, such as 2.5 and 5.0, do not apply to any figure here.
paper-case-checking = Checking this file
paper-case-how-to-check = This folder holds the games, the engine's analysis and the model. Anyone with fairwatch can run <code>fairwatch verify FOLDER</code>, which needs no engine and nothing else. It checks that no file was altered, works the figures out again, and prints the folder's seal, to be compared with the one noted when the file was made. No other player's figures are in it.
paper-case-exhibits = Annex B: exhibits
paper-case-statement = Annex C: the player's statement
paper-case-decision = Annex D: the decision, and its reasons

## Papers: the headings of columns

paper-column-time = Time
paper-column-round = Round
paper-column-change = Change
paper-column-level = Level
paper-column-resting-on = Resting on
paper-column-moves = Moves
paper-column-roi = ROI
paper-column-evidence = Evidence
paper-column-entry = Entry
paper-column-who = Who
paper-column-done = What was done
paper-column-reason = Reason or note
paper-column-player = Player
paper-column-outcome = Outcome
paper-column-by = By
paper-column-witness = Witness
paper-column-remark = Remark
paper-column-why = Why
paper-column-level-or-above = Level or above
paper-column-players-now = Players now
paper-column-at-any-time = At any time
paper-column-expected-honest = Expected at any time if all are honest
paper-column-teams = Teams, with their points in the broadcast games
paper-column-boards = Boards
paper-column-flagged = Flagged
paper-column-rating = Rating
paper-column-games = Games
paper-column-points = Points
paper-column-expected = Expected
paper-column-performance = Performance
paper-column-game = Game
paper-column-problem = What is wrong
paper-column-scored-moves = Scored moves
paper-column-round-roi = ROI in this round
paper-column-ipr = IPR
paper-column-section = Section
paper-column-board = Board
paper-column-checked-by = Checked by, remarks
paper-column-white = White
paper-column-s = s
paper-column-black = Black
paper-column-complaint = Complaint
paper-column-answered = Answered
paper-column-question = Question
paper-column-answer = Answer
paper-column-share-helped = If the share of players with help is
paper-column-share-honest = the share of those at { level } or above who are honest is
paper-column-z = z
paper-column-measure = Measure
paper-column-played = Played
paper-column-projected = Projected
paper-column-model = Model
paper-column-first-choice = First choice
paper-column-highest-level = Highest level
paper-column-result = Result
paper-column-moves-played = Moves played
paper-column-scored = Scored
paper-column-left-out = Moves left out (how many)
paper-column-move = Move
paper-column-engines-choice = Engine's choice
paper-column-loss = Loss in pawns
paper-column-chance = Chance that a player of this rating plays it
paper-column-others-play = What the rest play
paper-column-seconds = Seconds of thought

## Papers: figures

paper-fixed-0 = { NUMBER($value, maximumFractionDigits: 0) }
paper-fixed-1 = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
paper-fixed-2 = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
paper-fixed-3 = { NUMBER($value, minimumFractionDigits: 3, maximumFractionDigits: 3) }
paper-roughly = { NUMBER($value, useGrouping: "true") }
paper-percent = { $percent }%
paper-percent-under = under { $percent }%
paper-percent-over = over { $percent }%
paper-one-in = about 1 in { NUMBER($count, useGrouping: "true") }
paper-one-in-a-million = fewer than 1 in a million
paper-in-a-hundred = about { $count } in 100
paper-under = under { $value }
paper-not-measured = not measured
paper-local-time = { DATE($at) } { TIME($at) } { $zone }
paper-refusal-title = This page cannot be shown
paper-refusal-cause = The monitor says: { $cause }.
paper-refusal-back = Back to the dashboard
paper-column-forwarded = Forwarded
paper-day = { DATE($day) }

## Papers: plots

paper-plot-field = The players' ROI against the normal curve
paper-plot-players = Players
paper-plot-strengths = IPR against rating
paper-plot-ipr = IPR, allowing for the clock
paper-plot-course = ROI after each scored move
paper-plot-roi-so-far = ROI so far

## Papers: what the program chooses to say. This is plain text, without markup.

paper-column-period = Period
paper-column-event = Event
paper-verdict-event = { $name } reached { level }
paper-field-correction =
    { $is_above ->
        [true] The rest of the field played above the model, so ROI was lowered by { paper-fixed-1 } and the combined z with it.
       *[false] The rest of the field played below the model, so ROI was raised by { paper-fixed-1 } and the combined z with it.
    }
paper-change =
    { $is_above ->
        [true] The disputed moves suggest a strength { $points } ± { $margin } points above that of the earlier ones.
       *[false] The disputed moves suggest a strength { $points } ± { $margin } points below that of the earlier ones.
    }
paper-change-stronger = That is more than the margin; real improvement would show in the same way.
paper-change-within-margin = That is within the margin, so it shows no change.
paper-change-weaker = The disputed play is the weaker.
paper-change-unknown = There are not scored moves both in the disputed period and before it, so the two cannot be compared.
paper-move-not-scored = Not scored: { paper-left-out }.
paper-move-engines-choice = The engine's choice.
paper-move-loss = The engine prefers { $best }; loss { paper-fixed-2 }.
paper-move-chance =
    { $is_positive ->
        [true] Chance at this rating { $percent }%; log10 of evidence +{ paper-fixed-2 }.
       *[false] Chance at this rating { $percent }%; log10 of evidence { paper-fixed-2 }.
    }
paper-game-against =
    { $round ->
        [none] Against { $opponent }
       *[other] Round { $round }, against { $opponent }
    }
paper-game-gone = A game that is gone
paper-player-gone = A player who is no longer entered
paper-gap-unfinished = it has not ended, so it is not counted
paper-gap-pending = moves not yet analysed: { $moves }
paper-gap-excluded = moves excluded by an arbiter: { $moves }
paper-archive-note =
    The confidential archive of a closed event. Its seal is the SHA-256 of this ZIP file,
    and stands in the signed closing report. To open it, start fairwatch with a new data folder,
    and choose this file under Set-up. It holds no token, key or link.

## Papers: the list of documents

paper-document-event = The whole event
paper-document-closing = Closing report, to sign
paper-document-organiser = For the organiser, without names
paper-document-archive = Sealed archive
paper-document-format =
    { $extension ->
        [csv] CSV
        [pgn] PGN
        [json] JSON
        [zip] ZIP
       *[html] Open
    }

## Papers: why one cannot be made

paper-not-translated = this paper was sealed without a translation into the language “{ $name }”
paper-cannot-create = cannot create the folder { $path }
paper-cannot-write = cannot write { $path }
paper-open-elsewhere = cannot replace { $path }. If it is open in another program, such as a spreadsheet, close it there
paper-cannot-read = cannot read { $path }
paper-cannot-fill = cannot fill in { $template }
paper-exists = { $path } exists already
paper-no-such-player = there is no such player
paper-nothing-analysed = no game has been analysed yet
paper-too-many-games = a case file holds at most { $most } games
paper-nothing-disputed = none of the player's games is in the disputed period; their events are { $events }
paper-no-disputed-round =
    { $to ->
        [none] the player has no game from round { $from } on
       *[other] the player has no game in rounds { $from } to { $to }
    }
paper-rounds-reversed = the first disputed round, { $from }, comes after the file's last round, { $to }
paper-days-reversed = the disputed period ends before it begins
paper-no-game-ended = no game of that report has ended yet
paper-handed-over = this event was handed over already. To make a new bundle, undo that in the Log
paper-folder-in-use = this data folder has an event of its own. Start fairwatch with a new one
paper-bundle-too-large = a bundle has at most { $most } GiB

## Notices to people. They are plain text, and each line of a message is a line of the notice.

notice-player = player { $id }
# $parts has the initials of those that are known.
notice-place =
    { $parts ->
        [srb] Section { $section }, round { $round }, board { $board }
        [sr] Section { $section }, round { $round }
        [sb] Section { $section }, board { $board }
        [rb] Round { $round }, board { $board }
        [s] Section { $section }
        [r] Round { $round }
       *[b] Board { $board }
    }
notice-law-game = { $white } – { $black }
notice-law = { $text }. Article { $article }.
notice-law-delay =
    { $minutes ->
        [one] The broadcast is { $minutes } minute behind the hall, and is no basis for a ruling.
       *[other] The broadcast is { $minutes } minutes behind the hall, and is no basis for a ruling.
    }
notice-event = Event: { $event }
notice-caution = Caution: { $caution }.
notice-alert-new = New { level } alert: { $player }
notice-alert-up = Up from { $before } to { level }: { $player }
notice-alert-down = Down from { $before } to { level }: { $player }
notice-alert-figures =
    { $value ->
        [none]
            { $moves } scored { $moves ->
                [one] move
               *[other] moves
            }.
       *[other]
            ROI { paper-fixed-1 } over { $moves } scored { $moves ->
                [one] move
               *[other] moves
            }, where 50 is usual for the rating.
    }
notice-alert-not-roi = { notice-alert-figures } The level rests on { $signals }, not on ROI.
notice-alert-advice = This is a reason to watch quietly, not proof of anything.
notice-alert-reference = Alert { $id }, change { $sequence }
notice-cleared-title = Cleared (was { level }): { $player }
notice-cleared = The figures are back in the ordinary range.
notice-retracted-title = Retracted (was { level }): { $player }
notice-retracted = A correction removed the cause. Disregard this alert.
notice-feed-dead-title = Feed down: { $source }
notice-feed-silent = No data is arriving
notice-feed-dead =
    { $reason }.
    Its games are not being screened.
notice-feed-back-title = Feed is back: { $source }
notice-feed-back = Its games are being screened again.
notice-store-failed-title = fairwatch cannot save: alerts are paused
notice-store-failed =
    { $reason }.
    No alert is sent until it can.
notice-store-back-title = fairwatch can save again
notice-store-back = Alerts are being sent again, those of the pause among them.
notice-round-title = Round { $round } has finished
notice-counts = Games: { $games }. Open alerts: { $alerts }.
notice-game-title = Game over: { $player }
notice-game =
    { $level ->
        [none] This player is on the watch list.
       *[other] This player is at { level }.
    }
notice-scan-title = Scan of { $player }: { paper-scan-outcome }
notice-scan = Recorded by { $who }. Go there now.
notice-season = The season
notice-listed-title = { $player } is listed for the season: { level }
notice-listed =
    That rests on { $moves } scored moves in { $events ->
        [one] one event
       *[other] { $events } events
    }. It is a reason to look, and proves nothing.
notice-backlog-title = Earlier games have been screened
notice-backlog-player =
    { $level ->
        [none] No longer flagged: { $player }
       *[other] At { level }: { $player }
    }
notice-backlog-more = And { $count } more on the dashboard.
notice-report-title =
    { $is_rewritten ->
        [true]
            Report rewritten after a correction: { $count ->
                [one] round
               *[other] rounds
            } { $rounds }
       *[false]
            Report ready: { $count ->
                [one] round
               *[other] rounds
            } { $rounds }
    }
notice-report = In the data folder: { $path }
notice-test-title = Test message from fairwatch
notice-test = This receiver works. Nothing needs doing.

## Notices: why a receiver did not take one

notice-no-answer = no answer within { $seconds } s
notice-cannot-connect = cannot connect: { $cause }
notice-request-failed = the request failed: { $cause }
notice-refused =
    { $detail ->
        [none] HTTP { $status }
       *[other] HTTP { $status }: { $detail }
    }
notice-bad-address = `{ $key }` must be an address that starts with https:// or http://
notice-bad-topic = the topic, at the end of `url` or in `topic`, must be 1 to 64 letters, digits, - or _
notice-foreign-key = this kind of receiver takes no `{ $key }`
notice-receiver-numbered = receiver { $number } ({ $kind })
notice-receiver-twice = { $receiver }: an earlier receiver has the same name or destination; give each a `name` of its own
notice-bot-no-token = give the bot’s token
notice-bot-unknown = Telegram knows no bot with this token. Copy it again from the message of @BotFather
notice-bot-unnamed = Telegram did not give the bot’s name
notice-bot-not-started = nobody has pressed Start with this code yet. Scan it, press Start in Telegram, and try again
notice-outbox-failed = the outbox: { $cause }

## The terminal: standings

terminal-column =
    { $column ->
        [player] player
        [level] level
        [rating] rating
        [games] games
        [moves] moves
        [t1] T1
        [acpl] ACPL
        [roi] ROI
        [z] z
        [evidence] evidence
        [ipr] IPR
       *[time_adjusted] time-adjusted
    }
terminal-not-judged =
    { $why ->
        [unrated] no rating
        [awaits_analysis] awaits analysis
       *[too_few_moves] too few moves
    }
terminal-level-was = { level } (was { $peak })
terminal-event = { $event } (games: { $games }, players: { $players }, model: { $model })
terminal-how-to-read =
    ROI 50 is ordinary for the rating, and 40 to 60 is normal. Evidence is log10 of a likelihood ratio.
    { $value ->
        [none] How many honest players would reach amber has not been measured for such games and settings.
       *[other] If all these players were honest, about { paper-fixed-2 } of them would reach amber.
    }
    { terminal-caution }
terminal-caution = This is screening: it says whom to watch, and proves nothing about anyone.
terminal-season = The season (events: { $events }, games: { $games }, players: { $players })
terminal-season-totals =
    Names that may be one person, to settle in the dashboard: { $doubts }.
    A rate has been measured for { $judged } of the judged players. If all of those were honest, at most about { paper-fixed-2 } would ever be listed.
    { terminal-caution }
terminal-entrants =
    Confidential. Of { $entrants } { $entrants ->
        [one] entrant
       *[other] entrants
    }, the archive has something to say of { $advised }.
terminal-advice-watch =
    { $is_doubtful ->
        [true] may be { $name } of the archive ({ $reasons })
       *[false] watch ({ $reasons })
    }
terminal-advice-rating = a junior who has played at { $rating } or more

## The terminal: verify

terminal-verified =
    Case file { $number } is verified: its files match their checksums, and its { $moves } scored { $moves ->
        [one] move gives
       *[other] moves give
    } the same figures again.
terminal-other-version = It was made by fairwatch { $version }, so figures.json was compared and the other documents were not.
terminal-earlier-method = The files of case file { $number } match their checksums. Its figures were NOT worked out again: they are those of an earlier method, and only `verify` of fairwatch { $version } reproduces them.
terminal-verified-model =
    { $is_built_in ->
        [true] Its model { $model } is built into this fairwatch.
       *[false] Its model { $model } is not built into this fairwatch. Unless it is an earlier release's, ask who made it.
    }
terminal-verified-analysis =
    { $searched ->
        [none] Its analysis was taken on trust. With --search N, the engine repeats some of its { $searches } searches.
       *[other] The engine repeated { $searched } of its { $searches } searches, with the same results.
    }
terminal-false-model = the case file names the model { $model }, but inputs/model.json is not that model
terminal-search-without-position = a record of the analysis does not give its position, so it cannot be searched again
terminal-searches-differ = { $count } of { $searched } searches did not give what the case file has, such as that of { $position }
terminal-same-case = Nothing has changed since case file { $number } was made, so this is that case file. Its translation is { $path }
terminal-seal = seal { $seal }
terminal-seal-noted = This is the seal that was noted.
terminal-seal-compare = Compare the seal with the one that was noted when the file was made.
terminal-press-enter = Press Enter to close this window.
terminal-token-added = The token was added at the end of { $file }, where you can read its secret. Restart the monitor.
terminal-seal-differs = this folder's seal is { $seal }, not the one that was noted
terminal-file-altered = { $file } was altered after the case file was made
terminal-file-differs = { $file } does not follow from the inputs: line { $line } differs
terminal-figures-differ =
    { $version ->
        [none] the figures do not follow from the inputs: in { $file }, { $difference }
       *[other] the figures do not follow from the inputs: in { $file }, { $difference } (it was made by fairwatch { $version }; try that version)
    }
terminal-figure-differs = { $place } is { $recorded }, and comes out as { $recomputed }
terminal-entries-differ =
    { $place } has { $recorded } { $recorded ->
        [one] entry
       *[other] entries
    }, and comes out with { $recomputed }

## The terminal: check

terminal-check-outcome =
    { $outcome ->
        [ok] ok
        [note] note
       *[fail] FAIL
    }
terminal-check-topic =
    { $topic ->
        [configuration] configuration
        [book] book
        [analysis] analysis
        [data_folder] data folder
        [source] source
        [player_list] player list
        [columns] columns
        [ratings] ratings
        [players] players
        [birth_years] birth years
        [problem] problem
        [engine] engine
        [model] model
        [capacity] capacity
        [dashboard] dashboard
       *[receiver] receiver
    }
terminal-check-failed = { $count } of the checks failed
terminal-check-defaults = the defaults
terminal-check-no-source = none is given; `watch` will ask for one on its set-up page
terminal-check-no-token = there is no Lichess token, and Lichess limits or refuses those without one. Make one with the scope study:read, and enter it under Set-up
terminal-check-source =
    { $name } ({ $kind }): { $games } { $games ->
        [one] game
       *[other] games
    }
terminal-check-no-workers = there are no workers, so only preloaded analysis will be scored
terminal-check-none-joined = no worker has joined through NATS: start `fairwatch worker --nats URL`
terminal-check-engine = { $engine }; workers: { $workers }
terminal-check-capacity =
    the { $judge ->
        [fast] fast
       *[thorough] thorough
    } judge can follow { $classical } classical, { $rapid } rapid or { $blitz } blitz boards
terminal-check-will-lag =
    the event has { $boards } { $boards ->
        [one] board
       *[other] boards
    }, so analysis will lag: add workers with --nats
terminal-check-free = { $address } is free
terminal-check-no-receiver = none is configured; alerts will show on the dashboard and in /metrics only
terminal-check-not-sent = the settings are in order; nothing was sent
terminal-check-sent = { $name } took a test message
terminal-check-unseen = entrants with no game in the sources: { $names }
terminal-check-list =
    { $name }: { $entrants } { $entrants ->
        [one] player
       *[other] players
    }, { $rated } of them rated; it has { $matched } of the sources' players
terminal-check-columns = it reads { $columns }
terminal-check-column =
    { $read_as ->
        [none] "{ $heading }" not at all
       *[other] "{ $heading }" as { $read_as }
    }
terminal-check-disagreements = the sources disagree with { $name }, and are believed: { $ratings }
terminal-check-disagreement = { $name } { $in_feed }, not { $in_list }
terminal-check-no-players = none are known yet
terminal-check-all-rated = all { $count } have a rating
terminal-check-unrated =
    { $count ->
        [one] { $count } player has no rating: { $names }. Give it with --players
       *[other] { $count } players have no rating: { $names }. Give them with --players
    }
terminal-check-no-birth-year =
    { $has_fide_list ->
        [true] none is known for { $names }
       *[false] none is known for { $names }. --fetch-fide-list takes them from FIDE's current list
    }
terminal-check-taken-for =
    { $likely ->
        [none] { $name } is taken to be { $entry } of the list
       *[other] { $name } is taken to be { $entry } of the list, and may be { $likely }
    }
terminal-check-no-entry =
    { $likely ->
        [none] { $name } has no entry of the list
       *[other] { $name } has no entry of the list, and may be { $likely }
    }
terminal-check-more = and { $count } more

### The dashboard's pages, which the browser words.
### Attributes belong to their message: .note stands below a title, a figure or a field. In a form,
### .verb is its button, .reason asks for the reason, and each .offer- is a reason that spares typing.
### Other attributes word the values of a choice or a state. Dates, times and figures with decimals
### arrive already written in the language.

## Before the dashboard starts

ui-needs-script = The dashboard needs JavaScript.
ui-sign-in = Sign in
ui-sign-in-heading = Sign in to fairwatch
ui-sign-in-note = This dashboard is confidential. Open your sign-in link, scan your QR code, or paste your token.
ui-sign-in-token = Token or link
ui-sign-in-metrics-token = That token is for metrics only.
ui-sign-in-unknown-token = That token is not known here. Ask for a new sign-in link.

## Numbers, times and places

# The locale whose dates and times the pages write.
ui-date-locale = { "en-GB" }
ui-seconds = { $count } s
ui-minutes = { $count } min
ui-hours = { $count } h
ui-moment = { $day }, { $time }
ui-section-named = Section { $section }
ui-round-numbered = Round { $round }
ui-board-numbered = Board { $board }

## What surrounds every page

ui-pages = Pages
    .events = Events
    .hall = Hall
    .boards = Boards
    .scans = Scans
    .complaints = Complaints
    .reports = Reports
    .season = Season
    .health = Health
    .log = Log
    .setup = Set-up
    .players = Player
    .games = Game
    .scoresheets = Scoresheets
ui-connection = Connected
    .lost = Not connected
    .connecting = Connecting…
    .no-event = No event is running
    .impaired = Needs attention
    .closed = Closed
    .idle = No game in play
ui-footer = A screen, not proof. Confidential: keep it out of sight of players and spectators.
ui-language = Language
ui-language-note = Translations are model-made, and the English text governs.
ui-sign-out = Sign out
ui-signed-in = Signed in as { $name }, { $role }.
ui-role = Role
    .steward = steward
    .viewer = viewer
    .arbiter = arbiter
    .officer = officer
    .metrics = metrics
ui-boards =
    { $boards ->
        [one] { $boards } board
       *[other] { NUMBER($boards, useGrouping: "true") } boards
    }
ui-last-move-at = Last move { $at }
ui-banner-scans =
    { $scans ->
        [one] { $scans } scan refused or with a device found ›
       *[other] { NUMBER($scans, useGrouping: "true") } scans refused or with a device found ›
    }
ui-banner-alerts =
    { $alerts ->
        [one] { $alerts } alert to acknowledge ›
       *[other] { NUMBER($alerts, useGrouping: "true") } alerts to acknowledge ›
    }
ui-banner-lost = Not connected to the monitor.
    .note =
        { $since ->
            [none] Trying again…
           *[other] What you see is from { $since }, and alerts may be missing. Trying again…
        }
ui-sentence = { $text }.
ui-banner-warnings = { $check } { $titles } ›
ui-banner-check = Check:
ui-sound = Sound and vibration for what is new
ui-sound-limit = This page cannot ring from a pocket: a phone sounds only while the page is on its screen. For that, set up { $services }.
ui-sound-services = ntfy or Telegram
ui-sound-limit-ask = This page cannot ring from a pocket: a phone sounds only while the page is on its screen. For that, ask an arbiter to set up ntfy or Telegram.
ui-offer-reload = Reload this page
    .note = It has been over a minute. If the monitor is running, the browser may want its warning about the certificate accepted again.
ui-page-lost = This page did not arrive
    .note = Reload it once the monitor is back.
ui-no-answer = The monitor did not answer.
ui-bad-answer = The monitor answered with status { $status }.
ui-nothing-to-show = Nothing to show
    .note = { $failure }
ui-back-to-hall = Back to the hall

## The wall of boards, and the Laws

ui-wall = Boards
    .note =
        { $all ->
            [one] { $shown } of { $all } board.
           *[other] { $shown } of { $all } boards.
        } { $called ->
            [0] None needs an arbiter.
            [one] { $called } needs an arbiter.
           *[other] { $called } need an arbiter.
        }
ui-wall-empty = No game is in play on these boards.
ui-full-screen = Full screen
ui-own-boards = My boards
    .example = 1-20, 35
ui-own-boards-unread = Give numbers and ranges, such as 1-20, 35. Until then every board is shown.
ui-banner-calls =
    { $boards ->
        [one] { $boards } board needs an arbiter.
       *[other] { $boards } boards need an arbiter.
    }
ui-article = Article { $article }
ui-ruling = Tick off
    .done = Ticked off
    .upheld = Claim upheld
    .rejected = Claim rejected
ui-lag-none = The feed declares no delay, but a public broadcast often has one. Compare with the board before you rule.
ui-lag-delayed = The broadcast is { $delay } behind the hall, and is no basis for a ruling.
ui-lag-stopped = A feed has stopped, so its boards may have moved on.
ui-lag-short = The feed is behind the hall.
ui-two-players = { $white } – { $black }

## Levels and alerts

ui-advice =
    .amber = Watch quietly
    .orange = Watch closely
    .red = Tell the chief arbiter
ui-basis =
    .enough = No alert
    .few_moves = Too few moves
    .awaits_analysis = Awaits analysis
    .unrated = No rating
    .not_seen = No game seen
ui-check-rating = Check the rating
ui-coverage-part =
    { $rounds ->
        [one] { $games } of { $rounds } game
       *[other] { $games } of { NUMBER($rounds, useGrouping: "true") } games
    }, { $moves ->
        [one] { $moves } move
       *[other] { NUMBER($moves, useGrouping: "true") } moves
    }
ui-coverage =
    { $games ->
        [one] { $games } game
       *[other] { NUMBER($games, useGrouping: "true") } games
    }, { $moves ->
        [one] { $moves } move
       *[other] { NUMBER($moves, useGrouping: "true") } moves
    }
ui-how-often = In a field like this, about 1 honest player in { $players } reaches { level } during an event (simulated from { $real } real players).
ui-how-often-such = About 1 honest player in { $players } of this rating and speed reaches { level } within as many moves (simulated from { $real } real players).
ui-how-often-unknown = Honest players can reach this level too.
ui-plays-like = Plays like a { $rating }; check the rating.
ui-caution = Caution: { $notice }.
ui-last-seen = Last seen in round { $round }
ui-against =
    { $colour ->
        [white] White against { $opponent }
       *[black] Black against { $opponent }
    } · move { $move }
ui-due-against =
    { $colour ->
        [white] White against { $opponent }
       *[black] Black against { $opponent }
    } · not begun
ui-reason-in-short =
    { $trigger ->
        [absences] Moves after absences stand out.
       *[other] Play stands out for the rating.
    }
ui-not-at-board = Not at a live board
ui-board = Board
ui-playing = Playing
# Stands below "Playing", in place of a board's number.
ui-now = now
ui-time-left = { $clock } left
ui-acknowledged =
    { $reason ->
        [none] ✓ Acknowledged by { $by }, { $at }
       *[other] ✓ Acknowledged by { $by }, { $at }: { $reason }
    }
ui-alert-since = Since { $at }
ui-acknowledge = Acknowledge
ui-add-note = Add a note

## The hall

ui-incidents = Scans that need the officer
ui-hall-lost = Not watching
    .note = This page has lost the monitor.
ui-hall-alerts =
    { $alerts ->
        [one] { $alerts } player to watch
       *[other] { NUMBER($alerts, useGrouping: "true") } players to watch
    }
    .note =
        { $players ->
            [one] { $judged } of { $players } player can be judged so far.
           *[other] { $judged } of { NUMBER($players, useGrouping: "true") } players can be judged so far.
        }
ui-hall-impaired = Cannot say
    .note = The monitor is not following all of the play. See Health.
ui-hall-waiting = Waiting for games
    .note = No move has arrived yet.
ui-hall-too-early = Too early to say
    .note =
        { $moves ->
            [one] No rated player has the { $moves } scored move that it takes.
           *[other] No rated player has the { NUMBER($moves, useGrouping: "true") } scored moves that it takes.
        }
ui-hall-calm = No alerts
    .note = { ui-hall-alerts.note }
ui-some-player = A player
ui-note-what-was-done = Note what was done
ui-field = The field
    .note = ROI compares play with rating: 50 is typical. Honest players follow the curve.
ui-nobody-judged = Nobody can be judged yet.
ui-field-lines = The lines are for ROI alone. Other tests can raise a level too, so a coloured bar may stand left of its line.
ui-expected-ambers =
    { $ambers ->
        [one] A wholly honest field like this would have had about { $ambers } amber by now.
       *[other] A wholly honest field like this would have had about { NUMBER($ambers, useGrouping: "true") } ambers by now.
    }
ui-chance-of-amber = About 1 in { $fields } wholly honest fields like this would have had an amber by now.
ui-key = What the levels mean
    .few_moves =
        { $moves ->
            [one] Under { $moves } scored move: nothing is known either way.
           *[other] Under { NUMBER($moves, useGrouping: "true") } scored moves: nothing is known either way.
        }
    .enough = Within what honest players of this rating do.
ui-cleared-alert = { $player }: cleared by later play, { $at }
ui-earlier-alerts = Earlier alerts
ui-field-plot =
    { $players ->
        [one] ROI of { $players } player against the normal curve
       *[other] ROI of { NUMBER($players, useGrouping: "true") } players against the normal curve
    }
ui-matches = Matches: { $count }
ui-boards-in-play =
    { $boards ->
        [one] { $boards } board in play
       *[other] { NUMBER($boards, useGrouping: "true") } boards in play
    }
# .board is the word that people type before a board's number.
ui-search = Search players
    .placeholder = Name, team, board or FIDE id
    .board = board
ui-filter-section = Filter: section
    .all = All sections
ui-filter-team = Filter: team
    .all = All teams
ui-filter-show = Filter: show
    .all = Everyone
    .playing = Playing now
    .watched = Watch list
    .unrated = No rating
ui-order = Order
    .all = By concern
    .roi = By ROI
    .rating = By rating
    .name = By name
    .board = By board
ui-player = Player
ui-status = Status
ui-trend = Trend
ui-rating = Rating
ui-rating-at-floor = { $rating } (floor)
ui-rating-scale =
    { $scale ->
        [dwz] DWZ
        [ecf] ECF
        [us_chess] US Chess
       *[national] national
    }
# A rating as the player list gives it.
ui-rating-listed =
    { $scale ->
        [none] { $rating }
       *[other] { $rating } ({ ui-rating-scale })
    }
# The rating at which somebody is judged.
ui-rating-used =
    { $scale ->
        [none] { $rating }
        [national] { $rating } (from a national rating)
       *[other] { $rating } (from { ui-rating-scale })
    }
ui-national-rating-note = This player has no FIDE rating. A national one stands in for it, with wider doubt, so an alert takes stronger play.
ui-ipr = IPR
ui-adjusted-ipr = Time-adjusted IPR
ui-adjusted-ipr-short = adj.
ui-seen = Seen
ui-place = Now
ui-players-found =
    { $players ->
        [one] { $found } of { $players } player
       *[other] { $found } of { NUMBER($players, useGrouping: "true") } players
    }
ui-players =
    { $players ->
        [one] { $players } player
       *[other] { NUMBER($players, useGrouping: "true") } players
    }
ui-no-player = No player to show.
ui-show-more = Show more
ui-trend-description = ROI from { $first } to { $last }

## An arbiter's actions

ui-choose-player = Choose a player
ui-when = When
    .note = Empty means just now.
ui-cancel = Cancel
ui-understood = Close
ui-reason = Reason
ui-acknowledge-form = Acknowledge: { $name }
    .note = Tells the other arbiters that you have this in hand. The alert stays open.
    .verb = Acknowledge
    .reason = What are you doing about it?
    .offer-1 = Watching the board
    .offer-2 = Told the chief arbiter
    .offer-3 = Checking the rating
ui-end-game = This game is over
    .note = Its last moves then count, and the engine’s view of every move is shown. Make sure that the players have left the board.
    .verb = It is over
    .offer-1 = The result is on the scoresheet
ui-admit-form = Part of this competition
    .note = Its games join this competition’s standings and reports, as if it had been followed from the start.
    .verb = Take its games
    .offer-1 = Another section of this event
ui-absence-form = Away from the board: { $name }
    .note = Their next three moves are compared with their others. Note every absence alike.
    .verb = Note the absence
    .logged = Away from the board
ui-next-move-number = Their next move is number
    .note = If the broadcast is delayed, take the number from the board.
ui-away = Away
ui-absence-noted =
    { $tested ->
        [true] An absence is noted before move { $move }.
       *[false] An absence is noted before move { $move }. It will not be tested, since that move has figures already.
    }
ui-dismiss = Close
ui-readers = Who may read it
    .note = Reports and case files may go to the player’s side.
    .false = Readers of reports too
    .true = Users of this dashboard only
ui-no-game = No game
ui-game = Game
ui-at-move = At move
ui-note-kind = Kind
    .other = Something seen
    .absence = Away from the board
ui-note-form = Note: { $name }
    .note = Write what you saw, not what you make of it.
    .verb = Save note
    .reason = What happened
ui-hall-note = Note about the hall
    .note = { ui-note-form.note }
    .verb = { ui-note-form.verb }
    .reason = { ui-note-form.reason }
ui-remove-games-too = Take its games out too, with their players and alerts
ui-remove-feed-form = Remove this feed
    .note = { $name } is no longer followed. Adding it again brings it back, with its games.
    .verb = Remove
    .offer-1 = The wrong event
    .offer-2 = The broadcast has moved
ui-watch-form = { $name }
    .note = A watched player’s moves are analysed first. Their figures stay the same. Only arbiters can read your reason, and it goes into no report or case file.
    .verb =
        { $watched ->
            [true] Take off the watch list
           *[false] Put on the watch list
        }
ui-new-rating = Rating
    .note = Leave it empty to go back to the supplied rating.
ui-rating-form = Rating: { $name }
    .note = All of the player’s games are judged again at this rating.
    .verb = Correct rating
    .offer-1 = Newer rating list
    .offer-2 = National rating
    .offer-3 = Wrong rating in the broadcast
ui-odd-rating = { $rating } is an unusual rating. Check it, and send the form again if it is right.
ui-same-person-as = Is the same person as
ui-merge-form = Merge: { $name }
    .note = For one person who appears under two names. Their games are judged together.
    .verb = Merge
ui-split-form = Split: { $name }
    .note = For two people who were taken for one. The chosen name becomes another player.
    .verb = Split
ui-somebody-else = Somebody else
ui-second-opinion-form = Second opinion: { $name }
    .note = The same games are analysed again, more deeply. It changes no alert.
    .verb = Ask for it
ui-both-players = Both players
ui-whose-moves = Whose moves
ui-from-move = From move
ui-to-move = To move
ui-exclude = Exclude moves
    .note = Excluded moves are not scored. Leave both numbers empty for the whole game.
    .verb = Exclude
    .offer-1 = The board recorded wrong moves
    .offer-2 = Known opening preparation
ui-pgn-with-tags = PGN
    .note = It needs the White, Black and Round tags.
ui-scoresheet = Enter the scoresheet

## Scoresheets

ui-sheets = Scoresheets
    .note = A game that is entered here is scored with the rest, and outranks every feed. Each can be undone in the Log.
ui-sheets-for-viewer = Scoresheets
    .note = Only an arbiter can enter them.
ui-sheet-file = A file of games
    .note = It may hold a whole round, with the piece letters of any common language. You see what it holds before anything is entered.
ui-sheet-choose-file = Choose a PGN file, or drop it on any page
ui-sheet-paste = Paste the games instead
ui-sheet-read-pasted = Read these games
ui-sheet-pasted = pasted text
ui-sheet-file-failed = { $name }: { $cause }
ui-sheet-file-reason = Scoresheets in { $name }
ui-sheet-count =
    { $state ->
        [wrong_move] { $games } with a move to mend
        [doubtful] { $games } to confirm
        [refused] { $games } refused
        [no_moves] { $games } without moves
        [entered] { $games } entered
        [known] { $games } already in the event
       *[ready] { $games } ready
    }
ui-sheet-state =
    .ready = New game
    .replaces = Replaces the monitor’s record
    .known = The event has these moves
    .doubtful = Not entered
    .no_moves = No moves
    .wrong_move = Not entered
    .refused = Cannot be entered
    .entered = Entered
ui-sheet-enter-all =
    { $games ->
        [one] Enter { $games } game
       *[other] Enter { $games } games
    }
ui-sheet-undo-all =
    { $games ->
        [one] Undo { $games } game
       *[other] Undo { $games } games
    }
    .note = What was entered from this file is taken back, and the entries stay in the log.
    .verb = Undo
ui-sheet-confirm = It is right: enter it
ui-sheet-unread = A game that cannot be read
ui-sheet-line = Line { $line }
ui-sheet-stranger = No player is spelled “{ $name }” yet
ui-sheet-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
ui-sheet-pairings = Pairings
    .note = These are the games that the monitor knows of. You start from its record.
ui-sheet-no-pairings = No pairing has arrived.
ui-sheet-record =
    .none = No moves
    .going = No result yet
    .ended = Broadcast
    .entered = Scoresheet entered
ui-sheet-new-pairing = A game that is not listed
ui-sheet-white = White
ui-sheet-black = Black
ui-sheet-round = Round
ui-sheet-board = Board
ui-sheet-same-player = White and Black are the same player.
ui-sheet-type = Type the moves
ui-sheet-mend = Edit the moves
ui-sheet-from-record = Starts from the monitor’s record, and keeps the clocks that match
ui-sheet-text = Moves
    .note = Type them with spaces between, or play them on the board. Numbers and capitals are not needed. Type ? for a move that you cannot read, and go on. Ctrl+Enter saves.
ui-sheet-legal =
    { $moves ->
        [0] There is no move yet.
        [one] The first move is legal.
       *[other] All { $moves } moves are legal.
    }
ui-sheet-offers =
    { $stops_at ->
        [none] Each of these makes the rest legal. The likeliest is first, and the scoresheet decides.
       *[other] Each of these makes the game legal up to move { $stops_at }, which needs mending too.
    }
ui-sheet-offer =
    { $is_missing ->
        [true] Add { $move }
       *[false] { $move }
    }
ui-sheet-choose-letters = { $doubt }. Choose the piece letters.
ui-sheet-letters = Piece letters
ui-sheet-letters-of = { $language }: { $letters }
ui-sheet-result = Result
    .none = Not given
    .white_won = 1–0
    .black_won = 0–1
    .draw = ½–½
ui-sheet-promotion = Promote to:
ui-sheet-take-back = Take back
ui-sheet-cut = Delete from here
ui-sheet-restart = Start again
ui-sheet-all = All scoresheets
ui-sheet-reason = Typed from the scoresheet
ui-sheet-right = The scoresheet is right: use it all the same
ui-sheet-save = Use this game
ui-sheet-entered = The scoresheet of { $game } is entered.
ui-undo-form = Undo
    .note = { $summary }. The entry stays in the log.
    .verb = Undo

## A player

ui-game-by-game = Game by game
    .note = One game is too few moves to mean much on its own.
ui-game-has-exclusions = { "*" } An arbiter excluded moves of this game.
ui-nothing-noted = Nothing has been noted.
ui-no-rating-supplied = No rating supplied
ui-judged-at-floor = judged at { $used }, the floor of the model
ui-listed-as = taken to be { $name } of the player list
ui-on-watch-list = on the watch list
ui-correct-rating = Correct rating
ui-stop-watching = Stop watching
ui-watch = Watch
ui-scan = Scan
ui-second-opinion = Second opinion
ui-merge = Merge
ui-split = Split
ui-calm =
    .enough =
        { $moves ->
            [one] Over { $moves } move, nothing stands out enough to raise an alert.
           *[other] Over { NUMBER($moves, useGrouping: "true") } moves, nothing stands out enough to raise an alert.
        }
    .awaits_analysis = Nothing is known either way until the engine has analysed the first games.
    .few_moves =
        { $needed ->
            [one] Nothing is known either way: it takes { $needed } scored move, played with a rating.
           *[other] Nothing is known either way: it takes { NUMBER($needed, useGrouping: "true") } scored moves, played with a rating.
        }
    .not_seen = No feed has a move of this player, so nothing is known either way.
    .unrated = Without a rating there is nothing to compare this play with, so no alert can be raised.
ui-at-board =
    { $board ->
        [none] Playing now
       *[other] At board { $board }
    }
ui-unremarkable = ROI is unremarkable for a rating of { $rating }.
ui-unremarkable-from = ROI would be unremarkable from a player rated about { $rating }. The other tests may not be.
ui-roi-counts-as = Once the positions, the games and the field are allowed for, ROI counts as { $counted }.
ui-honest-share =
    { $size ->
        [most] Help is rare, so of the players who reach { level }, more than 99 in 100 are honest.
        [least] Help is rare, so of the players who reach { level }, by our estimate under 1 in 100 are honest.
       *[other] Help is rare, so of the players who reach { level }, about { $share } in 100 are honest.
    }
ui-earlier-level = The level was { level } earlier in the event.
ui-never-proof = An out-of-date rating or deep preparation can lift the figures. They never prove help, nor rule it out.
ui-perspective = In perspective
ui-opinion =
    { $agrees ->
        [true] A second opinion agrees (ROI { $roi }). It rests on the same moves, so it is no further evidence.
        [false] A second opinion does not agree (ROI { $roi }). It rests on the same moves, so it is no further evidence.
       *[none] A second opinion is being worked out.
    }
ui-opinion-awaits-engine = A second opinion is waiting for an engine, and none is running.
ui-absences-note = An absence is tested only if it was noted before its moves had figures.
ui-absences-finding =
    { $moves ->
        [one] { $moves } scored move
       *[other] { NUMBER($moves, useGrouping: "true") } scored moves
    } after noted absences, against { $others ->
        [one] { $others } other
       *[other] { NUMBER($others, useGrouping: "true") } others
    }: { $z ->
        [none] too few to compare yet.
       *[other] z is { $z }. Zero is no difference, and −2 to 2 is ordinary.
    }
ui-absences-errors = This test takes about 1 honest player in { $players } to amber (simulated from { $real } real players).
ui-needs-rating = needs a rating
ui-too-few-moves = too few moves to say
ui-likely-range = likely { $low } to { $high }
ui-roi-note = 40 to 60 is ordinary
ui-evidence-note = how engine-like; not odds of help
ui-opponent = Opponent
ui-colour = Colour
    .white = White
    .black = Black
ui-result = Result
ui-engine-like-moves = Moves most like an engine’s
    .note = Every honest player finds some of these.
ui-human-like-moves = Moves most like a human’s
    .note = These speak for unaided play.
ui-no-weighty-move = Shown for finished games with a rating.
ui-chart-too-early =
    { $moves ->
        [one] Drawn once finished games have more than { $moves } scored move.
       *[other] Drawn once finished games have more than { NUMBER($moves, useGrouping: "true") } scored moves.
    }
ui-chart-needs-rating = This needs a rating.
ui-chart-evidence-note = Above 1 : 1 the moves look more like an engine’s; below it, a human’s.
ui-chart-roi = ROI over the event
    .note = The shaded band holds most honest players.
ui-chart-ipr = IPR over the event
    .note = The strength of the moves, with its 95% band. Dashed: allowing for short clocks.
ui-chart-thinking = Thinking time against difficulty
    .note = People think longer when there is more to choose from, so the line should rise.
ui-chart-needs-clocks = This needs finished games with trustworthy clocks.
ui-axis-moves = scored moves
ui-chart-roi-description = ROI after each scored move
ui-chart-evidence-description = Evidence after each scored move
ui-chart-ipr-description = IPR after each scored move
ui-chart-rating = rating { $rating }
ui-chart-thinking-description = Thinking time of each scored move against its difficulty
ui-axis-difficulty = obvious ← difficulty → many good moves

## A game

ui-game-state =
    .going = In play
    .not_begun = Not begun
    .silent = No result
    .other = Over
    .draw = Draw
    .won = Won
    .lost = Lost
ui-move = Move
ui-thought = Thought
ui-loss = Loss
ui-humans-play-it = Humans play it
ui-engine-choice = Engine’s choice
ui-same-move = same
ui-notes = Notes and corrections
ui-repairs = Repairs
ui-legend =
    .ended = Loss is in pawns. Openings, forced moves and decided positions are not scored.
    .going = No engine figures are shown until the game has ended, since they could help a player.
    .absence = † follows a noted absence.
    .excluded = An arbiter excluded the moves that are struck out.
    .scoresheet = The moves are from a scoresheet that an arbiter entered.
ui-unconfirmed-loss = A question mark stands for a loss that only one shallow search found, which may be the engine’s mistake.
ui-rest-play = The rest play
ui-weight = Weight
ui-telling-moves = Moves that weigh most
    .note = The shares are of players of that strength. Every honest game has some such moves.
ui-no-telling-move = No move of this game stands out.
ui-all-moves-excluded = An arbiter excluded this game, so none of its moves counts.
ui-why-telling = A move that is not the engine’s first choice can weigh too, if engines choose such a move far more readily than players of that strength do.
ui-move-weighs = it weighs since engines choose such a move more readily than humans
ui-white-away = White is away
ui-black-away = Black is away
ui-no-move = No move has been played.
ui-steps =
    .first = First position
    .previous = Previous move
    .next = Next move
    .last = Last move
    .flip = Flip the board
    .flip-short = Flip
ui-position = Position { $fen }
ui-first-position = The first position
ui-move-excluded = excluded
ui-move-is-best = the engine’s choice
ui-move-is-not-best = the engine plays { $best }
ui-move-share = { $share } of humans play it
ui-judged-at = judged at { $used }
ui-clock = Clock

## Scans, complaints and case files

ui-round = Round
ui-scan-outcome = Outcome
    .nothing_found = Nothing found
    .device_found = Device found
    .refused = Refused
    .not_playing = Not playing
ui-witness = Witness
ui-remark = Remark
ui-scan-form = Scan: { $name }
    .note = A refusal or a found device is sent to the officer at once.
    .verb = Record the scan
ui-scan-form-of-round = Scan in round { $round }: { $name }
    .note = A refusal or a found device is sent to the officer at once.
    .verb = Record the scan
ui-choose-outcome = Choose the outcome
ui-same-gender = Whoever inspects a player must be of the same gender as the player (Laws of Chess, Article 11.3.3).
ui-next-round-list = For the next round
ui-take-back = Take back
ui-take-back-form = Take back the scan of { $name }
    .note = The name is then open on the list again.
    .verb = Take it back
    .logged = Recorded by mistake
ui-event-has-moved = This event has moved to another computer
    .note = Nothing can be recorded here. Ask the officer for a new code, and tell them at once of any refusal or device.
ui-moves-need-game = Choose the game in which those moves were played.
ui-typed-text-kept = To discard what you have typed, choose Cancel.
ui-incident-form = What was done: { $name }
    .note = This note takes the scan off every page.
    .verb = Save note
    .reason = What was done
ui-other-incident = A device found on somebody else
    .note = For anybody who is not on a list, or whose scan is recorded already. A refusal can be recorded here too.
ui-no-particular-game = No game in particular
ui-complaint-about = About
ui-complainant = Complainant
ui-contact = How to reach them
ui-grounds = Grounds
    .above_rating = Play above the rating
    .engine_moves = Moves like an engine’s
    .absences = Absences from the board
    .device = A device was seen or heard
    .accomplice = Contact with another person
    .other = Something else
ui-another-game = Another game
ui-complaint-text = In the complainant’s words
ui-complaint = Complaint
    .note = Only arbiters see the register. The complainant’s name goes into no report or case file.
    .verb = Enter the complaint
ui-allegation = The allegation
ui-disputed-from = Disputed from round
ui-up-to-round = Up to round
ui-exhibits = Exhibits
    .note = One on each line.
ui-statement = The player’s statement
ui-case-file = Case file
    .note = It is numbered and sealed, and may go to the player’s side. What you leave empty has room to write by hand.
    .verb = Make the case file
ui-scans-for-steward = Scans
    .note = { $event }. Being on a list says nothing about a player.
ui-scans = Scans
    .note = Drawn, done, missed and refused.
ui-print-record = Print the record
ui-scan-incidents = Refusals and found devices
ui-scans-drawn = Drawn
    .note = { $open } still open
ui-scans-done = Done
    .note =
        { $devices_found ->
            [one] { $devices_found } device found
           *[other] { NUMBER($devices_found, useGrouping: "true") } devices found
        }
ui-scans-missed = Missed
    .note =
        { $not_playing ->
            [one] { $not_playing } more was not playing
           *[other] { NUMBER($not_playing, useGrouping: "true") } more were not playing
        }
ui-scans-refused = Refused
    .note = of those drawn
ui-no-open-list = No list is open. One is drawn from the player list, and then after each round but the last.
ui-earlier-lists =
    { $count ->
        [one] { $count } earlier list
       *[other] { NUMBER($count, useGrouping: "true") } earlier lists
    }
ui-further-scans = Further scans
    .note = No list asked for these.
ui-scans-as-notes = Scans written down as notes
ui-scan-missed = Missed
ui-record = Record
ui-scans-recorded = { $done } of { $drawn } recorded
ui-print-list = Print this round’s list
ui-witnessed-by = witnessed by { $witness }
ui-complaint-state =
    .received = received
    .examined = examined
    .unfounded = unfounded
    .referred = referred
    .answered = answered
    .forwarded = forwarded
ui-new-complaint = New complaint
ui-blank-form = Blank form
ui-complaints = Complaints
    .note = Received, examined, unfounded or referred, answered, and forwarded.
ui-no-complaint = No complaint has been made.
ui-disputed-moves =
    { $to ->
        [none] { $game }, moves { $from } to the end
       *[other] { $game }, moves { $from } to { $to }
    }
ui-game-sheet = Game sheet
ui-complaint-step-form = Complaint { $number }: { $name }
    .note = The complainant is not shown what you write here.
    .verb =
        { $next ->
            [examined] Mark as examined
            [unfounded] Mark as unfounded
            [referred] Mark as referred
           *[answered] Mark as answered
        }
    .reason =
        { $next ->
            [examined] What was looked at
            [unfounded] Why
            [referred] To whom, and why
           *[answered] How the answer was given
        }
ui-complaint-title = Complaint { $number }: { $player }
ui-complaint-from = From { $complainant }
ui-rating-alone = This rests only on play above the rating. FIDE’s rules call such a complaint manifestly unfounded.
ui-complaint-paper = Form
ui-complaint-answer = Answer to the complainant
ui-complaint-findings = Findings for FIDE
ui-complaint-not-forwarded = not forwarded
ui-fide-procedure = At a FIDE-rated event
    .form = The complainant needs a FIDE id, and must also fill in FIDE’s In-Tournament Complaint form (Annex A of the Fair Play Regulations).
    .warn = Warn them that a manifestly unfounded complaint can be penalised. The printed form says how.
    .forward = Forward every complaint with your findings, even an unfounded one, to the Fair Play Commission (fpl@fide.com) and the Arbiters’ Commission.
ui-forward-form = Complaint { $number }: forwarded to the Fair Play Commission
    .note = Send FIDE’s form and the findings to fpl@fide.com and the Arbiters’ Commission. At an event that FIDE does not rate, note the body that you sent them to.
    .verb = Mark as forwarded
    .reason = To whom, and how

## Reports, closing and handover

ui-more-documents = { $count } more
ui-round-reports = Rounds
    .note = Each is written when its round ends, and again after a correction.
ui-no-report = No round has ended yet.
ui-make-report = Make a report now
    .note = It counts the games that have ended so far.
    .verb = Make it
ui-case-files = Case files
ui-none-made = None has been made.
ui-new-case-file = New case file
ui-scan-lists = Scan lists
ui-none-drawn = None has been drawn yet.
ui-kept-until = This event is to be kept until { $day }.
ui-personal-data = Personal data
ui-privacy-notice = Notice for entrants
ui-reports = Reports
    .note = Open one to print it. All but the scan lists are confidential.
ui-no-closing-documents = The closing documents take a moment.
ui-seal = Seal { $seal }
ui-report-round = Round
    .note = Empty means the whole event.
ui-closed = Closing
    .note = Closed at { $at }. To reopen, undo that in the Log.
ui-closing = Closing
    .note = It gives a report to sign, one without names for the organiser, and a sealed archive.
ui-close = Close the event
    .note = No further scan list is drawn.
    .verb = Close it
    .reason = Remarks
    .offer-1 = Nothing to add
ui-left-undone = Left undone
ui-close-all-the-same = Close all the same. The report will list what is left undone.
ui-close-again = Close again
ui-closing-out-of-date = These documents are out of date. They lack:
ui-go-on-here = Go on here after all
    .note = Make sure that your colleague does not go on too. What they have entered does not come back here.
    .verb = Undo the handover
ui-taken-over-card = Taken over
    .note = From a bundle that was packed at { $at }.
ui-banner-taken-over = This event was taken over. Stewards need new codes ›
ui-taken-over-read = I have read this
ui-papers-language = The papers’ language
    .note =
        { $name ->
            [none] None is chosen, so everybody gets papers in their own language, and the data folder has them in English.
           *[other] The language of this event’s papers is { $name }. Each paper has links to the other languages.
        }
ui-choose-papers-language = Choose the language
    .note = Reports and scan lists are written again in it. Case files and closing reports hold every language already.
    .verb = Use this language
ui-hall-time = The hall’s time
    .note = Papers give times in the zone { $zone }.
ui-other-time-zone = This browser is in the zone { $zone }. If the hall is too, change it before you print.
ui-change-time-zone = Change the time zone
    .note = Case files and closing reports that are made already keep their times.
    .verb = Use this zone
ui-time-zone = Time zone
ui-notice-form = Notice for entrants
    .note = This browser remembers your answers. Have the notice checked against your country’s law.
    .verb = Show the notice
ui-notice-controller = The organiser or federation, and how to reach them
ui-notice-officer = The data protection officer, and how to reach them
    .note = Leave it empty if there is none.
ui-notice-basis = The legal basis
    .usual = the legitimate interest in fair competition, under Article 6(1)(f) of the GDPR
ui-notice-transfers = Transfers outside the European Union
    .note = “None”, or the countries and the safeguard. Consider FIDE’s seat, and any messaging service that gets alerts.
ui-officers = Fair-play officers
ui-measures = Measures taken
    .broadcast_delay = A delayed broadcast
    .entrance_scans = Scans at the entrance
    .devices_locked_away = Devices locked away
    .spectators_apart = Spectators kept apart
    .rest_areas_watched = Rest areas watched
    .signal_detectors = Signal detectors
ui-none = None.
ui-handover-form = Hand the event over
    .note = This computer then takes no further entry, and the stewards need new codes from your colleague.
    .verb = Pack the bundle
ui-handover = Handover
    .note = One file moves the running event to a colleague’s computer.
ui-hand-over = Hand over
ui-handed-over = Handover
    .note = Packed at { $at }. Your colleague starts fairwatch with a new data folder, and chooses the file under Set-up.
ui-save-bundle = Save the bundle
ui-open-matters = Open matters
ui-left-out = Left out
ui-bundle = Bundle or archive
ui-take-over = Take the event over
ui-taken-over = The monitor is starting again with that event.
ui-from-colleague = An event from a colleague
    .note = It takes the place of this empty one.

## Health

ui-feeds = Feeds
ui-notifications = Notifications
ui-no-receiver = No receiver is set up, so alerts show on this dashboard only.
ui-problems = Games that were repaired or skipped
ui-health-unknown = Health unknown
    .note = This page has no word from the monitor.
ui-health-warnings =
    { $count ->
        [one] { $count } thing to check
       *[other] { NUMBER($count, useGrouping: "true") } things to check
    }
    .note = Some play may be going unscreened.
ui-health-good = The monitor is working
    .note = Its feeds are readable, and the analysis is keeping up.
ui-severity =
    { $severity ->
        [critical] ✕ Fault
       *[warning] ! Check
    }
ui-stalled = { $white } – { $black } · since { $at }
ui-and-more = and { $count } more
ui-games-in-play = Games in play
    .note =
        { $feeds ->
            [one] from { $feeds } feed
           *[other] from { NUMBER($feeds, useGrouping: "true") } feeds
        }
ui-engines = Engines
    .note = { $running } at work
ui-positions-waiting = Positions waiting
    .note = { $positions } needed for a score
ui-delay = Delay
    .note =
        { $time ->
            [none] from move to analysis
           *[other] { $time } to catch up
        }
ui-scoring-engine = Engine
    .note =
        { $engine ->
            [none] not known yet
           *[other] { $engine }
        }
ui-scoring-judge = Judge
    .note =
        { $judge ->
            [none] not chosen yet
            [fast] fast
            [thorough] thorough
           *[other] { $judge }
        }
ui-scoring-model = Model
    .note = { $id }
ui-scoring-correction = Field correction
    .note =
        { $points ->
            [none] none
           *[other] { $points } ROI points, on average
        }
ui-never-broadcast = Never broadcast
    .note =
        { $players ->
            [one] { $players } listed player, not screened
           *[other] { NUMBER($players, useGrouping: "true") } listed players, not screened
        }
ui-scoring = Scoring
ui-receiver-state =
    .ok = Working
    .retrying = Retrying
    .rejecting = Rejecting
    .disabled = Disabled
ui-deliveries =
    { $pending ->
        [0] { $delivered } sent
       *[other] { $delivered } sent · { $pending } waiting
    }
ui-some-feed = A feed
ui-feed-state =
    .connecting = Connecting
    .live = Connected
    .retrying = Trying again
    .failed = Refused
    .dead = Down
    .held = Held back
    .empty = No games
ui-no-feed = No feed yet.
ui-feed-games =
    { $games ->
        [one] { $games } game read
       *[other] { NUMBER($games, useGrouping: "true") } games read
    } · { $playing } in play
ui-feed-changed = last change { $at }
ui-feed-unchanged = no change yet
ui-feed-delay = broadcast delayed by { $delay }
ui-admit = They are part of this competition

## The log

ui-log = Log
    .note = Who did what, when and why. Nothing is ever removed.
ui-empty-log = Nothing has been noted or corrected yet.
ui-entry-numbered = Entry { $id }
# The reason for a change that was made under Set-up, where none is asked for.
ui-entry-set-up = set-up
ui-entry-move = at move { $move }
ui-entry-seen = seen at { $at }
ui-entry-restricted = kept out of reports
ui-undone = Undone
ui-undo = Undo

## Set-up

ui-setup-for-viewer = Set-up
    .note = Only an arbiter can change this.
ui-games = Games
ui-enter-scoresheet = Enter scoresheets
ui-setup = Set-up
    .note = Say where the games are, and who is playing.
ui-setup-games = 1. Games
    .note = The feed that the boards are broadcast from.
ui-setup-event = 3. The event
ui-unbroadcast-game = Games that were not broadcast
    .note = Drop a round’s file or type the moves, and they are scored with the rest.
ui-source = Link or folder
    .note = A Lichess broadcast, a link to a PGN file, or a file or folder on the monitor’s computer.
ui-keep-trying = It is not there yet: keep trying
ui-follow-games = Follow these games
ui-source-added = Added. The games that it has given are counted below.
ui-use-token = Use this token
ui-lichess-token = Personal access token
    .note = Make one at lichess.org/account/oauth/token, with the scope study:read. It is kept in the data folder, and never shown.
ui-token-in-use = The token is in use.
ui-give-token = For Lichess: give a token
ui-event-name = Name of the event
ui-use-name = Use this name
ui-every-section = Every section
ui-section-rounds = { $section }: { $rounds }
ui-event-rounds = The event: { $rounds }
ui-section = Section
ui-rounds = Rounds
ui-rounds-note = No scan list is drawn after the last.
ui-set-rounds = Set the rounds
ui-read-as = Not read
    .name = Name
    .family_name = Family name
    .given_name = Given name
    .standard = Rating
    .rapid = Rapid rating
    .blitz = Blitz rating
    .fide_id = FIDE id
    .birth = Birth year
    .title = Title
    .team = Team
    .section = Section
    .aliases = Other names
    .fide = FIDE id or rating
    .rating = Rating of no stated kind
    .national = National rating
    .dwz = DWZ
    .ecf = ECF rating
    .us_chess = US Chess rating
    .rating_kind = Kind of rating
    .club = Club
ui-player-list = Player list
    .note = From your pairing program (TRF, CSV or Excel), or the FIDE rating list.
ui-earlier-list = If there is an earlier list
    .false = Correct it, for all games
    .true = Update it, for later games
    .add = Add to it, as for late entries
ui-use-list = Use this list
ui-list-warning = { $warning }. Check its columns below.
ui-list-in-use = { $name } is in use.
ui-fetch-fide-list = Fetch FIDE’s list
ui-why-fide-list = Juniors need their birth years. FIDE’s list has them, with current ratings, in about 45 MB.
ui-fide-list-in-use = FIDE’s current list is in use.
ui-setup-players = 2. Players
    .note = A player without a rating cannot raise an alert.
ui-doubts =
    { $count ->
        [one] { $count } name to settle
       *[other] { NUMBER($count, useGrouping: "true") } names to settle
    }
    .note = The feed and the list do not write these alike. Say who is meant.
ui-known-of =
    { $players ->
        [one] What is known of { $players } player
       *[other] What is known of { NUMBER($players, useGrouping: "true") } players
    }
ui-without-rating =
    { $count ->
        [0] Everyone has a rating.
        [one] { $count } player without a rating
       *[other] { NUMBER($count, useGrouping: "true") } players without a rating
    }
ui-without-birth-year =
    { $count ->
        [0] Everyone has a birth year.
        [one] { $count } player without a birth year
       *[other] { NUMBER($count, useGrouping: "true") } players without a birth year
    }
ui-settled = Settled under Set-up
ui-list-size =
    { $entrants ->
        [one] { $entrants } entrant, { $rated } of them rated
       *[other] { NUMBER($entrants, useGrouping: "true") } entrants, { $rated } of them rated
    }
ui-fide-list = FIDE’s list
ui-list-matched =
    { $matched ->
        [one] matched to { $matched } player of the feeds
       *[other] matched to { NUMBER($matched, useGrouping: "true") } players of the feeds
    }
ui-disagreement = { $name }: the feed’s { $in_feed } counts, and the list says { $in_list }.
ui-use-rating = Use { $in_list }
ui-warnings =
    { $count ->
        [one] { $count } warning
       *[other] { NUMBER($count, useGrouping: "true") } warnings
    }
ui-disagreements =
    { $count ->
        [one] The feed rates { $count } player otherwise
       *[other] The feed rates { NUMBER($count, useGrouping: "true") } players otherwise
    }
ui-undo-list-change = Undo the last change of this list
ui-last-list-change = The last change: { $change }.
ui-list-adds = added to the other lists
ui-list-national =
    { $count ->
        [one] { $count } has only a national rating
       *[other] { NUMBER($count, useGrouping: "true") } have only a national rating
    }
ui-settled-names =
    { $count ->
        [one] { $count } name is settled
       *[other] { NUMBER($count, useGrouping: "true") } names are settled
    }
ui-settled-as = { $name } is { $entry } of the list.
ui-settled-as-unlisted = { $name } is not in the list.
ui-unrated-who-played =
    { $count ->
        [0] None of them has made a move yet.
        [one] { $count } of them has made a move, and the warning counts only that one.
       *[other] { NUMBER($count, useGrouping: "true") } of them have made a move, and the warning counts only those.
    }
ui-column-numbered = Column { $number }
ui-column-read-as = { $title } is read as
ui-read-column-as = Read { $title } as: { $kind }
ui-not-in-list = Not in the list
ui-taken-to-be = Taken to be { $name }.
ui-no-entry = No entry is in use.
ui-unrated = unrated
ui-born = born { $year }
ui-setup-people-closed = 4. People
ui-setup-people = 4. People
    .note = Whoever has a link or scans a code is signed in under its name. Another arbiter’s is shown only once.
ui-remove-person-form = Remove { $name }
    .note = Their link stops working, their pages are shut at once, and the receivers that they added are removed.
    .verb = Remove
ui-name = Name
ui-new-role = Role
    .steward = Steward: boards and scans
    .viewer = Viewer: reads only
    .arbiter = Arbiter: all of this event
    .officer = Officer: all events and the season
    .metrics = Prometheus: metrics only
ui-person-with-role = { $name } ({ $role })
ui-remove = Remove
ui-add-person = Add this person
ui-sign-in-code = Sign-in code of { $name }
ui-demo-stays-here = The demo asks for no token, so only this computer can open it.
ui-phones-off =
    { $may_switch ->
        [true] So far, only this computer can open these pages.
       *[false] Only this computer can open these pages. Whoever runs fairwatch can let phones in.
    }
ui-let-phones-in = Let phones in
ui-shut-phones-out = Shut phones out
ui-phones-on = Phones reach these pages at { $url }. Each person scans their own code below.
ui-phones-warning = A phone warns that the connection is not private
ui-phones-certificate = fairwatch makes its own certificate, so each phone warns once, and Chrome again after a week. Open the certificate’s details. Go on only if its SHA-256 fingerprint is this one:
ui-phones-trouble = A phone cannot reach the page
ui-phones-same-network = The phone must be on the same network as this computer. A hotel’s or guest Wi-Fi often keeps devices apart; then use your own router, or a phone’s hotspot.
ui-phones-firewall =
    { $system ->
        [windows] Windows blocks phones until you allow fairwatch. If you did not see its question, open Windows Security, then Firewall & network protection, then Allow an app through firewall. Tick both Private and Public for fairwatch.
        [macos] If the Mac’s firewall is on, open System Settings, then Network, Firewall and Options. Allow incoming connections for fairwatch.
       *[linux] If a firewall runs on this computer, open TCP port { $port } in it.
    }
ui-phones-address = This computer’s address in the hall
    .note = It has several. If it is on a VPN, choose that of the Wi-Fi.
ui-use-address = Use this address
ui-quitting = Quit
    .note = fairwatch goes on when you close the browser. All is saved, and it resumes at the next start.
ui-quit = Quit fairwatch
ui-quit-form = Quit fairwatch
    .note = Until it is started again, no game is followed and no alert is raised.
    .verb = Quit
ui-has-quit = fairwatch has stopped
    .note = You can close this tab.

## The pages of a home

ui-home-events = Events
ui-home-welcome = Welcome to fairwatch
    .note = It follows the games of an event, and says whom an arbiter might watch. Begin with a new event, or look at the demo first.
ui-new-event = New event
ui-new-event-form = New event
    .note = Next you say where its games come from.
    .verb = Make the event
ui-running-events = Running
ui-closed-events = Closed
    .search = Find one of { NUMBER($events, useGrouping: "true") } by its name
ui-event-stage =
    .failed = Stopped
    .starting = Starting
ui-in-play = { NUMBER($games, useGrouping: "true") } in play
ui-open-alert-count =
    { $alerts ->
        [one] { $alerts } open alert
       *[other] { $alerts } open alerts
    }
ui-open-complaint-count =
    { $complaints ->
        [one] { $complaints } open complaint
       *[other] { $complaints } open complaints
    }
ui-dead-feeds =
    { $feeds ->
        [one] { $feeds } dead feed
       *[other] { $feeds } dead feeds
    }
ui-in-the-season = in the season
ui-made-up = Made up
ui-season-behind = Closed events are not getting into the season: { $cause }. It is tried again by itself.
ui-delete-event = Delete
ui-delete-event-form = Delete { $name }
    .note = Its games, notes, reports and people go for good. The season keeps what it has of the event.
    .verb = Delete the event
ui-type-the-name = Type the event’s name
ui-other-name = That is not the name of this event.
ui-open-existing = Open a bundle or data folder
    .note = An event from a colleague, a backup or an earlier version, or a season’s archive. It is copied, and the original stays as it is.
ui-bundle-file = A bundle
ui-folder-path = Or the path of a folder
    .note = On the computer on which fairwatch runs.
ui-bundle-or-path = Choose a bundle or type a path, but not both.
ui-open-it = Open it
ui-demo = The demo
    .note = A made-up tournament is played in three minutes, and an engine helps one of its players. It never enters the season.
ui-play-demo = Play the demo
ui-all-complaints = Complaints of all events
    .note = The open ones come first. A complaint is entered and dealt with in its event, also after the closing.
ui-home-setup = Set-up
    .note = This holds for all events. Each event has its own Set-up too.
ui-home-people = Officers and phones
    .note = An officer sees all events and the season. Arbiters, viewers and stewards are added in their own event.
ui-season-backup = A backup of the season
    .note = It is as confidential as the season’s list. Each event has its own backups, under its Set-up.
ui-erase-sealed-files = Also delete the case files and closing archives that name them
ui-events-kept = These events were kept
ui-setup-receivers = 5. Notices on a phone
    .note = A page in a pocket cannot ring, but the ntfy and Telegram apps can. Both need the internet.
ui-add-ntfy = Use ntfy
ui-add-telegram = Use Telegram
ui-add-other-receiver = Another service
ui-receiver-added =
    { $names ->
        [true] Added by { $by }. It gets the players’ names.
       *[false] Added by { $by }. It gets no names.
    }
ui-receiver-configured = From the configuration file.
ui-send-test = Send a test message
    .sending = Sending…
    .sent = The service has taken the message. See whether it arrives.
ui-remove-receiver-form = Remove { $name }
    .note = It gets nothing more, not even the end of an alert that it was told of.
    .verb = Remove
ui-receiver-name = Name
    .note = Whose phone or which chat it is.
ui-receiver-notices = What to send
    .alerts = Alerts, dead feeds and reports
    .both = Those, and calls to a board
    .laws = Only calls to a board
ui-receiver-language = Language of its messages
ui-receiver-names = Send the players’ names
    .note = The service’s operator can read the messages. Without names, a message says that there is an alert, and the dashboard says whose. With names, print the entrants’ notice again.
ui-receiver-more = More settings
ui-receiver-level = Lowest level to send
    .amber = Amber
    .orange = Orange
    .red = Red
ui-receiver-token = Access token
    .note = Only if the server asks for one.
ui-receiver-kind = Service
    .slack = Slack
    .discord = Discord
    .webhook = A signed webhook
    .alertmanager = Alertmanager
ui-receiver-address = Address
    .note = For Slack or Discord, that of an incoming webhook.
ui-other-receiver-form = Send notices to another service
    .note = An alert is confidential, so choose a private channel.
    .verb = Add this receiver
ui-webhook-secret = The webhook’s signing secret
    .note = Your program checks each request with it. It is shown only this once.
ui-ntfy-form = Ring a phone with ntfy
    .note = Install the free ntfy app on the phone first. It needs no account.
    .verb = Show the code
ui-ntfy-server = A server of your own
    .note = Leave it empty for ntfy.sh.
ui-ntfy-subscribe = Scan this with an Android phone
    .note = It opens ntfy, and subscribes. Whoever scans it can read the notices, so it is shown only this once.
ui-ntfy-by-hand = On an iPhone, or if nothing opens
    .note = In the ntfy app, press + and enter this topic:
    .page = This code opens the topic’s web page, from which you can copy it.
ui-subscription-code = Code that subscribes a phone
ui-open-here = Open it on this device
ui-telegram-form = Ring a phone with Telegram
    .note = The messages come from a bot of your own, which takes a minute to make.
    .verb = Show the code
ui-bot-token = The bot’s token
    .note = In Telegram, send /newbot to @BotFather, and copy the token from its last answer. One bot serves any number of phones.
ui-telegram-start = Scan this, and press Start in Telegram
    .note = The notices will go to whoever does so first.
    .verb = I have pressed Start
ui-setup-machine = 6. This computer
ui-engine-state =
    { $workers ->
        [0] The engine is { $name }, and no copy of it is at work.
        [one] The engine is { $name }, and one copy of it can run.
       *[other] The engine is { $name }, and { $workers } copies of it can run at once.
    }
    .absent = There is no engine yet.
    .unwanted = The settings ask for no engine, so only saved analysis is used.
ui-engine-arriving = The engine is being downloaded
    .note = This is needed only once. Carry on meanwhile: no move is lost.
ui-engine-bytes =
    { $all ->
        [none] { $done } MB so far
       *[other] { $done } of { $all } MB
    }
ui-engine-checking = It has arrived, and is being checked.
ui-engine-missing = There is no engine
    .note = Games are followed and kept, and are scored once there is one.
ui-download-engine = Download the engine
ui-engine-stands-in = It stands in for the usual engine, whose download failed: { $cause }. Events that begin after a download use that one.
ui-capacity =
    It can follow { $most } { $speed ->
        [blitz] blitz
        [rapid] rapid
       *[classical] classical
    } { $most ->
        [one] board
       *[other] boards
    } at once with this judge, counting all its events.
    .yes =
        This computer will keep up with { $boards } { $boards ->
            [one] board
           *[other] boards
        }.
    .no =
        This computer will fall behind with { $boards } { $boards ->
            [one] board
           *[other] boards
        }.
    .faster = With the fast judge it can follow { $fast }.
    .late = Alerts will come late, but no move is lost.
    .busy = It was timed while it was analysing, so it is faster than this.
ui-other-load = Try another number of boards
ui-boards-at-once = Boards at once
ui-speed-of-play = Speed of play
    .classical = Classical
    .rapid = Rapid
    .blitz = Blitz
ui-check-capacity = Will it keep up?
ui-judge-in-use =
    { $judge ->
        [fast] The judge is the fast one
       *[thorough] The judge is the thorough one
    }
ui-choose-judge = Judge
    .note = The thorough judge catches more, and the fast one follows five times as many boards. It can be changed until the first move is analysed.
    .thorough = Thorough
    .fast = Fast
ui-use-judge = Use this judge
ui-awake = Sleep
    .off = The settings let this computer go to sleep during play.
    .ready = This computer is kept awake while games are in play. Leave its lid open.
    .held = This computer is being kept awake, since games are in play. Leave its lid open.
    .failed = This computer cannot be kept awake ({ $cause }), so turn sleep off in its settings.
ui-backups = Backups
    .note = A backup holds the whole event, so it is as confidential as the alerts.
ui-save-backup = Save a backup now
ui-plan-backups = Make backups automatically
ui-change-backups = Change the folder or the interval
ui-backup-folder = Folder for backups
    .note = A whole path on the computer that runs fairwatch, best on a stick or another disk.
ui-backup-minutes = Minutes between backups
ui-start-backups = Back up into this folder
ui-stop-backups = Stop the backups
ui-stop-backups-form = Stop the automatic backups
    .note = Those that were made stay in their folder.
    .verb = Stop them
ui-last-backup =
    { $at ->
        [none] No automatic backup has been made yet.
       *[other] The last backup is from { $at }.
    }
ui-backup-plan = One goes to { $folder } every { $minutes } minutes if the event has changed, and the latest { $kept } are kept.
ui-permitted-folders = You may name a file or folder within { $folders }. Any other needs an officer.
ui-no-permitted-folder = Only an officer can name a file or folder of this computer.

## The season

ui-season-reason =
    .listed = Listed for the evidence across events.
    .leaning = The evidence leans toward help.
    .recent_alert = Reached { level } in a recent event.
    .jump = The latest event is far above their own past.
ui-season-for-arbiter = The season
    .note = This is what the officer’s archive says of this event’s players.
ui-count-of-games =
    { $games ->
        [one] { $games } game
       *[other] { NUMBER($games, useGrouping: "true") } games
    }
ui-rated = Rated { $rating }
ui-fide-id = FIDE { $id }
ui-events-and-games =
    { $events ->
        [one] { $events } event
       *[other] { NUMBER($events, useGrouping: "true") } events
    }, { $games ->
        [one] { $games } game
       *[other] { NUMBER($games, useGrouping: "true") } games
    }
ui-moves = Moves
ui-reached = Reached
ui-event = Event
ui-ended = Ended
ui-flagged = Flagged
ui-season = The season
    .note = Every event is judged alone, and then each player across events.
ui-season-pending =
    { $positions ->
        [one] { $positions } position lacks analysis.
       *[other] { NUMBER($positions, useGrouping: "true") } positions lack analysis.
    }
ui-season-listed = Listed
    .note = up to { $count } of { $players } if all are honest
ui-season-judged = Judged
    .note =
        { $players ->
            [one] of { $players } player
           *[other] of { NUMBER($players, useGrouping: "true") } players
        }
ui-season-events = Events
    .note =
        { $games ->
            [one] { $games } game
           *[other] { NUMBER($games, useGrouping: "true") } games
        }
ui-season-doubt-count = Names to settle
    .note = may be one person
ui-concerning = Whom to look at
    .note = A reason to watch, and never a finding.
ui-nobody-stands-out = Nobody stands out.
ui-season-doubts = Names to settle
    .note = Until you say so, each of these counts as two people.
ui-events = Events
    .note = The latest first.
ui-season-search = Find a player or an event
    .label = Search the season
    .placeholder = Name or FIDE id
ui-nothing-found = Nothing fits.
ui-level-change = { $person }: from { $before } to { level }
ui-flagged-again = { $person } was flagged in one of these events.
ui-week = This week
    .note =
        { $events ->
            [one] { $events } event added or corrected.
           *[other] { NUMBER($events, useGrouping: "true") } events added or corrected.
        }
ui-no-level-change = Nobody’s level has changed.
ui-ruling-form = { $one } and { $other }
    .note =
        { $kind ->
            [same] One person’s events are judged together.
           *[different] They stay two people, and the question is not asked again.
        }
    .verb =
        { $kind ->
            [same] One person
           *[different] Two people
        }
ui-event-doubts = Events to settle
    .note = The games leave it open what is one event. To split one, open it.
ui-event-ruling-form = Which games are one event
    .note =
        { $kind ->
            [join_events] These games are judged as one event.
           *[keep_events_apart] They stay two events, and the question is not asked again.
        }
    .verb =
        { $kind ->
            [join_events] One event
           *[keep_events_apart] Two events
        }
ui-analyse = Analyse them
ui-analysing = The engines are at work.
ui-add-events = Add events
    .note = Drop PGN files or events’ bundles on this page, or choose them here. They may be packed.
ui-adding-file = Adding { $name }…
ui-expire-form =
    { $expired ->
        [one] Delete { $expired } event
       *[other] Delete { NUMBER($expired, useGrouping: "true") } events
    }
    .note = Their games and figures are deleted for good. An event with somebody under a hold stays.
    .verb = Delete
ui-expired =
    { $expired ->
        [one] Past that time: { $expired } event.
       *[other] Past that time: { NUMBER($expired, useGrouping: "true") } events.
    }
ui-next-expiry = The oldest expires on { $day }.
ui-retention = Retention
    .note =
        { $months ->
            [one] An event is to be kept for { $months } month.
           *[other] An event is to be kept for { NUMBER($months, useGrouping: "true") } months.
        }
ui-expire = Delete them
ui-decisions = Decisions
ui-may-be-person = This may be { $name } of the archive, or somebody else.
ui-is-watched = Watched
ui-whole-event = The whole event
ui-pairing = Game
ui-all-boards = All boards
ui-laws-say = What the Laws say
ui-no-claim = No draw may be claimed, as the position stands or by an announced move.
ui-other-laws = This game is not checked, since it is a variant or its first position is unknown.
ui-lacks-moves = The feed has further moves, which are illegal or may only signal the result. They are not counted here.
ui-position-facts =
    { $side ->
        [w] White to move.
       *[b] Black to move.
    } { $times ->
        [one] The position stands for the first time.
       *[other] The position has now stood { $times } times.
    } { $plies ->
        [one] { $plies } half-move has passed without a capture or a pawn move.
       *[other] { $plies } half-moves have passed without a capture or a pawn move.
    }
ui-last-clocks = After their last moves, White had { $white } and Black { $black }.
ui-draws-after = Draws may be agreed after move
    .note = Leave it empty if they may be agreed at any move.
ui-limit-draws = Set the move
ui-remove-game-form = Remove this game
    .note = It no longer counts for either player, whichever file has it. You can undo that under Decisions.
    .verb = Remove
ui-rename-event-form = Rename: { $name }
    .verb = Rename
ui-join-event-form = Join: { $name }
    .note = The games of both are judged as one event.
    .verb = Join to another
ui-other-event = The other event’s name
ui-split-event-form = Split: { $name }
    .note = For two events that were taken for one.
    .verb = Split
ui-cut-choice = The other event has
ui-cut =
    .title = The games called { $name }
    .file = The games of { $name }
ui-cut-by-day = The games from the day below
ui-from-day = From this day on
ui-examined = Examined
ui-examined-form = { $name }
    .note = They move down the list until they play again. No figure changes.
    .verb = Examined, nothing found
ui-was-examined =
    { $has_played_since ->
        [true] Examined { $at }, and nothing found. They have played since.
       *[false] Examined { $at }, and nothing found.
    }
ui-below-one-event = The season’s evidence can be lower than one event’s. It allows for a style that lasts, and events of ordinary play count against help.
ui-also-written = Also written as { $names }
ui-same-person-form = The same person as { $name }
    .note = One person’s events are judged together.
    .verb = Same person as…
ui-other-person = The other name, or its FIDE id
ui-entrants = For { $event }
    .note = The past changes no figure of this event, unless you accept a rating.
ui-no-advice = The archive has nothing to say of its players.
ui-on-advice = On the officer’s advice
ui-underrated-junior = A junior rated { $rating }, who has played at { $suggested } or more.
ui-their-season = Their season
ui-advised-watch-form = { $name }
    .note = They will be on every scan list.
    .verb = Watch
ui-advised-rating-form = { $name }
    .note = All of their games in this event are judged at that rating.
    .verb = Judge at { $suggested }
ui-season-event = { $name }
    .note = { $first } to { $last } · to be kept until { $expiry }
ui-event-games = Games
    .note = { ui-players }
ui-event-flagged = Flagged
    .note =
        { $ambers ->
            [none] no rate measured
           *[other] { $ambers } if all are honest
        }
ui-event-problems = Problems
    .note = repairs and skipped games
ui-event-positions = Positions
    .note = lack analysis
ui-event-players = Players
    .note = By level, and then by ROI.
ui-files = Files
ui-held = Under a hold
ui-listed-from = listed from 1K : 1
ui-z = z
    .note = −2 to 2 is ordinary
ui-season-ipr = { ui-adjusted-ipr }
    .note =
        { $moves ->
            [one] over { $moves } move
           *[other] over { NUMBER($moves, useGrouping: "true") } moves
        }
ui-course = Rating and IPR
    .note = The line is the rating. Each dot is an event’s IPR, with its likely range.
ui-event-by-event = Event by event
    .note = Each leads to their games.
ui-no-own-past = There is too little play to compare the latest event with earlier ones.
ui-below-own-past = The latest event’s IPR is { $points } ± { $margin } below that of the earlier ones.
ui-above-own-past = The latest event’s IPR is { $points } ± { $margin } above that of the earlier ones.
ui-ordinary-growth = Ordinary growth would explain up to { $growth }.
ui-no-event-figures = No event has figures.
ui-course-description = Rating and IPR by event
ui-season-case-form = Case file: { $name }
    .note = It covers all of their events, and is numbered and sealed.
    .verb = Make the case file
ui-hold-form = { $name }
    .note = Under a hold, none of their events is erased or expires.
    .verb =
        { $held ->
            [true] End the hold
           *[false] Hold
        }
ui-season-split-form = Split: { $name }
    .note = For two people who were taken for one.
    .verb = Split
ui-played-in = Somebody else played in
ui-erase-form = Take the name out: { $name }
    .note = This cannot be undone, and holds for files that are added later too. Their opponents’ figures stay as they are.
    .verb = Take the name out
ui-erase-how = What to do
    .erase = Erase them
    .pseudonymise = Keep the figures, under a pseudonym
ui-erase-case-files = Delete these case files, which name them
ui-name-taken-out = The name is taken out
    .note = Their games now bear the name { $name }. This remains:
ui-deleted = Deleted
ui-open = Open
ui-zip = ZIP
ui-case-numbered = Case file { $number }
ui-office = Cases and personal data
ui-no-case-file = No case file has been made.
ui-export = Export

## While the monitor starts

starting-title = fairwatch is loading the event
starting-note = A large event takes a little while. The dashboard opens here by itself when it is ready.
