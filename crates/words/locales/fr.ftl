### The words of fairwatch, in French. The translation is model-made, and the English text (en.ftl) governs.
### Its terms are in docs/glossary.md. In French, [one] covers 0 too.

## Conventions

language-name = Français
format-decimal = ,
format-group = { " " }
format-date = %d/%m/%Y
format-time = %H:%M
format-pieces = R D T F C
list-more = { $list }, { $next }
list-end = { $list } et { $next }
verbatim = { $text }
unknown-language = fairwatch n’a pas la langue « { $tag } » ; il a { $known }
unnamed-event = Tournoi sans nom
translation-note = Cette traduction a été faite par un modèle d’IA, et le texte anglais fait foi.

## Levels and signals

level =
    { $level ->
        [amber] jaune
        [orange] orange
        [red] rouge
       *[none] aucun
    }
signal =
    { $name ->
        [roi] ROI
        [evidence] indication coup par coup
        [absences] coups après les absences notées
       *[other] { $name }
    }
ratio =
    { $favours_help ->
        [true] { ratio-times } : 1
       *[false] 1 : { ratio-times }
    }
ratio-times =
    { $times ->
        [none] plus d’un million
       *[other] { NUMBER($times, useGrouping: "true") }
    }
reason-figures =
    { $name ->
        [roi]
            { $held ->
                [true] Le ROI a atteint { $threshold } auparavant, et n’est pas redescendu nettement en dessous depuis.
               *[false] Le ROI est de { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }, qui compte pour { NUMBER($counted, minimumFractionDigits: 1, maximumFractionDigits: 1) }, et ce niveau commence à { $threshold }.
            }
        [evidence]
            { $held ->
                [true] L’indication coup par coup a atteint { $threshold } auparavant, et n’est pas redescendue nettement en dessous depuis.
               *[false] L’indication coup par coup est de { $counted }, et ce niveau commence à { $threshold }.
            }
       *[absences]
            { $held ->
                [true] Les coups après les absences notées ont atteint un z de { $threshold } auparavant, et ne sont pas redescendus nettement en dessous depuis.
               *[false] Les coups après les absences notées ont un z de { NUMBER($counted, minimumFractionDigits: 1, maximumFractionDigits: 1) }, et ce niveau commence à { $threshold }.
            }
    }
reason-player =
    { $rating ->
        [none] un joueur de ce classement
       *[other] un joueur classé { $rating }
    }
reason-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { NUMBER($moves, useGrouping: "true") } coups
    }
reason-absences = Les coups joués après les absences notées de ce joueur ressemblent davantage à ceux d’un moteur que ses autres coups.
reason-absences-and-play = { reason-absences } Le jeu dans son ensemble se démarque aussi pour { reason-player }.
reason-evidence = Sur { reason-moves }, les choix ressemblent davantage à ceux d’un moteur, ou d’un joueur bien plus fort, qu’il n’est plausible pour { reason-player }.
reason-roi =
    { $level ->
        [red] Sur { reason-moves }, le jeu est beaucoup plus proche de celui du moteur qu’il n’est habituel pour { reason-player }.
        [orange] Sur { reason-moves }, le jeu est nettement plus proche de celui du moteur qu’il n’est habituel pour { reason-player }.
       *[amber] Sur { reason-moves }, le jeu est plus proche de celui du moteur qu’il n’est habituel pour { reason-player }.
    }
reason-roi-and-evidence = { reason-roi } Le test coup par coup va dans le même sens.
reason-other = Sur { reason-moves }, ce test se démarque pour { reason-player } : { $triggers }.

## What was wrong in the text of a game

repair-too-many-bytes = ignorée : la partie fait plus de { $most } octets
repair-too-many-plies = ignorée : la partie a plus de { $most } demi-coups
repair-name-too-long = ignorée : la partie contient un nom de plus de { $most } caractères
repair-not-pgn = ignoré : le texte n’est pas une partie en PGN
repair-bye = partie non jouée : { $name } n’a pas d’adversaire
repair-placeholder = partie non jouée : elle n’a ni joueurs ni coups
repair-no-opponent = ignorée : l’adversaire de { $name } n’est pas nommé ; remplissez les balises White et Black
repair-no-players = ignorée : la partie ne nomme aucun joueur ; remplissez les balises White et Black
repair-bad-position = ignorée : la FEN « { $fen } » n’est pas une position légale ({ $cause })
repair-variant = la partie de { $name } est affichée mais non évaluée : le modèle est fait pour les échecs orthodoxes
repair-impossible-rating =
    { $side ->
        [White] le classement des Blancs, « { $rating } », ne peut pas être juste et est ignoré
       *[Black] le classement des Noirs, « { $rating } », ne peut pas être juste et est ignoré
    }
repair-estimated-rating =
    { $side ->
        [White] le classement des Blancs, « { $rating } », est une estimation et est ignoré
       *[Black] le classement des Noirs, « { $rating } », est une estimation et est ignoré
    }
repair-bad-move =
    { $is_move ->
        [true] { $written } est illégal ou ambigu
       *[false] { $written } ne peut pas se lire comme un coup
    }
repair-illegal-move =
    { $lost ->
        [one] { repair-bad-move } ; la partie est lue jusque-là, et { $lost } de ses { $plies } demi-coups est écarté
       *[other] { repair-bad-move } ; la partie est lue jusque-là, et { $lost } de ses { $plies } demi-coups sont écartés
    }
repair-illegible-move = { $written } est illisible
repair-two-readings = { $written } désigne un coup en { $first }, et un autre en { $second }
repair-doubtful-letters = { repair-two-readings } ; la partie est lue jusque-là
notation-name =
    { $tag ->
        [bg] bulgare
        [cs] tchèque
        [de] allemand
        [el] grec
        [es] espagnol ou italien
        [et] estonien
        [fi] finnois
        [fr] français
        [hu] hongrois
        [is] islandais
        [nl] néerlandais
        [pl] polonais
        [pt] portugais
        [ro] roumain
        [ru] russe
        [sr] serbe
        [tr] turc
        [uk] ukrainien
       *[en] anglais
    }
repair-phantom-moves = écarté en fin de partie : { $written }, car les rois sont placés au centre pour indiquer le résultat
repair-mate-against-result = la partie finit par un mat, mais son résultat est { $result } ; les coups sont évalués malgré tout
repair-two-results = la balise indique { $tagged }, mais les coups finissent par { $closing } ; ils sont évalués malgré tout
repair-other-result = le résultat n’est ni un gain ni une nulle ; les coups sont évalués malgré tout
repair-unfinished = le texte s’arrête dans une balise, un commentaire ou une variante ; les éventuels coups situés après son début sont perdus
repair-no-closing-result = aucun résultat ne suit les coups, le texte est donc peut-être tronqué ; il est lu jusqu’où il va
repair-hours-or-minutes = les temps à la pendule ne sont pas lus : un temps comme 1:30 peut être en heures et minutes, ou en minutes et secondes ; donnez une balise TimeControl ou le réglage time_control
repair-times-are-no-clocks = les temps des commentaires ne sont pas lus, car ils n’évoluent pas comme une pendule ; écrivez le temps restant sous la forme [%clk 1:30:00]
repair-readings-ignored =
    { $count ->
        [one] { $count } relevé, au coup { $from }, est ignoré
       *[other] { $count } relevés, à partir du coup { $from }, sont ignorés
    }
repair-zero-clocks = la pendule indique zéro ; { repair-readings-ignored }
repair-impossible-clocks = la pendule indique plus de trois heures ; { repair-readings-ignored }
repair-frozen-clocks = la pendule reste figée ; { repair-readings-ignored }
repair-rising-clocks = la pendule ne cesse de monter, comme si elle donnait le temps écoulé et non le temps restant ; { repair-readings-ignored }
repair-collapsed-clocks = la pendule tombe presque à zéro, puis ne gagne plus que son incrément ; { repair-readings-ignored }
repair-clock-jump = la pendule remonte plus que la cadence ne l’explique ; { repair-readings-ignored }
repair-unequal-clocks = les Noirs commencent avec { $lacking } min de moins que les Blancs, comme en Armageddon ou après un retard ; chaque camp est évalué selon son propre temps
repair-clocks-against-tag = la balise TimeControl indique « { $stated } », mais les pendules suggèrent { $base } min + { $increment } s ; les pendules font foi
repair-clocks-against-setting = le réglage time_control indique « { $stated } », mais les pendules suggèrent { $base } min + { $increment } s ; le réglage fait foi

## The Laws of Chess. $after and $moves name positions by the move that led to each.

law-title =
    { $kind ->
        [checkmate] Échec et mat
        [stalemate] Pat
        [insufficient_material] Matériel insuffisant
        [fivefold] Quintuple répétition
        [seventy_five_moves] 75 coups
        [flag_fallen] Un drapeau semble tombé
        [illegal_move] Coup illégal
        [threefold] Triple répétition
        [fifty_moves] 50 coups
        [threefold_by_move] Triple répétition en un coup
        [fifty_moves_by_move] 50 coups au prochain coup
        [wrong_result] Résultat contraire à la position
        [early_draw] Nulle prématurée
        [twofold] Position vue deux fois
        [forty_five_moves] 45 coups
       *[low_time] Peu de temps
    }
law-start = le début
law-side =
    { $side ->
        [white] Blancs
       *[black] Noirs
    }
law-over =
    { $kind ->
        [checkmate]
            { $winner ->
                [white] Les Blancs ont gagné par mat, avec { $after }.
               *[black] Les Noirs ont gagné par mat, avec { $after }.
            }
        [stalemate] La partie est nulle par pat après { $after }.
        [insufficient_material] La partie est nulle, car aucun camp ne peut mater après { $after }.
        [fivefold] La partie est nulle, car la même position est apparue après { $moves }.
       *[seventy_five_moves] La partie est nulle, car avec { $after }, 75 coups ont été joués sans prise ni mouvement de pion.
    }{ $since ->
        [0] { "" }
        [one] { " " }{ $since } demi-coup joué ensuite ne compte pas.
       *[other] { " " }{ $since } demi-coups joués ensuite ne comptent pas.
    }
law-threefold = Les { law-side } peuvent réclamer la nulle dans la position actuelle. Elle est apparue après { $moves }.
law-twofold = La position est apparue deux fois, après { $moves }.
law-threefold-by-move =
    { $count ->
        [one] Les { law-side } peuvent réclamer la nulle en notant et en annonçant { $ways }.
       *[other] Les { law-side } peuvent réclamer la nulle en notant et en annonçant l’un de ces coups : { $ways }.
    }
law-repeating-move = { $written } (la position est apparue après { $moves })
law-no-progress =
    { $kind ->
        [fifty_moves] Les { law-side } peuvent réclamer la nulle dans la position actuelle. Chaque joueur a joué { $count } coups sans prise ni mouvement de pion depuis { $after }.
        [fifty_moves_by_move] Les { law-side } peuvent réclamer la nulle en notant et en annonçant tout coup autre qu’une prise ou un mouvement de pion. Chaque joueur aura alors joué 50 coups de ce type depuis { $after }.
       *[forty_five_moves] Chaque joueur a joué { $count } coups sans prise ni mouvement de pion depuis { $after }.
    }
law-illegal-move = Le flux donne { $written }, qui est illégal ou ambigu. Il se peut aussi que l’échiquier ait mal lu un coup.
law-flag =
    { $is_zero ->
        [true] La pendule des { law-side } indique zéro.
       *[false] Le temps des { law-side } s’est écoulé sans qu’un coup soit joué. Il se peut aussi que la pendule ait été arrêtée, ou que la partie soit finie.
    }{ $is_draw ->
        [true] { " " }L’adversaire ne peut pas mater : la chute du drapeau donne donc la nulle.
       *[false] { "" }
    }
law-low-time =
    { $control ->
        [none] Les { law-side } ont moins de { $limit } à la pendule.
       *[other] Les { law-side } ont moins de { $limit } pour jouer jusqu’au coup { $control }.
    }
law-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
law-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
law-wrong-result = Le résultat indiqué est { $result }. { $ending }
law-cannot-mate = Le résultat indiqué est { $result }, mais les { law-side } ont trop peu de matériel pour mater.
law-early-draw = La nulle a été conclue après { $after }, sans qu’elle puisse être réclamée. Le tournoi n’autorise l’accord mutuel qu’après le coup { $allowed }.

## Problems of files, games and players

problem-not-pgn-empty = le contenu est vide
problem-not-pgn-markup = c’est une page web ou du XML, pas du PGN ; cherchez sur la page le téléchargement en PGN
problem-not-pgn-binary = c’est une archive ou un autre fichier binaire, pas du PGN ; décompressez-le, ou exportez les parties en PGN
problem-not-pgn-other = ce n’est pas du PGN : le texte commence par « { $start } » et n’a aucune balise comme [White "…"] ; exportez les parties en PGN
problem-not-pgn-unmarked-utf16 = cela ressemble à de l’UTF-16 sans marque d’ordre des octets ; enregistrez le fichier en UTF-8
problem-encoding =
    { $guess ->
        [UTF-8] { $file } mêle l’UTF-8 à un autre encodage, dont les lettres sont perdues. Cela peut déformer des noms ; enregistrez-le entièrement en UTF-8
       *[other] { $file } n’est pas en UTF-8, et son encodage ne peut qu’être deviné. Il a été lu en { $guess }, ce qui peut déformer des noms ; enregistrez-le en UTF-8
    }
problem-game-paired =
    { $round ->
        [none] { $white } – { $black }
       *[other] ronde { $round }, { $white } – { $black }
    }
problem-game-unread = { $place }
problem-repaired = { $repair }
problem-reported = { $message }
problem-too-many-games = plus de { $most } parties : les suivantes sont ignorées ; utilisez un répertoire de données par compétition
problem-game-shortened = { $source } montre maintenant moins de cette partie qu’avant, et c’est la version la plus complète qui compte. Si c’est une erreur, saisissez la feuille de partie ou excluez les coups
problem-tags-reused = la source a déjà donné une autre partie terminée sous ces balises, et les deux comptent. Si l’une n’a jamais été jouée, excluez ses coups
problem-duplicate-game = la partie est donnée plusieurs fois ; la copie la plus complète compte
problem-past-scoresheet =
    { $plies ->
        [one] { $source } donne { $plies } demi-coup de plus que la feuille de partie ; il ne compte pas
       *[other] { $source } donne { $plies } demi-coups de plus que la feuille de partie ; ils ne comptent pas
    }
problem-other-names = { $source } la donne comme { $white } – { $black } ; elle compte une seule fois, telle que la donne { $believed }
problem-other-moves = { $source } diffère à partir du coup { $from } ; les coups qui comptent sont ceux que donne { $believed }
problem-no-moves = elle a un résultat mais aucun coup : il n’y a donc rien à évaluer
problem-same-player = non évaluée : les deux camps ont le même nom ; donnez les ID FIDE pour les distinguer
problem-no-result = elle n’a pas eu de coup depuis longtemps, et n’a pas de résultat. Elle est peut-être encore en cours : les rapports l’omettent donc, et les chiffres de ses coups restent masqués. Si elle est finie, indiquez-le sur sa page
problem-odd-date = sa date, { $date }, s’écarte d’un an ou plus de celle des rondes voisines : les parties sont donc prises dans l’ordre des rondes
problem-analysis-failed =
    { $cause ->
        [none] demi-coups non évalués faute d’analyse : { $count }, le premier au coup { $from } (l’analyse ne correspond pas à la position)
       *[other] demi-coups non évalués faute d’analyse : { $count }, le premier au coup { $from } ({ $cause })
    }
problem-ambiguous-name = { $name } pourrait désigner plusieurs des autres joueurs, et reste à part ; fusionnez les noms si vous savez lequel
problem-several-entries = { $name } correspond à plusieurs entrées de la liste des joueurs, comme { $first } et { $second } ; donnez l’ID FIDE ou le nom complet
problem-contested-entry = { $name } pourrait être { $entrant } de la liste, mais le joueur { $rival } aussi : l’entrée n’est donc pas utilisée ; donnez l’ID FIDE ou le nom complet
problem-two-opponents = { $name } a deux adversaires à la ronde { $round }. S’il s’agit de deux personnes, leurs coups sont comptés ensemble : faites en sorte que le flux donne les ID FIDE, ou excluez les parties de l’autre
problem-namesake = la liste de la FIDE contient { $namesake }, dont le classement est loin de celui que la liste des inscrits donne à { $name } : cette entrée n’est donc pas utilisée ; tranchez dans Réglages
problem-wrong-fide-id = le flux donne à { $name } l’ID FIDE { $fide_id }, mais l’ID et le nom ne concordent pas : il appartient à { $owner }. L’ID est ignoré
problem-rating-changed = la dernière liste des joueurs classe { $name } à { $new } ; les parties commencées avant restent évaluées à { $old }. Corrigez le classement s’il était faux
problem-other-competition =
    { $title ->
        [none] ses parties, d’« un tournoi sans nom », semblent relever d’une autre compétition que « { $name } », celle de ce répertoire de données
       *[other] ses parties, de « { $title } », semblent relever d’une autre compétition que « { $name } », celle de ce répertoire de données
    }

## Player lists

list-in-file = { $file } : { $fault }
list-at-line = ligne { $line } : { $fault }
list-in-sheet = feuille « { $sheet } », ligne { $row } : { $fault }
list-unreadable = impossible de lire la liste des joueurs : { $cause }
list-bad-zip = impossible de décompresser la liste des joueurs : { $cause }
list-bad-workbook = ce n’est pas un classeur XLSX, ou il est endommagé ; enregistrez-le de nouveau en XLSX ou en CSV
list-bad-xml = { $cause }
list-workbook-too-large = une fois décompressé, le classeur dépasse { $megabytes } Mo
list-several-files = l’archive doit contenir une seule liste et rien d’autre ; décompressez-la, ou enregistrez la liste en XLSX ou en CSV
list-old-excel = c’est un ancien fichier Excel, ou un fichier protégé par un mot de passe ; enregistrez-le en XLSX ou en CSV
list-unmarked-utf16 = cela ressemble à de l’UTF-16 sans marque d’ordre des octets ; enregistrez le fichier en UTF-8
list-empty = le fichier est vide
list-too-large = plus de { $megabytes } Mo, et ce n’est pas une liste FIDE telle que la FIDE la publie
list-fide-list-too-large = plus de { $gigabytes } Go
list-no-heading = aucune ligne n’a d’en-tête comme « Name » ; une liste de joueurs est un TRF, une liste FIDE, un XML de Swiss-Manager, ou un tableau CSV ou XLSX avec des en-têtes comme « Name,Rating,FideID »
list-no-players = la liste ne contient aucun joueur
list-too-many-players = la liste contient plus de { $most } joueurs
list-name-too-long = un nom a plus de { $most } caractères
list-row-too-long = plus de { $kilobytes } ko, ce qu’aucune ligne de tableau n’atteint
list-line-too-long = plus de { $bytes } octets
list-pairings = deux joueurs par ligne : ce sont des appariements ; exportez plutôt la liste des participants
list-open-quote = le guillemet avant « { $cell } » n’est pas refermé
list-extra-cells = la ligne a plus de cellules que l’en-tête, à partir de « { $cell } » ; mettez entre guillemets droits le texte qui contient le séparateur
list-not-trf-columns = les champs ne sont pas dans les colonnes du TRF (nom 15-47, classement 49-52, ID FIDE 58-68) ; exportez de nouveau le fichier
list-header-without-rating = l’en-tête ne nomme aucun classement, comme SRtng ou JAN26
list-endless-player = aucune fiche de joueur ne se termine en moins de { $megabytes } Mo
list-cut-short = le fichier est tronqué ; téléchargez-le ou exportez-le de nouveau
list-other-xml = c’est une page web, ou un XML autre que <playerslist> de la FIDE et <Players> de Swiss-Manager ; exportez la liste en XLSX ou en CSV
list-nested-too-deeply = les éléments sont imbriqués plus profondément que dans toute liste de joueurs
list-nameless = la ligne n’a pas de nom et est écartée
list-without-fide-id = un joueur sans ID FIDE est écarté
list-misaligned = la ligne ne correspond pas aux colonnes de l’en-tête, et est écartée
list-estimate = le classement de { $name }, « { $cell } », est marqué comme estimé, et est ignoré
list-bad-cell =
    { $column ->
        [fide] « { $cell } » n’est ni un ID ni un classement FIDE, et est ignoré pour { $name }
        [fide_id] « { $cell } » n’est pas un ID FIDE, et est ignoré pour { $name }
        [birth] « { $cell } » n’est pas une date avec une année à quatre chiffres, et est ignoré pour { $name }
       *[rating] « { $cell } » n’est pas un classement, et est ignoré pour { $name }
    }
list-shared-id = { $count } inscrits ont l’ID FIDE { $id }, dont { $first } et { $other } ; il est ignoré
list-names-guessed = aucun en-tête n’est reconnu : la colonne « { $heading } » est donc prise pour celle des noms
list-unread-column =
    { $looks_like ->
        [birth] la colonne « { $heading } » n’est pas lue, bien qu’elle semble contenir des dates de naissance ; pour la faire lire, indiquez-le dans Réglages, ou donnez-lui un en-tête comme « Born »
        [fide_id] la colonne « { $heading } » n’est pas lue, bien qu’elle semble contenir des ID FIDE ; pour la faire lire, indiquez-le dans Réglages, ou donnez-lui un en-tête comme « FIDE ID »
       *[standard] la colonne « { $heading } » n’est pas lue, bien qu’elle semble contenir des classements ; pour la faire lire, indiquez-le dans Réglages, ou donnez-lui un en-tête comme « FIDE rating »
    }
list-unread-years-or-ratings = la colonne « { $heading } » n’est pas lue, bien qu’elle semble contenir des années de naissance ou des classements ; pour la faire lire, indiquez-le dans Réglages, ou donnez-lui un en-tête comme « Born »
list-no-ratings = aucune colonne n’a d’en-tête comme « Rating » ou « Elo » : la liste ne donne donc aucun classement
list-more-warnings =
    { $count ->
        [one] et { $count } autre avertissement
       *[other] et { $count } autres avertissements
    }
list-column =
    { $column ->
        [name] noms
        [family_name] noms de famille
        [given_name] prénoms
        [fide_id] ID FIDE
        [fide] ID ou classements FIDE
        [standard] classements
        [rating] classements
        [rapid] classements rapides
        [blitz] classements blitz
        [national] classements nationaux
        [dwz] classements DWZ
        [ecf] classements ECF
        [us_chess] classements US Chess
        [rating_kind] types de classement
        [birth] dates de naissance
        [title] titres
        [team] équipes
        [club] équipes
        [section] sections
        [aliases] autres noms
       *[unused] colonne inutilisée
    }

## Why an action is not done

refusal-no-such-player = ce joueur n’existe pas
refusal-no-such-game = cette partie n’existe pas
refusal-no-such-entry = cette entrée du journal n’existe pas
refusal-no-such-alert = cette alerte n’existe pas
refusal-no-such-complaint = cette plainte n’existe pas
refusal-no-reason = donnez un motif : il sera inscrit au journal
refusal-reason-too-long = un motif peut avoir { $most } caractères au plus
refusal-bad-label =
    { $label ->
        [witness] donnez le nom du témoin, en { $most } caractères au plus
        [section] donnez le nom de la section, en { $most } caractères au plus
        [officers] donnez les noms des responsables, en { $most } caractères au plus
        [complainant] donnez le nom du plaignant, en { $most } caractères au plus
        [contact] donnez un moyen de joindre le plaignant, en { $most } caractères au plus
       *[event] donnez le nom du tournoi, en { $most } caractères au plus
    }
refusal-bad-round = le numéro d’une ronde est compris entre 1 et { $most }
refusal-bad-rating = un classement est compris entre { $least } et { $most }
refusal-future-time = ce moment est encore à venir
refusal-before-event = ce moment précède de plus d’une semaine le début de ce tournoi
refusal-unknown-language = { unknown-language }
refusal-unknown-time-zone = aucun fuseau horaire ne porte ce nom ; écrivez-le sur le modèle Europe/Paris
refusal-note-without-player = une telle note doit concerner un joueur
refusal-games-in-play = des parties sont encore en cours : { $games }
refusal-not-silent = seule une partie qui ne transmet plus rien et n’a pas de résultat peut être déclarée finie
refusal-notice-gone = cet avis n’est plus valable, car la partie a continué ou est finie
refusal-ticked-off-already = { $by } a déjà marqué cet avis comme traité
refusal-no-claim = seule une demande de nulle peut être acceptée ou rejetée
refusal-bad-move = le numéro d’un coup est compris entre 1 et { $most }
refusal-belongs-to-set-up = les sources et les listes de joueurs s’ajoutent sur la page Réglages
refusal-has-own-route = cette action a sa propre route
refusal-not-in-game = ce joueur ne joue pas cette partie
refusal-move-not-reached = cette partie n’en est qu’au coup { $last }
refusal-moves-reversed = le premier coup vient après le dernier
refusal-same-player = il s’agit déjà d’un seul joueur
refusal-opponents = il ne peut pas s’agir d’un seul joueur : ils ont joué l’un contre l’autre ({ $game })
refusal-two-boards = il ne peut pas s’agir d’un seul joueur : leurs ID FIDE sont { $first } et { $second }, et ils étaient à deux échiquiers en même temps ({ $game })
refusal-played-at-once = il ne peut pas s’agir d’un seul joueur : ils ont joué des parties différentes dans une même ronde ({ $game }). Si une balise Round est fausse, corrigez-la d’abord dans le flux
refusal-absence-noted = cette absence est déjà notée, avant le coup { $number }
refusal-no-player-list = { $name } ne ressemble pas à une liste de joueurs : aucun joueur du tournoi n’y figure, et aucune colonne n’a l’en-tête « Name ». Si c’en est une, donnez cet en-tête à la colonne des noms
refusal-not-listed = aucune liste utilisée ne contient cette entrée, ou ne la contient une seule fois
refusal-entry-taken = cette entrée est celle de { $holder } ; s’il s’agit d’un seul joueur, fusionnez-les
refusal-not-a-spelling = les flux n’écrivent pas ainsi le nom de ce joueur
refusal-only-spelling = les flux n’écrivent le nom de ce joueur que d’une seule façon ; excluez les parties qui sont celles d’un autre
refusal-already-undone = cette entrée est déjà annulée
refusal-add-source-again = ajoutez plutôt la source de nouveau
refusal-cannot-be-undone = cette entrée ne peut pas être annulée
refusal-no-grounds = donnez les motifs de la plainte
refusal-too-many-games = une plainte peut citer { $most } parties au plus
refusal-out-of-turn = cette plainte en est à l’étape « { log-complaint-state } ». Une plainte est reçue, examinée, puis déclarée infondée ou renvoyée ; enfin, elle reçoit une réponse et est transmise
refusal-already-forwarded = cette plainte est déjà transmise
refusal-later-steps = des étapes ultérieures de la plainte { $number } reposent sur celle-ci. Annulez-les d’abord, en commençant par la dernière
refusal-alert-has-risen = entre-temps, cette alerte est passée du niveau { $seen } au niveau { $now } ; fermez ce formulaire et regardez-la de nouveau
refusal-no-second-judge = il n’y a pas d’analyseur plus approfondi à consulter, et aucun second moteur n’est configuré
refusal-unread-scoresheet = { $repair }
refusal-erasure = { $cause }
refusal-illegal-move = { repair-bad-move } ; corrigez-le, puis saisissez de nouveau la feuille de partie
refusal-still-in-play = cette partie est encore en cours, et une feuille de partie mettrait fin à son examen. Si elle est finie, ajoutez le résultat après les coups ; sinon, excluez les coups erronés
refusal-several-scoresheets = il y a là plus d’une partie ; saisissez-les une par une, ou déposez le fichier sur le tableau de bord
refusal-no-moves = la feuille de partie ne contient aucun coup
refusal-other-round = la feuille de partie correspond à : { $entered } ; la partie ouverte est : { $open }
refusal-colours-swapped = la feuille de partie inverse les couleurs de { $game } ; corrigez ses balises. Si c’est le flux qui se trompe, saisissez la feuille sans ouvrir la partie
refusal-other-game = ni les noms ni les coups ne sont ceux de { $game }
refusal-several-games = ces joueurs ont plusieurs parties ; ouvrez celle que la feuille de partie remplace
refusal-doubtful-letters = { $repair }
refusal-moves-of-another = ces coups sont ceux de { $game } ; si la feuille de partie est juste malgré tout, confirmez-la
refusal-other-moves = ces coups diffèrent de ceux enregistrés à partir du coup { $from }, et semblent être ceux d’une autre partie ; si la feuille de partie est juste malgré tout, confirmez-la
refusal-paired-otherwise = { $name } a déjà une partie dans cette ronde ({ $game }) ; si la feuille de partie est juste malgré tout, confirmez-la
refusal-no-question = aucune question ne se pose sur cette source
refusal-not-followed = cette source n’est pas suivie
refusal-no-such-column = aucune liste utilisée n’a cette colonne
refusal-unsaved = c’est fait, et il est inutile de le saisir de nouveau. Cela s’affichera une fois enregistré, et sera perdu si fairwatch s’arrête avant : { $cause }
refusal-stopped = le moniteur s’est arrêté

