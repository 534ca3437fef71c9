import amphora from '@iconify-icons/noto/amphora.js';
import framedPicture from '@iconify-icons/noto/framed-picture.js';
import {
  bed,
  bookshelf,
  desk,
  diningSet,
  floorLamp,
  lowCabinet,
  officeChair,
  sofa,
  wardrobe,
} from '../../pictures/furniture';
import { noto } from '../../pictures/noto';
import type { Product } from './product';

export const SEATING: Product[] = [
  {
    models: [
      ['Sofa băng 1m8 bọc nỉ', 2200, { material: 'Vải, nỉ' }],
      ['Sofa da 2m', 4500, { material: 'Da' }],
    ],
    answers: { item_type: 'Sofa' },
    notes: ['Khung gỗ chắc, nệm chưa lún.', 'Không rách, đã vệ sinh sạch.', 'Tặng kèm gối tựa.'],
    draw: sofa,
    colors: ['Xám', 'Xanh dương', 'Xanh lá', 'Nâu'],
    stage: 'floor',
  },
  {
    models: [
      ['Bộ bàn ăn 4 ghế gỗ cao su', 1900],
      ['Bộ bàn ăn 4 ghế gỗ sồi', 3400],
    ],
    answers: { item_type: 'Bàn ghế ăn', material: 'Gỗ tự nhiên' },
    notes: ['Bàn dài 1m2, chắc chắn, không mối mọt.', 'Tháo chân được nên dễ chở.'],
    draw: diningSet,
    colors: ['Nâu'],
    stage: 'floor',
  },
  {
    models: [['Bàn làm việc 1m2', 650]],
    answers: { item_type: 'Bàn làm việc', material: 'Gỗ công nghiệp' },
    notes: ['Mặt bàn phẳng, 3 ngăn kéo trơn.', 'Tặng kèm đèn bàn.'],
    draw: desk,
    colors: ['Nâu', 'Be'],
    stage: 'floor',
  },
  {
    models: [['Ghế xoay văn phòng có tựa đầu', 600]],
    answers: { item_type: 'Ghế', material: 'Vải, nỉ' },
    notes: ['Nâng hạ, ngả lưng bình thường.', 'Bánh xe êm, lưng lưới thoáng.'],
    draw: officeChair,
    colors: ['Đen', 'Xám'],
    stage: 'floor',
  },
];

export const CABINETS: Product[] = [
  {
    models: [
      ['Tủ quần áo 3 cánh gỗ MDF', 1900, { material: 'Gỗ công nghiệp' }],
      ['Tủ quần áo 3 cánh gỗ sồi', 4800, { material: 'Gỗ tự nhiên' }],
    ],
    answers: { item_type: 'Tủ quần áo' },
    notes: ['Rộng 1m6, cao 2m, có 3 ngăn kéo.', 'Không ẩm mốc, tháo rời được.'],
    draw: wardrobe,
    colors: ['Nâu', 'Be'],
    stage: 'floor',
  },
  {
    models: [['Kệ sách 4 tầng', 420]],
    answers: { item_type: 'Kệ sách', material: 'Gỗ công nghiệp' },
    notes: ['Kệ đứng vững, đợt không võng.', 'Giá không gồm sách trong ảnh.'],
    draw: bookshelf,
    colors: ['Nâu', 'Trắng'],
    stage: 'floor',
  },
  {
    models: [['Kệ tivi 1m6', 850]],
    answers: { item_type: 'Kệ tivi', material: 'Gỗ công nghiệp' },
    notes: ['Có hai hộc tủ và lỗ luồn dây.', 'Mặt kệ không phồng, không tróc.'],
    draw: lowCabinet,
    colors: ['Nâu', 'Be'],
    stage: 'floor',
  },
];

export const BEDS: Product[] = [
  {
    models: [
      ['Giường gỗ sồi 1m6', 3600, { material: 'Gỗ tự nhiên' }],
      ['Giường gỗ tràm 1m8', 2900, { material: 'Gỗ tự nhiên' }],
      ['Giường MDF 1m4', 1500, { material: 'Gỗ công nghiệp' }],
    ],
    answers: { item_type: 'Giường' },
    notes: [
      'Nằm chắc, không kêu cọt kẹt.',
      'Đủ giát, tặng kèm nệm.',
      'Không mối mọt, không ẩm mốc.',
    ],
    draw: (paint) => bed(paint),
    colors: ['Nâu', 'Be'],
    stage: 'floor',
  },
];

export const DECOR: Product[] = [
  {
    models: [['Đèn cây chân gỗ, chụp vải', 380]],
    answers: { item_type: 'Đèn' },
    notes: ['Cao 1m5, ánh sáng vàng ấm.', 'Có sẵn bóng LED.'],
    draw: floorLamp,
    colors: ['Vàng', 'Xanh lá'],
    stage: 'floor',
  },
  {
    models: [['Tranh sơn dầu phong cảnh 60x60 cm', 650]],
    answers: { item_type: 'Tranh, gương' },
    notes: ['Tranh vẽ tay, khung gỗ.', 'Có sẵn móc treo.'],
    draw: () => noto(framedPicture),
    stage: 'wall',
  },
  {
    models: [['Bình gốm hai quai cao 45 cm', 450]],
    answers: { item_type: 'Bình, tượng', material: 'Gốm, sứ' },
    notes: ['Không nứt, không mẻ.', 'Để phòng khách hay quán cà phê đều hợp.'],
    draw: () => noto(amphora),
  },
];
