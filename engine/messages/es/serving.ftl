### The server and the classroom.

call-no-object = Una solicitud debe ser un solo objeto JSON.
call-events-no-list = No se puede leer la solicitud: sus eventos deben ser una lista.
call-too-large = Una solicitud puede contener hasta { $megabytes } MB.
call-crashed = Algo salió mal en el servidor. Tu partida está guardada hasta la última jugada.
join-full = Lo sentimos, el aula está llena. Comparte pantalla con alguien o inténtalo de nuevo en unos minutos.
join-locked = Demasiados intentos fallidos. Escanea el código QR o espera { $seconds } { $seconds ->
    [one] segundo
   *[other] segundos
}.
join-wrong-code = Ese no es el código. Mira la pantalla de tu docente.
gate-foreign-page = CLIP Parlour solo responde a sus propias páginas.
serve-cannot-listen = No se puede escuchar en { $address }, puerto { NUMBER($port, useGrouping: 0) }: { $cause }. Prueba con otro --port.
serve-address-needs-classroom = --address requiere --classroom. Sin un código de acceso, solo se atiende a esta computadora.
join-again = Recarga esta página para entrar a la clase.
gate-not-yours = Eso es de otra persona.

upload-gone = Ese archivo ya no está aquí. Vuelve a elegirlo.
upload-no-size = Al subir un archivo se debe indicar su tamaño.
upload-not-stored = No se pudo guardar el archivo: { $cause }.
upload-failed = No se pudo enviar { $name }. Revisa que la app siga en ejecución y que el archivo se pueda abrir.
upload-sending = Enviando { $name }
quota-full = No hay espacio para eso. Cada estudiante tiene { $megabytes } MB, y ya usaste { $used }. Elige archivos más pequeños o elimina algo de tu Estante.

teacher-only-room = Solo quien enseña en el aula puede hacer eso.
room-no-such-deal = Esa no es la dirección de una partida.
room-open = Abre esta dirección
room-type = Luego escribe este código
room-scan = O escanea esto
room-qr = Un código QR que abre la dirección e ingresa el código
room-other-addresses = Si esa dirección no responde, prueba con { $addresses }.
room-taken = Lugares ocupados: { $taken } de { $places }.
room-free = Liberar los lugares
room-freed = Los lugares están libres. Quien siga aquí recupera el suyo y no pierde nada.
room-deal = Todos los que entren empiezan con el reparto «{ $word }».
room-deal-off = Retirar el reparto
room-deal-play = Jugar el reparto de la clase
room-teach = Dar una lección
room-deal-shares = Al mostrarle este reparto a la clase, también compartes sus cartas.
serve-running-already = CLIP Parlour ya está funcionando en { $url }, con las partidas de { $folder }. Abre esa dirección o detenlo primero.
serve-running-elsewhere = CLIP Parlour ya está funcionando en el equipo { $machine }, con las partidas de { $folder }. Detenlo allí o indica otra carpeta en PARLOUR_HOME.
serve-starting-already = Otro CLIP Parlour se está iniciando con las partidas de { $folder }. Mostrará su dirección en un momento.
