### What the screens refuse, and what they say when something is wrong.

app-not-answering = La app no responde. Revisa que siga en ejecución.
app-stopped = La app no responde. Revisa que siga en ejecución. Esta página continuará cuando vuelva.
moves-kept = La app no responde. Tus jugadas se conservan y se enviarán cuando vuelva.
move-dropped = La app no pudo aceptar una de tus jugadas, así que la descartó.
move-too-late = La partida ya había avanzado, así que tu última jugada no contó. Así va ahora.

dixit-pick-story-first = Primero elige la carta de la que habla tu pista.
dixit-type-clue-first = Primero escribe una pista.
dixit-telling-scores = Ganas { $points } si algunos encuentran tu carta, pero 0 si la encuentran todos o nadie.
dixit-pick-decoys-first = { $cards ->
    [one] Primero elige una carta de tu mano.
   *[other] Primero elige dos cartas de tu mano.
}
dixit-vote-or-hedge = { $task } Vota por una, y gana { $points } más si aciertas, o asegúrate con dos.
dixit-pick-vote-first = Primero elige una carta de la mesa.
dixit-place-marker-first = Primero pon la ficha roja en una carta.

pictomania-guess-is-final = Ya diste tu respuesta para ese dibujo, y no hay vuelta atrás.
pictomania-agreed-to-stop = Aceptaste parar.
pictomania-paused = La partida está en pausa.
pictomania-referee = Árbitro: eso parece texto. ¡Sin letras ni números, por favor!
pad-empty = La pizarra está vacía.
pad-nothing-to-undo = No hay nada que deshacer.
pad-done = Este dibujo ya está terminado.

sound-on = Sonido: sí
sound-off = Sonido: no
rules-sample-clue = Luz lenta
rules-differences = { $game }: { $things ->
    [one] una diferencia
    [3] tres diferencias
   *[other] { $things } diferencias
} con el modo { $usual }
