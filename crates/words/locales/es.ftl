### The words of fairwatch, in Spanish. This translation is model-made, and the English text governs.
### Esta traducción la ha hecho un modelo de IA, y prevalece el texto en inglés.

## Conventions

language-name = Español
format-decimal = ,
format-group = { "\u00A0" }
format-date = %d/%m/%Y
format-time = %H:%M
format-pieces = R D T A C
list-more = { $list }, { $next }
list-end = { $list } y { $next }
verbatim = { $text }
unknown-language = fairwatch no tiene el idioma «{ $tag }»; tiene { $known }
unnamed-event = Torneo sin nombre
translation-note = Esta traducción la ha hecho un modelo de IA, y prevalece el texto en inglés.

## Levels and signals

level =
    { $level ->
        [amber] ámbar
        [orange] naranja
        [red] rojo
       *[none] ninguno
    }
signal =
    { $name ->
        [roi] el ROI
        [evidence] el indicador jugada a jugada
        [absences] las jugadas tras ausencias anotadas
       *[other] { $name }
    }
ratio =
    { $favours_help ->
        [true] { ratio-times } : 1
       *[false] 1 : { ratio-times }
    }
ratio-times =
    { $times ->
        [none] más de un millón
       *[other] { NUMBER($times, useGrouping: "true") }
    }
reason-figures =
    { $name ->
        [roi]
            { $held ->
                [true] El ROI alcanzó antes { $threshold }, y desde entonces no ha bajado claramente de ese valor.
               *[false] El ROI es { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }, que cuenta como { NUMBER($counted, minimumFractionDigits: 1, maximumFractionDigits: 1) }, y este nivel empieza en { $threshold }.
            }
        [evidence]
            { $held ->
                [true] El indicador jugada a jugada alcanzó antes { $threshold }, y desde entonces no ha bajado claramente de ese valor.
               *[false] El indicador jugada a jugada es { $counted }, y este nivel empieza en { $threshold }.
            }
       *[absences]
            { $held ->
                [true] Las jugadas tras ausencias anotadas alcanzaron antes una z de { $threshold }, y desde entonces no han bajado claramente de ese valor.
               *[false] Las jugadas tras ausencias anotadas tienen una z de { NUMBER($counted, minimumFractionDigits: 1, maximumFractionDigits: 1) }, y este nivel empieza en { $threshold }.
            }
    }
reason-player =
    { $rating ->
        [none] un jugador de este Elo
       *[other] un jugador de { $rating } de Elo
    }
reason-moves =
    { $moves ->
        [one] 1 jugada
       *[other] { NUMBER($moves, useGrouping: "true") } jugadas
    }
reason-absences = Las jugadas de este jugador tras sus ausencias anotadas se parecen más a las de un motor que sus demás jugadas.
reason-absences-and-play = { reason-absences } El juego en conjunto también destaca para { reason-player }.
reason-evidence = En { reason-moves }, las decisiones se parecen a las de un motor, o a las de un jugador mucho más fuerte, más de lo que es verosímil para { reason-player }.
reason-roi =
    { $level ->
        [red] En { reason-moves }, el juego se acerca al del motor muchísimo más de lo habitual para { reason-player }.
        [orange] En { reason-moves }, el juego se acerca al del motor mucho más de lo habitual para { reason-player }.
       *[amber] En { reason-moves }, el juego se acerca al del motor más de lo habitual para { reason-player }.
    }
reason-roi-and-evidence = { reason-roi } El test jugada a jugada apunta en el mismo sentido.
reason-other = En { reason-moves }, este test destaca para { reason-player }: { $triggers }.

## What was wrong in the text of a game

repair-too-many-bytes = omitida: la partida tiene más de { $most } bytes
repair-too-many-plies = omitida: la partida tiene más de { $most } medias jugadas
repair-name-too-long = omitida: la partida tiene un nombre de más de { $most } caracteres
repair-not-pgn = omitida: el texto no es una partida en PGN
repair-bye = no es una partida jugada: { $name } no tiene adversario
repair-placeholder = no es una partida jugada: no tiene jugadores ni jugadas
repair-no-opponent = omitida: no consta el adversario de { $name }; complete las etiquetas White y Black
repair-no-players = omitida: la partida no nombra a los jugadores; complete las etiquetas White y Black
repair-bad-position = omitida: el FEN «{ $fen }» no es una posición legal ({ $cause })
repair-variant = { $name } se muestra, pero no se puntúa: el modelo es para el ajedrez estándar
repair-impossible-rating =
    { $side ->
        [White] el Elo de las blancas, «{ $rating }», no puede ser correcto y se ignora
       *[Black] el Elo de las negras, «{ $rating }», no puede ser correcto y se ignora
    }
repair-estimated-rating =
    { $side ->
        [White] el Elo de las blancas, «{ $rating }», es una estimación y se ignora
       *[Black] el Elo de las negras, «{ $rating }», es una estimación y se ignora
    }
repair-bad-move =
    { $is_move ->
        [true] { $written } es ilegal o ambigua
       *[false] { $written } no se puede leer como jugada
    }
repair-illegal-move =
    { $lost ->
        [one] { repair-bad-move }; la partida se lee hasta ahí, y queda fuera { $lost } de sus { $plies } medias jugadas
       *[other] { repair-bad-move }; la partida se lee hasta ahí, y quedan fuera { $lost } de sus { $plies } medias jugadas
    }
repair-illegible-move = { $written } es ilegible
repair-two-readings = { $written } es una jugada con las iniciales en { $first }, y otra con las iniciales en { $second }
repair-doubtful-letters = { repair-two-readings }; la partida se lee hasta ahí
notation-name =
    { $tag ->
        [bg] búlgaro
        [cs] checo
        [de] alemán
        [el] griego
        [es] español o italiano
        [et] estonio
        [fi] finés
        [fr] francés
        [hu] húngaro
        [is] islandés
        [nl] neerlandés
        [pl] polaco
        [pt] portugués
        [ro] rumano
        [ru] ruso
        [sr] serbio
        [tr] turco
        [uk] ucraniano
       *[en] inglés
    }
repair-phantom-moves = se omitió { $written } al final: los reyes se colocan en el centro para indicar el resultado
repair-mate-against-result = la partida termina en mate, pero consta como { $result }; las jugadas se puntúan igualmente
repair-two-results = la etiqueta dice { $tagged }, pero las jugadas terminan en { $closing }; las jugadas se puntúan igualmente
repair-other-result = el resultado no es victoria ni tablas; las jugadas se puntúan igualmente
repair-unfinished = el texto termina dentro de una etiqueta, un comentario o una variante; se pierden las jugadas que haya tras su comienzo
repair-no-closing-result = tras las jugadas no hay resultado, así que el texto puede estar cortado; se lee hasta donde llega
repair-hours-or-minutes = no se leen los relojes: un tiempo como 1:30 puede ser horas y minutos, o minutos y segundos; indique una etiqueta TimeControl o el ajuste time_control
repair-times-are-no-clocks = no se leen los tiempos de los comentarios, porque no corren como un reloj; escriba el tiempo restante como [%clk 1:30:00]
repair-readings-ignored =
    { $count ->
        [one] se ignora una lectura, en la jugada { $from }
       *[other] se ignoran { $count } lecturas, desde la jugada { $from }
    }
repair-zero-clocks = el reloj marca cero; { repair-readings-ignored }
repair-impossible-clocks = el reloj marca más de tres horas; { repair-readings-ignored }
repair-frozen-clocks = el reloj está parado; { repair-readings-ignored }
repair-rising-clocks = el reloj no deja de subir, como si diera el tiempo usado y no el restante; { repair-readings-ignored }
repair-collapsed-clocks = el reloj baja casi a cero y después solo gana su incremento; { repair-readings-ignored }
repair-clock-jump = el reloj sube más de lo que explica el ritmo de juego; { repair-readings-ignored }
repair-unequal-clocks = las negras empiezan con { $lacking } min menos que las blancas, como en un Armagedón o tras llegar tarde; cada bando se evalúa con su propio tiempo
repair-clocks-against-tag = la etiqueta TimeControl dice «{ $stated }», pero los relojes parecen de { $base } min + { $increment } s; prevalecen los relojes
repair-clocks-against-setting = el ajuste time_control dice «{ $stated }», pero los relojes parecen de { $base } min + { $increment } s; prevalece el ajuste

## The Laws of Chess. $after and $moves name positions by the move that led to each.

law-title =
    { $kind ->
        [checkmate] Jaque mate
        [stalemate] Ahogado
        [insufficient_material] Material insuficiente
        [fivefold] Quíntuple repetición
        [seventy_five_moves] 75 jugadas
        [flag_fallen] Parece que cayó una bandera
        [illegal_move] Jugada ilegal
        [threefold] Triple repetición
        [fifty_moves] 50 jugadas
        [threefold_by_move] Triple repetición con una jugada
        [fifty_moves_by_move] 50 jugadas con una más
        [wrong_result] Resultado contrario a la posición
        [early_draw] Tablas prematuras
        [twofold] Posición por segunda vez
        [forty_five_moves] 45 jugadas
       *[low_time] Poco tiempo
    }
law-start = el inicio
law-side =
    { $side ->
        [white] blancas
       *[black] negras
    }
law-over =
    { $kind ->
        [checkmate]
            { $winner ->
                [white] Las blancas han ganado por mate, con { $after }.
               *[black] Las negras han ganado por mate, con { $after }.
            }
        [stalemate] La partida es tablas por ahogado tras { $after }.
        [insufficient_material] La partida es tablas, porque ningún bando puede dar mate tras { $after }.
        [fivefold] La partida es tablas, porque se dio la misma posición tras { $moves }.
       *[seventy_five_moves] La partida es tablas, porque con { $after } se completaron 75 jugadas sin captura ni movimiento de peón.
    }{ $since ->
        [0] { "" }
        [one] { " " }No cuenta { $since } media jugada posterior.
       *[other] { " " }No cuentan { $since } medias jugadas posteriores.
    }
law-threefold = Las { law-side } pueden reclamar tablas en la posición actual. Se dio tras { $moves }.
law-twofold = La posición se ha dado dos veces, tras { $moves }.
law-threefold-by-move =
    { $count ->
        [one] Las { law-side } pueden reclamar tablas anotando y anunciando { $ways }.
       *[other] Las { law-side } pueden reclamar tablas anotando y anunciando una de estas jugadas: { $ways }.
    }
law-repeating-move = { $written } (la posición se dio tras { $moves })
law-no-progress =
    { $kind ->
        [fifty_moves] Las { law-side } pueden reclamar tablas en la posición actual. Cada jugador ha hecho { $count } jugadas sin captura ni movimiento de peón desde { $after }.
        [fifty_moves_by_move] Las { law-side } pueden reclamar tablas anotando y anunciando cualquier jugada que no sea una captura ni un movimiento de peón. Con ella se completan 50 jugadas así de cada jugador desde { $after }.
       *[forty_five_moves] Cada jugador ha hecho { $count } jugadas sin captura ni movimiento de peón desde { $after }.
    }
law-illegal-move = La fuente da { $written }, que es ilegal o ambigua. También puede que el tablero haya leído mal una jugada.
law-flag =
    { $is_zero ->
        [true] El reloj de las { law-side } marca cero.
       *[false] El tiempo de las { law-side } se ha agotado sin que llegue una jugada. También puede que se haya parado el reloj, o que la partida haya terminado.
    }{ $is_draw ->
        [true] { " " }El adversario no puede dar mate, así que una caída de bandera supone tablas.
       *[false] { "" }
    }
law-low-time =
    { $control ->
        [none] Las { law-side } tienen menos de { $limit } en el reloj.
       *[other] Las { law-side } tienen menos de { $limit } para llegar a la jugada { $control }.
    }
law-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
law-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
law-wrong-result = El resultado consta como { $result }. { $ending }
law-cannot-mate = El resultado consta como { $result }, pero las { law-side } no tienen material suficiente para dar mate.
law-early-draw = La partida terminó en tablas tras { $after }, sin que se pudieran reclamar. El torneo solo permite acordarlas después de la jugada { $allowed }.

## Problems of files, games and players

problem-not-pgn-empty = está vacío
problem-not-pgn-markup = es una página web o XML, no PGN; busque en la página la descarga en PGN
problem-not-pgn-binary = es un archivo comprimido u otro archivo binario, no PGN; descomprímalo, o exporte las partidas como PGN
problem-not-pgn-other = no es PGN: empieza por «{ $start }» y no tiene ninguna etiqueta como [White "…"]; exporte las partidas como PGN
problem-not-pgn-unmarked-utf16 = parece UTF-16 sin marca de orden de bytes; guárdelo como UTF-8
problem-encoding =
    { $guess ->
        [UTF-8] { $file } mezcla UTF-8 con otra codificación, cuyas letras se pierden. Eso puede deformar los nombres; guárdelo entero como UTF-8
       *[other] { $file } no está en UTF-8, y su codificación solo se puede suponer. Se leyó como { $guess }, lo que puede deformar los nombres; guárdelo como UTF-8
    }
problem-game-paired =
    { $round ->
        [none] { $white } – { $black }
       *[other] ronda { $round }, { $white } – { $black }
    }
problem-game-unread = { $place }
problem-repaired = { $repair }
problem-reported = { $message }
problem-too-many-games = más de { $most } partidas: las siguientes se omiten; use una carpeta de datos para cada competición
problem-game-shortened = { $source } muestra ahora menos de esta partida que antes, y cuenta la versión más completa. Si es un error, introduzca la planilla o excluya las jugadas
problem-tags-reused = la fuente ya dio otra partida terminada con estas etiquetas, y cuentan las dos. Si una de ellas no se jugó, excluya sus jugadas
problem-duplicate-game = la partida aparece más de una vez; cuenta la copia más completa
problem-past-scoresheet =
    { $plies ->
        [one] { $source } tiene { $plies } media jugada más que la planilla; no cuenta
       *[other] { $source } tiene { $plies } medias jugadas más que la planilla; no cuentan
    }
problem-other-names = { $source } la da como { $white } – { $black }; cuenta una vez, tal como la da { $believed }
problem-other-moves = { $source } difiere desde la jugada { $from }; cuentan las jugadas que da { $believed }
problem-no-moves = tiene resultado, pero no jugadas, así que no hay nada que puntuar
problem-same-player = no se puntúa: los dos bandos tienen el mismo nombre; indique sus ID FIDE para distinguirlos
problem-no-result = lleva mucho tiempo sin jugadas y no tiene resultado. Puede seguir en juego, así que los informes la dejan fuera y las cifras de sus jugadas siguen ocultas. Si ha terminado, indíquelo en su página
problem-odd-date = su fecha, { $date }, dista un año o más de la de las rondas vecinas, así que las partidas se toman en el orden de sus rondas
problem-analysis-failed =
    { $cause ->
        [none] medias jugadas sin puntuar por falta de análisis: { $count }, la primera en la jugada { $from } (el análisis no corresponde a la posición)
       *[other] medias jugadas sin puntuar por falta de análisis: { $count }, la primera en la jugada { $from } ({ $cause })
    }
problem-ambiguous-name = { $name } podría ser más de uno de los otros jugadores, y se mantiene aparte; fusione los nombres si sabe cuál es
problem-several-entries = { $name } encaja con varias entradas de la lista de jugadores, como { $first } y { $second }; indique el ID FIDE o el nombre completo
problem-contested-entry = { $name } podría ser { $entrant } de la lista, pero también podría serlo { $rival }, así que la entrada no se usa; indique el ID FIDE o el nombre completo
problem-two-opponents = { $name } tiene dos adversarios en la ronda { $round }. Si son dos personas, sus jugadas se están contando juntas: haga que la fuente dé los ID FIDE, o excluya las partidas de la otra
problem-namesake = en la lista de la FIDE figura { $namesake }, con un Elo muy distinto del que la lista de inscritos da a { $name }, así que esa entrada no se usa; resuélvalo en Ajustes
problem-wrong-fide-id = la fuente da a { $name } el ID FIDE { $fide_id }, pero el ID y el nombre no concuerdan: es el de { $owner }. El ID se ignora
problem-rating-changed = la lista de jugadores más reciente da a { $name } un Elo de { $new }; las partidas empezadas antes se siguen evaluando con { $old }. Corrija el Elo si ese era erróneo
problem-other-competition =
    { $title ->
        [none] sus partidas, de «un torneo sin nombre», parecen de una competición distinta de «{ $name }», la de esta carpeta de datos
       *[other] sus partidas, de «{ $title }», parecen de una competición distinta de «{ $name }», la de esta carpeta de datos
    }

## Player lists

list-in-file = { $file }: { $fault }
list-at-line = línea { $line }: { $fault }
list-in-sheet = hoja «{ $sheet }», fila { $row }: { $fault }
list-unreadable = no se puede leer la lista de jugadores: { $cause }
list-bad-zip = no se puede descomprimir la lista de jugadores: { $cause }
list-bad-workbook = no es un libro XLSX, o está dañado; guárdelo de nuevo como XLSX o CSV
list-bad-xml = { $cause }
list-workbook-too-large = el libro ocupa más de { $megabytes } MB al descomprimirlo
list-several-files = el archivo comprimido debe contener una lista y nada más; descomprímalo, o guarde la lista como XLSX o CSV
list-old-excel = es un archivo de Excel antiguo, o con contraseña; guárdelo como XLSX o CSV
list-unmarked-utf16 = parece UTF-16 sin marca de orden de bytes; guárdelo como UTF-8
list-empty = está vacío
list-too-large = ocupa más de { $megabytes } MB, y no es una lista de la FIDE tal como ella la publica
list-fide-list-too-large = ocupa más de { $gigabytes } GB
list-no-heading = ninguna fila tiene un encabezado como «Name»; una lista de jugadores es un TRF, una lista de la FIDE, un XML de Swiss-Manager, o una tabla CSV o XLSX con encabezados como «Name,Rating,FideID»
list-no-players = la lista no tiene jugadores
list-too-many-players = la lista tiene más de { $most } jugadores
list-name-too-long = un nombre tiene más de { $most } caracteres
list-row-too-long = ocupa más de { $kilobytes } kB, más que cualquier fila de una tabla
list-line-too-long = ocupa más de { $bytes } bytes
list-pairings = hay dos jugadores por fila: son emparejamientos; exporte en su lugar la lista inicial
list-open-quote = las comillas que preceden a «{ $cell }» no se cierran
list-extra-cells = la fila tiene más celdas que el encabezado, a partir de «{ $cell }»; ponga entre comillas el texto que contenga el separador
list-not-trf-columns = los campos no están en las columnas de TRF (nombre 15-47, Elo 49-52, ID FIDE 58-68); exporte el archivo de nuevo
list-header-without-rating = el encabezado no nombra ningún Elo, como SRtng o JAN26
list-endless-player = ningún jugador termina en un tramo de { $megabytes } MB
list-cut-short = el archivo está cortado; descárguelo o expórtelo de nuevo
list-other-xml = es una página web, o un XML distinto del <playerslist> de la FIDE y del <Players> de Swiss-Manager; exporte la lista como XLSX o CSV
list-nested-too-deeply = los elementos están más anidados que en cualquier lista de jugadores
list-nameless = la fila no tiene nombre y se omite
list-without-fide-id = se omite un jugador sin ID FIDE
list-misaligned = la línea no encaja en las columnas del encabezado, y se omite
list-estimate = el Elo de { $name }, «{ $cell }», está marcado como estimación, y se ignora
list-bad-cell =
    { $column ->
        [fide] «{ $cell }» no es un ID FIDE ni un Elo, y se ignora para { $name }
        [fide_id] «{ $cell }» no es un ID FIDE, y se ignora para { $name }
        [birth] «{ $cell }» no es una fecha con un año de cuatro cifras, y se ignora para { $name }
       *[rating] «{ $cell }» no es un Elo, y se ignora para { $name }
    }
list-shared-id = { $count } inscritos tienen el ID FIDE { $id }, como { $first } y { $other }; se ignora
list-names-guessed = no se reconoce ningún encabezado, así que los nombres se toman de la columna «{ $heading }»
list-unread-column =
    { $looks_like ->
        [birth] la columna «{ $heading }» no se lee, aunque parece de fechas de nacimiento; para que se lea, indíquelo en Ajustes, o póngale un encabezado como «Born»
        [fide_id] la columna «{ $heading }» no se lee, aunque parece de ID FIDE; para que se lea, indíquelo en Ajustes, o póngale un encabezado como «FIDE ID»
       *[standard] la columna «{ $heading }» no se lee, aunque parece de Elo; para que se lea, indíquelo en Ajustes, o póngale un encabezado como «FIDE rating»
    }
list-unread-years-or-ratings = la columna «{ $heading }» no se lee, aunque parece de años de nacimiento o de Elo; para que se lea, indíquelo en Ajustes, o póngale un encabezado como «Born»
list-no-ratings = ninguna columna tiene un encabezado como «Rating» o «Elo», así que la lista no da ningún Elo
list-more-warnings =
    { $count ->
        [one] y { $count } advertencia más
       *[other] y { $count } advertencias más
    }
list-column =
    { $column ->
        [name] nombres
        [family_name] apellidos
        [given_name] nombres de pila
        [fide_id] ID FIDE
        [fide] ID FIDE o Elo
        [standard] Elo
        [rating] Elo
        [rapid] Elo de rápidas
        [blitz] Elo de blitz
        [national] Elo nacional
        [dwz] Elo DWZ
        [ecf] Elo ECF
        [us_chess] Elo de US Chess
        [rating_kind] tipos de Elo
        [birth] fechas de nacimiento
        [title] títulos
        [team] equipos
        [club] equipos
        [section] grupos
        [aliases] otros nombres
       *[unused] nada
    }

## Why an action is not done

refusal-no-such-player = ese jugador no existe
refusal-no-such-game = esa partida no existe
refusal-no-such-entry = el registro no tiene esa entrada
refusal-no-such-alert = esa alerta no existe
refusal-no-such-complaint = esa reclamación no existe
refusal-no-reason = indique un motivo: queda en el registro
refusal-reason-too-long = un motivo puede tener { $most } caracteres como máximo
refusal-bad-label =
    { $label ->
        [witness] indique el nombre del testigo, en { $most } caracteres como máximo
        [section] indique el nombre del grupo, en { $most } caracteres como máximo
        [officers] indique los nombres de los oficiales, en { $most } caracteres como máximo
        [complainant] indique el nombre del reclamante, en { $most } caracteres como máximo
        [contact] indique cómo contactar con el reclamante, en { $most } caracteres como máximo
       *[event] indique el nombre del torneo, en { $most } caracteres como máximo
    }
refusal-bad-round = el número de una ronda está entre 1 y { $most }
refusal-bad-rating = un Elo está entre { $least } y { $most }
refusal-future-time = esa hora aún no ha llegado
refusal-before-event = esa hora es anterior en más de una semana al comienzo de este torneo
refusal-unknown-language = { unknown-language }
refusal-unknown-time-zone = no hay ninguna zona horaria con ese nombre; escríbala como en Europe/Madrid
refusal-note-without-player = una nota así necesita un jugador
refusal-games-in-play = aún hay partidas en juego: { $games }
refusal-not-silent = solo se puede dar por terminada una partida que ha dejado de transmitir sin resultado
refusal-notice-gone = este aviso ya no está vigente, porque la partida ha continuado o ha terminado
refusal-ticked-off-already = { $by } ya ha dado por visto este aviso
refusal-no-claim = solo se puede aceptar o rechazar una reclamación de tablas
refusal-bad-move = el número de una jugada está entre 1 y { $most }
refusal-belongs-to-set-up = las fuentes y las listas de jugadores se añaden en la página Ajustes
refusal-has-own-route = eso tiene su propia ruta
refusal-not-in-game = ese jugador no juega esta partida
refusal-move-not-reached = esta partida solo ha llegado a la jugada { $last }
refusal-moves-reversed = la primera jugada es posterior a la última
refusal-same-player = ya son un solo jugador
refusal-opponents = no pueden ser un solo jugador: jugaron entre sí ({ $game })
refusal-two-boards = no pueden ser un solo jugador: sus ID FIDE son { $first } y { $second }, y estuvieron en dos tableros a la vez ({ $game })
refusal-played-at-once = no pueden ser un solo jugador: jugaron partidas distintas en una misma ronda ({ $game }). Si una etiqueta Round está mal, corríjala antes en la fuente
refusal-absence-noted = esta ausencia ya está anotada, antes de la jugada { $number }
refusal-no-player-list = { $name } no parece una lista de jugadores: no tiene a ningún jugador del torneo, ni una columna con el encabezado «Name». Si lo es, ponga ese encabezado a los nombres
refusal-not-listed = ninguna lista en uso tiene esa entrada, o ninguna la tiene una sola vez
refusal-entry-taken = esa entrada es de { $holder }; si los dos son un solo jugador, fusiónelos
refusal-not-a-spelling = las fuentes no escriben así el nombre de este jugador
refusal-only-spelling = las fuentes escriben el nombre de este jugador de una sola forma; excluya las partidas que sean de otra persona
refusal-already-undone = esa entrada ya está deshecha
refusal-add-source-again = en su lugar, añada la fuente de nuevo
refusal-cannot-be-undone = esa entrada no se puede deshacer
refusal-no-grounds = indique los motivos de la reclamación
refusal-too-many-games = una reclamación puede citar { $most } partidas como máximo
refusal-out-of-turn = esta reclamación consta como { log-complaint-state }. Una reclamación se recibe, se examina, después se declara infundada o se deriva, y por último se responde y se reenvía
refusal-already-forwarded = esta reclamación ya se reenvió
refusal-later-steps = hay pasos posteriores de la reclamación { $number } que dependen de este. Deshágalos antes, empezando por el último
refusal-alert-has-risen = entretanto, esta alerta ha subido de { $seen } a { $now }; cierre este formulario y vuelva a mirarla
refusal-no-second-judge = no hay un evaluador más profundo al que consultar, ni un segundo motor configurado
refusal-unread-scoresheet = { $repair }
refusal-erasure = { $cause }
refusal-illegal-move = { repair-bad-move }; corríjala, e introduzca la planilla de nuevo
refusal-still-in-play = esta partida sigue en juego, y una planilla pondría fin a su cribado. Si ha terminado, escriba el resultado tras las jugadas; si no, excluya las jugadas erróneas
refusal-several-scoresheets = hay más de una partida; introdúzcalas de una en una, o suelte el archivo en el panel
refusal-no-moves = la planilla no tiene jugadas
refusal-other-round = la planilla es de { $entered }, y la partida abierta es { $open }
refusal-colours-swapped = la planilla tiene invertidos los colores de { $game }; corrija sus etiquetas. Si el error es de la fuente, introduzca la planilla sin abrir la partida
refusal-other-game = ni los nombres ni las jugadas son los de { $game }
refusal-several-games = estos jugadores tienen varias partidas; abra aquella a la que sustituye la planilla
refusal-doubtful-letters = { $repair }
refusal-moves-of-another = estas jugadas son las de { $game }; si aun así la planilla es correcta, confírmela
refusal-other-moves = estas jugadas difieren de las registradas desde la jugada { $from }, y parecen de otra partida; si aun así la planilla es correcta, confírmela
refusal-paired-otherwise = { $name } ya tiene una partida en esta ronda ({ $game }); si aun así la planilla es correcta, confírmela
refusal-no-question = no hay ninguna duda pendiente sobre esa fuente
refusal-not-followed = esa fuente no se está siguiendo
refusal-no-such-column = ninguna lista en uso tiene esa columna
refusal-unsaved = está hecho, y no hace falta introducirlo de nuevo. Aparecerá cuando se guarde, y se perderá si fairwatch se detiene antes: { $cause }
refusal-stopped = el monitor se ha detenido

