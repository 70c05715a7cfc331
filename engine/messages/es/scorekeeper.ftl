### Keeping the score of a game with the real box.

score-unknown-player = { $name } no está entre los jugadores.
score-same-name = Hay dos jugadores que se llaman { $name }.
score-fault-of = { $name }: { $fault }
score-see-pile = { $fault } Revisa la carta en la pila de { $drawer }.
score-has-no-vote = { $name } no vota en este turno. Deja su voto vacío.
score-has-not-voted = { $name } no ha votado.
score-wrong-cards = { $name } debe tener { $due ->
    [one] una carta
   *[other] dos cartas
} en la mesa, y { $laid ->
    [0] no tiene ninguna
   *[other] tiene { NUMBER($laid, useGrouping: 0) }
}.
score-red-marker = La ficha roja
score-team-size = Cada equipo tiene dos jugadores.
score-two-cards-in-teams = En el modo Equipos nadie pone dos cartas.
score-telling-team-cards = El cuentacuentos y su pareja ponen una carta cada uno.
score-two-bonuses = Nadie toma dos fichas de bono.
score-team-cards = El equipo { $team } debe poner una carta.
score-no-such-number = El número de cada jugador va del 1 al { $highest }.
score-shared-number = Dos jugadores no pueden tener el mismo número. { $holders } tienen el { $number }.
score-too-many-bonuses = Solo hay { $tokens } fichas de bono.
score-sides-differ = En todas las rondas deben figurar los mismos jugadores.

score-ordinal = { $place }.ª
score-gap-owner = ¿Quién puso la carta { $slot }?
score-gap-red = ¿Qué carta tiene la ficha roja?
score-gap-number = ¿Qué número dibujó { $name }?
score-gap-guesser = ¿Quién puso la { $ordinal } carta en la pila de { $drawer }?
score-gap-guess = ¿Qué número tiene la { $ordinal } carta de la pila de { $drawer }?
score-gap-bonus = ¿Quién tomó la { $ordinal } ficha de bono? Anota en orden a quienes las tomaron.
score-sheet-newer = La hoja guardada es de una versión más nueva de CLIP Parlour y no se modificará, así que deja abierta esta pestaña.
score-sheet-not-stored = Este navegador no puede guardar la hoja, así que deja abierta esta pestaña.
score-sheet-outdated = La hoja cambió mientras tanto, así que no se hizo nada. Así está ahora.
score-wrong-players = { $game } necesita { $seats } jugadores, y anotaste { $named }.
score-add-initial = Dos jugadores tienen el mismo nombre. Agrega una inicial.
score-nothing-to-undo = Todavía no se anotó ninguna ronda.
score-offline = { $cause } Esta ronda aún no se anotó. Tus datos se conservan, así que vuelve a presionar cuando la app responda.

keeper-title = Marcador
keeper-game = Juego
keeper-names = Jugadores en sentido horario, uno por línea
keeper-names-teams = Jugadores en sentido horario, uno por línea. Las parejas se sientan frente a frente.
keeper-start = Empezar a anotar
keeper-scores = Puntajes
keeper-player = Jugador
keeper-gentle = suave
keeper-gentle-note = Las rondas marcadas con «suave» se anotaron con las fichas de estrella suaves.
keeper-points-in = Los puntos de la ronda { $round }
keeper-nothing = nada
keeper-round = { $rounds ->
    [0] { $game }, ronda { $round }
   *[other] { $game }, ronda { $round } de { $rounds }
}
keeper-score = Anotar esta ronda
keeper-winners = { $count ->
    [one] Fin de la partida. Victoria de { $names }.
   *[other] Fin de la partida. Ganan { $names }.
}
keeper-another-lap = Jugar otra vuelta
keeper-end-here = Terminar aquí
keeper-undo = Deshacer la última ronda
keeper-new = Nueva partida
keeper-new-question = ¿Empezar una nueva partida?
keeper-new-warning = Se descartarán estos puntajes.
keeper-new-yes = Descartarlos
keeper-new-no = Conservarlos

keeper-storyteller = Cuentacuentos
keeper-card = Carta
keeper-laid-by = La puso
keeper-who-laid = Quién puso la carta { $slot }
keeper-voted-for = Votó por la carta
keeper-vote-of = { $vote ->
    [2] Segundo voto de { $name }
   *[other] Voto de { $name }
}
keeper-red-on = La ficha roja está en la carta
keeper-drawer = Dibujante
keeper-own-number = Su número
keeper-number-of = Número de { $name }
keeper-nth-card = { $ordinal } carta
keeper-pile-who = Quién puso la carta { $place } en la pila de { $drawer }
keeper-pile-number = Número de la carta { $place } en la pila de { $drawer }
keeper-who = ¿quién?
keeper-number = n.º
keeper-nth-bonus = { $ordinal } ficha de bono
keeper-bonus-who = Quién tomó el bono { $place }
