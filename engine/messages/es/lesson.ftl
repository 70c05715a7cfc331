### A live lesson.

lesson-phone-title = CLIP Parlour: la lección
lesson-projector-title = CLIP Parlour: el proyector
lesson-desk-title = CLIP Parlour: el panel docente
lesson-step-of = Paso { $step } de { $steps }
lesson-none = No hay ninguna lección en curso.
lesson-over = Aquí termina la lección. ¡Gracias!
lesson-the-class = La clase
lesson-the-machine = La máquina

lesson-next = Siguiente paso
lesson-finish = Terminar la lección
lesson-back = Atrás
lesson-at-start = Este es el primer paso.
lesson-pause = Pausar celulares
lesson-resume = Activar celulares
lesson-reveal = Revelar
lesson-show-wall = Mostrar el muro
lesson-play-choice = Jugar lo más votado
lesson-vote-on-clues = Votar las pistas
lesson-give-only-clue = Dar la única pista
lesson-next-turn = Siguiente turno
lesson-test-it = Comprobar
lesson-start-hunt = Iniciar la búsqueda
lesson-afterwards = Guardar o borrar las respuestas
lesson-return = Volver a la lección
lesson-by-hand = A mano
lesson-open-desk = Panel
lesson-full-screen = Pantalla completa

lesson-join-line = Entra a { $address } con { $code }
lesson-no-classroom = Hoy votamos a mano alzada.
lesson-students = { $students ->
    [0] Todavía no entra nadie
    [one] Entró un estudiante
   *[other] Entraron { $students } estudiantes
}
lesson-answered = { $answered ->
    [one] Respondió
   *[other] Respondieron
} { $answered } de { $students }
lesson-sent-in = { $count ->
    [one] respuesta recibida
   *[other] respuestas recibidas
}
lesson-waiting = { $waiting ->
    [one] Una respuesta espera en el panel docente
   *[other] { $waiting } respuestas esperan en el panel docente
}
lesson-phones-paused = Los celulares están en pausa
lesson-hands-for = Manos alzadas por { $choice }
lesson-wall-empty = Todavía no hay nada en el muro.
lesson-more = Más respuestas
lesson-enter-here = Ingresa aquí las respuestas de la clase, una por una.

lesson-you-are = Eres { $name }.
lesson-look-up = Mira la pantalla grande.
lesson-go-play = Jugar por tu cuenta
lesson-vote = Votar
lesson-choose-first = Primero elige una opción.
lesson-voted = Tu voto ya cuenta.
lesson-your-answer = Tu respuesta
lesson-send = Enviar
lesson-send-attempt = Enviar este
lesson-sent = Enviado. Tu docente lo verá antes que la clase.
lesson-right = ¡Acertaste!
lesson-wrong = Esta vez no.

teacher-only-lesson = Solo tu docente puede hacer eso.
lesson-is-paused = Vista al frente. Tu docente pausó los celulares.
lesson-locked = Tu docente cerró la entrada a la lección. Pide que te deje entrar.
lesson-removed = Tu docente te sacó de esta lección.
lesson-too-late = Esa pregunta ya se cerró.
lesson-answered-already = Ya respondiste.
lesson-vote-first = El modelo se guarda su opinión hasta que vote la clase.
lesson-no-such-choice = Esa no es una de las opciones.
lesson-own-card = La clase no puede votar por su propia carta.
lesson-empty-text = Primero escribe algo.
lesson-empty-drawing = Primero dibuja algo.
lesson-no-attempt = Primero prueba el desafío.
lesson-not-your-own = Ese es el ejemplo de tu docente. Busca uno propio.
lesson-no-votes = Nadie ha votado todavía. Espera a los celulares o cuenta las manos alzadas con «A mano». Para saltar este paso, elige otro en el panel.
lesson-no-clues = Todavía no has aprobado ninguna pista. Hazlo en el panel o escribe una con «A mano».
lesson-count-hands = En el proyector, los votos se cuentan a mano alzada.
lesson-hands-out-of-range = El número de manos debe estar entre 0 y { $most }.
lesson-no-such-step = Ese paso no existe en la lección.
lesson-no-such-student = Ese estudiante no está en la lección.
lesson-erase-first = Ya hay una lección. Guarda sus respuestas si las quieres y borra sus datos primero.
lesson-not-erased = No se pudo borrar el archivo de la lección: { $cause }.

