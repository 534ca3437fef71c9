import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Email } from 'postal-mime';
import { LOOPBACK, portOf } from '../../../platform/serveLocally';

async function parse(raw: Buffer): Promise<Email> {
  const { default: PostalMime } = await import('postal-mime');
  return PostalMime.parse(raw);
}

/** What makes the server give this reply. */
export function errorWith(reply: string): Error {
  return Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });
}

/** A real SMTP server on loopback, which takes mail only after a login and sends none on. */
export async function startMailServer(
  receive: (recipients: string[], mail: Email) => Promise<unknown>,
  port = 0,
  auth = { user: 'demo', pass: String(randomUUID()) },
) {
  /** The reply that an address gets, such as "550 5.1.1 No such user". */
  const replies = new Map<string, string>();

  // Production never loads these libraries.
  const { SMTPServer } = await import('smtp-server');
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,

    onAuth({ username, password }, _session, done) {
      if (username === auth.user && password === auth.pass) done(null, { user: username });
      else done(new Error('Wrong name or password'));
    },

    onRcptTo({ address }, _session, done) {
      const reply = replies.get(address);
      done(reply ? errorWith(reply) : null);
    },

    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      buffer(stream)
        .then(async (raw) => receive(recipients, await parse(raw)))
        .then(() => done(), done);
    },
  });
  // A client that hangs up is no reason to end the process.
  server.on('error', () => {});

  const listening = await portOf(server.listen(port, LOOPBACK));
  return {
    replies,
    server: { host: LOOPBACK, port: listening, secure: false, requireTLS: false, auth },
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
