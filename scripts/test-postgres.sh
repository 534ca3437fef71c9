#!/bin/sh
# Runs the server's tests on PostgreSQL. Arguments go to vitest.
exec "$(dirname "$0")/with-postgres.sh" node_modules/.bin/vitest run --project server "$@"
