import { type Call, calls } from '@chophien/api/contract';
import { CATEGORY, collectionUrl, DAY_MS, vietnamDay, vietnamMidnight } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { recordAction } from '../audit';
import { createArticle, createBanner, createCollection, createNotice } from '../editorial';
import { findIds } from '../search';
import type { Demo } from './demo';

const COLLECTION_SIZE = 12;

const COLLECTIONS = [
  {
    title: 'Ô tô gia đình dưới 600 triệu',
    filters: { category_id: CATEGORY.car, price_max: 600_000_000 },
  },
  {
    title: 'Xe máy cho sinh viên',
    filters: { category_id: CATEGORY.motorbike, price_max: 25_000_000 },
  },
];

/** Collections, and drafts and scheduled content, which visitors do not see yet. */
export async function fillEditorial(context: Context, demo: Demo): Promise<void> {
  const editing = { ...context, now: () => context.now() - DAY_MS, user: { id: demo.moderatorId } };
  const inDays = (days: number) =>
    new Date(vietnamMidnight(vietnamDay(context.now())) + days * DAY_MS).toISOString();

  async function logged<Input extends object>(
    call: Call,
    create: (as: typeof editing, input: Input) => Promise<{ id: number }>,
    input: NoInfer<Input>,
  ) {
    const output = await create(editing, input);
    await recordAction(editing, { actorId: editing.user.id, call, input, output });
    return output.id;
  }

  let collectionId = 0;
  for (const { title, filters } of COLLECTIONS) {
    const listing_ids = await findIds(context, filters, COLLECTION_SIZE);
    collectionId = await logged(calls.createCollection, createCollection, { title, listing_ids });
  }

  await logged(calls.createBanner, createBanner, {
    title: 'Xe máy cho sinh viên',
    text: 'Những chiếc xe bền, giá dưới 25 triệu, do {site_name} chọn.',
    action: 'Xem bộ sưu tập',
    url: collectionUrl(collectionId),
    page: 'home',
    tone: 'info',
    position: 1,
    photo_id: null,
    starts_at: inDays(7),
    ends_at: inDays(21),
  });
  await logged(calls.createArticle, createArticle, {
    title: 'Kinh nghiệm thuê trọ đầu năm học',
    code: '',
    summary: 'Những điều nên hỏi chủ nhà trước khi đặt cọc.',
    body: '## Trước khi đi xem\n\n- Hỏi giá điện, nước và phí gửi xe.\n- Hỏi giờ đóng cổng.\n\n## Khi đặt cọc\n\nChỉ cọc sau khi đã xem phòng, và luôn lấy **giấy biên nhận**.',
    starts_at: null,
  });
  await logged(calls.createNotice, createNotice, {
    title: 'Bảo trì hệ thống',
    summary: 'Trang có thể chậm trong khoảng 1 đến 2 giờ sáng mai.',
    body: '',
    placement: 'dashboard',
    tone: 'caution',
    starts_at: inDays(10),
    ends_at: inDays(11),
  });
}
