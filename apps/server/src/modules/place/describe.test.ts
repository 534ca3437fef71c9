import { describe, expect, it } from 'vitest';
import { describePlace, parsePlace } from '.';

describe('describePlace', () => {
  it.each([
    ['q7 hcm', 'Quận 7, TP. Hồ Chí Minh', 'Quận 7, TP. Hồ Chí Minh', null],
    [
      'p12 Gò Vấp hcm',
      'Gò Vấp, TP. Hồ Chí Minh',
      'Phường 12, Quận Gò Vấp, TP. Hồ Chí Minh',
      'Phường An Hội Tây, TP. Hồ Chí Minh',
    ],
    ['Dĩ An', 'Dĩ An, Bình Dương', 'Thành phố Dĩ An, Bình Dương', 'TP. Hồ Chí Minh'],
    ['TP Cao Lãnh', 'TP. Cao Lãnh, Đồng Tháp', 'Thành phố Cao Lãnh, Đồng Tháp', null],
    ['TP Bắc Ninh', 'TP. Bắc Ninh, Bắc Ninh', 'Thành phố Bắc Ninh, Bắc Ninh', null],
    ['Đồng Tháp mới', 'Đồng Tháp (mới)', 'Đồng Tháp (mới)', null],
    ['Hà Nội & 2 nơi khác', 'Hà Nội và 2 nơi khác', 'Hà Nội và 2 nơi khác', null],
    ['Bắc Ninh, Bắc Giang', 'Bắc Ninh và Bắc Giang', 'Bắc Ninh và Bắc Giang', 'Bắc Ninh'],
    [
      'Hà Nội, Hà Nam, Huế',
      'Hà Nội và 2 nơi khác',
      'Hà Nội, Hà Nam và Huế',
      'Hà Nội, Ninh Bình và Huế',
    ],
  ])('words %s', (text, location, address, new_address) => {
    expect(describePlace(parsePlace(text).value)).toEqual({ location, address, new_address });
  });
});
