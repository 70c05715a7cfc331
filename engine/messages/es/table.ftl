### Setting up a match, and playing it.

name-you = Tú
option-not-among = El valor de «{ $option }» debe ser uno de estos: { $choices }.
option-unknown = Este juego no tiene la opción «{ $option }».
settings-out-of-range = Esta configuración está fuera de los límites.
settings-disagree = La configuración de la partida se contradice.
event-unreadable = No se puede leer ese evento.
too-many-moves = Una partida puede tener hasta { $most } jugadas.
round-not-played = Esa ronda todavía no se ha jugado.
no-such-decision = En esta dirección no hay ninguna decisión revelada.
what-settings = la configuración
what-call = la solicitud
what-drawing = el dibujo

option-skill = Bots
skill-novice = Novato
skill-regular = Intermedio
skill-expert = Experto

teacher-only-model = Solo tu docente puede cambiar el modelo.
teacher-only-deck = Solo tu docente puede compartir un mazo.
teacher-only-topics = Solo tu docente puede compartir cartas de tema.

progress-waking = Despertando a los bots
progress-learning = Aprendiendo
progress-looking = Mirando las cartas
progress-reading-topics = Leyendo las cartas de tema
progress-rehearsing = Ensayando las pistas que darán
progress-testing-eyes = Revisando la vista de los bots
progress-learning-stock = Memorizando pistas
progress-learning-associations = Aprendiendo qué asocia la gente con las cartas
progress-learning-clues = Aprendiendo las pistas
progress-laying-table = Preparando la mesa
memory-line-incomplete = { $file }, línea { NUMBER($line, useGrouping: 0) }: cada línea necesita "clue" y "card".

table-rules = Reglas y puntos
table-coached = Partida con asesor
table-leave = Dejar la mesa
table-model = Los bots ven con { $model }
table-model-stands-in = Los bots ven con { $model }, porque no se pudo cargar un modelo predeterminado
table-turn = { $turns ->
    [0] { $game }, turno { $turn }
   *[other] { $game }, turno { $turn } de { $turns }
}
table-next-turn = Siguiente turno
table-see-who-won = Ver quién ganó
table-new-game = Nueva partida
table-past-games = Tus partidas anteriores
track-scores = Puntajes: { $scores }
seats-label = Jugadores y puntajes
seat-storyteller = cuentacuentos
points = Puntos
why = ¿Por qué?
reveal-skip = Saltar
reveal-nothing = nada esta vez

coach-switch = Activar el asesor
coach-switch-hint = Muestra qué opina el modelo de tus opciones y marca la partida como «con asesor»
coach-switch-question = ¿Activar el asesor?
coach-switch-warning = El asesor muestra qué opina el modelo de tus opciones. No se puede desactivar, y esta partida quedará marcada para siempre como «con asesor».
coach-switch-yes = Activarlo
coach-switch-no = Ahora no

ending-you-win = Ganas con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
ending-wins = { $name } gana con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
ending-team-wins = { $names } ganan con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
ending-shared = { $names } comparten la victoria con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
ending-footer = { $game }, puntajes finales
ending-won = ¡Bien jugado! ¿Otra partida?
ending-lost = La partida terminó. ¿Quieres la revancha?
ending-rematch = Revancha
ending-moments = Mejores momentos
replay-back = Volver al resultado
replay-any = { $unit ->
    [turn] Volver a ver un turno:
   *[round] Volver a ver una ronda:
}
replay-one = { $unit ->
    [turn] Ver el turno { $number }
   *[round] Ver la ronda { $number }
}
replay-footer = { $unit ->
    [turn] { $game }, repetición del turno { $number } de { $played }
   *[round] { $game }, repetición de la ronda { $number } de { $played }
}
