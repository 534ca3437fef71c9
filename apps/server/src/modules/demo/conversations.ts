import { randomUUID } from 'node:crypto';
import { type ChatSide, MINUTE_MS, quickRepliesFor } from '@chophien/domain';
import { and, eq, ne, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { appendMessage, findOrStartConversation, markRead } from '../inbox';
import { isLive, type ListingRow, listings } from '../listing';
import type { Demo } from './demo';

type Line = [side: ChatSide, minutesAgo: number, text: string];

interface Script {
  /** The side of the regular login. */
  regular: ChatSide;
  /** How many of the last messages the regular login has not read. */
  unread?: number;
  guest?: { name: string; phone: string; email: null };
  lines(opening: Record<ChatSide, string>): Line[];
}

/** Each opens with its category's quick replies, and goes on in words that suit any listing. */
const SCRIPTS: Script[] = [
  {
    regular: 'buyer',
    unread: 1,
    lines: ({ buyer, seller }) => [
      ['buyer', 1500, `Chào bạn. ${buyer}`],
      ['seller', 1480, seller],
      ['buyer', 1470, 'Sáng thứ Bảy mình ghé được không?'],
      ['seller', 1462, 'Được bạn, sau 9 giờ nhé.'],
      ['buyer', 95, 'Vậy 9 giờ rưỡi mình tới. Chỗ bạn có gửi xe được không?'],
      ['seller', 6, 'Có nhé. Gần tới bạn nhắn, mình ra đón.'],
    ],
  },
  {
    regular: 'seller',
    lines: ({ buyer, seller }) => [
      ['buyer', 320, buyer],
      ['seller', 305, seller],
      ['buyer', 298, 'Giá trên tin còn thương lượng được không anh?'],
      ['seller', 290, 'Bạn cứ qua gặp trực tiếp, thiện chí thì mình trao đổi thêm.'],
      ['buyer', 284, 'Dạ, chiều mai tan làm em qua.'],
      ['seller', 280, 'Hẹn bạn chiều mai nhé.'],
    ],
  },
  {
    regular: 'seller',
    unread: 2,
    lines: () => [
      ['buyer', 42, 'Mình đang ở nước ngoài, mình chốt luôn cho người nhà nhé.'],
      ['buyer', 40, 'Mình gửi tiền rồi. Bạn vào nhan-tien.example/xacnhan và nhập mã OTP để nhận.'],
    ],
  },
  {
    regular: 'seller',
    unread: 1,
    guest: { name: 'Võ Kim Ngân', phone: '0900000099', email: null },
    lines: ({ buyer }) => [['buyer', 170, `${buyer} Anh gọi lại giúp em sau 6 giờ tối nhé.`]],
  },
  {
    regular: 'buyer',
    lines: ({ buyer }) => [
      ['buyer', 4400, buyer],
      ['seller', 4310, 'Nhiều người đang hỏi lắm. Bạn ck trước 500k thì mình giữ cho.'],
      ['buyer', 4300, 'Mình muốn gặp trực tiếp rồi mới quyết định, cảm ơn bạn.'],
    ],
  },
];

type Buyer = Parameters<typeof findOrStartConversation>[2];

async function play(context: Context, script: Script, listing: ListingRow, buyer: Buyer) {
  const { id } = await findOrStartConversation(context, listing, buyer);
  const openingOf = (side: ChatSide) => quickRepliesFor(listing, side)[0] ?? '';
  const lines = script.lines({ buyer: openingOf('buyer'), seller: openingOf('seller') });

  for (const [side, minutesAgo, text] of lines) {
    const then = { ...context, now: () => context.now() - minutesAgo * MINUTE_MS };
    await appendMessage(then, { conversation_id: id, side, text, client_id: randomUUID() });
  }

  const readUpTo = (side: ChatSide) =>
    lines.length - (side === script.regular ? (script.unread ?? 0) : 0);
  await markRead(context, listing.user_id, id, readUpTo('seller'));
  if ('buyer_id' in buyer) await markRead(context, buyer.buyer_id, id, readUpTo('buyer'));
}

export async function fillConversations(context: Context, { regularId }: Demo): Promise<void> {
  const oldestLive = (where: SQL) =>
    context
      .db()
      .select()
      .from(listings)
      .where(and(isLive(context.now()), eq(listings.is_anonymous, false), where))
      .orderBy(listings.id)
      .limit(SCRIPTS.length);
  const own = await oldestLive(eq(listings.user_id, regularId));
  const others = await oldestLive(ne(listings.user_id, regularId));

  for (const [index, script] of SCRIPTS.entries()) {
    const [mine, theirs] = [own[index % own.length], others[index]];
    if (!mine || !theirs) continue;

    if (script.regular === 'buyer') await play(context, script, theirs, { buyer_id: regularId });
    else if (script.guest) await play(context, script, mine, { guest: script.guest });
    else await play(context, script, mine, { buyer_id: theirs.user_id });
  }
}