## The log. Each entry says what somebody did, and stands beside their name.

log-acknowledge = a pris en charge l’alerte { level } concernant { $player }
log-observe-hall = a noté quelque chose sur la salle
log-observe =
    { $what ->
        [scan] a noté un contrôle pour { $player }
        [absence] a noté une absence pour { $player }
        [untested] a noté une absence non testée pour { $player }
        [complaint] a noté une plainte concernant { $player }
       *[other] a noté une observation pour { $player }
    }
log-observe-in-game =
    { $what ->
        [scan] a noté un contrôle pour { $player } dans { $game }
        [absence] a noté une absence pour { $player } dans { $game }
        [untested] a noté une absence non testée pour { $player } dans { $game }
        [complaint] a noté une plainte concernant { $player } dans { $game }
       *[other] a noté une observation pour { $player } dans { $game }
    }
log-scan = a enregistré un contrôle de { $player } à la ronde { $round } : { $outcome }
log-scan-outcome =
    { $outcome ->
        [device_found] un appareil a été trouvé
        [refused] le joueur a refusé
        [not_playing] le joueur ne jouait pas
       *[nothing_found] rien n’a été trouvé
    }
log-complain = a reçu la plainte { $number } concernant { $player }
log-advance = a passé la plainte { $number } à l’étape « { log-complaint-state } »
log-complaint-state =
    { $state ->
        [examined] examinée
        [unfounded] infondée
        [referred] renvoyée
        [answered] réponse donnée
        [forwarded] transmise
       *[received] reçue
    }
log-watch =
    { $on ->
        [true] a mis { $player } sur la liste d’observation
       *[false] a retiré { $player } de la liste d’observation
    }
log-set-rating =
    { $rating ->
        [none] a rétabli le classement fourni pour { $player }
       *[other] a fixé le classement de { $player } à { $rating }
    }
log-merge = a fusionné { $player } avec { $other }
log-split = a séparé { $name } de { $other }
log-match = a associé { $player } à l’entrée { $name }
log-match-none = a indiqué que { $player } ne figure dans aucune liste de joueurs
log-exclude =
    { $from ->
        [none]
            { $to ->
                [none] a exclu tous les coups dans { $game }
               *[other] a exclu les coups jusqu’au coup { $to } dans { $game }
            }
       *[other]
            { $to ->
                [none] a exclu les coups à partir du coup { $from } dans { $game }
               *[other] a exclu les coups { $from } à { $to } dans { $game }
            }
    }
log-exclude-player =
    { $from ->
        [none]
            { $to ->
                [none] a exclu tous les coups de { $player } dans { $game }
               *[other] a exclu les coups de { $player } jusqu’au coup { $to } dans { $game }
            }
       *[other]
            { $to ->
                [none] a exclu les coups de { $player } à partir du coup { $from } dans { $game }
               *[other] a exclu les coups { $from } à { $to } de { $player } dans { $game }
            }
    }
log-scoresheet = a saisi la feuille de partie de { $game }
log-end-game = a indiqué que la partie { $game } est finie
log-admit = a intégré les parties de { $source } à cette compétition
log-second-opinion = a demandé un second avis sur { $player }
log-undo =
    { $stays_tested ->
        [true] a annulé l’entrée { $number } ({ $undone }) ; ses coups ont déjà des chiffres, ils restent donc dans le test
       *[false] a annulé l’entrée { $number } ({ $undone })
    }
log-name-event = a nommé le tournoi { $name }
log-set-language = a réglé la langue des documents sur { $name }
log-set-time-zone = a réglé le fuseau horaire de la salle sur { $name }
log-set-rounds =
    { $section ->
        [none] a indiqué que la ronde { $rounds } est la dernière du tournoi
       *[other] a indiqué que la ronde { $rounds } est la dernière de la section { $section }
    }
log-close = a clôturé le tournoi
log-tick-off =
    { $ruling ->
        [upheld] a accepté une demande de nulle dans { $game } : { $law }
        [rejected] a rejeté une demande de nulle dans { $game } : { $law }
       *[none] a marqué un avis comme traité dans { $game } : { $law }
    }
log-limit-draws =
    { $after_move ->
        [none] a indiqué que la nulle par accord mutuel est permise à tout coup
       *[other] a indiqué que la nulle par accord mutuel n’est permise qu’après le coup { $after_move }
    }
log-add-source = a ajouté la source { $name }
log-remove-source =
    { $with_games ->
        [true] a retiré la source { $name }, avec ses parties
       *[false] a retiré la source { $name }, et a gardé ses parties
    }
log-add-players = a ajouté la liste de joueurs { $name }
log-replaced-lists = a ajouté la liste de joueurs { $name } à la place de { $replaced }
log-chose-column = a fait lire la colonne « { $heading } » de { $name } comme : { $column }
log-hand-over = a fait la passation du tournoi
log-change-people = a modifié les accès
log-gave-access =
    { $role ->
        [arbiter] a ajouté { $name } avec le rôle d’arbitre
        [viewer] a ajouté { $name } avec le rôle de lecteur
        [steward] a ajouté { $name } avec le rôle d’assistant
       *[other] a ajouté { $name } avec le rôle { $role }
    }
log-ended-access = a mis fin à l’accès de { $name }
log-change-set-up = a modifié les réglages
log-new-method = a recalculé tous les chiffres selon une méthode plus récente, avec le modèle { $model } ; les alertes émises jusqu’ici reposent sur la méthode précédente
log-added-receiver =
    { $names ->
        [true] a ajouté le destinataire { $name }, qui reçoit les noms
       *[false] a ajouté le destinataire { $name }, qui ne reçoit aucun nom
    }
log-removed-receiver = a retiré le destinataire { $name }
log-chose-judge =
    { $judge ->
        [fast] a choisi l’analyseur rapide
       *[thorough] a choisi l’analyseur approfondi
    }
