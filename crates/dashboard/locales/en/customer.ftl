## On every page

skip-to-content = Skip to content
sections = Sections
developers = Developers
application = Application
switch-application = Switch application
language = Language
language-en = English
language-es = Español
theme = Theme
theme-system = Automatic
theme-light = Light
theme-dark = Dark
standing-viewer = As a viewer you can see everything here. An owner can give you a role that changes it.
standing-read-only = This portal is read-only.
standing-unverified = Verify your address to change webhooks and keys.
standing-unverified-no-mail = To change webhooks and keys, ask the operator to mark your address as verified.

## Forms and lists

save = Save
cancel = Cancel
edit = Edit
delete = Delete
revoke = Revoke
finish = Done
search = Search
copy = Copy
copied = Copied
saved-it = I have saved it
optional = Optional
name = Name
id = ID
status = Status
created = Created
expires = Expires
pages = Pages
first-page = First page
next-page = Next page
nothing-matches = Nothing matches
nothing-matches-next = Check the spelling, or clear a filter.
delete-question = Delete { $name }?
done-saved = Your changes are saved.
done-revoked = It is revoked.
done-deleted = It is deleted.

## Documents

documents = Documents
documents-lead = What you sent for processing, and where you are told of the result.
document = Document
sent-documents = Sent documents
no-documents = No documents yet
no-documents-next = Create an API key with documents:write, and send one to POST /documents/v1/documents.
document-status-pending = Pending
document-status-processing = Processing
document-status-completed = Completed
document-status-error = Error
document-status-deleted = Deleted
callback = Callback
callback-lead = We post to this URL when a document is completed, fails or is deleted. Answer 200 within 30 seconds.
callback-url = Callback URL
set-callback = Set callback
no-callback = Set a URL and a Master Key, and you will not have to poll for results.
client-id = Client ID
master-key = Master Key
master-key-set = Set, and never shown again
master-key-hint = At least 16 characters. It signs each callback, and is never shown again.
master-key-keep = Leave it empty to keep the current one. A new one, of at least 16 characters, applies at once.

## Keys

api-keys = API keys
api-keys-lead = For your backend to manage webhooks and send documents.
no-keys = No keys yet
no-api-keys-next = Create one for each system that calls the API, so that you can revoke it alone.
create-key = Create key
key-name-hint = The audit log shows it beside what the key changes.
key-created = Key created
your-key = Your key
key-shown-once = It is shown only this once. Keep it on your server, never in a browser or an app.
revoke-key-question = Revoke { $name }?
revoke-key-consequence = Whatever uses this key stops working at once.
scopes = Scopes
scope-webhooks-manage = Add and change endpoints, and replay deliveries.
scope-webhooks-read = Read endpoints and deliveries.
scope-documents-write = Send and delete documents, and set the callback.
scope-documents-read = Read documents, their status and their results.

## Members

members = Members
members-lead = Who can open this application, and what they can change.
no-members = No members yet
no-members-next = Invite an owner, who can then invite their own team.
account = Account
role = Role
role-owner = Owner
role-developer = Developer
role-viewer = Viewer
role-operator = Operator
may-owner = Changes everything, members too, and gets email when an endpoint fails.
may-developer = Changes webhooks and keys.
may-viewer = Sees everything, and changes nothing.
remove-member = Remove member
remove-question = Remove { $name }?
remove-consequence = They lose access at once. Keys that they created go on working until you revoke them.
done-removed = The member is removed.
invite-member = Invite member
invite = Invite
invitation-language = Language of the invitation
invitation-way = How to send it
by-mail = By email
by-mail-hint = Accepting it also verifies the address.
by-link = I will pass on a link
by-link-hint = The address is verified separately.
invitation-no-mail = This server sends no email, so you will get a link to pass on. Only the operator can invite someone who has no account yet.
invitation-link = Invitation link
invitation-link-advice = Give it to { $email } and nobody else. It is shown only this once, and works once, within seven days.
link-is-local = This link uses the address that the server listens on, and may not open elsewhere. The operator can set RECADO_PUBLIC_URL.
open-invitations = Open invitations
done-invited = The invitation is on its way.

## The audit log

audit = Audit log
audit-lead = Every change, and who made it.
no-changes = No changes yet
no-changes-next = Changes to endpoints, keys and members will show here.
change = Change
made-by = By
detail = Detail
when = When
actor-key = API key { $name }
actor-operator-key = Operator key { $name }
actor-portal = Portal
actor-portal-session = Portal, session { $session }
actor-admin-token = Operator, with the admin token
actor-system = Automatic
action-application-created = Application created
action-application-updated = Application changed
action-application-deleted = Application deleted
action-application-payloads-expunged = Payloads erased
action-event-type-saved = Event type saved
action-endpoint-created = Endpoint added
action-endpoint-updated = Endpoint changed
action-endpoint-headers-updated = Headers changed
action-endpoint-credentials-updated = Credentials changed
action-endpoint-secret-rotated = Secret rotated
action-endpoint-deleted = Endpoint deleted
action-endpoint-replayed = Deliveries replayed
action-delivery-replayed = Delivery replayed
action-message-broadcast = Event sent to all applications
action-message-payload-expunged = Payload erased
action-attempt-response-expunged = Reply erased
action-key-created = Key created
action-key-revoked = Key revoked
action-operator-key-created = Operator key created
action-operator-key-revoked = Operator key revoked
action-portal-token-created = Portal link created
action-portal-token-expired = Portal links ended
action-invitation-sent = Invitation made
action-invitation-revoked = Invitation revoked
action-invitation-accepted = Invitation accepted
action-member-role-changed = Role changed
action-member-removed = Member removed
action-person-made-operator = Operator added
action-person-verified = Address verified
action-person-link-issued = Access link created
action-person-password-changed = Password changed
action-person-deleted = Account deleted
