### Practice.

home-practice = El reto de hoy, ejercicios y un asesor de pistas
practice-title = Práctica
practice-daily = Reto diario
practice-drills = Ejercicios
practice-sprint = Contrarreloj
practice-coach = Asesor de pistas
practice-progress = Progreso
skill-name = { $skill ->
    [find] Encontrar
    [decoy] Despistar
    [clue] Narrar
    [draw] Dibujar
   *[guess] Adivinar
}
skill-pitch = { $skill ->
    [find] Encuentra la carta de la que habla una pista.
    [decoy] Pon el señuelo que atraiga más votos.
    [clue] Da una pista que entiendan algunos, pero no todos.
    [draw] Dibuja una consigna para que el bot la reconozca.
   *[guess] Descubre qué garabateó un bot.
}
level-name = { $level ->
    [expert] Experto
    [regular] Intermedio
   *[novice] Novato
}

daily-title = El reto diario
daily-pitch = Encuentra tres cartas, pon un señuelo, da una pista, dibuja una consigna y adivina otra. Toma unos tres minutos, y hoy todos reciben los mismos acertijos.
daily-start = Empezar el reto de hoy
daily-step = { $result ->
    [true] { $skill }: resuelto
    [false] { $skill }: fallado
   *[open] { $skill }
}
daily-streak = { $days ->
    [one] Racha: 1 día
   *[other] Racha: { $days } días
}
daily-see-result = Ver el resultado
daily-done = Ese fue el reto de hoy. A medianoche llega uno nuevo.
daily-score = { $right } de { $puzzles }
daily-copy = Copiar el resultado
daily-copied = Copiado. No revela ninguna respuesta.
daily-copy-by-hand = El resultado está seleccionado. Cópialo con la opción de tu navegador.
daily-drill = Seguir con un ejercicio
daily-drill-missed = Practicar lo que fallaste

drill-pitch = Un ejercicio dura lo que tú quieras y se ajusta a tu nivel. Lo que fallas vuelve a salir.
drill-all = ← Todos los ejercicios
drill-standing = Nivel: { $level }. Tu puntuación es { $rating }.
drill-repeat = Vuelve a salir porque la vez anterior no resultó.

sprint-pitch = Unas cuantas consignas contra el reloj. Pluma adivina en voz alta después de cada trazo y aprende cómo dibujas.
sprint-start = Empezar la contrarreloj
sprint-next = Dibujo { $number } de { $total }. Tienes { $seconds } segundos para dibujar
sprint-count = { $number } de { $total }
sprint-pass = Otra consigna
sprint-result = { $model } reconoció { $named } de { $total }
sprint-again = Otra contrarreloj

coach-pick-card = Elige una carta para darle pistas
coach-any-card = Cualquier carta
coach-other-card = Otra carta
coach-try = Probar
coach-players = Jugadores en la mesa
coach-hint = Escribe una pista y presiona Enter. La mejor pista es la que entienden algunos, pero no todos.
coach-so-far = Probabilidad de que acierten algunos, pero no todos
advice-bots = Con bots
advice-people = Con personas
advice-none = Nadie
advice-some = Algunos
advice-all = Todos
advice-decoys = Señuelos probables
advice-try = Pistas para probar, con la probabilidad de que acierten algunos bots, pero no todos:
advice-some-find = { NUMBER($odds, style: "percent") }

progress-suggested = Tus puntuaciones y los bots que están a tu altura.
progress-unrated = Juega el reto diario o un ejercicio, y cada habilidad tendrá su puntuación.
progress-ratings = Tus puntuaciones en { $skill }: { $ratings }
progress-solved = { $tried ->
    [0] sin intentos todavía
   *[other] resueltos: { $solved } de { $tried }
}
progress-drill = { $skill ->
    [find] Practicar aciertos
    [decoy] Practicar señuelos
    [clue] Practicar pistas
    [draw] Practicar dibujo
   *[guess] Practicar adivinanzas
}
progress-play = { $level ->
    [expert] Jugar { $game } contra expertos
    [regular] Jugar { $game } contra intermedios
   *[novice] Jugar { $game } contra novatos
}
progress-games = Partidas
progress-no-games = Termina una partida y tus resultados aparecerán aquí.
progress-wins = Ganaste { $wins } de { $games ->
    [one] 1 partida
   *[other] { $games } partidas
}.{ $coached ->
    [0] { "" }
   *[other] { " " }Usaste el asesor en { $coached }.
}
progress-beaten = Rivales superados o empatados, partida por partida
progress-stories = Tu carta la encontraron algunos, pero no todos, en { $well } de { $stories ->
    [one] 1 cuento
   *[other] { $stories } cuentos
}.
progress-good-clues = Esos cuentos, partida por partida
progress-game = { $game }, { $date }: puesto { $place } de { $sides } con { $score ->
    [one] 1 punto
   *[other] { $score } puntos
}
progress-table = Tabla (CSV)
progress-drawings = Dibujos
progress-sprints = El bot reconoció { $named } de tus { $drawings } dibujos contrarreloj.
progress-named = Dibujos reconocidos en cada contrarreloj
progress-worst = Estas son las consignas que más te cuestan, y cuánto fallaron últimamente. Las de la caja vuelven a salir en la contrarreloj.
progress-no-trouble = Ninguna consigna te está costando. Aquí aparecerán las que fallen en una contrarreloj, un ejercicio o una partida.

sprint-named-in = ✓ { $prompt }, en { $seconds } s
sprint-missed = ✗ { $prompt }, sin reconocer
sprint-curve = Certeza en «{ $prompt }»: { $odds }
sprint-best-guess = Lo más probable aquí: { $prompt } ({ NUMBER($odds, style: "percent") })
sprint-nothing-drawn = No dibujaste nada.
sprint-mistaken = Se confundió con { $prompts }.
sprint-never-mistaken = Nunca se confundió con otra cosa.
sprint-replay = Repetición
sprint-replay-of = Repetición de «{ $prompt }»

coach-plain-words =
    el la los las lo un una unos unas y e o u a al de del en con por para que se su sus es son está están hay tiene tienen
    este esta esto estos ese esa eso esos uno dos tres algún alguna algunos algunas mucho mucha muchos muchas varios varias muy
    gran grande enorme gigante pequeño pequeña chico chica chiquito chiquita diminuto diminuta alto alta viejo vieja joven jóvenes
    imagen imágenes foto dibujo pintura carta arriba abajo atrás frente fondo lado medio centro
    sobre bajo encima debajo detrás delante junto dentro adentro entre
