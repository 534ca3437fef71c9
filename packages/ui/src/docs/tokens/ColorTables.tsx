import type { ReactNode } from 'react';
import { type ColorRole, PALETTES, type ThemeName } from '../../theme/palette';
import { type ColorPair, contrast, flattened } from './contrast';
import * as styles from './tokens.css';

const THEMES = ['light', 'dark'] as const;

interface ThemeRow {
  name: string;
  sample: (theme: ThemeName) => ReactNode;
}

function ByTheme({ heading, rows }: { heading: string; rows: ThemeRow[] }) {
  return (
    <table>
      <thead>
        <tr>
          <th>{heading}</th>
          <th>Light</th>
          <th>Dark</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, sample }) => (
          <tr key={name}>
            <td>{name}</td>
            {THEMES.map((theme) => (
              <td key={theme}>
                <div className={`sb-unstyled ${styles.sample}`}>{sample(theme)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RoleTable() {
  const roles = Object.keys(PALETTES.light).filter(
    (name): name is ColorRole => name in PALETTES.dark,
  );
  const rows = roles.map((role) => ({
    name: role,
    sample: (theme: ThemeName) => (
      <>
        <span className={styles.chip} style={{ background: PALETTES[theme][role] }} />
        <code>{PALETTES[theme][role]}</code>
      </>
    ),
  }));

  return <ByTheme heading="Role" rows={rows} />;
}

export function ContrastTable({ pairs, least }: { pairs: ColorPair[]; least: number }) {
  const rows = pairs.map(([ink, fill]) => ({
    name: `${ink} on ${fill}`,
    sample(theme: ThemeName) {
      const palette = PALETTES[theme];
      const ratio = contrast([ink, fill], theme);
      return (
        <>
          <span
            className={styles.chip}
            style={{ color: palette[ink], background: flattened(palette[fill]) }}
            lang="vi"
          >
            Chợ Phiên
          </span>
          {ratio.toFixed(2)}:1 {ratio < least && <strong>Too low</strong>}
        </>
      );
    },
  }));

  return <ByTheme heading="Pair" rows={rows} />;
}