log-started-backups =
    a programmé une sauvegarde à intervalles de { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
log-stopped-backups = a arrêté les sauvegardes automatiques
log-remove-name = a retiré le nom d’une personne
log-erased = a effacé les données d’une personne
log-pseudonymised = a donné un pseudonyme à une personne
log-former-entrant = un inscrit d’une liste retirée ({ $id })
log-unread-game = une partie qui ne peut plus être lue

## Models

model-malformed = ce n’est pas un modèle écrit par `fairwatch calibrate` : { $cause }
model-newer = le modèle est au format { $format }, et ce fairwatch lit le format { $known } ; utilisez un fairwatch plus récent
model-older = le modèle est au format { $format }, dont les variables ne sont pas celles de ce fairwatch ; ajustez-le de nouveau avec `fairwatch calibrate`
model-damaged = le modèle est endommagé : { $damage }
model-damage-missing-part = il manque un élément
model-damage-wrong-size = une table de poids n’a pas la bonne taille
model-damage-no-skill = les joueurs plus forts n’y jouent pas mieux
model-damage-no-spread = une dispersion n’est pas supérieure à zéro
model-stands-in = il n’y a pas de modèle pour { $engine } avec l’analyseur { $depth } : celui de { $fitted_engine } avec l’analyseur { $fitted_depth } le remplace donc. Les chiffres peuvent être faussés, et les taux d’erreur mesurés ne valent pas. `fairwatch calibrate` en ajuste un

## Seasons

season-reason =
    { $reason ->
        [leaning] l’indication statistique penche vers une aide
        [recent_alert] a atteint le niveau { level } dans un tournoi récent
        [jump] son dernier tournoi est très au-dessus de son propre passé
       *[listed] figure sur la liste en raison de l’indication sur l’ensemble des tournois
    }
season-pseudonym-namesake = un autre joueur du tournoi porte le même nom, et son texte ne permet pas de les distinguer
season-pseudonym-pattern = le nom ne peut pas être recherché : { $cause }
season-pseudonym-harm = le nom ne peut pas être retiré sans altérer le tournoi : { $cause }
season-event-doubt =
    { $kind ->
        [shared_game] { $one } et { $other } ont une partie en commun, qui compte dans chacun. Réunissez-les, ou retirez-la de l’un des deux
        [other_names] des parties de { $one } et de { $other } ont les mêmes coups, le même jour et la même ronde sous d’autres noms, et comptent deux fois
        [undated] deux tournois sans date s’appellent { $one }, et restent séparés parce que des joueurs y ont deux fois les mêmes rondes
        [continued] les rondes de { $other } reprennent là où s’arrêtent celles de { $one }, avec beaucoup de ses joueurs, mais les deux restent séparés
       *[rounds_twice] dans { $one }, des joueurs ont deux fois les mêmes rondes : il s’agit donc peut-être de deux tournois
    }

## Sources

feed-not-a-file = { $file } est un répertoire : nommez les fichiers PGN qu’il contient
feed-file-passed-over = { $file } est ignoré, car son nom ne finit pas par .pgn, .pgn.zst, .gz ou .zip
feed-file-missing = { $file } n’existe pas : vérifiez le chemin
feed-file-too-large = { $file } dépasse la limite de { $mebibytes } Mio : scindez-le
feed-file-cut-short = { $file } est tronqué : copiez-le de nouveau
feed-file-unreadable = impossible de lire { $file } : { $cause }
feed-file-without-games = { $file } ne contient aucune partie : { $cause }
feed-file-of-too-many-games = { $file } contient plus de { $most } parties : scindez-le
feed-folder-too-full = il contient plus de { $most } fichiers : indiquez le répertoire propre au tournoi
feed-folder-too-deep = { $folder } est à plus de { $most } niveaux de profondeur, et n’est pas lu
feed-too-many-games = la source a plus de { $most } parties ; les suivantes sont écartées
feed-too-many-rounds = le tournoi a plus de { $most } rondes
feed-too-many-boards = { $path } a plus de { $most } échiquiers
feed-still-loading = toujours en chargement après { $seconds } s
feed-refused = le serveur refuse l’accès (HTTP { $status })
feed-not-found = introuvable (HTTP 404) : vérifiez le lien
feed-throttled = trop de requêtes (HTTP 429) : attente de { $seconds } s
feed-status = le serveur répond HTTP { $status }
feed-connection = la connexion a échoué : { $cause }
feed-silent = le serveur est muet depuis { $seconds } s
feed-answer-too-large = la réponse dépasse la limite de { $mebibytes } Mio
feed-answer-not-json = la réponse n’est pas le JSON attendu : { $cause }
feed-answer-without-games = la réponse ne contient aucune partie : { $cause }
feed-answer-cut-short = le téléchargement a été interrompu
feed-stream-closed = le serveur a fermé le flux
feed-endless-game = une partie du flux n’a pas de fin, ou dépasse la limite de { $mebibytes } Mio
feed-no-web-socket = aucun WebSocket ne répond à cette adresse (HTTP { $status })
feed-socket-closed = le serveur a fermé la connexion
feed-message-too-large = un message dépasse la limite de { $mebibytes } Mio
feed-streams-used-up = tous les flux que Lichess autorise sont utilisés : un jeton en donne davantage
feed-rounds-unlisted = Lichess ne liste pas les rondes de cette retransmission : seuls la ronde ou le tournoi du lien lui-même sont donc suivis. Saisissez un jeton Lichess dans Réglages
feed-empty-group = le flux du groupe n’a apporté aucune partie. Il omet les rondes privées, quel que soit le jeton : pour celles-ci, ajoutez le lien de chaque tournoi
feed-round-left-out = la ronde { $round } est écartée : { $cause }
feed-not-live-chess = un message n’est pas au format de LiveChess, et a été ignoré
feed-board-error = LiveChess indique : { $cause }
feed-board-not-followed = l’échiquier { $serial } n’est pas suivi : LiveChess ne donne les coups qu’à partir d’une position connue. Son répertoire d’export contient les parties entières
feed-board-not-paired = l’échiquier { $serial } a une partie, et { $file } n’a pas de nouvelle ligne pour lui
feed-message-version = le flux utilise la version { $found } du format, et ce fairwatch seulement la version { $known } : mettez fairwatch à jour
feed-message-malformed = un message n’est pas au format de flux de fairwatch, et a été ignoré
feed-lichess-private = { $cause } : la retransmission est privée ou exige un jeton ; saisissez-en un dans Réglages, ou définissez lichess_token_file sous [feeds]
feed-lichess-token-refused = { $cause } : vérifiez que le jeton est valide, a la portée study:read et peut voir la retransmission
feed-lichess-throttled = { $cause } ; un jeton Lichess relève les limites
feed-not-a-broadcast = ce lien Lichess n’est pas une retransmission : collez l’adresse d’un tournoi ou d’une ronde, comme { $home }/broadcast/spring-open/AbCd1234
feed-not-a-tournament = ce lien LiveChessCloud ne désigne aucun tournoi : collez l’adresse entière, entre guillemets droits, avec ce qui suit #
fault-at = { $place } : { $cause }
feed-needs-pairings = le WebSocket de LiveChess ne nomme pas les joueurs : ajoutez #pairings=FILE.csv à son adresse, ou suivez le répertoire d’export de LiveChess
feed-is-livechess-running = { $cause } (LiveChess est-il lancé ?)
pairings-file = dans les appariements { $file }
pairings-line = ligne { $line }
pairings-extra-cells = il y a plus de cellules que d’en-têtes : mettez entre guillemets droits un nom qui contient une virgule
pairings-empty-cell = la cellule de { $name } est vide
pairings-twice = l’échiquier { $serial } a un second appariement pour la ronde { $round }
pairings-too-many-rounds = l’échiquier { $serial } a trop de rondes
pairings-headings = la première ligne doit nommer les colonnes { $columns }
pairings-unknown-column = la colonne « { $column } » est inconnue ; voir docs/feeds.md
feed-check-link = { $cause } : vérifiez le lien
feed-check-link-password = { $cause } : vérifiez le lien, et son mot de passe s’il en a un
feed-check-address = { $cause } : vérifiez l’adresse, et son mot de passe si elle en a un
feed-empty = donnez un lien, un fichier ou un répertoire
feed-no-such-path = { $path } n’est ni un fichier ni un répertoire : donnez un fichier PGN, un répertoire, ou un lien qui commence par https:// ou ws://
feed-invalid-link = une source n’est pas un lien valide
feed-foreign-file = un lien file:// ne désigne aucun fichier de cet ordinateur
reach-no-folder = seul un responsable peut indiquer un fichier ou un répertoire de cet ordinateur, car aucun répertoire n’est autorisé aux autres. Un lien qui commence par https:// convient. Si la source est venue avec le tournoi, un responsable la confirme en l’ajoutant de nouveau
reach-outside = { $path } n’est pas dans un répertoire autorisé ({ $folders }) : seul un responsable peut donc l’ajouter
reach-closed = { $path } appartient à un tournoi ou à l’archive de la saison : seul un responsable peut donc l’ajouter
reach-holds-closed = { $path } contient des tournois ou l’archive de la saison : choisissez donc l’un de ses sous-répertoires
reach-private = { $host } est sur cet ordinateur ou sur un réseau privé : seul un responsable peut donc l’ajouter
set-up-unreadable = impossible de lire { $file }, qui contient les choix faits dans Réglages
set-up-not-kept = impossible de conserver ce choix dans le répertoire de données
set-up-of-an-officer = un responsable a fait ce réglage : seul un responsable peut donc le modifier
set-up-receiver-file = { $key } est réservé au fichier de configuration ; donnez la valeur elle-même
set-up-receiver-unreadable = ce ne sont pas les réglages d’un destinataire
set-up-receiver-start-code = start_code est un texte, et ne vaut que pour un destinataire Telegram
set-up-receiver-exists = un destinataire s’appelle déjà { $name }. Donnez un autre nom à celui-ci
set-up-too-many-receivers = on ne peut pas ajouter plus de { $most } destinataires. Retirez-en un d’abord
set-up-receiver-not-added = aucun destinataire de ce nom n’a été ajouté dans Réglages
set-up-no-such-receiver = aucun destinataire ne porte ce nom
set-up-judge-has-begun = des coups ont été analysés : ce tournoi garde donc son analyseur
set-up-judge-of-model = le modèle indiqué par la configuration détermine l’analyseur
set-up-engine-named = la configuration indique un moteur, ou n’en veut aucun : aucun n’est donc téléchargé
backup-bad-interval = donnez de { $least } à { $most } minutes entre deux sauvegardes
backup-partial-path = donnez le chemin complet du répertoire, comme E:\backups ou /media/stick/backups
backup-in-data-folder = une sauvegarde placée dans le répertoire du tournoi serait perdue avec lui. Choisissez un autre répertoire
backup-no-folder = { $folder } est introuvable. S’il est sur une clé USB ou un partage réseau, reconnectez ce support
backup-unwritable = impossible d’écrire une sauvegarde dans { $folder }
awake-no-systemd = il n’utilise pas systemd
awake-refused = le système a refusé
feed-unknown-scheme = impossible de suivre un lien { $scheme }:// ; utilisez http, https, ws ou wss
feed-bad-token = le jeton Lichess doit tenir en un seul mot, comme lip_…

## Engines and their queue

engine-no-release = il n’existe pas de version de { $engine } pour ce système et ce processeur ; compilez-le à partir des sources
engine-cannot-download = impossible de télécharger { $file }
engine-wrong-download = le téléchargement de { $file } n’est pas le fichier de ses auteurs : son SHA-256 est { $sum }
engine-not-fetched = { $engine } n’est pas installé et n’a pas pu être téléchargé ({ $cause }). Apportez son archive depuis une autre machine, et lancez `fairwatch engine FILE`
engine-absent = l’analyse ou le modèle de ce tournoi est celui de { $engine }, qui est introuvable : donnez son chemin avec --engine
engine-unusable = impossible de lancer le moteur { $path } : { $cause }. Sans --engine, fairwatch fournit le sien
engine-blocked = le moteur { $path } ne démarre pas : { $cause }. Le système ou un antivirus le bloque peut-être ; la page du manuel sur l’installation dit quoi faire
engine-wrong-engine = l’analyse faite jusqu’ici est celle de { $wanted }, mais le moteur { $path } est { $found }, et les évaluations de deux moteurs ne peuvent pas être mélangées. Donnez le chemin de { $wanted } avec --engine, ou repartez de zéro sans l’analyse antérieure
engine-not-uci = il ne parle pas UCI comme il le faut ({ $cause })
engine-no-folder = cet utilisateur n’a aucun répertoire où le conserver
engine-obsolete = { $engine } est antérieur à Stockfish { $first }, et ses évaluations ont une autre échelle
nats-settings = { $fault }
nats-unreachable = impossible de joindre NATS à l’adresse { $address } : { $cause }. Vérifiez l’adresse, ou lancez un serveur avec `nats-server -js`
nats-refused = NATS, à l’adresse { $address }, a refusé la connexion. Vérifiez l’utilisateur et le mot de passe, le jeton ou credentials_file, sous [nats] dans la configuration
nats-tls = pas de connexion sécurisée à NATS à l’adresse { $address } : { $cause }. Vérifiez le nom d’hôte, ainsi que ca_file, cert_file et key_file sous [nats] dans la configuration
nats-no-jet-stream = NATS, à l’adresse { $address }, tourne sans JetStream. Lancez-le avec `nats-server -js`
nats-setup = impossible de créer la file des tâches sur NATS à l’adresse { $address } : { $cause }. Vérifiez le journal du serveur, les droits de ce compte, et que `replicas` sous [nats] ne dépasse pas le nombre de serveurs en marche
nats-lost = connexion perdue avec NATS à l’adresse { $address } ; les tâches l’attendent
nats-other-engine = ce tournoi est évalué par { $wanted }, mais les processus d’analyse du groupe utilisent { $found } ; lancez-en un avec `fairwatch worker --nats { $address } --engine PATH`
nats-no-worker = aucun processus d’analyse n’a rejoint le groupe ; lancez-en un avec `fairwatch worker --nats { $address }`

## Warnings on the dashboard. Each has a title, and advice.

warning-both = { $first } { $next }
source-nothing-arrives = rien n’arrive
warning-monitor-silent = Le moniteur ne répond pas
warning-monitor-silent-advice = Rien ici n’est à jour. Si cela dure, redémarrez fairwatch.
warning-store = Impossible d’écrire dans le répertoire de données
warning-store-advice = { $cause }. Aucun coup n’est évalué tant que cela dure.
warning-analysis = Les coups ne sont pas analysés
warning-analysis-advice = { $cause }.
warning-no-workers =
    { $pending ->
        [0] Aucun moteur pour les nouveaux coups
       *[other] Aucun moteur n’analyse les coups
    }
warning-no-workers-advice = Lancez un processus d’analyse, ou redémarrez avec --workers 1 ou plus.
warning-backlog = L’analyse a { $minutes } min de retard
warning-backlog-advice = Les alertes arriveront en retard, mais aucun coup n’est perdu. Davantage de processus d’analyse rattraperaient ce retard.
warning-no-source = Aucune partie n’est suivie
warning-no-source-advice = Ajoutez un lien de retransmission ou un répertoire dans Réglages.
warning-handed-over = La passation de ce tournoi est faite
warning-handed-over-advice = Plus rien ne peut être saisi ici. Pour continuer ici malgré tout, annulez la passation dans Rapports.
warning-report = Impossible d’écrire les rapports
warning-report-advice = { $cause }. Un nouvel essai a lieu toutes les trente secondes.
warning-backup = Les sauvegardes échouent
warning-backup-advice = { $cause }. Un nouvel essai a lieu chaque minute.
warning-empty-feed = Un flux n’a aucune partie
warning-empty-feed-advice = { $name } est lisible, et n’a pas encore de partie.
warning-unread-file =
    { $count ->
        [one] { $count } fichier illisible
       *[other] { $count } fichiers illisibles
    }
warning-unread-file-advice = { $cause }.
warning-other-competition = Peut-être une nouvelle compétition
warning-other-competition-advice = { $name } : { $question } ; elles ne sont donc pas examinées. Si elles relèvent de cette compétition, indiquez-le dans Réglages. Sinon, il leur faut un nouveau tournoi : créez-le sur la page d’accueil, ou donnez à watch un nouveau répertoire de données.
warning-dead-feed = Un flux est en panne
warning-dead-feed-advice = { $name } : { $cause }.
warning-feed-retrying = Un flux est injoignable
warning-feed-retrying-advice = { $name } : { $cause }.
warning-quiet-feed = Aucun coup depuis { $minutes } minutes
warning-quiet-feed-advice = { $name } a { $boards } échiquiers en jeu. Sauf si le jeu est suspendu, vérifiez si son relais s’est arrêté.
warning-receiver = Les notifications n’arrivent pas
warning-receiver-advice = { $name } : { $cause }.
warning-stalled-board =
    { $count ->
        [one] { $count } échiquier figé
       *[other] { $count } échiquiers figés
    }
warning-stalled-board-advice = Aucun coup n’est arrivé depuis longtemps. Vérifiez que l’échiquier transmet encore.
warning-watched-without-board =
    { $count ->
        [one] { $count } joueur observé sans échiquier retransmis
       *[other] { $count } joueurs observés sans échiquier retransmis
    }
warning-watched-without-board-advice = Leur partie de cette ronde n’est pas examinée. Déplacez-la sur un échiquier retransmis, ou saisissez ensuite la feuille de partie.
warning-unrated-players =
    { $count ->
        [one] { $count } joueur sans classement
       *[other] { $count } joueurs sans classement
    }
warning-unrated-players-advice = Sans classement, aucune alerte n’est possible. Ajoutez une liste de joueurs dans Réglages, ou donnez un classement à chacun.
warning-uncalibrated = Le moteur n’est pas étalonné
warning-uncalibrated-advice = { $cause }.

## Answers of the dashboard

web-missing =
    { $what ->
        [player] ce joueur n’existe pas
        [game] cette partie n’existe pas
        [document] ce document n’existe pas
        [season] cette personne, ce tournoi ou ce document n’existe pas
        [file] ce fichier n’existe pas
       *[page] cette page n’existe pas
    }
web-no-token = connectez-vous, ou envoyez un jeton sous la forme `Authorization: Bearer TOKEN`
web-unprepared = la réponse n’a pas pu être préparée
web-too-many-pages = trop de pages sont ouvertes
web-needs-origin = une modification faite avec un cookie exige un en-tête Origin
web-needs-role = il faut pour cela le rôle { $needed }, et votre jeton a le rôle { $role }
web-foreign-host = sans jetons, le tableau de bord ne répond qu’à localhost ou à une adresse de bouclage ; pour utiliser un autre nom, définissez public_url dans [web]
web-through-proxy = cette requête est passée par un proxy, et le tableau de bord n’a pas de jetons ; définissez public_url dans [web] et connectez-vous
web-foreign-page = les requêtes venant des pages d’autres sites sont refusées ; derrière un proxy, définissez public_url dans [web]
web-nobody-can-be-added = seul cet ordinateur peut ouvrir le tableau de bord : personne ne peut donc être ajouté
web-bad-name = donnez un nom de { $most } caractères au plus
web-too-many-people = on peut ajouter { $most } personnes au plus
web-not-added-here = seules les personnes ajoutées ici peuvent être retirées ici
web-name-taken = deux jetons s’appellent « { $name } »
web-long-request-id = un request_id a { $most } octets au plus
web-not-at-the-machine = seule la personne qui fait tourner fairwatch peut le faire, et seulement sur l’ordinateur où il tourne. Si la configuration l’ouvre à un réseau, c’est elle qui décide
web-role-elsewhere =
    { $role ->
        [officer] un responsable a accès à tous les tournois, et s’ajoute dans les Réglages de la page d’accueil
       *[other] une personne ayant le rôle { $role } a accès à un seul tournoi, et s’ajoute dans les Réglages de ce tournoi
    }
web-phones-no-network = cet ordinateur n’est sur aucun réseau. Rejoignez le Wi-Fi de la salle, et les téléphones seront admis automatiquement
web-phones-cannot-listen = impossible d’accueillir les téléphones sur { $address }, port { $port }
web-phones-other-address = cet ordinateur n’a pas l’adresse { $address }

## A home of many events

home-demo-name = Open de démonstration
home-event-failed =
    { $cause ->
        [none] ce tournoi s’est arrêté, et est en train de redémarrer
       *[other] ce tournoi s’est arrêté, et est en train de redémarrer. La cause : { $cause }
    }
home-in-event = { $event } : { $cause }
home-too-many-events = un espace contient au plus { NUMBER($most, useGrouping: "true") } tournois, dont { $running } peuvent être en cours. Clôturez-en ou supprimez-en un d’abord
home-has-case-files = rien n’a été supprimé, car ce tournoi a des dossiers. Il doit être conservé jusqu’au { DATE($until) }
home-not-in-season = rien n’a été supprimé, car la saison n’a pas encore ce tournoi dans son état actuel. Réessayez quand il sera dans la saison
home-damaged-left = Ce qui n’a pas pu être lu a été déplacé dans { $folder }, et n’est pas modifié.
home-nothing-there = impossible d’ouvrir { $path }
home-no-data-folder = { $path } ne contient ni tournoi ni archive. Le répertoire d’un tournoi contient le fichier fairwatch.db, et celui d’une archive season.db
home-season-in-use = rien n’a été modifié, car la saison de cet espace a ses propres parties ou décisions, et deux archives ne peuvent pas être réunies. Importez l’archive dans un nouvel espace, puis les tournois de celui-ci
home-still-erasing = un effacement antérieur n’a pas encore atteint tous les tournois. S’il ne se termine pas de lui-même, la page d’accueil dit pourquoi
web-no-scoresheets = le fichier ne contient aucune partie : { $cause }
web-too-many-scoresheets = le fichier contient plus de { $most } parties ; suivez-le plutôt comme une source
web-unknown-letters = les lettres des pièces de la langue « { $tag } » ne sont pas connues
web-scan-not-awaited = ce contrôle est déjà enregistré, ou ne figure sur aucune liste ouverte. Prévenez le responsable si c’est une erreur
web-only-tick-off = cette route sert seulement à marquer comme traités les avis liés aux Règles
web-handed-over = la passation de ce tournoi est faite : rien n’a donc été enregistré. Utilisez le nouvel ordinateur, dont le responsable vous donnera un nouveau code de connexion
web-list-rates-nobody = { $name } ne donne aucun classement, et ne remplace donc aucune liste antérieure
web-list-lacks-column = la liste { $name } est utilisée, mais n’a pas de colonne « { $heading } », qui avait été choisie dans la liste qu’elle remplace
web-list-leaves-unrated =
    { $count ->
        [one] la liste { $name } est utilisée, et laisse { $count } joueur sans le classement qu’il avait. Cela peut être annulé
       *[other] la liste { $name } est utilisée, et laisse { $count } joueurs sans le classement qu’ils avaient. Cela peut être annulé
    }
web-list-updates-and-adds = une liste est soit pour les parties à venir, soit un complément : donnez update ou add, pas les deux
web-name-without-letters = donnez un nom qui contient une lettre ou un chiffre
web-person-exists = { $name } peut déjà se connecter. Donnez un autre nom à la nouvelle personne
web-no-archive = fairwatch a été lancé sans --archive
web-too-large = on peut envoyer ici { $mebibytes } Mio au plus
web-unknown-action = cette action n’existe pas, ou l’un de ses champs est absent ou incorrect

## The running monitor

source-unreachable = la source est injoignable
source-frozen = aucun coup sur ses { $boards } échiquiers depuis { $minutes } minutes
source-followed-already = la source { $name } est déjà suivie
source-too-many = on peut suivre { $most } sources au plus
source-token-not-kept = impossible de conserver le jeton
source-fide-list-lost = les nouveaux joueurs ne peuvent pas être cherchés dans la liste FIDE ; ajoutez-la de nouveau dans Réglages ({ $cause })
source-fide-list-not-fetched = impossible de récupérer la liste de la FIDE ; téléchargez-la sur ratings.fide.com, et donnez-la comme liste de joueurs
source-copy-not-kept = impossible de conserver une copie dans { $folder }
source-list-unreadable = { $name } : impossible de lire la liste des joueurs

## Databases

store-in-use =
    { $kind ->
        [event] un autre fairwatch utilise déjà { $folder } : arrêtez-le, ou choisissez un autre répertoire avec --data
       *[other] un autre fairwatch est en train de modifier { $folder } ; réessayez quand il aura fini
    }
store-missing =
    { $kind ->
        [archive] { $folder } ne contient aucune archive ; `fairwatch season add` en crée une
       *[event] { $folder } ne contient aucune compétition : donnez à --data le répertoire que `watch` a utilisé
    }
store-occupied = { $folder } contient déjà une compétition ou une archive : choisissez un nouveau répertoire
store-newer = la base de données vient d’un fairwatch plus récent (format { $found } ; celui-ci lit jusqu’au format { $known }), et a été laissée telle quelle : mettez fairwatch à jour
store-foreign = le fichier de la base de données appartient à un autre programme, et a été laissé tel quel : choisissez un autre répertoire
store-busy = la base de données est occupée : réessayez
store-full = le disque est plein ou refuse l’écriture ({ $cause }) : libérez de la place. Ce qui a été enregistré est intact
store-damaged = la base de données est endommagée ({ $cause }) : remplacez-la par une sauvegarde, ou commencez un nouveau répertoire
store-damaged-analysis = l’analyse enregistrée est endommagée ({ $cause }) : lancez `fairwatch watch` sur le répertoire, ce qui analyse de nouveau ces positions
store-damaged-line = { $file } est endommagé à la ligne { $line } : remplacez ce fichier par une sauvegarde
store-system = { $cause }
store-backup-failed = impossible de sauvegarder { $folder }
store-backup-note =
    Ceci est une sauvegarde de fairwatch, et elle est confidentielle. Donnez-la à « Ouvrir un paquet ou un répertoire »
    sur la page d’accueil de fairwatch. Ou, pour recréer son répertoire, lancez :
    fairwatch restore THIS-FILE --out NEW-FOLDER
store-backup-lacks-case = le dossier { $number } figure au registre mais pas dans le répertoire : il manque donc aussi dans la sauvegarde
store-restore-failed = impossible de restaurer { $file }

store-file-empty = { $file } est vide
store-file-missing = { $file } manque dans un répertoire qui a déjà servi
store-row-changed = la ligne { $row } de { $table } n’est plus telle qu’elle a été écrite
store-row-missing = il manque une ligne
store-search-garbled = l’analyse d’une position est altérée

## Bundles and the handover

store-bundle-unreadable = ce n’est pas un paquet de fairwatch, ou il est endommagé
store-bundle-of-archive = c’est la sauvegarde d’une archive entière, qui s’ouvre avec `fairwatch restore`
store-bundle-too-many-files = le paquet contient plus de { $most } fichiers
store-bundle-too-large = une fois décompressé, le paquet dépasse { $gibibytes } Gio

handover-note =
    Passation de { $event }

    Ce fichier est confidentiel. Pour reprendre le tournoi, lancez fairwatch, et donnez ce fichier à
    « Ouvrir un paquet ou un répertoire ». Avec watch et un nouveau répertoire de données, choisissez-le dans Réglages.

    Points en suspens
    { $open_matters }
    Non inclus
    { $left_out }
handover-item = - { $item }.
handover-new-codes = Aucun accès n’accompagne le tournoi. Donnez un nouveau code aux assistants et à tous les autres dans Réglages
handover-open-alerts = Alertes ouvertes : { $count }
handover-new-alerts = Alertes que personne n’a prises en charge : { $count }
handover-watched = Joueurs sur la liste d’observation : { $count }
handover-incidents = Contrôles refusés ou appareils trouvés sans note : { $count }
handover-complaints = Plaintes ouvertes : { $count }
handover-games = Parties en cours : { $count }
handover-local-source = { $name } est sur le premier ordinateur. Si le vôtre a les parties ailleurs, ajoutez d’abord cet emplacement, puis retirez celui-ci
handover-secret-link = Le lien de { $name }, qui peut contenir une clé. Ajoutez-le de nouveau
handover-tokens = Les jetons de connexion de toutes les personnes, et leurs sessions
handover-certificate = Le certificat TLS et sa clé
handover-lichess-token = Le jeton Lichess
handover-configuration = Le fichier de configuration, avec ses seuils, ses destinataires et leurs secrets
handover-set-up = Les destinataires et les sauvegardes régulières choisis dans Réglages

## The archive

archive-unusable = impossible d’utiliser l’archive { $folder }
archive-no-salt = l’archive est endommagée : elle n’a pas de sel cryptographique
archive-no-settings = l’archive n’a pas de réglages
archive-copy-damaged = la copie de { $file } dans l’archive est endommagée
archive-not-purged = la suppression est enregistrée, mais son texte peut rester sur le disque jusqu’à la prochaine commande qui modifie l’archive, ou jusqu’à ce que celle-ci soit relancée
archive-is-read = un autre programme est en train de lire l’archive
archive-interrupted = interrompu ; la même commande reprendra à partir d’ici
archive-nothing-read =
    { $count ->
        [0] aucun fichier contenant des parties n’a pu être lu
       *[other] aucun fichier contenant des parties n’a pu être lu : { $causes }
    }
archive-files-taken = fichiers nouveaux ou modifiés : { $new } ; déjà connus : { $known }
archive-games-corrected =
    { $count ->
        [one] { $count } partie corrigée
       *[other] { $count } parties corrigées
    }
archive-in-games =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
archive-from-files =
    { $files ->
        [one] à partir de { $files } fichier
       *[other] en réunissant { $files } fichiers
    }
archive-event-added = ajout de { $event } : { archive-in-games }, { archive-from-files }
archive-event-grown = modification de { $event } : { archive-in-games } au lieu de { $had }, { archive-from-files }
archive-events-joined = { $count } tournois réunis dans { $event } : { archive-in-games }
archive-totals =
    l’archive contient { $events ->
        [one] { $events } tournoi
       *[other] { $events } tournois
    }, { archive-in-games } et { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    }
archive-games-kept =
    { $count ->
        [one] { $file } ne contient plus { $count } de ses parties, ou la contient tronquée. Elle reste jusqu’à ce qu’un responsable la retire
       *[other] { $file } ne contient plus { $count } de ses parties, ou les contient tronquées. Elles restent jusqu’à ce qu’un responsable les retire
    }
archive-older-copy = { $file } est ignoré, car l’archive a un état plus récent du même répertoire de données, venant de { $later }
archive-erased-but-held = il est ignoré, car { $name } en a été effacé et ses données sont gelées ici. Ajoutez-le de nouveau une fois le gel levé
archive-other-engine = { $file } : son analyse est celle de { $theirs }, et l’archive a celle de { $ours } ; elle n’est donc pas utilisée
archive-stays-erased = { $file } nomme une personne dont le nom a été retiré, et qui est de nouveau enregistrée comme { $name }
archive-may-be-erased = { $file } contient { $name }, qui est peut-être une personne dont le nom a été retiré. Si c’est le cas, effacez aussi ses données
archive-notices-wait = un destinataire n’a pas accepté une notification, que la prochaine exécution renverra
archive-event-changed = un tournoi a changé depuis son évaluation ; relancez `season add`
archive-person-without-event = la personne n’a aucun tournoi
archive-no-such-person = cette personne n’existe pas
archive-no-such-player = ce tournoi n’a pas ce joueur
archive-played-in-one-event = ces deux joueurs ont joué l’un contre l’autre, ou dans la même ronde d’un tournoi : ce sont donc deux personnes
archive-one-person = il s’agit déjà d’une seule personne
archive-nothing-to-undo = cette décision n’existe pas, ou ne peut pas être annulée
archive-no-such-event = ce tournoi n’existe pas
archive-no-such-game = ce tournoi n’a pas cette partie
archive-event-without-moves = ce tournoi n’a aucun coup qui permette de le reconnaître
archive-nothing-to-split = l’un des deux tournois resterait sans partie
archive-not-a-request = cela s’inscrit au journal une fois fait
archive-nobody = personne dans l’archive n’a l’identifiant, l’ID FIDE ou le nom « { $wanted } »
archive-several-people = « { $wanted } » correspond à plusieurs personnes ; donnez l’un de ces identifiants : { $ids }
archive-candidate =
    { $fide_id ->
        [none] { $id } (sans ID FIDE)
       *[other] { $id } (ID FIDE { $fide_id })
    }

decision-somebody = une personne qui n’y figure plus
decision-joined = A réuni deux personnes, qui sont désormais { $person }
decision-same = A indiqué que { $person } et { $other } sont une seule personne
decision-different = A indiqué que { $person } et { $other } sont deux personnes
decision-apart = A séparé { $event } de { $person }
decision-hold =
    { $on ->
        [true] A gelé les données de { $person }
       *[false] A levé le gel des données de { $person }
    }
decision-examined = A examiné le cas de { $person }, et n’a rien trouvé
decision-made-case = A établi le dossier { $number } concernant { $person }
decision-join-events = A indiqué que { $first } et { $second } sont un seul tournoi
decision-keep-events = A indiqué que { $first } et { $second } sont deux tournois
decision-split-event = A séparé { $games } de { $event }
decision-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
decision-rename-event = A renommé { $event } en { $name }
decision-remove-game = A retiré { $game } de { $event }
decision-game =
    { $round ->
        [none] une partie
       *[other]
            { $board ->
                [none] une partie de la ronde { $round }
               *[other] la partie de l’échiquier { $board } de la ronde { $round }
            }
    }
decision-undo =
    { $summary ->
        [none] A annulé une décision
       *[other] A annulé : { $summary }
    }
decision-erased = A effacé les données d’une personne
decision-pseudonymised = A donné un pseudonyme à une personne
decision-expired =
    { $count ->
        [one] A supprimé { $count } tournoi expiré
       *[other] A supprimé { $count } tournois expirés
    }

## Personal data

privacy-command-line = la ligne de commande
privacy-retention-over = la durée de conservation est écoulée

privacy-no-such-player = ce joueur n’existe pas
privacy-under-hold = rien n’a été modifié, car les données de cette personne sont gelées pour une affaire en cours
privacy-case-open = rien n’a été modifié, car le dossier { $number } nomme cette personne, et son affaire est en cours
privacy-complaint-open = rien n’a été modifié, car une plainte concernant ce joueur est encore ouverte : elle est sans réponse, ou renvoyée et non transmise
privacy-own-complaint-open = rien n’a été modifié, car une plainte déposée par cette personne est encore ouverte : elle est sans réponse, ou renvoyée et non transmise
privacy-closing-needed = rien n’a été modifié, car il faudrait supprimer l’archive de clôture, et une plainte est encore ouverte
privacy-sealed-files =
    { $is_on_page ->
        [true] rien n’a été modifié, car ces fichiers scellés nomment la personne : { $files }. Une fois leurs affaires closes, cochez la case pour les supprimer aussi
       *[false] rien n’a été modifié, car ces fichiers scellés nomment la personne : { $files }. Une fois leurs affaires closes, faites-les supprimer aussi (--with-sealed-files)
    }
privacy-case-file =
    { $name ->
        [none] le dossier { $number }
       *[other] le dossier { $number } ({ $name })
    }
privacy-closing-archive = l’archive de clôture
privacy-name-remains = rien n’a été modifié, car le nom n’a pas pu être retiré de toutes les parties de { $event }
privacy-other-would-change = rien n’a été modifié, car le nom ou les chiffres de { $name } changeraient aussi
privacy-cannot-delete = impossible de supprimer { $file }
privacy-done = C’est fait. Ses parties portent désormais le nom { $name }, même si elles sont ajoutées de nouveau. Voici ce qui reste :
privacy-may-be-same = { $name } ({ $id }) est peut-être la même personne, et n’est pas inclus.
privacy-in-this-event = Cette personne figure aussi dans le tournoi en cours, { $event }. Effacez-la de son répertoire de données une fois son moniteur arrêté.
privacy-elsewhere = Les sauvegardes, les copies, les notifications déjà envoyées et les fichiers d’où viennent les parties ne sont pas modifiés.
privacy-export-files =
    { $count ->
        [one] { $count } fichier du répertoire contient aussi son nom. Il est listé sous files.
       *[other] { $count } fichiers du répertoire contiennent aussi son nom. Ils sont listés sous files.
    }
privacy-export-elsewhere = Les autres répertoires de données, archives et sauvegardes ne sont pas inclus.
privacy-file-left = { $file } a été laissé tel quel, et contient son nom.

privacy-kept-until = { $event } est à conserver jusqu’au { DATE($expiry) }.
privacy-not-expired = rien n’a été supprimé, car le tournoi doit être conservé jusqu’au { DATE($expiry) }
privacy-complaints-open = rien n’a été supprimé, car une plainte est encore ouverte : elle est sans réponse, ou renvoyée et non transmise
privacy-case-needed = rien n’a été supprimé, car le dossier { $number } concerne une personne dont l’affaire est en cours
privacy-event-deleted = Le tournoi est supprimé.
privacy-events-deleted = Tournois supprimés : { $count }.
privacy-expired = Tournois dont la durée de conservation est écoulée, sans gel des données : { $count }.
privacy-expired-event = { $event }, { DATE($day) }

privacy-notice-title = Examen fair-play des parties : ce qui est fait de vos données
privacy-notice-purpose = Les parties de ce tournoi font l’objet d’un tri statistique portant sur une éventuelle aide extérieure, afin de préserver l’équité de la compétition. Responsable du traitement de vos données : { $controller }. La base légale est { $basis }.
privacy-notice-officer = Le délégué à la protection des données est { $officer }.
privacy-notice-data = Un programme compare vos coups à ceux d’un moteur d’échecs. Il utilise votre nom, votre ID FIDE, votre classement, votre année de naissance, votre équipe, vos coups et vos temps à la pendule, ainsi que ce que notent les arbitres, comme les contrôles, les absences de l’échiquier et les plaintes. Ces données proviennent de votre inscription, des listes de classement, des échiquiers et des feuilles de partie, et vous ne pouvez pas participer sans elles. Vos parties d’autres tournois peuvent être examinées avec celles-ci. Les chiffres ne font qu’aider les responsables à décider qui observer. Ils ne prouvent rien, et personne n’est sanctionné par un programme.
privacy-notice-recipients = Les arbitres et l’équipe fair-play du tournoi voient les chiffres, et les responsables fair-play de la fédération peuvent les voir aussi. Les assistants ne voient aucun chiffre. Une plainte ou une affaire est adressée à la fédération nationale, ou aux commissions de la FIDE. Si une procédure est engagée, votre dossier vous est communiqué.
privacy-notice-services = Des alertes comportant votre nom, votre classement et votre échiquier parviennent aux responsables via { $services }.
privacy-notice-service =
    { $kind ->
        [slack] Slack
        [discord] Discord
        [telegram] Telegram
        [ntfy] un serveur ntfy
        [alertmanager] un serveur Alertmanager
       *[webhook] un serveur choisi par l’organisateur
    }
privacy-notice-transfers = Transferts vers des pays hors de l’Union européenne : { $transfers }.
privacy-notice-retention =
    Les données sont conservées pendant { $months ->
        [one] { $months } mois
       *[other] { $months } mois
    } après le tournoi, et au-delà seulement tant qu’une affaire est en cours.
privacy-notice-rights = Vous pouvez demander une copie de vos données, y compris dans un format lisible par machine, ainsi que leur rectification, leur effacement ou la limitation de leur traitement. Vous pouvez vous opposer à leur utilisation, retirer tout consentement que vous avez donné, et introduire une réclamation auprès de votre autorité de protection des données.
privacy-notice-blank =
    { $part ->
        [controller] { "[" }l’organisateur ou la fédération, et ses coordonnées]
        [officer] { "[" }son nom et son adresse, s’il y en a un]
        [basis] { "[" }par exemple, l’intérêt légitime à une compétition équitable, selon l’article 6, paragraphe 1, point f) du RGPD]
       *[transfers] { "[" }aucun, ou les pays et la garantie prévue ; pensez au siège de la FIDE et à tout service de messagerie]
    }
privacy-notice-too-long = chaque rubrique de la notice peut avoir jusqu’à { $most } caractères

## Papers: what several share. From here to the figures, a message is HTML, and its arguments are escaped.

paper-page = Page { $page } sur { $pages }
paper-for-arbiters = Confidentiel : pour l’arbitre en chef et le responsable fair-play
paper-alert-change =
    { $kind ->
        [raised] déclenchée
        [escalated] relevée
        [lowered] abaissée
        [cleared] levée
       *[retracted] retirée après une correction
    }
paper-log-undone = (annulé)
paper-log-witness = témoin : { $witness }
paper-log-move = au coup { $move }
paper-log-seen = vu : { $time }
paper-agreement =
    { $agrees ->
        [true] concordant
        [false] non concordant
       *[none] inachevé
    }
paper-term-scored-moves = <dt>Les coups évalués</dt> <dd>sont les coups 9 à 60 où le joueur avait un vrai choix : la théorie des ouvertures, les répétitions, les coups forcés et les positions où un camp a un large avantage sont écartés. Aucun niveau n’est donné sur moins de { $moves } coups.</dd>
paper-term-rating = <dt>Le classement</dt> <dd>est celui auquel les parties ont été évaluées. Il diffère de celui de la liste quand un arbitre l’a corrigé, ou quand un classement antérieur à mars 2024 a été ramené à l’échelle actuelle. Un classement national qui tient lieu de classement FIDE est indiqué comme tel, et évalué avec une incertitude plus large.</dd>
paper-term-roi = <dt>Le ROI</dt> <dd>(indice brut d’écart) compare la concordance avec le moteur, et l’ampleur des erreurs, à ce qui est habituel pour le classement. 50 est habituel, et de 40 à 60 est ordinaire. Pour un niveau, le ROI ne compte que dans la mesure où les positions, les parties des autres et un classement en retard ne l’expliquent pas. Sur cette valeur, le jaune commence à { $amber }, l’orange à { $orange } et le rouge à { $red }.</dd>
paper-term-evidence = <dt>L’indication</dt> <dd>mesure, coup par coup, à quel point les coups correspondent mieux à un jeu avec l’aide d’un moteur ou d’un joueur bien plus fort qu’à un jeu sans aide, de toute force plausible pour ce classement et cet âge. 1 : 5 est cinq fois plus favorable au jeu sans aide. Ce ne sont pas les chances que le joueur ait été aidé. Le jaune commence à { $amber }, l’orange à { $orange } et le rouge à { $red }.</dd>
paper-term-level = <dt>Le niveau</dt> <dd>est le plus élevé de ceux que donnent le ROI, l’indication et le test des absences. Le ROI compte moins quand le classement peut fort bien être en retard, comme celui d’un jeune. Une fois atteint, le niveau se maintient jusqu’à ce que le chiffre soit nettement sous son seuil.</dd>
paper-term-ipr = <dt>L’IPR</dt> <dd>(performance intrinsèque) est le classement que suggèrent les seuls coups, compte tenu du manque de temps, avec son intervalle à 95 % entre parenthèses.</dd>
paper-scan-outcome =
    { $outcome ->
        [nothing_found] rien trouvé
        [device_found] un appareil a été trouvé
        [refused] le joueur a refusé
       *[not_playing] ne jouait pas
    }
paper-ground =
    { $ground ->
        [above_rating] Jeu supérieur au classement
        [engine_moves] Coups identiques à ceux d’un moteur
        [absences] Absences de l’échiquier
        [device] Un appareil
        [accomplice] Contact avec une autre personne
       *[other] Autre chose
    }
paper-signer =
    { $signer ->
        [officer] Responsable fair-play : nom
        [chief_arbiter] Arbitre en chef : nom
        [arbiter] Arbitre : nom
        [complainant] Plaignant : nom
        [player] Le joueur : nom
       *[committee] Pour la commission : nom
    }
paper-place-and-date = Lieu et date
paper-signature = Signature
paper-scans-drawn = Joueurs tirés pour un contrôle : { $drawn }. Effectués : { $done }. Refusés : { $refused }. Ne jouaient pas : { $not_playing }. Non effectués : { $missed }.
paper-scans-open = Encore à faire : { $open }.
paper-scans-further = Autres contrôles : { $further }. Appareils trouvés : { $devices_found }.

## Papers: the round report

paper-round-title =
    { $round ->
        [none] { $event } : rapport du tournoi
       *[other] { $event } : ronde { $round }
    }
paper-round-heading =
    { $round ->
        [none] { $event } : rapport du tournoi
       *[other] { $event } : rapport de la ronde { $round }
    }
paper-round-last-game = Dernière partie jouée le { $day }.
paper-round-covers =
    { $round ->
        [none]
            Les chiffres portent sur tout ce qui est terminé, soit { $games } { $games ->
                [one] partie
               *[other] parties
            }.
       *[other]
            Les chiffres portent sur tout ce qui est terminé jusqu’à la fin de la ronde { $round }, soit { $games } { $games ->
                [one] partie
               *[other] parties
            }.
    }
paper-scan-incidents = Contrôles refusés ou ayant trouvé un appareil
paper-round-incomplete = Ce rapport est incomplet.
paper-round-unfinished = Parties non terminées, qui ne sont pas comptées : { $games }.
paper-round-pending = Coups pas encore analysés : { $moves }.
paper-round-flagged =
    Sur { $players } { $players ->
        [one] joueur
       *[other] joueurs
    } ayant assez de coups pour une évaluation, { $flagged } { $flagged ->
        [one] est
       *[other] sont
    } au niveau jaune ou au-dessus.
paper-round-none-flagged =
    Sur { $players } { $players ->
        [one] joueur
       *[other] joueurs
    } ayant assez de coups pour une évaluation, aucun n’est au niveau jaune ou au-dessus.
paper-round-ever-flagged =
    { $expected ->
        [none]
            { $players } { $players ->
                [one] joueur a
               *[other] joueurs ont
            } atteint le jaune à un moment donné.
       *[other]
            { $players } { $players ->
                [one] joueur a
               *[other] joueurs ont
            } atteint le jaune à un moment donné ; si tout le monde est honnête, le seul hasard en donne { $expected } en moyenne.
    }
