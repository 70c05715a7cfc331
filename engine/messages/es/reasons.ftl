### Why points were given.

reason-good-clue = algunos encontraron la carta, pero no todos
reason-found = acierto con la carta del cuentacuentos
reason-too-easy = todos encontraron la carta
reason-too-hard = nadie encontró la carta
reason-decoy-vote = el señuelo engañó a otros
reason-single-vote = acierto con un solo voto
reason-crowd = voto en grupo
reason-alone = voto en solitario
reason-red-marker = voto por la carta de la ficha roja
reason-guessed = dibujo adivinado
reason-stars-left = estrellas propias sobrantes
reason-bonus = ficha de bono
reason-bonus-void = bono perdido: nadie adivinó el dibujo
reason-black-sheep = oveja negra: el bono resta
reason-decoy-capped = { $reason } ({ $votes } votos, pero cuentan { $cap } como máximo)
reason-crowd-capped = { $reason } (un grupo de { $crowd }, pero cuentan { $cap } como máximo)
reason-guessed-whose = acierto con { $whose }
