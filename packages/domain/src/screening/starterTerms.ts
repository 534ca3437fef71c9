import type { BannedTerm } from './findBannedWords';
import { type BannedGroup, bannedGroupSchema } from './flags';

/** Terms are parted by commas. Staff switch one off by its spelling, so a respelt term is a new one. */
const TERMS: Record<BannedGroup, string> = {
  drugs: `ma túy, cần sa, heroin, cocain, cocaine, ketamin, ketamine, thuốc lắc, thuốc phiện, cỏ mỹ,
    bóng cười, khí cười, nấm thức thần, tem lsd, cây anh túc, quả anh túc, marijuana`,
  weapons: `súng, bán súng, súng hơi, súng săn, súng ngắn, súng lục, súng pcp, súng bắn đạn, airsoft,
    đạn chì, đạn thật, lựu đạn, roi điện, dùi cui, còng số 8, bình xịt hơi cay, mã tấu, kiếm nhật,
    dao găm, dao bấm, gậy ba khúc, gậy 3 khúc, quân phục công an, trang phục công an, quân hàm`,
  explosives: `pháo, pháo nổ, pháo bi, pháo cối, pháo hoa, pháo tết, thuốc nổ, thuốc pháo, kíp nổ`,
  tobacco: `thuốc lá, thuốc lá điện tử, thuốc lá nung nóng, thuốc lào, xì gà, vape, pod chill,
    pod system, pod 1 lần, tinh dầu pod, saltnic, iqos, shisha`,
  liquor: `bán rượu, rượu ngoại, rượu mạnh, rượu ngâm, rượu whisky, rượu vodka, rượu chivas`,
  wildlife: `ngà voi, sừng tê giác, cao hổ, nanh hổ, móng hổ, da hổ thật, mật gấu, tay gấu, tê tê,
    đồi mồi, rùa biển, cu li, khỉ con, rái cá, rắn hổ mang, thịt thú rừng, động vật hoang dã`,
  people: `mại dâm, gái gọi, gái bao, trai bao, sugar baby, bán thận, mua thận, bán nội tạng,
    mua nội tạng, bán thai nhi, đẻ thuê, nhân bản người`,
  counterfeit: `hàng giả, hàng nhái, hàng fake, fake 1, super fake, replica, rep 1:1, like auth,
    hàng lậu, nhập lậu, hàng hết hạn, hàng hết date, tiền giả, giấy tờ giả, làm bằng giả,
    bán tiền giả, đổi tiền giả, làm giấy tờ giả, bằng lái giả, cccd giả, biển số giả`,
  medicine: `thuốc kê đơn, thuốc kháng sinh, thuốc ngủ, thuốc mê, thuốc phá thai, thuốc kích dục,
    thuốc cường dương, viagra`,
  chemicals: `xyanua, cyanide, thủy ngân lỏng, bán thủy ngân, chất phóng xạ, amiăng`,
  relics: `bảo vật quốc gia, cổ vật khai quật, xuất khẩu cổ vật`,
  services: `đòi nợ thuê, dịch vụ đòi nợ, thu nợ thuê, bốc bát họ, cá độ bóng đá, ghi lô đề,
    bán tài khoản ngân hàng, mua tài khoản ngân hàng`,
  other: '',
};

const HARMLESS_GUNS = `súng bắn keo, súng keo, súng bắn đinh, súng bắn vít, súng bắn ốc,
  súng bắn silicon, súng bắn nhiệt, súng bắn giá, súng bắn bong bóng, súng bong bóng, súng nước,
  súng bắn nước, súng phun, súng xịt, súng rửa xe, súng massage, súng mát xa, súng đồ chơi, súng nerf,
  súng siết, súng xiết, súng vặn, súng khò, súng hàn, súng đo, súng bơm, súng sơn, súng hơi bắn đinh,
  súng hơi xiết, súng hơi siết, hoa súng, bông súng, cây súng thái, xám súng, nòng súng, game bắn súng,
  bổ sung, sung túc, sung sướng, sung mãn, sung sức, cây sung, quả sung, trái sung, gốc sung, sung mỹ,
  sam sung, sung bonsai, sung cảnh`;

