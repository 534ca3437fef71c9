import { parsePricing } from '../price/parsePricing';
import type { PastedAd } from './pastedAd';
import { agreed, anyWord, has, pattern } from './patterns';

const END = String.raw`\$?\d+(?:[.,]\d+)*(?: ?(?:triệu|trieu|tr\d?|m|k|usd|\$|vnđ|đ)(?!\p{L}))?`;
const BOUND = anyWord('từ, trên, tới, đến, lên đến, lên tới, up to, upto');
const LABEL = anyWord('lương, lương cứng, lương cơ bản, lcb, thu nhập, salary');
const SALARY = pattern`${LABEL}[ :]*((?:${BOUND} ?)?${END}(?: ?(?:-|~|đến|tới) ?${END})?)(?=(.{0,12}))`;
const NOT_MONTHLY = pattern`^ ?(?:/ ?|một |mỗi )${anyWord('giờ, h, ngày, ca, buổi, tuần, năm')}`;

/** Below this it is pay by the hour or the day. */
const LOWEST_MONTHLY = { VND: 1_000_000, USD: 100 };

export function readSalary(text: string): PastedAd['salary'] {
  const salaries = [...text.matchAll(SALARY)].flatMap(([, written = '', rest = '']) => {
    const inWords = written.replace(/(?<=\d ?)m\b/g, 'tr');
    const parsed = parsePricing(inWords, { pricing: 'salary', price_units: ['month'] });
    if (!parsed.ok || has(rest, NOT_MONTHLY)) return [];

    const { salary, currency, price } = parsed.value;
    if (!salary || (price ?? 0) < LOWEST_MONTHLY[currency]) return [];
    // "10 triệu+" has no upper end.
    const isOpen = rest.startsWith('+') && salary.min === salary.max;
    return { ...salary, ...(isOpen && { max: null }), currency };
  });
  return agreed(salaries);
}

const signs = (rows: Record<string, string>) =>
  Object.entries(rows).map(([name, words]) => ({ name, sign: pattern`${anyWord(words)}` }));

/** By the names in the form's choices. */
const FIELDS = signs({
  'Bán hàng': 'nhân viên bán hàng, nv bán hàng, thu ngân',
  'Kinh doanh, tư vấn': 'kinh doanh, nvkd, sale, sales, telesale, telesales',
  'Nhà hàng, khách sạn': 'phục vụ, phụ bếp, đầu bếp, pha chế, buồng phòng',
  'Tài xế, giao hàng': 'tài xế, lái xe, giao hàng, shipper',
  'Công nhân, lao động phổ thông': 'công nhân, lao động phổ thông',
  'Bảo vệ': 'bảo vệ',
  'Tạp vụ, giúp việc': 'tạp vụ, giúp việc',
  'Kế toán, tài chính': 'kế toán, kiểm toán',
  'Hành chính, nhân sự': 'nhân viên hành chính, hành chính nhân sự, hcns',
  'Chăm sóc khách hàng': 'chăm sóc khách hàng, cskh',
  'Marketing, thiết kế': 'marketing, thiết kế đồ họa',
  'Công nghệ thông tin': 'lập trình viên, developer, tester',
  'Kho vận': 'thủ kho, nhân viên kho',
  'Giáo dục': 'giáo viên, giảng viên, trợ giảng',
  'Y tế, dược': 'bác sĩ, dược sĩ, điều dưỡng',
});

const CONTRACTS = signs({
  'Toàn thời gian': 'toàn thời gian, full time, fulltime, full-time',
  'Bán thời gian': 'bán thời gian, part time, parttime, part-time',
  'Thời vụ': 'thời vụ',
  'Thực tập': 'thực tập sinh, intern',
});

const named = (text: string, choices: typeof FIELDS) =>
  agreed(choices.filter(({ sign }) => has(text, sign)).map(({ name }) => name));

const RECRUITS = pattern`${anyWord('tuyển, vị trí')}.*`;

export function jobAnswers(headline: string, text: string) {
  // Many ads open with no more than "Tuyển dụng".
  const recruiting = text.match(RECRUITS)?.join('\n') ?? '';
  return {
    job_type: named(headline, FIELDS) ?? named(recruiting, FIELDS),
    contract_type: named(text, CONTRACTS),
  };
}
