import type { ReactNode } from 'react';
import { SCALE } from '../../theme/scale';
import * as styles from './tokens.css';

type Group = keyof typeof SCALE;

const WORDS = 'Ở ĐÂY ĐỦ TIỆN NGHI, giá thỏa thuận';

const SAMPLES: Partial<Record<Group, (value: string) => ReactNode>> = {
  space: (width) => <div className={styles.bar} style={{ width }} />,
  radius: (borderRadius) => <div className={styles.tile} style={{ borderRadius }} />,
  motion: (timing) => (
    <div className={styles.mover} style={{ transition: `translate ${timing}` }} />
  ),
  fontSize: (fontSize) => (
    <div style={{ fontSize, lineHeight: SCALE.lineHeight.normal }}>{WORDS}</div>
  ),
  weight: (fontWeight) => <div style={{ fontWeight }}>{WORDS}</div>,
  lineHeight: (lineHeight) => (
    <div style={{ lineHeight }}>
      {WORDS}
      <br />
      SỔ HỒNG RIÊNG, HỖ TRỢ VAY
    </div>
  ),
};

const ROOT_FONT_PX = 16;

function withPixels(value: string) {
  return value.endsWith('rem') ? `${value} (${Number.parseFloat(value) * ROOT_FONT_PX} px)` : value;
}

/** One group of the theme's scale, with each token drawn. */
export function ScaleTable({ of: group }: { of: Group }) {
  const sample = SAMPLES[group];

  return (
    <table>
      <thead>
        <tr>
          <th>CSS variable</th>
          <th>Value</th>
          {sample && <th>Sample</th>}
        </tr>
      </thead>
      <tbody>
        {Object.entries(SCALE[group]).map(([name, value]) => (
          <tr key={name}>
            <td>
              <code>{`--cp-${group}-${name}`}</code>
            </td>
            <td>{withPixels(value)}</td>
            {sample && (
              <td>
                <div className="sb-unstyled" lang="vi">
                  {sample(value)}
                </div>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
