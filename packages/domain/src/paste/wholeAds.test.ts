import { expect, test } from 'vitest';
import { SAMPLE_CITIES } from '../samples';
import { readPastedAd } from '.';

const read = (text) => readPastedAd(text, { cities: SAMPLE_CITIES });

test.each([
  ['Bán căn hộ\nGiá 3 tỷ 2\nĐã thanh toán 1 tỷ 2, còn nợ ngân hàng 900 triệu', 3_200_000_000],
  ['Bán căn hộ\nGiá 3 tỷ 2\nTrả trước 1 tỷ, còn lại 2 tỷ 2', 3_200_000_000],
  ['Bán nhà\nGiá 6 tỷ, nay giảm chỉ còn: 5 tỷ 5', 5_500_000_000],
  ['Bán đất\nChỉ cần 500 triệu sở hữu ngay', undefined],
  ['Bán đất\nNgân hàng hỗ trợ 700 triệu', undefined],
  ['Bán Ford Ranger\nVừa bảo dưỡng hết 15 triệu', undefined],
  ['Bán laptop\nGiá 11tr\nMáy còn đẹp mới thay pin 1tr2', 11_000_000],
  ['Bán MacBook\nMáy còn mới keng 13tr5\nGiá thị trường 15tr', 13_500_000],
  ['Bán sofa\nGiá hãng 25 triệu\nĐể lại 9 triệu', 9_000_000],
])('other sums are not the price: %j', (text, amount) => {
  expect(read(text).price?.amount).toBe(amount);
});

test.each([
  ['Bán nhà\nGiá 5 tỷ 090 912 3456', 5_000_000_000],
  ['Bán nhà\nGiá 5 tỷ 250 0909123456', 5_250_000_000],
  ['Bán Kia Morning\nGiá 185 triệu 1 chủ từ đầu', 185_000_000],
  ['Bán iPhone 11\nGiá 4tr 64gb', 4_000_000],
  ['Bán tivi\nGiá 6tr 55 inch', 6_000_000],
  ['Bán xe Exciter\nGiá 24tr 150cc', 24_000_000],
])('a figure after the price is part of it only if it counts nothing: %j', (text, amount) => {
  expect(read(text).price?.amount).toBe(amount);
});

test.each([
  ['45m2 x 5T', { area: 45 }],
  ['DT 30m2 x 5 tầng', { area: 30, floors: 5 }],
  ['40m x 5 tầng', { floors: 5 }],
  ['4m2 x 15', { area: 63, width: 4.2, length: 15 }],
  ['Mỗi tầng 2 phòng ngủ, 1 wc', {}],
  ['Tầng 2: 2PN\nTầng 3: 2PN', {}],
  ['Mỗi tầng 2 phòng, tổng 6PN', { rooms: 6 }],
])('a home’s figures are those of the whole, and no more: %j', (text, figures) => {
  const { property_type, ...attributes } = read(`Bán nhà\n${text}`).attributes;
  expect(attributes).toEqual(figures);
});

test('a flat does not have its building’s floors', () => {
  const { property_type, ...figures } = read('Bán căn hộ\nTầng 15, tòa 30 tầng, 2PN').attributes;
  expect(figures).toEqual({ rooms: 2 });
});

test.each(['Đi được 300km một lần sạc', 'Tầm 300km/lần sạc'])('%j is no mileage', (text) => {
  expect(read(`Bán Vinfast VF5\n${text}`).attributes.mileage).toBeUndefined();
});

test('a job under a bare heading has its field from the line that recruits', () => {
  const { attributes } = read('📢 TUYỂN DỤNG\nCông ty cần tuyển 2 kế toán\nCó bảo vệ giữ xe');
  expect(attributes).toEqual(read('Tuyển kế toán').attributes);
  expect(attributes.job_type).toBeDefined();
});

test.each(['Quận 2', 'Q9', 'quận 9, Thủ Đức, HCM'])('%j means Thủ Đức', (place) => {
  const cities = [
    { id: 79, name: 'Hồ Chí Minh', districts: [{ id: 769, name: 'Thành phố Thủ Đức' }] },
  ];
  expect(readPastedAd(`Bán nhà ${place}`, { cities }).district_id).toBe(769);
});
