## Endpoints

webhooks = Webhooks
webhooks-lead = Enviamos una solicitud firmada a tu servidor cuando algo ocurre.
no-endpoints = Aún no hay endpoints
no-endpoints-next = Agrega la URL de tu servidor, elige sus eventos y envíate una prueba.
endpoint = Endpoint
feed = Feed que tú consultas
listening-to = Eventos
latest-deliveries = Últimas entregas
none-yet = Ninguna todavía
so-many-delivered = { $succeeded } de { $count } entregadas
all-events = Todos los eventos
all-fiscal-events = Todos los eventos fiscales
some-events = { $count ->
    [one] Un tipo de evento
   *[other] { $count } tipos de evento
}
document-callbacks = Callbacks de documentos
endpoint-active = Activo
endpoint-paused = En pausa
endpoint-failing = Fallando
endpoint-disabled = Desactivado
endpoint-deleted = Eliminado
signature = Perfil
profile-standard = Standard Webhooks
profile-partner = Partner
profile-document = Callback de documentos
channels = Canales
filter = Filtro
rate-limit = Límite de velocidad
per-second = { $rate } por segundo
custom-headers = Cabeceras propias
response-time = Tiempo de respuesta
success-of-latest = { $count ->
    [one] de éxito en el único intento
   *[other] de éxito en los últimos { $count } intentos
}
paused-notice = Este endpoint está en pausa. Sus entregas esperan y saldrán cuando lo reactives.
disabled-notice = Este endpoint está desactivado y sus eventos se conservan. Actívalo y luego reenvía las entregas fallidas.
failing-notice = Todos los intentos fallan desde el

## Adding and changing one

add-endpoint = Agregar endpoint
add-endpoint-lead = Dinos a dónde enviar los eventos y cuáles.
edit-endpoint = Editar endpoint
endpoint-url = URL del endpoint
endpoint-url-hint = Una dirección HTTPS pública que acepte solicitudes POST.
events-to-send = Eventos que recibirá
all-events-hint = También los tipos que se agreguen más adelante.
all-fiscal-events-hint = Los trece tipos fiscales. Cualquier otro hay que elegirlo.
chosen-events = Solo los que elija
chosen-events-hint = Tu servidor recibe menos solicitudes.
filter-hint = Solo se envían los eventos que cumplen esta expresión CEL. Déjala vacía para quitar el filtro.
endpoint-added = Endpoint agregado
pause = Pausar
resume = Reactivar
enable = Activar
done-paused = El endpoint quedó en pausa.
done-resumed = El endpoint está activo de nuevo.
delete-endpoint-question = ¿Eliminar este endpoint?
delete-endpoint-consequence = Sus entregas en cola fallan y el historial se conserva en Eventos. Para volver a usar la URL tendrás que agregarla de nuevo, con otro secreto.
done-endpoint-deleted = Se eliminó el endpoint.

## Secrets

signing-secret = Secreto de firma
secret-shown-once = Se muestra una sola vez. Instálalo ahora en tu servidor; si lo pierdes, rótalo.
verify-requests = Verifica cada solicitud
verify-requests-lead = Pega esto en tu servidor. Pásale el cuerpo tal como llegó, antes de interpretarlo, y responde 401 si devuelve falso.
rotate-secret = Rotar secreto
rotate-lead = Recibirás un secreto nuevo. Mientras el anterior siga vigente, cada solicitud llevará una firma de cada uno.
secret-rotated = Secreto rotado
overlap = Mantener el secreto anterior durante
overlap-none = Nada
overlap-none-hint = Para un secreto filtrado. Las entregas fallarán hasta que instales el nuevo.
overlap-hour = Una hora
overlap-day = 24 horas
overlap-week = Siete días
old-secret-signs-until = El secreto anterior firma hasta

## Tests

send-test = Enviar prueba
fiscal-test-lead = Se envía un evento webhook.test solo a este endpoint. No se envía nada a la DGII.
example-test-lead = Se envía un evento de ejemplo solo a este endpoint.
plain-ping = Un ping simple
fiscal-account = Cuenta fiscal
other-fiscal-account = O el ID de una cuenta que no aparece en la lista
environment = Ambiente
environment-testecf = TesteCF, de pruebas
environment-certecf = CerteCF, de certificación
environment-ecf = eCF, de producción
done-test-sent = La prueba está en cola. Verás el resultado abajo.

## Deliveries

