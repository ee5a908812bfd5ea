## Pages

title-expired = This has expired
title-forbidden = You can't do this
title-missing = Page not found
title-refused = That did not work
go-back = Go back
go-home = Go to the dashboard
refused-forged = The form is out of date, or came from another site. Go back, reload the page and try again.
refused-portal-expired = This portal link no longer works. Open the portal again from where you found it.
refused-forbidden = Your access does not cover this.
refused-missing = It does not exist, was deleted, or belongs to another account.
refused-erased = Its content has been erased.
refused-too-large = The form is larger than 1 MiB.
refused-busy = The server is busy. Try again in a moment.
refused-fault = Something went wrong on the server. Its log says what.

## Accounts and roles

refused-bad-email = Enter one address, such as name@example.com.
refused-bad-password = Use from 10 to 256 characters.
refused-wrong-credentials = Those details are not right.
refused-wrong-password = That is not your current password.
refused-too-many-tries = Too many tries. Wait a while and try again.
refused-dead-link = This link has expired or has been used. Ask for a new one.
refused-other-account = This link is for another account. Sign in with the address that it was sent to.
refused-already-member = That person has this access already.
refused-last-owner = An application needs an owner. Make someone else one first.
refused-own-account = You can't delete your own account.
refused-no-mail-server = This server sends no email: its operator has not set RECADO_SMTP_URL.
refused-needs-verified-address = Verify your address first.
refused-needs-developer = This takes the role of owner or developer.
refused-needs-owner = Only an owner can change members.
refused-needs-operator = Only the operator can do this.
refused-not-in-portal = This portal link does not allow it.

## Fields

invalid-empty = Fill this in.
invalid-characters = Remove the invisible characters.
invalid-too-long = This is too long.
invalid-name = Use up to 256 letters without accents, digits, dots, dashes and underscores.
invalid-like-an-id = It must not begin as an ID does.
invalid-none-chosen = Choose at least one.
invalid-unknown-type = One of these types is no longer in the catalogue.
invalid-short-secret = Use at least 16 characters.
invalid-spaces = Remove the spaces at its start and end.
invalid-scheme = The URL must begin with https://.
invalid-plain-http = Use https://. Plain HTTP would expose your events.
invalid-private-address = That address is not on the public internet.
invalid-url = This is not a valid URL. Check its host and port.
invalid-masked = The asterisks only hide the password. Type it again.
invalid-too-many = The application has as many as it can. Remove one first.
invalid-filtered-out = This endpoint's filter leaves out that type's example.
invalid-other = This value is not valid.
conflict-url = Another of your endpoints has this URL.
conflict-name = That name is taken.
conflict-rotation = An earlier secret is still signing. You can rotate again after:
conflict-replay = It can't be replayed now. The endpoint must be active, the payload still stored and, for a partner, the delivery must have failed.
conflict-other = Its present state does not allow this.