## The log. Each entry says what somebody did, and stands beside their name.

log-acknowledge = atendió la alerta de nivel { level } de { $player }
log-observe-hall = anotó algo sobre la sala
log-observe =
    { $what ->
        [scan] anotó una inspección de { $player }
        [absence] anotó una ausencia de { $player }
        [untested] anotó una ausencia de { $player } que no entra en el test
        [complaint] anotó una reclamación sobre { $player }
       *[other] anotó una observación sobre { $player }
    }
log-observe-in-game =
    { $what ->
        [scan] anotó una inspección de { $player } en { $game }
        [absence] anotó una ausencia de { $player } en { $game }
        [untested] anotó una ausencia de { $player } en { $game } que no entra en el test
        [complaint] anotó una reclamación sobre { $player } en { $game }
       *[other] anotó una observación sobre { $player } en { $game }
    }
log-scan = registró una inspección de { $player } en la ronda { $round }: { $outcome }
log-scan-outcome =
    { $outcome ->
        [device_found] se encontró un dispositivo
        [refused] el jugador se negó
        [not_playing] el jugador no jugaba
       *[nothing_found] no se encontró nada
    }
log-complain = recibió la reclamación { $number } sobre { $player }
log-advance = marcó la reclamación { $number } como { log-complaint-state }
log-complaint-state =
    { $state ->
        [examined] examinada
        [unfounded] infundada
        [referred] derivada
        [answered] respondida
        [forwarded] reenviada
       *[received] recibida
    }
log-watch =
    { $on ->
        [true] puso a { $player } en la lista de observación
       *[false] quitó a { $player } de la lista de observación
    }
log-set-rating =
    { $rating ->
        [none] volvió al Elo facilitado de { $player }
       *[other] fijó el Elo de { $player } en { $rating }
    }
log-merge = fusionó a { $player } con { $other }
log-split = separó a { $name } de { $other }
log-match = asoció a { $player } con la entrada { $name }
log-match-none = indicó que { $player } no está en ninguna lista de jugadores
log-exclude =
    { $from ->
        [none]
            { $to ->
                [none] excluyó todas las jugadas en { $game }
               *[other] excluyó las jugadas hasta la { $to } en { $game }
            }
       *[other]
            { $to ->
                [none] excluyó las jugadas desde la { $from } en { $game }
               *[other] excluyó las jugadas { $from } a { $to } en { $game }
            }
    }
log-exclude-player =
    { $from ->
        [none]
            { $to ->
                [none] excluyó todas las jugadas de { $player } en { $game }
               *[other] excluyó las jugadas de { $player } hasta la { $to } en { $game }
            }
       *[other]
            { $to ->
                [none] excluyó las jugadas de { $player } desde la { $from } en { $game }
               *[other] excluyó las jugadas { $from } a { $to } de { $player } en { $game }
            }
    }
log-scoresheet = introdujo la planilla de { $game }
log-end-game = dio por terminada { $game }
log-admit = incorporó las partidas de { $source } a esta competición
log-second-opinion = pidió una segunda opinión sobre { $player }
log-undo =
    { $stays_tested ->
        [true] deshizo la entrada { $number } ({ $undone }); sus jugadas ya tienen cifras, así que siguen en el test
       *[false] deshizo la entrada { $number } ({ $undone })
    }
log-name-event = puso al torneo el nombre { $name }
log-set-language = fijó el idioma de los documentos en { $name }
log-set-time-zone = fijó la zona horaria de la sala en { $name }
log-set-rounds =
    { $section ->
        [none] indicó que la ronda { $rounds } es la última del torneo
       *[other] indicó que la ronda { $rounds } es la última de { $section }
    }
log-close = cerró el torneo
log-tick-off =
    { $ruling ->
        [upheld] aceptó una reclamación de tablas en { $game }: { $law }
        [rejected] rechazó una reclamación de tablas en { $game }: { $law }
       *[none] dio por visto un aviso en { $game }: { $law }
    }
log-limit-draws =
    { $after_move ->
        [none] indicó que se pueden acordar tablas en cualquier jugada
       *[other] indicó que solo se pueden acordar tablas después de la jugada { $after_move }
    }
log-add-source = añadió la fuente { $name }
log-remove-source =
    { $with_games ->
        [true] quitó la fuente { $name }, con sus partidas
       *[false] quitó la fuente { $name }, y conservó sus partidas
    }
log-add-players = añadió la lista de jugadores { $name }
log-replaced-lists = añadió la lista de jugadores { $name } en lugar de { $replaced }
log-chose-column = hizo leer la columna «{ $heading }» de { $name } como { $column }
log-hand-over = traspasó el torneo
log-change-people = cambió quién tiene acceso
log-gave-access =
    { $role ->
        [arbiter] añadió a { $name } con el rol de árbitro
        [viewer] añadió a { $name } con el rol de lector
        [steward] añadió a { $name } con el rol de auxiliar
       *[other] añadió a { $name } con el rol { $role }
    }
log-ended-access = retiró el acceso a { $name }
log-change-set-up = cambió los ajustes
log-new-method = volvió a calcular todas las cifras con un método más reciente y el modelo { $model }; las alertas hasta ahora se basan en el método anterior
log-added-receiver =
    { $names ->
        [true] añadió el destinatario { $name }, que recibe nombres
       *[false] añadió el destinatario { $name }, que no recibe nombres
    }
log-removed-receiver = quitó el destinatario { $name }
log-chose-judge =
    { $judge ->
        [fast] eligió el evaluador rápido
       *[thorough] eligió el evaluador exhaustivo
    }
log-started-backups =
    programó una copia de seguridad cada { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }
log-stopped-backups = detuvo las copias de seguridad automáticas
log-remove-name = retiró el nombre de una persona
log-erased = borró los datos de una persona
log-pseudonymised = dio un seudónimo a una persona
log-former-entrant = un inscrito de una lista retirada ({ $id })
log-unread-game = una partida que ya no se puede leer

## Models

model-malformed = no es un modelo escrito por `fairwatch calibrate`: { $cause }
model-newer = el modelo tiene el formato { $format }, y este fairwatch lee el { $known }; use un fairwatch más reciente
model-older = el modelo tiene el formato { $format }, cuyas variables no son las de este fairwatch; ajústelo de nuevo con `fairwatch calibrate`
model-damaged = el modelo está dañado: { $damage }
model-damage-missing-part = falta una parte
model-damage-wrong-size = una tabla de pesos tiene un tamaño incorrecto
model-damage-no-skill = en él, los jugadores más fuertes no juegan mejor
model-damage-no-spread = una dispersión no es mayor que cero
model-stands-in = no hay modelo para { $engine } con el evaluador { $depth }, así que lo sustituye el de { $fitted_engine } con el evaluador { $fitted_depth }: las cifras pueden desviarse, y las tasas de error medidas no son válidas. `fairwatch calibrate` ajusta uno

## Seasons

season-reason =
    { $reason ->
        [leaning] el indicador se inclina hacia la ayuda
        [recent_alert] alcanzó el nivel { level } en un torneo reciente
        [jump] el último torneo está muy por encima de su propio historial
       *[listed] en la lista por el indicador del conjunto de torneos
    }
season-pseudonym-namesake = otro jugador del torneo tiene el mismo nombre, y en su texto no se puede distinguir a uno del otro
season-pseudonym-pattern = no se puede buscar el nombre: { $cause }
season-pseudonym-harm = no se puede retirar el nombre sin dañar el torneo: { $cause }
season-event-doubt =
    { $kind ->
        [shared_game] { $one } y { $other } tienen una partida en común, que cuenta en ambos. Únalos, o quítela de uno
        [other_names] hay partidas de { $one } y de { $other } con las mismas jugadas, día y ronda, pero con otros nombres, y cuentan dos veces
        [undated] dos torneos sin fechas se llaman { $one }, y se mantienen separados porque hay jugadores con las mismas rondas dos veces
        [continued] las rondas de { $other } siguen donde acaban las de { $one }, con muchos de sus jugadores, pero los dos se mantienen separados
       *[rounds_twice] en { $one } hay jugadores con las mismas rondas dos veces, así que pueden ser dos torneos
    }

## Sources

feed-not-a-file = { $file } es una carpeta: indique los archivos PGN que contiene
feed-file-passed-over = { $file } se omite, porque su nombre no termina en .pgn, .pgn.zst, .gz ni .zip
feed-file-missing = { $file } no existe: compruebe la ruta
feed-file-too-large = { $file } supera el límite de { $mebibytes } MiB: divídalo
feed-file-cut-short = { $file } está cortado: cópielo de nuevo
feed-file-unreadable = no se puede leer { $file }: { $cause }
feed-file-without-games = { $file } no contiene ninguna partida: { $cause }
feed-file-of-too-many-games = { $file } tiene más de { $most } partidas: divídalo
feed-folder-too-full = contiene más de { $most } archivos: indique la carpeta propia del torneo
feed-folder-too-deep = { $folder } está a más de { $most } carpetas de profundidad, y no se lee
feed-too-many-games = la fuente tiene más de { $most } partidas; las siguientes se omiten
feed-too-many-rounds = el torneo tiene más de { $most } rondas
feed-too-many-boards = { $path } tiene más de { $most } tableros
feed-still-loading = sigue cargando tras { $seconds } s
feed-refused = el servidor deniega el acceso (HTTP { $status })
feed-not-found = no se encuentra (HTTP 404): compruebe el enlace
feed-throttled = demasiadas solicitudes (HTTP 429): se esperan { $seconds } s
feed-status = el servidor responde HTTP { $status }
feed-connection = falló la conexión: { $cause }
feed-silent = el servidor lleva { $seconds } s sin enviar nada
feed-answer-too-large = la respuesta supera el límite de { $mebibytes } MiB
feed-answer-not-json = la respuesta no es el JSON esperado: { $cause }
feed-answer-without-games = la respuesta no contiene ninguna partida: { $cause }
feed-answer-cut-short = la descarga se cortó
feed-stream-closed = el servidor cerró el flujo
feed-endless-game = una partida del flujo no tiene fin, o supera el límite de { $mebibytes } MiB
feed-no-web-socket = ahí no responde ningún WebSocket (HTTP { $status })
feed-socket-closed = el servidor cerró la conexión
feed-message-too-large = un mensaje supera el límite de { $mebibytes } MiB
feed-streams-used-up = están en uso todos los flujos que permite Lichess: un token da más
feed-rounds-unlisted = Lichess no enumera las rondas de esta transmisión, así que solo se sigue la ronda o el torneo del propio enlace. Introduzca un token de Lichess en Ajustes
feed-empty-group = el flujo del grupo no ha traído ninguna partida. Omite las rondas privadas, sea cual sea el token: para ellas, añada el enlace de cada torneo
feed-round-left-out = se omite la ronda { $round }: { $cause }
feed-not-live-chess = un mensaje no tiene el formato de LiveChess, y se omitió
feed-board-error = LiveChess informa: { $cause }
feed-board-not-followed = no se sigue el tablero { $serial }: LiveChess solo da jugadas a partir de una posición conocida. Su carpeta de exportación tiene las partidas completas
feed-board-not-paired = el tablero { $serial } tiene una partida, y { $file } no tiene una fila nueva para ella
feed-message-version = la fuente usa la versión { $found } del formato, y este fairwatch solo la { $known }: actualice fairwatch
feed-message-malformed = un mensaje no tiene el formato de fuente de fairwatch, y se omitió
feed-lichess-private = { $cause }: la transmisión es privada o necesita un token; introduzca uno en Ajustes, o defina lichess_token_file en [feeds]
feed-lichess-token-refused = { $cause }: compruebe que el token es válido, tiene el permiso study:read y puede ver la transmisión
feed-lichess-throttled = { $cause }; un token de Lichess amplía los límites
feed-not-a-broadcast = este enlace de Lichess no es una transmisión: pegue la dirección de un torneo o una ronda, como { $home }/broadcast/spring-open/AbCd1234
feed-not-a-tournament = este enlace de LiveChessCloud no nombra ningún torneo: pegue la dirección completa, entre comillas, con la parte que sigue a #
fault-at = { $place }: { $cause }
feed-needs-pairings = el WebSocket de LiveChess no nombra a los jugadores: añada #pairings=FILE.csv a su dirección, o siga la carpeta que exporta LiveChess
feed-is-livechess-running = { $cause } (¿está LiveChess en marcha?)
pairings-file = en los emparejamientos { $file }
pairings-line = línea { $line }
pairings-extra-cells = hay más celdas que encabezados: ponga entre comillas los nombres con coma
pairings-empty-cell = la celda de { $name } está vacía
pairings-twice = el tablero { $serial } tiene un segundo emparejamiento para la ronda { $round }
pairings-too-many-rounds = el tablero { $serial } tiene demasiadas rondas
pairings-headings = la primera línea debe nombrar las columnas { $columns }
pairings-unknown-column = la columna «{ $column }» es desconocida; consulte docs/feeds.md
feed-check-link = { $cause }: compruebe el enlace
feed-check-link-password = { $cause }: compruebe el enlace, y su contraseña si la tiene
feed-check-address = { $cause }: compruebe la dirección, y su contraseña si la tiene
feed-empty = indique un enlace, un archivo o una carpeta
feed-no-such-path = { $path } no es un archivo ni una carpeta: indique un archivo PGN, una carpeta, o un enlace que empiece por https:// o ws://
feed-invalid-link = una fuente no es un enlace válido
feed-foreign-file = un enlace file:// no nombra ningún archivo de esta computadora
reach-no-folder = solo un oficial puede indicar un archivo o una carpeta de esta computadora, porque los demás no tienen ninguna carpeta permitida. Un enlace que empiece por https:// sí sirve. Si la fuente vino con el torneo, un oficial la confirma añadiéndola de nuevo
reach-outside = { $path } no está dentro de una carpeta permitida ({ $folders }), así que solo puede añadirlo un oficial
reach-closed = { $path } pertenece a un torneo o al archivo histórico de la temporada, así que solo puede añadirlo un oficial
reach-holds-closed = { $path } contiene torneos o el archivo histórico de la temporada, así que elija una carpeta de su interior
reach-private = { $host } está en esta computadora o en una red privada, así que solo puede añadirlo un oficial
set-up-unreadable = no se puede leer { $file }, que contiene lo elegido en Ajustes
set-up-not-kept = no se puede guardar esta elección en la carpeta de datos
set-up-of-an-officer = esto lo configuró un oficial, así que solo puede cambiarlo un oficial
set-up-receiver-file = { $key } es solo para el archivo de configuración; indique el valor mismo
set-up-receiver-unreadable = estos no son los ajustes de un destinatario
set-up-receiver-start-code = start_code es texto, y solo vale para un destinatario de Telegram
set-up-receiver-exists = ya hay un destinatario llamado { $name }. Dé a este otro nombre
set-up-too-many-receivers = no se pueden añadir más de { $most } destinatarios. Quite antes uno
set-up-receiver-not-added = en Ajustes no se añadió ningún destinatario con ese nombre
set-up-no-such-receiver = no hay ningún destinatario con ese nombre
set-up-judge-has-begun = ya se han analizado jugadas, así que este torneo conserva su evaluador
set-up-judge-of-model = el modelo que indica la configuración decide el evaluador
set-up-engine-named = la configuración indica un motor, o pide que no haya ninguno, así que no se descarga ninguno
backup-bad-interval = indique de { $least } a { $most } minutos entre copias de seguridad
backup-partial-path = indique la ruta completa de la carpeta, como E:\backups o /media/stick/backups
backup-in-data-folder = una copia en la propia carpeta del torneo se perdería con ella. Elija otra carpeta
backup-no-folder = no se encuentra { $folder }. Si está en una memoria USB o en una unidad de red, vuelva a conectarla
backup-unwritable = no se puede escribir una copia de seguridad en { $folder }
awake-no-systemd = no usa systemd
awake-refused = el sistema lo denegó
feed-unknown-scheme = no se puede seguir un enlace { $scheme }://; use http, https, ws o wss
feed-bad-token = el token de Lichess debe ser una sola palabra, como lip_…

## Engines and their queue

engine-no-release = no hay ninguna versión de { $engine } para este sistema y procesador; compílelo desde el código fuente
engine-cannot-download = no se puede descargar { $file }
engine-wrong-download = la descarga de { $file } no es el archivo de sus autores: su SHA-256 es { $sum }
engine-not-fetched = { $engine } no está instalado y no se pudo descargar ({ $cause }). Traiga su archivo comprimido de otra máquina, y ejecute `fairwatch engine FILE`
engine-absent = el análisis o el modelo de este torneo es el de { $engine }, que no se encontró: indique su ruta con --engine
engine-unusable = no se puede iniciar el motor { $path }: { $cause }. Sin --engine, fairwatch trae el suyo
engine-blocked = el motor { $path } no se inicia: { $cause }. Puede que lo bloquee el sistema o un antivirus; la página de instalación del manual dice qué hacer
engine-wrong-engine = el análisis hecho hasta ahora es de { $wanted }, pero el motor { $path } es { $found }, y no se pueden mezclar las valoraciones de dos motores. Indique la ruta de { $wanted } con --engine, o empiece de nuevo sin el análisis anterior
engine-not-uci = no usa UCI como se necesita ({ $cause })
engine-no-folder = este usuario no tiene una carpeta donde guardarlo
engine-obsolete = { $engine } es anterior a Stockfish { $first }, y sus valoraciones tienen otra escala
nats-settings = { $fault }
nats-unreachable = no se puede contactar con NATS en { $address }: { $cause }. Compruebe la dirección, o inicie un servidor con `nats-server -js`
nats-refused = NATS en { $address } rechazó el inicio de sesión. Compruebe el usuario y la contraseña, el token o el credentials_file, en la sección [nats] de la configuración
nats-tls = no hay conexión segura con NATS en { $address }: { $cause }. Compruebe el nombre del host, y ca_file, cert_file y key_file en la sección [nats] de la configuración
nats-no-jet-stream = NATS en { $address } funciona sin JetStream. Inícielo con `nats-server -js`
nats-setup = no se puede crear la cola de tareas de NATS en { $address }: { $cause }. Compruebe el registro del servidor, los permisos de este usuario, y que `replicas` en [nats] no supere el número de servidores en marcha
nats-lost = se perdió la conexión con NATS en { $address }; las tareas la esperan
nats-other-engine = este torneo se evalúa con { $wanted }, pero los procesos de análisis compartidos usan { $found }; inicie uno con `fairwatch worker --nats { $address } --engine PATH`
nats-no-worker = no se ha unido ningún proceso de análisis; inicie uno con `fairwatch worker --nats { $address }`

## Warnings on the dashboard. Each has a title, and advice.

warning-both = { $first } { $next }
source-nothing-arrives = no llega nada
warning-monitor-silent = El monitor no responde
warning-monitor-silent-advice = Nada de lo que se ve está actualizado. Si sigue así, reinicie fairwatch.
warning-store = No se puede escribir en la carpeta de datos
warning-store-advice = { $cause }. No se puntúa ninguna jugada hasta que se pueda.
warning-analysis = No se están analizando las jugadas
warning-analysis-advice = { $cause }.
warning-no-workers =
    { $pending ->
        [0] No hay motor para las nuevas jugadas
       *[other] Ningún motor analiza las jugadas
    }
warning-no-workers-advice = Inicie un proceso de análisis, o reinicie con --workers 1 o más.
warning-backlog = El análisis lleva { $minutes } min de retraso
warning-backlog-advice = Las alertas llegarán tarde, pero no se pierde ninguna jugada. Con más procesos de análisis se pondría al día.
warning-no-source = No se sigue ninguna partida
warning-no-source-advice = Añada en Ajustes el enlace de una transmisión o una carpeta.
warning-handed-over = Este torneo se traspasó
warning-handed-over-advice = Aquí ya no se puede introducir nada. Si al final quiere seguir aquí, deshaga el traspaso en Informes.
warning-report = No se pueden escribir los informes
warning-report-advice = { $cause }. Se reintenta cada medio minuto.
warning-backup = Fallan las copias de seguridad
warning-backup-advice = { $cause }. Se reintenta cada minuto.
warning-empty-feed = Una fuente no tiene partidas
warning-empty-feed-advice = { $name } se puede leer, y aún no tiene ninguna partida.
warning-unread-file =
    { $count ->
        [one] No se puede leer 1 archivo
       *[other] No se pueden leer { $count } archivos
    }
warning-unread-file-advice = { $cause }.
warning-other-competition = Puede ser una competición nueva
warning-other-competition-advice = { $name }: { $question }, así que no se están cribando. Si son parte de esta competición, indíquelo en Ajustes. Si no, necesitan un torneo nuevo: créelo en la primera página, o dé a watch una carpeta de datos nueva.
warning-dead-feed = Una fuente está caída
warning-dead-feed-advice = { $name }: { $cause }.
warning-feed-retrying = No se puede acceder a una fuente
warning-feed-retrying-advice = { $name }: { $cause }.
warning-quiet-feed = Ninguna jugada en { $minutes } minutos
warning-quiet-feed-advice = { $name } tiene { $boards } tableros en juego. Salvo que el juego esté en pausa, mire si se ha detenido su transmisión.
warning-receiver = Las notificaciones no llegan
warning-receiver-advice = { $name }: { $cause }.
warning-stalled-board =
    { $count ->
        [one] 1 tablero detenido
       *[other] { $count } tableros detenidos
    }
warning-stalled-board-advice = Hace mucho que no llega ninguna jugada. Mire si el tablero sigue transmitiendo.
warning-watched-without-board =
    { $count ->
        [one] 1 jugador en observación sin tablero en directo
       *[other] { $count } jugadores en observación sin tablero en directo
    }
warning-watched-without-board-advice = Su partida de esta ronda no se criba. Pásela a un tablero en directo, o introduzca después la planilla.
warning-unrated-players =
    { $count ->
        [one] 1 jugador sin Elo
       *[other] { $count } jugadores sin Elo
    }
warning-unrated-players-advice = Sin Elo no pueden generar alertas. Añada una lista de jugadores en Ajustes, o asigne un Elo a cada uno.
warning-uncalibrated = El motor no está calibrado
warning-uncalibrated-advice = { $cause }.

## Answers of the dashboard

web-missing =
    { $what ->
        [player] ese jugador no existe
        [game] esa partida no existe
        [document] ese documento no existe
        [season] no existe esa persona, ese torneo o ese documento
        [file] ese archivo no existe
       *[page] esa página no existe
    }
web-no-token = inicie sesión, o envíe un token como `Authorization: Bearer TOKEN`
web-unprepared = no se pudo preparar la respuesta
web-too-many-pages = hay demasiadas páginas abiertas
web-needs-origin = un cambio hecho con una cookie necesita una cabecera Origin
web-needs-role = esto requiere el rol { $needed }, y su token tiene { $role }
web-foreign-host = sin tokens, el panel solo responde a localhost o a una dirección de loopback; para usar otro nombre, defina public_url en [web]
web-through-proxy = esta solicitud llegó a través de un proxy, y el panel no tiene tokens; defina public_url en [web] e inicie sesión
web-foreign-page = se rechazan las solicitudes de páginas de otros sitios; detrás de un proxy, defina public_url en [web]
web-nobody-can-be-added = solo esta computadora puede abrir el panel, así que no se puede añadir a nadie
web-bad-name = indique un nombre de { $most } caracteres como máximo
web-too-many-people = se pueden añadir { $most } personas como máximo
web-not-added-here = aquí solo se puede quitar a quienes se añadieron aquí
web-name-taken = hay dos tokens llamados «{ $name }»
web-long-request-id = un request_id tiene { $most } bytes como máximo
web-not-at-the-machine = solo puede hacerlo quien ejecuta fairwatch, y solo en la computadora en la que se ejecuta. Si la configuración lo abre a una red, decide la configuración
web-role-elsewhere =
    { $role ->
        [officer] un oficial tiene todos los torneos, y se añade en los Ajustes de la primera página
       *[other] una persona con el rol { $role } tiene un solo torneo, y se añade en los Ajustes de ese torneo
    }
web-phones-no-network = esta computadora no está en ninguna red. Conéctela al wifi de la sala, y los teléfonos se admitirán automáticamente
web-phones-cannot-listen = no se pueden aceptar conexiones de teléfonos en { $address }, puerto { $port }
web-phones-other-address = esta computadora no tiene la dirección { $address }

