import { cleanParagraphs } from '@chophien/domain';
import { TextArea as AriaTextArea } from 'react-aria-components';
import { lengthLimit } from '../Field/lengthLimit';
import { TypedField, type TypedFieldProps } from '../Field/TypedField';
import { textArea } from './TextArea.css';

export interface TextAreaProps extends TypedFieldProps {
  /** An example of an answer; never the label. */
  placeholder?: string;
  /** Shows a counter, and an error past this length. Nothing is cut off. */
  limit?: number;
}

export function TextArea({ placeholder, limit, ...field }: TextAreaProps) {
  return (
    <TypedField {...field} {...lengthLimit(field.label, cleanParagraphs(field.value), limit)}>
      <AriaTextArea className={textArea} placeholder={placeholder} />
    </TypedField>
  );
}
