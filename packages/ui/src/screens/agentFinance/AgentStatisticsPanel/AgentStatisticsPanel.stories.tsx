import { type DateType, PATH } from '@chophien/domain';
import {
  sampleCommissionStatistic,
  sampleInvoiceStatistic,
  sampleMemberStatistic,
  sampleTransactionStatistic,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Container } from '../../../primitives/Container/Container';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AgentStatisticsPanel, type AgentStatisticsPanelProps } from './AgentStatisticsPanel';

const statisticsBy = (dateType: DateType) => ({
  commission: ready(sampleCommissionStatistic(dateType)),
  invoice: ready(sampleInvoiceStatistic(dateType)),
  transaction: ready(sampleTransactionStatistic(dateType)),
  member: ready(sampleMemberStatistic(dateType)),
});

const withCommission = (commission: AgentStatisticsPanelProps['statistics']['commission']) => ({
  statistics: { ...statisticsBy('day'), commission },
});

const meta = {
  title: 'Screens/Agent/Statistics',
  component: AgentStatisticsPanel,
  args: { topic: 'commission', dateType: 'day', statistics: statisticsBy('day'), onChange: fn() },
  decorators: [
    (Story) => (
      <Container padded>
        <Story />
      </Container>
    ),
    inShell({ dashboard: PATH.agent, tabBar: 'account' }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AgentStatisticsPanel>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: '12 tuần' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith('commission', 'week');

    await userEvent.click(canvas.getByRole('tab', { name: 'Hóa đơn' }));
    await expect(args.onChange).toHaveBeenCalledWith('invoice', 'day');
  },
};

export const Loading: Story = { args: withCommission(LOADING) };

const NOTHING = { totals: { earned: 0, taken_back: 0 }, points: [], members: [], debt: 0 };

export const Empty: Story = { args: withCommission(ready({ ...NOTHING, date_type: 'day' })) };

export const Failed: Story = { args: withCommission(failed()) };

export const InDebt: Story = {
  args: withCommission(ready({ ...sampleCommissionStatistic(), debt: 12_500 })),
};

export const InvoicesByMonth: Story = {
  args: { topic: 'invoice', dateType: 'month', statistics: statisticsBy('month') },
};

export const TransactionsByWeek: Story = {
  args: { topic: 'transaction', dateType: 'week', statistics: statisticsBy('week') },
};

export const Members: Story = { args: { topic: 'member' } };
