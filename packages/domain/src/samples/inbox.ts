import { CATEGORY } from '../category/ids';
import { scamSignsOf } from '../inbox/scamSigns';
import type { ChatMessage, Conversation, Thread } from '../inbox/schemas';
import { MINUTE_MS } from '../time/format';
import { SAMPLE_NOW, sampleListings } from './listings';

/** Who wrote, how many minutes ago, and what. */
export type SampleLine = [writer: 'me' | 'them', minutesAgo: number, text: string];

export function sampleChatMessages(lines: readonly SampleLine[]): ChatMessage[] {
  return lines.map(([writer, minutesAgo, text], index) => ({
    number: index + 1,
    client_id: `sample-${index + 1}`,
    mine: writer === 'me',
    text,
    warnings: writer === 'me' ? [] : scamSignsOf(text, []),
    sent_at: new Date(SAMPLE_NOW - minutesAgo * MINUTE_MS).toISOString(),
  }));
}

function threadOf(
  id: number,
  categoryId: number,
  name: string,
  lines: SampleLine[],
  changes: Partial<Conversation> = {},
): Thread {
  const [listing = null] = sampleListings({ count: 1, seed: id, categoryId });
  const messages = sampleChatMessages(lines);
  const conversation: Conversation = {
    id,
    side: 'buyer',
    partner: { id: changes.guest || changes.is_anonymous ? null : id + 1, name, avatar_url: null },
    guest: null,
    is_anonymous: false,
    listing_title: listing?.title ?? '',
    listing,
    last_message: messages.at(-1) ?? null,
    unread: 0,
    seen_up_to: messages.length,
    closed: null,
    ...changes,
  };
  return { conversation, messages, has_older: false };
}

/** One of each kind, the latest first. */
export function sampleThreads() {
  return {
    buying: threadOf(1, CATEGORY.motorbike, 'Lê Quốc Bảo', [
      ['me', 1020, 'Chào anh, xe còn không ạ?'],
      ['them', 1012, 'Xe vẫn còn em nhé. Chính chủ, giấy tờ đầy đủ.'],
      ['me', 1005, 'Xe đã thay thế gì chưa anh?'],
      ['them', 31, 'Anh mới thay lốp sau với bình thôi.\nEm qua chạy thử cho yên tâm.'],
      ['me', 4, 'Vậy 5 giờ chiều nay em qua xem nhé.'],
    ]),
    scam: threadOf(
      2,
      CATEGORY.electronics,
      'Phạm Gia Huy',
      [
        ['them', 52, 'Mình lấy luôn, không cần xem máy.'],
        ['them', 50, 'Mình chuyển rồi, bạn vào bit.ly/nhan-tien rồi nhập mã OTP để nhận nhé.'],
      ],
      { side: 'seller', unread: 2 },
    ),
    guest: threadOf(
      3,
      CATEGORY.propertyRent,
      'Võ Kim Ngân',
      [['them', 190, 'Chào anh, cuối tuần em qua xem nhà được không? Anh gọi lại giúp em nhé.']],
      {
        side: 'seller',
        unread: 1,
        closed: 'guest',
        guest: { name: 'Võ Kim Ngân', phone: '0912345678', email: null },
      },
    ),
    anonymous: threadOf(
      4,
      CATEGORY.job,
      'Người đăng ẩn danh',
      [
        ['me', 4400, 'Vị trí này còn tuyển không ạ?'],
        ['them', 4300, 'Bên mình vẫn đang tuyển. Thứ Năm bạn phỏng vấn được không?'],
      ],
      { is_anonymous: true },
    ),
  };
}
