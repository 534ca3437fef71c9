import backpack from '@iconify-icons/noto/backpack.js';
import coat from '@iconify-icons/noto/coat.js';
import dress from '@iconify-icons/noto/dress.js';
import handbag from '@iconify-icons/noto/handbag.js';
import highHeeledShoe from '@iconify-icons/noto/high-heeled-shoe.js';
import jeans from '@iconify-icons/noto/jeans.js';
import mansShoe from '@iconify-icons/noto/mans-shoe.js';
import runningShoe from '@iconify-icons/noto/running-shoe.js';
import { noto, repainted } from '../../pictures/noto';
import type { Product } from './product';

export const CLOTHING: Product[] = [
  {
    models: [
      ['Đầm xòe dự tiệc cỡ M', 260, { clothing_size: 'Cỡ M' }],
      ['Váy sát nách vải lụa cỡ S', 190, { clothing_size: 'Cỡ S' }],
    ],
    answers: { wearer: 'Nữ' },
    notes: ['Vải mềm, có lớp lót, dài qua gối.', 'Đã giặt sạch, không sờn.'],
    draw: repainted(dress, '#1565c0'),
    colors: ['Đỏ', 'Xanh dương', 'Xanh lá'],
  },
  {
    models: [['Áo khoác dạ nam cỡ L', 420, { clothing_size: 'Cỡ L' }]],
    answers: { wearer: 'Nam' },
    notes: ['Áo dày, ấm, còn đủ cúc.', 'Vừa người 65 đến 72 kg.'],
    draw: repainted(coat, '#004f7c'),
    colors: ['Nâu', 'Xám'],
  },
  {
    models: [["Quần jean nam Levi's 511 cỡ 31", 380, { clothing_size: 'Cỡ M' }]],
    answers: { wearer: 'Nam', color: 'Xanh dương' },
    notes: ['Dáng ôm vừa, vải co giãn nhẹ.', 'Chưa cắt gấu, khóa kéo tốt.'],
    draw: () => noto(jeans),
  },
];

export const SHOES: Product[] = [
  {
    models: [
      ['Giày chạy bộ Nike Pegasus cỡ 42', 950, { shoe_size: 42, wearer: 'Nam' }],
      ['Giày thể thao nữ Adidas cỡ 38', 620, { shoe_size: 38, wearer: 'Nữ' }],
    ],
    notes: ['Đế còn dày, không bong keo.', 'Đã giặt sạch, còn hộp.'],
    draw: repainted(runningShoe, '#03a9f4'),
    colors: ['Xanh dương', 'Cam', 'Xám'],
  },
  {
    models: [['Giày cao gót 7 cm cỡ 37', 190, { shoe_size: 37 }]],
    answers: { wearer: 'Nữ' },
    notes: ['Da mềm, đi không đau chân.', 'Gót chắc, không tróc da.'],
    draw: repainted(highHeeledShoe, '#f44336'),
    colors: ['Đỏ', 'Đen'],
  },
  {
    models: [['Giày tây da bò cỡ 41', 520, { shoe_size: 41 }]],
    answers: { wearer: 'Nam', color: 'Nâu' },
    notes: ['Da thật, đế khâu.', 'Mới đánh xi, tặng kèm đón gót.'],
    draw: () => noto(mansShoe),
  },
];

export const BAGS: Product[] = [
  {
    models: [
      ['Túi xách da bò công sở', 650],
      ['Túi xách nữ Charles & Keith', 520],
    ],
    answers: { item_type: 'Túi xách' },
    notes: ['Túi đứng dáng, lót trong sạch.', 'Khóa và quai còn chắc.'],
    draw: repainted(handbag, '#a15d38'),
    colors: ['Nâu', 'Đen', 'Đỏ'],
  },
  {
    models: [
      ['Ba lô đựng laptop 15 inch', 230],
      ['Ba lô du lịch 25 lít', 300],
    ],
    answers: { item_type: 'Ba lô' },
    notes: ['Vải chống thấm, nhiều ngăn.', 'Khóa kéo trơn, quai đeo có đệm.'],
    draw: repainted(backpack, '#f44336'),
    colors: ['Đỏ', 'Xanh lá'],
  },
];
