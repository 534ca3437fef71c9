import books from '@iconify-icons/noto/books.js';
import guitar from '@iconify-icons/noto/guitar.js';
import mantelpieceClock from '@iconify-icons/noto/mantelpiece-clock.js';
import radio from '@iconify-icons/noto/radio.js';
import teapot from '@iconify-icons/noto/teapot.js';
import videoGame from '@iconify-icons/noto/video-game.js';
import violin from '@iconify-icons/noto/violin.js';
import { organ } from '../../pictures/household';
import { noto } from '../../pictures/noto';
import { at } from '../../pictures/shapes';
import type { Product } from './product';

export const INSTRUMENTS: Product[] = [
  {
    models: [
      ['Guitar điện Yamaha Pacifica 012', 2900],
      ['Guitar điện Squier Stratocaster', 3800],
    ],
    answers: { item_type: 'Guitar, ukulele' },
    notes: ['Cần thẳng, phím không rè.', 'Có bao đàn và dây tín hiệu.'],
    draw: () => noto(guitar),
    stage: 'floor',
  },
  {
    models: [
      ['Đàn organ Yamaha PSR-E373', 3300],
      ['Đàn organ Casio CT-S300', 2200],
    ],
    answers: { item_type: 'Piano, organ' },
    notes: ['Đủ 61 phím, hợp cho người mới học.', 'Có chân đàn và nguồn.'],
    draw: organ,
    stage: 'floor',
  },
  {
    models: [['Đàn violin cỡ 4/4', 1500]],
    answers: { item_type: 'Violin' },
    notes: ['Gỗ không nứt, mới thay dây.', 'Có vĩ, nhựa thông và hộp.'],
    draw: () => noto(violin),
  },
];

export const BOOKS: Product[] = [
  {
    models: [
      ['Bộ truyện Doraemon 45 tập', 520, { item_type: 'Truyện tranh' }],
      ['Bộ Harry Potter 7 tập', 750, { item_type: 'Văn học' }],
      ['10 cuốn truyện dài Nguyễn Nhật Ánh', 480, { item_type: 'Văn học' }],
      ['Bộ sách luyện thi IELTS 6 cuốn', 300, { item_type: 'Sách học, ngoại ngữ' }],
      ['8 cuốn sách kinh doanh, kỹ năng', 360, { item_type: 'Kinh tế, kỹ năng' }],
    ],
    notes: [
      'Sách thật, không rách, không mất trang.',
      'Bán cả bộ, không tách lẻ.',
      'Không ghi chép bên trong.',
    ],
    draw: () => noto(books),
  },
];

export const COLLECTIBLES: Product[] = [
  {
    models: [['Ấm trà gốm Bát Tràng men đỏ', 380]],
    answers: { item_type: 'Đồ xưa' },
    notes: ['Men đều, không sứt mẻ.', 'Nắp khít, rót không rỉ.'],
    draw: () => noto(teapot),
  },
  {
    models: [['Đài radio National thập niên 1980', 900]],
    answers: { item_type: 'Đồ xưa' },
    notes: ['Vẫn bắt sóng tốt, tiếng rõ.', 'Còn đủ núm và ăng-ten.'],
    draw: () => noto(radio),
  },
  {
    models: [['Đồng hồ để bàn vỏ gỗ, lên dây cót', 2600]],
    answers: { item_type: 'Đồ xưa' },
    notes: ['Máy chạy đều, chuông ngân.', 'Có chìa lên dây.'],
    draw: () => noto(mantelpieceClock),
  },
  {
    models: [['Tay cầm Xbox không dây', 750]],
    answers: { item_type: 'Máy chơi game' },
    notes: ['Cần không trôi, nút nảy tốt.', 'Dùng được với máy tính và điện thoại.'],
    draw: () => at(0, 24, 1, noto(videoGame)),
  },
];
