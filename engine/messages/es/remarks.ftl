### What bots say.

remark-because-recalled = me recordó a «{ $clue }»
remark-because-picture = la imagen encajaba
remark-because-nothing = nada encajaba bien
remark-decoy = Puse esta porque { $because }.
remark-vote = Carta { $slot } ({ NUMBER($odds, style: "percent") }): { $because }.
remark-second-vote = Por si acaso, también voté por la carta { $slot }.
remark-crowd = Carta { $slot }: esperaba { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos por los votos que reuniría.
remark-trap = Puse mi trampa en la carta { $slot }.
remark-feared-trap = La carta { $slot } encajaba mejor, pero tenía un { NUMBER($odds, style: "percent") } de probabilidad de llevar la ficha roja.
remark-best-card = Mi mejor carta encaja { $fits }.
remark-fits-hardly = muy poco
remark-fits-little = más o menos
remark-fits-well = bien
remark-fits-very-well = muy bien
remark-story = Calculé un { NUMBER($odds, style: "percent") } de probabilidad de que la encontraran algunos de ustedes, pero no todos.
remark-blind-story = De las { $clues } pistas que se me ocurrieron, esta encajaba con más cartas.
remark-two-models = { $pictures } para las imágenes y { $memory } para las pistas recordadas
remark-memory-only = { $memory }, solo para las pistas recordadas, porque { $pictures } solo lee inglés

remark-guess = Después de { $strokes ->
    [one] { $strokes } trazo
   *[other] { $strokes } trazos
} vi «{ $prompt }» ({ NUMBER($odds, style: "percent") }).
remark-no-bonus = No tomo el bono: hay un { NUMBER($odds, style: "percent") } de probabilidad de que yo sea la oveja negra.
remark-bonus = ¡Mío! Solo hay un { NUMBER($odds, style: "percent") } de probabilidad de que yo sea la oveja negra.
remark-lucky-number = Fallé la consigna, pero acerté el número, así que cuenta.
drawing-yours = el tuyo
drawing-of = el de { $name }
chat-sure = ¡Ya sé qué es { $whose }!
chat-fairly-sure = Creo que reconozco { $whose }.
chat-unsure = Pruebo suerte con { $whose }.
chat-bonus = ¡Bono para mí!
chat-no-bonus = Sin bono: mucho riesgo.

sprint-watching = Estoy mirando.
sprint-named = ¡Ah, ya sé! ¡Es «{ $prompt }»!
sprint-guess = Veo… ¿«{ $prompt }»?