## A home of many events

home-demo-name = Abierto de demostración
home-event-failed =
    { $cause ->
        [none] este torneo se ha detenido, y se está reiniciando
       *[other] este torneo se ha detenido, y se está reiniciando. La causa: { $cause }
    }
home-in-event = { $event }: { $cause }
home-too-many-events = un espacio de trabajo admite { NUMBER($most, useGrouping: "true") } torneos como máximo, de los que { $running } pueden estar en curso. Cierre o elimine antes uno
home-has-case-files = no se eliminó nada, porque este torneo tiene expedientes. Debe conservarse hasta el { DATE($until) }
home-not-in-season = no se eliminó nada, porque la temporada aún no tiene este torneo en su estado actual. Inténtelo de nuevo cuando esté en la temporada
home-damaged-left = Lo que no se pudo leer se movió a { $folder }, y no se modifica.
home-nothing-there = no se puede abrir { $path }
home-no-data-folder = { $path } no contiene un torneo ni un archivo histórico. La carpeta de un torneo tiene el archivo fairwatch.db, y la de un archivo histórico, season.db
home-season-in-use = no se cambió nada, porque la temporada de este espacio de trabajo tiene partidas o decisiones propias, y no se pueden unir dos archivos históricos. Lleve el archivo histórico a un espacio nuevo, y después los torneos de este
home-still-erasing = un borrado anterior aún no ha llegado a todos los torneos. Si no termina por sí solo, la primera página dice por qué
web-no-scoresheets = el archivo no tiene partidas: { $cause }
web-too-many-scoresheets = el archivo tiene más de { $most } partidas; sígalo como fuente
web-unknown-letters = no se conocen las iniciales de las piezas del idioma «{ $tag }»
web-scan-not-awaited = esa inspección ya está registrada, o no figura en ninguna lista abierta. Si es un error, avise al oficial
web-only-tick-off = esta ruta solo da por vistos los avisos sobre las Leyes
web-handed-over = este torneo se traspasó, así que no se registró nada. Use la nueva computadora, cuyo oficial le dará un nuevo código de acceso
web-list-rates-nobody = { $name } no da Elo a nadie, así que no sustituye a ninguna lista anterior
web-list-lacks-column = { $name } está en uso, pero no tiene la columna «{ $heading }», que se eligió en la lista a la que sustituye
web-list-leaves-unrated =
    { $count ->
        [one] { $name } está en uso, y deja a { $count } jugador sin el Elo que tenía. Se puede deshacer
       *[other] { $name } está en uso, y deja a { $count } jugadores sin el Elo que tenían. Se puede deshacer
    }
web-list-updates-and-adds = una lista es para partidas posteriores o es una adición: indique update o add, no ambos
web-name-without-letters = indique un nombre con alguna letra o cifra
web-person-exists = { $name } ya puede iniciar sesión. Dé otro nombre a la nueva persona
web-no-archive = fairwatch se inició sin --archive
web-too-large = aquí se pueden enviar { $mebibytes } MiB como máximo
web-unknown-action = esa acción no existe, o uno de sus campos falta o es incorrecto

## The running monitor

source-unreachable = no se puede acceder a ella
source-frozen = ninguna jugada en ninguno de sus { $boards } tableros desde hace { $minutes } minutos
source-followed-already = { $name } ya se está siguiendo
source-too-many = se pueden seguir { $most } fuentes como máximo
source-token-not-kept = no se puede guardar el token
source-fide-list-lost = no se puede buscar a los nuevos jugadores en la lista de la FIDE; añádala de nuevo en Ajustes ({ $cause })
source-fide-list-not-fetched = no se puede obtener la lista de la FIDE; descárguela de ratings.fide.com, y úsela como lista de jugadores
source-copy-not-kept = no se puede guardar una copia en { $folder }
source-list-unreadable = { $name }: no se puede leer la lista de jugadores

## Databases

store-in-use =
    { $kind ->
        [event] otro fairwatch ya está usando { $folder }: deténgalo, o elija otra carpeta con --data
       *[other] otro fairwatch está modificando { $folder }; inténtelo de nuevo cuando termine
    }
store-missing =
    { $kind ->
        [archive] { $folder } no contiene un archivo histórico; `fairwatch season add` crea uno
       *[event] { $folder } no contiene ninguna competición: indique en --data la carpeta que usó `watch`
    }
store-occupied = { $folder } ya contiene una competición o un archivo histórico: elija una carpeta nueva
store-newer = la base de datos es de un fairwatch más reciente (formato { $found }; este lee hasta el { $known }), y se dejó como estaba: actualice fairwatch
store-foreign = el archivo de la base de datos es de otro programa, y se dejó como estaba: elija otra carpeta
store-busy = la base de datos está ocupada: inténtelo de nuevo
store-full = el disco está lleno o no admite escritura ({ $cause }): libere espacio. Lo ya guardado está a salvo
store-damaged = la base de datos está dañada ({ $cause }): sustitúyala por una copia de seguridad, o empiece una carpeta nueva
store-damaged-analysis = el análisis guardado está dañado ({ $cause }): inicie `fairwatch watch` en la carpeta, y esas posiciones se analizarán de nuevo
store-damaged-line = { $file } está dañado en la línea { $line }: sustitúyalo por una copia de seguridad de ese archivo
store-system = { $cause }
store-backup-failed = no se puede hacer una copia de seguridad de { $folder }
store-backup-note =
    Esta es una copia de seguridad de fairwatch, y es confidencial. Elíjala en «Abrir paquete o carpeta de datos»,
    en la primera página de fairwatch. O bien, para volver a crear su carpeta, ejecute:
    fairwatch restore ESTE-ARCHIVO --out CARPETA-NUEVA
store-backup-lacks-case = el expediente { $number } está en el índice, pero no en la carpeta, así que tampoco está en la copia de seguridad
store-restore-failed = no se puede restaurar { $file }
store-file-empty = { $file } está vacío
store-file-missing = falta { $file } en una carpeta que ya se ha usado
store-row-changed = la fila { $row } de { $table } no está como se escribió
store-row-missing = falta una fila
store-search-garbled = el análisis de una posición es ilegible

## Bundles and the handover

store-bundle-unreadable = esto no es un paquete de fairwatch, o está dañado
store-bundle-of-archive = esta es la copia de seguridad de todo un archivo histórico, que se abre con `fairwatch restore`
store-bundle-too-many-files = el paquete tiene más de { $most } archivos
store-bundle-too-large = el paquete ocupa más de { $gibibytes } GiB al descomprimirlo
handover-note =
    Traspaso de { $event }

    Este archivo es confidencial. Para hacerse cargo del torneo, inicie fairwatch, y elija este archivo en
    «Abrir paquete o carpeta de datos». Con watch y una carpeta de datos nueva, elíjalo en Ajustes.

    Asuntos pendientes
    { $open_matters }
    No incluido
    { $left_out }
handover-item = - { $item }.
handover-new-codes = El torneo no incluye ningún acceso. Dé un código nuevo a los auxiliares y a todos los demás en Ajustes
handover-open-alerts = Alertas abiertas: { $count }
handover-new-alerts = Alertas que nadie ha atendido: { $count }
handover-watched = Jugadores en la lista de observación: { $count }
handover-incidents = Negativas a una inspección o dispositivos encontrados sin nota: { $count }
handover-complaints = Reclamaciones abiertas: { $count }
handover-games = Partidas en juego: { $count }
handover-local-source = { $name } está en la primera computadora. Si la suya tiene las partidas en otro lugar, añada primero ese lugar, y después quite este
handover-secret-link = El enlace de { $name }, que puede contener una clave. Añádalo de nuevo
handover-tokens = Los tokens de acceso de todas las personas, y sus sesiones
handover-certificate = El certificado TLS y su clave
handover-lichess-token = El token de Lichess
handover-configuration = El archivo de configuración, con sus umbrales, sus destinatarios y los secretos de estos
handover-set-up = Los destinatarios y las copias de seguridad periódicas que se eligieron en Ajustes

## The archive

archive-unusable = no se puede usar el archivo histórico { $folder }
archive-no-salt = el archivo histórico está dañado: le falta la sal criptográfica
archive-no-settings = el archivo histórico no tiene configuración
archive-copy-damaged = la copia de { $file } que guarda el archivo histórico está dañada
archive-not-purged = la eliminación está guardada, pero su texto puede seguir en el disco hasta el próximo comando que modifique el archivo histórico, o hasta que se repita este
archive-is-read = otro programa está leyendo el archivo histórico
archive-interrupted = interrumpido; el mismo comando continúa desde aquí
archive-nothing-read =
    { $count ->
        [0] no se pudo leer ningún archivo con partidas
       *[other] no se pudo leer ningún archivo con partidas: { $causes }
    }
archive-files-taken = archivos nuevos o modificados: { $new }; ya conocidos: { $known }
archive-games-corrected =
    { $count ->
        [one] se corrigió { $count } partida
       *[other] se corrigieron { $count } partidas
    }
archive-in-games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
archive-from-files =
    { $files ->
        [one] de un archivo
       *[other] a partir de { $files } archivos
    }
archive-event-added = se añadió { $event }: { archive-in-games }, { archive-from-files }
archive-event-grown = se modificó { $event }: { archive-in-games } donde tenía { $had }, { archive-from-files }
archive-events-joined = se unieron { $count } torneos en { $event }: { archive-in-games }
archive-totals =
    el archivo histórico tiene { $events ->
        [one] { $events } torneo
       *[other] { $events } torneos
    }, { archive-in-games } y { $people ->
        [one] { $people } persona
       *[other] { $people } personas
    }
archive-games-kept =
    { $count ->
        [one] { $file } ya no tiene una de sus partidas, o la tiene cortada. Se conserva hasta que un oficial la quite
       *[other] { $file } ya no tiene { $count } de sus partidas, o las tiene cortadas. Se conservan hasta que un oficial las quite
    }
archive-older-copy = { $file } se omite, porque el archivo histórico tiene un estado posterior de la misma carpeta de datos, procedente de { $later }
archive-erased-but-held = se omite, porque { $name } se suprimió de ella y aquí su borrado está bloqueado. Añádala de nuevo cuando termine el bloqueo
archive-other-engine = { $file }: su análisis es de { $theirs }, y el del archivo histórico, de { $ours }, así que no se usa
archive-stays-erased = { $file } nombra a alguien cuyo nombre se retiró, y que se guarda de nuevo como { $name }
archive-may-be-erased = { $file } incluye a { $name }, que puede ser alguien cuyo nombre se retiró. Si es así, borre también sus datos
archive-notices-wait = un destinatario no ha aceptado un aviso, que se enviará de nuevo en la próxima ejecución
archive-event-changed = un torneo ha cambiado desde que se evaluó; ejecute de nuevo `season add`
archive-person-without-event = la persona no tiene ningún torneo
archive-no-such-person = esa persona no existe
archive-no-such-player = ese torneo no tiene a ese jugador
archive-played-in-one-event = estos dos jugaron entre sí, o en la misma ronda de un torneo, así que son dos personas
archive-one-person = estos dos ya son una sola persona
archive-nothing-to-undo = esa decisión no existe, o no se puede deshacer
archive-no-such-event = ese torneo no existe
archive-no-such-game = ese torneo no tiene esa partida
archive-event-without-moves = ese torneo no tiene jugadas por las que reconocerlo
archive-nothing-to-split = eso dejaría sin partidas a uno de los dos torneos
archive-not-a-request = eso se registra cuando se hace
archive-nobody = nadie del archivo histórico tiene el identificador, el ID FIDE o el nombre «{ $wanted }»
archive-several-people = «{ $wanted }» encaja con varias personas; indique uno de estos identificadores: { $ids }
archive-candidate =
    { $fide_id ->
        [none] { $id } (sin ID FIDE)
       *[other] { $id } (ID FIDE { $fide_id })
    }
decision-somebody = alguien que ya no figura
decision-joined = Unió a dos personas, que ahora son { $person }
decision-same = Indicó que { $person } y { $other } son una sola persona
decision-different = Indicó que { $person } y { $other } son dos personas
decision-apart = Separó { $event } de { $person }
decision-hold =
    { $on ->
        [true] Bloqueó el borrado de los datos de { $person }
       *[false] Desbloqueó el borrado de los datos de { $person }
    }
decision-examined = Examinó a { $person }, y no encontró nada
decision-made-case = Creó el expediente { $number } sobre { $person }
decision-join-events = Indicó que { $first } y { $second } son un solo torneo
decision-keep-events = Indicó que { $first } y { $second } son dos torneos
decision-split-event = Separó { $games } de { $event }
decision-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
decision-rename-event = Cambió el nombre de { $event } a { $name }
decision-remove-game = Quitó { $game } de { $event }
decision-game =
    { $round ->
        [none] una partida
       *[other]
            { $board ->
                [none] una partida de la ronda { $round }
               *[other] la partida del tablero { $board } de la ronda { $round }
            }
    }
decision-undo =
    { $summary ->
        [none] Deshizo una decisión
       *[other] Deshizo: { $summary }
    }
decision-erased = Borró los datos de una persona
decision-pseudonymised = Dio un seudónimo a una persona
decision-expired =
    { $count ->
        [one] Eliminó { $count } torneo con el plazo vencido
       *[other] Eliminó { $count } torneos con el plazo vencido
    }

## Personal data

privacy-command-line = la línea de comandos
privacy-retention-over = ha vencido el plazo de conservación
privacy-no-such-player = ese jugador no existe
privacy-under-hold = no se cambió nada, porque el borrado de los datos de esta persona está bloqueado por un caso abierto
privacy-case-open = no se cambió nada, porque el expediente { $number } nombra a esta persona, y su caso está abierto
privacy-complaint-open = no se cambió nada, porque sigue abierta una reclamación sobre este jugador: no se ha respondido, o se ha derivado y no se ha reenviado
privacy-own-complaint-open = no se cambió nada, porque sigue abierta una reclamación presentada por esta persona: no se ha respondido, o se ha derivado y no se ha reenviado
privacy-closing-needed = no se cambió nada, porque habría que eliminar el archivo de cierre, y sigue abierta una reclamación
privacy-sealed-files =
    { $is_on_page ->
        [true] no se cambió nada, porque estos archivos sellados nombran a la persona: { $files }. Cuando terminen sus casos, marque la casilla para eliminarlos también
       *[false] no se cambió nada, porque estos archivos sellados nombran a la persona: { $files }. Cuando terminen sus casos, haga que se eliminen también (--with-sealed-files)
    }
privacy-case-file =
    { $name ->
        [none] el expediente { $number }
       *[other] el expediente { $number } ({ $name })
    }
privacy-closing-archive = el archivo de cierre
privacy-name-remains = no se cambió nada, porque no se pudo retirar el nombre de todas las partidas de { $event }
privacy-other-would-change = no se cambió nada, porque cambiarían también el nombre o las cifras de { $name }
privacy-cannot-delete = no se puede eliminar { $file }
privacy-done = Hecho. Sus partidas llevan ahora el nombre { $name }, también si se añaden de nuevo. Queda lo siguiente:
privacy-may-be-same = { $name } ({ $id }) puede ser la misma persona, y no se incluye.
privacy-in-this-event = El torneo en curso, { $event }, también tiene a esta persona. Bórrela de su carpeta de datos cuando su monitor se haya detenido.
privacy-elsewhere = No se modifican las copias de seguridad, las demás copias, los avisos ya enviados ni los archivos de los que proceden las partidas.
privacy-export-files =
    { $count ->
        [one] Un archivo de la carpeta también contiene su nombre. Figura en files.
       *[other] { $count } archivos de la carpeta también contienen su nombre. Figuran en files.
    }
privacy-export-elsewhere = No se incluyen otras carpetas de datos, archivos históricos ni copias de seguridad.
privacy-file-left = { $file } se dejó como estaba, y contiene su nombre.
privacy-kept-until = { $event } debe conservarse hasta el { DATE($expiry) }.
privacy-not-expired = no se eliminó nada, porque el torneo debe conservarse hasta el { DATE($expiry) }
privacy-complaints-open = no se eliminó nada, porque sigue abierta una reclamación: no se ha respondido, o se ha derivado y no se ha reenviado
privacy-case-needed = no se eliminó nada, porque el expediente { $number } trata de alguien cuyo caso está abierto
privacy-event-deleted = El torneo se ha eliminado.
privacy-events-deleted = Torneos eliminados: { $count }.
privacy-expired = Torneos con el plazo vencido y sin bloqueo de borrado: { $count }.
privacy-expired-event = { $event }, { DATE($day) }
privacy-notice-title = Cribado de juego limpio: qué se hace con sus datos
privacy-notice-purpose = Las partidas de este torneo pasan por un cribado de posible ayuda externa, para que la competición sea justa. Responsable del tratamiento de sus datos: { $controller }. La base jurídica es { $basis }.
privacy-notice-officer = El delegado de protección de datos es { $officer }.
privacy-notice-data = Un programa compara sus jugadas con las de un motor de ajedrez. Usa su nombre, ID FIDE, Elo, año de nacimiento, equipo, jugadas y tiempos de reloj, y lo que anotan los árbitros, como inspecciones, ausencias del tablero y reclamaciones. Estos datos proceden de su inscripción, de las listas de Elo, de los tableros y de las planillas, y sin ellos no puede participar. Sus partidas de otros torneos pueden cribarse junto con estas. Las cifras solo ayudan a los oficiales a decidir a quién observar. No demuestran nada, y a nadie lo sanciona un programa.
privacy-notice-recipients = Ven las cifras los árbitros y el personal de juego limpio del torneo, y también pueden verlas los oficiales de juego limpio de la federación. Los auxiliares no ven ninguna cifra. Las reclamaciones y los casos pasan a la federación nacional, o a las comisiones de la FIDE. Si se abre un caso, se le muestra a usted su expediente.
privacy-notice-services = Las alertas con su nombre, Elo y tablero llegan a los oficiales a través de { $services }.
privacy-notice-service =
    { $kind ->
        [slack] Slack
        [discord] Discord
        [telegram] Telegram
        [ntfy] un servidor de ntfy
        [alertmanager] un servidor de Alertmanager
       *[webhook] un servidor elegido por el organizador
    }
privacy-notice-transfers = Transferencias a países de fuera de la Unión Europea: { $transfers }.
privacy-notice-retention =
    Los datos se conservan durante { $months ->
        [one] { $months } mes
       *[other] { $months } meses
    } tras el torneo, y más tiempo solo mientras haya un caso abierto.
privacy-notice-rights = Puede pedir una copia de sus datos, también en un formato que lean los programas, así como su rectificación, su supresión o la limitación de su tratamiento. Puede oponerse a su uso, retirar cualquier consentimiento que haya dado y reclamar ante su autoridad de protección de datos.
privacy-notice-blank =
    { $part ->
        [controller] { "[" }el organizador o la federación, y sus datos de contacto]
        [officer] { "[" }su nombre y dirección, si lo hay]
        [basis] { "[" }por ejemplo, el interés legítimo en una competición justa, según el artículo 6.1.f) del RGPD]
       *[transfers] { "[" }ninguna, o los países y la garantía; tenga en cuenta la sede de la FIDE y cualquier servicio de mensajería]
    }
privacy-notice-too-long = cada parte del aviso puede tener hasta { $most } caracteres

## Papers: what several share. From here to the figures, a message is HTML, and its arguments are escaped.

paper-page = Página { $page } de { $pages }
paper-for-arbiters = Confidencial: para el árbitro principal y el oficial de juego limpio
paper-alert-change =
    { $kind ->
        [raised] emitida
        [escalated] elevada
        [lowered] rebajada
        [cleared] cesada
       *[retracted] retirada tras una corrección
    }
paper-log-undone = (deshecho)
paper-log-witness = con { $witness } como testigo
paper-log-move = en la jugada { $move }
paper-log-seen = visto: { $time }
paper-agreement =
    { $agrees ->
        [true] coincide
        [false] no coincide
       *[none] sin terminar
    }
paper-term-scored-moves = <dt>Las jugadas puntuadas</dt> <dd>son las jugadas 9 a 60 en las que el jugador podía elegir de verdad: quedan fuera la teoría de aperturas, las repeticiones, las jugadas forzadas y las posiciones en las que un bando tiene gran ventaja. Con menos de { $moves } no se asigna ningún nivel.</dd>
paper-term-rating = <dt>El Elo</dt> <dd>es aquel con el que se evaluaron las partidas. Difiere del de la lista si un árbitro lo corrigió, o si un Elo anterior a marzo de 2024 se pasó a la escala actual. Un Elo nacional que sustituye al de la FIDE va marcado, y se evalúa con más incertidumbre.</dd>
paper-term-roi = <dt>El ROI</dt> <dd>(índice bruto de atipicidad) compara la coincidencia con el motor, y el tamaño de los errores, con lo habitual para ese Elo. Lo habitual es 50, y de 40 a 60 es corriente. Para el nivel, el ROI solo cuenta en la medida en que no lo explican las posiciones, las partidas de los demás ni un Elo rezagado. Sobre ese valor, el ámbar empieza en { $amber }, el naranja en { $orange } y el rojo en { $red }.</dd>
paper-term-evidence = <dt>El indicador</dt> <dd>mide, jugada a jugada, cuánto mejor encajan las jugadas con un juego con ayuda, de un motor o de un jugador mucho más fuerte, que con un juego sin ayuda de cualquier fuerza verosímil para este Elo y esta edad. 1 : 5 favorece cinco veces más al juego sin ayuda. No es la probabilidad de que el jugador tuviera ayuda. El ámbar empieza en { $amber }, el naranja en { $orange } y el rojo en { $red }.</dd>
paper-term-level = <dt>El nivel</dt> <dd>es el más alto de los que dan el ROI, el indicador y el test de ausencias. El ROI cuenta menos cuando es bien posible que el Elo vaya rezagado, como ocurre con un juvenil. Una vez alcanzado, el nivel se mantiene hasta que la cifra queda claramente por debajo de su umbral.</dd>
paper-term-ipr = <dt>El IPR</dt> <dd>(Elo de rendimiento intrínseco) es el Elo que sugieren las jugadas por sí solas, teniendo en cuenta los apuros de tiempo, con su intervalo del 95 % entre paréntesis.</dd>
paper-scan-outcome =
    { $outcome ->
        [nothing_found] no se encontró nada
        [device_found] se encontró un dispositivo
        [refused] el jugador se negó
       *[not_playing] no jugaba
    }
paper-ground =
    { $ground ->
        [above_rating] Juego por encima del Elo
        [engine_moves] Jugadas que coinciden con las de un motor
        [absences] Ausencias del tablero
        [device] Un dispositivo
        [accomplice] Contacto con otra persona
       *[other] Otro motivo
    }
paper-signer =
    { $signer ->
        [officer] Oficial de juego limpio: nombre
        [chief_arbiter] Árbitro principal: nombre
        [arbiter] Árbitro: nombre
        [complainant] Reclamante: nombre
        [player] El jugador: nombre
       *[committee] Por el comité: nombre
    }
paper-place-and-date = Lugar y fecha
paper-signature = Firma
paper-scans-drawn = Jugadores sorteados para inspección: { $drawn }. Hechas: { $done }. Negativas: { $refused }. No jugaban: { $not_playing }. Omitidas: { $missed }.
paper-scans-open = Pendientes: { $open }.
paper-scans-further = Otras inspecciones: { $further }. Dispositivos encontrados: { $devices_found }.

## Papers: the round report

paper-round-title =
    { $round ->
        [none] { $event }: informe del torneo
       *[other] { $event }: ronda { $round }
    }
paper-round-heading =
    { $round ->
        [none] { $event }: informe del torneo
       *[other] { $event }: informe de la ronda { $round }
    }
paper-round-last-game = Última partida jugada el { $day }.
paper-round-covers =
    { $round ->
        [none]
            Las cifras abarcan { $games ->
                [one] { $games } partida terminada
               *[other] las { $games } partidas terminadas
            }.
       *[other]
            Las cifras abarcan { $games ->
                [one] { $games } partida terminada
               *[other] las { $games } partidas terminadas
            } hasta el final de la ronda { $round }.
    }
paper-scan-incidents = Inspecciones con negativa o con dispositivo encontrado
paper-round-incomplete = Este informe está incompleto.
paper-round-unfinished = Partidas sin terminar, que no se cuentan: { $games }.
paper-round-pending = Jugadas aún sin analizar: { $moves }.
paper-round-flagged =
    De { $players } { $players ->
        [one] jugador
       *[other] jugadores
    } con jugadas suficientes para una evaluación, { $flagged } { $flagged ->
        [one] está
       *[other] están
    } en ámbar o más.
paper-round-none-flagged =
    De { $players } { $players ->
        [one] jugador
       *[other] jugadores
    } con jugadas suficientes para una evaluación, ninguno está en ámbar o más.
paper-round-ever-flagged =
    { $expected ->
        [none]
            { $players } { $players ->
                [one] jugador alcanzó
               *[other] jugadores alcanzaron
            } el ámbar en algún momento.
       *[other]
            { $players } { $players ->
                [one] jugador alcanzó
               *[other] jugadores alcanzaron
            } el ámbar en algún momento; si todos son honestos, el azar por sí solo da { $expected } en promedio.
    }
paper-round-nobody-judged =
    <b>Aún no se puede evaluar a nadie.</b> Hacen falta un Elo y { $moves } { $moves ->
        [one] jugada puntuada
       *[other] jugadas puntuadas
    }. Eso no significa que todo esté bien.
paper-round-caution = Un nivel es un motivo para observar con discreción, nunca para acusar ni sancionar.
paper-disclaimer = El cribado no es una prueba. Estas cifras son propias de fairwatch: no son de la FIDE ni del profesor Kenneth Regan, y no tienen validez oficial.
paper-round-to-watch =
    { $round ->
        [none] Jugadores con alerta o en observación
       *[other] A quién observar en la próxima ronda
    }
