### Dixit.

dixit-not-now-tell = Espera la pista del cuentacuentos.
dixit-not-now-add = Ahora se están poniendo las cartas.
dixit-not-now-vote = Las cartas están en la mesa: es hora de votar.
dixit-not-now-reveal = Este turno ya terminó.
dixit-not-in-hand = Esa carta no está en tu mano.
dixit-no-story-card = Elige la carta de la que habla tu pista.
dixit-not-storyteller = Solo el cuentacuentos da la pista.
dixit-no-clue = Da una pista: una palabra, una frase o un sonido.
dixit-added-already = Tu carta ya está en la mesa.
dixit-partner-added = Tu pareja ya puso la carta del equipo.
dixit-storyteller-has-no-vote = El cuentacuentos no vota.
dixit-adder-has-no-vote = Quien puso la carta del equipo no vota.
dixit-no-red-marker = La ficha roja solo se usa en el modo Fiesta.
dixit-voted-already = Ya votaste.
dixit-clue-comes-first = En el modo Fiesta das la pista antes de ver tu mano.
dixit-red-marker-missing = Pon también la ficha roja en una carta.
dixit-red-marker-not-yours = Solo el cuentacuentos pone la ficha roja.
dixit-laps-out-of-range = Cada jugador puede ser cuentacuentos de 1 a { $most } veces.
dixit-deck-too-small = { $game } para { $players } jugadores necesita { $needed } cartas, y este mazo tiene { $cards }.
dixit-clue-too-long = Una pista puede tener hasta { $most } caracteres.
dixit-wrong-number-added = { $cards ->
    [one] Pon una carta.
   *[other] Con tres jugadores, pon dos cartas distintas.
}
dixit-no-such-slot = No existe la carta { $slot }: las cartas van del 1 al { $cards }.
dixit-no-vote = Elige una carta para votar.
dixit-same-vote-twice = Tu segundo voto debe ir a otra carta.
dixit-own-card = No puedes votar por tu propia carta.
dixit-too-many-votes = { $most ->
    [2] Tienes dos votos como máximo.
   *[other] En esta mesa tienes un solo voto.
}
dixit-nothing-to-agree = Tu equipo no tiene que acordar ninguna carta ahora.

coach-too-plain = Demasiado obvia: muchas veces la encontrarían todos. Da un rodeo.
coach-too-obscure = Demasiado rebuscada: pocos la encontrarían. Dales algo más en qué apoyarse.
coach-no-link = Los bots no ven relación con tu carta, así que solo la encontrarían por suerte.
coach-no-link-people = El modelo no ve relación, así que esto es solo el promedio de las pistas de ese tipo. Depende de quién conozca tu referencia.
coach-only-names = Puede dar puntos, pero solo nombra lo que hay en la carta, así que la encontrará quien lo vea.
coach-for-people = { $verdict ->
    [too_plain] Algo obvia: la encontraría cerca del { NUMBER($share, style: "percent") } de quienes votan.
    [too_obscure] Algo rebuscada: la encontraría cerca del { NUMBER($share, style: "percent") } de quienes votan.
   *[good] Buena pista: la encontraría cerca del { NUMBER($share, style: "percent") } de quienes votan.
}
coach-note-only-names = Solo nombra lo que hay en la carta.
coach-note-no-link = Los bots no ven relación con la carta: quizá sea una referencia que no conocen.
coach-good = Buena pista: deberían encontrarla algunos, pero no todos.

verdict-red-marker = La ficha roja estaba en la carta { $slot } y { $caught ->
    [0] no atrapó a nadie
   *[other] atrapó a { $caught } de { $voters } jugadores
}.
verdict-some-found = { $found } de { $voters } { $found ->
    [one] encontró
   *[other] encontraron
} la carta { $slot }
verdict-all-found = Todos encontraron la carta { $slot }
verdict-none-found = Nadie encontró la carta { $slot }
verdict-unjudged = { $result }.
verdict-scored = { $verdict ->
    [too_plain] { $result }: hubo suerte, porque la pista era bastante obvia.
    [too_obscure] { $result }: hubo suerte, porque la pista era bastante rebuscada.
    [guesswork] { $result }: hubo suerte, porque los bots votaron a ciegas.
   *[good] { $result }: buena pista.
}
verdict-unlucky = { $result }: buena pista, pero mala suerte.
verdict-too-easy = { $result }: la pista era demasiado fácil.
verdict-too-hard = { $result }: la pista era demasiado difícil.
moment-votes = { $votes ->
    [one] { $votes } voto
   *[other] { $votes } votos
}
moment-trap = La mejor trampa
moment-trap-text = { $name }: { $votes } en la trampa de la ficha roja.
moment-crowd = La carta más votada
moment-crowd-text = { $name }: { $votes } con esta carta.
moment-bluff = El mejor engaño
moment-bluff-text = { $name }: { $votes } con este señuelo.
moment-decoy = Tu mejor señuelo
moment-decoy-text = Atrajo { $votes }.
moment-clue = La mejor pista
moment-clue-text = Cuentacuentos: { $name }; { $found } de { $voters } { $found ->
    [one] encontró
   *[other] encontraron
} la carta.

option-laps = Veces que narra cada quien
dixit-laps = { $laps ->
    [1] Una vez
    [2] Dos veces
    [3] Tres veces
   *[other] { $laps } veces
}
option-eyes-only = Los bots usan
dixit-eyes-and-memory = Vista y memoria
dixit-eyes-only = Solo la vista
option-deck = Mazo
dixit-deck = { $title } ({ NUMBER($cards, useGrouping: 0) })
