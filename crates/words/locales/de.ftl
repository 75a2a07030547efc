### The words of fairwatch, in German. This translation is model-made, and the English text governs.
### Its terms are those of docs/glossary.md.

## Conventions

language-name = Deutsch
format-decimal = ,
format-group = .
format-date = %d.%m.%Y
format-time = %H:%M
format-pieces = K D T L S
list-more = { $list }, { $next }
list-end = { $list } und { $next }
verbatim = { $text }
unknown-language = fairwatch kennt die Sprache „{ $tag }“ nicht; verfügbar sind { $known }
unnamed-event = Turnier ohne Namen
translation-note = Diese Übersetzung stammt von einem Sprachmodell. Maßgeblich ist der englische Text.

## Levels and signals

level =
    { $level ->
        [amber] Gelb
        [orange] Orange
        [red] Rot
       *[none] keine
    }
signal =
    { $name ->
        [roi] ROI
        [evidence] Zug-für-Zug-Evidenz
        [absences] Züge nach notierten Abwesenheiten
       *[other] { $name }
    }
ratio =
    { $favours_help ->
        [true] { ratio-times } : 1
       *[false] 1 : { ratio-times }
    }
ratio-times =
    { $times ->
        [none] über 1 Million
       *[other] { NUMBER($times, useGrouping: "true") }
    }
reason-figures =
    { $name ->
        [roi]
            { $held ->
                [true] Der ROI hat zuvor { $threshold } erreicht und ist seither nicht deutlich darunter gefallen.
               *[false] Der ROI beträgt { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) } und zählt als { NUMBER($counted, minimumFractionDigits: 1, maximumFractionDigits: 1) }; diese Stufe beginnt bei { $threshold }.
            }
        [evidence]
            { $held ->
                [true] Die Zug-für-Zug-Evidenz hat zuvor { $threshold } erreicht und ist seither nicht deutlich darunter gefallen.
               *[false] Die Zug-für-Zug-Evidenz beträgt { $counted }; diese Stufe beginnt bei { $threshold }.
            }
       *[absences]
            { $held ->
                [true] Die Züge nach notierten Abwesenheiten haben zuvor ein z von { $threshold } erreicht und sind seither nicht deutlich darunter gefallen.
               *[false] Die Züge nach notierten Abwesenheiten haben ein z von { NUMBER($counted, minimumFractionDigits: 1, maximumFractionDigits: 1) }; diese Stufe beginnt bei { $threshold }.
            }
    }
reason-player =
    { $rating ->
        [none] einen Spieler mit dieser Wertungszahl
       *[other] einen Spieler mit der Wertungszahl { $rating }
    }
reason-moves =
    { $moves ->
        [one] 1 Zug
       *[other] { NUMBER($moves, useGrouping: "true") } Züge
    }
reason-absences = Die Züge nach den notierten Abwesenheiten dieses Spielers ähneln denen einer Engine mehr als seine übrigen Züge.
reason-absences-and-play = { reason-absences } Auch das Spiel insgesamt fällt für { reason-player } auf.
reason-evidence = Über { reason-moves } hinweg ähnelt die Zugwahl der einer Engine oder eines weit stärkeren Spielers mehr, als für { reason-player } plausibel ist.
reason-roi =
    { $level ->
        [red] Über { reason-moves } hinweg liegt das Spiel weitaus näher an dem der Engine, als für { reason-player } üblich ist.
        [orange] Über { reason-moves } hinweg liegt das Spiel viel näher an dem der Engine, als für { reason-player } üblich ist.
       *[amber] Über { reason-moves } hinweg liegt das Spiel näher an dem der Engine, als für { reason-player } üblich ist.
    }
reason-roi-and-evidence = { reason-roi } Der Zug-für-Zug-Test weist in dieselbe Richtung.
reason-other = Über { reason-moves } hinweg fällt dieser Test für { reason-player } auf: { $triggers }.

## What was wrong in the text of a game

repair-too-many-bytes = übersprungen: Die Partie hat mehr als { $most } Bytes
repair-too-many-plies = übersprungen: Die Partie hat mehr als { $most } Halbzüge
repair-name-too-long = übersprungen: Die Partie enthält einen Namen mit mehr als { $most } Zeichen
repair-not-pgn = übersprungen: Der Text ist keine Partie in PGN
repair-bye = keine gespielte Partie: { $name } hat keinen Gegner
repair-placeholder = keine gespielte Partie: Sie hat weder Spieler noch Züge
repair-no-opponent = übersprungen: Der Gegner von { $name } ist nicht genannt; füllen Sie die Tags White und Black aus
repair-no-players = übersprungen: Die Partie nennt keine Spieler; füllen Sie die Tags White und Black aus
repair-bad-position = übersprungen: Die FEN „{ $fen }“ ist keine regelgemäße Stellung ({ $cause })
repair-variant = { $name } wird angezeigt, aber nicht bewertet: Das Modell gilt für normales Schach
repair-impossible-rating =
    { $side ->
        [White] die Wertungszahl „{ $rating }“ von Weiß kann nicht stimmen und wird ignoriert
       *[Black] die Wertungszahl „{ $rating }“ von Schwarz kann nicht stimmen und wird ignoriert
    }
repair-estimated-rating =
    { $side ->
        [White] die Wertungszahl „{ $rating }“ von Weiß ist geschätzt und wird ignoriert
       *[Black] die Wertungszahl „{ $rating }“ von Schwarz ist geschätzt und wird ignoriert
    }
repair-bad-move =
    { $is_move ->
        [true] { $written } ist regelwidrig oder mehrdeutig
       *[false] { $written } lässt sich nicht als Zug lesen
    }
repair-illegal-move =
    { $lost ->
        [one] { repair-bad-move }; die Partie wird bis dorthin gelesen, und { $lost } ihrer { $plies } Halbzüge entfällt
       *[other] { repair-bad-move }; die Partie wird bis dorthin gelesen, und { $lost } ihrer { $plies } Halbzüge entfallen
    }
repair-illegible-move = { $written } ist unleserlich
repair-two-readings = { $written } ist auf { $first } ein anderer Zug als auf { $second }
repair-doubtful-letters = { repair-two-readings }; die Partie wird bis dorthin gelesen
notation-name =
    { $tag ->
        [bg] Bulgarisch
        [cs] Tschechisch
        [de] Deutsch
        [el] Griechisch
        [es] Spanisch oder Italienisch
        [et] Estnisch
        [fi] Finnisch
        [fr] Französisch
        [hu] Ungarisch
        [is] Isländisch
        [nl] Niederländisch
        [pl] Polnisch
        [pt] Portugiesisch
        [ro] Rumänisch
        [ru] Russisch
        [sr] Serbisch
        [tr] Türkisch
        [uk] Ukrainisch
       *[en] Englisch
    }
repair-phantom-moves = { $written } am Ende weggelassen: Die Könige werden ins Zentrum gestellt, um das Ergebnis anzuzeigen
repair-mate-against-result = die Partie endet mit Matt, ist aber mit { $result } eingetragen; die Züge werden trotzdem bewertet
repair-two-results = im Tag steht { $tagged }, aber die Züge enden mit { $closing }; die Züge werden trotzdem bewertet
repair-other-result = das Ergebnis ist weder Sieg noch Remis; die Züge werden trotzdem bewertet
repair-unfinished = der Text endet mitten in einem Tag, einem Kommentar oder einer Variante; Züge nach deren Beginn gehen verloren
repair-no-closing-result = auf die Züge folgt kein Ergebnis, der Text ist also vielleicht abgeschnitten; er wird gelesen, so weit er reicht
repair-hours-or-minutes = die Uhrenstände werden nicht gelesen: Eine Zeit wie 1:30 kann Stunden und Minuten oder Minuten und Sekunden bedeuten; geben Sie ein TimeControl-Tag oder die Einstellung time_control an
repair-times-are-no-clocks = die Zeiten in den Kommentaren werden nicht gelesen, da sie nicht wie Schachuhren laufen; schreiben Sie die Restzeit als [%clk 1:30:00]
repair-readings-ignored =
    { $count ->
        [one] ein Uhrenstand, bei Zug { $from }, wird ignoriert
       *[other] { $count } Uhrenstände ab Zug { $from } werden ignoriert
    }
repair-zero-clocks = die Uhr zeigt null; { repair-readings-ignored }
repair-impossible-clocks = die Uhr zeigt mehr als drei Stunden; { repair-readings-ignored }
repair-frozen-clocks = die Uhr steht still; { repair-readings-ignored }
repair-rising-clocks = die Uhr steigt ständig, als zeigte sie die verbrauchte Zeit statt der Restzeit; { repair-readings-ignored }
repair-collapsed-clocks = die Uhr fällt auf fast null und gewinnt dann nur noch ihr Inkrement hinzu; { repair-readings-ignored }
repair-clock-jump = die Uhr springt weiter nach oben, als die Bedenkzeit erklärt; { repair-readings-ignored }
repair-unequal-clocks = Schwarz beginnt mit { $lacking } Min. weniger als Weiß, wie im Armageddon oder nach einer Verspätung; jede Seite wird nach ihrer eigenen Zeit beurteilt
repair-clocks-against-tag = im TimeControl-Tag steht „{ $stated }“, aber die Uhren sehen nach { $base } Min. + { $increment } s aus; es gelten die Uhren
repair-clocks-against-setting = die Einstellung time_control lautet „{ $stated }“, aber die Uhren sehen nach { $base } Min. + { $increment } s aus; es gilt die Einstellung

## The Laws of Chess. $after and $moves name positions by the move that led to each.

law-title =
    { $kind ->
        [checkmate] Matt
        [stalemate] Patt
        [insufficient_material] Ungenügendes Material
        [fivefold] Fünffache Wiederholung
        [seventy_five_moves] 75 Züge
        [flag_fallen] Ein Blättchen scheint gefallen
        [illegal_move] Regelwidriger Zug
        [threefold] Dreifache Wiederholung
        [fifty_moves] 50 Züge
        [threefold_by_move] Dreifach mit einem Zug
        [fifty_moves_by_move] 50 Züge mit einem Zug
        [wrong_result] Ergebnis passt nicht zur Stellung
        [early_draw] Frühes Remis
        [twofold] Zweifache Wiederholung
        [forty_five_moves] 45 Züge
       *[low_time] Wenig Zeit
    }
law-start = Partiebeginn
law-side =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    }
law-over =
    { $kind ->
        [checkmate]
            { $winner ->
                [white] Weiß hat mit { $after } durch Matt gewonnen.
               *[black] Schwarz hat mit { $after } durch Matt gewonnen.
            }
        [stalemate] Die Partie ist nach { $after } remis durch Patt.
        [insufficient_material] Die Partie ist remis, da nach { $after } keine Seite mattsetzen kann.
        [fivefold] Die Partie ist remis, da nach { $moves } dieselbe Stellung auf dem Brett stand.
       *[seventy_five_moves] Die Partie ist remis, da mit { $after } 75 Züge ohne Schlagen und ohne Bauernzug vollendet wurden.
    }{ $since ->
        [0] { "" }
        [one] { " " }{ $since } weiterer Halbzug zählt nicht.
       *[other] { " " }{ $since } weitere Halbzüge zählen nicht.
    }
law-threefold = { law-side } kann in der jetzigen Stellung Remis beantragen. Sie stand nach { $moves } auf dem Brett.
law-twofold = Die Stellung stand zweimal auf dem Brett, nach { $moves }.
law-threefold-by-move =
    { $count ->
        [one] { law-side } kann Remis beantragen, indem er diesen Zug aufschreibt und ankündigt: { $ways }.
       *[other] { law-side } kann Remis beantragen, indem er einen dieser Züge aufschreibt und ankündigt: { $ways }.
    }
law-repeating-move = { $written } (die Stellung stand nach { $moves } auf dem Brett)
law-no-progress =
    { $kind ->
        [fifty_moves] { law-side } kann in der jetzigen Stellung Remis beantragen. Jeder Spieler hat seit { $after } { $count } Züge ohne Schlagen und ohne Bauernzug ausgeführt.
        [fifty_moves_by_move] { law-side } kann Remis beantragen, indem er einen beliebigen Zug aufschreibt und ankündigt, der weder schlägt noch einen Bauern zieht. Damit hat jeder Spieler seit { $after } 50 solche Züge vollendet.
       *[forty_five_moves] Jeder Spieler hat seit { $after } { $count } Züge ohne Schlagen und ohne Bauernzug ausgeführt.
    }
law-illegal-move = Der Feed meldet { $written }, was regelwidrig oder mehrdeutig ist. Das Brett kann auch einen Zug falsch erkannt haben.
law-flag =
    { $is_zero ->
        [true] Die Uhr von { law-side } zeigt null.
       *[false] Die Zeit von { law-side } ist ohne Zug abgelaufen. Die Uhr kann auch angehalten worden oder die Partie beendet sein.
    }{ $is_draw ->
        [true] { " " }Der Gegner kann nicht mattsetzen, daher führt ein gefallenes Blättchen zum Remis.
       *[false] { "" }
    }
law-low-time =
    { $control ->
        [none] { law-side } hat weniger als { $limit } auf der Uhr.
       *[other] { law-side } hat weniger als { $limit } für die Züge bis Zug { $control }.
    }
law-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
law-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
law-wrong-result = Als Ergebnis ist { $result } angegeben. { $ending }
law-cannot-mate = Als Ergebnis ist { $result } angegeben, aber { law-side } hat zu wenig Material zum Mattsetzen.
law-early-draw = Die Partie endete nach { $after } remis, ohne dass ein Antrag möglich war. Das Turnier erlaubt eine Übereinkunft erst nach Zug { $allowed }.

## Problems of files, games and players

problem-not-pgn-empty = der Inhalt ist leer
problem-not-pgn-markup = das ist eine Webseite oder XML, kein PGN; suchen Sie auf der Seite den PGN-Download
problem-not-pgn-binary = das ist ein Archiv oder eine andere Binärdatei, kein PGN; entpacken Sie die Datei oder exportieren Sie die Partien als PGN
problem-not-pgn-other = das ist kein PGN: Der Text beginnt mit „{ $start }“ und hat kein Tag wie [White "…"]; exportieren Sie die Partien als PGN
problem-not-pgn-unmarked-utf16 = das sieht nach UTF-16 ohne Byte-Order-Mark aus; speichern Sie die Datei als UTF-8
problem-encoding =
    { $guess ->
        [UTF-8] { $file } mischt UTF-8 mit einer anderen Kodierung, deren Buchstaben verloren gehen. Das kann Namen entstellen; speichern Sie alles als UTF-8
       *[other] { $file } ist nicht in UTF-8, und die Kodierung lässt sich nur erraten. Die Datei wurde als { $guess } gelesen, was Namen entstellen kann; speichern Sie sie als UTF-8
    }
problem-game-paired =
    { $round ->
        [none] { $white } – { $black }
       *[other] Runde { $round }, { $white } – { $black }
    }
problem-game-unread = { $place }
problem-repaired = { $repair }
problem-reported = { $message }
problem-too-many-games = mehr als { $most } Partien: Weitere werden übersprungen; verwenden Sie für jeden Wettbewerb einen eigenen Datenordner
problem-game-shortened = { $source } zeigt jetzt weniger von dieser Partie als zuvor, und die vollständigere Fassung zählt. Ist das falsch, erfassen Sie das Partieformular oder schließen Sie die Züge aus
problem-tags-reused = die Quelle hat unter diesen Tags zuvor eine andere beendete Partie geliefert, und beide zählen. Wurde eine der beiden nie gespielt, schließen Sie ihre Züge aus
problem-duplicate-game = die Partie kommt mehrfach vor; die vollständigste Fassung zählt
problem-past-scoresheet =
    { $plies ->
        [one] { $source } geht { $plies } Halbzug über das Partieformular hinaus; er zählt nicht
       *[other] { $source } geht { $plies } Halbzüge über das Partieformular hinaus; sie zählen nicht
    }
problem-other-names = { $source } führt sie als { $white } – { $black }; sie zählt einmal, so wie { $believed } sie führt
problem-other-moves = { $source } weicht ab Zug { $from } ab; es zählen die Züge von { $believed }
problem-no-moves = sie hat ein Ergebnis, aber keine Züge; es gibt also nichts zu bewerten
problem-same-player = nicht bewertet: Beide Seiten haben denselben Namen; geben Sie FIDE-IDs an, um sie zu unterscheiden
problem-no-result = sie hat seit Langem keinen Zug und kein Ergebnis. Sie läuft vielleicht noch, daher fehlt sie in Berichten, und die Werte ihrer Züge bleiben verborgen. Ist sie beendet, geben Sie das auf ihrer Seite an
problem-odd-date = ihr Datum, { $date }, liegt ein Jahr oder mehr von dem der benachbarten Runden entfernt; die Partien werden daher nach Runden geordnet
problem-analysis-failed =
    { $cause ->
        [none] mangels Analyse unbewertete Halbzüge: { $count }, der erste bei Zug { $from } (die Analyse passt nicht zur Stellung)
       *[other] mangels Analyse unbewertete Halbzüge: { $count }, der erste bei Zug { $from } ({ $cause })
    }
problem-ambiguous-name = { $name } passt zu mehreren der anderen Spieler und wird getrennt geführt; vereinen Sie die Namen, wenn Sie wissen, wer gemeint ist
problem-several-entries = { $name } passt zu mehreren Einträgen der Spielerliste, etwa { $first } und { $second }; geben Sie die FIDE-ID oder den vollen Namen an
problem-contested-entry = { $name } könnte { $entrant } aus der Liste sein, der Spieler { $rival } aber auch; der Eintrag wird daher nicht verwendet. Geben Sie die FIDE-ID oder den vollen Namen an
problem-two-opponents = { $name } hat in Runde { $round } zwei Gegner. Sind das zwei Personen, werden ihre Züge zusammen gezählt: Lassen Sie den Feed FIDE-IDs liefern oder schließen Sie die Partien der anderen Person aus
problem-namesake = in der FIDE-Liste steht { $namesake } mit einer Wertungszahl, die weit von der abweicht, die die Teilnehmerliste für { $name } nennt; der Eintrag wird daher nicht verwendet. Klären Sie das unter „Einrichtung“
problem-wrong-fide-id = der Feed nennt für { $name } die FIDE-ID { $fide_id }, aber ID und Name passen nicht zusammen: Sie gehört { $owner }. Die ID wird ignoriert
problem-rating-changed = die neueste Spielerliste führt { $name } mit { $new }; davor begonnene Partien werden weiter mit { $old } beurteilt. Korrigieren Sie die Wertungszahl, falls sie falsch war
problem-other-competition =
    { $title ->
        [none] die Partien, aus einem Turnier ohne Namen, scheinen zu einem anderen Wettbewerb zu gehören als „{ $name }“ in diesem Datenordner
       *[other] die Partien, aus „{ $title }“, scheinen zu einem anderen Wettbewerb zu gehören als „{ $name }“ in diesem Datenordner
    }

## Player lists

list-in-file = { $file }: { $fault }
list-at-line = Zeile { $line }: { $fault }
list-in-sheet = Blatt „{ $sheet }“, Zeile { $row }: { $fault }
list-unreadable = die Spielerliste lässt sich nicht lesen: { $cause }
list-bad-zip = die Spielerliste lässt sich nicht entpacken: { $cause }
list-bad-workbook = das ist keine XLSX-Arbeitsmappe, oder sie ist beschädigt; speichern Sie sie erneut als XLSX oder CSV
list-bad-xml = { $cause }
list-workbook-too-large = die Arbeitsmappe ist entpackt größer als { $megabytes } MB
list-several-files = das Archiv darf nur eine Liste und sonst nichts enthalten; entpacken Sie es oder speichern Sie die Liste als XLSX oder CSV
list-old-excel = das ist eine alte Excel-Datei oder eine mit Passwort; speichern Sie sie als XLSX oder CSV
list-unmarked-utf16 = das sieht nach UTF-16 ohne Byte-Order-Mark aus; speichern Sie die Datei als UTF-8
list-empty = die Datei ist leer
list-too-large = größer als { $megabytes } MB und keine FIDE-Liste, wie die FIDE sie veröffentlicht
list-fide-list-too-large = größer als { $gigabytes } GB
list-no-heading = keine Zeile hat eine Überschrift wie „Name“; eine Spielerliste ist TRF, eine FIDE-Liste, Swiss-Manager-XML oder eine CSV- oder XLSX-Tabelle mit Überschriften wie „Name,Rating,FideID“
list-no-players = die Liste enthält keine Spieler
list-too-many-players = die Liste hat mehr als { $most } Spieler
list-name-too-long = ein Name hat mehr als { $most } Zeichen
list-row-too-long = länger als { $kilobytes } kB; so lang ist keine Tabellenzeile
list-line-too-long = länger als { $bytes } Bytes
list-pairings = zwei Spieler je Zeile: Das sind Paarungen; exportieren Sie stattdessen die Startrangliste
list-open-quote = das Anführungszeichen vor „{ $cell }“ wird nicht geschlossen
list-extra-cells = die Zeile hat ab „{ $cell }“ mehr Zellen als die Kopfzeile; setzen Sie Text, der das Trennzeichen enthält, in Anführungszeichen
list-not-trf-columns = die Felder stehen nicht in den TRF-Spalten (Name 15-47, Wertungszahl 49-52, FIDE-ID 58-68); exportieren Sie die Datei erneut
list-header-without-rating = die Kopfzeile nennt keine Wertungszahl wie SRtng oder JAN26
list-endless-player = innerhalb von { $megabytes } MB endet kein Spielereintrag
list-cut-short = die Datei ist abgeschnitten; laden Sie sie erneut herunter oder exportieren Sie sie erneut
list-other-xml = das ist eine Webseite oder anderes XML als <playerslist> der FIDE und <Players> von Swiss-Manager; exportieren Sie die Liste als XLSX oder CSV
list-nested-too-deeply = die Elemente sind tiefer verschachtelt als in jeder Spielerliste
list-nameless = die Zeile hat keinen Namen und wird ausgelassen
list-without-fide-id = ein Spieler ohne FIDE-ID wird ausgelassen
list-misaligned = die Zeile passt nicht zu den Spalten der Kopfzeile und wird ausgelassen
list-estimate = die Wertungszahl „{ $cell }“ von { $name } ist als Schätzung gekennzeichnet und wird ignoriert
list-bad-cell =
    { $column ->
        [fide] „{ $cell }“ ist keine FIDE-ID oder Wertungszahl und wird für { $name } ignoriert
        [fide_id] „{ $cell }“ ist keine FIDE-ID und wird für { $name } ignoriert
        [birth] „{ $cell }“ ist kein Datum mit vierstelligem Jahr und wird für { $name } ignoriert
       *[rating] „{ $cell }“ ist keine Wertungszahl und wird für { $name } ignoriert
    }
list-shared-id = { $count } Teilnehmer haben die FIDE-ID { $id }, etwa { $first } und { $other }; sie wird ignoriert
list-names-guessed = keine Überschrift ist bekannt, daher gilt die Spalte „{ $heading }“ als die der Namen
list-unread-column =
    { $looks_like ->
        [birth] die Spalte „{ $heading }“ wird nicht gelesen, obwohl sie nach Geburtsdaten aussieht; soll sie gelesen werden, geben Sie das unter „Einrichtung“ an oder geben Sie ihr eine Überschrift wie „Born“
        [fide_id] die Spalte „{ $heading }“ wird nicht gelesen, obwohl sie nach FIDE-IDs aussieht; soll sie gelesen werden, geben Sie das unter „Einrichtung“ an oder geben Sie ihr eine Überschrift wie „FIDE ID“
       *[standard] die Spalte „{ $heading }“ wird nicht gelesen, obwohl sie nach Wertungszahlen aussieht; soll sie gelesen werden, geben Sie das unter „Einrichtung“ an oder geben Sie ihr eine Überschrift wie „FIDE rating“
    }
list-unread-years-or-ratings = die Spalte „{ $heading }“ wird nicht gelesen, obwohl sie nach Geburtsjahren oder Wertungszahlen aussieht; soll sie gelesen werden, geben Sie das unter „Einrichtung“ an oder geben Sie ihr eine Überschrift wie „Born“
list-no-ratings = keine Spalte hat eine Überschrift wie „Rating“ oder „Elo“; die Liste liefert daher keine Wertungszahlen
list-more-warnings =
    { $count ->
        [one] und { $count } weitere Warnung
       *[other] und { $count } weitere Warnungen
    }
list-column =
    { $column ->
        [name] Namen
        [family_name] Nachnamen
        [given_name] Vornamen
        [fide_id] FIDE-IDs
        [fide] FIDE-IDs oder Wertungszahlen
        [standard] Wertungszahlen
        [rating] Wertungszahlen
        [rapid] Schnellschach-Wertungen
        [blitz] Blitz-Wertungen
        [national] nationale Wertungszahlen
        [dwz] DWZ
        [ecf] ECF-Wertungen
        [us_chess] US-Chess-Wertungen
        [rating_kind] Wertungsarten
        [birth] Geburtsdaten
        [title] Titel
        [team] Mannschaften
        [club] Mannschaften
        [section] Gruppen
        [aliases] weitere Namen
       *[unused] nichts
    }

## Why an action is not done

refusal-no-such-player = diesen Spieler gibt es nicht
refusal-no-such-game = diese Partie gibt es nicht
refusal-no-such-entry = diesen Eintrag gibt es im Protokoll nicht
refusal-no-such-alert = diesen Hinweis gibt es nicht
refusal-no-such-complaint = diese Beschwerde gibt es nicht
refusal-no-reason = geben Sie einen Grund an: Er kommt ins Protokoll
refusal-reason-too-long = ein Grund darf höchstens { $most } Zeichen haben
refusal-bad-label =
    { $label ->
        [witness] geben Sie den Namen des Zeugen an, mit höchstens { $most } Zeichen
        [section] geben Sie den Namen der Gruppe an, mit höchstens { $most } Zeichen
        [officers] geben Sie die Namen der Beauftragten an, mit höchstens { $most } Zeichen
        [complainant] geben Sie den Namen des Beschwerdeführers an, mit höchstens { $most } Zeichen
        [contact] geben Sie an, wie der Beschwerdeführer zu erreichen ist, mit höchstens { $most } Zeichen
       *[event] geben Sie den Namen des Turniers an, mit höchstens { $most } Zeichen
    }
refusal-bad-round = die Nummer einer Runde liegt zwischen 1 und { $most }
refusal-bad-rating = eine Wertungszahl liegt zwischen { $least } und { $most }
refusal-future-time = dieser Zeitpunkt liegt in der Zukunft
refusal-before-event = dieser Zeitpunkt liegt mehr als eine Woche vor Turnierbeginn
refusal-unknown-language = { unknown-language }
refusal-unknown-time-zone = eine Zeitzone dieses Namens gibt es nicht; schreiben Sie sie wie Europe/Berlin
refusal-note-without-player = eine solche Notiz braucht einen Spieler
refusal-games-in-play = es laufen noch Partien: { $games }
refusal-not-silent = nur eine Partie, die ohne Ergebnis keine Züge mehr liefert, lässt sich beenden
refusal-notice-gone = diese Meldung gilt nicht mehr, da die Partie weitergegangen oder beendet ist
refusal-ticked-off-already = { $by } hat diese Meldung bereits abgehakt
refusal-no-claim = nur ein Remisantrag kann anerkannt oder abgelehnt werden
refusal-bad-move = die Nummer eines Zuges liegt zwischen 1 und { $most }
refusal-belongs-to-set-up = Quellen und Spielerlisten werden unter „Einrichtung“ hinzugefügt
refusal-has-own-route = dafür gibt es eine eigene Route
refusal-not-in-game = dieser Spieler spielt nicht in dieser Partie
refusal-move-not-reached = diese Partie ist erst bei Zug { $last }
refusal-moves-reversed = der erste Zug liegt nach dem letzten
refusal-same-player = das ist bereits ein und derselbe Spieler
refusal-opponents = das kann nicht derselbe Spieler sein: Die beiden haben gegeneinander gespielt ({ $game })
refusal-two-boards = das kann nicht derselbe Spieler sein: Die FIDE-IDs sind { $first } und { $second }, und die beiden saßen gleichzeitig an zwei Brettern ({ $game })
refusal-played-at-once = das kann nicht derselbe Spieler sein: Die beiden haben in einer Runde verschiedene Partien gespielt ({ $game }). Ist ein Round-Tag falsch, korrigieren Sie es zuerst im Feed
refusal-absence-noted = diese Abwesenheit ist bereits notiert, vor Zug { $number }
refusal-no-player-list = { $name } sieht nicht nach einer Spielerliste aus: Sie enthält keinen Spieler des Turniers, und keine Spalte heißt „Name“. Ist es doch eine, geben Sie den Namen diese Überschrift
refusal-not-listed = keine verwendete Liste enthält diesen Eintrag genau einmal
refusal-entry-taken = dieser Eintrag gehört zu { $holder }; sind beide derselbe Spieler, vereinen Sie sie
refusal-not-a-spelling = so schreiben die Feeds den Namen dieses Spielers nicht
refusal-only-spelling = die Feeds schreiben den Namen dieses Spielers nur auf eine Weise; schließen Sie die Partien aus, die zu jemand anderem gehören
refusal-already-undone = dieser Eintrag wurde bereits rückgängig gemacht
refusal-add-source-again = fügen Sie stattdessen die Quelle erneut hinzu
refusal-cannot-be-undone = dieser Eintrag lässt sich nicht rückgängig machen
refusal-no-grounds = geben Sie die Gründe der Beschwerde an
refusal-too-many-games = eine Beschwerde darf höchstens { $most } Partien nennen
refusal-out-of-turn = diese Beschwerde hat den Stand „{ log-complaint-state }“. Eine Beschwerde geht ein, wird geprüft, dann für unbegründet befunden oder verwiesen und zuletzt beantwortet und weitergeleitet
refusal-already-forwarded = diese Beschwerde ist bereits weitergeleitet
refusal-later-steps = spätere Schritte der Beschwerde { $number } bauen auf diesem auf. Machen Sie zuerst diese rückgängig, beginnend mit dem letzten
refusal-alert-has-risen = dieser Hinweis ist inzwischen von { $seen } auf { $now } gestiegen; schließen Sie dieses Formular und sehen Sie ihn sich erneut an
refusal-no-second-judge = es gibt keinen tieferen Analysemodus, und keine zweite Engine ist eingerichtet
refusal-unread-scoresheet = { $repair }
refusal-erasure = { $cause }
refusal-illegal-move = { repair-bad-move }; korrigieren Sie das und erfassen Sie das Partieformular erneut
refusal-still-in-play = diese Partie läuft noch, und ein Partieformular würde ihr Screening beenden. Ist sie beendet, setzen Sie das Ergebnis hinter die Züge; wenn nicht, schließen Sie die falschen Züge aus
refusal-several-scoresheets = das ist mehr als eine Partie; erfassen Sie sie einzeln oder ziehen Sie die Datei auf das Dashboard
refusal-no-moves = das Partieformular enthält keine Züge
refusal-other-round = das Partieformular gehört zu { $entered }, geöffnet ist aber { $open }
refusal-colours-swapped = auf dem Partieformular sind die Farben von { $game } vertauscht; korrigieren Sie seine Tags. Liegt der Fehler im Feed, erfassen Sie das Partieformular, ohne die Partie zu öffnen
refusal-other-game = weder die Namen noch die Züge sind die von { $game }
refusal-several-games = diese Spieler haben mehrere Partien; öffnen Sie die, die das Partieformular ersetzt
refusal-doubtful-letters = { $repair }
refusal-moves-of-another = das sind die Züge von { $game }; stimmt das Partieformular trotzdem, bestätigen Sie es
refusal-other-moves = diese Züge weichen ab Zug { $from } von der Aufzeichnung der Partie ab und sehen nach einer anderen Partie aus; stimmt das Partieformular trotzdem, bestätigen Sie es
refusal-paired-otherwise = { $name } hat in dieser Runde schon eine Partie ({ $game }); stimmt das Partieformular trotzdem, bestätigen Sie es
refusal-no-question = zu dieser Quelle ist keine Frage offen
refusal-not-followed = diese Quelle wird nicht verfolgt
refusal-no-such-column = keine verwendete Liste hat diese Spalte
refusal-unsaved = das ist erledigt und muss nicht erneut eingegeben werden. Es erscheint, sobald es gespeichert ist, und geht verloren, wenn fairwatch vorher stoppt: { $cause }
refusal-stopped = der Monitor ist gestoppt

