import { formatNumber } from '../../text/number';
import type { CarBody } from '../pictures/cars';
import type { ColorName } from '../pictures/colors';
import { carViews, VEHICLE_SETTINGS } from '../pictures/vehicles';
import type { Writer } from './draft';
import { askingPrice, MILLION, phrase } from './wording';

type Model = [
  brand: string,
  model: string,
  trim: string,
  body: CarBody,
  seats: number,
  fuel: string,
  from: number,
  to: number,
  newMillions: number,
];

const SUV = 'SUV, crossover';

const MODELS: Model[] = [
  ['Toyota', 'Vios', '1.5G', 'Sedan', 5, 'Xăng', 2015, 2024, 570],
  ['Toyota', 'Vios', '1.5E MT', 'Sedan', 5, 'Xăng', 2015, 2023, 470],
  ['Toyota', 'Innova', '2.0E MT', 'MPV', 8, 'Xăng', 2014, 2022, 750],
  ['Toyota', 'Camry', '2.5Q', 'Sedan', 5, 'Xăng', 2015, 2023, 1250],
  ['Toyota', 'Fortuner', '2.4 AT', SUV, 7, 'Dầu', 2019, 2024, 1120],
  ['Toyota', 'Corolla Cross', '1.8V', SUV, 5, 'Xăng', 2020, 2024, 880],
  ['Ford', 'Ranger', 'Wildtrak', 'Bán tải', 5, 'Dầu', 2016, 2024, 930],
  ['Ford', 'Everest', 'Titanium', SUV, 7, 'Dầu', 2019, 2024, 1280],
  ['Ford', 'Transit', 'Luxury MT', 'Van, minibus', 16, 'Dầu', 2015, 2020, 720],
  ['Kia', 'Morning', 'Si MT', 'Hatchback', 5, 'Xăng', 2015, 2018, 300],
  ['Kia', 'Seltos', 'Premium', SUV, 5, 'Xăng', 2020, 2024, 720],
  ['Kia', 'Carnival', 'Signature', 'MPV', 7, 'Dầu', 2021, 2024, 1450],
  ['Hyundai', 'Grand i10', '1.2 AT', 'Hatchback', 5, 'Xăng', 2016, 2024, 420],
  ['Hyundai', 'Accent', '1.4 AT', 'Sedan', 5, 'Xăng', 2018, 2023, 520],
  ['Hyundai', 'Santa Fe', '2.2 Cao cấp', SUV, 7, 'Dầu', 2019, 2023, 1240],
  ['Mitsubishi', 'Xpander', '1.5 AT', 'MPV', 7, 'Xăng', 2019, 2024, 650],
  ['Mitsubishi', 'Triton', '4x2 AT', 'Bán tải', 5, 'Dầu', 2018, 2023, 660],
  ['VinFast', 'Fadil', '1.4', 'Hatchback', 5, 'Xăng', 2019, 2022, 390],
  ['VinFast', 'VF 5', 'Plus', 'Hatchback', 5, 'Điện', 2023, 2025, 500],
  ['VinFast', 'VF 8', 'Eco', SUV, 5, 'Điện', 2022, 2024, 900],
  ['Mazda', 'Mazda3', '1.5 Luxury', 'Sedan', 5, 'Xăng', 2019, 2024, 690],
  ['Mazda', 'CX-5', '2.0 Premium', SUV, 5, 'Xăng', 2019, 2024, 900],
  ['Honda', 'City', 'RS', 'Sedan', 5, 'Xăng', 2021, 2024, 600],
  ['Honda', 'CR-V', 'L', SUV, 7, 'Xăng', 2018, 2024, 1100],
  ['Suzuki', 'XL7', '1.5 AT', 'MPV', 7, 'Xăng', 2020, 2023, 600],
  ['Mercedes-Benz', 'C-Class', 'C200', 'Sedan', 5, 'Xăng', 2016, 2023, 1350],
];

const COLORS: ColorName[] = ['Trắng', 'Trắng', 'Đen', 'Bạc', 'Đỏ', 'Xanh dương'];
const MINIBUS_COLORS: ColorName[] = ['Trắng', 'Bạc'];
const SELLING_POINTS = [
  'một đời chủ',
  'xe giữ kỹ',
  'bảo dưỡng hãng đầy đủ',
  'sơn zin',
  'nội thất còn mới',
  'chính chủ đứng tên',
];
const DETAILS = [
  'Đã lắp camera hành trình, phim cách nhiệt và thảm sàn.',
  'Bốn lốp còn dày, ắc quy mới thay.',
  'Không đâm đụng, không ngập nước.',
  'Đăng kiểm còn dài, không phạt nguội.',
  'Còn đủ hai chìa khóa và sổ bảo dưỡng.',
  'Gầm chắc, chạy êm, mua về chỉ việc đi.',
];
const OFFERS = [
  'Mời anh chị tới xem và lái thử, bao kiểm tra tại hãng.',
  'Hỗ trợ sang tên và trả góp qua ngân hàng.',
  'Giá còn thương lượng khi xem xe.',
  'Cần đổi xe nên bán, ưu tiên người mua về dùng.',
];

export const writeCar: Writer = ({ random, market, year }) => {
  const [brand, model, trim, body, seats, fuel, from, to, newMillions] = random.pick(MODELS);
  const made = Math.min(year, random.int(from, to));
  const age = year - made;
  const isMinibus = body === 'Van, minibus';
  const color = random.pick(isMinibus ? MINIBUS_COLORS : COLORS);
  const mileage = Math.max(1, age) * random.int(8, 16) * (isMinibus ? 2000 : 1000);
  const manual = trim.endsWith('MT');
  const name = `${model.startsWith(brand) ? '' : `${brand} `}${model} ${trim} ${made}`;
  const paint = `màu ${color.toLowerCase()}`;
  const point = random.pick(SELLING_POINTS);
  const drive =
    fuel === 'Điện'
      ? 'chạy điện'
      : `máy ${fuel.toLowerCase()}, ${manual ? 'số sàn' : 'số tự động'}`;
  return {
    title: random.pick([
      phrase(`${name} ${paint}`, point),
      phrase(name, `đi ${formatNumber(mileage)} km`, point),
      phrase(`Bán ${name}`, drive),
    ]),
    body: [
      `Cần bán ${name} ${paint}, ${point}.`,
      `Xe ${seats} chỗ, ${drive}, đã đi ${formatNumber(mileage)} km.`,
      ...random.some(DETAILS, 3).map((detail) => `- ${detail}`),
      `\nXem xe tại ${market.district}. ${random.pick(OFFERS)}`,
    ],
    answers: {
      brand_id: brand,
      model_id: model,
      vehicle_year: made,
      mileage,
      condition: 'Đã sử dụng',
      gearbox: manual ? 'Số sàn' : 'Tự động',
      fuel,
      body_type: body,
      seats,
      color,
    },
    price: askingPrice(newMillions * MILLION * 0.93 * 0.942 ** age * random.between(0.95, 1.05)),
    pictures: carViews(body, color, random.int(0, VEHICLE_SETTINGS - 1)),
  };
};
