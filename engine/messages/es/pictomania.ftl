### Pictomania.

pictomania-not-now-read = La ronda todavía no empieza.
pictomania-not-now-play = La ronda sigue en juego.
pictomania-not-now-reveal = Esta ronda ya terminó.
pictomania-empty-stroke = Un trazo necesita al menos un punto.
pictomania-stroke-off-board = Ese trazo se sale de la pizarra.
pictomania-wrong-topics = Cada una de las cinco rondas necesita seis cartas de siete consignas.
pictomania-took-bonus = Tomaste un bono, así que tu ronda terminó.
pictomania-too-few-drawable = Los bots saben dibujar muy pocas de estas consignas. Agrega otras más fáciles o juega con menos jugadores.
pictomania-stroke-twice = Ese trazo ya está en tu pizarra.
pictomania-stopped-already = Ya aceptaste parar.
pictomania-board-full = La pizarra está llena: caben { $strokes } trazos o { $points } puntos. Primero borra algo.
pictomania-no-such-tokens = Las fichas de estrella deben ser "standard" o "gentle".
pictomania-own-drawing = No puedes adivinar tu propio dibujo.
pictomania-no-such-number = Las cartas de número van del 1 al { $highest }.
pictomania-guessed-already = Ya diste tu respuesta para ese dibujo.
pictomania-number-used = Ya usaste tu { $number }.
pictomania-no-such-prompt = Esa no es una de las consignas.

moment-masterpiece = Tu obra maestra
moment-masterpiece-text = La { $found ->
    [one] adivinó
   *[other] adivinaron
} { $found } de { $others }.
moment-round = La mejor ronda
moment-round-text = { $name }: { $points } { $points ->
    [one] punto
   *[other] puntos
} en la ronda { $round }.
moment-mistake = El error con más certeza
moment-mistake-text = { $name }: { NUMBER($odds, style: "percent") } de certeza en «{ $prompt }».

option-level = Nivel
pictomania-level = { $level ->
    [green] Verde: cosas
    [orange] Naranja: cosas parecidas
    [blue] Azul: acciones
    [purple] Morado: ideas
   *[rising] Creciente
}
option-pace = Ritmo
pictomania-pace = { $pace ->
    [relaxed] Tranquilo: { $seconds } s
    [normal] Normal: { $seconds } s
    [quick] Rápido: { $seconds } s
   *[untimed] Sin reloj
}
option-tokens = Fichas de estrella
pictomania-tokens = { $tokens ->
    [gentle] Suaves
   *[standard] Normales
}
option-topics = Cartas de tema
pictomania-box = Las de la caja

pictomania-title = Pictomania
pictomania-blurb = Dibuja tu consigna mientras adivinas las de los demás, y sé veloz para ganar el bono.
pictomania-pitch = Todos dibujan y adivinan a la vez. { $rounds ->
    [5] Cinco rondas.
   *[other] { $rounds } rondas.
}
pictomania-step-draw = Tu símbolo y tu número secretos señalan una consigna en las seis cartas de tema. Dibújala.
pictomania-step-guess = Mientras tanto, adivina los otros dibujos. Tienes una carta de cada número y un intento por dibujo, sin vuelta atrás.
pictomania-step-bonus = ¿Terminaste? Toma la mejor ficha de bono que quede. La ronda acaba cuando alguien toma la última o cuando todos aceptan parar.
pictomania-when-right = Aciertas
pictomania-points-right = tomas la mejor ficha de estrella de quien dibujó: apúrate
pictomania-when-left = Te sobran estrellas propias
pictomania-points-left = restan
pictomania-when-bonus = Tomaste un bono
pictomania-points-bonus = suma si alguien adivinó tu dibujo
pictomania-when-sheep = Fallaste más que cualquier otro
pictomania-points-sheep = eres la oveja negra: tu bono resta
pictomania-note-allowed = Puedes dibujar cosas relacionadas, flechas y una consigna por partes.
pictomania-note-barred = No valen letras, números, palabras, rayitas en lugar de palabras, comentarios ni animaciones. Tampoco vale insinuar tu símbolo o tu número, ni dibujar la consigna de otro jugador.
pictomania-note-end = Nadie comparte símbolo ni número con otro jugador. Gana el total más alto después de { $rounds ->
    [5] cinco
   *[other] { $rounds }
} rondas.