paper-round-rated =
    { $rating ->
        [none] sin Elo
       *[other] Elo { $rating }
    }
paper-round-watched = Un árbitro puso a este jugador en la lista de observación.
paper-round-figures =
    ROI de { $roi } e indicador de { $evidence }, en { $moves } { $moves ->
        [one] jugada puntuada
       *[other] jugadas puntuadas
    }.
paper-round-flagged-by = Alerta por { $signals }.
paper-unremarkable-rating = Este ROI estaría dentro del rango normal para un jugador de { $rating } de Elo.
paper-round-absences =
    { $moves ->
        [one] La única jugada tras ausencias anotadas difiere
       *[other] Las { $moves } jugadas tras ausencias anotadas difieren
    } de las demás en z = { $z }.
paper-round-opinion =
    { $is_first ->
        [true] La segunda opinión ({ $agreement }) da un ROI de { $roi }; son otra vez las mismas jugadas, no un indicio adicional.
       *[false] Otra opinión ({ $agreement }) da un ROI de { $roi }; son otra vez las mismas jugadas, no un indicio adicional.
    }
paper-round-nobody-to-watch = Nadie tiene alerta ni está en la lista de observación.
paper-round-watched-without-games = En la lista de observación, sin ninguna partida terminada en una fuente: { $names }.
paper-round-use-scan-list = Inspeccionar solo a los jugadores con alerta los señalaría en público. Use la lista de inspección de la ronda { $round } (<code>{ $file }</code>), que los mezcla con jugadores elegidos por sorteo y se puede entregar al personal.
paper-round-field = Los participantes frente al azar
paper-round-other-thresholds = Los umbrales se cambiaron para este torneo. Los números esperados solo valen para los habituales.
paper-plot-field-caption = Las barras cuentan a los jugadores. La curva es lo que daría el mismo número de jugadores honestos.
paper-plot-strengths-caption = En la línea, las jugadas de un jugador corresponden a su Elo. Los cuadrados son jugadores con alerta. Con pocas jugadas, la dispersión es amplia.
paper-round-matches = Encuentros
paper-round-alerts = Las alertas, y qué se hizo con ellas
paper-round-alert = alerta { $id }
paper-round-see-last-alert = Lo que se hizo figura bajo la última alerta de este jugador.
paper-round-no-action = No se ha registrado ninguna actuación.
paper-round-no-alert =
    { $round ->
        [none] No se emitió ninguna alerta.
       *[other] No hubo ninguna alerta abierta durante esta ronda.
    }
paper-round-other-actions = Otras correcciones y observaciones
paper-round-scan-remarks = Inspecciones con comentario
paper-round-routine-actions =
    El registro contiene además { $scans } { $scans ->
        [one] inspección
       *[other] inspecciones
    } y { $absences } { $absences ->
        [one] ausencia rutinaria
       *[other] ausencias rutinarias
    } de otros jugadores.
paper-round-unseen = Jugadores cuyas jugadas no se vieron
paper-round-overperformers = Estos jugadores tienen demasiado pocas jugadas registradas para evaluarlos, y sus resultados están muy por encima de su Elo. Eso por sí solo es frecuente, y entre los resultados puede haber una victoria por incomparecencia. Considere darles un tablero en directo, o introducir sus planillas.
paper-round-no-overperformer = Según los resultados registrados, ningún jugador no visto rinde muy por encima de su Elo.
paper-round-results-from-list = Los resultados de quienes no están en ninguna fuente solo se conocen por una lista de jugadores TRF.
paper-round-in-no-feed = Inscritos que no están en ninguna fuente ({ $count }):
paper-round-problems = Lo que no se pudo puntuar
paper-round-unrated = Sin Elo no hay ROI ni alerta. Sin Elo ({ $count }):
paper-round-no-problem =
    { $round ->
        [none] Todas las partidas se leyeron sin problemas.
       *[other] Todas las partidas de esta ronda se leyeron sin problemas.
    }
paper-round-ranking = Lista ordenada
paper-round-ranking-order = Por nivel, y después por ROI. Alguien tiene que ser el primero: un puesto alto no significa nada por sí solo.
paper-not-judged =
    { $why ->
        [unrated] sin Elo
        [awaits_analysis] falta análisis
       *[too_few_moves] pocas jugadas
    }
paper-round-plays-like = juega como un { $rating }
paper-round-was = antes { level }
paper-round-terms = Cómo leer las cifras
paper-round-model = Modelo { $model }.
paper-round-engine =
    { $judge ->
        [fast] Motor { $engine }, evaluador rápido.
        [thorough] Motor { $engine }, evaluador exhaustivo.
       *[none] Motor { $engine }.
    }

## Papers: scans

paper-scan-list-title = Controles de rutina, ronda { $round }
paper-scan-list-advice = Para cada ronda se hace una lista como esta. Figurar en ella no dice nada de un jugador. Inspeccione a todos de la misma manera, en privado, y nunca en apuros de tiempo. Tache a quien no juegue.
paper-scan-same-gender = Quien inspeccione a un jugador debe ser del mismo sexo que este (Leyes del Ajedrez, artículo 11.3.3).
paper-scan-without-remark =
    { $outcome ->
        [nothing_found] { ui-scan-outcome.nothing_found }
        [device_found] { ui-scan-outcome.device_found }
        [refused] { ui-scan-outcome.refused }
       *[not_playing] { ui-scan-outcome.not_playing }
    }
paper-scan-record-title = Acta de inspecciones
paper-scan-record-heading = { $event }: acta de inspecciones
paper-scan-record-incidents = Negativas y dispositivos encontrados
paper-round = Ronda { $round }
paper-scan-record-not-done =
    { $is_open ->
        [true] pendiente
       *[false] omitida
    }
paper-scan-record-further = Inspecciones fuera de las listas
paper-scan-record-notes = Inspecciones que se anotaron como notas

## Papers: a game's sheet

paper-in-round = ronda { $round }
paper-on-board = tablero { $board }
paper-sheet-marks = ► es la primera jugada tras una ausencia anotada, y †, una jugada que entra en el test como posterior a una ausencia. «s» son los segundos de reflexión.
paper-sheet-engine =
    { $has_ended ->
        [true] { "*" } es la elección del motor, que los jugadores honestos también encuentran a menudo. «%» es cuántos de cada 100 jugadores de esa fuerza hacen la jugada. Una partida es demasiado corta para evaluarla por sí sola.
       *[false] La opinión del motor no se muestra hasta que termina la partida.
    }
paper-sheet-absences = Ausencias
paper-sheet-no-absence = No se anotó ninguna en esta partida.
paper-sheet-absences-without-game = Estas ausencias de los dos jugadores se anotaron sin partida, y pueden ser de esta:
paper-sheet-without-restricted = Esta copia no tiene notas reservadas. La copia de un árbitro tiene todas las ausencias anotadas.
paper-sheet-with-restricted = Esta ficha tiene una nota reservada. No la entregue al jugador ni a quienes lo representen.

## Papers: complaints

paper-complaint-title =
    { $number ->
        [none] Reclamación de juego limpio
       *[other] Reclamación de juego limpio { $number }
    }
paper-complaint-complainant = Reclamante
paper-complaint-contact = Datos de contacto
paper-complaint-player = Jugador al que se refiere
paper-complaint-games = Partidas y jugadas
paper-complaint-from-move = desde la jugada { $move }
paper-complaint-to-move = hasta la jugada { $move }
paper-complaint-received = Recibida
paper-complaint-received-by = { $time }, por { $who }
paper-complaint-grounds = Motivos
paper-complaint-rules = Según las normas de la FIDE, una reclamación basada solo en un juego por encima del Elo es manifiestamente infundada. Si la suya trata de jugadas coincidentes, conviene indicar el motor, su configuración y el tramo de jugadas.
paper-complaint-fide-form = <b>En un torneo válido para Elo FIDE, complete también el formulario de la FIDE de reclamación durante el torneo</b> (anexo A del Reglamento de Juego Limpio). Esta hoja es la constancia propia del torneo. La FIDE solo admite una reclamación en su formulario, y solo de quien tenga ID FIDE.
paper-complaint-own-fide-id = Su ID FIDE
paper-complaint-player-with-id =
    { $id ->
        [none] { $name }
       *[other] { $name } (ID FIDE { $id })
    }
paper-complaint-penalty = <b>Advertencia.</b> Por una reclamación manifiestamente infundada, la Comisión de Juego Limpio de la FIDE puede amonestarle a usted. En un caso grave o reiterado, puede derivarle a la Comisión de Ética y Disciplina (Reglamento de Juego Limpio, 5.2 y 5.3).
paper-findings-title = Conclusiones sobre la reclamación { $number }
paper-for-commissions = Confidencial: para la Comisión de Juego Limpio y la Comisión de Árbitros de la FIDE
paper-findings-step =
    { $state ->
        [examined] Examinada el { $time }, por { $who }
        [unfounded] Declarada infundada el { $time }, por { $who }
        [referred] Derivada el { $time }, por { $who }
        [answered] Respondida el { $time }, por { $who }
        [forwarded] Reenviada el { $time }, por { $who }
       *[received] Recibida el { $time }, por { $who }
    }
paper-findings-enclose = Este informe acompaña a la reclamación hecha en el formulario de la FIDE, y al expediente si lo hay (Reglamento de Juego Limpio, 3.2.6).
paper-complaint-text = Qué se vio, cuándo y quién lo vio
paper-complaint-good-faith = Presento esta reclamación de buena fe, y mantendré su confidencialidad.
paper-answer-title = Respuesta a la reclamación { $number }
paper-for-complainant = Confidencial: para el reclamante
paper-answer-greeting = A la atención de { $name }:
paper-answer-received = Su reclamación se recibió el { $time }.
paper-answer-outcome =
    { $outcome ->
        [unfounded] Se ha examinado, y no se encontraron motivos para tomar más medidas.
        [referred] Se ha examinado, y se ha trasladado al órgano que decide estos asuntos. Eso no es una conclusión en contra de nadie.
       *[none] Se está examinando, y se le avisará cuando termine el examen.
    }
paper-answer-rating-alone = Se basaba solo en un juego por encima del Elo, lo que las normas de la FIDE no aceptan como motivo.
paper-answer-may-complain-again = Si el torneo es válido para Elo FIDE, su reclamación se envía igualmente a la Comisión de Juego Limpio de la FIDE, ante la que aún puede presentar una reclamación posterior al torneo por el mismo incidente.
paper-answer-confidential = Los detalles de un examen son confidenciales, para proteger a todos los afectados. Le rogamos que no divulgue su reclamación ni esta respuesta.

## Papers: the closing

paper-closing-title = Informe de cierre
paper-for-federation = Confidencial: para el árbitro principal y la federación
paper-closing-heading = { $event }: informe de cierre sobre juego limpio
paper-closing-time = El torneo se cerró el { $time }.
paper-closing-officers = Oficiales
paper-closing-outcome =
    { $outcome ->
        [unfounded] infundada
        [referred] derivada
       *[none] aún sin decidir
    }
paper-closing-answered =
    { $state ->
        [answered] sí
       *[other] no
    }
paper-closing-forwarded =
    { $is_forwarded ->
        [true] sí
       *[false] no
    }
paper-closing-unfinished = Pendiente en el momento del cierre
paper-closing-out-of-date = <b>Este informe está desactualizado, y no debe firmarse.</b> No incluye { $changes }. Cierre el torneo de nuevo en Informes.
closing-rounds-missing =
    { $section ->
        [none] Rondas jugadas: { $played } de { $rounds }.
       *[other] Rondas jugadas en { $section }: { $played } de { $rounds }.
    }
closing-incidents =
    { $count ->
        [one] Una negativa a una inspección o un dispositivo encontrado no tiene nota de lo que se hizo.
       *[other] { $count } negativas a una inspección o dispositivos encontrados no tienen nota de lo que se hizo.
    }
closing-not-answered =
    { $count ->
        [one] La reclamación { $numbers } no se ha respondido.
       *[other] Las reclamaciones { $numbers } no se han respondido.
    }
closing-not-forwarded =
    { $count ->
        [one] La reclamación { $numbers } no se ha
       *[other] Las reclamaciones { $numbers } no se han
    } reenviado a la Comisión de Juego Limpio de la FIDE, que recibe todas las reclamaciones de un torneo válido para Elo FIDE.
closing-later-entries =
    { $count ->
        [one] una entrada posterior del registro
       *[other] { $count } entradas posteriores del registro
    }
closing-later-games =
    { $count ->
        [one] jugadas posteriores en una partida
       *[other] jugadas posteriores en { $count } partidas
    }
closing-later-alerts =
    { $count ->
        [one] un cambio posterior de una alerta
       *[other] cambios posteriores de { $count } alertas
    }
closing-later-cases =
    { $count ->
        [one] un expediente posterior
       *[other] { $count } expedientes posteriores
    }
paper-closing-case = El expediente { $number } se refiere a { $name }, y tiene el sello { $seal }.
paper-closing-screening = Cribado
paper-closing-flagged =
    { $expected ->
        [none] Jugadores que alcanzaron el ámbar en algún momento: { $players }.
       *[other] Jugadores que alcanzaron el ámbar en algún momento: { $players }. Si todos son honestos, el azar por sí solo da { $expected } en promedio.
    }
paper-closing-player =
    { $level ->
        [none] { $name } alcanzó el nivel { $peak }, y terminó sin alerta.
       *[other] { $name } alcanzó el nivel { $peak }, y terminó en { level }.
    }
paper-closing-remarks = Comentarios
paper-closing-seal = El archivo de cierre de este torneo tiene el sello { $seal }, que es su SHA-256.
paper-organiser-title = Juego limpio en { $event }
paper-for-organiser = Para el organizador. No nombra a nadie.
paper-closing-measures = Medidas
paper-closing-screened =
    { $games ->
        [one] Pasó
       *[other] Pasaron
    } por el cribado { $games } { $games ->
        [one] partida
       *[other] partidas
    } de { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }, con jugadas de { $seen } de { $players } { $players ->
        [one] jugador
       *[other] jugadores
    }.
paper-closing-pending =
    No se terminó el análisis de { $positions } { $positions ->
        [one] posición
       *[other] posiciones
    }.
paper-closing-measure =
    { $measure ->
        [broadcast_delay] La transmisión se emitió con retardo.
        [entrance_scans] Se inspeccionó a los jugadores en la entrada.
        [devices_locked_away] Los dispositivos se guardaron bajo llave.
        [spectators_apart] Se mantuvo a los espectadores separados de los jugadores.
        [rest_areas_watched] Se vigilaron las zonas de descanso.
       *[signal_detectors] Se usaron detectores de señales.
    }
paper-closing-scans = Inspecciones
paper-closing-complaints = Reclamaciones y casos
paper-closing-complaint-counts = Reclamaciones recibidas: { $received }. Infundadas: { $unfounded }. Derivadas: { $referred }. Aún sin decidir: { $undecided }. Expedientes creados: { $cases }. Ni una derivación ni un expediente son una conclusión en contra de nadie.

## Papers: the case file

paper-case-allegation = 1. Lo que se alega
paper-case-no-allegation = Con este expediente no se introdujo ningún hecho alegado.
paper-case-some-disputed = Algunas partidas están cuestionadas, y van marcadas en la lista de partidas.
paper-case-disputed-rounds =
    { $count ->
        [one] Se cuestiona el juego de la ronda { $rounds }.
       *[other] Se cuestiona el juego de las rondas { $rounds }.
    }
paper-verdict-no-games = <b>No consta ninguna partida de este jugador, así que las jugadas no muestran nada en un sentido ni en otro.</b> Este expediente se basa en lo que se vio en la sala.
paper-case-state-allegation = El oficial puede exponerlo aquí:
paper-case-hall = 2. Lo que se vio en la sala
paper-case-not-live = Estas partidas se cribaron después, así que este expediente no contiene nada de la sala.
paper-case-nothing-seen = No consta ninguna inspección, ausencia ni otra observación de este jugador.
paper-case-scan = Una inspección en la ronda { $round }: { $outcome }.
paper-case-recorded-by =
    { $has_witness ->
        [true] La registró { $who }, con { $witness } como testigo.
       *[false] La registró { $who }.
    }
paper-case-clear-scans =
    No se encontró nada en { $scans } { $scans ->
        [one] inspección
       *[other] inspecciones
    }.
paper-case-no-scan = No consta ninguna inspección de este jugador.
paper-case-absences-noted =
    Los árbitros anotaron { $absences } { $absences ->
        [one] ausencia
       *[other] ausencias
    } del tablero. Los jugadores honestos también dejan el tablero.
paper-case-note = { $who } anotó: «{ $note }»
paper-case-see-record = El registro completo, con horas y jugadas, está en una página posterior.
paper-case-moves-show = 3. Lo que muestran las jugadas, y lo que no
paper-verdict-not-judged =
    <b>Estas partidas no se pueden evaluar, así que las jugadas no muestran nada en un sentido ni en otro.</b> Solo tienen { $moves } { $moves ->
        [one] jugada puntuada hecha
       *[other] jugadas puntuadas hechas
    } con Elo.
paper-verdict-no-sign =
    { $has_flagged_event ->
        [true] En conjunto, las jugadas no dan ninguna señal de ayuda externa.
       *[false] Las jugadas no dan ninguna señal de ayuda externa.
    }
paper-verdict-ordinary =
    En { $games } { $games ->
        [one] partida
       *[other] partidas
    }, el juego está dentro de lo que hacen los jugadores honestos de { $rating } de Elo.
paper-verdict-no-sign-limit = No muestran que no hubiera ayuda: la ayuda en solo unas pocas jugadas rara vez se detecta.
paper-verdict-season =
    { $has_lapsed ->
        [true]
            A lo largo de { $events } { $events ->
                [one] torneo
               *[other] torneos
            }, las jugadas fueron durante un tiempo lo bastante inusuales para requerir una indagación. No demuestran que hubiera ayuda.
       *[false]
            A lo largo de { $events } { $events ->
                [one] torneo
               *[other] torneos
            }, las jugadas son lo bastante inusuales para requerir una indagación. No demuestran que hubiera ayuda.
    }
paper-verdict-season-choices = Las decisiones se parecen a las de un motor de ajedrez más de lo que explican fácilmente la fuerza y el estilo de un jugador honesto.
paper-verdict-season-rate = Entre los jugadores honestos con este Elo, ritmo y número de jugadas, la proporción que destaca así en algún momento es de { $share }, o menor.
paper-verdict-season-limit = La ayuda también es poco frecuente, así que muchos de los que destacan son honestos, y las jugadas por sí solas no pueden decir si este jugador lo es. No muestran que se usara un dispositivo o un cómplice, y ninguna decisión debe basarse solo en ellas.
paper-verdict-unusual =
    { $verdict ->
        [inquiry] Las jugadas son muy inusuales, y requieren una indagación. No demuestran que hubiera ayuda.
       *[weak_grounds] Las jugadas son inusuales, pero por sí solas son una base débil para sospechar que hubiera ayuda.
    }
paper-verdict-absences =
    En { $games } { $games ->
        [one] partida
       *[other] partidas
    }, las jugadas tras las ausencias se acercan más a las de un motor de ajedrez que las demás jugadas del jugador.
paper-verdict-play =
    { $has_lapsed ->
        [true]
            En { $games } { $games ->
                [one] partida
               *[other] partidas
            }, el juego se acercó durante un tiempo al de un motor de ajedrez más de lo habitual para un Elo de { $rating }. Las partidas posteriores lo devolvieron a lo normal.
       *[false]
            En { $games } { $games ->
                [one] partida
               *[other] partidas
            }, el juego se acerca al de un motor de ajedrez más de lo habitual para un Elo de { $rating }.
    }
paper-verdict-crowd = Imagine { $players } jugadores con el mismo número de partidas, y suponga que { $helped } de ellos tienen ayuda, lo cual es solo una estimación.
paper-verdict-crowd-flagged =
    { $verdict ->
        [inquiry] Destacarían en esta medida aproximadamente <b>{ $helped } con ayuda</b>, y también hasta <b>{ $honest } jugadores honestos</b>. Las jugadas por sí solas no pueden decir en qué grupo está este jugador.
       *[weak_grounds] Destacarían en esta medida aproximadamente <b>{ $helped } con ayuda</b>, y también aproximadamente <b>{ $honest } jugadores honestos</b>. Por tanto, casi todos los que destacan así son honestos.
    }
paper-verdict-no-odds = No se han medido tasas de error para este Elo, ritmo y número de jugadas con estos ajustes, así que no se pueden dar probabilidades.
paper-rates-rest-on = Las tasas proceden de torneos simulados a partir de las partidas de { $players } jugadores reales de un Elo parecido, a este ritmo.
paper-verdict-unusual-limit = Un Elo muy desactualizado, o una preparación profunda, haría que un jugador honesto destacara más a menudo de lo indicado. Las jugadas no muestran que se usara un dispositivo o un cómplice, y ninguna decisión debe basarse solo en ellas.
paper-verdict-events = Evaluando cada torneo por separado, { $events }. Entre muchos torneos, eso también les ocurre a los jugadores honestos.
paper-case-title = Expediente { $number }
paper-for-committee = Confidencial: para el comité, el jugador y quienes lo representen
paper-case-heading = Expediente { $number }: { $name }
paper-case-events =
    { $round ->
        [none] { $events }.
       *[other] { $events }, hasta la ronda { $round }.
    }
paper-case-fide-id = ID FIDE { $id }.
paper-case-made = Creado y fijado el { $time }.
paper-case-incomplete =
    <b>Este expediente está incompleto.</b> Se basa en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }. Hay { $waiting } más del jugador que aún no se { $waiting ->
        [one] ha analizado, y podría
       *[other] han analizado, y podrían
    } cambiar el resultado.
paper-case-figures = Las cifras en que se basa la primera página
paper-case-level =
    { $level ->
        [none] En conjunto, estas partidas no generan ninguna alerta.
       *[other] Estas partidas alcanzan el nivel { $badge }, en la escala ninguno, ámbar, naranja, rojo.
    }
paper-case-season-level = Cada torneo se evaluó por separado. El nivel se basa en el indicador del conjunto, que es { $evidence }. Para el conjunto de torneos, el ámbar empieza en { $amber }, el naranja en { $orange } y el rojo en { $red }.
paper-method-season = El nivel de este expediente se basa solo en el indicador del conjunto de torneos, en el que el ámbar empieza en { $amber }, el naranja en { $orange } y el rojo en { $red }. Los umbrales de abajo son los de un solo torneo, y valen para el nivel que alcanzó cada torneo por sí solo.
paper-case-rests-on = El nivel se basa en { $signals }.
paper-case-peak = En un momento anterior alcanzaron el nivel { level }.
paper-case-roi =
    En { $moves } { $moves ->
        [one] jugada puntuada
       *[other] jugadas puntuadas
    } de { $games } { $games ->
        [one] partida
       *[other] partidas
    }, el ROI es { $roi }; 50 es lo habitual para un Elo de { $rating }, y de 40 a 60 es normal. Los términos se explican en el anexo.
paper-odds-three-figures = En este expediente aparecen tres cifras. Responden a tres preguntas distintas, y solo la última trata de la honestidad.
paper-odds-evidence = ¿Cuánto se inclinan las jugadas hacia la ayuda, si nuestro modelo del juego honesto es exacto? Ningún modelo lo es, así que esta cifra solo fija el nivel, y no se usa como probabilidad.
paper-odds-false-alarms =
    ¿Cuántos jugadores honestos alcanzan el nivel { level } en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    } o menos? Esta <i>no</i> es la probabilidad de que este jugador sea honesto.
paper-odds-honest = De todos los que alcanzan el nivel { level }, ¿cuántos son honestos? La ayuda es poco frecuente, así que incluso unas falsas alarmas poco frecuentes suponen una parte grande.
paper-odds-base-rate = La última respuesta depende de lo frecuente que sea la ayuda, algo que nadie sabe con exactitud:
paper-odds-limits = Ningún recuento de jugadores reales podría confirmar las más bajas. Suponen que el Elo es aproximadamente correcto, y no tienen en cuenta nada de lo visto en la sala.
paper-case-absences = Las jugadas tras las ausencias
paper-case-absences-compared =
    Los árbitros anotaron ausencias del tablero antes de que se pudiera ver ninguna cifra de las jugadas siguientes. Las tres jugadas posteriores a cada una se compararon con las demás del jugador: { $moves } { $moves ->
        [one] jugada puntuada
       *[other] jugadas puntuadas
    } frente a { $others }.
paper-case-absences-too-few = Son demasiado pocas para comparar.
paper-case-absences-z = La diferencia es z = { $z }; por encima de cero significa más parecido a un motor tras una ausencia, y de −2 a 2 es normal.
paper-case-absences-amber =
    { $share ->
        [none] El ámbar empieza en { $amber }.
       *[other] El ámbar empieza en { $amber }, y la proporción de jugadores honestos que lo alcanzaría es de { $share } (simulación a partir de { $real } jugadores reales).
    }
paper-case-other-ratings = Si el Elo es erróneo
paper-case-other-ratings-method = El juego se mide respecto al Elo. Aquí se evalúan las mismas jugadas como si el jugador fuera más débil o más fuerte de lo que indica su Elo.
paper-case-as-rated = con su Elo
paper-case-other-ages = Si la edad es errónea
paper-case-other-ages-method = El Elo de un jugador joven a menudo va rezagado, y fairwatch lo tiene en cuenta. Aquí se evalúan las mismas jugadas como si el jugador hubiera tenido otra edad.
paper-column-age = Edad
paper-case-age =
    { $age ->
        [none] desconocida
       *[other] { $age }
    }
paper-case-own-model = Estas cifras se basan en un modelo que no viene incorporado en esta versión de fairwatch. Tanto ellas como sus tasas de error valen solo lo que valga la palabra de quien lo hizo.
paper-assumed = Lo que se supuso
paper-assumed-age =
    { $is_one ->
        [true] Se evaluó al jugador con una edad de { $least } años, según el año de nacimiento indicado.
       *[false] Se evaluó al jugador con una edad de { $least } a { $most } años, según el año de nacimiento indicado.
    }
