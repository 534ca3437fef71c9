import { styled } from 'storybook/theming';

// The panel is a part of Storybook's interface, and takes its look from Storybook's theme.

export const Columns = styled.div(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(260px, 1fr))',
  gap: '20px 32px',
  padding: 16,
  fontSize: theme.typography.size.s2 - 1,
  h2: {
    margin: '0 0 8px',
    color: theme.textMutedColor,
    fontSize: theme.typography.size.s1,
    fontWeight: theme.typography.weight.bold,
  },
  'ul, ol': { margin: 0, padding: 0, listStyle: 'none' },
}));

export const Current = styled.p(({ theme }) => ({
  margin: '0 0 12px',
  color: theme.color.secondary,
  font: `${theme.typography.weight.bold} ${theme.typography.size.m1}px ${theme.typography.fonts.mono}`,
}));

export const States = styled.ul(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 6,
  li: {
    padding: '3px 8px',
    border: `1px solid ${theme.color.secondary}`,
    borderRadius: 6,
    font: `${theme.typography.size.s1}px ${theme.typography.fonts.mono}`,
  },
  '[data-status=current]': { background: theme.color.secondary, color: theme.background.content },
  '[data-status=unreached]': {
    border: `1px dashed ${theme.textMutedColor}`,
    color: theme.textMutedColor,
  },
}));

export const Pairs = styled.dl(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'max-content 1fr',
  gap: '4px 16px',
  margin: '0 0 12px',
  dt: { color: theme.textMutedColor, fontWeight: 'normal', fontStyle: 'normal' },
  dd: { margin: 0, fontFamily: theme.typography.fonts.mono, overflowWrap: 'anywhere' },
}));

export const Buttons = styled.div({ display: 'flex', flexWrap: 'wrap', gap: 8 });
