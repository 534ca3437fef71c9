import { cleanLine } from '@chophien/domain';
import { Input } from 'react-aria-components';
import { input } from '../Field/control.css';
import { lengthLimit } from '../Field/lengthLimit';
import { TypedField, type TypedFieldProps } from '../Field/TypedField';

export interface TextFieldProps extends TypedFieldProps {
  /** Picks the phone's keyboard. */
  type?: 'text' | 'url' | 'email';
  /** An example of an answer; never the label. */
  placeholder?: string;
  /** What the browser may fill in, such as `name`. */
  autoComplete?: string;
  /** Shows a counter, and an error past this length. Nothing is cut off. */
  limit?: number;
}

export function TextField({ type, placeholder, autoComplete, limit, ...field }: TextFieldProps) {
  return (
    <TypedField {...field} {...lengthLimit(field.label, cleanLine(field.value), limit)}>
      <Input className={input} type={type} placeholder={placeholder} autoComplete={autoComplete} />
    </TypedField>
  );
}
