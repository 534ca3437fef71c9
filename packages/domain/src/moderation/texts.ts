import type { BannedGroup, ScreeningFlag } from '../screening/flags';

export const MODERATION_FAILURE_CODE = {
  /** Another member of staff, or the seller, was quicker. */
  alreadyDecided: 'already_decided',
  ownListing: 'own_listing',
} as const;

export const BANNED_GROUP_NAMES: Record<BannedGroup, string> = {
  drugs: 'Ma túy, chất kích thích',
  weapons: 'Vũ khí, công cụ hỗ trợ',
  explosives: 'Pháo, vật liệu nổ',
  tobacco: 'Thuốc lá',
  liquor: 'Rượu',
  wildlife: 'Động vật hoang dã',
  people: 'Mại dâm, mua bán người',
  counterfeit: 'Hàng giả, hàng lậu',
  medicine: 'Thuốc chữa bệnh',
  chemicals: 'Hóa chất độc hại',
  relics: 'Bảo vật, di vật',
  services: 'Dịch vụ bị cấm',
  other: 'Khác',
};

export const SCREENING_FLAG_NAMES: Record<ScreeningFlag['kind'], string> = {
  banned_word: 'Từ cấm',
  duplicate_text: 'Trùng nội dung',
  reused_photo: 'Ảnh của người khác',
  absurd_price: 'Giá bất thường',
};

export const REJECTION_REASON_LENGTH = 500;

interface ReadyReason {
  name: string;
  /** What the seller reads. */
  text: string;
  /** The flag that suggests it. */
  flag?: ScreeningFlag['kind'];
}

export const READY_REJECTIONS: readonly ReadyReason[] = [
  {
    name: 'Hàng cấm',
    text: 'Tin nhắc đến hàng hóa hoặc dịch vụ không được phép đăng. Bạn hãy bỏ phần đó.',
    flag: 'banned_word',
  },
  {
    name: 'Trùng tin khác',
    text: 'Nội dung trùng với một tin khác. Mỗi món chỉ đăng một tin, bằng lời của chính bạn.',
    flag: 'duplicate_text',
  },
  {
    name: 'Ảnh của người khác',
    text: 'Tin dùng ảnh của người khác. Bạn hãy thay bằng ảnh do bạn tự chụp.',
    flag: 'reused_photo',
  },
  {
    name: 'Giá không đúng',
    text: 'Giá không đúng thực tế. Bạn hãy ghi giá thật và kiểm tra lại đơn vị.',
    flag: 'absurd_price',
  },
  { name: 'Sai danh mục', text: 'Tin đăng sai danh mục. Bạn hãy chọn lại danh mục phù hợp.' },
  { name: 'Có dấu hiệu lừa đảo', text: 'Tin có dấu hiệu lừa đảo hoặc gây hiểu lầm cho người xem.' },
];
