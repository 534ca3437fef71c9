import { Hono } from 'hono';
import type { Email } from 'postal-mime';
import type { Context } from '../../../platform/context';
import { serveLocally } from '../../../platform/serveLocally';
import { demoMessages } from '../tables';
import type { Receive } from './arrival';
import { simulateEsms } from './esms';
import { startMailServer } from './smtp';
import { simulateZalo } from './zalo';

/** Starts a stand-in for each provider. Their `senders` go into the settings as `simulated`. */
export async function startSimulators({ db, now, settings }: Context) {
  const receive: Receive = async (arrival) => {
    await db()
      .insert(demoMessages)
      .values({ ...arrival, sent_at: new Date(now()) });
  };

  const esms = simulateEsms(receive);
  const zalo = simulateZalo(receive, now);
  const http = await serveLocally(new Hono().route('/', esms.app).route('/', zalo.app));
  const mailWatchers: ((mail: Email) => void)[] = [];
  const mail = await startMailServer(async (recipients, whole) => {
    for (const watch of mailWatchers) watch(whole);
    const { subject, text = '' } = whole;
    for (const recipient of recipients) {
      await receive({ channel: 'email', recipient, subject, text: text.trim() });
    }
  });

  return {
    senders: {
      smtp: { server: mail.server, from: settings.helpEmail },
      esms: { ...esms.account, url: http.url, sandbox: false },
      zalo: { ...zalo.account, url: http.url, oauthUrl: http.url },
    },
    esms: esms.state,
    zalo: zalo.state,
    mailReplies: mail.replies,
    /** Each is shown every mail whole, of which the outbox keeps only the text. */
    mailWatchers,
    /** Back to how they started, for a database that was emptied. */
    reset() {
      esms.reset();
      zalo.reset();
      mail.replies.clear();
    },
    close: () => Promise.all([http.close(), mail.close()]),
  };
}
