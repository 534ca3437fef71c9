import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldText } from '../text/fold';
import { scamSignsOf } from './scamSigns';

const signsOf = (text) => scamSignsOf(text, ['chophien.vn', 'localhost']);

const SCAMS = {
  deposit: [
    'Bạn cọc 500k mình giữ xe cho',
    'Đặt cọc giúp em nhé',
    'cọc500k nha',
    'Em cho cọc trước 2 triệu',
    'Không cọc thì mình bán cho người khác',
    'ck trước rồi mình ship',
    'Bạn ck cho mình 200k trc nhé',
    'Chuyển khoản trước 30% ạ',
    'Anh chuyển 2.000.000đ trước để giữ phòng',
    'chuyển trước cho em 1tr5',
    'Bên em cần thanh toán trước',
    'Bạn bắn tiền cho mình trước nhé',
    'Chị chuyển phí ship trước giúp em',
    'Anh chuyển trước 30% nhé',
    'Bạn chuyển trước một nửa nha',
    'Em đóng 300k phí hồ sơ là đi làm được',
  ],
  code: [
    'Đọc giúp mình mã OTP',
    'gửi mình cái o.t.p',
    'Cho em xin mã xác nhận',
    'Bạn đọc mã gửi về zalo giúp mình',
    'Bạn nhắn lại mã 6 số nhé',
    'Chị đọc mã vừa gửi về máy giúp em',
  ],
  link: [
    'bit.ly/x',
    'Kết bạn zalo . me / 0912345678',
    'zalo chấm me nhé',
    'zalo(.)me',
    't.me/nhanviec',
    'Vào https://nhan-tien.example để nhận tiền',
    'www.nhantien.la',
    'xem ở shopgiare.com nha',
    'nhantien247.online',
    'nhantien247.tk',
    'vào đây...abc.vn',
    'ｂｉｔ．ｌｙ/x',
    'https://chophien.vn.nhantien.top/tin/1',
    'https://chophien.vn@evil.example/tin/1',
    'chophien.vn.xyz',
    'thanhtoan-chophien.vn',
    'https://chophien.vn/tin/1,abc.com',
  ],
};

const ORDINARY = [
  'Bộ cốc này còn không?',
  'Mình lấy 2 cốc thủy tinh',
  'Cho mình xin mã sản phẩm',
  'Giá 3.5 tỷ, thuê 3.5tr/tháng, 1.200.000.000đ',
  'Nhà ép cọc bê tông, gần chợ cóc',
  'Không cần đặt cọc, xem xe rồi trả tiền',
  'Phòng này cọc mấy tháng ạ?',
  'Để em hỏi ck trước đã',
  'Mình chuyển nhà trước Tết',
  'Nhận chuyển khoản nhé. Trước 5 giờ mình có nhà',
  'Trả góp thì trả trước bao nhiêu?',
  'Cảm ơn.Shop gửi sớm nhé',
  'Xe còn.Mẹ em đi là chính',
  'Em ở Q.7, TP.HCM/Bình Dương đều được',
  'Mình ở TP.HCM',
  'Nhà em ở tp Thủ Đức',
  'Khi nào bạn tiện thì báo mình trước nhé',
  'Bạn tiện qua xem trước không?',
  'Mình bán tiền mặt, bạn gọi trước nhé',
  'T7.CN mình rảnh',
  'Pin còn 90%, mình chuyển trước Tết',
  'Gửi CV vào tuyendung@congty.com.vn nhé',
  'Tin này nè https://chophien.vn/tin/honda-vision-12.',
  'www.chophien.vn/tin/12 hoặc http://localhost:3000/tin/12',
];

const scams = Object.entries(SCAMS).flatMap(([sign, texts]) => texts.map((text) => [sign, text]));
const SEEDED = { seed: 5, numRuns: 200 };

const respelled = fc.constantFrom(
  (text) => text.toUpperCase(),
  (text) => text.normalize('NFD'),
  (text) => text.replaceAll(' ', '  '),
  (text) => [...text].join('\u200b'),
  foldText,
);

test.each(scams)('warns of a %s in "%s"', (sign, text) => {
  expect(signsOf(text)).toEqual([sign]);
});

test.each([
  ...ORDINARY,
  'Đặt cốc lên bàn',
  'Nếu mà xác nhận được thì báo em',
  'Bạn tiện gọi mình trước nhé',
])('leaves "%s" alone', (text) => expect(signsOf(text)).toEqual([]));

test('neither spelling nor the talk around it hides a sign', () => {
  const talk = fc.constantFrom(...ORDINARY);
  fc.assert(
    fc.property(fc.constantFrom(...scams), talk, talk, respelled, ([sign, text], a, b, respell) => {
      expect(signsOf(respell(`${a}\n${text}\n${b}`))).toEqual([sign]);
    }),
    SEEDED,
  );
});

test('ordinary talk stays ordinary in any order and spelling', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(ORDINARY), respelled, (lines, respell) => {
      expect(signsOf(respell(lines.join('\n')))).toEqual([]);
    }),
    SEEDED,
  );
});

test('any address of another site is a link, and no number is', () => {
  fc.assert(
    fc.property(fc.webUrl(), fc.double({ noNaN: true }), (url, number) => {
      expect(signsOf(`xem ${url}`)).toContain('link');
      expect(signsOf(`giá ${number.toLocaleString('vi')}đ/tháng`)).toEqual([]);
    }),
    SEEDED,
  );
});
