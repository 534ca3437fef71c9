import { emblem } from '../pictures/stages';
import type { Writer } from './draft';
import { ROLES } from './roles';
import { capitalize, MILLION } from './wording';

const HOURS = {
  'Toàn thời gian': '8 giờ đến 17 giờ, nghỉ Chủ nhật.',
  'Bán thời gian': '4 tiếng một ngày, đăng ký lịch theo tuần.',
  'Theo ca': 'ca 8 tiếng, sáng hoặc chiều, tuần nghỉ một ngày.',
};

const SKILLS = {
  none: {
    experience: 'Không cần kinh nghiệm',
    education: 'Không yêu cầu',
    words: 'từ 18 tuổi, chăm chỉ, không cần kinh nghiệm.',
  },
  trade: {
    experience: '1 - 2 năm',
    education: 'Trung học phổ thông',
    words: 'tốt nghiệp THPT, đã làm việc tương tự từ 1 năm.',
  },
  degree: {
    experience: '1 - 2 năm',
    education: 'Đại học',
    words: 'tốt nghiệp đại học đúng ngành, có từ 1 năm kinh nghiệm.',
  },
};

const BENEFITS = [
  'Đóng bảo hiểm đầy đủ.',
  'Có phụ cấp ăn trưa và gửi xe.',
  'Thưởng lễ, Tết và lương tháng 13.',
  'Xét tăng lương 6 tháng một lần.',
  'Trả lương đúng ngày 5 hằng tháng.',
];

export const writeJob: Writer = ({ random, market }) => {
  const { name, employer, type, terms, duties, draw } = random.pick(ROLES);
  const [contract, skill, millions] = terms;
  const { words, ...demands } = SKILLS[skill];
  const vacancies = random.int(1, skill === 'degree' ? 2 : 6);
  const low = Math.round(
    millions * (market.landPrice > 50 ? 1.05 : 0.88) * random.between(0.92, 1.1),
  );
  const min = low * MILLION;
  const max = random.chance(0.8) ? Math.ceil(low * random.between(1.2, 1.5)) * MILLION : null;
  const negotiable = skill !== 'none' && random.chance(0.3);
  return {
    title: random.pick([
      `Tuyển ${vacancies} ${name} tại ${market.district}`,
      `${employer} ở ${market.district} tuyển ${name}`,
      `${capitalize(name)} ${contract.toLowerCase()}, ${market.district}`,
    ]),
    body: [
      `${employer} ở ${market.district} cần tuyển ${vacancies} ${name}.`,
      duties,
      `- Thời gian: ${HOURS[contract]}`,
      `- Yêu cầu: ${words}`,
      ...random.some(BENEFITS, 2).map((benefit) => `- ${benefit}`),
      '\nPhỏng vấn trực tiếp, không thu bất kỳ khoản phí nào.',
    ],
    answers: { job_type: type, contract_type: contract, vacancies, ...demands },
    ...(negotiable ? { price: null } : { price: min, salary: { min, max } }),
    pictures: random.chance(0.85) ? [emblem(draw(), random.int(0, 2))] : [],
  };
};
