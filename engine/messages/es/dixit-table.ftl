### The Dixit table's labels.

card-closer = De cerca
card-in-slot = Carta { $slot }: { $alt }
card-enlarge = Ampliar
card-enlarge-slot = { $slot ->
    [0] Ampliar esta carta
   *[other] Ampliar la carta { $slot }
}
card-yours = Tu carta
card-of = Carta de { $name }
hand-yours = Tu mano
hand-yours-decoy = Tu mano. Cada voto que atraiga tu señuelo vale un punto, hasta { $cap } por turno.

mark-coach = Asesor: { NUMBER($odds, style: "percent") }
mark-your-story = Tu cuento
mark-chosen = Elegida
mark-your-vote = Tu voto

clue-yours = Tu pista
clue-give = Dar la pista
task-tell-blind = Eres cuentacuentos. Da una pista antes de ver tu mano.
task-pick-story = Eres cuentacuentos. Elige la carta para tu pista.
task-type-clue = Ahora escribe una pista que entiendan algunos, pero no todos.

task-who-adds = ¿Quién pone la carta de tu equipo? Elige una tuya, o deja que juegue { $partner } y vota tú.
task-partner-tells = Tu pareja, { $partner }, es cuentacuentos. Pon un señuelo que encaje con la pista.
task-add-best = Pon la carta de tu mano que mejor encaje con la pista.
task-add-decoys = { $cards ->
    [2] Pon dos señuelos: cartas de tu mano que encajen con la pista.
   *[other] Pon un señuelo: la carta de tu mano que mejor encaje con la pista.
}
decoy-let-partner = Que juegue { $partner }
decoy-add = { $cards ->
    [2] Poner estas cartas
   *[other] Poner esta carta
}
partner-speaks = { $partner }, tu pareja:

task-hide-marker = Ahora esconde tu ficha roja en una carta. Quien vote por ella gana 0.
task-vote-then-marker = Vota por la carta que elegirá la mayoría. Luego esconde tu ficha roja en otra.
task-vote-crowd = Vota por la carta que elegirá la mayoría, pero cuidado con la ficha roja escondida.
task-which-card = ¿Cuál es la carta de { $name }?
task-vote-for-it = { $task } Vota por ella.
task-confirm-marker = Votas por la carta { $slot }, con la ficha roja en la carta { $red }. Confirma o empieza de nuevo.
vote-start-again = Empezar de nuevo
vote-cast = Votar
vote-cast-both = Votar por ambas

reveal-the-story = ★ El cuento
reveal-ask-why = Preguntarle a { $name } por qué votó por la carta { $slot }
reveal-votes-for = Votos por la carta { $slot }
reveal-hint = Elige el voto de un bot para preguntarle por qué, o
reveal-hint-button = mira lo que vieron todos ↓
reveal-whose = ¿De quién era cada carta?
reveal-votes = Llegan los votos…
reveal-you-score = { $verdict } Sumas { $points }.

minds-title = Lo que vieron los bots
minds-key = Para cada bot: cuánto se parece cada carta a la pista (0 es lo normal) y qué tan probable es que sea la del cuentacuentos. Cada bot tiene sus gustos, por eso no coinciden.
minds-key-party = Para cada bot: cuánto se parece cada carta a la pista (0 es lo normal) y qué tan probable es que los demás voten por ella. Cada bot tiene sus gustos, por eso no coinciden.
minds-table = El parecido que vio cada bot en cada carta
minds-bot = Bot
minds-words = En sus palabras
minds-story = ★ cuento
minds-own-card = su carta
minds-its-vote = su voto
minds-model = Vieron con { $model }.
minds-why-label = { $did ->
    [tell] ¿Por qué? La pista de { $name }
   *[other] ¿Por qué? La elección de { $name }
}