## The log. Each entry says what somebody did, and stands beside their name.

log-acknowledge = Hinweis der Stufe { level } zu { $player } quittiert
log-observe-hall = etwas zum Saal notiert
log-observe =
    { $what ->
        [scan] Kontrolle bei { $player } notiert
        [absence] Abwesenheit von { $player } notiert
        [untested] Abwesenheit von { $player } notiert, die nicht getestet wird
        [complaint] Beschwerde zu { $player } notiert
       *[other] Beobachtung zu { $player } notiert
    }
log-observe-in-game =
    { $what ->
        [scan] Kontrolle bei { $player } in { $game } notiert
        [absence] Abwesenheit von { $player } in { $game } notiert
        [untested] Abwesenheit von { $player } in { $game } notiert, die nicht getestet wird
        [complaint] Beschwerde zu { $player } in { $game } notiert
       *[other] Beobachtung zu { $player } in { $game } notiert
    }
log-scan = Kontrolle bei { $player } in Runde { $round } erfasst: { $outcome }
log-scan-outcome =
    { $outcome ->
        [device_found] ein Gerät wurde gefunden
        [refused] der Spieler hat sie verweigert
        [not_playing] der Spieler hat nicht gespielt
       *[nothing_found] nichts wurde gefunden
    }
log-complain = Beschwerde { $number } über { $player } entgegengenommen
log-advance = Beschwerde { $number } als { log-complaint-state } vermerkt
log-complaint-state =
    { $state ->
        [examined] geprüft
        [unfounded] unbegründet
        [referred] verwiesen
        [answered] beantwortet
        [forwarded] weitergeleitet
       *[received] eingegangen
    }
log-watch =
    { $on ->
        [true] { $player } auf die Beobachtungsliste gesetzt
       *[false] { $player } von der Beobachtungsliste genommen
    }
log-set-rating =
    { $rating ->
        [none] gelieferte Wertungszahl von { $player } wiederhergestellt
       *[other] Wertungszahl von { $player } auf { $rating } gesetzt
    }
log-merge = { $player } mit { $other } vereint
log-split = { $name } von { $other } getrennt
log-match = { $player } dem Eintrag { $name } zugeordnet
log-match-none = angegeben, dass { $player } in keiner Spielerliste steht
log-exclude =
    { $from ->
        [none]
            { $to ->
                [none] alle Züge in { $game } ausgeschlossen
               *[other] Züge bis { $to } in { $game } ausgeschlossen
            }
       *[other]
            { $to ->
                [none] Züge ab { $from } in { $game } ausgeschlossen
               *[other] Züge { $from } bis { $to } in { $game } ausgeschlossen
            }
    }
log-exclude-player =
    { $from ->
        [none]
            { $to ->
                [none] alle Züge von { $player } in { $game } ausgeschlossen
               *[other] Züge bis { $to } von { $player } in { $game } ausgeschlossen
            }
       *[other]
            { $to ->
                [none] Züge ab { $from } von { $player } in { $game } ausgeschlossen
               *[other] Züge { $from } bis { $to } von { $player } in { $game } ausgeschlossen
            }
    }
log-scoresheet = Partieformular von { $game } erfasst
log-end-game = angegeben, dass { $game } beendet ist
log-admit = Partien von { $source } in diesen Wettbewerb aufgenommen
log-second-opinion = Zweitmeinung zu { $player } angefordert
log-undo =
    { $stays_tested ->
        [true] Eintrag { $number } rückgängig gemacht ({ $undone }); die zugehörigen Züge haben inzwischen Werte und bleiben daher im Test
       *[false] Eintrag { $number } rückgängig gemacht ({ $undone })
    }
log-name-event = dem Turnier den Namen { $name } gegeben
log-set-language = Sprache der Dokumente auf { $name } gesetzt
log-set-time-zone = Zeitzone des Saals auf { $name } gesetzt
log-set-rounds =
    { $section ->
        [none] angegeben, dass Runde { $rounds } die letzte des Turniers ist
       *[other] angegeben, dass Runde { $rounds } die letzte von { $section } ist
    }
log-close = Turnier abgeschlossen
log-tick-off =
    { $ruling ->
        [upheld] Antrag in { $game } anerkannt: { $law }
        [rejected] Antrag in { $game } abgelehnt: { $law }
       *[none] Meldung in { $game } abgehakt: { $law }
    }
log-limit-draws =
    { $after_move ->
        [none] angegeben, dass Remis bei jedem Zug vereinbart werden darf
       *[other] angegeben, dass Remis erst nach Zug { $after_move } vereinbart werden darf
    }
log-add-source = Quelle { $name } hinzugefügt
log-remove-source =
    { $with_games ->
        [true] Quelle { $name } samt ihren Partien entfernt
       *[false] Quelle { $name } entfernt und ihre Partien behalten
    }
log-add-players = Spielerliste { $name } hinzugefügt
log-replaced-lists = Spielerliste { $name } anstelle von { $replaced } hinzugefügt
log-chose-column = Spalte „{ $heading }“ von { $name } als { $column } lesen lassen
log-hand-over = Turnier übergeben
log-change-people = geändert, wer Zugang hat
log-gave-access =
    { $role ->
        [arbiter] { $name } mit der Rolle Schiedsrichter hinzugefügt
        [viewer] { $name } mit der Rolle Leser hinzugefügt
        [steward] { $name } mit der Rolle Aufsicht hinzugefügt
       *[other] { $name } mit der Rolle { $role } hinzugefügt
    }
log-ended-access = Zugang von { $name } beendet
log-change-set-up = Einrichtung geändert
log-new-method = alle Werte nach einer neueren Methode mit dem Modell { $model } neu berechnet; die bisherigen Hinweise beruhen auf der früheren Methode
log-added-receiver =
    { $names ->
        [true] Empfänger { $name } hinzugefügt, der Namen erhält
       *[false] Empfänger { $name } hinzugefügt, der keine Namen erhält
    }
log-removed-receiver = Empfänger { $name } entfernt
log-chose-judge =
    { $judge ->
        [fast] schnellen Analysemodus gewählt
       *[thorough] gründlichen Analysemodus gewählt
    }
log-started-backups =
    Sicherung im Abstand von { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    } eingerichtet
log-stopped-backups = automatische Sicherungen beendet
log-remove-name = Namen einer Person entfernt
log-erased = Daten einer Person gelöscht
log-pseudonymised = einer Person ein Pseudonym gegeben
log-former-entrant = Teilnehmer einer zurückgezogenen Liste ({ $id })
log-unread-game = Partie (nicht mehr lesbar)

## Models

model-malformed = kein von `fairwatch calibrate` geschriebenes Modell: { $cause }
model-newer = das Modell hat das Format { $format }, und dieses fairwatch liest { $known }; verwenden Sie ein neueres fairwatch
model-older = das Modell hat das Format { $format }, dessen Merkmale nicht die dieses fairwatch sind; passen Sie es mit `fairwatch calibrate` neu an
model-damaged = das Modell ist beschädigt: { $damage }
model-damage-missing-part = ein Teil fehlt
model-damage-wrong-size = eine Gewichtstabelle hat die falsche Größe
model-damage-no-skill = stärkere Spieler spielen darin nicht besser
model-damage-no-spread = eine Streuung ist nicht größer als null
model-stands-in = für { $engine } im Analysemodus { $depth } gibt es kein Modell, daher dient das von { $fitted_engine } im Analysemodus { $fitted_depth } als Ersatz: Die Werte können abweichen, und die gemessenen Fehlerraten gelten nicht. `fairwatch calibrate` erstellt ein passendes

## Seasons

season-reason =
    { $reason ->
        [leaning] die Evidenz neigt in Richtung Hilfe
        [recent_alert] hat in einem der letzten Turniere { level } erreicht
        [jump] das letzte Turnier liegt weit über den eigenen früheren
       *[listed] wegen der turnierübergreifenden Evidenz gelistet
    }
season-pseudonym-namesake = ein anderer Spieler des Turniers hat denselben Namen, und die beiden lassen sich in dessen Text nicht unterscheiden
season-pseudonym-pattern = nach dem Namen lässt sich nicht suchen: { $cause }
season-pseudonym-harm = der Name lässt sich nicht ohne Schaden für das Turnier entfernen: { $cause }
season-event-doubt =
    { $kind ->
        [shared_game] { $one } und { $other } haben eine gemeinsame Partie, die in beiden zählt. Vereinen Sie die Turniere oder entfernen Sie die Partie aus einem
        [other_names] Partien von { $one } und von { $other } stimmen unter anderen Namen in Zügen, Tag und Runde überein und zählen doppelt
        [undated] zwei Turniere ohne Datum heißen { $one } und werden getrennt geführt, weil Spieler dieselben Runden doppelt haben
        [continued] die Runden von { $other } gehen dort weiter, wo die von { $one } aufhören, mit vielen derselben Spieler, aber die beiden werden getrennt geführt
       *[rounds_twice] in { $one } haben Spieler dieselben Runden doppelt; es könnten also zwei Turniere sein
    }

## Sources

feed-not-a-file = { $file } ist ein Ordner: Geben Sie die PGN-Dateien darin an
feed-file-passed-over = { $file } wird übergangen, da der Name nicht auf .pgn, .pgn.zst, .gz oder .zip endet
feed-file-missing = { $file } existiert nicht: Prüfen Sie den Pfad
feed-file-too-large = { $file } überschreitet die Grenze von { $mebibytes } MiB: Teilen Sie die Datei auf
feed-file-cut-short = { $file } ist abgeschnitten: Kopieren Sie die Datei erneut
feed-file-unreadable = { $file } lässt sich nicht lesen: { $cause }
feed-file-without-games = { $file } enthält keine Partie: { $cause }
feed-file-of-too-many-games = { $file } hat über { $most } Partien: Teilen Sie die Datei auf
feed-folder-too-full = der Ordner enthält über { $most } Dateien: Geben Sie den eigenen Ordner des Turniers an
feed-folder-too-deep = { $folder } liegt über { $most } Ordner tief und wird nicht gelesen
feed-too-many-games = die Quelle hat über { $most } Partien; weitere werden ausgelassen
feed-too-many-rounds = das Turnier hat über { $most } Runden
feed-too-many-boards = { $path } hat über { $most } Bretter
feed-still-loading = lädt nach { $seconds } s noch immer
feed-refused = der Server verweigert den Zugriff (HTTP { $status })
feed-not-found = nicht gefunden (HTTP 404): Prüfen Sie den Link
feed-throttled = zu viele Anfragen (HTTP 429): { $seconds } s Wartezeit
feed-status = der Server antwortet mit HTTP { $status }
feed-connection = die Verbindung ist fehlgeschlagen: { $cause }
feed-silent = der Server schweigt seit { $seconds } s
feed-answer-too-large = die Antwort überschreitet die Grenze von { $mebibytes } MiB
feed-answer-not-json = die Antwort ist nicht das erwartete JSON: { $cause }
feed-answer-without-games = die Antwort enthält keine Partie: { $cause }
feed-answer-cut-short = der Download wurde abgebrochen
feed-stream-closed = der Server hat den Stream geschlossen
feed-endless-game = eine Partie im Stream hat kein Ende oder überschreitet die Grenze von { $mebibytes } MiB
feed-no-web-socket = dort antwortet kein WebSocket (HTTP { $status })
feed-socket-closed = der Server hat die Verbindung geschlossen
feed-message-too-large = eine Nachricht überschreitet die Grenze von { $mebibytes } MiB
feed-streams-used-up = alle Streams, die Lichess erlaubt, sind belegt: Mit einem Token gibt es mehr
feed-rounds-unlisted = Lichess listet die Runden dieser Übertragung nicht auf, daher wird nur die Runde oder das Turnier des Links selbst verfolgt. Geben Sie unter „Einrichtung“ ein Lichess-Token ein
feed-empty-group = der Stream der Gruppe hat keine Partie geliefert. Private Runden lässt er mit jedem Token aus: Fügen Sie dafür den Link jedes Turniers hinzu
feed-round-left-out = Runde { $round } wird ausgelassen: { $cause }
feed-not-live-chess = eine Nachricht hat nicht das Format von LiveChess und wurde übersprungen
feed-board-error = LiveChess meldet: { $cause }
feed-board-not-followed = Brett { $serial } wird nicht verfolgt: LiveChess liefert Züge nur ab einer bekannten Stellung. Sein Exportordner enthält ganze Partien
feed-board-not-paired = auf Brett { $serial } läuft eine Partie, und { $file } hat dafür keine neue Zeile
feed-message-version = der Feed verwendet Version { $found } des Formats, dieses fairwatch nur Version { $known }: Aktualisieren Sie fairwatch
feed-message-malformed = eine Nachricht hat nicht das Feed-Format von fairwatch und wurde übersprungen
feed-lichess-private = { $cause }: Die Übertragung ist privat oder braucht ein Token; geben Sie unter „Einrichtung“ eines ein oder setzen Sie lichess_token_file unter [feeds]
feed-lichess-token-refused = { $cause }: Prüfen Sie, ob das Token gültig ist, die Berechtigung study:read hat und die Übertragung sehen darf
feed-lichess-throttled = { $cause }; ein Lichess-Token hebt die Grenzen an
feed-not-a-broadcast = dieser Lichess-Link ist keine Übertragung: Fügen Sie die Adresse eines Turniers oder einer Runde ein, etwa { $home }/broadcast/spring-open/AbCd1234
feed-not-a-tournament = dieser LiveChessCloud-Link nennt kein Turnier: Fügen Sie die ganze Adresse ein, in Anführungszeichen und mit dem Teil nach #
fault-at = { $place }: { $cause }
feed-needs-pairings = der WebSocket von LiveChess nennt keine Spieler: Hängen Sie #pairings=FILE.csv an seine Adresse an oder verfolgen Sie den Ordner, in den LiveChess exportiert
feed-is-livechess-running = { $cause } (läuft LiveChess?)
pairings-file = in den Paarungen { $file }
pairings-line = Zeile { $line }
pairings-extra-cells = es gibt mehr Zellen als Überschriften: Setzen Sie einen Namen mit Komma in Anführungszeichen
pairings-empty-cell = die Zelle für { $name } ist leer
pairings-twice = Brett { $serial } hat eine zweite Paarung für Runde { $round }
pairings-too-many-rounds = Brett { $serial } hat zu viele Runden
pairings-headings = die erste Zeile muss die Spalten { $columns } nennen
pairings-unknown-column = die Spalte „{ $column }“ ist unbekannt; siehe docs/feeds.md
feed-check-link = { $cause }: Prüfen Sie den Link
feed-check-link-password = { $cause }: Prüfen Sie den Link und gegebenenfalls sein Passwort
feed-check-address = { $cause }: Prüfen Sie die Adresse und gegebenenfalls ihr Passwort
feed-empty = geben Sie einen Link, eine Datei oder einen Ordner an
feed-no-such-path = { $path } ist weder Datei noch Ordner: Geben Sie eine PGN-Datei, einen Ordner oder einen Link an, der mit https:// oder ws:// beginnt
feed-invalid-link = eine Quelle ist kein gültiger Link
feed-foreign-file = ein Link mit file:// nennt keine Datei auf diesem Computer
reach-no-folder = nur ein Beauftragter kann eine Datei oder einen Ordner dieses Computers angeben, da für andere kein Ordner freigegeben ist. Ein Link, der mit https:// beginnt, ist möglich. Kam die Quelle mit dem Turnier, bestätigt ein Beauftragter sie, indem er sie erneut hinzufügt
reach-outside = { $path } liegt in keinem freigegebenen Ordner ({ $folders }) und kann daher nur von einem Beauftragten hinzugefügt werden
reach-closed = { $path } gehört zu einem Turnier oder zum Saisonarchiv und kann daher nur von einem Beauftragten hinzugefügt werden
reach-holds-closed = { $path } enthält Turniere oder das Saisonarchiv; wählen Sie daher einen Ordner darin
reach-private = { $host } liegt auf diesem Computer oder in einem privaten Netz und kann daher nur von einem Beauftragten hinzugefügt werden
set-up-unreadable = die Datei { $file }, die die Angaben aus „Einrichtung“ enthält, lässt sich nicht lesen
set-up-not-kept = diese Wahl lässt sich nicht im Datenordner speichern
set-up-of-an-officer = das hat ein Beauftragter eingerichtet, daher kann nur ein Beauftragter es ändern
set-up-receiver-file = { $key } gilt nur in der Konfigurationsdatei; geben Sie den Wert selbst an
set-up-receiver-unreadable = das sind nicht die Einstellungen eines Empfängers
set-up-receiver-start-code = start_code ist Text und gilt nur für einen Telegram-Empfänger
set-up-receiver-exists = es gibt schon einen Empfänger namens { $name }. Geben Sie diesem einen anderen Namen
set-up-too-many-receivers = es lassen sich höchstens { $most } Empfänger hinzufügen. Entfernen Sie zuerst einen
set-up-receiver-not-added = unter „Einrichtung“ wurde kein Empfänger dieses Namens hinzugefügt
set-up-no-such-receiver = einen Empfänger dieses Namens gibt es nicht
set-up-judge-has-begun = es wurden schon Züge analysiert, daher behält dieses Turnier seinen Analysemodus
set-up-judge-of-model = das in der Konfiguration genannte Modell bestimmt den Analysemodus
set-up-engine-named = die Einstellungen nennen eine Engine oder verzichten auf eine, daher wird keine heruntergeladen
backup-bad-interval = geben Sie { $least } bis { $most } Minuten zwischen den Sicherungen an
backup-partial-path = geben Sie den ganzen Pfad des Ordners an, etwa E:\backups oder /media/stick/backups
backup-in-data-folder = eine Sicherung im Ordner des Turniers ginge mit diesem verloren. Wählen Sie einen anderen Ordner
backup-no-folder = { $folder } ist nicht vorhanden. Liegt der Ordner auf einem Stick oder Netzlaufwerk, verbinden Sie es erneut
backup-unwritable = in { $folder } lässt sich keine Sicherung schreiben
awake-no-systemd = er verwendet kein systemd
awake-refused = das System hat abgelehnt
feed-unknown-scheme = ein Link mit { $scheme }:// lässt sich nicht verfolgen: Verwenden Sie http, https, ws oder wss
feed-bad-token = das Lichess-Token muss ein einziges Wort sein, etwa lip_…

## Engines and their queue

engine-no-release = für dieses System und diesen Prozessor gibt es keine fertige Version von { $engine }; kompilieren Sie die Engine aus dem Quelltext
engine-cannot-download = { $file } lässt sich nicht herunterladen
engine-wrong-download = der Download von { $file } ist nicht die Datei der Hersteller: Sein SHA-256 ist { $sum }
engine-not-fetched = { $engine } ist nicht installiert und ließ sich nicht herunterladen ({ $cause }). Holen Sie das Archiv von einem anderen Computer und führen Sie `fairwatch engine FILE` aus
engine-absent = die Analyse oder das Modell dieses Turniers stammt von { $engine }, und diese Engine wurde nicht gefunden: Geben Sie ihren Pfad mit --engine an
engine-unusable = die Engine { $path } lässt sich nicht starten: { $cause }. Ohne --engine bringt fairwatch seine eigene mit
engine-blocked = die Engine { $path } startet nicht: { $cause }. Vielleicht hält das System oder ein Virenscanner sie zurück; was zu tun ist, steht im Handbuch auf der Seite zur Installation
engine-wrong-engine = die bisherige Analyse stammt von { $wanted }, aber die Engine { $path } ist { $found }, und die Bewertungen zweier Engines lassen sich nicht mischen. Geben Sie den Pfad von { $wanted } mit --engine an oder beginnen Sie ohne die bisherige Analyse neu
engine-not-uci = sie spricht UCI nicht wie benötigt ({ $cause })
engine-no-folder = dieser Benutzer hat keinen Ordner, in dem sie abgelegt werden kann
engine-obsolete = { $engine } ist älter als Stockfish { $first } und bewertet auf einer anderen Skala
nats-settings = { $fault }
nats-unreachable = NATS ist unter { $address } nicht erreichbar: { $cause }. Prüfen Sie die Adresse oder starten Sie mit `nats-server -js` einen Server
nats-refused = NATS unter { $address } hat die Anmeldung abgelehnt. Prüfen Sie in der Konfiguration unter [nats] Benutzer und Passwort, das Token oder credentials_file
nats-tls = keine sichere Verbindung zu NATS unter { $address }: { $cause }. Prüfen Sie den Hostnamen sowie ca_file, cert_file und key_file unter [nats] in der Konfiguration
nats-no-jet-stream = NATS unter { $address } läuft ohne JetStream. Starten Sie es mit `nats-server -js`
nats-setup = die Auftragswarteschlange lässt sich auf NATS unter { $address } nicht einrichten: { $cause }. Prüfen Sie das Protokoll des Servers, die Rechte dieser Anmeldung und dass `replicas` unter [nats] die Zahl der laufenden Server nicht übersteigt
nats-lost = die Verbindung zu NATS unter { $address } ist abgerissen; die Aufträge warten darauf
nats-other-engine = dieses Turnier wird mit { $wanted } beurteilt, aber die Worker des Pools verwenden { $found }; starten Sie einen mit `fairwatch worker --nats { $address } --engine PATH`
nats-no-worker = dem Pool ist kein Worker beigetreten; starten Sie einen mit `fairwatch worker --nats { $address }`

## Warnings on the dashboard. Each has a title, and advice.

warning-both = { $first } { $next }
source-nothing-arrives = es kommt nichts an
warning-monitor-silent = Der Monitor antwortet nicht
warning-monitor-silent-advice = Nichts hier ist aktuell. Hält das an, starten Sie fairwatch neu.
warning-store = Der Datenordner ist nicht beschreibbar
warning-store-advice = { $cause }. Solange das so ist, wird kein Zug bewertet.
warning-analysis = Züge werden nicht analysiert
warning-analysis-advice = { $cause }.
warning-no-workers =
    { $pending ->
        [0] Keine Engine für neue Züge
       *[other] Keine Engine analysiert die Züge
    }
warning-no-workers-advice = Starten Sie einen Worker oder starten Sie mit --workers 1 oder mehr neu.
warning-backlog = Die Analyse liegt { $minutes } Min. zurück
warning-backlog-advice = Hinweise kommen verspätet, aber kein Zug geht verloren. Mehr Worker würden den Rückstand aufholen.
warning-no-source = Es werden keine Partien verfolgt
warning-no-source-advice = Fügen Sie unter „Einrichtung“ den Link einer Übertragung oder einen Ordner hinzu.
warning-handed-over = Dieses Turnier wurde übergeben
warning-handed-over-advice = Hier lässt sich nichts mehr eingeben. Um doch hier weiterzumachen, nehmen Sie die Übergabe unter „Berichte“ zurück.
warning-report = Berichte lassen sich nicht schreiben
warning-report-advice = { $cause }. Es wird jede halbe Minute erneut versucht.
warning-backup = Sicherungen schlagen fehl
warning-backup-advice = { $cause }. Es wird jede Minute erneut versucht.
warning-empty-feed = Ein Feed hat keine Partien
warning-empty-feed-advice = { $name } ist lesbar und hat noch keine Partie.
warning-unread-file =
    { $count ->
        [one] 1 Datei ist nicht lesbar
       *[other] { $count } Dateien sind nicht lesbar
    }
warning-unread-file-advice = { $cause }.
warning-other-competition = Das könnte ein neuer Wettbewerb sein
warning-other-competition-advice = { $name }: { $question }; daher werden sie nicht gesichtet. Gehören sie zu diesem Wettbewerb, geben Sie das unter „Einrichtung“ an. Wenn nicht, brauchen sie ein neues Turnier: Legen Sie auf der Startseite eines an oder geben Sie watch einen neuen Datenordner.
warning-dead-feed = Ein Feed ist ausgefallen
warning-dead-feed-advice = { $name }: { $cause }.
warning-feed-retrying = Ein Feed ist nicht erreichbar
warning-feed-retrying-advice = { $name }: { $cause }.
warning-quiet-feed = Seit { $minutes } Minuten kein Zug
warning-quiet-feed-advice = Bei { $name } wird an { $boards } Brettern gespielt. Falls das Spiel nicht unterbrochen ist, prüfen Sie, ob die Übertragung ausgefallen ist.
warning-receiver = Nachrichten kommen nicht an
warning-receiver-advice = { $name }: { $cause }.
warning-stalled-board =
    { $count ->
        [one] 1 Brett stockt
       *[other] { $count } Bretter stocken
    }
warning-stalled-board-advice = Seit Langem ist kein Zug gekommen. Prüfen Sie, ob das Brett noch überträgt.
warning-watched-without-board =
    { $count ->
        [one] 1 beobachteter Spieler ohne Live-Brett
       *[other] { $count } beobachtete Spieler ohne Live-Brett
    }
warning-watched-without-board-advice = Die Partie dieser Runde wird nicht gesichtet. Verlegen Sie sie an ein Live-Brett oder erfassen Sie danach das Partieformular.
warning-unrated-players =
    { $count ->
        [one] 1 Spieler ohne Wertungszahl
       *[other] { $count } Spieler ohne Wertungszahl
    }
warning-unrated-players-advice = Diese Spieler können keinen Hinweis auslösen. Fügen Sie unter „Einrichtung“ eine Spielerliste hinzu oder geben Sie jedem eine Wertungszahl.
warning-uncalibrated = Die Engine ist nicht kalibriert
warning-uncalibrated-advice = { $cause }.

## Answers of the dashboard

web-missing =
    { $what ->
        [player] diesen Spieler gibt es nicht
        [game] diese Partie gibt es nicht
        [document] dieses Dokument gibt es nicht
        [season] diese Person, dieses Turnier oder dieses Dokument gibt es nicht
        [file] diese Datei gibt es nicht
       *[page] diese Seite gibt es nicht
    }