paper-round-nobody-judged =
    <b>Personne ne peut encore être évalué.</b> Il faut pour cela un classement et { $moves } { $moves ->
        [one] coup évalué
       *[other] coups évalués
    }. Cela ne veut pas dire que tout va bien.
paper-round-caution = Un niveau est une raison d’observer discrètement, jamais d’accuser ni de sanctionner.
paper-disclaimer = Un tri statistique n’est pas une preuve. Ces chiffres sont propres à fairwatch : ce ne sont ni ceux de la FIDE ni ceux du professeur Kenneth Regan, et ils n’ont aucune valeur officielle.
paper-round-to-watch =
    { $round ->
        [none] Joueurs en alerte ou observés
       *[other] Qui observer à la prochaine ronde
    }
paper-round-rated =
    { $rating ->
        [none] non classé
       *[other] classé { $rating }
    }
paper-round-watched = Un arbitre a mis ce joueur sur la liste d’observation.
paper-round-figures =
    ROI de { $roi } et indication de { $evidence }, sur { $moves } { $moves ->
        [one] coup évalué
       *[other] coups évalués
    }.
paper-round-flagged-by = Origine de l’alerte : { $signals }.
paper-unremarkable-rating = Ce ROI serait dans la plage ordinaire pour un joueur classé { $rating }.
paper-round-absences =
    Le jeu après les absences notées, soit { $moves } { $moves ->
        [one] coup
       *[other] coups
    }, diffère des autres coups de z = { $z }.
paper-round-opinion =
    { $is_first ->
        [true] Le second avis ({ $agreement }) donne un ROI de { $roi } ; ce sont encore les mêmes coups, et non une indication de plus.
       *[false] Un autre avis ({ $agreement }) donne un ROI de { $roi } ; ce sont encore les mêmes coups, et non une indication de plus.
    }
paper-round-nobody-to-watch = Personne n’est en alerte ni sur la liste d’observation.
paper-round-watched-without-games = Sur la liste d’observation, sans partie terminée dans un flux : { $names }.
paper-round-use-scan-list = Ne contrôler que les joueurs en alerte les désignerait publiquement. Utilisez la liste de contrôle de la ronde { $round } (<code>{ $file }</code>), qui les mêle à des joueurs tirés au sort et peut être remise au personnel.
paper-round-field = Les participants face à ce que donnerait le hasard
paper-round-other-thresholds = Les seuils ont été modifiés pour ce tournoi. Les nombres attendus ne valent que pour les seuils habituels.
paper-plot-field-caption = Les barres comptent les joueurs. La courbe est ce que donneraient autant de joueurs honnêtes.
paper-plot-strengths-caption = Sur la ligne, les coups d’un joueur correspondent à son classement. Les carrés sont les joueurs en alerte. Avec peu de coups, la dispersion est grande.
paper-round-matches = Matchs
paper-round-alerts = Les alertes, et la suite qui leur a été donnée
paper-round-alert = alerte { $id }
paper-round-see-last-alert = Ce qui a été fait figure sous la dernière alerte de ce joueur.
paper-round-no-action = Aucune action n’a été enregistrée.
paper-round-no-alert =
    { $round ->
        [none] Aucune alerte n’a été émise.
       *[other] Aucune alerte n’était ouverte pendant cette ronde.
    }
paper-round-other-actions = Autres corrections et observations
paper-round-scan-remarks = Contrôles avec une remarque
paper-round-routine-actions =
    Le journal contient aussi { $scans } { $scans ->
        [one] contrôle
       *[other] contrôles
    } et { $absences } { $absences ->
        [one] absence ordinaire
       *[other] absences ordinaires
    } d’autres joueurs.
paper-round-unseen = Joueurs dont les coups n’ont pas été vus
paper-round-overperformers = Ces joueurs ont trop peu de coups enregistrés pour être évalués, et des résultats très au-dessus de leur classement. À lui seul, ce fait est courant, et un gain par forfait peut figurer parmi les résultats. Envisagez de leur donner un échiquier retransmis, ou de saisir leurs feuilles de partie.
paper-round-no-overperformer = Parmi les résultats enregistrés, aucun joueur non vu n’a un score très au-dessus de son classement.
paper-round-results-from-list = Les résultats de ceux qui ne sont dans aucun flux ne sont connus que par une liste de joueurs TRF.
paper-round-in-no-feed = Inscrits qui ne sont dans aucun flux ({ $count }) :
paper-round-problems = Ce qui n’a pas pu être évalué
paper-round-unrated = Sans classement, il n’y a ni ROI ni alerte. Non classés ({ $count }) :
paper-round-no-problem =
    { $round ->
        [none] Toutes les parties ont été lues sans difficulté.
       *[other] Toutes les parties de cette ronde ont été lues sans difficulté.
    }
paper-round-ranking = Liste ordonnée
paper-round-ranking-order = Par niveau, puis par ROI. Il faut bien que quelqu’un soit premier : une place élevée ne signifie rien à elle seule.
paper-not-judged =
    { $why ->
        [unrated] non classé
        [awaits_analysis] analyse en attente
       *[too_few_moves] trop peu de coups
    }
paper-round-plays-like = joue comme un { $rating }
paper-round-was = était { level }
paper-round-terms = Comment lire les chiffres
paper-round-model = Modèle { $model }.
paper-round-engine =
    { $judge ->
        [fast] Moteur { $engine }, analyseur rapide.
        [thorough] Moteur { $engine }, analyseur approfondi.
       *[none] Moteur { $engine }.
    }

## Papers: scans

paper-scan-list-title = Contrôles de routine, ronde { $round }
paper-scan-list-advice = Une liste comme celle-ci est établie pour chaque ronde. Y figurer ne dit rien d’un joueur. Contrôlez tous ceux qui y figurent de la même façon, en privé, et jamais en zeitnot. Rayez ceux qui ne jouent pas.
paper-scan-same-gender = La personne qui inspecte un joueur doit être du même sexe que lui (Règles du jeu d’échecs, article 11.3.3).
paper-scan-without-remark =
    { $outcome ->
        [nothing_found] { ui-scan-outcome.nothing_found }
        [device_found] { ui-scan-outcome.device_found }
        [refused] { ui-scan-outcome.refused }
       *[not_playing] { ui-scan-outcome.not_playing }
    }
paper-scan-record-title = Relevé des contrôles
paper-scan-record-heading = { $event } : relevé des contrôles
paper-scan-record-incidents = Refus et appareils trouvés
paper-round = Ronde { $round }
paper-scan-record-not-done =
    { $is_open ->
        [true] encore à faire
       *[false] non effectué
    }
paper-scan-record-further = Contrôles hors listes
paper-scan-record-notes = Contrôles consignés sous forme de notes

## Papers: a game's sheet

paper-in-round = ronde { $round }
paper-on-board = échiquier { $board }
paper-sheet-marks = ► marque le premier coup après une absence notée, et † un coup testé comme suivant une absence. « s » donne les secondes de réflexion.
paper-sheet-engine =
    { $has_ended ->
        [true] { "*" } marque le choix du moteur, que les joueurs honnêtes trouvent souvent aussi. « % » indique combien de joueurs de cette force, sur 100, jouent le coup. Une partie est trop courte pour être évaluée à elle seule.
       *[false] L’avis du moteur n’est pas montré avant la fin de la partie.
    }
paper-sheet-absences = Absences
paper-sheet-no-absence = Aucune n’a été notée dans cette partie.
paper-sheet-absences-without-game = Ces absences des deux joueurs ont été notées sans partie, et concernent peut-être celle-ci :
paper-sheet-without-restricted = Cet exemplaire ne contient aucune note réservée. Celui d’un arbitre contient toutes les absences notées.
paper-sheet-with-restricted = Cette fiche contient une note réservée. Ne la remettez ni au joueur ni à ses représentants.

## Papers: complaints

paper-complaint-title =
    { $number ->
        [none] Plainte fair-play
       *[other] Plainte fair-play { $number }
    }
paper-complaint-complainant = Plaignant
paper-complaint-contact = Ses coordonnées
paper-complaint-player = Joueur concerné
paper-complaint-games = Parties et coups
paper-complaint-from-move = à partir du coup { $move }
paper-complaint-to-move = jusqu’au coup { $move }
paper-complaint-received = Reçue
paper-complaint-received-by = { $time }, par { $who }
paper-complaint-grounds = Motifs
paper-complaint-rules = Selon les règles de la FIDE, une plainte qui ne repose que sur un jeu supérieur au classement est manifestement infondée. Si la vôtre porte sur des coups identiques à ceux d’un moteur, il est utile d’indiquer le moteur, ses réglages et les coups concernés.
paper-complaint-fide-form = <b>Dans un tournoi homologué FIDE, remplissez aussi le formulaire FIDE de plainte en cours de tournoi</b> (« In-Tournament Complaint », annexe A du Règlement du fair-play). Cette fiche est le document propre au tournoi. La FIDE n’admet une plainte que sur son formulaire, et seulement d’une personne ayant un ID FIDE.
paper-complaint-own-fide-id = Son ID FIDE
paper-complaint-player-with-id =
    { $id ->
        [none] { $name }
       *[other] { $name } (ID FIDE { $id })
    }
paper-complaint-penalty = <b>Attention.</b> Pour une plainte manifestement infondée, la Commission du Fair-Play de la FIDE peut vous adresser un avertissement. Dans un cas grave ou répété, elle peut vous renvoyer devant la Commission d’éthique et de discipline (Règlement du fair-play, 5.2 et 5.3).
paper-findings-title = Conclusions sur la plainte { $number }
paper-for-commissions = Confidentiel : pour la Commission du Fair-Play et la Commission des arbitres de la FIDE
paper-findings-step =
    { $state ->
        [examined] Examinée le { $time }, par { $who }
        [unfounded] Déclarée infondée le { $time }, par { $who }
        [referred] Renvoyée à l’instance compétente le { $time }, par { $who }
        [answered] Réponse donnée le { $time }, par { $who }
        [forwarded] Transmise le { $time }, par { $who }
       *[received] Reçue le { $time }, par { $who }
    }
paper-findings-enclose = Ce rapport accompagne la plainte rédigée sur le formulaire de la FIDE, et tout dossier éventuel (Règlement du fair-play, 3.2.6).
paper-complaint-text = Ce qui a été vu, quand, et par qui
paper-complaint-good-faith = Je dépose cette plainte de bonne foi, et je la garderai confidentielle.
paper-answer-title = Réponse à la plainte { $number }
paper-for-complainant = Confidentiel : pour le plaignant
paper-answer-greeting = Bonjour { $name },
paper-answer-received = Votre plainte a été reçue le { $time }.
paper-answer-outcome =
    { $outcome ->
        [unfounded] Elle a été examinée, et aucun motif d’y donner suite n’a été trouvé.
        [referred] Elle a été examinée, et renvoyée à l’instance qui statue sur ces questions. Cela ne constitue une conclusion contre personne.
       *[none] Elle est en cours d’examen, et nous vous informerons lorsque celui-ci sera terminé.
    }
paper-answer-rating-alone = Elle ne reposait que sur un jeu supérieur à un classement, ce que les règles de la FIDE n’admettent pas comme motif.
paper-answer-may-complain-again = Si le tournoi est homologué FIDE, votre plainte est transmise malgré tout à la Commission du Fair-Play de la FIDE, et vous pouvez encore déposer auprès d’elle une plainte après tournoi (« Post-Tournament Complaint ») sur le même incident.
paper-answer-confidential = Les détails d’un examen sont confidentiels, pour protéger toutes les personnes concernées. Veuillez garder pour vous votre plainte et cette réponse.

## Papers: the closing

paper-closing-title = Rapport de clôture
paper-for-federation = Confidentiel : pour l’arbitre en chef et la fédération
paper-closing-heading = { $event } : rapport de clôture sur le fair-play
paper-closing-time = Le tournoi a été clôturé le { $time }.
paper-closing-officers = Responsables
paper-closing-outcome =
    { $outcome ->
        [unfounded] infondée
        [referred] renvoyée
       *[none] pas encore tranchée
    }
paper-closing-answered =
    { $state ->
        [answered] oui
       *[other] non
    }
paper-closing-forwarded =
    { $is_forwarded ->
        [true] oui
       *[false] non
    }
paper-closing-unfinished = Ce qui restait à faire à la clôture
paper-closing-out-of-date = <b>Ce rapport n’est plus à jour, et ne doit pas être signé.</b> Il y manque { $changes }. Clôturez de nouveau le tournoi dans Rapports.
closing-rounds-missing =
    { $section ->
        [none] Rondes jouées : { $played } sur { $rounds }.
       *[other] Rondes jouées dans la section { $section } : { $played } sur { $rounds }.
    }
closing-incidents =
    { $count ->
        [one] Pour { $count } contrôle refusé ou appareil trouvé, aucune note ne dit ce qui a été fait.
       *[other] Pour { $count } contrôles refusés ou appareils trouvés, aucune note ne dit ce qui a été fait.
    }
closing-not-answered =
    { $count ->
        [one] La plainte { $numbers } est sans réponse.
       *[other] Les plaintes { $numbers } sont sans réponse.
    }
closing-not-forwarded =
    { $count ->
        [one] La plainte { $numbers } n’a pas été transmise
       *[other] Les plaintes { $numbers } n’ont pas été transmises
    } à la Commission du Fair-Play de la FIDE, qui reçoit toutes les plaintes d’un tournoi homologué FIDE.
closing-later-entries =
    { $count ->
        [one] { $count } entrée ultérieure du journal
       *[other] { $count } entrées ultérieures du journal
    }
closing-later-games =
    { $count ->
        [one] des coups ultérieurs dans { $count } partie
       *[other] des coups ultérieurs dans { $count } parties
    }
closing-later-alerts =
    { $count ->
        [one] un changement ultérieur de { $count } alerte
       *[other] des changements ultérieurs de { $count } alertes
    }
closing-later-cases =
    { $count ->
        [one] { $count } dossier ultérieur
       *[other] { $count } dossiers ultérieurs
    }
paper-closing-case = Le dossier { $number } concerne { $name }, et porte le sceau { $seal }.
paper-closing-screening = Tri statistique
paper-closing-flagged =
    { $expected ->
        [none] Joueurs ayant atteint le jaune à un moment donné : { $players }.
       *[other] Joueurs ayant atteint le jaune à un moment donné : { $players }. Si tout le monde est honnête, le seul hasard en donne { $expected } en moyenne.
    }
paper-closing-player =
    { $level ->
        [none] { $name } a atteint le niveau { $peak }, et a fini sans alerte.
       *[other] { $name } a atteint le niveau { $peak }, et a fini au niveau { level }.
    }
paper-closing-remarks = Remarques
paper-closing-seal = L’archive de ce tournoi porte le sceau { $seal }, qui est le SHA-256 de son fichier.
paper-organiser-title = Fair-play : { $event }
paper-for-organiser = Pour l’organisateur. Ce document ne nomme personne.
paper-closing-measures = Mesures
paper-closing-screened =
    { $games } { $games ->
        [one] partie
       *[other] parties
    } en { $rounds } { $rounds ->
        [one] ronde
       *[other] rondes
    } { $games ->
        [one] a été examinée
       *[other] ont été examinées
    }, avec des coups de { $seen } sur { $players } { $players ->
        [one] joueur
       *[other] joueurs
    }.
paper-closing-pending =
    L’analyse de { $positions } { $positions ->
        [one] position
       *[other] positions
    } n’était pas terminée.
paper-closing-measure =
    { $measure ->
        [broadcast_delay] La retransmission était différée.
        [entrance_scans] Les joueurs étaient contrôlés à l’entrée.
        [devices_locked_away] Les appareils étaient mis sous clé.
        [spectators_apart] Les spectateurs étaient tenus à l’écart des joueurs.
        [rest_areas_watched] Les zones de repos étaient surveillées.
       *[signal_detectors] Des détecteurs de signaux étaient utilisés.
    }
paper-closing-scans = Contrôles
paper-closing-complaints = Plaintes et affaires
paper-closing-complaint-counts = Plaintes reçues : { $received }. Infondées : { $unfounded }. Renvoyées à l’instance compétente : { $referred }. Pas encore tranchées : { $undecided }. Dossiers établis : { $cases }. Ni un renvoi ni un dossier ne constituent une conclusion contre quiconque.

## Papers: the case file

paper-case-allegation = 1. L’allégation
paper-case-no-allegation = Aucune allégation n’a été saisie avec ce dossier.
paper-case-some-disputed = Certaines parties sont contestées, et sont marquées dans la liste des parties.
paper-case-disputed-rounds =
    { $count ->
        [one] Le jeu de la ronde { $rounds } est contesté.
       *[other] Le jeu des rondes { $rounds } est contesté.
    }
paper-verdict-no-games = <b>Aucune partie de ce joueur n’est enregistrée : les coups ne montrent donc rien, ni dans un sens ni dans l’autre.</b> Ce dossier repose sur ce qui a été vu dans la salle.
paper-case-state-allegation = Le responsable peut l’énoncer ici :
paper-case-hall = 2. Ce qui a été vu dans la salle
paper-case-not-live = Ces parties ont été examinées après coup : ce dossier ne contient donc rien de la salle.
paper-case-nothing-seen = Aucun contrôle, aucune absence ni aucune autre observation n’est enregistré pour ce joueur.
paper-case-scan = Un contrôle à la ronde { $round } : { $outcome }.
paper-case-recorded-by =
    { $has_witness ->
        [true] Enregistré par { $who }, avec pour témoin { $witness }.
       *[false] Enregistré par { $who }.
    }
paper-case-clear-scans =
    Rien n’a été trouvé lors de { $scans } { $scans ->
        [one] contrôle
       *[other] contrôles
    }.
paper-case-no-scan = Aucun contrôle de ce joueur n’est enregistré.
paper-case-absences-noted =
    Les arbitres ont noté { $absences } { $absences ->
        [one] absence
       *[other] absences
    } de l’échiquier. Les joueurs honnêtes quittent eux aussi l’échiquier.
paper-case-note = { $who } a noté : « { $note } »
paper-case-see-record = Le relevé complet, avec les heures et les coups, figure plus loin.
paper-case-moves-show = 3. Ce que les coups montrent, et ce qu’ils ne montrent pas
paper-verdict-not-judged =
    <b>Ces parties ne peuvent pas être évaluées : les coups ne montrent donc rien, ni dans un sens ni dans l’autre.</b> Elles ne comptent que { $moves } { $moves ->
        [one] coup évalué joué
       *[other] coups évalués joués
    } avec un classement.
paper-verdict-no-sign =
    { $has_flagged_event ->
        [true] Pris ensemble, les coups ne donnent aucun signe d’aide extérieure.
       *[false] Les coups ne donnent aucun signe d’aide extérieure.
    }
paper-verdict-ordinary =
    Sur { $games } { $games ->
        [one] partie
       *[other] parties
    }, le jeu reste dans les limites de ce que font les joueurs honnêtes classés { $rating }.
paper-verdict-no-sign-limit = Les coups ne montrent pas qu’il n’y a eu aucune aide : une aide limitée à quelques coups se voit rarement.
paper-verdict-season =
    { $has_lapsed ->
        [true]
            Sur { $events } { $events ->
                [one] tournoi
               *[other] tournois
            }, les coups ont été pendant un temps assez inhabituels pour appeler une enquête. Ils ne prouvent pas qu’il y ait eu une aide.
       *[false]
            Sur { $events } { $events ->
                [one] tournoi
               *[other] tournois
            }, les coups sont assez inhabituels pour appeler une enquête. Ils ne prouvent pas qu’il y ait eu une aide.
    }
paper-verdict-season-choices = Les choix ressemblent à ceux d’un moteur d’échecs plus que la force et le style d’un joueur honnête ne l’expliquent facilement.
paper-verdict-season-rate = Parmi les joueurs honnêtes ayant ce classement, cette cadence et autant de coups, { $share }, ou moins, se démarque ainsi à un moment donné.
paper-verdict-season-limit = L’aide est rare elle aussi : beaucoup de ceux qui se démarquent sont donc honnêtes, et les coups seuls ne peuvent pas dire si ce joueur l’est. Ils ne montrent pas qu’il y ait eu recours à un appareil ou à un complice, et aucune décision ne devrait reposer sur eux seuls.
paper-verdict-unusual =
    { $verdict ->
        [inquiry] Les coups sont très inhabituels, et appellent une enquête. Ils ne prouvent pas qu’il y ait eu une aide.
       *[weak_grounds] Les coups sont inhabituels, mais ne sont à eux seuls qu’un faible motif de soupçonner une aide.
    }
paper-verdict-absences =
    Sur { $games } { $games ->
        [one] partie
       *[other] parties
    }, les coups joués après des absences sont plus proches de ceux d’un moteur d’échecs que ne le sont les autres coups du joueur.
paper-verdict-play =
    { $has_lapsed ->
        [true]
            Sur { $games } { $games ->
                [one] partie
               *[other] parties
            }, le jeu a été pendant un temps plus proche de celui d’un moteur d’échecs qu’il n’est habituel pour un classement de { $rating }. Les parties suivantes l’ont ramené à l’ordinaire.
       *[false]
            Sur { $games } { $games ->
                [one] partie
               *[other] parties
            }, le jeu est plus proche de celui d’un moteur d’échecs qu’il n’est habituel pour un classement de { $rating }.
    }
paper-verdict-crowd = Imaginez { $players } joueurs ayant autant de parties, et supposez que { $helped } d’entre eux soient aidés, ce qui n’est qu’une estimation.
paper-verdict-crowd-flagged =
    { $verdict ->
        [inquiry] Environ <b>{ $helped } joueurs aidés</b> se démarqueraient autant, de même que jusqu’à <b>{ $honest } joueurs honnêtes</b>. Les coups seuls ne peuvent pas dire dans quel groupe se trouve ce joueur.
       *[weak_grounds] Environ <b>{ $helped } joueurs aidés</b> se démarqueraient autant, de même qu’environ <b>{ $honest } joueurs honnêtes</b>. Presque tous ceux qui se démarquent ainsi sont donc honnêtes.
    }
paper-verdict-no-odds = Aucun taux d’erreur n’a été mesuré pour ce classement, cette cadence et ce nombre de coups avec ces réglages : aucune probabilité ne peut donc être donnée.
paper-rates-rest-on = Les taux viennent de tournois simulés à partir des parties de { $players } joueurs réels d’un classement voisin, à cette cadence.
paper-verdict-unusual-limit = Avec un classement très dépassé, ou une préparation poussée, un joueur honnête se démarquerait plus souvent que cela. Les coups ne montrent pas qu’il y ait eu recours à un appareil ou à un complice, et aucune décision ne devrait reposer sur eux seuls.
paper-verdict-events = Chaque tournoi étant évalué seul, { $events }. Sur de nombreux tournois, cela arrive aussi à des joueurs honnêtes.
paper-case-title = Dossier { $number }
paper-for-committee = Confidentiel : pour la commission, le joueur et ses représentants
paper-case-heading = Dossier { $number } : { $name }
paper-case-events =
    { $round ->
        [none] { $events }.
       *[other] { $events }, jusqu’à la ronde { $round }.
    }
paper-case-fide-id = ID FIDE { $id }.
paper-case-made = Établi et figé le { $time }.
paper-case-incomplete =
    <b>Ce dossier est incomplet.</b> Il repose sur { $moves } { $moves ->
        [one] coup
       *[other] coups
    }. { $waiting } { $waiting ->
        [one] autre coup du joueur n’est pas encore analysé, et pourrait
       *[other] autres coups du joueur ne sont pas encore analysés, et pourraient
    } changer le résultat.
paper-case-figures = Les chiffres derrière la première page
paper-case-level =
    { $level ->
        [none] Prises ensemble, ces parties ne déclenchent aucune alerte.
       *[other] Ces parties atteignent le niveau { $badge }, sur l’échelle aucun, jaune, orange, rouge.
    }
paper-case-season-level = Chaque tournoi a été évalué seul. Le niveau repose sur l’indication tirée de leur ensemble, qui est de { $evidence }. Sur plusieurs tournois, le jaune commence à { $amber }, l’orange à { $orange } et le rouge à { $red }.
paper-method-season = Le niveau de ce dossier repose uniquement sur l’indication tirée de l’ensemble des tournois, où le jaune commence à { $amber }, l’orange à { $orange } et le rouge à { $red }. Les seuils ci-dessous sont ceux d’un seul tournoi, et valent pour le niveau que chaque tournoi a atteint à lui seul.
paper-case-rests-on = Base du niveau : { $signals }.
paper-case-peak = À un moment antérieur, elles ont atteint le niveau { level }.
paper-case-roi =
    Sur { $moves } { $moves ->
        [one] coup évalué
       *[other] coups évalués
    } en { $games } { $games ->
        [one] partie
       *[other] parties
    }, le ROI est de { $roi }, sachant que 50 est habituel pour un classement de { $rating } et que 40 à 60 est ordinaire. Les termes sont expliqués en annexe.
paper-odds-three-figures = Trois chiffres figurent dans ce dossier. Ils répondent à trois questions différentes, et seule la dernière porte sur l’honnêteté.
paper-odds-evidence = À quel point les coups penchent-ils vers une aide, si notre modèle du jeu honnête est exact ? Aucun modèle ne l’est : ce chiffre ne sert donc qu’à fixer le niveau, et n’est pas utilisé comme une probabilité.
paper-odds-false-alarms =
    Combien de joueurs honnêtes atteignent le niveau { level } en l’espace de { $moves } { $moves ->
        [one] coup
       *[other] coups
    } ? Ce n’est <i>pas</i> la probabilité que ce joueur soit honnête.
paper-odds-honest = Parmi tous ceux qui atteignent le niveau { level }, combien sont honnêtes ? L’aide est rare, si bien que même de rares fausses alertes en forment une grande part.
paper-odds-base-rate = La dernière réponse dépend de la fréquence de l’aide, que personne ne connaît exactement :
paper-odds-limits = Aucun décompte de joueurs réels ne pourrait confirmer les plus rares. Ils supposent que le classement est à peu près juste, et ne tiennent compte de rien de ce qui a été vu dans la salle.
paper-case-absences = Les coups après les absences
paper-case-absences-compared =
    Les arbitres ont noté des absences de l’échiquier avant qu’aucun chiffre sur les coups suivants ne puisse être vu. Les trois coups suivant chacune ont été comparés aux autres coups du joueur : { $moves } { $moves ->
        [one] coup évalué
       *[other] coups évalués
    } contre { $others }.
paper-case-absences-too-few = C’est trop peu pour comparer.
paper-case-absences-z = La différence est de z = { $z } ; au-dessus de zéro, le jeu ressemble davantage à celui d’un moteur après une absence, et de −2 à 2 est ordinaire.
paper-case-absences-amber =
    { $share ->
        [none] Le jaune commence à { $amber }.
       *[other] Le jaune commence à { $amber } ; parmi les joueurs honnêtes, { $share } l’atteindrait (simulation fondée sur { $real } joueurs réels).
    }
