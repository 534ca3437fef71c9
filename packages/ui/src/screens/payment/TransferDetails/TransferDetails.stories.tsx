import { SAMPLE_TRANSFER_ORDER } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectNoSidewaysScroll } from '../../../stories/fixtures';
import { AT_320 } from '../../../stories/viewports';
import { TransferDetails } from './TransferDetails';

const meta = {
  title: 'Screens/Payment/TransferDetails',
  component: TransferDetails,
  args: {
    order: {
      ...SAMPLE_TRANSFER_ORDER,
      bank: {
        ...SAMPLE_TRANSFER_ORDER.bank,
        account_name: 'CONG TY CO PHAN CONG NGHE VA THUONG MAI CHO PHIEN',
      },
      simulator_url: '/dev/pay/bank',
    },
  },
} satisfies Meta<typeof TransferDetails>;
export default meta;

export const SimulatedAt320: StoryObj<typeof meta> = {
  globals: AT_320,
  play: expectNoSidewaysScroll,
};
