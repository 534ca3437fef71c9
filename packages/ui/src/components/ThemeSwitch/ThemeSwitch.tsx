import { Moon, Sun, SunMoon } from 'lucide-react';
import { Segments } from '../../primitives/Segments/Segments';
import type { ThemeName } from '../../theme/palette';

export type ThemeChoice = ThemeName | 'system';

const OPTIONS = [
  { value: 'system', label: 'Tự động', icon: SunMoon },
  { value: 'light', label: 'Sáng', icon: Sun },
  { value: 'dark', label: 'Tối', icon: Moon },
] as const;

export interface ThemeSwitchProps {
  /** The choice in force. `system` follows the device. */
  value: ThemeChoice;
  /** Called with the new choice, which the app applies and stores. */
  onChange: (theme: ThemeChoice) => void;
}

export function ThemeSwitch({ value, onChange }: ThemeSwitchProps) {
  return <Segments label="Giao diện" options={OPTIONS} value={value} onChange={onChange} />;
}
