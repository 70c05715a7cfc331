### The Lab.

lab-tools = Herramienta del Laboratorio
tool-works = Cómo funciona
tool-learnt = Cómo aprendió
tool-match = Emparejar
tool-looks = Dónde mira
tool-map = Mapa
tool-fool = Engáñalo
tool-train = Entrena el tuyo
tool-compare = Comparar
lab-credit = Calculado en vivo por { $model }.
lab-save-table = Tabla (CSV)
lab-save-named-table = Tabla (CSV): { $name }
lab-save-picture = Imagen (PNG)
lab-working = El modelo está trabajando
lab-no-table = Esta vista no tiene números para guardar.
lab-no-picture = Este navegador no puede crear la imagen. Toma una captura de pantalla.

lab-source = Imagen
lab-source-card = Carta
lab-source-draw = Dibujo
lab-source-photo = Foto
lab-another-card = Otra carta
lab-choose-cards = { $most ->
    [one] Elige una carta
   *[other] Elige hasta { $most } cartas
}
lab-find-card = Busca una carta por lo que muestra
lab-more-cards = Escribe un nombre para encontrar { $more ->
    [one] la que falta
   *[other] las otras { $more }
}.
lab-done = Listo
lab-pad = Tu pizarra
lab-upload = Subir
lab-your-drawing = tu dibujo
lab-your-picture = tu imagen
lab-phrases-label = Frases, una por línea
lab-needs-picture-and-phrase = Dale al modelo una imagen y al menos una frase.
lab-no-such-card = Esa carta no está en el mazo.
lab-phrases = Dale al modelo de 1 a { $most } frases.
lab-pictures = Caben hasta { $most } imágenes.
lab-text-too-long = Es demasiado largo. Caben { $most } caracteres.
lab-covering = Tapando las partes una por una
camera-title = Cámara
camera-take = Tomar la foto
camera-cancel = Cancelar
camera-refused = El navegador no dio acceso a la cámara. Permítelo en esta página o usa Subir.

figure-angle = Dos flechas separadas por { $degrees } grados. Su coseno es { $cosine }.
figure-cosine = coseno { $cosine }

works-step = Paso
works-step-overview = Resumen
works-step-fed = 1. Qué recibe
works-step-vectors = 2. Dos vectores
works-step-cosine = 3. Coseno
works-step-softmax = 4. Softmax
works-closest = Para el modelo, la frase más cercana a la imagen es «{ $phrase }».
works-the-picture = la imagen
works-picture-network = red de imagen
works-text-network = red de texto
works-cosine = coseno
works-overview = Convierte la imagen y cada frase en una lista de números, y revisa qué listas apuntan en la misma dirección.
works-fed = El modelo no recibe una imagen ni palabras: solo cuadritos de píxeles y pedazos de palabras llamados tokens.
works-patches-alt = La imagen cortada en cuadritos
works-patches = La imagen se reduce a { $width } por { $height } píxeles y se corta en { $patches } cuadritos.
works-vectors = Una red convierte la imagen en { $numbers } números, y otra hace lo mismo con cada frase.
works-stripes = Cada franja es un número: roja si es mayor que cero, azul si es menor. Una franja sola no significa nada; lo que cuenta es el patrón completo.
works-angle = Una lista de números es una flecha. El coseno mide el ángulo entre dos flechas.
works-angle-note = Vale 1 si apuntan igual, 0 en ángulo recto y −1 si son opuestas. Presiona una frase para ver su ángulo.
works-softmax = La función softmax convierte los cosenos en probabilidades que suman 100 %, aunque todas las frases sean incorrectas.
works-temperature = Temperatura { $temperature }: si es baja, se decide; si es alta, duda. La de este modelo es { $own }.

