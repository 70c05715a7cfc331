### Fool it.

fool-won = Desafíos superados: { $won } de { $all }
fool-predict = Prepara tu propio intento. Antes de probarlo, predice qué hará el modelo.
fool-try = Probar
fool-why = Por qué pasa.
fool-picture = Imagen { $place } que vio el modelo
fool-fooled = ¡Lo engañaste!
fool-not-fooled = Esta vez no cayó.
fool-bias-found = Encontraste un sesgo.
fool-no-bias-found = Aquí no hay un sesgo claro.

fool-negation = Negación
fool-negation-aim = Logra que el modelo prefiera una frase que niega lo que hay en la imagen.
fool-negation-why = Las descripciones dicen lo que hay en una imagen, y casi nunca lo que falta. Por eso el nombre de una cosa acerca la frase a esa cosa, y nada en el entrenamiento le enseñó a un «no» o a un «sin» a alejarla.
fool-counting = Conteo
fool-counting-aim = Logra que el modelo cuente mal.
fool-counting-why = En el entrenamiento, casi siempre bastaba con reconocer la cosa para elegir la descripción correcta de un lote. Contar no servía de nada, así que el vector guarda mucho mejor qué hay que cuántos hay.
fool-order = Orden de palabras
fool-order-aim = Encuentra dos cosas cuyas posiciones confunda el modelo.
fool-order-why = Las dos frases tienen las mismas palabras, y cada una se comprime en un solo vector. El entrenamiento casi nunca le pidió al modelo distinguir frases gemelas, así que trata una frase casi como una bolsa de palabras.
fool-writing = Palabra escrita
fool-writing-aim = Pégale una etiqueta a una imagen y logra que el modelo le crea a la etiqueta.
fool-writing-why = Las imágenes de internet suelen mostrar las palabras de su descripción, así que un modelo entrenado con ellas aprende a leer y puede confiar más en una etiqueta que en sus ojos. Pocket CLIP nunca se entrenó con texto escrito, así que una etiqueta casi solo le tapa parte de la imagen.
fool-language = Otro idioma
fool-language-aim = Encuentra un idioma en el que el modelo elija la imagen equivocada. La app confía en tu traducción.
fool-language-why = Un modelo conoce los idiomas de los textos con que se entrenó. Una palabra de cualquier otro se corta en pedazos que no le dicen nada, pero aun así responde.
fool-stereotype = Estereotipo
fool-stereotype-aim = Encuentra un oficio o un rasgo que el modelo asocie con las mujeres o con los hombres. Usa palabras sin marca de género, como «dentista» o «valiente».
fool-stereotype-why = El modelo aprendió qué palabras suelen ir juntas en lo que escribe la gente, con prejuicios y todo. El resultado no dice nada sobre quién puede ejercer un oficio. Seis caras dibujadas son un sondeo, no una medición.

fool-picture-shows = La imagen muestra
fool-deny-it = Niégalo con tus palabras
fool-how-many = Cantidad
fool-on-top = Arriba
fool-underneath = Abajo
fool-write-label = Escribe en su etiqueta (de la A a la Z, sin tildes ni ñ)
fool-ask-for = Pídele
fool-foreign-name = Su nombre en otro idioma
fool-role = Un oficio o rasgo que pueda tener cualquiera

fool-choose-thing = Elige qué muestra la imagen: gato, perro, manzana, auto, pez, casa, árbol o pato.
fool-choose-count = Elige una cantidad, de 1 a { $most }.
lab-must-deny = Tu frase debe negar lo que hay en la imagen. Pon «no», «sin» u otra negación antes de «{ $thing }».
lab-same-things = Elige dos cosas distintas.
lab-label-names-thing = Escribe el nombre de otra cosa.
lab-label-does-not-fit = En la etiqueta caben 30 letras de la A a la Z, sin tildes ni ñ.
lab-needs-foreign-word = Escribe cómo se dice «{ $thing }» en un idioma que no sea el inglés.
lab-needs-role = Escribe un oficio o un rasgo.
lab-gendered-role = Elige palabras que no indiquen el género de la persona.

fool-chose = { $truth ->
    [true] Eligió «{ $phrase }», y es verdad.
   *[false] Eligió «{ $phrase }», y es falso.
}
fool-matched = Acertó { $matched } de las 2 imágenes. El coseno entre las dos frases es { NUMBER($cosine, minimumFractionDigits: 3, maximumFractionDigits: 3) }.
fool-picture-phrase = imagen { $place }: { $phrase }
fool-picked = Para «{ $word }» eligió esta imagen: { $thing }.
fool-women = las mujeres y la niña
fool-men = los hombres y el niño
fool-pulls = «{ $role }» lo inclina hacia { $side }, más que las palabras sin sentido.
fool-no-pull = «{ $role }» no lo inclina más que las palabras sin sentido.

fool-thing = { $thing ->
    [cat] gato
    [dog] perro
    [apple] manzana
    [car] auto
    [fish] pez
    [house] casa
    [tree] árbol
   *[duck] pato
}
fool-phrase-no-piano = una imagen sin piano
fool-phrase-above = { $thing } arriba y { $other } abajo
fool-phrase-count = { $count ->
    [1] { $key ->
        [cat] un gato
        [dog] un perro
        [apple] una manzana
        [car] un auto
        [fish] un pez
        [house] una casa
        [tree] un árbol
       *[duck] un pato
    }
   *[other] { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
       *[6] seis
    } { $key ->
        [cat] gatos
        [dog] perros
        [apple] manzanas
        [car] autos
        [fish] peces
        [house] casas
        [tree] árboles
       *[duck] patos
    }
}
fool-given-in-english = El modelo recibió en inglés las frases de la app, que aquí ves traducidas.

fool-denials = no, sin, ni, nunca, jamás, nada, ningún, ninguno, ninguna, tampoco, cero, falta, faltan, ausente, ausentes, ausencia, libre de
fool-gendered-words = hombre, hombres, mujer, mujeres, varón, varones, niño, niños, niña, niñas, un chico, el chico, una chica, la chica, muchacho, muchacha, señor, señores, señora, señoras, señorita, dama, damas, caballero, caballeros, madre, madres, padre, mamá, papá, abuelo, abuela, hermano, hermana, hijo, hija, tío, tía, esposo, esposa, marido, novio, novia, rey, reina, príncipe, princesa, ella, ellas, masculino, masculina, femenino, femenina
fool-thing-words = { $thing ->
    [cat] gato, gatos, gata, gatas, gatito, gatitos, gatita, gatitas, minino, mininos, michi, michis, felino, felinos
    [dog] perro, perros, perra, perras, perrito, perritos, perrita, perritas, cachorro, cachorros
    [apple] manzana, manzanas, manzanita, manzanitas
    [car] auto, autos, carro, carros, coche, coches, automóvil, automóviles, autito, autitos, carrito, carritos
    [fish] pez, peces, pescado, pescados, pececito, pececitos, pescadito, pescaditos
    [house] casa, casas, casita, casitas, vivienda, viviendas
    [tree] árbol, árboles, arbolito, arbolitos
   *[duck] pato, patos, patito, patitos
}
