import { type NotificationKind, PATH } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { announce } from '../../platform/live';
import { contactsOf, findPeople } from '../account';
import { sendMail, siteUrl } from '../delivery';
import { getSettings } from './settings';
import { notifications, toldKeys } from './tables';

interface Notice {
  user_id: number;
  kind: NotificationKind;
  title: string;
  body: string;
  /** The path of its subject on this site. */
  url: string;
  /** A user is told once for each key, ever. Start it with the feature's name. */
  once?: string;
}

/** Of two callers at once, the second waits on the primary key and then finds it taken. */
async function claimKey({ db }: Context, user_id: number, key: string): Promise<boolean> {
  const rows = await db()
    .insert(toldKeys)
    .values({ user_id, key })
    .onConflictDoNothing()
    .returning();
  return rows.length > 0;
}

async function mail(context: Context, { user_id, title, body, url }: Notice): Promise<void> {
  const { email } = await contactsOf(context, user_id);
  if (!email) return;
  await sendMail(context, {
    to: email,
    subject: title,
    text: body,
    link: siteUrl(context) + url,
    settingsLink: siteUrl(context) + PATH.notificationSettings,
  });
}

/** Tells a user in the ways that they chose. It joins the caller's transaction. */
export async function notify(context: Context, notice: Notice): Promise<void> {
  const { user_id, kind, title, body, url, once } = notice;
  if (!/^\/(?![/\\])/.test(url)) throw new Error('A notification links to a path on this site');

  await context.transaction(async () => {
    const person = (await findPeople(context, [user_id])).get(user_id);
    if (!person || person.deleted) return;
    if (once !== undefined && !(await claimKey(context, user_id, once))) return;

    const settings = await getSettings(context, user_id);
    const choice = settings.notifications.find((each) => each.kind === kind);
    if (choice?.in_app !== false) {
      await context
        .db()
        .insert(notifications)
        .values({ user_id, kind, title, body, url, created_at: new Date(context.now()) });
      await announce(context, user_id, { type: 'notification' });
    }
    if (choice?.email !== false) await mail(context, notice);
  });
}
