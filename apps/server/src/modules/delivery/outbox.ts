import { OTP } from '@chophien/domain';
import { desc } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { demoMessages } from './tables';

const SHOWN = 200;
const CODE = new RegExp(`^\\d{${OTP.digits}}\\b`);
const LINK = /https?:\/\/\S+/;

/** What the demo's simulators received, newest first, with the code and link picked out. */
export async function readOutbox({ db }: Context) {
  const rows = await db().select().from(demoMessages).orderBy(desc(demoMessages.id)).limit(SHOWN);
  const items = rows.map(({ recipient, channel, subject, text, sent_at }) => ({
    to: recipient,
    channel,
    subject,
    text,
    code: CODE.exec(text)?.[0] ?? null,
    link: LINK.exec(text)?.[0] ?? null,
    sent_at: sent_at.toISOString(),
  }));
  return { items, total: await db().$count(demoMessages) };
}