paper-assumed-no-age =
    { $is_all ->
        [true] No se conocía el año de nacimiento, así que se consideró al jugador juvenil o adulto, con probabilidades que dependen del Elo.
       *[false] No se conocía la edad en { $games } de las partidas. En ellas se consideró al jugador juvenil o adulto, con probabilidades que dependen del Elo.
    }
paper-assumed-pace =
    { $games ->
        [one] Una partida se evaluó
       *[other] { $games } partidas se evaluaron
    } como ajedrez { $speed ->
        [blitz] blitz
        [rapid] rápido
       *[classical] clásico
    }, con { $minutes } minutos para 60 jugadas.
paper-assumed-no-pace =
    { $games ->
        [one] De una partida no se conocía el ritmo de juego, así que se evaluó
       *[other] De { $games } partidas no se conocía el ritmo de juego, así que se evaluaron
    } como ajedrez clásico con tiempo de sobra.
paper-assumed-whole-event =
    { $round ->
        [none] Nadie eligió las partidas: son todas las que constan de este jugador en el torneo.
       *[other] Las partidas son todas las que constan de este jugador en el torneo hasta la ronda { $round }. Quien hizo este expediente eligió esa ronda.
    }
paper-assumed-archive = Las partidas son todas las que el archivo histórico de la federación tiene de este jugador. Faltan las que nunca se añadieron a él.
paper-assumed-no-field = Las cifras no están corregidas según lo bien que jugaron los demás. Con sus partidas, el nivel podría ser otro.
paper-assumed-chosen =
    { $said ->
        [none] Quien hizo este expediente aportó las partidas, y no dijo cómo se eligieron.
       *[other] Quien hizo este expediente aportó las partidas, y dice de su elección: «{ $said }»
    }
paper-assumed-chosen-limit = Las tasas de este expediente solo valen si las partidas no se eligieron por lo bien que se jugaron. Las mejores partidas de un jugador honesto destacan con mucha más frecuencia.
paper-assumed-rounds =
    { $count ->
        [0] { $event }: todas las rondas hasta la { $last } tienen aquí una partida.
        [one] { $event }: de las { $last } rondas que constan, la ronda { $missing } no tiene aquí ninguna partida.
       *[other] { $event }: de las { $last } rondas que constan, las rondas { $missing } no tienen aquí ninguna partida.
    }
paper-assumed-round-range = { $from } a { $to }
paper-assumed-no-rounds = { $event }: las rondas no están numeradas, así que con este expediente nadie puede saber si faltan partidas.
paper-assumed-model =
    { $is_built_in ->
        [true] El modelo, { $model }, viene incorporado en fairwatch.
       *[false] El modelo, { $model }, no viene incorporado en esta versión de fairwatch.
    }
paper-assumed-no-known-cheat = No se ha sometido al test ninguna partida de alguien de quien se sepa que hizo trampas. La frecuencia con que se detecta la ayuda se midió con jugadas de motor insertadas en partidas reales.
paper-test = El test completo
paper-test-method = Para cada posición, el modelo proyecta cómo elegiría un jugador de este Elo con ese tiempo restante. z es la distancia a esa proyección en desviaciones estándar; por encima de cero, el juego es mejor que el proyectado, y de −2 a 2 es corriente.
paper-test-t1 = La primera opción del motor (T1)
paper-test-ev = Una jugada de igual valor que ella (EV)
paper-test-asd = Pérdida escalada media por jugada (ASD); menos es mejor
paper-test-combined = Las tres combinadas
paper-test-weighted = Combinadas, con más peso para las posiciones difíciles
paper-test-fit =
    { $is_exact ->
        [true] Valores ajustados: sensibilidad s = { NUMBER($s, maximumFractionDigits: 4) } y consistencia c = { $c }, lo que en las posiciones de referencia es una fuerza de { $strength }.
       *[false] Valores ajustados: sensibilidad s = { NUMBER($s, maximumFractionDigits: 4) } y consistencia c = { $c } (lo más cercano posible, no un ajuste exacto), lo que en las posiciones de referencia es una fuerza de { $strength }.
    }
paper-test-ipr = Sin tener en cuenta el reloj, el IPR es { $ipr }.
paper-test-results =
    Los resultados fueron { $score } puntos en { $games } { $games ->
        [one] partida
       *[other] partidas
    } contra adversarios con Elo, cuando por su Elo se esperan { $expected }: un rendimiento de { $performance }.
paper-plot-course-caption = El ROI de todas las jugadas hasta cada momento. La banda gris es el rango normal, y las líneas verticales separan las partidas. El indicador jugada a jugada, que no se muestra, también puede dar un nivel.
paper-case-opinion = Segunda opinión: { $agreement }
paper-case-opinion-model =
    { $is_first ->
        [true] Primera: { $model }
       *[false] Segunda: { $model }
    }
paper-case-opinion-limit = Un segundo análisis, más profundo o de otro motor, examinó las mismas jugadas. Sirve para comprobar el primero, y nunca es un indicio independiente. Se da tal como lo comunicó el monitor; al verificar este expediente no se vuelve a calcular.
paper-case-periods = Las partidas cuestionadas junto a las demás
paper-case-period =
    { $period ->
        [earlier_play] Juego anterior
        [disputed] Cuestionado
       *[later_or_undated] Posterior o sin fecha
    }
paper-case-periods-limit = Un periodo que se eligió porque parecía inusual también parecerá inusual aquí. Las probabilidades de arriba son para todas las partidas juntas.
paper-case-by-event = Torneo a torneo
paper-case-combined = En conjunto
paper-favour = Lo que habla a favor del jugador
paper-favour-ordinary-roi = El ROI es { $roi }, que no supera el rango normal.
paper-favour-human-pattern = El patrón de las jugadas encaja mejor con un juego sin ayuda que con un juego con ayuda ({ $evidence }).
paper-favour-ordinary-z = El test completo, que tiene en cuenta lo fáciles que eran las posiciones, da z = { $z }, que no supera el rango normal.
paper-favour-within-margin = El intervalo del IPR baja hasta { $ipr_low }, así que las jugadas no muestran una fuerza superior al Elo.
paper-favour-higher-rating = Si el jugador es { $offset } puntos más fuerte de lo que indica su Elo, estas partidas no generan ninguna alerta.
paper-favour-junior = El jugador tiene unos { $age } años, y los jugadores jóvenes son a menudo mucho más fuertes de lo que indica su Elo.
paper-favour-national-rating =
    El jugador no tiene Elo FIDE, y se le evaluó con uno nacional{ $scale ->
        [national] { "" }
       *[other] { " " }({ ui-rating-scale })
    }. Las cifras admiten una incertidumbre adicional de { $doubt } puntos de Elo, lo cual es un supuesto. Las tasas de error se midieron con jugadores con Elo FIDE.
paper-favour-few-moves =
    Solo hay { $moves ->
        [one] { $moves } jugada puntuada
       *[other] { $moves } jugadas puntuadas
    }, y las rachas cortas de buen juego son frecuentes.
paper-favour-one-game = Sin la mejor partida (la número { $game }), las partidas no generan ninguna alerta y el ROI es { $roi }.
paper-favour-ordinary-games =
    En { $games } de { $of } { $of ->
        [one] partida
       *[other] partidas
    }, el juego no fue mejor de lo habitual para ese Elo.
paper-favour-mistakes =
    El jugador hizo { $moves } { $moves ->
        [one] jugada que perdía
       *[other] jugadas que perdían
    } el valor de un peón o más; la peor fue { $worst }, en la partida { $game }.
paper-favour-human-timing = El jugador pensó más cuando había más jugadas razonables, como hacen quienes juegan sin ayuda (correlación { $correlation }).
paper-favour-second-opinion = La segunda opinión no genera ninguna alerta.
paper-favour-unseen = La estadística no puede ver una preparación que vaya más allá de la teoría conocida, una mejora real, ni que la partida resultara fácil por cómo jugó el adversario. Cada una de estas cosas eleva las cifras de forma honesta.
paper-games = Todas las partidas consideradas
paper-games-against =
    { $color ->
        [white] Blancas contra { $opponent }
       *[black] Negras contra { $opponent }
    }
paper-games-disputed = cuestionada
paper-games-outcome =
    { $outcome ->
        [won] ganó
        [lost] perdió
        [drew] tablas
       *[none] –
    }
paper-games-listed = en lista: { $rating }
paper-games-omitted =
    { $why ->
        [it_is_outside_the_rounds_asked_for] Toda la partida: está fuera de las rondas solicitadas.
        [no_moves_are_on_record] Toda la partida: no consta ninguna jugada.
        [it_has_not_ended] Toda la partida: no ha terminado.
       *[it_cannot_be_scored] Toda la partida: no se puede puntuar.
    }
paper-left-out =
    { $why ->
        [game_not_scored] partida no puntuada
        [before_move_9] antes de la jugada 9
        [after_move_60] después de la jugada 60
        [opening_theory] teoría de aperturas
        [repetition] repetición
        [only_legal_move] única jugada legal
        [one_side_far_ahead] gran ventaja de un bando
        [analysis_does_not_fit_the_position] el análisis no corresponde a la posición
        [analysis_missing] falta el análisis
        [excluded_by_an_arbiter] excluida por un árbitro
       *[other] { $why }
    }
paper-games-limit = Una partida es demasiado corta para evaluarla por sí sola. Cada jugada, con sus cifras o el motivo por el que no cuenta, está en <code>games.pgn</code> y <code>moves.csv</code>.
paper-moves = Las jugadas que más pesan, en un sentido y en otro
paper-moves-same = la misma
paper-moves-limit = Todo jugador tiene jugadas en los dos extremos de una lista así. Ninguna jugada aislada muestra nada.
paper-moves-after-absence = † marca una jugada posterior a una ausencia anotada.
paper-case-alerts = Las alertas, tal como se emitieron
paper-case-alert = Alerta { $id }
paper-case-no-alert =
    { $was_live ->
        [true] No se emitió ninguna alerta sobre este jugador.
       *[false] Estas partidas se cribaron después, así que no hubo alertas en directo.
    }
paper-case-alerts-limit = Son las cifras de aquel momento. Las jugadas y correcciones posteriores las cambian.
paper-case-log = Correcciones y observaciones de los árbitros
paper-case-no-log = No se registró ninguna sobre este jugador.
paper-method = Anexo A: el método
paper-method-engine = Motor
paper-method-engine-used = { $engine }, con un solo hilo y con la tabla hash vaciada para cada posición
paper-method-depth = Profundidad y líneas
paper-method-depth-used =
    { $judge ->
        [thorough] Todas las jugadas legales a profundidad 6, las seis mejores a profundidad 8, y una línea a profundidad 13; después, una línea a profundidad 18, que da la elección del motor
       *[fast] Todas las jugadas legales a profundidad 6, las seis mejores a profundidad 8, y una línea a profundidad 13, que da la elección del motor
    }
paper-method-hash = Tabla hash
paper-method-hash-used =
    { $judge ->
        [thorough] { $standard } MB, y { $deep } MB para la profundidad 18
       *[fast] { $standard } MB
    }
paper-method-moves = Jugadas contadas
paper-method-moves-used =
    { $moves }, de las jugadas 9 a 60 de { $games } { $games ->
        [one] partida
       *[other] partidas
    }
paper-method-program = Programa y modelo
paper-method-program-used = fairwatch { $version }, { $model }
paper-method-not-regan = <b>La z de este expediente no es la del profesor Regan.</b> La FIDE solo aprueba el método de Regan, y sus umbrales para z, como 2,5 y 5,0, no se aplican a ninguna cifra de aquí.
paper-case-checking = Cómo comprobar este expediente
paper-case-how-to-check = Esta carpeta contiene las partidas, el análisis del motor y el modelo. Cualquiera que tenga fairwatch puede ejecutar <code>fairwatch verify CARPETA</code>, que no necesita motor ni nada más. Comprueba que no se alteró ningún archivo, vuelve a calcular las cifras y muestra el sello de la carpeta, para compararlo con el que se anotó al crear el expediente. No contiene cifras de ningún otro jugador.
paper-case-exhibits = Anexo B: material adjunto
paper-case-statement = Anexo C: la declaración del jugador
paper-case-decision = Anexo D: la decisión y sus motivos

## Papers: the headings of columns

paper-column-time = Hora
paper-column-round = Ronda
paper-column-change = Cambio
paper-column-level = Nivel
paper-column-resting-on = Se basa en
paper-column-moves = Jugadas
paper-column-roi = ROI
paper-column-evidence = Indicador
paper-column-entry = Entrada
paper-column-who = Quién
paper-column-done = Qué se hizo
paper-column-reason = Motivo o nota
paper-column-player = Jugador
paper-column-outcome = Resultado
paper-column-by = Por
paper-column-witness = Testigo
paper-column-remark = Comentario
paper-column-why = Por qué
paper-column-level-or-above = Nivel o superior
paper-column-players-now = Jugadores ahora
paper-column-at-any-time = En algún momento
paper-column-expected-honest = Esperados en algún momento si todos son honestos
paper-column-teams = Equipos, con sus puntos en las partidas transmitidas
paper-column-boards = Tableros
paper-column-flagged = Con alerta
paper-column-rating = Elo
paper-column-games = Partidas
paper-column-points = Puntos
paper-column-expected = Esperado
paper-column-performance = Rendimiento
paper-column-game = Partida
paper-column-problem = Qué falla
paper-column-scored-moves = Jugadas puntuadas
paper-column-round-roi = ROI en esta ronda
paper-column-ipr = IPR
paper-column-section = Grupo
paper-column-board = Tablero
paper-column-checked-by = Inspeccionó, comentarios
paper-column-white = Blancas
paper-column-s = s
paper-column-black = Negras
paper-column-complaint = Reclamación
paper-column-answered = Respondida
paper-column-question = Pregunta
paper-column-answer = Respuesta
paper-column-share-helped = Si la proporción de jugadores con ayuda es
paper-column-share-honest = la proporción de honestos entre quienes están en { level } o más es
paper-column-z = z
paper-column-measure = Medida
paper-column-played = Jugado
paper-column-projected = Proyectado
paper-column-model = Modelo
paper-column-first-choice = Primera opción
paper-column-highest-level = Nivel máximo
paper-column-result = Resultado
paper-column-moves-played = Jugadas hechas
paper-column-scored = Puntuadas
paper-column-left-out = Jugadas omitidas (cuántas)
paper-column-move = Jugada
paper-column-engines-choice = Elección del motor
paper-column-loss = Pérdida en peones
paper-column-chance = Probabilidad de que la haga un jugador de este Elo
paper-column-others-play = Qué juegan los demás
paper-column-seconds = Segundos de reflexión

## Papers: figures

paper-fixed-0 = { NUMBER($value, maximumFractionDigits: 0) }
paper-fixed-1 = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
paper-fixed-2 = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
paper-fixed-3 = { NUMBER($value, minimumFractionDigits: 3, maximumFractionDigits: 3) }
paper-roughly = { NUMBER($value, useGrouping: "true") }
paper-percent = { $percent } %
paper-percent-under = menos del { $percent } %
paper-percent-over = más del { $percent } %
paper-one-in = aproximadamente 1 de cada { NUMBER($count, useGrouping: "true") }
paper-one-in-a-million = menos de 1 de cada millón
paper-in-a-hundred = aproximadamente { $count } de cada 100
paper-under = menos de { $value }
paper-not-measured = sin medir
paper-local-time = { DATE($at) } { TIME($at) } { $zone }
paper-refusal-title = No se puede mostrar esta página
paper-refusal-cause = El monitor dice: { $cause }.
paper-refusal-back = Volver al panel
paper-column-forwarded = Reenviada
paper-day = { DATE($day) }

## Papers: plots

paper-plot-field = El ROI de los jugadores frente a la curva normal
paper-plot-players = Jugadores
paper-plot-strengths = IPR frente a Elo
paper-plot-ipr = IPR, ajustado por el reloj
paper-plot-course = ROI tras cada jugada puntuada
paper-plot-roi-so-far = ROI acumulado

## Papers: what the program chooses to say. This is plain text, without markup.

paper-column-period = Periodo
paper-column-event = Torneo
paper-verdict-event = en { $name } se alcanzó el nivel { level }
paper-field-correction =
    { $is_above ->
        [true] Los demás participantes jugaron por encima del modelo, así que el ROI se redujo en { paper-fixed-1 }, y con él la z combinada.
       *[false] Los demás participantes jugaron por debajo del modelo, así que el ROI se aumentó en { paper-fixed-1 }, y con él la z combinada.
    }
paper-change =
    { $is_above ->
        [true] Las jugadas cuestionadas sugieren una fuerza { $points } ± { $margin } puntos superior a la de las anteriores.
       *[false] Las jugadas cuestionadas sugieren una fuerza { $points } ± { $margin } puntos inferior a la de las anteriores.
    }
paper-change-stronger = Eso supera el margen; una mejora real se vería de la misma manera.
paper-change-within-margin = Eso está dentro del margen, así que no muestra ningún cambio.
paper-change-weaker = El juego cuestionado es el más débil.
paper-change-unknown = No hay jugadas puntuadas a la vez en el periodo cuestionado y antes de él, así que no se pueden comparar.
paper-move-not-scored = No puntuada: { paper-left-out }.
paper-move-engines-choice = La elección del motor.
paper-move-loss = El motor prefiere { $best }; pérdida de { paper-fixed-2 }.
paper-move-chance =
    { $is_positive ->
        [true] Probabilidad con este Elo: { $percent } %; log10 del indicador: +{ paper-fixed-2 }.
       *[false] Probabilidad con este Elo: { $percent } %; log10 del indicador: { paper-fixed-2 }.
    }
paper-game-against =
    { $round ->
        [none] Contra { $opponent }
       *[other] Ronda { $round }, contra { $opponent }
    }
paper-game-gone = Una partida que ya no figura
paper-player-gone = Un jugador que ya no está inscrito
paper-gap-unfinished = no ha terminado, así que no se cuenta
paper-gap-pending = jugadas aún sin analizar: { $moves }
paper-gap-excluded = jugadas excluidas por un árbitro: { $moves }
paper-archive-note =
    El archivo confidencial de un torneo cerrado. Su sello es el SHA-256 de este archivo ZIP,
    y figura en el informe de cierre firmado. Para abrirlo, inicie fairwatch con una carpeta de datos nueva,
    y elija este archivo en Ajustes. No contiene ningún token, clave ni enlace.

## Papers: the list of documents

paper-document-event = Todo el torneo
paper-document-closing = Informe de cierre, para firmar
paper-document-organiser = Para el organizador, sin nombres
paper-document-archive = Archivo sellado
paper-document-format =
    { $extension ->
        [csv] CSV
        [pgn] PGN
        [json] JSON
        [zip] ZIP
       *[html] Abrir
    }

## Papers: why one cannot be made

paper-not-translated = este documento se selló sin traducción al idioma «{ $name }»
paper-cannot-create = no se puede crear la carpeta { $path }
paper-cannot-write = no se puede escribir { $path }
paper-open-elsewhere = no se puede reemplazar { $path }. Si está abierto en otro programa, como una hoja de cálculo, ciérrelo allí
paper-cannot-read = no se puede leer { $path }
paper-cannot-fill = no se puede completar { $template }
paper-exists = { $path } ya existe
paper-no-such-player = ese jugador no existe
paper-nothing-analysed = aún no se ha analizado ninguna partida
paper-too-many-games = un expediente contiene { $most } partidas como máximo
paper-nothing-disputed = ninguna partida del jugador está en el periodo cuestionado; sus torneos son { $events }
paper-no-disputed-round =
    { $to ->
        [none] el jugador no tiene ninguna partida desde la ronda { $from }
       *[other] el jugador no tiene ninguna partida en las rondas { $from } a { $to }
    }
paper-rounds-reversed = la primera ronda cuestionada, la { $from }, es posterior a la última del expediente, la { $to }
paper-days-reversed = el periodo cuestionado termina antes de empezar
paper-no-game-ended = aún no ha terminado ninguna partida de ese informe
paper-handed-over = este torneo ya se traspasó. Para crear un paquete nuevo, deshaga el traspaso en el Registro
paper-folder-in-use = esta carpeta de datos ya tiene su propio torneo. Inicie fairwatch con una nueva
paper-bundle-too-large = un paquete tiene { $most } GiB como máximo

## Notices to people. They are plain text, and each line of a message is a line of the notice.

notice-player = jugador { $id }
notice-place =
    { $parts ->
        [srb] Grupo { $section }, ronda { $round }, tablero { $board }
        [sr] Grupo { $section }, ronda { $round }
        [sb] Grupo { $section }, tablero { $board }
        [rb] Ronda { $round }, tablero { $board }
        [s] Grupo { $section }
        [r] Ronda { $round }
       *[b] Tablero { $board }
    }
notice-law-game = { $white } – { $black }
notice-law = { $text }. Artículo { $article }.
notice-law-delay =
    { $minutes ->
        [one] La transmisión va { $minutes } minuto por detrás de la sala, y no sirve de base para una decisión arbitral.
       *[other] La transmisión va { $minutes } minutos por detrás de la sala, y no sirve de base para una decisión arbitral.
    }
notice-event = Torneo: { $event }
notice-caution = Precaución: { $caution }.
notice-alert-new = Nueva alerta de nivel { level }: { $player }
notice-alert-up = Sube de { $before } a { level }: { $player }
notice-alert-down = Baja de { $before } a { level }: { $player }
notice-alert-figures =
    { $value ->
        [none]
            { $moves } { $moves ->
                [one] jugada puntuada
               *[other] jugadas puntuadas
            }.
       *[other]
            ROI de { paper-fixed-1 } en { $moves } { $moves ->
                [one] jugada puntuada
               *[other] jugadas puntuadas
            }; 50 es lo habitual para ese Elo.
    }
notice-alert-not-roi = { notice-alert-figures } El nivel se basa en { $signals }, no en el ROI.
notice-alert-advice = Es un motivo para observar con discreción, no una prueba de nada.
notice-alert-reference = Alerta { $id }, cambio { $sequence }
notice-cleared-title = Alerta cesada (antes { level }): { $player }
notice-cleared = Las cifras han vuelto al rango normal.
notice-retracted-title = Alerta retirada (antes { level }): { $player }
notice-retracted = Una corrección eliminó la causa. No tenga en cuenta esta alerta.
notice-feed-dead-title = Fuente caída: { $source }
notice-feed-silent = No llegan datos
notice-feed-dead =
    { $reason }.
    Sus partidas no se están cribando.
notice-feed-back-title = Fuente restablecida: { $source }
notice-feed-back = Sus partidas se están cribando de nuevo.
notice-store-failed-title = fairwatch no puede guardar: alertas en pausa
notice-store-failed =
    { $reason }.
    No se envía ninguna alerta hasta que pueda.
notice-store-back-title = fairwatch ya puede guardar
notice-store-back = Las alertas se envían de nuevo, incluidas las de la pausa.
notice-round-title = Ha terminado la ronda { $round }
notice-counts = Partidas: { $games }. Alertas abiertas: { $alerts }.
notice-game-title = Partida terminada: { $player }
notice-game =
    { $level ->
        [none] Este jugador está en la lista de observación.
       *[other] Este jugador está en el nivel { level }.
    }
notice-scan-title = Inspección de { $player }: { paper-scan-outcome }
notice-scan = La registró { $who }. Acuda ahora.
notice-season = La temporada
notice-listed-title = { $player } figura en la lista de la temporada: { level }
notice-listed =
    Se basa en { $moves } jugadas puntuadas de { $events ->
        [one] un torneo
       *[other] { $events } torneos
    }. Es un motivo para mirar, y no demuestra nada.
notice-backlog-title = Se han cribado las partidas anteriores
notice-backlog-player =
    { $level ->
        [none] Ya sin alerta: { $player }
       *[other] En { level }: { $player }
    }
notice-backlog-more = Y { $count } más en el panel.
notice-report-title =
    { $is_rewritten ->
        [true]
            Informe rehecho tras una corrección: { $count ->
                [one] ronda
               *[other] rondas
            } { $rounds }
       *[false]
            Informe listo: { $count ->
                [one] ronda
               *[other] rondas
            } { $rounds }
    }
notice-report = En la carpeta de datos: { $path }
notice-test-title = Mensaje de prueba de fairwatch
notice-test = Este destinatario funciona. No hay que hacer nada.

## Notices: why a receiver did not take one

notice-no-answer = sin respuesta en { $seconds } s
notice-cannot-connect = no se puede conectar: { $cause }
notice-request-failed = falló la solicitud: { $cause }
notice-refused =
    { $detail ->
        [none] HTTP { $status }
       *[other] HTTP { $status }: { $detail }
    }
notice-bad-address = `{ $key }` debe ser una dirección que empiece por https:// o http://
notice-bad-topic = el tema, al final de `url` o en `topic`, debe tener de 1 a 64 letras, cifras, - o _
notice-foreign-key = este tipo de destinatario no admite `{ $key }`
notice-receiver-numbered = destinatario { $number } ({ $kind })
notice-receiver-twice = { $receiver }: un destinatario anterior tiene el mismo nombre o destino; dé a cada uno su propio `name`
notice-bot-no-token = indique el token del bot
notice-bot-unknown = Telegram no conoce ningún bot con este token. Cópielo de nuevo del mensaje de @BotFather
notice-bot-unnamed = Telegram no dio el nombre del bot
notice-bot-not-started = nadie ha pulsado aún Iniciar con este código. Escanéelo, pulse Iniciar en Telegram, e inténtelo de nuevo
notice-outbox-failed = la bandeja de salida: { $cause }

## Before the dashboard starts

