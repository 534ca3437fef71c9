import { formatNumber } from '../../text/number';
import type { ColorName } from '../pictures/colors';
import type { MotorbikeShape } from '../pictures/motorbikes';
import { motorbikeViews, VEHICLE_SETTINGS } from '../pictures/vehicles';
import type { Writer } from './draft';
import { askingPrice, MILLION, phrase } from './wording';

/** An electric model has no cubic capacity. */
type Model = [
  brand: string,
  model: string,
  shape: MotorbikeShape,
  cc: number | null,
  from: number,
  to: number,
  newMillions: number,
];

const MODELS: Model[] = [
  ['Honda', 'Wave', 'underbone', 110, 2017, 2025, 20],
  ['Honda', 'Future', 'underbone', 125, 2015, 2024, 34],
  ['Honda', 'Vision', 'scooter', 110, 2015, 2025, 36],
  ['Honda', 'Air Blade', 'scooter', 125, 2014, 2024, 45],
  ['Honda', 'Lead', 'scooter', 125, 2015, 2024, 43],
  ['Honda', 'SH', 'scooter', 125, 2016, 2024, 95],
  ['Honda', 'SH Mode', 'scooter', 125, 2016, 2024, 66],
  ['Honda', 'Winner X', 'sport', 150, 2019, 2024, 38],
  ['Yamaha', 'Exciter', 'sport', 150, 2015, 2021, 46],
  ['Yamaha', 'Sirius', 'underbone', 110, 2014, 2024, 20],
  ['Yamaha', 'Janus', 'scooter', 125, 2017, 2024, 28],
  ['Yamaha', 'Grande', 'classic', 125, 2016, 2024, 42],
  ['Piaggio', 'Vespa Sprint', 'classic', 125, 2016, 2024, 82],
  ['Piaggio', 'Vespa LX', 'classic', 125, 2012, 2020, 52],
  ['Suzuki', 'Raider', 'sport', 150, 2017, 2023, 50],
  ['SYM', 'Elegant', 'underbone', 49, 2018, 2024, 16],
  ['VinFast', 'Evo', 'classic', null, 2022, 2025, 19],
];

const TYPES: Record<MotorbikeShape, string> = {
  scooter: 'Tay ga',
  classic: 'Tay ga',
  underbone: 'Xe số',
  sport: 'Tay côn, mô tô',
};

const COLORS: ColorName[] = ['Trắng', 'Đen', 'Đỏ', 'Xanh dương', 'Xám'];
const CLASSIC_COLORS: ColorName[] = ['Trắng', 'Đỏ', 'Vàng', 'Xanh lá'];
const SELLING_POINTS = [
  'chính chủ',
  'một đời chủ',
  'dàn áo còn đẹp',
  'xe giữ kỹ',
  'giấy tờ đầy đủ',
];
const DETAILS = [
  'Hai lốp mới thay, phanh ăn.',
  'Đèn, còi, đồng hồ đều hoạt động tốt.',
  'Có vài vết xước nhỏ, không ảnh hưởng gì.',
  'Còn đủ hai chìa khóa.',
  'Bảo dưỡng đều đặn ở cửa hàng chính hãng.',
  'Chưa ngã đổ, chưa ngập nước.',
];
const OFFERS = [
  'Sang tên được ngay.',
  'Bớt chút lộc cho bạn nào nhanh gọn.',
  'Cứ dẫn thợ tới kiểm tra và chạy thử.',
  'Tặng kèm mũ bảo hiểm và áo mưa.',
];

function engineSize(cc: number | null): string | undefined {
  if (cc === null) return undefined;
  return cc < 50 ? 'Dưới 50 cc' : '100 - 175 cc';
}

export const writeMotorbike: Writer = ({ random, market, year }) => {
  const [brand, model, shape, cc, from, to, newMillions] = random.pick(MODELS);
  const registered = Math.min(year, random.int(from, to));
  const age = year - registered;
  const mileage = Math.max(1, age) * random.int(6, 16) * 500;
  const color = random.pick(shape === 'classic' ? CLASSIC_COLORS : COLORS);
  const paint = `màu ${color.toLowerCase()}`;
  const point = random.pick(SELLING_POINTS);
  const engine = cc ? random.pick(['máy zin', 'máy êm', 'máy chưa bung']) : 'pin còn khỏe';
  return {
    title: random.pick([
      phrase(`${brand} ${model} ${registered} ${paint}`, point),
      phrase(`${model} ${registered}`, point, engine),
      phrase(`Bán xe ${brand} ${model} đời ${registered}`, `đi ${formatNumber(mileage)} km`),
    ]),
    body: [
      `${random.pick(['Mình cần bán', 'Nhà dư xe nên bán', 'Mới đổi xe nên mình để lại'])} chiếc ${brand} ${model} ${paint}, đăng ký năm ${registered}, ${point}.`,
      `Xe đi ${formatNumber(mileage)} km, ${engine}. ${random.some(DETAILS, 2).join(' ')}`,
      `Xem xe ở ${market.district}. ${random.pick(OFFERS)}`,
    ],
    answers: {
      brand_id: brand,
      model_id: model,
      vehicle_year: registered,
      mileage,
      condition: 'Đã sử dụng',
      motorbike_type: cc ? TYPES[shape] : 'Xe điện',
      engine_size: engineSize(cc),
      color,
    },
    price: askingPrice(newMillions * MILLION * 0.94 * 0.93 ** age * random.between(0.93, 1.07)),
    pictures: motorbikeViews(shape, color, random.int(0, VEHICLE_SETTINGS - 1)),
  };
};