paper-case-other-ratings = Si le classement est inexact
paper-case-other-ratings-method = Le jeu est mesuré par rapport au classement. Ici, les mêmes coups sont évalués comme si le joueur était plus faible ou plus fort que son classement.
paper-case-as-rated = son classement
paper-case-other-ages = Si l’âge est inexact
paper-case-other-ages-method = Le classement d’un jeune joueur est souvent en retard, et fairwatch en tient compte. Ici, les mêmes coups sont évalués comme si le joueur avait eu un autre âge.
paper-column-age = Âge
paper-case-age =
    { $age ->
        [none] inconnu
       *[other] { $age }
    }
paper-case-own-model = Ces chiffres reposent sur un modèle qui n’est pas intégré à cette version de fairwatch. Ces chiffres et leurs taux d’erreur ne valent que ce que vaut la parole de celui qui l’a fait.
paper-assumed = Ce qui a été supposé
paper-assumed-age =
    { $is_one ->
        [true] Le joueur a été évalué comme ayant { $least } ans, d’après l’année de naissance fournie.
       *[false] Le joueur a été évalué comme ayant de { $least } à { $most } ans, d’après l’année de naissance fournie.
    }
paper-assumed-no-age =
    { $is_all ->
        [true] Aucune année de naissance n’était connue : le joueur a donc été supposé jeune ou adulte, avec des probabilités qui dépendent du classement.
       *[false] L’âge n’était pas connu pour { $games } des parties. Dans ce cas, le joueur a été supposé jeune ou adulte, avec des probabilités qui dépendent du classement.
    }
paper-assumed-pace =
    { $games ->
        [one] { $games } partie a été évaluée
       *[other] { $games } parties ont été évaluées
    } en cadence { $speed ->
        [blitz] blitz
        [rapid] rapide
       *[classical] classique
    }, avec { $minutes } minutes pour 60 coups.
paper-assumed-no-pace =
    { $games ->
        [one] Pour { $games } partie, la cadence n’était pas connue : elle a donc été évaluée
       *[other] Pour { $games } parties, la cadence n’était pas connue : elles ont donc été évaluées
    } en cadence classique, avec amplement de temps.
paper-assumed-whole-event =
    { $round ->
        [none] Personne n’a choisi les parties : ce sont toutes celles que le tournoi a enregistrées pour ce joueur.
       *[other] Les parties sont toutes celles que le tournoi a enregistrées pour ce joueur jusqu’à la ronde { $round }. L’auteur de ce dossier a choisi cette ronde.
    }
paper-assumed-archive = Les parties sont toutes celles que l’archive de la fédération contient pour ce joueur. Celles qui n’y ont jamais été ajoutées manquent.
paper-assumed-no-field = Les chiffres ne sont pas corrigés selon la qualité du jeu des autres joueurs. Avec leurs parties, le niveau pourrait être différent.
paper-assumed-chosen =
    { $said ->
        [none] L’auteur de ce dossier a fourni les parties, et n’a pas dit comment elles ont été choisies.
       *[other] L’auteur de ce dossier a fourni les parties, et dit de leur choix : « { $said } »
    }
paper-assumed-chosen-limit = Les taux de ce dossier ne valent que si les parties n’ont pas été choisies pour leur qualité de jeu. Les meilleures parties d’un joueur honnête se démarquent bien plus souvent.
paper-assumed-rounds =
    { $count ->
        [0] { $event } : chaque ronde jusqu’à la ronde { $last } a une partie ici.
        [one] { $event } : sur les { $last } rondes enregistrées, la ronde { $missing } n’a pas de partie ici.
       *[other] { $event } : sur les { $last } rondes enregistrées, les rondes { $missing } n’ont pas de partie ici.
    }
paper-assumed-round-range = { $from } à { $to }
paper-assumed-no-rounds = { $event } : les rondes ne sont pas numérotées, et ce dossier ne permet donc à personne de savoir s’il manque des parties.
paper-assumed-model =
    { $is_built_in ->
        [true] Le modèle, { $model }, est intégré à fairwatch.
       *[false] Le modèle, { $model }, n’est pas intégré à cette version de fairwatch.
    }
paper-assumed-no-known-cheat = Aucune partie d’un tricheur avéré n’a été testée. La fréquence à laquelle une aide est détectée a été mesurée avec des coups de moteurs insérés dans des parties réelles.
paper-test = Le test complet
paper-test-method = Pour chaque position, le modèle prévoit comment choisirait un joueur de ce classement, avec ce temps restant. z est l’écart à cette prévision, en écarts-types ; au-dessus de zéro, le jeu est meilleur que prévu, et de −2 à 2 est ordinaire.
paper-test-t1 = Le premier choix du moteur (T1)
paper-test-ev = Un coup de même valeur (EV)
paper-test-asd = Perte moyenne normalisée par coup (ASD) ; moins, c’est mieux
paper-test-combined = Les trois combinés
paper-test-weighted = Combinés, les positions difficiles comptant davantage
paper-test-fit =
    { $is_exact ->
        [true] Après ajustement, sensibilité s = { NUMBER($s, maximumFractionDigits: 4) } et régularité c = { $c }, soit une force de { $strength } sur les positions de référence.
       *[false] Après ajustement, sensibilité s = { NUMBER($s, maximumFractionDigits: 4) } et régularité c = { $c } (au plus près, sans ajustement exact), soit une force de { $strength } sur les positions de référence.
    }
paper-test-ipr = Sans tenir compte de la pendule, l’IPR est de { $ipr }.
paper-test-results =
    Le score a été de { $score } en { $games } { $games ->
        [one] partie
       *[other] parties
    } contre des adversaires classés, là où le classement fait attendre { $expected } : une performance de { $performance }.
paper-plot-course-caption = Le ROI sur tous les coups joués jusque-là. La bande grise est la plage ordinaire, et des traits verticaux séparent les parties. L’indication coup par coup, qui n’est pas représentée, peut aussi donner un niveau.
paper-case-opinion = Second avis : { $agreement }
paper-case-opinion-model =
    { $is_first ->
        [true] Premier : { $model }
       *[false] Second : { $model }
    }
paper-case-opinion-limit = Une seconde analyse, plus profonde ou faite par un autre moteur, a porté sur les mêmes coups. Elle vérifie la première, et n’est jamais une indication indépendante. Elle est donnée telle que le moniteur l’a rapportée ; la vérification de ce dossier ne la recalcule pas.
paper-case-periods = Les parties contestées à côté des autres
paper-case-period =
    { $period ->
        [earlier_play] Jeu antérieur
        [disputed] Contestées
       *[later_or_undated] Ultérieures ou sans date
    }
paper-case-periods-limit = Une période choisie parce qu’elle paraissait inhabituelle le paraîtra ici aussi. Les probabilités ci-dessus valent pour toutes les parties prises ensemble.
paper-case-by-event = Tournoi par tournoi
paper-case-combined = Ensemble
paper-favour = Ce qui plaide en faveur du joueur
paper-favour-ordinary-roi = Le ROI est de { $roi }, ce qui n’est pas au-dessus de la plage ordinaire.
paper-favour-human-pattern = Le profil des coups correspond mieux à un jeu sans aide qu’à un jeu avec aide ({ $evidence }).
paper-favour-ordinary-z = Le test complet, qui tient compte de la facilité des positions, donne z = { $z }, ce qui n’est pas au-dessus de la plage ordinaire.
paper-favour-within-margin = L’intervalle de l’IPR descend jusqu’à { $ipr_low } : les coups ne montrent donc pas une force supérieure au classement.
paper-favour-higher-rating = Si le joueur est plus fort de { $offset } points que son classement, ces parties ne déclenchent aucune alerte.
paper-favour-junior = Le joueur a environ { $age } ans, et les jeunes joueurs sont souvent bien plus forts que leur classement.
paper-favour-national-rating = Le joueur n’a pas de classement FIDE, et a été évalué d’après un classement national{ $scale ->
        [national] {""}
       *[other] {" "}({ ui-rating-scale })
    }. Les chiffres admettent une incertitude supplémentaire de { $doubt } points de classement, ce qui est une hypothèse. Les taux d’erreur ont été mesurés sur des joueurs classés FIDE.
paper-favour-few-moves =
    Il n’y a que { $moves ->
        [one] { $moves } coup évalué
       *[other] { $moves } coups évalués
    }, et les courtes périodes de bonne forme sont courantes.
paper-favour-one-game = Sans la meilleure partie (numéro { $game }), les parties ne déclenchent aucune alerte et le ROI est de { $roi }.
paper-favour-ordinary-games =
    Dans { $games } sur { $of } { $of ->
        [one] partie
       *[other] parties
    }, le jeu n’a pas été meilleur qu’il n’est habituel pour le classement.
paper-favour-mistakes =
    Le joueur a joué { $moves } { $moves ->
        [one] coup
       *[other] coups
    } perdant la valeur d’un pion ou plus ; le pire a été { $worst }, dans la partie { $game }.
paper-favour-human-timing = Le joueur a réfléchi plus longtemps là où il y avait plus de coups plausibles, comme le font les joueurs sans aide (corrélation de { $correlation }).
paper-favour-second-opinion = Le second avis ne déclenche aucune alerte.
paper-favour-unseen = Les statistiques ne peuvent voir ni une préparation au-delà de la théorie connue, ni de vrais progrès, ni un adversaire qui a rendu la partie facile. Chacun de ces facteurs fait monter les chiffres honnêtement.
paper-games = Toutes les parties prises en compte
paper-games-against =
    { $color ->
        [white] Blancs contre { $opponent }
       *[black] Noirs contre { $opponent }
    }
paper-games-disputed = contestée
paper-games-outcome =
    { $outcome ->
        [won] gain
        [lost] perte
        [drew] nulle
       *[none] –
    }
paper-games-listed = liste : { $rating }
paper-games-omitted =
    { $why ->
        [it_is_outside_the_rounds_asked_for] Toute la partie : elle est hors des rondes demandées.
        [no_moves_are_on_record] Toute la partie : aucun coup n’est enregistré.
        [it_has_not_ended] Toute la partie : elle n’est pas terminée.
       *[it_cannot_be_scored] Toute la partie : elle ne peut pas être évaluée.
    }
paper-left-out =
    { $why ->
        [game_not_scored] partie non évaluée
        [before_move_9] avant le coup 9
        [after_move_60] après le coup 60
        [opening_theory] théorie
        [repetition] répétition
        [only_legal_move] seul coup légal
        [one_side_far_ahead] large avantage d’un camp
        [analysis_does_not_fit_the_position] l’analyse ne correspond pas à la position
        [analysis_missing] analyse manquante
        [excluded_by_an_arbiter] exclusion par un arbitre
       *[other] { $why }
    }
paper-games-limit = Une partie est trop courte pour être évaluée à elle seule. Chaque coup, avec ses chiffres ou la raison pour laquelle il ne compte pas, figure dans <code>games.pgn</code> et <code>moves.csv</code>.
paper-moves = Les coups qui pèsent le plus, dans un sens ou dans l’autre
paper-moves-same = le même
paper-moves-limit = Tout joueur a des coups aux deux extrémités d’une telle liste. Aucun coup isolé ne montre quoi que ce soit.
paper-moves-after-absence = † marque un coup joué après une absence notée.
paper-case-alerts = Les alertes telles qu’elles ont été émises
paper-case-alert = Alerte { $id }
paper-case-no-alert =
    { $was_live ->
        [true] Aucune alerte n’a été émise pour ce joueur.
       *[false] Ces parties ont été examinées après coup : il n’y a donc pas eu d’alerte en direct.
    }
paper-case-alerts-limit = Ce sont les chiffres tels qu’ils étaient alors. Les coups ultérieurs et les corrections les modifient.
paper-case-log = Corrections et observations des arbitres
paper-case-no-log = Aucune n’a été enregistrée pour ce joueur.
paper-method = Annexe A : la méthode
paper-method-engine = Moteur
paper-method-engine-used = { $engine }, sur un seul fil d’exécution, sa table de hachage étant vidée à chaque position
paper-method-depth = Profondeur et variantes
paper-method-depth-used =
    { $judge ->
        [thorough] Tous les coups légaux à la profondeur 6, les six meilleurs à la profondeur 8, et une variante à la profondeur 13 ; puis une variante à la profondeur 18, qui donne le choix du moteur
       *[fast] Tous les coups légaux à la profondeur 6, les six meilleurs à la profondeur 8, et une variante à la profondeur 13, qui donne le choix du moteur
    }
paper-method-hash = Table de hachage
paper-method-hash-used =
    { $judge ->
        [thorough] { $standard } Mo, et { $deep } Mo pour la profondeur 18
       *[fast] { $standard } Mo
    }
paper-method-moves = Coups comptés
paper-method-moves-used =
    { $moves }, parmi les coups 9 à 60 de { $games } { $games ->
        [one] partie
       *[other] parties
    }
paper-method-program = Programme et modèle
paper-method-program-used = fairwatch { $version }, { $model }
paper-method-not-regan = <b>Le z de ce dossier n’est pas celui du professeur Regan.</b> La FIDE n’approuve que sa méthode, dont les seuils pour z, comme 2,5 et 5,0, ne s’appliquent à aucun chiffre donné ici.
paper-case-checking = Vérifier ce dossier
paper-case-how-to-check = Ce répertoire contient les parties, l’analyse du moteur et le modèle. Quiconque a fairwatch peut lancer <code>fairwatch verify FOLDER</code>, qui n’a besoin ni de moteur ni de rien d’autre. La commande vérifie qu’aucun fichier n’a été modifié, recalcule les chiffres, et affiche le sceau du répertoire, à comparer avec celui qui a été noté à l’établissement du dossier. Il ne contient les chiffres d’aucun autre joueur.
paper-case-exhibits = Annexe B : pièces jointes
paper-case-statement = Annexe C : la déclaration du joueur
paper-case-decision = Annexe D : la décision, et ses motifs

## Papers: the headings of columns

paper-column-time = Heure
paper-column-round = Ronde
paper-column-change = Évolution
paper-column-level = Niveau
paper-column-resting-on = Base
paper-column-moves = Coups
paper-column-roi = ROI
paper-column-evidence = Indication
paper-column-entry = Entrée
paper-column-who = Qui
paper-column-done = Ce qui a été fait
paper-column-reason = Motif ou note
paper-column-player = Joueur
paper-column-outcome = Issue
paper-column-by = Par
paper-column-witness = Témoin
paper-column-remark = Remarque
paper-column-why = Pourquoi
paper-column-level-or-above = Ce niveau ou plus
paper-column-players-now = Joueurs à ce jour
paper-column-at-any-time = À un moment donné
paper-column-expected-honest = Attendus à un moment donné si tous sont honnêtes
paper-column-teams = Équipes, avec leurs points dans les parties retransmises
paper-column-boards = Échiquiers
paper-column-flagged = En alerte
paper-column-rating = Elo
paper-column-games = Parties
paper-column-points = Points
paper-column-expected = Attendu
paper-column-performance = Performance
paper-column-game = Partie
paper-column-problem = Ce qui ne va pas
paper-column-scored-moves = Coups évalués
paper-column-round-roi = ROI de la ronde
paper-column-ipr = IPR
paper-column-section = Section
paper-column-board = Échiquier
paper-column-checked-by = Contrôlé par, remarques
paper-column-white = Blancs
paper-column-s = s
paper-column-black = Noirs
paper-column-complaint = Plainte
paper-column-answered = Réponse donnée
paper-column-question = Question
paper-column-answer = Réponse
paper-column-share-helped = Si la part des joueurs aidés est
paper-column-share-honest = la part des honnêtes parmi ceux au niveau { level } ou plus est
paper-column-z = z
paper-column-measure = Mesure
paper-column-played = Joué
paper-column-projected = Prévu
paper-column-model = Modèle
paper-column-first-choice = Premier choix
paper-column-highest-level = Plus haut niveau
paper-column-result = Résultat
paper-column-moves-played = Coups joués
paper-column-scored = Évalués
paper-column-left-out = Coups écartés (combien)
paper-column-move = Coup
paper-column-engines-choice = Choix du moteur
paper-column-loss = Perte en pions
paper-column-chance = Probabilité qu’un joueur de ce classement le joue
paper-column-others-play = Ce que jouent les autres
paper-column-seconds = Secondes de réflexion

## Papers: figures

paper-fixed-0 = { NUMBER($value, maximumFractionDigits: 0) }
paper-fixed-1 = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
paper-fixed-2 = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
paper-fixed-3 = { NUMBER($value, minimumFractionDigits: 3, maximumFractionDigits: 3) }
paper-roughly = { NUMBER($value, useGrouping: "true") }
paper-percent = { $percent } %
paper-percent-under = moins de { $percent } %
paper-percent-over = plus de { $percent } %
paper-one-in = environ 1 sur { NUMBER($count, useGrouping: "true") }
paper-one-in-a-million = moins de 1 sur un million
paper-in-a-hundred = environ { $count } sur 100
paper-under = moins de { $value }
paper-not-measured = non mesuré
paper-local-time = { DATE($at) } { TIME($at) } { $zone }
paper-refusal-title = Cette page ne peut pas être affichée
paper-refusal-cause = Le moniteur répond : { $cause }.
paper-refusal-back = Retour au tableau de bord
paper-column-forwarded = Transmise
paper-day = { DATE($day) }

## Papers: plots

paper-plot-field = Le ROI des joueurs comparé à la courbe normale
paper-plot-players = Joueurs
paper-plot-strengths = L’IPR en fonction du classement
paper-plot-ipr = IPR, compte tenu de la pendule
paper-plot-course = Le ROI après chaque coup évalué
paper-plot-roi-so-far = ROI jusque-là

## Papers: what the program chooses to say. This is plain text, without markup.

paper-column-period = Période
paper-column-event = Tournoi
paper-verdict-event = { $name } a atteint le niveau { level }
paper-field-correction =
    { $is_above ->
        [true] Les autres participants ont joué au-dessus du modèle : le ROI a donc été abaissé de { paper-fixed-1 }, et le z combiné avec lui.
       *[false] Les autres participants ont joué au-dessous du modèle : le ROI a donc été relevé de { paper-fixed-1 }, et le z combiné avec lui.
    }
paper-change =
    { $is_above ->
        [true] Les coups contestés suggèrent une force supérieure de { $points } ± { $margin } points à celle des coups antérieurs.
       *[false] Les coups contestés suggèrent une force inférieure de { $points } ± { $margin } points à celle des coups antérieurs.
    }
paper-change-stronger = C’est plus que la marge ; de vrais progrès se verraient de la même façon.
paper-change-within-margin = Cela reste dans la marge, et ne montre donc aucun changement.
paper-change-weaker = Le jeu contesté est le plus faible des deux.
paper-change-unknown = Il n’y a pas de coups évalués à la fois dans la période contestée et avant elle : les deux ne peuvent donc pas être comparées.
paper-move-not-scored = Non évalué : { paper-left-out }.
paper-move-engines-choice = Le choix du moteur.
paper-move-loss = Le moteur préfère { $best } ; perte de { paper-fixed-2 }.
paper-move-chance =
    { $is_positive ->
        [true] Probabilité à ce classement : { $percent } % ; log10 de l’indication : +{ paper-fixed-2 }.
       *[false] Probabilité à ce classement : { $percent } % ; log10 de l’indication : { paper-fixed-2 }.
    }
paper-game-against =
    { $round ->
        [none] Contre { $opponent }
       *[other] Ronde { $round }, contre { $opponent }
    }
paper-game-gone = Une partie qui n’existe plus
paper-player-gone = Un joueur qui n’est plus inscrit
paper-gap-unfinished = elle n’est pas terminée, et n’est donc pas comptée
paper-gap-pending = coups pas encore analysés : { $moves }
paper-gap-excluded = coups exclus par un arbitre : { $moves }
paper-archive-note =
    L’archive confidentielle d’un tournoi clôturé. Son sceau est le SHA-256 de ce fichier ZIP,
    et figure dans le rapport de clôture signé. Pour l’ouvrir, lancez fairwatch avec un nouveau répertoire de données,
    et choisissez ce fichier dans Réglages. Elle ne contient ni jeton, ni clé, ni lien.

## Papers: the list of documents

paper-document-event = Tout le tournoi
paper-document-closing = Rapport de clôture, à signer
paper-document-organiser = Pour l’organisateur, sans noms
paper-document-archive = Archive scellée
paper-document-format =
    { $extension ->
        [csv] CSV
        [pgn] PGN
        [json] JSON
        [zip] ZIP
       *[html] Ouvrir
    }

## Papers: why one cannot be made

paper-not-translated = ce document a été scellé sans traduction dans la langue « { $name } »
paper-cannot-create = impossible de créer le répertoire { $path }
paper-cannot-write = impossible d’écrire { $path }
paper-open-elsewhere = impossible de remplacer { $path }. S’il est ouvert dans un autre programme, comme un tableur, fermez-le
paper-cannot-read = impossible de lire { $path }
paper-cannot-fill = impossible de remplir { $template }
paper-exists = { $path } existe déjà
paper-no-such-player = ce joueur n’existe pas
paper-nothing-analysed = aucune partie n’a encore été analysée
paper-too-many-games = un dossier contient { $most } parties au plus
paper-nothing-disputed = aucune partie du joueur n’est dans la période contestée ; ses tournois sont : { $events }
paper-no-disputed-round =
    { $to ->
        [none] le joueur n’a aucune partie à partir de la ronde { $from }
       *[other] le joueur n’a aucune partie dans les rondes { $from } à { $to }
    }
paper-rounds-reversed = la première ronde contestée, { $from }, vient après la dernière ronde du dossier, { $to }
paper-days-reversed = la période contestée finit avant de commencer
paper-no-game-ended = aucune partie de ce rapport n’est encore terminée
paper-handed-over = la passation de ce tournoi est déjà faite. Pour créer un nouveau paquet, annulez-la dans le Journal
paper-folder-in-use = ce répertoire de données a déjà son propre tournoi. Lancez fairwatch avec un nouveau répertoire
paper-bundle-too-large = un paquet fait { $most } Gio au plus

## Notices to people. They are plain text, and each line of a message is a line of the notice.

notice-player = joueur { $id }
notice-place =
    { $parts ->
        [srb] Section { $section }, ronde { $round }, échiquier { $board }
        [sr] Section { $section }, ronde { $round }
        [sb] Section { $section }, échiquier { $board }
        [rb] Ronde { $round }, échiquier { $board }
        [s] Section { $section }
        [r] Ronde { $round }
       *[b] Échiquier { $board }
    }
notice-law-game = { $white } – { $black }
notice-law = { $text }. Article { $article }.
notice-law-delay =
    { $minutes ->
        [one] La retransmission a { $minutes } minute de retard sur la salle, et ne peut pas fonder une décision.
       *[other] La retransmission a { $minutes } minutes de retard sur la salle, et ne peut pas fonder une décision.
    }
notice-event = Tournoi : { $event }
notice-caution = Attention : { $caution }.
notice-alert-new = Nouvelle alerte { level } : { $player }
notice-alert-up = Hausse du niveau { $before } au niveau { level } : { $player }
notice-alert-down = Baisse du niveau { $before } au niveau { level } : { $player }
notice-alert-figures =
    { $value ->
        [none]
            { $moves } { $moves ->
                [one] coup évalué
               *[other] coups évalués
            }.
       *[other]
            ROI de { paper-fixed-1 } sur { $moves } { $moves ->
                [one] coup évalué
               *[other] coups évalués
            }, sachant que 50 est habituel pour le classement.
    }
notice-alert-not-roi = { notice-alert-figures } Le niveau ne repose pas sur le ROI, mais sur ceci : { $signals }.
notice-alert-advice = C’est une raison d’observer discrètement, et non la preuve de quoi que ce soit.
notice-alert-reference = Alerte { $id }, changement { $sequence }
notice-cleared-title = Alerte levée (était { level }) : { $player }
notice-cleared = Les chiffres sont revenus dans la plage ordinaire.
notice-retracted-title = Alerte retirée (était { level }) : { $player }
notice-retracted = Une correction en a supprimé la cause. Ne tenez pas compte de cette alerte.
notice-feed-dead-title = Flux en panne : { $source }
notice-feed-silent = Aucune donnée n’arrive
notice-feed-dead =
    { $reason }.
    Ses parties ne sont pas examinées.
notice-feed-back-title = Flux rétabli : { $source }
notice-feed-back = Ses parties sont de nouveau examinées.
notice-store-failed-title = fairwatch ne peut pas enregistrer : les alertes sont suspendues
notice-store-failed =
    { $reason }.
    Aucune alerte n’est envoyée tant que cela dure.
notice-store-back-title = fairwatch peut de nouveau enregistrer
notice-store-back = Les alertes sont de nouveau envoyées, y compris celles de l’interruption.
notice-round-title = La ronde { $round } est terminée
notice-counts = Parties : { $games }. Alertes ouvertes : { $alerts }.
notice-game-title = Partie terminée : { $player }
notice-game =
    { $level ->
        [none] Ce joueur est sur la liste d’observation.
       *[other] Ce joueur est au niveau { level }.
    }
notice-scan-title = Contrôle de { $player } : { paper-scan-outcome }
notice-scan = Enregistré par { $who }. Rendez-vous sur place tout de suite.
notice-season = La saison
notice-listed-title = { $player } figure sur la liste de la saison : { level }
notice-listed =
    Cela repose sur { $moves } coups évalués dans { $events ->
        [one] { $events } tournoi
       *[other] { $events } tournois
    }. C’est une raison de regarder, et cela ne prouve rien.
notice-backlog-title = Des parties antérieures ont été examinées
notice-backlog-player =
    { $level ->
        [none] N’est plus en alerte : { $player }
       *[other] Au niveau { level } : { $player }
    }
notice-backlog-more = Et { $count } de plus sur le tableau de bord.
notice-report-title =
    { $is_rewritten ->
        [true]
            Rapport réécrit après une correction : { $count ->
                [one] ronde
               *[other] rondes
            } { $rounds }
       *[false]
            Rapport prêt : { $count ->
                [one] ronde
               *[other] rondes
            } { $rounds }
    }
notice-report = Dans le répertoire de données : { $path }
notice-test-title = Message de test de fairwatch
notice-test = Ce destinataire fonctionne. Il n’y a rien à faire.

## Notices: why a receiver did not take one

notice-no-answer = aucune réponse en { $seconds } s
notice-cannot-connect = connexion impossible : { $cause }
notice-request-failed = la requête a échoué : { $cause }
notice-refused =
    { $detail ->
        [none] HTTP { $status }
       *[other] HTTP { $status } : { $detail }
    }
