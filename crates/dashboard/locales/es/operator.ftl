operation = Operación
configuration = Configuración

## The overview

overview = Resumen
period = Periodo
range-hour = Última hora
range-day = Últimas 24 horas
range-week = Últimos 7 días
throughput = { $minutes ->
    [one] Entregas por minuto
   *[other] Entregas cada { $minutes } minutos
}
delivered-in-all = en total
failures = { $minutes ->
    [one] Intentos fallidos por minuto
   *[other] Intentos fallidos cada { $minutes } minutos
}
share-of-attempts = en total, { $share } de los intentos
latency = Tiempo de respuesta de los receptores
at-the-median = de mediana
backlog = Cola de entregas
pending-at-most = pendientes en el pico
most-trouble = Endpoints con más problemas
no-trouble = Ningún endpoint ha fallado
no-trouble-next = Elige un periodo más largo para mirar más atrás.
latest-failure = Último fallo
failed-attempts = Intentos fallidos
nodes = Nodos
node = Nodo
node-serving = En servicio
node-leaving = Saliendo
partitions = Particiones
so-many-partitions = { $count } de { $all }
clock-skew = Desfase del reloj
last-seen = Última señal

## Applications

applications = Aplicaciones
applications-lead = Una por cada cliente tuyo.
no-applications = Aún no hay aplicaciones
no-applications-next = Agrega una para tu primer cliente, aquí o con POST /api/v1/app.
no-memberships = No perteneces a ninguna aplicación
no-memberships-next = Pide una invitación a un propietario.
add-application = Agregar aplicación
done-application-added = La aplicación está lista. Ahora invita a su propietario.
name-or-uid = Nombre o UID
search-further = La página siguiente busca en aplicaciones más antiguas.
settings = Ajustes
uid = UID
uid-hint = Tu propio identificador de este cliente, que la API acepta en lugar de su ID.
rate-limit-hint = Solicitudes por segundo entre todos sus endpoints, de 1 a 65535.
default-profile = Perfil de los endpoints nuevos
automatic-profile = Automático
automatic-profile-hint = Partner cuando tenga una cuenta fiscal; hasta entonces, Standard Webhooks.
delete-application = Eliminar aplicación
delete-application-consequence = Se eliminan sus endpoints, se revocan sus claves y fallan las entregas en cola. No se puede deshacer.

## Search

search-lead = Encuentra un mensaje en cualquier aplicación.
why-did-it-not-arrive = ¿Por qué no llegó?
search-next = Pega el ID de un mensaje o su ID de evento para ver qué pasó con él en cada endpoint. También sirve el ID de una entrega, un endpoint o una aplicación, y el nombre de un cliente.
no-such-message-next = Ningún mensaje guardado tiene ese ID. Nunca se publicó o ya superó el periodo de retención.

## Event types

event-types-lead = El catálogo del que eligen tus clientes.
no-event-types-next = Agrega los que publicas para que tus clientes puedan elegirlos y ver ejemplos.
add-event-type = Agregar tipo de evento
description = Descripción
updated = Actualización
in-use = En uso
archived = Archivado
archived-hint = Oculto para los clientes. Ningún endpoint puede empezar a usarlo.
deprecated-hint = Se sigue ofreciendo, con una advertencia.
schema = JSON Schema
schema-hint = Draft 7. El primero de sus ejemplos aparece en el catálogo y se envía como evento de prueba.

## Keys

operator-keys = Claves de operador
operator-keys-lead = Para que tus sistemas llamen a /api/v1.
no-operator-keys-next = Da a cada sistema una clave con solo los permisos que necesite y guarda el token de administración.
scope-publish = Publicar mensajes y reportar estados y hechos.
scope-read = Consultar todo menos los secretos.
scope-metrics = Consultar las métricas.
scope-admin = Administrar todo.

## People

people = Personas
people-lead = Todas las personas con cuenta. Para invitar a un cliente, ve a los miembros de su aplicación.
customer = Cliente
start-of-address = Inicio de un correo
invite-operator = Invitar operador
invite-operator-lead = Un operador puede ver y cambiar todo, en todas las aplicaciones.
mark-verified = Marcar como verificado
make-reset-link = Enlace para restablecer la contraseña
reset-link = Enlace
reset-link-advice = Quien lo tenga puede quedarse con la cuenta. Se muestra una sola vez y sirve para un solo uso, durante un día.
delete-account = Eliminar cuenta
delete-account-consequence = Se cierran sus sesiones y sale de todas las aplicaciones. La auditoría conserva lo que hizo.

## The API reference

api-reference = Referencia de la API
api-reference-lead = Todas las rutas de este servidor, descritas en inglés.
openapi-document = Documento OpenAPI
credential = Credencial
parameters = Parámetros
request-body = Cuerpo de la solicitud
response = Respuesta { $status }
required = Obligatorio