web-no-token = melden Sie sich an oder senden Sie ein Token als `Authorization: Bearer TOKEN`
web-unprepared = die Antwort ließ sich nicht erstellen
web-too-many-pages = zu viele Seiten sind geöffnet
web-needs-origin = eine Änderung mit Cookie braucht einen Origin-Header
web-needs-role = dafür ist die Rolle { $needed } nötig, und Ihr Token hat { $role }
web-foreign-host = ohne Token antwortet das Dashboard nur unter localhost oder einer Loopback-Adresse; für einen anderen Namen setzen Sie public_url in [web]
web-through-proxy = diese Anfrage kam über einen Proxy, und das Dashboard hat keine Token; setzen Sie public_url in [web] und melden Sie sich an
web-foreign-page = Anfragen von Seiten anderer Websites werden abgelehnt; hinter einem Proxy setzen Sie public_url in [web]
web-nobody-can-be-added = nur dieser Computer kann das Dashboard öffnen, daher lässt sich niemand hinzufügen
web-bad-name = geben Sie einen Namen mit höchstens { $most } Zeichen an
web-too-many-people = es lassen sich höchstens { $most } Personen hinzufügen
web-not-added-here = hier lässt sich nur entfernen, wer hier hinzugefügt wurde
web-name-taken = zwei Token heißen „{ $name }“
web-long-request-id = eine request_id hat höchstens { $most } Bytes
web-not-at-the-machine = das kann nur, wer fairwatch betreibt, und nur an dem Computer, auf dem es läuft. Öffnen die Einstellungen es für ein Netzwerk, so gelten diese
web-role-elsewhere =
    { $role ->
        [officer] ein Beauftragter hat alle Turniere und wird unter „Einrichtung“ auf der Startseite hinzugefügt
       *[other] eine Person mit der Rolle { $role } hat ein Turnier und wird unter „Einrichtung“ dieses Turniers hinzugefügt
    }
web-phones-no-network = dieser Computer ist in keinem Netzwerk. Verbinden Sie ihn mit dem WLAN des Saals, dann werden Handys von selbst zugelassen
web-phones-cannot-listen = auf { $address }, Port { $port }, lassen sich keine Verbindungen von Handys annehmen
web-phones-other-address = dieser Computer hat die Adresse { $address } nicht

## A home of many events

home-demo-name = Demo-Open
home-event-failed =
    { $cause ->
        [none] dieses Turnier wurde gestoppt und wird neu gestartet
       *[other] dieses Turnier wurde gestoppt und wird neu gestartet. Die Ursache: { $cause }
    }
home-in-event = { $event }: { $cause }
home-too-many-events = ein Stammordner fasst höchstens { NUMBER($most, useGrouping: "true") } Turniere, von denen { $running } laufen dürfen. Schließen Sie zuerst eines ab oder löschen Sie eines
home-has-case-files = nichts wurde gelöscht, da dieses Turnier Fallakten hat. Es ist bis zum { DATE($until) } aufzubewahren
home-not-in-season = nichts wurde gelöscht, da die Saison dieses Turnier noch nicht im jetzigen Stand hat. Versuchen Sie es erneut, sobald es in der Saison ist
home-damaged-left = Was sich nicht lesen ließ, wurde nach { $folder } verschoben und wird nicht geändert.
home-nothing-there = { $path } lässt sich nicht öffnen
home-no-data-folder = { $path } enthält weder ein Turnier noch ein Archiv. Der Ordner eines Turniers enthält die Datei fairwatch.db, der eines Archivs season.db
home-season-in-use = nichts wurde geändert, da die Saison dieses Stammordners eigene Partien oder Entscheidungen hat und sich zwei Archive nicht vereinen lassen. Übernehmen Sie das Archiv in einen neuen Stammordner und danach die Turniere von hier
home-still-erasing = eine frühere Löschung hat noch nicht alle Turniere erreicht. Endet sie nicht von selbst, nennt die Startseite den Grund
web-no-scoresheets = die Datei enthält keine Partien: { $cause }
web-too-many-scoresheets = die Datei hat mehr als { $most } Partien; verfolgen Sie sie stattdessen als Quelle
web-unknown-letters = die Figurenkürzel der Sprache „{ $tag }“ sind nicht bekannt
web-scan-not-awaited = diese Kontrolle ist schon erfasst oder steht auf keiner offenen Liste. Ist das falsch, sagen Sie es dem Beauftragten
web-only-tick-off = diese Route hakt nur Meldungen zu den Schachregeln ab
web-handed-over = dieses Turnier wurde übergeben, daher wurde nichts erfasst. Verwenden Sie den neuen Computer; der Beauftragte dort gibt Ihnen einen neuen Anmeldecode
web-list-rates-nobody = { $name } nennt für niemanden eine Wertungszahl und ersetzt daher keine frühere Liste
web-list-lacks-column = { $name } wird verwendet, hat aber keine Spalte „{ $heading }“, die in der ersetzten Liste gewählt war
web-list-leaves-unrated =
    { $count ->
        [one] { $name } wird verwendet, und { $count } Spieler verliert dadurch seine bisherige Wertungszahl. Das lässt sich rückgängig machen
       *[other] { $name } wird verwendet, und { $count } Spieler verlieren dadurch ihre bisherige Wertungszahl. Das lässt sich rückgängig machen
    }
web-list-updates-and-adds = eine Liste gilt entweder für spätere Partien oder ist eine Ergänzung: Geben Sie update oder add an, nicht beides
web-name-without-letters = geben Sie einen Namen an, der einen Buchstaben oder eine Ziffer enthält
web-person-exists = { $name } kann sich bereits anmelden. Geben Sie der neuen Person einen anderen Namen
web-no-archive = fairwatch wurde ohne --archive gestartet
web-too-large = hierher lassen sich höchstens { $mebibytes } MiB senden
web-unknown-action = diese Aktion gibt es nicht, oder eines ihrer Felder fehlt oder ist falsch

## The running monitor

source-unreachable = die Quelle ist nicht erreichbar
source-frozen = seit { $minutes } Minuten an keinem der { $boards } Bretter ein Zug
source-followed-already = { $name } wird bereits verfolgt
source-too-many = es lassen sich höchstens { $most } Quellen verfolgen
source-token-not-kept = das Token lässt sich nicht speichern
source-fide-list-lost = neue Spieler lassen sich nicht in der FIDE-Liste nachschlagen; fügen Sie sie unter „Einrichtung“ erneut hinzu ({ $cause })
source-fide-list-not-fetched = die FIDE-Liste lässt sich nicht abrufen; laden Sie sie von ratings.fide.com herunter und geben Sie sie als Spielerliste an
source-copy-not-kept = in { $folder } lässt sich keine Kopie speichern
source-list-unreadable = { $name }: Die Spielerliste lässt sich nicht lesen

## Databases

store-in-use =
    { $kind ->
        [event] ein anderes fairwatch verwendet { $folder } bereits: Beenden Sie es oder wählen Sie mit --data einen anderen Ordner
       *[other] ein anderes fairwatch ändert gerade { $folder }; versuchen Sie es erneut, wenn es fertig ist
    }
store-missing =
    { $kind ->
        [archive] { $folder } enthält kein Archiv; `fairwatch season add` legt eines an
       *[event] { $folder } enthält keinen Wettbewerb: Geben Sie bei --data den Ordner an, den `watch` verwendet hat
    }
store-occupied = { $folder } enthält bereits einen Wettbewerb oder ein Archiv: Wählen Sie einen neuen Ordner
store-newer = die Datenbank stammt von einem neueren fairwatch (Format { $found }; dieses liest bis { $known }) und blieb unverändert: Aktualisieren Sie fairwatch
store-foreign = die Datenbankdatei gehört zu einem anderen Programm und blieb unverändert: Wählen Sie einen anderen Ordner
store-busy = die Datenbank ist belegt: Versuchen Sie es erneut
store-full = der Datenträger ist voll oder nicht beschreibbar ({ $cause }): Schaffen Sie Platz. Was gespeichert wurde, ist sicher
store-damaged = die Datenbank ist beschädigt ({ $cause }): Ersetzen Sie sie durch eine Sicherung oder beginnen Sie einen neuen Ordner
store-damaged-analysis = die gespeicherte Analyse ist beschädigt ({ $cause }): Starten Sie `fairwatch watch` für den Ordner, dann werden diese Stellungen neu berechnet
store-damaged-line = { $file }, Zeile { $line }, ist beschädigt: Ersetzen Sie die Datei durch eine Sicherung
store-system = { $cause }
store-backup-failed = { $folder } lässt sich nicht sichern
store-backup-note =
    Dies ist eine vertrauliche Sicherung von fairwatch. Wählen Sie sie auf der Startseite von fairwatch
    unter „Paket oder Datenordner öffnen“. Oder stellen Sie ihren Ordner mit diesem Befehl wieder her:
    fairwatch restore DIESE-DATEI --out NEUER-ORDNER
store-backup-lacks-case = Fallakte { $number } steht im Register, liegt aber nicht im Ordner und fehlt daher auch in der Sicherung
store-restore-failed = { $file } lässt sich nicht wiederherstellen
store-file-empty = { $file } ist leer
store-file-missing = { $file } fehlt in einem Ordner, der schon benutzt wurde
store-row-changed = Zeile { $row } von { $table } ist nicht mehr so, wie sie geschrieben wurde
store-row-missing = eine Zeile fehlt
store-search-garbled = die Analyse einer Stellung ist unlesbar

## Bundles and the handover

store-bundle-unreadable = das ist kein Paket von fairwatch, oder es ist beschädigt
store-bundle-of-archive = das ist die Sicherung eines ganzen Archivs; sie wird mit `fairwatch restore` geöffnet
store-bundle-too-many-files = das Paket hat über { $most } Dateien
store-bundle-too-large = das Paket ist entpackt größer als { $gibibytes } GiB
handover-note =
    Übergabe von { $event }

    Diese Datei ist vertraulich. Um das Turnier zu übernehmen, starten Sie fairwatch und wählen Sie sie unter
    „Paket oder Datenordner öffnen“. Mit watch und einem neuen Datenordner wählen Sie sie unter „Einrichtung“.

    Offene Punkte
    { $open_matters }
    Nicht enthalten
    { $left_out }
handover-item = - { $item }.
handover-new-codes = Mit dem Turnier wird keine Anmeldung übergeben. Geben Sie den Aufsichten und allen anderen unter „Einrichtung“ einen neuen Code
handover-open-alerts = Offene Hinweise: { $count }
handover-new-alerts = Hinweise, die niemand quittiert hat: { $count }
handover-watched = Spieler auf der Beobachtungsliste: { $count }
handover-incidents = Verweigerte Kontrollen oder Gerätefunde ohne Notiz: { $count }
handover-complaints = Offene Beschwerden: { $count }
handover-games = Laufende Partien: { $count }
handover-local-source = { $name } liegt auf dem ersten Computer. Liegen die Partien auf Ihrem woanders, fügen Sie zuerst jenen Ort hinzu und entfernen Sie dann diesen
handover-secret-link = Der Link von { $name }, der einen Schlüssel enthalten kann. Fügen Sie ihn erneut hinzu
handover-tokens = Die Anmelde-Token aller Personen und ihre Sitzungen
handover-certificate = Das TLS-Zertifikat und sein Schlüssel
handover-lichess-token = Das Lichess-Token
handover-configuration = Die Konfigurationsdatei mit ihren Schwellen, ihren Empfängern und deren Zugangsdaten
handover-set-up = Die Empfänger und die regelmäßigen Sicherungen, die unter „Einrichtung“ gewählt wurden

## The archive

archive-unusable = das Archiv { $folder } lässt sich nicht verwenden
archive-no-salt = das Archiv ist beschädigt: Sein Salt fehlt
archive-no-settings = das Archiv hat keine Einstellungen
archive-copy-damaged = die Kopie von { $file } im Archiv ist beschädigt
archive-not-purged = die Löschung ist gespeichert, aber der Text kann auf dem Datenträger bleiben, bis der nächste Befehl das Archiv ändert oder dieser wiederholt wird
archive-is-read = ein anderes Programm liest gerade das Archiv
archive-interrupted = unterbrochen; derselbe Befehl macht an dieser Stelle weiter
archive-nothing-read =
    { $count ->
        [0] keine Datei mit Partien ließ sich lesen
       *[other] keine Datei mit Partien ließ sich lesen: { $causes }
    }
archive-files-taken = neue oder geänderte Dateien: { $new }; schon bekannt: { $known }
archive-games-corrected =
    { $count ->
        [one] { $count } Partie korrigiert
       *[other] { $count } Partien korrigiert
    }
archive-in-games =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
archive-from-files =
    { $files ->
        [one] aus einer Datei
       *[other] aus { $files } Dateien zusammengeführt
    }
archive-event-added = { $event } hinzugefügt: { archive-in-games }, { archive-from-files }
archive-event-grown = { $event } geändert: { archive-in-games } statt bisher { $had }, { archive-from-files }
archive-events-joined = { $count } Turniere zu { $event } vereint: { archive-in-games }
archive-totals =
    das Archiv enthält { $events ->
        [one] { $events } Turnier
       *[other] { $events } Turniere
    }, { archive-in-games } und { $people ->
        [one] { $people } Person
       *[other] { $people } Personen
    }
archive-games-kept =
    { $count ->
        [one] in { $file } fehlt jetzt eine der Partien, oder sie ist abgeschnitten. Sie bleibt, bis ein Beauftragter sie entfernt
       *[other] in { $file } fehlen jetzt { $count } der Partien, oder sie sind abgeschnitten. Sie bleiben, bis ein Beauftragter sie entfernt
    }
archive-older-copy = { $file } wird übergangen, da das Archiv aus { $later } einen späteren Stand desselben Datenordners hat
archive-erased-but-held = er wird übergangen, da { $name } darin gelöscht wurde und hier unter Löschsperre steht. Fügen Sie ihn erneut hinzu, wenn die Sperre beendet ist
archive-other-engine = { $file }: Die Analyse stammt von { $theirs }, die des Archivs von { $ours }; sie wird daher nicht verwendet
archive-stays-erased = { $file } nennt jemanden, dessen Name entfernt wurde und der wieder als { $name } gespeichert wird
archive-may-be-erased = { $file } enthält { $name }; das könnte jemand sein, dessen Name entfernt wurde. Wenn ja, löschen Sie auch diese Person
archive-notices-wait = ein Empfänger hat eine Nachricht nicht angenommen; der nächste Lauf sendet sie erneut
archive-event-changed = ein Turnier hat sich seit seiner Beurteilung geändert; führen Sie `season add` erneut aus
archive-person-without-event = die Person hat kein Turnier
archive-no-such-person = diese Person gibt es nicht
archive-no-such-player = diesen Spieler gibt es in dem Turnier nicht
archive-played-in-one-event = diese beiden haben gegeneinander oder in derselben Runde eines Turniers gespielt, sind also zwei Personen
archive-one-person = diese beiden sind bereits eine Person
archive-nothing-to-undo = diese Entscheidung gibt es nicht, oder sie lässt sich nicht rückgängig machen
archive-no-such-event = dieses Turnier gibt es nicht
archive-no-such-game = diese Partie gibt es in dem Turnier nicht
archive-event-without-moves = dieses Turnier hat keine Züge, an denen es zu erkennen wäre
archive-nothing-to-split = dann bliebe eines der beiden Turniere ohne Partie
archive-not-a-request = das wird protokolliert, wenn es geschieht
archive-nobody = niemand im Archiv hat die ID, die FIDE-ID oder den Namen „{ $wanted }“
archive-several-people = „{ $wanted }“ passt zu mehreren Personen; geben Sie eine dieser IDs an: { $ids }
archive-candidate =
    { $fide_id ->
        [none] { $id } (keine FIDE-ID)
       *[other] { $id } (FIDE-ID { $fide_id })
    }
decision-somebody = (entfernte Person)
decision-joined = Zwei Personen vereint, jetzt { $person }
decision-same = Angegeben, dass { $person } und { $other } eine Person sind
decision-different = Angegeben, dass { $person } und { $other } zwei Personen sind
decision-apart = { $event } von { $person } abgetrennt
decision-hold =
    { $on ->
        [true] Löschsperre für { $person } gesetzt
       *[false] Löschsperre für { $person } aufgehoben
    }
decision-examined = { $person } geprüft und nichts gefunden
decision-made-case = Fallakte { $number } zu { $person } erstellt
decision-join-events = Angegeben, dass { $first } und { $second } ein Turnier sind
decision-keep-events = Angegeben, dass { $first } und { $second } zwei Turniere sind
decision-split-event = { $games } von { $event } abgetrennt
decision-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
decision-rename-event = { $event } in { $name } umbenannt
decision-remove-game = Aus { $event } { $game } entfernt
decision-game =
    { $round ->
        [none] eine Partie
       *[other]
            { $board ->
                [none] eine Partie der Runde { $round }
               *[other] die Partie an Brett { $board } der Runde { $round }
            }
    }
decision-undo =
    { $summary ->
        [none] Eine Entscheidung rückgängig gemacht
       *[other] Rückgängig gemacht: { $summary }
    }
decision-erased = Daten einer Person gelöscht
decision-pseudonymised = Einer Person ein Pseudonym gegeben
decision-expired =
    { $count ->
        [one] { $count } abgelaufenes Turnier gelöscht
       *[other] { $count } abgelaufene Turniere gelöscht
    }

## Personal data

privacy-command-line = Kommandozeile
privacy-retention-over = die Aufbewahrungsfrist ist abgelaufen
privacy-no-such-player = diesen Spieler gibt es nicht
privacy-under-hold = nichts wurde geändert, da für diese Person wegen eines offenen Falls eine Löschsperre gilt
privacy-case-open = nichts wurde geändert, da Fallakte { $number } diese Person nennt und der Fall offen ist
privacy-complaint-open = nichts wurde geändert, da eine Beschwerde über diesen Spieler noch offen ist: Sie ist nicht beantwortet, oder sie ist verwiesen und nicht weitergeleitet
privacy-own-complaint-open = nichts wurde geändert, da eine von dieser Person eingereichte Beschwerde noch offen ist: Sie ist nicht beantwortet, oder sie ist verwiesen und nicht weitergeleitet
privacy-closing-needed = nichts wurde geändert, da das Abschlussarchiv gelöscht werden müsste und eine Beschwerde noch offen ist
privacy-sealed-files =
    { $is_on_page ->
        [true] nichts wurde geändert, da diese versiegelten Dateien die Person nennen: { $files }. Sobald ihre Fälle abgeschlossen sind, setzen Sie das Häkchen, um auch sie zu löschen
       *[false] nichts wurde geändert, da diese versiegelten Dateien die Person nennen: { $files }. Sobald ihre Fälle abgeschlossen sind, lassen Sie auch sie löschen (--with-sealed-files)
    }
privacy-case-file =
    { $name ->
        [none] Fallakte { $number }
       *[other] Fallakte { $number } ({ $name })
    }
privacy-closing-archive = das Abschlussarchiv
privacy-name-remains = nichts wurde geändert, da sich der Name nicht aus jeder Partie von { $event } entfernen ließ
privacy-other-would-change = nichts wurde geändert, da sich auch der Name oder die Werte von { $name } ändern würden
privacy-cannot-delete = { $file } lässt sich nicht löschen
privacy-done = Erledigt. Die Partien der Person tragen jetzt den Namen { $name }, auch wenn sie erneut hinzugefügt werden. Das bleibt:
privacy-may-be-same = { $name } ({ $id }) könnte dieselbe Person sein und ist nicht einbezogen.
privacy-in-this-event = Die Person kommt auch im laufenden Turnier { $event } vor. Löschen Sie sie aus dessen Datenordner, wenn sein Monitor gestoppt ist.
privacy-elsewhere = Sicherungen, Kopien, gesendete Nachrichten und die Dateien, aus denen die Partien stammen, werden nicht geändert.
privacy-export-files =
    { $count ->
        [one] Auch eine Datei des Ordners enthält den Namen der Person. Sie ist unter files aufgeführt.
       *[other] Auch { $count } Dateien des Ordners enthalten den Namen der Person. Sie sind unter files aufgeführt.
    }
privacy-export-elsewhere = Andere Datenordner, Archive und Sicherungen sind nicht einbezogen.
privacy-file-left = { $file } blieb unverändert und enthält den Namen der Person.
privacy-kept-until = { $event } ist bis zum { DATE($expiry) } aufzubewahren.
privacy-not-expired = nichts wurde gelöscht, da das Turnier bis zum { DATE($expiry) } aufzubewahren ist
privacy-complaints-open = nichts wurde gelöscht, da eine Beschwerde noch offen ist: Sie ist nicht beantwortet, oder sie ist verwiesen und nicht weitergeleitet
privacy-case-needed = nichts wurde gelöscht, da Fallakte { $number } jemanden betrifft, dessen Fall offen ist
privacy-event-deleted = Das Turnier ist gelöscht.
privacy-events-deleted = Gelöschte Turniere: { $count }.
privacy-expired = Turniere mit abgelaufener Frist und ohne Löschsperre: { $count }.
privacy-expired-event = { $event }, { DATE($day) }
privacy-notice-title = Fair-Play-Screening: Was mit Ihren Daten geschieht
privacy-notice-purpose = Die Partien dieses Turniers werden auf Hilfe von außen hin gesichtet, damit der Wettbewerb fair bleibt. Verantwortlich für Ihre Daten: { $controller }. Rechtsgrundlage ist { $basis }.
privacy-notice-officer = Mit dem Datenschutz beauftragt ist { $officer }.
privacy-notice-data = Ein Programm vergleicht Ihre Züge mit denen einer Schach-Engine. Es verwendet Ihren Namen, Ihre FIDE-ID, Ihre Wertungszahl, Ihr Geburtsjahr, Ihre Mannschaft, Ihre Züge und Uhrenstände sowie das, was Schiedsrichter notieren, etwa Kontrollen, Abwesenheiten vom Brett und Beschwerden. Diese Daten stammen aus Ihrer Anmeldung, den Wertungslisten, den Brettern und den Partieformularen; ohne sie können Sie nicht teilnehmen. Ihre Partien aus anderen Turnieren können zusammen mit diesen gesichtet werden. Die Werte helfen den Beauftragten nur bei der Entscheidung, wen sie beobachten. Sie beweisen nichts, und niemand wird von einem Programm bestraft.
privacy-notice-recipients = Die Schiedsrichter und das Fair-Play-Team des Turniers sehen die Werte; auch die Fair-Play-Beauftragten des Verbands können sie sehen. Aufsichten sehen keine Werte. Eine Beschwerde oder ein Fall geht an den nationalen Verband oder an die Kommissionen der FIDE. Wird ein Verfahren eingeleitet, wird Ihnen Ihre Akte gezeigt.
privacy-notice-services = Hinweise mit Ihrem Namen, Ihrer Wertungszahl und Ihrem Brett erreichen die Beauftragten über { $services }.
privacy-notice-service =
    { $kind ->
        [slack] Slack
        [discord] Discord
        [telegram] Telegram
        [ntfy] einen ntfy-Server
        [alertmanager] einen Alertmanager-Server
       *[webhook] einen Server nach Wahl des Veranstalters
    }
privacy-notice-transfers = Übermittlungen in Länder außerhalb der Europäischen Union: { $transfers }.
privacy-notice-retention =
    Die Daten werden nach dem Turnier { $months ->
        [one] { $months } Monat
       *[other] { $months } Monate
    } lang aufbewahrt, länger nur, solange ein Fall offen ist.
privacy-notice-rights = Sie können eine Kopie Ihrer Daten verlangen, auch in maschinenlesbarer Form, sowie deren Berichtigung, Löschung oder die Einschränkung der Verarbeitung. Sie können ihrer Verwendung widersprechen, eine erteilte Einwilligung widerrufen und sich bei Ihrer Datenschutzbehörde beschweren.
privacy-notice-blank =
    { $part ->
        [controller] { "[" }Veranstalter oder Verband, mit Kontaktdaten]
        [officer] { "[" }Name und Anschrift, falls es eine solche Person gibt]
        [basis] { "[" }zum Beispiel das berechtigte Interesse an einem fairen Wettbewerb nach Art. 6 Abs. 1 Buchst. f DSGVO]
       *[transfers] { "[" }keine, oder die Länder und die Garantie; denken Sie an den Sitz der FIDE und an etwaige Messenger-Dienste]
    }
privacy-notice-too-long = jeder Teil der Datenschutzinformation darf bis zu { $most } Zeichen haben

## Papers: what several share. From here to the figures, a message is HTML, and its arguments are escaped.

paper-page = Seite { $page } von { $pages }
paper-for-arbiters = Vertraulich: für den Hauptschiedsrichter und den Fair-Play-Beauftragten
paper-alert-change =
    { $kind ->
        [raised] ausgelöst
        [escalated] hochgestuft
        [lowered] herabgestuft
        [cleared] aufgehoben
       *[retracted] nach einer Korrektur zurückgezogen
    }
paper-log-undone = (rückgängig gemacht)
paper-log-witness = bezeugt von { $witness }
paper-log-move = bei Zug { $move }
paper-log-seen = gesehen am { $time }
paper-agreement =
    { $agrees ->
        [true] stimmt überein
        [false] stimmt nicht überein
       *[none] nicht abgeschlossen
    }
paper-term-scored-moves = <dt>Bewertete Züge</dt> <dd>sind die Züge 9 bis 60, bei denen der Spieler eine echte Wahl hatte: Eröffnungstheorie, Wiederholungen, erzwungene Züge und Stellungen, in denen eine Seite weit vorn liegt, bleiben außer Betracht. Bei weniger als { $moves } wird keine Stufe vergeben.</dd>
paper-term-rating = <dt>Wertung</dt> <dd>ist die Wertungszahl, mit der die Partien beurteilt wurden. Sie weicht von der Liste ab, wenn ein Schiedsrichter sie korrigiert hat oder eine Zahl aus der Zeit vor März 2024 auf die heutige Skala umgerechnet wurde. Eine nationale Wertungszahl, die die der FIDE ersetzt, ist gekennzeichnet und wird mit größerer Unsicherheit beurteilt.</dd>
paper-term-roi = <dt>ROI</dt> <dd>(roher Ausreißerindex) vergleicht die Übereinstimmung mit der Engine und die Größe der Fehler mit dem, was für die Wertungszahl üblich ist. 50 ist üblich, und 40 bis 60 ist gewöhnlich. Für eine Stufe zählt der ROI nur, soweit ihn die Stellungen, die Partien der anderen und eine nachhinkende Wertungszahl nicht erklären. Für diesen bereinigten Wert beginnt Gelb bei { $amber }, Orange bei { $orange } und Rot bei { $red }.</dd>
paper-term-evidence = <dt>Evidenz</dt> <dd>misst Zug für Zug, wie viel besser die Züge zu einem Spiel mit Hilfe einer Engine oder eines weit stärkeren Spielers passen als zu einem Spiel ohne Hilfe in jeder Stärke, die für diese Wertungszahl und dieses Alter plausibel ist. 1 : 5 spricht fünffach für ein Spiel ohne Hilfe. Sie gibt nicht an, wie wahrscheinlich es ist, dass der Spieler Hilfe hatte. Gelb beginnt bei { $amber }, Orange bei { $orange } und Rot bei { $red }.</dd>
paper-term-level = <dt>Stufe</dt> <dd>ist die höchste, die sich aus ROI, Evidenz und dem Test der Abwesenheiten ergibt. Der ROI zählt weniger, wo die Wertungszahl durchaus nachhinken kann, wie bei Jugendlichen. Einmal erreicht, bleibt die Stufe bestehen, bis der Wert deutlich unter ihrer Schwelle liegt.</dd>
paper-term-ipr = <dt>IPR</dt> <dd>(intrinsische Leistungszahl) ist die Wertungszahl, die allein die Züge nahelegen, unter Berücksichtigung von Zeitnot; in Klammern steht ihr 95-%-Intervall.</dd>
paper-scan-outcome =
    { $outcome ->
        [nothing_found] nichts gefunden
        [device_found] ein Gerät wurde gefunden
        [refused] vom Spieler verweigert
       *[not_playing] spielt nicht
    }
paper-ground =
    { $ground ->
        [above_rating] Spiel über der Wertungszahl
        [engine_moves] Züge, die mit denen einer Engine übereinstimmen
        [absences] Abwesenheiten vom Brett
        [device] Ein Gerät
        [accomplice] Kontakt mit einer anderen Person
       *[other] Etwas anderes
    }
paper-signer =
    { $signer ->
        [officer] Fair-Play-Beauftragter: Name
        [chief_arbiter] Hauptschiedsrichter: Name
        [arbiter] Schiedsrichter: Name
        [complainant] Beschwerdeführer: Name
        [player] Spieler: Name
       *[committee] Für den Ausschuss: Name
    }
paper-place-and-date = Ort und Datum
paper-signature = Unterschrift
paper-scans-drawn = Zur Kontrolle ausgeloste Spieler: { $drawn }. Erledigt: { $done }. Verweigert: { $refused }. Nicht gespielt: { $not_playing }. Versäumt: { $missed }.
paper-scans-open = Noch offen: { $open }.
paper-scans-further = Weitere Kontrollen: { $further }. Gefundene Geräte: { $devices_found }.

## Papers: the round report

paper-round-title =
    { $round ->
        [none] { $event }: Turnierbericht
       *[other] { $event }: Runde { $round }
    }
paper-round-heading =
    { $round ->
        [none] { $event }: Turnierbericht
       *[other] { $event }: Bericht zu Runde { $round }
    }
paper-round-last-game = Letzte Partie gespielt am { $day }.
paper-round-covers =
    { $round ->
        [none]
            Die Werte umfassen { $games ->
                [one] die { $games } beendete Partie
               *[other] alle { $games } beendeten Partien
            }.
       *[other]
            Die Werte umfassen { $games ->
                [one] die { $games } beendete Partie
               *[other] alle { $games } beendeten Partien
            } bis zum Ende von Runde { $round }.
    }
