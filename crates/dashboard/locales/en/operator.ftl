operation = Operation
configuration = Configuration

## The overview

overview = Overview
period = Period
range-hour = Last hour
range-day = Last 24 hours
range-week = Last 7 days
throughput = { $minutes ->
    [one] Delivered each minute
   *[other] Delivered in each { $minutes } minutes
}
delivered-in-all = in all
failures = { $minutes ->
    [one] Failed attempts each minute
   *[other] Failed attempts in each { $minutes } minutes
}
share-of-attempts = in all, { $share } of attempts
latency = Receivers' response time
at-the-median = at the median
backlog = Backlog
pending-at-most = pending at the peak
most-trouble = Endpoints in most trouble
no-trouble = No endpoint has failed
no-trouble-next = Choose a longer period to look further back.
latest-failure = Latest failure
failed-attempts = Failed attempts
nodes = Nodes
node = Node
node-serving = Serving
node-leaving = Leaving
partitions = Partitions
so-many-partitions = { $count } of { $all }
clock-skew = Clock skew
last-seen = Last seen

## Applications

applications = Applications
applications-lead = One for each of your customers.
no-applications = No applications yet
no-applications-next = Add one for your first customer, here or with POST /api/v1/app.
no-memberships = You are in no application
no-memberships-next = Ask an owner for an invitation.
add-application = Add application
done-application-added = The application is ready. Now invite its owner.
name-or-uid = Name or UID
search-further = The next page searches older applications.
settings = Settings
uid = UID
uid-hint = Your own name for this customer, which the API takes in place of its ID.
rate-limit-hint = Requests a second over all of its endpoints, from 1 to 65535.
default-profile = Profile of new endpoints
automatic-profile = Automatic
automatic-profile-hint = Partner once it has a fiscal account, and Standard Webhooks until then.
delete-application = Delete application
delete-application-consequence = Its endpoints are deleted, its keys are revoked, and waiting deliveries fail. This can't be undone.

## Search

search-lead = Find a message in any application.
why-did-it-not-arrive = Why did it not arrive?
search-next = Paste a message's ID or event ID to see what became of it at each endpoint. The ID of a delivery, an endpoint or an application works too, and so does a customer's name.
no-such-message-next = No stored message has that ID. It was never published, or is older than the retention period.

## Event types

event-types-lead = The catalogue from which customers choose.
no-event-types-next = Add those that you publish, so that customers can choose among them and see examples.
add-event-type = Add event type
description = Description
updated = Updated
in-use = In use
archived = Archived
archived-hint = Hidden from customers. No endpoint can newly choose it.
deprecated-hint = Still offered, with a warning.
schema = JSON Schema
schema-hint = Draft 7. The first of its examples shows in the catalogue, and is sent as the test event.

## Keys

operator-keys = Operator keys
operator-keys-lead = For your own systems to call /api/v1.
no-operator-keys-next = Give each system a key with only the scopes that it needs, and put the admin token away.
scope-publish = Publish messages, and report state and facts.
scope-read = Read everything but secrets.
scope-metrics = Read the metrics.
scope-admin = Manage everything.

## People

people = People
people-lead = Everyone who has an account. Invite a customer from their application's members.
customer = Customer
start-of-address = Start of an email address
invite-operator = Invite operator
invite-operator-lead = An operator can see and change everything, in every application.
mark-verified = Mark as verified
make-reset-link = Password reset link
reset-link = Reset link
reset-link-advice = Whoever has it can take over the account. It is shown only this once, and works once, within a day.
delete-account = Delete account
delete-account-consequence = Their sessions end, and they leave every application. The audit log keeps what they did.

## The API reference

api-reference = API reference
api-reference-lead = Every route of this server.
openapi-document = OpenAPI document
credential = Credential
parameters = Parameters
request-body = Request body
response = Response { $status }
required = Required
