import badminton from '@iconify-icons/noto/badminton.js';
import bicycle from '@iconify-icons/noto/bicycle.js';
import pingPong from '@iconify-icons/noto/ping-pong.js';
import tennis from '@iconify-icons/noto/tennis.js';
import tent from '@iconify-icons/noto/tent.js';
import { noto, repainted } from '../../pictures/noto';
import type { Product } from './product';

export const SPORTS_GEAR: Product[] = [
  {
    models: [
      ['Vợt cầu lông Yonex Astrox 77', 1700],
      ['Vợt cầu lông Li-Ning 4U', 550],
    ],
    answers: { item_type: 'Cầu lông, quần vợt' },
    notes: ['Khung không nứt, mới căng cước 10,5 kg.', 'Tặng bao vợt và quấn cán.'],
    draw: () => noto(badminton),
  },
  {
    models: [['Vợt tennis Babolat Pure Drive', 2000]],
    answers: { item_type: 'Cầu lông, quần vợt' },
    notes: ['Nặng 300 g, cán số 2.', 'Khung không nứt, cước còn tốt.'],
    draw: () => noto(tennis),
  },
  {
    models: [['Vợt bóng bàn Butterfly', 650]],
    answers: { item_type: 'Bóng bàn' },
    notes: ['Mặt vợt còn bám.', 'Tặng bao và 3 quả bóng.'],
    draw: () => noto(pingPong),
  },
  {
    models: [['Lều cắm trại 4 người', 750]],
    answers: { item_type: 'Cắm trại, câu cá' },
    notes: ['Vải chống mưa, dựng trong 10 phút.', 'Đủ cọc, dây và túi đựng.'],
    draw: () => noto(tent),
    stage: 'garden',
  },
];

export const BICYCLES: Product[] = [
  {
    models: [
      ['Xe đạp Giant Escape 2', 4600, { item_type: 'Xe đường phố' }],
      ['Xe đạp Thống Nhất bánh 26', 1400, { item_type: 'Xe đường phố' }],
      ['Xe đạp touring Trinx khung nhôm', 2700, { item_type: 'Xe đường phố' }],
    ],
    notes: ['Phanh ăn, xích líp mới tra dầu.', 'Hợp người cao từ 1m6.', 'Tặng khóa và đèn.'],
    draw: repainted(bicycle, '#4a8fa0'),
    colors: ['Xanh dương', 'Đỏ', 'Đen'],
    stage: 'garden',
  },
];
