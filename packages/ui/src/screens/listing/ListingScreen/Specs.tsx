import type { Spec } from '@chophien/domain';
import {
  BedDouble,
  BriefcaseBusiness,
  Calendar,
  Clock,
  Cog,
  FileCheck,
  Gauge,
  GraduationCap,
  HardDrive,
  type LucideIcon,
  Ruler,
  ShieldCheck,
  Sparkles,
} from 'lucide-react';
import { Icon } from '../../../primitives/Icon/Icon';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './Specs.css';

const TILE_COUNT = 3;

/** What buyers ask first, most wanted first. */
const KEY_FACTS: [key: string, icon: LucideIcon][] = [
  ['area', Ruler],
  ['rooms', BedDouble],
  ['legal_status', FileCheck],
  ['vehicle_year', Calendar],
  ['mileage', Gauge],
  ['gearbox', Cog],
  ['engine_size', Cog],
  ['contract_type', Clock],
  ['experience', BriefcaseBusiness],
  ['education', GraduationCap],
  ['condition', Sparkles],
  ['storage', HardDrive],
  ['warranty', ShieldCheck],
];

interface SpecsProps {
  specs: readonly Spec[];
}

export function SpecTiles({ specs }: SpecsProps) {
  const tiles = KEY_FACTS.flatMap(([key, icon]) =>
    specs.filter((spec) => spec.key === key).map((spec) => ({ ...spec, icon })),
  ).slice(0, TILE_COUNT);
  if (tiles.length === 0) return null;

  return (
    <dl className={styles.tiles}>
      {tiles.map(({ key, label, value, icon }) => (
        <div key={key} className={styles.tile}>
          <dt className={styles.tileLabel}>
            <Icon of={icon} size="small" />
            {label}
          </dt>
          <Text as="dd" weight="strong">
            {value}
          </Text>
        </div>
      ))}
    </dl>
  );
}

export function SpecList({ specs }: SpecsProps) {
  return (
    <dl className={styles.list}>
      {specs.map(({ key, label, value }) => (
        <div key={key} className={styles.row}>
          <Text as="dt" tone="muted">
            {label}
          </Text>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