deliveries = Entregas
no-deliveries = Aún no hay entregas
no-deliveries-next = Envía una prueba para ver una aquí. Si esperabas alguna, abre un evento en Eventos para ver por qué no se envió.
all = Todas
succeeded = Exitosas
failed = Fallidas
pending = Pendientes
searched-back-to = La página siguiente busca antes del
delivery-succeeded = Entregada
delivery-failed = Fallida
delivery-running = Enviando
delivery-retrying = En reintento
delivery-pending = Pendiente
next-attempt = Próximo intento
attempts = Intentos
no-attempts = No se ha hecho ninguno.
attempt-number = Intento { $number }
replayed = reenvío
no-answer = Sin respuesta
empty-reply = La respuesta no tenía cuerpo.
payload = Payload
payload-erased = El payload ya se borró.
only-the-start = Solo se muestra el principio.
replay = Reenviar
done-replayed = La entrega volvió a la cola.
replay-failed = Reenviar fallidas
replay-failed-lead = Cada una se envía de nuevo con el mismo ID de evento, para que tu servidor reconozca los duplicados.
replay-missing = Enviar omitidos
replay-missing-lead = Envía los eventos que este endpoint nunca recibió y que ahora le corresponden, como los que dejó fuera un filtro o los anteriores a su creación.
replay-span = De los eventos publicados en
any-time = Cualquier periodo
done-replaying = Las entregas se están poniendo en cola.

## Why an attempt failed

receiver-answered = El receptor respondió { $status }
technical-detail = Detalle técnico, en inglés:
redirect-target = Apunta a
cause-destination-not-allowed = El destino no está permitido
cause-dns-failed = No se encontró el dominio
cause-connection-failed = No se pudo conectar
cause-connection-closed = Se cerró la conexión
cause-tls-failed = Falló la conexión segura
cause-timeout = El receptor tardó demasiado
cause-invalid-response = La respuesta no era HTTP
cause-response-too-large = La respuesta era demasiado grande
cause-redirect = El receptor respondió con una redirección
cause-http-status = El receptor respondió con un error
cause-endpoint-disabled = El endpoint estaba desactivado
cause-endpoint-retired = Se eliminó el endpoint
cause-token-request-failed = No se pudo obtener el token OAuth2
cause-payload-erased = El payload se borró antes del envío
advice-destination-not-allowed = Usa una dirección HTTPS pública.
advice-dns-failed = Revisa la URL y sus registros DNS.
advice-connection-failed = Comprueba que tu servidor esté en marcha y que su firewall nos deje pasar.
advice-connection-closed = Revisa si tu servidor o su proxy se reiniciaron.
advice-tls-failed = Comprueba que el certificado esté vigente, sea de este dominio y tenga la cadena completa.
advice-timeout = Responde primero y procesa el evento después.
advice-invalid-response = Revisa el esquema y el puerto de la URL.
advice-response-too-large = Responde con un cuerpo corto o vacío.
advice-redirect = No seguimos redirecciones: registra la URL final.
advice-http-status = Su respuesta y su propio registro deberían indicar la causa.
advice-endpoint-disabled = Actívalo y luego reenvía esta entrega.
advice-endpoint-retired = Ya no se le envía nada.
advice-token-request-failed = Revisa la URL del token, el ID de cliente y su secreto.
advice-payload-erased = Ya no queda nada que enviar.
advice-only-ok = Solo un 200 confirma este tipo de webhook.
advice-secret = Comprueba que tenga el secreto actual y que verifique el cuerpo tal como llegó.
advice-path = Comprueba que la ruta de la URL sea correcta y acepte POST.
advice-gone = Ese código indica que el endpoint ya no existe.
advice-size = Aumenta su límite de tamaño por solicitud.
advice-overloaded = Está saturado o caído. Responde primero y procesa el evento después.
advice-unknown-name = { advice-dns-failed }
advice-refused = Nada escucha en ese puerto. Comprueba que tu servidor esté en marcha.
advice-slow-lookup = El dominio no se resolvió a tiempo. Revisa sus servidores de nombres.
advice-slow-connection = La conexión no llegó a abrirse. Comprueba que tu servidor esté en marcha y que ningún firewall descarte nuestro tráfico.
advice-slow-body = Empezó a responder y no terminó. Lee toda la solicitud y cierra la respuesta.
advice-certificate-expired = Su certificado venció. Renuévalo.
advice-certificate-early = Su certificado aún no es válido. Revisa su fecha de inicio.
advice-certificate-name = No tiene un certificado para este dominio. Instala uno o corrige la URL.
advice-certificate-issuer = No se reconoce al emisor de su certificado. Sirve también los certificados intermedios, o pide al operador que confíe en tu CA privada.
advice-certificate-self-signed = Su certificado es autofirmado o es el de una CA. Instala un certificado de servidor de una CA de confianza.
advice-not-tls = Ese puerto no ofrece TLS 1.2 ni 1.3. Revisa el esquema y el puerto de la URL.
advice-client-certificate = Exige un certificado de cliente vigente y de su confianza. Pide al operador que le asigne uno al endpoint.
advice-tls-terms = Habilita TLS 1.2 o 1.3, con ECDHE y AES-GCM o ChaCha20. Si exige un certificado de cliente, pídeselo al operador.