paper-scan-incidents = Kontrollen, die verweigert wurden oder bei denen ein Gerät gefunden wurde
paper-round-incomplete = Dieser Bericht ist unvollständig.
paper-round-unfinished = Partien ohne Ende, die nicht gezählt werden: { $games }.
paper-round-pending = Noch nicht analysierte Züge: { $moves }.
paper-round-flagged =
    { $flagged } von { $players } { $players ->
        [one] Spieler
       *[other] Spielern
    } mit genug Zügen für eine Beurteilung { $flagged ->
        [one] steht
       *[other] stehen
    } auf Gelb oder höher.
paper-round-none-flagged =
    Von { $players } { $players ->
        [one] Spieler
       *[other] Spielern
    } mit genug Zügen für eine Beurteilung steht keiner auf Gelb oder höher.
paper-round-ever-flagged =
    { $expected ->
        [none]
            { $players } { $players ->
                [one] Spieler hat
               *[other] Spieler haben
            } irgendwann Gelb erreicht.
       *[other]
            { $players } { $players ->
                [one] Spieler hat
               *[other] Spieler haben
            } irgendwann Gelb erreicht; wenn alle ehrlich sind, ergibt allein der Zufall im Mittel { $expected }.
    }
paper-round-nobody-judged =
    <b>Noch lässt sich niemand beurteilen.</b> Dazu braucht es eine Wertungszahl und { $moves } { $moves ->
        [one] bewerteten Zug
       *[other] bewertete Züge
    }. Das bedeutet nicht, dass alles in Ordnung ist.
paper-round-caution = Eine Stufe ist ein Grund, diskret zu beobachten, niemals ein Grund, zu beschuldigen oder zu bestrafen.
paper-disclaimer = Ein Screening ist kein Beweis. Diese Werte stammen von fairwatch selbst: Sie sind nicht die der FIDE oder von Professor Kenneth Regan und haben keine offizielle Geltung.
paper-round-to-watch =
    { $round ->
        [none] Markierte oder beobachtete Spieler
       *[other] Wer in der nächsten Runde zu beobachten ist
    }
paper-round-rated =
    { $rating ->
        [none] ohne Wertung
       *[other] Wertung { $rating }
    }
paper-round-watched = Ein Schiedsrichter hat diesen Spieler auf die Beobachtungsliste gesetzt.
paper-round-figures =
    ROI { $roi } und Evidenz { $evidence } bei { $moves } { $moves ->
        [one] bewerteten Zug
       *[other] bewerteten Zügen
    }.
paper-round-flagged-by = Markiert durch { $signals }.
paper-unremarkable-rating = Für einen Spieler mit der Wertungszahl { $rating } läge dieser ROI im gewöhnlichen Bereich.
paper-round-absences =
    { $moves } { $moves ->
        [one] Zug nach notierten Abwesenheiten weicht
       *[other] Züge nach notierten Abwesenheiten weichen
    } um z = { $z } von den übrigen ab.
paper-round-opinion =
    { $is_first ->
        [true] Die Zweitmeinung ({ $agreement }) ergibt ROI { $roi }; das sind noch einmal dieselben Züge, keine weitere Evidenz.
       *[false] Eine weitere Meinung ({ $agreement }) ergibt ROI { $roi }; das sind noch einmal dieselben Züge, keine weitere Evidenz.
    }
paper-round-nobody-to-watch = Niemand ist markiert oder steht auf der Beobachtungsliste.
paper-round-watched-without-games = Auf der Beobachtungsliste, ohne beendete Partie in einem Feed: { $names }.
paper-round-use-scan-list = Nur markierte Spieler zu kontrollieren, würde sie öffentlich kenntlich machen. Verwenden Sie die Kontrollliste für Runde { $round } (<code>{ $file }</code>), die sie unter ausgeloste Spieler mischt und dem Personal gegeben werden darf.
paper-round-field = Das Feld im Vergleich zum Zufall
paper-round-other-thresholds = Die Schwellen wurden für dieses Turnier geändert. Die erwarteten Zahlen gelten nur für die üblichen.
paper-plot-field-caption = Die Balken zählen die Spieler. Die Kurve zeigt, was ebenso viele ehrliche Spieler ergäben.
paper-plot-strengths-caption = Auf der Linie entsprechen die Züge eines Spielers seiner Wertungszahl. Quadrate sind markierte Spieler. Bei wenigen Zügen ist die Streuung groß.
paper-round-matches = Wettkämpfe
paper-round-alerts = Hinweise und was daraufhin getan wurde
paper-round-alert = Hinweis { $id }
paper-round-see-last-alert = Was getan wurde, steht beim letzten Hinweis zu diesem Spieler.
paper-round-no-action = Es wurde keine Maßnahme erfasst.
paper-round-no-alert =
    { $round ->
        [none] Es wurde kein Hinweis ausgegeben.
       *[other] Während dieser Runde war kein Hinweis offen.
    }
paper-round-other-actions = Weitere Korrekturen und Beobachtungen
paper-round-scan-remarks = Kontrollen mit Bemerkung
paper-round-routine-actions =
    Das Protokoll enthält außerdem { $scans } { $scans ->
        [one] Kontrolle
       *[other] Kontrollen
    } und { $absences } gewöhnliche { $absences ->
        [one] Abwesenheit
       *[other] Abwesenheiten
    } anderer Spieler.
paper-round-unseen = Spieler, deren Züge nicht gesehen wurden
paper-round-overperformers = Von diesen Spielern sind zu wenige Züge für eine Beurteilung erfasst, und sie punkten weit über ihrer Wertungszahl. Das allein kommt häufig vor, und unter den Ergebnissen kann ein kampfloser Sieg sein. Erwägen Sie, ihnen ein Live-Brett zu geben oder ihre Partieformulare zu erfassen.
paper-round-no-overperformer = Nach den erfassten Ergebnissen punktet kein Spieler, dessen Züge nicht gesehen wurden, weit über seiner Wertungszahl.
paper-round-results-from-list = Die Ergebnisse derer, die in keinem Feed vorkommen, sind nur aus einer TRF-Spielerliste bekannt.
paper-round-in-no-feed = Teilnehmer, die in keinem Feed vorkommen ({ $count }):
paper-round-problems = Was sich nicht bewerten ließ
paper-round-unrated = Ohne Wertungszahl gibt es keinen ROI und keinen Hinweis. Ohne Wertungszahl ({ $count }):
paper-round-no-problem =
    { $round ->
        [none] Jede Partie wurde ohne Probleme gelesen.
       *[other] Jede Partie dieser Runde wurde ohne Probleme gelesen.
    }
paper-round-ranking = Rangfolge
paper-round-ranking-order = Nach Stufe, dann nach ROI. Jemand muss an erster Stelle stehen: Ein vorderer Platz bedeutet für sich genommen nichts.
paper-not-judged =
    { $why ->
        [unrated] ohne Wertung
        [awaits_analysis] Analyse steht aus
       *[too_few_moves] zu wenige Züge
    }
paper-round-plays-like = spielt wie mit { $rating }
paper-round-was = zuvor { level }
paper-round-terms = So sind die Werte zu lesen
paper-round-model = Modell { $model }.
paper-round-engine =
    { $judge ->
        [fast] Engine { $engine }, schneller Analysemodus.
        [thorough] Engine { $engine }, gründlicher Analysemodus.
       *[none] Engine { $engine }.
    }

## Papers: scans

paper-scan-list-title = Routinekontrollen, Runde { $round }
paper-scan-list-advice = Eine solche Liste wird für jede Runde erstellt. Darauf zu stehen, sagt nichts über einen Spieler aus. Kontrollieren Sie alle darauf in gleicher Weise, abseits der Öffentlichkeit und nie in Zeitnot. Streichen Sie alle, die nicht spielen.
paper-scan-same-gender = Wer einen Spieler untersucht, muss dasselbe Geschlecht haben wie der Spieler (FIDE-Schachregeln, Artikel 11.3.3).
paper-scan-without-remark =
    { $outcome ->
        [nothing_found] { ui-scan-outcome.nothing_found }
        [device_found] { ui-scan-outcome.device_found }
        [refused] { ui-scan-outcome.refused }
       *[not_playing] { ui-scan-outcome.not_playing }
    }
paper-scan-record-title = Nachweis der Kontrollen
paper-scan-record-heading = { $event }: Nachweis der Kontrollen
paper-scan-record-incidents = Verweigerungen und Gerätefunde
paper-round = Runde { $round }
paper-scan-record-not-done =
    { $is_open ->
        [true] noch offen
       *[false] versäumt
    }
paper-scan-record-further = Kontrollen außerhalb der Listen
paper-scan-record-notes = Als Notiz festgehaltene Kontrollen

## Papers: a game's sheet

paper-in-round = Runde { $round }
paper-on-board = Brett { $board }
paper-sheet-marks = ► ist der erste Zug nach einer notierten Abwesenheit, † ein Zug, der als Zug nach einer Abwesenheit getestet wird. „s“ ist die Denkzeit in Sekunden.
paper-sheet-engine =
    { $has_ended ->
        [true] { "*" } ist die Wahl der Engine, die auch ehrliche Spieler oft finden. „%“ gibt an, wie viele von 100 Spielern dieser Stärke den Zug spielen. Eine Partie ist zu kurz, um sie für sich allein zu beurteilen.
       *[false] Die Sicht der Engine wird erst gezeigt, wenn die Partie beendet ist.
    }
paper-sheet-absences = Abwesenheiten
paper-sheet-no-absence = In dieser Partie wurde keine notiert.
paper-sheet-absences-without-game = Diese Abwesenheiten der beiden Spieler wurden ohne Partie notiert und könnten zu dieser gehören:
paper-sheet-without-restricted = Dieses Exemplar enthält keine interne Notiz. Das Exemplar eines Schiedsrichters enthält jede notierte Abwesenheit.
paper-sheet-with-restricted = Dieses Blatt enthält eine interne Notiz. Geben Sie es nicht an die Seite des Spielers weiter.

## Papers: complaints

paper-complaint-title =
    { $number ->
        [none] Fair-Play-Beschwerde
       *[other] Fair-Play-Beschwerde { $number }
    }
paper-complaint-complainant = Beschwerdeführer
paper-complaint-contact = Kontaktdaten
paper-complaint-player = Betroffener Spieler
paper-complaint-games = Partien und Züge
paper-complaint-from-move = ab Zug { $move }
paper-complaint-to-move = bis Zug { $move }
paper-complaint-received = Eingang
paper-complaint-received-by = { $time }, bei { $who }
paper-complaint-grounds = Gründe
paper-complaint-rules = Nach den Regeln der FIDE ist eine Beschwerde, die sich nur auf ein Spiel über der Wertungszahl stützt, offensichtlich unbegründet. Geht es Ihnen um übereinstimmende Züge, hilft es, die Engine, ihre Einstellungen und den Zugbereich zu nennen.
paper-complaint-fide-form = <b>Füllen Sie bei einem FIDE-gewerteten Turnier auch das FIDE-Formular „In-Tournament Complaint“ aus</b> (Anhang A der Fair-Play-Bestimmungen). Dieses Blatt ist die eigene Unterlage des Turniers. Die FIDE lässt eine Beschwerde nur auf ihrem Formular zu und nur von jemandem mit FIDE-ID.
paper-complaint-own-fide-id = Eigene FIDE-ID
paper-complaint-player-with-id =
    { $id ->
        [none] { $name }
       *[other] { $name } (FIDE-ID { $id })
    }
paper-complaint-penalty = <b>Warnung.</b> Wegen einer offensichtlich unbegründeten Beschwerde kann die Fair-Play-Kommission der FIDE Sie verwarnen. In einem schweren oder wiederholten Fall kann sie Sie an die Ethik- und Disziplinarkommission verweisen (Fair-Play-Bestimmungen, 5.2 und 5.3).
paper-findings-title = Prüfbericht zu Beschwerde { $number }
paper-for-commissions = Vertraulich: für die Fair-Play- und die Schiedsrichterkommission der FIDE
paper-findings-step =
    { $state ->
        [examined] Geprüft am { $time } von { $who }
        [unfounded] Für unbegründet befunden am { $time } von { $who }
        [referred] Verwiesen am { $time } von { $who }
        [answered] Beantwortet am { $time } von { $who }
        [forwarded] Weitergeleitet am { $time } von { $who }
       *[received] Eingegangen am { $time } bei { $who }
    }
paper-findings-enclose = Dieser Bericht wird zusammen mit der Beschwerde auf dem FIDE-Formular und einer etwaigen Fallakte eingereicht (Fair-Play-Bestimmungen, 3.2.6).
paper-complaint-text = Was wann und von wem gesehen wurde
paper-complaint-good-faith = Ich erhebe diese Beschwerde in gutem Glauben und werde sie vertraulich behandeln.
paper-answer-title = Antwort auf Beschwerde { $number }
paper-for-complainant = Vertraulich: für den Beschwerdeführer
paper-answer-greeting = Guten Tag, { $name }!
paper-answer-received = Ihre Beschwerde ist am { $time } eingegangen.
paper-answer-outcome =
    { $outcome ->
        [unfounded] Sie wurde geprüft, und es wurden keine Gründe für weitere Schritte gefunden.
        [referred] Sie wurde geprüft und an die Stelle verwiesen, die über solche Angelegenheiten entscheidet. Das ist keine Feststellung zulasten irgendeiner Person.
       *[none] Sie wird geprüft, und Sie werden benachrichtigt, wenn die Prüfung abgeschlossen ist.
    }
paper-answer-rating-alone = Die Beschwerde stützte sich nur auf ein Spiel über der Wertungszahl, was die Regeln der FIDE nicht als Grund anerkennen.
paper-answer-may-complain-again = Ist das Turnier FIDE-gewertet, geht Ihre Beschwerde trotzdem an die Fair-Play-Kommission der FIDE, und Sie können dort zum selben Vorfall auch nach dem Turnier noch Beschwerde einreichen („Post-Tournament Complaint“).
paper-answer-confidential = Die Einzelheiten einer Prüfung sind zum Schutz aller Betroffenen vertraulich. Bitte behalten Sie Ihre Beschwerde und diese Antwort für sich.

## Papers: the closing

paper-closing-title = Abschlussbericht
paper-for-federation = Vertraulich: für den Hauptschiedsrichter und den Verband
paper-closing-heading = { $event }: Abschlussbericht zum Fair Play
paper-closing-time = Das Turnier wurde am { $time } abgeschlossen.
paper-closing-officers = Beauftragte
paper-closing-outcome =
    { $outcome ->
        [unfounded] unbegründet
        [referred] verwiesen
       *[none] noch nicht entschieden
    }
paper-closing-answered =
    { $state ->
        [answered] ja
       *[other] nein
    }
paper-closing-forwarded =
    { $is_forwarded ->
        [true] ja
       *[false] nein
    }
paper-closing-unfinished = Beim Abschluss unerledigt
paper-closing-out-of-date = <b>Dieser Bericht ist veraltet und darf nicht unterschrieben werden.</b> Nicht enthalten: { $changes }. Schließen Sie das Turnier unter „Berichte“ erneut ab.
closing-rounds-missing =
    { $section ->
        [none] Gespielte Runden: { $played } von { $rounds }.
       *[other] Gespielte Runden in { $section }: { $played } von { $rounds }.
    }
closing-incidents =
    { $count ->
        [one] Zu einer verweigerten Kontrolle oder einem Gerätefund ist nicht notiert, was getan wurde.
       *[other] Zu { $count } verweigerten Kontrollen oder Gerätefunden ist nicht notiert, was getan wurde.
    }
closing-not-answered =
    { $count ->
        [one] Beschwerde { $numbers } ist nicht beantwortet.
       *[other] Die Beschwerden { $numbers } sind nicht beantwortet.
    }
closing-not-forwarded =
    { $count ->
        [one] Beschwerde { $numbers } ist
       *[other] Die Beschwerden { $numbers } sind
    } nicht an die Fair-Play-Kommission der FIDE weitergeleitet, die jede Beschwerde eines FIDE-gewerteten Turniers erhält.
closing-later-entries =
    { $count ->
        [one] ein späterer Eintrag im Protokoll
       *[other] { $count } spätere Einträge im Protokoll
    }
closing-later-games =
    { $count ->
        [one] spätere Züge in einer Partie
       *[other] spätere Züge in { $count } Partien
    }
closing-later-alerts =
    { $count ->
        [one] eine spätere Änderung eines Hinweises
       *[other] spätere Änderungen von { $count } Hinweisen
    }
closing-later-cases =
    { $count ->
        [one] eine spätere Fallakte
       *[other] { $count } spätere Fallakten
    }
paper-closing-case = Fallakte { $number } betrifft { $name } und trägt das Siegel { $seal }.
paper-closing-screening = Screening
paper-closing-flagged =
    { $expected ->
        [none] Spieler, die irgendwann Gelb erreicht haben: { $players }.
       *[other] Spieler, die irgendwann Gelb erreicht haben: { $players }. Wenn alle ehrlich sind, ergibt allein der Zufall im Mittel { $expected }.
    }
paper-closing-player =
    { $level ->
        [none] { $name } erreichte { $peak } und war am Ende ohne Hinweis.
       *[other] { $name } erreichte { $peak } und stand am Ende auf { level }.
    }
paper-closing-remarks = Bemerkungen
paper-closing-seal = Das Archiv dieses Turniers trägt das Siegel { $seal }, den SHA-256-Wert seiner Datei.
paper-organiser-title = Fair Play beim Turnier { $event }
paper-for-organiser = Für den Veranstalter. Niemand wird namentlich genannt.
paper-closing-measures = Maßnahmen
paper-closing-screened =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    } in { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    } { $games ->
        [one] wurde
       *[other] wurden
    } gesichtet, mit Zügen von { $seen } der { $players } { $players ->
        [one] Spieler
       *[other] Spieler
    }.
paper-closing-pending =
    Die Analyse von { $positions } { $positions ->
        [one] Stellung
       *[other] Stellungen
    } war nicht abgeschlossen.
paper-closing-measure =
    { $measure ->
        [broadcast_delay] Die Übertragung war zeitversetzt.
        [entrance_scans] Die Spieler wurden am Eingang kontrolliert.
        [devices_locked_away] Geräte wurden weggeschlossen.
        [spectators_apart] Die Zuschauer wurden von den Spielern getrennt gehalten.
        [rest_areas_watched] Die Ruhebereiche wurden beaufsichtigt.
       *[signal_detectors] Es wurden Signaldetektoren eingesetzt.
    }
paper-closing-scans = Kontrollen
paper-closing-complaints = Beschwerden und Fälle
paper-closing-complaint-counts = Eingegangene Beschwerden: { $received }. Unbegründet: { $unfounded }. Verwiesen: { $referred }. Noch nicht entschieden: { $undecided }. Erstellte Fallakten: { $cases }. Weder eine Verweisung noch eine Fallakte ist eine Feststellung zulasten irgendeiner Person.

## Papers: the case file

paper-case-allegation = 1. Der Vorwurf
paper-case-no-allegation = Zu dieser Akte wurde kein Vorwurf eingetragen.
paper-case-some-disputed = Einige Partien sind strittig und in der Partienliste gekennzeichnet.
paper-case-disputed-rounds =
    { $count ->
        [one] Das Spiel in Runde { $rounds } ist strittig.
       *[other] Das Spiel in den Runden { $rounds } ist strittig.
    }
paper-verdict-no-games = <b>Von diesem Spieler ist keine Partie erfasst; die Züge zeigen daher weder das eine noch das andere.</b> Diese Akte beruht auf dem, was im Saal gesehen wurde.
paper-case-state-allegation = Der Beauftragte kann ihn hier angeben:
paper-case-hall = 2. Was im Saal gesehen wurde
paper-case-not-live = Diese Partien wurden nachträglich gesichtet; die Akte enthält daher nichts aus dem Saal.
paper-case-nothing-seen = Zu diesem Spieler ist keine Kontrolle, Abwesenheit oder sonstige Beobachtung erfasst.
paper-case-scan = Eine Kontrolle in Runde { $round }: { $outcome }.
paper-case-recorded-by =
    { $has_witness ->
        [true] Erfasst von { $who }, bezeugt von { $witness }.
       *[false] Erfasst von { $who }.
    }
paper-case-clear-scans =
    Bei { $scans } { $scans ->
        [one] Kontrolle
       *[other] Kontrollen
    } wurde nichts gefunden.
paper-case-no-scan = Es ist keine Kontrolle dieses Spielers erfasst.
paper-case-absences-noted =
    Schiedsrichter haben { $absences } { $absences ->
        [one] Abwesenheit
       *[other] Abwesenheiten
    } vom Brett notiert. Auch ehrliche Spieler verlassen das Brett.
paper-case-note = { $who } hat notiert: „{ $note }“
paper-case-see-record = Die vollständige Aufzeichnung mit Zeiten und Zügen steht auf einer späteren Seite.
paper-case-moves-show = 3. Was die Züge zeigen und was nicht
paper-verdict-not-judged =
    <b>Diese Partien lassen sich nicht beurteilen; die Züge zeigen daher weder das eine noch das andere.</b> Sie enthalten nur { $moves } mit Wertungszahl { $moves ->
        [one] gespielten bewerteten Zug
       *[other] gespielte bewertete Züge
    }.
paper-verdict-no-sign =
    { $has_flagged_event ->
        [true] Zusammengenommen ergeben die Züge kein Anzeichen für Hilfe von außen.
       *[false] Die Züge ergeben kein Anzeichen für Hilfe von außen.
    }
paper-verdict-ordinary =
    Über { $games } { $games ->
        [one] Partie
       *[other] Partien
    } hinweg liegt das Spiel im Rahmen dessen, was ehrliche Spieler mit der Wertungszahl { $rating } zeigen.
paper-verdict-no-sign-limit = Die Züge zeigen nicht, dass es keine Hilfe gab: Hilfe bei nur wenigen Zügen wird selten erkannt.
paper-verdict-season =
    { $has_lapsed ->
        [true]
            Über { $events } { $events ->
                [one] Turnier
               *[other] Turniere
            } hinweg waren die Züge zeitweise ungewöhnlich genug, um Anlass zu einer Untersuchung zu geben. Sie beweisen nicht, dass es Hilfe gab.
       *[false]
            Über { $events } { $events ->
                [one] Turnier
               *[other] Turniere
            } hinweg sind die Züge ungewöhnlich genug, um Anlass zu einer Untersuchung zu geben. Sie beweisen nicht, dass es Hilfe gab.
    }
paper-verdict-season-choices = Die Zugwahl ähnelt der einer Schach-Engine mehr, als sich mit Stärke und Stil eines ehrlichen Spielers leicht erklären lässt.
paper-verdict-season-rate = Unter ehrlichen Spielern mit dieser Wertungszahl, diesem Spieltempo und so vielen Zügen fällt { $share } irgendwann so auf, oder weniger.
paper-verdict-season-limit = Auch Hilfe ist selten, daher sind viele von denen, die auffallen, ehrlich, und die Züge allein können nicht sagen, ob dieser Spieler ehrlich ist. Sie zeigen nicht, dass ein Gerät oder ein Komplize eingesetzt wurde, und keine Entscheidung sollte sich allein auf sie stützen.
paper-verdict-unusual =
    { $verdict ->
        [inquiry] Die Züge sind sehr ungewöhnlich und geben Anlass zu einer Untersuchung. Sie beweisen nicht, dass es Hilfe gab.
       *[weak_grounds] Die Züge sind ungewöhnlich, für sich allein aber ein schwacher Grund, Hilfe zu vermuten.
    }
paper-verdict-absences =
    Über { $games } { $games ->
        [one] Partie
       *[other] Partien
    } hinweg liegen die Züge nach Abwesenheiten näher an denen einer Schach-Engine als die übrigen Züge des Spielers.
paper-verdict-play =
    { $has_lapsed ->
        [true]
            Über { $games } { $games ->
                [one] Partie
               *[other] Partien
            } hinweg lag das Spiel zeitweise näher an dem einer Schach-Engine, als bei einer Wertungszahl von { $rating } üblich ist. Spätere Partien haben es in den gewöhnlichen Bereich zurückgebracht.
       *[false]
            Über { $games } { $games ->
                [one] Partie
               *[other] Partien
            } hinweg liegt das Spiel näher an dem einer Schach-Engine, als bei einer Wertungszahl von { $rating } üblich ist.
    }
paper-verdict-crowd = Stellen Sie sich { $players } Spieler mit ebenso vielen Partien vor und nehmen Sie an, dass { $helped } von ihnen Hilfe haben; das ist nur eine Schätzung.
paper-verdict-crowd-flagged =
    { $verdict ->
        [inquiry] Etwa <b>{ $helped } mit Hilfe</b> würden so stark auffallen wie hier, ebenso bis zu <b>{ $honest } ehrliche Spieler</b>. Die Züge allein können nicht sagen, zu welcher Gruppe dieser Spieler gehört.
       *[weak_grounds] Etwa <b>{ $helped } mit Hilfe</b> würden so stark auffallen wie hier, ebenso etwa <b>{ $honest } ehrliche Spieler</b>. Fast alle, die so auffallen, sind also ehrlich.
    }
paper-verdict-no-odds = Für diese Wertungszahl, dieses Spieltempo und so viele Züge wurden mit diesen Einstellungen keine Fehlerraten gemessen; daher lassen sich keine Wahrscheinlichkeiten angeben.
paper-rates-rest-on = Die Raten stammen aus Turnieren, die aus den Partien von { $players } echten Spielern mit etwa dieser Wertungszahl und in diesem Spieltempo simuliert wurden.
paper-verdict-unusual-limit = Mit einer stark veralteten Wertungszahl oder tiefer Vorbereitung würde ein ehrlicher Spieler häufiger auffallen als angegeben. Die Züge zeigen nicht, dass ein Gerät oder ein Komplize eingesetzt wurde, und keine Entscheidung sollte sich allein auf sie stützen.
paper-verdict-events = Einzeln beurteilt: { $events }. Über viele Turniere hinweg passiert das auch ehrlichen Spielern.
paper-case-title = Fallakte { $number }
paper-for-committee = Vertraulich: für den Ausschuss und die Seite des Spielers
paper-case-heading = Fallakte { $number }: { $name }
paper-case-events =
    { $round ->
        [none] { $events }.
       *[other] { $events }, bis Runde { $round }.
    }
paper-case-fide-id = FIDE-ID { $id }.
paper-case-made = Erstellt und festgeschrieben am { $time }.
paper-case-incomplete =
    <b>Diese Akte ist unvollständig.</b> Sie beruht auf { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }. { $waiting } { $waiting ->
        [one] weiterer Zug des Spielers ist noch nicht analysiert und könnte
       *[other] weitere Züge des Spielers sind noch nicht analysiert und könnten
    } das Ergebnis ändern.
paper-case-figures = Die Werte hinter der ersten Seite
paper-case-level =
    { $level ->
        [none] Zusammengenommen lösen diese Partien keinen Hinweis aus.
       *[other] Diese Partien erreichen die Stufe { $badge } auf der Skala keine, Gelb, Orange, Rot.
    }
paper-case-season-level = Jedes Turnier wurde einzeln beurteilt. Die Stufe beruht auf der turnierübergreifenden Evidenz, die { $evidence } beträgt. Turnierübergreifend beginnt Gelb bei { $amber }, Orange bei { $orange } und Rot bei { $red }.
paper-method-season = Die Stufe dieser Akte beruht allein auf der turnierübergreifenden Evidenz; dort beginnt Gelb bei { $amber }, Orange bei { $orange } und Rot bei { $red }. Die folgenden Schwellen sind die eines einzelnen Turniers und gelten für die Stufe, die jedes Turnier für sich erreicht hat.
paper-case-rests-on = Grundlage der Stufe: { $signals }.
paper-case-peak = Zu einem früheren Zeitpunkt erreichten die Partien { level }.
paper-case-roi =
    Bei { $moves } bewerteten { $moves ->
        [one] Zug
       *[other] Zügen
    } in { $games } { $games ->
        [one] Partie
       *[other] Partien
    } beträgt der ROI { $roi }; 50 ist bei einer Wertungszahl von { $rating } üblich, und 40 bis 60 ist gewöhnlich. Die Begriffe werden im Anhang erklärt.
paper-odds-three-figures = In dieser Akte erscheinen drei Zahlen. Sie beantworten drei verschiedene Fragen, und nur die letzte betrifft die Ehrlichkeit.
paper-odds-evidence = Wie weit neigen die Züge in Richtung Hilfe, wenn unser Modell ehrlichen Spiels exakt ist? Kein Modell ist das; daher bestimmt diese Zahl nur die Stufe und wird nicht als Wahrscheinlichkeit verwendet.
paper-odds-false-alarms =
    Wie viele ehrliche Spieler erreichen { level } innerhalb von { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }? Das ist <i>nicht</i> die Wahrscheinlichkeit, dass dieser Spieler ehrlich ist.
paper-odds-honest = Wie viele von allen, die { level } erreichen, sind ehrlich? Hilfe ist selten, daher machen selbst seltene Fehlalarme einen großen Teil aus.
paper-odds-base-rate = Die letzte Antwort hängt davon ab, wie häufig Hilfe ist, was niemand genau weiß:
paper-odds-limits = Die selteneren ließen sich durch keine Zählung echter Spieler bestätigen. Sie setzen voraus, dass die Wertungszahl ungefähr stimmt, und berücksichtigen nichts, was im Saal gesehen wurde.
paper-case-absences = Die Züge nach Abwesenheiten
paper-case-absences-compared =
    Schiedsrichter haben Abwesenheiten vom Brett notiert, bevor irgendein Wert zu den folgenden Zügen zu sehen war. Die drei Züge nach jeder Abwesenheit wurden mit den übrigen Zügen des Spielers verglichen: { $moves } { $moves ->
        [one] bewerteter Zug
       *[other] bewertete Züge
    } gegenüber { $others }.
