## Pages

title-expired = Esto ya venció
title-forbidden = No puedes hacer esto
title-missing = Página no encontrada
title-refused = No se pudo completar
go-back = Volver
go-home = Ir al panel
refused-forged = El formulario está desactualizado o vino de otro sitio. Vuelve, recarga la página e inténtalo de nuevo.
refused-portal-expired = Este enlace al portal ya no funciona. Abre el portal de nuevo desde donde lo encontraste.
refused-forbidden = Tu acceso no incluye esto.
refused-missing = No existe, se eliminó o pertenece a otra cuenta.
refused-erased = Su contenido ya se borró.
refused-too-large = El formulario supera 1 MiB.
refused-busy = El servidor está ocupado. Inténtalo de nuevo en un momento.
refused-fault = Algo falló en el servidor. Su registro indica la causa.

## Accounts and roles

refused-bad-email = Escribe un solo correo, como nombre@example.com.
refused-bad-password = Usa de 10 a 256 caracteres.
refused-wrong-credentials = Esos datos no son correctos.
refused-wrong-password = Esa no es tu contraseña actual.
refused-too-many-tries = Demasiados intentos. Espera un rato e inténtalo de nuevo.
refused-dead-link = Este enlace venció o ya se usó. Pide uno nuevo.
refused-other-account = Este enlace es para otra cuenta. Inicia sesión con el correo al que se envió.
refused-already-member = Esa persona ya tiene este acceso.
refused-last-owner = Una aplicación necesita un propietario. Nombra primero a otra persona.
refused-own-account = No puedes eliminar tu propia cuenta.
refused-no-mail-server = Este servidor no envía correos: su operador no configuró RECADO_SMTP_URL.
refused-needs-verified-address = Primero verifica tu correo.
refused-needs-developer = Necesitas el rol de propietario o desarrollador.
refused-needs-owner = Solo un propietario puede cambiar los miembros.
refused-needs-operator = Solo el operador puede hacer esto.
refused-not-in-portal = Este enlace al portal no lo permite.

## Fields

invalid-empty = Completa este campo.
invalid-characters = Quita los caracteres invisibles.
invalid-too-long = El texto es demasiado largo.
invalid-name = Usa hasta 256 letras sin tilde, dígitos, puntos, guiones y guiones bajos.
invalid-like-an-id = No puede empezar igual que un ID.
invalid-none-chosen = Elige al menos una opción.
invalid-unknown-type = Uno de estos tipos ya no está en el catálogo.
invalid-short-secret = Usa al menos 16 caracteres.
invalid-spaces = Quita los espacios del principio y del final.
invalid-scheme = La URL debe empezar con https://.
invalid-plain-http = Usa https://. Con HTTP tus eventos viajarían sin cifrar.
invalid-private-address = Esa dirección no está en la internet pública.
invalid-url = Esta URL no es válida. Revisa el dominio y el puerto.
invalid-masked = Los asteriscos solo ocultan la contraseña. Escríbela de nuevo.
invalid-too-many = La aplicación ya alcanzó el máximo. Elimina alguno primero.
invalid-filtered-out = El filtro de este endpoint descarta el ejemplo de ese tipo.
invalid-other = Este valor no es válido.
conflict-url = Otro de tus endpoints ya tiene esta URL.
conflict-name = Ese nombre ya está en uso.
conflict-rotation = Un secreto anterior todavía firma. Podrás rotar de nuevo después de:
conflict-replay = Ahora no se puede reenviar. El endpoint debe estar activo, el payload seguir guardado y, para un partner, la entrega debe haber fallado.
conflict-other = Su estado actual no lo permite.
