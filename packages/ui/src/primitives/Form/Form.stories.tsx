import { type Failure, invalidFields } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fireEvent, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { OFFLINE } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { Button } from '../Button/Button';
import { PhoneField } from '../PhoneField/PhoneField';
import { TextField } from '../TextField/TextField';
import type { FormProps } from './Form';
import { Form } from './Form';

/** Answers every attempt with the story's failure. */
function ContactForm({ failure: answer, onSubmit }: FormProps) {
  const [name, setName] = useState('');
  const [phone, setPhone] = useState('');
  const [failure, setFailure] = useState<Failure | null>(null);

  function submit() {
    onSubmit();
    setFailure(answer ? { ...answer } : null);
  }

  return (
    <Form failure={failure} onSubmit={submit}>
      <TextField label="Tên" name="name" value={name} onChange={setName} />
      <PhoneField label="Số điện thoại" name="phone" value={phone} onChange={setPhone} />
      <Button type="submit">Gửi</Button>
    </Form>
  );
}

const meta = {
  title: 'Forms/Form',
  component: Form,
  args: { onSubmit: fn(), children: null },
  render: (args) => <ContactForm {...args} />,
  decorators: [atFormWidth],
  parameters: guide({
    summary:
      'Hands a failure to its fields by `name`, shows what belongs to none of them, and moves focus to the first invalid one. A message goes away when its field is edited.',
    use: ['Around every set of fields that is sent.'],
    avoid: ['For the search box, whose query belongs in the address.'],
    keyboard: { Enter: 'Sends it, unless an input method is composing.' },
  }),
} satisfies Meta<typeof Form>;
export default meta;

type Story = StoryObj<typeof meta>;

export const FieldErrors: Story = {
  args: {
    failure: invalidFields({ phone: 'Bạn chưa nhập số điện thoại.', name: 'Bạn chưa nhập tên.' }),
  },
  async play({ canvas, userEvent }) {
    const name = canvas.getByLabelText('Tên');
    await userEvent.click(canvas.getByRole('button'));
    await expect(name).toHaveFocus();
    await expect(canvas.queryByRole('alert')).toBeNull();

    await userEvent.keyboard('Lan');
    await expect(name).toHaveValue('Lan');
    await expect(name).toBeValid();
    await expect(canvas.getByLabelText('Số điện thoại')).toBeInvalid();

    await userEvent.click(canvas.getByRole('button'));
    await expect(name).toHaveFocus();
  },
};

export const FailureOfNoField: Story = {
  args: { failure: OFFLINE },
  async play({ canvas, userEvent }) {
    await userEvent.keyboard('{Tab}Lan{Enter}');
    await expect(await canvas.findByRole('alert')).toHaveTextContent('Mất kết nối mạng');
    await expect(canvas.getByLabelText('Tên')).toHaveValue('Lan');
  },
};

export const FailureOfAFieldElsewhere: Story = {
  args: { failure: invalidFields({ email: 'E-mail không đúng.' }) },
  async play({ canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(await canvas.findByRole('alert')).toHaveTextContent('E-mail không đúng.');
  },
};

export const EnterWhileComposing: Story = {
  async play({ canvas }) {
    const goesOn = (init: object) =>
      fireEvent.keyDown(canvas.getByLabelText('Tên'), { key: 'Enter', ...init });
    await expect(await goesOn({ isComposing: true })).toBe(false);
    await expect(await goesOn({ keyCode: 229 })).toBe(false);
    await expect(await goesOn({})).toBe(true);
  },
};
