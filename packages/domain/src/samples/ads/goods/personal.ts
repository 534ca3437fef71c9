import babyBottle from '@iconify-icons/noto/baby-bottle.js';
import lipstick from '@iconify-icons/noto/lipstick.js';
import lotionBottle from '@iconify-icons/noto/lotion-bottle.js';
import teddyBear from '@iconify-icons/noto/teddy-bear.js';
import watch from '@iconify-icons/noto/watch.js';
import { smartWatch } from '../../pictures/devices';
import { perfume, stroller } from '../../pictures/household';
import { noto } from '../../pictures/noto';
import type { Product } from './product';

export const WATCHES: Product[] = [
  {
    models: [
      ['Đồng hồ cơ Orient Bambino', 2700, { brand_id: 'Orient', item_type: 'Máy cơ' }],
      ['Đồng hồ Casio dây da', 450, { brand_id: 'Casio', item_type: 'Máy pin' }],
      ['Đồng hồ cơ Seiko Presage', 5800, { brand_id: 'Seiko', item_type: 'Máy cơ' }],
    ],
    answers: { wearer: 'Nam' },
    notes: ['Chạy đúng giờ, mặt kính không xước.', 'Dây da nâu, còn hộp và thẻ.'],
    draw: () => noto(watch),
  },
  {
    models: [
      ['Apple Watch SE 40 mm', 2700],
      ['Apple Watch Series 8 45 mm', 4500],
    ],
    answers: { brand_id: 'Apple', item_type: 'Đồng hồ thông minh' },
    notes: ['Pin dùng đủ một ngày, có dây sạc.', 'Đã thoát iCloud, đo nhịp tim bình thường.'],
    draw: smartWatch,
  },
];

export const BEAUTY: Product[] = [
  {
    models: [
      ['Nước hoa nữ Lancôme Idôle 50 ml', 1650],
      ['Nước hoa nữ Chloé 30 ml', 1200],
    ],
    answers: { item_type: 'Nước hoa', wearer: 'Nữ' },
    notes: ['Hương hoa nhẹ, hợp đi làm.', 'Mua tại cửa hàng chính hãng.'],
    draw: perfume,
    sold: 'sealed',
  },
  {
    models: [
      ['Son MAC Ruby Woo', 420],
      ['Son lì Maybelline đỏ gạch', 130],
    ],
    answers: { item_type: 'Trang điểm', wearer: 'Nữ' },
    notes: ['Chất son lì, lâu trôi.', 'Hạn dùng còn hơn 2 năm.'],
    draw: () => noto(lipstick),
    sold: 'sealed',
  },
  {
    models: [['Sữa rửa mặt CeraVe 473 ml', 320]],
    answers: { item_type: 'Chăm sóc da, tóc' },
    notes: ['Dùng cho da dầu và da thường.', 'Hạn dùng còn hơn 1 năm.'],
    draw: () => noto(lotionBottle),
    sold: 'sealed',
  },
];

export const BABY: Product[] = [
  {
    models: [
      ['Xe đẩy em bé Joie gấp gọn', 1400],
      ['Xe đẩy hai chiều Aprica', 1900],
    ],
    answers: { item_type: 'Xe đẩy, nôi, cũi', child_age: 'Dưới 1 tuổi' },
    notes: ['Ngả nằm được, phanh và bánh còn tốt.', 'Đệm đã tháo giặt sạch.'],
    draw: stroller,
    stage: 'floor',
  },
  {
    models: [['Gấu bông cao 80 cm', 160]],
    answers: { item_type: 'Đồ chơi', child_age: 'Trên 3 tuổi' },
    notes: ['Lông mềm, không rụng.', 'Đã giặt và phơi nắng.'],
    draw: () => noto(teddyBear),
  },
  {
    models: [['Bình sữa Pigeon 240 ml', 230]],
    answers: { item_type: 'Đồ ăn dặm, bình sữa', child_age: 'Dưới 1 tuổi' },
    notes: ['Bình cổ rộng, dễ rửa.', 'Có núm ty cỡ M đi kèm.'],
    draw: () => noto(babyBottle),
    sold: 'sealed',
  },
];
