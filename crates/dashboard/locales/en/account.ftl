## Signing in

sign-in-title = Sign in to your account
sign-in = Sign in
sign-out = Sign out
email = Email
password = Password
forgot-password = Forgot your password?
no-account = No account yet? Ask your team's owner for an invitation.
done-signed-out = You have signed out.
left-portal = You have signed out
left-portal-next = This link no longer works. You can close the window.

## Getting an account

first-run-title = Create the operator's account
first-run-lead = This account runs the installation. You can invite others afterwards.
create-account = Create account
your-name = Your name
new-password = New password
new-password-hint = From 10 to 256 characters. A few words work well.
invitation-title = Join { $place }
invitation-lead = { $inviter } invited { $email }, with the role { $role }.
accept-invitation = Accept invitation
verify-title = Verify your address
verify-lead = Confirm that { $email } is yours.
verify-address = Verify address
send-verification = Send verification email
done-verification-sent = We sent you a link. Open it within a day.
done-verified = The address is verified.
verified = Verified
unverified = Not verified

## A lost password

forgot-title = Reset your password
forgot-lead = We will send you a link to choose a new one.
forgot-no-mail = This server sends no email. Ask its operator for a reset link.
send-link = Send link
back-to-sign-in = Back to sign in
done-reset-sent = If that address has an account, a link is on its way. It works for an hour.
reset-title = Choose a new password
reset-lead = For { $email }. Every other session will end.
have-admin-token = I run this server and have its admin token
recover-title = Get in with the admin token
recover-lead = This address becomes an operator, with a password that you choose next.
admin-token = Admin token
continue = Continue

## One's own account

your-account = Your account
mail-language = Language of the email that you get
change-password = Change password
change-password-lead = Every other session will end.
current-password = Current password
done-password-changed = Your password has been changed.
sessions = Sessions
browser = Browser
unknown-browser = Unknown browser
signed-in = Signed in
this-session = This session
sign-out-everywhere = Sign out everywhere

## Mail

mail-invitation-subject = You are invited to { $place }
mail-invitation =
    { $inviter } invited you to { $place }, in the { $brand } dashboard.

    Accept within seven days:
    { $link }

    If you did not expect this, you can ignore it.
mail-verification-subject = Verify your address
mail-verification =
    Open this link within a day to verify your address in the { $brand } dashboard:
    { $link }

    If you have no account there, you can ignore this.
mail-reset-subject = Reset your password
mail-reset =
    Open this link within an hour to choose a new password for the { $brand } dashboard:
    { $link }

    If you did not ask for it, ignore this. Your password has not changed.
mail-failing-subject = An endpoint of { $application } is failing
mail-failing =
    Every attempt to deliver to this endpoint has failed for some minutes:
    { $url }

    { $reason }

    See its deliveries, and replay them once it is fixed:
    { $link }
mail-disabled-subject = An endpoint of { $application } was disabled
mail-disabled =
    This endpoint was disabled, and gets no more requests:
    { $url }

    Its events are kept. Once it is fixed, enable it and replay those that failed:
    { $link }
