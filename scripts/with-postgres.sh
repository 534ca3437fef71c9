#!/bin/sh
# Runs a command with TEST_DATABASE_URL set to a PostgreSQL that it starts and removes.
set -eu
cd "$(dirname "$0")/.."

bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
if [ ! -x "$bin/initdb" ]; then
  echo 'PostgreSQL is not installed. On Debian or Ubuntu: apt-get install postgresql' >&2
  exit 1
fi

folder=$(mktemp -d)
port=$(node -e "
  const server = require('node:net').createServer().listen(0, '127.0.0.1', () => {
    process.stdout.write(String(server.address().port));
    server.close();
  });
")
password=$(node -p "require('node:crypto').randomUUID()")
echo "$password" > "$folder/password"

# PostgreSQL refuses to run as root.
if [ "$(id -u)" -eq 0 ]; then
  chown -R postgres "$folder"
  as_owner() { (cd "$folder" && runuser -u postgres -- "$@"); }
else
  as_owner() { "$@"; }
fi

clean_up() {
  if [ -f "$folder/data/postmaster.pid" ]; then
    as_owner "$bin/pg_ctl" stop --silent --pgdata "$folder/data" --mode immediate
  fi
  rm -rf "$folder"
}
trap clean_up EXIT
trap 'exit 130' INT TERM

as_owner "$bin/initdb" --pgdata "$folder/data" --username postgres --pwfile "$folder/password" \
  --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync > /dev/null
as_owner "$bin/pg_ctl" start --silent --wait --pgdata "$folder/data" --log "$folder/log" \
  --options "-p $port -k $folder -c listen_addresses=127.0.0.1 -c fsync=off" ||
  { cat "$folder/log" >&2; exit 1; }

TEST_DATABASE_URL="postgres://postgres:$password@127.0.0.1:$port/postgres" "$@"