learnt-part-pairs = 1. Imágenes y textos
learnt-part-training = 2. Acercar y alejar
learnt-part-trained = 3. Ya entrenado
learnt-part-sources = 4. De qué aprendió
learnt-name = CLIP significa Contrastive Language–Image Pre-training: preentrenamiento contrastivo de lenguaje e imagen.
learnt-pairs = A un CLIP nadie le explica qué es un caracol. Recibe imágenes con sus descripciones y una sola tarea: descubrir cuál va con cuál.
learnt-letters = Contrastivo: aprende contrastando pares correctos con pares incorrectos. De lenguaje e imagen: tiene una red para las palabras y otra para las imágenes. Preentrenamiento: aprende todo esto antes de conocer tu tarea.
learnt-circle = Cada imagen y cada descripción es una flecha en un círculo.
learnt-status = Paso { $step }. Pérdida (el error que le queda a la matriz): { $loss }
learnt-pull = El verde acerca cada imagen a su descripción.
learnt-push = El rojo aleja los pares incorrectos.
learnt-a-little = Un poco
learnt-scramble = Revolver
learnt-toy = Esta es la pérdida de CLIP en un modelo de juguete de dos dimensiones. Las flechas largas son imágenes y las cortas, descripciones. Empiezan al azar. La matriz contiene el coseno de cada par.
learnt-real = Los mismos pares, como los ve { $model }. El entrenamiento busca una diagonal brillante.
learnt-real-note = Un modelo real ajusta millones de pesos en vez de ocho flechas, en cientos de dimensiones. Ahí, hasta un buen par tiene un coseno muy por debajo de 1. Lo que importa es que supere a los incorrectos.
learnt-from-pocket = Estás usando Pocket CLIP, que tomó un atajo: partió de redes ya hechas. También se entrenó con las cartas de esta app, así que con ellas parece mejor de lo que es.
learnt-from-laion = Estás usando { $model }. Se entrenó con LAION-2B: unos dos mil millones de imágenes de internet con descripciones en inglés.
learnt-from-openai = Estás usando { $model }. Se entrenó con 400 millones de imágenes de internet y sus descripciones, que OpenAI no ha publicado.
learnt-from-webli = Estás usando { $model }. Se entrenó con WebLI, unos diez mil millones de imágenes de internet con descripciones en más de 100 idiomas, y con una variante de la pérdida de CLIP.
learnt-from-unknown = Estás usando { $model }. La app no puede saber con qué se entrenó, así que pregúntale a quien lo publicó.
learnt-sources-note = Un modelo solo sabe lo que le enseñaron sus pares de imagen y texto. Para predecir dónde fallará, pregúntate qué faltaba en ellos.
learnt-web = Un CLIP entrenado con internet
learnt-pocket = Pocket CLIP
learnt-row-data = Datos
learnt-web-data = Cientos de millones de imágenes de internet, o más, con sus descripciones
learnt-pocket-data = Unos 130 000 bocetos, 40 000 íconos, escenas e ilustraciones, y nuestras 84 cartas
learnt-row-training = Entrenamiento
learnt-web-training = Las dos redes aprenden juntas, desde cero
learnt-pocket-training = Dos redes ya hechas quedan congeladas. Aprenden un pequeño puente y una red para garabatos
learnt-row-good = Fuerte en
learnt-web-good = Fotos, cosas famosas, texto en imágenes
learnt-pocket-good = Garabatos, nuestro mazo, muchos idiomas
learnt-row-bad = Débil en
learnt-web-bad = Garabatos, contar, el «no»
learnt-pocket-bad = Fotos, texto escrito, contar, el «no»

match-way-matrix = Mapa de calor
match-way-text = Buscar
match-way-sketch = Por dibujo
match-choose-cards = Elegir cartas
match-matrix = Cada celda es el coseno entre una imagen y una frase: cuanto más brilla, más coinciden.
match-search-for = Qué buscar
match-type-something = Escribe algo para buscar.
match-draw-something = Dibuja algo para buscar.
match-found = La búsqueda no lee etiquetas: estas son las cartas cuyos vectores están más cerca del tuyo.

