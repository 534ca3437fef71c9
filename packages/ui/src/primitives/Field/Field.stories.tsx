import type { Meta, StoryObj } from '@storybook/react-vite';
import { Input, TextField } from 'react-aria-components';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { box, input } from './control.css';
import { Field, FieldGroup } from './Field';

const meta = {
  title: 'Forms/Field',
  component: Field,
  args: {
    label: 'Biển số',
    children: (
      <div className={box}>
        <Input className={input} />
      </div>
    ),
  },
  decorators: [
    (Story) => (
      <TextField>
        <Story />
      </TextField>
    ),
    atFormWidth,
  ],
  parameters: guide({
    summary:
      'The frame that every field shares: label, optional mark, hint, counter and error. `FieldGroup` frames several controls.',
    use: ['To build a new kind of field, inside a React Aria field that links the parts.'],
    avoid: ['On a screen: use a finished field.'],
  }),
} satisfies Meta<typeof Field>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithHint: Story = { args: { optional: true, hint: 'Người mua chỉ thấy hai số đầu.' } };

export const WithError: Story = {
  args: { error: 'Bạn chưa nhập biển số.', counter: { length: 0, limit: 12 } },
};

export const Group: Story = {
  render: () => (
    <FieldGroup label="Kích thước đất" hint="Tính bằng mét.">
      {['Chiều ngang', 'Chiều dài'].map((name) => (
        <div key={name} className={box}>
          <input className={input} aria-label={name} placeholder={name} />
        </div>
      ))}
    </FieldGroup>
  ),
};
