import { type ColorName, PAINT } from '../../pictures/colors';
import { type Stage, thingViews } from '../../pictures/stages';
import type { Answers, Writer } from '../draft';
import { askingPrice, phrase } from '../wording';

/** One kind of thing, which all its models look like. */
export interface Product {
  /** Each with its usual second-hand price in thousands of đồng. */
  models: [name: string, thousands: number, answers?: Answers][];
  answers?: Answers;
  /** Sentences that are true of every model. */
  notes: string[];
  draw: (paint: string) => string;
  /** Only where the category's form asks for a colour. */
  colors?: ColorName[];
  stage?: Stage;
  /** Things that nobody buys used, and living things, which have no condition at all. */
  sold?: 'sealed' | 'alive';
}

/** Each look costs the demo a picture, so only a category with few products gets many. */
const LOOKS = { perProduct: 3, perCategory: 8 };

const OFFERS = {
  used: {
    condition: 'Đã sử dụng',
    factor: 1,
    tags: ['còn tốt', 'giá thanh lý', 'cần bán nhanh', 'giá tốt', 'giữ kỹ'],
    reasons: [
      'Dọn nhà nên mình thanh lý.',
      'Mình vừa mua cái mới nên để lại.',
      'Không còn nhu cầu nên bán lại.',
    ],
  },
  likeNew: {
    condition: 'Như mới',
    factor: 1.15,
    tags: ['như mới', 'còn rất mới', 'ít dùng', 'mới 98%'],
    reasons: [
      'Mua về ít dùng tới nên còn rất mới.',
      'Được tặng nhưng mình ít dùng.',
      'Giữ kỹ, nhìn gần như mới.',
    ],
  },
  sealed: {
    condition: 'Mới',
    factor: 1,
    tags: ['nguyên hộp', 'chưa dùng', 'có hóa đơn'],
    reasons: ['Mua dư nên để lại, chưa mở hộp.', 'Được tặng nhưng không dùng tới.'],
  },
  alive: {
    condition: undefined,
    factor: 1,
    tags: ['khỏe mạnh', 'giá mềm', 'tìm chủ mới'],
    reasons: [
      'Nhà sắp chuyển đi nên cần tìm chủ mới.',
      'Dạo này bận quá, mình không chăm tiếp được.',
    ],
  },
};

export function goodsWriter(products: Product[]): Writer {
  const looks = Math.max(LOOKS.perProduct, Math.ceil(LOOKS.perCategory / products.length));

  return ({ random, market }) => {
    const product = random.weighted(products.map((each) => [each, each.models.length] as const));
    const [model, thousands, answers] = random.pick(product.models);
    const offer = OFFERS[product.sold ?? (random.chance(0.35) ? 'likeNew' : 'used')];
    const color = product.colors && random.pick(product.colors);
    const name = color ? `${model} màu ${color.toLowerCase()}` : model;
    const stage = product.stage ?? 'table';
    const handover =
      stage === 'table'
        ? [
            `Mình ở ${market.district}, mời qua xem trực tiếp, ưng thì lấy.`,
            `Mình ở ${market.district}, bạn ở xa thì mình gửi, được kiểm tra trước khi trả tiền.`,
          ]
        : [
            `Mời bạn tới nhà ở ${market.district} xem tận mắt, giá chưa gồm vận chuyển.`,
            `Mình ở ${market.district}, ở gần thì mình chở tới giúp.`,
          ];

    return {
      title: phrase(name, random.chance(0.85) && random.pick(offer.tags)),
      body: [
        `${name}. ${random.pick(offer.reasons)}`,
        ...random.some(product.notes, 2),
        random.pick(handover),
      ],
      answers: { condition: offer.condition, color, ...product.answers, ...answers },
      price: askingPrice(thousands * 1000 * offer.factor * random.between(0.9, 1.1)),
      pictures: thingViews(product.draw(PAINT[color ?? 'Trắng']), stage, random.int(0, looks - 1)),
    };
  };
}