paper-case-absences-too-few = Das sind zu wenige für einen Vergleich.
paper-case-absences-z = Der Unterschied beträgt z = { $z }; über null bedeutet, dass die Züge nach einer Abwesenheit denen einer Engine mehr ähneln als die übrigen, und −2 bis 2 ist gewöhnlich.
paper-case-absences-amber =
    { $share ->
        [none] Gelb beginnt bei { $amber }.
       *[other] Gelb beginnt bei { $amber }; diese Schwelle würde bei { $share } ehrlichen Spielern erreicht (simuliert aus { $real } echten Spielern).
    }
paper-case-other-ratings = Falls die Wertungszahl nicht stimmt
paper-case-other-ratings-method = Das Spiel wird an der Wertungszahl gemessen. Hier werden dieselben Züge so beurteilt, als wäre der Spieler schwächer oder stärker als seine Wertungszahl.
paper-case-as-rated = wie gewertet
paper-case-other-ages = Falls das Alter nicht stimmt
paper-case-other-ages-method = Die Wertungszahl eines jungen Spielers hinkt oft nach, und fairwatch berücksichtigt das. Hier werden dieselben Züge so beurteilt, als hätte der Spieler ein anderes Alter gehabt.
paper-column-age = Alter
paper-case-age =
    { $age ->
        [none] unbekannt
       *[other] { $age }
    }
paper-case-own-model = Diese Werte beruhen auf einem Modell, das nicht in diese Version von fairwatch eingebaut ist. Sie und ihre Fehlerraten sind nur so verlässlich wie das Wort dessen, der es erstellt hat.
paper-assumed = Was angenommen wurde
paper-assumed-age =
    { $is_one ->
        [true] Der Spieler wurde nach dem angegebenen Geburtsjahr als { $least } Jahre alt beurteilt.
       *[false] Der Spieler wurde nach dem angegebenen Geburtsjahr als { $least } bis { $most } Jahre alt beurteilt.
    }
paper-assumed-no-age =
    { $is_all ->
        [true] Es war kein Geburtsjahr bekannt; daher galt der Spieler als Jugendlicher oder als Erwachsener, mit Wahrscheinlichkeiten, die von der Wertungszahl abhängen.
       *[false] Bei { $games } der Partien war das Alter nicht bekannt. Für diese galt der Spieler als Jugendlicher oder als Erwachsener, mit Wahrscheinlichkeiten, die von der Wertungszahl abhängen.
    }
paper-assumed-pace =
    { $games ->
        [one] Eine Partie wurde
       *[other] { $games } Partien wurden
    } als { $speed ->
        [blitz] Blitzschach
        [rapid] Schnellschach
       *[classical] klassisches Schach
    } beurteilt, mit { $minutes } Minuten für 60 Züge.
paper-assumed-no-pace =
    { $games ->
        [one] Bei einer Partie war keine Bedenkzeit bekannt; sie wurde
       *[other] Bei { $games } Partien war keine Bedenkzeit bekannt; sie wurden
    } daher als klassisches Schach mit reichlich Zeit beurteilt.
paper-assumed-whole-event =
    { $round ->
        [none] Niemand hat die Partien ausgewählt: Es sind alle, die das Turnier zu diesem Spieler erfasst hat.
       *[other] Die Partien sind alle, die das Turnier zu diesem Spieler bis Runde { $round } erfasst hat. Diese Runde hat gewählt, wer die Akte erstellt hat.
    }
paper-assumed-archive = Die Partien sind alle, die das Archiv des Verbands zu diesem Spieler enthält. Partien, die ihm nie hinzugefügt wurden, fehlen.
paper-assumed-no-field = Die Werte sind nicht danach berichtigt, wie gut die anderen Spieler gespielt haben. Mit deren Partien könnte die Stufe eine andere sein.
paper-assumed-chosen =
    { $said ->
        [none] Wer diese Akte erstellt hat, hat die Partien eingereicht und nicht angegeben, wie sie ausgewählt wurden.
       *[other] Wer diese Akte erstellt hat, hat die Partien eingereicht und sagt zu ihrer Auswahl: „{ $said }“
    }
paper-assumed-chosen-limit = Die Raten in dieser Akte gelten nur, wenn die Partien nicht danach ausgewählt wurden, wie gut sie gespielt waren. Die besten Partien eines ehrlichen Spielers fallen weit häufiger auf.
paper-assumed-rounds =
    { $count ->
        [0] { $event }: Zu jeder Runde bis Runde { $last } liegt hier eine Partie vor.
        [one] { $event }: Von den { $last } erfassten Runden liegt hier zu Runde { $missing } keine Partie vor.
       *[other] { $event }: Von den { $last } erfassten Runden liegt hier zu den Runden { $missing } keine Partie vor.
    }
paper-assumed-round-range = { $from } bis { $to }
paper-assumed-no-rounds = { $event }: Die Runden sind nicht nummeriert; aus dieser Akte kann daher niemand ersehen, ob Partien fehlen.
paper-assumed-model =
    { $is_built_in ->
        [true] Das Modell { $model } ist in fairwatch eingebaut.
       *[false] Das Modell { $model } ist nicht in diese Version von fairwatch eingebaut.
    }
paper-assumed-no-known-cheat = Es wurde keine Partie eines bekannten Betrügers getestet. Wie oft Hilfe erkannt wird, wurde mit Engine-Zügen gemessen, die in echte Partien eingesetzt wurden.
paper-test = Der vollständige Test
paper-test-method = Für jede Stellung sagt das Modell voraus, wie ein Spieler dieser Wertungszahl mit dieser Restzeit wählen würde. z ist der Abstand von dieser Prognose in Standardabweichungen; über null bedeutet besseres Spiel als vorausgesagt, und −2 bis 2 ist gewöhnlich.
paper-test-t1 = Erste Wahl der Engine (T1)
paper-test-ev = Ein damit gleichwertiger Zug (EV)
paper-test-asd = Mittlerer skalierter Verlust je Zug (ASD); weniger ist besser
paper-test-combined = Alle drei kombiniert
paper-test-weighted = Kombiniert, schwere Stellungen zählen mehr
paper-test-fit =
    { $is_exact ->
        [true] Angepasste Sensitivität s = { NUMBER($s, maximumFractionDigits: 4) } und Konsistenz c = { $c }, was in den Referenzstellungen einer Stärke von { $strength } entspricht.
       *[false] Angepasste Sensitivität s = { NUMBER($s, maximumFractionDigits: 4) } und Konsistenz c = { $c } (die nächsten erreichbaren Werte, keine exakte Anpassung), was in den Referenzstellungen einer Stärke von { $strength } entspricht.
    }
paper-test-ipr = Ohne Berücksichtigung der Uhr beträgt die IPR { $ipr }.
paper-test-results =
    Erzielt wurden { $score } Punkte aus { $games } { $games ->
        [one] Partie
       *[other] Partien
    } gegen Gegner mit Wertungszahl; nach der Wertungszahl waren { $expected } zu erwarten. Das ist eine Turnierleistung von { $performance }.
paper-plot-course-caption = Der ROI über alle bisherigen Züge. Das graue Band ist der gewöhnliche Bereich, und senkrechte Linien trennen die Partien. Auch die hier nicht gezeigte Zug-für-Zug-Evidenz kann eine Stufe ergeben.
paper-case-opinion = Zweitmeinung: { $agreement }
paper-case-opinion-model =
    { $is_first ->
        [true] Erste: { $model }
       *[false] Zweite: { $model }
    }
paper-case-opinion-limit = Eine zweite Analyse, tiefer oder mit einer anderen Engine, hat dieselben Züge betrachtet. Sie überprüft die erste und ist niemals unabhängige Evidenz. Sie wird so wiedergegeben, wie der Monitor sie gemeldet hat; beim Überprüfen dieser Akte wird sie nicht neu berechnet.
paper-case-periods = Die strittigen Partien neben den übrigen
paper-case-period =
    { $period ->
        [earlier_play] Früheres Spiel
        [disputed] Strittig
       *[later_or_undated] Später oder undatiert
    }
paper-case-periods-limit = Ein Zeitraum, der ausgewählt wurde, weil er ungewöhnlich aussah, wird auch hier ungewöhnlich aussehen. Die Wahrscheinlichkeiten oben gelten für alle Partien zusammen.
paper-case-by-event = Turnier für Turnier
paper-case-combined = Zusammen
paper-favour = Was für den Spieler spricht
paper-favour-ordinary-roi = Der ROI beträgt { $roi } und liegt damit nicht über dem gewöhnlichen Bereich.
paper-favour-human-pattern = Das Muster der Züge passt besser zu einem Spiel ohne Hilfe als zu einem Spiel mit Hilfe ({ $evidence }).
paper-favour-ordinary-z = Der vollständige Test, der berücksichtigt, wie leicht die Stellungen waren, ergibt z = { $z }; das liegt nicht über dem gewöhnlichen Bereich.
paper-favour-within-margin = Das Intervall der IPR reicht bis { $ipr_low } hinab; die Züge zeigen also keine Stärke über der Wertungszahl.
paper-favour-higher-rating = Ist der Spieler { $offset } Punkte stärker als seine Wertungszahl, lösen diese Partien keinen Hinweis aus.
paper-favour-junior = Der Spieler ist etwa { $age } Jahre alt, und junge Spieler sind oft weit stärker als ihre Wertungszahl.
paper-favour-national-rating = Der Spieler hat keine FIDE-Wertungszahl und wurde nach einer nationalen beurteilt{ $scale ->
        [national] {""}
       *[other] {" "}({ ui-rating-scale })
    }. Die Werte berücksichtigen eine zusätzliche Unsicherheit von { $doubt } Wertungspunkten; das ist eine Annahme. Die Fehlerraten wurden an Spielern mit FIDE-Wertungszahl gemessen.
paper-favour-few-moves =
    Es gibt { $moves ->
        [one] nur { $moves } bewerteten Zug
       *[other] nur { $moves } bewertete Züge
    }, und kurze Phasen guter Form sind häufig.
paper-favour-one-game = Ohne die beste Partie (Nummer { $game }) lösen die Partien keinen Hinweis aus, und der ROI beträgt { $roi }.
paper-favour-ordinary-games =
    In { $games } von { $of } { $of ->
        [one] Partie
       *[other] Partien
    } war das Spiel nicht besser, als für die Wertungszahl üblich ist.
paper-favour-mistakes =
    Der Spieler machte { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    } mit einem Verlust von mindestens einer Bauerneinheit; der schlechteste war { $worst } in Partie { $game }.
paper-favour-human-timing = Der Spieler dachte länger nach, wo es mehr plausible Züge gab, wie es Spieler ohne Hilfe tun (Korrelation { $correlation }).
paper-favour-second-opinion = Die Zweitmeinung löst keinen Hinweis aus.
paper-favour-unseen = Statistik erkennt weder Vorbereitung über die bekannte Theorie hinaus noch echte Fortschritte noch einen Gegner, der die Partie leicht gemacht hat. Jedes davon erhöht die Werte auf ehrliche Weise.
paper-games = Alle berücksichtigten Partien
paper-games-against =
    { $color ->
        [white] Weiß gegen { $opponent }
       *[black] Schwarz gegen { $opponent }
    }
paper-games-disputed = strittig
paper-games-outcome =
    { $outcome ->
        [won] Sieg
        [lost] Niederlage
        [drew] Remis
       *[none] –
    }
paper-games-listed = laut Liste { $rating }
paper-games-omitted =
    { $why ->
        [it_is_outside_the_rounds_asked_for] Die ganze Partie: Sie liegt außerhalb der gewünschten Runden.
        [no_moves_are_on_record] Die ganze Partie: Es sind keine Züge erfasst.
        [it_has_not_ended] Die ganze Partie: Sie ist nicht beendet.
       *[it_cannot_be_scored] Die ganze Partie: Sie lässt sich nicht bewerten.
    }
paper-left-out =
    { $why ->
        [game_not_scored] Partie nicht bewertet
        [before_move_9] vor Zug 9
        [after_move_60] nach Zug 60
        [opening_theory] Eröffnungstheorie
        [repetition] Wiederholung
        [only_legal_move] einziger regelgemäßer Zug
        [one_side_far_ahead] eine Seite weit vorn
        [analysis_does_not_fit_the_position] Analyse passt nicht zur Stellung
        [analysis_missing] Analyse fehlt
        [excluded_by_an_arbiter] vom Schiedsrichter ausgeschlossen
       *[other] { $why }
    }
paper-games-limit = Eine Partie ist zu kurz, um sie für sich allein zu beurteilen. Jeder Zug steht mit seinen Werten oder dem Grund, warum er nicht zählt, in <code>games.pgn</code> und <code>moves.csv</code>.
paper-moves = Die Züge mit dem größten Gewicht, in beide Richtungen
paper-moves-same = derselbe
paper-moves-limit = Jeder Spieler hat Züge an beiden Enden einer solchen Liste. Kein einzelner Zug zeigt irgendetwas.
paper-moves-after-absence = † kennzeichnet einen Zug nach einer notierten Abwesenheit.
paper-case-alerts = Die Hinweise, wie sie ausgegeben wurden
paper-case-alert = Hinweis { $id }
paper-case-no-alert =
    { $was_live ->
        [true] Zu diesem Spieler wurde kein Hinweis ausgegeben.
       *[false] Diese Partien wurden nachträglich gesichtet; es gab daher keine Live-Hinweise.
    }
paper-case-alerts-limit = Das sind die Werte des jeweiligen Augenblicks. Spätere Züge und Korrekturen ändern sie.
paper-case-log = Korrekturen und Beobachtungen der Schiedsrichter
paper-case-no-log = Zu diesem Spieler wurden keine erfasst.
paper-method = Anhang A: Die Methode
paper-method-engine = Engine
paper-method-engine-used = { $engine }, mit einem Thread und für jede Stellung geleertem Hash
paper-method-depth = Tiefe und Varianten
paper-method-depth-used =
    { $judge ->
        [thorough] Jeder regelgemäße Zug bis Tiefe 6, die besten sechs bis Tiefe 8 und eine Variante bis Tiefe 13; dann eine Variante bis Tiefe 18, die die Wahl der Engine ergibt
       *[fast] Jeder regelgemäße Zug bis Tiefe 6, die besten sechs bis Tiefe 8 und eine Variante bis Tiefe 13, die die Wahl der Engine ergibt
    }
paper-method-hash = Hash
paper-method-hash-used =
    { $judge ->
        [thorough] { $standard } MB und { $deep } MB für Tiefe 18
       *[fast] { $standard } MB
    }
paper-method-moves = Gezählte Züge
paper-method-moves-used =
    { $moves }, aus den Zügen 9 bis 60 von { $games } { $games ->
        [one] Partie
       *[other] Partien
    }
paper-method-program = Programm und Modell
paper-method-program-used = fairwatch { $version }, { $model }
paper-method-not-regan = <b>Das z in dieser Akte ist nicht das von Professor Regan.</b> Die FIDE erkennt nur seine Methode an, und deren Schwellen für z, zum Beispiel 2,5 und 5,0, gelten für keinen Wert in dieser Akte.
paper-case-checking = Diese Akte überprüfen
paper-case-how-to-check = Dieser Ordner enthält die Partien, die Analyse der Engine und das Modell. Wer fairwatch hat, kann <code>fairwatch verify ORDNER</code> ausführen; dazu ist weder eine Engine noch sonst etwas nötig. Der Befehl prüft, dass keine Datei verändert wurde, berechnet die Werte neu und gibt das Siegel des Ordners aus, das mit dem beim Erstellen der Akte notierten zu vergleichen ist. Werte anderer Spieler sind nicht enthalten.
paper-case-exhibits = Anhang B: Anlagen
paper-case-statement = Anhang C: Die Stellungnahme des Spielers
paper-case-decision = Anhang D: Die Entscheidung und ihre Gründe

## Papers: the headings of columns

paper-column-time = Zeit
paper-column-round = Runde
paper-column-change = Änderung
paper-column-level = Stufe
paper-column-resting-on = Grundlage
paper-column-moves = Züge
paper-column-roi = ROI
paper-column-evidence = Evidenz
paper-column-entry = Eintrag
paper-column-who = Wer
paper-column-done = Was getan wurde
paper-column-reason = Grund oder Notiz
paper-column-player = Spieler
paper-column-outcome = Ergebnis
paper-column-by = Von
paper-column-witness = Zeuge
paper-column-remark = Bemerkung
paper-column-why = Warum
paper-column-level-or-above = Stufe oder höher
paper-column-players-now = Spieler jetzt
paper-column-at-any-time = Irgendwann
paper-column-expected-honest = Irgendwann zu erwarten, wenn alle ehrlich sind
paper-column-teams = Mannschaften mit ihren Punkten aus den übertragenen Partien
paper-column-boards = Bretter
paper-column-flagged = Markiert
paper-column-rating = Wertung
paper-column-games = Partien
paper-column-points = Punkte
paper-column-expected = Erwartet
paper-column-performance = Leistung
paper-column-game = Partie
paper-column-problem = Was nicht stimmt
paper-column-scored-moves = Bewertete Züge
paper-column-round-roi = ROI dieser Runde
paper-column-ipr = IPR
paper-column-section = Gruppe
paper-column-board = Brett
paper-column-checked-by = Kontrolliert von, Bemerkungen
paper-column-white = Weiß
paper-column-s = s
paper-column-black = Schwarz
paper-column-complaint = Beschwerde
paper-column-answered = Beantwortet
paper-column-question = Frage
paper-column-answer = Antwort
paper-column-share-helped = Beträgt der Anteil der Spieler mit Hilfe
paper-column-share-honest = so beträgt der Anteil der Ehrlichen unter denen auf { level } oder höher
paper-column-z = z
paper-column-measure = Maß
paper-column-played = Gespielt
paper-column-projected = Prognose
paper-column-model = Modell
paper-column-first-choice = Erste Wahl
paper-column-highest-level = Höchste Stufe
paper-column-result = Ergebnis
paper-column-moves-played = Gespielte Züge
paper-column-scored = Bewertet
paper-column-left-out = Ausgelassene Züge (Anzahl)
paper-column-move = Zug
paper-column-engines-choice = Wahl der Engine
paper-column-loss = Verlust in Bauern
paper-column-chance = Chance, dass ein Spieler dieser Wertung ihn spielt
paper-column-others-play = Was die Übrigen spielen
paper-column-seconds = Denkzeit in s

## Papers: figures

paper-fixed-0 = { NUMBER($value, maximumFractionDigits: 0) }
paper-fixed-1 = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
paper-fixed-2 = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
paper-fixed-3 = { NUMBER($value, minimumFractionDigits: 3, maximumFractionDigits: 3) }
paper-roughly = { NUMBER($value, useGrouping: "true") }
paper-percent = { $percent } %
paper-percent-under = unter { $percent } %
paper-percent-over = über { $percent } %
paper-one-in = etwa 1 von { NUMBER($count, useGrouping: "true") }
paper-one-in-a-million = weniger als 1 von einer Million
paper-in-a-hundred = etwa { $count } von 100
paper-under = unter { $value }
paper-not-measured = nicht gemessen
paper-local-time = { DATE($at) } { TIME($at) } { $zone }
paper-refusal-title = Diese Seite lässt sich nicht anzeigen
paper-refusal-cause = Der Monitor meldet: { $cause }.
paper-refusal-back = Zurück zum Dashboard
paper-column-forwarded = Weitergeleitet
paper-day = { DATE($day) }

## Papers: plots

paper-plot-field = Der ROI der Spieler im Vergleich zur Normalverteilung
paper-plot-players = Spieler
paper-plot-strengths = IPR im Vergleich zur Wertungszahl
paper-plot-ipr = IPR, zeitbereinigt
paper-plot-course = ROI nach jedem bewerteten Zug
paper-plot-roi-so-far = ROI bisher

## Papers: what the program chooses to say. This is plain text, without markup.

paper-column-period = Zeitraum
paper-column-event = Turnier
paper-verdict-event = { $name } erreichte { level }
paper-field-correction =
    { $is_above ->
        [true] Das übrige Feld spielte über dem Modell; daher wurde der ROI um { paper-fixed-1 } gesenkt und mit ihm das kombinierte z.
       *[false] Das übrige Feld spielte unter dem Modell; daher wurde der ROI um { paper-fixed-1 } erhöht und mit ihm das kombinierte z.
    }
paper-change =
    { $is_above ->
        [true] Die strittigen Züge legen eine Stärke nahe, die { $points } ± { $margin } Punkte über der der früheren liegt.
       *[false] Die strittigen Züge legen eine Stärke nahe, die { $points } ± { $margin } Punkte unter der der früheren liegt.
    }
paper-change-stronger = Das ist mehr als die Fehlerspanne; echte Fortschritte würden sich genauso zeigen.
paper-change-within-margin = Das liegt innerhalb der Fehlerspanne und zeigt daher keine Veränderung.
paper-change-weaker = Das strittige Spiel ist das schwächere.
paper-change-unknown = Es gibt nicht sowohl im strittigen Zeitraum als auch davor bewertete Züge; beides lässt sich daher nicht vergleichen.
paper-move-not-scored = Nicht bewertet: { paper-left-out }.
paper-move-engines-choice = Die Wahl der Engine.
paper-move-loss = Die Engine bevorzugt { $best }; Verlust { paper-fixed-2 }.
paper-move-chance =
    { $is_positive ->
        [true] Wahrscheinlichkeit bei dieser Wertungszahl { $percent } %; log10 der Evidenz +{ paper-fixed-2 }.
       *[false] Wahrscheinlichkeit bei dieser Wertungszahl { $percent } %; log10 der Evidenz { paper-fixed-2 }.
    }
paper-game-against =
    { $round ->
        [none] Gegen { $opponent }
       *[other] Runde { $round }, gegen { $opponent }
    }
paper-game-gone = Eine nicht mehr vorhandene Partie
paper-player-gone = Ein nicht mehr gemeldeter Spieler
paper-gap-unfinished = sie ist nicht beendet und wird daher nicht gezählt
paper-gap-pending = noch nicht analysierte Züge: { $moves }
paper-gap-excluded = vom Schiedsrichter ausgeschlossene Züge: { $moves }
paper-archive-note =
    Das vertrauliche Archiv eines abgeschlossenen Turniers. Sein Siegel ist der SHA-256-Wert dieser ZIP-Datei
    und steht im unterschriebenen Abschlussbericht. Zum Öffnen starten Sie fairwatch mit einem neuen Datenordner
    und wählen diese Datei unter „Einrichtung“. Sie enthält kein Token, keinen Schlüssel und keinen Link.

## Papers: the list of documents

paper-document-event = Das ganze Turnier
paper-document-closing = Abschlussbericht, zur Unterschrift
paper-document-organiser = Für den Veranstalter, ohne Namen
paper-document-archive = Versiegeltes Archiv
paper-document-format =
    { $extension ->
        [csv] CSV
        [pgn] PGN
        [json] JSON
        [zip] ZIP
       *[html] Öffnen
    }

## Papers: why one cannot be made

paper-not-translated = dieses Dokument wurde ohne Übersetzung in die Sprache „{ $name }“ versiegelt
paper-cannot-create = der Ordner { $path } lässt sich nicht anlegen
paper-cannot-write = { $path } lässt sich nicht schreiben
paper-open-elsewhere = { $path } lässt sich nicht ersetzen. Ist die Datei in einem anderen Programm geöffnet, etwa einer Tabellenkalkulation, schließen Sie sie dort
paper-cannot-read = { $path } lässt sich nicht lesen
paper-cannot-fill = { $template } lässt sich nicht ausfüllen
paper-exists = { $path } existiert bereits
paper-no-such-player = diesen Spieler gibt es nicht
paper-nothing-analysed = es wurde noch keine Partie analysiert
paper-too-many-games = eine Fallakte fasst höchstens { $most } Partien
paper-nothing-disputed = keine Partie des Spielers liegt im strittigen Zeitraum; seine Turniere sind { $events }
paper-no-disputed-round =
    { $to ->
        [none] der Spieler hat ab Runde { $from } keine Partie
       *[other] der Spieler hat in den Runden { $from } bis { $to } keine Partie
    }
paper-rounds-reversed = die erste strittige Runde, { $from }, liegt nach der letzten Runde der Akte, { $to }
paper-days-reversed = der strittige Zeitraum endet, bevor er beginnt
paper-no-game-ended = noch keine Partie dieses Berichts ist beendet
paper-handed-over = dieses Turnier wurde bereits übergeben. Für ein neues Paket machen Sie das im Protokoll rückgängig
paper-folder-in-use = dieser Datenordner hat ein eigenes Turnier. Starten Sie fairwatch mit einem neuen Ordner
paper-bundle-too-large = ein Paket hat höchstens { $most } GiB

## Notices to people. They are plain text, and each line of a message is a line of the notice.

notice-player = Spieler { $id }
notice-place =
    { $parts ->
        [srb] Gruppe { $section }, Runde { $round }, Brett { $board }
        [sr] Gruppe { $section }, Runde { $round }
        [sb] Gruppe { $section }, Brett { $board }
        [rb] Runde { $round }, Brett { $board }
        [s] Gruppe { $section }
        [r] Runde { $round }
       *[b] Brett { $board }
    }
notice-law-game = { $white } – { $black }
notice-law = { $text }. Artikel { $article }.
notice-law-delay =
    { $minutes ->
        [one] Die Übertragung liegt { $minutes } Minute hinter dem Saal und ist keine Grundlage für eine Entscheidung.
       *[other] Die Übertragung liegt { $minutes } Minuten hinter dem Saal und ist keine Grundlage für eine Entscheidung.
    }
notice-event = Turnier: { $event }
notice-caution = Vorsicht: { $caution }.
notice-alert-new = Neuer Hinweis, Stufe { level }: { $player }
notice-alert-up = Von { $before } auf { level } gestiegen: { $player }
notice-alert-down = Von { $before } auf { level } gesunken: { $player }
notice-alert-figures =
    { $value ->
        [none]
            { $moves } { $moves ->
                [one] bewerteter Zug
               *[other] bewertete Züge
            }.
       *[other]
            ROI { paper-fixed-1 } bei { $moves } bewerteten { $moves ->
                [one] Zug
               *[other] Zügen
            }; 50 ist für die Wertungszahl üblich.
    }
notice-alert-not-roi = { notice-alert-figures } Grundlage der Stufe: { $signals }, nicht der ROI.
notice-alert-advice = Das ist ein Grund, diskret zu beobachten, und kein Beweis für irgendetwas.
notice-alert-reference = Hinweis { $id }, Änderung { $sequence }
notice-cleared-title = Aufgehoben (zuvor { level }): { $player }
notice-cleared = Die Werte liegen wieder im gewöhnlichen Bereich.
notice-retracted-title = Zurückgezogen (zuvor { level }): { $player }
notice-retracted = Eine Korrektur hat die Ursache beseitigt. Lassen Sie diesen Hinweis unbeachtet.
notice-feed-dead-title = Feed ausgefallen: { $source }
notice-feed-silent = Es kommen keine Daten an
notice-feed-dead =
    { $reason }.
    Seine Partien werden nicht gesichtet.
notice-feed-back-title = Feed läuft wieder: { $source }
notice-feed-back = Seine Partien werden wieder gesichtet.
notice-store-failed-title = fairwatch kann nicht speichern: Hinweise pausieren
notice-store-failed =
    { $reason }.
    Solange das so ist, wird kein Hinweis gesendet.
notice-store-back-title = fairwatch kann wieder speichern
notice-store-back = Hinweise werden wieder gesendet, auch die aus der Pause.
notice-round-title = Runde { $round } ist beendet
notice-counts = Partien: { $games }. Offene Hinweise: { $alerts }.
notice-game-title = Partie beendet: { $player }
notice-game =
    { $level ->
        [none] Dieser Spieler steht auf der Beobachtungsliste.
       *[other] Dieser Spieler steht auf { level }.
    }
notice-scan-title = Kontrolle bei { $player }: { paper-scan-outcome }
notice-scan = Erfasst von { $who }. Gehen Sie jetzt dorthin.
notice-season = Die Saison
notice-listed-title = { $player } ist für die Saison gelistet: { level }
notice-listed =
    Das beruht auf { $moves } bewerteten Zügen in { $events ->
        [one] einem Turnier
       *[other] { $events } Turnieren
    }. Es ist ein Grund hinzusehen und beweist nichts.
notice-backlog-title = Frühere Partien wurden gesichtet
notice-backlog-player =
    { $level ->
        [none] Nicht mehr markiert: { $player }
       *[other] Auf { level }: { $player }
    }
notice-backlog-more = Und { $count } mehr im Dashboard.
notice-report-title =
    { $is_rewritten ->
        [true]
            Bericht nach einer Korrektur neu erstellt: { $count ->
                [one] Runde
               *[other] Runden
            } { $rounds }
       *[false]
            Bericht fertig: { $count ->
                [one] Runde
               *[other] Runden
            } { $rounds }
    }
notice-report = Im Datenordner: { $path }
notice-test-title = Testnachricht von fairwatch
notice-test = Dieser Empfänger funktioniert. Es ist nichts zu tun.

## Notices: why a receiver did not take one