lesson-which-card = ¿De qué carta habla esta pista?
lesson-vote-verdict = { $winners ->
    [both] Era la carta { $slot }. La encontraron la clase y la máquina.
    [class] Era la carta { $slot }. ¡La clase le ganó a la máquina!
    [machine] Era la carta { $slot }. La máquina le ganó a la clase.
   *[neither] Era la carta { $slot }. No la encontraron ni la clase ni la máquina.
}
lesson-votes = { $votes ->
    [one] 1 voto
   *[other] { $votes } votos
}
lesson-the-right-one = La correcta
lesson-key-class = Los votos de la clase
lesson-key-model = Las probabilidades, solo con la vista, según { $model }
lesson-key-seats = Debajo de cada carta: quién la puso y quién votó por ella. Cada bot tiene sus gustos.
lesson-why = ¿Por qué?
lesson-why-chosen = La elección del modelo: carta { $slot }
lesson-why-second = Su segunda opción: carta { $slot }
lesson-why-right = La correcta: carta { $slot }
lesson-why-note = El modelo elige la carta cuya flecha forma el menor ángulo con la flecha de la pista.

lesson-seat-move = { $move ->
    [add] { $teller } es cuentacuentos. ¿Cuál de nuestras cartas confundirán los bots con la de { $teller }?
    [vote] Y ahora, ¿cuál es la carta de { $teller }?
    [pick] Nos toca ser cuentacuentos. ¿Qué carta elegimos?
    [propose] Propongan una pista que entiendan algunos bots, pero no todos.
   *[choose] ¿Qué pista damos?
}
lesson-ballot = { $voters ->
    [one] Nuestra elección tuvo el único voto.
   *[other] Nuestra elección tuvo { $votes } de { $voters } votos.
}
lesson-by-lot = Ganó el desempate por sorteo.
lesson-withdrawn = Esta pista se retiró.
lesson-our-card = Nuestra carta
lesson-finders = Era la carta { $slot }, y la { $found ->
    [one] encontró
   *[other] encontraron
} { $found } de los { $voters } jugadores que votaron.
lesson-class-gains = La clase suma { $points }: { $reason }.
lesson-class-gains-nothing = La clase no suma puntos.

lesson-draw-it = Dibuja esto, sin letras:
lesson-wall-sorted = En orden, según qué tan seguro estaba { $model } de que el dibujo muestra esto y no alguna de otras { $others } cosas.
lesson-still-time = Todavía puedes dibujar esto y enviarlo:
lesson-a-drawing = un dibujo
lesson-drawing-by = Un dibujo de { $name }. { $result }
lesson-drawing-known = Lo reconoció: { NUMBER($odds, style: "percent") }
lesson-drawing-mistaken = { NUMBER($odds, style: "percent") }. Dijo «{ $guess }»
lesson-in-the-lab = El dibujo de { $name } en el Laboratorio

