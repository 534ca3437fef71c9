import { style } from '@vanilla-extract/css';
import { input } from '../Field/control.css';

export const textArea = style([
  input,
  { fieldSizing: 'content', minHeight: '7lh', maxHeight: '60vh', resize: 'vertical' },
]);