ui-needs-script = El panel necesita JavaScript.
ui-sign-in = Entrar
ui-sign-in-heading = Entrar en fairwatch
ui-sign-in-note = Este panel es confidencial. Abra su enlace de acceso, escanee su código QR o pegue su token.
ui-sign-in-token = Token o enlace
ui-sign-in-metrics-token = Ese token es solo para las métricas.
ui-sign-in-unknown-token = Ese token no se conoce aquí. Pida un nuevo enlace de acceso.

## Numbers, times and places

ui-date-locale = { "es-ES" }
ui-seconds = { $count } s
ui-minutes = { $count } min
ui-hours = { $count } h
ui-moment = { $day }, { $time }
ui-section-named = Grupo { $section }
ui-round-numbered = Ronda { $round }
ui-board-numbered = Tablero { $board }

## What surrounds every page

ui-pages = Páginas
    .events = Torneos
    .hall = Sala
    .boards = Tableros
    .scans = Inspecciones
    .complaints = Reclamaciones
    .reports = Informes
    .season = Temporada
    .health = Sistema
    .log = Registro
    .setup = Ajustes
    .players = Jugador
    .games = Partida
    .scoresheets = Planillas
ui-connection = Conectado
    .lost = Sin conexión
    .connecting = Conectando…
    .no-event = Sin torneo en curso
    .impaired = Requiere atención
    .closed = Cerrado
    .idle = Nada en juego
ui-footer = Un cribado, no una prueba. Confidencial: manténgalo fuera de la vista de jugadores y espectadores.
ui-language = Idioma
ui-language-note = Las traducciones las ha hecho un modelo de IA, y prevalece el texto en inglés.
ui-sign-out = Cerrar sesión
ui-signed-in = Sesión de { $name }, { $role }.
ui-role = Rol
    .steward = auxiliar
    .viewer = lector
    .arbiter = árbitro
    .officer = oficial
    .metrics = métricas
ui-boards =
    { $boards ->
        [one] { $boards } tablero
       *[other] { NUMBER($boards, useGrouping: "true") } tableros
    }
ui-last-move-at = Últ. jugada { $at }
ui-banner-scans =
    { $scans ->
        [one] { $scans } inspección con negativa o dispositivo encontrado ›
       *[other] { NUMBER($scans, useGrouping: "true") } inspecciones con negativa o dispositivo encontrado ›
    }
ui-banner-alerts =
    { $alerts ->
        [one] { $alerts } alerta por atender ›
       *[other] { NUMBER($alerts, useGrouping: "true") } alertas por atender ›
    }
ui-banner-lost = Sin conexión con el monitor.
    .note =
        { $since ->
            [none] Reintentando…
           *[other] Lo que ve no se actualiza desde { $since }, y pueden faltar alertas. Reintentando…
        }
ui-sentence = { $text }.
ui-banner-warnings = { $check } { $titles } ›
ui-banner-check = Revise:
ui-sound = Sonido y vibración para las novedades
ui-sound-limit = Esta página no puede sonar desde un bolsillo: un teléfono solo suena mientras la tiene en pantalla. Para eso, configure { $services }.
ui-sound-services = ntfy o Telegram
ui-sound-limit-ask = Esta página no puede sonar desde un bolsillo: un teléfono solo suena mientras la tiene en pantalla. Para eso, pida a un árbitro que configure ntfy o Telegram.
ui-offer-reload = Recargar la página
    .note = Ha pasado más de un minuto. Si el monitor está en marcha, puede que haya que aceptar de nuevo la advertencia del navegador sobre el certificado.
ui-page-lost = Esta página no llegó
    .note = Recárguela cuando vuelva el monitor.
ui-no-answer = El monitor no respondió.
ui-bad-answer = El monitor respondió con el estado { $status }.
ui-nothing-to-show = Nada que mostrar
    .note = { $failure }
ui-back-to-hall = Volver a la sala

## The wall of boards, and the Laws

ui-wall = Tableros
    .note =
        { $all ->
            [one] { $shown } de { $all } tablero.
           *[other] { $shown } de { $all } tableros.
        } { $called ->
            [0] Ninguno necesita un árbitro.
            [one] { $called } necesita un árbitro.
           *[other] { $called } necesitan un árbitro.
        }
ui-wall-empty = No hay ninguna partida en juego en estos tableros.
ui-full-screen = Pantalla completa
ui-own-boards = Mis tableros
    .example = 1-20, 35
ui-own-boards-unread = Indique números y rangos, como 1-20, 35. Hasta entonces se muestran todos los tableros.
ui-banner-calls =
    { $boards ->
        [one] { $boards } tablero necesita un árbitro.
       *[other] { $boards } tableros necesitan un árbitro.
    }
ui-article = Artículo { $article }
ui-ruling = Dar por visto
    .done = Visto
    .upheld = Tablas concedidas
    .rejected = Tablas denegadas
ui-lag-none = La fuente no declara retardo, pero una transmisión pública suele tenerlo. Compare con el tablero antes de decidir.
ui-lag-delayed = La transmisión va { $delay } por detrás de la sala, y no sirve de base para una decisión arbitral.
ui-lag-stopped = Una fuente se ha detenido, así que sus tableros pueden haber avanzado.
ui-lag-short = La fuente va por detrás de la sala.
ui-two-players = { $white } – { $black }

## Levels and alerts

ui-advice =
    .amber = Observe con discreción
    .orange = Observe de cerca
    .red = Avise al árbitro principal
ui-basis =
    .enough = Sin alerta
    .few_moves = Pocas jugadas
    .awaits_analysis = Falta análisis
    .unrated = Sin Elo
    .not_seen = Sin partidas
ui-check-rating = Revise el Elo
ui-coverage-part =
    { $rounds ->
        [one] { $games } de { $rounds } partida
       *[other] { $games } de { NUMBER($rounds, useGrouping: "true") } partidas
    }, { $moves ->
        [one] { $moves } jugada
       *[other] { NUMBER($moves, useGrouping: "true") } jugadas
    }
ui-coverage =
    { $games ->
        [one] { $games } partida
       *[other] { NUMBER($games, useGrouping: "true") } partidas
    }, { $moves ->
        [one] { $moves } jugada
       *[other] { NUMBER($moves, useGrouping: "true") } jugadas
    }
ui-how-often = Con participantes como estos, aproximadamente 1 de cada { $players } jugadores honestos alcanza el nivel { level } durante un torneo (simulación a partir de { $real } jugadores reales).
ui-how-often-such = Aproximadamente 1 de cada { $players } jugadores honestos de este Elo y ritmo alcanza el nivel { level } en otras tantas jugadas (simulación a partir de { $real } jugadores reales).
ui-how-often-unknown = Los jugadores honestos también pueden alcanzar este nivel.
ui-plays-like = Juega como un { $rating }; revise el Elo.
ui-caution = Precaución: { $notice }.
ui-last-seen = Última vez en la ronda { $round }
ui-against =
    { $colour ->
        [white] Blancas contra { $opponent }
       *[black] Negras contra { $opponent }
    } · jugada { $move }
ui-due-against =
    { $colour ->
        [white] Blancas contra { $opponent }
       *[black] Negras contra { $opponent }
    } · sin empezar
ui-reason-in-short =
    { $trigger ->
        [absences] Destacan las jugadas tras ausencias.
       *[other] El juego destaca para su Elo.
    }
ui-not-at-board = Sin tablero en directo
ui-board = Tablero
ui-playing = Juega
ui-now = ahora
ui-time-left = quedan { $clock }
ui-acknowledged =
    { $reason ->
        [none] ✓ Atendida por { $by }, { $at }
       *[other] ✓ Atendida por { $by }, { $at }: { $reason }
    }
ui-alert-since = Desde: { $at }
ui-acknowledge = Atender
ui-add-note = Añadir nota

## The hall

ui-incidents = Inspecciones que requieren al oficial
ui-hall-lost = Sin seguimiento
    .note = Esta página ha perdido la conexión con el monitor.
ui-hall-alerts =
    { $alerts ->
        [one] { $alerts } jugador que observar
       *[other] { NUMBER($alerts, useGrouping: "true") } jugadores que observar
    }
    .note =
        { $players ->
            [one] Por ahora se puede evaluar a { $judged } de { $players } jugador.
           *[other] Por ahora se puede evaluar a { $judged } de { NUMBER($players, useGrouping: "true") } jugadores.
        }
ui-hall-impaired = No se puede saber
    .note = El monitor no está siguiendo todo el juego. Consulte Sistema.
ui-hall-waiting = Esperando partidas
    .note = Aún no ha llegado ninguna jugada.
ui-hall-too-early = Es pronto para saberlo
    .note =
        { $moves ->
            [one] Ningún jugador con Elo tiene { $moves } jugada puntuada, que es lo necesario.
           *[other] Ningún jugador con Elo tiene las { NUMBER($moves, useGrouping: "true") } jugadas puntuadas necesarias.
        }
ui-hall-calm = Sin alertas
    .note = { ui-hall-alerts.note }
ui-some-player = Un jugador
ui-note-what-was-done = Anotar qué se hizo
ui-field = Los participantes
    .note = El ROI compara el juego con el Elo: 50 es lo típico. Los jugadores honestos siguen la curva.
ui-nobody-judged = Aún no se puede evaluar a nadie.
ui-field-lines = Las líneas son solo del ROI. Otros tests también pueden subir un nivel, así que una barra de color puede quedar a la izquierda de su línea.
ui-expected-ambers =
    { $ambers ->
        [one] Con participantes como estos, todos honestos, ya habría habido aproximadamente { $ambers } alerta ámbar.
       *[other] Con participantes como estos, todos honestos, ya habría habido aproximadamente { NUMBER($ambers, useGrouping: "true") } alertas ámbar.
    }
ui-chance-of-amber = Aproximadamente 1 de cada { $fields } torneos con participantes como estos, todos honestos, ya habría tenido una alerta ámbar.
ui-key = Qué significan los niveles
    .few_moves =
        { $moves ->
            [one] Menos de { $moves } jugada puntuada: no se sabe nada en un sentido ni en otro.
           *[other] Menos de { NUMBER($moves, useGrouping: "true") } jugadas puntuadas: no se sabe nada en un sentido ni en otro.
        }
    .enough = Dentro de lo que hacen los jugadores honestos de este Elo.
ui-cleared-alert = { $player }: cesó por el juego posterior, { $at }
ui-earlier-alerts = Alertas anteriores
ui-field-plot =
    { $players ->
        [one] ROI de { $players } jugador frente a la curva normal
       *[other] ROI de { NUMBER($players, useGrouping: "true") } jugadores frente a la curva normal
    }
ui-matches = Encuentros: { $count }
ui-boards-in-play =
    { $boards ->
        [one] { $boards } tablero en juego
       *[other] { NUMBER($boards, useGrouping: "true") } tableros en juego
    }
ui-search = Buscar jugadores
    .placeholder = Nombre, equipo, tablero o ID FIDE
    .board = tablero
ui-filter-section = Filtro: grupo
    .all = Todos los grupos
ui-filter-team = Filtro: equipo
    .all = Todo equipo
ui-filter-show = Filtro: mostrar
    .all = Todos
    .playing = Jugando ahora
    .watched = En observación
    .unrated = Sin Elo
ui-order = Orden
    .all = Por prioridad
    .roi = Por ROI
    .rating = Por Elo
    .name = Por nombre
    .board = Por tablero
ui-player = Jugador
ui-status = Estado
ui-trend = Tendencia
ui-rating = Elo
ui-rating-at-floor = { $rating } (mínimo)
ui-rating-scale =
    { $scale ->
        [dwz] DWZ
        [ecf] ECF
        [us_chess] US Chess
       *[national] nacional
    }
ui-rating-listed =
    { $scale ->
        [none] { $rating }
       *[other] { $rating } ({ ui-rating-scale })
    }
ui-rating-used =
    { $scale ->
        [none] { $rating }
        [national] { $rating } (según Elo nacional)
       *[other] { $rating } (según { ui-rating-scale })
    }
ui-national-rating-note = Este jugador no tiene Elo FIDE. Lo sustituye uno nacional, con más incertidumbre, así que una alerta requiere un juego más fuerte.
ui-ipr = IPR
ui-adjusted-ipr = IPR ajustado por tiempo
ui-adjusted-ipr-short = ajust.
ui-seen = Visto
ui-place = Ahora
ui-players-found =
    { $players ->
        [one] { $found } de { $players } jugador
       *[other] { $found } de { NUMBER($players, useGrouping: "true") } jugadores
    }
ui-players =
    { $players ->
        [one] { $players } jugador
       *[other] { NUMBER($players, useGrouping: "true") } jugadores
    }
ui-no-player = No hay jugadores que mostrar.
ui-show-more = Mostrar más
ui-trend-description = ROI de { $first } a { $last }

## An arbiter's actions

ui-choose-player = Elija un jugador
ui-when = Cuándo
    .note = Vacío significa ahora mismo.
ui-cancel = Cancelar
ui-understood = Cerrar
ui-reason = Motivo
ui-acknowledge-form = Atender: { $name }
    .note = Indica a los demás árbitros que usted se ocupa. La alerta sigue abierta.
    .verb = Atender
    .reason = ¿Qué está haciendo al respecto?
    .offer-1 = Observo el tablero
    .offer-2 = Avisé al árbitro principal
    .offer-3 = Reviso el Elo
ui-end-game = Dar por terminada
    .note = Sus últimas jugadas pasan a contar, y se muestra la opinión del motor sobre cada jugada. Asegúrese de que los jugadores han dejado el tablero.
    .verb = Ha terminado
    .offer-1 = El resultado está en la planilla
ui-admit-form = Parte de esta competición
    .note = Sus partidas entran en las listas y los informes de esta competición, como si se hubiera seguido desde el principio.
    .verb = Incorporar sus partidas
    .offer-1 = Otro grupo de este torneo
ui-absence-form = Ausente del tablero: { $name }
    .note = Sus tres jugadas siguientes se comparan con las demás. Anote todas las ausencias por igual.
    .verb = Anotar ausencia
    .logged = Ausente del tablero
ui-next-move-number = Su próxima jugada es la número
    .note = Si la transmisión lleva retardo, tome el número del tablero.
ui-away = Ausente
ui-absence-noted =
    { $tested ->
        [true] Hay una ausencia anotada antes de la jugada { $move }.
       *[false] Hay una ausencia anotada antes de la jugada { $move }. No entrará en el test, porque esa jugada ya tiene cifras.
    }
ui-dismiss = Cerrar
ui-readers = Quién puede leerla
    .note = Los informes y expedientes pueden llegar al jugador y a quienes lo representen.
    .false = También quien lea los informes
    .true = Solo los usuarios de este panel
ui-no-game = Sin partida
ui-game = Partida
ui-at-move = En la jugada
ui-note-kind = Tipo
    .other = Algo observado
    .absence = Ausente del tablero
ui-note-form = Nota: { $name }
    .note = Escriba lo que vio, no cómo lo interpreta.
    .verb = Guardar nota
    .reason = Qué ocurrió
ui-hall-note = Nota sobre la sala
    .note = { ui-note-form.note }
    .verb = { ui-note-form.verb }
    .reason = { ui-note-form.reason }
ui-remove-games-too = Quitar también sus partidas, con sus jugadores y alertas
ui-remove-feed-form = Quitar esta fuente
    .note = { $name } deja de seguirse. Si la añade de nuevo, vuelve con sus partidas.
    .verb = Quitar
    .offer-1 = Torneo equivocado
    .offer-2 = La transmisión cambió de sitio
ui-watch-form = { $name }
    .note = Las jugadas de un jugador en observación se analizan primero. Sus cifras no cambian. Solo los árbitros pueden leer el motivo, que no pasa a ningún informe ni expediente.
    .verb =
        { $watched ->
            [true] Dejar de observar
           *[false] Poner en observación
        }
ui-new-rating = Elo
    .note = Déjelo vacío para volver al Elo facilitado.
ui-rating-form = Elo: { $name }
    .note = Todas las partidas del jugador se evalúan de nuevo con este Elo.
    .verb = Corregir Elo
    .offer-1 = Lista de Elo más reciente
    .offer-2 = Elo nacional
    .offer-3 = Elo erróneo en la transmisión
ui-odd-rating = { $rating } es un Elo inusual. Revíselo, y envíe el formulario de nuevo si es correcto.
ui-same-person-as = Es la misma persona que
ui-merge-form = Fusionar: { $name }
    .note = Para una persona que aparece con dos nombres. Sus partidas se evalúan juntas.
    .verb = Fusionar
ui-split-form = Separar: { $name }
    .note = Para dos personas a las que se tomó por una. El nombre elegido pasa a ser otro jugador.
    .verb = Separar
ui-somebody-else = Otra persona
ui-second-opinion-form = Segunda opinión: { $name }
    .note = Las mismas partidas se analizan de nuevo, a más profundidad. No cambia ninguna alerta.
    .verb = Pedirla
ui-both-players = Ambos jugadores
ui-whose-moves = Jugadas de quién
ui-from-move = Desde la jugada
ui-to-move = Hasta la jugada
ui-exclude = Excluir jugadas
    .note = Las jugadas excluidas no se puntúan. Deje vacíos los dos números para toda la partida.
    .verb = Excluir
    .offer-1 = El tablero registró mal las jugadas
    .offer-2 = Preparación de apertura conocida
ui-pgn-with-tags = PGN
    .note = Necesita las etiquetas White, Black y Round.
ui-scoresheet = Introducir planilla

## Scoresheets

ui-sheets = Planillas
    .note = Una partida introducida aquí se puntúa con las demás, y prevalece sobre cualquier fuente. Cada una se puede deshacer en el Registro.
ui-sheets-for-viewer = Planillas
    .note = Solo un árbitro puede introducirlas.
ui-sheet-file = Un archivo de partidas
    .note = Puede contener toda una ronda, con las iniciales de las piezas de cualquier idioma común. Verá su contenido antes de que se introduzca nada.
ui-sheet-choose-file = Elija un archivo PGN, o suéltelo en cualquier página
ui-sheet-paste = O pegue las partidas
ui-sheet-read-pasted = Leer estas partidas
ui-sheet-pasted = texto pegado
ui-sheet-file-failed = { $name }: { $cause }
ui-sheet-file-reason = Planillas de { $name }
ui-sheet-count =
    { $state ->
        [wrong_move] { $games } con una jugada por corregir
        [doubtful] { $games } por confirmar
        [refused] { $games } sin admitir
        [no_moves] { $games } sin jugadas
        [entered] { $games } con planilla introducida
        [known] { $games } ya en el torneo
       *[ready] { $games } para introducir
    }
ui-sheet-state =
    .ready = Partida nueva
    .replaces = Sustituye a la del monitor
    .known = El torneo ya tiene estas jugadas
    .doubtful = Sin introducir
    .no_moves = Sin jugadas
    .wrong_move = Sin introducir
    .refused = No se puede introducir
    .entered = Introducida
ui-sheet-enter-all =
    { $games ->
        [one] Introducir { $games } partida
       *[other] Introducir { $games } partidas
    }
ui-sheet-undo-all =
    { $games ->
        [one] Deshacer { $games } partida
       *[other] Deshacer { $games } partidas
    }
    .note = Se retira lo introducido desde este archivo, y las entradas quedan en el registro.
    .verb = Deshacer
ui-sheet-confirm = Es correcta: introducirla
ui-sheet-unread = Una partida que no se puede leer
ui-sheet-line = Línea { $line }
ui-sheet-stranger = Aún no hay ningún jugador escrito «{ $name }»
ui-sheet-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
ui-sheet-pairings = Emparejamientos
    .note = Estas son las partidas que conoce el monitor. Usted parte de lo que tiene registrado.
ui-sheet-no-pairings = No ha llegado ningún emparejamiento.
ui-sheet-record =
    .none = Sin jugadas
    .going = Aún sin resultado
    .ended = Transmitida
    .entered = Planilla introducida
ui-sheet-new-pairing = Una partida que no figura
ui-sheet-white = Blancas
ui-sheet-black = Negras
ui-sheet-round = Ronda
ui-sheet-board = Tablero
ui-sheet-same-player = Blancas y negras son el mismo jugador.
ui-sheet-type = Escribir jugadas
ui-sheet-mend = Editar jugadas
ui-sheet-from-record = Parte de lo registrado por el monitor, y conserva los relojes que coinciden
ui-sheet-text = Jugadas
    .note = Escríbalas separadas por espacios, o hágalas en el tablero. No hacen falta números ni mayúsculas. Escriba ? si no puede leer una jugada, y continúe. Ctrl+Intro guarda.
ui-sheet-legal =
    { $moves ->
        [0] Aún no hay ninguna jugada.
        [one] La primera jugada es legal.
       *[other] Las { $moves } jugadas son legales.
    }
ui-sheet-offers =
    { $stops_at ->
        [none] Con cualquiera de estas, el resto es legal. La más probable va primero, y decide la planilla.
       *[other] Con cualquiera de estas, la partida es legal hasta la jugada { $stops_at }, que también hay que corregir.
    }
ui-sheet-offer =
    { $is_missing ->
        [true] Añadir { $move }
       *[false] { $move }
    }
ui-sheet-choose-letters = { $doubt }. Elija las iniciales de las piezas.
ui-sheet-letters = Iniciales de las piezas
ui-sheet-letters-of = { $language }: { $letters }
ui-sheet-result = Resultado
    .none = Sin indicar
    .white_won = 1–0
    .black_won = 0–1
    .draw = ½–½
ui-sheet-promotion = Promocionar a:
ui-sheet-take-back = Retroceder
ui-sheet-cut = Borrar desde aquí
ui-sheet-restart = Empezar de nuevo
ui-sheet-all = Todas las planillas
ui-sheet-reason = Copiada de la planilla
ui-sheet-right = La planilla es correcta: usarla igualmente
ui-sheet-save = Usar esta partida
ui-sheet-entered = Se introdujo la planilla de { $game }.
ui-undo-form = Deshacer
    .note = { $summary }. La entrada queda en el registro.
    .verb = Deshacer

## A player

ui-game-by-game = Partida a partida
    .note = Una partida tiene muy pocas jugadas para significar mucho por sí sola.
ui-game-has-exclusions = { "*" } Un árbitro excluyó jugadas de esta partida.
ui-nothing-noted = No se ha anotado nada.
ui-no-rating-supplied = Sin Elo facilitado
ui-judged-at-floor = se evalúa con { $used }, el mínimo del modelo
ui-listed-as = se toma por { $name } de la lista de jugadores
ui-on-watch-list = en observación
ui-correct-rating = Corregir Elo
ui-stop-watching = Dejar de observar
ui-watch = Observar
ui-scan = Inspección
ui-second-opinion = Segunda opinión
ui-merge = Fusionar
ui-split = Separar
ui-calm =
    .enough =
        { $moves ->
            [one] En { $moves } jugada, nada destaca lo bastante para generar una alerta.
           *[other] En { NUMBER($moves, useGrouping: "true") } jugadas, nada destaca lo bastante para generar una alerta.
        }
    .awaits_analysis = No se sabe nada en un sentido ni en otro hasta que el motor haya analizado las primeras partidas.
    .few_moves =
        { $needed ->
            [one] No se sabe nada en un sentido ni en otro: hace falta { $needed } jugada puntuada, hecha con Elo.
           *[other] No se sabe nada en un sentido ni en otro: hacen falta { NUMBER($needed, useGrouping: "true") } jugadas puntuadas, hechas con Elo.
        }
    .not_seen = Ninguna fuente tiene jugadas de este jugador, así que no se sabe nada en un sentido ni en otro.
    .unrated = Sin Elo no hay con qué comparar este juego, así que no se puede generar ninguna alerta.
ui-at-board =
    { $board ->
        [none] Jugando ahora
       *[other] En el tablero { $board }
    }
ui-unremarkable = El ROI no llama la atención para un Elo de { $rating }.
ui-unremarkable-from = El ROI no llamaría la atención en un jugador de unos { $rating } de Elo. Puede que los otros tests sí.
ui-roi-counts-as = Si se tienen en cuenta las posiciones, las partidas y los demás participantes, el ROI cuenta como { $counted }.
ui-honest-share =
    { $size ->
        [most] La ayuda es poco frecuente, así que, de los jugadores que alcanzan el nivel { level }, más de 99 de cada 100 son honestos.
        [least] La ayuda es poco frecuente, así que, de los jugadores que alcanzan el nivel { level }, según nuestra estimación menos de 1 de cada 100 es honesto.
       *[other] La ayuda es poco frecuente, así que, de los jugadores que alcanzan el nivel { level }, aproximadamente { $share } de cada 100 son honestos.
    }
ui-earlier-level = Antes, en este torneo, el nivel fue { level }.
ui-never-proof = Un Elo desactualizado o una preparación profunda pueden elevar las cifras. Estas nunca demuestran que hubo ayuda, ni la descartan.
ui-perspective = En perspectiva
ui-opinion =
    { $agrees ->
        [true] Una segunda opinión coincide (ROI { $roi }). Se basa en las mismas jugadas, así que no es un indicio adicional.
        [false] Una segunda opinión no coincide (ROI { $roi }). Se basa en las mismas jugadas, así que no es un indicio adicional.
       *[none] Se está calculando una segunda opinión.
    }
ui-opinion-awaits-engine = Una segunda opinión espera un motor, y no hay ninguno en marcha.
ui-absences-note = Una ausencia solo entra en el test si se anotó antes de que sus jugadas tuvieran cifras.
ui-absences-finding =
    { $moves ->
        [one] { $moves } jugada puntuada
       *[other] { NUMBER($moves, useGrouping: "true") } jugadas puntuadas
    } tras ausencias anotadas, frente a { $others ->
        [one] { $others } restante
       *[other] { NUMBER($others, useGrouping: "true") } restantes
    }: { $z ->
        [none] aún son demasiado pocas para comparar.
       *[other] z es { $z }. Cero es ninguna diferencia, y de −2 a 2 es normal.
    }