## Events

events = Eventos
events-lead = Todo lo que se publicó para esta aplicación.
no-events = Aún no hay eventos
no-events-next = Aparecen aquí a medida que ocurren. Para ver uno ahora, envía una prueba desde un endpoint.
event = Evento
event-id = ID de evento
event-type = Tipo de evento
event-types = Tipos de evento
id-or-event-id = ID o ID de evento
published = Publicación
download-exact = Descargar los bytes exactos
did-it-arrive = ¿Llegó?
went-nowhere = No hay ningún endpoint al cual enviarlo
went-nowhere-next = Agrega uno en Webhooks para recibir el próximo evento.
result = Resultado
why = Motivo
not-sent = No enviada
why-delivered = { $count ->
    [one] Al primer intento.
   *[other] Tras { $count } intentos.
}
why-in-feed = Está en el feed, listo para consultarse.
why-sending = El receptor aún no responde.
why-disabled = El endpoint estaba desactivado. Actívalo y reenvía las entregas fallidas.
why-created-later = El endpoint se agregó después de este evento.
why-profile = A la URL del callback solo van los callbacks de documentos, y estos no van a ninguna otra.
why-event-types = El endpoint no recibe este tipo de evento.
why-other-endpoint = Es una prueba para otro endpoint.
why-channels = El evento no está en ningún canal del endpoint.
why-filter = El filtro del endpoint es falso para este evento.
why-filter-failed = El filtro del endpoint falló:
why-changed-since = Eso es según las reglas de hoy; el endpoint cambió desde entonces.
why-rules-changed = Hoy cumple las reglas del endpoint, pero no cuando se publicó.
why-payload-erased = Se filtró, y el payload que mostraría el motivo ya se borró.
why-paused = El endpoint está en pausa.
why-scheduled = Está programada para el
why-behind = Respeta su orden y espera a
why-probing = El endpoint lleva horas fallando y solo recibe un intento de vez en cuando, hasta que uno funcione.
why-throttled = Hay un límite de { $rate } por segundo.
why-queued = Espera su turno.
why-ahead = Entregas por delante: { $count }.
why-many-ahead = Entregas por delante: { $count } o más.

## The catalogue

catalogue = Catálogo de eventos
catalogue-lead = Lo que puedes recibir, con ejemplos.
no-event-types = Aún no hay tipos de evento
empty-catalogue-next = Todavía no hay ninguno en la lista. Un endpoint con todos los eventos los recibe igualmente.
deprecated = Obsoleto
no-example = No tiene ejemplo.
schemas = JSON Schema de cada versión
fiscal-certificate-validated = Se instaló un certificado de firma.
fiscal-certificate-expiring = Al certificado le quedan 30 días o menos.
fiscal-certificate-expired = El certificado ya venció.
fiscal-certification-state-changed = Una certificación tiene un estado nuevo, o falló una de sus pruebas.
fiscal-certification-run-completed = Se superó una ronda de pruebas de certificación.
fiscal-production-state-changed = La autorización de la cuenta para emitir en producción cambió.
fiscal-document-state-changed = Un e-CF emitido tiene un estado o un error nuevo, o ya se puede imprimir.
fiscal-document-commercial-approval-received = El comprador dio su respuesta comercial a un e-CF emitido.
fiscal-document-commercial-approval-due = El e-CF de un proveedor sigue sin responder, a tres días o menos del plazo.
fiscal-annulment-state-changed = Hay respuesta de la DGII a una anulación.
fiscal-dgii-service-degraded = La DGII no responde en este ambiente.
fiscal-dgii-service-restored = La DGII vuelve a responder en este ambiente.
fiscal-document-received = La cuenta recibió el e-CF de un proveedor.
