### The review of a finished game.

review-open = Análisis
review-none = Esta partida no tiene análisis.
review-unfinished = Una partida se puede analizar cuando termina.
review-no-such-decision = No tomaste esa decisión en esta partida.

review-found = Encontraste la carta.
review-missed = { $points ->
    [0] No encontraste la carta.
   *[other] No encontraste la carta, pero los demás tampoco.
}
review-lured = { $points ->
    [0] Tu señuelo no atrajo a nadie.
    [one] Tu señuelo ganó 1 punto.
   *[other] Tu señuelo ganó { $points } puntos.
}
review-scored = { $points ->
    [one] Tu voto sumó 1 punto.
   *[other] Tu voto sumó { $points } puntos.
}

review-guesses = Adivinaste { $right } de los { $others } dibujos.
review-misread = { $name } dibujó «{ $prompt }», el número { $number }, y tú pusiste el { $laid }.
review-sooner = { $points ->
    [0] Adivinar antes no te habría dado más puntos.
    [one] Acertar antes que nadie te habría dado 1 punto más.
   *[other] Acertar antes que nadie te habría dado { $points } puntos más.
}
review-bonus-sheep = { $points ->
    [0] Fuiste la oveja negra, así que hiciste bien en dejar el bono.
    [one] Fuiste la oveja negra, así que dejar el bono te habría ahorrado 1 punto.
   *[other] Fuiste la oveja negra, así que dejar el bono te habría ahorrado { $points } puntos.
}
review-bonus-void = Nadie adivinó tu dibujo, así que ningún bono podía sumar.
review-bonus-sooner = { $points ->
    [0] Tu bono era el mejor que había.
    [one] Tomar el primer bono te habría dado 1 punto más.
   *[other] Tomar el primer bono te habría dado { $points } puntos más.
}
review-bonus-missed = No tomaste ningún bono. El primero te habría dado { $points } { $points ->
    [one] punto
   *[other] puntos
}.
review-drew-nothing = No dibujaste nada en esta ronda.
review-knew-at = Los bots lo reconocieron desde el trazo { $stroke } de { $strokes }.
review-never-knew = Los bots nunca lo reconocieron: al final le dieron un { NUMBER($odds, style: "percent") }.
review-took-for = Lo confundieron con «{ $prompt }».
review-looked-like = Les pareció «{ $prompt }».
review-first-took-for = Antes de eso, les pareció «{ $prompt }».
review-would-have-worked = Esto habría funcionado

review-this-game = Analizar la partida
review-footer = { $game }, análisis
review-working = Repasando tu partida…
review-to-result = Volver al resultado
review-back = Volver al análisis
review-again = Otro intento
review-retry = Volver a jugarlo
review-watch = Ver el desenlace
review-race = La carrera
review-race-start = inicio
review-race-label = Los puntajes a lo largo de la partida. Los tuyos fueron { $scores }.
review-round = { $unit ->
    [turn] turno { $number }
   *[round] ronda { $number }
}
review-headline = { $luck ->
    [good] Rendiste al { NUMBER($skill, style: "percent") } del máximo posible, y la suerte te acompañó.
    [bad] Rendiste al { NUMBER($skill, style: "percent") } del máximo posible, y la suerte no te acompañó.
   *[even] Rendiste al { NUMBER($skill, style: "percent") } del máximo posible, y la suerte casi no influyó.
}
review-skill = Habilidad
review-skill-text = Tus decisiones dan { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos en promedio. Las mejores que tenías dan { NUMBER($best, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
review-luck = Suerte
review-luck-text = Esta vez dieron { $earned }, cuando se esperaban { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
review-score = Puntaje
review-score-text = { $partner ->
    [0] Tus decisiones más tu suerte.
   *[other] Las jugadas de tu pareja aportaron { $partner } de estos puntos.
}
review-parts = A dónde fueron los puntos
review-part = Parte
review-part-name = { $kind ->
    [clue] Narrar
    [decoy] Despistar
    [find] Encontrar
   *[vote] Votar
}
review-earned = Ganados
review-expected = Esperados
review-best = Máx. esperado
review-weakest = { $kind ->
    [clue] Perdiste más en las pistas: { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos.
    [decoy] Perdiste más en los señuelos: { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos.
   *[find] Perdiste más en los votos: { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos.
}
review-party = En el modo Fiesta solo los votos dan puntos, así que no se evalúan las pistas ni las cartas.
review-costliest = { $turns ->
    [0] Ningún turno te costó muchos puntos. ¡Bien jugado!
    [one] El turno que más puntos te costó
   *[other] Los { $turns } turnos que más puntos te costaron
}
review-turn = Turno { $turn }, { $part }: −{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) }
review-vote-count = { $votes ->
    [one] Habría sido mejor un solo voto.
   *[other] Habría sido mejor dar un segundo voto.
}
review-better-clues = Pistas mejores, con la probabilidad de que encuentren la carta algunos, pero no todos:
review-every = Todas las decisiones
review-turn-head = Turno
review-choice = Tu elección
review-method = Evaluado con { $model }, solo con lo que podías ver en ese momento. Puede pasar por alto lo que tú viste en una carta, y entonces atribuye un acierto a la suerte.
review-pick-round = Elige uno de tus dibujos para ver cómo lo interpretaron los bots.
review-round-result = Aciertos: { $finders } de { $others }; { $points }
review-timing = Intentos y bono en la ronda { $round }
review-strokes = Trazos visibles
review-stroke-count = { $strokes ->
    [one] 1 trazo
   *[other] { $strokes } trazos
}
review-belief-title = La certeza de los bots en «{ $prompt }»
review-belief-label = La certeza de los bots en «{ $prompt }», trazo por trazo: { $odds }
review-belief = Después del trazo { $strokes }, parecía sobre todo «{ $guess }» ({ NUMBER($odds, style: "percent") }).
review-replay-drawing = Repetición
review-read-by = Interpretado de nuevo con { $model }, solo a partir de tu dibujo. En la partida, los bots también toman en cuenta las otras pizarras.