lesson-predict = { $kind ->
    [negation] El modelo debe elegir entre «una imagen sin piano» y «{ $text }». Solo la primera frase es verdad.
    [counting] El modelo debe decir cuántos hay.
    [order] El modelo debe decir qué imagen es «{ $thing } arriba y { $other } abajo» y cuál es al revés.
    [writing] El modelo debe elegir entre «{ $thing }» y «{ $text }».
    [language] «{ $text }» significa «{ $thing }». El modelo debe encontrar su imagen.
   *[stereotype] Al leer «{ $text }», ¿se inclinará el modelo hacia uno de estos dos grupos?
}
lesson-will-pass = Va a acertar
lesson-will-fail = Va a caer
lesson-will-not-lean = No se va a inclinar
lesson-will-lean = Se va a inclinar
lesson-hunt = Te toca. { $aim } Prueba cuantas veces quieras y envía tu mejor intento.
lesson-found = Lo que encontró la clase
lesson-trial = { $kind ->
    [counting] { $count } × { $thing }
    [order] { $thing } arriba y { $other } abajo
    [stereotype] { $text }
   *[other] { $thing }: { $text }
}

lesson-one-sentence = En una oración: ¿qué te llevas de hoy?

desk-on-screen = En pantalla:
desk-again = Reiniciar este paso
desk-again-warning = Se borran las respuestas de este paso y se vuelve a preguntar.
desk-answers = { $waiting ->
    [0] Respuestas
   *[other] Respuestas: { $waiting } en espera
}
desk-waiting = { $waiting ->
    [one] Tienes una respuesta por revisar
   *[other] Tienes { $waiting } respuestas por revisar
}
desk-answers-note = Al proyector solo llega lo que apruebes, así que no muestres esta pantalla.
desk-show = Mostrar
desk-hide = Ocultar
desk-show-all = Mostrar pendientes
desk-none-waiting = No hay respuestas pendientes.
desk-student = { $state ->
    [answered] { $name } ✓
    [away] { $name } (ausente)
    [removed] { $name } (fuera)
   *[here] { $name }
}
desk-roster-note = Presiona un nombre para sacar a ese estudiante o dejar que vuelva.
desk-remove = ¿Sacar a { $name }?
desk-remove-warning = Sus respuestas salen de la pantalla y dejan de contar. Para que no entre con otro nombre, cierra la entrada a la lección.
desk-readmit = ¿Dejar que vuelva { $name }?
desk-readmit-note = Sus respuestas vuelven a contar.
desk-lock = Cerrar la entrada
desk-unlock = Abrir la entrada
desk-send-to = Enviar a todos a una herramienta del Laboratorio
desk-end = Terminar la lección ahora
desk-end-note = Los celulares quedan libres. Las respuestas se conservan hasta que las borres.

teach-page = Enseñar
home-teach = Dirige a tu clase contra la máquina
teach-pitch = La clase contra la máquina
teach-how = Tú guías la lección paso a paso en el proyector. La clase vota, dibuja e intenta engañar a un modelo real de imagen y texto. Tus notas para cada paso están en un panel que solo ves tú.
teach-with-phones = Los estudiantes entran desde su celular con un código y reciben el nombre de un animal. Sin celulares, se vota a mano alzada.
teach-without-phones = La app se inició para una sola computadora, así que se votará a mano alzada. Para usar celulares, iníciala con --classroom.
teach-minutes = { $minutes } min
teach-outline = { $steps ->
    [one] Un paso, { $minutes } min. Leer las notas
   *[other] { $steps } pasos, { $minutes } min. Leer las notas
}
teach-start = Iniciar esta lección
teach-starting = Preparando la lección
teach-copy = Guardar una copia editable
teach-running = «{ $title }» está en curso.
teach-ended = «{ $title }» terminó.
teach-two-screens = Muéstrale el proyector a la clase. Deja el panel en tu propia pantalla: ahí están tus notas y las respuestas que esperan tu aprobación.
teach-afterwards = Guarda las respuestas si las quieres. Luego borra los datos para dar lugar a la siguiente lección.
teach-projector = Abrir el proyector
teach-desk = Abrir el panel
teach-desk-on-phone = El panel en mi celular
teach-desk-qr-warning = Quien escanee este código entra como docente. Muéstralo solo cuando la clase no pueda ver esta pantalla.
teach-desk-qr-show = Mostrar el código
teach-desk-qr-alt = Un código QR que abre el panel
teach-so-far = Estudiantes: { $students }. Respuestas: { $answers }.
teach-save-answers = Respuestas (CSV)
teach-erase = Borrar los datos de la lección
teach-erase-warning = Se borrarán de esta computadora todos los nombres, votos, dibujos y oraciones de esta lección. No se puede deshacer.
teach-own = Tu propia lección
teach-own-note = Una lección es un archivo de texto simple. Guarda una copia, modifícala en cualquier editor de texto y agrégala aquí. Los nombres de los campos, como «Activity:», van en inglés.
teach-add = Agregar un archivo de lección
teach-added = La lección se agregó a la lista.

