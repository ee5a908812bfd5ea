#!/usr/bin/env bash
# A reader of one page of the manual. The arguments are pairs: where a block is, and its text.
set -Eeuo pipefail
shopt -s inherit_errexit
trap 'echo "${place-the set-up}: this failed: $BASH_COMMAND" >&2' ERR

# A page can run these programs and no other, so that a block which is not marked can't install or start anything.
mkdir bin
for program in cat curl date env grep head install jq mkdir mv openssl sleep tail tr; do
    ln -s "$(command -v "$program")" bin/
done
PATH=$PWD/bin

export RECADO_URL=$RECADO RECADO_ADMIN_TOKEN=$TOKEN RECADO_LISTEN=127.0.0.1:0

command_not_found_handle() {
    echo "$1 is not run by this test. Open the block with \`sh no-run\`, or allow it in reader.sh." >&2
    return 127
}

# A refusal ends the page, also where a block tests the status or runs in a subshell.
curl() {
    command curl --silent --show-error --fail-with-body "$@" || { echo "${place-the set-up}: curl $*" >&2 && kill $$; }
}

# For a command that runs until it is stopped: waits for it to say $1, and stops it.
until_it_says() {
    : >said
    "$BINARY" "${@:2}" >said 2>&1 &
    for _ in {1..600}; do
        if grep --quiet "$1" said || ! kill -0 $! 2>/dev/null; then break; fi
        sleep 0.05
    done
    kill $! || { cat said && return 1; }
    wait $! || [ $? = 143 ]
    grep "$1" said
}

recado() {
    case "$*" in
        serve*) until_it_says "listening on" "$@" ;;
        demo* | listen*) until_it_says Ctrl-C "$@" ;;
        "delivery tail"*)
            operator POST /app/acme/msg '{"eventType": "order.paid", "payload": {}}'
            until_it_says msg_ "$@"
            ;;
        health*) RECADO_LISTEN=${RECADO#http://} "$BINARY" "$@" ;;
        # Absolute paths move into the working folder.
        *) "$BINARY" "${@/#\//$PWD/}" ;;
    esac
}

install() {
    command install "${@/#\//$PWD/}"
}

cargo() {
    [[ $* == "run --release -- "* ]] || command_not_found_handle "cargo $1"
    recado "${@:4}"
}

operator() {
    curl --request "$1" "$RECADO/api/v1$2" --header "Authorization: Bearer $TOKEN" --data "${3-}"
}

# The customers that pages speak of as if they were there.
# shellcheck disable=SC2034
set_up() {
    if [[ $* != *"POST /event-type "* ]]; then
        operator POST /event-type '{"name": "order.paid", "description": "An order was paid"}'
    fi
    if [[ $* != *'"uid": "acme"'* && $* != *"--uid acme"* ]]; then
        APP=acme E=$RECADO/api/v1/app/acme/endpoint/shop
        operator POST /app '{"name": "Acme", "uid": "acme"}'
        for uid in main shop; do
            operator POST /app/acme/endpoint "{\"uid\": \"$uid\", \"url\": \"$RECEIVER\"}"
        done
        operator POST /app/acme/msg '{"eventType": "order.paid", "eventId": "order-42", "payload": {}}'
    fi
    operator POST /app '{"name": "ERP", "uid": "erp"}'
    local scopes='["webhooks:manage", "documents:read", "documents:write"]'
    KEY=$(operator POST /app/erp/key "{\"name\": \"ERP\", \"scopes\": $scopes}" | jq -r .key)
    MASTER_KEY="the master key of a reader"
}

# What the reader has done, or has at hand, by the time of a block.
# shellcheck disable=SC2034
prepare() {
    case $1 in
        *"recado backup"*) mkdir -p backups && recado serve ;;&
        *"recado restore"*) mv recado-data safe ;;&
        *"\$new_key"*) new_key=$(openssl rand -base64 32) ;;&
        *"recado reset-admin-token"*)
            unset RECADO_ADMIN_TOKEN
            export RECADO_ENCRYPTION_KEY=$new_key
            ;;&
        *"recado migrate"*)
            unset RECADO_DATABASE_URL RECADO_ENCRYPTION_KEY
            recado serve
            ;;&
        *events.jsonl*) echo '{"app": "acme", "eventType": "order.paid", "payload": {}}' >events.jsonl ;;&
        *orders.json*) echo '[{"id": 1}, {"id": 2}]' >orders.json ;;&
        *.pdf*) for file in invoice factura inv-1042; do echo %PDF-1.7 >$file.pdf; done ;;&
        *key.txt*) operator POST /app/acme/key '{"name": "Laptop", "scopes": ["webhooks:read"]}' | jq -r .key >key.txt ;;&
        *request.txt*)
            local hash
            hash=$(printf '1.{}' | openssl dgst -sha256 -hmac "$(cat secret.txt)" -r | head -c 64)
            printf 'Zarela-Event-Id: 1\nZarela-Signature: t=1,v1=%s\n\n{}' "$hash" >request.txt
            ;;&
        *"\$ACCOUNT"*)
            ACCOUNT=7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11
            operator PUT /app/erp/fiscal-account/$ACCOUNT '{"externalTenantId": "tenant-42"}'
            ;;&
        *"\$ENDPOINT"*) ENDPOINT=$(operator GET /app/erp/endpoint | jq -r '.data[0].id') ;;&
        *"documents/\$ID"*)
            ID=$(curl "$RECADO/documents/v1/documents" --oauth2-bearer "$KEY" --data file | jq -r .response.documentId)
            operator PUT "/app/erp/document/$ID/result" result
            operator PUT "/app/erp/document/$ID" '{"status": "Completed"}'
            ;;&
    esac
}

set_up "$@" >/dev/null
while [ $# -gt 0 ]; do
    place=$1
    prepare "$2" >/dev/null
    eval "$2"
    shift 2
done
