import camera from '@iconify-icons/noto/camera.js';
import headphone from '@iconify-icons/noto/headphone.js';
import videoCamera from '@iconify-icons/noto/video-camera.js';
import { speaker, television } from '../../pictures/devices';
import { noto } from '../../pictures/noto';
import type { Product } from './product';

export const CAMERAS: Product[] = [
  {
    models: [
      ['Máy ảnh Fujifilm X-T30 kèm ống 15-45', 15500, { brand_id: 'Fujifilm' }],
      ['Máy ảnh Sony A6400 kèm ống 16-50', 14000, { brand_id: 'Sony' }],
      ['Máy ảnh Canon EOS M50 kèm ống 15-45', 9000, { brand_id: 'Canon' }],
      ['Máy ảnh Nikon Z fc kèm ống 16-50', 15000, { brand_id: 'Nikon' }],
    ],
    answers: { item_type: 'Máy ảnh' },
    notes: [
      'Cảm biến sạch, ống kính không mốc.',
      'Có 2 pin, sạc và thẻ nhớ 64 GB.',
      'Luôn cất trong tủ chống ẩm.',
    ],
    draw: () => noto(camera),
  },
  {
    models: [['Máy quay Sony Handycam CX405', 3600, { brand_id: 'Sony' }]],
    answers: { item_type: 'Máy quay' },
    notes: ['Quay Full HD, zoom êm.', 'Có pin, sạc và túi đựng.'],
    draw: () => noto(videoCamera),
  },
];

export const AUDIO_VIDEO: Product[] = [
  {
    models: [
      ['Tivi Samsung 4K 55 inch', 5600, { brand_id: 'Samsung', screen_size: 55 }],
      ['Tivi Sony 4K 43 inch', 4500, { brand_id: 'Sony', screen_size: 43 }],
      ['Tivi LG 4K 65 inch', 8200, { brand_id: 'LG', screen_size: 65 }],
    ],
    answers: { item_type: 'Tivi' },
    notes: [
      'Hình đẹp, không sọc, không đốm.',
      'Xem YouTube mượt, có điều khiển theo máy.',
      'Có cả chân đế và giá treo tường.',
    ],
    draw: television,
    stage: 'floor',
  },
  {
    models: [
      ['Loa Marshall Stanmore II', 4600, { brand_id: 'Marshall' }],
      ['Loa JBL Authentics 200', 5000, { brand_id: 'JBL' }],
    ],
    answers: { item_type: 'Loa' },
    notes: ['Tiếng ấm, mở lớn không rè.', 'Kết nối Bluetooth nhanh, đủ dây nguồn.'],
    draw: speaker,
  },
  {
    models: [
      ['Tai nghe Sony WH-1000XM4', 2900, { brand_id: 'Sony' }],
      ['Tai nghe Bose QuietComfort 45', 3100, { brand_id: 'Bose' }],
    ],
    answers: { item_type: 'Tai nghe' },
    notes: ['Chống ồn tốt, pin khoảng 20 tiếng.', 'Đệm tai chưa bong, có hộp đựng.'],
    draw: () => noto(headphone),
  },
];