ui-absences-errors = Este test lleva al ámbar aproximadamente a 1 de cada { $players } jugadores honestos (simulación a partir de { $real } jugadores reales).
ui-needs-rating = necesita un Elo
ui-too-few-moves = pocas jugadas para saberlo
ui-likely-range = probablemente de { $low } a { $high }
ui-roi-note = de 40 a 60 es normal
ui-evidence-note = parecido a un motor; no es probabilidad de ayuda
ui-opponent = Adversario
ui-colour = Color
    .white = Blancas
    .black = Negras
ui-result = Resultado
ui-engine-like-moves = Jugadas más parecidas a las de un motor
    .note = Todo jugador honesto encuentra algunas de estas.
ui-human-like-moves = Jugadas más parecidas a las humanas
    .note = Estas hablan a favor de un juego sin ayuda.
ui-no-weighty-move = Se muestran para las partidas terminadas con Elo.
ui-chart-too-early =
    { $moves ->
        [one] Se dibuja cuando las partidas terminadas tienen más de { $moves } jugada puntuada.
       *[other] Se dibuja cuando las partidas terminadas tienen más de { NUMBER($moves, useGrouping: "true") } jugadas puntuadas.
    }
ui-chart-needs-rating = Hace falta un Elo.
ui-chart-evidence-note = Por encima de 1 : 1, las jugadas se parecen más a las de un motor; por debajo, a las de un humano.
ui-chart-roi = ROI durante el torneo
    .note = La banda sombreada abarca a la mayoría de los jugadores honestos.
ui-chart-ipr = IPR durante el torneo
    .note = La fuerza de las jugadas, con su banda del 95 %. Línea discontinua: teniendo en cuenta la falta de tiempo.
ui-chart-thinking = Tiempo de reflexión y dificultad
    .note = Las personas piensan más cuando hay más donde elegir, así que la línea debería subir.
ui-chart-needs-clocks = Hacen falta partidas terminadas con relojes fiables.
ui-axis-moves = jugadas puntuadas
ui-chart-roi-description = ROI tras cada jugada puntuada
ui-chart-evidence-description = Indicador tras cada jugada puntuada
ui-chart-ipr-description = IPR tras cada jugada puntuada
ui-chart-rating = Elo { $rating }
ui-chart-thinking-description = Tiempo de reflexión de cada jugada puntuada frente a su dificultad
ui-axis-difficulty = obvia ← dificultad → muchas buenas

## A game

ui-game-state =
    .going = En juego
    .not_begun = Sin empezar
    .silent = Sin resultado
    .other = Terminada
    .draw = Tablas
    .won = Ganada
    .lost = Perdida
ui-move = Jugada
ui-thought = Tiempo
ui-loss = Pérdida
ui-humans-play-it = Humanos que la hacen
ui-engine-choice = Elección del motor
ui-same-move = igual
ui-notes = Notas y correcciones
ui-repairs = Reparaciones
ui-legend =
    .ended = La pérdida se da en peones. No se puntúan las aperturas, las jugadas forzadas ni las posiciones decididas.
    .going = No se muestran cifras del motor hasta que termina la partida, porque podrían ayudar a un jugador.
    .absence = † sigue a una ausencia anotada.
    .excluded = Un árbitro excluyó las jugadas tachadas.
    .scoresheet = Las jugadas son de una planilla que introdujo un árbitro.
ui-unconfirmed-loss = Un signo de interrogación indica una pérdida que solo halló una búsqueda poco profunda, y que puede ser un error del motor.
ui-rest-play = Los demás juegan
ui-weight = Peso
ui-telling-moves = Jugadas que más pesan
    .note = Las proporciones son de jugadores de esa fuerza. Toda partida honesta tiene algunas jugadas así.
ui-no-telling-move = No destaca ninguna jugada de esta partida.
ui-all-moves-excluded = Un árbitro excluyó esta partida, así que no cuenta ninguna de sus jugadas.
ui-why-telling = Una jugada que no es la primera opción del motor también puede pesar, si los motores eligen una jugada así con mucha más facilidad que los jugadores de esa fuerza.
ui-move-weighs = pesa porque los motores eligen una jugada así con más facilidad que los humanos
ui-white-away = Blancas: ausente
ui-black-away = Negras: ausente
ui-no-move = No se ha hecho ninguna jugada.
ui-steps =
    .first = Posición inicial
    .previous = Jugada anterior
    .next = Jugada siguiente
    .last = Última jugada
    .flip = Girar el tablero
    .flip-short = Girar
ui-position = Posición { $fen }
ui-first-position = La posición inicial
ui-move-excluded = excluida
ui-move-is-best = la elección del motor
ui-move-is-not-best = el motor juega { $best }
ui-move-share = humanos que la hacen: { $share }
ui-judged-at = se evalúa con { $used }
ui-clock = Reloj

## Scans, complaints and case files

ui-round = Ronda
ui-scan-outcome = Resultado
    .nothing_found = Sin hallazgos
    .device_found = Dispositivo encontrado
    .refused = Se negó
    .not_playing = No juega
ui-witness = Testigo
ui-remark = Comentario
ui-scan-form = Inspección: { $name }
    .note = Una negativa o un dispositivo encontrado se comunica al oficial de inmediato.
    .verb = Registrar inspección
ui-scan-form-of-round = Inspección en la ronda { $round }: { $name }
    .note = Una negativa o un dispositivo encontrado se comunica al oficial de inmediato.
    .verb = Registrar inspección
ui-choose-outcome = Elija el resultado
ui-same-gender = Quien inspeccione a un jugador debe ser del mismo sexo que este (Leyes del Ajedrez, artículo 11.3.3).
ui-next-round-list = Para la próxima ronda
ui-take-back = Anular
ui-take-back-form = Anular la inspección de { $name }
    .note = El nombre vuelve a quedar pendiente en la lista.
    .verb = Anularla
    .logged = Registrada por error
ui-event-has-moved = Este torneo ha pasado a otra computadora
    .note = Aquí no se puede registrar nada. Pida al oficial un código nuevo, y avísele de inmediato de cualquier negativa o dispositivo.
ui-moves-need-game = Elija la partida en la que se hicieron esas jugadas.
ui-typed-text-kept = Para descartar lo que ha escrito, elija Cancelar.
ui-incident-form = Qué se hizo: { $name }
    .note = Esta nota quita la inspección de todas las páginas.
    .verb = Guardar nota
    .reason = Qué se hizo
ui-other-incident = Dispositivo encontrado a otra persona
    .note = Para quien no esté en una lista, o ya tenga registrada su inspección. Aquí también se puede registrar una negativa.
ui-no-particular-game = Ninguna partida en concreto
ui-complaint-about = Sobre
ui-complainant = Reclamante
ui-contact = Datos de contacto
ui-grounds = Motivos
    .above_rating = Juego por encima del Elo
    .engine_moves = Jugadas como las de un motor
    .absences = Ausencias del tablero
    .device = Se vio o se oyó un dispositivo
    .accomplice = Contacto con otra persona
    .other = Otro motivo
ui-another-game = Otra partida
ui-complaint-text = En palabras del reclamante
ui-complaint = Reclamación
    .note = Solo los árbitros ven la lista de reclamaciones. El nombre del reclamante no pasa a ningún informe ni expediente.
    .verb = Registrar reclamación
ui-allegation = Lo que se alega
ui-disputed-from = Se cuestiona desde la ronda
ui-up-to-round = Hasta la ronda
ui-exhibits = Material adjunto
    .note = Uno por línea.
ui-statement = La declaración del jugador
ui-case-file = Expediente
    .note = Se numera y se sella, y puede llegar al jugador y a quienes lo representen. Lo que deje vacío tendrá espacio para escribir a mano.
    .verb = Crear expediente
ui-scans-for-steward = Inspecciones
    .note = { $event }. Figurar en una lista no dice nada de un jugador.
ui-scans = Inspecciones
    .note = Sorteadas, hechas, omitidas y con negativa.
ui-print-record = Imprimir el acta
ui-scan-incidents = Negativas y dispositivos encontrados
ui-scans-drawn = Sorteadas
    .note = pendientes: { $open }
ui-scans-done = Hechas
    .note =
        { $devices_found ->
            [one] { $devices_found } dispositivo encontrado
           *[other] { NUMBER($devices_found, useGrouping: "true") } dispositivos encontrados
        }
ui-scans-missed = Omitidas
    .note =
        { $not_playing ->
            [one] { $not_playing } más no jugaba
           *[other] { NUMBER($not_playing, useGrouping: "true") } más no jugaban
        }
ui-scans-refused = Negativas
    .note = entre las sorteadas
ui-no-open-list = No hay ninguna lista abierta. Se sortea una a partir de la lista de jugadores, y después otra tras cada ronda, salvo la última.
ui-earlier-lists =
    { $count ->
        [one] { $count } lista anterior
       *[other] { NUMBER($count, useGrouping: "true") } listas anteriores
    }
ui-further-scans = Otras inspecciones
    .note = No las pedía ninguna lista.
ui-scans-as-notes = Inspecciones anotadas como notas
ui-scan-missed = Omitida
ui-record = Registrar
ui-scans-recorded = Registradas: { $done } de { $drawn }
ui-print-list = Imprimir la lista de la ronda
ui-witnessed-by = con { $witness } como testigo
ui-complaint-state =
    .received = recibida
    .examined = examinada
    .unfounded = infundada
    .referred = derivada
    .answered = respondida
    .forwarded = reenviada
ui-new-complaint = Nueva reclamación
ui-blank-form = Formulario en blanco
ui-complaints = Reclamaciones
    .note = Recibidas, examinadas, infundadas o derivadas, respondidas y reenviadas.
ui-no-complaint = No se ha presentado ninguna reclamación.
ui-disputed-moves =
    { $to ->
        [none] { $game }, de la jugada { $from } al final
       *[other] { $game }, jugadas { $from } a { $to }
    }
ui-game-sheet = Ficha de la partida
ui-complaint-step-form = Reclamación { $number }: { $name }
    .note = Al reclamante no se le muestra lo que escriba aquí.
    .verb =
        { $next ->
            [examined] Marcar como examinada
            [unfounded] Marcar como infundada
            [referred] Marcar como derivada
           *[answered] Marcar como respondida
        }
    .reason =
        { $next ->
            [examined] Qué se examinó
            [unfounded] Por qué
            [referred] A quién, y por qué
           *[answered] Cómo se dio la respuesta
        }
ui-complaint-title = Reclamación { $number }: { $player }
ui-complaint-from = De { $complainant }
ui-rating-alone = Se basa solo en un juego por encima del Elo. Las normas de la FIDE califican una reclamación así de manifiestamente infundada.
ui-complaint-paper = Formulario
ui-complaint-answer = Respuesta al reclamante
ui-complaint-findings = Conclusiones para la FIDE
ui-complaint-not-forwarded = sin reenviar
ui-fide-procedure = En un torneo válido para Elo FIDE
    .form = El reclamante necesita un ID FIDE, y debe completar también el formulario de la FIDE de reclamación durante el torneo (anexo A del Reglamento de Juego Limpio).
    .warn = Adviértale de que una reclamación manifiestamente infundada puede sancionarse. El formulario impreso dice cómo.
    .forward = Reenvíe toda reclamación con sus conclusiones, aunque sea infundada, a la Comisión de Juego Limpio (fpl@fide.com) y a la Comisión de Árbitros.
ui-forward-form = Reclamación { $number }: reenviada a la Comisión de Juego Limpio
    .note = Envíe el formulario de la FIDE y las conclusiones a fpl@fide.com y a la Comisión de Árbitros. En un torneo no válido para Elo FIDE, anote el órgano al que los envió.
    .verb = Marcar como reenviada
    .reason = A quién, y cómo

## Reports, closing and handover

ui-more-documents = { $count } más
ui-round-reports = Rondas
    .note = Cada informe se escribe al terminar su ronda, y de nuevo tras una corrección.
ui-no-report = Aún no ha terminado ninguna ronda.
ui-make-report = Crear un informe ahora
    .note = Cuenta las partidas terminadas hasta ahora.
    .verb = Crearlo
ui-case-files = Expedientes
ui-none-made = No se ha creado ninguno.
ui-new-case-file = Nuevo expediente
ui-scan-lists = Listas de inspección
ui-none-drawn = Aún no se ha sorteado ninguna.
ui-kept-until = Este torneo debe conservarse hasta el { $day }.
ui-personal-data = Datos personales
ui-privacy-notice = Aviso para los inscritos
ui-reports = Informes
    .note = Abra uno para imprimirlo. Todos son confidenciales, salvo las listas de inspección.
ui-no-closing-documents = Los documentos de cierre tardan un momento.
ui-seal = Sello { $seal }
ui-report-round = Ronda
    .note = Vacío significa todo el torneo.
ui-closed = Cierre
    .note = Cerrado: { $at }. Para reabrirlo, deshaga el cierre en el Registro.
ui-closing = Cierre
    .note = Genera un informe para firmar, otro sin nombres para el organizador, y un archivo sellado.
ui-close = Cerrar el torneo
    .note = No se sortean más listas de inspección.
    .verb = Cerrarlo
    .reason = Comentarios
    .offer-1 = Nada que añadir
ui-left-undone = Queda pendiente
ui-close-all-the-same = Cerrar igualmente. El informe indicará lo que queda pendiente.
ui-close-again = Cerrar de nuevo
ui-closing-out-of-date = Estos documentos están desactualizados. No incluyen:
ui-go-on-here = Continuar aquí
    .note = Asegúrese de que su colega no sigue también. Lo que haya introducido no vuelve aquí.
    .verb = Deshacer el traspaso
ui-taken-over-card = Traspaso recibido
    .note = Procede de un paquete (creado: { $at }).
ui-banner-taken-over = Este torneo viene de un traspaso. Los auxiliares necesitan códigos nuevos ›
ui-taken-over-read = Lo he leído
ui-papers-language = Idioma de los documentos
    .note =
        { $name ->
            [none] No se ha elegido ninguno, así que cada persona recibe los documentos en su idioma, y la carpeta de datos los tiene en inglés.
           *[other] Idioma de los documentos de este torneo: { $name }. Cada documento tiene enlaces a los demás idiomas.
        }
ui-choose-papers-language = Elegir el idioma
    .note = Los informes y las listas de inspección se escriben de nuevo en él. Los expedientes y los informes de cierre ya contienen todos los idiomas.
    .verb = Usar este idioma
ui-hall-time = La hora de la sala
    .note = Los documentos dan las horas en la zona { $zone }.
ui-other-time-zone = Este navegador está en la zona { $zone }. Si la sala también, cámbiela antes de imprimir.
ui-change-time-zone = Cambiar la zona horaria
    .note = Los expedientes e informes de cierre ya creados conservan sus horas.
    .verb = Usar esta zona
ui-time-zone = Zona horaria
ui-notice-form = Aviso para los inscritos
    .note = Este navegador recuerda sus respuestas. Haga revisar el aviso según la ley de su país.
    .verb = Mostrar el aviso
ui-notice-controller = El organizador o la federación, y sus datos de contacto
ui-notice-officer = El delegado de protección de datos, y sus datos de contacto
    .note = Déjelo vacío si no lo hay.
ui-notice-basis = La base jurídica
    .usual = el interés legítimo en una competición justa, según el artículo 6.1.f) del RGPD
ui-notice-transfers = Transferencias fuera de la Unión Europea
    .note = «Ninguna», o los países y la garantía. Tenga en cuenta la sede de la FIDE, y cualquier servicio de mensajería que reciba alertas.
ui-officers = Oficiales de juego limpio
ui-measures = Medidas adoptadas
    .broadcast_delay = Transmisión con retardo
    .entrance_scans = Inspecciones en la entrada
    .devices_locked_away = Dispositivos bajo llave
    .spectators_apart = Espectadores separados
    .rest_areas_watched = Zonas de descanso vigiladas
    .signal_detectors = Detectores de señales
ui-none = Nada.
ui-handover-form = Traspasar el torneo
    .note = Esta computadora ya no aceptará más entradas, y los auxiliares necesitarán códigos nuevos de su colega.
    .verb = Crear el paquete
ui-handover = Traspaso
    .note = Un solo archivo lleva el torneo en curso a la computadora de un colega.
ui-hand-over = Traspasar
ui-handed-over = Traspaso
    .note = Paquete creado: { $at }. Su colega inicia fairwatch con una carpeta de datos nueva, y elige el archivo en Ajustes.
ui-save-bundle = Guardar el paquete
ui-open-matters = Asuntos pendientes
ui-left-out = No incluido
ui-bundle = Paquete o archivo de cierre
ui-take-over = Asumir el torneo
ui-taken-over = El monitor se está reiniciando con ese torneo.
ui-from-colleague = Un torneo de un colega
    .note = Ocupa el lugar de este, que está vacío.

## Health

ui-feeds = Fuentes
ui-notifications = Notificaciones
ui-no-receiver = No hay ningún destinatario configurado, así que las alertas solo se ven en este panel.
ui-problems = Partidas reparadas u omitidas
ui-health-unknown = Estado desconocido
    .note = Esta página no tiene noticias del monitor.
ui-health-warnings =
    { $count ->
        [one] { $count } cosa que revisar
       *[other] { NUMBER($count, useGrouping: "true") } cosas que revisar
    }
    .note = Puede que parte del juego no se esté cribando.
ui-health-good = El monitor funciona
    .note = Sus fuentes se pueden leer, y el análisis va al día.
ui-severity =
    { $severity ->
        [critical] ✕ Error
       *[warning] ! Revisar
    }
ui-stalled = { $white } – { $black } · desde: { $at }
ui-and-more = y { $count } más
ui-games-in-play = Partidas en juego
    .note =
        { $feeds ->
            [one] de { $feeds } fuente
           *[other] de { NUMBER($feeds, useGrouping: "true") } fuentes
        }
ui-engines = Motores
    .note = { $running } trabajando
ui-positions-waiting = Posiciones en espera
    .note = necesarias para puntuar: { $positions }
ui-delay = Retraso
    .note =
        { $time ->
            [none] de la jugada al análisis
           *[other] { $time } para ponerse al día
        }
ui-scoring-engine = Motor
    .note =
        { $engine ->
            [none] aún se desconoce
           *[other] { $engine }
        }
ui-scoring-judge = Evaluador
    .note =
        { $judge ->
            [none] aún sin elegir
            [fast] rápido
            [thorough] exhaustivo
           *[other] { $judge }
        }
ui-scoring-model = Modelo
    .note = { $id }
ui-scoring-correction = Corrección por participantes
    .note =
        { $points ->
            [none] ninguna
           *[other] { $points } puntos de ROI, en promedio
        }
ui-never-broadcast = Nunca transmitidos
    .note =
        { $players ->
            [one] { $players } jugador de la lista, sin cribar
           *[other] { NUMBER($players, useGrouping: "true") } jugadores de la lista, sin cribar
        }
ui-scoring = Puntuación
ui-receiver-state =
    .ok = Funciona
    .retrying = Reintentando
    .rejecting = Rechaza
    .disabled = Desactivado
ui-deliveries =
    { $pending ->
        [0] enviados: { $delivered }
       *[other] enviados: { $delivered } · en espera: { $pending }
    }
ui-some-feed = Una fuente
ui-feed-state =
    .connecting = Conectando
    .live = Conectada
    .retrying = Reintentando
    .failed = Rechazada
    .dead = Caída
    .held = Retenida
    .empty = Sin partidas
ui-no-feed = Aún no hay ninguna fuente.
ui-feed-games =
    { $games ->
        [one] { $games } partida leída
       *[other] { NUMBER($games, useGrouping: "true") } partidas leídas
    } · { $playing } en juego
ui-feed-changed = último cambio: { $at }
ui-feed-unchanged = aún sin cambios
ui-feed-delay = transmisión con { $delay } de retardo
ui-admit = Son de esta competición

## The log

ui-log = Registro
    .note = Quién hizo qué, cuándo y por qué. Nunca se quita nada.
ui-empty-log = Aún no se ha anotado ni corregido nada.
ui-entry-numbered = Entrada { $id }
ui-entry-set-up = ajustes
ui-entry-move = en la jugada { $move }
ui-entry-seen = visto: { $at }
ui-entry-restricted = no pasa a los informes
ui-undone = Deshecho
ui-undo = Deshacer

## Set-up

ui-setup-for-viewer = Ajustes
    .note = Solo un árbitro puede cambiarlos.
ui-games = Partidas
ui-enter-scoresheet = Introducir planillas
ui-setup = Ajustes
    .note = Indique dónde están las partidas, y quién juega.
ui-setup-games = 1. Partidas
    .note = La fuente desde la que se transmiten los tableros.
ui-setup-event = 3. El torneo
ui-unbroadcast-game = Partidas no transmitidas
    .note = Suelte el archivo de una ronda o escriba las jugadas, y se puntuarán con las demás.
ui-source = Enlace o carpeta
    .note = Una transmisión de Lichess, un enlace a un archivo PGN, o un archivo o una carpeta de la computadora del monitor.
ui-keep-trying = Aún no existe: seguir intentando
ui-follow-games = Seguir estas partidas
ui-source-added = Añadida. Las partidas que ha dado se cuentan abajo.
ui-use-token = Usar este token
ui-lichess-token = Token de acceso personal
    .note = Cree uno en lichess.org/account/oauth/token, con el permiso study:read. Se guarda en la carpeta de datos, y nunca se muestra.
ui-token-in-use = El token está en uso.
ui-give-token = Para Lichess: indicar un token
ui-event-name = Nombre del torneo
ui-use-name = Usar este nombre
ui-every-section = Todos los grupos
ui-section-rounds = { $section }: { $rounds }
ui-event-rounds = El torneo: { $rounds }
ui-section = Grupo
ui-rounds = Rondas
ui-rounds-note = Tras la última no se sortea lista de inspección.
ui-set-rounds = Fijar las rondas
ui-read-as = No se lee
    .name = Nombre
    .family_name = Apellidos
    .given_name = Nombre de pila
    .standard = Elo
    .rapid = Elo de rápidas
    .blitz = Elo de blitz
    .fide_id = ID FIDE
    .birth = Año de nacimiento
    .title = Título
    .team = Equipo
    .section = Grupo
    .aliases = Otros nombres
    .fide = ID FIDE o Elo
    .rating = Elo sin tipo indicado
    .national = Elo nacional
    .dwz = DWZ
    .ecf = Elo ECF
    .us_chess = Elo de US Chess
    .rating_kind = Tipo de Elo
    .club = Club
ui-player-list = Lista de jugadores
    .note = De su programa de emparejamientos (TRF, CSV o Excel), o la lista de Elo de la FIDE.
ui-earlier-list = Si hay una lista anterior
    .false = Corregirla, para todas las partidas
    .true = Actualizarla, para las siguientes
    .add = Ampliarla, p. ej. con nuevos inscritos
ui-use-list = Usar esta lista
ui-list-warning = { $warning }. Revise abajo sus columnas.
ui-list-in-use = { $name } está en uso.
ui-fetch-fide-list = Descargar la lista FIDE
ui-why-fide-list = Los juveniles necesitan su año de nacimiento. La lista de la FIDE los tiene, con el Elo actual, en unos 45 MB.
ui-fide-list-in-use = La lista actual de la FIDE está en uso.
ui-setup-players = 2. Jugadores
    .note = Un jugador sin Elo no puede generar una alerta.
ui-doubts =
    { $count ->
        [one] { $count } nombre por aclarar
       *[other] { NUMBER($count, useGrouping: "true") } nombres por aclarar
    }
    .note = La fuente y la lista no los escriben igual. Indique de quién se trata.
ui-known-of =
    { $players ->
        [one] Lo que se sabe de { $players } jugador
       *[other] Lo que se sabe de { NUMBER($players, useGrouping: "true") } jugadores
    }
ui-without-rating =
    { $count ->
        [0] Todos tienen Elo.
        [one] { $count } jugador sin Elo
       *[other] { NUMBER($count, useGrouping: "true") } jugadores sin Elo
    }
ui-without-birth-year =
    { $count ->
        [0] Todos tienen año de nacimiento.
        [one] { $count } jugador sin año de nacimiento
       *[other] { NUMBER($count, useGrouping: "true") } jugadores sin año de nacimiento
    }
ui-settled = Aclarado en Ajustes
ui-list-size =
    { $entrants ->
        [one] { $entrants } inscrito, { $rated } con Elo
       *[other] { NUMBER($entrants, useGrouping: "true") } inscritos, { $rated } con Elo
    }
ui-fide-list = Lista de la FIDE
ui-list-matched =
    { $matched ->
        [one] asociada a { $matched } jugador de las fuentes
       *[other] asociada a { NUMBER($matched, useGrouping: "true") } jugadores de las fuentes
    }
ui-disagreement = { $name }: cuenta el { $in_feed } de la fuente, y la lista dice { $in_list }.
ui-use-rating = Usar { $in_list }
ui-warnings =
    { $count ->
        [one] { $count } advertencia
       *[other] { NUMBER($count, useGrouping: "true") } advertencias
    }
ui-disagreements =
    { $count ->
        [one] La fuente da otro Elo a { $count } jugador
       *[other] La fuente da otro Elo a { NUMBER($count, useGrouping: "true") } jugadores
    }
ui-undo-list-change = Deshacer el último cambio de la lista
ui-last-list-change = El último cambio: { $change }.
ui-list-adds = añadida a las demás listas
ui-list-national =
    { $count ->
        [one] { $count } solo tiene Elo nacional
       *[other] { NUMBER($count, useGrouping: "true") } solo tienen Elo nacional
    }
ui-settled-names =
    { $count ->
        [one] { $count } nombre aclarado
       *[other] { NUMBER($count, useGrouping: "true") } nombres aclarados
    }
ui-settled-as = { $name } es { $entry } de la lista.
ui-settled-as-unlisted = { $name } no está en la lista.
ui-unrated-who-played =
    { $count ->
        [0] Ninguno de ellos ha hecho aún una jugada.
        [one] { $count } de ellos ha hecho alguna jugada, y la advertencia solo cuenta a ese.
       *[other] { NUMBER($count, useGrouping: "true") } de ellos han hecho alguna jugada, y la advertencia solo cuenta a esos.
    }