notice-bad-address = `{ $key }` doit être une adresse qui commence par https:// ou http://
notice-bad-topic = le sujet, à la fin de `url` ou dans `topic`, doit compter de 1 à 64 lettres, chiffres, - ou _
notice-foreign-key = ce type de destinataire n’accepte pas `{ $key }`
notice-receiver-numbered = destinataire { $number } ({ $kind })
notice-receiver-twice = { $receiver } : un destinataire précédent a le même nom ou la même destination ; donnez à chacun son propre nom (`name`)
notice-bot-no-token = donnez le jeton du bot
notice-bot-unknown = Telegram ne connaît aucun bot avec ce jeton. Copiez-le de nouveau depuis le message de @BotFather
notice-bot-unnamed = Telegram n’a pas donné le nom du bot
notice-bot-not-started = personne n’a encore appuyé sur Démarrer avec ce code. Scannez-le, appuyez sur Démarrer dans Telegram, puis réessayez
notice-outbox-failed = la file d’envoi : { $cause }

## Before the dashboard starts

ui-needs-script = Le tableau de bord a besoin de JavaScript.
ui-sign-in = Se connecter
ui-sign-in-heading = Connexion à fairwatch
ui-sign-in-note = Ce tableau de bord est confidentiel. Ouvrez votre lien de connexion, scannez votre code QR, ou collez votre jeton.
ui-sign-in-token = Jeton ou lien
ui-sign-in-metrics-token = Ce jeton ne sert qu’aux métriques.
ui-sign-in-unknown-token = Ce jeton est inconnu ici. Demandez un nouveau lien de connexion.

## Numbers, times and places

ui-date-locale = { "fr-FR" }
ui-seconds = { $count } s
ui-minutes = { $count } min
ui-hours = { $count } h
ui-moment = { $day }, { $time }
ui-section-named = Section { $section }
ui-round-numbered = Ronde { $round }
ui-board-numbered = Échiquier { $board }

## What surrounds every page

ui-pages = Pages
    .events = Tournois
    .hall = Salle
    .boards = Échiquiers
    .scans = Contrôles
    .complaints = Plaintes
    .reports = Rapports
    .season = Saison
    .health = État
    .log = Journal
    .setup = Réglages
    .players = Joueur
    .games = Partie
    .scoresheets = Feuilles de partie
ui-connection = Connecté
    .lost = Non connecté
    .connecting = Connexion…
    .no-event = Aucun tournoi en cours
    .impaired = À vérifier
    .closed = Clôturé
    .idle = Aucune partie en cours
ui-footer = Un tri statistique, pas une preuve. Confidentiel : à garder hors de la vue des joueurs et des spectateurs.
ui-language = Langue
ui-language-note = Les traductions ont été faites par un modèle d’IA, et le texte anglais fait foi.
ui-sign-out = Déconnexion
ui-signed-in = Session de { $name }, { $role }.
ui-role = Rôle
    .steward = assistant
    .viewer = lecteur
    .arbiter = arbitre
    .officer = responsable
    .metrics = métriques
ui-boards =
    { $boards ->
        [one] { $boards } échiquier
       *[other] { NUMBER($boards, useGrouping: "true") } échiquiers
    }
ui-last-move-at = Dernier coup { $at }
ui-banner-scans =
    { $scans ->
        [one] { $scans } contrôle refusé ou avec appareil trouvé ›
       *[other] { NUMBER($scans, useGrouping: "true") } contrôles refusés ou avec appareil trouvé ›
    }
ui-banner-alerts =
    { $alerts ->
        [one] { $alerts } alerte à prendre en charge ›
       *[other] { NUMBER($alerts, useGrouping: "true") } alertes à prendre en charge ›
    }
ui-banner-lost = Pas de connexion au moniteur.
    .note =
        { $since ->
            [none] Nouvel essai…
           *[other] Ce que vous voyez n’est plus à jour (dernier contact : { $since }), et des alertes peuvent manquer. Nouvel essai…
        }
ui-sentence = { $text }.
ui-banner-warnings = { $check } { $titles } ›
ui-banner-check = À vérifier :
ui-sound = Son et vibration pour les nouveautés
ui-sound-limit = Cette page ne peut pas sonner dans une poche : un téléphone ne sonne que si la page est à l’écran. Pour cela, configurez { $services }.
ui-sound-services = ntfy ou Telegram
ui-sound-limit-ask = Cette page ne peut pas sonner dans une poche : un téléphone ne sonne que si la page est à l’écran. Pour cela, demandez à un arbitre de configurer ntfy ou Telegram.
ui-offer-reload = Recharger la page
    .note = Cela fait plus d’une minute. Si le moniteur tourne, le navigateur attend peut-être que son avertissement sur le certificat soit de nouveau accepté.
ui-page-lost = Cette page n’est pas arrivée
    .note = Rechargez-la quand le moniteur sera de retour.
ui-no-answer = Le moniteur n’a pas répondu.
ui-bad-answer = Le moniteur a répondu avec le code { $status }.
ui-nothing-to-show = Rien à afficher
    .note = { $failure }
ui-back-to-hall = Retour à la salle

## The wall of boards, and the Laws

ui-wall = Échiquiers
    .note =
        { $all ->
            [one] { $shown } sur { $all } échiquier.
           *[other] { $shown } sur { $all } échiquiers.
        } { $called ->
            [0] Aucun n’a besoin d’un arbitre.
            [one] { $called } a besoin d’un arbitre.
           *[other] { $called } ont besoin d’un arbitre.
        }
ui-wall-empty = Aucune partie n’est en cours sur ces échiquiers.
ui-full-screen = Plein écran
ui-own-boards = Mes échiquiers
    .example = 1-20, 35
ui-own-boards-unread = Donnez des numéros et des plages, comme 1-20, 35. D’ici là, tous les échiquiers sont affichés.
ui-banner-calls =
    { $boards ->
        [one] { $boards } échiquier a besoin d’un arbitre.
       *[other] { $boards } échiquiers ont besoin d’un arbitre.
    }
ui-article = Article { $article }
ui-ruling = Marquer traité
    .done = Traité
    .upheld = Demande acceptée
    .rejected = Demande rejetée
ui-lag-none = Le flux ne déclare aucun différé, mais une retransmission publique en a souvent un. Comparez avec l’échiquier avant de décider.
ui-lag-delayed = La retransmission a { $delay } de retard sur la salle, et ne peut pas fonder une décision.
ui-lag-stopped = Un flux s’est arrêté : le jeu a donc pu avancer sur ses échiquiers.
ui-lag-short = Le flux est en retard sur la salle.
ui-two-players = { $white } – { $black }

## Levels and alerts

ui-advice =
    .amber = Observer discrètement
    .orange = Observer de près
    .red = Prévenir l’arbitre en chef
ui-basis =
    .enough = Pas d’alerte
    .few_moves = Trop peu de coups
    .awaits_analysis = Analyse en attente
    .unrated = Non classé
    .not_seen = Aucune partie vue
ui-check-rating = Vérifier l’Elo
ui-coverage-part =
    { $rounds ->
        [one] { $games } sur { $rounds } partie
       *[other] { $games } sur { NUMBER($rounds, useGrouping: "true") } parties
    }, { $moves ->
        [one] { $moves } coup
       *[other] { NUMBER($moves, useGrouping: "true") } coups
    }
ui-coverage =
    { $games ->
        [one] { $games } partie
       *[other] { NUMBER($games, useGrouping: "true") } parties
    }, { $moves ->
        [one] { $moves } coup
       *[other] { NUMBER($moves, useGrouping: "true") } coups
    }
ui-how-often = Avec de tels participants, environ 1 joueur honnête sur { $players } atteint le niveau { level } au cours d’un tournoi (simulation fondée sur { $real } joueurs réels).
ui-how-often-such = Environ 1 joueur honnête sur { $players }, à ce classement et à cette cadence, atteint le niveau { level } en autant de coups (simulation fondée sur { $real } joueurs réels).
ui-how-often-unknown = Des joueurs honnêtes peuvent aussi atteindre ce niveau.
ui-plays-like = Joue comme un { $rating } ; vérifiez le classement.
ui-caution = Attention : { $notice }.
ui-last-seen = Vu en dernier à la ronde { $round }
ui-against =
    { $colour ->
        [white] Blancs contre { $opponent }
       *[black] Noirs contre { $opponent }
    } · coup { $move }
ui-due-against =
    { $colour ->
        [white] Blancs contre { $opponent }
       *[black] Noirs contre { $opponent }
    } · pas commencée
ui-reason-in-short =
    { $trigger ->
        [absences] Les coups après les absences se démarquent.
       *[other] Le jeu se démarque pour ce classement.
    }
ui-not-at-board = Pas à un échiquier retransmis
ui-board = Échiquier
ui-playing = En jeu
ui-now = à présent
ui-time-left = reste { $clock }
ui-acknowledged =
    { $reason ->
        [none] ✓ Prise en charge par { $by }, { $at }
       *[other] ✓ Prise en charge par { $by }, { $at } : { $reason }
    }
ui-alert-since = Début : { $at }
ui-acknowledge = Prendre en charge
ui-add-note = Ajouter une note

## The hall

ui-incidents = Contrôles à traiter par le responsable
ui-hall-lost = Suivi interrompu
    .note = Cette page a perdu le contact avec le moniteur.
ui-hall-alerts =
    { $alerts ->
        [one] { $alerts } joueur à observer
       *[other] { NUMBER($alerts, useGrouping: "true") } joueurs à observer
    }
    .note =
        { $players ->
            [one] Évaluation possible jusqu’ici pour { $judged } sur { $players } joueur.
           *[other] Évaluation possible jusqu’ici pour { $judged } sur { NUMBER($players, useGrouping: "true") } joueurs.
        }
ui-hall-impaired = Impossible à dire
    .note = Le moniteur ne suit pas la totalité du jeu. Voir État.
ui-hall-waiting = En attente des parties
    .note = Aucun coup n’est encore arrivé.
ui-hall-too-early = Trop tôt pour le dire
    .note =
        { $moves ->
            [one] Aucun joueur classé n’a le minimum requis de { $moves } coup évalué.
           *[other] Aucun joueur classé n’a le minimum requis de { NUMBER($moves, useGrouping: "true") } coups évalués.
        }
ui-hall-calm = Aucune alerte
    .note = { ui-hall-alerts.note }
ui-some-player = Un joueur
ui-note-what-was-done = Noter la suite donnée
ui-field = Les participants
    .note = Le ROI compare le jeu au classement : 50 est typique. Les joueurs honnêtes suivent la courbe.
ui-nobody-judged = Personne ne peut encore être évalué.
ui-field-lines = Les traits ne valent que pour le ROI. D’autres tests peuvent aussi donner un niveau : une barre colorée peut donc se trouver à gauche de son trait.
ui-expected-ambers =
    { $ambers ->
        [one] Un groupe comme celui-ci, entièrement honnête, aurait eu environ { $ambers } alerte jaune à ce stade.
       *[other] Un groupe comme celui-ci, entièrement honnête, aurait eu environ { NUMBER($ambers, useGrouping: "true") } alertes jaunes à ce stade.
    }
ui-chance-of-amber = Parmi les groupes comme celui-ci, entièrement honnêtes, environ 1 sur { $fields } aurait eu une alerte jaune à ce stade.
ui-key = Ce que signifient les niveaux
    .few_moves =
        { $moves ->
            [one] Moins de { $moves } coup évalué : on ne sait rien, ni dans un sens ni dans l’autre.
           *[other] Moins de { NUMBER($moves, useGrouping: "true") } coups évalués : on ne sait rien, ni dans un sens ni dans l’autre.
        }
    .enough = Dans les limites de ce que font les joueurs honnêtes de ce classement.
ui-cleared-alert = { $player } : alerte levée par la suite du jeu, { $at }
ui-earlier-alerts = Alertes antérieures
ui-field-plot =
    { $players ->
        [one] ROI de { $players } joueur comparé à la courbe normale
       *[other] ROI de { NUMBER($players, useGrouping: "true") } joueurs comparé à la courbe normale
    }
ui-matches = Matchs : { $count }
ui-boards-in-play =
    { $boards ->
        [one] { $boards } échiquier en jeu
       *[other] { NUMBER($boards, useGrouping: "true") } échiquiers en jeu
    }
ui-search = Chercher un joueur
    .placeholder = Nom, équipe, échiquier, ID FIDE
    .board = échiquier
ui-filter-section = Filtre : section
    .all = Toutes sections
ui-filter-team = Filtre : équipe
    .all = Toute équipe
ui-filter-show = Filtre : afficher
    .all = Tous
    .playing = En jeu
    .watched = Observés
    .unrated = Non classés
ui-order = Ordre
    .all = Par priorité
    .roi = Par ROI
    .rating = Par Elo
    .name = Par nom
    .board = Par échiquier
ui-player = Joueur
ui-status = Statut
ui-trend = Tendance
ui-rating = Elo
ui-rating-at-floor = { $rating } (plancher)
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
        [national] { $rating } (d’après un classement national)
       *[other] { $rating } (d’après { ui-rating-scale })
    }
ui-national-rating-note = Ce joueur n’a pas de classement FIDE. Un classement national en tient lieu, avec une incertitude plus large : il faut donc un jeu plus fort pour déclencher une alerte.
ui-ipr = IPR
ui-adjusted-ipr = IPR ajusté au temps
ui-adjusted-ipr-short = aj.
ui-seen = Vu
ui-place = En ce moment
ui-players-found =
    { $players ->
        [one] { $found } sur { $players } joueur
       *[other] { $found } sur { NUMBER($players, useGrouping: "true") } joueurs
    }
ui-players =
    { $players ->
        [one] { $players } joueur
       *[other] { NUMBER($players, useGrouping: "true") } joueurs
    }
ui-no-player = Aucun joueur à afficher.
ui-show-more = Afficher plus
ui-trend-description = ROI de { $first } à { $last }

## An arbiter's actions

ui-choose-player = Choisir un joueur
ui-when = Quand
    .note = Vide signifie à l’instant.
ui-cancel = Annuler
ui-understood = Fermer
ui-reason = Motif
ui-acknowledge-form = Prendre en charge : { $name }
    .note = Indique aux autres arbitres que vous vous en occupez. L’alerte reste ouverte.
    .verb = Prendre en charge
    .reason = Que faites-vous à ce sujet ?
    .offer-1 = J’observe l’échiquier
    .offer-2 = Arbitre en chef prévenu
    .offer-3 = Je vérifie le classement
ui-end-game = Cette partie est finie
    .note = Ses derniers coups comptent alors, et l’avis du moteur sur chaque coup est affiché. Assurez-vous que les joueurs ont quitté l’échiquier.
    .verb = Elle est finie
    .offer-1 = Le résultat est sur la feuille de partie
ui-admit-form = Relève de cette compétition
    .note = Ses parties rejoignent les listes et les rapports de cette compétition, comme si le flux avait été suivi dès le début.
    .verb = Intégrer ses parties
    .offer-1 = Une autre section de ce tournoi
ui-absence-form = Absence de l’échiquier : { $name }
    .note = Ses trois prochains coups sont comparés à ses autres coups. Notez toutes les absences de la même façon.
    .verb = Noter l’absence
    .logged = Absence de l’échiquier
ui-next-move-number = Numéro de son prochain coup
    .note = Si la retransmission est différée, relevez le numéro à l’échiquier.
ui-away = Absence
ui-absence-noted =
    { $tested ->
        [true] Une absence est notée avant le coup { $move }.
       *[false] Une absence est notée avant le coup { $move }. Elle ne sera pas testée, car ce coup a déjà des chiffres.
    }
ui-dismiss = Fermer
ui-readers = Qui peut la lire
    .note = Les rapports et les dossiers peuvent être remis au joueur et à ses représentants.
    .false = Aussi les lecteurs des rapports
    .true = Ce tableau de bord seulement
ui-no-game = Aucune partie
ui-game = Partie
ui-at-move = Au coup
ui-note-kind = Type
    .other = Chose vue
    .absence = Absence de l’échiquier
ui-note-form = Note : { $name }
    .note = Écrivez ce que vous avez vu, pas ce que vous en pensez.
    .verb = Enregistrer
    .reason = Ce qui s’est passé
ui-hall-note = Note sur la salle
    .note = { ui-note-form.note }
    .verb = { ui-note-form.verb }
    .reason = { ui-note-form.reason }
ui-remove-games-too = Retirer aussi ses parties, avec leurs joueurs et leurs alertes
ui-remove-feed-form = Retirer ce flux
    .note = Le flux { $name } n’est plus suivi. L’ajouter de nouveau le rétablit, avec ses parties.
    .verb = Retirer
    .offer-1 = Mauvais tournoi
    .offer-2 = La retransmission a changé d’adresse
ui-watch-form = { $name }
    .note = Les coups d’un joueur observé sont analysés en premier. Ses chiffres restent les mêmes. Seuls les arbitres peuvent lire votre motif, qui ne figure dans aucun rapport ni dossier.
    .verb =
        { $watched ->
            [true] Ne plus observer
           *[false] Observer
        }
ui-new-rating = Classement
    .note = Laissez vide pour revenir au classement fourni.
ui-rating-form = Classement : { $name }
    .note = Toutes les parties du joueur sont réévaluées à ce classement.
    .verb = Corriger l’Elo
    .offer-1 = Liste de classement plus récente
    .offer-2 = Classement national
    .offer-3 = Elo erroné dans la retransmission
ui-odd-rating = { $rating } est un classement inhabituel. Vérifiez-le, et renvoyez le formulaire s’il est juste.
ui-same-person-as = Est la même personne que
ui-merge-form = Fusionner : { $name }
    .note = Pour une personne qui apparaît sous deux noms. Ses parties sont évaluées ensemble.
    .verb = Fusionner
ui-split-form = Séparer : { $name }
    .note = Pour deux personnes prises pour une seule. Le nom choisi devient un autre joueur.
    .verb = Séparer
ui-somebody-else = Quelqu’un d’autre
ui-second-opinion-form = Second avis : { $name }
    .note = Les mêmes parties sont réanalysées, plus en profondeur. Cela ne change aucune alerte.
    .verb = Le demander
ui-both-players = Les deux joueurs
ui-whose-moves = Les coups de qui
ui-from-move = Du coup
ui-to-move = Au coup
ui-exclude = Exclure des coups
    .note = Les coups exclus ne sont pas évalués. Laissez les deux numéros vides pour toute la partie.
    .verb = Exclure
    .offer-1 = L’échiquier a enregistré des coups erronés
    .offer-2 = Préparation d’ouverture connue
ui-pgn-with-tags = PGN
    .note = Il lui faut les balises White, Black et Round.
ui-scoresheet = Saisir la feuille

## Scoresheets

ui-sheets = Feuilles de partie
    .note = Une partie saisie ici est évaluée avec les autres, et prime sur tous les flux. Chaque saisie peut être annulée dans le Journal.
ui-sheets-for-viewer = Feuilles de partie
    .note = Seul un arbitre peut les saisir.
ui-sheet-file = Un fichier de parties
    .note = Il peut contenir toute une ronde, avec les lettres des pièces de toute langue courante. Vous voyez son contenu avant toute saisie.
ui-sheet-choose-file = Choisissez un fichier PGN, ou déposez-le sur n’importe quelle page
ui-sheet-paste = Coller plutôt les parties
ui-sheet-read-pasted = Lire ces parties
ui-sheet-pasted = texte collé
ui-sheet-file-failed = { $name } : { $cause }
ui-sheet-file-reason = Feuilles de partie : { $name }
ui-sheet-count =
    { $state ->
        [wrong_move] { $games } avec un coup à corriger
        [doubtful] { $games } à confirmer
        [refused] saisie impossible : { $games }
        [no_moves] { $games } sans coups
        [entered] saisie faite : { $games }
        [known] { $games } déjà dans le tournoi
       *[ready] { $games } à saisir
    }
ui-sheet-state =
    .ready = Nouvelle partie
    .replaces = Remplace la version du moniteur
    .known = Le tournoi a déjà ces coups
    .doubtful = Non saisie
    .no_moves = Aucun coup
    .wrong_move = Non saisie
    .refused = Saisie impossible
    .entered = Saisie
ui-sheet-enter-all =
    { $games ->
        [one] Saisir { $games } partie
       *[other] Saisir { $games } parties
    }
ui-sheet-undo-all =
    { $games ->
        [one] Annuler { $games } partie
       *[other] Annuler { $games } parties
    }
    .note = Ce qui a été saisi depuis ce fichier est retiré, et les entrées restent au journal.
    .verb = Annuler la saisie
ui-sheet-confirm = Elle est juste : la saisir
ui-sheet-unread = Une partie illisible
ui-sheet-line = Ligne { $line }
ui-sheet-stranger = Aucun joueur ne s’écrit encore « { $name } »
ui-sheet-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
ui-sheet-pairings = Appariements
    .note = Ce sont les parties que connaît le moniteur. Vous partez de sa version.
ui-sheet-no-pairings = Aucun appariement n’est arrivé.
ui-sheet-record =
    .none = Aucun coup
    .going = Pas encore de résultat
    .ended = Retransmise
    .entered = Feuille saisie
ui-sheet-new-pairing = Une partie hors liste
ui-sheet-white = Blancs
ui-sheet-black = Noirs
ui-sheet-round = Ronde
ui-sheet-board = Échiquier
ui-sheet-same-player = Le même joueur a les Blancs et les Noirs.
ui-sheet-type = Taper les coups
ui-sheet-mend = Modifier les coups
ui-sheet-from-record = Part de la version du moniteur, et garde les temps qui concordent
ui-sheet-text = Coups
    .note = Tapez-les séparés par des espaces, ou jouez-les sur l’échiquier. Les numéros et les majuscules sont inutiles. Tapez ? pour un coup illisible, et continuez. Ctrl+Entrée enregistre.
ui-sheet-legal =
    { $moves ->
        [0] Il n’y a pas encore de coup.
        [one] Le premier coup est légal.
       *[other] Les { $moves } coups sont tous légaux.
    }
ui-sheet-offers =
    { $stops_at ->
        [none] Chacun de ces coups rend la suite légale. Le plus probable est en premier, et la feuille de partie fait foi.
       *[other] Chacun de ces coups rend la partie légale jusqu’au coup { $stops_at }, qui est aussi à corriger.
    }
ui-sheet-offer =
    { $is_missing ->
        [true] Ajouter { $move }
       *[false] { $move }
    }
ui-sheet-choose-letters = { $doubt }. Choisissez les lettres des pièces.
ui-sheet-letters = Lettres des pièces
ui-sheet-letters-of = { $language } : { $letters }
ui-sheet-result = Résultat
    .none = Non indiqué
    .white_won = 1–0
    .black_won = 0–1
    .draw = ½–½
ui-sheet-promotion = Promouvoir en :
ui-sheet-take-back = Reprendre
ui-sheet-cut = Effacer la suite
ui-sheet-restart = Recommencer
ui-sheet-all = Toutes les feuilles
ui-sheet-reason = Tapée d’après la feuille de partie
ui-sheet-right = La feuille est juste : l’utiliser quand même
ui-sheet-save = Utiliser cette partie
ui-sheet-entered = La feuille de partie de { $game } est saisie.
ui-undo-form = Annuler l’entrée
    .note = { $summary }. L’entrée reste au journal.
    .verb = Annuler l’entrée

## A player

ui-game-by-game = Partie par partie
    .note = Une partie compte trop peu de coups pour signifier grand-chose à elle seule.
ui-game-has-exclusions = { "*" } Un arbitre a exclu des coups de cette partie.
ui-nothing-noted = Rien n’a été noté.
ui-no-rating-supplied = Aucun classement fourni
ui-judged-at-floor = évalué à { $used }, le plancher du modèle
ui-listed-as = pris pour { $name } de la liste des joueurs
ui-on-watch-list = sur la liste d’observation
ui-correct-rating = Corriger l’Elo
ui-stop-watching = Ne plus observer
ui-watch = Observer
ui-scan = Contrôle
ui-second-opinion = Second avis
ui-merge = Fusionner
ui-split = Séparer
ui-calm =
    .enough =
        { $moves ->
            [one] Sur { $moves } coup, rien ne se démarque assez pour déclencher une alerte.
           *[other] Sur { NUMBER($moves, useGrouping: "true") } coups, rien ne se démarque assez pour déclencher une alerte.
        }
    .awaits_analysis = On ne sait rien, ni dans un sens ni dans l’autre, tant que le moteur n’a pas analysé les premières parties.
    .few_moves =
        { $needed ->
            [one] On ne sait rien, ni dans un sens ni dans l’autre : il faut { $needed } coup évalué, joué avec un classement.
           *[other] On ne sait rien, ni dans un sens ni dans l’autre : il faut { NUMBER($needed, useGrouping: "true") } coups évalués, joués avec un classement.
        }
    .not_seen = Aucun flux n’a de coup de ce joueur : on ne sait donc rien, ni dans un sens ni dans l’autre.
    .unrated = Sans classement, il n’y a rien à quoi comparer ce jeu : aucune alerte ne peut donc être déclenchée.
ui-at-board =
    { $board ->
        [none] En train de jouer
       *[other] À l’échiquier { $board }
    }
ui-unremarkable = Le ROI n’a rien de remarquable pour un classement de { $rating }.
ui-unremarkable-from = Le ROI n’aurait rien de remarquable chez un joueur classé environ { $rating }. Ce n’est pas forcément le cas des autres tests.
ui-roi-counts-as = Compte tenu des positions, des parties et des autres participants, le ROI compte pour { $counted }.
ui-honest-share =
    { $size ->
        [most] L’aide est rare : parmi les joueurs qui atteignent le niveau { level }, plus de 99 sur 100 sont donc honnêtes.
        [least] L’aide est rare : parmi les joueurs qui atteignent le niveau { level }, selon notre estimation, moins de 1 sur 100 est donc honnête.
       *[other] L’aide est rare : parmi les joueurs qui atteignent le niveau { level }, environ { $share } sur 100 sont donc honnêtes.
    }
ui-earlier-level = Le niveau était { level } plus tôt dans le tournoi.
ui-never-proof = Un classement dépassé ou une préparation poussée peuvent faire monter les chiffres. Ceux-ci ne prouvent jamais une aide, et ne l’excluent jamais non plus.
ui-perspective = Mise en perspective
ui-opinion =
    { $agrees ->
        [true] Un second avis concorde (ROI { $roi }). Il repose sur les mêmes coups, et n’est donc pas une indication de plus.
        [false] Un second avis ne concorde pas (ROI { $roi }). Il repose sur les mêmes coups, et n’est donc pas une indication de plus.
       *[none] Un second avis est en cours de calcul.
    }
ui-opinion-awaits-engine = Un second avis attend un moteur, et aucun n’est en marche.
ui-absences-note = Une absence n’est testée que si elle a été notée avant que ses coups aient des chiffres.
ui-absences-finding =
    { $moves ->
        [one] { $moves } coup évalué
       *[other] { NUMBER($moves, useGrouping: "true") } coups évalués
    } après les absences notées, contre { $others ->
        [one] { $others } autre
       *[other] { NUMBER($others, useGrouping: "true") } autres
    } : { $z ->
        [none] encore trop peu pour comparer.
       *[other] z vaut { $z }. Zéro signifie aucune différence, et de −2 à 2 est ordinaire.
    }
