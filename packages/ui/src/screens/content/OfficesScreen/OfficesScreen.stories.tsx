import { SAMPLE_OFFICES } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { OfficesScreen } from './OfficesScreen';

const meta = {
  title: 'Screens/Content/Offices',
  component: OfficesScreen,
  tags: ['route:/branch'],
  args: { offices: ready(SAMPLE_OFFICES) },
  decorators: [inShell()],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof OfficesScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas }) {
    const phone = canvas.getByRole('link', { name: '028 0000 0000' });
    await expect(phone).toHaveAttribute('href', 'tel:02800000000');
  },
};

export const Loading: Story = { args: { offices: LOADING } };

export const Empty: Story = { args: { offices: ready([]) } };

export const Failed: Story = { args: { offices: failed() } };