const HARMLESS_BANGS = `cà pháo, pháo đài, pháo binh, pháo giấy, pháo kim tuyến, xác pháo, xe pháo,
  trung đoàn pháo, áo phao, phao bơi, bể phao, phao câu, phao điện, phao cơ, phao cứu sinh, cầu phao,
  ngắm pháo hoa, view pháo hoa, xem pháo hoa, bắn pháo hoa, lễ hội pháo hoa, đèn pháo hoa,
  led pháo hoa`;

/** What honest sellers write about a thing that they do not sell. */
const denials = (term: string) =>
  ['không', 'không phải', 'không bán', 'nói không với', 'chống', 'cấm', 'phát hiện']
    .map((denial) => `${denial} ${term}`)
    .join(',');

const EXCEPTIONS: Record<string, string> = {
  súng: HARMLESS_GUNS,
  'bán súng': HARMLESS_GUNS,
  'súng hơi': 'súng hơi bắn đinh, súng hơi xiết, súng hơi siết, súng hơi vặn, bổ sung',
  'súng săn': 'bổ sung',
  'súng ngắn': 'bổ sung, súng ngắn rửa xe',
  'súng lục': 'bổ sung, súng lục đồ chơi',
  pháo: HARMLESS_BANGS,
  'pháo hoa': HARMLESS_BANGS,
  'pháo bi': 'áo phao, cà pháo',
  'ma túy': 'tuy nhiên, tùy chọn, tùy theo, tùy ý, không ma túy, không sử dụng ma túy',
  'cỏ mỹ': 'có mỹ phẩm, cỏ mỹ thuật',
  'khí cười': 'khi cưới',
  'kiếm nhật': 'tiết kiệm, tìm kiếm, kiếm nhật gỗ',
  'mã tấu': 'mã tàu',
  'tay gấu': 'găng tay, bao tay, dài tay, ngắn tay, xách tay',
  'dao găm': 'đảo gầm, dạo gầm',
  'quân hàm': 'cơ quan, tham quan, liên quan, tổng quan, cảnh quan',
  'thuốc lá': `${denials('thuốc lá')}, hút thuốc lá, mùi thuốc lá, khói thuốc lá, cai thuốc lá`,
  'thuốc lào': 'hút thuốc lào',
  'bán rượu': 'bàn rượu',
  'đồi mồi': 'đời mới, đổi mới, gọng đồi mồi, màu đồi mồi, vân đồi mồi, trị đồi mồi, mờ đồi mồi',
  'ngà voi': 'màu ngà voi, trắng ngà voi',
  'cao hổ': 'cao hỗ trợ, hồ bơi, hồ sơ, hồ chí minh',
  'móng hổ': 'hỗ trợ',
  'mật gấu': 'cây mật gấu, lá mật gấu, mặt gấu',
  'tê tê': 'vảy tê tê giả',
  'khỉ con': 'khi còn, khỉ con bằng bông',
  'bán thận': 'bản thân, bạn thân, bán thân, bán than',
  'mua thận': 'mua than, mua thân',
  'gái bao': 'gái bao đẹp, con gái, bé gái',
  'trai bao': 'con trai, bé trai, bên trái, trang trại, cây ăn trái',
  'đẻ thuê': 'để thuê',
  'hàng giả': `${denials('hàng giả')}, hàng gia`,
  'hàng nhái': denials('hàng nhái'),
  'hàng fake': denials('hàng fake'),
  'hàng lậu': `${denials('hàng lậu')}, hàng lâu, nhà hàng`,
  'nhập lậu': `${denials('nhập lậu')}, nhập lâu`,
  'tiền giả': 'tiền gia, soi tiền giả, phát hiện tiền giả, kiểm tra tiền giả',
  'giấy tờ giả': 'giấy tờ gia',
  'bằng lái giả': 'bằng lái gia',
  'biển số giả': 'biển số gia',
  'thuốc mê': 'thuốc men',
};

const listOf = (phrases = '') =>
  phrases
    .split(',')
    .map((phrase) => phrase.trim())
    .filter(Boolean);

/** What may not be listed, before staff add to it or switch any of it off. */
export function starterBannedTerms(): BannedTerm[] {
  return bannedGroupSchema.options.flatMap((group) =>
    listOf(TERMS[group]).map((term) => ({ term, group, except: listOf(EXCEPTIONS[term]) })),
  );
}
