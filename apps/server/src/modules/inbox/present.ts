import { type ChatMessage, type ChatSide, type Conversation, scamSignsOf } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { findPeople } from '../account';
import { siteUrl } from '../delivery';
import { loadSummaries } from '../listing';
import { loadBlocks } from './blocks';
import type { MessageRow } from './tables';
import type { View, ViewWithLast } from './views';

type People = Awaited<ReturnType<typeof findPeople>>;

const nameless = (name: string) => ({ id: null, name, avatar_url: null });

function ownHosts(context: Context): string[] {
  return [siteUrl(context), ...Object.values(context.settings.siblings)].map((address) =>
    new URL(address, siteUrl(context)).hostname.replace(/^www\./, ''),
  );
}

export function presentMessage(context: Context, row: MessageRow, reader: ChatSide): ChatMessage {
  const mine = row.side === reader;
  return {
    number: row.number,
    client_id: row.client_id,
    mine,
    text: row.text,
    warnings: mine || row.text === null ? [] : scamSignsOf(row.text, ownHosts(context)),
    sent_at: row.sent_at.toISOString(),
  };
}

/** The one place that decides what a member may know of the other. */
function partnerOf({ conversation, me, partner }: View, people: People): Conversation['partner'] {
  if (conversation.guest) return nameless(conversation.guest.name);
  if (conversation.is_anonymous && me.side === 'buyer') return nameless('Người đăng ẩn danh');

  const person = partner && people.get(partner.user_id);
  if (!person || person.deleted) return nameless('Tài khoản đã xóa');
  return { id: person.id, name: person.name, avatar_url: person.avatar_url };
}

async function loadPartners(context: Context, userId: number, views: View[]) {
  const ids = views.flatMap(({ partner }) => partner?.user_id ?? []);
  const people = await findPeople(context, ids);
  const blocksOf = await loadBlocks(context, userId, views);

  return (view: View): Pick<Conversation, 'partner' | 'closed'> => {
    const partner = partnerOf(view, people);
    if (!view.partner) return { partner, closed: 'guest' };

    const { byMe, byPartner } = blocksOf(view);
    if (byMe) return { partner, closed: 'blocking' };
    const isGone = people.get(view.partner.user_id)?.deleted;
    return { partner, closed: byPartner || isGone ? 'unreachable' : null };
  };
}

export async function describePartner(context: Context, view: View) {
  return (await loadPartners(context, view.me.user_id, [view]))(view);
}

export async function presentConversations(
  context: Context,
  userId: number,
  views: ViewWithLast[],
): Promise<Conversation[]> {
  const describe = await loadPartners(context, userId, views);
  const listingIds = views.map(({ conversation }) => conversation.listing_id);
  const listings = await loadSummaries(context, listingIds);

  return views.map((view) => {
    const { conversation, me, partner, last } = view;
    const listing = listings.find(({ id }) => id === conversation.listing_id);
    return {
      ...describe(view),
      id: conversation.id,
      side: me.side,
      guest: conversation.guest,
      is_anonymous: conversation.is_anonymous,
      listing_title: listing?.title ?? conversation.listing_title,
      listing: listing ?? null,
      last_message: last && presentMessage(context, last, me.side),
      unread: me.unread,
      seen_up_to: partner?.read_up_to ?? 0,
    };
  });
}
