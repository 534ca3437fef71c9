import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Link } from '../Link/Link';
import { VisuallyHidden } from './VisuallyHidden';

const meta = {
  title: 'Primitives/VisuallyHidden',
  component: VisuallyHidden,
  args: { children: 'tin xe máy' },
  parameters: guide({
    summary: 'Text for screen readers alone. The example is read as "Xem tất cả tin xe máy".',
    use: [
      'To say what the layout tells the eye.',
      'With `role="status"`, to announce a change. Mount it empty, and fill it later.',
    ],
    avoid: ['Around anything that takes focus.', "For a field's label, which is always shown."],
  }),
} satisfies Meta<typeof VisuallyHidden>;
export default meta;

type Story = StoryObj<typeof meta>;

export const CompletingALink: Story = {
  render: (args) => (
    <Link href="/xe-may">
      Xem tất cả <VisuallyHidden {...args} />
    </Link>
  ),
  async play({ canvas }) {
    await expect(canvas.getByRole('link')).toHaveAccessibleName('Xem tất cả tin xe máy');
    await expect(canvas.getByText('tin xe máy').offsetWidth).toBe(1);
  },
};
