import {
  type AgentStatistic,
  type CommissionStatistic,
  commissionOn,
  type DateType,
  type InvoiceStatistic,
  type MemberStatistic,
  statisticPeriods,
  type TransactionStatistic,
} from '../agentFinance';
import { sumOf } from '../service/pricing';
import { SAMPLE_NOW } from './listings';
import { createRandom } from './random';

export const SAMPLE_TRANSFER_RECIPIENTS = [
  { id: 61, name: 'Trần Minh Khoa' },
  { id: 62, name: 'Chi nhánh Thủ Đức' },
  { id: 63, name: 'Tôn Nữ Hoàng Phương Thảo, phòng kinh doanh căn hộ Quận 7' },
];

interface Activity {
  date: string;
  user_id: number | null;
  joined: number;
  listings: number;
  invoices: number;
  paid: number;
  refunded: number;
  transferred: number;
  deposited: number;
}

type Total = (figure: Exclude<keyof Activity, 'date' | 'user_id'>) => number;

function sampleStatistic<Figures>(
  date_type: DateType,
  figuresOf: (total: Total) => Figures,
): AgentStatistic<Figures> {
  const random = createRandom(8);
  const dates = statisticPeriods(date_type, SAMPLE_NOW);
  const people = [
    ...SAMPLE_TRANSFER_RECIPIENTS.map(({ id, name }) => ({ user_id: id, name })),
    { user_id: null, name: 'Thành viên đã rời' },
  ];
  const activities = dates.flatMap((date, index) =>
    people.map(({ user_id }): Activity => {
      const invoices = random.int(0, 2);
      const paid = invoices * random.int(2, 14) * 20_000;
      return {
        ...{ date, user_id, invoices, paid },
        joined: user_id === 63 && index === 0 ? 1 : 0,
        listings: user_id === null ? 0 : random.int(0, 3),
        refunded: random.chance(0.05) ? paid : 0,
        transferred: random.chance(0.15) ? 1_000_000 : 0,
        deposited: user_id !== null && random.chance(0.08) ? 500_000 : 0,
      };
    }),
  );
  const where = (holds: (activity: Activity) => boolean) =>
    figuresOf((figure) => sumOf(activities.filter(holds), (each) => each[figure]));

  return {
    date_type,
    totals: where(() => true),
    points: dates.map((date) => ({ ...where((each) => each.date === date), date })),
    members: people.map((one) => ({ ...where((each) => each.user_id === one.user_id), ...one })),
  };
}

export function sampleMemberStatistic(dateType: DateType = 'day'): MemberStatistic {
  return sampleStatistic(dateType, (total) => ({
    joined: total('joined'),
    listings: total('listings'),
    invoices: total('invoices'),
  }));
}

export function sampleInvoiceStatistic(dateType: DateType = 'day'): InvoiceStatistic {
  return sampleStatistic(dateType, (total) => ({
    invoices: total('invoices'),
    paid: total('paid'),
    refunded: total('refunded'),
  }));
}

export function sampleTransactionStatistic(dateType: DateType = 'day'): TransactionStatistic {
  return sampleStatistic(dateType, (total) => ({
    transferred: total('transferred'),
    deposited: total('deposited'),
    spent: total('paid') - total('refunded'),
  }));
}

export function sampleCommissionStatistic(dateType: DateType = 'day'): CommissionStatistic {
  const statistic = sampleStatistic(dateType, (total) => ({
    earned: commissionOn(total('paid')),
    taken_back: commissionOn(total('refunded')),
  }));
  return { ...statistic, debt: 0 };
}