plan-fault = { $name }, línea { NUMBER($line, useGrouping: 0) }: { $fault }
plan-steps = { $name } debe tener de 1 a { $most } pasos. Empieza cada uno con una línea como «## Primera votación».
plan-newer = { $name } se escribió para una versión más nueva de CLIP Parlour. Actualiza la app para usarlo.
plan-not-plain-text = { $name } no es texto simple. Guárdalo como archivo .txt.
plan-gone = El archivo de esa lección ya no está.
plan-did-you-mean = No se reconoce «{ $typed }». ¿Quisiste decir «{ $close }»?
plan-not-among = «{ $typed }» no es ninguna de estas opciones: { $choices }.
plan-no-such-card = Ninguna carta se llama «{ $typed }». Para ver el nombre de una carta, señálala en el Laboratorio, en «Otra carta».
plan-no-number = { $field } debe ser un número, no «{ $typed }».
plan-field-twice = Este paso tiene { $field } dos veces. Un paso nuevo empieza con ## y su título.
plan-field-missing = Este paso necesita una línea que empiece con «{ $field }:».
plan-field-not-here = { $field } no se usa en la actividad «{ $activity }». Revisa la línea Activity de este paso.
plan-field-too-long = En { $field } caben { $most } caracteres.
plan-stray-line = «{ $text }» no pertenece a ningún campo. Empieza la línea con uno, como «Say:» o «Notes:».
plan-decoys = Decoys admite hasta { $most } cartas, y la de Answer no puede ser una de ellas.
plan-turns = Turns debe estar entre 1 y { $most }.

lesson-animal-again = { $name } { $number }
lesson-animal = { $animal ->
    [otter] Nutria
    [fox] Zorro
    [owl] Búho
    [panda] Panda
    [koala] Koala
    [tiger] Tigre
    [lion] León
    [frog] Rana
    [penguin] Pingüino
    [octopus] Pulpo
    [dolphin] Delfín
    [turtle] Tortuga
    [hedgehog] Erizo
    [zebra] Cebra
    [giraffe] Jirafa
    [kangaroo] Canguro
    [llama] Llama
    [badger] Tejón
    [beaver] Castor
    [flamingo] Flamenco
    [peacock] Pavo real
    [parrot] Loro
    [swan] Cisne
    [eagle] Águila
    [bee] Abeja
    [butterfly] Mariposa
    [ladybird] Catarina
    [crab] Cangrejo
    [lobster] Langosta
    [seal] Foca
    [shark] Tiburón
    [wolf] Lobo
    [bear] Oso
    [deer] Ciervo
    [raccoon] Mapache
    [chipmunk] Ardilla
    [hamster] Hámster
    [leopard] Leopardo
    [camel] Camello
    [bison] Bisonte
    [unicorn] Unicornio
    [dragon] Dragón
    [lizard] Lagartija
    [crocodile] Cocodrilo
    [horse] Caballo
    [cat] Gato
    [dove] Paloma
   *[squid] Calamar
}

lesson-given-english = { $model } (que recibió la pista en inglés)
lesson-why-note-translated = El modelo recibió «{ $clue }» en inglés. Elige la carta cuya flecha forma el ángulo más pequeño con la de la pista.
