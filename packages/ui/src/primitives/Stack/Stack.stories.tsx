import type { Meta, StoryObj } from '@storybook/react-vite';
import { guide } from '../../stories/guide';
import { placeholders } from '../../stories/placeholders';
import { Stack } from './Stack';

const meta = {
  title: 'Primitives/Stack',
  component: Stack,
  args: { gap: 3, children: placeholders('Tiêu đề', 'Giá', 'Địa chỉ') },
  argTypes: { children: { control: false } },
  parameters: guide({
    summary:
      'Puts things one under another, with an even gap. Components have no outer margin, so vertical space comes from here.',
    use: [
      'A gap of 1 or 2 within one thought, 3 or 4 between related things, 6 or 8 between sections.',
    ],
    avoid: [
      'For a row: use `Inline` or `Columns`.',
      'Around the fields of a `Form`, which stacks them itself.',
    ],
  }),
} satisfies Meta<typeof Stack>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Stretched: Story = {};

export const AtTheStart: Story = { args: { align: 'start', gap: 1 } };

export const Centred: Story = { args: { align: 'center', gap: 6 } };
