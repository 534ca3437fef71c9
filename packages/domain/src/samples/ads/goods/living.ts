import cactus from '@iconify-icons/noto/cactus.js';
import cat from '@iconify-icons/noto/cat.js';
import dog from '@iconify-icons/noto/dog.js';
import parrot from '@iconify-icons/noto/parrot.js';
import poodle from '@iconify-icons/noto/poodle.js';
import pottedPlant from '@iconify-icons/noto/potted-plant.js';
import rooster from '@iconify-icons/noto/rooster.js';
import { housePlant } from '../../pictures/furniture';
import { noto } from '../../pictures/noto';
import type { Product } from './product';

export const PETS: Product[] = [
  {
    models: [['Chó Poodle xám 4 tháng', 3500, { age_months: 4 }]],
    answers: { item_type: 'Chó', vaccination: 'Đã tiêm phòng' },
    notes: ['Đã tiêm 2 mũi, tẩy giun, có sổ khám.', 'Bé quấn người, biết đi vệ sinh đúng chỗ.'],
    draw: () => noto(poodle),
    stage: 'garden',
    sold: 'alive',
  },
  {
    models: [
      ['Cún lai Beagle 3 tháng', 1500, { age_months: 3 }],
      ['Chó ta đốm 2 tháng', 300, { age_months: 2 }],
    ],
    answers: { item_type: 'Chó', vaccination: 'Đã tiêm phòng' },
    notes: ['Ăn được cơm và hạt, rất lanh.', 'Đã tiêm mũi đầu và tẩy giun.'],
    draw: () => noto(dog),
    stage: 'garden',
    sold: 'alive',
  },
  {
    models: [
      ['Mèo Anh lông ngắn lai, lông vàng, 3 tháng', 1400, { age_months: 3 }],
      ['Mèo mướp vàng 5 tháng', 200, { age_months: 5 }],
    ],
    answers: { item_type: 'Mèo', vaccination: 'Đã tiêm phòng' },
    notes: ['Biết dùng khay cát, ăn hạt tốt.', 'Hiền, thích được bế.'],
    draw: () => noto(cat),
    stage: 'floor',
    sold: 'alive',
  },
  {
    models: [['Vẹt Lovebird xanh 6 tháng', 450, { age_months: 6 }]],
    answers: { item_type: 'Chim' },
    notes: ['Đã tự ăn hạt, dạn người.', 'Tặng kèm lồng nhỏ.'],
    draw: () => noto(parrot),
    stage: 'garden',
    sold: 'alive',
  },
  {
    models: [['Gà tre cảnh 8 tháng', 500, { age_months: 8 }]],
    answers: { item_type: 'Gà' },
    notes: ['Lông mượt, gáy đều.', 'Nuôi thả vườn, ăn thóc.'],
    draw: () => noto(rooster),
    stage: 'garden',
    sold: 'alive',
  },
];

export const PLANTS: Product[] = [
  {
    models: [
      ['Cây lưỡi hổ cao 60 cm', 160, { height: 60 }],
      ['Cây lan ý cao 50 cm', 140, { height: 50 }],
    ],
    answers: { item_type: 'Cây trong nhà' },
    notes: ['Sống tốt trong nhà, dễ chăm.', 'Giá đã gồm chậu đất nung.'],
    draw: () => housePlant('#b8623f'),
    stage: 'floor',
    sold: 'alive',
  },
  {
    models: [
      ['Chậu dương xỉ cao 40 cm', 110, { height: 40 }],
      ['Cây cau tiểu trâm cao 45 cm', 130, { height: 45 }],
    ],
    answers: { item_type: 'Cây trong nhà' },
    notes: ['Lá dày, ưa bóng mát.', 'Mới thay đất, giá gồm cả chậu.'],
    draw: () => noto(pottedPlant),
    sold: 'alive',
  },
  {
    models: [['Xương rồng trụ cao 1m2', 650, { height: 120 }]],
    answers: { item_type: 'Xương rồng, sen đá' },
    notes: ['Trồng được 4 năm, đã ra nhánh.', 'Ưa nắng, hai tuần tưới một lần.'],
    draw: () => noto(cactus),
    stage: 'garden',
    sold: 'alive',
  },
];
