import { style } from '@vanilla-extract/css';

export const section = style({ outline: 'none' });
