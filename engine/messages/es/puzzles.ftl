### Puzzles: in the daily, in the drills, and a turn that is played again.

puzzle-find = { $votes ->
    [one] ¿Cuál es la carta de { $name }?
   *[other] ¿Cuál es la carta de { $name }? Vota por una, o asegúrate con dos.
}
puzzle-crowd = Vota por la carta que elegirá la mayoría.
puzzle-crowd-and-marker = Elige la carta que votará la mayoría, y luego una para tu ficha roja.
puzzle-decoy = { $cards ->
    [one] Pon un señuelo: ¿cuál de tus cartas atraería más votos?
   *[other] Pon dos señuelos: ¿cuáles de tus cartas atraerían más votos?
}
puzzle-clue = Elige una carta y da una pista que entiendan algunos de los { $voters } votantes, pero no todos.
puzzle-draw = Dibuja para que { $name } lo reconozca en { $seconds } segundos o menos.
puzzle-guess = ¿Qué está dibujando el bot?

puzzle-card-not-on-table = Esa carta no está en la mesa.
puzzle-not-due = Ese no es el acertijo que toca. Recarga la página.
puzzle-answered-before = Ya habías respondido este, y vale tu primera respuesta.
daily-no-date = Eso no es una fecha.
daily-wrong-date = Según este dispositivo hoy es { $day }, y el reloj de la app no coincide. Revisa ambos relojes y recarga la página.

puzzle-found = ¡La encontraste!
puzzle-not-found = Era un señuelo.
puzzle-fooled-like-the-model = Era un señuelo, y de los buenos: el modelo también lo habría elegido.
puzzle-recalled = La pista les recordó a los bots «{ $clue }», que asocian con la carta del cuento.
puzzle-good-decoy = Un gran señuelo.
puzzle-no-good-decoy = Ninguna carta de esta mano habría atraído muchos votos.
puzzle-weak-decoy = Tenías un señuelo mejor.
puzzle-good-vote = Un voto sensato.
puzzle-weak-vote = Era más probable que la mayoría eligiera otra.
puzzle-lured = { $points ->
    [0] Esta vez no atrajo a nadie.
    [one] Esta vez ganó 1 punto.
   *[other] Esta vez ganó { $points } puntos.
}
puzzle-scored = { $points ->
    [one] Esta vez sumó 1 punto.
   *[other] Esta vez sumó { $points } puntos.
}
puzzle-expected = En promedio, tu elección da { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos, y la mejor da { NUMBER($best, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
puzzle-clue-odds = La probabilidad de que encontraran tu carta algunos, pero no todos, era del { NUMBER($odds, style: "percent") }.
puzzle-this-time = Esta vez: { $result }
puzzle-named = ¡{ $name } lo reconoció!
puzzle-not-named = { $name } no pudo reconocerlo.
puzzle-sure = Tenía un { NUMBER($odds, style: "percent") } de certeza.
puzzle-best-guess = Su mejor intento fue «{ $prompt }» ({ NUMBER($odds, style: "percent") }).
puzzle-yours = El tuyo: { $prompt }
puzzle-guessed = Correcto: es «{ $prompt }».
puzzle-not-guessed = Es «{ $prompt }», no «{ $guess }».
puzzle-with-more-time = Lo mismo, dibujado con más tiempo
mark-story = ★ El cuento
mark-red = Ficha roja
mark-your-choice = Tu elección
mark-better-decoy = Mejor
mark-stronger-unplayed = Mejor (sin jugar)
mark-likeliest = Más probable
daily-share =
    Reto diario de CLIP Parlour, { $day }: { $right }/{ $puzzles }
    { $grid }
    { $streak ->
        [one] Racha de 1 día
       *[other] Racha de { $streak } días
    }

puzzle-pick-first = { $cards ->
    [one] Primero elige una carta.
   *[other] Primero elige dos cartas.
}
puzzle-confirm = { $kind ->
    [clue] Dar la pista
    [decoy] Poner
   *[find] Votar
}
puzzle-your-prompt = Tu consigna es
puzzle-done-drawing = Terminé
puzzle-hand-in = Entregar
puzzle-bots-drawing = El dibujo del bot
puzzle-voted = { $name }: un voto por esta carta
puzzle-solved = ✓ Resuelto
puzzle-missed = ✗ Fallado
puzzle-next = Siguiente
clue-placeholder = Una palabra, una frase, un sonido, un título…
clue-of = Pista de { $name }
pad-yours = Tu pizarra
seconds-left = { $seconds } s
go = ¡Ya!
