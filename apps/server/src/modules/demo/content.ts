import { articleUrl, BANNER_SLOT, DAY_MS, PATH, POLICY, SITE_ID } from '@chophien/domain';
import { SAMPLE_OFFICES, samplePhoto } from '@chophien/domain/samples';
import type { Context } from '../../platform/context';
import { articles, banners, notices, offices } from '../content';
import type { Demo } from './demo';
import { DEMO_NEWS } from './news';
import { storePictures } from './pictures';

const DAYS_BETWEEN_NEWS = 4;

const BANNERS = [
  {
    page: 'home',
    tone: 'brand',
    title: 'Nhà khu bạn ở đang rao giá bao nhiêu?',
    text: 'Xem giá mỗi mét vuông theo từng quận trước khi mua hoặc bán.',
    action: 'Xem giá nhà đất',
    url: PATH.propertyHome,
  },
  {
    page: 'results',
    tone: 'info',
    title: 'Xem hàng rồi mới trả tiền',
    text: 'Vài thói quen nhỏ giúp bạn tránh bị lừa khi mua bán.',
    action: 'Đọc hướng dẫn',
    url: articleUrl(POLICY.safety),
  },
] as const;

const NOTICES = [
  {
    placement: 'dashboard',
    tone: 'info',
    title: 'Thêm một lớp bảo vệ cho tài khoản',
    summary: 'Bật xác thực hai bước để chỉ mình bạn vào được.',
    body: `Khi đã bật, bạn cần thêm một mã xác thực mỗi lần đăng nhập. Bạn có thể bật hoặc tắt trong [hồ sơ](${PATH.profile}).`,
  },
  {
    placement: 'login',
    tone: 'caution',
    title: 'Cẩn thận với người mạo danh',
    summary: 'Nhân viên {site_name} không bao giờ gọi điện xin mã của bạn.',
  },
  {
    placement: 'announcement',
    tone: 'info',
    title: 'Không bỏ lỡ tin mới',
    summary: 'Lưu một tìm kiếm, và {site_name} sẽ báo khi có tin phù hợp.',
    body: `Bạn chọn nhận ngay hoặc mỗi ngày một lần trong [danh sách của mình](${PATH.savedSearches}).`,
  },
] as const;

async function storeHouse(context: Context, ownerId: number) {
  const { url } = samplePhoto(0);
  const svg = decodeURIComponent(url.slice(url.indexOf(',') + 1));
  return (await storePictures(context, new Map([[svg, ownerId]]), () => {})).get(svg);
}

export async function fillContent(context: Context, demo: Demo): Promise<void> {
  const db = context.db();
  const daysAgo = (days: number) => new Date(context.now() - days * DAY_MS);
  const running = { starts_at: daysAgo(1), updated_at: daysAgo(1) };
  const house = await storeHouse(context, demo.regularId);

  await db.insert(articles).values(
    DEMO_NEWS.map((article, index) => {
      const time = daysAgo(1 + index * DAYS_BETWEEN_NEWS);
      return { ...article, kind: 'news' as const, published_at: time, updated_at: time };
    }),
  );
  await db.insert(banners).values(
    BANNERS.map((banner) => ({
      ...banner,
      ...running,
      slot_id: BANNER_SLOT.main,
      photo_id: banner.page === 'home' ? house : null,
    })),
  );
  await db
    .insert(notices)
    .values(NOTICES.map((notice) => ({ ...notice, ...running, site_id: SITE_ID })));
  await db
    .insert(offices)
    .values(SAMPLE_OFFICES.map(({ id, ...office }) => ({ ...office, updated_at: daysAgo(1) })));
}
