import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn } from 'storybook/test';
import { guide } from '../../stories/guide';
import { CopyButton } from './CopyButton';

const meta = {
  title: 'Primitives/CopyButton',
  component: CopyButton,
  args: { value: 'CHAOBAN', label: 'Sao chép mã CHAOBAN' },
  parameters: guide({
    summary: 'Copies a short text, and says whether that worked.',
    use: ['Beside a code, an account number or an amount that is typed elsewhere.'],
    avoid: ['For a text that is not shown beside it.'],
  }),
} satisfies Meta<typeof CopyButton>;
export default meta;

export const CopiedThenRefused: StoryObj<typeof meta> = {
  async play({ canvas, userEvent }) {
    const write = spyOn(navigator.clipboard, 'writeText').mockResolvedValueOnce();
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(await canvas.findByText('Đã sao chép')).toBeInTheDocument();
    await expect(write).toHaveBeenCalledWith('CHAOBAN');

    write.mockRejectedValueOnce(new Error('Not allowed'));
    await userEvent.keyboard('{Enter}');
    await expect(await canvas.findByRole('alert')).toHaveTextContent('Không sao chép được');
    write.mockRestore();
  },
};