notice-no-answer = keine Antwort innerhalb von { $seconds } s
notice-cannot-connect = keine Verbindung möglich: { $cause }
notice-request-failed = die Anfrage ist fehlgeschlagen: { $cause }
notice-refused =
    { $detail ->
        [none] HTTP { $status }
       *[other] HTTP { $status }: { $detail }
    }
notice-bad-address = `{ $key }` muss eine Adresse sein, die mit https:// oder http:// beginnt
notice-bad-topic = das Thema, am Ende von `url` oder in `topic`, muss aus 1 bis 64 Buchstaben, Ziffern, - oder _ bestehen
notice-foreign-key = für diese Art von Empfänger gibt es kein `{ $key }`
notice-receiver-numbered = Empfänger { $number } ({ $kind })
notice-receiver-twice = { $receiver }: Ein früherer Empfänger hat denselben Namen oder dasselbe Ziel; geben Sie jedem einen eigenen Namen (`name`)
notice-bot-no-token = geben Sie das Token des Bots an
notice-bot-unknown = Telegram kennt keinen Bot mit diesem Token. Kopieren Sie es erneut aus der Nachricht von @BotFather
notice-bot-unnamed = Telegram hat den Namen des Bots nicht genannt
notice-bot-not-started = mit diesem Code hat noch niemand „Starten“ gedrückt. Scannen Sie ihn, drücken Sie in Telegram „Starten“ und versuchen Sie es erneut
notice-outbox-failed = der Postausgang: { $cause }

## Before the dashboard starts

ui-needs-script = Das Dashboard braucht JavaScript.
ui-sign-in = Anmelden
ui-sign-in-heading = Bei fairwatch anmelden
ui-sign-in-note = Dieses Dashboard ist vertraulich. Öffnen Sie Ihren Anmeldelink, scannen Sie Ihren QR-Code oder fügen Sie Ihr Token ein.
ui-sign-in-token = Token oder Link
ui-sign-in-metrics-token = Dieses Token gilt nur für Metriken.
ui-sign-in-unknown-token = Dieses Token ist hier nicht bekannt. Bitten Sie um einen neuen Anmeldelink.

## Numbers, times and places

ui-date-locale = { "de-DE" }
ui-seconds = { $count } s
ui-minutes = { $count } min
ui-hours = { $count } h
ui-moment = { $day }, { $time }
ui-section-named = Gruppe { $section }
ui-round-numbered = Runde { $round }
ui-board-numbered = Brett { $board }

## What surrounds every page

ui-pages = Seiten
    .events = Turniere
    .hall = Saal
    .boards = Bretter
    .scans = Kontrollen
    .complaints = Beschwerden
    .reports = Berichte
    .season = Saison
    .health = Zustand
    .log = Protokoll
    .setup = Einrichtung
    .players = Spieler
    .games = Partie
    .scoresheets = Formulare
ui-connection = Verbunden
    .lost = Nicht verbunden
    .connecting = Verbinde…
    .no-event = Kein Turnier läuft
    .impaired = Bitte prüfen
    .closed = Abgeschlossen
    .idle = Keine Partie läuft
ui-footer = Ein Screening, kein Beweis. Vertraulich: Spieler und Zuschauer dürfen es nicht sehen.
ui-language = Sprache
ui-language-note = Die Übersetzungen stammen von einem Sprachmodell. Maßgeblich ist der englische Text.
ui-sign-out = Abmelden
ui-signed-in = Angemeldet als { $name }, { $role }.
ui-role = Rolle
    .steward = Aufsicht
    .viewer = Leser
    .arbiter = Schiedsrichter
    .officer = Beauftragter
    .metrics = Metriken
ui-boards =
    { $boards ->
        [one] { $boards } Brett
       *[other] { NUMBER($boards, useGrouping: "true") } Bretter
    }
ui-last-move-at = Letzter Zug { $at }
ui-banner-scans =
    { $scans ->
        [one] { $scans } Kontrolle verweigert oder mit Gerätefund ›
       *[other] { NUMBER($scans, useGrouping: "true") } Kontrollen verweigert oder mit Gerätefund ›
    }
ui-banner-alerts =
    { $alerts ->
        [one] { $alerts } Hinweis zu quittieren ›
       *[other] { NUMBER($alerts, useGrouping: "true") } Hinweise zu quittieren ›
    }
ui-banner-lost = Keine Verbindung zum Monitor.
    .note =
        { $since ->
            [none] Neuer Versuch…
           *[other] Sie sehen den Stand von { $since }, und es können Hinweise fehlen. Neuer Versuch…
        }
ui-sentence = { $text }.
ui-banner-warnings = { $check } { $titles } ›
ui-banner-check = Prüfen:
ui-sound = Ton und Vibration bei Neuem
ui-sound-limit = Diese Seite kann in der Tasche nicht klingeln: Ein Handy gibt nur Ton, solange es die Seite anzeigt. Richten Sie dafür { $services } ein.
ui-sound-services = ntfy oder Telegram
ui-sound-limit-ask = Diese Seite kann in der Tasche nicht klingeln: Ein Handy gibt nur Ton, solange es die Seite anzeigt. Bitten Sie dafür einen Schiedsrichter, ntfy oder Telegram einzurichten.
ui-offer-reload = Seite neu laden
    .note = Es dauert schon über eine Minute. Läuft der Monitor, will der Browser vielleicht, dass seine Warnung zum Zertifikat erneut akzeptiert wird.
ui-page-lost = Diese Seite ist nicht angekommen
    .note = Laden Sie sie neu, sobald der Monitor wieder da ist.
ui-no-answer = Der Monitor hat nicht geantwortet.
ui-bad-answer = Der Monitor hat mit Status { $status } geantwortet.
ui-nothing-to-show = Nichts anzuzeigen
    .note = { $failure }
ui-back-to-hall = Zurück zum Saal

## The wall of boards, and the Laws

ui-wall = Bretter
    .note =
        { $all ->
            [one] { $shown } von { $all } Brett.
           *[other] { $shown } von { $all } Brettern.
        } { $called ->
            [0] Keines braucht einen Schiedsrichter.
            [one] { $called } braucht einen Schiedsrichter.
           *[other] { $called } brauchen einen Schiedsrichter.
        }
ui-wall-empty = An diesen Brettern läuft keine Partie.
ui-full-screen = Vollbild
ui-own-boards = Meine Bretter
    .example = 1-20, 35
ui-own-boards-unread = Geben Sie Nummern und Bereiche an, etwa 1-20, 35. Bis dahin werden alle Bretter gezeigt.
ui-banner-calls =
    { $boards ->
        [one] { $boards } Brett braucht einen Schiedsrichter.
       *[other] { $boards } Bretter brauchen einen Schiedsrichter.
    }
ui-article = Artikel { $article }
ui-ruling = Abhaken
    .done = Abgehakt
    .upheld = Antrag anerkannt
    .rejected = Antrag abgelehnt
ui-lag-none = Der Feed nennt keine Verzögerung, aber eine öffentliche Übertragung hat oft eine. Vergleichen Sie mit dem Brett, bevor Sie entscheiden.
ui-lag-delayed = Die Übertragung liegt { $delay } hinter dem Saal und ist keine Grundlage für eine Entscheidung.
ui-lag-stopped = Ein Feed steht still; an seinen Brettern kann inzwischen weitergespielt worden sein.
ui-lag-short = Der Feed liegt hinter dem Saal.
ui-two-players = { $white } – { $black }

## Levels and alerts

ui-advice =
    .amber = Diskret beobachten
    .orange = Genau beobachten
    .red = Hauptschiedsrichter informieren
ui-basis =
    .enough = Kein Hinweis
    .few_moves = Zu wenige Züge
    .awaits_analysis = Analyse steht aus
    .unrated = Keine Wertung
    .not_seen = Keine Partie gesehen
ui-check-rating = Wertung prüfen
ui-coverage-part =
    { $rounds ->
        [one] { $games } von { $rounds } Partie
       *[other] { $games } von { NUMBER($rounds, useGrouping: "true") } Partien
    }, { $moves ->
        [one] { $moves } Zug
       *[other] { NUMBER($moves, useGrouping: "true") } Züge
    }
ui-coverage =
    { $games ->
        [one] { $games } Partie
       *[other] { NUMBER($games, useGrouping: "true") } Partien
    }, { $moves ->
        [one] { $moves } Zug
       *[other] { NUMBER($moves, useGrouping: "true") } Züge
    }
ui-how-often = In einem solchen Feld erreicht etwa 1 von { $players } ehrlichen Spielern während eines Turniers { level } (simuliert aus { $real } echten Spielern).
ui-how-often-such = Etwa 1 von { $players } ehrlichen Spielern mit dieser Wertungszahl und diesem Spieltempo erreicht innerhalb so vieler Züge { level } (simuliert aus { $real } echten Spielern).
ui-how-often-unknown = Auch ehrliche Spieler können diese Stufe erreichen.
ui-plays-like = Spielt wie jemand mit { $rating }; prüfen Sie die Wertungszahl.
ui-caution = Vorsicht: { $notice }.
ui-last-seen = Zuletzt in Runde { $round } gesehen
ui-against =
    { $colour ->
        [white] Weiß gegen { $opponent }
       *[black] Schwarz gegen { $opponent }
    } · Zug { $move }
ui-due-against =
    { $colour ->
        [white] Weiß gegen { $opponent }
       *[black] Schwarz gegen { $opponent }
    } · nicht begonnen
ui-reason-in-short =
    { $trigger ->
        [absences] Züge nach Abwesenheiten fallen auf.
       *[other] Das Spiel fällt für die Wertungszahl auf.
    }
ui-not-at-board = An keinem Live-Brett
ui-board = Brett
ui-playing = Spielt
ui-now = jetzt
ui-time-left = noch { $clock }
ui-acknowledged =
    { $reason ->
        [none] ✓ Quittiert von { $by }, { $at }
       *[other] ✓ Quittiert von { $by }, { $at }: { $reason }
    }
ui-alert-since = Seit { $at }
ui-acknowledge = Quittieren
ui-add-note = Neue Notiz

## The hall

ui-incidents = Kontrollen, die den Beauftragten brauchen
ui-hall-lost = Keine Beobachtung
    .note = Diese Seite hat die Verbindung zum Monitor verloren.
ui-hall-alerts =
    { $alerts ->
        [one] { $alerts } Spieler zu beobachten
       *[other] { NUMBER($alerts, useGrouping: "true") } Spieler zu beobachten
    }
    .note =
        { $players ->
            [one] Bisher beurteilbar: { $judged } von { $players } Spieler.
           *[other] Bisher beurteilbar: { $judged } von { NUMBER($players, useGrouping: "true") } Spielern.
        }
ui-hall-impaired = Keine Aussage möglich
    .note = Der Monitor verfolgt nicht das ganze Spielgeschehen. Siehe „Zustand“.
ui-hall-waiting = Warten auf Partien
    .note = Noch ist kein Zug angekommen.
ui-hall-too-early = Zu früh für eine Aussage
    .note =
        { $moves ->
            [one] Kein Spieler mit Wertungszahl hat den nötigen { $moves } bewerteten Zug.
           *[other] Kein Spieler mit Wertungszahl hat die nötigen { NUMBER($moves, useGrouping: "true") } bewerteten Züge.
        }
ui-hall-calm = Keine Hinweise
    .note = { ui-hall-alerts.note }
ui-some-player = Ein Spieler
ui-note-what-was-done = Maßnahme notieren
ui-field = Das Feld
    .note = Der ROI vergleicht das Spiel mit der Wertungszahl: 50 ist typisch. Ehrliche Spieler folgen der Kurve.
ui-nobody-judged = Noch lässt sich niemand beurteilen.
ui-field-lines = Die Linien gelten nur für den ROI. Auch andere Tests können eine Stufe auslösen; ein farbiger Balken kann daher links von seiner Linie stehen.
ui-expected-ambers =
    { $ambers ->
        [one] In einem solchen Feld aus lauter ehrlichen Spielern hätte es bis jetzt etwa { $ambers }-mal Gelb gegeben.
       *[other] In einem solchen Feld aus lauter ehrlichen Spielern hätte es bis jetzt etwa { NUMBER($ambers, useGrouping: "true") }-mal Gelb gegeben.
    }
ui-chance-of-amber = In etwa 1 von { $fields } solchen Feldern aus lauter ehrlichen Spielern hätte es bis jetzt ein Gelb gegeben.
ui-key = Was die Stufen bedeuten
    .few_moves =
        { $moves ->
            [one] Unter { $moves } bewerteten Zug: Es lässt sich weder das eine noch das andere sagen.
           *[other] Unter { NUMBER($moves, useGrouping: "true") } bewerteten Zügen: Es lässt sich weder das eine noch das andere sagen.
        }
    .enough = Im Rahmen dessen, was ehrliche Spieler dieser Wertungszahl zeigen.
ui-cleared-alert = { $player }: durch späteres Spiel aufgehoben, { $at }
ui-earlier-alerts = Frühere Hinweise
ui-field-plot =
    { $players ->
        [one] ROI von { $players } Spieler im Vergleich zur Normalverteilung
       *[other] ROI von { NUMBER($players, useGrouping: "true") } Spielern im Vergleich zur Normalverteilung
    }
ui-matches = Wettkämpfe: { $count }
ui-boards-in-play =
    { $boards ->
        [one] { $boards } Brett im Spiel
       *[other] { NUMBER($boards, useGrouping: "true") } Bretter im Spiel
    }
ui-search = Spieler suchen
    .placeholder = Name, Team, Brett oder FIDE-ID
    .board = Brett
ui-filter-section = Filter: Gruppe
    .all = Alle Gruppen
ui-filter-team = Filter: Team
    .all = Alle Teams
ui-filter-show = Filter: Anzeige
    .all = Alle
    .playing = Spielt gerade
    .watched = Beobachtet
    .unrated = Keine Wertung
ui-order = Reihenfolge
    .all = Nach Priorität
    .roi = Nach ROI
    .rating = Nach Wertung
    .name = Nach Name
    .board = Nach Brett
ui-player = Spieler
ui-status = Status
ui-trend = Verlauf
ui-rating = Wertung
ui-rating-at-floor = { $rating } (Minimum)
ui-rating-scale =
    { $scale ->
        [dwz] DWZ
        [ecf] ECF
        [us_chess] US Chess
       *[national] national
    }
ui-rating-listed =
    { $scale ->
        [none] { $rating }
       *[other] { $rating } ({ ui-rating-scale })
    }
ui-rating-used =
    { $scale ->
        [none] { $rating }
        [national] { $rating } (aus nationaler Wertung)
       *[other] { $rating } (aus { ui-rating-scale })
    }
ui-national-rating-note = Dieser Spieler hat keine FIDE-Wertungszahl. Eine nationale ersetzt sie mit größerer Unsicherheit; für einen Hinweis braucht es daher stärkeres Spiel.
ui-ipr = IPR
ui-adjusted-ipr = IPR, zeitbereinigt
ui-adjusted-ipr-short = ber.
ui-seen = Gesehen
ui-place = Jetzt
ui-players-found =
    { $players ->
        [one] { $found } von { $players } Spieler
       *[other] { $found } von { NUMBER($players, useGrouping: "true") } Spielern
    }
ui-players =
    { $players ->
        [one] { $players } Spieler
       *[other] { NUMBER($players, useGrouping: "true") } Spieler
    }
ui-no-player = Kein Spieler anzuzeigen.
ui-show-more = Mehr zeigen
ui-trend-description = ROI von { $first } auf { $last }

## An arbiter's actions

ui-choose-player = Spieler wählen
ui-when = Wann
    .note = Leer bedeutet: gerade eben.
ui-cancel = Abbrechen
ui-understood = Schließen
ui-reason = Grund
ui-acknowledge-form = Quittieren: { $name }
    .note = Zeigt den anderen Schiedsrichtern, dass Sie sich darum kümmern. Der Hinweis bleibt offen.
    .verb = Quittieren
    .reason = Was unternehmen Sie?
    .offer-1 = Beobachte das Brett
    .offer-2 = Hauptschiedsrichter informiert
    .offer-3 = Prüfe die Wertungszahl
ui-end-game = Partie ist beendet
    .note = Ihre letzten Züge zählen dann, und die Sicht der Engine auf jeden Zug wird angezeigt. Vergewissern Sie sich, dass die Spieler das Brett verlassen haben.
    .verb = Sie ist beendet
    .offer-1 = Das Ergebnis steht auf dem Partieformular
ui-admit-form = Teil dieses Wettbewerbs
    .note = Die Partien gehen in die Rangfolge und die Berichte dieses Wettbewerbs ein, als wären sie von Anfang an verfolgt worden.
    .verb = Partien aufnehmen
    .offer-1 = Eine weitere Gruppe dieses Turniers
ui-absence-form = Nicht am Brett: { $name }
    .note = Die nächsten drei Züge des Spielers werden mit seinen übrigen verglichen. Notieren Sie jede Abwesenheit gleichermaßen.
    .verb = Abwesenheit notieren
    .logged = Nicht am Brett
ui-next-move-number = Nummer des nächsten Zuges
    .note = Ist die Übertragung zeitversetzt, nehmen Sie die Nummer vom Brett.
ui-away = Abwesend
ui-absence-noted =
    { $tested ->
        [true] Vor Zug { $move } ist eine Abwesenheit notiert.
       *[false] Vor Zug { $move } ist eine Abwesenheit notiert. Sie wird nicht getestet, da dieser Zug schon Werte hat.
    }
ui-dismiss = Schließen
ui-readers = Wer es lesen darf
    .note = Berichte und Fallakten können an die Seite des Spielers gehen.
    .false = Auch Leser von Berichten
    .true = Nur Nutzer dieses Dashboards
ui-no-game = Keine Partie
ui-game = Partie
ui-at-move = Bei Zug
ui-note-kind = Art
    .other = Eine Beobachtung
    .absence = Nicht am Brett
ui-note-form = Notiz: { $name }
    .note = Schreiben Sie, was Sie gesehen haben, nicht, was Sie daraus schließen.
    .verb = Notiz speichern
    .reason = Was geschehen ist
ui-hall-note = Notiz zum Saal
    .note = { ui-note-form.note }
    .verb = { ui-note-form.verb }
    .reason = { ui-note-form.reason }
ui-remove-games-too = Auch seine Partien entfernen, samt Spielern und Hinweisen
ui-remove-feed-form = Feed entfernen
    .note = { $name } wird nicht mehr verfolgt. Wird der Feed erneut hinzugefügt, kommt er samt seinen Partien zurück.
    .verb = Entfernen
    .offer-1 = Das falsche Turnier
    .offer-2 = Die Übertragung ist umgezogen
ui-watch-form = { $name }
    .note = Die Züge eines beobachteten Spielers werden zuerst analysiert. Seine Werte bleiben gleich. Nur Schiedsrichter können Ihren Grund lesen, und er kommt in keinen Bericht und keine Fallakte.
    .verb =
        { $watched ->
            [true] Nicht mehr beobachten
           *[false] Beobachten
        }
ui-new-rating = Wertungszahl
    .note = Leer lassen, um zur gelieferten Wertungszahl zurückzukehren.
ui-rating-form = Wertung: { $name }
    .note = Alle Partien des Spielers werden mit dieser Wertungszahl neu beurteilt.
    .verb = Wertung ändern
    .offer-1 = Neuere Wertungsliste
    .offer-2 = Nationale Wertungszahl
    .offer-3 = Falsche Zahl in der Übertragung
ui-odd-rating = { $rating } ist eine ungewöhnliche Wertungszahl. Prüfen Sie sie und senden Sie das Formular erneut, wenn sie stimmt.
ui-same-person-as = Ist dieselbe Person wie
ui-merge-form = Vereinen: { $name }
    .note = Für eine Person, die unter zwei Namen erscheint. Ihre Partien werden zusammen beurteilt.
    .verb = Vereinen
ui-split-form = Trennen: { $name }
    .note = Für zwei Personen, die für eine gehalten wurden. Der gewählte Name wird ein eigener Spieler.
    .verb = Trennen
ui-somebody-else = Jemand anderes
ui-second-opinion-form = Zweitmeinung: { $name }
    .note = Dieselben Partien werden noch einmal und tiefer analysiert. Das ändert keinen Hinweis.
    .verb = Anfordern
ui-both-players = Beide Spieler
ui-whose-moves = Wessen Züge
ui-from-move = Ab Zug
ui-to-move = Bis Zug
ui-exclude = Züge ausschließen
    .note = Ausgeschlossene Züge werden nicht bewertet. Für die ganze Partie lassen Sie beide Nummern leer.
    .verb = Ausschließen
    .offer-1 = Das Brett hat falsche Züge aufgezeichnet
    .offer-2 = Bekannte Vorbereitung der Eröffnung
ui-pgn-with-tags = PGN
    .note = Die Tags White, Black und Round sind nötig.
ui-scoresheet = Formular erfassen

## Scoresheets

ui-sheets = Partieformulare
    .note = Eine hier erfasste Partie wird mit den übrigen bewertet und hat Vorrang vor jedem Feed. Jede lässt sich im Protokoll rückgängig machen.
ui-sheets-for-viewer = Partieformulare
    .note = Nur ein Schiedsrichter kann sie erfassen.
ui-sheet-file = Eine Datei mit Partien
    .note = Sie darf eine ganze Runde enthalten, mit den Figurenkürzeln jeder gängigen Sprache. Sie sehen den Inhalt, bevor etwas erfasst wird.
ui-sheet-choose-file = PGN-Datei wählen oder auf eine beliebige Seite ziehen
ui-sheet-paste = Partien stattdessen einfügen
ui-sheet-read-pasted = Partien einlesen
ui-sheet-pasted = eingefügter Text
ui-sheet-file-failed = { $name }: { $cause }
ui-sheet-file-reason = Partieformulare: { $name }
ui-sheet-count =
    { $state ->
        [wrong_move] { $games } mit fehlerhaftem Zug
        [doubtful] { $games } zu bestätigen
        [refused] { $games } abgelehnt
        [no_moves] { $games } ohne Züge
        [entered] { $games } erfasst
        [known] { $games } schon im Turnier
       *[ready] { $games } bereit
    }
ui-sheet-state =
    .ready = Neue Partie
    .replaces = Ersetzt die Aufzeichnung des Monitors
    .known = Das Turnier hat diese Züge
    .doubtful = Nicht erfasst
    .no_moves = Keine Züge
    .wrong_move = Nicht erfasst
    .refused = Nicht erfassbar
    .entered = Erfasst
ui-sheet-enter-all =
    { $games ->
        [one] { $games } Partie erfassen
       *[other] { $games } Partien erfassen
    }
ui-sheet-undo-all =
    { $games ->
        [one] { $games } Partie zurücknehmen
       *[other] { $games } Partien zurücknehmen
    }
    .note = Was aus dieser Datei erfasst wurde, wird zurückgenommen; die Einträge bleiben im Protokoll.
    .verb = Rückgängig
ui-sheet-confirm = Stimmt so: erfassen
ui-sheet-unread = Eine nicht lesbare Partie
ui-sheet-line = Zeile { $line }
ui-sheet-stranger = Noch kein Spieler wird „{ $name }“ geschrieben
ui-sheet-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
ui-sheet-pairings = Paarungen
    .note = Das sind die Partien, die der Monitor kennt. Sie gehen von seiner Aufzeichnung aus.
ui-sheet-no-pairings = Es ist keine Paarung angekommen.
ui-sheet-record =
    .none = Keine Züge
    .going = Noch kein Ergebnis
    .ended = Übertragen
    .entered = Formular erfasst
ui-sheet-new-pairing = Eine nicht aufgeführte Partie
ui-sheet-white = Weiß
ui-sheet-black = Schwarz
ui-sheet-round = Runde
ui-sheet-board = Brett
ui-sheet-same-player = Weiß und Schwarz sind derselbe Spieler.
ui-sheet-type = Züge eingeben
ui-sheet-mend = Züge bearbeiten
ui-sheet-from-record = Geht von der Aufzeichnung des Monitors aus und behält passende Uhrenstände
ui-sheet-text = Züge
    .note = Geben Sie sie mit Leerzeichen dazwischen ein oder spielen Sie sie auf dem Brett. Nummern und Großbuchstaben sind nicht nötig. Tippen Sie ? für einen unleserlichen Zug und machen Sie weiter. Strg+Enter speichert.
ui-sheet-legal =
    { $moves ->
        [0] Es gibt noch keinen Zug.
        [one] Der erste Zug ist regelgemäß.
       *[other] Alle { $moves } Züge sind regelgemäß.
    }
ui-sheet-offers =
    { $stops_at ->
        [none] Mit jedem dieser Züge ist der Rest regelgemäß. Der wahrscheinlichste steht vorn; maßgeblich ist das Partieformular.
       *[other] Mit jedem dieser Züge ist die Partie bis Zug { $stops_at } regelgemäß, der ebenfalls zu berichtigen ist.
    }
ui-sheet-offer =
    { $is_missing ->
        [true] { $move } einfügen
       *[false] { $move }
    }
ui-sheet-choose-letters = { $doubt }. Wählen Sie die Figurenkürzel.
ui-sheet-letters = Figurenkürzel
ui-sheet-letters-of = { $language }: { $letters }
ui-sheet-result = Ergebnis
    .none = Ohne Angabe
    .white_won = 1–0
    .black_won = 0–1
    .draw = ½–½
ui-sheet-promotion = Umwandeln in:
ui-sheet-take-back = Zug zurück
ui-sheet-cut = Ab hier löschen
ui-sheet-restart = Neu beginnen
ui-sheet-all = Alle Formulare
ui-sheet-reason = Vom Partieformular abgetippt
ui-sheet-right = Das Partieformular stimmt: trotzdem verwenden
ui-sheet-save = Partie übernehmen
ui-sheet-entered = Das Partieformular von { $game } ist erfasst.
ui-undo-form = Rückgängig machen
    .note = { $summary }. Der Eintrag bleibt im Protokoll.
    .verb = Rückgängig

## A player

ui-game-by-game = Partie für Partie
    .note = Eine Partie hat zu wenige Züge, um für sich allein viel zu bedeuten.
ui-game-has-exclusions = { "*" } Ein Schiedsrichter hat Züge dieser Partie ausgeschlossen.
ui-nothing-noted = Es wurde nichts notiert.
ui-no-rating-supplied = Keine Wertungszahl geliefert
ui-judged-at-floor = beurteilt mit { $used }, dem Minimum des Modells
ui-listed-as = gilt als { $name } aus der Spielerliste
ui-on-watch-list = auf der Beobachtungsliste
ui-correct-rating = Wertung ändern
ui-stop-watching = Nicht mehr beobachten
ui-watch = Beobachten
ui-scan = Kontrolle
ui-second-opinion = Zweitmeinung
ui-merge = Vereinen
ui-split = Trennen
ui-calm =
    .enough =
        { $moves ->
            [one] Bei { $moves } Zug fällt nichts genug auf, um einen Hinweis auszulösen.
           *[other] Über { NUMBER($moves, useGrouping: "true") } Züge hinweg fällt nichts genug auf, um einen Hinweis auszulösen.
        }
    .awaits_analysis = Bis die Engine die ersten Partien analysiert hat, lässt sich weder das eine noch das andere sagen.
    .few_moves =
        { $needed ->
            [one] Es lässt sich weder das eine noch das andere sagen: Nötig ist { $needed } bewerteter Zug, gespielt mit Wertungszahl.
           *[other] Es lässt sich weder das eine noch das andere sagen: Nötig sind { NUMBER($needed, useGrouping: "true") } bewertete Züge, gespielt mit Wertungszahl.
        }
    .not_seen = Kein Feed enthält einen Zug dieses Spielers; daher lässt sich weder das eine noch das andere sagen.
    .unrated = Ohne Wertungszahl fehlt der Vergleich für dieses Spiel; daher kann kein Hinweis ausgelöst werden.
ui-at-board =
    { $board ->
        [none] Spielt gerade
       *[other] An Brett { $board }
    }
ui-unremarkable = Der ROI ist für eine Wertungszahl von { $rating } unauffällig.
ui-unremarkable-from = Bei einem Spieler mit etwa { $rating } wäre der ROI unauffällig. Die anderen Tests wären es vielleicht nicht.
ui-roi-counts-as = Nach Berücksichtigung der Stellungen, der Partien und des Feldes zählt der ROI als { $counted }.
ui-honest-share =
    { $size ->
        [most] Hilfe ist selten; daher sind von den Spielern, die { level } erreichen, mehr als 99 von 100 ehrlich.
        [least] Hilfe ist selten; daher ist von den Spielern, die { level } erreichen, nach unserer Schätzung weniger als 1 von 100 ehrlich.
       *[other] Hilfe ist selten; daher sind von den Spielern, die { level } erreichen, etwa { $share } von 100 ehrlich.
    }
ui-earlier-level = Früher im Turnier war die Stufe { level }.
ui-never-proof = Eine veraltete Wertungszahl oder tiefe Vorbereitung kann die Werte erhöhen. Sie beweisen niemals Hilfe und schließen sie auch nicht aus.
ui-perspective = Zur Einordnung
ui-opinion =
    { $agrees ->
        [true] Eine Zweitmeinung stimmt überein (ROI { $roi }). Sie beruht auf denselben Zügen und ist daher keine weitere Evidenz.
        [false] Eine Zweitmeinung stimmt nicht überein (ROI { $roi }). Sie beruht auf denselben Zügen und ist daher keine weitere Evidenz.
       *[none] Eine Zweitmeinung wird berechnet.
    }
