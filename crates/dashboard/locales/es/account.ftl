## Signing in

sign-in-title = Inicia sesión en tu cuenta
sign-in = Iniciar sesión
sign-out = Salir
email = Correo
password = Contraseña
forgot-password = ¿Olvidaste tu contraseña?
no-account = ¿Aún no tienes cuenta? Pide una invitación al propietario de tu equipo.
done-signed-out = Cerraste la sesión.
left-portal = Cerraste la sesión
left-portal-next = Este enlace ya no funciona. Puedes cerrar la ventana.

## Getting an account

first-run-title = Crea la cuenta del operador
first-run-lead = Esta cuenta administra la instalación. Después podrás invitar a otras personas.
create-account = Crear cuenta
your-name = Tu nombre
new-password = Contraseña nueva
new-password-hint = De 10 a 256 caracteres. Unas cuantas palabras funcionan bien.
invitation-title = Únete a { $place }
invitation-lead = { $inviter } invitó a { $email } con el rol { $role }.
accept-invitation = Aceptar invitación
verify-title = Verifica tu correo
verify-lead = Confirma que { $email } es tuyo.
verify-address = Verificar correo
send-verification = Enviar correo de verificación
done-verification-sent = Te enviamos un enlace. Ábrelo antes de que pase un día.
done-verified = El correo quedó verificado.
verified = Verificado
unverified = Sin verificar

## A lost password

forgot-title = Restablece tu contraseña
forgot-lead = Te enviaremos un enlace para elegir una nueva.
forgot-no-mail = Este servidor no envía correos. Pide a su operador un enlace para restablecerla.
send-link = Enviar enlace
back-to-sign-in = Volver a iniciar sesión
done-reset-sent = Si ese correo tiene una cuenta, el enlace va en camino. Funciona durante una hora.
reset-title = Elige una contraseña nueva
reset-lead = Para { $email }. Se cerrarán todas las demás sesiones.
have-admin-token = Administro este servidor y tengo su token
recover-title = Entra con el token de administración
recover-lead = Este correo pasará a ser operador, con la contraseña que elijas a continuación.
admin-token = Token de administración
continue = Continuar

## One's own account

your-account = Tu cuenta
mail-language = Idioma de los correos que recibes
change-password = Cambiar contraseña
change-password-lead = Se cerrarán todas las demás sesiones.
current-password = Contraseña actual
done-password-changed = Tu contraseña se cambió.
sessions = Sesiones
browser = Navegador
unknown-browser = Navegador desconocido
signed-in = Inicio
this-session = Esta sesión
sign-out-everywhere = Cerrar todas las sesiones

## Mail

mail-invitation-subject = Te invitaron a { $place }
mail-invitation =
    { $inviter } te invitó a { $place }, en el panel de { $brand }.

    Acepta en un plazo de siete días:
    { $link }

    Si no esperabas este correo, puedes ignorarlo.
mail-verification-subject = Verifica tu correo
mail-verification =
    Abre este enlace antes de que pase un día para verificar tu correo en el panel de { $brand }:
    { $link }

    Si no tienes una cuenta allí, puedes ignorar este correo.
mail-reset-subject = Restablece tu contraseña
mail-reset =
    Abre este enlace antes de que pase una hora para elegir una contraseña nueva en el panel de { $brand }:
    { $link }

    Si no lo pediste, ignora este correo. Tu contraseña no ha cambiado.
mail-failing-subject = Un endpoint de { $application } está fallando
mail-failing =
    Desde hace unos minutos fallan todos los intentos de entrega a este endpoint:
    { $url }

    { $reason }

    Revisa sus entregas y reenvíalas cuando esté corregido:
    { $link }
mail-disabled-subject = Se desactivó un endpoint de { $application }
mail-disabled =
    Este endpoint se desactivó y ya no recibe solicitudes:
    { $url }

    Sus eventos se conservan. Cuando esté corregido, actívalo y reenvía las entregas fallidas:
    { $link }
