import { HOUR_MS, REPORT_REASON } from '@chophien/domain';
import { and, desc, eq, isNotNull, ne } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { feedbacks } from '../feedback';
import { conversations, saveReport } from '../inbox';
import { isLive, type ListingRow, listings } from '../listing';
import { proposeStreet } from '../place';
import { listingReports } from '../report';
import { addBannedWord } from '../screening';
import type { Demo } from './demo';
import { fillReviewQueue } from './flaggedListings';

const DISTRICT = { quan7: 778, cauGiay: 5 };

/** By listing: each report's reason and note. */
const REPORTS: [reason: number, note: string][][] = [
  [
    [REPORT_REASON.fraud, 'Người đăng đòi chuyển cọc 2 triệu rồi mới cho xem.'],
    [REPORT_REASON.fraud, ''],
    [REPORT_REASON.wrongDetails, 'Gọi điện thì báo giá cao hơn trên tin.'],
  ],
  [[REPORT_REASON.gone, '']],
];

const FEEDBACK: [topic: number, body: string][] = [
  [3, 'Có người nhắn xin mã xác thực của tôi, nói là để nhận tiền. Nhờ Chợ Phiên kiểm tra giúp.'],
  [6, 'Mong có thêm danh mục máy nông nghiệp, ở quê tôi nhiều người cần.'],
];

const hoursAgo = ({ now }: Context, hours: number) => new Date(now() - hours * HOUR_MS);

async function reportListings(context: Context, others: ListingRow[]) {
  const rows = others.flatMap(({ id }, index) =>
    (REPORTS[index] ?? []).map(([reason_id, note], order) => ({
      listing_id: id,
      reporter: `demo:${order}`,
      reason_id,
      note,
      reported_at: hoursAgo(context, 9 - order * 2),
    })),
  );
  if (rows.length > 0) await context.db().insert(listingReports).values(rows);
}

/** The regular login's last one with a user who asks for a code. */
async function reportConversation(context: Context, { regularId }: Demo) {
  const [chat] = await context
    .db()
    .select()
    .from(conversations)
    .where(and(eq(conversations.seller_id, regularId), isNotNull(conversations.buyer_id)))
    .orderBy(desc(conversations.id))
    .limit(1);
  if (!chat) return;

  const me = { conversation_id: chat.id, user_id: regularId };
  await saveReport(context, { me }, { reason: 'scam', note: 'Người này đòi mã xác thực của tôi.' });
}

export async function fillModeration(context: Context, demo: Demo): Promise<void> {
  const { db, now } = context;
  const { regularId } = demo;
  const others = await db()
    .select()
    .from(listings)
    .where(and(isLive(now()), ne(listings.user_id, regularId)))
    .orderBy(listings.id)
    .limit(REPORTS.length);

  await reportListings(context, others);
  await reportConversation(context, demo);
  await fillReviewQueue(context, demo);
  await addBannedWord(context, { term: 'sim rác', group: 'other', except: ['chặn sim rác'] });
  await proposeStreet(context, regularId, {
    district_id: DISTRICT.quan7,
    name: 'Chuyen Dung Chinh',
  });
  await proposeStreet(context, regularId, { district_id: DISTRICT.cauGiay, name: 'Dương Khuê' });
  await db()
    .insert(feedbacks)
    .values(
      FEEDBACK.map(([topic_id, body], index) => ({
        user_id: others[index]?.user_id ?? regularId,
        topic_id,
        body,
        created_at: hoursAgo(context, 26 - index * 20),
      })),
    );
}
