import { CATEGORY } from '../category/ids';
import type { ListingSummary } from '../listing/schemas';
import type { ChatSide } from './schemas';

type Replies = Record<ChatSide, readonly string[]>;

const GOODS: Replies = {
  buyer: ['Món này còn không bạn?', 'Còn bảo hành không bạn?', 'Bạn có giao hàng không?'],
  seller: ['Hàng vẫn còn bạn nhé.', 'Bạn qua xem trực tiếp nhé.', 'Mình bán rồi, cảm ơn bạn.'],
};

const VEHICLE: Replies = {
  buyer: ['Xe còn không bạn?', 'Xe có chính chủ không?', 'Khi nào mình xem xe được?'],
  seller: ['Xe vẫn còn bạn nhé.', 'Khi nào bạn qua xem xe được?', 'Mình bán rồi, cảm ơn bạn.'],
};

const BY_CATEGORY: Record<number, Replies> = {
  [CATEGORY.car]: VEHICLE,
  [CATEGORY.motorbike]: VEHICLE,
  [CATEGORY.property]: {
    buyer: ['Bạn còn bán không?', 'Giấy tờ pháp lý thế nào?', 'Khi nào mình đi xem được?'],
    seller: ['Mình vẫn còn bán nhé.', 'Khi nào bạn đi xem được?', 'Mình bán rồi, cảm ơn bạn.'],
  },
  [CATEGORY.propertyRent]: {
    buyer: ['Bạn còn cho thuê không?', 'Giá đã gồm điện nước chưa?', 'Khi nào mình đi xem được?'],
    seller: ['Vẫn còn trống bạn nhé.', 'Khi nào bạn muốn dọn vào?', 'Đã có người thuê rồi bạn.'],
  },
  [CATEGORY.job]: {
    buyer: ['Vị trí này còn tuyển không?', 'Giờ làm việc thế nào?', 'Hồ sơ cần những gì?'],
    seller: ['Bên mình vẫn đang tuyển.', 'Khi nào bạn phỏng vấn được?', 'Bên mình đã tuyển đủ.'],
  },
  [CATEGORY.service]: {
    buyer: ['Bạn báo giá giúp mình nhé.', 'Bạn có làm tận nơi không?', 'Khi nào bạn làm được?'],
    seller: ['Bạn cần làm khi nào?', 'Bạn ở khu vực nào?', 'Bạn mô tả thêm giúp mình nhé.'],
  },
  [CATEGORY.fashion]: {
    ...GOODS,
    buyer: ['Món này còn không bạn?', 'Bạn còn cỡ nào?', 'Bạn có giao hàng không?'],
  },
  [CATEGORY.hobby]: {
    ...GOODS,
    buyer: ['Bạn còn bán không?', 'Giá có bớt không bạn?', 'Khi nào mình qua xem được?'],
  },
};

export function quickRepliesFor(
  { category_id, subcategory_id }: Pick<ListingSummary, 'category_id' | 'subcategory_id'>,
  side: ChatSide,
): readonly string[] {
  return (BY_CATEGORY[subcategory_id ?? category_id] ?? BY_CATEGORY[category_id] ?? GOODS)[side];
}