ui-opinion-awaits-engine = Eine Zweitmeinung wartet auf eine Engine, und es läuft keine.
ui-absences-note = Eine Abwesenheit wird nur getestet, wenn sie notiert wurde, bevor ihre Züge Werte hatten.
ui-absences-finding =
    { $moves ->
        [one] { $moves } bewerteter Zug
       *[other] { NUMBER($moves, useGrouping: "true") } bewertete Züge
    } nach notierten Abwesenheiten gegenüber { $others ->
        [one] { $others } anderen
       *[other] { NUMBER($others, useGrouping: "true") } anderen
    }: { $z ->
        [none] noch zu wenige für einen Vergleich.
       *[other] z beträgt { $z }. Null bedeutet keinen Unterschied, und −2 bis 2 ist gewöhnlich.
    }
ui-absences-errors = Dieser Test bringt etwa 1 von { $players } ehrlichen Spielern auf Gelb (simuliert aus { $real } echten Spielern).
ui-needs-rating = braucht eine Wertung
ui-too-few-moves = zu wenige Züge für eine Aussage
ui-likely-range = wahrscheinlich { $low } bis { $high }
ui-roi-note = 40 bis 60 ist gewöhnlich
ui-evidence-note = Nähe zur Engine; nicht, wie wahrscheinlich Hilfe ist
ui-opponent = Gegner
ui-colour = Farbe
    .white = Weiß
    .black = Schwarz
ui-result = Ergebnis
ui-engine-like-moves = Züge, die am ehesten einer Engine ähneln
    .note = Jeder ehrliche Spieler findet einige davon.
ui-human-like-moves = Züge, die am ehesten einem Menschen ähneln
    .note = Diese sprechen für ein Spiel ohne Hilfe.
ui-no-weighty-move = Erscheint bei beendeten Partien mit Wertungszahl.
ui-chart-too-early =
    { $moves ->
        [one] Erscheint, sobald beendete Partien mehr als { $moves } bewerteten Zug haben.
       *[other] Erscheint, sobald beendete Partien mehr als { NUMBER($moves, useGrouping: "true") } bewertete Züge haben.
    }
ui-chart-needs-rating = Dafür ist eine Wertungszahl nötig.
ui-chart-evidence-note = Über 1 : 1 sehen die Züge eher nach einer Engine aus, darunter eher nach einem Menschen.
ui-chart-roi = ROI im Lauf des Turniers
    .note = Im schattierten Band liegen die meisten ehrlichen Spieler.
ui-chart-ipr = IPR im Lauf des Turniers
    .note = Die Stärke der Züge mit ihrem 95-%-Band. Gestrichelt: unter Berücksichtigung knapper Zeit.
ui-chart-thinking = Denkzeit und Schwierigkeit
    .note = Menschen denken länger nach, wenn mehr zur Wahl steht; die Linie sollte also steigen.
ui-chart-needs-clocks = Dafür sind beendete Partien mit verlässlichen Uhrenständen nötig.
ui-axis-moves = bewertete Züge
ui-chart-roi-description = ROI nach jedem bewerteten Zug
ui-chart-evidence-description = Evidenz nach jedem bewerteten Zug
ui-chart-ipr-description = IPR nach jedem bewerteten Zug
ui-chart-rating = Wertung { $rating }
ui-chart-thinking-description = Denkzeit jedes bewerteten Zuges im Vergleich zu seiner Schwierigkeit
ui-axis-difficulty = klar ← Schwierigkeit → viele gute Züge

## A game

ui-game-state =
    .going = Läuft
    .not_begun = Nicht begonnen
    .silent = Kein Ergebnis
    .other = Beendet
    .draw = Remis
    .won = Sieg
    .lost = Niederlage
ui-move = Zug
ui-thought = Denkzeit
ui-loss = Verlust
ui-humans-play-it = Menschen spielen ihn
ui-engine-choice = Wahl der Engine
ui-same-move = gleich
ui-notes = Notizen und Korrekturen
ui-repairs = Reparaturen
ui-legend =
    .ended = Der Verlust ist in Bauern angegeben. Eröffnungen, erzwungene Züge und entschiedene Stellungen werden nicht bewertet.
    .going = Bis zum Ende der Partie werden keine Werte der Engine gezeigt, da sie einem Spieler helfen könnten.
    .absence = † folgt auf eine notierte Abwesenheit.
    .excluded = Die durchgestrichenen Züge hat ein Schiedsrichter ausgeschlossen.
    .scoresheet = Die Züge stammen von einem Partieformular, das ein Schiedsrichter erfasst hat.
ui-unconfirmed-loss = Ein Fragezeichen steht für einen Verlust, den nur eine flache Suche gefunden hat; das kann ein Fehler der Engine sein.
ui-rest-play = Übrige spielen
ui-weight = Gewicht
ui-telling-moves = Züge mit dem größten Gewicht
    .note = Die Anteile beziehen sich auf Spieler dieser Stärke. Jede ehrliche Partie hat einige solche Züge.
ui-no-telling-move = Kein Zug dieser Partie fällt auf.
ui-all-moves-excluded = Ein Schiedsrichter hat diese Partie ausgeschlossen; keiner ihrer Züge zählt.
ui-why-telling = Auch ein Zug, der nicht die erste Wahl der Engine ist, kann Gewicht haben, wenn Engines einen solchen Zug weit eher wählen als Spieler dieser Stärke.
ui-move-weighs = er hat Gewicht, da Engines einen solchen Zug eher wählen als Menschen
ui-white-away = Weiß abwesend
ui-black-away = Schwarz abwesend
ui-no-move = Es wurde kein Zug gespielt.
ui-steps =
    .first = Anfangsstellung
    .previous = Voriger Zug
    .next = Nächster Zug
    .last = Letzter Zug
    .flip = Brett drehen
    .flip-short = Drehen
ui-position = Stellung { $fen }
ui-first-position = Die Anfangsstellung
ui-move-excluded = ausgeschlossen
ui-move-is-best = die Wahl der Engine
ui-move-is-not-best = die Engine spielt { $best }
ui-move-share = { $share } der Menschen spielen ihn
ui-judged-at = beurteilt mit { $used }
ui-clock = Uhr

## Scans, complaints and case files

ui-round = Runde
ui-scan-outcome = Ergebnis
    .nothing_found = Nichts gefunden
    .device_found = Gerät gefunden
    .refused = Verweigert
    .not_playing = Spielt nicht
ui-witness = Zeuge
ui-remark = Bemerkung
ui-scan-form = Kontrolle: { $name }
    .note = Eine Verweigerung oder ein Gerätefund wird dem Beauftragten sofort gemeldet.
    .verb = Kontrolle erfassen
ui-scan-form-of-round = Kontrolle in Runde { $round }: { $name }
    .note = Eine Verweigerung oder ein Gerätefund wird dem Beauftragten sofort gemeldet.
    .verb = Kontrolle erfassen
ui-choose-outcome = Ergebnis wählen
ui-same-gender = Wer einen Spieler untersucht, muss dasselbe Geschlecht haben wie der Spieler (FIDE-Schachregeln, Artikel 11.3.3).
ui-next-round-list = Für die nächste Runde
ui-take-back = Zurücknehmen
ui-take-back-form = Kontrolle bei { $name } zurücknehmen
    .note = Der Name ist dann auf der Liste wieder offen.
    .verb = Zurücknehmen
    .logged = Irrtümlich erfasst
ui-event-has-moved = Dieses Turnier ist auf einen anderen Computer umgezogen
    .note = Hier lässt sich nichts erfassen. Bitten Sie den Beauftragten um einen neuen Code und melden Sie ihm jede Verweigerung und jedes Gerät sofort.
ui-moves-need-game = Wählen Sie die Partie, in der diese Züge gespielt wurden.
ui-typed-text-kept = Um Ihre Eingabe zu verwerfen, wählen Sie „Abbrechen“.
ui-incident-form = Was getan wurde: { $name }
    .note = Mit dieser Notiz verschwindet die Kontrolle von allen Seiten.
    .verb = Notiz speichern
    .reason = Was getan wurde
ui-other-incident = Gerätefund bei jemand anderem
    .note = Für alle, die auf keiner Liste stehen oder deren Kontrolle schon erfasst ist. Auch eine Verweigerung lässt sich hier erfassen.
ui-no-particular-game = Keine bestimmte Partie
ui-complaint-about = Betrifft
ui-complainant = Beschwerdeführer
ui-contact = Kontaktdaten
ui-grounds = Gründe
    .above_rating = Spiel über der Wertungszahl
    .engine_moves = Züge wie die einer Engine
    .absences = Abwesenheiten vom Brett
    .device = Ein Gerät wurde gesehen oder gehört
    .accomplice = Kontakt mit einer anderen Person
    .other = Etwas anderes
ui-another-game = Weitere Partie
ui-complaint-text = In den Worten des Beschwerdeführers
ui-complaint = Beschwerde
    .note = Nur Schiedsrichter sehen das Register. Der Name des Beschwerdeführers kommt in keinen Bericht und keine Fallakte.
    .verb = Beschwerde erfassen
ui-allegation = Der Vorwurf
ui-disputed-from = Strittig ab Runde
ui-up-to-round = Bis Runde
ui-exhibits = Anlagen
    .note = Eine je Zeile.
ui-statement = Stellungnahme des Spielers
ui-case-file = Fallakte
    .note = Sie wird nummeriert und versiegelt und kann an die Seite des Spielers gehen. Wo Sie nichts eintragen, bleibt Platz zum Ausfüllen von Hand.
    .verb = Fallakte erstellen
ui-scans-for-steward = Kontrollen
    .note = { $event }. Auf einer Liste zu stehen, sagt nichts über einen Spieler aus.
ui-scans = Kontrollen
    .note = Ausgelost, erledigt, versäumt und verweigert.
ui-print-record = Nachweis drucken
ui-scan-incidents = Verweigerungen und Gerätefunde
ui-scans-drawn = Ausgelost
    .note = { $open } noch offen
ui-scans-done = Erledigt
    .note =
        { $devices_found ->
            [one] { $devices_found } Gerät gefunden
           *[other] { NUMBER($devices_found, useGrouping: "true") } Geräte gefunden
        }
ui-scans-missed = Versäumt
    .note =
        { $not_playing ->
            [one] { $not_playing } weiterer spielte nicht
           *[other] { NUMBER($not_playing, useGrouping: "true") } weitere spielten nicht
        }
ui-scans-refused = Verweigert
    .note = von den Ausgelosten
ui-no-open-list = Keine Liste ist offen. Eine wird aus der Spielerliste ausgelost, dann je eine nach jeder Runde außer der letzten.
ui-earlier-lists =
    { $count ->
        [one] { $count } frühere Liste
       *[other] { NUMBER($count, useGrouping: "true") } frühere Listen
    }
ui-further-scans = Weitere Kontrollen
    .note = Diese standen auf keiner Liste.
ui-scans-as-notes = Als Notiz festgehaltene Kontrollen
ui-scan-missed = Versäumt
ui-record = Erfassen
ui-scans-recorded = { $done } von { $drawn } erfasst
ui-print-list = Liste der Runde drucken
ui-witnessed-by = bezeugt von { $witness }
ui-complaint-state =
    .received = eingegangen
    .examined = geprüft
    .unfounded = unbegründet
    .referred = verwiesen
    .answered = beantwortet
    .forwarded = weitergeleitet
ui-new-complaint = Neue Beschwerde
ui-blank-form = Leeres Formular
ui-complaints = Beschwerden
    .note = Eingegangen, geprüft, unbegründet oder verwiesen, beantwortet und weitergeleitet.
ui-no-complaint = Es wurde keine Beschwerde erhoben.
ui-disputed-moves =
    { $to ->
        [none] { $game }, Züge { $from } bis zum Ende
       *[other] { $game }, Züge { $from } bis { $to }
    }
ui-game-sheet = Partieblatt
ui-complaint-step-form = Beschwerde { $number }: { $name }
    .note = Was Sie hier schreiben, wird dem Beschwerdeführer nicht gezeigt.
    .verb =
        { $next ->
            [examined] Als geprüft vermerken
            [unfounded] Als unbegründet vermerken
            [referred] Als verwiesen vermerken
           *[answered] Als beantwortet vermerken
        }
    .reason =
        { $next ->
            [examined] Was geprüft wurde
            [unfounded] Warum
            [referred] An wen und warum
           *[answered] Wie geantwortet wurde
        }
ui-complaint-title = Beschwerde { $number }: { $player }
ui-complaint-from = Von { $complainant }
ui-rating-alone = Das stützt sich nur auf ein Spiel über der Wertungszahl. Die Regeln der FIDE nennen eine solche Beschwerde offensichtlich unbegründet.
ui-complaint-paper = Formular
ui-complaint-answer = Antwortschreiben
ui-complaint-findings = Prüfbericht für die FIDE
ui-complaint-not-forwarded = nicht weitergeleitet
ui-fide-procedure = Bei einem FIDE-gewerteten Turnier
    .form = Der Beschwerdeführer braucht eine FIDE-ID und muss auch das FIDE-Formular „In-Tournament Complaint“ ausfüllen (Anhang A der Fair-Play-Bestimmungen).
    .warn = Weisen Sie ihn darauf hin, dass eine offensichtlich unbegründete Beschwerde geahndet werden kann. Wie, steht auf dem gedruckten Formular.
    .forward = Leiten Sie jede Beschwerde, auch eine unbegründete, mit Ihrem Prüfbericht an die Fair-Play-Kommission (fpl@fide.com) und die Schiedsrichterkommission weiter.
ui-forward-form = Beschwerde { $number }: an die Fair-Play-Kommission weitergeleitet
    .note = Senden Sie das FIDE-Formular und den Prüfbericht an fpl@fide.com und die Schiedsrichterkommission. Bei einem Turnier, das die FIDE nicht wertet, notieren Sie die Stelle, an die Sie beides gesendet haben.
    .verb = Als weitergeleitet vermerken
    .reason = An wen und wie

## Reports, closing and handover

ui-more-documents = { $count } mehr
ui-round-reports = Runden
    .note = Jeder Bericht wird am Ende seiner Runde erstellt und nach einer Korrektur erneut.
ui-no-report = Noch keine Runde ist beendet.
ui-make-report = Bericht jetzt erstellen
    .note = Er zählt die bisher beendeten Partien.
    .verb = Erstellen
ui-case-files = Fallakten
ui-none-made = Es wurde keine erstellt.
ui-new-case-file = Neue Fallakte
ui-scan-lists = Kontrolllisten
ui-none-drawn = Es wurde noch keine ausgelost.
ui-kept-until = Dieses Turnier ist bis zum { $day } aufzubewahren.
ui-personal-data = Datenschutz
ui-privacy-notice = Info für Teilnehmer
ui-reports = Berichte
    .note = Öffnen Sie einen, um ihn zu drucken. Alle außer den Kontrolllisten sind vertraulich.
ui-no-closing-documents = Die Unterlagen zum Abschluss brauchen einen Moment.
ui-seal = Siegel { $seal }
ui-report-round = Runde
    .note = Leer bedeutet: das ganze Turnier.
ui-closed = Abschluss
    .note = Abgeschlossen: { $at }. Zum Wiederöffnen machen Sie das im Protokoll rückgängig.
ui-closing = Abschluss
    .note = Er ergibt einen Bericht zur Unterschrift, einen ohne Namen für den Veranstalter und ein versiegeltes Archiv.
ui-close = Turnier abschließen
    .note = Es wird keine weitere Kontrollliste ausgelost.
    .verb = Abschließen
    .reason = Bemerkungen
    .offer-1 = Nichts hinzuzufügen
ui-left-undone = Unerledigt
ui-close-all-the-same = Trotzdem abschließen. Der Bericht führt auf, was unerledigt ist.
ui-close-again = Erneut abschließen
ui-closing-out-of-date = Diese Unterlagen sind veraltet. Nicht enthalten:
ui-go-on-here = Doch hier weitermachen
    .note = Stellen Sie sicher, dass Ihr Kollege nicht ebenfalls weitermacht. Was er eingegeben hat, kommt nicht hierher zurück.
    .verb = Übergabe zurücknehmen
ui-taken-over-card = Übernommen
    .note = Aus einem Paket mit Stand { $at }.
ui-banner-taken-over = Dieses Turnier wurde übernommen. Aufsichten brauchen neue Codes ›
ui-taken-over-read = Gelesen
ui-papers-language = Sprache der Dokumente
    .note =
        { $name ->
            [none] Es ist keine gewählt. Daher erhält jeder die Dokumente in seiner eigenen Sprache, und im Datenordner liegen sie auf Englisch.
           *[other] Sprache der Dokumente dieses Turniers: { $name }. Jedes Dokument hat Links zu den anderen Sprachen.
        }
ui-choose-papers-language = Sprache wählen
    .note = Berichte und Kontrolllisten werden darin neu geschrieben. Fallakten und Abschlussberichte enthalten bereits jede Sprache.
    .verb = Sprache übernehmen
ui-hall-time = Die Zeit im Saal
    .note = Dokumente nennen Zeiten in der Zone { $zone }.
ui-other-time-zone = Dieser Browser ist in der Zone { $zone }. Gilt das auch für den Saal, ändern Sie die Zone vor dem Drucken.
ui-change-time-zone = Zeitzone ändern
    .note = Bereits erstellte Fallakten und Abschlussberichte behalten ihre Zeiten.
    .verb = Zone übernehmen
ui-time-zone = Zeitzone
ui-notice-form = Info für Teilnehmer
    .note = Dieser Browser merkt sich Ihre Angaben. Lassen Sie die Datenschutzinformation nach dem Recht Ihres Landes prüfen.
    .verb = Info anzeigen
ui-notice-controller = Veranstalter oder Verband, mit Kontaktdaten
ui-notice-officer = Datenschutzbeauftragter, mit Kontaktdaten
    .note = Leer lassen, wenn es keinen gibt.
ui-notice-basis = Rechtsgrundlage
    .usual = das berechtigte Interesse an einem fairen Wettbewerb nach Art. 6 Abs. 1 Buchst. f DSGVO
ui-notice-transfers = Übermittlungen außerhalb der Europäischen Union
    .note = „Keine“, oder die Länder und die Garantie. Denken Sie an den Sitz der FIDE und an jeden Messenger-Dienst, der Hinweise erhält.
ui-officers = Fair-Play-Beauftragte
ui-measures = Getroffene Maßnahmen
    .broadcast_delay = Zeitversetzte Übertragung
    .entrance_scans = Kontrollen am Eingang
    .devices_locked_away = Geräte weggeschlossen
    .spectators_apart = Zuschauer getrennt gehalten
    .rest_areas_watched = Ruhebereiche beaufsichtigt
    .signal_detectors = Signaldetektoren
ui-none = Keine.
ui-handover-form = Turnier übergeben
    .note = Dieser Computer nimmt dann keine Eingaben mehr an, und die Aufsichten brauchen neue Codes von Ihrem Kollegen.
    .verb = Paket erstellen
ui-handover = Übergabe
    .note = Eine Datei bringt das laufende Turnier auf den Computer eines Kollegen.
ui-hand-over = Übergeben
ui-handed-over = Übergabe
    .note = Paket erstellt: { $at }. Ihr Kollege startet fairwatch mit einem neuen Datenordner und wählt die Datei unter „Einrichtung“.
ui-save-bundle = Paket speichern
ui-open-matters = Offene Punkte
ui-left-out = Nicht enthalten
ui-bundle = Paket oder Archiv
ui-take-over = Turnier übernehmen
ui-taken-over = Der Monitor startet mit diesem Turnier neu.
ui-from-colleague = Ein Turnier von einem Kollegen
    .note = Es tritt an die Stelle dieses leeren Turniers.

## Health

ui-feeds = Feeds
ui-notifications = Nachrichten
ui-no-receiver = Kein Empfänger ist eingerichtet; Hinweise erscheinen daher nur in diesem Dashboard.
ui-problems = Reparierte oder übersprungene Partien
ui-health-unknown = Zustand unbekannt
    .note = Diese Seite hört nichts vom Monitor.
ui-health-warnings =
    { $count ->
        [one] { $count } Punkt zu prüfen
       *[other] { NUMBER($count, useGrouping: "true") } Punkte zu prüfen
    }
    .note = Ein Teil des Spiels wird vielleicht nicht gesichtet.
ui-health-good = Der Monitor arbeitet
    .note = Seine Feeds sind lesbar, und die Analyse hält Schritt.
ui-severity =
    { $severity ->
        [critical] ✕ Störung
       *[warning] ! Prüfen
    }
ui-stalled = { $white } – { $black } · seit { $at }
ui-and-more = und { $count } mehr
ui-games-in-play = Laufende Partien
    .note =
        { $feeds ->
            [one] aus { $feeds } Feed
           *[other] aus { NUMBER($feeds, useGrouping: "true") } Feeds
        }
ui-engines = Engines
    .note = { $running } in Betrieb
ui-positions-waiting = Wartende Stellungen
    .note = { $positions } für eine Bewertung nötig
ui-delay = Verzögerung
    .note =
        { $time ->
            [none] vom Zug bis zur Analyse
           *[other] { $time } zum Aufholen
        }
ui-scoring-engine = Engine
    .note =
        { $engine ->
            [none] noch nicht bekannt
           *[other] { $engine }
        }
ui-scoring-judge = Modus
    .note =
        { $judge ->
            [none] noch nicht gewählt
            [fast] schnell
            [thorough] gründlich
           *[other] { $judge }
        }
ui-scoring-model = Modell
    .note = { $id }
ui-scoring-correction = Feldkorrektur
    .note =
        { $points ->
            [none] keine
           *[other] im Mittel { $points } ROI-Punkte
        }
ui-never-broadcast = Nie übertragen
    .note =
        { $players ->
            [one] { $players } Spieler der Liste, nicht gesichtet
           *[other] { NUMBER($players, useGrouping: "true") } Spieler der Liste, nicht gesichtet
        }
ui-scoring = Bewertung
ui-receiver-state =
    .ok = In Betrieb
    .retrying = Neuer Versuch
    .rejecting = Lehnt ab
    .disabled = Deaktiviert
ui-deliveries =
    { $pending ->
        [0] { $delivered } gesendet
       *[other] { $delivered } gesendet · { $pending } ausstehend
    }
ui-some-feed = Ein Feed
ui-feed-state =
    .connecting = Verbindet
    .live = Verbunden
    .retrying = Neuer Versuch
    .failed = Abgelehnt
    .dead = Ausgefallen
    .held = Angehalten
    .empty = Keine Partien
ui-no-feed = Noch kein Feed.
ui-feed-games =
    { $games ->
        [one] { $games } Partie gelesen
       *[other] { NUMBER($games, useGrouping: "true") } Partien gelesen
    } · { $playing } im Gang
ui-feed-changed = letzte Änderung { $at }
ui-feed-unchanged = noch keine Änderung
ui-feed-delay = Übertragung um { $delay } verzögert
ui-admit = Sie gehören zum Wettbewerb

## The log

ui-log = Protokoll
    .note = Wer was wann und warum getan hat. Nichts wird je entfernt.
ui-empty-log = Noch wurde nichts notiert oder korrigiert.
ui-entry-numbered = Eintrag { $id }
ui-entry-set-up = Einrichtung
ui-entry-move = bei Zug { $move }
ui-entry-seen = gesehen: { $at }
ui-entry-restricted = nicht in Berichten
ui-undone = Zurückgenommen
ui-undo = Rückgängig

## Set-up

ui-setup-for-viewer = Einrichtung
    .note = Nur ein Schiedsrichter kann das ändern.
ui-games = Partien
ui-enter-scoresheet = Formulare erfassen
ui-setup = Einrichtung
    .note = Geben Sie an, wo die Partien sind und wer spielt.
ui-setup-games = 1. Partien
    .note = Der Feed, über den die Bretter übertragen werden.
ui-setup-event = 3. Das Turnier
ui-unbroadcast-game = Nicht übertragene Partien
    .note = Ziehen Sie die Datei einer Runde hierher oder geben Sie die Züge ein; sie werden mit den übrigen bewertet.
ui-source = Link oder Ordner
    .note = Eine Lichess-Übertragung, ein Link zu einer PGN-Datei oder eine Datei oder ein Ordner auf dem Computer des Monitors.
ui-keep-trying = Noch nicht da: weiter versuchen
ui-follow-games = Partien verfolgen
ui-source-added = Hinzugefügt. Die gelieferten Partien werden unten gezählt.
ui-use-token = Token verwenden
ui-lichess-token = Persönliches Zugriffstoken
    .note = Erstellen Sie eines unter lichess.org/account/oauth/token mit der Berechtigung study:read. Es wird im Datenordner gespeichert und nie angezeigt.
ui-token-in-use = Das Token wird verwendet.
ui-give-token = Für Lichess: Token angeben
ui-event-name = Name des Turniers
ui-use-name = Namen übernehmen
ui-every-section = Alle Gruppen
ui-section-rounds = { $section }: { $rounds }
ui-event-rounds = Das Turnier: { $rounds }
ui-section = Gruppe
ui-rounds = Runden
ui-rounds-note = Nach der letzten wird keine Kontrollliste ausgelost.
ui-set-rounds = Runden festlegen
ui-read-as = Nicht gelesen
    .name = Name
    .family_name = Nachname
    .given_name = Vorname
    .standard = Wertung
    .rapid = Schnellschach-Wertung
    .blitz = Blitz-Wertung
    .fide_id = FIDE-ID
    .birth = Geburtsjahr
    .title = Titel
    .team = Mannschaft
    .section = Gruppe
    .aliases = Weitere Namen
    .fide = FIDE-ID oder Wertung
    .rating = Wertung ohne Angabe der Art
    .national = Nationale Wertung
    .dwz = DWZ
    .ecf = ECF-Wertung
    .us_chess = US-Chess-Wertung
    .rating_kind = Art der Wertung
    .club = Verein
ui-player-list = Spielerliste
    .note = Aus Ihrem Paarungsprogramm (TRF, CSV oder Excel) oder die Wertungsliste der FIDE.
ui-earlier-list = Falls es eine frühere Liste gibt
    .false = Korrigieren, für alle Partien
    .true = Erneuern, für spätere Partien
    .add = Ergänzen, etwa um Nachmeldungen
ui-use-list = Liste verwenden
ui-list-warning = { $warning }. Prüfen Sie unten die Spalten.
ui-list-in-use = { $name } wird verwendet.
ui-fetch-fide-list = FIDE-Liste abrufen
ui-why-fide-list = Für Jugendliche wird das Geburtsjahr gebraucht. Die FIDE-Liste (etwa 45 MB) enthält es, samt aktuellen Wertungszahlen.
ui-fide-list-in-use = Die aktuelle FIDE-Liste wird verwendet.
ui-setup-players = 2. Spieler
    .note = Ein Spieler ohne Wertungszahl kann keinen Hinweis auslösen.
ui-doubts =
    { $count ->
        [one] { $count } Name zu klären
       *[other] { NUMBER($count, useGrouping: "true") } Namen zu klären
    }
    .note = Feed und Liste schreiben diese verschieden. Geben Sie an, wer gemeint ist.
ui-known-of =
    { $players ->
        [one] Was über { $players } Spieler bekannt ist
       *[other] Was über { NUMBER($players, useGrouping: "true") } Spieler bekannt ist
    }
ui-without-rating =
    { $count ->
        [0] Alle haben eine Wertungszahl.
        [one] { $count } Spieler ohne Wertungszahl
       *[other] { NUMBER($count, useGrouping: "true") } Spieler ohne Wertungszahl
    }
ui-without-birth-year =
    { $count ->
        [0] Von allen ist das Geburtsjahr bekannt.
        [one] { $count } Spieler ohne Geburtsjahr
       *[other] { NUMBER($count, useGrouping: "true") } Spieler ohne Geburtsjahr
    }
ui-settled = Unter „Einrichtung“ geklärt
ui-list-size =
    { $entrants ->
        [one] { $entrants } Teilnehmer, davon { $rated } mit Wertungszahl
       *[other] { NUMBER($entrants, useGrouping: "true") } Teilnehmer, davon { $rated } mit Wertungszahl
    }
ui-fide-list = FIDE-Liste
ui-list-matched =
    { $matched ->
        [one] { $matched } Spieler der Feeds zugeordnet
       *[other] { NUMBER($matched, useGrouping: "true") } Spielern der Feeds zugeordnet
    }
ui-disagreement = { $name }: Es zählt { $in_feed } aus dem Feed; die Liste nennt { $in_list }.
ui-use-rating = { $in_list } verwenden
ui-warnings =
    { $count ->
        [one] { $count } Warnung
       *[other] { NUMBER($count, useGrouping: "true") } Warnungen
    }
ui-disagreements =
    { $count ->
        [one] Der Feed nennt für { $count } Spieler eine andere Wertungszahl
       *[other] Der Feed nennt für { NUMBER($count, useGrouping: "true") } Spieler andere Wertungszahlen
    }
ui-undo-list-change = Letzte Änderung zurücknehmen
ui-last-list-change = Die letzte Änderung: { $change }.
ui-list-adds = ergänzt die anderen Listen
ui-list-national =
    { $count ->
        [one] { $count } hat nur eine nationale Wertungszahl
       *[other] { NUMBER($count, useGrouping: "true") } haben nur eine nationale Wertungszahl
    }
ui-settled-names =
    { $count ->
        [one] { $count } Name ist geklärt
       *[other] { NUMBER($count, useGrouping: "true") } Namen sind geklärt
    }
