import { maskSeekerProfile } from '@chophien/domain';
import { SAMPLE_SEEKER_PROFILE } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atFormWidth } from '../../../stories/atFormWidth';
import { ProfileSummary } from './ProfileSummary';

const meta = {
  title: 'Screens/Seeker/Profile summary',
  component: ProfileSummary,
  args: { profile: SAMPLE_SEEKER_PROFILE },
  decorators: [atFormWidth],
} satisfies Meta<typeof ProfileSummary>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Masked: Story = {
  args: {
    profile: maskSeekerProfile({
      ...SAMPLE_SEEKER_PROFILE,
      description: 'Gọi em Ngọc: 0912 345 678.',
    }),
  },
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent('Ứng viên ẩn danh');
    await expect(canvasElement).not.toHaveTextContent(/Ngọc|678/);
  },
};

export const OnlyWhatIsRequired: Story = {
  args: {
    profile: {
      ...SAMPLE_SEEKER_PROFILE,
      contract_type: null,
      salary: null,
      description: '',
      work_history: '',
    },
  },
};