ui-absences-errors = Ce test mène au niveau jaune environ 1 joueur honnête sur { $players } (simulation fondée sur { $real } joueurs réels).
ui-needs-rating = il faut un classement
ui-too-few-moves = trop peu de coups pour le dire
ui-likely-range = probablement { $low } à { $high }
ui-roi-note = 40 à 60 est ordinaire
ui-evidence-note = ressemblance avec un moteur ; pas la probabilité d’une aide
ui-opponent = Adversaire
ui-colour = Couleur
    .white = Blancs
    .black = Noirs
ui-result = Résultat
ui-engine-like-moves = Coups ressemblant le plus à ceux d’un moteur
    .note = Tout joueur honnête en trouve quelques-uns.
ui-human-like-moves = Coups ressemblant le plus à ceux d’un humain
    .note = Ils plaident pour un jeu sans aide.
ui-no-weighty-move = Affiché pour les parties terminées avec un classement.
ui-chart-too-early =
    { $moves ->
        [one] Tracé dès que les parties terminées comptent plus de { $moves } coup évalué.
       *[other] Tracé dès que les parties terminées comptent plus de { NUMBER($moves, useGrouping: "true") } coups évalués.
    }
ui-chart-needs-rating = Il faut pour cela un classement.
ui-chart-evidence-note = Au-dessus de 1 : 1, les coups ressemblent plutôt à ceux d’un moteur ; en dessous, à ceux d’un humain.
ui-chart-roi = Le ROI au fil du tournoi
    .note = La bande ombrée contient la plupart des joueurs honnêtes.
ui-chart-ipr = L’IPR au fil du tournoi
    .note = La force des coups, avec sa bande à 95 %. En tirets : compte tenu du manque de temps.
ui-chart-thinking = Temps de réflexion et difficulté
    .note = On réfléchit plus longtemps quand il y a plus de choix : la ligne devrait donc monter.
ui-chart-needs-clocks = Il faut pour cela des parties terminées avec des temps fiables.
ui-axis-moves = coups évalués
ui-chart-roi-description = Le ROI après chaque coup évalué
ui-chart-evidence-description = L’indication après chaque coup évalué
ui-chart-ipr-description = L’IPR après chaque coup évalué
ui-chart-rating = Elo { $rating }
ui-chart-thinking-description = Le temps de réflexion de chaque coup évalué en fonction de sa difficulté
ui-axis-difficulty = évident ← difficulté → plusieurs bons coups

## A game

ui-game-state =
    .going = En cours
    .not_begun = Pas commencée
    .silent = Sans résultat
    .other = Terminée
    .draw = Nulle
    .won = Gagnée
    .lost = Perdue
ui-move = Coup
ui-thought = Réflexion
ui-loss = Perte
ui-humans-play-it = Humains qui le jouent
ui-engine-choice = Choix du moteur
ui-same-move = idem
ui-notes = Notes et corrections
ui-repairs = Réparations
ui-legend =
    .ended = La perte est en pions. Les ouvertures, les coups forcés et les positions décidées ne sont pas évalués.
    .going = Aucun chiffre du moteur n’est affiché avant la fin de la partie, car cela pourrait aider un joueur.
    .absence = † suit une absence notée.
    .excluded = Un arbitre a exclu les coups barrés.
    .scoresheet = Les coups viennent d’une feuille de partie saisie par un arbitre.
ui-unconfirmed-loss = Un point d’interrogation marque une perte qu’une seule analyse peu profonde a trouvée, et qui peut être une erreur du moteur.
ui-rest-play = Les autres jouent
ui-weight = Poids
ui-telling-moves = Coups qui pèsent le plus
    .note = Les parts portent sur les joueurs de cette force. Toute partie honnête contient quelques coups de ce genre.
ui-no-telling-move = Aucun coup de cette partie ne se démarque.
ui-all-moves-excluded = Un arbitre a exclu cette partie : aucun de ses coups ne compte donc.
ui-why-telling = Un coup qui n’est pas le premier choix du moteur peut peser lui aussi, si les moteurs choisissent un tel coup bien plus volontiers que les joueurs de cette force.
ui-move-weighs = il pèse, car les moteurs choisissent un tel coup plus volontiers que les humains
ui-white-away = Absence des Blancs
ui-black-away = Absence des Noirs
ui-no-move = Aucun coup n’a été joué.
ui-steps =
    .first = Position initiale
    .previous = Coup précédent
    .next = Coup suivant
    .last = Dernier coup
    .flip = Tourner l’échiquier
    .flip-short = Tourner
ui-position = Position { $fen }
ui-first-position = La position initiale
ui-move-excluded = exclu
ui-move-is-best = le choix du moteur
ui-move-is-not-best = le moteur joue { $best }
ui-move-share = { $share } des humains le jouent
ui-judged-at = évalué à { $used }
ui-clock = Pendule

## Scans, complaints and case files

ui-round = Ronde
ui-scan-outcome = Issue
    .nothing_found = Rien trouvé
    .device_found = Appareil trouvé
    .refused = Refusé
    .not_playing = Ne joue pas
ui-witness = Témoin
ui-remark = Remarque
ui-scan-form = Contrôle : { $name }
    .note = Un refus ou un appareil trouvé est aussitôt communiqué au responsable.
    .verb = Enregistrer
ui-scan-form-of-round = Contrôle à la ronde { $round } : { $name }
    .note = Un refus ou un appareil trouvé est aussitôt communiqué au responsable.
    .verb = Enregistrer
ui-choose-outcome = Choisissez l’issue
ui-same-gender = La personne qui inspecte un joueur doit être du même sexe que lui (Règles du jeu d’échecs, article 11.3.3).
ui-next-round-list = Pour la prochaine ronde
ui-take-back = Retirer
ui-take-back-form = Retirer le contrôle de { $name }
    .note = Le nom redevient alors à contrôler sur la liste.
    .verb = Le retirer
    .logged = Enregistré par erreur
ui-event-has-moved = Ce tournoi est passé sur un autre ordinateur
    .note = Rien ne peut être enregistré ici. Demandez un nouveau code au responsable, et prévenez-le aussitôt de tout refus ou appareil.
ui-moves-need-game = Choisissez la partie où ces coups ont été joués.
ui-typed-text-kept = Pour abandonner ce que vous avez tapé, choisissez Annuler.
ui-incident-form = Suite donnée : { $name }
    .note = Cette note retire le contrôle de toutes les pages.
    .verb = Enregistrer
    .reason = Ce qui a été fait
ui-other-incident = Appareil trouvé sur quelqu’un d’autre
    .note = Pour toute personne qui n’est pas sur une liste, ou dont le contrôle est déjà enregistré. Un refus peut aussi être enregistré ici.
ui-no-particular-game = Aucune partie en particulier
ui-complaint-about = Concerne
ui-complainant = Plaignant
ui-contact = Ses coordonnées
ui-grounds = Motifs
    .above_rating = Jeu supérieur au classement
    .engine_moves = Coups semblables à ceux d’un moteur
    .absences = Absences de l’échiquier
    .device = Un appareil a été vu ou entendu
    .accomplice = Contact avec une autre personne
    .other = Autre chose
ui-another-game = Une autre partie
ui-complaint-text = Dans les termes du plaignant
ui-complaint = Plainte
    .note = Seuls les arbitres voient le registre. Le nom du plaignant ne figure dans aucun rapport ni dossier.
    .verb = Saisir la plainte
ui-allegation = L’allégation
ui-disputed-from = Contesté dès la ronde
ui-up-to-round = Jusqu’à la ronde
ui-exhibits = Pièces jointes
    .note = Une par ligne.
ui-statement = La déclaration du joueur
ui-case-file = Dossier
    .note = Il est numéroté et scellé, et peut être remis au joueur et à ses représentants. Ce que vous laissez vide pourra être rempli à la main.
    .verb = Établir le dossier
ui-scans-for-steward = Contrôles
    .note = { $event }. Figurer sur une liste ne dit rien d’un joueur.
ui-scans = Contrôles
    .note = Tirés, effectués, non effectués et refusés.
ui-print-record = Imprimer le relevé
ui-scan-incidents = Refus et appareils trouvés
ui-scans-drawn = Tirés
    .note = { $open } encore à faire
ui-scans-done = Effectués
    .note =
        { $devices_found ->
            [one] { $devices_found } appareil trouvé
           *[other] { NUMBER($devices_found, useGrouping: "true") } appareils trouvés
        }
ui-scans-missed = Non effectués
    .note =
        { $not_playing ->
            [one] { $not_playing } autre ne jouait pas
           *[other] { NUMBER($not_playing, useGrouping: "true") } autres ne jouaient pas
        }
ui-scans-refused = Refusés
    .note = parmi les tirés
ui-no-open-list = Aucune liste n’est ouverte. Une liste est tirée à partir de la liste des joueurs, puis après chaque ronde sauf la dernière.
ui-earlier-lists =
    { $count ->
        [one] { $count } liste antérieure
       *[other] { NUMBER($count, useGrouping: "true") } listes antérieures
    }
ui-further-scans = Autres contrôles
    .note = Aucune liste ne les demandait.
ui-scans-as-notes = Contrôles consignés en notes
ui-scan-missed = Non effectué
ui-record = Saisir
ui-scans-recorded = Enregistrés : { $done } sur { $drawn }
ui-print-list = Imprimer la liste de la ronde
ui-witnessed-by = témoin : { $witness }
ui-complaint-state =
    .received = reçue
    .examined = examinée
    .unfounded = infondée
    .referred = renvoyée
    .answered = réponse donnée
    .forwarded = transmise
ui-new-complaint = Nouvelle plainte
ui-blank-form = Formulaire vierge
ui-complaints = Plaintes
    .note = Reçue, examinée, infondée ou renvoyée à l’instance compétente, réponse donnée, puis transmise.
ui-no-complaint = Aucune plainte n’a été déposée.
ui-disputed-moves =
    { $to ->
        [none] { $game }, du coup { $from } à la fin
       *[other] { $game }, coups { $from } à { $to }
    }
ui-game-sheet = Fiche de la partie
ui-complaint-step-form = Plainte { $number } : { $name }
    .note = Ce que vous écrivez ici n’est pas montré au plaignant.
    .verb =
        { $next ->
            [examined] Marquer examinée
            [unfounded] Marquer infondée
            [referred] Marquer renvoyée
           *[answered] Noter la réponse
        }
    .reason =
        { $next ->
            [examined] Ce qui a été examiné
            [unfounded] Pourquoi
            [referred] À qui, et pourquoi
           *[answered] Comment la réponse a été donnée
        }
ui-complaint-title = Plainte { $number } : { $player }
ui-complaint-from = Déposée par { $complainant }
ui-rating-alone = Elle ne repose que sur un jeu supérieur au classement. Les règles de la FIDE qualifient une telle plainte de manifestement infondée.
ui-complaint-paper = Formulaire
ui-complaint-answer = Réponse au plaignant
ui-complaint-findings = Conclusions pour la FIDE
ui-complaint-not-forwarded = non transmise
ui-fide-procedure = Dans un tournoi homologué FIDE
    .form = Le plaignant doit avoir un ID FIDE, et remplir aussi le formulaire FIDE de plainte en cours de tournoi (« In-Tournament Complaint », annexe A du Règlement du fair-play).
    .warn = Avertissez-le qu’une plainte manifestement infondée peut être sanctionnée. Le formulaire imprimé dit comment.
    .forward = Transmettez chaque plainte, même infondée, avec vos conclusions, à la Commission du Fair-Play (fpl@fide.com) et à la Commission des arbitres.
ui-forward-form = Plainte { $number } : transmise à la Commission du Fair-Play
    .note = Envoyez le formulaire de la FIDE et les conclusions à fpl@fide.com et à la Commission des arbitres. Dans un tournoi non homologué FIDE, notez l’instance à laquelle vous les avez envoyés.
    .verb = Marquer transmise
    .reason = À qui, et comment

## Reports, closing and handover

ui-more-documents = { $count } de plus
ui-round-reports = Rondes
    .note = Chaque rapport est écrit à la fin de sa ronde, et de nouveau après une correction.
ui-no-report = Aucune ronde n’est encore terminée.
ui-make-report = Créer un rapport
    .note = Il compte les parties terminées jusqu’ici.
    .verb = Le créer
ui-case-files = Dossiers
ui-none-made = Aucun n’a été établi.
ui-new-case-file = Nouveau dossier
ui-scan-lists = Listes de contrôle
ui-none-drawn = Aucune n’a encore été tirée.
ui-kept-until = Ce tournoi est à conserver jusqu’au { $day }.
ui-personal-data = Données personnelles
ui-privacy-notice = Notice pour les inscrits
ui-reports = Rapports
    .note = Ouvrez-en un pour l’imprimer. Tous sont confidentiels, sauf les listes de contrôle.
ui-no-closing-documents = Les documents de clôture demandent un instant.
ui-seal = Sceau { $seal }
ui-report-round = Ronde
    .note = Vide signifie tout le tournoi.
ui-closed = Clôture
    .note = Clôturé : { $at }. Pour rouvrir, annulez la clôture dans le Journal.
ui-closing = Clôture
    .note = Elle produit un rapport à signer, un autre sans noms pour l’organisateur, et une archive scellée.
ui-close = Clôturer le tournoi
    .note = Aucune autre liste de contrôle n’est tirée.
    .verb = Clôturer
    .reason = Remarques
    .offer-1 = Rien à ajouter
ui-left-undone = Reste à faire
ui-close-all-the-same = Clôturer quand même. Le rapport indiquera ce qui reste à faire.
ui-close-again = Clôturer de nouveau
ui-closing-out-of-date = Ces documents ne sont plus à jour. Il y manque :
ui-go-on-here = Continuer ici malgré tout
    .note = Assurez-vous que votre collègue ne continue pas aussi. Ses saisies ne reviennent pas ici.
    .verb = Annuler la passation
ui-taken-over-card = Tournoi repris
    .note = À partir d’un paquet (création : { $at }).
ui-banner-taken-over = Ce tournoi a été repris. Les assistants ont besoin de nouveaux codes ›
ui-taken-over-read = J’ai lu
ui-papers-language = La langue des documents
    .note =
        { $name ->
            [none] Aucune n’est choisie : chacun reçoit donc les documents dans sa propre langue, et le répertoire de données les contient en anglais.
           *[other] Langue des documents de ce tournoi : { $name }. Chaque document a des liens vers les autres langues.
        }
ui-choose-papers-language = Choisir la langue
    .note = Les rapports et les listes de contrôle sont réécrits dans cette langue. Les dossiers et les rapports de clôture contiennent déjà toutes les langues.
    .verb = Utiliser cette langue
ui-hall-time = L’heure de la salle
    .note = Les documents donnent les heures dans le fuseau { $zone }.
ui-other-time-zone = Ce navigateur est dans le fuseau { $zone }. Si la salle y est aussi, changez de fuseau avant d’imprimer.
ui-change-time-zone = Changer de fuseau
    .note = Les dossiers et les rapports de clôture déjà établis gardent leurs heures.
    .verb = Utiliser ce fuseau
ui-time-zone = Fuseau horaire
ui-notice-form = Notice pour les inscrits
    .note = Ce navigateur retient vos réponses. Faites vérifier la notice au regard du droit de votre pays.
    .verb = Afficher la notice
ui-notice-controller = L’organisateur ou la fédération, et ses coordonnées
ui-notice-officer = Le délégué à la protection des données, et ses coordonnées
    .note = Laissez vide s’il n’y en a pas.
ui-notice-basis = La base légale
    .usual = l’intérêt légitime à une compétition équitable, selon l’article 6, paragraphe 1, point f) du RGPD
ui-notice-transfers = Transferts hors de l’Union européenne
    .note = « Aucun », ou les pays et la garantie prévue. Pensez au siège de la FIDE, et à tout service de messagerie qui reçoit des alertes.
ui-officers = Responsables fair-play
ui-measures = Mesures prises
    .broadcast_delay = Retransmission différée
    .entrance_scans = Contrôles à l’entrée
    .devices_locked_away = Appareils mis sous clé
    .spectators_apart = Spectateurs tenus à l’écart
    .rest_areas_watched = Zones de repos surveillées
    .signal_detectors = Détecteurs de signaux
ui-none = Néant.
ui-handover-form = Faire la passation du tournoi
    .note = Cet ordinateur n’accepte alors plus aucune saisie, et les assistants ont besoin de nouveaux codes de votre collègue.
    .verb = Créer le paquet
ui-handover = Passation
    .note = Un seul fichier transfère le tournoi en cours sur l’ordinateur d’un collègue.
ui-hand-over = Passer la main
ui-handed-over = Passation
    .note = Paquet créé : { $at }. Votre collègue lance fairwatch avec un nouveau répertoire de données, et choisit le fichier dans Réglages.
ui-save-bundle = Enregistrer le paquet
ui-open-matters = Points en suspens
ui-left-out = Non inclus
ui-bundle = Paquet ou archive
ui-take-over = Reprendre le tournoi
ui-taken-over = Le moniteur redémarre avec ce tournoi.
ui-from-colleague = Le tournoi d’un collègue
    .note = Il prend la place de celui-ci, qui est vide.

## Health

ui-feeds = Flux
ui-notifications = Notifications
ui-no-receiver = Aucun destinataire n’est configuré : les alertes ne s’affichent donc que sur ce tableau de bord.
ui-problems = Parties réparées ou ignorées
ui-health-unknown = État inconnu
    .note = Cette page n’a aucune nouvelle du moniteur.
ui-health-warnings =
    { $count ->
        [one] { $count } point à vérifier
       *[other] { NUMBER($count, useGrouping: "true") } points à vérifier
    }
    .note = Il se peut que certains coups ne soient pas examinés.
ui-health-good = Le moniteur fonctionne
    .note = Ses flux sont lisibles, et l’analyse suit le rythme.
ui-severity =
    { $severity ->
        [critical] ✕ Panne
       *[warning] ! À vérifier
    }
ui-stalled = { $white } – { $black } · dernier signe : { $at }
ui-and-more = et { $count } de plus
ui-games-in-play = Parties en cours
    .note =
        { $feeds ->
            [one] de { $feeds } flux
           *[other] de { NUMBER($feeds, useGrouping: "true") } flux
        }
ui-engines = Moteurs
    .note = { $running } au travail
ui-positions-waiting = Positions en attente
    .note = dont { $positions } pour une évaluation
ui-delay = Délai
    .note =
        { $time ->
            [none] du coup à l’analyse
           *[other] { $time } pour rattraper
        }
ui-scoring-engine = Moteur
    .note =
        { $engine ->
            [none] pas encore connu
           *[other] { $engine }
        }
ui-scoring-judge = Analyseur
    .note =
        { $judge ->
            [none] pas encore choisi
            [fast] rapide
            [thorough] approfondi
           *[other] { $judge }
        }
ui-scoring-model = Modèle
    .note = { $id }
ui-scoring-correction = Correction d’ensemble
    .note =
        { $points ->
            [none] aucune
           *[other] { $points } en points de ROI, en moyenne
        }
ui-never-broadcast = Jamais retransmis
    .note =
        { $players ->
            [one] { $players } joueur de la liste, non examiné
           *[other] { NUMBER($players, useGrouping: "true") } joueurs de la liste, non examinés
        }
ui-scoring = Évaluation
ui-receiver-state =
    .ok = Fonctionne
    .retrying = Nouvel essai
    .rejecting = Refuse
    .disabled = Désactivé
ui-deliveries =
    { $pending ->
        [0] envois : { $delivered }
       *[other] envois : { $delivered } · en attente : { $pending }
    }
ui-some-feed = Un flux
ui-feed-state =
    .connecting = Connexion
    .live = Connecté
    .retrying = Nouvel essai
    .failed = Refusé
    .dead = En panne
    .held = Retenu
    .empty = Aucune partie
ui-no-feed = Pas encore de flux.
ui-feed-games =
    { $games ->
        [one] { $games } partie lue
       *[other] { NUMBER($games, useGrouping: "true") } parties lues
    } · { $playing } en cours
ui-feed-changed = dernier changement : { $at }
ui-feed-unchanged = pas encore de changement
ui-feed-delay = retransmission différée de { $delay }
ui-admit = Elles relèvent de cette compétition

## The log

ui-log = Journal
    .note = Qui a fait quoi, quand et pourquoi. Rien n’en est jamais retiré.
ui-empty-log = Rien n’a encore été noté ni corrigé.
ui-entry-numbered = Entrée { $id }
ui-entry-set-up = réglages
ui-entry-move = au coup { $move }
ui-entry-seen = vu : { $at }
ui-entry-restricted = hors rapports
ui-undone = Annulée
ui-undo = Annuler

## Set-up

ui-setup-for-viewer = Réglages
    .note = Seul un arbitre peut les modifier.
ui-games = Parties
ui-enter-scoresheet = Saisir des feuilles
ui-setup = Réglages
    .note = Indiquez où sont les parties, et qui joue.
ui-setup-games = 1. Parties
    .note = Le flux par lequel les échiquiers sont retransmis.
ui-setup-event = 3. Le tournoi
ui-unbroadcast-game = Parties non retransmises
    .note = Déposez le fichier d’une ronde ou tapez les coups : elles seront évaluées avec les autres.
ui-source = Lien ou répertoire
    .note = Une retransmission Lichess, un lien vers un fichier PGN, ou un fichier ou répertoire de l’ordinateur du moniteur.
ui-keep-trying = Pas encore disponible : continuer d’essayer
ui-follow-games = Suivre ces parties
ui-source-added = Source ajoutée. Les parties qu’elle a fournies sont comptées ci-dessous.
ui-use-token = Utiliser ce jeton
ui-lichess-token = Jeton d’accès personnel
    .note = Créez-en un sur lichess.org/account/oauth/token, avec la portée study:read. Il est conservé dans le répertoire de données, et n’est jamais affiché.
ui-token-in-use = Le jeton est utilisé.
ui-give-token = Pour Lichess : donner un jeton
ui-event-name = Nom du tournoi
ui-use-name = Utiliser ce nom
ui-every-section = Toutes les sections
ui-section-rounds = { $section } : { $rounds }
ui-event-rounds = Le tournoi : { $rounds }
ui-section = Section
ui-rounds = Rondes
ui-rounds-note = Aucune liste de contrôle n’est tirée après la dernière.
ui-set-rounds = Fixer les rondes
ui-read-as = Non lue
    .name = Nom
    .family_name = Nom de famille
    .given_name = Prénom
    .standard = Classement
    .rapid = Classement rapide
    .blitz = Classement blitz
    .fide_id = ID FIDE
    .birth = Année de naissance
    .title = Titre
    .team = Équipe
    .section = Section
    .aliases = Autres noms
    .fide = ID ou classement FIDE
    .rating = Classement non précisé
    .national = Classement national
    .dwz = DWZ
    .ecf = Classement ECF
    .us_chess = Classement US Chess
    .rating_kind = Type de classement
    .club = Club
ui-player-list = Liste des joueurs
    .note = Celle de votre logiciel d’appariement (TRF, CSV ou Excel), ou la liste de classement de la FIDE.
ui-earlier-list = S’il y a déjà une liste
    .false = La corriger, pour toutes les parties
    .true = L’actualiser, pour les parties à venir
    .add = La compléter (inscriptions tardives)
ui-use-list = Utiliser cette liste
ui-list-warning = { $warning }. Vérifiez ses colonnes ci-dessous.
ui-list-in-use = La liste { $name } est utilisée.
ui-fetch-fide-list = Récupérer la liste FIDE
ui-why-fide-list = Pour les jeunes, il faut l’année de naissance. La liste de la FIDE la donne, avec les classements actuels, en 45 Mo environ.
ui-fide-list-in-use = La liste actuelle de la FIDE est utilisée.
ui-setup-players = 2. Joueurs
    .note = Un joueur sans classement ne peut pas déclencher d’alerte.
ui-doubts =
    { $count ->
        [one] { $count } nom à clarifier
       *[other] { NUMBER($count, useGrouping: "true") } noms à clarifier
    }
    .note = Le flux et la liste ne les écrivent pas de la même façon. Indiquez de qui il s’agit.
ui-known-of =
    { $players ->
        [one] Ce que l’on sait de { $players } joueur
       *[other] Ce que l’on sait de { NUMBER($players, useGrouping: "true") } joueurs
    }
ui-without-rating =
    { $count ->
        [0] Tous ont un classement.
        [one] { $count } joueur sans classement
       *[other] { NUMBER($count, useGrouping: "true") } joueurs sans classement
    }
ui-without-birth-year =
    { $count ->
        [0] Tous ont une année de naissance.
        [one] { $count } joueur sans année de naissance
       *[other] { NUMBER($count, useGrouping: "true") } joueurs sans année de naissance
    }
ui-settled = Clarifié dans Réglages
ui-list-size =
    { $entrants ->
        [one] { $entrants } inscrit, dont { $rated } avec un classement
       *[other] { NUMBER($entrants, useGrouping: "true") } inscrits, dont { $rated } avec un classement
    }
ui-fide-list = Liste de la FIDE
ui-list-matched =
    { $matched ->
        [one] associée à { $matched } joueur des flux
       *[other] associée à { NUMBER($matched, useGrouping: "true") } joueurs des flux
    }
ui-disagreement = { $name } : le { $in_feed } du flux compte, et la liste indique { $in_list }.
ui-use-rating = Utiliser { $in_list }
ui-warnings =
    { $count ->
        [one] { $count } avertissement
       *[other] { NUMBER($count, useGrouping: "true") } avertissements
    }
ui-disagreements =
    { $count ->
        [one] Le flux classe autrement { $count } joueur
       *[other] Le flux classe autrement { NUMBER($count, useGrouping: "true") } joueurs
    }
ui-undo-list-change = Annuler son dernier changement
ui-last-list-change = Le dernier changement : { $change }.
ui-list-adds = ajoutée aux autres listes
ui-list-national =
    { $count ->
        [one] { $count } n’a qu’un classement national
       *[other] { NUMBER($count, useGrouping: "true") } n’ont qu’un classement national
    }
ui-settled-names =
    { $count ->
        [one] { $count } nom est clarifié
       *[other] { NUMBER($count, useGrouping: "true") } noms sont clarifiés
    }
ui-settled-as = { $name } est { $entry } dans la liste.
ui-settled-as-unlisted = { $name } n’est pas dans la liste.
ui-unrated-who-played =
    { $count ->
        [0] Aucun d’eux n’a encore joué de coup.
        [one] { $count } d’entre eux a joué un coup, et l’avertissement ne compte que celui-là.
       *[other] { NUMBER($count, useGrouping: "true") } d’entre eux ont joué un coup, et l’avertissement ne compte que ceux-là.
    }
ui-column-numbered = Colonne { $number }
ui-column-read-as = { $title } se lit comme
ui-read-column-as = Lire { $title } comme : { $kind }
ui-not-in-list = Pas dans la liste
ui-taken-to-be = Pris pour { $name }.
ui-no-entry = Aucune entrée n’est utilisée.
ui-unrated = non classé
ui-born = naissance en { $year }
ui-setup-people-closed = 4. Personnes
ui-setup-people = 4. Personnes
    .note = Quiconque a un lien ou scanne un code est connecté sous le nom correspondant. Celui d’un autre arbitre n’est affiché qu’une fois.
