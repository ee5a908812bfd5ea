## On every page

skip-to-content = Saltar al contenido
sections = Secciones
developers = Desarrolladores
application = Aplicación
switch-application = Cambiar de aplicación
language = Idioma
language-en = English
language-es = Español
theme = Tema
theme-system = Automático
theme-light = Claro
theme-dark = Oscuro
standing-viewer = Como lector puedes ver todo. Un propietario puede darte un rol que permita hacer cambios.
standing-read-only = Este portal es de solo lectura.
standing-unverified = Verifica tu correo para cambiar webhooks y claves.
standing-unverified-no-mail = Para cambiar webhooks y claves, pide al operador que marque tu correo como verificado.

## Forms and lists

save = Guardar
cancel = Cancelar
edit = Editar
delete = Eliminar
revoke = Revocar
finish = Listo
search = Buscar
copy = Copiar
copied = Copiado
saved-it = Ya lo guardé
optional = Opcional
name = Nombre
id = ID
status = Estado
created = Creación
expires = Vence
pages = Páginas
first-page = Primera página
next-page = Página siguiente
nothing-matches = Sin resultados
nothing-matches-next = Revisa lo que escribiste o quita algún filtro.
delete-question = ¿Eliminar { $name }?
done-saved = Se guardaron los cambios.
done-revoked = Se revocó.
done-deleted = Se eliminó.

## Documents

documents = Documentos
documents-lead = Lo que enviaste a procesar y dónde te avisamos del resultado.
document = Documento
sent-documents = Documentos enviados
no-documents = Aún no hay documentos
no-documents-next = Crea una clave de API con documents:write y envía uno a POST /documents/v1/documents.
document-status-pending = Pendiente
document-status-processing = Procesando
document-status-completed = Completado
document-status-error = Con error
document-status-deleted = Eliminado
callback = Callback
callback-lead = Enviamos un POST a esta URL cuando un documento se completa, falla o se elimina. Responde 200 en menos de 30 segundos.
callback-url = URL del callback
set-callback = Configurar callback
no-callback = Configura una URL y una Master Key y no tendrás que consultar los resultados una y otra vez.
client-id = ID de cliente
master-key = Master Key
master-key-set = Configurada; no se vuelve a mostrar
master-key-hint = Al menos 16 caracteres. Firma cada callback y no se vuelve a mostrar.
master-key-keep = Déjala vacía para conservar la actual. Una nueva, de al menos 16 caracteres, se aplica de inmediato.

## Keys

api-keys = Claves de API
api-keys-lead = Para que tu backend administre webhooks y envíe documentos.
no-keys = Aún no hay claves
no-api-keys-next = Crea una para cada sistema que llame a la API, así podrás revocarla por separado.
create-key = Crear clave
key-name-hint = La auditoría lo muestra junto a lo que cambie la clave.
key-created = Clave creada
your-key = Tu clave
key-shown-once = Se muestra una sola vez. Guárdala en tu servidor, nunca en un navegador ni en una app.
revoke-key-question = ¿Revocar { $name }?
revoke-key-consequence = Todo lo que use esta clave dejará de funcionar de inmediato.
scopes = Permisos
scope-webhooks-manage = Agregar y cambiar endpoints, y reenviar entregas.
scope-webhooks-read = Consultar endpoints y entregas.
scope-documents-write = Enviar y eliminar documentos, y configurar el callback.
scope-documents-read = Consultar documentos, su estado y sus resultados.

## Members

members = Miembros
members-lead = Quién puede abrir esta aplicación y qué puede cambiar.
no-members = Aún no hay miembros
no-members-next = Invita a un propietario, que luego podrá invitar a su equipo.
account = Cuenta
role = Rol
role-owner = Propietario
role-developer = Desarrollador
role-viewer = Lector
role-operator = Operador
may-owner = Cambia todo, incluidos los miembros, y recibe un correo cuando falla un endpoint.
may-developer = Cambia webhooks y claves.
may-viewer = Ve todo y no cambia nada.
remove-member = Quitar miembro
remove-question = ¿Quitar a { $name }?
remove-consequence = Perderá el acceso de inmediato. Las claves que creó seguirán funcionando hasta que las revoques.
done-removed = Se quitó al miembro.
invite-member = Invitar miembro
invite = Invitar
invitation-language = Idioma de la invitación
invitation-way = Cómo enviarla
by-mail = Por correo
by-mail-hint = Al aceptarla también se verifica el correo.
by-link = Compartiré un enlace
by-link-hint = El correo se verifica aparte.
invitation-no-mail = Este servidor no envía correos, así que recibirás un enlace para compartir. Solo el operador puede invitar a quien aún no tiene cuenta.
invitation-link = Enlace de invitación
invitation-link-advice = Compártelo solo con { $email }. Se muestra una sola vez y sirve para un solo uso, durante siete días.
link-is-local = Este enlace usa la dirección en la que escucha el servidor y quizá no abra en otro equipo. El operador puede configurar RECADO_PUBLIC_URL.
open-invitations = Invitaciones pendientes
done-invited = La invitación va en camino.

## The audit log

audit = Auditoría
audit-lead = Cada cambio y quién lo hizo.
no-changes = Aún no hay cambios
no-changes-next = Aquí verás los cambios en endpoints, claves y miembros.
change = Cambio
made-by = Autor
detail = Detalle
when = Fecha
actor-key = Clave de API { $name }
actor-operator-key = Clave de operador { $name }
actor-portal = Portal
actor-portal-session = Portal, sesión { $session }
actor-admin-token = Operador, con el token de administración
actor-system = Automático
action-application-created = Aplicación creada
action-application-updated = Aplicación modificada
action-application-deleted = Aplicación eliminada
action-application-payloads-expunged = Payloads borrados
action-event-type-saved = Tipo de evento guardado
action-endpoint-created = Endpoint agregado
action-endpoint-updated = Endpoint modificado
action-endpoint-headers-updated = Cabeceras modificadas
action-endpoint-credentials-updated = Credenciales modificadas
action-endpoint-secret-rotated = Secreto rotado
action-endpoint-deleted = Endpoint eliminado
action-endpoint-replayed = Entregas reenviadas
action-delivery-replayed = Entrega reenviada
action-message-broadcast = Evento enviado a todas las aplicaciones
action-message-payload-expunged = Payload borrado
action-attempt-response-expunged = Respuesta borrada
action-key-created = Clave creada
action-key-revoked = Clave revocada
action-operator-key-created = Clave de operador creada
action-operator-key-revoked = Clave de operador revocada
action-portal-token-created = Enlace al portal creado
action-portal-token-expired = Enlaces al portal anulados
action-invitation-sent = Invitación creada
action-invitation-revoked = Invitación revocada
action-invitation-accepted = Invitación aceptada
action-member-role-changed = Rol modificado
action-member-removed = Miembro quitado
action-person-made-operator = Operador agregado
action-person-verified = Correo verificado
action-person-link-issued = Enlace de acceso creado
action-person-password-changed = Contraseña cambiada
action-person-deleted = Cuenta eliminada
