### The Pictomania table's labels.

round-of = Ronda { $round } de { $rounds }
round-read = Ronda { $round } de { $rounds }. Lee las seis cartas de tema y empieza. El reloj aún no corre.
round-start = Empezar la ronda
round-next = Siguiente ronda
round-short-draw = Dibuja tu consigna secreta. Tus fichas de estrella son para quienes la adivinen, y las que te sobren restan.
round-short-guess = Adivina los dibujos de los bots: cuanto antes aciertes, más estrellas ganas. Solo cuenta el número, y cada uno se usa una vez.
round-short-bonus = Al final, toma un bono. Si fallaste más que cualquier otro, eres la oveja negra y el bono resta.
topic-yours = tuya
topic-level = { $level ->
    [green] nivel verde
    [orange] nivel naranja
    [blue] nivel azul
   *[purple] nivel morado
}
topic-symbol = { $symbol ->
    [circle] Círculo
    [triangle] Triángulo
    [square] Cuadrado
    [diamond] Rombo
    [heart] Corazón
   *[club] Trébol
}

pad-pen = Lápiz
pad-eraser = Goma
pad-undo = Deshacer
pad-clear = Limpiar
round-your-board = Tu pizarra
round-draw = Dibuja
round-secret-card = carta
round-secret-number = n.º { $number }

round-drawing-of = Dibujo de { $name }
round-guess-drawing = Adivinar el dibujo de { $name }
round-clock-hint = Ningún bot toma el último bono antes de que se acabe este tiempo
round-any-moment = Ya casi
round-you-laid = Pusiste el { $number }
round-which-prompt = ¿Qué consigna?
round-guesses-on-yours = Respuestas al tuyo:
round-none-yet = ninguna
round-your-cards = Tus cartas
round-number-card = Carta de número { $number }
round-coach = Asesor:
round-pause = Pausa
round-paused = En pausa
round-resume = Seguir
round-stop = Aceptar parar
round-stop-hint = Avísales a los bots que terminaste, sin tomar un bono
bonus-take = Tomar bono
bonus-later-hint = Los bonos que siguen
bonus-later = Luego: { $tokens }
bonus-last = Es la última ficha
bonus-question = ¿Terminar tu ronda ahora?
bonus-warning = Con el bono dejas de dibujar y de adivinar, y { $open ->
    [one] te falta adivinar un dibujo
   *[other] te falta adivinar { $open } dibujos
}.
bonus-yes = Tomarlo igual
bonus-no = Seguir jugando

task-paused = En pausa. El reloj y los bots esperan.
task-others-finishing = Los demás están terminando…
task-what-is-drawn = ¿Qué dibuja { $name }? El { $number } es tu número. Tienes un solo intento.
task-own-number = El { $number } es tu número, así que ningún otro dibujo lo tiene.
task-pick-drawing = Ahora elige el dibujo que se lleva tu { $number }.
task-nearly-up = ¡Se acaba el tiempo! La ronda termina con el último bono.
task-draw = Dibuja tu consigna en tu pizarra. ¡Sin letras ni números!
task-guess = Para adivinar, elige el dibujo de un bot y luego su consigna.
task-bonus = ¡No te falta ninguno! Toma el bono antes que los bots.
task-bonus-untimed = ¡No te falta ninguno! Toma el bono cuando quieras: los bots esperan.

drawing-alt = Un dibujo de «{ $prompt }»
drawing-alt-yours = Tu dibujo de «{ $prompt }»
drawing-alt-of = «{ $prompt }», dibujo de { $name }
pile-you-drew = Dibujaste «{ $prompt }».
pile-drew = { $name } dibujó «{ $prompt }».
pile-wrong = ✗ error
pile-empty = Nadie intentó adivinar.
pile-why-label = ¿Por qué? { $name } sobre «{ $prompt }»
sheet-label = Hoja de puntajes
sheet-round = Ronda
sheet-total = Total
sheep-none = En esta ronda no hay oveja negra: nadie falló más que todos los demás.
sheep-you = Eres la oveja negra: fallaste más que nadie.
sheep-other = { $name } es la oveja negra: falló más que nadie.
round-scored = Puntos de la ronda { $round }: { $points } para ti.
round-scored-late = Se acabó el tiempo. Puntos de la ronda { $round }: { $points } para ti.
