import { CATEGORY } from '../category/ids';
import { SERVICE } from '../listing/service';
import type { ServiceTerms } from './schemas';

export const MAX_SERVICE_DAYS = 90;
export const MAX_PUSH_UPS_BOUGHT = 500;

export const SERVICE_REFUSAL = {
  priceChanged: 'price_changed',
  requestReused: 'request_reused',
  notOffered: 'service_not_offered',
  listingNotLive: 'listing_not_live',
  needsCover: 'listing_needs_cover',
  tooFewVipDays: 'too_few_vip_days',
} as const;

const DAYS = {
  unit: 'day',
  max_quantity: MAX_SERVICE_DAYS,
  quantities: [1, 3, 7, 15, 30],
} satisfies Partial<ServiceTerms>;

/** Everything sold by the day or by the piece, at the prices that hold until staff set others. */
export const DEFAULT_SERVICES: readonly ServiceTerms[] = [
  {
    id: SERVICE.vip3,
    name: 'VIP 3',
    description: 'Đứng trên mọi tin thường trong kết quả, có nhãn VIP 3.',
    price: 10_000,
    ...DAYS,
  },
  {
    id: SERVICE.vip2,
    name: 'VIP 2',
    description: 'Đứng trên tin VIP 3 và tin thường, có nhãn VIP 2.',
    price: 20_000,
    ...DAYS,
  },
  {
    id: SERVICE.vip1,
    name: 'VIP 1',
    description: 'Chỉ đứng sau tin VIP S, có nhãn VIP 1.',
    price: 40_000,
    ...DAYS,
  },
  {
    id: SERVICE.vipS,
    name: 'VIP S',
    description: 'Nằm trong nhóm đầu tiên của kết quả, có nhãn VIP S.',
    price: 80_000,
    ...DAYS,
  },
  {
    id: SERVICE.featured,
    name: 'Nổi bật',
    description: 'Xuất hiện ở dải Nổi bật phía trên kết quả. Dùng được cùng với gói VIP.',
    price: 100_000,
    ...DAYS,
  },
  {
    id: SERVICE.ordinary,
    name: 'Tin thường',
    description: 'Hiển thị tin mà không tính vào số tin miễn phí của danh mục.',
    price: 2_000,
    ...DAYS,
  },
  {
    id: SERVICE.jobUrgent,
    name: 'Tuyển gấp',
    description: 'Có nhãn Tuyển gấp và đứng trên các tin tuyển dụng thường.',
    price: 15_000,
    ...DAYS,
  },
  {
    id: SERVICE.jobTop,
    name: 'Việc làm hàng đầu',
    description: 'Nằm trong nhóm đầu tiên của kết quả và ở dải Nổi bật, có nhãn Hàng đầu.',
    price: 50_000,
    ...DAYS,
  },
  {
    id: SERVICE.jobDisplay,
    name: 'Hiển thị tin tuyển dụng',
    description: 'Hiển thị tin tuyển dụng mà không tính vào số tin miễn phí.',
    price: 5_000,
    ...DAYS,
  },
  {
    id: SERVICE.pushUp,
    name: 'Lượt đẩy tin',
    description: 'Đưa tin lên đầu nhóm của nó như vừa đăng. Lượt đã mua không hết hạn.',
    price: 5_000,
    unit: 'push_up',
    max_quantity: MAX_PUSH_UPS_BOUGHT,
    quantities: [1, 5, 10, 20, 50],
  },
  {
    id: SERVICE.buyCandidate,
    name: 'Mở liên hệ ứng viên',
    description: 'Xem họ tên và liên hệ của một ứng viên. Cả doanh nghiệp chỉ trả một lần.',
    price: 30_000,
    unit: 'candidate',
    max_quantity: 1,
    quantities: [1],
  },
];

export function serviceName(serviceId: number): string {
  if (serviceId === SERVICE.plan) return 'Gói thành viên';
  return DEFAULT_SERVICES.find(({ id }) => id === serviceId)?.name ?? 'Dịch vụ khác';
}

/** The services that a listing of this root category can take, by the day. */
export function serviceIdsFor(rootId: number): number[] {
  return rootId === CATEGORY.job
    ? [SERVICE.jobUrgent, SERVICE.jobTop, SERVICE.jobDisplay]
    : [SERVICE.vip3, SERVICE.vip2, SERVICE.vip1, SERVICE.vipS, SERVICE.featured, SERVICE.ordinary];
}

/** While one of these runs, its listing does not count against the free quota. */
export const COVER_SERVICE_IDS: readonly number[] = [SERVICE.ordinary, SERVICE.jobDisplay];

export function coverServiceFor(rootId: number): number {
  return rootId === CATEGORY.job ? SERVICE.jobDisplay : SERVICE.ordinary;
}

/** What a plan's VIP day gives a listing of this root category. */
export function vipDayServiceFor(rootId: number): number {
  return rootId === CATEGORY.job ? SERVICE.jobUrgent : SERVICE.vip2;
}