ui-column-numbered = Columna { $number }
ui-column-read-as = { $title } se lee como
ui-read-column-as = Leer { $title } como: { $kind }
ui-not-in-list = No está en la lista
ui-taken-to-be = Se toma por { $name }.
ui-no-entry = No se usa ninguna entrada.
ui-unrated = sin Elo
ui-born = nació en { $year }
ui-setup-people-closed = 4. Personas
ui-setup-people = 4. Personas
    .note = Quien tenga un enlace o escanee un código entra con el nombre de este. El de otro árbitro solo se muestra una vez.
ui-remove-person-form = Quitar a { $name }
    .note = Su enlace deja de funcionar, sus páginas se cierran de inmediato, y se quitan los destinatarios que añadió.
    .verb = Quitar
ui-name = Nombre
ui-new-role = Rol
    .steward = Auxiliar: tableros e inspecciones
    .viewer = Lector: solo lee
    .arbiter = Árbitro: todo este torneo
    .officer = Oficial: todos los torneos y la temporada
    .metrics = Prometheus: solo métricas
ui-person-with-role = { $name } ({ $role })
ui-remove = Quitar
ui-add-person = Añadir persona
ui-sign-in-code = Código de acceso de { $name }
ui-demo-stays-here = La demo no pide token, así que solo esta computadora puede abrirla.
ui-phones-off =
    { $may_switch ->
        [true] Por ahora, solo esta computadora puede abrir estas páginas.
       *[false] Solo esta computadora puede abrir estas páginas. Quien ejecuta fairwatch puede admitir teléfonos.
    }
ui-let-phones-in = Admitir teléfonos
ui-shut-phones-out = Bloquear teléfonos
ui-phones-on = Los teléfonos acceden a estas páginas en { $url }. Cada persona escanea abajo su propio código.
ui-phones-warning = Un teléfono advierte de que la conexión no es privada
ui-phones-certificate = fairwatch crea su propio certificado, así que cada teléfono advierte una vez, y Chrome de nuevo al cabo de una semana. Abra los detalles del certificado. Continúe solo si su huella SHA-256 es esta:
ui-phones-trouble = Un teléfono no accede a la página
ui-phones-same-network = El teléfono debe estar en la misma red que esta computadora. El wifi de un hotel o de invitados suele aislar los dispositivos; en ese caso, use su propio router, o el punto de acceso de un teléfono.
ui-phones-firewall =
    { $system ->
        [windows] Windows bloquea los teléfonos hasta que usted permite fairwatch. Si no vio su pregunta, abra Seguridad de Windows, luego Firewall y protección de red, y luego Permitir una aplicación a través de firewall. Marque Privada y Pública para fairwatch.
        [macos] Si el firewall del Mac está activado, abra Ajustes del Sistema, y luego Red, Firewall y Opciones. Permita las conexiones entrantes para fairwatch.
       *[linux] Si esta computadora tiene un firewall activo, abra en él el puerto TCP { $port }.
    }
ui-phones-address = Dirección de esta computadora en la sala
    .note = Tiene varias. Si está en una VPN, elija la del wifi.
ui-use-address = Usar esta dirección
ui-quitting = Salir
    .note = fairwatch sigue en marcha cuando usted cierra el navegador. Todo queda guardado, y se reanuda en el próximo inicio.
ui-quit = Salir de fairwatch
ui-quit-form = Salir de fairwatch
    .note = Hasta que se inicie de nuevo, no se sigue ninguna partida ni se genera ninguna alerta.
    .verb = Salir
ui-has-quit = fairwatch se ha detenido
    .note = Puede cerrar esta pestaña.

## The pages of a home

ui-home-events = Torneos
ui-home-welcome = Le damos la bienvenida a fairwatch
    .note = Sigue las partidas de un torneo, y dice a quién podría observar un árbitro. Empiece con un torneo nuevo, o vea antes la demo.
ui-new-event = Nuevo torneo
ui-new-event-form = Nuevo torneo
    .note = Después indicará de dónde vienen sus partidas.
    .verb = Crear torneo
ui-running-events = En curso
ui-closed-events = Cerrados
    .search = Busque por nombre entre { NUMBER($events, useGrouping: "true") }
ui-event-stage =
    .failed = Detenido
    .starting = Iniciando
ui-in-play = { NUMBER($games, useGrouping: "true") } en juego
ui-open-alert-count =
    { $alerts ->
        [one] { $alerts } alerta abierta
       *[other] { $alerts } alertas abiertas
    }
ui-open-complaint-count =
    { $complaints ->
        [one] { $complaints } reclamación abierta
       *[other] { $complaints } reclamaciones abiertas
    }
ui-dead-feeds =
    { $feeds ->
        [one] { $feeds } fuente caída
       *[other] { $feeds } fuentes caídas
    }
ui-in-the-season = en la temporada
ui-made-up = Ficticio
ui-season-behind = Los torneos cerrados no están entrando en la temporada: { $cause }. Se reintenta automáticamente.
ui-delete-event = Eliminar
ui-delete-event-form = Eliminar { $name }
    .note = Sus partidas, notas, informes y personas desaparecen para siempre. La temporada conserva lo que tiene del torneo.
    .verb = Eliminar torneo
ui-type-the-name = Escriba el nombre del torneo
ui-other-name = Ese no es el nombre de este torneo.
ui-open-existing = Abrir paquete o carpeta de datos
    .note = Un torneo de un colega, de una copia de seguridad o de una versión anterior, o el archivo histórico de una temporada. Se copia, y el original queda como está.
ui-bundle-file = Un paquete
ui-folder-path = O la ruta de una carpeta
    .note = En la computadora en la que se ejecuta fairwatch.
ui-bundle-or-path = Elija un paquete o escriba una ruta, pero no ambas cosas.
ui-open-it = Abrir
ui-demo = La demo
    .note = Un torneo ficticio se juega en tres minutos, y un motor ayuda a uno de sus jugadores. Nunca entra en la temporada.
ui-play-demo = Ver la demo
ui-all-complaints = Reclamaciones de todos los torneos
    .note = Las abiertas van primero. Una reclamación se registra y se tramita en su torneo, también después del cierre.
ui-home-setup = Ajustes
    .note = Valen para todos los torneos. Cada torneo tiene además sus propios Ajustes.
ui-home-people = Oficiales y teléfonos
    .note = Un oficial ve todos los torneos y la temporada. Los árbitros, lectores y auxiliares se añaden en su propio torneo.
ui-season-backup = Copia de seguridad de la temporada
    .note = Es tan confidencial como la lista de la temporada. Cada torneo tiene sus propias copias, en sus Ajustes.
ui-erase-sealed-files = Eliminar también los expedientes y archivos de cierre que nombran a esta persona
ui-events-kept = Estos torneos se conservaron
ui-setup-receivers = 5. Avisos en un teléfono
    .note = Una página no puede sonar en un bolsillo, pero las aplicaciones ntfy y Telegram sí. Ambas necesitan internet.
ui-add-ntfy = Usar ntfy
ui-add-telegram = Usar Telegram
ui-add-other-receiver = Otro servicio
ui-receiver-added =
    { $names ->
        [true] Añadido por { $by }. Recibe los nombres de los jugadores.
       *[false] Añadido por { $by }. No recibe nombres.
    }
ui-receiver-configured = Del archivo de configuración.
ui-send-test = Enviar mensaje de prueba
    .sending = Enviando…
    .sent = El servicio ha aceptado el mensaje. Mire si llega.
ui-remove-receiver-form = Quitar { $name }
    .note = No recibe nada más, ni siquiera el fin de una alerta que se le comunicó.
    .verb = Quitar
ui-receiver-name = Nombre
    .note = De quién es el teléfono, o qué chat es.
ui-receiver-notices = Qué enviar
    .alerts = Alertas, fuentes caídas e informes
    .both = Eso, y llamadas a un tablero
    .laws = Solo llamadas a un tablero
ui-receiver-language = Idioma de sus mensajes
ui-receiver-names = Enviar los nombres de los jugadores
    .note = El operador del servicio puede leer los mensajes. Sin nombres, un mensaje dice que hay una alerta, y el panel dice de quién. Con nombres, imprima de nuevo el aviso para los inscritos.
ui-receiver-more = Más ajustes
ui-receiver-level = Nivel mínimo que se envía
    .amber = Ámbar
    .orange = Naranja
    .red = Rojo
ui-receiver-token = Token de acceso
    .note = Solo si el servidor lo pide.
ui-receiver-kind = Servicio
    .slack = Slack
    .discord = Discord
    .webhook = Un webhook firmado
    .alertmanager = Alertmanager
ui-receiver-address = Dirección
    .note = Para Slack o Discord, la de un webhook entrante.
ui-other-receiver-form = Enviar avisos a otro servicio
    .note = Una alerta es confidencial, así que elija un canal privado.
    .verb = Añadir destinatario
ui-webhook-secret = El secreto de firma del webhook
    .note = Su programa comprueba con él cada solicitud. Solo se muestra esta vez.
ui-ntfy-form = Hacer sonar un teléfono con ntfy
    .note = Instale antes en el teléfono la aplicación gratuita ntfy. No necesita cuenta.
    .verb = Mostrar el código
ui-ntfy-server = Un servidor propio
    .note = Déjelo vacío para ntfy.sh.
ui-ntfy-subscribe = Escanee esto con un teléfono Android
    .note = Abre ntfy y se suscribe. Quien lo escanee puede leer los avisos, así que solo se muestra esta vez.
ui-ntfy-by-hand = En un iPhone, o si no se abre nada
    .note = En la aplicación ntfy, pulse + e introduzca este tema:
    .page = Este código abre la página web del tema, de donde puede copiarlo.
ui-subscription-code = Código que suscribe un teléfono
ui-open-here = Abrir en este dispositivo
ui-telegram-form = Hacer sonar un teléfono con Telegram
    .note = Los mensajes vienen de un bot propio, que se crea en un minuto.
    .verb = Mostrar el código
ui-bot-token = El token del bot
    .note = En Telegram, envíe /newbot a @BotFather, y copie el token de su última respuesta. Un bot sirve para cualquier número de teléfonos.
ui-telegram-start = Escanee esto, y pulse Iniciar en Telegram
    .note = Los avisos irán a quien lo haga primero.
    .verb = Ya pulsé Iniciar
ui-setup-machine = 6. Esta computadora
ui-engine-state =
    { $workers ->
        [0] El motor es { $name }, y no hay ninguna copia trabajando.
        [one] El motor es { $name }, y puede ejecutarse una copia.
       *[other] El motor es { $name }, y pueden ejecutarse { $workers } copias a la vez.
    }
    .absent = Aún no hay motor.
    .unwanted = La configuración pide que no haya motor, así que solo se usa el análisis guardado.
ui-engine-arriving = Se está descargando el motor
    .note = Solo hace falta una vez. Continúe mientras tanto: no se pierde ninguna jugada.
ui-engine-bytes =
    { $all ->
        [none] { $done } MB hasta ahora
       *[other] { $done } de { $all } MB
    }
ui-engine-checking = Ha llegado, y se está comprobando.
ui-engine-missing = No hay motor
    .note = Las partidas se siguen y se guardan, y se puntuarán cuando lo haya.
ui-download-engine = Descargar el motor
ui-engine-stands-in = Sustituye al motor habitual, cuya descarga falló: { $cause }. Los torneos que empiecen después de una descarga usarán el habitual.
ui-capacity =
    Puede seguir a la vez { $most } { $most ->
        [one] tablero
       *[other] tableros
    } de ajedrez { $speed ->
        [blitz] blitz
        [rapid] rápido
       *[classical] clásico
    } con este evaluador, contando todos sus torneos.
    .yes =
        Esta computadora irá al día con { $boards } { $boards ->
            [one] tablero
           *[other] tableros
        }.
    .no =
        Esta computadora se retrasará con { $boards } { $boards ->
            [one] tablero
           *[other] tableros
        }.
    .faster = Con el evaluador rápido puede seguir { $fast }.
    .late = Las alertas llegarán tarde, pero no se pierde ninguna jugada.
    .busy = Se midió mientras analizaba, así que es más rápida de lo indicado.
ui-other-load = Probar otro número de tableros
ui-boards-at-once = Tableros a la vez
ui-speed-of-play = Ritmo de juego
    .classical = Clásico
    .rapid = Rápido
    .blitz = Blitz
ui-check-capacity = ¿Dará abasto?
ui-judge-in-use =
    { $judge ->
        [fast] El evaluador es el rápido
       *[thorough] El evaluador es el exhaustivo
    }
ui-choose-judge = Evaluador
    .note = El evaluador exhaustivo detecta más, y el rápido sigue cinco veces más tableros. Se puede cambiar hasta que se analice la primera jugada.
    .thorough = Exhaustivo
    .fast = Rápido
ui-use-judge = Usar este evaluador
ui-awake = Suspensión
    .off = La configuración permite que esta computadora entre en suspensión durante el juego.
    .ready = Esta computadora se mantiene activa mientras haya partidas en juego. Deje la tapa abierta.
    .held = Esta computadora se está manteniendo activa, porque hay partidas en juego. Deje la tapa abierta.
    .failed = No se puede mantener activa esta computadora ({ $cause }), así que desactive la suspensión en su configuración.
ui-backups = Copias de seguridad
    .note = Una copia contiene todo el torneo, así que es tan confidencial como las alertas.
ui-save-backup = Guardar una copia ahora
ui-plan-backups = Hacer copias automáticas
ui-change-backups = Cambiar carpeta o intervalo
ui-backup-folder = Carpeta para las copias
    .note = Una ruta completa en la computadora que ejecuta fairwatch, mejor en una memoria USB o en otro disco.
ui-backup-minutes = Minutos entre copias
ui-start-backups = Copiar en esta carpeta
ui-stop-backups = Detener las copias
ui-stop-backups-form = Detener las copias automáticas
    .note = Las ya hechas quedan en su carpeta.
    .verb = Detenerlas
ui-last-backup =
    { $at ->
        [none] Aún no se ha hecho ninguna copia automática.
       *[other] Última copia: { $at }.
    }
ui-backup-plan = Se guarda una en { $folder } cada { $minutes } minutos si el torneo ha cambiado, y se conservan las { $kept } últimas.
ui-permitted-folders = Puede indicar un archivo o una carpeta dentro de { $folders }. Para cualquier otro hace falta un oficial.
ui-no-permitted-folder = Solo un oficial puede indicar un archivo o una carpeta de esta computadora.

## The season

ui-season-reason =
    .listed = En la lista por el indicador del conjunto de torneos.
    .leaning = El indicador se inclina hacia la ayuda.
    .recent_alert = Alcanzó el nivel { level } en un torneo reciente.
    .jump = El último torneo está muy por encima de su propio historial.
ui-season-for-arbiter = La temporada
    .note = Esto es lo que el archivo histórico del oficial dice de los jugadores de este torneo.
ui-count-of-games =
    { $games ->
        [one] { $games } partida
       *[other] { NUMBER($games, useGrouping: "true") } partidas
    }
ui-rated = Elo { $rating }
ui-fide-id = FIDE { $id }
ui-events-and-games =
    { $events ->
        [one] { $events } torneo
       *[other] { NUMBER($events, useGrouping: "true") } torneos
    }, { $games ->
        [one] { $games } partida
       *[other] { NUMBER($games, useGrouping: "true") } partidas
    }
ui-moves = Jugadas
ui-reached = Alcanzó
ui-event = Torneo
ui-ended = Terminó
ui-flagged = Con alerta
ui-season = La temporada
    .note = Se evalúa cada torneo por separado, y después a cada jugador en el conjunto de torneos.
ui-season-pending =
    { $positions ->
        [one] Falta el análisis de { $positions } posición.
       *[other] Falta el análisis de { NUMBER($positions, useGrouping: "true") } posiciones.
    }
ui-season-listed = En la lista
    .note = hasta { $count } de { $players } si todos son honestos
ui-season-judged = Evaluados
    .note =
        { $players ->
            [one] de { $players } jugador
           *[other] de { NUMBER($players, useGrouping: "true") } jugadores
        }
ui-season-events = Torneos
    .note =
        { $games ->
            [one] { $games } partida
           *[other] { NUMBER($games, useGrouping: "true") } partidas
        }
ui-season-doubt-count = Nombres por aclarar
    .note = pueden ser una persona
ui-concerning = A quién mirar
    .note = Un motivo para observar, y nunca una conclusión.
ui-nobody-stands-out = Nadie destaca.
ui-season-doubts = Nombres por aclarar
    .note = Hasta que usted lo indique, cada par cuenta como dos personas.
ui-events = Torneos
    .note = Primero los más recientes.
ui-season-search = Buscar un jugador o un torneo
    .label = Buscar en la temporada
    .placeholder = Nombre o ID FIDE
ui-nothing-found = No hay coincidencias.
ui-level-change = { $person }: de { $before } a { level }
ui-flagged-again = { $person } tuvo una alerta en uno de estos torneos.
ui-week = Esta semana
    .note =
        { $events ->
            [one] { $events } torneo añadido o corregido.
           *[other] { NUMBER($events, useGrouping: "true") } torneos añadidos o corregidos.
        }
ui-no-level-change = No ha cambiado el nivel de nadie.
ui-ruling-form = { $one } y { $other }
    .note =
        { $kind ->
            [same] Los torneos de una misma persona se evalúan juntos.
           *[different] Siguen siendo dos personas, y no se vuelve a preguntar.
        }
    .verb =
        { $kind ->
            [same] Una persona
           *[different] Dos personas
        }
ui-event-doubts = Torneos por aclarar
    .note = Las partidas no dejan claro qué es un solo torneo. Para separar uno, ábralo.
ui-event-ruling-form = Qué partidas son un solo torneo
    .note =
        { $kind ->
            [join_events] Estas partidas se evalúan como un solo torneo.
           *[keep_events_apart] Siguen siendo dos torneos, y no se vuelve a preguntar.
        }
    .verb =
        { $kind ->
            [join_events] Un torneo
           *[keep_events_apart] Dos torneos
        }
ui-analyse = Analizarlas
ui-analysing = Los motores están trabajando.
ui-add-events = Añadir torneos
    .note = Suelte en esta página archivos PGN o paquetes de torneos, o elíjalos aquí. Pueden estar comprimidos.
ui-adding-file = Añadiendo { $name }…
ui-expire-form =
    { $expired ->
        [one] Eliminar { $expired } torneo
       *[other] Eliminar { NUMBER($expired, useGrouping: "true") } torneos
    }
    .note = Sus partidas y cifras se eliminan para siempre. Se conserva todo torneo en el que alguien tenga el borrado bloqueado.
    .verb = Eliminar
ui-expired =
    { $expired ->
        [one] Con el plazo vencido: { $expired } torneo.
       *[other] Con el plazo vencido: { NUMBER($expired, useGrouping: "true") } torneos.
    }
ui-next-expiry = El plazo del más antiguo vence el { $day }.
ui-retention = Conservación
    .note =
        { $months ->
            [one] Un torneo debe conservarse { $months } mes.
           *[other] Un torneo debe conservarse { NUMBER($months, useGrouping: "true") } meses.
        }
ui-expire = Eliminarlos
ui-decisions = Decisiones
ui-may-be-person = Puede ser { $name } del archivo histórico, u otra persona.
ui-is-watched = En observación
ui-whole-event = Todo el torneo
ui-pairing = Partida
ui-all-boards = Todos los tableros
ui-laws-say = Qué dicen las Leyes
ui-no-claim = No se pueden reclamar tablas, ni en la posición actual ni anunciando una jugada.
ui-other-laws = Esta partida no se comprueba, porque es una variante o se desconoce su posición inicial.
ui-lacks-moves = La fuente tiene más jugadas, que son ilegales o quizá solo indiquen el resultado. Aquí no se cuentan.
ui-position-facts =
    { $side ->
        [w] Juegan las blancas.
       *[b] Juegan las negras.
    } { $times ->
        [one] La posición se da por primera vez.
       *[other] La posición se ha dado ya { $times } veces.
    } { $plies ->
        [one] Ha pasado { $plies } media jugada sin captura ni movimiento de peón.
       *[other] Han pasado { $plies } medias jugadas sin captura ni movimiento de peón.
    }
ui-last-clocks = Tras sus últimas jugadas, las blancas tenían { $white } y las negras { $black }.
ui-draws-after = Se pueden acordar tablas tras la jugada
    .note = Déjelo vacío si se pueden acordar en cualquier jugada.
ui-limit-draws = Fijar la jugada
ui-remove-game-form = Quitar esta partida
    .note = Deja de contar para ambos jugadores, esté en el archivo que esté. Puede deshacerlo en Decisiones.
    .verb = Quitar
ui-rename-event-form = Renombrar: { $name }
    .verb = Renombrar
ui-join-event-form = Unir: { $name }
    .note = Las partidas de ambos se evalúan como un solo torneo.
    .verb = Unir a otro
ui-other-event = Nombre del otro torneo
ui-split-event-form = Separar: { $name }
    .note = Para dos torneos que se tomaron por uno.
    .verb = Separar
ui-cut-choice = El otro torneo tiene
ui-cut =
    .title = Las partidas llamadas { $name }
    .file = Las partidas de { $name }
ui-cut-by-day = Las partidas desde el día de abajo
ui-from-day = Desde este día
ui-examined = Examinado
ui-examined-form = { $name }
    .note = Baja en la lista hasta que vuelva a jugar. No cambia ninguna cifra.
    .verb = Examinado, sin hallazgos
ui-was-examined =
    { $has_played_since ->
        [true] Se examinó ({ $at }), y no se encontró nada. Ha jugado desde entonces.
       *[false] Se examinó ({ $at }), y no se encontró nada.
    }
ui-below-one-event = El indicador de la temporada puede ser menor que el de un torneo. Tiene en cuenta un estilo duradero, y los torneos de juego normal cuentan en contra de que haya ayuda.
ui-also-written = También se escribe { $names }
ui-same-person-form = La misma persona que { $name }
    .note = Los torneos de una misma persona se evalúan juntos.
    .verb = Misma persona que…
ui-other-person = El otro nombre, o su ID FIDE
ui-entrants = Para { $event }
    .note = El pasado no cambia ninguna cifra de este torneo, salvo que usted acepte un Elo.
ui-no-advice = El archivo histórico no tiene nada que decir de sus jugadores.
ui-on-advice = Por consejo del oficial
ui-underrated-junior = Juvenil de { $rating } de Elo, que ha jugado con una fuerza de { $suggested } o más.
ui-their-season = Su temporada
ui-advised-watch-form = { $name }
    .note = Estará en todas las listas de inspección.
    .verb = Observar
ui-advised-rating-form = { $name }
    .note = Todas sus partidas de este torneo se evalúan con ese Elo.
    .verb = Evaluar con { $suggested }
ui-season-event = { $name }
    .note = Del { $first } al { $last } · debe conservarse hasta el { $expiry }
ui-event-games = Partidas
    .note = { ui-players }
ui-event-flagged = Con alerta
    .note =
        { $ambers ->
            [none] tasa sin medir
           *[other] { $ambers } si todos son honestos
        }
ui-event-problems = Problemas
    .note = reparaciones y partidas omitidas
ui-event-positions = Posiciones
    .note = sin análisis
ui-event-players = Jugadores
    .note = Por nivel, y después por ROI.
ui-files = Archivos
ui-held = Borrado bloqueado
ui-listed-from = en la lista desde 1 mil : 1
ui-z = z
    .note = de −2 a 2 es normal
ui-season-ipr = { ui-adjusted-ipr }
    .note =
        { $moves ->
            [one] en { $moves } jugada
           *[other] en { NUMBER($moves, useGrouping: "true") } jugadas
        }
ui-course = Elo e IPR
    .note = La línea es el Elo. Cada punto es el IPR de un torneo, con su rango probable.
ui-event-by-event = Torneo a torneo
    .note = Cada uno lleva a sus partidas.
ui-no-own-past = Hay muy poco juego para comparar el último torneo con los anteriores.
ui-below-own-past = El IPR del último torneo está { $points } ± { $margin } por debajo del de los anteriores.
ui-above-own-past = El IPR del último torneo está { $points } ± { $margin } por encima del de los anteriores.
ui-ordinary-growth = Un progreso normal explicaría hasta { $growth }.
ui-no-event-figures = Ningún torneo tiene cifras.
ui-course-description = Elo e IPR por torneo
ui-season-case-form = Expediente: { $name }
    .note = Abarca todos sus torneos, y se numera y se sella.
    .verb = Crear expediente
ui-hold-form = { $name }
    .note = Con el borrado bloqueado, ninguno de sus torneos se borra ni vence.
    .verb =
        { $held ->
            [true] Desbloquear borrado
           *[false] Bloquear borrado
        }
ui-season-split-form = Separar: { $name }
    .note = Para dos personas a las que se tomó por una.
    .verb = Separar
ui-played-in = Otra persona jugó en
ui-erase-form = Retirar el nombre: { $name }
    .note = No se puede deshacer, y vale también para los archivos que se añadan después. Las cifras de sus adversarios no cambian.
    .verb = Retirar el nombre
ui-erase-how = Qué hacer
    .erase = Borrar sus datos
    .pseudonymise = Conservar las cifras, con seudónimo
ui-erase-case-files = Eliminar estos expedientes, que nombran a esta persona
ui-name-taken-out = El nombre se ha retirado
    .note = Sus partidas llevan ahora el nombre { $name }. Queda lo siguiente:
ui-deleted = Eliminado
ui-open = Abrir
ui-zip = ZIP
ui-case-numbered = Expediente { $number }
ui-office = Casos y datos personales
ui-no-case-file = No se ha creado ningún expediente.
ui-export = Exportar

## While the monitor starts

starting-title = fairwatch está cargando el torneo
starting-note = Un torneo grande tarda un poco. El panel se abrirá aquí por sí solo cuando esté listo.