ui-settled-as = { $name } ist { $entry } aus der Liste.
ui-settled-as-unlisted = { $name } steht nicht in der Liste.
ui-unrated-who-played =
    { $count ->
        [0] Keiner von ihnen hat bisher gezogen.
        [one] { $count } von ihnen hat gezogen, und die Warnung zählt nur diesen.
       *[other] { NUMBER($count, useGrouping: "true") } von ihnen haben gezogen, und die Warnung zählt nur diese.
    }
ui-column-numbered = Spalte { $number }
ui-column-read-as = { $title } wird gelesen als
ui-read-column-as = { $title } lesen als: { $kind }
ui-not-in-list = Nicht in der Liste
ui-taken-to-be = Gilt als { $name }.
ui-no-entry = Kein Eintrag wird verwendet.
ui-unrated = ohne Wertung
ui-born = geboren { $year }
ui-setup-people-closed = 4. Personen
ui-setup-people = 4. Personen
    .note = Wer einen Link hat oder einen Code scannt, wird unter dem zugehörigen Namen angemeldet. Der eines anderen Schiedsrichters wird nur einmal gezeigt.
ui-remove-person-form = { $name } entfernen
    .note = Der Link dieser Person gilt nicht mehr, ihre Seiten werden sofort geschlossen, und die von ihr hinzugefügten Empfänger werden entfernt.
    .verb = Entfernen
ui-name = Name
ui-new-role = Rolle
    .steward = Aufsicht: Bretter, Kontrollen
    .viewer = Leser: liest nur
    .arbiter = Schiedsrichter: ganzes Turnier
    .officer = Beauftragter: alle Turniere, Saison
    .metrics = Prometheus: nur Metriken
ui-person-with-role = { $name } ({ $role })
ui-remove = Entfernen
ui-add-person = Person hinzufügen
ui-sign-in-code = Anmeldecode von { $name }
ui-demo-stays-here = Die Demo verlangt kein Token; daher kann nur dieser Computer sie öffnen.
ui-phones-off =
    { $may_switch ->
        [true] Bisher kann nur dieser Computer diese Seiten öffnen.
       *[false] Nur dieser Computer kann diese Seiten öffnen. Wer fairwatch betreibt, kann Handys zulassen.
    }
ui-let-phones-in = Handys zulassen
ui-shut-phones-out = Handys sperren
ui-phones-on = Handys erreichen diese Seiten unter { $url }. Jede Person scannt unten ihren eigenen Code.
ui-phones-warning = Ein Handy warnt, die Verbindung sei nicht privat
ui-phones-certificate = fairwatch erstellt sein eigenes Zertifikat; daher warnt jedes Handy einmal, Chrome nach einer Woche erneut. Öffnen Sie die Details des Zertifikats. Fahren Sie nur fort, wenn sein SHA-256-Fingerabdruck dieser ist:
ui-phones-trouble = Ein Handy erreicht die Seite nicht
ui-phones-same-network = Das Handy muss im selben Netzwerk sein wie dieser Computer. Ein Hotel- oder Gäste-WLAN trennt Geräte oft voneinander; verwenden Sie dann einen eigenen Router oder den Hotspot eines Handys.
ui-phones-firewall =
    { $system ->
        [windows] Windows blockiert Handys, bis Sie fairwatch zulassen. Haben Sie die Abfrage nicht gesehen, öffnen Sie „Windows-Sicherheit“, dann „Firewall- & Netzwerkschutz“, dann „Zugriff von App durch Firewall zulassen“. Setzen Sie bei fairwatch die Häkchen „Privat“ und „Öffentlich“.
        [macos] Ist die Firewall des Mac aktiv, öffnen Sie die Systemeinstellungen, dann „Netzwerk“, „Firewall“ und „Optionen“. Erlauben Sie eingehende Verbindungen für fairwatch.
       *[linux] Läuft auf diesem Computer eine Firewall, öffnen Sie darin den TCP-Port { $port }.
    }
ui-phones-address = Adresse dieses Computers im Saal
    .note = Er hat mehrere. Ist er in einem VPN, wählen Sie die des WLANs.
ui-use-address = Adresse verwenden
ui-quitting = Beenden
    .note = fairwatch läuft weiter, wenn Sie den Browser schließen. Alles ist gespeichert, und beim nächsten Start geht es weiter.
ui-quit = fairwatch beenden
ui-quit-form = fairwatch beenden
    .note = Bis zum nächsten Start wird keine Partie verfolgt und kein Hinweis ausgelöst.
    .verb = Beenden
ui-has-quit = fairwatch ist beendet
    .note = Sie können diesen Tab schließen.

## The pages of a home

ui-home-events = Turniere
ui-home-welcome = Willkommen bei fairwatch
    .note = Es verfolgt die Partien eines Turniers und sagt, wen ein Schiedsrichter beobachten könnte. Beginnen Sie mit einem neuen Turnier oder sehen Sie sich zuerst die Demo an.
ui-new-event = Neues Turnier
ui-new-event-form = Neues Turnier
    .note = Danach geben Sie an, woher seine Partien kommen.
    .verb = Turnier anlegen
ui-running-events = Laufend
ui-closed-events = Abgeschlossen
    .search = Eines von { NUMBER($events, useGrouping: "true") } nach Namen suchen
ui-event-stage =
    .failed = Gestoppt
    .starting = Startet
ui-in-play = { NUMBER($games, useGrouping: "true") } im Gang
ui-open-alert-count =
    { $alerts ->
        [one] { $alerts } offener Hinweis
       *[other] { $alerts } offene Hinweise
    }
ui-open-complaint-count =
    { $complaints ->
        [one] { $complaints } offene Beschwerde
       *[other] { $complaints } offene Beschwerden
    }
ui-dead-feeds =
    { $feeds ->
        [one] { $feeds } Feed ausgefallen
       *[other] { $feeds } Feeds ausgefallen
    }
ui-in-the-season = in der Saison
ui-made-up = Erfunden
ui-season-behind = Abgeschlossene Turniere gelangen nicht in die Saison: { $cause }. Es wird von selbst erneut versucht.
ui-delete-event = Löschen
ui-delete-event-form = { $name } löschen
    .note = Seine Partien, Notizen, Berichte und Personen werden endgültig gelöscht. Die Saison behält, was sie von dem Turnier hat.
    .verb = Turnier löschen
ui-type-the-name = Namen des Turniers eingeben
ui-other-name = Das ist nicht der Name dieses Turniers.
ui-open-existing = Paket oder Datenordner öffnen
    .note = Ein Turnier von einem Kollegen, aus einer Sicherung oder einer früheren Version, oder ein Saisonarchiv. Es wird kopiert, und das Original bleibt unverändert.
ui-bundle-file = Ein Paket
ui-folder-path = Oder der Pfad eines Ordners
    .note = Auf dem Computer, auf dem fairwatch läuft.
ui-bundle-or-path = Wählen Sie ein Paket oder geben Sie einen Pfad ein, aber nicht beides.
ui-open-it = Öffnen
ui-demo = Die Demo
    .note = Ein erfundenes Turnier wird in drei Minuten gespielt, und eine Engine hilft einem seiner Spieler. Es kommt nie in die Saison.
ui-play-demo = Demo starten
ui-all-complaints = Beschwerden aller Turniere
    .note = Die offenen stehen vorn. Eine Beschwerde wird in ihrem Turnier erfasst und bearbeitet, auch nach dem Abschluss.
ui-home-setup = Einrichtung
    .note = Das gilt für alle Turniere. Jedes Turnier hat außerdem seine eigene Einrichtung.
ui-home-people = Beauftragte und Handys
    .note = Ein Beauftragter sieht alle Turniere und die Saison. Schiedsrichter, Leser und Aufsichten werden in ihrem eigenen Turnier hinzugefügt.
ui-season-backup = Eine Sicherung der Saison
    .note = Sie ist so vertraulich wie die Liste der Saison. Jedes Turnier hat eigene Sicherungen, in seiner Einrichtung.
ui-erase-sealed-files = Auch die Fallakten und Abschlussarchive löschen, die die Person nennen
ui-events-kept = Diese Turniere wurden behalten
ui-setup-receivers = 5. Nachrichten aufs Handy
    .note = Eine Seite in der Tasche kann nicht klingeln, die Apps ntfy und Telegram schon. Beide brauchen Internet.
ui-add-ntfy = ntfy verwenden
ui-add-telegram = Telegram verwenden
ui-add-other-receiver = Anderer Dienst
ui-receiver-added =
    { $names ->
        [true] Hinzugefügt von { $by }. Erhält die Namen der Spieler.
       *[false] Hinzugefügt von { $by }. Erhält keine Namen.
    }
ui-receiver-configured = Aus der Konfigurationsdatei.
ui-send-test = Test senden
    .sending = Sende…
    .sent = Der Dienst hat die Nachricht angenommen. Prüfen Sie, ob sie ankommt.
ui-remove-receiver-form = { $name } entfernen
    .note = Der Empfänger erhält nichts mehr, nicht einmal das Ende eines Hinweises, der ihm gemeldet wurde.
    .verb = Entfernen
ui-receiver-name = Name
    .note = Wessen Handy oder welcher Chat es ist.
ui-receiver-notices = Was gesendet wird
    .alerts = Hinweise, Feed-Ausfälle, Berichte
    .both = Diese und Rufe ans Brett
    .laws = Nur Rufe ans Brett
ui-receiver-language = Sprache der Nachrichten
ui-receiver-names = Namen der Spieler senden
    .note = Der Betreiber des Dienstes kann die Nachrichten lesen. Ohne Namen sagt eine Nachricht, dass es einen Hinweis gibt, und das Dashboard sagt, zu wem. Mit Namen drucken Sie die Info für Teilnehmer bitte neu.
ui-receiver-more = Weitere Einstellungen
ui-receiver-level = Senden ab Stufe
    .amber = Gelb
    .orange = Orange
    .red = Rot
ui-receiver-token = Zugriffstoken
    .note = Nur wenn der Server eines verlangt.
ui-receiver-kind = Dienst
    .slack = Slack
    .discord = Discord
    .webhook = Ein signierter Webhook
    .alertmanager = Alertmanager
ui-receiver-address = Adresse
    .note = Bei Slack oder Discord die eines eingehenden Webhooks.
ui-other-receiver-form = Nachrichten an einen anderen Dienst senden
    .note = Ein Hinweis ist vertraulich; wählen Sie daher einen privaten Kanal.
    .verb = Empfänger hinzufügen
ui-webhook-secret = Geheimer Signaturschlüssel des Webhooks
    .note = Ihr Programm prüft damit jede Anfrage. Er wird nur dieses eine Mal gezeigt.
ui-ntfy-form = Handy mit ntfy klingeln lassen
    .note = Installieren Sie zuerst die kostenlose App ntfy auf dem Handy. Sie braucht kein Konto.
    .verb = Code anzeigen
ui-ntfy-server = Ein eigener Server
    .note = Für ntfy.sh leer lassen.
ui-ntfy-subscribe = Mit einem Android-Handy scannen
    .note = Der Code öffnet ntfy und abonniert das Thema. Wer ihn scannt, kann die Nachrichten lesen; daher wird er nur dieses eine Mal gezeigt.
ui-ntfy-by-hand = Auf einem iPhone, oder wenn sich nichts öffnet
    .note = Drücken Sie in der App ntfy auf + und geben Sie dieses Thema ein:
    .page = Dieser Code öffnet die Webseite des Themas, von der Sie es kopieren können.
ui-subscription-code = Code, mit dem ein Handy abonniert
ui-open-here = Auf diesem Gerät öffnen
ui-telegram-form = Handy mit Telegram klingeln lassen
    .note = Die Nachrichten kommen von Ihrem eigenen Bot, der in einer Minute angelegt ist.
    .verb = Code anzeigen
ui-bot-token = Token des Bots
    .note = Senden Sie in Telegram /newbot an @BotFather und kopieren Sie das Token aus seiner letzten Antwort. Ein Bot genügt für beliebig viele Handys.
ui-telegram-start = Scannen und in Telegram „Starten“ drücken
    .note = Die Nachrichten gehen an die Person, die das zuerst tut.
    .verb = „Starten“ ist gedrückt
ui-setup-machine = 6. Dieser Computer
ui-engine-state =
    { $workers ->
        [0] Die Engine ist { $name }, und keine Instanz davon arbeitet.
        [one] Die Engine ist { $name }, und eine Instanz davon kann laufen.
       *[other] Die Engine ist { $name }, und { $workers } Instanzen davon können gleichzeitig laufen.
    }
    .absent = Es gibt noch keine Engine.
    .unwanted = Die Einstellungen verzichten auf eine Engine; daher wird nur gespeicherte Analyse verwendet.
ui-engine-arriving = Die Engine wird heruntergeladen
    .note = Das ist nur einmal nötig. Machen Sie inzwischen weiter: Kein Zug geht verloren.
ui-engine-bytes =
    { $all ->
        [none] bisher { $done } MB
       *[other] { $done } von { $all } MB
    }
ui-engine-checking = Sie ist angekommen und wird geprüft.
ui-engine-missing = Es gibt keine Engine
    .note = Partien werden verfolgt und gespeichert; bewertet werden sie, sobald es eine gibt.
ui-download-engine = Engine herunterladen
ui-engine-stands-in = Sie ersetzt die übliche Engine, deren Download fehlgeschlagen ist: { $cause }. Turniere, die nach einem Download beginnen, verwenden die übliche.
ui-capacity =
    Er kann in diesem Modus im { $speed ->
        [blitz] Blitzschach
        [rapid] Schnellschach
       *[classical] klassischen Schach
    } { $most } { $most ->
        [one] Brett
       *[other] Bretter
    } gleichzeitig verfolgen, alle seine Turniere zusammengezählt.
    .yes =
        Dieser Computer hält bei { $boards } { $boards ->
            [one] Brett
           *[other] Brettern
        } Schritt.
    .no =
        Dieser Computer gerät bei { $boards } { $boards ->
            [one] Brett
           *[other] Brettern
        } in Rückstand.
    .faster = Im schnellen Modus kann er { $fast } verfolgen.
    .late = Hinweise kommen verspätet, aber kein Zug geht verloren.
    .busy = Gemessen wurde, während er analysierte; er ist also schneller als angegeben.
ui-other-load = Andere Brettzahl testen
ui-boards-at-once = Bretter gleichzeitig
ui-speed-of-play = Spieltempo
    .classical = Klassisch
    .rapid = Schnellschach
    .blitz = Blitz
ui-check-capacity = Hält er Schritt?
ui-judge-in-use =
    { $judge ->
        [fast] Der Analysemodus ist der schnelle
       *[thorough] Der Analysemodus ist der gründliche
    }
ui-choose-judge = Analysemodus
    .note = Der gründliche Modus erkennt mehr, der schnelle verfolgt fünfmal so viele Bretter. Er lässt sich ändern, bis der erste Zug analysiert ist.
    .thorough = Gründlich
    .fast = Schnell
ui-use-judge = Modus verwenden
ui-awake = Ruhezustand
    .off = Die Einstellungen erlauben diesem Computer den Ruhezustand während des Spiels.
    .ready = Dieser Computer wird wach gehalten, solange Partien laufen. Lassen Sie ihn aufgeklappt.
    .held = Dieser Computer wird wach gehalten, da Partien laufen. Lassen Sie ihn aufgeklappt.
    .failed = Dieser Computer lässt sich nicht wach halten ({ $cause }); schalten Sie daher den Ruhezustand in seinen Einstellungen aus.
ui-backups = Sicherungen
    .note = Eine Sicherung enthält das ganze Turnier und ist daher so vertraulich wie die Hinweise.
ui-save-backup = Jetzt sichern
ui-plan-backups = Automatisch sichern
ui-change-backups = Ordner oder Abstand ändern
ui-backup-folder = Ordner für Sicherungen
    .note = Ein ganzer Pfad auf dem Computer, auf dem fairwatch läuft, am besten auf einem Stick oder einem anderen Laufwerk.
ui-backup-minutes = Minuten zwischen Sicherungen
ui-start-backups = In diesen Ordner sichern
ui-stop-backups = Sicherungen beenden
ui-stop-backups-form = Automatische Sicherungen beenden
    .note = Die vorhandenen bleiben in ihrem Ordner.
    .verb = Beenden
ui-last-backup =
    { $at ->
        [none] Es wurde noch keine automatische Sicherung erstellt.
       *[other] Letzte Sicherung: { $at }.
    }
ui-backup-plan = Alle { $minutes } Minuten geht eine nach { $folder }, wenn sich das Turnier geändert hat; die letzten { $kept } werden behalten.
ui-permitted-folders = Sie dürfen eine Datei oder einen Ordner innerhalb von { $folders } angeben. Für alles andere braucht es einen Beauftragten.
ui-no-permitted-folder = Nur ein Beauftragter kann eine Datei oder einen Ordner dieses Computers angeben.

## The season

ui-season-reason =
    .listed = Wegen der turnierübergreifenden Evidenz gelistet.
    .leaning = Die Evidenz neigt in Richtung Hilfe.
    .recent_alert = Hat in einem der letzten Turniere { level } erreicht.
    .jump = Das letzte Turnier liegt weit über den eigenen früheren.
ui-season-for-arbiter = Die Saison
    .note = Das sagt das Archiv des Beauftragten über die Spieler dieses Turniers.
ui-count-of-games =
    { $games ->
        [one] { $games } Partie
       *[other] { NUMBER($games, useGrouping: "true") } Partien
    }
ui-rated = Wertung { $rating }
ui-fide-id = FIDE { $id }
ui-events-and-games =
    { $events ->
        [one] { $events } Turnier
       *[other] { NUMBER($events, useGrouping: "true") } Turniere
    }, { $games ->
        [one] { $games } Partie
       *[other] { NUMBER($games, useGrouping: "true") } Partien
    }
ui-moves = Züge
ui-reached = Erreicht
ui-event = Turnier
ui-ended = Beendet
ui-flagged = Markiert
ui-season = Die Saison
    .note = Jedes Turnier wird einzeln beurteilt, danach jeder Spieler über die Turniere hinweg.
ui-season-pending =
    { $positions ->
        [one] Zu { $positions } Stellung fehlt die Analyse.
       *[other] Zu { NUMBER($positions, useGrouping: "true") } Stellungen fehlt die Analyse.
    }
ui-season-listed = Gelistet
    .note = bis zu { $count } von { $players }, wenn alle ehrlich sind
ui-season-judged = Beurteilt
    .note =
        { $players ->
            [one] von { $players } Spieler
           *[other] von { NUMBER($players, useGrouping: "true") } Spielern
        }
ui-season-events = Turniere
    .note =
        { $games ->
            [one] { $games } Partie
           *[other] { NUMBER($games, useGrouping: "true") } Partien
        }
ui-season-doubt-count = Namen zu klären
    .note = vielleicht eine Person
ui-concerning = Wen man sich ansehen sollte
    .note = Ein Grund zu beobachten, niemals eine Feststellung.
ui-nobody-stands-out = Niemand fällt auf.
ui-season-doubts = Namen zu klären
    .note = Bis Sie etwas anderes angeben, zählt jedes dieser Paare als zwei Personen.
ui-events = Turniere
    .note = Die neuesten zuerst.
ui-season-search = Spieler oder Turnier suchen
    .label = In der Saison suchen
    .placeholder = Name oder FIDE-ID
ui-nothing-found = Keine Treffer.
ui-level-change = { $person }: von { $before } auf { level }
ui-flagged-again = { $person } wurde in einem dieser Turniere markiert.
ui-week = Diese Woche
    .note =
        { $events ->
            [one] { $events } Turnier hinzugefügt oder korrigiert.
           *[other] { NUMBER($events, useGrouping: "true") } Turniere hinzugefügt oder korrigiert.
        }
ui-no-level-change = Bei niemandem hat sich die Stufe geändert.
ui-ruling-form = { $one } und { $other }
    .note =
        { $kind ->
            [same] Die Turniere einer Person werden zusammen beurteilt.
           *[different] Es bleiben zwei Personen, und die Frage wird nicht erneut gestellt.
        }
    .verb =
        { $kind ->
            [same] Eine Person
           *[different] Zwei Personen
        }
ui-event-doubts = Turniere zu klären
    .note = Die Partien lassen offen, was zu einem Turnier gehört. Um eines zu trennen, öffnen Sie es.
ui-event-ruling-form = Welche Partien ein Turnier bilden
    .note =
        { $kind ->
            [join_events] Diese Partien werden als ein Turnier beurteilt.
           *[keep_events_apart] Es bleiben zwei Turniere, und die Frage wird nicht erneut gestellt.
        }
    .verb =
        { $kind ->
            [join_events] Ein Turnier
           *[keep_events_apart] Zwei Turniere
        }
ui-analyse = Analysieren
ui-analysing = Die Engines arbeiten.
ui-add-events = Turniere hinzufügen
    .note = Ziehen Sie PGN-Dateien oder Pakete von Turnieren auf diese Seite oder wählen Sie sie hier. Sie dürfen gepackt sein.
ui-adding-file = { $name } wird hinzugefügt…
ui-expire-form =
    { $expired ->
        [one] { $expired } Turnier löschen
       *[other] { NUMBER($expired, useGrouping: "true") } Turniere löschen
    }
    .note = Die Partien und Werte werden endgültig gelöscht. Ein Turnier mit einer Person unter Löschsperre bleibt.
    .verb = Löschen
ui-expired =
    { $expired ->
        [one] Frist abgelaufen: { $expired } Turnier.
       *[other] Frist abgelaufen: { NUMBER($expired, useGrouping: "true") } Turniere.
    }
ui-next-expiry = Die Frist des ältesten endet am { $day }.
ui-retention = Aufbewahrung
    .note =
        { $months ->
            [one] Ein Turnier ist { $months } Monat lang aufzubewahren.
           *[other] Ein Turnier ist { NUMBER($months, useGrouping: "true") } Monate lang aufzubewahren.
        }
ui-expire = Diese löschen
ui-decisions = Entscheidungen
ui-may-be-person = Das kann { $name } aus dem Archiv sein oder jemand anderes.
ui-is-watched = Beobachtet
ui-whole-event = Das ganze Turnier
ui-pairing = Partie
ui-all-boards = Alle Bretter
ui-laws-say = Was die Schachregeln sagen
ui-no-claim = Remis kann weder in der jetzigen Stellung noch mit einem angekündigten Zug beantragt werden.
ui-other-laws = Diese Partie wird nicht geprüft, da sie eine Schachvariante ist oder ihre Anfangsstellung unbekannt ist.
ui-lacks-moves = Der Feed enthält weitere Züge, die regelwidrig sind oder vielleicht nur das Ergebnis anzeigen. Sie werden hier nicht gezählt.
ui-position-facts =
    { $side ->
        [w] Weiß am Zug.
       *[b] Schwarz am Zug.
    } { $times ->
        [one] Die Stellung steht zum ersten Mal auf dem Brett.
       *[other] Die Stellung steht jetzt zum { $times }. Mal auf dem Brett.
    } { $plies ->
        [one] { $plies } Halbzug ist ohne Schlagen und ohne Bauernzug vergangen.
       *[other] { $plies } Halbzüge sind ohne Schlagen und ohne Bauernzug vergangen.
    }
ui-last-clocks = Nach dem jeweils letzten Zug hatte Weiß { $white } und Schwarz { $black }.
ui-draws-after = Remis darf vereinbart werden nach Zug
    .note = Leer lassen, wenn es bei jedem Zug vereinbart werden darf.
ui-limit-draws = Zug festlegen
ui-remove-game-form = Partie entfernen
    .note = Sie zählt für keinen der beiden Spieler mehr, gleich in welcher Datei sie steht. Unter „Entscheidungen“ können Sie das rückgängig machen.
    .verb = Entfernen
ui-rename-event-form = Umbenennen: { $name }
    .verb = Umbenennen
ui-join-event-form = Vereinen: { $name }
    .note = Die Partien beider werden als ein Turnier beurteilt.
    .verb = Mit anderem vereinen
ui-other-event = Name des anderen Turniers
ui-split-event-form = Trennen: { $name }
    .note = Für zwei Turniere, die für eines gehalten wurden.
    .verb = Trennen
ui-cut-choice = Zum anderen Turnier gehören
ui-cut =
    .title = Die Partien mit dem Titel { $name }
    .file = Die Partien aus { $name }
ui-cut-by-day = Die Partien ab dem Tag unten
ui-from-day = Ab diesem Tag
ui-examined = Geprüft
ui-examined-form = { $name }
    .note = Die Person rückt in der Liste nach unten, bis sie wieder spielt. Kein Wert ändert sich.
    .verb = Geprüft, nichts gefunden
ui-was-examined =
    { $has_played_since ->
        [true] Geprüft ({ $at }) und nichts gefunden. Die Person hat seither gespielt.
       *[false] Geprüft ({ $at }) und nichts gefunden.
    }
ui-below-one-event = Die Evidenz der Saison kann niedriger sein als die eines Turniers. Sie berücksichtigt einen dauerhaften Stil, und Turniere mit gewöhnlichem Spiel sprechen gegen Hilfe.
ui-also-written = Auch geschrieben als { $names }
ui-same-person-form = Dieselbe Person wie { $name }
    .note = Die Turniere einer Person werden zusammen beurteilt.
    .verb = Dieselbe Person wie…
ui-other-person = Der andere Name oder seine FIDE-ID
ui-entrants = Für { $event }
    .note = Die Vergangenheit ändert keinen Wert dieses Turniers, es sei denn, Sie übernehmen eine Wertungszahl.
ui-no-advice = Das Archiv hat zu seinen Spielern nichts zu sagen.
ui-on-advice = Auf Rat des Beauftragten
ui-underrated-junior = Ein Jugendlicher mit der Wertungszahl { $rating }, der auf dem Niveau von { $suggested } oder mehr gespielt hat.
ui-their-season = Saison des Spielers
ui-advised-watch-form = { $name }
    .note = Der Spieler wird auf jeder Kontrollliste stehen.
    .verb = Beobachten
ui-advised-rating-form = { $name }
    .note = Alle Partien des Spielers in diesem Turnier werden mit dieser Wertungszahl beurteilt.
    .verb = Mit { $suggested } beurteilen
ui-season-event = { $name }
    .note = { $first } bis { $last } · aufzubewahren bis { $expiry }
ui-event-games = Partien
    .note = { ui-players }
ui-event-flagged = Markiert
    .note =
        { $ambers ->
            [none] keine Rate gemessen
           *[other] { $ambers }, wenn alle ehrlich sind
        }
ui-event-problems = Probleme
    .note = Reparaturen und übersprungene Partien
ui-event-positions = Stellungen
    .note = ohne Analyse
ui-event-players = Spieler
    .note = Nach Stufe, dann nach ROI.
ui-files = Dateien
ui-held = Unter Löschsperre
ui-listed-from = gelistet ab 1.000 : 1
ui-z = z
    .note = −2 bis 2 ist gewöhnlich
ui-season-ipr = { ui-adjusted-ipr }
    .note =
        { $moves ->
            [one] aus { $moves } Zug
           *[other] aus { NUMBER($moves, useGrouping: "true") } Zügen
        }
ui-course = Wertung und IPR
    .note = Die Linie ist die Wertungszahl. Jeder Punkt ist die IPR eines Turniers mit ihrem wahrscheinlichen Bereich.
ui-event-by-event = Turnier für Turnier
    .note = Jedes führt zu den Partien des Spielers.
ui-no-own-past = Es wurde zu wenig gespielt, um das letzte Turnier mit früheren zu vergleichen.
ui-below-own-past = Die IPR des letzten Turniers liegt { $points } ± { $margin } unter der der früheren.
ui-above-own-past = Die IPR des letzten Turniers liegt { $points } ± { $margin } über der der früheren.
ui-ordinary-growth = Eine gewöhnliche Entwicklung würde bis zu { $growth } erklären.
ui-no-event-figures = Kein Turnier hat Werte.
ui-course-description = Wertung und IPR je Turnier
ui-season-case-form = Fallakte: { $name }
    .note = Sie umfasst alle Turniere der Person und wird nummeriert und versiegelt.
    .verb = Fallakte erstellen
ui-hold-form = { $name }
    .note = Unter einer Löschsperre wird kein Turnier der Person gelöscht, und keines läuft ab.
    .verb =
        { $held ->
            [true] Löschsperre aufheben
           *[false] Löschsperre setzen
        }
ui-season-split-form = Trennen: { $name }
    .note = Für zwei Personen, die für eine gehalten wurden.
    .verb = Trennen
ui-played-in = Jemand anderes spielte in
ui-erase-form = Namen entfernen: { $name }
    .note = Das lässt sich nicht rückgängig machen und gilt auch für später hinzugefügte Dateien. Die Werte der Gegner bleiben unverändert.
    .verb = Namen entfernen
ui-erase-how = Was geschehen soll
    .erase = Daten der Person löschen
    .pseudonymise = Werte unter Pseudonym behalten
ui-erase-case-files = Diese Fallakten löschen, die die Person nennen
ui-name-taken-out = Der Name ist entfernt
    .note = Die Partien der Person tragen jetzt den Namen { $name }. Das bleibt:
ui-deleted = Gelöscht
ui-open = Öffnen
ui-zip = ZIP
ui-case-numbered = Fallakte { $number }
ui-office = Fälle und Datenschutz
ui-no-case-file = Es wurde keine Fallakte erstellt.
ui-export = Exportieren

## While the monitor starts

starting-title = fairwatch lädt das Turnier
starting-note = Ein großes Turnier braucht einen Moment. Das Dashboard öffnet sich hier von selbst, sobald es bereit ist.