looks-phrase = Frase
looks-lit = Tapar las partes iluminadas es lo que más reduce la coincidencia.
looks-nothing-helps = Ninguna parte destaca: tapar cualquiera casi no reduce la coincidencia.
looks-no-strokes = Ningún trazo por sí solo mejora la coincidencia.
looks-lit-alt = La imagen, iluminada donde importa
looks-falls = El coseno es { $cosine }. Tapar una parte le resta hasta { $drop }.
looks-words = Quitar «{ $word }» es lo que más reduce la coincidencia. El coseno baja:
looks-strokes = Los trazos rojos y gruesos son los que más importan.
looks-strokes-alt = El dibujo, con los trazos que importan en rojo y más gruesos

map-view-neighbours = Vecinas
map-view-gap = La brecha
map-phrases = Frases, una por línea. Agrega la tuya al final.
map-laying-out = Acomodando las cartas
map-nearest = Las que de verdad están más cerca de «{ $phrase }»:
map-neighbours = Esta carta y sus verdaderas vecinas:
map-distorts = El mapa distorsiona. Aplana { $dimensions } dimensiones en 2 y deja junto a cada carta el { NUMBER($kept, style: "percent") } de sus 5 verdaderas vecinas. Las distancias largas no significan nada. Presiona una carta o un número.
map-gap = Las imágenes (azul) y las pistas (dorado) se agrupan por separado: el { NUMBER($apart, style: "percent") } de los puntos está más cerca del centro de su propio grupo. Los centros están a { $distance } de distancia, y una flecha mide 1.
map-gap-note = Las imágenes y las palabras comparten un espacio, pero no la misma zona. Esta vista está girada para mostrar la brecha en su punto más ancho.
map-needs-cards = El mapa necesita un mazo de más de { $cards } cartas.
map-first-cards = Solo se muestran las primeras { $cards } cartas.

train-words = Tus palabras, reales o inventadas: de 2 a { $most }
train-keep = Guardar como { $word }
train-full = Cada palabra admite hasta { $most } dibujos.
train-needs-more = Inventa una forma para cada palabra. Dibuja cada una al menos dos veces y guarda cada dibujo con su palabra.
train-ready = Presiona Entrenar.
train-start = Entrenar
train-discard = Descartar los dibujos
train-nothing-kept = Todavía no has guardado ningún dibujo.
train-drawing-of = Un dibujo de «{ $word }»
train-test-it = El entrenamiento acerca cada dibujo a su palabra. Ahora haz uno nuevo para probarlo.
train-calls-it = Para tu modelo, el nuevo dibujo es «{ $word }».
train-note = Entrenaste dos pequeñas capas nuevas a partir de números al azar. El modelo compartido está congelado.

compare-needs-second = Solo está cargado { $model }, y para comparar hace falta un segundo modelo.
compare-models = { $first } y { $second }
compare-picks = { $model } elige «{ $phrase }».
compare-note = Cada modelo tiene su propio espacio y su propia temperatura, así que compara sus probabilidades y su orden, nunca sus cosenos directamente.

lab-first-phrases =
    un caracol
    un faro junto al mar
    un viaje lento
    una fiesta de cumpleaños
lab-first-phrase = una torre iluminada
match-first-phrases =
    un faro junto al mar
    nadie vino a mi fiesta
    hacer música
    lejos de casa
match-first-search = un animal en invierno
map-first-phrases =
    la música
    el fondo del mar
    la soledad
    el espacio exterior
train-first-words =
    blim
    zorpo
learnt-snail = un caracol de mar con un faro
learnt-ghost = el cumpleaños de un fantasma
learnt-cello = un violonchelo en un bosque
learnt-penguin = un pingüino en el desierto

looks-cell = fila { $row }, columna { $column }
looks-stroke = trazo { $stroke }
