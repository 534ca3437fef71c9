import {
  assignVars,
  createGlobalTheme,
  type GlobalStyleRule,
  globalLayer,
  globalStyle,
} from '@vanilla-extract/css';
import { PALETTES, type ThemeName } from './palette';
import { SCALE } from './scale';
import { vars } from './vars.css';

const { color, ...scaleVars } = vars;

function theme(name: ThemeName) {
  return { vars: assignVars(color, PALETTES[name]), colorScheme: name };
}

createGlobalTheme(':root', scaleVars, SCALE);
globalStyle(':root, [data-theme="light"]', theme('light'));
globalStyle('[data-theme="dark"]', theme('dark'));
globalStyle(':root:not([data-theme])', {
  '@media': { '(prefers-color-scheme: dark)': theme('dark') },
});

// In a layer, the reset loses to every component whatever order their files load in.
const resetLayer = globalLayer('cp-reset');

function reset(selector: string, rule: GlobalStyleRule) {
  globalStyle(selector, { '@layer': { [resetLayer]: rule } });
}

reset('*, *::before, *::after', {
  boxSizing: 'border-box',
  margin: 0,
  '@media': {
    '(prefers-reduced-motion: reduce)': {
      animation: 'none !important',
      transition: 'none !important',
      scrollBehavior: 'auto',
    },
  },
});
reset('html', { WebkitTextSizeAdjust: '100%', WebkitTapHighlightColor: 'transparent' });
reset('body', {
  background: color.page,
  color: color.text,
  fontFamily: '"Be Vietnam Pro", system-ui, sans-serif',
  fontSize: vars.fontSize.body,
  lineHeight: vars.lineHeight.normal,
  overflowWrap: 'break-word',
});
reset('h1, h2, h3, h4, input, textarea, select, button', { font: 'inherit', color: 'inherit' });
reset('button', { padding: 0, border: 0, background: 'none', cursor: 'pointer' });
reset('a', { color: 'inherit', textDecoration: 'none' });
reset('ul, ol', { padding: 0, listStyle: 'none' });
reset('fieldset, legend', { padding: 0, border: 0, minWidth: 0 });
reset('img, svg', { display: 'block' });
reset('[hidden]', { display: 'none !important' });
reset(':focus-visible', { outline: `2px solid ${color.brand}`, outlineOffset: 2 });
