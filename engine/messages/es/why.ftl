### The Why? page.

why-wrong-turn = Esta explicación no corresponde a su turno.
why-wrong-round = Esta explicación no corresponde a su ronda.
why-back = ← Volver a la partida
why-to-lab = Ir a las herramientas del Laboratorio →
why-remark = { $name }, que ve con { $model }: { $remark }
why-odds = probabilidad
decimal-mark = ,
chart-number = { NUMBER($number, maximumFractionDigits: 2) }

why-clue = La pista era «{ $clue }».
why-card = carta { $slot }
why-the-story = ★ el cuento
why-own-card = su propia carta
why-sees = lo que ve
why-remembers = pistas que recuerda
why-ordinary = 0 es una coincidencia normal
why-two-scores = Cada carta recibe dos puntajes: uno por su imagen y otro por las pistas que el bot recuerda de ella.
why-memory = Los bots recuerdan las pistas que diste y, para nuestro mazo, cientos de textos por carta escritos por un modelo de lenguaje. Cuanto más recuerdan de una carta, menos pesa su imagen. Cada bot usa su propia parte de esa memoria.
why-voted-crowd = A partir de las sumas, esperaba que los votos se repartieran así. Buscó a la mayoría, pero sin caer en la ficha roja.
why-voted-likeliest = Al sumar los dos puntajes, obtuvo estas probabilidades y votó por la carta más probable.
why-voted-by-lot = Al sumar los dos puntajes, obtuvo estas probabilidades y sorteó su voto según ellas.
why-barred = { $cards ->
    [one] No puede votar por su propia carta, la { $slot }, así que esa recibe 0 %.
   *[other] No puede votar por sus propias cartas, la { $slot } y la { $other }, así que esas reciben 0 %.
}
why-imagined = Imaginó qué señuelos podrían tener los demás y cómo votarían.
why-none-find = nadie acierta
why-some-find = algunos aciertan
why-all-find = todos aciertan
why-recalled = Pistas recordadas más cercanas ({ $card }): { $clues }

why-drawing = El dibujo cuando el bot respondió
why-saw = Lo que vio. La consigna era «{ $prompt }».
why-erased = Aquí faltan los trazos que se borraron después.
why-alone = Solo con este dibujo, cada número tenía esta probabilidad. Se muestra con su consigna más probable.
why-reasoned = Decidió con estas probabilidades. Salvo los novatos, los bots también consideran que nadie comparte número ni símbolo.

why-show-look = Mostrar dónde miró
why-afresh = Calculado de nuevo con { $model }, solo a partir de la imagen, para «{ $phrase }».
why-lit-parts = Tapar las partes iluminadas es lo que más reduce la coincidencia.
why-no-part = Ninguna parte ayuda: tapar cualquiera mejora la coincidencia.
why-cosine-falls = El coseno, de { NUMBER($cosine, minimumFractionDigits: 2, maximumFractionDigits: 2) }, pierde hasta { NUMBER($drop, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
why-lit-picture = La imagen, iluminada donde importa
why-word-matters = Quitar «{ $word }» es lo que más reduce la coincidencia.
why-word-drop = caída del coseno sin la palabra
why-strokes-matter = Quitar los trazos rojos y gruesos es lo que más reduce la coincidencia.
why-strokes-picture = El dibujo, con los trazos que importan en rojo y más gruesos

why-table = { $table ->
    [terms] puntajes
    [odds] probabilidades
    [forecast] pronóstico
    [alone] solo el dibujo
    [occlusion] zonas tapadas
    [words] palabras
    [strokes] trazos
   *[other] { $table }
}
