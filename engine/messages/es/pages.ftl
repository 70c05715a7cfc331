### What every page has, and the home page.

language-name = Español
language = Idioma
language-switch = Idioma: { $language }
close = Cerrar
try-again = Reintentar
quoted = «{ $text }»
speaker = { $name }:

page-menu = Menú
page-home = Inicio
page-practice = Práctica
page-lab = Laboratorio
page-rules = Reglas
page-shelf = Estante
page-classroom = Aula

home-welcome = Juegos de imágenes contra bots que miran de verdad y te muestran lo que vieron.
home-play = Jugar { $game }
home-set-up = Configurar
home-set-up-game = Configurar { $game }
home-more = Más para hacer
home-lab-title = El Laboratorio
home-lab = Mira cómo se conectan imágenes y palabras
home-shelf-title = Tu estante
home-shelf = Tus imágenes, palabras y partidas
home-cat = Un garabato de un gato
home-carry-on = Continúa tu partida de { $game }
home-model-before = Los bots ven con{ " " }
home-model-after = .{ " " }
home-learning = Todavía están aprendiendo qué asocia la gente con las cartas, y juegan con lo que saben hasta ahora.
home-credit = Las caras y los garabatos de los bots vienen de OpenMoji (CC BY-SA 4.0). Las cartas, las pistas y las traducciones fueron hechas por un modelo de IA.

join-title = Entra a CLIP Parlour
join-type-code = Escribe el código que ves en la pantalla de tu docente
join-button = Entrar

set-up-variant = Modo de juego
set-up-players = Jugadores, contándote a ti
set-up-deal = Repartir
set-up-same-deal = El mismo reparto para toda una clase
set-up-deal-word = Palabra de reparto
set-up-deal-hint = Escribe una palabra y obtén un enlace que les reparte a todos las mismas cartas.
set-up-show-class = Mostrar a la clase
set-up-carry-on = Continuar: { $game }, { $when }

rules-how-it-goes = { $game }: cómo se juega
rules-lets-play = ¡A jugar!
rules-question = Pregunta
rules-three-ways = Los tres modos de jugar Dixit
rules-variants-label = Los modos, lado a lado
rules-players = { $seats } jugadores. { $pitch }
rules-play-it = Jugar
rules-side-by-side = Lado a lado

deck-ours = El mazo de Parlour
deck-card-alt = Imagen { $number } de este mazo
deck-untitled = Mis imágenes
topics-untitled = Mis palabras
topics-card-title = Carta { $number }
side-names = { $first } y { $second }
bot-name = { $name ->
    [Quill] Pluma
    [Bolt] Tuerca
    [Inky] Tinta
    [Clover] Trébol
    [Pebble] Piedrita
    [Waddle] Copito
    [Velvet] Pelusa
    [Ember] Chispa
    [Bamboo] Bambú
    [Biscuit] Galleta
    [Moss] Musgo
    [Mango] Mango
   *[other] { $name }
}
character-name = { $character ->
    [careful] prudente
    [literal] literal
    [poetic] poeta
   *[hasty] impaciente
}

csv-heading = { $column ->
    [answer] respuesta
    [card] carta
    [coached] con asesor
    [column] columna
    [cosine] coseno
    [count] cantidad
    [drop] caída
    [game] juego
    [label] etiqueta
    [let_through] aprobada
    [loss] pérdida
    [memory] memoria
    [model] modelo
    [name] nombre
    [odds] probabilidad
    [phrase] frase
    [picture] imagen
    [place] puesto
    [played] fecha
    [question] pregunta
    [removed] fuera
    [result] resultado
    [row] fila
    [score] puntaje
    [sides] participantes
    [step] paso
    [stroke] trazo
    [student] estudiante
    [time] hora
    [title] título
    [told] pistas dadas
    [toldWell] pistas logradas
    [without] sin
   *[other] { $column }
}
csv-yes = sí
csv-no = no
csv-right = acierto
csv-wrong = error
