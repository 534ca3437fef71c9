import { invalidFields, REPORT_REASON, REPORT_REASONS } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { ReportDialog } from './ReportDialog';

const meta = {
  title: 'Screens/Listing/Report',
  component: ReportDialog,
  tags: ['route:/tin/:slug'],
  args: { reasons: ready(REPORT_REASONS), onSubmit: fn(), onClose: fn() },
} satisfies Meta<typeof ReportDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, userEvent }) {
    // The dialog takes focus a moment after it opens.
    await waitFor(() => expect(screen.getByRole('dialog')).toHaveFocus());
    (await screen.findByRole('radio', { name: 'Có dấu hiệu lừa đảo' })).focus();
    await userEvent.keyboard('{ArrowDown}{Tab}Đã bán{Tab}{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith({
      reason_id: REPORT_REASON.gone,
      note: 'Đã bán',
    });
  },
};

export const Loading: Story = { args: { reasons: LOADING } };

export const Failed: Story = { args: { reasons: failed() } };

export const NoReasonChosen: Story = {
  args: { failure: invalidFields({ reason_id: 'Bạn chưa chọn lý do.' }) },
};