ui-remove-person-form = Retirer { $name }
    .note = Son lien cesse de fonctionner, ses pages sont aussitôt fermées, et les destinataires que cette personne a ajoutés sont retirés.
    .verb = Retirer
ui-name = Nom
ui-new-role = Rôle
    .steward = Assistant : échiquiers et contrôles
    .viewer = Lecteur : lecture seule
    .arbiter = Arbitre : tout ce tournoi
    .officer = Responsable : tournois et saison
    .metrics = Prometheus : métriques seules
ui-person-with-role = { $name } ({ $role })
ui-remove = Retirer
ui-add-person = Ajouter la personne
ui-sign-in-code = Code de connexion de { $name }
ui-demo-stays-here = La démo ne demande aucun jeton : seul cet ordinateur peut donc l’ouvrir.
ui-phones-off =
    { $may_switch ->
        [true] Pour l’instant, seul cet ordinateur peut ouvrir ces pages.
       *[false] Seul cet ordinateur peut ouvrir ces pages. La personne qui fait tourner fairwatch peut admettre les téléphones.
    }
ui-let-phones-in = Admettre les téléphones
ui-shut-phones-out = Bloquer les téléphones
ui-phones-on = Les téléphones accèdent à ces pages à l’adresse { $url }. Chacun scanne son propre code ci-dessous.
ui-phones-warning = Un téléphone avertit que la connexion n’est pas privée
ui-phones-certificate = fairwatch crée son propre certificat : chaque téléphone avertit donc une fois, et Chrome de nouveau après une semaine. Ouvrez les détails du certificat. Ne continuez que si son empreinte SHA-256 est celle-ci :
ui-phones-trouble = Un téléphone n’atteint pas la page
ui-phones-same-network = Le téléphone doit être sur le même réseau que cet ordinateur. Un Wi-Fi d’hôtel ou d’invités isole souvent les appareils ; utilisez alors votre propre routeur, ou le partage de connexion d’un téléphone.
ui-phones-firewall =
    { $system ->
        [windows] Windows bloque les téléphones tant que vous n’autorisez pas fairwatch. Si vous n’avez pas vu sa question, ouvrez Sécurité Windows, puis Pare-feu et protection du réseau, puis Autoriser une application via le pare-feu. Cochez à la fois Privé et Public pour fairwatch.
        [macos] Si le coupe-feu du Mac est activé, ouvrez Réglages Système, puis Réseau, Coupe-feu et Options. Autorisez les connexions entrantes pour fairwatch.
       *[linux] Si un pare-feu tourne sur cet ordinateur, ouvrez-y le port TCP { $port }.
    }
ui-phones-address = Adresse de cet ordinateur dans la salle
    .note = Il en a plusieurs. S’il est sur un VPN, choisissez celle du Wi-Fi.
ui-use-address = Utiliser cette adresse
ui-quitting = Quitter
    .note = fairwatch continue quand vous fermez le navigateur. Tout est enregistré, et il reprend au prochain démarrage.
ui-quit = Quitter fairwatch
ui-quit-form = Quitter fairwatch
    .note = Tant qu’il n’est pas relancé, aucune partie n’est suivie et aucune alerte n’est déclenchée.
    .verb = Quitter
ui-has-quit = fairwatch s’est arrêté
    .note = Vous pouvez fermer cet onglet.

## The pages of a home

ui-home-events = Tournois
ui-home-welcome = Bienvenue dans fairwatch
    .note = Il suit les parties d’un tournoi, et indique qui un arbitre pourrait observer. Commencez par un nouveau tournoi, ou regardez d’abord la démo.
ui-new-event = Nouveau tournoi
ui-new-event-form = Nouveau tournoi
    .note = Vous indiquerez ensuite d’où viennent ses parties.
    .verb = Créer le tournoi
ui-running-events = En cours
ui-closed-events = Clôturés
    .search = Chercher par nom parmi { NUMBER($events, useGrouping: "true") }
ui-event-stage =
    .failed = Arrêté
    .starting = Démarrage
ui-in-play = { NUMBER($games, useGrouping: "true") } en cours
ui-open-alert-count =
    { $alerts ->
        [one] { $alerts } alerte ouverte
       *[other] { $alerts } alertes ouvertes
    }
ui-open-complaint-count =
    { $complaints ->
        [one] { $complaints } plainte ouverte
       *[other] { $complaints } plaintes ouvertes
    }
ui-dead-feeds =
    { $feeds ->
        [one] { $feeds } flux en panne
       *[other] { $feeds } flux en panne
    }
ui-in-the-season = dans la saison
ui-made-up = Fictif
ui-season-behind = Les tournois clôturés n’entrent pas dans la saison : { $cause }. Un nouvel essai a lieu automatiquement.
ui-delete-event = Supprimer
ui-delete-event-form = Supprimer { $name }
    .note = Ses parties, notes, rapports et personnes disparaissent définitivement. La saison garde ce qu’elle a du tournoi.
    .verb = Supprimer le tournoi
ui-type-the-name = Tapez le nom du tournoi
ui-other-name = Ce n’est pas le nom de ce tournoi.
ui-open-existing = Ouvrir un paquet ou un répertoire
    .note = Un tournoi venant d’un collègue, d’une sauvegarde ou d’une version antérieure, ou l’archive d’une saison. Une copie est faite, et l’original reste tel quel.
ui-bundle-file = Un paquet
ui-folder-path = Ou le chemin d’un répertoire
    .note = Sur l’ordinateur où tourne fairwatch.
ui-bundle-or-path = Choisissez un paquet ou tapez un chemin, mais pas les deux.
ui-open-it = Ouvrir
ui-demo = La démo
    .note = Un tournoi fictif se joue en trois minutes, et un moteur aide l’un de ses joueurs. Il n’entre jamais dans la saison.
ui-play-demo = Lancer la démo
ui-all-complaints = Plaintes de tous les tournois
    .note = Les plaintes ouvertes viennent en premier. Une plainte se saisit et se traite dans son tournoi, même après la clôture.
ui-home-setup = Réglages
    .note = Ils valent pour tous les tournois. Chaque tournoi a aussi ses propres Réglages.
ui-home-people = Responsables et téléphones
    .note = Un responsable voit tous les tournois et la saison. Les arbitres, les lecteurs et les assistants s’ajoutent dans leur propre tournoi.
ui-season-backup = Une sauvegarde de la saison
    .note = Elle est aussi confidentielle que la liste de la saison. Chaque tournoi a ses propres sauvegardes, dans ses Réglages.
ui-erase-sealed-files = Supprimer aussi les dossiers et les archives de clôture qui nomment cette personne
ui-events-kept = Ces tournois ont été conservés
ui-setup-receivers = 5. Notifications sur un téléphone
    .note = Une page ne peut pas sonner dans une poche, mais les applications ntfy et Telegram le peuvent. Toutes deux ont besoin d’Internet.
ui-add-ntfy = Utiliser ntfy
ui-add-telegram = Utiliser Telegram
ui-add-other-receiver = Autre service
ui-receiver-added =
    { $names ->
        [true] Ajouté par { $by }. Il reçoit les noms des joueurs.
       *[false] Ajouté par { $by }. Il ne reçoit aucun nom.
    }
ui-receiver-configured = Vient du fichier de configuration.
ui-send-test = Envoyer un test
    .sending = Envoi…
    .sent = Le service a accepté le message. Vérifiez qu’il arrive.
ui-remove-receiver-form = Retirer { $name }
    .note = Il ne reçoit plus rien, pas même la fin d’une alerte qui lui a été annoncée.
    .verb = Retirer
ui-receiver-name = Nom
    .note = À qui est le téléphone, ou de quelle discussion il s’agit.
ui-receiver-notices = Quoi envoyer
    .alerts = Alertes, flux en panne et rapports
    .both = Cela, et les appels à un échiquier
    .laws = Seulement les appels à un échiquier
ui-receiver-language = Langue des messages
ui-receiver-names = Envoyer les noms des joueurs
    .note = L’opérateur du service peut lire les messages. Sans les noms, un message dit qu’il y a une alerte, et le tableau de bord dit qui elle concerne. Avec les noms, réimprimez la notice pour les inscrits.
ui-receiver-more = Autres réglages
ui-receiver-level = Niveau minimal à envoyer
    .amber = Jaune
    .orange = Orange
    .red = Rouge
ui-receiver-token = Jeton d’accès
    .note = Seulement si le serveur en demande un.
ui-receiver-kind = Service
    .slack = Slack
    .discord = Discord
    .webhook = Un webhook signé
    .alertmanager = Alertmanager
ui-receiver-address = Adresse
    .note = Pour Slack ou Discord, celle d’un webhook entrant.
ui-other-receiver-form = Notifier un autre service
    .note = Une alerte est confidentielle : choisissez donc un canal privé.
    .verb = Ajouter ce destinataire
ui-webhook-secret = Le secret de signature du webhook
    .note = Votre programme s’en sert pour vérifier chaque requête. Il n’est affiché que cette fois-ci.
ui-ntfy-form = Faire sonner un téléphone avec ntfy
    .note = Installez d’abord l’application gratuite ntfy sur le téléphone. Elle ne demande aucun compte.
    .verb = Afficher le code
ui-ntfy-server = Votre propre serveur
    .note = Laissez vide pour ntfy.sh.
ui-ntfy-subscribe = Scannez ceci avec un téléphone Android
    .note = Ce code ouvre ntfy, et abonne le téléphone. Quiconque le scanne peut lire les notifications : il n’est donc affiché que cette fois-ci.
ui-ntfy-by-hand = Sur un iPhone, ou si rien ne s’ouvre
    .note = Dans l’application ntfy, appuyez sur + et saisissez ce sujet :
    .page = Ce code ouvre la page web du sujet, d’où vous pouvez le copier.
ui-subscription-code = Code qui abonne un téléphone
ui-open-here = Ouvrir sur cet appareil
ui-telegram-form = Faire sonner un téléphone avec Telegram
    .note = Les messages viennent de votre propre bot, qui se crée en une minute.
    .verb = Afficher le code
ui-bot-token = Le jeton du bot
    .note = Dans Telegram, envoyez /newbot à @BotFather, et copiez le jeton de sa dernière réponse. Un seul bot sert autant de téléphones que l’on veut.
ui-telegram-start = Scannez ceci, et appuyez sur Démarrer dans Telegram
    .note = Les notifications iront à la première personne qui le fait.
    .verb = J’ai appuyé sur Démarrer
ui-setup-machine = 6. Cet ordinateur
ui-engine-state =
    { $workers ->
        [0] Le moteur est { $name }, et aucune instance n’est au travail.
        [one] Le moteur est { $name }, et { $workers } instance peut tourner.
       *[other] Le moteur est { $name }, et { $workers } instances peuvent tourner à la fois.
    }
    .absent = Il n’y a pas encore de moteur.
    .unwanted = La configuration ne veut aucun moteur : seule l’analyse enregistrée est donc utilisée.
ui-engine-arriving = Le moteur est en cours de téléchargement
    .note = Ce n’est nécessaire qu’une fois. Continuez en attendant : aucun coup n’est perdu.
ui-engine-bytes =
    { $all ->
        [none] { $done } Mo jusqu’ici
       *[other] { $done } sur { $all } Mo
    }
ui-engine-checking = Il est arrivé, et est en cours de vérification.
ui-engine-missing = Il n’y a pas de moteur
    .note = Les parties sont suivies et conservées, et seront évaluées dès qu’il y en aura un.
ui-download-engine = Télécharger le moteur
ui-engine-stands-in = Il remplace le moteur habituel, dont le téléchargement a échoué : { $cause }. Les tournois qui commencent après un téléchargement utilisent le moteur habituel.
ui-capacity =
    Avec cet analyseur, il peut suivre à la fois { $most } { $most ->
        [one] échiquier
       *[other] échiquiers
    } en cadence { $speed ->
        [blitz] blitz
        [rapid] rapide
       *[classical] classique
    }, tous ses tournois confondus.
    .yes =
        Cet ordinateur suivra le rythme avec { $boards } { $boards ->
            [one] échiquier
           *[other] échiquiers
        }.
    .no =
        Cet ordinateur prendra du retard avec { $boards } { $boards ->
            [one] échiquier
           *[other] échiquiers
        }.
    .faster = Avec l’analyseur rapide, il peut en suivre { $fast }.
    .late = Les alertes arriveront en retard, mais aucun coup n’est perdu.
    .busy = Il a été chronométré pendant qu’il analysait : il est donc plus rapide que cela.
ui-other-load = Essayer un autre nombre d’échiquiers
ui-boards-at-once = Échiquiers à la fois
ui-speed-of-play = Cadence
    .classical = Classique
    .rapid = Rapide
    .blitz = Blitz
ui-check-capacity = Suivra-t-il ?
ui-judge-in-use =
    { $judge ->
        [fast] L’analyseur rapide est utilisé
       *[thorough] L’analyseur approfondi est utilisé
    }
ui-choose-judge = Analyseur
    .note = L’analyseur approfondi détecte davantage, et le rapide suit cinq fois plus d’échiquiers. On peut en changer tant qu’aucun coup n’est analysé.
    .thorough = Approfondi
    .fast = Rapide
ui-use-judge = Utiliser cet analyseur
ui-awake = Mise en veille
    .off = La configuration laisse cet ordinateur se mettre en veille pendant le jeu.
    .ready = Cet ordinateur est maintenu éveillé tant que des parties sont en cours. Laissez son capot ouvert.
    .held = Cet ordinateur est maintenu éveillé, car des parties sont en cours. Laissez son capot ouvert.
    .failed = Cet ordinateur ne peut pas être maintenu éveillé ({ $cause }) : désactivez donc la mise en veille dans ses paramètres.
ui-backups = Sauvegardes
    .note = Une sauvegarde contient tout le tournoi : elle est donc aussi confidentielle que les alertes.
ui-save-backup = Sauvegarder maintenant
ui-plan-backups = Sauvegarder automatiquement
ui-change-backups = Changer le répertoire ou l’intervalle
ui-backup-folder = Répertoire des sauvegardes
    .note = Un chemin complet sur l’ordinateur où tourne fairwatch, de préférence sur une clé USB ou un autre disque.
ui-backup-minutes = Minutes entre deux sauvegardes
ui-start-backups = Sauvegarder dans ce répertoire
ui-stop-backups = Arrêter les sauvegardes
ui-stop-backups-form = Arrêter les sauvegardes automatiques
    .note = Celles qui ont été faites restent dans leur répertoire.
    .verb = Les arrêter
ui-last-backup =
    { $at ->
        [none] Aucune sauvegarde automatique n’a encore été faite.
       *[other] Dernière sauvegarde : { $at }.
    }
ui-backup-plan = Une sauvegarde va dans { $folder } toutes les { $minutes } minutes si le tournoi a changé, et les { $kept } dernières sont conservées.
ui-permitted-folders = Vous pouvez indiquer un fichier ou un répertoire situé dans { $folders }. Pour tout autre, il faut un responsable.
ui-no-permitted-folder = Seul un responsable peut indiquer un fichier ou un répertoire de cet ordinateur.

## The season

ui-season-reason =
    .listed = Sur la liste en raison de l’indication sur l’ensemble des tournois.
    .leaning = L’indication statistique penche vers une aide.
    .recent_alert = A atteint le niveau { level } dans un tournoi récent.
    .jump = Son dernier tournoi est très au-dessus de son propre passé.
ui-season-for-arbiter = La saison
    .note = Voici ce que l’archive du responsable dit des joueurs de ce tournoi.
ui-count-of-games =
    { $games ->
        [one] { $games } partie
       *[other] { NUMBER($games, useGrouping: "true") } parties
    }
ui-rated = Classé { $rating }
ui-fide-id = FIDE { $id }
ui-events-and-games =
    { $events ->
        [one] { $events } tournoi
       *[other] { NUMBER($events, useGrouping: "true") } tournois
    }, { $games ->
        [one] { $games } partie
       *[other] { NUMBER($games, useGrouping: "true") } parties
    }
ui-moves = Coups
ui-reached = Atteint
ui-event = Tournoi
ui-ended = Fin
ui-flagged = En alerte
ui-season = La saison
    .note = Chaque tournoi est évalué seul, puis chaque joueur sur l’ensemble des tournois.
ui-season-pending =
    { $positions ->
        [one] { $positions } position n’est pas analysée.
       *[other] { NUMBER($positions, useGrouping: "true") } positions ne sont pas analysées.
    }
ui-season-listed = Sur la liste
    .note = jusqu’à { $count } sur { $players } si tous sont honnêtes
ui-season-judged = Évalués
    .note =
        { $players ->
            [one] sur { $players } joueur
           *[other] sur { NUMBER($players, useGrouping: "true") } joueurs
        }
ui-season-events = Tournois
    .note =
        { $games ->
            [one] { $games } partie
           *[other] { NUMBER($games, useGrouping: "true") } parties
        }
ui-season-doubt-count = Noms à clarifier
    .note = peut-être une seule personne
ui-concerning = Qui regarder
    .note = Une raison d’observer, et jamais une conclusion.
ui-nobody-stands-out = Personne ne se démarque.
ui-season-doubts = Noms à clarifier
    .note = Tant que vous n’avez pas tranché, chacun de ces cas compte pour deux personnes.
ui-events = Tournois
    .note = Les plus récents d’abord.
ui-season-search = Trouver un joueur ou un tournoi
    .label = Chercher dans la saison
    .placeholder = Nom ou ID FIDE
ui-nothing-found = Rien ne correspond.
ui-level-change = { $person } : de « { $before } » à « { level } »
ui-flagged-again = { $person } a été en alerte dans l’un de ces tournois.
ui-week = Cette semaine
    .note =
        { $events ->
            [one] { $events } tournoi ajouté ou corrigé.
           *[other] { NUMBER($events, useGrouping: "true") } tournois ajoutés ou corrigés.
        }
ui-no-level-change = Personne n’a changé de niveau.
ui-ruling-form = { $one } et { $other }
    .note =
        { $kind ->
            [same] Les tournois d’une même personne sont évalués ensemble.
           *[different] Ce sont toujours deux personnes, et la question n’est plus posée.
        }
    .verb =
        { $kind ->
            [same] Une personne
           *[different] Deux personnes
        }
ui-event-doubts = Tournois à clarifier
    .note = Les parties ne permettent pas de dire ce qui forme un seul tournoi. Pour en scinder un, ouvrez-le.
ui-event-ruling-form = Quelles parties forment un tournoi
    .note =
        { $kind ->
            [join_events] Ces parties sont évaluées comme un seul tournoi.
           *[keep_events_apart] Ce sont toujours deux tournois, et la question n’est plus posée.
        }
    .verb =
        { $kind ->
            [join_events] Un tournoi
           *[keep_events_apart] Deux tournois
        }
ui-analyse = Les analyser
ui-analysing = Les moteurs sont au travail.
ui-add-events = Ajouter des tournois
    .note = Déposez sur cette page des fichiers PGN ou des paquets de tournois, ou choisissez-les ici. Ils peuvent être compressés.
ui-adding-file = Ajout de { $name }…
ui-expire-form =
    { $expired ->
        [one] Supprimer { $expired } tournoi
       *[other] Supprimer { NUMBER($expired, useGrouping: "true") } tournois
    }
    .note = Leurs parties et leurs chiffres sont supprimés définitivement. Un tournoi où figure une personne dont les données sont gelées est conservé.
    .verb = Supprimer
ui-expired =
    { $expired ->
        [one] Au-delà de cette durée : { $expired } tournoi.
       *[other] Au-delà de cette durée : { NUMBER($expired, useGrouping: "true") } tournois.
    }
ui-next-expiry = Le plus ancien expire le { $day }.
ui-retention = Conservation
    .note =
        { $months ->
            [one] Un tournoi est à conserver { $months } mois.
           *[other] Un tournoi est à conserver { NUMBER($months, useGrouping: "true") } mois.
        }
ui-expire = Les supprimer
ui-decisions = Décisions
ui-may-be-person = Il peut s’agir de { $name }, de l’archive, ou de quelqu’un d’autre.
ui-is-watched = Observé
ui-whole-event = Tout le tournoi
ui-pairing = Partie
ui-all-boards = Tous les échiquiers
ui-laws-say = Ce que disent les Règles
ui-no-claim = La nulle ne peut être réclamée ni dans la position actuelle, ni par un coup annoncé.
ui-other-laws = Cette partie n’est pas vérifiée, car c’est une variante ou sa position initiale est inconnue.
ui-lacks-moves = Le flux a d’autres coups, qui sont illégaux ou ne font peut-être qu’indiquer le résultat. Ils ne sont pas comptés ici.
ui-position-facts =
    { $side ->
        [w] Trait aux Blancs.
       *[b] Trait aux Noirs.
    } { $times ->
        [one] La position apparaît pour la première fois.
       *[other] La position est maintenant apparue { $times } fois.
    } { $plies ->
        [one] { $plies } demi-coup a été joué sans prise ni mouvement de pion.
       *[other] { $plies } demi-coups ont été joués sans prise ni mouvement de pion.
    }
ui-last-clocks = Après leur dernier coup, les Blancs avaient { $white } et les Noirs { $black }.
ui-draws-after = Nulle par accord permise après le coup
    .note = Laissez vide si elle est permise à tout coup.
ui-limit-draws = Fixer le coup
ui-remove-game-form = Retirer cette partie
    .note = Elle ne compte plus pour aucun des deux joueurs, quel que soit le fichier qui la contient. Vous pouvez annuler cela dans Décisions.
    .verb = Retirer
ui-rename-event-form = Renommer : { $name }
    .verb = Renommer
ui-join-event-form = Réunir : { $name }
    .note = Les parties des deux sont évaluées comme un seul tournoi.
    .verb = Réunir à un autre
ui-other-event = Nom de l’autre tournoi
ui-split-event-form = Scinder : { $name }
    .note = Pour deux tournois pris pour un seul.
    .verb = Scinder
ui-cut-choice = L’autre tournoi contient
ui-cut =
    .title = Les parties intitulées { $name }
    .file = Les parties de { $name }
ui-cut-by-day = Les parties dès le jour ci-dessous
ui-from-day = À partir de ce jour
ui-examined = Examiné
ui-examined-form = { $name }
    .note = Cette personne descend dans la liste jusqu’à ce qu’elle rejoue. Aucun chiffre ne change.
    .verb = Examiné, rien trouvé
ui-was-examined =
    { $has_played_since ->
        [true] Examiné ({ $at }), et rien n’a été trouvé. Cette personne a rejoué depuis.
       *[false] Examiné ({ $at }), et rien n’a été trouvé.
    }
ui-below-one-event = L’indication de la saison peut être plus basse que celle d’un seul tournoi. Elle tient compte d’un style durable, et les tournois au jeu ordinaire pèsent contre l’hypothèse d’une aide.
ui-also-written = S’écrit aussi { $names }
ui-same-person-form = La même personne que { $name }
    .note = Les tournois d’une même personne sont évalués ensemble.
    .verb = Même personne que…
ui-other-person = L’autre nom, ou son ID FIDE
ui-entrants = Pour { $event }
    .note = Le passé ne change aucun chiffre de ce tournoi, sauf si vous acceptez un classement.
ui-no-advice = L’archive n’a rien à dire de ses joueurs.
ui-on-advice = Sur le conseil du responsable
ui-underrated-junior = Un jeune classé { $rating }, qui a joué à { $suggested } ou plus.
ui-their-season = Sa saison
ui-advised-watch-form = { $name }
    .note = Cette personne figurera sur toutes les listes de contrôle.
    .verb = Observer
ui-advised-rating-form = { $name }
    .note = Toutes ses parties de ce tournoi sont évaluées à ce classement.
    .verb = Évaluer à { $suggested }
ui-season-event = { $name }
    .note = Du { $first } au { $last } · à conserver jusqu’au { $expiry }
ui-event-games = Parties
    .note = { ui-players }
ui-event-flagged = En alerte
    .note =
        { $ambers ->
            [none] taux non mesuré
           *[other] { $ambers } si tous sont honnêtes
        }
ui-event-problems = Problèmes
    .note = réparations et parties ignorées
ui-event-positions = Positions
    .note = sans analyse
ui-event-players = Joueurs
    .note = Par niveau, puis par ROI.
ui-files = Fichiers
ui-held = Données gelées
ui-listed-from = sur la liste dès 1 k : 1
ui-z = z
    .note = −2 à 2 est ordinaire
ui-season-ipr = { ui-adjusted-ipr }
    .note =
        { $moves ->
            [one] sur { $moves } coup
           *[other] sur { NUMBER($moves, useGrouping: "true") } coups
        }
ui-course = Classement et IPR
    .note = La ligne est le classement. Chaque point est l’IPR d’un tournoi, avec sa plage probable.
ui-event-by-event = Tournoi par tournoi
    .note = Chacun mène à ses parties.
ui-no-own-past = Il y a trop peu de jeu pour comparer le dernier tournoi aux précédents.
ui-below-own-past = L’IPR du dernier tournoi est inférieur de { $points } ± { $margin } à celui des précédents.
ui-above-own-past = L’IPR du dernier tournoi est supérieur de { $points } ± { $margin } à celui des précédents.
ui-ordinary-growth = Une progression ordinaire expliquerait jusqu’à { $growth }.
ui-no-event-figures = Aucun tournoi n’a de chiffres.
ui-course-description = Classement et IPR par tournoi
ui-season-case-form = Dossier : { $name }
    .note = Il couvre tous ses tournois, et il est numéroté et scellé.
    .verb = Établir le dossier
ui-hold-form = { $name }
    .note = Tant que ses données sont gelées, aucun de ses tournois n’est effacé ni n’expire.
    .verb =
        { $held ->
            [true] Lever le gel
           *[false] Geler les données
        }
ui-season-split-form = Séparer : { $name }
    .note = Pour deux personnes prises pour une seule.
    .verb = Séparer
ui-played-in = Quelqu’un d’autre a joué dans
ui-erase-form = Retirer le nom : { $name }
    .note = C’est irréversible, et cela vaut aussi pour les fichiers ajoutés plus tard. Les chiffres de ses adversaires restent tels quels.
    .verb = Retirer le nom
ui-erase-how = Que faire
    .erase = Effacer ses données
    .pseudonymise = Garder les chiffres, sous pseudonyme
ui-erase-case-files = Supprimer ces dossiers, qui nomment cette personne
ui-name-taken-out = Le nom est retiré
    .note = Ses parties portent désormais le nom { $name }. Voici ce qui reste :
ui-deleted = Supprimé
ui-open = Ouvrir
ui-zip = ZIP
ui-case-numbered = Dossier { $number }
ui-office = Affaires et données personnelles
ui-no-case-file = Aucun dossier n’a été établi.
ui-export = Exporter

## While the monitor starts

starting-title = fairwatch charge le tournoi
starting-note = Un grand tournoi demande un peu de temps. Le tableau de bord s’ouvrira ici de lui-même quand il sera prêt.
