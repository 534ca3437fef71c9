import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskIdentity } from './maskIdentity';

const mask = (text, name = 'Trần Thị Lan') => maskIdentity(text, name);

test.each([
  ['Gọi 0912 345 678 nhé', 'Gọi ••• nhé'],
  ['Gọi (+84) 912.345.678.', 'Gọi •••.'],
  ['Số O912-345-678', 'Số •••'],
  ['Số ０９１２３４５６７８', 'Số •••'],
  ['Số 0️⃣9️⃣1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣8️⃣', 'Số •••'],
  ['Số không chín một hai 345 sáu bảy tám', 'Số •••'],
  ['Số 09 2019 2020', 'Số •••'],
  ['Thư về hoa.mai92@gmail.com ạ', 'Thư về ••• ạ'],
  ['Thư về hoamai a còng gmail chấm com', 'Thư về •••'],
  ['Thư về hoamai (at) congty.vn', 'Thư về •••'],
  ['Xem https://cv.example/a?b=1 và fb.me/hoamai', 'Xem ••• và •••'],
  ['Zalo: hoamai92, hoặc @hoamai', '••• hoặc •••'],
  ['Tôi là TRAN THI LAN, 25 tuổi', 'Tôi là •••, 25 tuổi'],
  ['Trần Thị Lan'.normalize('NFD'), '•••'],
  ['Lan Trần, nick tranthilan92', '•••, nick •••'],
  ['em tên lan. Cứ nhắn cho Lan', 'em tên •••. Cứ nhắn cho •••'],
])('hides who wrote %s', (written, shown) => {
  expect(mask(written)).toBe(shown);
});

test.each([
  ['Làm kế toán 2018 - 2020, 2020 - 2023'],
  ['Từ 03/2019 - 12/2022 làm thu ngân'],
  ['Phục vụ 2018 - 2020, sau đó làm quản lý'],
  ['Lương 8.000.000 - 12.500.000'],
  ['Biết ASP.NET, Node.js và chạy quảng cáo Facebook'],
  ['Từng trồng hoa lan ở Thái Lan'],
  ['Giỏi tiếng Anh', 'Lê Tuấn Anh'],
  ['Bán hàng thời trang', 'Vũ Thu Trang'],
])('leaves %s as it is', (written, name) => {
  expect(mask(written, name)).toBe(written);
});

test('a mobile number is hidden however it is grouped', () => {
  const gap = fc.constantFrom('', '', ' ', '.', '-', ' - ', '_', '/', '\n', '*', '\u200d');
  const digits = fc.array(fc.tuple(gap, fc.nat(9)), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom('09', '03', '+849'), digits, (start, rest) => {
      expect(mask(`Số ${start}${rest.flat().join('')} nhé`)).toBe('Số ••• nhé');
    }),
    { seed: 8 },
  );
});

test('any text and any name can be masked', () => {
  const text = fc.string({ unit: 'grapheme' });
  fc.assert(
    fc.property(text, text, (written, name) => {
      expect(mask(`${written} 0912345678`, name)).not.toContain('0912345678');
    }),
    { seed: 8 },
  );
});
